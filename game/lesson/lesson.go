// Package lesson is short duels that teach the game on the real engine.
package lesson

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/script"
	"mechduel/maps"
	"mechduel/maps/textfile"
)

// The two units of every lesson.
const (
	pupil game.UnitID = iota
	dummy
)

// Lesson is a set-up and some things to do in it.
type Lesson struct {
	Key, Title, Summary string
	// Moral is what to take away from it.
	Moral  string
	script string
	Steps  []Step
}

// Step is one thing to do. Keys in its text are in braces, since players may change them.
type Step struct {
	Text string
	// Mark is the hex to get to, if there is one.
	Mark maps.Hex
	// asks is the decisions that are the pupil's; the others pass by themselves.
	asks []game.Question
	// done is given what has happened since the step began.
	done func(s *game.State, since []game.Record) bool
}

// Run is a lesson under way.
type Run struct {
	*Lesson
	Duel *game.Duel
	// Reached counts the steps done.
	Reached int
	// began is the length of the log when the step in hand began.
	began int
}

// Begin sets a lesson up.
func (l *Lesson) Begin(designs *roster.Roster) (*Run, error) {
	d, err := script.Run(textfile.File{Name: l.Title, Text: "limit 2400\n" + l.script}, designs)
	return &Run{Lesson: l, Duel: d}, err
}

// Finished reports whether every step is done.
func (r *Run) Finished() bool { return r.Reached == len(r.Steps) }

// Mishap says why the duel is over before the lesson is.
func (r *Run) Mishap() string {
	me := &r.Duel.State().Units[pupil]
	target := &r.Duel.State().Units[dummy]
	blewUp := happened(func(*game.State, game.Exploded) bool { return true })
	switch {
	case me.Out != "" && blewUp(nil, r.Duel.Log()):
		const wording = "Your heat reached %d. From 76 you must roll each turn to keep your ammunition from " +
			"exploding, and it did. The card beside a shot gives that risk in red, before you fire."
		return fmt.Sprintf(wording, me.Heat)
	case me.Out != "":
		return "You are out: " + me.Out + ". The log has each roll."
	case target.Out != "":
		return "The target is out: " + target.Out + ". That wins a duel, but this lesson has more to show."
	}
	return "The time is up."
}

// Step is the one in hand, or the last.
func (r *Run) Step() Step { return r.Steps[min(r.Reached, len(r.Steps)-1)] }

// Check moves on if the step in hand is done.
func (r *Run) Check() {
	log := r.Duel.Log()
	r.began = min(r.began, len(log))
	if !r.Finished() && r.Step().done(r.Duel.State(), log[r.began:]) {
		r.Reached++
		r.began = len(log)
	}
}

// Unasked is the command for a decision that is not the pupil's.
func (r *Run) Unasked(s *game.State) (game.Command, bool) {
	p := s.Pending
	switch {
	case s.Result != nil || p.Unit == pupil && r.asks(p.Question):
		return nil, false
	case p.Question == game.WhereToStep:
		return game.Step{Hex: p.Hexes[0]}, true
	case p.Question == game.HowToMove && s.Actor().Prone && s.Actor().CanStand() == nil:
		return game.StandUp{Facing: s.Actor().Facing}, true
	}
	return game.Pass{}, true
}

// asks reports whether the pupil is left to answer a question.
func (r *Run) asks(q game.Question) bool {
	return r.Finished() || slices.Contains(r.Step().asks, q) || q == game.WhereToStep
}

// happened makes a step's test out of one for a single event.
func happened[E game.Event](test func(*game.State, E) bool) func(*game.State, []game.Record) bool {
	return func(s *game.State, since []game.Record) bool {
		return slices.ContainsFunc(since, func(r game.Record) bool {
			e, ok := r.Event.(E)
			return ok && e.Subjects()[0] == pupil && test(s, e)
		})
	}
}

// pupilIs makes a step's test out of one for how the two units stand.
func pupilIs(test func(me, target *game.Unit) bool) func(*game.State, []game.Record) bool {
	return func(s *game.State, _ []game.Record) bool { return test(&s.Units[pupil], &s.Units[dummy]) }
}
