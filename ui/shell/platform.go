package shell

import (
	"context"
	"io"

	"mechduel/game/store"
	"mechduel/sprites/sound"
)

// Title is the game's name.
const Title = "Solaris VII: 'Mech Duel"

// File is a file that the player has chosen or dropped.
type File struct {
	Name string
	Open func() (io.ReadCloser, error)
}

// Platform is what differs between a desktop, a browser and a test. ui.Platform explains each field.
type Platform struct {
	Files      store.Store
	Seed       func() uint64
	PickFiles  func(title string, extensions []string, picked func([]File))
	PickFolder func(title string, picked func([]File))
	Fragile    func() bool
	Problem    error
	Download   func(name string, data []byte)
	CanQuit    bool
	Sound      func(cue sound.Cue, volume float64)
	AskText    func(now string) (typed string, ok bool)
	Reveal     func() error
	Odds       bool
	Copy       func(text string) error
	Paste      func() (string, error)
	Address    string
	Hosting    Hosting
	KeepPlace  func(link string)
	Reload     func()
}

// Hosting is a server inside the game. Its methods may be called from any goroutine.
type Hosting interface {
	// Start starts it, unless it is running, and gives the address by which others can reach it.
	Start(ctx context.Context) (address string, err error)
	Stop() error
	// ServesWebGame reports whether a browser can open its links.
	ServesWebGame() bool
}
