package ui

import (
	"slices"
	"strings"

	"mechduel/game/reference"
	"mechduel/ui/widget"
)

// referenceDialog is the rules reference.
type referenceDialog struct {
	*App
	query string
	// entries begins with those, so many, that the player asked about.
	entries  []reference.Entry
	asked    int
	selected int
}

// LookUp opens the rules reference, with the entries for some phrases first.
func (a *App) LookUp(phrases ...string) {
	d := &referenceDialog{App: a}
	var asked []reference.Entry
	for _, phrase := range phrases {
		if e, found := reference.For(phrase); found && !slices.ContainsFunc(asked, func(o reference.Entry) bool { return o.Key == e.Key }) {
			asked = append(asked, e)
		}
	}
	d.list(asked...)
	a.openDialog(d)
	a.ui.Focus("search the rules")
}

func (d *referenceDialog) list(first ...reference.Entry) {
	d.entries, d.asked, d.selected = append(first, reference.Search(d.query)...), len(first), 0
	d.ui.Rescroll("entry")
}

func (d *referenceDialog) Frame(u *widget.UI) {
	const width, height, listWidth = 1040, 600, 330
	r := u.Modal("Rules", width, height)
	footer := r.CutBottom(widget.Row)
	r.CutBottom(widget.Margin)
	side := r.CutLeft(listWidth)
	r.CutLeft(2 * widget.Margin)
	if u.TextField("search the rules", side.CutTop(widget.Row), &d.query, "Search", 40) {
		d.list()
	}
	side.CutTop(widget.Gap)
	u.List("entry", side, len(d.entries), 28, &d.selected, func(i int, row rect) {
		chapter := widget.Small.Right()
		label := d.entries[i].Chapter
		if i < d.asked {
			label, chapter = "you asked", chapter.In(widget.Accent)
		}
		if u.Measure(d.entries[i].Title, widget.Body)+u.Measure(label, chapter)+widget.Gap < row.W {
			u.Text(row, label, chapter)
		}
		u.Text(row, d.entries[i].Title, widget.Body)
	})
	u.Trailing(&footer, action("How to play, and the keys", widget.Help, d.showPrimer), d.dismiss("Close"))
	u.Text(footer, "In a duel, click a line of the log or right-click a label on the sheet to come straight to its rule.", widget.Small)
	if len(d.entries) == 0 {
		u.Text(r.CutTop(widget.Row), "No entry has all of those words.", widget.Body.In(widget.Dim))
		return
	}
	d.entry(u, r, d.entries[d.selected])
}

func (d *referenceDialog) entry(u *widget.UI, r rect, e reference.Entry) {
	const tableRow = 22
	links := r.CutBottom(widget.Row)
	u.Flow(&links, "See also  ", widget.Small)
	for _, key := range e.See {
		other, _ := reference.ByKey(key)
		if b := (widget.Button{Name: "see " + key, Label: other.Title, Look: widget.Flat}); u.ButtonWidth(b) < links.W && u.Button(links.CutLeft(u.ButtonWidth(b)), b) {
			d.query = ""
			d.list(other)
		}
	}
	u.Text(r.CutTop(widget.Row), e.Title, widget.Heading.In(widget.Accent))
	text, ruled, body := strings.Join(e.Text, "\n\n"), "", widget.Body
	if body.Size++; e.Ruled != "" {
		ruled = "Our ruling: " + e.Ruled
	}
	width := r.W - widget.Margin
	height := u.ParagraphHeight(text, width, body) + tableRow*float64(len(e.Table)) + u.ParagraphHeight(ruled, width, widget.Small) + 3*widget.Margin
	u.ScrollTo("rule", d.selected+len(e.Title)<<10, 0)
	u.Scroll("rule", r, height, func(r rect) {
		r.W = width
		r.CutTop(widget.Gap)
		u.Paragraph(&r, text, body)
		r.CutTop(widget.Margin)
		u.Table(&r, tableRow, e.Table)
		r.CutTop(widget.Margin)
		u.Paragraph(&r, ruled, widget.Small)
	})
}
