package ui

import (
	"io"

	"mechduel/game/store"
	"mechduel/sprites/sound"
	"mechduel/ui/files"
	"mechduel/ui/shell"
)

// These two types are part of this package's API, so they are declared here, and converted for the shell.

// File is a file that the player has chosen or dropped.
type File struct {
	Name string
	Open func() (io.ReadCloser, error)
}

// Platform is what differs between a desktop, a browser and a test.
type Platform struct {
	Files store.Store
	// Seed gives each new duel its dice.
	Seed func() uint64
	// PickFiles shows the system's file dialog, and may call back later from any
	// goroutine. If it is nil, the game shows a picker of its own.
	PickFiles func(title string, extensions []string, picked func([]File))
	// PickFolder is PickFiles for a folder, and gives the files in it.
	PickFolder func(title string, picked func([]File))
	// Fragile, if set, reports whether the files may be cleared without the player being asked.
	Fragile func() bool
	// Problem is anything that went wrong in getting the files ready.
	Problem error
	// Download, if set, hands the player a file to keep.
	Download func(name string, data []byte)
	// CanQuit is set where there is a window to close.
	CanQuit bool
	// Sound, if set, plays a cue at a volume from 0 to 1.
	Sound func(cue sound.Cue, volume float64)
	// AskText, if set, lets a player with no keyboard edit some text.
	AskText func(now string) (typed string, ok bool)
	// Reveal, if set, opens the folder of the user's files.
	Reveal func() error
	// Odds allows the set-up screen to keep a core busy working the odds out.
	Odds bool
	// Copy and Paste, if set, reach the clipboard.
	Copy  func(text string) error
	Paste func() (string, error)
	// Address is the game's page, where it is on one.
	Address string
	// Hosting, if set, lets this computer keep duels for others to join.
	Hosting shell.Hosting
	// KeepPlace, if set, is told the link of the seat in hand, or that there is none, so that a reload finds it again.
	KeepPlace func(link string)
	// Reload, if set, fetches the game afresh and starts it again.
	Reload func()
}

// OnDisk is the file at a path. It may be a folder.
func OnDisk(path string) File { return File(files.OnDisk(path)) }

func shellFiles(chosen []File) []shell.File {
	converted := make([]shell.File, len(chosen))
	for i, file := range chosen {
		converted[i] = shell.File(file)
	}
	return converted
}

func (p Platform) forShell() shell.Platform {
	converted := shell.Platform{
		Files:    p.Files,
		Seed:     p.Seed,
		Fragile:  p.Fragile,
		Problem:  p.Problem,
		Download: p.Download,
		CanQuit:  p.CanQuit,
		Sound:    p.Sound,
		AskText:  p.AskText,
		Reveal:   p.Reveal,
		Odds:     p.Odds,
		Copy:     p.Copy,
		Paste:    p.Paste,
		Address:  p.Address,

		Hosting:   p.Hosting,
		KeepPlace: p.KeepPlace,
		Reload:    p.Reload,
	}
	if p.PickFiles != nil {
		converted.PickFiles = func(title string, extensions []string, picked func([]shell.File)) {
			p.PickFiles(title, extensions, func(chosen []File) { picked(shellFiles(chosen)) })
		}
	}
	if p.PickFolder != nil {
		converted.PickFolder = func(title string, picked func([]shell.File)) {
			p.PickFolder(title, func(chosen []File) { picked(shellFiles(chosen)) })
		}
	}
	return converted
}
