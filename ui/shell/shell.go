// Package shell is what every screen stands in: one screen with dialogs over it, passing messages,
// the settings, and work in the background. It knows no screen by name.
package shell

import (
	"image"
	"slices"

	"mechduel/game/settings"
	"mechduel/game/task"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

// View is a screen or a dialog. A screen may also have the methods of any of the interfaces that follow.
type View interface{ Frame(u *widget.UI) }

type (
	// ticker changes with time. Tick reports whether it must be drawn again.
	ticker interface{ Tick(covered bool) bool }
	// releaser has something to finish or give back when it is left.
	releaser interface{ Release() }
	// skipper has animations, which any key or click ends.
	skipper interface{ Skip() }
	// inputWatcher is told when the player has done something, on it or in a dialog.
	inputWatcher interface{ Acted() }
	// messagePlacer says where in its wide layout a passing message hides least.
	messagePlacer interface{ MessageArea(window rect) rect }
	// compactable can be laid out for a phone. Any other screen is scaled down there, or panned and pinched.
	compactable interface{ HasCompactLayout() }
)

// Shell is the window's contents, run a frame at a time. It needs no display.
type Shell struct {
	// CatchingUp is set while the last frame has yet to be shown. No other is made then, unless the player acts.
	CatchingUp bool

	Platform Platform
	UI       *widget.UI

	screen   View
	dialogs  []View
	toast    toast
	settings settings.Settings

	// size is the window's in device pixels, and density how many of those its system counts as one.
	size    image.Point
	density float64
	// zoom is the points to a unit on a panned screen, and pinching is set while two fingers have hold of that.
	zoom     float64
	pinching bool
	// panExplained is set once the player has been told that a screen can be panned.
	panExplained bool
	mirror       mirror
	input        widget.Input
	// stale is set when the frame no longer shows how things are.
	stale bool
	// posted brings work from other goroutines, to be done on the window's.
	posted chan func()
}

// New makes a shell with no screen yet.
func New(p Platform) *Shell {
	sh := &Shell{Platform: p, UI: widget.New(), zoom: 1, posted: make(chan func(), 8)}
	sh.UI.AskText = p.AskText
	sh.Resize(image.Pt(widget.WideWidth, widget.WideHeight), 1)
	return sh
}

// Screen is the one that is showing.
func (sh *Shell) Screen() View { return sh.screen }

// Show changes the screen, and closes any dialogs.
func (sh *Shell) Show(screen View) {
	sh.Release()
	sh.screen = screen
	sh.CloseDialogs()
	sh.toast.dismiss()
	sh.UI.Forget()
}

// Release has the screen finish its work. Call it before the program ends.
func (sh *Shell) Release() {
	if screen, ok := sh.screen.(releaser); ok {
		screen.Release()
	}
}

// Redraw has the next tick draw a frame, even if the player does nothing.
func (sh *Shell) Redraw() { sh.stale = true }

// Resize sets the window's size in device pixels, and how many of those its system counts as one.
func (sh *Shell) Resize(size image.Point, density float64) {
	if size != sh.size || density != sh.density {
		sh.size = size
		sh.density = density
		sh.Redraw()
	}
}

// Density is how many device pixels the system counts as one.
func (sh *Shell) Density() float64 { return sh.density }

// Tick is a sixtieth of a second, with whatever the player did in it. It reports whether the frame changed.
func (sh *Shell) Tick(inputs ...widget.Input) (changed bool) {
	acted := slices.ContainsFunc(inputs, widget.Input.Acts)
	for _, in := range inputs {
		if in != sh.input || in.Acts() {
			sh.take(in)
		}
	}
	select {
	case work := <-sh.posted:
		work()
		sh.Redraw()
	default:
	}
	screen, ticks := sh.screen.(ticker)
	animating := ticks && screen.Tick(sh.Covered())
	changed = sh.toast.tick() || animating || sh.stale
	narrates := sh.mirror.due(changed)
	switch {
	case !changed && !narrates:
		return false
	case sh.CatchingUp && !acted:
		sh.Redraw()
		return true
	case narrates:
		sh.narratedFrame()
	default:
		sh.frame(sh.input)
	}
	// A dialog that opens or closes over a panned screen changes the scale.
	sh.stale = sh.UI.Unsettled || sh.UI.Scale != sh.scale()
	return true
}

// take runs a frame with an input. Acting changes things that the frame has already drawn, so Tick draws it again.
func (sh *Shell) take(in widget.Input) {
	if screen, ok := sh.screen.(skipper); ok && (in.Pressed && !in.Swiping || in.Key != "") {
		screen.Skip()
	}
	if !sh.pinchScreen(in) && (in.Acts() || in.Held) {
		sh.frame(in)
	}
	if screen, ok := sh.screen.(inputWatcher); ok && in.Acts() {
		screen.Acted()
	}
	sh.input = in.Resting()
	if in.Assist.Control != "" {
		sh.mirror.rest = 0
	}
	sh.Redraw()
}

func (sh *Shell) frame(in widget.Input) {
	u := sh.UI
	u.Frame(sh.size, sh.scale(), in, func() {
		// The screen may open a dialog, which must not take the same input.
		screen, dialogs := sh.screen, sh.dialogs
		u.Inert(len(dialogs) > 0, func() { sh.drawScreen(screen) })
		if len(dialogs) > 0 {
			dialogs[len(dialogs)-1].Frame(u)
		}
		u.Unspoken(func() { sh.toast.draw(u, sh.messageArea()) })
	})
	if u.Refused != "" {
		sh.Say(u.Refused)
	}
}

func (sh *Shell) drawScreen(screen View) {
	u := sh.UI
	if sh.fitting() != panned {
		screen.Frame(u)
		return
	}
	// Under two fingers, what lies between them must not be dragged as well.
	u.Inert(sh.pinching, func() {
		u.Panorama(func() { screen.Frame(u) })
	})
	if !sh.panExplained && !sh.Covered() && !u.HasDialog() {
		sh.panExplained = true
		sh.Say("This screen is wider than yours. Drag it to pan, and pinch to zoom.")
	}
}

// Post has some work done on the window's goroutine. It may be called from any.
func (sh *Shell) Post(work func()) { sh.posted <- work }

// Background does some work off the window's goroutine, and then on it whatever the work returns.
// A panic in the work is raised again there, where it makes a crash report.
func (sh *Shell) Background(work func() (then func())) {
	go func() {
		var then func()
		err := task.Try(func() error {
			then = work()
			return nil
		})
		sh.Post(func() {
			task.Rethrow(err)
			then()
		})
	}()
}
