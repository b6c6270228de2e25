package life

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game/career"
	"mechduel/game/narrate"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// month is the page of the player's state, the news, and what there is to do now.
func (s *Screen) month(u *widget.UI, r *rect) {
	const warriorHeight, suitorHeight = 236, 132
	state := widget.Column{Weight: 5, Draw: func(r *rect) {
		section{caption: "YOU", body: func(r *rect) { s.warrior(u, r) }}.draw(u, r, warriorHeight)
		section{caption: "THIS MONTH, LATEST FIRST", body: func(r *rect) { s.news(u, r) }}.draw(u, r, r.H)
	}}
	business := widget.Column{Weight: 11, Draw: func(r *rect) {
		if p := s.career.Now.Suitor; p != nil {
			section{caption: "AN OFFER OF BACKING", body: func(r *rect) { s.suitor(u, r, p) }}.draw(u, r, suitorHeight)
		}
		s.agenda(u).draw(u, r, r.H)
	}}
	if u.Compact() {
		business.Draw(r)
		state.Draw(r)
		return
	}
	u.Columns(r, widget.Margin, state, business)
}

var trainingKeys = map[career.Skill]widget.Key{career.Gunnery: "G", career.Piloting: "P"}

// warrior shows the player's skills and wounds, each beside the button that improves it.
func (s *Screen) warrior(u *widget.UI, r *rect) {
	c := s.career
	var attributes []string
	for a, value := range c.Warrior.Attributes {
		attributes = append(attributes, fmt.Sprint(career.Attribute(a), " ", value))
	}
	u.Paragraph(r, strings.Join(attributes, " · "), widget.Small)
	r.CutTop(widget.Gap)
	row := func(text string, a widget.Action) {
		line := r.CutTop(u.Row()+4).Inset(0, 2)
		u.Act(line.CutRight(190), a)
		u.Text(line, text, widget.Label)
	}
	row(fmt.Sprint(career.Gunnery, " ", c.Warrior.Gunnery), s.train(career.Gunnery))
	row(fmt.Sprint(career.Piloting, " ", c.Warrior.Piloting), s.train(career.Piloting))
	clinic := s.step("Clinic, for "+c.ClinicPrice().String(), "H", c.CanVisitClinic(), c.VisitClinic).Named("Clinic")
	clinic.Tip = fmt.Sprintf("Mends one wound now. Left alone, %d mend each month.", c.HealsInAMonth())
	row(narrate.Count(c.Wounds, "wound", "wounds"), clinic)
	r.CutTop(widget.Gap)
	u.Paragraph(r, c.Goal(), widget.Body.In(widget.Good))
}

func (s *Screen) train(skill career.Skill) widget.Action {
	label := "Train, for " + s.career.TrainingPrice(skill).String()
	if s.career.Mastered(skill) {
		label = "Mastered"
	}
	return s.step(label, trainingKeys[skill], s.career.CanTrain(skill), func() error { return s.career.Train(skill) }).
		Named("Train " + skill.String()).
		WithTip("A course takes 1 off the number that you must roll.")
}

func (s *Screen) news(u *widget.UI, r *rect) {
	c := s.career
	var lines []string
	if w := c.Plots.Wager; w != nil {
		lines = append(lines, "Somebody is counting on you to "+w.Demand+" your next bout.")
	}
	for _, e := range slices.Backward(c.Journal) {
		if e.Month == c.Month {
			lines = append(lines, e.Text)
		}
	}
	prose(u, "news", r, strings.Join(lines, "\n\n"), widget.Small.In(widget.Bright))
}

// suitor shows a patron's offer of backing.
func (s *Screen) suitor(u *widget.UI, r *rect, p *career.Patron) {
	c := s.career
	sign := s.step("Sign", "S", c.CanSign(), c.Sign)
	refuse := s.step("Turn it down", "D", nil, c.Refuse)
	gain := c.LoanWords(p.Status)
	if p.Status > 0 {
		gain += " Promoters listen to them."
	}
	if c.Patron != nil {
		sign = s.step("Switch to them", "S", c.CanSign(), s.askFirst(s.leaving("Switch"), c.Sign))
	}
	sign.Name = "Sign"
	sign.Tip = "If you later leave " + p.Name + ": " + p.Parting().String()
	refuse.Tip = "Each refusal takes 1 off your Patron Rolls, until you sign with somebody."
	terms := func(r *rect) {
		u.Paragraph(r, fmt.Sprintf("%s · %s", p.Name, p.Terms()), widget.Label)
		status := fmt.Sprintf("Status: %s, %d of %d. %s", p.Status, p.Status, rules.HighestStatus, gain)
		u.Paragraph(r, status, widget.Small.In(widget.Accent))
		u.Paragraph(r, p.About, widget.Small)
	}
	if u.Compact() {
		withFooter(u, r, widget.Row, terms, "", refuse, sign)
		return
	}
	buttons := r.CutRight(150)
	buttons.Y -= widget.Margin
	r.CutRight(widget.Margin)
	u.Grid(&buttons, 1, widget.Row, sign, refuse)
	if p.Stable != "" {
		render.Crest(u.Canvas, r.CutLeft(r.H).Center(), r.H, p.Stable)
		r.CutLeft(widget.Margin)
	}
	terms(r)
}
