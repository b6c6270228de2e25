// Package review goes back over a duel: how the chance of winning rose and fell, how much of that was the dice, and
// which decisions cost most.
package review

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/chance"
	"mechduel/game/task"
)

const (
	// MostUnits is the largest fight whose decisions are weighed. Each costs the rest of its turn many times over.
	MostUnits = game.MaxUnits
	// Named is how many of each side's decisions are named.
	Named = 3
	// Negligible is a loss too small to tell from the error in estimating it.
	Negligible = 0.01
	// diceSamples is how many times a turn is rolled again, to learn what its dice were worth.
	diceSamples = 72
)

// Review is what is known of a duel so far. Its lists are never changed once it has been handed out.
type Review struct {
	// Team is the first, whose chances these are.
	Team game.Team
	// Turns has one for each that was begun, and Last is the chance as the duel now stands.
	Turns []Turn
	Last  float64
	// Rough is set unless it is one 'Mech against another throughout, which is all that the estimate is fitted to.
	Rough bool
	// Weighed is set if there are few enough units for decisions to be weighed.
	Weighed bool
}

// Turn is how one went for the review's team.
type Turn struct {
	// Chance is that of winning, as the turn began.
	Chance float64
	// Dice and Choices add up to how much that had changed by the next.
	Dice, Choices float64
	// Done is set once the rest is known. Skipped is set too, if the turn could not be gone through again.
	Done, Skipped bool
	Decisions     []Decision
}

// Begin is the review's first stage, which takes no time: the chances alone.
func Begin(d *game.Duel) Review {
	now := d.State()
	r := Review{Team: now.Setup().Teams()[0], Weighed: len(now.Units) <= MostUnits}
	for _, moment := range d.Turns() {
		_, isPair := chance.Pair(moment.State)
		r.Rough = r.Rough || !isPair
		r.Turns = append(r.Turns, Turn{Chance: chance.Of(moment.State, r.Team)})
	}
	if now.Result != nil {
		r.Last = chance.Of(now, r.Team)
	} else if len(r.Turns) > 0 {
		// The turn in hand has yet to come to anything.
		r.Last = r.Turns[len(r.Turns)-1].Chance
		r.Turns = r.Turns[:len(r.Turns)-1]
	}
	return r
}

// Run reviews a duel on every core, until it is done or cancelled. Progress, if not nil, is told of each turn that is
// filled in, from one goroutine at a time.
func Run(ctx context.Context, d *game.Duel, progress func(Review)) Review {
	begun := Begin(d)
	r := begun
	var filling sync.Mutex
	task.Each(len(begun.Turns), func(_, i int) {
		turn := begun.reviewTurn(ctx, d, i)
		if ctx.Err() != nil {
			return
		}
		filling.Lock()
		defer filling.Unlock()
		r.Turns = slices.Clone(r.Turns)
		r.Turns[i] = turn
		if progress != nil {
			progress(r)
		}
	})
	return r
}

func (r Review) reviewTurn(ctx context.Context, d *game.Duel, index int) Turn {
	turn := r.Turns[index]
	turn.Done = true
	if ctx.Err() != nil {
		return turn
	}
	change := r.ChanceAt(index+1) - turn.Chance
	answers, whole := d.Answers(index + 1)
	switch {
	case !whole:
		turn.Skipped = true
	case len(answers) == 0:
		turn.Dice = change // nobody had anything to decide
	default:
		turn.Dice = r.luck(answers, index)
		turn.Choices = change - turn.Dice
	}
	for _, decision := range decisionsAmong(answers) {
		if r.Weighed && ctx.Err() == nil {
			turn.Decisions = append(turn.Decisions, decision.Weighed())
		}
	}
	return turn
}

// luck is what a turn's dice were worth: the Initiative, and then how it ended against how it usually would.
func (r Review) luck(answers []game.Answer, index int) float64 {
	first := answers[0].State
	initiative := chance.WithInitiative(first, r.Team) - chance.Of(first, r.Team)
	samples := diceSamples
	if !r.Weighed {
		samples /= 6
	}
	usual := 0.0
	for _, end := range bot.Outcomes(answers, samples) {
		usual += chance.Of(end, r.Team) / float64(samples)
	}
	return initiative + r.ChanceAt(index+1) - usual
}

// ChanceAt is the chance after so many turns.
func (r Review) ChanceAt(turns int) float64 {
	if turns < len(r.Turns) {
		return r.Turns[turns].Chance
	}
	return r.Last
}

// Done counts the turns that have been filled in.
func (r Review) Done() (turns int) {
	for _, turn := range r.Turns {
		if turn.Done {
			turns++
		}
	}
	return turns
}

// Totals is what the dice and the choices have done so far.
func (r Review) Totals() (dice, choices float64) {
	for _, turn := range r.Turns {
		dice += turn.Dice
		choices += turn.Choices
	}
	return dice, choices
}

// Mistakes lists a team's costliest decisions so far, the worst first.
func (r Review) Mistakes(team game.Team) (worst []Decision) {
	for _, turn := range r.Turns {
		for _, d := range turn.Decisions {
			if d.State.Actor().Team == team && d.Loss() >= Negligible {
				worst = append(worst, d)
			}
		}
	}
	slices.SortStableFunc(worst, func(a, b Decision) int { return cmp.Compare(b.Loss(), a.Loss()) })
	return worst[:min(Named, len(worst))]
}
