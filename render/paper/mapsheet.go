package paper

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"

	"codeberg.org/go-pdf/fpdf"

	"mechduel/maps"
	"mechduel/render/terrain"
)

// MaxPages is the longest that a printed mapsheet may be, guide and counters included.
const MaxPages = 100

const (
	// printDensity is in pixels to the millimetre: about 150 to the inch.
	printDensity = 6
	tileQuality  = 70
	// A crop mark stands clear of the tile, and within the printer's reach.
	markGap, markLength = 0.8, 3.2
)

// Mapsheet writes a PDF of a map at miniature scale: a guide to putting it together,
// its tiles, and a sheet of counters. Each upper floor has tiles of its own, as has each
// face of a modular map. Hidden mines are left off. A map of more than MaxPages is refused.
func Mapsheet(w io.Writer, size Size, sheet *maps.Sheet) error {
	return writeMapsheet(w, size, sheet, printDensity)
}

func writeMapsheet(w io.Writer, size Size, sheet *maps.Sheet, density float64) error {
	if err := size.check(); err != nil {
		return err
	}
	if sheet == nil {
		return errors.New("there is no map to print")
	}
	pieces, pages := piecesOf(sheet, size)
	switch {
	case len(pieces) == 0:
		return fmt.Errorf("%s has no hexes to print", sheet.Name)
	case pages > MaxPages:
		return fmt.Errorf("%s, %d by %d hexes, would take %d pages of %s, and the most that can be printed is %d",
			sheet.Name, sheet.Width, sheet.Height, pages, size, MaxPages)
	}
	d := newDocument(size, sheet.Name)
	d.guide(sheet, pieces, pages, density)
	painter := terrain.NewPainter(hexRadius*density, 1)
	for i := range pieces {
		for _, t := range pieces[i].tiles {
			d.tilePage(&pieces[i], t, painter)
		}
	}
	d.counterSheet(density)
	return d.write(w)
}

// embedMap paints some area of a piece, and returns where to place it so that the area fills a box.
// Whole pixels overhang the box: clipping them, and not squeezing them in, keeps the tiles in register.
func (d *document) embedMap(name string, to box, p *piece, area box, painter *terrain.Painter) box {
	density := painter.Radius / hexRadius
	exact := area.scaled(density)
	left, top := int(math.Floor(exact.x)), int(math.Floor(exact.y))
	right, bottom := int(math.Ceil(exact.right())), int(math.Ceil(exact.bottom()))
	pixels := image.Rect(left, top, right, bottom)
	img := blankImage(pixels)
	painter.Paint(img, &maps.Board{Sheet: p.sheet}, terrain.View{Floor: p.floor})
	d.embed(name, img, tileQuality)
	painted := box{
		x: float64(pixels.Min.X) - exact.x,
		y: float64(pixels.Min.Y) - exact.y,
		w: float64(pixels.Dx()),
		h: float64(pixels.Dy()),
	}
	return painted.scaled(to.w/exact.w).moved(to.x, to.y)
}

func (d *document) tilePage(p *piece, t tile, painter *terrain.Painter) {
	d.newPage(p.landscape)
	room := tileRoom(d.size, p.landscape)
	at := room.middle(t.area.w, t.area.h)
	name := fmt.Sprint("tile ", t.page)
	picture := d.embedMap(name, at, p, t.area, painter)
	d.clipped(at, func() { d.place(name, picture) })
	d.hexGrid(at, p, t)
	d.hexNumbers(at, p, t)
	d.cropMarks(at, p, t)
	d.tileFooter(box{room.x, room.bottom() + markGap + markLength, room.w, 3}, p, t)
}

var tileSides = []struct {
	name       string
	cols, rows int
}{{"above", 0, -1}, {"left", -1, 0}, {"right", 1, 0}, {"below", 0, 1}}

// tileFooter says which tile this is, and which pages it joins.
func (d *document) tileFooter(foot box, p *piece, t tile) {
	joins := ""
	for _, side := range tileSides {
		if other, ok := p.beside(t, side.cols, side.rows); ok {
			joins = joined(joins, fmt.Sprint(side.name, " ", other.page))
		}
	}
	foot.cutRight(d.text(foot, joins, entry.in(faint).aligned(flushRight)) + gap)
	foot.cutLeft(d.text(foot, fmt.Sprint("Page ", t.page), entry.strong()) + gap)
	position := fmt.Sprintf("row %d, column %d", t.row+1, t.col+1)
	d.text(foot, joined(joined(p.sheet.Name, p.name), position), entry)
}

// hexGrid rules the hexes in a pale line, since the art's own dark one is lost on roofs and night streets.
func (d *document) hexGrid(at box, p *piece, t tile) {
	const opacity = 0.3
	d.clipped(at, func() {
		d.pdf.SetAlpha(opacity, "Normal")
		d.pen(hairline, white)
		for h := range p.sheet.Hexes() {
			b := hexBox(h)
			if b.meets(t.area) && p.sheet.At(h).Terrain != maps.Stands {
				b = b.moved(at.x-t.area.x, at.y-t.area.y)
				flat := b.inset(hexRadius/2, 0)
				_, y := b.center()
				d.pdf.Polygon([]fpdf.PointType{
					{X: b.x, Y: y}, {X: flat.x, Y: b.y}, {X: flat.right(), Y: b.y},
					{X: b.right(), Y: y}, {X: flat.right(), Y: b.bottom()}, {X: flat.x, Y: b.bottom()},
				}, "D")
			}
		}
		d.pdf.SetAlpha(1, "Normal")
	})
}

// hexNumbers are set in type, on a pale tab, so that they are sharp and read on any ground.
func (d *document) hexNumbers(at box, p *piece, t tile) {
	const width, height, drop, opacity = 8.4, 3.2, 3.4, 0.8
	var tabs []box
	var numbers []string
	for h := range p.sheet.Hexes() {
		b := hexBox(h)
		x, _ := b.center()
		tab := around(x, b.y+drop, width, height)
		if tab.meets(t.area) && p.sheet.At(h).Terrain != maps.Stands {
			tabs = append(tabs, tab.moved(at.x-t.area.x, at.y-t.area.y))
			numbers = append(numbers, h.String())
		}
	}
	d.clipped(at, func() {
		d.pdf.SetAlpha(opacity, "Normal")
		d.brush(white)
		for _, tab := range tabs {
			d.pdf.RoundedRect(tab.x, tab.y, tab.w, tab.h, height/4, "1234", "F")
		}
		d.pdf.SetAlpha(1, "Normal")
		for i, tab := range tabs {
			d.text(tab, numbers[i], heading.aligned(centered))
		}
	})
}

// cropMarks shows where to cut, in black, and in red where the next tile's edge is to lie.
func (d *document) cropMarks(at box, p *piece, t tile) {
	near := at.inset(-markGap, -markGap)
	far := at.inset(-markGap-markLength, -markGap-markLength)
	xs := []float64{at.x, at.right()}
	ys := []float64{at.y, at.bottom()}
	if _, ok := p.beside(t, 1, 0); ok {
		xs = append(xs, at.right()-overlap)
	}
	if _, ok := p.beside(t, 0, 1); ok {
		ys = append(ys, at.bottom()-overlap)
	}
	inks := [...]color.RGBA{ink, ink, red}
	for i, x := range xs {
		d.line(x, far.y, x, near.y, inks[i])
		d.line(x, near.bottom(), x, far.bottom(), inks[i])
	}
	for i, y := range ys {
		d.line(far.x, y, near.x, y, inks[i])
		d.line(near.right(), y, far.right(), y, inks[i])
	}
}
