package files

import (
	"slices"

	"mechduel/game/library"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// List is the player's duels, careers or scenarios, to be searched, opened and deleted.
type List struct {
	files *Manager
	kind  library.Kind
	// name is that of its controls, and empty is what it says when there is nothing to list.
	name  string
	empty rules.Refusal

	all, shown []library.Item
	query      string
	selected   int
}

// NewList is a list with nothing in it until Refresh is called.
func (m *Manager) NewList(kind library.Kind, name string, empty rules.Refusal) *List {
	m.shell.UI.Rescroll(name)
	return &List{files: m, kind: kind, name: name, empty: empty}
}

// Refresh lists the files. Call it once the list's dialog is open, so that any fault shows over that.
func (l *List) Refresh() {
	l.files.Hooks.Flush()
	var err error
	l.all, err = l.files.Library.List(l.kind)
	l.filter()
	l.files.shell.Report("Your files could not be listed", err)
}

func (l *List) filter() {
	l.shown = slices.DeleteFunc(slices.Clone(l.all), func(item library.Item) bool { return !item.Matches(l.query) })
	l.selected = max(0, min(l.selected, len(l.shown)-1))
}

// Len is how many items match the search.
func (l *List) Len() int { return len(l.shown) }

// Selected is the selected item, or says why there is none.
func (l *List) Selected() (library.Item, error) {
	switch {
	case len(l.all) == 0:
		return library.Item{}, l.empty
	case len(l.shown) == 0:
		return library.Item{}, rules.Refusal("nothing has all of those words")
	}
	return l.shown[l.selected], nil
}

// Draw draws the list, and calls open if the selected row is clicked again.
func (l *List) Draw(u *widget.UI, r rect, open func(library.Item)) {
	const rowHeight = 48
	if float64(len(l.all))*rowHeight > r.H || l.query != "" {
		if u.TextField("search "+l.name, r.CutTop(u.Row()), &l.query, "Search", 40) {
			l.filter()
		}
		r.CutTop(widget.Gap)
	}
	if _, err := l.Selected(); err != nil {
		u.Text(r, widget.Sentence(err.Error()), widget.Body.In(widget.Dim).Centered())
		return
	}
	drawRow := func(i int, row rect) { drawItem(u, row, l.shown[i]) }
	if u.List(l.name, r, len(l.shown), rowHeight, &l.selected, drawRow) {
		open(l.shown[l.selected])
	}
}

func drawItem(u *widget.UI, row rect, item library.Item) {
	row = row.Inset(0, 4)
	u.Text(row.CutTop(row.H/2), item.Title, widget.Label)
	dateWidth := u.Text(row, item.When.Local().Format("2 Jan 2006, 15:04"), widget.Small.Right())
	row.CutRight(dateWidth + widget.Margin)
	u.Text(row, item.Detail, widget.Small)
}

// Action is a button for something to do with the selected item.
func (l *List) Action(label string, key widget.Key, do func(library.Item)) widget.Action {
	_, none := l.Selected()
	// The selection may change between the making of the button and its use.
	doIt := func() {
		if item, err := l.Selected(); err == nil {
			do(item)
		}
	}
	return widget.NewAction(label, key, doIt).Unless(none)
}

// DeleteAction is the button that deletes the selected item, after asking.
func (l *List) DeleteAction() widget.Action {
	remove := l.Action("Delete", widget.Delete, l.confirmDelete)
	item, none := l.Selected()
	switch {
	case none != nil:
	case item.Kind != l.kind:
		return remove.Unless(rules.Refusal("this bout is part of a career"))
	case l.files.Hooks.InUse(item):
		return remove.Unless(rules.Refusal("this is the duel on the screen"))
	}
	return remove
}

func (l *List) confirmDelete(item library.Item) {
	l.files.shell.ConfirmRemoval(item.Title, func() {
		err := l.files.Library.Remove(item)
		l.Refresh()
		l.files.shell.Report("It could not be deleted", err)
	})
}
