package sprites

import (
	"image"
	"math"
)

// Theme is the kind of place that lies round an arena's floor.
type Theme uint8

// The themes.
const (
	Arctic Theme = iota
	Industrial
	Mountain
	Jungle
	City
	Country
)

var scenery = [...]func(verge){
	Arctic: snowfield, Industrial: pipework, Mountain: strata, Jungle: treetops, City: skyline, Country: farmland,
}

// Scenery is drawn in units of about one hex radius. It is dark beyond
// vergeReach from the floor, and beyond vergeUnder beneath it.
const vergeReach, vergeUnder = 7.5, 2.5

// verge is the land round a rectangular floor centred on the origin.
type verge struct {
	canvas
	half vec // the floor's half-sides
}

// Surroundings draws the scenery round a rectangular floor whose half-sides
// are rx, ry pixels about the image centre. It is opaque and fades to #0e1116
// at its edges and under the floor.
func Surroundings(t Theme, w, h int, rx, ry float64) *image.RGBA {
	rx, ry = max(rx, 1), max(ry, 1)
	unit := max(math.Sqrt(rx*ry)/23, 4)
	v := verge{newCanvas(1, unit), vec{rx, ry}.times(1 / unit)}
	v.img = image.NewRGBA(image.Rect(0, 0, max(w, 1), max(h, 1)))
	v.origin = vec{float64(v.img.Rect.Dx()) / 2, float64(v.img.Rect.Dy()) / 2}
	scenery[min(int(t), len(scenery)-1)](v)
	v.dim()
	return v.img
}

// wash paints the land, given each point and its distance from the floor. To
// be quick it samples a coarse grid and blends between the samples.
func (v verge) wash(paint func(p vec, out float64) rgb) {
	const step = 4
	w := v.img.Rect.Dx()
	h := v.img.Rect.Dy()
	floor := bar(v.half.x, -v.half.y, v.half.y, 0)
	above := make([]rgb, w/step+2)
	below := make([]rgb, w/step+2)
	for top := -step; top < h; top += step {
		above, below = below, above
		for i := range below {
			p := vec{float64(i * step), float64(top + step)}.minus(v.origin).times(1 / v.scale)
			below[i] = ink
			if out := floor.dist(p); out > -vergeUnder && out < vergeReach {
				col := paint(p, out)
				below[i] = rgb{clamp(col.r), clamp(col.g), clamp(col.b)}
			}
		}
		for i := range len(below) - 1 {
			if below[i] == ink && below[i+1] == ink && above[i] == ink && above[i+1] == ink {
				continue // left transparent, for dim to fill
			}
			for y := max(top, 0); y < min(top+step, h); y++ {
				t := float64(y-top) / step
				from := above[i].mix(below[i], t).times(255)
				to := above[i+1].mix(below[i+1], t).times(255)
				for x := i * step; x < min((i+1)*step, w); x++ {
					col := from.mix(to, float64(x%step)/step)
					*(*[4]uint8)(v.img.Pix[y*v.img.Stride+4*x:]) = [4]uint8{uint8(col.r), uint8(col.g), uint8(col.b), 255}
				}
			}
		}
	}
}

// dim sinks the scenery into the dark and makes every pixel opaque.
func (v verge) dim() {
	// For each column or row, out of 256: the light left outside the floor, and beneath it.
	falloff := func(n int, centre, half float64) (outer, under []int) {
		outer = make([]int, n)
		under = make([]int, n)
		for i := range n {
			offset := float64(i) + 0.5 - centre
			out := math.Abs(offset)/v.scale - half
			outer[i] = int(256 * ramp(vergeReach, 0.5, out) * inset(offset, centre))
			under[i] = int(256 * ramp(-vergeUnder, -1, out))
		}
		return outer, under
	}
	outerX, underX := falloff(v.img.Rect.Dx(), v.origin.x, v.half.x)
	outerY, underY := falloff(v.img.Rect.Dy(), v.origin.y, v.half.y)
	for y := range outerY {
		row := v.img.Pix[y*v.img.Stride:]
		for x := range outerX {
			px := (*[4]uint8)(row[4*x:])
			keep := outerX[x] * outerY[y] * max(underX[x], underY[y]) >> 16
			dark := 256 - keep*int(px[3])/255
			px[0] = uint8((int(px[0])*keep + 0x0e*dark) >> 8)
			px[1] = uint8((int(px[1])*keep + 0x11*dark) >> 8)
			px[2] = uint8((int(px[2])*keep + 0x16*dark) >> 8)
			px[3] = 255
		}
	}
}

// sides visits each side of the floor in a frame centred on it, with -y outward.
func (v verge) sides(visit func(c canvas, halfLength float64)) {
	half := v.half
	for i := range 4 {
		visit(v.turned(float64(i)*math.Pi/2).at(0, -half.y), half.x)
		half = vec{half.y, half.x}
	}
}

// along visits points about gap apart on a ring that lies out from the floor.
func (v verge) along(out, gap float64, visit func(c canvas)) {
	v.sides(func(c canvas, half float64) {
		half += out
		n := math.Ceil(2 * half / gap)
		for i := range int(n) {
			visit(c.at(half*(2*(float64(i)+0.5)/n-1), -out))
		}
	})
}

// upright undoes the frame's rotation, so that shadows fall the right way.
func (c canvas) upright() canvas {
	c.xAxis, c.yAxis = vec{1, 0}, vec{0, 1}
	return c
}
