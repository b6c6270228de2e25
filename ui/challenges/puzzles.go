package challenges

import (
	"fmt"
	"slices"

	"mechduel/game/narrate"
	"mechduel/game/puzzle"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

func (sc *Screen) solved(number int) bool {
	return slices.Contains(sc.record.Solved, puzzle.All()[number].Key())
}

// nextUnsolved is the first from some number on, and round again, that has not been solved.
func (sc *Screen) nextUnsolved(from int) (number int, found bool) {
	count := len(puzzle.All())
	for step := range count {
		if number := (from + step) % count; !sc.solved(number) {
			return number, true
		}
	}
	return from % count, false
}

func (sc *Screen) drawPuzzles(u *widget.UI, r *rect) {
	solved, atOnce := 0, 0
	for number, p := range puzzle.All() {
		if sc.solved(number) {
			solved++
			if !slices.Contains(sc.record.Stumbled, p.Key()) {
				atOnce++
			}
		}
	}
	words := "One decision, with one answer that is clearly best. Yours is judged by its odds, and no die is rolled."
	if solved > 0 {
		words += fmt.Sprintf(" You have solved %d of %d, %d at the first try.", solved, len(puzzle.All()), atOnce)
	}
	number, _ := sc.nextUnsolved(0)
	next := widget.NewAction(fmt.Sprint("Puzzle ", number+1), "P", func() { sc.pose(number) }).AsPrimary()
	next.Centered = true
	u.Columns(r, widget.Gap,
		widget.Column{Weight: 5, Draw: func(r *rect) { u.Paragraph(r, words, widget.Body.In(widget.Dim)) }},
		widget.Column{Weight: 1, Draw: func(r *rect) { u.Act(r.CutTop(u.Row()), next.Named("Next puzzle")) }},
	)
	for grade := range puzzle.Hard + 1 {
		u.Text(r.CutTop(widget.Label.Leading()+widget.Gap), narrate.Capital(grade.String()), widget.Label)
		nextCell := widget.Cells(r, int(r.W/(widget.Target+widget.Gap/2)), widget.Target, widget.Gap/2)
		for number := range puzzle.All() {
			if puzzle.All()[number].Grade == grade {
				sc.drawPuzzleButton(u, nextCell(), number)
			}
		}
	}
}

func (sc *Screen) drawPuzzleButton(u *widget.UI, r rect, number int) {
	p := &puzzle.All()[number]
	open := widget.NewAction(fmt.Sprint(number+1), "", func() { sc.pose(number) }).Named(fmt.Sprint("puzzle ", number+1))
	open.Centered = true
	open.Tip = narrate.Capital(p.Theme.String()) + ": " + p.Models[0] + " and " + p.Models[1] + "."
	if sc.solved(number) {
		open.Tip += " Solved."
	}
	u.Act(r, open)
	if sc.solved(number) {
		u.Stroke(r, widget.Corner, 1, widget.Good)
		u.Tick(r.At(1, 0).Add(canvas.Pt{X: -9, Y: 9}), 10, widget.Good)
	}
}
