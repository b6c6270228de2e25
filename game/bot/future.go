package bot

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/task"
	"mechduel/rules"
)

// future is one way for a turn to go on. It is played to the turn's end on the real engine, again and again with other
// dice. A veteran makes the decisions that are not laid down, once for each situation that the dice bring about.
type future struct {
	// start is as far as the turn goes with no dice, and given is how many commands that took.
	start *game.State
	given int
	turn  int
	// plan is the commands that come first, from the unit that is deciding.
	plan     []game.Command
	deciding game.UnitID
	// staying is the units that are taken to stand still.
	staying game.UnitSet
	answers map[situation][]game.Command
	settled bool
}

// situation is a hash of what a decision mostly depends on. Damage is left out, so that samples share their answers.
type situation uint64

func situationOf(s *game.State, given int) situation {
	const prime = 1099511628211
	hash := situation(given)
	mix := func(value int) { hash = hash*prime + situation(value) }
	mix(int(s.Pending.Question))
	mix(int(s.Pending.Unit))
	for i := range s.Units {
		u := &s.Units[i]
		mix(int(u.At.Hex.Col))
		mix(int(u.At.Hex.Row))
		mix(int(u.Facing))
		mix(int(u.Top()))
		mix(int(u.Why))
	}
	return hash
}

func newFuture(s *game.State, plan ...game.Command) *future {
	return &future{start: s, turn: s.Turn, plan: plan, deciding: s.Pending.Unit, answers: map[situation][]game.Command{}}
}

// isOver reports whether a state is past the future's turn.
func (f *future) isOver(s *game.State) bool { return s.Result != nil || s.Turn > f.turn }

// player plays futures. Each worker of a search has its own.
type player struct {
	veteran duelist
	dice    evenDice
	// log is only room for events, which nothing reads.
	log []game.Record
}

func newPlayer(known *sights, seed uint64) *player {
	return &player{
		veteran: duelist{level: game.Veteran, weights: &tuned, imagined: true, sights: known},
		dice:    evenDice{seed: seed},
	}
}

// play gives the state at the first decision after the future's turn.
func (p *player) play(f *future, sample int) *game.State {
	task.Yield()
	if !f.settled {
		p.settle(f, func(*game.State) bool { return false })
	}
	s := f.start.Clone()
	p.dice.restart(sample)
	for given := f.given; !f.isOver(s); given++ {
		p.give(p.answer(f, s, given), s, &p.dice)
	}
	return s
}

// give applies an answer. One that was refused would be given again for ever, so that is a fault of our own.
func (p *player) give(c game.Command, s *game.State, dice rules.Dice) {
	var err error
	if p.log, err = s.Apply(c, dice, p.log[:0]); err != nil {
		panic(fmt.Sprintf("bot: %s was refused in turn %d: %v", game.NameOf(c), s.Turn, err))
	}
}

// settle moves a future's start on through the commands that roll no dice, or until it comes to some state.
func (p *player) settle(f *future, stopsAt func(*game.State) bool) {
	for !stopsAt(f.start) {
		next := f.start.Clone()
		var dice watchedDice
		p.give(p.answer(f, f.start, f.given), next, &dice)
		if dice.rolled || f.isOver(next) {
			f.settled = true
			return
		}
		f.start = next
		f.given++
	}
}

// answer is a legal command for a state that some commands have led to.
func (p *player) answer(f *future, s *game.State, given int) game.Command {
	if given < len(f.plan) && s.Pending.Unit == f.deciding && s.Check(f.plan[given]) == nil {
		return f.plan[given]
	}
	if s.Pending.Question == game.HowToMove && f.staying.Has(s.Pending.Unit) {
		return game.Pass{}
	}
	key := situationOf(s, given)
	for _, known := range f.answers[key] {
		if s.Check(known) == nil {
			return known
		}
	}
	advice := p.veteran.adviseToFight(s)
	for i, c := range advice.Commands {
		// A twist changes nothing that a situation counts, so the attack after it need not be worked out again.
		later := situationOf(s, given+i)
		f.answers[later] = append(f.answers[later], c)
	}
	return advice.Commands[0]
}

// Outcomes plays a turn's answers again with other dice, and lists how it ends each time. Where the dice make for a
// situation that nobody was in, a veteran decides.
func Outcomes(answers []game.Answer, count int) (ends []*game.State) {
	f := newFuture(answers[0].State)
	for given, a := range answers {
		key := situationOf(a.State, given)
		f.answers[key] = append(f.answers[key], a.Command)
	}
	p := newPlayer(&sights{}, seedOf(f.start))
	for sample := range count {
		ends = append(ends, p.play(f, sample))
	}
	return ends
}

// seedOf is a seed for sampling what follows a state. It comes from what every player can see.
func seedOf(s *game.State) uint64 {
	return scramble(uint64(situationOf(s, s.Turn)), uint64(s.Units[0].Points()))
}
