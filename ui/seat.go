package ui

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/world"
	"mechduel/ui/widget"
)

var levelBlurbs = [game.Levels]string{
	"Somebody at this screen plays it.",
	"Sound but greedy: it takes the best shot going, and gives no thought to yours.",
	"It plans its heat, watches your delay track, and guards its back.",
	"A veteran that also tries every move that you could answer with.",
}

// showSeat edits who plays an entrant, and calls done when that is over.
func (a *App) showSeat(e *game.Entrant, done func()) {
	const width, height = 760, 500
	rivals := world.Top20()
	selected := 1 + slices.IndexFunc(rivals, func(r world.Rival) bool { return r.Style == e.Computer.Style && r.Style != game.Style{} })
	a.openDialog(viewFunc(func(u *widget.UI) {
		r := u.Modal("Who plays "+e.Name+"?", width, height)
		footer := r.CutBottom(widget.Row)
		r.CutBottom(widget.Margin)
		widget.Choice(u, "level", r.CutTop(widget.Row+widget.Gap), &e.Computer.Level, "Human", "Rookie", "Veteran", "Champion")
		u.Text(r.CutTop(widget.Row), levelBlurbs[e.Computer.Level], widget.Body)
		u.Trailing(&footer, primary("Done", widget.Escape, func() { a.closeDialog(); done() }))
		if !e.Computer.Taken() {
			u.Text(r.CutTop(widget.Row), "OR THE COMPUTER, AT ONE OF THREE LEVELS", widget.Caption)
			for level := game.Rookie; level < game.Levels; level++ {
				u.Text(r.CutTop(widget.Row), narrate.Capital(level.String()), widget.Label)
				u.Text(r.CutTop(widget.Row), levelBlurbs[level], widget.Body.In(widget.Dim))
			}
			return
		}
		u.Text(footer, "The computer sets its own TICs when the duel starts.", widget.Small)
		u.Text(r.CutTop(widget.Row), "IN THE STYLE OF", widget.Caption)
		before := selected
		u.List("style", r, len(rivals)+1, 46, &selected, func(i int, row rect) {
			name, tactics := "Nobody", "Whatever suits the 'Mech."
			if i > 0 {
				name, tactics = fmt.Sprintf("%d. %s", rivals[i-1].Rank, rivals[i-1].Name), rivals[i-1].Tactics
			}
			row = row.Inset(0, 3)
			u.Text(row.CutTop(row.H/2), name, widget.Label)
			u.Text(row, tactics, widget.Small)
		})
		if selected != before {
			if e.Computer.Style = (game.Style{}); selected > 0 {
				e.Computer.Style = rivals[selected-1].Style
			}
		}
	}))
}
