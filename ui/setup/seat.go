package setup

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/world"
	"mechduel/ui/widget"
)

var levelBlurbs = [game.LevelCount]string{
	game.Human:    "A person plays it.",
	game.Rookie:   "Sound but greedy: it takes the best shot going, and gives no thought to yours.",
	game.Veteran:  "It plans its heat, watches your delay track, and guards its back.",
	game.Champion: "A veteran that also tries every move that you could answer with.",
	game.Master: "It plays its best ideas out over your replies and the dice, up to three turns deep, for the " +
		"best chance of winning. With more than two in the fight, it plays as a champion.",
}

// seatDialog edits who plays an entrant.
type seatDialog struct {
	seat   *game.Seat
	rivals []world.Rival
	// style is the row selected: 0 for no style, and otherwise the rival's rank.
	style int
}

// PickSeat edits who plays an entrant, and calls done when that is over.
func (l *Lobby) PickSeat(e *game.Entrant, done func()) {
	d := &seatDialog{seat: &e.Computer, rivals: world.Top20()}
	if e.Computer.Style != (game.Style{}) {
		d.style = 1 + slices.IndexFunc(d.rivals, func(r world.Rival) bool { return r.Style == e.Computer.Style })
	}
	l.shell.Dialog(func(u *widget.UI) widget.Dialog {
		dialog := widget.Dialog{
			Title:   "Who plays " + e.Name + "?",
			Width:   760,
			Body:    func(r *rect) { d.draw(u, r) },
			Buttons: []widget.Action{l.doneAction(done)},
		}
		if e.Computer.Taken() {
			dialog.Note = "The computer sets its own TICs when the duel starts."
		}
		return dialog
	})
}

// doneAction closes a dialog, and then calls done.
func (l *Lobby) doneAction(done func()) widget.Action {
	return widget.NewAction("Done", widget.Escape, func() {
		l.shell.CloseDialog()
		done()
	}).AsPrimary()
}

func (d *seatDialog) draw(u *widget.UI, r *rect) {
	// One height for both cases, so that the levels stay under the mouse.
	const height = 456
	area := u.Stretch(r, height)
	levels := area.CutTop(u.AtLeastTarget(widget.Row + widget.Gap))
	widget.Choice(u, "level", levels, &d.seat.Level, "Human", "Rookie", "Veteran", "Champion", "Master")
	area.CutTop(widget.Gap)
	u.Paragraph(&area, levelBlurbs[d.seat.Level], widget.Body)
	// In a low window the dialog scrolls, so that a few rows can show at once.
	if lacking := 3*widget.Tall - area.H; lacking > 0 {
		area.H += r.CutTop(lacking).H
	}
	if d.seat.Taken() {
		d.drawStyles(u, area)
	} else {
		u.Page("levels", area, func(r *rect) { drawLevels(u, r) })
	}
}

func drawLevels(u *widget.UI, r *rect) {
	u.Text(r.CutTop(widget.Tall), "OR THE COMPUTER, AT ONE OF FOUR LEVELS", widget.Caption)
	for level := game.Rookie; level < game.LevelCount; level++ {
		u.Paragraph(r, narrate.Capital(level.String()), widget.Label)
		u.Paragraph(r, levelBlurbs[level], widget.Body.In(widget.Dim))
		r.CutTop(widget.Margin)
	}
}

func (d *seatDialog) drawStyles(u *widget.UI, r rect) {
	const rowHeight = 46
	u.Text(r.CutTop(widget.Row), "IN THE STYLE OF", widget.Caption)
	before := d.style
	u.List("style", r, len(d.rivals)+1, rowHeight, &d.style, func(i int, row rect) {
		name, tactics := d.describeStyle(i)
		row = row.Inset(0, 3)
		u.Text(row.CutTop(row.H/2), name, widget.Label)
		u.Text(row, tactics, widget.Small)
	})
	switch d.style {
	case before:
	case 0:
		d.seat.Style = game.Style{}
	default:
		d.seat.Style = d.rivals[d.style-1].Style
	}
}

func (d *seatDialog) describeStyle(row int) (name, tactics string) {
	if row == 0 {
		return "Nobody", "Whatever suits the 'Mech."
	}
	rival := d.rivals[row-1]
	return fmt.Sprintf("%d. %s", rival.Rank, rival.Name), rival.Tactics
}
