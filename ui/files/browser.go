package files

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mechduel/maps/textfile"
	"mechduel/ui/widget"
)

// browser picks a file where the system offers no dialog.
type browser struct {
	files      *Manager
	title      string
	extensions []string
	// typed is the path in the field, and folder the one that is listed.
	typed, folder string
	entries       []browserEntry
	problem       string
	selected      int
}

type browserEntry struct {
	name     string
	isFolder bool
}

func (m *Manager) showBrowser(title string, extensions []string) {
	if m.browsed == "" {
		m.browsed, _ = os.UserHomeDir()
	}
	b := &browser{files: m, title: title, extensions: extensions}
	b.enter(m.browsed)
	m.shell.Dialog(b.describe)
	m.shell.UI.Focus("path")
}

// enter lists a folder: the folders in it, and then the files that are wanted.
func (b *browser) enter(folder string) {
	folder, _ = filepath.Abs(folder)
	b.typed = folder
	b.folder = folder
	b.files.browsed = folder
	b.selected = 0
	b.problem = ""
	listing, err := os.ReadDir(folder)
	if err != nil {
		b.problem = widget.Sentence(textfile.Cause(err))
	}
	folders := []browserEntry{{name: "..", isFolder: true}}
	var wanted []browserEntry
	for _, entry := range listing {
		name := entry.Name()
		info, err := os.Stat(filepath.Join(folder, name)) // follows a link
		switch {
		case err != nil, strings.HasPrefix(name, "."):
		case info.IsDir():
			folders = append(folders, browserEntry{name: name, isFolder: true})
		case slices.Contains(b.extensions, strings.ToLower(filepath.Ext(name))):
			wanted = append(wanted, browserEntry{name: name})
		}
	}
	b.entries = append(folders, wanted...)
}

// choose goes to the path that was typed, or else to the entry selected.
func (b *browser) choose() {
	path := filepath.Join(b.folder, b.entries[b.selected].name)
	if b.typed != b.folder {
		path = b.typed
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		b.enter(path)
		return
	}
	b.open(path)
}

func (b *browser) open(path string) {
	b.files.shell.CloseDialog()
	b.files.Open(OnDisk(path))
}

func (b *browser) describe(u *widget.UI) widget.Dialog {
	const listHeight, longestPath = 390, 500
	body := func(r *rect) {
		u.TextField("path", r.CutTop(u.Row()), &b.typed, "Type a whole path, and press Enter", longestPath)
		r.CutTop(widget.Margin)
		drawRow := func(i int, row rect) { b.entries[i].draw(u, row) }
		if u.List("file", u.Stretch(r, listHeight), len(b.entries), widget.Row, &b.selected, drawRow) {
			b.typed = b.folder
			b.choose()
		}
	}
	var buttons []widget.Action
	if slices.Contains(b.extensions, ".zip") {
		buttons = append(buttons, widget.NewAction("Import this folder", "", func() { b.open(b.folder) }))
	}
	open := widget.NewAction("Open", widget.Enter, b.choose).AsPrimary()
	buttons = append(buttons, b.files.shell.Dismiss("Cancel"), open)
	note := cmp.Or(b.problem, "You can also drop files on the window.")
	return widget.Dialog{Title: b.title, Width: 680, Body: body, Buttons: buttons, Note: note}
}

func (e browserEntry) draw(u *widget.UI, row rect) {
	if e.isFolder {
		u.Text(row, e.name+string(filepath.Separator), widget.Label)
	} else {
		u.Text(row, e.name, widget.Body)
	}
}
