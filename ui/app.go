// Package ui is the game's screens. It turns input into commands, and leaves all arithmetic to the engine.
package ui

import (
	"cmp"
	"image"
	"io"
	"math"

	"mechduel/game"
	"mechduel/game/library"
	"mechduel/game/roster"
	"mechduel/game/settings"
	"mechduel/game/store"
	"mechduel/game/task"
	"mechduel/render/canvas"
	"mechduel/sprites/sound"
	"mechduel/ui/duel"
	"mechduel/ui/widget"
)

type (
	pt   = canvas.Pt
	rect = canvas.Rect
)

// Title is the game's name.
const Title = "Solaris VII: 'Mech Duel"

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
}

// view is a screen or a dialog.
type view interface{ Frame(u *widget.UI) }

// viewFunc is a view with no state but its closure's.
type viewFunc func(u *widget.UI)

func (f viewFunc) Frame(u *widget.UI) { f(u) }

// App is the whole game, run a frame at a time. It needs no display.
type App struct {
	platform Platform
	ui       *widget.UI
	roster   *roster.Roster
	library  *library.Library

	screen  view
	dialogs []view
	// fight is the duel in hand, if any, and draft the set-up last worked on.
	fight *duel.Screen
	// stakes is what the duel in hand is fought for.
	stakes stakes
	// career is the one that is open, if any.
	career   *careerScreen
	settings settings.Settings
	draft    game.Setup

	size  image.Point
	scale float64
	input widget.Input
	// stale is set when the frame no longer shows how things are.
	stale bool
	toast toast
	// errands brings work from other goroutines, to be done on the window's.
	errands chan func()
	density float64
	// browsed is the folder that the file picker last showed.
	browsed string
	// importing is set while files are being brought in, and toImport has those that came meanwhile.
	importing bool
	toImport  []library.Source
	quit      bool
}

// New starts the game at its title screen.
func New(p Platform) *App {
	a := &App{platform: p, ui: widget.New(), roster: roster.Open(p.Files), errands: make(chan func(), 8)}
	a.library = library.New(p.Files, a.roster)
	var unread error
	a.settings, unread = settings.Load(p.Files)
	a.draft = a.defaultSetup()
	if last, found := a.library.LastSetup(); found {
		a.draft = last
	}
	a.showTitle()
	a.report("Some of your files could not be read", append(a.roster.Problems, unread, p.Problem)...)
	a.mentionCrash()
	a.ui.AskText = p.AskText
	a.Resize(image.Pt(leastWidth, leastHeight), 1)
	return a
}

// The least room that the screens are laid out for, and the room at which they begin to grow.
const (
	leastWidth, leastHeight = 1280, 720
	roomyWidth, roomyHeight = 1440, 864
)

// Resize sets the window's size in device pixels, and how many of those its system counts as one.
func (a *App) Resize(size image.Point, density float64) {
	w, h := float64(size.X), float64(size.Y)
	scale := min(max(density, min(w/roomyWidth, h/roomyHeight))*float64(a.settings.Scale)/100, w/leastWidth, h/leastHeight)
	a.density = density
	if scale = max(0.125, math.Floor(scale*16)/16); size != a.size || scale != a.scale {
		a.size, a.scale, a.stale = size, scale, true
	}
}

// Tick is a sixtieth of a second, with whatever the player did in it. It reports whether the frame changed.
func (a *App) Tick(inputs ...widget.Input) (changed bool) {
	for _, in := range inputs {
		if in == a.input && !in.Acts() {
			continue
		}
		if (in.Pressed || in.Key != "") && a.fight != nil {
			a.fight.Skip()
		}
		// Acting changes things that the frame had already drawn, so it is drawn again.
		if a.input = in; in.Acts() || in.Held {
			a.frame(in)
		}
		if screen, listens := a.screen.(interface{ Acted() }); listens && in.Acts() {
			screen.Acted()
		}
		a.input, a.stale = in.Resting(), true
	}
	select {
	case errand := <-a.errands:
		errand()
		a.stale = true
	default:
	}
	if err := cmp.Or(a.library.Trouble(), a.career.trouble()); err != nil {
		task.Rethrow(err)
		a.warn(widget.Sentence(err.Error()))
	}
	ticker, ticks := a.screen.(interface{ Tick(covered bool) bool })
	animating := ticks && ticker.Tick(len(a.dialogs) > 0)
	changed = a.toast.tick() || animating || a.stale || a.importing
	if changed {
		a.frame(a.input)
		a.stale = a.ui.Unsettled
	}
	return changed
}

func (a *App) frame(in widget.Input) {
	a.ui.Frame(a.size, a.scale, in, func() {
		screen, dialogs := a.screen, a.dialogs
		a.ui.Inert(len(dialogs) > 0, func() { screen.Frame(a.ui) })
		if len(dialogs) > 0 {
			dialogs[len(dialogs)-1].Frame(a.ui)
		}
		a.toast.draw(a.ui, a.messageArea())
	})
	if a.ui.Refused != "" {
		a.Say(a.ui.Refused)
	}
}

// Status names the game and, in a duel, whose turn it is.
func (a *App) Status() string {
	if a.screen == view(a.fight) {
		return a.fight.Status() + " - " + Title
	}
	return Title
}

// Close finishes any writing. Call it before the program ends.
func (a *App) Close() {
	a.closeScreen()
	a.library.Flush()
	a.career.flush()
}

func (a *App) closeScreen() {
	if old, ok := a.screen.(interface{ Release() }); ok {
		old.Release()
	}
}

func (a *App) show(screen view) {
	a.closeScreen()
	a.screen, a.dialogs, a.stale = screen, nil, true
	a.toast.dismiss()
	a.ui.Forget()
}

// background does some work off the window's goroutine, and then on it whatever the work returns.
// A panic in the work is raised again there, where it makes a crash report.
func (a *App) background(work func() (then func())) {
	go func() {
		var then func()
		err := task.Try(func() error {
			then = work()
			return nil
		})
		a.errands <- func() {
			task.Rethrow(err)
			then()
		}
	}()
}

func (a *App) openDialog(dialog view) {
	a.dialogs, a.stale = append(a.dialogs, dialog), true
	a.ui.Focus("")
}

func (a *App) closeDialog() {
	a.dialogs, a.stale = a.dialogs[:max(0, len(a.dialogs)-1)], true
	a.ui.Focus("")
}
