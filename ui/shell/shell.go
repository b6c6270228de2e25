// Package shell is what every screen stands in: one screen with dialogs over it, passing messages,
// the settings, and work in the background. It knows no screen by name.
package shell

import (
	"image"
	"math"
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
	// compactable can be laid out for a phone. Any other screen is scaled down to fit.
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
	input   widget.Input
	// stale is set when the frame no longer shows how things are.
	stale bool
	// posted brings work from other goroutines, to be done on the window's.
	posted chan func()
}

// New makes a shell with no screen yet.
func New(p Platform) *Shell {
	sh := &Shell{Platform: p, UI: widget.New(), posted: make(chan func(), 8)}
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

// small reports whether the window is one in which a wide layout would be too small to read.
func (sh *Shell) small() bool {
	const width, height = 900, 500
	return float64(sh.size.X)/sh.density < width || float64(sh.size.Y)/sh.density < height
}

// scale is the device pixels to one of a layout's units.
func (sh *Shell) scale() float64 {
	if _, canBeCompact := sh.screen.(compactable); canBeCompact && sh.small() {
		return sh.compactScale()
	}
	// A wide layout begins to grow at this size.
	const roomyWidth, roomyHeight = 1440, 864
	w := float64(sh.size.X)
	h := float64(sh.size.Y)
	natural := max(sh.density, min(w/roomyWidth, h/roomyHeight))
	wanted := natural * float64(sh.settings.Scale) / 100
	most := min(w/widget.WideWidth, h/widget.WideHeight)
	// It goes in sixteenths, so that art is seldom drawn again.
	return max(leastScale, math.Floor(min(wanted, most)*16)/16)
}

const leastScale = 0.125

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
	if changed && sh.CatchingUp && !acted {
		sh.Redraw()
	} else if changed {
		sh.frame(sh.input)
		sh.stale = sh.UI.Unsettled
	}
	return changed
}

// take runs a frame with an input. Acting changes things that the frame has already drawn, so Tick draws it again.
func (sh *Shell) take(in widget.Input) {
	if screen, ok := sh.screen.(skipper); ok && (in.Pressed || in.Key != "") {
		screen.Skip()
	}
	if in.Acts() || in.Held {
		sh.frame(in)
	}
	if screen, ok := sh.screen.(inputWatcher); ok && in.Acts() {
		screen.Acted()
	}
	sh.input = in.Resting()
	sh.Redraw()
}

func (sh *Shell) frame(in widget.Input) {
	u := sh.UI
	u.Frame(sh.size, sh.scale(), in, func() {
		// The screen may open a dialog, which must not take the same input.
		screen, dialogs := sh.screen, sh.dialogs
		u.Inert(len(dialogs) > 0, func() { screen.Frame(u) })
		if len(dialogs) > 0 {
			dialogs[len(dialogs)-1].Frame(u)
		}
		sh.toast.draw(u, sh.messageArea())
	})
	if u.Refused != "" {
		sh.Say(u.Refused)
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
