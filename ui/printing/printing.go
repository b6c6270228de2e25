// Package printing is the dialog that makes PDFs.
package printing

import (
	"bytes"
	"io"

	"mechduel/game/record"
	"mechduel/game/settings"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/render/paper"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

// document is something that can be printed.
type document struct {
	label, detail string
	key           widget.Key
	// title names its file.
	title string
	write func(io.Writer, paper.Size) error
}

// Show offers PDFs of some 'Mechs and a map.
func Show(sh *shell.Shell, records []record.Sheet, sheet *maps.Sheet) {
	size, _ := paper.ParseSize(sh.Settings().Paper)
	var actions []widget.Action
	for _, doc := range documents(records, sheet) {
		action := widget.NewAction(doc.label, doc.key, func() { export(sh, doc, size) })
		actions = append(actions, action.WithDetail(doc.detail))
	}
	warning := paper.LetteringWarning(namesIn(records, sheet)...)
	sh.Dialog(func(u *widget.UI) widget.Dialog {
		body := func(r *canvas.Rect) {
			u.ArrowsMoveFocus()
			u.Grid(r, 1, widget.Tall, actions...)
			if warning != "" {
				u.Paragraph(r, warning, widget.Small.In(widget.Bad))
			}
			r.CutTop(widget.Gap)
			if widget.Choice(u, "paper", r.CutTop(u.Row()), &size, paper.A4.String(), paper.Letter.String()) {
				sh.ChangeSettings(func(s *settings.Settings) { s.Paper = size.String() })
			}
		}
		return widget.Dialog{Title: "Print to PDF", Width: 520, Body: body, Buttons: []widget.Action{sh.Dismiss("Close")}}
	})
}

func documents(records []record.Sheet, sheet *maps.Sheet) []document {
	filledIn := document{
		label:  "Record sheets",
		detail: "Filled in, as they now stand",
		key:    "R",
		title:  "Record sheets",
		write:  func(w io.Writer, size paper.Size) error { return paper.Records(w, size, records...) },
	}
	blank := document{
		label:  "A blank record sheet",
		detail: "To fill in by hand",
		key:    "B",
		title:  "Blank record sheet",
		write:  paper.BlankSheet,
	}
	mapsheet := document{
		label:  "The mapsheet",
		detail: "In tiles at miniature scale, with a sheet of counters",
		key:    "M",
		title:  sheet.Name,
		write:  func(w io.Writer, size paper.Size) error { return paper.Mapsheet(w, size, sheet) },
	}
	if len(records) == 0 {
		return []document{blank, mapsheet}
	}
	return []document{filledIn, blank, mapsheet}
}

// namesIn lists the user's own words that would be printed.
func namesIn(records []record.Sheet, sheet *maps.Sheet) []string {
	names := []string{sheet.Name}
	for _, r := range records {
		names = append(names, r.Name, r.Player, r.Mech.Design.Name())
	}
	return names
}

// export makes a PDF off the window's goroutine, since a mapsheet takes seconds.
func export(sh *shell.Shell, doc document, size paper.Size) {
	sh.Say("Making the PDF…")
	sh.Background(func() func() {
		var pdf bytes.Buffer
		err := doc.write(&pdf, size)
		return func() { sh.Export(doc.title, ".pdf", pdf.Bytes(), err) }
	})
}
