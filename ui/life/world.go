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
func (s *Screen) patrons(u *widget.UI, r rect) {
	all := slices.Concat(world.Cooperatives(), world.Stables())
	slices.SortStableFunc(all, func(a, b world.Stable) int { return a.MinReputation - b.MinReputation })
	columns := r.Columns(widget.Margin, 3, 2)
	list, side := columns[0], columns[1]
	u.List("stable", list, len(all), 50, &s.stable, func(i int, row rect) { stableRow(u, row, all[i]) })
	s.backing(u, side.CutTop(150))
	side.CutTop(widget.Margin)
	s.aboutStable(u, side, all[s.stable])
}

func stableRow(u *widget.UI, r rect, stable world.Stable) {
	patron := career.TermsOf(stable)
	kind := "Cooperative"
	if !stable.Cooperative {
		kind = strings.TrimSuffix(stable.House+" · "+stable.Rating, " · ")
	}
	crest(u, &r, stable.Key)
	twoLines(u, r, stable.Name, kind, patron.Terms(), fmt.Sprint("from Reputation ", stable.MinReputation))
}

// backing shows the player's own patron, if there is one.
func (s *Screen) backing(u *widget.UI, r rect) {
	const freelance = "You are freelance: no salary and no 'Mech on loan, but the whole purse is yours. " +
		"Patrons make offers as your Reputation grows."
	c := s.career
	r = box(u, r, "YOUR BACKING")
	footer := r.CutBottom(widget.Row)
	if c.Patron == nil {
		u.Paragraph(&r, freelance, widget.Body)
		return
	}
	u.Trailing(&footer, s.step("Go freelance", "", c.CanLeave(), s.askFirst(s.leaving("Leave"), c.Leave)))
	u.Paragraph(&r, fmt.Sprintf("%s (%s). %s.", c.Patron.Name, c.Patron.Status, c.Patron.Terms()), widget.Body)
}

func (s *Screen) aboutStable(u *widget.UI, r rect, stable world.Stable) {
	c := s.career
	r = box(u, r, strings.ToUpper(stable.Name))
	footer := r.CutBottom(widget.Row + widget.Gap)
	render.Crest(u.Canvas, r.CutTop(84).Center(), 78, stable.Key)
	u.Paragraph(&r, stable.About+"\n\nRun by: "+stable.Owner+". "+stable.Terms, widget.Body)
	r.CutTop(widget.Gap)
	patron := career.TermsOf(stable)
	u.Paragraph(&r, c.LoanWords(patron.Status)+" "+patron.Parting().String(), widget.Small.In(widget.Accent))
	seek := s.step("Seek them out", "S", c.CanSeek(stable), func() error {
		s.page = monthPage
		return c.Seek(stable)
	})
	u.Trailing(&footer, seek.AsPrimary())
	if !stable.Cooperative {
		u.Text(footer, fmt.Sprintf("An interview needs %d on two dice.", c.Interview(stable).Need()), widget.Small)
	}
}

// rankings lists the Top 20, beside the way to the title and the rival selected.
func (s *Screen) rankings(u *widget.UI, r rect) {
	c := s.career
	ranked := s.career.Rankings()
	columns := r.Columns(widget.Margin, 3, 2)
	u.List("rival", columns[0], len(ranked), 46, &s.rival, func(i int, row rect) {
		u.Text(row.CutLeft(34), fmt.Sprint(ranked[i].Rank), widget.Heading.In(widget.Dim))
		rival, isRival := career.Rival(ranked[i].Name)
		if !isRival {
			row.CutLeft(row.H + widget.Margin)
			twoLines(u, row, c.Warrior.Name, "you", fmt.Sprint("Reputation ", int(c.Reputation)), "")
			return
		}
		stable, _ := world.StableByKey(rival.Stable)
		crest(u, &row, rival.Stable)
		twoLines(u, row, rival.Name, "", cmp.Or(stable.Name, "Freelance"), c.Design(rival.Mech).Name())
	})
	title := box(u, columns[1].CutTop(170), "THE TITLE")
	wayToTheTitle := fmt.Sprint("From Reputation ", career.RankedReputation) +
		" you may challenge up to two ranks above your own. " +
		"The best eight under the champions meet each December, " +
		"and the winner has until the next to beat each O'Bannon sister."
	u.Paragraph(&title, wayToTheTitle, widget.Body)
	u.Paragraph(&title, c.Goal(), widget.Body.In(widget.Good))
	columns[1].CutTop(widget.Margin)
	if rival, isRival := career.Rival(ranked[s.rival].Name); isRival {
		about := box(u, columns[1], strings.ToUpper(rival.Name))
		d := c.Design(rival.Mech)
		top := about.CutTop(130)
		portrait(u, &top, d, opponentTeam, 0)
		top.CutTop(2 * widget.Margin)
		u.Paragraph(&top, fmt.Sprintf("%s, %d tons\nReputation %d, aged %d\nGunnery %d, Piloting %d, Reflexes %d",
			d.Name(), d.Tons, rival.Reputation, rival.Age, rival.Gunnery, rival.Piloting, rival.Reflexes), widget.Body)
		u.Paragraph(&about, rival.About+"\n\n"+rival.Tactics, widget.Body)
	}
}

// journal lists the months, the latest first, beside the one selected.
func (s *Screen) journal(u *widget.UI, r rect) {
	c := s.career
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
	entries := box(u, columns[1], strings.ToUpper(career.DateOf(c.Month-s.past)))
	u.Prose("journal", entries, strings.Join(lines, "\n\n"), widget.Body)
}

// leaving is the question put before any step that leaves the present patron.
func (s *Screen) leaving(yes string) question {
	p := s.career.Patron
	return question{title: "Leave " + p.Name + "?", text: p.Parting().String(), no: "Stay", yes: yes}
}
