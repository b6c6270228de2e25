package main

import (
	"slices"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/chance"
)

// otherEndings is how many times each turn is played again with other dice.
const otherEndings = 12

// experience is what one duel has to teach. Every chance in it is the first 'Mech's.
type experience struct {
	turns []turn
	// outcome is 1, 0 or a half, if it was finished.
	outcome  float64
	finished bool
}

// turn is how one began, and how it might have ended with the same decisions.
type turn struct {
	start   chance.Position
	strayed bool
	// endings is those in which the duel goes on, and decided is what the rest add to the chance.
	endings []ending
	decided float64
	// target is what the network should say of the start.
	target float64
}

type ending struct {
	position chance.Position
	odds     float64
}

func relive(played playedDuel) (e experience, err error) {
	s, dice, err := start(played.Number)
	if err != nil {
		return e, err
	}
	var answers []game.Answer
	for _, given := range played.Commands {
		answers = append(answers, game.Answer{State: s, Command: given.Command})
		s = s.Clone()
		if _, err := s.Apply(given.Command, dice, nil); err != nil {
			return e, err
		}
		if s.Result == nil && s.Turn == given.Turn {
			continue
		}
		if t, usable := turnOf(answers); usable {
			t.strayed = slices.Contains(played.Strayed, given.Turn)
			e.turns = append(e.turns, t)
		}
		answers = nil
	}
	e.finished = s.Result != nil
	e.outcome = chance.Of(s, 0)
	return e, nil
}

func turnOf(answers []game.Answer) (t turn, usable bool) {
	t.start, usable = chance.PositionOf(answers[0].State)
	if !usable || answers[0].State.Turn == 0 {
		return t, false
	}
	for _, end := range bot.Outcomes(answers, otherEndings) {
		if end.Result != nil {
			t.decided += chance.Of(end, 0) / otherEndings
			continue
		}
		position, _ := chance.PositionOf(end)
		position.ForgetInitiative(end)
		i := slices.IndexFunc(t.endings, func(e ending) bool { return e.position == position })
		if i < 0 {
			i = len(t.endings)
			t.endings = append(t.endings, ending{position: position})
		}
		t.endings[i].odds += 1.0 / otherEndings
	}
	return t, true
}

// setTargets has each turn's start worth what the network expects of the turns after it. It adds up how each turn was
// expected to go over all its dice, and not how it went, which takes the luck out and leaves far less noise.
// Reach is how much each later turn counts, against the one before.
func (e *experience) setTargets(n *chance.Network, reach float64) {
	surprise := 0.0
	for i := range slices.Backward(e.turns) {
		t := &e.turns[i]
		expected := t.decided
		for j := range t.endings {
			expected += t.endings[j].odds * n.Chance(&t.endings[j].position)
		}
		t.target = expected + reach*surprise
		surprise = t.target - n.Chance(&t.start)
		if t.strayed {
			surprise = 0 // what carelessness led to says nothing of the turns before it
		}
	}
}
