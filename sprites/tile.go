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
)

// Tile draws one hex of ground on an image of side TileSize(radius). Higher
// levels (-3 to 6) are lighter and warmer; for Water, level is the depth (0
// to 3) and deeper is darker. Each variant has a different texture.
func Tile(g Ground, level int, variant int, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	base := groundColor(g, level)
	d := &dice{seed: variant*31 + int(g)}
	outline := hexagon.grow(bleed / c.scale)
	c.around(outline, 0, func(p vec, px pixel) {
		edge := hexDist(p)
		if a := c.cover(edge - bleed/c.scale); a > 0 {
			px.over(base.times(1+groundTexture(g, p, edge, d.seed, c.scale)), a)
		}
	})
	scatter(c, g, base, d)
	half := 0.25 + c.scale/90
	c.around(outline, 0, func(p vec, px pixel) {
		if a := clamp(half + 0.5 - math.Abs(hexDist(p))*c.scale); a > 0 {
			px.tint(base.lit(-0.6), 0.42*a)
		}
	})
	return c.img
}

func groundColor(g Ground, level int) rgb {
	var base rgb
	switch g {
	case Water:
		return hexColor(0x4b93a8).mix(hexColor(0x16375e), clamp(float64(level)/3))
	case Grass:
		base = hexColor(0x5f7443)
	case Rough:
		base = hexColor(0x77734b)
	case Rubble:
		base = hexColor(0x787066)
	case Pavement:
		base = hexColor(0x6b6f75)
	default:
		base = hexColor(0x9d8661)
	}
	if level < 0 {
		return base.lit(0.16 * float64(max(level, -3)))
	}
	// The first levels are the commonest, so they take the largest steps.
	return base.mix(hexColor(0xf0dca8), 1-math.Pow(0.81, float64(min(level, 6))))
}

// groundTexture is the change in brightness at p, which is edge from the hexside.
func groundTexture(g Ground, p vec, edge float64, seed int, radius float64) float64 {
	// Broad patches die away at the edge so that any two variants match there.
	inner := ramp(0, -0.35, edge)
	patches := billow(p, 2, seed) * inner
	grain := noise(p, min(radius*0.7, 30), seed+1)
	switch g {
	case Water:
		ripple := ramp(0.16, 0, math.Abs(noise(vec{p.x * 0.4, p.y * 1.3}, 3.4, seed+2)))
		return 0.05*patches + 0.13*ripple*inner*ramp(-0.3, 0.4, patches)
	case Pavement:
		return 0.04*patches + 0.025*grain
	case Sand:
		return 0.035*patches + 0.03*grain
	default:
		return 0.08*patches + 0.05*grain
	}
}

// scatter strews a tile with whatever lies on its kind of ground.
func scatter(c canvas, g Ground, base rgb, d *dice) {
	switch g {
	case Sand:
		for range 5 {
			p := d.within(0.75)
			c.fill(disc(p.x, p.y, d.between(0.01, 0.025)), base.lit(pick(d, -0.35, -0.25, 0.3)), 0.45)
		}
	case Grass:
		for range 9 {
			p, col := d.within(0.7), base.lit(pick(d, -0.3, 0.22))
			for _, lean := range [...]float64{-0.04, 0.03} {
				c.fill(rod(p, p.plus(vec{lean, -0.08}), 0.01), col, 0.4)
			}
		}
	case Rough:
		strew(c, d, 7, 0.28, base.mix(hexColor(0xa3957a), 0.8), base.mix(hexColor(0x8a7c60), 0.6))
	case Rubble:
		debris(c, d)
	case Pavement:
		p := d.within(0.4)
		for range 3 {
			next := p.plus(heading(d.angle()).times(0.14))
			c.fill(rod(p, next, 0.006), ink, 0.2)
			p = next
		}
	case Water: // its ripples are in the texture
	}
}

// shard is an irregular lump about the origin.
func shard(d *dice, radius float64) shape {
	const corners = 5
	xy := make([]float64, 0, 2*corners)
	start := d.angle()
	for i := range corners {
		p := heading(start + (float64(i)+d.between(-0.3, 0.3))*2*math.Pi/corners).times(radius * d.between(0.7, 1))
		xy = append(xy, p.x, p.y)
	}
	return polygon(xy...)
}

// strew spreads n stones evenly over the hex, none larger than size.
func strew(c canvas, d *dice, n int, size float64, colors ...rgb) {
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
func debris(c canvas, d *dice) {
	for range 3 {
		c.fill(rod(d.within(0.7), d.within(0.7), 0.025), hexColor(0x45302a), 0.9)
	}
	strew(c, d, 15, 0.25, hexColor(0xaaa69e), hexColor(0x8a8883), hexColor(0x62615f), hexColor(0x94614a))
}
