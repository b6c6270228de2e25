package canvas

import (
	"bytes"
	"image"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"mechduel/sprites"
)

// Align is where text sits across its rectangle.
type Align uint8

// The alignments.
const (
	Start Align = iota
	Middle
	End
)

// Style is how text looks.
type Style struct {
	Size  float64
	Bold  bool
	Color Color
	Align Align
}

// In is the style in another colour.
func (s Style) In(color Color) Style {
	s.Color = color
	return s
}

// Strong is the style in bold.
func (s Style) Strong() Style {
	s.Bold = true
	return s
}

// Centered is the style aligned to the middle.
func (s Style) Centered() Style {
	s.Align = Middle
	return s
}

// Right is the style aligned to the end.
func (s Style) Right() Style {
	s.Align = End
	return s
}

// Leading is the height of a line.
func (s Style) Leading() float64 { return math.Round(s.Size * 1.36) }

type faceKey struct {
	size float64
	bold bool
}

type widthKey struct {
	faceKey
	text string
}

type fonts struct {
	regular, bold *text.GoTextFaceSource
	faces         map[faceKey]*text.GoTextFace
	widths        map[widthKey]float64
}

func newFonts() *fonts {
	load := func(data []byte) *text.GoTextFaceSource {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(data))
		if err != nil {
			panic(err) // embedded, and loaded by every test of a screen
		}
		return source
	}
	return &fonts{
		regular: load(sprites.RegularFont()),
		bold:    load(sprites.BoldFont()),
		faces:   map[faceKey]*text.GoTextFace{},
		widths:  map[widthKey]float64{},
	}
}

func (f *fonts) face(key faceKey) *text.GoTextFace {
	if f.faces[key] == nil {
		f.faces[key] = &text.GoTextFace{Source: f.regular, Size: key.size}
		if key.bold {
			f.faces[key].Source = f.bold
		}
	}
	return f.faces[key]
}

func (f *fonts) width(key widthKey) float64 {
	const maxKept = 20000
	width, known := f.widths[key]
	if !known {
		if len(f.widths) > maxKept {
			clear(f.widths)
		}
		width = text.AdvanceAt(key.text, len(key.text), f.face(key.faceKey))
		f.widths[key] = width
	}
	return width
}

// faceKey rounds a style's size to half a device pixel, so that few faces are needed.
func (c *Canvas) faceKey(s Style) faceKey { return faceKey{math.Round(s.Size*c.Scale*2) / 2, s.Bold} }

// arrows are missing from the font, so they are drawn. Their order is clockwise from up.
const (
	arrows     = "↑→↓←"
	arrowWidth = 0.85
)

// cutArrow splits text at its first arrow; turns is -1 if there is none.
func cutArrow(s string) (before, after string, turns int) {
	const arrowBytes = 3
	i := -1
	if strings.Contains(s, arrows[:2]) { // the bytes that all four begin with
		i = strings.IndexAny(s, arrows)
	}
	if i < 0 {
		return s, "", -1
	}
	return s[:i], s[i+arrowBytes:], strings.Index(arrows, s[i:i+arrowBytes]) / arrowBytes
}

// Measure is the width of some text.
func (c *Canvas) Measure(s string, style Style) float64 {
	before, after, turns := cutArrow(s)
	width := c.fonts.width(widthKey{c.faceKey(style), before}) / c.Scale
	if turns >= 0 {
		width += arrowWidth*style.Size + c.Measure(after, style)
	}
	return width
}

// Text draws one line, centred between r's top and bottom, and returns its
// width. What does not fit ends in an ellipsis.
func (c *Canvas) Text(r Rect, s string, style Style) float64 {
	if c.Transcribe != nil {
		c.Transcribe(r, s)
	}
	return c.textLine(r, s, style)
}

