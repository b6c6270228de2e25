package ui

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// diceDialog asks players who roll their own dice for each roll of a step.
type diceDialog struct {
	*App
	step game.Rehearsal
	then func([]rules.Die)
	// rolls are those entered, and entering the dice so far of the one requested.
	rolls    [][]rules.Die
	entering []rules.Die
	request  *game.Request
	// noted, if set, is told whenever the rolls change.
	noted func([][]rules.Die)
}

// Roll asks the players for the dice of a step, and then calls back with them.
func (a *App) Roll(step game.Rehearsal, then func([]rules.Die)) { a.RollOn(step, nil, nil, then) }

// RollOn is Roll for a step whose first rolls may have been entered already. Noted is told of each further one.
func (a *App) RollOn(step game.Rehearsal, rolls [][]rules.Die, noted func([][]rules.Die), then func([]rules.Die)) {
	faces := slices.Concat(rolls...)
	request := step(faces)
	if request == nil {
		then(faces)
		return
	}
	d := &diceDialog{App: a, step: step, then: then, noted: noted, rolls: slices.Clone(rolls), request: request}
	a.openDialog(d)
	d.note()
}

func (d *diceDialog) note() {
	if d.noted != nil {
		d.noted(d.rolls)
	}
}

func (d *diceDialog) enter(face rules.Die) {
	if d.entering = append(d.entering, face); len(d.entering) < d.request.Count {
		return
	}
	d.rolls, d.entering = append(d.rolls, d.entering), nil
	if next := d.step(slices.Concat(d.rolls...)); next != nil {
		d.request = next
		d.note()
		return
	}
	d.closeDialog()
	d.then(slices.Concat(d.rolls...))
}

func (d *diceDialog) takeBack() {
	if len(d.entering) == 0 {
		d.rolls = d.rolls[:len(d.rolls)-1]
	}
	d.entering, d.request = nil, d.step(slices.Concat(d.rolls...))
	d.note()
}

func (d *diceDialog) rollOne() {
	dice := rand.New(rand.NewPCG(d.platform.Seed(), 0))
	for range d.request.Count - len(d.entering) {
		d.enter(rules.Die(1 + dice.IntN(6)))
	}
}

func (d *diceDialog) Frame(u *widget.UI) {
	const width, height, die, toldLines = 640, 330, 54, 8
	r := u.Modal("Roll the dice", width, height)
	footer, faces := r.CutBottom(widget.Row), r.CutBottom(widget.Tall+2*widget.Margin).Inset(0, widget.Margin)
	ask := r.CutBottom(die)
	lines := narrate.Lines(d.request.State, d.request.Before)
	var rows []string
	for _, line := range lines {
		rows = append(rows, u.Wrap(line.String(), r.W, widget.Small)...)
	}
	for _, row := range rows[max(0, len(rows)-toldLines):] {
		u.Text(r.CutTop(widget.Small.Leading()), row, widget.Small)
	}
	for i := d.request.Count - 1; i >= 0; i-- {
		box := ask.CutRight(die).Inset(3, 3)
		if u.Stroke(box, 8, 2, widget.Faint); i < len(d.entering) {
			u.Fill(box, 8, render.Paper)
			u.Text(box, fmt.Sprint(d.entering[i]), canvas.Style{Size: 28, Bold: true, Color: render.Ink, Align: canvas.Middle})
		}
	}
	ask.CutRight(widget.Margin)
	u.Paragraph(&ask, narrate.Request(d.request), canvas.Style{Size: 18, Bold: true, Color: widget.Accent})
	var keys []widget.Action
	for face := rules.Die(1); face <= 6; face++ {
		keys = append(keys, widget.Action{Button: widget.Button{Name: fmt.Sprint("die ", face), Label: []string{"One", "Two", "Three", "Four", "Five", "Six"}[face-1], Key: widget.Key(fmt.Sprint(face)), Centered: true, Repeats: true}, Do: func() { d.enter(face) }})
	}
	u.Toolbar(faces, keys...)
	back, out := action("Take back", widget.Backspace, d.takeBack), d.dismiss("Cancel")
	if len(d.rolls)+len(d.entering) == 0 {
		back.Refusal = rules.Refusal("no die has been entered")
	}
	if d.screen == view(d.fight) {
		out = action("Menu", widget.Escape, d.Menu)
	}
	forUs := action("Roll this one for us", widget.Space, d.rollOne)
	back.Repeats, forUs.Repeats = true, true
	u.Trailing(&footer, out, back, forUs)
	u.Text(footer, "Enter each die in turn.", widget.Small)
}
