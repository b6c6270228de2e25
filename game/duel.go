package game

import (
	"slices"
	"time"

	"mechduel/rules"
)

// Duel is a state with its dice and its history.
//
// The states that it hands out, and its lists, are never changed afterwards, so
// a copy of a Duel is a snapshot that can be saved from another goroutine.
type Duel struct {
	Dice Dice
	// Label is saved with the duel, and plays no part in it.
	Label    Label
	state    *State
	turns    []Moment
	commands []Given
	log      []Record
	// undo holds the moment before each command since the last die was rolled.
	undo []Moment
	// rolling is set while players with dice of their own are entering them.
	rolling *Rolling
	// frames is shared by its copies.
	frames *recentFrames
}

// Label is what a list of duels says of one, beyond what happened in it.
type Label struct {
	// Title is a player's own name for it.
	Title string `json:"title,omitempty"`
	// Occasion is what it was fought for, if not for its own sake.
	Occasion string `json:"occasion,omitempty"`
	// Played is when it was last stored.
	Played time.Time `json:"played,omitzero"`
}

// mostUndo is how many commands in a row can be taken back.
const mostUndo = 500

// Moment is a duel at some point of its past.
type Moment struct {
	State *State `json:"state"`
	Dice  Dice   `json:"dice"`
	// Commands and Events count those that had happened.
	Commands int `json:"commands"`
	Events   int `json:"events"`
}

// Start sets a duel up and runs it to its first decision, keeping no history.
func Start(setup Setup, dice rules.Dice) (*State, []Record, error) {
	r := &referee{dice: dice}
	err := begin(setup, r)
	return r.State, r.log, err
}

// NewDuel sets a duel up and runs it to its first decision.
func NewDuel(setup Setup, dice Dice) (*Duel, error) {
	d := &Duel{Dice: dice, frames: &recentFrames{}}
	r := d.referee(nil)
	if err := begin(setup, r); err != nil {
		return nil, err
	}
	d.state, d.log = r.State, r.log
	return d, nil
}

func (d *Duel) referee(s *State) *referee {
	return &referee{State: s, dice: &d.Dice, log: d.log, onTurnStart: func(r *referee) {
		d.turns = append(d.turns, Moment{State: r.Clone(), Dice: d.Dice, Commands: len(d.commands), Events: len(r.log)})
	}}
}

// State is the duel now. The caller must not alter it.
func (d *Duel) State() *State { return d.state }

// Log is every event so far. The caller must not alter it.
func (d *Duel) Log() []Record { return d.log }

// Commands is every command so far. The caller must not alter it.
func (d *Duel) Commands() []Given { return d.commands }

// Turns is the duel as each turn began. The caller must not alter it.
func (d *Duel) Turns() []Moment { return d.turns }

// Do applies a command and returns what happened, or refuses it and changes nothing.
// It takes the command as coming from whoever may give it. Submit checks that it does.
func (d *Duel) Do(c Command) ([]Record, error) {
	if err := d.state.Check(c); err != nil {
		return nil, err
	}
	before := Moment{State: d.state, Dice: d.Dice, Commands: len(d.commands), Events: len(d.log)}
	d.commands = append(d.commands, Given{Turn: d.state.Turn, By: d.state.giver(c), Command: c})
	r := d.referee(d.state.Clone())
	err := r.apply(c)
	d.state = r.State
	d.log = r.log
	d.rolling = nil
	d.undo = appended(d.undo[max(0, len(d.undo)+1-mostUndo):], before)
	if d.Dice.rolled != before.Dice.rolled || slices.ContainsFunc(d.log[before.Events:], revealsSecret) {
		d.undo = nil
	}
	return d.log[before.Events:], err
}

// revealsSecret reports whether an event shows, with no die rolled, what was hidden. Undo could not hide it again.
func revealsSecret(r Record) bool {
	bomb, is := r.Event.(Detonated)
	return is && bomb.Hidden
}

// CanUndo says why the last command cannot be taken back, if it cannot.
func (d *Duel) CanUndo() error {
	if len(d.undo) == 0 {
		return rules.Refusal("nothing has been decided since the last die was rolled")
	}
	last := d.commands[len(d.commands)-1].Command
	_, isPause := last.(Pause)
	switch {
	case isPause && d.Paused():
		return rules.Refusal("the gamemaster has changed nothing yet")
	case IsRuling(last) && !d.Paused():
		return rules.Refusal("what the gamemaster has ruled stands")
	}
	return nil
}

// Undo takes the last command back.
func (d *Duel) Undo() error {
	if err := d.CanUndo(); err != nil {
		return err
	}
	last := d.undo[len(d.undo)-1]
	d.undo = d.undo[:len(d.undo)-1]
	d.state = last.State
	d.rolling = nil
	// Clipped, so that what comes next is not written over a snapshot's lists.
	d.commands, d.log = slices.Clip(d.commands[:last.Commands]), slices.Clip(d.log[:last.Events])
	d.turns = slices.Clip(d.turns[:min(len(d.turns), last.State.Turn)])
	return nil
}

// UndoTwist follows an Undo. It takes back a twist that was given together with the attack, and not in a Reaction
// Phase of its own.
func (d *Duel) UndoTwist() {
	if len(d.commands) == 0 || d.state.Reacting {
		return
	}
	last := d.commands[len(d.commands)-1]
	if _, isTwist := last.Command.(Twist); isTwist && last.By == d.state.Pending.Unit {
		_ = d.Undo() // if it is past undoing, it stands
	}
}
