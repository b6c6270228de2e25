package shell

import (
	"image"
	"math"

	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

// fitting is how a screen is got into the window.
type fitting uint8

const (
	// scaled is a wide layout, made as large or small as the window.
	scaled fitting = iota
	// compact is a screen's own layout for a phone.
	compact
	// panned is a wide layout at a size that can be read, of which the window shows a part.
	panned
)

const leastScale = 0.125

func (sh *Shell) fitting() fitting {
	const (
		// Below this size, a compact layout is better than a wide one.
		smallWidth, smallHeight = 900, 500
		// Below this share of its size, a wide layout cannot be read.
		leastReadable = 0.65
	)
	_, canBeCompact := sh.screen.(compactable)
	small := float64(sh.size.X)/sh.density < smallWidth || float64(sh.size.Y)/sh.density < smallHeight
	switch {
	case canBeCompact && small:
		return compact
	case sh.wholeScale()/sh.density < leastReadable:
		return panned
	}
	return scaled
}

// scale is the device pixels to one of a layout's units.
func (sh *Shell) scale() float64 {
	switch sh.fitting() {
	case scaled:
		return sh.wideScale()
	case panned:
		if !sh.Covered() && !sh.UI.HasDialog() {
			return sh.pannedScale()
		}
	case compact:
	}
	return sh.compactScale()
}

// wholeScale is the largest at which all of a wide layout shows.
func (sh *Shell) wholeScale() float64 {
	return min(float64(sh.size.X)/widget.WideWidth, float64(sh.size.Y)/widget.WideHeight)
}

// inSixteenths rounds a scale down, so that art is seldom drawn again.
func inSixteenths(scale float64) float64 { return max(leastScale, math.Floor(scale*16)/16) }

func (sh *Shell) wideScale() float64 {
	// A wide layout begins to grow at this size.
	const roomyWidth, roomyHeight = 1440, 864
	natural := max(sh.density, min(float64(sh.size.X)/roomyWidth, float64(sh.size.Y)/roomyHeight))
	return inSixteenths(min(natural*float64(sh.settings.Scale)/100, sh.wholeScale()))
}

// compactScale makes a unit one of the system's points, unless the window lacks the room that a compact layout needs.
func (sh *Shell) compactScale() float64 {
	const uprightWidth, sidewaysWidth, leastHeight = 360, 640, 320
	leastWidth := float64(uprightWidth)
	if sh.size.X > sh.size.Y {
		leastWidth = sidewaysWidth
	}
	wanted := sh.density * float64(sh.settings.Scale) / 100
	return max(leastScale, min(wanted, float64(sh.size.X)/leastWidth, float64(sh.size.Y)/leastHeight))
}

// pannedScale goes in eighths of a doubling, so that a pinch calls for few sizes of text.
func (sh *Shell) pannedScale() float64 {
	return max(sh.wholeScale(), sh.density*math.Exp2(math.Round(8*math.Log2(sh.zoom))/8))
}

// pinchScreen zooms and pans a panned screen with two fingers, and reports whether it has taken the input.
func (sh *Shell) pinchScreen(in widget.Input) bool {
	const mostZoom = 2
	began := in.Pinch != 0 && in.Pressed && sh.fitting() == panned && !sh.UI.HasDialog()
	if !began && (!sh.pinching || !in.Held) {
		sh.pinching = false
		return false
	}
	sh.pinching = true
	if began || in.Pinch == 0 {
		return true
	}
	inUnits := func(p image.Point) canvas.Pt {
		return canvas.Pt{X: float64(p.X), Y: float64(p.Y)}.Mul(1 / sh.pannedScale())
	}
	before := inUnits(sh.input.Mouse)
	sh.zoom = max(sh.wholeScale()/sh.density, min(mostZoom, sh.zoom*in.Pinch))
	sh.UI.PanBy(before.Sub(inUnits(in.Mouse)))
	return true
}
