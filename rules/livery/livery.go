// Package livery is a 'Mech's paint: two colours and a pattern. It has no effect on play.
package livery

import (
	"fmt"
	"image/color"
	"math"
	"math/cmplx"
	"strings"

	"mechduel/maps/names"
)

// Color is 0xRRGGBB.
type Color uint32

// RGBA is the colour, opaque.
func (c Color) RGBA() color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}
}

func (c Color) String() string { return fmt.Sprintf("#%06x", uint32(c)) }

// ParseColor reads "#rrggbb".
func ParseColor(text string) (c Color, err error) {
	if _, err := fmt.Sscanf(text, "#%x", &c); err != nil || !strings.EqualFold(c.String(), text) || c > white {
		return 0, fmt.Errorf("%q is not a color such as #e8552d", text)
	}
	return c, nil
}

// Grey is how light the colour is with its hue taken away, from 0 to 1.
func (c Color) Grey() float64 {
	rgb := c.RGBA()
	return (0.299*float64(rgb.R) + 0.587*float64(rgb.G) + 0.114*float64(rgb.B)) / 0xff
}

// toward is the colour a share of the way to another.
func (c Color) toward(other Color, share float64) (mixed Color) {
	for shift := 0; shift < 24; shift += 8 {
		from := float64(c >> shift & 0xff)
		to := float64(other >> shift & 0xff)
		mixed |= Color(from+(to-from)*share) << shift
	}
	return mixed
}

const white, black, offWhite, charcoal Color = 0xffffff, 0x0e1116, 0xe6e2d8, 0x3a3d45

// Pattern is where the second colour goes, besides the trim.
type Pattern uint8

// The patterns.
const (
	Plain Pattern = iota
	Halves
	Boots
	Bands
	Splinter
	Patterns
)

var patternNames = names.Of[Pattern]{"plain", "halves", "boots", "bands", "splinter"}

func (p Pattern) String() string { return patternNames.Name(p) }

// Livery is a 'Mech's paint. The zero Livery leaves that to its side.
type Livery struct {
	Main, Trim Color
	Pattern    Pattern
}

func (l Livery) String() string { return fmt.Sprint(l.Main, " ", l.Trim, " ", l.Pattern) }

// MarshalText writes the two colours and the pattern.
func (l Livery) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads two colours and, if there is one, a pattern.
func (l *Livery) UnmarshalText(text []byte) (err error) {
	words := strings.Fields(string(text))
	if len(words) < 2 || len(words) > 3 {
		return fmt.Errorf("paint is two colors and a pattern, such as %q", Livery{0xe8552d, offWhite, Bands})
	}
	var read Livery
	read.Main, err = ParseColor(words[0])
	if err == nil {
		read.Trim, err = ParseColor(words[1])
	}
	if err == nil && len(words) == 3 {
		err = patternNames.Parse(&read.Pattern, []byte(words[2]))
	}
	if err == nil {
		*l = read
	}
	return err
}

var sideColors = [...]Color{
	0xe8552d, // red
	0x2f8fe8, // blue
	0x45b35a, // green
	0xe3bd2e, // yellow
	0xa070e8, // violet
	0x27bdb5, // teal
	0xf07ab8, // pink
	0xd8dce2, // white
}

// SideColor is that of one of the eight sides.
func SideColor(side int) Color { return sideColors[side] }

// OrSide is the livery or, if it is zero, a side's own.
// Every other side is pale with a dark trim, so that two of them differ in greyscale too.
func (l Livery) OrSide(side int) Livery {
	own := SideColor(side)
	switch {
	case l != Livery{}:
		return l
	case side%2 == 1:
		return Livery{Main: own.toward(white, 0.3), Trim: own.toward(black, 0.5)}
	default:
		return Livery{Main: own, Trim: offWhite}
	}
}

// leastContrast is the difference in grey at which two 'Mechs can be told apart without colour.
const leastContrast = 0.12

// Clashes reports whether two liveries look alike: in greyscale, or as shades of one colour.
func (l Livery) Clashes(other Livery) bool {
	contrast := math.Abs(l.Main.Grey() - other.Main.Grey())
	return contrast < leastContrast || contrast < 3*leastContrast && l.Main.sharesHue(other.Main)
}

// sharesHue reports whether two colours are both vivid, and lie within 35 degrees of each other on the colour wheel.
func (c Color) sharesHue(other Color) bool {
	const vivid, near = 45, 35 * math.Pi / 180
	chroma := func(c Color) complex128 {
		rgb := c.RGBA()
		r, g, b := float64(rgb.R), float64(rgb.G), float64(rgb.B)
		return complex(r-(g+b)/2, (g-b)*math.Sqrt(3)/2)
	}
	one, two := chroma(c), chroma(other)
	return min(cmplx.Abs(one), cmplx.Abs(two)) > vivid && math.Abs(cmplx.Phase(one/two)) < near
}

// Away is the livery changed as little as will tell it from an opponent's: its colours exchanged, or else its
// main one kept as the trim on off-white or charcoal.
func (l Livery) Away(opponent Livery) Livery {
	exchanged := Livery{Main: l.Trim, Trim: l.Main, Pattern: l.Pattern}
	switch {
	case !l.Clashes(opponent):
		return l
	case !exchanged.Clashes(opponent):
		return exchanged
	case opponent.Main.Grey() < 0.5:
		l.Main, l.Trim = offWhite, l.Main
	default:
		l.Main, l.Trim = charcoal, l.Main
	}
	return l
}
