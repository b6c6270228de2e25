// Package files is the dialogs for the player's own files: picking, importing, listing and backing up.
package files

import (
	"io"
	"os"

	"mechduel/game/library"
	"mechduel/game/roster"
	"mechduel/render/canvas"
	"mechduel/ui/shell"
)

type rect = canvas.Rect

// Hooks is what a Manager needs of the other screens.
type Hooks struct {
	// Flush finishes any writing that is under way.
	Flush func()
	// Imported is told of each import, so that what is showing can catch up.
	Imported func(library.Report)
	// Open opens a duel, career or map.
	Open func(library.Item)
	// OpenImported opens one that has just been imported on its own.
	OpenImported func(library.Item)
	// InUse reports whether an item is on the screen, and so may not be deleted.
	InUse func(library.Item) bool
}

// Manager is the player's files.
type Manager struct {
	Library *library.Library
	Roster  *roster.Roster
	Hooks   Hooks

	shell *shell.Shell
	// browsed is the folder that the game's own file picker last showed.
	browsed string
	// importing is set while files are being brought in, and queued has those that came meanwhile.
	importing bool
	queued    []library.Source
}

// New opens the player's files. Set its Hooks before using it.
func New(sh *shell.Shell) *Manager {
	designs := roster.Open(sh.Platform.Files)
	return &Manager{shell: sh, Roster: designs, Library: library.New(sh.Platform.Files, designs)}
}

// OnDisk is the file at a path. It may be a folder.
func OnDisk(path string) shell.File {
	return shell.File{Name: path, Open: func() (io.ReadCloser, error) { return os.Open(path) }}
}

// Open imports some files. One that comes alone is also opened.
func (m *Manager) Open(files ...shell.File) {
	var sources []library.Source
	for _, f := range files {
		if folder, isFolder := folderOf(f); isFolder {
			sources = append(sources, library.OnDisk(folder)...)
		} else {
			sources = append(sources, library.Source(f))
		}
	}
	m.Import(sources)
}

// folderOf is the path of a file that is really a folder on the disk.
func folderOf(f shell.File) (path string, isFolder bool) {
	opened, err := f.Open()
	if err != nil {
		return "", false
	}
	_ = opened.Close()
	onDisk, isOnDisk := opened.(*os.File)
	if !isOnDisk {
		return "", false
	}
	info, err := os.Stat(onDisk.Name())
	return onDisk.Name(), err == nil && info.IsDir()
}

// Pick asks the player for files, and opens them.
func (m *Manager) Pick(title string, extensions ...string) {
	if m.shell.Platform.PickFiles == nil {
		m.showBrowser(title, extensions)
		return
	}
	m.shell.Platform.PickFiles(title, extensions, m.receive)
}

// PickFolder asks the player for a folder, and imports all that is in it.
func (m *Manager) PickFolder() {
	const title = "Import a folder"
	if m.shell.Platform.PickFolder == nil {
		m.showBrowser(title, library.Extensions())
		return
	}
	m.shell.Platform.PickFolder(title, m.receive)
}

// receive opens files. It may be called from any goroutine.
func (m *Manager) receive(files []shell.File) { m.shell.Post(func() { m.Open(files...) }) }
