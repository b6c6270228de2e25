package ui

import (
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/ui/widget"
)

// dismiss is the button that closes a dialog.
func (a *App) dismiss(label string) widget.Action {
	return widget.Action{Button: widget.Button{Label: label, Key: widget.Escape}, Do: a.closeDialog}
}

// message shows some text, with buttons under it.
func (a *App) message(title, text string, buttons ...widget.Action) {
	const width = 620
	a.openDialog(viewFunc(func(u *widget.UI) {
		height := u.ParagraphHeight(text, width-widget.Margin, widget.Body)
		r := u.Modal(title, width, height+widget.Row+widget.Margin)
		footer := r.CutBottom(widget.Row)
		u.Scroll("message", r, height, func(r rect) {
			r.W = width - widget.Margin
			u.Paragraph(&r, text, widget.Body)
		})
		u.Trailing(&footer, buttons...)
	}))
}

// report shows any of the errors that are not nil.
func (a *App) report(title string, errs ...error) {
	var lines []string
	for _, err := range errs {
		if err != nil {
			lines = append(lines, err.Error())
		}
	}
	if len(lines) > 0 {
		a.message(title, strings.Join(lines, "\n"), a.dismiss("Close"))
	}
}

// confirmRemoval asks first, since no undo brings a deleted file back.
func (a *App) confirmRemoval(what string, remove func()) {
	a.message("Delete it?", "“"+what+"” will be deleted for good.", a.dismiss("Keep it"), widget.Action{
		Button: widget.Button{Label: "Delete", Key: widget.Enter, Look: widget.Primary},
		Do: func() {
			a.closeDialog()
			remove()
		},
	})
}

func rulesText(setup *game.Setup) string {
	var titles []string
	for _, o := range game.Options() {
		if slices.Contains(setup.Options, o.Name) {
			titles = append(titles, o.Title)
		}
	}
	if len(titles) == 0 {
		return "By the book: no optional rules."
	}
	return "Optional rules: " + strings.Join(titles, ", ") + "."
}
