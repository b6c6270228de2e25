package render

import (
	"image"
	"math"

	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/sprites"
)

// tintHex tints a hex.
func (a *Arena) tintHex(c *canvas.Canvas, h maps.Hex, color canvas.Color) {
	c.Polygon(a.corners(h, 0.93), color)
}

// Rim outlines a hex.
func (a *Arena) Rim(c *canvas.Canvas, h maps.Hex, color canvas.Color) {
	c.Outline(a.corners(h, 0.96), max(1.5, a.Radius()/11), color)
}

// Region tints some hexes, and draws a line round the whole.
func (a *Arena) Region(c *canvas.Canvas, hexes []maps.Hex, color canvas.Color, wash float64) {
	inside := make(map[maps.Hex]bool, len(hexes))
	for _, h := range hexes {
		inside[h] = true
	}
	for _, h := range hexes {
		if !a.shows(h) {
			continue
		}
		color := color
		if a.isHidden(h) {
			color = canvas.Fade(color, 0.3)
		}
		a.tintHex(c, h, canvas.Fade(color, wash))
		corners := a.corners(h, 0.95)
		for f := range maps.Facings {
			if !inside[h.Neighbor(f)] {
				c.Line(corners[(f+5)%6], corners[f], max(1.25, a.Radius()/20), canvas.Fade(color, 0.8))
			}
		}
	}
}

// Trail draws a path through the middles of hexes.
func (a *Arena) Trail(c *canvas.Canvas, hexes []maps.Hex, color canvas.Color) {
	width := max(2.5, a.Radius()/6)
	a.strokePath(c, hexes, width+2.5, canvas.Fade(Night, 0.55)) // a dark edge, to show on any ground
	a.strokePath(c, hexes, width, color)
}

func (a *Arena) strokePath(c *canvas.Canvas, hexes []maps.Hex, width float64, color canvas.Color) {
	for i := 1; i < len(hexes); i++ {
		c.Line(a.Center(hexes[i-1]), a.Center(hexes[i]), width, color)
		c.Disc(a.Center(hexes[i]), width*0.8, color)
	}
}

// Dots draws a dotted path through the middles of hexes.
func (a *Arena) Dots(c *canvas.Canvas, hexes []maps.Hex, color canvas.Color) {
	const dotsPerHex = 4
	for i := 1; i < len(hexes); i++ {
		from := a.Center(hexes[i-1])
		to := a.Center(hexes[i])
		dots := dotsPerHex * hexes[i-1].Distance(hexes[i])
		for dot := range dots {
			c.Disc(from.Lerp(to, float64(dot)/float64(dots)), max(1.5, a.Radius()/11), color)
		}
	}
}

// SightLine draws a line of fire, dashed if there is no shot.
func (a *Arena) SightLine(c *canvas.Canvas, from, to maps.Hex, open bool) {
	start := a.Center(from)
	end := a.Center(to)
	if open {
		c.Line(start, end, 4, canvas.Fade(Night, 0.5))
		c.Line(start, end, 2, canvas.RGB(0xffd98a))
		return
	}
	const dashPitch = 12
	dashes := float64(int(end.Sub(start).Len()/dashPitch) + 1)
	for i := range int(dashes) {
		dashStart := start.Lerp(end, float64(i)/dashes)
		dashEnd := start.Lerp(end, (float64(i)+0.5)/dashes)
		c.Line(dashStart, dashEnd, 2, canvas.Fade(Alarm, 0.8))
	}
}

// Glow adds a pool of coloured light.
func Glow(c *canvas.Canvas, at pt, size float64, color canvas.Color) {
	const pixels = 128
	if color.A > 0 {
		art := canvas.Art(c, "glow", pixels, pixels, func() *image.RGBA { return sprites.Glow(pixels) })
		c.Draw(art, canvas.Placement{Center: at, Size: pt{X: size, Y: size}, Tint: color, Glow: true})
	}
}

// Beam draws a ray of light.
func Beam(c *canvas.Canvas, from, to pt, width float64, color canvas.Color) {
	c.Line(from, to, width*3, canvas.Fade(color, 0.25))
	c.Line(from, to, width, color)
	c.Line(from, to, width*0.4, canvas.Fade(canvas.White, float64(color.A)/255))
}

// Reticle marks the hex that is being attacked.
func (a *Arena) Reticle(c *canvas.Canvas, h maps.Hex) {
	at := a.Center(h)
	if a.tilted {
		at = a.chest(h)
	}
	r := a.Radius() * 1.45
	c.Ring(at, r, 2, Amber)
	for i := range 4 {
		angle := (float64(i) + 0.5) * math.Pi / 2
		c.Line(at.Add(canvas.Polar(r*0.85, angle)), at.Add(canvas.Polar(r*1.25, angle)), 2, Amber)
	}
}

// ForwardArc draws the two edges of a forward arc, fading with distance.
func (a *Arena) ForwardArc(c *canvas.Canvas, h maps.Hex, f maps.Facing) {
	const pieces = 6
	at := a.Center(h)

	for _, edge := range []maps.Facing{f.Turn(-1), f.Turn(1)} {
		for i := range pieces {
			from := a.Along(rowHeight*(float64(i)+0.6), a.Heading(edge))
			to := a.Along(rowHeight*(float64(i)+1.6), a.Heading(edge))
			c.Line(at.Add(from), at.Add(to), 1.5, canvas.Fade(chalk, 0.55*(1-float64(i)/pieces)))
		}
	}
}

// Shade tints one hex, if it is in view.
func (a *Arena) Shade(c *canvas.Canvas, h maps.Hex, color canvas.Color) {
	if a.shows(h) {
		a.tintHex(c, h, color)
	}
}
