// Package duel is the screen on which a duel is fought. It talks to a client.Client, and keeps no duel of its own.
//
// A decider answers each kind of decision, and a panel takes its place when nobody here is deciding.
package duel

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/client"
	"mechduel/game/settings"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/sprites/sound"
	"mechduel/ui/mapview"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

type (
	pt   = canvas.Pt
	rect = canvas.Rect
)

// Surroundings is what the screen needs of the program around it.
type Surroundings interface {
	// Say shows a passing message.
	Say(message string)
	Menu()
	// LookUp opens the rules reference at what some phrases are about.
	LookUp(phrases ...string)
	// Finished is called when the result is to be shown.
	Finished()
	Settings() settings.Settings
	ChangeSettings(change func(*settings.Settings))
	Sound(sound.Cue)
	// PlayOn begins a new duel from a turn of this one.
	PlayOn(turn int)
}

// Screen is one duel being played.
type Screen struct {
	// Coach is set in a lesson.
	Coach Coach
	// Final is set where a duel counts, and so cannot be played on from an earlier turn.
	Final bool
	// Strip is set in an online duel, and NoSuggestions where its players have agreed to do without.
	Strip         Strip
	NoSuggestions bool
	// Unaided is set in a puzzle, where nothing is suggested and there is no waiting.
	Unaided bool
	// TryAgain, if set, begins a new duel from just before one of this one's commands.
	TryAgain func(command int)

	client    client.Client
	assistant *client.Assistant
	host      Surroundings

	arena   mapview.View
	show    render.Show
	sheet   sheet.Sheet
	log     logView
	overlay overlay
	notices notices
	telling telling
	// compact is set while the layout is. It then shows one tab, and the map's rarer buttons only in an open tray.
	compact  bool
	tab      tab
	trayOpen bool
	// tapped is the hex that a finger last chose in this decision, and typedHex what a screen reader has typed.
	tapped   maps.Hex
	typedHex string

	decider decider
	// gmPanel is set while the gamemaster has paused the duel.
	gmPanel *gmPanel
	// replay is set while the duel's past is being looked at.
	replay *replayPanel
	// reviewer is set once the duel's review has been asked for.
	reviewer *reviewer
	// popup, if set, is a dialog of the screen's own.
	popup func(*widget.UI)

	// viewed is whose record sheet shows.
	viewed game.UnitID
	// rivals remembers the enemy that each unit last chose.
	rivals map[game.UnitID]game.UnitID
	// choices is the units that could act in the acting one's place.
	choices []game.UnitID
	// suggested is what a champion would do with this decision, once it has been asked.
	suggested []game.Command
	// queued is what the frame's controls asked for. It runs once the frame is drawn.
	queued []func()
	// cardAt is which of cardSpots the card last took.
	cardAt int
	// mapPutOff counts the opening frames that had no time for the map. It is mostPutOff once that has been drawn.
	mapPutOff int
	// botsPaused is set while a watcher has stopped the computer's play.
	botsPaused  bool
	resultShown bool
}

// Open puts a client's duel on the screen.
func Open(c client.Client, host Surroundings) *Screen {
	sc := &Screen{client: c, assistant: client.NewAssistant(c), host: host, rivals: map[game.UnitID]game.UnitID{}}
	c.Listen(updates{sc})
	sc.refresh()
	if justBegun := len(c.History().Commands()) == 0; justBegun {
		sc.announce(0)
		host.Sound(sound.Horn)
	}
	return sc
}

// moment is a duel at some point: now, or in a replay.
type moment interface {
	State() *game.State
	Log() []game.Record
}

func (sc *Screen) showing() moment {
	if sc.replay != nil {
		return sc.replay.past
	}
	return sc.client
}

func (sc *Screen) state() *game.State { return sc.showing().State() }

// Release gives back the screen's video memory, and stops any review.
func (sc *Screen) Release() {
	sc.arena.Release()
	sc.stopReviewing()
}

// HexCenter is where a hex is on the screen.
func (sc *Screen) HexCenter(h maps.Hex) canvas.Pt { return sc.arena.Center(h) }

// Status says in a few words where the duel stands.
func (sc *Screen) Status() string {
	s := sc.client.State()
	if s.Result != nil {
		return fmt.Sprintf("Turn %d, the duel is over", s.Turn)
	}
	return fmt.Sprintf("Turn %d, %s to %s", max(1, s.Turn), s.Name(s.Pending.Unit), s.Pending.Question)
}

