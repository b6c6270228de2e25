package game

import (
	"bytes"
	"encoding/json"
	"errors"
	gomaps "maps"
	"mechduel/maps"
	"slices"
	"sync"
)

// fields is a JSON object, taken apart.
type fields map[string]json.RawMessage

// removed stands, in a change, for a field that is no longer there.
var removed = json.RawMessage("null")

// since is the fields that differ from an earlier object's.
func (f fields) since(earlier fields) fields {
	changed := fields{}
	for name, value := range f {
		if !bytes.Equal(value, earlier[name]) {
			changed[name] = value
		}
	}
	for name := range earlier {
		if f[name] == nil {
			changed[name] = removed
		}
	}
	return changed
}

// mostFields is more than any object of a state has.
const mostFields = 100

// with is the object after a change. The first is left as it was.
func (f fields) with(changed fields) (fields, error) {
	if len(changed) == 0 {
		return f, nil
	}
	next := make(fields, len(f))
	gomaps.Copy(next, f)
	for name, value := range changed {
		next[name] = value
		if bytes.Equal(value, removed) {
			delete(next, name)
		}
	}
	if len(next) > mostFields {
		return nil, errors.New("its history holds things that no duel has")
	}
	return next, nil
}

// frame is a state in the form in which two are compared, so that a save need only say what changed.
type frame struct {
	top   fields
	units []fields
	board maps.Board
}

// stateChange is how one frame differs from the one before it in a save.
type stateChange struct {
	Top   fields            `json:"top,omitempty"`
	Units map[UnitID]fields `json:"units,omitempty"`
	Board *maps.Delta       `json:"board,omitempty"`
}

func frameOf(s *State) (frame, error) {
	f := frame{board: s.Board}
	bare := *s
	bare.Board = maps.Board{}
	bare.Units = nil
	if err := recode(&bare, &f.top); err != nil {
		return f, err
	}
	return f, recode(s.Units, &f.units)
}

// recentFrames keeps the frames of a duel's last few states, each of which is wanted for the save's next step, for the
// one after, and for each viewer's news. It is safe for several goroutines, and a nil one keeps nothing.
type recentFrames struct {
	lock   sync.Mutex
	states [3]*State
	frames [3]frame
	oldest int
}

func (r *recentFrames) of(s *State) (frame, error) {
	if r == nil {
		return frameOf(s)
	}
	r.lock.Lock()
	defer r.lock.Unlock()
	if i := slices.Index(r.states[:], s); i >= 0 {
		return r.frames[i], nil
	}
	f, err := frameOf(s)
	if err == nil {
		r.states[r.oldest], r.frames[r.oldest] = s, f
		r.oldest = (r.oldest + 1) % len(r.states)
	}
	return f, err
}

// recode fills one value from the JSON of another.
func recode[From, To any](from From, to *To) error {
	data, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, to)
}

func (f frame) since(earlier frame) stateChange {
	change := stateChange{Top: f.top.since(earlier.top), Units: map[UnitID]fields{}}
	for i, unit := range f.units {
		if changed := unit.since(earlier.units[i]); len(changed) > 0 {
			change.Units[UnitID(i)] = changed
		}
	}
	if delta := f.board.Since(&earlier.board); len(delta.Set)+len(delta.Reset) > 0 {
		change.Board = &delta
	}
	return change
}

func (f frame) with(change stateChange) (next frame, err error) {
	next = frame{units: slices.Clone(f.units), board: f.board}
	if change.Board != nil {
		next.board = f.board.With(*change.Board)
	}
	for id, changed := range change.Units {
		if !within(id, 0, len(f.units)-1) {
			return next, errors.New("its history names a 'Mech that is not in the duel")
		}
		next.units[id], err = f.units[id].with(changed)
		if err != nil {
			return next, err
		}
	}
	next.top, err = f.top.with(change.Top)
	return next, err
}

// state is the frame put together again. It is not yet tied to a match.
func (f frame) state() (*State, error) {
	s := &State{}
	if err := recode(f.top, s); err != nil {
		return nil, err
	}
	s.Board = f.board
	return s, recode(f.units, &s.Units)
}
