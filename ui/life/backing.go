package life

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game/career"
	"mechduel/game/narrate"
	"mechduel/game/world"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// backing lists the stables and cooperatives, the easiest to join first, beside the one selected.
// For a stablemaster it is the page of their own stable.
func (s *Screen) backing(u *widget.UI, r *rect) {
	const backerHeight = 214
	if s.career.Outfit != nil {
		s.outfit(u, r)
		return
	}
	all := slices.Concat(world.Cooperatives(), world.Stables())
	slices.SortStableFunc(all, func(a, b world.Stable) int { return a.MinReputation - b.MinReputation })
	stables := widget.Column{Weight: 1, Draw: func(r *rect) {
		list(u, "stable", r, len(all), summaryRow(u, 50), &s.stable, func(i int, row rect) { stableRow(u, row, all[i]) })
	}}
	about := widget.Column{Weight: 1, Draw: func(r *rect) {
		// On a phone, what has been selected comes straight under the list.
		if u.Compact() {
			s.aboutStable(u, all[s.stable]).draw(u, r, r.H)
			s.ownBacker(u).draw(u, r, backerHeight)
			return
		}
		s.ownBacker(u).draw(u, r, backerHeight)
		s.aboutStable(u, all[s.stable]).draw(u, r, r.H)
	}}
	u.Columns(r, widget.Margin, stables, about)
}

func stableRow(u *widget.UI, r rect, stable world.Stable) {
	patron := career.TermsOf(stable)
	kind := "Cooperative"
	if !stable.Cooperative {
		kind = joined(stable.House, stable.Rating)
	}
	crest(u, &r, stable.Key)
	summary(u, r, stable.Name, kind, patron.Terms(), fmt.Sprint("from Reputation ", stable.MinReputation))
}

// ownBacker shows the player's own patron, if there is one.
func (s *Screen) ownBacker(u *widget.UI) section {
	c := s.career
	const freelance = "You are freelance: no salary, no help with upkeep and no 'Mech on loan, " +
		"but the whole purse is yours and nobody sets you a quota. Patrons make offers as your Reputation grows."
	part := section{caption: "YOUR BACKING", buttons: []widget.Action{s.found()}, scrolls: true}
	part.body = func(r *rect) { u.Paragraph(r, freelance, widget.Body) }
	p := c.Patron
	if p == nil {
		return part
	}
	part.buttons = append(part.buttons, s.step("Go freelance", "", c.CanLeave(), s.askFirst(s.leaving("Leave"), c.Leave)))
	part.body = func(r *rect) {
		u.Paragraph(r, fmt.Sprintf("%s (%s)", p.Name, p.Status), widget.Label)
		u.Paragraph(r, p.Terms()+". "+p.Gives()+" "+p.Expects(), widget.Body)
		if p.Progress() != "" {
			u.Paragraph(r, p.Progress()+" The bonus would be "+c.ContractBonus().String()+".", widget.Body.In(widget.Accent))
		}
	}
	return part
}

// termsOf writes out all that a patron offers, and asks.
func (s *Screen) termsOf(u *widget.UI, r *rect, p *career.Patron) {
	u.Paragraph(r, strings.TrimSpace(p.Terms()+". "+p.Gives()), widget.Body.In(widget.Good))
	u.Paragraph(r, p.Expects(), widget.Body.In(widget.Accent))
	r.CutTop(widget.Gap)
	u.Paragraph(r, s.career.LoanWords(p.Status)+" Every loan has strings. "+p.Parting().String(), widget.Small)
}

func (s *Screen) aboutStable(u *widget.UI, stable world.Stable) section {
	const crestSize = 72
	c := s.career
	seek := s.step("Seek them out", "S", c.CanSeek(stable), func() error {
		s.page = monthPage
		return c.Seek(stable)
	})
	about := section{caption: strings.ToUpper(stable.Name), buttons: []widget.Action{seek.AsPrimary()}, scrolls: true}
	about.body = func(r *rect) {
		top := *r
		render.Crest(u.Canvas, new(top.CutLeft(crestSize)).CutTop(crestSize).Center(), crestSize, stable.Key)
		top.CutLeft(widget.Margin)
		u.Paragraph(&top, stable.About+" Run by: "+stable.Owner+". "+stable.Terms, widget.Body)
		r.CutTop(max(crestSize, top.Y-r.Y) + widget.Gap)
		s.termsOf(u, r, new(career.TermsOf(stable)))
		s.stablemates(u, r, stable.Key)
	}
	if !stable.Cooperative {
		about.note = fmt.Sprintf("An interview needs %d on two dice.", max(2, c.Interview(stable).Need()))
	}
	return about
}

// stablemates lists the rivals who fight for a stable.
func (s *Screen) stablemates(u *widget.UI, r *rect, key string) {
	c := s.career
	members := slices.DeleteFunc(slices.Clone(c.Cast), func(p *career.Person) bool { return p.Gone() || p.Stable != key })
	if len(members) == 0 {
		return
	}
	heading(u, r, "WHO FIGHTS FOR THEM")
	nextCell := widget.Cells(r, widget.Across(*r, 260, 2), 40, widget.Gap)
	for _, p := range members {
		cell := nextCell()
		s.face(u, &cell, p.Name)
		u.Text(cell.CutTop(cell.H/2), p.Name, widget.Label)
		u.Text(cell, narrate.Capital(c.Position(p.Name)), widget.Small)
	}
}

// suitor is the dialog of a patron's offer of backing.
func (s *Screen) suitor(u *widget.UI, p *career.Patron) {
	c := s.career
	sign := s.step("Sign", widget.Enter, c.CanSign(), s.closing(func() error {
		s.ride = -1
		return c.Sign()
	}))
	refuse := s.step("Turn it down", "D", c.CanEndMonth(), s.closing(c.Refuse))
	body := func(r *rect) {
		top := r.CutTop(64)
		if p.Stable != "" {
			crest(u, &top, p.Stable)
		} else {
			s.face(u, &top, p.Name)
		}
		u.Text(top, fmt.Sprintf("%s: status %d of %d", p.Status, p.Status, rules.HighestStatus), widget.Label)
		u.Paragraph(r, p.About, widget.Body)
		r.CutTop(widget.Gap)
		s.termsOf(u, r, p)
		r.CutTop(widget.Gap)
		if c.Patron != nil {
			u.Paragraph(r, "You would leave "+c.Patron.Name+". "+s.leaving("").text, widget.Small.In(widget.Bad))
		}
		u.Paragraph(r, "Each offer turned down takes 1 off your Patron Rolls, until you sign with somebody. "+
			"So does one that a freelancer leaves unanswered.", widget.Small)
	}
	buttons := []widget.Action{s.step("Later", widget.Escape, nil, s.closing(nothing)), refuse, sign.AsPrimary()}
	u.Dialog(widget.Dialog{Title: p.Name, Width: dialogWidth, Body: body, Buttons: buttons})
}

// leaving is the question put before any step that leaves the present patron.
func (s *Screen) leaving(yes string) question {
	p := s.career.Patron
	text := p.Parting().String()
	if p.Contract.Months > 0 {
		text += " You give up this term's bonus."
	}
	return question{title: "Leave " + p.Name + "?", text: text, no: "Stay", yes: yes}
}
