// Package help is the rules reference, and the game in brief.
package help

import (
	"hash/crc32"
	"slices"
	"strings"

	"mechduel/game/reference"
	"mechduel/render/canvas"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

const searchField = "search the rules"

// referenceDialog is the rules reference.
type referenceDialog struct {
	shell *shell.Shell
	query string
	// entries begins with those that the player asked about, and asked is how many those are.
	entries  []reference.Entry
	asked    int
	selected int
}

// LookUp opens the rules reference, with the entries for some phrases first.
func LookUp(sh *shell.Shell, phrases ...string) {
	var asked []reference.Entry
	for _, phrase := range phrases {
		entry, found := reference.For(phrase)
		listed := slices.ContainsFunc(asked, func(other reference.Entry) bool { return other.Key == entry.Key })
		if found && !listed {
			asked = append(asked, entry)
		}
	}
	d := &referenceDialog{shell: sh}
	d.list(asked...)
	sh.Dialog(d.describe)
	sh.UI.Focus(searchField)
}

// list fills the list with some entries, and then all that match the search.
func (d *referenceDialog) list(first ...reference.Entry) {
	d.entries = append(first, reference.Search(d.query)...)
	d.asked = len(first)
	d.selected = 0
	d.shell.UI.Rescroll("entry")
}

func (d *referenceDialog) describe(u *widget.UI) widget.Dialog {
	const height, listWidth, compactListHeight = 556, 330, 204
	body := func(r *rect) {
		if r.W < 1.5*listWidth {
			d.drawList(u, r.CutTop(compactListHeight))
			r.CutTop(widget.Gap)
			d.drawEntry(u, r)
			return
		}
		area := u.Stretch(r, height)
		d.drawList(u, area.CutLeft(min(listWidth, area.W/3)))
		area.CutLeft(2 * widget.Margin)
		if len(d.entries) > 0 {
			u.ScrollTo("rule", d.entryRevision(), 0)
		}
		u.Page("rule", area, func(r *rect) { d.drawEntry(u, r) })
	}
	note := "In a duel, click a line of the log or right-click a label on the sheet to come straight to its rule."
	if u.Compact() {
		note = ""
	}
	return widget.Dialog{
		Title: "Rules",
		Width: 1040,
		Body:  body,
		Buttons: []widget.Action{
			widget.NewAction("How to play, and the keys", widget.Help, func() { showPrimer(d.shell) }),
			d.shell.Dismiss("Close"),
		},
		Note: note,
	}
}

// entryRevision changes with the entry shown, so that each is read from its top.
func (d *referenceDialog) entryRevision() int {
	return int(crc32.ChecksumIEEE([]byte(d.entries[d.selected].Key)) >> 1)
}

func (d *referenceDialog) drawList(u *widget.UI, r rect) {
	const rowHeight = 28
	if u.TextField(searchField, r.CutTop(u.Row()), &d.query, "Search", 40) {
		d.list()
	}
	r.CutTop(widget.Gap)
	u.List("entry", r, len(d.entries), rowHeight, &d.selected, func(i int, row rect) {
		entry := d.entries[i]
		chapter := entry.Chapter
		style := widget.Small.Right()
		if i < d.asked {
			chapter = "you asked"
			style = style.In(widget.Accent)
		}
		if u.Measure(entry.Title, widget.Body)+u.Measure(chapter, style)+widget.Gap < row.W {
			u.Text(row, chapter, style)
		}
		u.Text(row, entry.Title, widget.Body)
	})
}

func (d *referenceDialog) drawEntry(u *widget.UI, r *rect) {
	const tableRow = 22
	if len(d.entries) == 0 {
		u.Text(r.CutTop(widget.Row), "No entry has all of those words.", widget.Body.In(widget.Dim))
		return
	}
	entry := d.entries[d.selected]
	prose := widget.Body
	prose.Size++
	u.Text(r.CutTop(widget.Row), entry.Title, widget.Heading.In(widget.Accent))
	r.CutTop(widget.Gap)
	u.Paragraph(r, strings.Join(entry.Text, "\n\n"), prose)
	r.CutTop(widget.Margin)
	u.Table(r, tableRow, entry.Table)
	r.CutTop(widget.Margin)
	if entry.Ruled != "" {
		u.Paragraph(r, "Our ruling: "+entry.Ruled, widget.Small)
		r.CutTop(widget.Margin)
	}
	d.drawLinks(u, r, entry)
}

func (d *referenceDialog) drawLinks(u *widget.UI, r *rect, entry reference.Entry) {
	row := r.CutTop(u.Row())
	u.Flow(&row, "See also  ", widget.Small)
	for _, key := range entry.See {
		other, _ := reference.ByKey(key)
		link := widget.Button{Name: "see " + key, Label: other.Title, Look: widget.Flat}
		if u.ButtonWidth(link) > row.W {
			row = r.CutTop(u.Row())
		}
		if u.Button(row.CutLeft(u.ButtonWidth(link)), link) {
			d.query = ""
			d.list(other)
		}
	}
}