// Tick moves any animation on, and the others' play. It reports whether the screen must be drawn again.
func (sc *Screen) Tick(covered bool) bool {
	changed := sc.Strip != nil && sc.Strip.Tick(covered)
	playing := sc.show.Playing()
	changed = sc.notices.tick() || playing || changed
	if playing {
		for _, cue := range sc.show.Advance(sc.pace()) {
			sc.host.Sound(cue)
		}
	}
	changed = sc.keepUpWithShow() || changed
	changed = sc.arena.Glide() || changed
	changed = sc.reviewer != nil && sc.reviewer.catchUp() || changed
	switch {
	case covered || sc.popup != nil || sc.show.Moving():
	case sc.replay != nil:
		return sc.replay.tick() || changed
	case sc.state().Result == nil:
		return sc.poll() || changed
	case !playing && !sc.resultShown && sc.Coach == nil:
		if !sc.playLastBlowAgain() {
			sc.showResult()
		}
		return true
	}
	return changed
}

// poll takes in any suggestion or anybody else's move, and reports whether there was one.
func (sc *Screen) poll() bool {
	if suggestion, ready := sc.assistant.Suggestion(); ready {
		sc.suggest(suggestion)
		return true
	}
	_, showingAHit := sc.show.Struck()
	if sc.watching() && (sc.botsPaused || showingAHit) {
		return false
	}
	return sc.assistant.Poll()
}

// Busy reports whether the duel will go on with no input.
func (sc *Screen) Busy() bool {
	if sc.replay != nil {
		return sc.replay.study.thinking() || sc.reviewer != nil && !sc.reviewer.finished
	}
	return !sc.botsPaused && (sc.watching() || sc.assistant.Thinking())
}

// paces is the pace at each speed that the settings offer: slow, normal, fast and instant.
var paces = [...]float64{0.6, 1, 2.2, 1e6}

// pace is how many of the show's ticks pass in one.
func (sc *Screen) pace() float64 {
	const slowMotion = 0.4
	switch {
	case sc.replay != nil:
		return replaySpeeds[sc.replay.speed].pace
	case sc.telling.encore:
		return slowMotion
	}
	return paces[sc.host.Settings().Speed]
}

func (sc *Screen) showResult() {
	sc.abandonShow()
	sc.resultShown = true
	sc.host.Finished()
}

// Skip ends any animation.
func (sc *Screen) Skip() { sc.show.Skip() }

// later queues a change, so that one frame never shows two states.
func (sc *Screen) later(change func()) { sc.queued = append(sc.queued, change) }

// Do gives the players' commands in turn, stopping at any that is refused. Only the last may roll dice.
func (sc *Screen) Do(commands ...game.Command) { sc.client.Submit(commands...) }

// MayGive reports whether a command is the players' to give, and the rules allow it.
func (sc *Screen) MayGive(c game.Command) bool {
	s := sc.client.State()
	return s.Permits(sc.client.Actor(), c) == nil && s.Check(c) == nil
}

// give is Do, for a control to call. A compact layout goes back to the map, to show what comes of it.
func (sc *Screen) give(commands ...game.Command) {
	sc.later(func() {
		if sc.gmPanel == nil {
			sc.tab = mapTab
		}
		sc.Do(commands...)
	})
}

func (sc *Screen) refuse(err error) { sc.host.Say(widget.Sentence(err.Error())) }

// updates is the screen, as its client's listener.
type updates struct{ screen *Screen }

func (l updates) Played(before *game.State, logged int) {
	l.screen.animate(before, logged)
	l.screen.refresh()
}

func (l updates) Undone() {
	l.screen.assistant.StopWaiting()
	l.screen.abandonShow()
	l.screen.refresh()
}

func (l updates) Refused(why error) { l.screen.refuse(why) }

// animate shows what has happened since a state, whose log had so many events.
func (sc *Screen) animate(before *game.State, logged int) {
	earlier := sc.show
	sc.show = render.NewShow(before, sc.showing().Log()[logged:], sc.host.Settings().ReducedMotion)
	sc.keepLastBlow(sc.showing().Log()[logged:])
	sc.show.After(&earlier)
	// If the last show was cut short, the announcer answers both at once.
	if !sc.telling.announcementDue {
		sc.telling.announceFrom = logged
	}
	sc.telling.announcementDue = true
	sc.tell()
}
