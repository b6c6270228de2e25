package game

import (
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// referee changes a state. It lives for one command, and holds nothing that a
// save would need.
type referee struct {
	*State
	dice rules.Dice
	log  []Record
	// before is the board as the phase found it, whose CFs the building rules use.
	before maps.Board
	// onTurnStart, if set, is told as each turn opens.
	onTurnStart func(*referee)
	// onEvent, if set, is told of each event.
	onEvent func(Event)
}

func (r *referee) apply(c Command) error {
	carryOut, err := r.plan(c)
	if err != nil {
		return err
	}
	r.before = r.Board
	carryOut(r)
	r.advance()
	return nil
}

func (r *referee) emit(e Event) {
	r.log = append(r.log, Record{max(1, r.Turn), e})
	if r.onEvent != nil {
		r.onEvent(e)
	}
}

func (r *referee) note(id UnitID, what Happening, detail string) {
	r.emit(Noted{Of: Of{id}, What: what, Detail: detail})
}

// throw rolls against a target number, whatever the number.
func (r *referee) throw(t rules.Target, purpose string) (Throw, bool) {
	dice := r.dice.Roll(2, purpose)
	return Throw{
		Base:      t.Base,
		Modifiers: t.Modifiers,
		Need:      t.Need(),
		Roll:      dice.Total(),
		Dice:      dice,
	}, dice.Total() >= t.Need()
}

// throwIfUncertain rolls only if the dice could go either way.
func (r *referee) throwIfUncertain(t rules.Target, purpose string) (Throw, bool) {
	if need := t.Need(); need <= 2 || need > 12 {
		return Throw{Base: t.Base, Modifiers: t.Modifiers, Need: need}, need <= 2
	}
	return r.throw(t, purpose)
}

// rollAgainst makes and logs a roll against a plain number.
func (r *referee) rollAgainst(id UnitID, need int, purpose Purpose) bool {
	return r.rollAgainstFor(id, need, purpose, purpose.String())
}

// rollAgainstFor is rollAgainst, with words of its own for the log.
func (r *referee) rollAgainstFor(id UnitID, need int, purpose Purpose, words string) bool {
	throw, passed := r.throwIfUncertain(rules.Target{Base: need}, words)
	r.emit(Rolled{Of: Of{id}, Purpose: purpose, For: words, Throw: throw, Passed: passed})
	return passed
}

// appended is append that leaves alone any state sharing the slice.
func appended[T any](list []T, more ...T) []T { return append(slices.Clip(list), more...) }
