package prop

import (
	"math"

	"mechduel/sprites/solid"
)

// cliffCourse has a dark line at its foot, so that a cliff's levels can be counted.
func (b *builder) cliffCourse() {
	b.band(0, 0.1*Level, b.own(0.72))
	b.band(0.1*Level, 0.55*Level, b.own(0.92))
	b.band(0.55*Level, Level, b.own(1))
	b.onFronts(func(face *solid.Mesh) {
		for range 3 {
			stone := b.own(b.between(0.8, 1.12))
			panel(face, b.between(-0.3, 0.3), b.between(0.12, 0.7)*Level, b.between(0.15, 0.38), 0.1, stone)
		}
	})
}

func (b *builder) waterfallCourse() {
	b.band(0, Level, b.own(1.1))
	b.onFronts(func(face *solid.Mesh) {
		for x := -0.42; x < 0.5; x += 0.14 {
			foam := b.oneOf(light(0xd8f2f0), light(0xa6dbd8), light(0x7cc4c0))
			panel(face, x, b.between(0, 0.2), b.between(0.04, 0.1), b.between(0.35, 0.5), foam)
		}
	})
}

// lip marks the brink of a drop.
func (b *builder) lip() {
	b.alongSide(b.Side, block(1, 0.03, 0.07, b.own(1)).Moved(solid.V(0, 0, -0.03)))
}

// rock is a rough lump about as wide as its size.
func (b *builder) rock(size float64) solid.Mesh {
	height := size * b.between(0.5, 0.9)
	lump := lathed(5, b.own(b.between(0.8, 1.15)),
		tier(0, 0.5*size), tier(0.5*height, 0.56*size), tier(height, 0.28*size), tier(height*1.08, 0))
	return lump.Tipped(b.between(-0.2, 0.2))
}

func (b *builder) stones() {
	for _, at := range b.spots(6, 0.6) {
		b.put(at, b.rock(b.between(0.22, 0.52)))
	}
}

// boulders is a rockfall that fills a tunnel.
func (b *builder) boulders() {
	for _, at := range b.spots(6, 0.5) {
		b.put(at, b.rock(b.between(0.75, 1)))
	}
	for _, at := range b.spots(3, 0.28) {
		b.put(at.Add(solid.V(0, 0.55, 0)), b.rock(b.between(0.7, 0.9)))
	}
	b.put(solid.V(0, 1.05, 0), b.rock(0.7))
}

// CragHeight is where a mountain is cut off to show its tunnels.
const CragHeight = 1.5 * Level

// crag is a hex of living rock. It bears a lamp if its Size is not 0.
func (b *builder) crag() {
	const top = CragHeight
	if b.Size != 0 {
		lamp := block(0.26, 0.2, 0.1, darkSteel).Moved(solid.V(0, 0.58, 0.14))
		lamp.Add(block(0.2, 0.14, 0.12, lamplight).Moved(solid.V(0, 0.6, 0.16)))
		b.alongSide(3, lamp)
	}
	b.band(0, 0.3*top, b.own(0.85))
	b.band(0.3*top, top, b.own(1))
	b.mesh.Lathe(6, b.own(0.42), tier(top, 1+overlap), tier(top, 0))
	b.onFronts(func(face *solid.Mesh) {
		for _, x := range []float64{-0.26, 0.22} {
			height := top * b.between(0.5, 0.9)
			rib := lathed(5, b.own(b.between(0.85, 1.15)), tier(0, 0.27), tier(0.6*height, 0.2), tier(height, 0))
			face.Add(rib.Turned(b.between(0, 2)).Moved(solid.V(x+b.between(-0.06, 0.06), 0, -0.1)))
		}
	})
	for _, at := range b.spots(3, 0.45) {
		size := b.between(0.3, 0.52)
		hump := lathed(5, b.own(b.between(0.38, 0.5)), tier(0, size), tier(0.1, 0.6*size), tier(0.13, 0))
		b.put(at.Add(solid.V(0, top, 0)), hump)
	}
}

var bark = paint(0x5b4330)

// grove plants Size trees, none much over the two levels that woods reach.
func (b *builder) grove(tree func(height float64) solid.Mesh) {
	for _, at := range b.spots(int(b.Size), 0.55) {
		b.put(at, tree(2*Level*b.between(0.72, 1.08)))
	}
}

func (b *builder) broadleaves() { b.grove(b.broadleaf) }

func (b *builder) broadleaf(height float64) solid.Mesh {
	spread := b.between(0.38, 0.52)
	tree := drum(0.5*height, 0.06, bark)
	tree.Lathe(7, b.own(b.between(0.8, 1.2)),
		tier(0.36*height, 0.45*spread), tier(0.55*height, spread), tier(0.8*height, 0.85*spread),
		tier(0.96*height, 0.4*spread), tier(height, 0))
	return tree
}

// palms stand over ferns, and among broadleaves where they are thick.
func (b *builder) palms() {
	const palmsAlone = 2
	for _, at := range b.spots(3, 0.6) {
		b.put(at.Add(solid.V(0, 0.14, 0)), b.fronds(0.3, b.own(0.8)))
	}
	planted := 0
	b.grove(func(height float64) solid.Mesh {
		planted++
		if planted > palmsAlone {
			return b.broadleaf(0.85 * height)
		}
		crown := solid.V(0.14, height, 0)
		palm := rod(solid.Vec{}, crown, 0.09, shaded(bark, 1.4))
		palm.Add(b.fronds(0.56, b.own(b.between(1, 1.3))).Moved(crown))
		return palm
	})
}

// fronds is a ring of drooping leaves.
func (b *builder) fronds(length float64, green solid.Material) (ring solid.Mesh) {
	const count = 7
	var leaf solid.Mesh
	leaf.Loft(solid.Loft{Material: green, Sections: []solid.Section{
		{Width: 0.05, Height: 0.02},
		{At: solid.V(0, 0.16*length, 0.5*length), Width: 0.36 * length, Height: 0.02},
		{At: solid.V(0, -0.22*length, length), Width: 0.03, Height: 0.02},
	}})
	for i := range count {
		ring.Add(leaf.Turned(2*math.Pi*float64(i)/count + b.between(-0.2, 0.2)))
	}
	return ring
}

func (b *builder) conifers() {
	b.grove(func(height float64) solid.Mesh {
		green := b.own(b.between(0.85, 1.15))
		tree := drum(0.3*height, 0.05, bark)
		tree.Lathe(7, green, tier(0.16*height, 0.36), tier(0.68*height, 0))
		tree.Lathe(7, green, tier(0.45*height, 0.27), tier(0.92*height, 0))
		tree.Lathe(7, paint(0xe6eef4), tier(0.72*height, 0.16), tier(1.1*height, 0))
		return tree
	})
}
