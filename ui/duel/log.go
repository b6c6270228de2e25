package duel

import (
	"fmt"
	"sort"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

const (
	logRowHeight = 20
	dieSize      = 16
	logGutter    = 54
)

var logText = canvas.Style{Size: 13.5, Color: canvas.RGB(0xc3c9d4)}

// logView is the log, wrapped to its panel, with the newest at the bottom.
type logView struct {
	lines []narrate.Line
	// rows is lines[:wrapped], broken to width at scale.
	rows         []logRow
	wrapped      int
	width, scale float64
	// settled is the first turn whose telling may yet change.
	settled  int
	lastTurn []narrate.Tally
	tall     bool
	// revision changes with the log, to send the view back to the bottom.
	revision    int
	shownHeight float64
}

// logRow is one row of the panel, and the line that it is part of.
type logRow struct {
	line  int
	opens bool // it is the first of its turn
	spans []narrate.Span
}

// update tells a log that has reached a turn. It retells only the turns that can have changed.
func (l *logView) update(s *game.State, log []game.Record, reached int) {
	from := min(l.settled, reached)
	first := func(turn int) int {
		return sort.Search(len(log), func(i int) bool { return log[i].Turn >= turn })
	}
	kept := sort.Search(len(l.lines), func(i int) bool { return l.lines[i].Turn >= from })
	l.lines = append(l.lines[:kept], narrate.Lines(s, log[first(from):])...)
	l.rows = l.rows[:sort.Search(len(l.rows), func(i int) bool { return l.rows[i].line >= kept })]
	l.wrapped = min(l.wrapped, kept)
	l.settled = reached
	l.revision++
	start := first(reached - 1)
	l.lastTurn = narrate.Tallies(len(s.Units), log[start:max(start, first(reached))])
}

// height is the panel's, out of the room that it shares with the map.
func (l *logView) height(room float64) float64 {
	rows := max(4, int(room*0.14/logRowHeight))
	if l.tall {
		rows = int(room * 0.55 / logRowHeight)
	}
	return float64(rows)*logRowHeight + 3*widget.Gap
}

func spanStyle(s narrate.Span) canvas.Style {
	switch s.Tone {
	case narrate.Quiet:
		return logText.In(canvas.RGB(0x8b94a5))
	case narrate.Strong:
		return logText.Strong().In(widget.Bright)
	case narrate.Good:
		return logText.Strong().In(widget.Good)
	case narrate.Bad:
		return logText.Strong().In(widget.Bad)
	case narrate.Name:
		return logText.Strong().In(render.TeamText(s.Team))
	default:
		return logText
	}
}

func spanWidth(u *widget.UI, s narrate.Span) float64 {
	switch s.Tone {
	case narrate.Die:
		return dieSize + 2
	case narrate.Name:
		return render.BadgeWidth(logText) + u.Measure(s.Text, spanStyle(s))
	default:
		return u.Measure(s.Text, spanStyle(s))
	}
}

// wrap breaks any new lines into rows, or all of them if the width or scale has changed.
func (l *logView) wrap(u *widget.UI, width float64) {
	if width != l.width || u.Scale != l.scale {
		l.rows = nil
		l.wrapped = 0
		l.width = width
		l.scale = u.Scale
	}
	for ; l.wrapped < len(l.lines); l.wrapped++ {
		l.wrapLine(u, l.wrapped)
	}
}

// wrapLine adds the rows of one line. A name is never broken.
func (l *logView) wrapLine(u *widget.UI, index int) {
	line := l.lines[index]
	row := logRow{line: index, opens: index == 0 || l.lines[index-1].Turn != line.Turn}
	used := 0.0
	for _, span := range line.Spans {
		pieces := []string{span.Text}
		if used+spanWidth(u, span) > l.width && span.Tone != narrate.Name {
			pieces = strings.SplitAfter(span.Text, " ")
		}
		for _, span.Text = range pieces {
			// The dice of one roll stay together: the first needs room for two more.
			spare := 0.0
			n := len(row.spans)
			if span.Tone == narrate.Die && n > 0 && row.spans[n-1].Tone != narrate.Die {
				spare = 2 * spanWidth(u, span)
			}
			used += spanWidth(u, span)
			if used+spare > l.width && len(row.spans) > 0 {
				l.rows = append(l.rows, row)
				row = logRow{line: index}
				used = spanWidth(u, span)
			}
			row.spans = append(row.spans, span)
		}
	}
	l.rows = append(l.rows, row)
}

// draw returns the line that has just been clicked, if any.
func (l *logView) draw(u *widget.UI, r rect, views []widget.Action) (clicked *narrate.Line) {
	u.Box(r)
	r = r.Inset(widget.Gap+2, widget.Gap)
	toggle := widget.Button{
		Name:     "Log",
		Label:    "Log",
		Key:      "L",
		Look:     widget.Flat,
		Selected: l.tall,
		Tip:      "Show more of the log. PgUp and PgDn scroll it. Click a line for the rules behind it.",
	}
	if !u.Compact() {
		corner := r.CutRight(u.ButtonWidth(widget.Button{Label: "Hide sheet", Key: foldKey}) + widget.Gap)
		if u.Button(corner.CutTop(24), toggle) {
			l.tall = !l.tall
		}
		for _, a := range views {
			a.Look = widget.Flat
			corner.CutTop(3)
			u.Act(corner.CutTop(24), a)
		}
	}
	r.CutRight(2)
	l.wrap(u, r.W-logGutter-widget.Margin)
	total := float64(len(l.rows)) * logRowHeight
	if r.H != l.shownHeight {
		l.shownHeight = r.H
		l.revision++
	}
	u.ScrollTo("log", l.revision, total)
	if u.Pressed(widget.PageUp) {
		u.ScrollBy("log", logRowHeight-r.H)
	} else if u.Pressed(widget.PageDown) {
		u.ScrollBy("log", r.H-logRowHeight)
	}
	var pointed *narrate.Line
	u.Scroll("log", r, total, func(contents rect) {
		first := max(0, int((r.Y-contents.Y+1)/logRowHeight))
		for i, row := range l.rows[first:min(len(l.rows), first+int(r.H/logRowHeight)+1)] {
			at := rect{X: contents.X, Y: contents.Y + float64(first+i)*logRowHeight, W: contents.W, H: logRowHeight}
			gutter := at.CutLeft(logGutter)
			if row.opens || i == 0 {
				u.Text(gutter, fmt.Sprint("Turn ", l.lines[row.line].Turn), logText.Strong().In(widget.Bright))
			}
			if u.Hovered(at) {
				u.Fill(at, 3, widget.Raised)
				pointed = &l.lines[row.line]
			}
			drawSpans(u, at, row.spans)
		}
	})
	r.CutRight(widget.Margin)
	if u.Tapped("log line", r) {
		return pointed
	}
	return nil
}

// drawEnd has as many of the last rows as fit r, with nothing to scroll or click.
func (l *logView) drawEnd(u *widget.UI, r rect) {
	fitting := int(r.H / logRowHeight)
	end := logView{lines: l.lines[max(0, len(l.lines)-fitting):]}
	end.wrap(u, r.W)
	for _, row := range end.rows[max(0, len(end.rows)-fitting):] {
		drawSpans(u, r.CutTop(logRowHeight), row.spans)
	}
}

func drawSpans(u *widget.UI, r rect, spans []narrate.Span) {
	for _, span := range spans {
		switch span.Tone {
		case narrate.Die:
			face := canvas.Around(r.CutLeft(dieSize+2).Center(), dieSize, dieSize)
			render.DieFace(u.Canvas, face, span.Text, 1)
		case narrate.Name:
			render.FlowName(u.Canvas, &r, span.Team, span.Text, spanStyle(span))
		default:
			u.Flow(&r, span.Text, spanStyle(span))
		}
	}
}
