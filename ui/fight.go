package ui

import (
	"slices"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/record"
	"mechduel/rules"
	"mechduel/ui/duel"
	"mechduel/ui/widget"
)

// stakes is what a duel is fought for: fun, a lesson or a career.
type stakes interface {
	// keep is told of each change to the duel.
	keep(d *game.Duel)
	// exits are the menu's ways out of the duel, and sequels the result screen's.
	exits() []widget.Action
	sequels(d *game.Duel) []widget.Action
}

func action(label string, key widget.Key, do func()) widget.Action {
	return widget.Action{Button: widget.Button{Label: label, Key: key}, Do: do}
}

func primary(label string, key widget.Key, do func()) widget.Action {
	return widget.Action{Button: widget.Button{Label: label, Key: key, Look: widget.Primary}, Do: do}
}

// friendly is a duel for its own sake, which is kept in the archive.
type friendly struct{ *App }

func (f friendly) keep(d *game.Duel) { f.library.Keep(d) }

func (f friendly) exits() []widget.Action {
	leave := action("Title screen", "T", f.showTitle)
	leave.Tip = "The duel is kept in the archive. Continue brings it back."
	return []widget.Action{action("Save", "S", f.showSave), f.archiveAction(), leave}
}

func (f friendly) sequels(d *game.Duel) []widget.Action {
	return []widget.Action{
		action("Save", "S", f.showSave), action("Title screen", "T", f.showTitle), action("New duel", "N", f.showSetup),
		primary("Rematch", "A", func() { f.start(*d.State().Setup()) }),
	}
}

// withDice calls back with fresh dice for a step, which begin with the players' own if they roll them.
func (a *App) withDice(setup *game.Setup, step game.Rehearsal, then func(game.Dice)) {
	dice := game.Seeded(a.platform.Seed(), 0)
	if !setup.OwnDice {
		then(dice)
		return
	}
	a.Roll(step, func(faces []rules.Die) {
		dice.Give(faces...)
		then(dice)
	})
}

// start begins a duel with fresh dice.
func (a *App) start(setup game.Setup) {
	setup = bot.Prepare(setup)
	a.withDice(&setup, game.RehearseStart(setup), func(dice game.Dice) {
		d, err := game.NewDuel(setup, dice)
		if err != nil {
			a.Say(widget.Sentence(err.Error()))
			return
		}
		a.play(d)
	})
}

// PlayOn begins a new duel from a turn of the one in hand.
func (a *App) PlayOn(turn int) {
	d := a.fight.Duel()
	a.withDice(d.State().Setup(), d.RehearseFrom(turn), func(dice game.Dice) { a.play(d.From(turn, dice)) })
}

// play puts a new duel on the screen, and in the archive.
func (a *App) play(d *game.Duel) {
	a.library.Begin(d)
	a.resume(d, friendly{a})
}

func (a *App) archiveAction() widget.Action {
	archive := action("Archive", "L", a.showArchive)
	archive.Name, archive.Tip = "Load", "Every duel, finished or not, and those that you have saved."
	return archive
}

func (a *App) resume(d *game.Duel, s stakes) {
	a.fight, a.stakes = duel.New(d, a), s
	_, forFun := s.(friendly)
	a.fight.Final = !forFun
	a.show(a.fight)
}

// Changed keeps the duel.
func (a *App) Changed() { a.stakes.keep(a.fight.Duel()) }

func (a *App) replay() {
	a.dialogs = nil
	a.fight.Replay()
}

// Menu opens the duel's menu.
func (a *App) Menu() {
	s, under := a.fight.Duel().State(), len(a.dialogs)
	actions := []widget.Action{primary("Back to the duel", widget.Escape, a.closeDialog)}
	for i, e := range s.Setup().Entrants {
		if concede := (game.Concede{Unit: game.UnitID(i)}); s.Check(concede) == nil && !e.Computer.Taken() && a.fight.Coach == nil && under == 0 {
			yield := action("Concede: "+e.Name, widget.Key(rune('1'+i)), func() { a.closeDialog(); a.fight.Resume(); a.fight.Do(concede) })
			yield.Name = e.Name + " concedes"
			actions = append(actions, yield)
		}
	}
	if len(a.fight.Duel().Turns()) > 0 && a.fight.Coach == nil && under == 0 {
		actions = append(actions, action("Replay", "R", a.replay))
	}
	actions = slices.Concat(actions, []widget.Action{
		action("Print…", "P", func() { a.showPrint(record.During(s), s.Board.Public()) }), action("Settings", "O", a.showSettings),
	}, a.stakes.exits())
	across, rulesInUse := 1+len(actions)/10, rulesText(s.Setup())
	for i := range actions {
		actions[i].Centered = true
	}
	a.openDialog(viewFunc(func(u *widget.UI) {
		const row = widget.Row + widget.Gap
		width, rows := 340*float64(across), float64((len(actions)+across-1)/across)
		r := u.Modal("Menu", width, rows*(row+widget.Gap)+widget.Gap+u.ParagraphHeight(rulesInUse, width, widget.Small))
		u.ArrowsMoveFocus()
		u.Grid(&r, across, row, actions...)
		r.CutTop(widget.Gap)
		u.Paragraph(&r, rulesInUse, widget.Small)
	}))
}
