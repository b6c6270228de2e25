package prop

import "mechduel/sprites/solid"

// deckEdge is the beam round a floor or a bridge. It hangs below the origin.
func (b *builder) deckEdge() {
	b.band(-0.26, -0.08, darkSteel)
	b.band(-0.08, 0, b.own(1))
}

func (b *builder) railing() {
	var rail solid.Mesh
	rail.Box(solid.V(0, 0.2, -0.04), solid.V(1, 0.04, 0.04), b.own(1))
	for _, x := range []float64{-0.48, 0, 0.48} {
		rail.Box(solid.V(x, 0, -0.04), solid.V(0.04, 0.2, 0.04), b.own(0.8))
	}
	b.alongSide(b.Side, rail)
}

// pier holds up a deck, from the corner at the end of a hexside.
func (b *builder) pier() {
	post := block(0.16, b.height()-0.2, 0.16, b.own(1))
	post.Add(block(0.28, 0.1, 0.28, darkSteel))
	b.alongSide(b.Side, post.Moved(solid.V(0.4, 0, -0.16)))
}

// machine has a flat top at its height, since a 'Mech may stand there.
func (b *builder) machine() {
	top := b.height()
	casing := b.oneOf(paint(0x4f8a7c), paint(0xc08a2e), paint(0x6a7f9e))
	b.mesh.Lathe(6, darkSteel, tier(0, 0.92), tier(0.12, 0.92), tier(0.12, 0))
	b.mesh.Add(block(1.15, top, 1, casing))
	b.mesh.Add(block(1.25, 0.07, 1.1, shaded(casing, 0.7)).Moved(solid.V(0, top-0.1, 0)))
	b.mesh.Add(drum(0.04, 0.3, darkSteel).Moved(solid.V(-0.15, top, 0)))
	b.mesh.Add(drum(0.08, 0.08, steel).Moved(solid.V(-0.15, top, 0)))
	b.mesh.Add(drum(top+0.25, 0.11, steel).Moved(solid.V(0.68, 0, -0.1)))
	b.mesh.Add(drum(0.75*top, 0.14, rust).Moved(solid.V(-0.7, 0, 0.1)))
	var front solid.Mesh
	for y := 0.2; y < top-0.2; y += 0.13 {
		panel(&front, -0.22, y, 0.5, 0.06, tar)
	}
	panel(&front, 0.3, top-0.42, 0.3, 0.22, tar)
	front.Box(solid.V(0.24, top-0.35, 0.02), solid.V(0.08, 0.08, 0.02), light(0x78ff9a))
	front.Box(solid.V(0.37, top-0.35, 0.02), solid.V(0.08, 0.08, 0.02), light(0xff5a45))
	b.mesh.Add(front.Moved(solid.V(0, 0, 0.5)))
}

func (b *builder) tank() {
	const sides, radius = 14, 0.82
	top := b.height()
	shell := paint(0xb9b6a8)
	b.mesh.Lathe(sides, shell, tier(0, radius), tier(top-0.1, radius), tier(top, 0.5), tier(top+0.03, 0))
	b.mesh.Lathe(sides, rust, tier(0, radius+0.03), tier(0.16, radius+0.03), tier(0.16, radius))
	b.mesh.Lathe(sides, paint(0x4f8a7c), tier(0.58*top, radius+0.02), tier(0.74*top, radius+0.02))
	b.mesh.Add(drum(0.1, 0.16, darkSteel).Moved(solid.V(0, top, 0)))
	b.mesh.Add(drum(top, 0.05, darkSteel).Moved(solid.V(0.45, 0, 0.74)))
}

