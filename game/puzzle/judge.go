package puzzle

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/narrate"
	"mechduel/game/review"
)

// Mark is how good an answer was.
type Mark uint8

// The marks.
const (
	Missed Mark = iota
	Close
	Solved
)

// An answer is solved if it gives up less than so much of the puzzle's margin, and close if it gives up less than that
// many times the margin.
const (
	solvedShare = 0.5
	closeShare  = 1.5
)

// Verdict is an answer, set against the solution.
type Verdict struct {
	Mark                       Mark
	Answer, Solution, Tempting bot.Appraisal
	state                      *game.State
}

// Judge plays an answer out in the puzzle's position, on the same many dice as the solution.
func (p *Puzzle) Judge(s *game.State, answer []game.Command) Verdict {
	v := Verdict{state: s}
	v.Answer.Commands = answer
	v.Solution.Commands = Commands(p.Solution)
	v.Tempting.Commands = Commands(p.Tempting)
	outlooks := bot.Weigh(s, v.Answer.Commands, v.Solution.Commands, v.Tempting.Commands)
	v.Answer.Outlook, v.Solution.Outlook, v.Tempting.Outlook = outlooks[0], outlooks[1], outlooks[2]
	v.Mark = markFor(v.Solution.Chance-v.Answer.Chance, p.Margin)
	return v
}

func markFor(loss, margin float64) Mark {
	switch {
	case loss < solvedShare*margin:
		return Solved
	case loss < closeShare*margin:
		return Close
	}
	return Missed
}

// Remark tells a player how their answer stands. Unless it is solved, it does not give the solution away.
func (v Verdict) Remark() string {
	if v.Mark == Solved {
		return v.explain(v.Answer)
	}
	const wording = "That wins %s of the time, and the best answer %s: %s."
	reason := review.Contrast(v.state, v.Solution, v.Answer)
	return fmt.Sprintf(wording, review.Percent(v.Answer.Chance), review.Percent(v.Solution.Chance), reason)
}

// Explanation gives the solution, and why it is best.
func (v Verdict) Explanation() string { return v.explain(v.Solution) }

func (v Verdict) explain(good bot.Appraisal) string {
	line := narrate.Capital(review.Words(v.state, good.Commands))
	if next := followUp(v.state, good.Commands); next != "" {
		line += ", and then " + next
	}
	const wording = "%s. That wins %s of the time. To %s, which is tempting, wins only %s. With the better answer %s."
	return fmt.Sprintf(wording, line, review.Percent(good.Chance), review.Words(v.state, v.Tempting.Commands),
		review.Percent(v.Tempting.Chance), review.Contrast(v.state, good, v.Tempting))
}

// followUp words the attack that a plan leads to in the same turn, or is empty.
func followUp(from *game.State, plan []game.Command) string {
	s := from.Clone()
	dice := game.Seeded(0, 0)
	for _, c := range plan {
		if _, err := s.Apply(c, &dice, nil); err != nil {
			return ""
		}
	}
	for s.Result == nil && s.Turn == from.Turn {
		commands := bot.Advise(s, game.Veteran).Commands
		last := commands[len(commands)-1]
		_, fires := last.(game.Fire)
		_, strikes := last.(game.Strike)
		if s.Pending.Unit == from.Pending.Unit && (fires || strikes) {
			return review.Words(s, commands[len(commands)-1:])
		}
		if _, err := s.Apply(commands[0], &dice, nil); err != nil {
			break
		}
	}
	return ""
}

// Settles reports whether some commands finish the pending decision, and are not only a twist or a switch on the way.
func Settles(s *game.State, commands []game.Command) bool {
	after := s.Clone()
	dice := game.Seeded(0, 0)
	for _, c := range commands {
		if _, err := after.Apply(c, &dice, nil); err != nil {
			return false
		}
	}
	sameDecision := after.Pending.Unit == s.Pending.Unit && after.Pending.Question == s.Pending.Question
	return !sameDecision || after.Turn != s.Turn || dice.Rolled() > 0
}
