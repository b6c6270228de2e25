package life

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/game/career"
	"mechduel/game/world"
	"mechduel/render"
	"mechduel/ui/widget"
)

func crest(u *widget.UI, r *rect, stable string) {
	render.Crest(u.Canvas, r.CutLeft(r.H).Center(), r.H-widget.Gap, stable)
	r.CutLeft(widget.Margin)
}

func (s *Screen) patrons(u *widget.UI, r rect) {
	c := s.c
	all := slices.Concat(world.Cooperatives(), world.Stables())
	slices.SortStableFunc(all, func(a, b world.Stable) int { return a.MinReputation - b.MinReputation })
	columns := r.Columns(widget.Margin, 3, 2)
	u.List("stable", columns[0], len(all), 50, &s.stable, func(i int, row rect) {
		terms := career.TermsOf(all[i])
		kind := "Cooperative"
		if !all[i].Cooperative {
			kind = strings.TrimSuffix(all[i].House+" · "+all[i].Rating, " · ")
		}
		crest(u, &row, all[i].Key)
		twoLines(u, row, all[i].Name, kind, terms.Terms(), fmt.Sprint("from Reputation ", all[i].MinReputation))
	})
	own := box(u, columns[1].CutTop(150), "YOUR BACKING")
	chosen := all[s.stable]
	if footer := own.CutBottom(widget.Row); c.Patron == nil {
		u.Paragraph(
			&own,
			"You are freelance: no salary and no 'Mech on loan, but the whole purse is yours. "+
				"Patrons make offers as your Reputation grows.",
			widget.Body,
		)
	} else {
		u.Trailing(&footer, s.step("Go freelance", "", c.CanLeave(), s.askFirst(s.leaving("Leave"), c.Leave)))
		u.Paragraph(&own, fmt.Sprintf("%s (%s). %s.", c.Patron.Name, c.Patron.Status, c.Patron.Terms()), widget.Body)
	}
	columns[1].CutTop(widget.Margin)
	about := box(u, columns[1], strings.ToUpper(chosen.Name))
	footer := about.CutBottom(widget.Row + widget.Gap)
	render.Crest(u.Canvas, about.CutTop(84).Center(), 78, chosen.Key)
	u.Paragraph(&about, chosen.About+"\n\nRun by: "+chosen.Owner+". "+chosen.Terms, widget.Body)
	about.CutTop(widget.Gap)
	terms := career.TermsOf(chosen)
	u.Paragraph(&about, c.LoanWords(terms.Status)+" "+terms.Parting().String(), widget.Small.In(widget.Accent))
	u.Trailing(&footer, foremost(s.step("Seek them out", "S", c.CanSeek(chosen), func() error {
		s.page = monthPage
		return c.Seek(chosen)
	})))
	if !chosen.Cooperative {
		u.Text(footer, fmt.Sprintf("An interview needs %d on two dice.", c.Interview(chosen).Need()), widget.Small)
	}
}

func (s *Screen) rankings(u *widget.UI, r rect) {
	c := s.c
	ranked := s.c.Rankings()
	columns := r.Columns(widget.Margin, 3, 2)
	u.List("rival", columns[0], len(ranked), 46, &s.rival, func(i int, row rect) {
		u.Text(row.CutLeft(34), fmt.Sprint(ranked[i].Rank), widget.Heading.In(widget.Dim))
		rival, is := career.Rival(ranked[i].Name)
		if !is {
			row.CutLeft(row.H + widget.Margin)
			twoLines(u, row, c.Warrior.Name, "you", fmt.Sprint("Reputation ", int(c.Reputation)), "")
			return
		}
		stable, _ := world.StableByKey(rival.Stable)
		crest(u, &row, rival.Stable)
		twoLines(u, row, rival.Name, "", cmp.Or(stable.Name, "Freelance"), c.Design(rival.Mech).Name())
	})
	title := box(u, columns[1].CutTop(170), "THE TITLE")
	u.Paragraph(
		&title,
		"From Reputation 15 you may challenge up to two ranks above your own. "+
			"The best eight under the champions meet each December, "+
			"and the winner has until the next to beat each O'Bannon sister.",
		widget.Body,
	)
	u.Paragraph(&title, c.Goal(), widget.Body.In(widget.Good))
	columns[1].CutTop(widget.Margin)
	if rival, is := career.Rival(ranked[s.rival].Name); is {
		about := box(u, columns[1], strings.ToUpper(rival.Name))
		d := c.Design(rival.Mech)
		top := about.CutTop(130)
		portrait(u, &top, d, 1, 0)
		top.CutTop(2 * widget.Margin)
		u.Paragraph(&top, fmt.Sprintf("%s, %d tons\nReputation %d, aged %d\nGunnery %d, Piloting %d, Reflexes %d",
			d.Name(), d.Tons, rival.Reputation, rival.Age, rival.Gunnery, rival.Piloting, rival.Reflexes), widget.Body)
		u.Paragraph(&about, rival.About+"\n\n"+rival.Tactics, widget.Body)
	}
}

// journal lists the months, the latest first, beside the one selected.
func (s *Screen) journal(u *widget.UI, r rect) {
	c := s.c
	columns := r.Columns(widget.Margin, 1, 4)
	u.List("month", columns[0], c.Month-c.Journal[0].Month+1, widget.Row, &s.past, func(i int, row rect) {
		u.Text(row, career.DateOf(c.Month-i), widget.Body)
	})
	var lines []string
	for _, e := range c.Journal {
		if e.Month == c.Month-s.past {
			lines = append(lines, e.Text)
		}
	}
	u.Prose(
		"journal",
		box(u, columns[1], strings.ToUpper(career.DateOf(c.Month-s.past))),
		strings.Join(lines, "\n\n"),
		widget.Body,
	)
}

// leaving is the question put before any step that leaves the present patron.
func (s *Screen) leaving(yes string) question {
	p := s.c.Patron
	return question{title: "Leave " + p.Name + "?", text: p.Parting().String(), no: "Stay", yes: yes}
}