func (c *Canvas) textLine(r Rect, s string, style Style) float64 {
	width := c.Measure(s, style)
	if width > r.W+0.5 {
		c.Shortened = append(c.Shortened, s)
		s = strings.TrimSpace(c.fitting(s, r.W-c.Measure("…", style), style)) + "…"
		width = c.Measure(s, style)
	}
	at := Pt{r.X, r.Center().Y}
	switch style.Align {
	case Start:
	case Middle:
		at.X += (r.W - width) / 2
	case End:
		at.X += r.W - width
	}
	for s != "" {
		before, after, turns := cutArrow(s)
		at.X += c.textRun(at, before, style)
		s = after
		if turns >= 0 {
			c.arrow(at.Add(Pt{arrowWidth * style.Size / 2, 0}), float64(turns)*math.Pi/2, style)
			at.X += arrowWidth * style.Size
		}
	}
	return width
}

// Flow draws text at the left of r, and cuts what it took off r.
func (c *Canvas) Flow(r *Rect, s string, style Style) { r.CutLeft(c.Text(*r, s, style)) }

// textRun draws text that has no arrows, from the middle of its left end, and returns its width.
func (c *Canvas) textRun(at Pt, s string, style Style) float64 {
	const halfCapHeight = 0.355
	key := c.faceKey(style)
	width := c.fonts.width(widthKey{key, s})
	x := c.px(at.X)
	baseline := int(math.Round(at.Y*c.Scale + halfCapHeight*key.size))
	if strings.TrimSpace(s) != "" {
		c.add(op{
			kind:   textOp,
			text:   s,
			a:      Pt{float64(x), float64(baseline)},
			size:   key.size,
			bold:   key.bold,
			color:  style.Color,
			bounds: image.Rect(x-3, baseline-int(key.size)-3, x+int(width)+4, baseline+int(key.size*0.4)+2),
		})
	}
	return width / c.Scale
}

func (c *Canvas) arrow(center Pt, angle float64, style Style) {
	shape := []Pt{{0, -.38}, {.26, -.06}, {.05, -.06}, {.05, .38}, {-.05, .38}, {-.05, -.06}, {-.26, -.06}}
	for i, p := range shape {
		shape[i] = center.Add(Polar(p.Len()*style.Size, p.Angle()+angle))
	}
	c.Polygon(shape, style.Color)
}

// fitting is the longest start of s that is no wider than width.
func (c *Canvas) fitting(s string, width float64, style Style) string {
	letters := []rune(s)
	low, high := 0, len(letters)
	for low < high {
		mid := (low + high + 1) / 2
		if c.Measure(string(letters[:mid]), style) <= width {
			low = mid
		} else {
			high = mid - 1
		}
	}
	return string(letters[:low])
}

// Wrap breaks text into lines no wider than width, at spaces where it can.
func (c *Canvas) Wrap(s string, width float64, style Style) (lines []string) {
	for paragraph := range strings.SplitSeq(s, "\n") {
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			if line != "" && c.Measure(line+" "+word, style) <= width {
				line += " " + word
				continue
			}
			if line != "" {
				lines = append(lines, line)
			}
			line = word
			// A word too long for a line is broken, with at least one letter to each line.
			for c.Measure(line, style) > width {
				_, first := utf8.DecodeRuneInString(line)
				cut := max(first, len(c.fitting(line, width, style)))
				lines = append(lines, line[:cut])
				line = line[cut:]
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// Paragraph draws wrapped text at the top of r, and cuts what it took off r.
func (c *Canvas) Paragraph(r *Rect, s string, style Style) {
	if c.Transcribe != nil {
		c.Transcribe(Rect{X: r.X, Y: r.Y, W: r.W, H: style.Leading()}, s)
	}
	for _, line := range c.Wrap(s, r.W, style) {
		c.textLine(r.CutTop(style.Leading()), line, style)
	}
}

// ParagraphHeight is what Paragraph would take.
func (c *Canvas) ParagraphHeight(s string, width float64, style Style) float64 {
	return float64(len(c.Wrap(s, width, style))) * style.Leading()
}
