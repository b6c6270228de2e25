package paper

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"io"

	"codeberg.org/go-pdf/fpdf"

	"mechduel/sprites"
)

const (
	gameTitle = "Solaris VII: 'Mech Duel"
	// margin is beyond what a home printer leaves bare.
	margin   = 9
	hairline = 0.15
	stroke   = 0.3
)

// The inks stay apart when printed in grey.
var (
	ink   = rgb(0x1d2026)
	faint = rgb(0x6b675c)
	ruled = rgb(0xb9b5aa)
	wash  = rgb(0xf1eee6)
	shade = rgb(0xdfdacd)
	white = rgb(0xffffff)
	red   = rgb(0xb8231a)
	amber = rgb(0xf2a833)
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// document is a PDF being drawn. Any fault is kept, and reported by write.
type document struct {
	pdf  *fpdf.Fpdf
	size Size
	// font is the one last set, so that it is not written out for every word.
	font face
}

func newDocument(size Size, title string) *document {
	page := size.page(false)
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: page.w, Ht: page.h}})
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetTitle(printable(title), true)
	pdf.SetCreator(gameTitle, true)
	// The library writes into a font as it subsets it, and ours are shared.
	pdf.AddUTF8FontFromBytes(family, "", bytes.Clone(sprites.RegularFont()))
	pdf.AddUTF8FontFromBytes(family, "B", bytes.Clone(sprites.BoldFont()))
	return &document{pdf: pdf, size: size}
}

// newPage starts a page, and returns what lies inside its margins.
func (d *document) newPage(landscape bool) box {
	upright := d.size.page(false)
	orientation := "P"
	if landscape {
		orientation = "L"
	}
	d.pdf.AddPageFormat(orientation, fpdf.SizeType{Wd: upright.w, Ht: upright.h})
	return d.size.page(landscape).inset(margin, margin)
}

func (d *document) write(w io.Writer) error { return d.pdf.Output(w) }

func (d *document) brush(c color.RGBA) { d.pdf.SetFillColor(int(c.R), int(c.G), int(c.B)) }

func (d *document) pen(width float64, c color.RGBA) {
	d.pdf.SetLineWidth(width)
	d.pdf.SetDrawColor(int(c.R), int(c.G), int(c.B))
}

func (d *document) fill(b box, c color.RGBA) {
	d.brush(c)
	d.pdf.Rect(b.x, b.y, b.w, b.h, "F")
}

func (d *document) frame(b box, width float64, c color.RGBA) {
	d.pen(width, c)
	d.pdf.Rect(b.x, b.y, b.w, b.h, "D")
}

func (d *document) line(x1, y1, x2, y2 float64, c color.RGBA) {
	d.pen(hairline, c)
	d.pdf.Line(x1, y1, x2, y2)
}

func (d *document) underline(b box, c color.RGBA) {
	d.line(b.x, b.bottom(), b.right(), b.bottom(), c)
}

// pip is a circle to tick, or one already filled.
func (d *document) pip(x, y, radius float64, filled bool) {
	d.pen(hairline, ink)
	d.brush(white)
	if filled {
		d.brush(ink)
	}
	d.pdf.Circle(x, y, radius, "FD")
}

// plate outlines a box with its corners cut off. The mode is "F" to fill it, or "D" to draw it.
func (d *document) plate(b box, top, bottom float64, mode string) {
	d.pdf.Polygon([]fpdf.PointType{
		{X: b.x + top, Y: b.y}, {X: b.right() - top, Y: b.y}, {X: b.right(), Y: b.y + top},
		{X: b.right(), Y: b.bottom() - bottom}, {X: b.right() - bottom, Y: b.bottom()},
		{X: b.x + bottom, Y: b.bottom()}, {X: b.x, Y: b.bottom() - bottom}, {X: b.x, Y: b.y + top},
	}, mode)
}

// clipped draws only within a box.
func (d *document) clipped(b box, draw func()) {
	d.pdf.ClipRect(b.x, b.y, b.w, b.h, false)
	draw()
	d.pdf.ClipEnd()
	d.font = face{} // the end of a clip undoes any font set within it
}

// blankImage is bare paper, to be painted on.
func blankImage(r image.Rectangle) *image.RGBA {
	img := image.NewRGBA(r)
	draw.Draw(img, r, image.White, image.Point{}, draw.Src)
	return img
}

// embed stores an opaque picture under a name, for place to use any number of times.
func (d *document) embed(name string, img *image.RGBA, quality int) {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: quality}); err != nil {
		d.pdf.SetError(err)
		return
	}
	d.pdf.RegisterImageOptionsReader(name, fpdf.ImageOptions{ImageType: "jpg"}, &file)
}

func (d *document) place(name string, b box) {
	d.pdf.ImageOptions(name, b.x, b.y, b.w, b.h, false, fpdf.ImageOptions{ImageType: "jpg"}, 0, "")
}

const bannerHeight = 8

// banner heads a page with its title and the game's.
func (d *document) banner(page *box, title string) {
	const corner, pad = 2, 3.5
	b := page.cutTop(bannerHeight)
	d.brush(ink)
	d.plate(b, corner, 0, "F")
	b = b.inset(pad, 0)
	used := d.text(b, gameTitle, style{size: 9, bold: true, color: amber, align: flushRight})
	b.cutRight(used + pad)
	d.text(b, title, style{size: 14, bold: true, color: white})
}
