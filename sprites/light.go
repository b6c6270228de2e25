package sprites

import "image"

// Shadow draws a soft round dark blob that fills a size x size image.
func Shadow(size int) *image.RGBA {
	c := unitCanvas(size)
	c.haze(disc(0, 0, 0.62), 0.34, black, 0.5)
	return c.img
}

// Glow draws a white radial glow, to be tinted.
func Glow(size int) *image.RGBA {
	c := unitCanvas(size)
	c.everywhere(func(p vec, px pixel) {
		t := smoothstep(0.98, 0, p.length())
		px.over(white, t*(0.35+0.65*t*t))
	})
	return c.img
}

// Floodlight draws an overlay to stretch over the floor: warm in the middle
// and darker outward. It clears again at its border, so that its own edge
// does not show on the stands.
func Floodlight(size int) *image.RGBA {
	c := unitCanvas(size)
	c.everywhere(func(p vec, px pixel) {
		r := p.length()
		border := smoothstep(0.99, 0.9, max(p.x, -p.x)) * smoothstep(0.99, 0.9, max(p.y, -p.y))
		px.over(hexColor(0xffeabf), 0.14*smoothstep(0.75, 0, r))
		px.over(ink, 0.26*smoothstep(0.5, 1.1, r)*border)
	})
	return c.img
}

// Vignette draws an overlay to stretch over a view, which darkens its corners.
func Vignette(size int) *image.RGBA {
	c := unitCanvas(size)
	c.everywhere(func(p vec, px pixel) {
		px.over(hexColor(0xffeabf), 0.07*smoothstep(0.8, 0, p.length()))
		px.over(ink, 0.55*smoothstep(0.7, 1.5, p.length()))
	})
	return c.img
}
