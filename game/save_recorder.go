package game

import (
	"encoding/json"
	"reflect"
)

// Recorder saves one duel again and again, at a cost that does not grow with the duel.
// Its first piece is a whole save, and each later one is a line to add to that.
type Recorder struct {
	last   *Duel
	frame  frame
	size   int
	format int
}

// Next is the piece that brings the file up to a snapshot of the duel. With afresh, it is a whole save.
func (r *Recorder) Next(d *Duel, afresh bool) (piece []byte, whole bool, err error) {
	now, err := d.frames.of(d.state)
	if err != nil {
		return nil, false, err
	}
	// The format is in the first piece, so a change of it takes a whole save.
	format := d.format()
	if !afresh && r.last != nil && format == r.format && d.continues(r.last) {
		piece, err = r.step(d, now)
	}
	whole = piece == nil || r.size+len(piece) >= MaxSaveSize
	if whole && err == nil {
		r.size = 0
		piece, err = d.Save()
	}
	if err != nil {
		r.last = nil
		return nil, false, err
	}
	piece = append(piece, '\n')
	r.last, r.frame = d, now
	r.format = format
	r.size += len(piece)
	return piece, whole, nil
}

func (r *Recorder) step(d *Duel, now frame) ([]byte, error) {
	fixed := r.last.pastUndoing()
	kept := lengths{
		Undo:     sharedMoments(r.last.undo, d.undo, 0),
		Turns:    sharedMoments(r.last.turns, d.turns, fixed.Turns),
		Commands: sharedItems(r.last.commands, d.commands, fixed.Commands),
		Events:   sharedItems(r.last.log, d.log, fixed.Events),
	}
	history, last, err := d.historyAfter(kept, r.frame)
	if err != nil {
		return nil, err
	}
	return json.Marshal(savedStep{Played: d.Label.Played, Keep: kept, savedHistory: history, Change: now.since(last)})
}

// pastUndoing measures the part of the duel that no Undo can reach.
func (d *Duel) pastUndoing() lengths {
	if len(d.undo) == 0 {
		return lengths{Turns: len(d.turns), Commands: len(d.commands), Events: len(d.log)}
	}
	first := d.undo[0]
	return lengths{Turns: min(len(d.turns), first.State.Turn), Commands: first.Commands, Events: first.Events}
}

// continues reports whether the duel is a later moment of another, and not some other duel or a fork of it.
func (d *Duel) continues(earlier *Duel) bool {
	fixed := earlier.pastUndoing()
	switch {
	case d.state.match != earlier.state.match,
		d.Label.Title != earlier.Label.Title,
		d.Label.Occasion != earlier.Label.Occasion:
		return false
	case len(d.turns) < fixed.Turns, len(d.commands) < fixed.Commands, len(d.log) < fixed.Events:
		return false
	}
	turnBegan := 0
	if fixed.Turns > 0 {
		turn := earlier.turns[fixed.Turns-1]
		if d.turns[fixed.Turns-1].State != turn.State {
			return false
		}
		turnBegan = min(turn.Events, fixed.Events)
	}
	return sharedItems(earlier.log[:fixed.Events], d.log, turnBegan) == fixed.Events
}

// sharedMoments is how many moments two lists begin with in common, given that it is at least some number.
func sharedMoments(a, b []Moment, count int) int {
	for count < min(len(a), len(b)) && a[count].State == b[count].State {
		count++
	}
	return count
}

// sharedItems is sharedMoments for commands and events.
func sharedItems[T Given | Record](a, b []T, count int) int {
	for count < min(len(a), len(b)) && reflect.DeepEqual(a[count], b[count]) {
		count++
	}
	return count
}
