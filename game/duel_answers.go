package game

import (
	"cmp"
	"slices"

	"mechduel/rules"
)

// Answer is a command of a duel's past, with the state that it answered.
type Answer struct {
	State   *State
	Command Command
	// Commands and Events count those that came before it.
	Commands, Events int
}

// Answers goes through a turn again, counting from 1, with the dice that its log shows. A save keeps only how each turn
// began, so this is the way to what a player saw in the middle of one.
// Where today's rules would not bring about what the log says, the list stops short, and whole is false.
func (d *Duel) Answers(turn int) (answers []Answer, whole bool) {
	if turn < 1 || turn > len(d.turns) {
		return nil, false
	}
	start := d.turns[turn-1]
	lastCommand := len(d.commands)
	if turn < len(d.turns) {
		lastCommand = d.turns[turn].Commands
	}
	dice := Dice{pcg: start.Dice.pcg, given: d.loggedDice(turn)}
	r := &referee{State: start.State.Clone(), dice: &dice}
	r.resume()
	for number := start.Commands; number < lastCommand; number++ {
		if !sameEvents(r.log, d.log[start.Events:]) {
			return answers, false
		}
		answer := Answer{State: r.State, Command: d.commands[number].Command}
		answer.Commands = number
		answer.Events = start.Events + len(r.log)
		r.State = r.Clone()
		if r.apply(answer.Command) != nil {
			return answers, false
		}
		answers = append(answers, answer)
	}
	return answers, sameEvents(r.log, d.log[start.Events:])
}

// Before is a duel that goes on, with other dice, from just before one of this one's commands, counting from 0.
func (d *Duel) Before(command int, dice Dice) (*Duel, error) {
	if command < 0 || command >= len(d.commands) {
		return nil, rules.Refusal("the duel has no such decision")
	}
	answers, _ := d.Answers(d.commands[command].Turn)
	i := slices.IndexFunc(answers, func(a Answer) bool { return a.Commands == command })
	if i < 0 {
		return nil, rules.Refusal("that turn cannot be gone through again")
	}
	fork := d.Until(answers[i].State.Turn)
	fork.Dice = dice
	fork.state = answers[i].State
	fork.commands = slices.Clip(d.commands[:command])
	fork.log = slices.Clip(d.log[:answers[i].Events])
	return fork, nil
}

// ForPractice is a copy of the duel for one person to practise in. They play one team, and the game rolls the dice.
// The computer takes any other person's seat, at some level.
func (d *Duel) ForPractice(team Team, level Level) *Duel {
	reseated := *d.state.match
	reseated.public = &publicCopies{}
	reseated.OwnDice = false
	reseated.Entrants = slices.Clone(reseated.Entrants)
	for i := range reseated.Entrants {
		e := &reseated.Entrants[i]
		if e.Team == team && !e.Mech.Design.Robotic {
			e.Computer = Seat{}
		} else {
			e.Computer.Level = cmp.Or(e.Computer.Level, level)
		}
	}
	moved := func(s *State) *State {
		copied := *s
		copied.match = &reseated
		return &copied
	}
	fork := d.Fork()
	fork.Label = Label{}
	fork.frames = &recentFrames{}
	fork.undo = nil
	fork.state = moved(d.state)
	fork.turns = slices.Clone(d.turns)
	for i := range fork.turns {
		fork.turns[i].State = moved(fork.turns[i].State)
	}
	return fork
}

// loggedDice lists the faces rolled from a turn's beginning until the first decision after it.
func (d *Duel) loggedDice(turn int) (faces []rules.Die) {
	start := d.turns[turn-1]
	lastEvent := len(d.log)
	for _, later := range d.turns[turn:] {
		nextCommand := d.turns[min(turn, len(d.turns)-1)].Commands
		if later.Commands > nextCommand {
			lastEvent = later.Events
			break
		}
	}
	var interlocked *Shot
	for _, record := range d.log[start.Events:lastEvent] {
		shot, isShot := record.Event.(Shot)
		if isShot && d.firedInterlocked(record.Turn, shot) {
			sharesRoll := interlocked != nil && interlocked.Unit == shot.Unit
			interlocked = &shot
			if sharesRoll {
				continue
			}
		}
		for _, roll := range rollsOf(record.Event) {
			faces = append(faces, roll.Faces()...)
		}
	}
	return faces
}

// firedInterlocked reports whether a shot was one of the Streaks that share a roll.
func (d *Duel) firedInterlocked(turn int, shot Shot) bool {
	if d.state.Units[shot.Unit].Design.Mounts[shot.Mount].Family != rules.Streak {
		return false
	}
	return slices.ContainsFunc(d.commands, func(g Given) bool {
		fire, fires := g.Command.(Fire)
		return fires && fire.Interlock && g.Turn == turn && g.By == shot.Unit
	})
}

// sameEvents reports whether some events are how a log begins, in kind and in dice.
func sameEvents(events, log []Record) bool {
	return len(events) <= len(log) && slices.EqualFunc(events, log[:len(events)], func(a, b Record) bool {
		return KindOf(a.Event) == KindOf(b.Event) && rollsOf(a.Event) == rollsOf(b.Event)
	})
}

// rollsOf is the dice that an event shows, in the order that they were rolled.
func rollsOf(event Event) [2]rules.Roll {
	var dice, scatter rules.Roll
	switch e := event.(type) {
	case Shelled:
		dice = e.Dice
		scatter = e.Scatter
	case interface{ thrown() rules.Roll }:
		dice = e.thrown()
	}
	return [2]rules.Roll{dice, scatter}
}

func (t Throw) thrown() rules.Roll        { return t.Dice }
func (e Initiative) thrown() rules.Roll   { return e.Dice }
func (e Counted) thrown() rules.Roll      { return e.Dice }
func (e HitLocation) thrown() rules.Roll  { return e.Dice }
func (e CriticalRoll) thrown() rules.Roll { return e.Dice }
func (e Critical) thrown() rules.Roll     { return e.Dice }
func (e Afflicted) thrown() rules.Roll    { return e.Dice }
func (e Fell) thrown() rules.Roll         { return e.Dice }
func (e Hydraulics) thrown() rules.Roll   { return e.Dice }
func (e LaidOut) thrown() rules.Roll      { return e.Dice }
func (e Found) thrown() rules.Roll        { return e.Dice }
