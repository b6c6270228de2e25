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

// patrons lists the stables and cooperatives, the easiest to join first, beside the one selected.
func (s *Screen) patrons(u *widget.UI, r *rect) {
	const backingHeight = 150
	all := slices.Concat(world.Cooperatives(), world.Stables())
	slices.SortStableFunc(all, func(a, b world.Stable) int { return a.MinReputation - b.MinReputation })
	stables := widget.Column{Weight: 3, Draw: func(r *rect) {
		list(u, "stable", r, len(all), summaryRow(u, 50), &s.stable, func(i int, row rect) { stableRow(u, row, all[i]) })
	}}
	about := widget.Column{Weight: 2, Draw: func(r *rect) {
		// On a phone, what has been selected comes straight under the list.
		if u.Compact() {
			s.aboutStable(u, all[s.stable]).draw(u, r, r.H)
			s.backing(u).draw(u, r, backingHeight)
			return
		}
		s.backing(u).draw(u, r, backingHeight)
		s.aboutStable(u, all[s.stable]).draw(u, r, r.H)
	}}
	u.Columns(r, widget.Margin, stables, about)
}

func stableRow(u *widget.UI, r rect, stable world.Stable) {
	patron := career.TermsOf(stable)
	kind := "Cooperative"
	if !stable.Cooperative {
		kind = strings.TrimSuffix(stable.House+" · "+stable.Rating, " · ")
	}
	crest(u, &r, stable.Key)
	summary(u, r, stable.Name, kind, patron.Terms(), fmt.Sprint("from Reputation ", stable.MinReputation))
}

// backing shows the player's own patron, if there is one.
func (s *Screen) backing(u *widget.UI) section {
	c := s.career
	text := "You are freelance: no salary and no 'Mech on loan, but the whole purse is yours. " +
		"Patrons make offers as your Reputation grows."
	var buttons []widget.Action
	if c.Patron != nil {
		text = fmt.Sprintf("%s (%s). %s.", c.Patron.Name, c.Patron.Status, c.Patron.Terms())
		buttons = append(buttons, s.step("Go freelance", "", c.CanLeave(), s.askFirst(s.leaving("Leave"), c.Leave)))
	}
	return section{caption: "YOUR BACKING", body: func(r *rect) { u.Paragraph(r, text, widget.Body) }, buttons: buttons}
}

func (s *Screen) aboutStable(u *widget.UI, stable world.Stable) section {
	c := s.career
	seek := s.step("Seek them out", "S", c.CanSeek(stable), func() error {
		s.page = monthPage
		return c.Seek(stable)
	})
	about := section{caption: strings.ToUpper(stable.Name), buttons: []widget.Action{seek.AsPrimary()}}
	about.body = func(r *rect) {
		render.Crest(u.Canvas, r.CutTop(84).Center(), 78, stable.Key)
		u.Paragraph(r, stable.About+"\n\nRun by: "+stable.Owner+". "+stable.Terms, widget.Body)
		r.CutTop(widget.Gap)
		patron := career.TermsOf(stable)
		u.Paragraph(r, c.LoanWords(patron.Status)+" "+patron.Parting().String(), widget.Small.In(widget.Accent))
	}
	if !stable.Cooperative {
		about.note = fmt.Sprintf("An interview needs %d on two dice.", c.Interview(stable).Need())
	}
	return about
}

// rankings lists the Top 20, beside the way to the title and the rival selected.
func (s *Screen) rankings(u *widget.UI, r *rect) {
	const titleHeight = 170
	ranked := s.career.Rankings()
	top20 := widget.Column{Weight: 3, Draw: func(r *rect) {
		list(u, "rival", r, len(ranked), summaryRow(u, 46), &s.rival, func(i int, row rect) {
			u.Text(row.CutLeft(34), fmt.Sprint(ranked[i].Rank), widget.Heading.In(widget.Dim))
			s.rankedRow(u, row, ranked[i].Name)
		})
	}}
	title := section{caption: "THE TITLE", body: func(r *rect) { s.wayToTheTitle(u, r) }}
	about := widget.Column{Weight: 2, Draw: func(r *rect) {
		if !u.Compact() {
			title.draw(u, r, titleHeight)
		}
		if rival, isRival := career.Rival(ranked[s.rival].Name); isRival {
			section{caption: strings.ToUpper(rival.Name), body: func(r *rect) { s.aboutRival(u, r, rival) }}.draw(u, r, r.H)
		}
		if u.Compact() {
			title.draw(u, r, titleHeight)
		}
	}}
	u.Columns(r, widget.Margin, top20, about)
}

func (s *Screen) rankedRow(u *widget.UI, row rect, name string) {
	c := s.career
	rival, isRival := career.Rival(name)
	if !isRival {
		row.CutLeft(row.H + widget.Margin)
		summary(u, row, c.Warrior.Name, "you", fmt.Sprint("Reputation ", int(c.Reputation)), "")
		return
	}
	stable, _ := world.StableByKey(rival.Stable)
	crest(u, &row, rival.Stable)
	summary(u, row, rival.Name, "", cmp.Or(stable.Name, "Freelance"), c.Design(rival.Mech).Name())
}

func (s *Screen) wayToTheTitle(u *widget.UI, r *rect) {
	way := fmt.Sprint("From Reputation ", career.RankedReputation) +
		" you may challenge up to two ranks above your own. " +
		"The best eight under the champions meet each December, " +
		"and the winner has until the next to beat each O'Bannon sister."
	u.Paragraph(r, way, widget.Body)
	u.Paragraph(r, s.career.Goal(), widget.Body.In(widget.Good))
}

func (s *Screen) aboutRival(u *widget.UI, r *rect, rival world.Rival) {
	d := s.career.Design(rival.Mech)
	top := r.CutTop(130)
	portrait(u, &top, d, opponentTeam, 0)
	top.CutTop(2 * widget.Margin)
	u.Paragraph(&top, fmt.Sprintf("%s, %d tons\nReputation %d, aged %d\nGunnery %d, Piloting %d, Reflexes %d",
		d.Name(), d.Tons, rival.Reputation, rival.Age, rival.Gunnery, rival.Piloting, rival.Reflexes), widget.Body)
	u.Paragraph(r, rival.About+"\n\n"+rival.Tactics, widget.Body)
}

// journal lists the months, the latest first, beside the one selected.
func (s *Screen) journal(u *widget.UI, r *rect) {
	c := s.career
	months := widget.Column{Weight: 1, Draw: func(r *rect) {
		list(u, "month", r, c.Month-c.Journal[0].Month+1, widget.Row, &s.past, func(i int, row rect) {
			u.Text(row, career.DateOf(c.Month-i), widget.Body)
		})
	}}
	entries := widget.Column{Weight: 4, Draw: func(r *rect) {
		var lines []string
		for _, e := range c.Journal {
			if e.Month == c.Month-s.past {
				lines = append(lines, e.Text)
			}
		}
		body := func(r *rect) { prose(u, "journal", r, strings.Join(lines, "\n\n"), widget.Body) }
		section{caption: strings.ToUpper(career.DateOf(c.Month - s.past)), body: body}.draw(u, r, r.H)
	}}
	u.Columns(r, widget.Margin, months, entries)
}

// leaving is the question put before any step that leaves the present patron.
func (s *Screen) leaving(yes string) question {
	p := s.career.Patron
	return question{title: "Leave " + p.Name + "?", text: p.Parting().String(), no: "Stay", yes: yes}
}
