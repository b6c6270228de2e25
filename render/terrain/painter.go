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

	sprites  map[spriteKey]*image.RGBA
	captions map[caption]*image.RGBA
}

// spriteKey is some art, moved by half a pixel or not.
type spriteKey struct {
	art
	right, down bool
}

// NewPainter makes a painter for hexes of some radius.
func NewPainter(radius, scale float64) *Painter {
	return &Painter{
		Radius:   radius,
		Scale:    scale,
		sprites:  map[spriteKey]*image.RGBA{},
		captions: map[caption]*image.RGBA{},
	}
}

// hexes is the first and last hex whose art or captions can reach into an area, with a margin of so many more.
func (p *Painter) hexes(area image.Rectangle, margin int16) (first, last maps.Hex) {
	col := func(x int) int16 { return int16(math.Floor(float64(x) / p.Radius / columnWidth)) }
	row := func(y int) int16 { return int16(math.Floor(float64(y) / p.Radius / rowHeight)) }
	first = maps.Hex{Col: col(area.Min.X) - 2 - margin, Row: row(area.Min.Y) - 1 - margin}
	last = maps.Hex{Col: col(area.Max.X) + 3 + margin, Row: row(area.Max.Y) + 2 + margin}
	return first, last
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
	s := scene{View: v, theme: themeOf(b.Sheet), board: b}
	s.put = func(h maps.Hex, a art) { p.drawArt(dst, h, a) }
	passes := s.passes()
	if p.Scale != 0 {
		passes = append(passes, func(h maps.Hex, c maps.Cell) {
			p.drawCaptions(dst, h, s.captions(h, c, p.Radius/p.Scale))
		})
	}
	first, last := p.hexes(dst.Rect, 0)
	for _, pass := range passes {
		s.eachHex(first, last, pass)
	}
}

// eachHex visits the map's hexes from one corner to another, row by row, but for the stands.
func (s scene) eachHex(first, last maps.Hex, visit func(maps.Hex, maps.Cell)) {
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			h := maps.Hex{Col: col, Row: row}
			if !s.board.Sheet.Contains(h) {
				continue
			}
			if c := s.at(h); c.Terrain != maps.Stands {
				visit(h, c)
			}
		}
	}
}

// drawArt draws some art on a hex, to the nearest half pixel.
func (p *Painter) drawArt(dst *image.RGBA, h maps.Hex, a art) {
	x, y := Center(h)
	halvesX := int(math.Round(2 * x * p.Radius))
	halvesY := int(math.Round(2 * y * p.Radius))
	at := image.Pt(halvesX/2, halvesY/2)
	reach := sprites.TileSize(p.Radius)/2 + 1
	if at.In(dst.Rect.Inset(-reach)) {
		key := spriteKey{art: a, right: halvesX%2 == 1, down: halvesY%2 == 1}
		drawCentered(dst, p.sprite(key), at)
	}
}

func (p *Painter) drawCaptions(dst *image.RGBA, h maps.Hex, captions []caption) {
	x, y := Center(h)
	for _, c := range captions {
		at := image.Pt(int(math.Round(x*p.Radius)), int(math.Round((y+c.drop)*p.Radius)))
		drawCentered(dst, p.captionImage(c), at)
	}
}

func drawCentered(dst, src *image.RGBA, center image.Point) {
	draw.Draw(dst, src.Rect.Add(center), src, src.Rect.Min, draw.Over)
}

// sprite is some art about its centre, cut down to the part that is not clear.
func (p *Painter) sprite(k spriteKey) *image.RGBA {
	img := p.sprites[k]
	switch {
	case img != nil:
		return img
	case k.down:
		img = nudged(p.sprite(spriteKey{art: k.art, right: k.right}), image.Pt(0, 1))
	case k.right:
		img = nudged(p.sprite(spriteKey{art: k.art}), image.Pt(1, 0))
	default:
		img = k.paint(p.Radius)
		img.Rect = img.Rect.Sub(img.Rect.Max.Div(2))
		img = trimmed(img)
	}
	p.sprites[k] = img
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

// captionImage is a caption about its centre.
func (p *Painter) captionImage(c caption) *image.RGBA {
	if img := p.captions[c]; img != nil {
		return img
	}
	const halfCapHeight = 0.355
	size := max(c.minSize*p.Scale, c.size*p.Radius)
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
		write(color.NRGBA{A: 0xb0}, 1) // a shadow
	}
	write(c.color, 0)
	p.captions[c] = img
	return img
}

// picture is a whole map in its surroundings, about so many pixels wide.
func picture(b *maps.Board, v View, width int) *image.RGBA {
	const (
		margin               = 2.5 // in hex radii
		minRadius, maxRadius = 8, 60
		backdropWidth        = 1600 // pixels; surroundings much larger are drawn small and stretched
	)
	x, y, w, h := Extent(b.Sheet)
	radius := math.Floor(max(minRadius, min(maxRadius, float64(width)/(max(w, h)+2*margin))))
	box := func(marginX, marginY float64) image.Rectangle {
		left, top := int((x-marginX)*radius), int((y-marginY)*radius)
		right, bottom := int((x+w+marginX)*radius), int((y+h+marginY)*radius)
		return image.Rect(left, top, right, bottom)
	}
	img := image.NewRGBA(box(margin, margin))
	draw.Draw(img, img.Rect, image.NewUniform(color.RGBA{0x0e, 0x11, 0x16, 0xff}), image.Point{}, draw.Src)
	whole := box(w*(SurroundingsSpread-1)/2, h*(SurroundingsSpread-1)/2)
	shrink := max(1, (max(whole.Dx(), whole.Dy())+backdropWidth/2)/backdropWidth)
	around := Surroundings(b.Sheet, max(1, whole.Dx()/shrink), max(1, whole.Dy()/shrink))
	xdraw.ApproxBiLinear.Scale(img, whole, around, around.Rect, draw.Src, nil)
	NewPainter(radius, min(1, radius/legibleRadius)).Paint(img, b, v)
	img.Rect = img.Rect.Sub(img.Rect.Min)
	return img
}

// WritePNG writes a map's picture, with each upper floor under the ground floor.
func WritePNG(w io.Writer, b *maps.Board, v View) error {
	const usualWidth, maxWidth, pixelsPerHex = 1600, 3600, 30
	const maxFloors = 3
	width := max(usualWidth, min(maxWidth, pixelsPerHex*max(b.Sheet.Width, b.Sheet.Height)))
	floors := append([]maps.Level{0}, b.Sheet.Floors()...)
	if len(floors) > maxFloors || width > usualWidth {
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
