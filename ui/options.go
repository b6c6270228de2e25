package ui

import (
	"slices"

	"mechduel/game"
	"mechduel/ui/widget"
)

func optionBox(u *widget.UI, r rect, s *game.Setup, o game.Option) {
	title, on := o.Title, slices.Contains(s.Options, o.Name)
	if !o.Printed {
		title += " (ours)"
	}
	if u.Checkbox(r, title, o.Summary, &on) {
		chosen := slices.DeleteFunc(slices.Clone(s.Options), func(name string) bool { return name == o.Name })
		if on {
			chosen = append(chosen, o.Name)
		}
		s.Options, _ = game.ExpandOptions(chosen)
	}
}

// showOptions edits a set-up's optional rules, and calls done when that is over.
func (a *App) showOptions(s *game.Setup, done func()) {
	const width, row = 660, 48
	options := slices.DeleteFunc(game.Options(), func(o game.Option) bool { return !o.AppliesTo(s.Sheet) })
	a.openDialog(viewFunc(func(u *widget.UI) {
		r := u.Modal("Optional rules", width, float64(len(options))*row+widget.Row+widget.Margin)
		u.ArrowsMoveFocus()
		footer := r.CutBottom(widget.Row)
		for _, o := range options {
			optionBox(u, r.CutTop(row), s, o)
		}
		u.Trailing(&footer, widget.Action{Button: widget.Button{Label: "Done", Key: widget.Escape}, Do: func() {
			a.closeDialog()
			done()
		}})
	}))
}
