package prop

import "mechduel/sprites/solid"

var darkGlass = paint(0x232b3a)

// windowCourse is one floor of a building, with about half of its windows lit.
func (b *builder) windowCourse() {
	b.band(0, 0.14*Level, b.own(0.75))
	b.band(0.14*Level, Level, b.own(1))
	b.onFronts(func(face *solid.Mesh) {
		for _, x := range []float64{-0.3, 0, 0.3} {
			pane := b.oneOf(darkGlass, darkGlass, darkGlass, lamplight, light(0xe8b45c), light(0xbfe4f2))
			panel(face, x, 0.34*Level, 0.2, 0.42*Level, pane)
		}
	})
}

// slab is the flat top of a whole hex.
func (b *builder) slab() { b.mesh.Lathe(6, b.own(1), tier(0, 1+2*overlap), tier(0, 0)) }

// roof is a slab with a little plant on it, low enough to leave room for a 'Mech.
func (b *builder) roof() {
	b.slab()
	at := b.spots(1, 0.3)[0]
	switch b.Variant % 4 {
	case 0:
		b.mesh.Add(block(0.46, 0.18, 0.32, steel).Moved(at))
		b.mesh.Add(drum(0.21, 0.11, darkSteel).Moved(at))
	case 1:
		b.mesh.Add(block(0.6, 0.05, 0.3, b.own(1.3)).Moved(at))
		b.mesh.Add(block(0.5, 0.06, 0.2, light(0xd9b66e)).Moved(at))
	case 2:
		b.mesh.Add(drum(0.16, 0.08, steel).Moved(at))
		b.mesh.Add(drum(0.16, 0.08, steel).Moved(at.Add(solid.V(0.24, 0, 0))))
	}
}

func (b *builder) parapet() {
	b.alongSide(b.Side, block(1.02, 0.1, 0.1, b.own(1)).Moved(solid.V(0, 0, -0.03)))
}

func (b *builder) neonParapet() {
	tube := solid.Material{Color: b.Color, Glows: true}
	b.alongSide(b.Side, block(1.02, 0.05, 0.05, tube))
}

// brickCourse has a lit factory window in each face if its Size is not 0.
func (b *builder) brickCourse() {
	const rows = 4
	for row := range rows {
		b.band(Level*float64(row)/rows, Level*float64(row+1)/rows, b.own(b.between(0.88, 1.06)))
	}
	b.onFronts(func(face *solid.Mesh) {
		if b.Size == 0 {
			for range 4 {
				row := float64(b.chance.IntN(rows))
				panel(face, b.between(-0.36, 0.36), Level*row/rows, 0.22, 0.8*Level/rows, b.own(b.between(0.75, 1.2)))
			}
			return
		}
		for _, x := range []float64{-0.2, 0, 0.2} {
			for _, y := range []float64{0.12, 0.52} {
				panel(face, x, y*Level, 0.16, 0.33*Level, b.oneOf(lamplight, light(0xd9a04c), light(0xb98440), darkGlass))
			}
		}
	})
}

// ribbedCourse is corrugated metal.
func (b *builder) ribbedCourse() {
	b.band(0, 0.08*Level, b.own(0.7))
	b.band(0.08*Level, Level, b.own(1))
	b.onFronts(func(face *solid.Mesh) {
		for x := -0.4; x < 0.5; x += 0.2 {
			panel(face, x, 0.08*Level, 0.06, 0.9*Level, b.own(0.82))
		}
	})
}

// vault is a rounded roof, on which nothing can stand.
func (b *builder) vault() {
	b.mesh.Lathe(6, b.own(1), tier(0, 1+2*overlap), tier(0.26, 0.8), tier(0.44, 0.42), tier(0.5, 0))
}

func (b *builder) rubble() {
	for _, at := range b.spots(9, 0.62) {
		masonry := b.oneOf(paint(0xaaa69e), paint(0x8a8883), paint(0x6a6966), paint(0x94614a))
		chunk := block(b.between(0.18, 0.42), b.between(0.1, 0.22), b.between(0.15, 0.3), masonry)
		b.put(at, chunk.Tipped(b.between(-0.5, 0.5)))
	}
	for _, at := range b.spots(2, 0.4) {
		b.put(at, rod(solid.Vec{}, solid.V(0.3, 0.42, 0), 0.04, rust))
	}
}
