// Package fight starts duels, and is all that surrounds the duel screen: its menu, its result, saves and lessons.
package fight

import (
	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/client"
	"mechduel/game/settings"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/sprites/sound"
	"mechduel/ui/dice"
	"mechduel/ui/duel"
	"mechduel/ui/files"
	"mechduel/ui/help"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

// Stakes is what a duel is fought for: fun, a lesson or a career.
type Stakes interface {
	// Keep is told of each change to the duel.
	Keep(d *game.Duel)
	// Exits are the menu's ways out of the duel.
	Exits() []widget.Action
	// Sequels are the result's ways on from it.
	Sequels(d *game.Duel) []widget.Action
}

// Links is where a duel can lead.
type Links struct{ Title, NewDuel, NewBattle, SoloDuel func() }

// Host keeps the duel in hand.
type Host struct {
	Links Links

	shell *shell.Shell
	files *files.Manager
	// screen and stakes are nil until there has been a duel.
	screen *duel.Screen
	stakes Stakes
}

// New has no duel in hand. Set its Links before starting one.
func New(sh *shell.Shell, userFiles *files.Manager) *Host { return &Host{shell: sh, files: userFiles} }

// Screen is that of the duel in hand, or nil.
func (h *Host) Screen() *duel.Screen { return h.screen }

// Showing reports whether the duel in hand is on the screen.
func (h *Host) Showing() bool { return h.shell.Screen() == shell.View(h.screen) }

// Start begins a duel with fresh dice.
func (h *Host) Start(setup game.Setup) {
	setup = bot.ForExhibition(bot.Prepare(setup))
	h.withDice(&setup, game.RehearseStart(setup), func(dice game.Dice) {
		d, err := game.NewDuel(setup, dice)
		if err != nil {
			h.shell.Say(widget.Sentence(err.Error()))
			return
		}
		h.Play(d)
	})
}

// PlayOn begins a new duel from a turn of the one in hand.
func (h *Host) PlayOn(turn int) {
	d := h.screen.Duel()
	h.withDice(d.State().Setup(), d.RehearseFrom(turn), func(dice game.Dice) { h.Play(d.From(turn, dice)) })
}

// tryAgain begins a new duel from just before one command of the one in hand. The player takes that side.
func (h *Host) tryAgain(command int) {
	d, err := h.screen.Duel().Before(command, game.Seeded(h.shell.Platform.Seed(), 0))
	if err != nil {
		h.shell.Say(widget.Sentence(err.Error()))
		return
	}
	h.Play(d.ForPractice(d.State().Actor().Team, game.Master))
	h.shell.Say("This is a new duel. The first is as it was.")
}

// withDice calls back with fresh dice for a step, which begin with the players' own if they roll them.
func (h *Host) withDice(setup *game.Setup, step game.Rehearsal, then func(game.Dice)) {
	fresh := game.Seeded(h.shell.Platform.Seed(), 0)
	if !setup.OwnDice {
		then(fresh)
		return
	}
	h.AskForDice(client.DiceRequest{Step: step, Done: func(faces []rules.Die) {
		fresh.Give(faces...)
		then(fresh)
	}})
}

// AskForDice has the players enter the rolls of a step.
func (h *Host) AskForDice(request client.DiceRequest) {
	wayOut := h.shell.Dismiss("Cancel")
	if h.Showing() {
		wayOut = widget.NewAction("Menu", widget.Escape, h.Menu)
	}
	dice.Ask(h.shell, request, wayOut)
}

// Play puts a new duel on the screen, and in the archive.
func (h *Host) Play(d *game.Duel) {
	h.files.Library.Begin(d)
	h.Resume(d, friendly{h})
}

// Resume puts a duel on the screen.
func (h *Host) Resume(d *game.Duel, stakes Stakes) {
	local := client.NewLocal(d)
	local.Save = stakes.Keep
	local.AskForDice = h.AskForDice
	h.Attend(local, stakes)
}

// Attend puts a client's duel on the screen, wherever that duel is kept.
func (h *Host) Attend(c client.Client, stakes Stakes) *duel.Screen {
	h.stakes = stakes
	h.screen = duel.Open(c, surroundings{h})
	h.screen.Final = !h.forFun()
	h.screen.TryAgain = h.tryAgain
	h.shell.Show(h.screen)
	return h.screen
}

// Keep stores the duel in hand. Its client does so by itself after each change.
func (h *Host) Keep() { h.stakes.Keep(h.screen.Duel()) }

func (h *Host) forFun() bool {
	_, forFun := h.stakes.(friendly)
	return forFun
}

// Continuation goes on with the friendly duel that was last played. It is nil if there is none.
func (h *Host) Continuation() func() {
	// One that is still in hand can go on even if it could not be stored.
	if h.forFun() && h.files.Library.HasDuel() {
		return func() { h.Resume(h.screen.Duel(), h.stakes) }
	}
	if last, found := h.files.Library.LastPlayed(); found {
		return func() { h.Load(last.Name) }
	}
	return nil
}

// surroundings is the host, as the duel screen sees it.
type surroundings struct{ *Host }

func (s surroundings) Say(message string)          { s.shell.Say(message) }
func (s surroundings) LookUp(phrases ...string)    { help.LookUp(s.shell, phrases...) }
func (s surroundings) Settings() settings.Settings { return s.shell.Settings() }
func (s surroundings) Sound(cue sound.Cue)         { s.shell.Sound(cue) }

func (s surroundings) ChangeSettings(change func(*settings.Settings)) { s.shell.ChangeSettings(change) }

// friendly is the stakes of a duel for its own sake, which is kept in the archive.
type friendly struct{ host *Host }

func (f friendly) Keep(d *game.Duel) { f.host.files.Library.Keep(d) }

func (f friendly) Exits() []widget.Action {
	h := f.host
	leave := h.TitleAction().WithTip("The duel is kept in the archive. Continue brings it back.")
	return []widget.Action{h.SaveAction(), h.ArchiveAction(), leave}
}

func (f friendly) Sequels(d *game.Duel) []widget.Action {
	h := f.host
	another := widget.NewAction("New duel", "N", h.Links.NewDuel)
	if d.State().Rules().Battle {
		another = widget.NewAction("New battle", "N", h.Links.NewBattle)
	}
	return []widget.Action{
		h.SaveAction(),
		h.TitleAction(),
		another,
		widget.NewAction("Rematch", "A", func() { h.Start(*d.State().Setup()) }).AsPrimary(),
	}
}

// TitleAction is the button that leaves for the title screen.
func (h *Host) TitleAction() widget.Action {
	return widget.NewAction("Title screen", "T", h.Links.Title)
}
