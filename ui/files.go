package ui

import (
	"fmt"
	"io"
	"mechduel/game/library"
	"mechduel/game/store"
	"mechduel/ui/widget"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// OnDisk is the file at a path. It may be a folder.
func OnDisk(path string) File {
	return File{Name: path, Open: func() (io.ReadCloser, error) { return os.Open(path) }}
}

// sourcesOf is what there is to import in a file: itself or, for a folder on the disk, its files.
func sourcesOf(f File) []library.Source {
	if in, err := f.Open(); err == nil {
		onDisk, is := in.(*os.File)
		_ = in.Close()
		if is {
			if info, err := os.Stat(onDisk.Name()); err == nil && info.IsDir() {
				return library.OnDisk(onDisk.Name())
			}
		}
	}
	return []library.Source{library.Source(f)}
}

// pick asks the player for files, and opens them.
func (a *App) pick(title string, extensions ...string) {
	if a.platform.PickFiles == nil {
		a.showBrowser(title, extensions)
		return
	}
	a.platform.PickFiles(title, extensions, a.receive)
}

// pickFolder asks the player for a folder, and imports all that is in it.
func (a *App) pickFolder() {
	const title = "Import a folder"
	if a.platform.PickFolder == nil {
		a.showBrowser(title, library.Extensions())
		return
	}
	a.platform.PickFolder(title, a.receive)
}

// receive opens files. It may be called from any goroutine.
func (a *App) receive(files []File) { a.errands <- func() { a.Open(files...) } }

func (a *App) importDesigns() { a.pick("Import 'Mechs", ".mtf", ".toml", ".zip") }

// Open takes in files, each as what it is: a saved duel or career, a scenario or map, a design, a table of delays,
// or a folder or zip of those. All are kept, and one that comes alone is opened.
func (a *App) Open(files ...File) {
	var sources []library.Source
	for _, f := range files {
		sources = append(sources, sourcesOf(f)...)
	}
	a.bringIn(sources)
}

// where is a stored file's place, for a person.
func (a *App) where(name string) string {
	return filepath.Join(a.platform.Files.Where(), filepath.FromSlash(name))
}

// exportWord is the label for a button that hands the player a file.
func (a *App) exportWord() string {
	if a.platform.Download != nil {
		return "Download"
	}
	return "Export"
}

// export hands the player a file that has just been made, unless making it failed.
func (a *App) export(title, extension string, data []byte, err error) {
	if err == nil && a.platform.Download != nil {
		a.platform.Download(store.SafeName(title)+extension, data)
		return
	}
	var name string
	if err == nil {
		name, err = store.FreeName(a.platform.Files, "exports", title, extension)
	}
	if err == nil {
		err = a.platform.Files.Write(name, data)
	}
	if err != nil {
		a.report("The file was not written", err)
		return
	}
	a.Say("Written to " + a.where(name) + ".")
}

// fragileWarning says that the files may not last, where that is so.
func (a *App) fragileWarning() string {
	if a.platform.Fragile == nil || !a.platform.Fragile() {
		return ""
	}
	return "This browser may clear the game's files when it is short of room. Safari clears them after a week unused."
}

// showFolder says where the player's files are, and offers ways to take them away and bring them back.
func (a *App) showFolder() {
	const width = 640
	text := strings.TrimSpace("Your duels, careers, maps, designs and settings are kept in " + a.platform.Files.Where() + ". " + a.fragileWarning())
	item := func(label, detail string, key widget.Key, do func()) widget.Action {
		return widget.Action{Button: widget.Button{Label: label, Detail: detail, Key: key}, Do: do}
	}
	actions := []widget.Action{
		item(a.exportWord()+" all my files", "As a zip, to keep safe or to take to another machine", "D", a.backUp),
		item("Bring files in…", "That zip, or any designs, maps, duels and careers. Nothing of yours is lost", "Ctrl+O", func() {
			a.pick("Bring files in", library.Extensions()...)
		}),
		item("Bring a folder in…", "All that the game can read in it, and in the folders within it", "F", a.pickFolder),
	}
	buttons := []widget.Action{a.dismiss("Close")}
	if a.platform.Reveal != nil {
		buttons = append(buttons, primary("Open the folder", widget.Enter, func() { a.report("The folder could not be opened", a.platform.Reveal()) }))
	}
	a.openDialog(viewFunc(func(u *widget.UI) {
		height := u.ParagraphHeight(text, width, widget.Body) + float64(len(actions))*(widget.Tall+widget.Gap)
		r := u.Modal("Your files", width, height+widget.Row+2*widget.Margin)
		footer := r.CutBottom(widget.Row)
		u.Paragraph(&r, text, widget.Body)
		r.CutTop(widget.Margin)
		u.Grid(&r, 1, widget.Tall, actions...)
		u.Trailing(&footer, buttons...)
	}))
}

func (a *App) backUp() {
	a.library.Flush()
	a.career.flush()
	a.Say("Packing your files…")
	files := library.New(a.platform.Files, nil)
	a.background(func() func() {
		zips, err := files.Backup()
		return func() {
			a.report("Your files could not be packed", err)
			for i, packed := range zips {
				title := "Mech Duel files " + time.Now().Format(time.DateOnly)
				if len(zips) > 1 {
					title += fmt.Sprint(", part ", i+1)
				}
				a.export(title, ".zip", packed, nil)
			}
		}
	})
}
