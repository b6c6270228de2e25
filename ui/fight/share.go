package fight

import (
	"context"
	"fmt"

	"mechduel/game"
	"mechduel/render/film"
	"mechduel/ui/widget"
)

// maker makes a file of a duel.
type maker func(context.Context, *game.Duel, film.Progress) ([]byte, error)

func (h *Host) shareAction() widget.Action { return widget.NewAction("Share", "H", h.showShare) }

func (h *Host) showShare() {
	d := h.screen.Duel().Fork()
	choices := []widget.Action{
		widget.NewAction("The highlight", "G", func() { h.export(d.SeenBy(game.Actor{}), ".gif", film.Highlight) }).
			WithDetail("Its best turn, as an animated GIF"),
		widget.NewAction("The whole duel", "W", func() { h.export(d, ".html", film.Page) }).
			WithDetail("One web page, which needs no server"),
	}
	h.shell.Dialog(func(u *widget.UI) widget.Dialog {
		return widget.Dialog{
			Title: "Share the duel",
			Width: 420,
			Body: func(r *rect) {
				u.ArrowsMoveFocus()
				u.Grid(r, 1, widget.Tall, choices...)
			},
			Buttons: []widget.Action{h.shell.Dismiss("Back")},
		}
	})
}

// export makes a file in the background, behind a dialog that says how far it has got.
func (h *Host) export(d *game.Duel, extension string, makeFile maker) {
	sh := h.shell
	sh.CloseDialog()
	ctx, stop := context.WithCancel(context.Background())
	done := 0.0
	cancel := widget.NewAction("Cancel", widget.Escape, func() {
		stop()
		sh.CloseDialog()
	})
	waiting := sh.Dialog(func(u *widget.UI) widget.Dialog {
		return widget.Dialog{Title: "Drawing the duel", Width: 420, Buttons: []widget.Action{cancel}, Body: func(r *rect) {
			u.Paragraph(r, fmt.Sprintf("%.0f%% done.", 100*done), widget.Body)
			bar := r.CutTop(widget.Margin+widget.Gap).Inset(0, widget.Gap)
			u.Fill(bar, 3, widget.Raised)
			u.Fill(bar.CutLeft(bar.W*done), 3, widget.Accent)
		}}
	})
	sh.Background(func() func() {
		data, err := makeFile(ctx, d, func(share float64) { sh.Post(func() { done = share }) })
		return func() {
			defer stop()
			if ctx.Err() == nil {
				sh.RemoveDialog(waiting)
				sh.Export(film.Title(d.State().Setup()), extension, data, err)
			}
		}
	})
}
