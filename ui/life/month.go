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
func (s *Screen) month(u *widget.UI, r rect) {
	columns := r.Columns(widget.Margin, 5, 11)
	left, right := columns[0], columns[1]
	s.warrior(u, left.CutTop(236))
	left.CutTop(widget.Margin)
	s.news(u, left)
	if p := s.career.Now.Suitor; p != nil {
		s.suitor(u, right.CutTop(132), p)
		right.CutTop(widget.Margin)
	}
	s.agenda(u, right)
}

var trainingKeys = map[career.Skill]widget.Key{career.Gunnery: "G", career.Piloting: "P"}

// warrior shows the player's skills and wounds, each beside the button that improves it.
func (s *Screen) warrior(u *widget.UI, r rect) {
	c := s.career
	r = box(u, r, "YOU")
	var attributes []string
	for a, value := range c.Warrior.Attributes {
		attributes = append(attributes, fmt.Sprint(career.Attribute(a), " ", value))
	}
	u.Text(r.CutTop(widget.Small.Leading()+widget.Gap), strings.Join(attributes, " · "), widget.Small)
	row := func(text string, a widget.Action) {
		line := r.CutTop(widget.Row+4).Inset(0, 2)
		u.Act(line.CutRight(190), a)
		u.Text(line, text, widget.Label)
	}
	row(fmt.Sprint(career.Gunnery, " ", c.Warrior.Gunnery), s.train(career.Gunnery))
	row(fmt.Sprint(career.Piloting, " ", c.Warrior.Piloting), s.train(career.Piloting))
	clinic := s.step("Clinic, for "+c.ClinicPrice().String(), "H", c.CanVisitClinic(), c.VisitClinic).Named("Clinic")
	clinic.Tip = fmt.Sprintf("Mends one wound now. Left alone, %d mend each month.", c.HealsInAMonth())
	row(narrate.Count(c.Wounds, "wound", "wounds"), clinic)
	r.CutTop(widget.Gap)
	u.Paragraph(&r, c.Goal(), widget.Body.In(widget.Good))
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

func (s *Screen) news(u *widget.UI, r rect) {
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
	u.Prose("news", box(u, r, "THIS MONTH, LATEST FIRST"), strings.Join(lines, "\n\n"), widget.Small.In(widget.Bright))
}

// suitor shows a patron's offer of backing.
func (s *Screen) suitor(u *widget.UI, r rect, p *career.Patron) {
	c := s.career
	r = box(u, r, "AN OFFER OF BACKING")
	buttons := r.CutRight(150)
	r.CutRight(widget.Margin)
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
	buttons.Y -= widget.Margin
	u.Grid(&rect{X: buttons.X, Y: buttons.Y, W: buttons.W, H: 2 * widget.Tall}, 1, widget.Row, sign, refuse)
	if p.Stable != "" {
		render.Crest(u.Canvas, r.CutLeft(r.H).Center(), r.H, p.Stable)
		r.CutLeft(widget.Margin)
	}
	u.Text(r.CutTop(widget.Label.Leading()), fmt.Sprintf("%s · %s", p.Name, p.Terms()), widget.Label)
	status := fmt.Sprintf("Status: %s, %d of %d. %s", p.Status, p.Status, rules.HighestStatus, gain)
	u.Paragraph(&r, status, widget.Small.In(widget.Accent))
	u.Paragraph(&r, p.About, widget.Small)
}
