package shell

import (
	"reflect"

	"mechduel/ui/widget"
)

// mirror keeps a screen reader's copy of the screen up to date.
type mirror struct {
	show  func(widget.Readout)
	shown widget.Readout
	// behind is set when the screen may have changed since it was last put into words.
	behind bool
	// rest counts down the ticks until it may be again, so that an animation or a drag is not slowed.
	rest int
}

const mirrorRestTicks = 15

// MirrorTo has show called with the screen in words, soon after each change.
func (sh *Shell) MirrorTo(show func(widget.Readout)) { sh.mirror = mirror{show: show, behind: true} }

// due is called on each tick with whether the screen has changed, and reports whether to put it into words.
func (m *mirror) due(changed bool) bool {
	m.behind = m.behind || changed
	m.rest = max(0, m.rest-1)
	return m.show != nil && m.behind && m.rest == 0
}

// narratedFrame runs a frame, and hands on its words if they are new.
func (sh *Shell) narratedFrame() {
	m := &sh.mirror
	sh.UI.Narrate()
	sh.frame(sh.input)
	readout := sh.UI.TakeReadout()
	points := sh.UI.Scale / sh.density
	for i := range readout.Items {
		r := &readout.Items[i].Bounds
		*r = rect{X: r.X * points, Y: r.Y * points, W: r.W * points, H: r.H * points}
	}
	if sh.toast.ticks > 0 {
		readout.Message = sh.toast.text
	}
	m.behind = false
	m.rest = mirrorRestTicks
	if !reflect.DeepEqual(readout, m.shown) {
		m.shown = readout
		m.show(readout)
	}
}
