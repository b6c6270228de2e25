package ui

import (
	"strings"

	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

// toast is a passing message.
type toast struct {
	text  string
	ticks int
	// warning is one that later messages join, and do not replace.
	warning string
}

// Say shows a passing message, for long enough to read it.
func (a *App) Say(message string) {
	t := &a.toast
	if t.ticks <= 0 {
		t.warning = ""
	}
	if t.text, a.stale = strings.TrimSpace(t.warning+" "+message), true; t.warning == "" {
		t.ticks = readingTicks(message)
	}
}

// warn shows a message that must not be missed.
func (a *App) warn(message string) {
	a.toast, a.stale = toast{message, 2 * readingTicks(message), message}, true
}

func readingTicks(message string) int { return 90 + 3*len(message) }

// tick reports whether the message has just gone.
func (t *toast) tick() bool {
	t.ticks = max(-1, t.ticks-1)
	return t.ticks == 0
}

// dismiss drops a message that was about the screen being left. A warning stays.
func (t *toast) dismiss() {
	if t.warning == "" {
		t.ticks = -1
	}
}

// messageArea is where a message hides least: a screen's own choice, or else the foot of the window.
func (a *App) messageArea() rect {
	window := a.ui.Bounds()
	if screen, chooses := a.screen.(interface{ MessageArea(window rect) rect }); chooses && len(a.dialogs) == 0 {
		return screen.MessageArea(window)
	}
	if len(a.dialogs) == 0 {
		window.CutBottom(widget.Tall + widget.Margin) // a screen's buttons
	}
	return window
}

// draw puts the message at the foot of an area.
func (t *toast) draw(u *widget.UI, area rect) {
	if t.ticks <= 0 {
		return
	}
	const widest = 680
	area = area.Inset(widget.Gap, widget.Gap)
	width := min(widest, area.W-2*widget.Margin, u.Measure(t.text, widget.Body)+1)
	r := canvas.Around(area.Center(), width+2*widget.Margin, u.ParagraphHeight(t.text, width, widget.Body)+2*widget.Gap)
	r.Y = area.Bottom() - r.H
	u.Fill(r, widget.Corner, widget.Chosen)
	u.Stroke(r, widget.Corner, 1, widget.Accent)
	r = r.Inset(widget.Margin, widget.Gap)
	u.Paragraph(&r, t.text, widget.Body.Centered())
}
