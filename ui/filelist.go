package ui

import (
	"mechduel/game/library"
	"mechduel/rules"
	"mechduel/ui/widget"
	"slices"
)

// fileList is the user's duels, careers or scenarios, to be searched, opened and deleted.
type fileList struct {
	app  *App
	kind library.Kind
	// name is its rows', and empty is what it says when there are none.
	name  string
	empty rules.Refusal

	all, shown []library.Item
	query      string
	selected   int
}

func (a *App) newFileList(kind library.Kind, name string, empty rules.Refusal) *fileList {
	l := &fileList{app: a, kind: kind, name: name, empty: empty}
	a.ui.Rescroll(name)
	return l
}

// refresh lists the files. Call it once the list's dialog is open, so that any fault shows over that.
func (l *fileList) refresh() {
	var err error
	l.app.career.flush()
	l.all, err = l.app.library.List(l.kind)
	l.filter()
	l.app.report("Your files could not be listed", err)
}

func (l *fileList) filter() {
	l.shown = slices.DeleteFunc(slices.Clone(l.all), func(item library.Item) bool { return !item.Matches(l.query) })
	l.selected = max(0, min(l.selected, len(l.shown)-1))
}

// none says why nothing is selected, if nothing is.
func (l *fileList) none() error {
	switch {
	case len(l.all) == 0:
		return l.empty
	case len(l.shown) == 0:
		return rules.Refusal("nothing has all of those words")
	}
	return nil
}

// draw reports whether the selected row was clicked again.
func (l *fileList) draw(u *widget.UI, r rect) (opened bool) {
	const rowHeight = 48
	if float64(len(l.all))*rowHeight > r.H || l.query != "" {
		if u.TextField("search "+l.name, r.CutTop(widget.Row), &l.query, "Search", 40) {
			l.filter()
		}
		r.CutTop(widget.Gap)
	}
	if err := l.none(); err != nil {
		u.Text(r, widget.Sentence(err.Error()), widget.Body.In(widget.Dim).Centered())
		return false
	}
	return u.List(l.name, r, len(l.shown), rowHeight, &l.selected, func(i int, row rect) {
		item := l.shown[i]
		row = row.Inset(0, 4)
		top := row.CutTop(row.H / 2)
		row.CutRight(u.Text(row, item.When.Local().Format("2 Jan 2006, 15:04"), widget.Small.Right()) + widget.Margin)
		u.Text(top, item.Title, widget.Label)
		u.Text(row, item.Detail, widget.Small)
	})
}

// action is a button for something to do with the selected item.
func (l *fileList) action(label string, key widget.Key, do func(library.Item)) widget.Action {
	a := action(label, key, func() { do(l.shown[l.selected]) })
	a.Refusal = l.none()
	return a
}

func (l *fileList) deleteAction() widget.Action {
	a := l.action("Delete", widget.Delete, l.confirmDelete)
	if a.Refusal == nil && l.shown[l.selected].Kind != l.kind {
		a.Refusal = rules.Refusal("this bout is part of a career")
	}
	if a.Refusal == nil && l.app.screen == view(l.app.fight) && l.app.library.IsPlaying(l.shown[l.selected]) {
		a.Refusal = rules.Refusal("this is the duel on the screen")
	}
	return a
}

func (l *fileList) confirmDelete(item library.Item) {
	l.app.confirmRemoval(item.Title, func() {
		err := l.app.library.Remove(item)
		l.refresh()
		l.app.report("It could not be deleted", err)
	})
}

func foremost(a widget.Action) widget.Action {
	a.Look = widget.Primary
	return a
}
