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
	scene, waiting := s.c.Scene()
	switch {
	case s.c.Report != nil:
		return func(u *widget.UI) { s.report(u, s.c.Report) }
	case s.told != "":
		return s.outcome
	case waiting:
		return func(u *widget.UI) { s.encounter(u, scene) }
	}
	return s.popup
}

const dialogWidth = 640

var story = canvas.Style{Size: 16, Color: widget.Bright}

func (s *Screen) encounter(u *widget.UI, scene world.Scene) {
	c := s.c
	var choices []widget.Action
	for i, choice := range scene.Choices {
		a := s.step(choice.Label, widget.Key(fmt.Sprint(i+1)), c.CanChoose(i), func() (err error) {
			s.toldTitle = scene.Title
			s.told, err = c.Choose(i)
			return err
		})
		var terms []string
		if choice.Cost > 0 {
			terms = append(terms, fmt.Sprintf("Costs %s C-bills.", rules.CBills(choice.Cost)))
		}
		if choice.Test != nil {
			t := c.Trial(choice.Test)
			terms = append(terms, fmt.Sprintf("%s: needs %d, %.0f%%.", narrate.Capital(choice.Test.Attribute), t.Need(), 100*t.Odds()))
		}
		a.Name, a.Detail = fmt.Sprint("choice ", i+1), cmp.Or(strings.Join(terms, " "), "No cost, and no roll.")
		choices = append(choices, a)
	}
	r := u.Modal(scene.Title, dialogWidth, widget.Row+u.ParagraphHeight(scene.Text, dialogWidth, story)+widget.Margin+float64(len(choices))*(widget.Tall+widget.Gap))
	u.ArrowsMoveFocus()
	u.Text(r.CutTop(widget.Row-widget.Gap), strings.ToUpper(strings.TrimSuffix(c.Date()+" · "+c.Plots.Where, " · ")), widget.Caption.In(widget.Accent))
	u.Paragraph(&r, scene.Text, story)
	r.CutTop(widget.Margin)
	u.Grid(&r, 1, widget.Tall, choices...)
}

func (s *Screen) outcome(u *widget.UI) {
	r := u.Modal(s.toldTitle, dialogWidth, u.ParagraphHeight(s.told, dialogWidth, story)+widget.Margin+widget.Row)
	footer := r.CutBottom(widget.Row)
	u.Paragraph(&r, s.told, story)
	u.Trailing(&footer, foremost(s.step("Go on", widget.Enter, nil, func() error { s.told = ""; return nil })))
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
			r := u.Modal(q.title, dialogWidth, u.ParagraphHeight(q.text, dialogWidth, widget.Body)+widget.Row+widget.Margin)
			footer := r.CutBottom(widget.Row)
			u.Paragraph(&r, q.text, widget.Body)
			u.Trailing(&footer, s.step(q.no, widget.Escape, nil, answer(nothing)), foremost(s.step(q.yes, widget.Enter, nil, answer(do))))
		}
		return nil
	}
}

func nothing() error { return nil }

func (s *Screen) report(u *widget.UI, report *career.Report) {
	const width = 800
	purse := widget.Card{Title: "The purse"}
	purse.Add("For the winner", report.Offer.Purse.String(), canvas.Color{})
	purse.Add("Your share", report.Share.String(), canvas.Color{})
	purse.Add("Your patron's cut", (report.Kept - report.Share).String(), canvas.Color{})
	purse.Sum("You keep", report.Kept.String(), widget.Accent)
	roll := widget.Card{Title: "The roll to improve Reputation"}
	roll.Add("Your Reputation", fmt.Sprint(report.Target.Base), canvas.Color{})
	for _, m := range report.Target.Modifiers {
		roll.Add(narrate.Capital(m.Name), fmt.Sprintf("%+d", m.Value), map[bool]canvas.Color{true: widget.Good, false: widget.Bad}[m.Value < 0])
	}
	needs := fmt.Sprint(report.Target.Need())
	if report.Target.Odds() == 1 {
		needs += ": any roll"
	}
	roll.Sum("Needs, on two dice", needs, widget.Bright)
	if rolled := fmt.Sprintf("You roll %d and %d", report.Dice[0], report.Dice[1]); report.Improved {
		roll.Sum(rolled, fmt.Sprint("Reputation rises to ", report.Target.Base+1), widget.Good)
	} else {
		roll.Sum(rolled, "no change", widget.Dim)
	}
	notes := strings.Join(report.Notes, "\n")
	height := max(u.CardSize(roll).Y, u.CardSize(purse).Y+widget.Margin+u.ParagraphHeight(notes, width/2-widget.Margin, widget.Body))
	crowning := 0.0
	if s.c.Ladder.Crowned == s.c.Bouts {
		crowning = 170
	}
	r := u.Modal(fmt.Sprintf("A %s against %s", report.Outcome, report.Offer.Opponent.Name), width, crowning+height+widget.Margin+widget.Row)
	if crowning > 0 {
		s.crown(u, r.CutTop(crowning).Inset(0, widget.Gap))
	}
	footer := r.CutBottom(widget.Row)
	columns := r.Split(widget.Margin, 2)
	u.DrawCard(columns[1].CutTop(u.CardSize(roll).Y), roll)
	u.DrawCard(columns[0].CutTop(u.CardSize(purse).Y), purse)
	columns[0].CutTop(widget.Margin)
	u.Paragraph(&columns[0], notes, widget.Body.In(widget.Accent))
	u.Trailing(&footer, foremost(s.step("Go on", widget.Enter, nil, func() error { s.c.CloseReport(); s.page = monthPage; return nil })))
}

// crown hails a new champion.
func (s *Screen) crown(u *widget.UI, r rect) {
	c, icon := s.c, r.CutLeft(r.H)
	render.Glow(u.Canvas, icon.Center(), 1.6*icon.H, canvas.Fade(widget.Accent, 0.8))
	if m := c.Machine(c.Now.Ride); m != nil {
		render.Figure{Design: m.Mech.Design, At: icon.Center(), Size: icon.H, Lost: m.Mech.Lost}.Draw(u.Canvas)
	}
	r = r.Inset(widget.Margin, widget.Row)
	u.Text(r.CutBottom(widget.Row), fmt.Sprintf("%s, %s, with %d wins in %d bouts", c.Warrior.Name, c.Date(), c.Wins, c.Bouts), widget.Body.Centered())
	u.Text(r, "CHAMPION OF SOLARIS VII", canvas.Style{Size: 44, Bold: true, Color: widget.Accent, Align: canvas.Middle})
}
