// Package duel is the screen on which a duel is fought.
package duel

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/settings"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/sprites/sound"
	"mechduel/ui/mapview"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

type (
	pt   = canvas.Pt
	rect = canvas.Rect
)

// Host is what the screen needs of the program around it.
type Host interface {
	// Say shows a passing message.
	Say(message string)
	// Changed is called after each command or undo.
	Changed()
	Menu()
	// LookUp opens the rules reference at what some phrases are about.
	LookUp(phrases ...string)
	// Finished is called when the result is to be shown.
	Finished()
	Settings() settings.Settings
	ChangeSettings(change func(*settings.Settings))
	Sound(sound.Cue)
	// Roll asks the players for the dice of a step, and then calls back with them.
	Roll(step game.Rehearsal, then func([]rules.Die))
	// PlayOn begins a new duel from a turn of this one.
	PlayOn(turn int)
}

// rollKeeper is a Host that can go on from rolls already entered, and tell of each further one.
type rollKeeper interface {
	RollOn(step game.Rehearsal, rolls [][]rules.Die, noted func([][]rules.Die), then func([]rules.Die))
}

// decider is the part of the screen that answers one kind of decision. A new
// one is made for each decision.
type decider interface {
	// prompt tells the player what to do.
	prompt() string
	// keys handles the keys that have no button.
	keys(u *widget.UI)
	// actions are the buttons under the map.
	actions() []widget.Action
	// marks draws on the map, under the 'Mechs. The hex pointed at is zero if there is none.
	marks(u *widget.UI, pointed maps.Hex)
	click(h maps.Hex)
	// card explains the choice in hand, if there is one.
	card() (widget.Card, bool)
	// adjust sets up the acting unit's record sheet.
	adjust(v *sheet.View)
	// board is the map to show.
	board() *maps.Board
}

// undecided does nothing, for deciders to build on.
type undecided struct{ *Screen }

func (undecided) keys(*widget.UI)            {}
func (undecided) marks(*widget.UI, maps.Hex) {}
func (undecided) click(maps.Hex)             {}
func (undecided) card() (widget.Card, bool)  { return widget.Card{}, false }
func (undecided) adjust(*sheet.View)         {}

func (d undecided) board() *maps.Board { return &d.state().Board }

// Screen is one duel being played.
type Screen struct {
	duel *game.Duel
	host Host

	arena mapview.View
	show  render.Show
	sheet sheet.Sheet
	log   logView

	decider decider
	// presider is set while the gamemaster has paused the duel.
	presider *presider
	// popup, if set, is a dialog of the screen's own.
	popup func(*widget.UI)
	// viewed is whose record sheet shows.
	viewed game.UnitID
	// rivals remembers the enemy that each unit last chose.
	rivals map[game.UnitID]game.UnitID
	// queued is what the frame's controls asked for. It runs once the frame is drawn.
	queued []func()
	// cardAt is the corner of the map that the card last took.
	cardAt   int
	resulted bool

	// Coach is set in a lesson.
	Coach Coach
	// Final is set where a duel counts, and so cannot be played on from an earlier turn.
	Final bool
	// replay is set while the duel's past is being looked at.
	replay  *replayer
	pilot   autopilot
	overlay overlay
	notices notices
}

// New opens a duel on the screen.
func New(d *game.Duel, host Host) *Screen {
	sc := &Screen{duel: d, host: host, rivals: map[game.UnitID]game.UnitID{}}
	sc.pilot.waits = map[game.UnitID]advice.Wait{}
	if sc.refresh(); len(d.Commands()) == 0 {
		sc.announce(0)
		host.Sound(sound.Horn)
	}
	return sc
}

// Duel is the duel being played.
func (sc *Screen) Duel() *game.Duel {
	if sc.replay != nil {
		return sc.replay.whole
	}
	return sc.duel
}

// Release gives back the screen's video memory.
func (sc *Screen) Release() { sc.arena.Release() }

func (sc *Screen) state() *game.State { return sc.duel.State() }

// HexCenter is where a hex is on the screen.
func (sc *Screen) HexCenter(h maps.Hex) canvas.Pt { return sc.arena.Center(h) }

// Status says in a few words where the duel stands.
func (sc *Screen) Status() string {
	s := sc.Duel().State()
	if s.Result != nil {
		return fmt.Sprintf("Turn %d, the duel is over", s.Turn)
	}
	return fmt.Sprintf("Turn %d, %s to %s", max(1, s.Turn), s.Name(s.Pending.Unit), s.Pending.Question)
}

