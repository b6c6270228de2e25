package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mechduel/maps/textfile"
	"mechduel/ui/widget"
)

// fileBrowser picks a file where the system offers no dialog.
type fileBrowser struct {
	*App
	title      string
	extensions []string
	// typed is the path in the field, and folder the last that could be listed.
	typed, folder string
	entries       []browserEntry
	problem       string
	selected      int
}

type browserEntry struct {
	name   string
	folder bool
}

func (a *App) showBrowser(title string, extensions []string) {
	b := &fileBrowser{App: a, title: title, extensions: extensions}
	if a.browsed == "" {
		a.browsed, _ = os.UserHomeDir()
	}
	b.enter(a.browsed)
	a.openDialog(b)
	a.ui.Focus("path")
}

func (b *fileBrowser) enter(folder string) {
	folder, _ = filepath.Abs(folder)
	files, err := os.ReadDir(folder)
	b.typed, b.folder, b.browsed, b.entries, b.selected, b.problem = folder, folder, folder, []browserEntry{{"..", true}}, 0, ""
	if err != nil {
		b.problem = widget.Sentence(textfile.Cause(err))
	}
	for _, wantFolders := range []bool{true, false} {
		for _, f := range files {
			info, err := os.Stat(filepath.Join(folder, f.Name()))
			if err == nil && info.IsDir() == wantFolders && !strings.HasPrefix(f.Name(), ".") &&
				(wantFolders || slices.Contains(b.extensions, strings.ToLower(filepath.Ext(f.Name())))) {
				b.entries = append(b.entries, browserEntry{f.Name(), wantFolders})
			}
		}
	}
}

// choose goes to the path that was typed, or else to the entry selected.
func (b *fileBrowser) choose() {
	path := filepath.Join(b.folder, b.entries[b.selected].name)
	if b.typed != b.folder {
		path = b.typed
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		b.enter(path)
		return
	}
	b.closeDialog()
	b.Open(OnDisk(path))
}

func (b *fileBrowser) Frame(u *widget.UI) {
	const width, height, longestPath = 680, 480, 500
	r := u.Modal(b.title, width, height)
	footer := r.CutBottom(widget.Row)
	u.TextField("path", r.CutTop(widget.Row), &b.typed, "Type a whole path, and press Enter", longestPath)
	if u.List("file", r.Inset(0, widget.Margin), len(b.entries), widget.Row, &b.selected, func(i int, row rect) {
		if e := b.entries[i]; e.folder {
			u.Text(row, e.name+string(filepath.Separator), widget.Label)
		} else {
			u.Text(row, e.name, widget.Body)
		}
	}) {
		b.typed = b.folder
		b.choose()
	}
	u.Trailing(&footer, b.dismiss("Cancel"), primary("Open", widget.Enter, b.choose))
	if slices.Contains(b.extensions, ".zip") {
		u.Trailing(&footer, action("Import this folder", "", func() {
			b.closeDialog()
			b.Open(OnDisk(b.folder))
		}))
	}
	if b.problem != "" {
		u.Text(footer, b.problem, widget.Small.In(widget.Bad))
	} else {
		u.Text(footer, "You can also drop files on the window.", widget.Small)
	}
}