// sphere is a pressure tank on its legs.
func (b *builder) sphere() {
	const radius = 0.68
	middle := max(b.height()-radius, radius+0.1)
	at := func(up, out float64) solid.Tier { return tier(middle+up*radius, out*radius) }
	b.mesh.Lathe(14, paint(0xe2e0d6), at(-1, 0), at(-0.87, 0.5), at(-0.5, 0.87), at(0, 1), at(0.5, 0.87),
		at(0.87, 0.5), at(1, 0))
	b.mesh.Lathe(14, paint(0xd2412e), at(-0.05, 1.03), at(0.25, 0.97))
	for _, foot := range []solid.Vec{{X: 0.5, Z: 0.5}, {X: -0.5, Z: 0.5}, {X: 0.5, Z: -0.5}, {X: -0.5, Z: -0.5}} {
		b.mesh.Add(drum(middle, 0.05, darkSteel).Moved(foot))
	}
}

// crates is a stack of Size of them.
func (b *builder) crates() {
	const side = 0.6
	places := []solid.Vec{{X: -0.34, Z: 0.05}, {X: 0.34}, {Y: side}, {Z: -0.6}}
	for _, at := range places[:max(1, min(len(places), int(b.Size)))] {
		timber := shaded(paint(0xb98a4c), b.between(0.9, 1.1))
		crate := block(side, side, side, timber)
		for _, x := range []float64{-0.2, 0.2} {
			crate.Add(block(0.07, side+0.02, side+0.04, shaded(timber, 0.6)).Moved(solid.V(x, 0, 0)))
		}
		b.mesh.Add(crate.Turned(b.between(-0.25, 0.25)).Moved(at))
	}
}

func (b *builder) girders() {
	var pile solid.Mesh
	for _, at := range []solid.Vec{{Z: -0.32}, {}, {Z: 0.32}, {Y: 0.2, Z: -0.16}, {Y: 0.2, Z: 0.16}} {
		beam := block(1.4, 0.04, 0.24, paint(0xa8482e))
		beam.Add(beam.Moved(solid.V(0, 0.16, 0)))
		beam.Add(block(1.4, 0.18, 0.05, rust))
		pile.Add(beam.Moved(at.Add(solid.V(b.between(-0.1, 0.1), 0, 0))))
	}
	b.put(solid.Vec{}, pile)
}

func (b *builder) wreckage() {
	for _, at := range b.spots(6, 0.55) {
		plate := block(b.between(0.3, 0.6), 0.07, b.between(0.25, 0.45), b.oneOf(darkSteel, rust, steel, paint(0x4f7a70)))
		b.put(at.Add(solid.V(0, 0.12, 0)), plate.Tipped(b.between(-0.7, 0.7)))
	}
	b.put(solid.V(0, 0.18, 0), drum(0.5, 0.2, rust).Tipped(1.4))
	b.put(solid.Vec{}, rod(solid.V(-0.5, 0.05, 0), solid.V(0.45, 0.6, 0), 0.09, darkSteel))
}

// liftFrame is the two posts that an elevator runs between, and the beam across them.
func (b *builder) liftFrame() {
	top := b.height() + 0.3
	for _, x := range []float64{-0.5, 0.5} {
		b.mesh.Add(block(0.12, top, 0.12, warning).Moved(solid.V(x, 0, -0.76)))
	}
	for y := Level; y < top; y += Level {
		b.mesh.Add(rod(solid.V(-0.5, y-Level, -0.8), solid.V(0.5, y, -0.8), 0.05, darkSteel))
	}
	b.mesh.Add(block(1.16, 0.16, 0.18, darkSteel).Moved(solid.V(0, top, -0.76)))
	b.mesh.Add(block(0.14, 0.1, 0.14, light(0x78ff9a)).Moved(solid.V(0, top+0.16, -0.76)))
}

// hazardRim is a striped kerb round a hole.
func (b *builder) hazardRim() {
	const stripes = 4
	var kerb solid.Mesh
	for i := range stripes {
		stripe := []solid.Material{warning, tar}[i%2]
		kerb.Box(solid.V((float64(i)+0.5)/stripes-0.5, 0, -0.05), solid.V(1.0/stripes, 0.04, 0.1), stripe)
	}
	for side := range int8(6) {
		b.alongSide(side, kerb)
	}
}
