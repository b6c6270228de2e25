package terrain

import (
	"hash/maphash"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"
	"sync"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"mechduel/maps"
	"mechduel/sprites"
)

// Painter draws maps at one size, keeping the art that it has made.
// Its pixels count from the centre of hex 0000, so that any part can be drawn alone.
type Painter struct {
	// Radius is a hex's, in pixels, and Scale how many of those make a unit of the interface.
	// At a Scale of 0 nothing is printed.
	Radius, Scale float64

	stamps map[stampKey]*image.RGBA
	prints map[caption]*image.RGBA
}

// stampKey is some art, moved by half a pixel or not.
type stampKey struct {
	art
	right, down bool
}

// NewPainter makes a painter for hexes of some radius.
func NewPainter(radius, scale float64) *Painter {
	return &Painter{Radius: radius, Scale: scale, stamps: map[stampKey]*image.RGBA{}, prints: map[caption]*image.RGBA{}}
}

// hexes is the first and last hex whose art or captions can reach into an area, or so many more.
func (p *Painter) hexes(area image.Rectangle, more int16) (first, last maps.Hex) {
	col := func(x int) int16 { return int16(math.Floor(float64(x) / p.Radius / 1.5)) }
	row := func(y int) int16 { return int16(math.Floor(float64(y) / p.Radius / math.Sqrt(3))) }
	return maps.Hex{
			Col: col(area.Min.X) - 2 - more,
			Row: row(area.Min.Y) - 1 - more,
		}, maps.Hex{
			Col: col(area.Max.X) + 3 + more,
			Row: row(area.Max.Y) + 2 + more,
		}
}

var seed = maphash.MakeSeed()

// Stamp differs between two boards of one sheet if they could look different within an area.
func (p *Painter) Stamp(b *maps.Board, area image.Rectangle) (stamp uint64) {
	first, last := p.hexes(area, captionReach)
	for c := range b.ChangesWithin(first, last) {
		stamp += maphash.Comparable(seed, c)
	}
	return stamp
}

// Paint draws the part of a map that lies within dst's bounds.
func (p *Painter) Paint(dst *image.RGBA, b *maps.Board, v View) {
	s := scene{View: v, theme: themeOf(b.Sheet), board: b, put: func(h maps.Hex, k art) {
		x, y := Center(h)
		halfX := int(math.Round(2 * x * p.Radius))
		halfY := int(math.Round(2 * y * p.Radius))
		at := image.Pt(halfX/2, halfY/2)
		reach := sprites.TileSize(p.Radius)/2 + 1
		if at.In(dst.Rect.Inset(-reach)) {
			lay(dst, p.stamp(stampKey{art: k, right: halfX%2 == 1, down: halfY%2 == 1}), at)
		}
	}}
	print := func(h maps.Hex, c maps.Cell) {
		if p.Scale == 0 {
			return
		}
		x, y := Center(h)
		for _, each := range s.captions(h, c, p.Radius/p.Scale) {
			lay(dst, p.print(each), image.Pt(int(math.Round(x*p.Radius)), int(math.Round((y+each.drop)*p.Radius))))
		}
	}
	first, last := p.hexes(dst.Rect, 0)
	for _, pass := range append(s.passes(), print) {
		for row := first.Row; row <= last.Row; row++ {
			for col := first.Col; col <= last.Col; col++ {
				if h := (maps.Hex{Col: col, Row: row}); b.Sheet.Contains(h) {
					if c := s.at(h); c.Terrain != maps.Stands {
						pass(h, c)
					}
				}
			}
		}
	}
}

func lay(dst, src *image.RGBA, center image.Point) {
	draw.Draw(dst, src.Rect.Add(center), src, src.Rect.Min, draw.Over)
}

// stamp is some art about its centre, cut down to the part that is not clear.
func (p *Painter) stamp(k stampKey) *image.RGBA {
	img := p.stamps[k]
	switch {
	case img != nil:
		return img
	case k.down:
		img = nudged(p.stamp(stampKey{art: k.art, right: k.right, down: false}), image.Pt(0, 1))
	case k.right:
		img = nudged(p.stamp(stampKey{art: k.art}), image.Pt(1, 0))
	default:
		img = k.paint(p.Radius)
		img.Rect = img.Rect.Sub(img.Rect.Max.Div(2))
		img = trimmed(img)
	}
	p.stamps[k] = img
	return img
}