// Tick moves any animation on, and the computer's play. It reports whether the screen must be drawn again.
func (sc *Screen) Tick(covered bool) bool {
	playing, faded := sc.show.Playing(), sc.notices.tick()
	if playing {
		for _, cue := range sc.show.Advance(sc.pace()) {
			sc.host.Sound(cue)
		}
	}
	switch {
	case covered || sc.popup != nil || sc.show.Moving():
	case sc.replay != nil:
		return sc.replay.tick() || playing || faded
	case sc.duel.Rolling() != nil:
		// It was saved, or left, while its dice were being entered.
		sc.Do(sc.duel.Rolling().Given.Command)
		return true
	case sc.state().Result == nil:
		return sc.fly() || playing || faded
	case !playing && !sc.resulted && sc.Coach == nil:
		sc.resulted = true
		sc.host.Finished()
		return true
	}
	return playing || faded
}

// pace is how many of the show's ticks pass in one.
func (sc *Screen) pace() float64 { return [...]float64{0.6, 1, 2.2, 1e6}[sc.host.Settings().Speed] }

// Skip ends any animation.
func (sc *Screen) Skip() { sc.show.Skip() }

// later queues a change, so that one frame never shows two states.
func (sc *Screen) later(change func()) { sc.queued = append(sc.queued, change) }

// Do gives commands in turn, stopping at any that is refused. Only the last may roll dice.
func (sc *Screen) Do(commands ...game.Command) {
	before, logged, last := sc.state(), len(sc.duel.Log()), len(commands)-1
	finish := func(faces []rules.Die) {
		sc.duel.Dice.Give(faces...)
		if _, err := sc.duel.Do(commands[last]); err != nil {
			sc.refuse(err)
		}
		if sc.state() != before {
			sc.perform(before, logged)
			sc.host.Changed()
			sc.refresh()
		}
	}
	for i, c := range commands[:last] {
		if _, err := sc.duel.Do(c); err != nil {
			last = i
			break
		}
	}
	if before.Setup().OwnDice {
		sc.askForDice(commands[last], finish)
	} else {
		finish(nil)
	}
}

// askForDice has the players enter a command's rolls, each of which is saved as it comes.
func (sc *Screen) askForDice(c game.Command, then func([]rules.Die)) {
	keeper, keeps := sc.host.(rollKeeper)
	if !keeps {
		sc.host.Roll(sc.duel.Rehearse(c), then)
		return
	}
	var entered [][]rules.Die
	if rolling := sc.duel.Rolling(); rolling != nil {
		entered = rolling.Rolls
	}
	keeper.RollOn(sc.duel.Rehearse(c), entered, func(rolls [][]rules.Die) {
		sc.duel.NoteRolls(c, rolls)
		sc.host.Changed()
	}, then)
}

// MessageArea is the log's panel, so that a passing message hides none of the map.
func (sc *Screen) MessageArea(window rect) rect {
	window.CutRight(sheet.Width + widget.Gap)
	return window
}

// perform shows what has happened since a state, whose log had so many events.
func (sc *Screen) perform(before *game.State, logged int) {
	earlier := sc.show
	sc.show = render.NewShow(before, sc.duel.Log()[logged:], sc.host.Settings().ReducedMotion)
	sc.show.After(&earlier)
	sc.announce(logged)
}

// give is Do, for a control to call.
func (sc *Screen) give(commands ...game.Command) { sc.later(func() { sc.Do(commands...) }) }

func (sc *Screen) refuse(err error) { sc.host.Say(widget.Sentence(err.Error())) }

// twistThen is a command, after a twist if the torso is not yet where it needs to be.
func (sc *Screen) twistThen(twist int8, c game.Command) []game.Command {
	if sc.state().Actor().Twist == twist {
		return []game.Command{c}
	}
	return []game.Command{game.Twist{Hexsides: twist}, c}
}

func (sc *Screen) undo() {
	if err := sc.duel.Undo(); err != nil {
		sc.refuse(err)
		return
	}
	if !sc.duel.Paused() {
		sc.undoWhatWentWithIt()
	}
	sc.show.Skip()
	sc.refresh()
	sc.host.Changed()
}

func (sc *Screen) undoWhatWentWithIt() {
	// The twist that went with an attack is taken back with it.
	if given, s := sc.duel.Commands(), sc.state(); len(given) > 0 && !s.Reacting && sc.duel.CanUndo() == nil {
		last := given[len(given)-1]
		if _, twist := last.Command.(game.Twist); twist && last.By == s.Pending.Unit {
			_ = sc.duel.Undo()
		}
	}
	// So are the computer's answers, back to a decision that is a person's.
	for clear(sc.pilot.waits); sc.automatic() && sc.duel.CanUndo() == nil; {
		_ = sc.duel.Undo()
	}
}

