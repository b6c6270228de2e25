package careers

import (
	"fmt"

	"mechduel/game/career"
	"mechduel/game/narrate"
	"mechduel/rules"
	"mechduel/ui/life"
	"mechduel/ui/widget"
)

// showHall lists the careers that have ended or have won the title.
func (h *Host) showHall() {
	const rowHeight, mostRows = 64, 6
	h.Flush()
	hall, err := career.Hall(h.shell.Platform.Files, h.files.Roster)
	selected := 0
	open := widget.NewAction("Open", widget.Enter, func() { h.Open(hall[selected].File) }).AsPrimary()
	if len(hall) == 0 {
		open.Refusal = rules.Refusal("the hall is empty")
	}
	body := func(r *rect) {
		u := h.shell.UI
		const about = "A career has a place here once it has ended or won the title, for as long as you keep it."
		u.Paragraph(r, about, widget.Small)
		r.CutTop(widget.Gap)
		rows := u.Stretch(r, rowHeight*float64(min(len(hall), mostRows)))
		drawRow := func(i int, row rect) { drawHonored(u, row, i+1, hall[i].Career) }
		if len(hall) > 0 && u.List("honored", rows, len(hall), rowHeight, &selected, drawRow) {
			open.Do()
		}
	}
	h.shell.Dialog(func(*widget.UI) widget.Dialog {
		buttons := []widget.Action{h.shell.Dismiss("Close"), open}
		return widget.Dialog{Title: "The hall of fame", Width: 720, Body: body, Buttons: buttons}
	})
	h.shell.Report("Your careers could not be listed", err)
}

func drawHonored(u *widget.UI, r rect, place int, c *career.Career) {
	u.Explain(r, func() widget.Card { return life.FameCard(c) })
	u.Text(r.CutLeft(28), fmt.Sprint(place), widget.Heading.In(widget.Dim))
	life.DrawFace(u, r.CutLeft(r.H).Inset(4, 4), c, career.You)
	r = r.Inset(widget.Gap, widget.Gap+2)
	top := r.CutTop(r.H / 2)
	top.CutRight(u.Text(top, fmt.Sprint("fame ", c.Fame().Total()), widget.Label.In(widget.Accent).Right()) + widget.Gap)
	u.Text(top, c.Warrior.Name, widget.Label)
	const wording = "%s, %s · won %d of %d · %s"
	fate := narrate.Capital(c.Ended.Phrase())
	u.Text(r, fmt.Sprintf(wording, fate, c.Date(), c.Wins, c.Bouts, c.Difficulty), widget.Small)
}
