package widget

import "mechduel/render/canvas"

// panorama is a wide layout seen through a window that is too small for it.
type panorama struct {
	// stage is the wide layout's room, while that is being drawn.
	stage rect
	// offset is how far into the layout the window's top left corner is.
	offset pt
}

// Bounds is the room for a screen: the whole frame, or more inside a Panorama.
func (u *UI) Bounds() rect {
	if u.panorama.stage.W > 0 {
		return u.panorama.stage
	}
	return u.Canvas.Bounds()
}

// Panorama gives a screen the room of a wide layout, and lets the player pan the window over it:
// by any swipe or turn of the wheel that the screen has no use for, by two bars, or by moving the focus.
func (u *UI) Panorama(draw func()) {
	p := &u.panorama
	window := u.Canvas.Bounds()
	slack := pt{X: max(0, WideWidth-window.W), Y: max(0, WideHeight-window.H)}
	withinSlack := func(offset pt) pt { return pt{X: max(0, min(slack.X, offset.X)), Y: max(0, min(slack.Y, offset.Y))} }
	p.offset = withinSlack(p.offset)
	p.stage = rect{X: -p.offset.X, Y: -p.offset.Y, W: window.W + slack.X, H: window.H + slack.Y}

	// The bars lie over the screen, so they take a click before it and are drawn after it.
	below := new(window).CutBottom(barWidth)
	beside := new(window).CutRight(barWidth)
	if slack.X > 0 && u.barDragged("pan across", below) {
		p.offset.X = (u.Mouse().X/window.W)*WideWidth - window.W/2
	}
	if slack.Y > 0 && u.barDragged("pan down", beside) {
		p.offset.Y = (u.Mouse().Y/window.H)*WideHeight - window.H/2
	}
	stage := p.stage
	draw()
	u.LeavePanorama()
	if u.inert || u.hasDialog {
		return
	}
	swipedTo := withinSlack(p.offset.Sub(u.swiped))
	u.swiped = u.swiped.Add(swipedTo.Sub(p.offset))
	p.offset = swipedTo
	p.offset.Y -= wheelStep * u.Wheel(window)
	shown := rect{X: -stage.X / stage.W, Y: -stage.Y / stage.H, W: window.W / stage.W, H: window.H / stage.H}
	color := canvas.Fade(Accent, 0.7)
	if slack.X > 0 {
		u.Fill(rect{X: shown.X * window.W, Y: below.Y + 2, W: shown.W * window.W, H: barWidth - 3}, 2, color)
	}
	if slack.Y > 0 {
		u.Fill(rect{X: beside.X + 2, Y: shown.Y * window.H, W: barWidth - 3, H: shown.H * window.H}, 2, color)
	}
}

// LeavePanorama has the rest of the frame laid out for the window itself. Dialog and Modal do this.
func (u *UI) LeavePanorama() { u.panorama.stage = rect{} }

// PanBy moves the window over a Panorama, by some units.
func (u *UI) PanBy(by canvas.Pt) { u.panorama.offset = u.panorama.offset.Add(by) }

func (u *UI) revealInPanorama(r rect) {
	if u.panorama.stage.W > 0 {
		u.PanBy(r.At(0, 0).Sub(r.Within(u.Canvas.Bounds()).At(0, 0)))
		u.Unsettled = true
	}
}
