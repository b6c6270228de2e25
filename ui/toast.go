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

// draw keeps off a dialog, whose buttons it would hide, by going to the foot of the window.
func (t *toast) draw(u *widget.UI, dialog bool) {
	if t.ticks <= 0 {
		return
	}
	const widest, fromTop = 560, 0.6
	width := min(widest, u.Measure(t.text, widget.Body)+1)
	r := canvas.Around(u.Bounds().At(0.32, 0), width+2*widget.Margin, u.ParagraphHeight(t.text, width, widget.Body)+2*widget.Gap)
	r.Y = u.Bounds().H*fromTop - r.H
	if dialog {
		r.X, r.Y = (u.Bounds().W-r.W)/2, u.Bounds().H-r.H-widget.Gap
	}
	u.Fill(r, widget.Corner, widget.Chosen)
	u.Stroke(r, widget.Corner, 1, widget.Accent)
	r = r.Inset(widget.Margin, widget.Gap)
	u.Paragraph(&r, t.text, widget.Body.Centered())
}
