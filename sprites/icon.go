package sprites

import "image"

// Icon draws the application's icon on a size x size image: a 'Mech, seen from
// the front, in an amber hexagon on a dark tile.
func Icon(size int) *image.RGBA {
	c := unitCanvas(size)
	// Seams and bevels only blur a small icon, so it is a flat, bolder silhouette.
	small := size < 48
	tile := bar(0.94, -0.94, 0.94, 0.4)
	zoom := 0.84
	if small {
		tile = bar(1, -1, 1, 0.36)
		zoom = 1
	}
	c.around(tile, 0, func(p vec, px pixel) {
		px.over(hexColor(0x232b39).mix(ink, smoothstep(-1, 0.8, p.y)), c.cover(tile.dist(p)))
	})
	c = c.zoomed(zoom)
	if small {
		c.fill(hexagon, amber, 1)
		iconSilhouette(c)
		return c.img
	}
	c.plate(hexagon, material{color: amber, bevel: 0.02})
	face := hexagon.grow(-0.075)
	c.fill(face, ink, 1)
	face = face.grow(-0.03)
	c.around(face, 0, func(p vec, px pixel) {
		px.over(gradient(p.minus(vec{0, -0.25}).length(), 0xffd36e, 0xf2aa30, 0xd9821a), c.cover(face.dist(p)))
	})
	iconMech(c)
	return c.img
}

// iconSilhouette has its edges on eighths, which are whole pixels at 16 and 32.
func iconSilhouette(c canvas) {
	c = c.zoomed(1.0 / 8)
	c.fill(mirrored(2, -4, 2, 0, 1, 1, 2, 2), ink, 1)
	for _, s := range bothSides {
		c.side(s).fill(polygon(2, -3, 2, -5, 4, -5, 4, -3, 5, -3, 5, 1, 3, 1, 3, -2, 1, -2), ink, 1)
		c.side(s).fill(polygon(1, 1, 3, 2, 3, 4, 4, 5, 1, 5), ink, 1)
	}
	c.fill(bar(1, -3, -2, 0), ivory, 1)
}

func iconMech(c canvas) {
	c.line = c.scale * 0.012
	armor := material{color: hexColor(0x2a3342), bevel: 0.028, lift: 0.03}
	frame := material{color: hexColor(0x171c25), bevel: 0.016}
	for _, s := range bothSides {
		half := c.side(s)
		half.plate(polygon(0.08, 0.08, 0.24, 0.04, 0.33, 0.32, 0.16, 0.36), frame)
		half.plate(polygon(0.14, 0.3, 0.25, 0.24, 0.36, 0.3, 0.33, 0.57, 0.18, 0.57), armor)
		half.plate(polygon(0.16, 0.55, 0.34, 0.55, 0.43, 0.67, 0.09, 0.67), armor)

		half.plate(box(0.2, -0.3, 0.52, -0.17, 0.02), frame)
		gun := half.at(0.525, 0)
		gun.plate(bar(0.045, -0.05, 0.2, 0.005), frame)
		gun.plate(bar(0.065, 0.15, 0.23, 0.012), armor)
		gun.plate(block(0.095, -0.33, 0.04, 0.04), armor)
		gun.fill(bar(0.067, -0.07, -0.04, 0), amber, 1)

		pod := half.at(0.29, -0.5)
		pod.plate(block(0.125, -0.14, 0.14, 0.03), armor)
		for _, tube := range [...]vec{{-0.045, -0.055}, {0.045, -0.055}, {-0.045, 0.035}, {0.045, 0.035}} {
			pod.fill(disc(tube.x, tube.y, 0.028), amber, 1)
		}
	}
	c.plate(mirrored(0.16, 0, 0.16, 0.14, 0.07, 0.26), armor)
	c.plate(mirrored(0.12, -0.5, 0.2, -0.39, 0.35, -0.37, 0.33, -0.16, 0.14, 0.06), armor)
	c.plate(mirrored(0.1, -0.46, 0.17, -0.35, 0.15, -0.14, 0.06, -0.03), armor)
	visor := mirrored(0.001, -0.31, 0.125, -0.345, 0.105, -0.25, 0.001, -0.2)
	c.haze(visor, 0.07, ember, 0.55)
	c.fill(visor, hexColor(0xffe9b0), 1)
}
