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

var scenery = [...]func(outskirts){
	Arctic:     snowfield,
	Industrial: pipework,
	Mountain:   strata,
	Jungle:     treetops,
	City:       ringRoad,
	Country:    farmland,
}

// Scenery is drawn in units of about one hex radius. It is dark beyond
// sceneryReach from the floor, and beyond sceneryUnder beneath it.
const sceneryReach, sceneryUnder = 7.5, 2.5

// outskirts is the land round a rectangular floor centred on the origin.
type outskirts struct {
	canvas
	half vec // the floor's half-sides
}

// Surroundings draws the scenery round a rectangular floor whose half-sides
// are rx, ry pixels about the image centre. It is opaque and fades to #0e1116
// at its edges and under the floor.
func Surroundings(t Theme, w, h int, rx, ry float64) *image.RGBA {
	rx, ry = max(rx, 1), max(ry, 1)
	unit := max(math.Sqrt(rx*ry)/23, 4)
	o := outskirts{canvas: newRectCanvas(w, h, unit), half: vec{rx, ry}.times(1 / unit)}
	scenery[min(int(t), len(scenery)-1)](o)
	o.fadeToDark()
	return o.img
}

// paintLand paints the land, given each point and its distance from the floor. To
// be quick it samples a coarse grid and blends between the samples.
func (o outskirts) paintLand(paint func(p vec, out float64) rgb) {
	const step = 4
	w := o.img.Rect.Dx()
	h := o.img.Rect.Dy()
	floor := bar(o.half.x, -o.half.y, o.half.y, 0)
	above := make([]rgb, w/step+2)
	below := make([]rgb, w/step+2)
	for top := -step; top < h; top += step {
		above, below = below, above
		for i := range below {
			p := vec{float64(i * step), float64(top + step)}.minus(o.origin).times(1 / o.scale)
			below[i] = ink
			if out := floor.dist(p); out > -sceneryUnder && out < sceneryReach {
				col := paint(p, out)
				below[i] = rgb{clamp(col.r), clamp(col.g), clamp(col.b)}
			}
		}
		for i := range len(below) - 1 {
			if below[i] == ink && below[i+1] == ink && above[i] == ink && above[i+1] == ink {
				continue // left transparent, for fadeToDark to fill
			}
			for y := max(top, 0); y < min(top+step, h); y++ {
				t := float64(y-top) / step
				from := above[i].mix(below[i], t).times(255)
				to := above[i+1].mix(below[i+1], t).times(255)
				for x := i * step; x < min((i+1)*step, w); x++ {
					col := from.mix(to, float64(x%step)/step)
					*pixelIn(o.img.Pix[y*o.img.Stride:], x) = [4]uint8{uint8(col.r), uint8(col.g), uint8(col.b), 255}
				}
			}
		}
	}
}

// fadeToDark sinks the scenery into the dark and makes every pixel opaque.
func (o outskirts) fadeToDark() {
	// For each column or row, out of 256: the light left outside the floor, and beneath it.
	falloff := func(n int, centre, half float64) (outer, under []int) {
		outer = make([]int, n)
		under = make([]int, n)
		for i := range n {
			offset := float64(i) + 0.5 - centre
			out := math.Abs(offset)/o.scale - half
			outer[i] = int(256 * smoothstep(sceneryReach, 0.5, out) * edgeFade(offset, centre))
			under[i] = int(256 * smoothstep(-sceneryUnder, -1, out))
		}
		return outer, under
	}
	outerX, underX := falloff(o.img.Rect.Dx(), o.origin.x, o.half.x)
	outerY, underY := falloff(o.img.Rect.Dy(), o.origin.y, o.half.y)
	for y := range outerY {
		row := o.img.Pix[y*o.img.Stride:]
		for x := range outerX {
			// What is not kept of the pixel is made up with ink, 0x0e1116.
			px := pixelIn(row, x)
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
func (o outskirts) sides(visit func(c canvas, halfLength float64)) {
	half := o.half
	for i := range 4 {
		visit(o.turned(float64(i)*math.Pi/2).at(0, -half.y), half.x)
		half = vec{half.y, half.x}
	}
}

// along visits points about gap apart on a ring that lies out from the floor.
func (o outskirts) along(out, gap float64, visit func(c canvas)) {
	o.sides(func(c canvas, half float64) {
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
