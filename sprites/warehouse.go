package sprites

import (
	"image"
	"math"
)

// A shed is square, so each hex stands for a bay: a rectangle of the same area.
// Bays tile like bricks, and each touches the same six neighbours as its hex.
const bayHalfWidth = 0.75

// bayDist is the distance from the bay at the origin, with mitred corners.
func bayDist(p vec) float64 { return max(math.Abs(p.x)-bayHalfWidth, math.Abs(p.y)-apothem) }

// Warehouse draws one hex of shed roof, running on into the neighbours in the
// joins mask. Rounded, it is corrugated barrel vaults that run north to south;
// otherwise it is flat, with vents. Its corners overhang, so draw it after the tiles.
func Warehouse(joins uint8, rounded bool, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	joins &= allSides
	const setback = 0.13
	walls := func(p vec) float64 {
		open := 1.0
		for i, n := range normals {
			if !hasSide(joins, i) {
				open = min(open, bayDist(p.minus(n.times(2*apothem))))
			}
		}
		return setback - open
	}
	c.around(bar(bayHalfWidth, -apothem, apothem, 0), 2/c.scale, func(p vec, px pixel) {
		d := walls(p)
		sunward := walls(p.plus(sun.times(0.08)))
		px.over(ink, 0.55*smoothstep(0.06, -0.03, sunward)*c.cover(bayDist(p)))
		own := c.cover(bayDist(p) - 1.2/c.scale)
		px.over(ink, own*c.cover(d-0.035))
		// Stains stop short of the next bay, which would not carry them on.
		stain := smoothstep(0, -0.2, bayDist(p))
		var col rgb
		if rounded {
			stain *= smoothstep(0, 0.7, fractalNoise(vec{p.x * 0.35, p.y}, 5, int(joins)))
			col = barrelRoof(c, p).mix(rust, 0.4*stain).lit(c.cover(-d-0.05) * (3*(sunward-d) - 0.1))
		} else {
			col = flatRoof(c, p, d, sunward).lit(0.06 * stain * fractalNoise(p, 3, int(joins)))
		}
		px.over(col, own*c.cover(d))
	})
	if !rounded {
		vents(c, &rng{seed: int(joins)})
	}
	return c.img
}

func barrelRoof(c canvas, p vec) rgb {
	across := math.Remainder(p.x, 2*bayHalfWidth) / bayHalfWidth
	// Ribs divide the spacing of hexes, and fade out before they are too fine to draw.
	ribs := math.Cos(p.y*10*math.Pi/apothem) * lerp(0.04, 0.11, smoothstep(14, 30, c.scale))
	lap := c.cover(math.Abs(math.Remainder(p.y-apothem/2, apothem)) - 0.014)
	light := 0.1 - 0.3*across - 0.6*across*across + 0.28*smoothstep(0.35, 0, math.Abs(across+0.28))
	return hexColor(0x7f958f).lit(light + ribs - 0.25*lap)
}

// flatRoof takes the distances to the walls from p and from a little nearer the sun.
func flatRoof(c canvas, p vec, d, sunward float64) rgb {
	const parapet = 0.09
	joint := min(math.Abs(math.Remainder(p.x, bayHalfWidth)), math.Abs(math.Remainder(p.y, apothem/2)))
	parapetShadow := smoothstep(-parapet-0.04, -parapet+0.02, sunward)
	shade := 0.35*parapetShadow + 0.15*c.cover(joint-0.01) + 0.3*c.cover(-d-parapet-0.02)
	coping := hexColor(0xb5a78c).lit(2 * (sunward - d))
	felt := hexColor(0x7a7062).lit(-shade)
	return coping.mix(felt, c.cover(d+parapet))
}

func vents(c canvas, d *rng) {
	c = c.side(pick(d, left, right))
	fitting := func(s shape, col rgb) {
		c.haze(s.shift(vec{0, 0.04}).grow(0.02), 0.04, ink, 0.6)
		c.plate(s, material{color: col, bevel: 0.035})
	}
	fitting(box(-0.38, -0.42, -0.02, 0.42, 0.01), steel.lit(-0.2))
	for i := range 6 {
		c.fill(box(-0.31, -0.025, -0.09, 0.025, 0).shift(vec{0, 0.12*float64(i) - 0.3}), ink, 0.65)
	}
	for _, y := range [...]float64{-0.24, 0.24} {
		fitting(disc(0.25, y, 0.15), steel)
		c.fill(disc(0.25, y, 0.1), ink, 0.8)
		for i := range 3 {
			c.at(0.25, y).turned(y+float64(i)*2*math.Pi/3).fill(bar(0.02, -0.09, 0, 0.01), steel, 0.8)
		}
	}
}
