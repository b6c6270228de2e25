package life

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/game/career"
	"mechduel/render"
	"mechduel/ui/widget"
)

// journal lists the months, the latest first, beside the one selected.
func (s *Screen) journal(u *widget.UI, r *rect) {
	c := s.career
	months := widget.Column{Weight: 2, Draw: func(r *rect) {
		list(u, "month", r, c.Month-c.Journal[0].Month+1, 44, &s.past, func(i int, row rect) {
			row = row.Inset(0, 3)
			u.Text(row.CutTop(row.H/2), career.DateOf(c.Month-i), widget.Label)
			u.Text(row, s.gistOf(c.Month-i), widget.Small)
		})
	}}
	entries := widget.Column{Weight: 5, Draw: func(r *rect) {
		month := c.Month - s.past
		body := func(r *rect) {
			bouts := 0
			for _, e := range s.entriesOf(month) {
				if e.Bout {
					bouts++
				}
				s.entry(u, r, e, bouts)
			}
		}
		page := section{caption: strings.ToUpper(career.DateOf(month)), body: body, scrolls: true}
		page.draw(u, r, r.H-chartHeight-widget.Margin)
		section{caption: "REPUTATION, BY THE MONTH", body: func(r *rect) { s.chart(u, r) }}.draw(u, r, r.H)
	}}
	u.Columns(r, widget.Margin, months, entries)
}

const chartHeight = 190

func (s *Screen) chart(u *widget.UI, r *rect) {
	c := s.career
	values := []int{int(c.Warrior.InitialReputation())}
	for _, fame := range append(slices.Clone(c.Reputations), c.Reputation) {
		values = append(values, int(fame))
	}
	values[0] = min(values[0], values[1]) // training has since raised what the MechWarrior would arrive with
	u.Unspoken(func() {
		render.Chart(u.Canvas, r.CutTop(min(r.H, chartHeight)), []render.Series{{Team: playerTeam, Values: values}})
	})
}

func (s *Screen) entriesOf(month int) (entries []career.Entry) {
	for _, e := range s.career.Journal {
		if e.Month == month {
			entries = append(entries, e)
		}
	}
	return entries
}

// gistOf is a month in a few words: whom the player last fought in it.
func (s *Screen) gistOf(month int) string {
	gist := "No bout"
	for _, e := range s.entriesOf(month) {
		if e.Bout {
			gist = cmp.Or(e.Headline, "Against "+e.Who)
		}
	}
	return gist
}

// entry writes one out. A bout, which is the month's so-manyth, has a button for its replay.
func (s *Screen) entry(u *widget.UI, r *rect, e career.Entry, bout int) {
	const faceSize = 40
	text := *r
	margin := text.CutLeft(faceSize + widget.Gap)
	least := 0.0
	if e.Headline != "" || e.Bout {
		least = faceSize
		DrawFace(u, rect{X: margin.X, Y: margin.Y, W: faceSize, H: faceSize}, s.career, e.Who)
	}
	if e.Headline != "" {
		u.Paragraph(&text, e.Headline, widget.Label)
	}
	printWorked(u, &text, e, widget.Body)
	if e.Bout {
		text.CutTop(widget.Gap)
		replay := widget.NewAction("Watch the replay", "", func() { s.Links.Replay(e) }).Named(fmt.Sprint("replay ", bout))
		replay.Refusal = unlinked(s.Links.Replay == nil)
		if bout == 1 {
			replay.Key = "R"
		}
		u.Act(new(text.CutTop(u.Row())).CutLeft(u.ButtonWidth(replay.Button)), replay)
	}
	r.CutTop(max(least, text.Y-r.Y) + widget.Margin)
}
