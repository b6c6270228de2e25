package sprites

import (
	"image"
	"math"
)

const (
	// The floor is a superellipse of this exponent: 2 would be an ellipse, and more is squarer.
	bowlExponent = 2.6
	// Places in the bowl are multiples of the floor's half-axes, so 1 is the floor's edge.
	firstRow    = 1.05
	rowDepth    = 0.017
	rowsPerTier = 7 // the last is a walkway
	standRows   = 6 * rowsPerTier
	lastRow     = firstRow + standRows*rowDepth
	aisles      = 28
)

var crowdColors = []rgb{
	hexColor(0xe8552d), hexColor(0x2f8fe8), hexColor(0x2f6fc0), hexColor(0xd9cdb4),
	hexColor(0xc79a6a), hexColor(0x8792a3), hexColor(0x66708a), hexColor(0xe0a63c),
}

// bowl is the seating round a floor with half-axes rx, ry, in pixels about the image centre.
type bowl struct {
	canvas
	rx, ry   float64
	edge     []vec     // points round the floor's edge
	distance []float64 // along the edge to each
}

// Stands draws the crowd round a stadium floor whose half-axes are rx, ry
// pixels about the image centre. It is opaque and fades to #0e1116 at its edges.
func Stands(w, h int, rx, ry float64) *image.RGBA {
	b := bowl{canvas: newRectCanvas(w, h, 1), rx: max(rx, 1), ry: max(ry, 1)}
	b.measureEdge()
	b.terraces()
	b.crowd()
	b.lamps()
	return b.img
}

// measureEdge measures the floor's edge so that seats can be spaced evenly along it.
func (b *bowl) measureEdge() {
	const steps = 512
	b.edge = make([]vec, steps+1)
	b.distance = make([]float64, steps+1)
	for i := range b.edge {
		u := heading(2 * math.Pi * float64(i) / steps)
		k := math.Pow(math.Pow(math.Abs(u.x), bowlExponent)+math.Pow(math.Abs(u.y), bowlExponent), -1/bowlExponent)
		b.edge[i] = vec{u.x * k * b.rx, u.y * k * b.ry}
		if i > 0 {
			b.distance[i] = b.distance[i-1] + b.edge[i].minus(b.edge[i-1]).length()
		}
	}
}

// walk visits n evenly spaced points on a ring, with the share t of the way round.
func (b *bowl) walk(ring float64, n int, visit func(p vec, t float64)) {
	i := 1
	for step := range n {
		t := (float64(step) + 0.5) / float64(n)
		run := t * b.distance[len(b.distance)-1]
		for b.distance[i] < run {
			i++
		}
		share := (run - b.distance[i-1]) / (b.distance[i] - b.distance[i-1])
		visit(b.edge[i-1].plus(b.edge[i].minus(b.edge[i-1]).times(share)).times(ring), t)
	}
}

// edgeFade fades to nothing at the image's edge; offset is from the centre, which is half from the edge.
func edgeFade(offset, half float64) float64 { return smoothstep(half-1, half*0.9-1, math.Abs(offset)) }

func (b *bowl) visibility(p vec) float64 {
	return edgeFade(p.x, b.origin.x) * edgeFade(p.y, b.origin.y)
}

// ringLight dims the rows as they climb away from the floodlit floor.
func ringLight(ring float64) float64 {
	t := clamp((lastRow - ring) / (lastRow - firstRow))
	return t * (0.3 + 0.7*t)
}

func terraceColor(ring float64) rgb {
	row := (ring - firstRow) / rowDepth
	if row < 0 {
		return ink.mix(hexColor(0x1b222e), smoothstep(0.9, firstRow, ring))
	}
	col := hexColor(0x1c222d).times(1 - 0.18*math.Cos(2*math.Pi*row))
	walkway := math.Abs(math.Mod(row, rowsPerTier) - (rowsPerTier - 0.5))
	col = col.mix(hexColor(0x263854), smoothstep(0.5, 0.3, walkway))
	return ink.mix(col, ringLight(ring))
}

