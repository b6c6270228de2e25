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
	State *State      `json:"state"`
	// Turns each change the one before, and the first changes State.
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

// NewsFor is what a viewer needs for Follow, given what was Settled when they last had some. With nil, it is all.
func (d *Duel) NewsFor(viewer Actor, had *Progress) ([]byte, error) {
	seen := d.SeenBy(viewer)
	told := news{State: seen.state}
	if had == nil {
		told.Setup = new(saveSetup(seen.state.Setup()))
	} else {
		settled := d.Settled()
		told.Keep = Progress{
			Turns:    max(0, min(had.Turns, settled.Turns)),
			Commands: max(0, min(had.Commands, settled.Commands)),
			Events:   max(0, min(had.Events, settled.Events)),
		}
	}
	told.Commands = seen.commands[told.Keep.Commands:]
	told.Events = seen.log[told.Keep.Events:]
	if err := told.addTurns(seen.turns[told.Keep.Turns:]); err != nil {
		return nil, err
	}
	return json.Marshal(told)
}

func (n *news) addTurns(turns []Moment) error {
	if len(turns) == 0 {
		return nil
	}
	last, err := frameOf(n.State)
	if err != nil {
		return err
	}
	for _, turn := range turns {
		then, err := frameOf(turn.State)
		if err != nil {
			return err
		}
		n.Turns = append(n.Turns, newsTurn{Change: then.since(last), Commands: turn.Commands, Events: turn.Events})
		last = then
	}
	return nil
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
	if !fits || told.State == nil {
		return nil, errStrayNews
	}
	m, err := told.matchAfter(earlier.state)
	if err != nil {
		return nil, err
	}
	d := &Duel{
		state:    told.State,
		commands: slices.Concat(earlier.commands[:keep.Commands], told.Commands),
		log:      slices.Concat(earlier.log[:keep.Events], told.Events),
	}
	if d.turns, err = told.moments(); err != nil {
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

func (n *news) moments() (turns []Moment, err error) {
	if len(n.Turns) == 0 {
		return nil, nil
	}
	last, err := frameOf(n.State)
	if err != nil {
		return nil, err
	}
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
