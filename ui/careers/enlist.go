package careers

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

var attributeUses = [career.Attributes]string{
	"Healing, escaping injury, and brawls.",
	"Added to Initiative in every turn.",
	"Seeing trouble coming, and hearing betting tips.",
	"Makes training quicker and cheaper.",
	"Your first Reputation, and talking your way out.",
}

var difficulties = []career.Difficulty{career.Easy, career.Normal, career.Hard}

const nameField = "warrior's name"

// enlistment is the dialog that creates a MechWarrior.
type enlistment struct {
	host                                  *Host
	warrior                               career.Warrior
	difficulty                            int // an index into difficulties
	fairFight, quirks, mortal, inClassOne bool
}

func (h *Host) showEnlistment() {
	e := &enlistment{host: h, warrior: career.Newcomer(""), fairFight: true}
	e.difficulty = slices.Index(difficulties, career.Normal)
	h.shell.Dialog(func(u *widget.UI) widget.Dialog {
		begin := widget.NewAction("Begin the career", widget.Enter, e.begin).AsPrimary().Unless(e.warrior.CanBegin())
		return widget.Dialog{
			Title:   "A new MechWarrior",
			Width:   1080,
			Body:    func(r *rect) { e.draw(u, r) },
			Buttons: []widget.Action{h.shell.Dismiss("Back"), begin},
		}
	})
	h.shell.UI.Focus(nameField)
}

func (e *enlistment) begin() {
	var options []string
	if e.fairFight {
		options = append(options, game.FairFight().Name)
	}
	if e.quirks {
		options = append(options, game.OptionQuirks)
	}
	h := e.host
	chosen := career.Enlistment{
		Warrior: e.warrior, Difficulty: difficulties[e.difficulty],
		Mortal: e.mortal, Options: options, InClassOne: e.inClassOne,
	}
	c, err := chosen.Begin(h.shell.Platform.Seed(), h.files.Roster)
	if err != nil {
		h.shell.Report("The career could not be begun", err)
		return
	}
	h.adopt(c)
}

func (e *enlistment) draw(u *widget.UI, r *rect) {
	u.Columns(r, 2*widget.Margin,
		widget.Column{Weight: 7, Draw: func(r *rect) { e.drawWarrior(u, r) }},
		widget.Column{Weight: 5, Draw: func(r *rect) { e.drawTerms(u, r) }},
	)
}

func (e *enlistment) drawWarrior(u *widget.UI, r *rect) {
	w := &e.warrior
	u.TextField(nameField, r.CutTop(u.Row()), &w.Name, "Your name", 40)
	r.CutTop(widget.Margin)
	for each := range career.Attributes {
		use := attributeUses[each] + " 1 point each."
		drawFigure(u, r, each.String(), use, &w.Attributes[each], career.LeastAttribute, career.MostAttribute)
	}
	cost := fmt.Sprintf(": lower is better. %d points each.", career.SkillPoints)
	drawFigure(u, r, "Gunnery", "The base number for every shot"+cost, &w.Gunnery, career.BestGunnery, career.WorstGunnery)
	aboutPiloting := "For staying upright, and for kicks" + cost
	drawFigure(u, r, "Piloting", aboutPiloting, &w.Piloting, career.BestPiloting, career.WorstPiloting)

	style := widget.Label.In(widget.Accent)
	if w.PointsLeft() < 0 {
		style.Color = widget.Bad
	}
	u.Text(r.CutTop(widget.Row), fmt.Sprint("Points left: ", w.PointsLeft()), style)
	reputation := w.InitialReputation()
	const wording = "Reputation %d (%d + Charisma − Gunnery − Piloting): %s"
	u.Paragraph(r, fmt.Sprintf(wording, reputation, rules.BaseReputation, reputation.Standing()), widget.Body)
}

func (e *enlistment) drawTerms(u *widget.UI, r *rect) {
	widget.Choice(u, "difficulty", r.CutTop(u.Row()), &e.difficulty, "Easy", "Normal", "Hard")
	r.CutTop(widget.Gap)
	u.Paragraph(r, difficulties[e.difficulty].Summary(), widget.Small)
	r.CutTop(widget.Margin)
	const aboutClassOne = "In a worker's exoskeleton, in the small towns. Otherwise you begin with a light 'Mech."
	u.Option(r, "Start in Class One", aboutClassOne, &e.inClassOne)
	u.Option(r, game.FairFight().Title, game.FairFight().Summary, &e.fairFight)
	u.Option(r, "Chassis quirks", "Some 'Mechs have tricks and weak spots, in the arena "+
		"and in the repair bay.", &e.quirks)
	const aboutDeath = "Few careers survive that for long. " +
		"Otherwise a killing blow means months in hospital, and a lasting injury. This cannot be changed later."
	u.Option(r, "Death is final", aboutDeath, &e.mortal)
}

// drawFigure is a number, with its use beside it or, in a compact layout, under it.
func drawFigure(u *widget.UI, r *rect, label, use string, value *int, low, high int) {
	const figureWidth = 200
	if u.Compact() {
		inspect.Figure(u, r, label, value, low, high, 1)
		u.Paragraph(r, use, widget.Small)
	} else {
		line := r.CutTop(inspect.Row)
		inspect.Figure(u, new(line.CutLeft(figureWidth)), label, value, low, high, 1)
		u.Text(line.Inset(widget.Margin, 0), use, widget.Small)
	}
	r.CutTop(widget.Gap + 2)
}
