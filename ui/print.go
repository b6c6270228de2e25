package ui

import (
	"bytes"
	"io"

	"mechduel/game/record"
	"mechduel/game/settings"
	"mechduel/maps"
	"mechduel/render/paper"
	"mechduel/ui/widget"
)

// showPrint offers PDFs of some 'Mechs and a map.
func (a *App) showPrint(records []record.Sheet, sheet *maps.Sheet) {
	const width = 520
	size, _ := paper.ParseSize(a.settings.Paper)
	names := []string{sheet.Name}
	for _, r := range records {
		names = append(names, r.Name, r.Player, r.Mech.Design.Name())
	}
	warning := paper.LetteringWarning(names...)
	// A mapsheet takes seconds, so it is made off the window's goroutine.
	item := func(label, detail, title string, key widget.Key, print func(io.Writer, paper.Size) error) widget.Action {
		return widget.Action{Button: widget.Button{Label: label, Detail: detail, Key: key}, Do: func() {
			a.Say("Making the PDF…")
			chosen := size
			a.background(func() func() {
				var pdf bytes.Buffer
				err := print(&pdf, chosen)
				return func() { a.export(title, ".pdf", pdf.Bytes(), err) }
			})
		}}
	}
	actions := []widget.Action{
		item("Record sheets", "Filled in, as they now stand", "Record sheets", "R", func(w io.Writer, size paper.Size) error { return paper.Records(w, size, records...) }),
		item("A blank record sheet", "To fill in by hand", "Blank record sheet", "B", paper.BlankSheet),
		item("The mapsheet", "In tiles at miniature scale, with a sheet of counters", sheet.Name, "M", func(w io.Writer, size paper.Size) error { return paper.Mapsheet(w, size, sheet) }),
	}
	if len(records) == 0 {
		actions = actions[1:]
	}
	a.openDialog(viewFunc(func(u *widget.UI) {
		r := u.Modal("Print to PDF", width, float64(len(actions))*(widget.Tall+widget.Gap)+widget.Row+widget.Margin+u.ParagraphHeight(warning, width, widget.Small))
		u.ArrowsMoveFocus()
		footer := r.CutBottom(widget.Row)
		u.Grid(&r, 1, widget.Tall, actions...)
		u.Paragraph(&r, warning, widget.Small.In(widget.Bad))
		if widget.Choice(u, "paper", footer.CutLeft(200), &size, paper.A4.String(), paper.Letter.String()) {
			a.ChangeSettings(func(s *settings.Settings) { s.Paper = size.String() })
		}
		u.Trailing(&footer, a.dismiss("Close"))
	}))
}
