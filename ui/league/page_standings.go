package league

import (
	"fmt"
	"strings"

	"mechduel/game/league"
	"mechduel/game/league/bulletin"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// column is one figure of the standings.
type column struct {
	heading string
	width   float64
	draw    func(r rect, s league.Standing)
}

func (v view) figure(heading string, width float64, style canvas.Style, text func(league.Standing) any) column {
	return column{heading: heading, width: width, draw: func(r rect, s league.Standing) {
		v.u.Text(r, fmt.Sprint(text(s)), style.Centered())
	}}
}

func record(s league.Standing) any { return fmt.Sprintf("%d–%d–%d", s.Wins, s.Draws, s.Losses) }

// scoreColumn is what the table is in order of: points or, in a knockout, nothing that a number shows but wins.
func (v view) scoreColumn(width float64, style canvas.Style) column {
	if v.Format == league.Knockout {
		return v.figure("WON", width, style.In(widget.Accent), func(s league.Standing) any { return s.Wins })
	}
	return v.figure("POINTS", width, style.In(widget.Accent), func(s league.Standing) any { return s.Points })
}

func (v view) wideColumns() []column {
	const narrow, medium, broad = 76, 100, 150
	columns := []column{
		v.figure("PLAYED", narrow, widget.Body, func(s league.Standing) any { return s.Played }),
		v.figure("W–D–L", medium, widget.Body, record),
	}
	if v.Format != league.Knockout {
		columns = append(columns, v.scoreColumn(narrow, widget.Heading))
	}
	if v.Format == league.Swiss {
		columns = append(columns,
			v.figure("OPPOSITION", medium, widget.Body, func(s league.Standing) any { return s.Opposition }))
	}
	return append(columns,
		v.figure("MARGIN", narrow, widget.Body, func(s league.Standing) any { return bulletin.Signed(s.Margin) }),
		v.figure("RATING", medium, widget.Label, func(s league.Standing) any { return s.Rating }),
		column{heading: "REPUTATION", width: broad, draw: v.drawReputation},
		column{heading: "FORM", width: broad, draw: v.drawForm},
	)
}

func (v view) compactColumns() []column {
	const width = 50
	rating := column{heading: "RATING", width: width + widget.Gap, draw: func(r rect, s league.Standing) {
		reputation := fmt.Sprint("Rep. ", s.Reputation)
		drawTwoLines(v.u, r, fmt.Sprint(s.Rating), widget.Body.Centered(), reputation, widget.Small.Centered())
	}}
	return []column{v.scoreColumn(width, widget.Heading), rating}
}

func (v view) drawReputation(r rect, s league.Standing) {
	figure := fmt.Sprint(s.Reputation)
	drawTwoLines(v.u, r, figure, widget.Label.Centered(), s.Reputation.Standing(), widget.Small.Centered())
}

func (v view) drawForm(r rect, s league.Standing) {
	const chip, gap = 22, widget.Gap / 2
	form := s.RecentForm()
	r = canvas.Around(r.Center(), float64(len(form))*(chip+gap), chip)
	for _, outcome := range form {
		color := widget.Dim
		if outcome < rules.Drawn {
			color = widget.Good
		} else if outcome > rules.Drawn {
			color = widget.Bad
		}
		box := r.CutLeft(chip)
		r.CutLeft(gap)
		v.u.Fill(box, widget.Corner, canvas.Fade(color, 0.18))
		v.u.Text(box, bulletin.FormLetter(outcome), widget.Caption.In(color).Centered())
	}
}

func (v view) drawStandings(r *rect) {
	const rowHeight = 58
	columns, detail := v.wideColumns(), describeMech
	if v.u.Compact() {
		columns = v.compactColumns()
		detail = func(m league.Member) string { return fmt.Sprint(record(v.standingOf(m.ID)), " · ", m.Design.Model) }
	}
	v.drawTable(r, rowHeight, columns, detail)
	r.CutTop(widget.Gap)
	v.u.Paragraph(r, strings.Join(v.Notes(), "\n"), widget.Small)
}

// drawShortStandings is the table beside a round's fixtures.
func (v view) drawShortStandings(r rect) {
	const rowHeight, width = 50, 60
	detail := func(m league.Member) string {
		s := v.standingOf(m.ID)
		return fmt.Sprint(record(s), " · rating ", s.Rating)
	}
	v.u.Page("short standings", r, func(r *rect) {
		r.CutTop(widget.Margin)
		v.drawTable(r, rowHeight, []column{v.scoreColumn(width, widget.Heading)}, detail)
	})
}

func (v view) drawTable(r *rect, rowHeight float64, columns []column, detail func(league.Member) string) {
	const placeWidth = 28
	cutColumns := func(row *rect, draw func(column, rect)) {
		row.CutRight(widget.Gap)
		for i := len(columns) - 1; i >= 0; i-- {
			draw(columns[i], row.CutRight(columns[i].width))
		}
	}
	heading := r.CutTop(widget.Row - widget.Gap)
	cutColumns(&heading, func(c column, cell rect) { v.u.Text(cell, c.heading, widget.Caption.Centered()) })
	v.u.Text(heading.Inset(widget.Gap, 0), "STANDINGS", widget.Caption)
	for _, s := range v.table.Standings {
		row := r.CutTop(rowHeight).Inset(0, 1.5)
		if card(v.u, "standing of "+s.Name, row, v.Over() && s.Place == 1 || s.ID == v.stored.You) {
			v.showRecord(s.ID)
		}
		cutColumns(&row, func(c column, cell rect) { c.draw(cell, s) })
		v.u.Text(row.CutLeft(placeWidth), fmt.Sprint(s.Place), widget.Label.In(widget.Dim).Centered())
		drawPortrait(v.u, row.CutLeft(row.H), s.Member, league.Red)
		row.CutLeft(widget.Gap)
		if s.Withdrawn {
			drawTwoLines(v.u, row, s.Name, widget.Label.In(widget.Dim), "Withdrawn", widget.Small)
		} else {
			drawTwoLines(v.u, row, s.Name, widget.Label, detail(s.Member), widget.Small)
		}
	}
}