// terraces paints the concrete. It touches every pixel, so it works from
// tables, and computes one quarter and mirrors it.
func (b *bowl) terraces() {
	var shades [4096]rgb
	perShade := math.Pow(lastRow, bowlExponent) / float64(len(shades)-1)
	for i := range shades {
		shades[i] = terraceColor(math.Pow(float64(i)*perShade, 1/bowlExponent))
	}
	w := b.img.Rect.Dx()
	h := b.img.Rect.Dy()
	powers := make([]float64, (w+1)/2)
	fades := make([]float64, (w+1)/2)
	for x := range powers {
		offset := b.origin.x - float64(x) - 0.5
		powers[x] = math.Pow(offset/b.rx, bowlExponent) / perShade
		fades[x] = edgeFade(offset, b.origin.x)
	}
	for y := range (h + 1) / 2 {
		offset := b.origin.y - float64(y) - 0.5
		power := math.Pow(offset/b.ry, bowlExponent) / perShade
		fade := edgeFade(offset, b.origin.y)
		row := b.img.Pix[y*b.img.Stride:][:4*w]
		for x := range powers {
			shade := int(min(powers[x]+power, float64(len(shades)-1)))
			col := ink.mix(shades[shade], fade*fades[x])
			px := [4]uint8{uint8(col.r*255 + 0.5), uint8(col.g*255 + 0.5), uint8(col.b*255 + 0.5), 255}
			*pixelIn(row, x) = px
			*pixelIn(row, w-1-x) = px
		}
		copy(b.img.Pix[(h-1-y)*b.img.Stride:], row)
	}
}

func (b *bowl) crowd() {
	const attendance = 0.88 // the share of seats that are taken
	seat := max(rowDepth*min(b.rx, b.ry)*0.85, 2.5)
	d := &rng{seed: 7}
	for row := range standRows {
		if row%rowsPerTier == rowsPerTier-1 {
			continue
		}
		ring := firstRow + (float64(row)+0.5)*rowDepth
		seats := b.distance[len(b.distance)-1] * ring / seat
		b.walk(ring, int(seats), func(p vec, t float64) {
			light := ringLight(ring) * b.visibility(p)
			section, place := math.Modf(t * aisles)
			seatsFromAisle := math.Abs(place-0.5) * seats / aisles
			switch {
			case light < 0.03:
			case seatsFromAisle < 1.1:
				b.fill(disc(p.x, p.y, seat*0.55), hexColor(0x2b3442), 0.5*light)
			case d.between(0, 1) < attendance:
				// Fans of one stable sit together.
				shirt := pick(d, crowdColors...)
				if d.between(0, 1) < 0.35 {
					shirt = crowdColors[int(hash(int(section), row/rowsPerTier, 3)*3)]
				}
				p = p.plus(vec{d.between(-0.14, 0.14), d.between(-0.14, 0.14)}.times(seat))
				b.fill(disc(p.x, p.y, seat*0.3), shirt, light*d.between(0.25, 0.7))
			}
		})
	}
}

// lamps hangs banks of floodlights over the first walkway.
func (b *bowl) lamps() {
	size := min(b.rx, b.ry) * 0.011
	warm := hexColor(0xffedc4)
	b.walk(firstRow+(rowsPerTier-0.5)*rowDepth, 8, func(p vec, _ float64) {
		// Square to the ring's normal.
		nx := math.Copysign(math.Pow(math.Abs(p.x)/b.rx, bowlExponent-1), p.x) / b.rx
		ny := math.Copysign(math.Pow(math.Abs(p.y)/b.ry, bowlExponent-1), p.y) / b.ry
		c := b.at(p.x, p.y).turned(math.Atan2(nx, -ny)).zoomed(size)
		c.around(disc(0, 0, 13), 0, func(q vec, px pixel) {
			glow := clamp(1 - q.length()/13)
			px.over(warm, 0.3*glow*glow*glow*b.visibility(c.toPixel(q).minus(b.origin)))
		})
		seen := b.visibility(p.times(1.03))
		c.fill(bar(4.4, -1.3, 1.3, 0.5), ink, 0.8*seen)
		for x := -3.0; x <= 3; x += 2 {
			c.fill(disc(x, 0, 0.72), warm, 0.9*seen)
		}
	})
}