func trimmed(img *image.RGBA) *image.RGBA {
	var used image.Rectangle
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if img.Pix[img.PixOffset(x, y)+3] != 0 {
				used = used.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	cut := image.NewRGBA(used)
	draw.Draw(cut, used, img, used.Min, draw.Src)
	return cut
}

// nudged is an image moved half of a one-pixel step.
func nudged(src *image.RGBA, step image.Point) *image.RGBA {
	dst := image.NewRGBA(src.Rect.Union(src.Rect.Add(step)))
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		for x := dst.Rect.Min.X; x < dst.Rect.Max.X; x++ {
			a := src.RGBAAt(x, y)
			b := src.RGBAAt(x-step.X, y-step.Y)
			mean := func(m, n uint8) uint8 { return uint8((int(m) + int(n) + 1) / 2) }
			dst.SetRGBA(x, y, color.RGBA{mean(a.R, b.R), mean(a.G, b.G), mean(a.B, b.B), mean(a.A, b.A)})
		}
	}
	return dst
}

var boldFont = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(sprites.BoldFont())
	if err != nil {
		panic(err) // embedded, and checked by a test
	}
	return parsed
})

// print is a caption about its centre.
func (p *Painter) print(c caption) *image.RGBA {
	if img := p.prints[c]; img != nil {
		return img
	}
	const halfCapHeight = 0.355
	size := max(c.least*p.Scale, c.size*p.Radius)
	face, _ := opentype.NewFace(boldFont(), &opentype.FaceOptions{Size: size, DPI: 72})
	width := font.MeasureString(face, c.text)
	w := width.Ceil()/2 + int(size*0.4)
	h := int(math.Ceil(size * 0.7))
	img := image.NewRGBA(image.Rect(-w, -h, w, h))
	write := func(paint color.NRGBA, shift int) {
		dot := fixed.Point26_6{X: -width/2 + fixed.I(shift), Y: fixed.I(int(math.Round(halfCapHeight*size)) + shift)}
		(&font.Drawer{Dst: img, Src: image.NewUniform(paint), Face: face, Dot: dot}).DrawString(c.text)
	}
	if c.plate {
		draw.Draw(img, img.Rect, image.NewUniform(color.NRGBA{0x12, 0x15, 0x1b, 0xe6}), image.Point{}, draw.Src)
	} else if c.color != ink {
		write(color.NRGBA{A: 0xb0}, 1)
	}
	write(c.color, 0)
	p.prints[c] = img
	return img
}

// picture is a whole map in its surroundings, about so many pixels wide.
func picture(b *maps.Board, v View, width int) *image.RGBA {
	const margin, leastRadius, mostRadius, backdropWidth = 2.5, 8, 60, 1600
	x, y, w, h := Extent(b.Sheet)
	radius := math.Floor(max(leastRadius, min(mostRadius, float64(width)/(max(w, h)+2*margin))))
	box := func(marginX, marginY float64) image.Rectangle {
		return image.Rect(
			int((x-marginX)*radius),
			int((y-marginY)*radius),
			int((x+w+marginX)*radius),
			int((y+h+marginY)*radius),
		)
	}
	img := image.NewRGBA(box(margin, margin))
	draw.Draw(img, img.Rect, image.NewUniform(color.RGBA{0x0e, 0x11, 0x16, 0xff}), image.Point{}, draw.Src)
	whole := box(w*(SurroundingsSpread-1)/2, h*(SurroundingsSpread-1)/2)
	shrink := max(1, (max(whole.Dx(), whole.Dy())+backdropWidth/2)/backdropWidth)
	around := Surroundings(b.Sheet, max(1, whole.Dx()/shrink), max(1, whole.Dy()/shrink))
	xdraw.ApproxBiLinear.Scale(img, whole, around, around.Rect, draw.Src, nil)
	NewPainter(radius, min(1, radius/11)).Paint(img, b, v)
	img.Rect = img.Rect.Sub(img.Rect.Min)
	return img
}

// WritePNG writes a map's picture, with each upper floor under the ground floor.
func WritePNG(w io.Writer, b *maps.Board, v View) error {
	const usualWidth, widest, mostFloors = 1600, 3600, 3
	width := max(usualWidth, min(widest, 30*max(b.Sheet.Width, b.Sheet.Height)))
	floors := append([]maps.Level{0}, b.Sheet.Floors()...)
	if len(floors) > mostFloors || width > usualWidth {
		floors = floors[len(floors)-1:] // as from above
	}
	var all *image.RGBA
	for i, floor := range floors {
		v.Floor = floor
		img := picture(b, v, width)
		if all == nil {
			all = image.NewRGBA(image.Rect(0, 0, img.Rect.Dx(), img.Rect.Dy()*len(floors)))
		}
		draw.Draw(all, img.Rect.Add(image.Pt(0, i*img.Rect.Dy())), img, image.Point{}, draw.Src)
	}
	return png.Encode(w, all)
}
