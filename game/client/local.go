package client

import (
	"mechduel/game"
	"mechduel/rules"
)

// Local is a duel kept in this program.
// Its players are all the people at the screen, and it plays the computer's seats.
type Local struct {
	// Save, if set, is called after each change to the duel.
	Save func(*game.Duel)
	// AskForDice must be set if the players roll real dice.
	AskForDice func(DiceRequest)
	// Script, if set, answers the decisions that it wants to, in place of both people and the computer.
	Script func(*game.State) (answer game.Command, answers bool)

	duel     *game.Duel
	listener Listener
	opponent thinker
	// seen is the players' view of the state called whole.
	whole, seen *game.State
}

// DiceRequest asks the players to roll for a step.
type DiceRequest struct {
	Step game.Rehearsal
	// Entered is the rolls that were made before the duel was last left.
	Entered [][]rules.Die
	// Note, if set, is to be called whenever the rolls entered change.
	Note func(rolls [][]rules.Die)
	// Done is to be called with all the faces.
	Done func(faces []rules.Die)
	// Cancel, if set, may be called in place of Done, to take back the decision that needs the dice.
	Cancel func()
}

// NewLocal seats everybody at this screen at a duel.
func NewLocal(d *game.Duel) *Local { return &Local{duel: d, listener: deaf{}} }

// deaf is the listener until there is one.
type deaf struct{}

func (deaf) Played(*game.State, int) {}
func (deaf) Undone()                 {}
func (deaf) Refused(error)           {}

// Duel is the whole duel, with its dice and its secrets, for saving.
func (l *Local) Duel() *game.Duel { return l.duel }

// Listen names who is to be told of updates.
func (l *Local) Listen(listener Listener) { l.listener = listener }

// Log is every event so far.
func (l *Local) Log() []game.Record { return l.duel.Log() }

// Paused reports whether the gamemaster has paused the duel.
func (l *Local) Paused() bool { return l.duel.Paused() }

// History is the duel with no dice and no secrets.
func (l *Local) History() *game.Duel { return l.duel.SeenBy(game.Actor{}) }

// State is the duel now. Everybody shares the screen, so secrets show only while the gamemaster has paused.
func (l *Local) State() *game.State {
	if now := l.duel.State(); now != l.whole {
		l.whole = now
		l.seen = now.SeenBy(l.viewer(now))
	}
	return l.seen
}

// viewer is whose shells may show: those of the person who is deciding, or else of all the people.
func (l *Local) viewer(s *game.State) game.Actor {
	viewer := game.PlayerOf(s.Pending.Unit)
	if s.Setup().Entrants[s.Pending.Unit].Computer.Taken() {
		viewer = l.Actor()
	}
	viewer.Gamemaster = l.Paused()
	return viewer
}

// Actor holds every unit that the computer does not play.
func (l *Local) Actor() game.Actor {
	setup := l.duel.State().Setup()
	people := game.Actor{Gamemaster: setup.Gamemaster}
	for id := range setup.Entrants {
		if !setup.Entrants[id].Computer.Taken() {
			people.Units = people.Units.With(game.UnitID(id))
		}
	}
	return people
}

// Asked reports whether a person must decide.
func (l *Local) Asked() bool {
	s := l.State()
	if s.Result != nil {
		return false
	}
	if l.Script != nil {
		_, scripted := l.Script(s)
		return !scripted
	}
	return !s.Seat().Taken()
}

// Submit gives commands for the people at the screen.
func (l *Local) Submit(commands ...game.Command) { l.submitAs(l.Actor(), commands) }

// Poll makes a decision that is no person's, once it has been thought out.
func (l *Local) Poll() bool {
	// The duel was left while its dice were being entered.
	if rolling := l.duel.Rolling(); rolling != nil {
		l.submitAs(game.Actor{Units: game.AllUnits, Gamemaster: true}, []game.Command{rolling.Given.Command})
		return true
	}
	s := l.State()
	if s.Result != nil || l.Paused() || l.Asked() {
		return false
	}
	seat := game.PlayerOf(s.Pending.Unit)
	if l.Script != nil {
		answer, _ := l.Script(s)
		l.submitAs(seat, []game.Command{answer})
		return true
	}
	advice, ready := l.opponent.advise(s, s.Seat().Level)
	if ready {
		l.submitAs(seat, advice.Commands)
	}
	return ready
}

func (l *Local) submitAs(actor game.Actor, commands []game.Command) {
	before := l.State()
	logged := len(l.Log())
	// A command that is refused is left as the last, so that its refusal is told in the one place.
	for len(commands) > 1 {
		if _, err := l.duel.Submit(actor, commands[0]); err != nil {
			break
		}
		commands = commands[1:]
	}
	last := commands[0]
	finish := func(faces []rules.Die) {
		l.duel.Dice.Give(faces...)
		if _, err := l.duel.Submit(actor, last); err != nil {
			l.listener.Refused(err)
		}
		if l.State() != before {
			l.save()
			l.listener.Played(before, logged)
		}
	}
	if before.Setup().OwnDice && l.duel.State().Permits(actor, last) == nil {
		l.askForDice(last, finish)
	} else {
		finish(nil)
	}
}

// askForDice has the players enter a command's rolls, each of which is saved as it comes.
func (l *Local) askForDice(c game.Command, done func([]rules.Die)) {
	request := DiceRequest{Step: l.duel.Rehearse(c), Done: done, Cancel: l.cancelRolling}
	if rolling := l.duel.Rolling(); rolling != nil {
		request.Entered = rolling.Rolls
	}
	request.Note = func(rolls [][]rules.Die) {
		l.duel.NoteRolls(c, rolls)
		l.save()
	}
	l.AskForDice(request)
}

func (l *Local) save() {
	if l.Save != nil {
		l.Save(l.duel)
	}
}
