// Package dice is the dialog in which players who roll real dice enter them.
package dice

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"mechduel/game"
	"mechduel/game/client"
	"mechduel/game/narrate"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

type dialog struct {
	shell   *shell.Shell
	request client.DiceRequest
	wayOut  widget.Action
	// rolls are those entered, and next is the one that is wanted now.
	rolls [][]rules.Die
	next  *game.Request
	// entering is the dice so far of the next roll.
	entering []rules.Die
}

// Ask has the players enter each roll of a step. Escape does whatever wayOut does.
func Ask(sh *shell.Shell, request client.DiceRequest, wayOut widget.Action) {
	d := &dialog{shell: sh, request: request, wayOut: wayOut, rolls: slices.Clone(request.Entered)}
	d.next = request.Step(d.faces())
	if d.next == nil {
		request.Done(d.faces())
		return
	}
	sh.Dialog(d.describe)
	d.noteRolls()
}

func (d *dialog) faces() []rules.Die { return slices.Concat(d.rolls...) }

func (d *dialog) noteRolls() {
	if d.request.Note != nil {
		d.request.Note(d.rolls)
	}
}

func (d *dialog) enter(face rules.Die) {
	d.entering = append(d.entering, face)
	if len(d.entering) < d.next.Count {
		return
	}
	d.rolls = append(d.rolls, d.entering)
	d.entering = nil
	if next := d.request.Step(d.faces()); next != nil {
		d.next = next
		d.noteRolls()
		return
	}
	d.shell.CloseDialog()
	d.request.Done(d.faces())
}

// takeBack drops the roll being entered, or else the one before.
func (d *dialog) takeBack() {
	if len(d.entering) == 0 {
		d.rolls = d.rolls[:len(d.rolls)-1]
	}
	d.entering = nil
	d.next = d.request.Step(d.faces())
	d.noteRolls()
}

func (d *dialog) rollForThem() {
	dice := rand.New(rand.NewPCG(d.shell.Platform.Seed(), 0))
	for range d.next.Count - len(d.entering) {
		d.enter(rules.Die(1 + dice.IntN(6)))
	}
}

func (d *dialog) describe(u *widget.UI) widget.Dialog {
	forThem := widget.NewAction("Roll this one for us", widget.Space, d.rollForThem)
	forThem.Repeats = true
	return widget.Dialog{
		Title: "Roll the dice",
		Width: 640,
		Body: func(r *rect) {
			d.drawStory(u, r)
			d.drawRequest(u, r)
			r.CutTop(widget.Margin)
			u.Toolbars(r, widget.Tall, d.faceActions()...)
		},
		Buttons: []widget.Action{d.wayOut, d.backAction(), forThem},
		Note:    "Enter each die in turn.",
	}
}

// backAction takes back a roll or, until a die has been entered, the decision that needs them.
func (d *dialog) backAction() widget.Action {
	back := widget.NewAction("Take back", widget.Backspace, d.takeBack)
	back.Repeats = true
	switch {
	case len(d.rolls) > 0 || len(d.entering) > 0:
		return back
	case d.request.Cancel == nil:
		return back.Unless(rules.Refusal("no die has been entered"))
	}
	return widget.NewAction("Undo", "Ctrl+Z", func() {
		d.shell.CloseDialog()
		d.request.Cancel()
	})
}

// drawStory tells what the dice so far have done. It keeps one height, so that the buttons stay under the mouse.
func (d *dialog) drawStory(u *widget.UI, r *rect) {
	mostRows := 8
	if u.Sideways() {
		mostRows = 2
	}
	story := r.CutTop(float64(mostRows) * widget.Small.Leading())
	var rows []string
	for _, line := range narrate.Lines(d.next.State, d.next.Before) {
		rows = append(rows, u.Wrap(line.String(), story.W, widget.Small)...)
	}
	for _, row := range rows[max(0, len(rows)-mostRows):] {
		u.Text(story.CutTop(widget.Small.Leading()), row, widget.Small)
	}
}

// drawRequest says what the roll is for, beside a box for each of its dice.
func (d *dialog) drawRequest(u *widget.UI, r *rect) {
	const dieSize = 54
	words := canvas.Style{Size: 18, Bold: true, Color: widget.Accent}
	figure := canvas.Style{Size: 28, Bold: true, Color: render.Ink, Align: canvas.Middle}
	row := r.CutTop(dieSize)
	if u.Compact() {
		words.Size = widget.Label.Size
		r.CutTop(widget.Row)
	}
	for i := d.next.Count - 1; i >= 0; i-- {
		box := row.CutRight(dieSize).Inset(3, 3)
		u.Stroke(box, 8, 2, widget.Faint)
		if i < len(d.entering) {
			u.Fill(box, 8, render.Paper)
			u.Text(box, fmt.Sprint(d.entering[i]), figure)
		}
	}
	row.CutRight(widget.Margin)
	u.Paragraph(&row, narrate.Request(d.next), words)
}

func (d *dialog) faceActions() []widget.Action {
	var actions []widget.Action
	for i, word := range []string{"One", "Two", "Three", "Four", "Five", "Six"} {
		face := rules.Die(i + 1)
		enter := widget.NewAction(word, widget.NumberKey(i), func() { d.enter(face) })
		enter.Repeats = true
		actions = append(actions, enter.Named(fmt.Sprint("die ", face)))
	}
	return widget.Centered(actions)
}
