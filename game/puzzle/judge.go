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

// An answer is solved if it gives up less than solvedLoss, and less than half of the puzzle's margin.
const (
	solvedLoss = 0.04
	closeLoss  = 0.08
)

// Verdict is an answer, set against the solution.
type Verdict struct {
	Mark                       Mark
	Answer, Solution, Tempting bot.Appraisal
	// Remark tells a player how their answer stands. Unless it is solved, it does not give the solution away.
	Remark string
	// Explanation gives the solution, and why it is best.
	Explanation string
	theme       Theme
	state       *game.State
}

// Judge plays an answer out in the puzzle's position, on the same many dice as the solution.
func (p *Puzzle) Judge(s *game.State, answer []game.Command) Verdict {
	v := Verdict{theme: p.Theme, state: s}
	v.Answer.Commands = answer
	v.Solution.Commands = Commands(p.Solution)
	v.Tempting.Commands = Commands(p.Tempting)
	outlooks := bot.Weigh(s, v.Answer.Commands, v.Solution.Commands, v.Tempting.Commands)
	v.Answer.Outlook, v.Solution.Outlook, v.Tempting.Outlook = outlooks[0], outlooks[1], outlooks[2]
	v.Mark = markFor(v.Solution.Chance-v.Answer.Chance, p.Margin)
	v.Remark = v.remark()
	v.Explanation = v.explain(v.Solution)
	return v
}

func markFor(loss, margin float64) Mark {
	switch {
	case loss < min(solvedLoss, margin/2):
		return Solved
	case loss < closeLoss:
		return Close
	}
	return Missed
}

func (v Verdict) remark() string {
	if v.Mark == Solved {
		return v.explain(v.Answer)
	}
	const wording = "Yours wins %s of the time. The best answer wins %s, since %s."
	reason := review.Contrast(v.state, v.Solution, v.Answer)
	return fmt.Sprintf(wording, narrate.Percent(v.Answer.Chance), narrate.Percent(v.Solution.Chance), reason)
}

func (v Verdict) explain(good bot.Appraisal) string {
	line := narrate.Capital(review.Words(v.state, good.Commands))
	if next := followUp(v.state, good.Commands); next != "" {
		line += ", and then " + next
	}
	const wording = "%s: that wins %s of the time. It is tempting to %s, which wins %s. %s."
	return fmt.Sprintf(wording, line, narrate.Percent(good.Chance), review.Words(v.state, v.Tempting.Commands),
		narrate.Percent(v.Tempting.Chance), v.point(good))
}

// point is what a good answer has over the tempting one, in the terms of the puzzle's theme.
func (v Verdict) point(good bot.Appraisal) string {
	wrong := v.Tempting
	odds := func(wording string, this, that float64) string {
		return fmt.Sprintf(wording, narrate.Percent(this), narrate.Percent(that))
	}
	switch {
	case v.theme == Finish && good.Finishes > wrong.Finishes:
		return odds("The better answer ends it this turn %s of the time, against %s", good.Finishes, wrong.Finishes)
	case v.theme == Survive && wrong.Lost-good.Lost >= realRisk:
		return odds("With the better answer, your risk of going out this turn is %s, against %s", good.Lost, wrong.Lost)
	case v.theme == Survive && good.Taken < wrong.Taken:
		return fmt.Sprintf("The better answer takes %.0f damage on average, against %.0f", good.Taken, wrong.Taken)
	case v.theme == GetBehind && good.Behind > wrong.Behind:
		const wording = "Behind it, you deal %.0f damage on average and take %.0f, against %.0f and %.0f"
		return fmt.Sprintf(wording, good.Dealt, good.Taken, wrong.Dealt, wrong.Taken)
	case v.theme == TimeTheDelay:
		const wording = "Its %s cannot fire this turn, so you can afford the better answer: %s"
		return fmt.Sprintf(wording, heaviestRecycling(v.state), review.Contrast(v.state, good, wrong))
	}
	return "With the better answer, " + review.Contrast(v.state, good, wrong)
}

// heaviestRecycling names the most dangerous of the enemy's weapons that are on the delay track.
func heaviestRecycling(s *game.State) (name string) {
	enemy := &s.Units[s.Enemies(s.Pending.Unit)[0]]
	heaviest := 0
	for mount, w := range enemy.Design.Mounts {
		if enemy.Weapons[mount].Delay > 0 && !enemy.WeaponOut(mount) && w.Salvo() > heaviest {
			name, heaviest = w.Name, w.Salvo()
		}
	}
	return name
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