// refresh starts on the duel's present decision.
func (sc *Screen) refresh() {
	s, base := sc.state(), undecided{sc}
	if sc.log.update(sc.duel); sc.replay != nil {
		sc.decider, sc.popup = sc.replay, nil
		return
	}
	sc.pilot.plan, sc.pilot.suggested, sc.notices.advice = nil, nil, ""
	sc.popup, sc.resulted = nil, false
	if !sc.duel.Paused() || s.Check(game.Pause{}) != nil {
		sc.presider = nil
	} else if sc.presider == nil {
		sc.presider = &presider{undecided: base, cursor: s.Actor().At.Hex}
	}
	if sc.arena.Secrets = sc.presider != nil; sc.presider != nil {
		sc.decider = sc.presider
		return
	}
	if s.Result == nil && (!sc.automatic() || !sc.anyHuman()) {
		sc.viewed = s.Pending.Unit
	}
	if s.Actor().Placed() {
		sc.arena.Follow(s.Board.Sheet, s.Actor().At)
	}
	if sc.automatic() {
		sc.decider = onlooker{base}
		return
	}
	if s.Pending.Aside {
		sc.decider = newAsideChooser(base)
		return
	}
	if sc.pickHint(); s.Pending.Question == game.HowToMove && !sc.host.Settings().ReducedMotion {
		sc.arena.Attend(s.Units, s.Actor().At.Hex)
	}
	switch s.Pending.Question {
	case game.HowToLayOut:
		sc.decider = newLayer(base)
	case game.WhereToStart:
		sc.decider = newStarter(base)
	case game.HowToMove:
		sc.decider = newMover(base)
	case game.WhetherToTwist:
		sc.decider = newTwister(base)
	case game.WhatToFire:
		sc.decider = newGunner(base)
	case game.WhetherToStrike:
		sc.decider = newStriker(base)
	case game.WhereToStep:
		sc.decider = stepper{base}
	case game.Nothing:
		sc.decider = spectator{base}
	}
}

// rival is the enemy that a unit last chose, or else the nearest.
func (sc *Screen) rival(id game.UnitID) game.UnitID {
	s := sc.state()
	if chosen, ok := sc.rivals[id]; ok && s.Units[chosen].Fighting() {
		return chosen
	}
	return append(s.Enemies(id), game.NoUnit)[0]
}

// unitIn is the unit in or over a hex, or NoUnit. Of two, it is the one on the floor in view.
func (sc *Screen) unitIn(h maps.Hex) game.UnitID {
	s := sc.state()
	id := s.UnitAt(maps.Position{Hex: h, Level: sc.arena.Showing(s.Board.At(h))})
	for i := range s.Units {
		if u := &s.Units[i]; id == game.NoUnit && u.At.Hex == h && u.Out == "" {
			id = game.UnitID(i)
		}
	}
	return id
}

// enemyIn is the acting unit's enemy in or over a hex.
func (sc *Screen) enemyIn(h maps.Hex) (game.UnitID, bool) {
	s, id := sc.state(), sc.unitIn(h)
	return id, id != game.NoUnit && s.Units[id].Team != s.Actor().Team && s.Units[id].Fighting()
}

// Frame draws the screen, and handles the player's input.
func (sc *Screen) Frame(u *widget.UI) {
	if sc.popup == nil && sc.presider == nil {
		u.ReserveTab()
	}
	keys := sc.host.Settings()
	u.Rebind = func(k widget.Key) widget.Key { return widget.Key(keys.Key(string(k))) }
	u.Inert(sc.popup != nil, func() {
		r := u.Bounds()
		top, side := r.CutTop(44), r.CutRight(sheet.Width+widget.Gap)
		bottom := r.CutBottom(sc.log.height(r.H))
		bar := r.CutBottom(widget.Tall + 2*widget.Gap)
		sc.decider.keys(u)
		// The map is last, so that its card can show whatever the rest is pointed at.
		if bar = bar.Inset(widget.Gap+2, widget.Gap); sc.replay != nil {
			sc.replay.scrubber(u, bar.CutLeft(bar.W*0.36))
		}
		u.Toolbar(bar, sc.decider.actions()...)
		sc.topBar(u, top)
		if sc.presider != nil {
			sc.presider.panel(u, side)
		} else {
			sc.sheets(u, side)
		}
		bottom.H -= widget.Gap
		if line := sc.log.draw(u, bottom.Inset(widget.Gap+2, 0)); line != nil {
			sc.host.LookUp(line.Topics...)
		}
		if label := u.AskedAbout(side); label != "" {
			sc.host.LookUp(label)
		}
		sc.field(u, r)
	})
	u.Rebind = nil
	if sc.popup != nil {
		sc.popup(u)
	}
	// A change may queue another.
	for len(sc.queued) > 0 {
		change := sc.queued[0]
		sc.queued = sc.queued[1:]
		change()
	}
}
