package game

import (
	"encoding/json"
	"errors"
	"slices"
)

// Progress measures some of a duel's history, from its beginning.
type Progress struct {
	Turns    int `json:"turns"`
	Commands int `json:"commands"`
	Events   int `json:"events"`
}

// Settled measures the history that no undo can reach. It never shrinks.
func (d *Duel) Settled() Progress {
	fixed := d.pastUndoing()
	return Progress{Turns: fixed.Turns, Commands: fixed.Commands, Events: fixed.Events}
}

// news takes a viewer's copy of a duel to the present: it cuts each list to a length, and adds to it.
type news struct {
	// Setup is for a viewer who has no copy yet.
	Setup *savedSetup `json:"setup,omitempty"`
	Keep  Progress    `json:"keep"`
	// State is the present one in full, or else Change gives it from the copy's.
	State  *State       `json:"state,omitempty"`
	Change *stateChange `json:"change,omitempty"`
	// Turns each change the one before, and the first changes the present state.
	Turns    []newsTurn `json:"turns,omitempty"`
	Commands []Given    `json:"commands,omitempty"`
	Events   []Record   `json:"events,omitempty"`
}

// newsTurn is a Moment with no room for dice.
type newsTurn struct {
	Change   stateChange `json:"change"`
	Commands int         `json:"commands"`
	Events   int         `json:"events"`
}

// Teller tells one viewer of one duel again and again, in news for Follow. They must follow all of it, in order.
type Teller struct {
	Viewer Actor
	// Had is what was Settled when the viewer was last told, by this teller or another. With nil, they are told all.
	Had *Progress
	// last is the state that this teller last told.
	last *frame
}

// Next is the news that brings the viewer up to a snapshot of the duel.
func (t *Teller) Next(d *Duel) ([]byte, error) {
	settled := d.Settled()
	var told news
	if t.Had != nil {
		told.Keep = Progress{
			Turns:    max(0, min(t.Had.Turns, settled.Turns)),
			Commands: max(0, min(t.Had.Commands, settled.Commands)),
			Events:   max(0, min(t.Had.Events, settled.Events)),
		}
	}
	// Cut first, so that the cost does not grow with the duel.
	recent := *d
	recent.turns = d.turns[told.Keep.Turns:]
	recent.commands = d.commands[told.Keep.Commands:]
	recent.log = d.log[told.Keep.Events:]
	seen := recent.SeenBy(t.Viewer)
	now, err := d.frames.of(seen.state)
	if err != nil {
		return nil, err
	}
	if t.Had == nil {
		told.Setup = new(saveSetup(seen.state.Setup()))
	}
	if t.last == nil {
		told.State = seen.state
	} else {
		told.Change = new(now.since(*t.last))
	}
	told.Commands = seen.commands
	told.Events = seen.log
	if told.Turns, err = seen.turnsAfter(now); err != nil {
		return nil, err
	}
	t.Had = &settled
	t.last = &now
	return json.Marshal(told)
}

func (d *Duel) turnsAfter(last frame) (turns []newsTurn, err error) {
	for _, turn := range d.turns {
		then, err := d.frames.of(turn.State)
		if err != nil {
			return nil, err
		}
		turns = append(turns, newsTurn{Change: then.since(last), Commands: turn.Commands, Events: turn.Events})
		last = then
	}
	return turns, nil
}

var errStrayNews = errors.New("the news does not follow from the duel so far")

// Follow is a viewer's copy of a duel after some news, checked as a save is. The earlier copy is unchanged, and is nil
// at first. A copy has no dice, and is to be looked at and not played.
func Follow(earlier *Duel, data []byte) (*Duel, error) {
	var told news
	if err := json.Unmarshal(data, &told); err != nil {
		return nil, err
	}
	if earlier == nil {
		earlier = &Duel{}
	}
	keep := told.Keep
	fits := within(keep.Turns, 0, len(earlier.turns)) && within(keep.Commands, 0, len(earlier.commands)) &&
		within(keep.Events, 0, len(earlier.log)) && keep.Turns+len(told.Turns) <= MaxTimeLimit
	if !fits {
		return nil, errStrayNews
	}
	m, err := told.matchAfter(earlier.state)
	if err != nil {
		return nil, err
	}
	now, err := told.frameAfter(earlier.state)
	if err != nil {
		return nil, err
	}
	d := &Duel{
		commands: slices.Concat(earlier.commands[:keep.Commands], told.Commands),
		log:      slices.Concat(earlier.log[:keep.Events], told.Events),
	}
	if d.state, err = now.state(); err != nil {
		return nil, err
	}
	if d.turns, err = told.momentsAfter(now); err != nil {
		return nil, err
	}
	// The turns that are kept were checked when they came, and may be in use on another goroutine.
	if err := d.attachAndCheck(m, earlier.state); err != nil {
		return nil, err
	}
	d.turns = slices.Concat(earlier.turns[:keep.Turns], d.turns)
	cutShort := func(turn Moment) bool { return turn.Commands > len(d.commands) || turn.Events > len(d.log) }
	if slices.ContainsFunc(d.turns, cutShort) {
		return nil, errStrayNews
	}
	return d, nil
}

// matchAfter keeps an earlier state's match, so that what has been drawn of its map is still good.
func (n *news) matchAfter(earlier *State) (*match, error) {
	switch {
	case earlier != nil:
		return earlier.match, nil
	case n.Setup == nil:
		return nil, errStrayNews
	}
	return n.Setup.match()
}

func (n *news) frameAfter(earlier *State) (frame, error) {
	switch {
	case n.State != nil:
		return frameOf(n.State)
	case n.Change == nil || earlier == nil:
		return frame{}, errStrayNews
	}
	was, err := frameOf(earlier)
	if err != nil {
		return was, err
	}
	return was.with(*n.Change)
}

func (n *news) momentsAfter(last frame) (turns []Moment, err error) {
	for _, turn := range n.Turns {
		if last, err = last.with(turn.Change); err != nil {
			return nil, err
		}
		then, err := last.state()
		if err != nil {
			return nil, err
		}
		turns = append(turns, Moment{State: then, Commands: turn.Commands, Events: turn.Events})
	}
	return turns, nil
}
