package review

import (
	"slices"

	"mechduel/game"
	"mechduel/game/bot"
)

// Decision is one move or attack, with whatever twist or switch went with it.
type Decision struct {
	// State is what its player saw, and Number is that of its first command among the duel's.
	State  *game.State
	Number int
	// Played is what they did, and Best the best that was found. Until it is weighed, there are only Played's commands.
	Played, Best bot.Appraisal
}

// Decisions lists those of a turn, counting from 1, as yet unweighed.
func Decisions(d *game.Duel, turn int) []Decision {
	answers, _ := d.Answers(turn)
	return decisionsAmong(answers)
}

func decisionsAmong(answers []game.Answer) (all []Decision) {
	for i, a := range answers {
		continues := i > 0 && goesWith(answers[i-1], a)
		if !continues {
			all = append(all, Decision{State: a.State, Number: a.Commands})
		}
		last := &all[len(all)-1]
		last.Played.Commands = append(last.Played.Commands, a.Command)
	}
	return slices.DeleteFunc(all, func(d Decision) bool {
		return !bot.Appraisable(d.State) || slices.ContainsFunc(d.Played.Commands, isOutsideTheFight)
	})
}

// goesWith reports whether an answer left its player with the same decision to finish.
func goesWith(earlier, later game.Answer) bool {
	was, is := earlier.State, later.State
	fell := was.Actor().Prone != is.Actor().Prone
	return was.Pending.Unit == is.Pending.Unit && was.Pending.Question == is.Pending.Question && !fell
}

// isOutsideTheFight reports whether a command has reasons that the chance of winning cannot judge.
func isOutsideTheFight(c game.Command) bool {
	switch c.(type) {
	case game.Concede, game.HandOver, game.Choose, game.Leave:
		return true
	}
	return game.IsRuling(c)
}

// Weighed is the decision, with what was played set against the best that a search finds.
func (d Decision) Weighed() Decision {
	d.Best, d.Played = bot.Compare(d.State, d.Played.Commands)
	return d
}

// Loss is how much chance of winning the decision gave up.
func (d Decision) Loss() float64 { return d.Best.Chance - d.Played.Chance }

// Did words what was played.
func (d Decision) Did() string { return Words(d.State, d.Played.Commands) }

// Better words the best that was found.
func (d Decision) Better() string { return Words(d.State, d.Best.Commands) }

// Reason says in a phrase what the best has over what was played.
func (d Decision) Reason() string { return Contrast(d.State, d.Best, d.Played) }
