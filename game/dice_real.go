package game

import (
	"slices"

	"mechduel/rules"
)

// Request is a roll that players with dice of their own must make.
type Request struct {
	Count   int
	Purpose string
	// Before is what the dice so far have brought about, in a duel now at State.
	Before []Record
	State  *State
	// For is the event that the roll goes into. Its own dice mean nothing. It may be nil.
	For Event
}

// tableDice rolls the faces that have been typed in, and notes the first roll that they do not cover.
// Nothing blocks: the step is simply run again when more faces are known.
type tableDice struct {
	Dice
	r       *referee
	request *Request
}

func (t *tableDice) Roll(count int, purpose string) rules.Roll {
	if t.request == nil && t.Unused() < count {
		t.request = &Request{Count: count, Purpose: purpose, Before: slices.Clone(t.r.log), State: t.r.State}
		t.r.onEvent = func(e Event) { t.request.For, t.r.onEvent = e, nil }
	}
	return t.Dice.Roll(count, purpose)
}

// Rehearsal gives the next roll that some step needs after the faces given, or nil if it needs no more.
type Rehearsal func(faces []rules.Die) *Request

// rehearse runs a step on a copy of some dice, whose seed decides any secret rolls.
func rehearse(seeded Dice, run func(*referee)) Rehearsal {
	return func(faces []rules.Die) *Request {
		dice := &tableDice{Dice: Dice{pcg: seeded.pcg}, r: &referee{}}
		dice.Give(faces...)
		dice.r.dice = dice
		run(dice.r)
		return dice.request
	}
}

// Rolling is a command that waits for the players' own dice, with the rolls that they have entered so far.
type Rolling struct {
	Given Given         `json:"given"`
	Rolls [][]rules.Die `json:"rolls"`
}

// Rolling is the command whose dice are being entered, or nil.
func (d *Duel) Rolling() *Rolling { return d.rolling }

// NoteRolls keeps the rolls entered so far for a command, so that a save made in mid-volley has them.
func (d *Duel) NoteRolls(c Command, rolls [][]rules.Die) {
	d.rolling = &Rolling{Given: Given{Turn: d.state.Turn, By: d.state.giver(c), Command: c}, Rolls: slices.Clone(rolls)}
}

// ForgetRolls drops the command whose dice were being entered.
func (d *Duel) ForgetRolls() { d.rolling = nil }

// RehearseStart is the rolls of NewDuel.
func RehearseStart(setup Setup) Rehearsal {
	return rehearse(Seeded(0, 0), func(r *referee) { _ = begin(setup, r) })
}

// Rehearse is the rolls of Do. A command that would be refused has none.
func (d *Duel) Rehearse(c Command) Rehearsal {
	s := d.state
	return rehearse(d.Dice, func(r *referee) {
		r.State = s.Clone()
		_ = r.apply(c)
	})
}

// RehearseFrom is the rolls of From.
func (d *Duel) RehearseFrom(turn int) Rehearsal {
	s := d.Until(turn).state
	return rehearse(d.Dice, func(r *referee) {
		r.State = s.Clone()
		if s.Pending.Question == Nothing && s.Result == nil {
			r.resume()
		}
	})
}
