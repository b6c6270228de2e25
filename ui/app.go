// Package ui joins the game's screens together, and runs them in a window.
// They turn input into commands, and leave all arithmetic to the engine.
package ui

import (
	"cmp"
	"image"

	"mechduel/game"
	"mechduel/game/client"
	"mechduel/game/roster"
	"mechduel/game/settings"
	"mechduel/game/task"
	"mechduel/rules"
	"mechduel/sprites/sound"
	"mechduel/ui/bylink"
	"mechduel/ui/campaigns"
	"mechduel/ui/careers"
	"mechduel/ui/fight"
	"mechduel/ui/files"
	"mechduel/ui/gamemaster"
	"mechduel/ui/help"
	"mechduel/ui/setup"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
	"mechduel/ui/workshop"
)

// Title is the game's name.
const Title = shell.Title

// App is the whole game, run a frame at a time. It needs no display.
type App struct {
	shell      *shell.Shell
	files      *files.Manager
	lobby      *setup.Lobby
	fights     *fight.Host
	careers    *careers.Host
	campaigns  *campaigns.Host
	gamemaster *gamemaster.Tools
	byLink     *bylink.Host
	quit       bool
}

// New starts the game at its title screen.
func New(p Platform) *App {
	a := &App{shell: shell.New(p.forShell())}
	settingsErr := a.shell.LoadSettings()
	a.files = files.New(a.shell)
	a.lobby = setup.New(a.shell, a.files)
	a.fights = fight.New(a.shell, a.files)
	a.careers = careers.New(a.shell, a.files, a.fights)
	a.campaigns = campaigns.New(a.shell, a.files, a.fights)
	a.gamemaster = gamemaster.New(a.shell, a.files, a.lobby)
	a.byLink = bylink.New(a.shell, a.files, a.fights, a.lobby)
	a.link()
	a.linkOnline()
	a.showTitle()
	a.shell.Report("Some of your files could not be read", append(a.files.Roster.Problems, settingsErr, p.Problem)...)
	a.mentionCrash()
	return a
}

// Resize sets the window's size in device pixels, and how many of those its system counts as one.
func (a *App) Resize(size image.Point, density float64) { a.shell.Resize(size, density) }

// Tick is a sixtieth of a second, with whatever the player did in it. It reports whether the frame changed.
func (a *App) Tick(inputs ...widget.Input) (changed bool) {
	if err := cmp.Or(a.files.Library.Trouble(), a.careers.Trouble()); err != nil {
		task.Rethrow(err)
		a.shell.Warn(widget.Sentence(err.Error()))
	}
	if a.files.Importing() {
		a.shell.Redraw()
	}
	a.byLink.Tick()
	return a.shell.Tick(inputs...)
}

// Status names the game and, in a duel, whose turn it is.
func (a *App) Status() string {
	if a.fights.Showing() {
		return a.fights.Screen().Status() + " - " + Title
	}
	if waiting := a.byLink.Status(); waiting != "" {
		return waiting + " - " + Title
	}
	return Title
}

// Close finishes any writing. Call it before the program ends.
func (a *App) Close() {
	a.shell.Release()
	a.byLink.Close()
	a.flush()
}

func (a *App) flush() {
	a.files.Library.Flush()
	a.careers.Flush()
}

// Open takes in files, each as what it is: a saved duel or career, a scenario or map, a design, a table of delays,
// or a folder or zip of those. All are kept, and one that comes alone is opened.
func (a *App) Open(files ...File) {
	// A link that is given to the program is no file.
	if len(files) == 1 && isLink(files[0].Name) {
		a.openLink(files[0].Name)
		return
	}
	a.files.Open(shellFiles(files)...)
}

// OpenCode opens the link to a duel or a league in some text, or else the design in it, in the workshop.
// It may be called from any goroutine.
func (a *App) OpenCode(text string) {
	a.shell.Post(func() {
		if isLink(text) {
			a.openLink(text)
			return
		}
		d, err := roster.ReadCode(text, a.files.Roster.Armory)
		a.shell.Report("The link could not be opened", err)
		if err == nil {
			workshop.Customise(a.shell, a.files, a.workshopLinks(), d)
		}
	})
}

// PlayScenario starts it or, if it has not two sides, sets a duel up on its map.
func (a *App) PlayScenario(s game.Setup) { a.gamemaster.PlayScenario(s) }

// The rest of the methods make an App a duel.Host.

// Say shows a passing message.
func (a *App) Say(message string) { a.shell.Say(message) }

// Sound plays a cue, where there is anything to play it on.
func (a *App) Sound(cue sound.Cue) { a.shell.Sound(cue) }

// Settings is the player's.
func (a *App) Settings() settings.Settings { return a.shell.Settings() }

// ChangeSettings changes them, and stores them.
func (a *App) ChangeSettings(change func(*settings.Settings)) { a.shell.ChangeSettings(change) }

// LookUp opens the rules reference, with the entries for some phrases first.
func (a *App) LookUp(phrases ...string) { help.LookUp(a.shell, phrases...) }

// Changed stores the duel in hand.
func (a *App) Changed() { a.fights.Keep() }

// Menu opens the duel's menu.
func (a *App) Menu() { a.fights.Menu() }

// Finished shows the duel's result.
func (a *App) Finished() { a.fights.Finished() }

// PlayOn begins a new duel from a turn of the one in hand.
func (a *App) PlayOn(turn int) { a.fights.PlayOn(turn) }

// Roll asks the players for the dice of a step, and then calls back with them.
func (a *App) Roll(step game.Rehearsal, then func([]rules.Die)) {
	a.fights.AskForDice(client.DiceRequest{Step: step, Done: then})
}
