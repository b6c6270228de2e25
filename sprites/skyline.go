package sprites

import (
	"image"
	"math"
)

// The skyline is drawn in units of the image's height, from its top left corner.
const streetLevel = 0.82

var floodAmber = hexColor(0xf2a833)

// Skyline draws Solaris City side-on, at night and in rain. It is opaque, and
// fades to #0e1116 at its left and bottom edges so that text can lie over it.
func Skyline(w, h int) *image.RGBA {
	w, h = max(w, 1), max(h, 1)
	c := newRectCanvas(w, h, float64(h))
	c.origin = vec{}
	width := float64(w) / float64(h)
	arena := vec{0.66 * width, 0.69}

	nightSky(c, arena)
	towers(c, width, arena.x, 0)
	towers(c, width, arena.x, 1)
	for _, beam := range [...]struct{ x, lean float64 }{{-0.27, -0.42}, {-0.1, 0.3}, {0.12, -0.14}, {0.28, 0.36}} {
		skyBeam(c.at(arena.x+beam.x, arena.y).turned(beam.lean))
	}
	towers(c, width, arena.x, 2)
	colosseum(c.at(arena.x, arena.y))
	towers(c, width, arena.x, 3)
	wetStreet(c.img)
	rain(c, width)
	fadeForText(c.img)
	return c.img
}

// shine adds light to an opaque pixel.
func (px pixel) shine(c rgb, a float64) {
	a *= 255
	px[0] = uint8(min(int(px[0])+int(c.r*a+0.5), 255))
	px[1] = uint8(min(int(px[1])+int(c.g*a+0.5), 255))
	px[2] = uint8(min(int(px[2])+int(c.b*a+0.5), 255))
}

// halo shines an ellipse of light with the given half-axes.
func (c canvas) halo(centre, half vec, col rgb, strength float64) {
	c.around(shape{lo: centre.minus(half), hi: centre.plus(half)}, 0, func(p vec, px pixel) {
		q := vec{(p.x - centre.x) / half.x, (p.y - centre.y) / half.y}
		if t := 1 - q.dot(q); t > 0 {
			px.shine(col, strength*t*t*t)
		}
	})
}

// nightSky is low cloud lit from beneath. It is smooth, so each row is sampled
// every few pixels and blended between.
func nightSky(c canvas, arena vec) {
	const step = 8
	w := c.img.Rect.Dx()
	h := c.img.Rect.Dy()
	for y := range h {
		v := float64(y) / c.scale
		air := gradient(v/streetLevel, 0x0d111c, 0x151a2e, 0x282442, 0x47304a)
		sample := func(x int) rgb {
			p := vec{float64(x) / c.scale, v}
			cloud := smoothstep(-0.5, 0.8, fractalNoise(vec{p.x, p.y * 3.2}, 3.4, 4))
			glow := smoothstep(0.85, 0, p.minus(arena).length())
			return air.mix(hexColor(0x45405e), 0.3*cloud).mix(floodAmber, glow*glow*(0.14+0.16*cloud))
		}
		from := rgb{}
		to := sample(0)
		for x := range w {
			if x%step == 0 {
				from = to
				to = sample(x + step)
			}
			pixel(c.img.Pix[c.img.PixOffset(x, y):]).over(from.mix(to, float64(x%step)/step), 1)
		}
	}
}

// skyBeam is a searchlight that shines from the origin towards -y.
func skyBeam(c canvas) {
	const reach = 0.9
	c.around(bar(0.06, -reach, 0, 0), 0, func(p vec, px pixel) {
		half := 0.005 - 0.058*p.y
		if p.y < 0 && math.Abs(p.x) < half {
			px.shine(hexColor(0xffdfae), 0.3*smoothstep(half, 0.3*half, math.Abs(p.x))*smoothstep(-reach, 0.15, p.y))
		}
	})
}

// wetStreet mirrors the city in the ground, in ripples.
func wetStreet(img *image.RGBA) {
	w := img.Rect.Dx()
	h := img.Rect.Dy()
	top := int(streetLevel * float64(h))
	for y := top; y < h; y++ {
		depth := float64(y-top) / float64(h)
		source := max(top-1-(y-top)*3/2, 0)
		sway := int((hash(y, 0, 8) - 0.5) * (0.008 + 0.12*depth) * float64(h))
		for x := range w {
			px := pixel(img.Pix[img.PixOffset(x, y):])
			reflected := fromRGBA(img.RGBAAt(min(max(x+sway, 0), w-1), source))
			px.over(reflected.mix(ink, 0.5), 1)
		}
	}
}

func rain(c canvas, width float64) {
	d := &rng{seed: 12}
	for range int(420 * min(width, 8)) {
		p := vec{d.between(0, width), d.between(-0.05, 0.95)}
		length := d.between(0.015, 0.05)
		c.fill(rod(p, p.plus(vec{-0.22, 1}.times(length)), 0.0006), hexColor(0xb8c8e8), d.between(0.04, 0.17))
	}
}

func fadeForText(img *image.RGBA) {
	w := img.Rect.Dx()
	h := img.Rect.Dy()
	across := make([]float64, w)
	for x := range across {
		across[x] = smoothstep(0.02, 0.55, float64(x)/float64(w))
	}
	for y := range h {
		down := smoothstep(0.01, 0.24, float64(h-1-y)/float64(h))
		for x, keep := range across {
			keep *= down
			if keep < 1 {
				pixel(img.Pix[img.PixOffset(x, y):]).tint(ink, 1-keep)
			}
		}
	}
}
