package sprites

import (
	"image"
	"math"
)

// Ground is what a hex is floored with.
type Ground uint8

// The kinds of ground. Sand is the stadium floor.
const (
	Sand Ground = iota
	Grass
	Rough
	Rubble
	Pavement
	Water
	Snow        // ice-covered land, levels -6 to 6
	FrozenWater // level is the depth
	Outcrop     // rock breaking through ice, at the levels of Snow
	Chasm       // the floor of a crevasse, levels -6 to 0
	Concrete    // a factory floor
	Decking     // a steel upper floor: green at level 4, ochre at level 8
	TunnelFloor
	JungleFloor
	JungleWater // level is the depth
	Asphalt     // a wet street
	Plaza       // city paving, planted in some variants
	Canal       // level is the depth
)

// Tile draws one hex of ground on an image of side TileSize(radius). Higher
// levels (-3 to 6 unless the ground says otherwise) are lighter and warmer;
// for water of any kind, level is the depth (0 to 3) and deeper is darker.
// Each variant has a different texture.
func Tile(g Ground, level int, variant int, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	look := surfaceOf(g)
	base := look.color(level)
	d := &rng{seed: variant*31 + int(g)}
	outline := hexagon.grow(bleed / c.scale)
	c.around(outline, 0, func(p vec, px pixel) {
		edge := hexDist(p)
		if a := c.cover(edge - bleed/c.scale); a > 0 {
			px.over(base.times(1+look.texture(p, edge, d.seed, c.scale)), a)
		}
	})
	if look.marks != nil {
		look.marks(c, base, d)
	}
	// The grid line, whose half-width is in pixels.
	half := 0.25 + c.scale/90
	c.around(outline, 0, func(p vec, px pixel) {
		if a := clamp(half + 0.5 - math.Abs(hexDist(p))*c.scale); a > 0 {
			px.tint(base.lit(-0.6), 0.42*a)
		}
	})
	return c.img
}

// shard is an irregular lump about the origin.
func shard(d *rng, radius float64) shape {
	const corners = 5
	xy := make([]float64, 0, 2*corners)
	start := d.angle()
	for i := range corners {
		angle := start + (float64(i)+d.between(-0.3, 0.3))*2*math.Pi/corners
		p := heading(angle).times(radius * d.between(0.7, 1))
		xy = append(xy, p.x, p.y)
	}
	return polygon(xy...)
}

// strew spreads n stones evenly over the hex, none larger than size.
func strew(c canvas, d *rng, n int, size float64, colors ...rgb) {
	start := d.angle()
	for i := range n {
		r := size * d.between(0.45, 1)
		s := shard(d, r).shift(spiral(i, n, start).times(0.8 - size/2).plus(d.within(0.05)))
		c.fill(s.shift(sun.times(-r*0.35)), soot, 0.4)
		c.plate(s, material{color: pick(d, colors...), bevel: r * 0.4})
	}
}

// spiral places the ith of n points evenly over the unit disc, outermost first.
func spiral(i, n int, start float64) vec {
	const goldenAngle = 2.39996
	return heading(start + float64(i)*goldenAngle).times(math.Sqrt((float64(n-i) - 0.7) / float64(n)))
}

// debris is broken concrete, brick and girders.
func debris(c canvas, d *rng) {
	for range 3 {
		c.fill(rod(d.within(0.7), d.within(0.7), 0.025), hexColor(0x45302a), 0.9)
	}
	strew(c, d, 15, 0.25, hexColor(0xaaa69e), hexColor(0x8a8883), hexColor(0x62615f), hexColor(0x94614a))
}
