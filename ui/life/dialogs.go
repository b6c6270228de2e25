package life

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game/career"
	"mechduel/game/force"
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
		a.Centered = false
		choices = append(choices, a.Named(fmt.Sprint("choice ", i+1)))
	}
	dateline := strings.ToUpper(strings.TrimSuffix(c.Date()+" · "+c.Plots.Where, " · "))
	u.Dialog(widget.Dialog{Title: scene.Title, Width: dialogWidth, Body: func(r *rect) {
		u.ArrowsMoveFocus()
		u.Text(r.CutTop(widget.Row-widget.Gap), dateline, widget.Caption.In(widget.Accent))
		u.Paragraph(r, scene.Text, story)
		r.CutTop(widget.Margin)
		for i, choice := range choices {
			// What a narrow button would cut short is written out over it.
			if u.Measure(choice.Label, widget.Label) > r.W-2*widget.Margin {
				u.Paragraph(r, choice.Label, widget.Label)
				choice.Label = "Do that"
			}
			u.Act(r.CutTop(u.Row()), choice)
			r.CutTop(3)
			u.Paragraph(r, c.AtStake(scene.Choices[i]), widget.Small)
			r.CutTop(widget.Margin)
		}
	}})
}

// outcome tells what came of the choice made in an encounter.
func (s *Screen) outcome(u *widget.UI) {
	goOn := s.step("Go on", widget.Enter, nil, func() error {
		s.told = ""
		return nil
	})
	u.Dialog(widget.Dialog{
		Title: s.toldTitle,
		Width: dialogWidth,
		Body: func(r *rect) {
			journal := s.career.Journal
			printWorked(u, r, career.Entry{Text: s.told, Working: journal[len(journal)-1].Working}, story)
		},
		Buttons: []widget.Action{goOn.AsPrimary()},
	})
}

// question is what the player must say yes to before a step, since a career has no undo.
type question struct {
	title, text string
	no, yes     string
	// card, if it has any lines, follows the text.
	card widget.Card
}

// askFirst is a step that puts a question, and takes another step if the answer is yes.
func (s *Screen) askFirst(q question, do func() error) func() error {

	return func() error {
		s.popup = func(u *widget.UI) {
			no := s.step(q.no, widget.Escape, nil, s.closing(nothing))
			yes := s.step(q.yes, widget.Enter, nil, s.closing(do))
			u.Dialog(widget.Dialog{
				Title: q.title,
				Width: dialogWidth,
				Body: func(r *rect) {
					u.Paragraph(r, q.text, widget.Body)
					if len(q.card.Lines) > 0 {
						r.CutTop(widget.Gap)
						u.CardWords(r, q.card)
					}
				},
				Buttons: []widget.Action{no, yes.AsPrimary()},
			})
		}
		return nil
	}
}

func nothing() error { return nil }

// closing is a step that closes the screen's own dialog, and then takes another.
func (s *Screen) closing(then func() error) func() error {
	return func() error {
		s.popup = nil
		return then()
	}
}

// report shows what a bout came to.
func (s *Screen) report(u *widget.UI, report *career.Report) {
	const crownHeight = 170
	drawCard := func(r *rect, card widget.Card) { u.DrawCard(r.CutTop(u.CardSize(card).Y), card) }
	money := widget.Column{Weight: 1, Draw: func(r *rect) {
		drawCard(r, takingsCard(report))
		r.CutTop(widget.Margin)
		if gained := report.Experience; len(gained) > 0 {
			line := r.CutTop(widget.Label.Leading())
			u.Text(line, fmt.Sprintf("Experience %+d", gained.Total()), widget.Label)
			u.Explain(line, func() widget.Card { return sumCard("Experience", "In all", gained) })
		}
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
			if report.Offer.Billing == career.TitleBout && s.career.IsChampion() {
				s.crown(u, r.CutTop(crownHeight).Inset(0, widget.Gap))
			}
			u.Columns(r, widget.Margin, money, fame)
		},
		Buttons: []widget.Action{goOn.AsPrimary()},
	})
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
	if c.Machine(c.Now.Ride) != nil {
		s.ridePortrait(c.Now.Ride).Draw(u.Canvas, icon)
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

// sumQuestion asks how much, up to some most.
type sumQuestion struct {
	title, text string
	most        rules.CBills
	// about says, in a few words, what a sum would mean.
	about func(rules.CBills) string
	do    func(rules.CBills) error
	// none, if set, labels a button for a sum of nothing.
	none string
}

// askSum is a step that offers a few sums to choose from.
func (s *Screen) askSum(q sumQuestion) func() error {
	sums := []rules.CBills{force.Rounded(q.most / 10), force.Rounded(q.most / 4), force.Rounded(q.most / 2), q.most}
	sums = slices.DeleteFunc(slices.Compact(sums), func(sum rules.CBills) bool { return sum <= 0 })
	choose := func(sum rules.CBills) func() error { return s.closing(func() error { return q.do(sum) }) }
	var choices []widget.Action
	for i, sum := range sums {
		choice := s.step(sum.String(), widget.NumberKey(i), nil, choose(sum))
		choices = append(choices, choice.Named(fmt.Sprint("sum ", i+1)).WithDetail(q.about(sum)))
	}
	buttons := []widget.Action{s.step("Cancel", widget.Escape, nil, s.closing(nothing))}
	if q.none != "" {
		buttons = append(buttons, s.step(q.none, "0", nil, choose(0)))
	}
	return func() error {
		s.popup = func(u *widget.UI) {
			u.Dialog(widget.Dialog{Title: q.title, Width: 480, Buttons: buttons, Body: func(r *rect) {
				if q.text != "" {
					u.Paragraph(r, q.text, widget.Body)
					r.CutTop(widget.Gap)
				}
				u.Grid(r, widget.Across(*r, 200, 2), widget.Tall, choices...)
			}})
		}
		return nil
	}
}

// askStake is askSum for a bet at some chance, in place of one that has been paid already.
func (s *Screen) askStake(title string, chance int, paid rules.CBills, bet func(rules.CBills) error) func() error {
	c := s.career
	const wording = "The bookmaker makes it %d%%, takes up to %s, and keeps a tenth of any winnings. You have %s."
	return s.askSum(sumQuestion{
		title: title,
		text:  fmt.Sprintf(wording, chance, c.BetLimit(), c.CBills+paid),
		most:  min(c.BetLimit(), c.CBills+paid),
		about: func(stake rules.CBills) string { return "to win " + (career.Payout(stake, chance) - stake).String() },
		do:    bet,
		none:  "No bet",
	})
}
