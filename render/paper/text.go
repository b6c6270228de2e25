package paper

import (
	"image/color"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"mechduel/sprites"
)

const (
	family       = "roboto"
	pointSize    = 25.4 / 72
	capHeight    = 0.71
	leading      = 1.25
	minTypeShare = 0.6 // the share of its size that text may shrink to, before it is cut short
	minTypeSize  = 4.5
)

type alignment uint8

const (
	flushLeft alignment = iota
	centered
	flushRight
)

type face struct {
	size float64
	bold bool
}

type style struct {
	size  float64
	bold  bool
	color color.RGBA
	align alignment
}

var (
	entry   = style{size: 8, color: ink}
	heading = style{size: 7.5, bold: true, color: ink}
	label   = style{size: 5.8, bold: true, color: faint}
	aside   = style{size: 6.2, color: faint}
)

func (s style) in(c color.RGBA) style {
	s.color = c
	return s
}
func (s style) aligned(a alignment) style {
	s.align = a
	return s
}
func (s style) sized(size float64) style {
	s.size = size
	return s
}
func (s style) strong() style {
	s.bold = true
	return s
}

var glyphs = sync.OnceValue(func() *sfnt.Font {
	parsed, err := sfnt.Parse(sprites.RegularFont())
	if err != nil {
		panic(err) // embedded, and checked by a test
	}
	return parsed
})

// printable is text on one line, with a question mark for each letter that the fonts lack.
// The PDF library cannot take broken UTF-8, nor anything beyond the basic plane.
func printable(text string) string {
	const lastBasic = 0xffff
	var buffer sfnt.Buffer
	return strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r <= '~':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		if glyph, err := glyphs().GlyphIndex(&buffer, r); err != nil || glyph == 0 || r >= lastBasic {
			return '?'
		}
		return r
	}, norm.NFC.String(strings.ToValidUTF8(text, "?")))
}

// measure is the width of some text. It also sets the style's font, ready for writing.
func (d *document) measure(text string, s style) float64 {
	if f := (face{s.size, s.bold}); f != d.font {
		weight := ""
		if s.bold {
			weight = "B"
		}
		d.font = f
		d.pdf.SetFont(family, weight, s.size)
	}
	return d.pdf.GetStringWidth(text)
}

// fit shrinks text, and then cuts it short, until it is no wider than the room.
func (d *document) fit(text string, s style, room float64) (string, style) {
	width := d.measure(text, s)
	if width <= room {
		return text, s
	}
	least := min(s.size, max(minTypeSize, s.size*minTypeShare))
	s.size *= room / width
	if s.size >= least {
		return text, s
	}
	s.size = least
	used := d.measure("…", s)
	for i, r := range text {
		used += d.measure(string(r), s)
		if used > room {
			return text[:i] + "…", s
		}
	}
	return text, s
}

// text writes one line, halfway down a box and never outside it, and returns its width.
func (d *document) text(b box, text string, s style) float64 {
	text = printable(text)
	if text == "" {
		return 0
	}
	text, s = d.fit(text, s, b.w)
	width := d.measure(text, s)
	x := b.x
	switch s.align {
	case flushLeft:
	case centered:
		x += (b.w - width) / 2
	case flushRight:
		x += b.w - width
	}
	d.pdf.SetTextColor(int(s.color.R), int(s.color.G), int(s.color.B))
	d.pdf.Text(x, b.y+(b.h+s.size*pointSize*capHeight)/2, text)
	return width
}

// strikeOutIf writes a line flush left, and crosses it out in red if it is out of action.
func (d *document) strikeOutIf(b box, text string, s style, out bool) {
	if !out {
		d.text(b, text, s)
		return
	}
	_, y := b.center()
	width := d.text(b, text, s.in(red))
	d.line(b.x, y, b.x+width, y, red)
}

// paragraph writes text at the top of a box, wrapping it, and cuts the lines off the box.
func (d *document) paragraph(b *box, text string, s style) {
	height := s.size * pointSize * leading
	line := ""
	for _, word := range strings.Fields(printable(text)) {
		if line != "" && d.measure(line+word, s) > b.w {
			d.text(b.cutTop(height), strings.TrimSpace(line), s)
			line = ""
		}
		line += word + " "
	}
	d.text(b.cutTop(height), strings.TrimSpace(line), s)
}

// LetteringWarning says which of some names have letters that will print as question marks, or is empty.
func LetteringWarning(names ...string) string {
	var lacking []string
	for _, name := range names {
		if strings.Count(printable(name), "?") > strings.Count(name, "?") {
			lacking = append(lacking, "“"+name+"”")
		}
	}
	if len(lacking) == 0 {
		return ""
	}
	return "The font lacks some letters of " + strings.Join(lacking, " and ") + ", which print as question marks."
}
