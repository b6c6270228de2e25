package shell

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
func (sh *Shell) Say(message string) {
	t := &sh.toast
	if t.ticks <= 0 {
		t.warning = ""
	}
	t.text = strings.TrimSpace(t.warning + " " + message)
	if t.warning == "" {
		t.ticks = readingTicks(message)
	}
	sh.Redraw()
}

// Warn shows a message that must not be missed.
func (sh *Shell) Warn(message string) {
	sh.toast = toast{text: message, ticks: 2 * readingTicks(message), warning: message}
	sh.Redraw()
}

// messageArea is where a message hides least: a screen's own choice, or else the foot of the window.
func (sh *Shell) messageArea() rect {
	window := sh.UI.Bounds()
	screen, chooses := sh.screen.(messagePlacer)
	switch {
	case sh.Covered():
	case sh.UI.Compact():
		window.H *= 0.6 // over several rows of buttons
	case chooses:
		return screen.MessageArea(window)
	default:
		window.CutBottom(widget.Tall + widget.Margin) // over one row
	}
	return window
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
