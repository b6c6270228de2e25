package life

import (
	"cmp"
	"fmt"
	"strings"

	"mechduel/game/career"
	"mechduel/game/narrate"
	"mechduel/game/world"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// dialog is whatever must be read or answered before anything else, or nil.
func (s *Screen) dialog() func(*widget.UI) {
	scene, waiting := s.career.Scene()
	switch {
	case s.career.Report != nil:
		return func(u *widget.UI) { s.report(u, s.career.Report) }
	case s.told != "":
		return s.outcome
	case waiting:
		return func(u *widget.UI) { s.encounter(u, scene) }
	}
	return s.popup
}

const dialogWidth = 640

var story = canvas.Style{Size: 16, Color: widget.Bright}

// encounter tells a scene of the story, and offers its choices.
func (s *Screen) encounter(u *widget.UI, scene world.Scene) {
	c := s.career
	var choices []widget.Action
	for i, choice := range scene.Choices {
		a := s.step(choice.Label, widget.NumberKey(i), c.CanChoose(i), func() (err error) {
			s.toldTitle = scene.Title
			s.told, err = c.Choose(i)
			return err
		})
		choices = append(choices, a.Named(fmt.Sprint("choice ", i+1)).WithDetail(s.termsOf(choice)))
	}
	dateline := strings.ToUpper(strings.TrimSuffix(c.Date()+" · "+c.Plots.Where, " · "))
	u.Dialog(widget.Dialog{Title: scene.Title, Width: dialogWidth, Body: func(r *rect) {
		u.ArrowsMoveFocus()
		u.Text(r.CutTop(widget.Row-widget.Gap), dateline, widget.Caption.In(widget.Accent))
		u.Paragraph(r, scene.Text, story)
		r.CutTop(widget.Margin)
		for _, choice := range choices {
			// What a narrow button would cut short is written out over it.
			if u.Measure(choice.Label, widget.Label) > r.W-2*widget.Margin {
				u.Paragraph(r, choice.Label, widget.Label)
				choice.Label = "Do that"
			}
			u.Grid(r, 1, widget.Tall, choice)
		}
	}})
}

// termsOf is what a choice costs, and the roll that it needs.
func (s *Screen) termsOf(choice world.Choice) string {
	var terms []string
	if choice.Cost > 0 {
		terms = append(terms, fmt.Sprintf("Costs %s C-bills.", rules.CBills(choice.Cost)))
	}
	if choice.Test != nil {
		roll := s.career.Trial(choice.Test)
		attribute := narrate.Capital(choice.Test.Attribute)
		terms = append(terms, fmt.Sprintf("%s: needs %d, %.0f%%.", attribute, roll.Need(), 100*roll.Odds()))
	}
	return cmp.Or(strings.Join(terms, " "), "No cost, and no roll.")
}

// outcome tells what came of the choice made in an encounter.
func (s *Screen) outcome(u *widget.UI) {
	goOn := s.step("Go on", widget.Enter, nil, func() error {
		s.told = ""
		return nil
	})
	u.Dialog(widget.Dialog{
		Title:   s.toldTitle,
		Width:   dialogWidth,
		Body:    func(r *rect) { u.Paragraph(r, s.told, story) },
		Buttons: []widget.Action{goOn.AsPrimary()},
	})
}

// question is what the player must say yes to before a step, since a career has no undo.
type question struct {
	title, text string
	no, yes     string
}

// askFirst is a step that puts a question, and takes another step if the answer is yes.
func (s *Screen) askFirst(q question, do func() error) func() error {
	answer := func(then func() error) func() error {
		return func() error {
			s.popup = nil
			return then()
		}
	}
	return func() error {
		s.popup = func(u *widget.UI) {
			no := s.step(q.no, widget.Escape, nil, answer(nothing))
			yes := s.step(q.yes, widget.Enter, nil, answer(do))
			u.Dialog(widget.Dialog{
				Title:   q.title,
				Width:   dialogWidth,
				Body:    func(r *rect) { u.Paragraph(r, q.text, widget.Body) },
				Buttons: []widget.Action{no, yes.AsPrimary()},
			})
		}
		return nil
	}
}

func nothing() error { return nil }

// report shows what a bout came to.
func (s *Screen) report(u *widget.UI, report *career.Report) {
	const crownHeight = 170
	drawCard := func(r *rect, card widget.Card) { u.DrawCard(r.CutTop(u.CardSize(card).Y), card) }
	money := widget.Column{Weight: 1, Draw: func(r *rect) {
		drawCard(r, purseCard(report))
		r.CutTop(widget.Margin)
		u.Paragraph(r, strings.Join(report.Notes, "\n"), widget.Body.In(widget.Accent))
	}}
	fame := widget.Column{Weight: 1, Draw: func(r *rect) { drawCard(r, reputationCard(report)) }}
	goOn := s.step("Go on", widget.Enter, nil, func() error {
		s.career.CloseReport()
		s.page = monthPage
		return nil
	})
	u.Dialog(widget.Dialog{
		Title: fmt.Sprintf("A %s against %s", report.Outcome, report.Offer.Opponent.Name),
		Width: 800,
		Body: func(r *rect) {
			if s.career.Ladder.Crowned == s.career.Bouts {
				s.crown(u, r.CutTop(crownHeight).Inset(0, widget.Gap))
			}
			u.Columns(r, widget.Margin, money, fame)
		},
		Buttons: []widget.Action{goOn.AsPrimary()},
	})
}

func purseCard(report *career.Report) widget.Card {
	card := widget.Card{Title: "The purse"}
	card.Add("For the winner", report.Offer.Purse.String(), canvas.Color{})
	card.Add("Your share", report.Share.String(), canvas.Color{})
	card.Add("Your patron's cut", (report.Kept - report.Share).String(), canvas.Color{})
	card.Sum("You keep", report.Kept.String(), widget.Accent)
	return card
}

func reputationCard(report *career.Report) widget.Card {
	card := widget.Card{Title: "The roll to improve Reputation"}
	card.Add("Your Reputation", fmt.Sprint(report.Target.Base), canvas.Color{})
	for _, m := range report.Target.Modifiers {
		color := widget.Bad
		if m.Value < 0 {
			color = widget.Good
		}
		card.Add(narrate.Capital(m.Name), fmt.Sprintf("%+d", m.Value), color)
	}
	needs := fmt.Sprint(report.Target.Need())
	if report.Target.Odds() == 1 {
		needs += ": any roll"
	}
	card.Sum("Needs, on two dice", needs, widget.Bright)
	rolled := fmt.Sprintf("You roll %d and %d", report.Dice[0], report.Dice[1])
	if report.Improved {
		card.Sum(rolled, fmt.Sprint("Reputation rises to ", report.Target.Base+1), widget.Good)
	} else {
		card.Sum(rolled, "no change", widget.Dim)
	}
	return card
}

// crown hails a new champion.
func (s *Screen) crown(u *widget.UI, r rect) {
	c := s.career
	hail := canvas.Style{Size: 44, Bold: true, Color: widget.Accent, Align: canvas.Middle}
	icon := r.CutLeft(min(r.H, r.W/3))
	render.Glow(u.Canvas, icon.Center(), 1.6*icon.H, canvas.Fade(widget.Accent, 0.8))
	if m := c.Machine(c.Now.Ride); m != nil {
		render.Portrait{Design: m.Mech.Design, Lost: m.Mech.Lost}.Draw(u.Canvas, icon)
	}
	r = r.Inset(widget.Margin, widget.Row)
	record := fmt.Sprintf("%s, %s, with %d wins in %d bouts", c.Warrior.Name, c.Date(), c.Wins, c.Bouts)
	if u.Compact() {
		hail.Size = widget.Heading.Size
		u.Paragraph(&r, "CHAMPION OF SOLARIS VII", hail)
		u.Paragraph(&r, record, widget.Body.Centered())
		return
	}
	u.Text(r.CutBottom(widget.Row), record, widget.Body.Centered())
	u.Text(r, "CHAMPION OF SOLARIS VII", hail)
}
