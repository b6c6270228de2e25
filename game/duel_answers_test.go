package game_test

import (
	"bytes"
	"encoding/json"
	"testing"

	. "mechduel/game"
	"mechduel/game/bot"
)

// playedOut is a duel between random bots, with every state that it asked a decision in.
func playedOut(t *testing.T, setup Setup, seed uint64) (d *Duel, asked []*State) {
	t.Helper()
	d, err := NewDuel(setup, Seeded(seed, 0))
	if err != nil {
		t.Fatal(err)
	}
	random, _ := bot.New("random", seed, 0)
	for s := d.State(); s.Result == nil && s.Turn <= 30; s = d.State() {
		asked = append(asked, s)
		if _, err := d.Do(random.Choose(s)); err != nil {
			t.Fatal(err)
		}
	}
	return d, asked
}

func TestEveryDecisionIsFoundAgainFromTheLogAlone(t *testing.T) {
	asJSON := func(s *State) string {
		data, _ := json.Marshal(s)
		return string(data)
	}
	for seed := range uint64(120) {
		d, asked := playedOut(t, randomSetup(seed), seed)
		withNoDice := d.SeenBy(Actor{Gamemaster: true})
		found := d.Turns()[0].Commands
		for turn := range d.Turns() {
			answers, whole := withNoDice.Answers(turn + 1)
			if !whole {
				t.Fatalf("seed %d: turn %d went otherwise after %d answers", seed, turn+1, len(answers))
			}
			for _, a := range answers {
				found++
				if asJSON(a.State) != asJSON(asked[a.Commands]) {
					t.Fatalf("seed %d: command %d answered another state", seed, a.Commands)
				}
			}
		}
		if found != len(asked) {
			t.Errorf("seed %d: %d of %d decisions were found", seed, found, len(asked))
		}
	}
}

func TestADuelGoesOnFromAnyAnswerAndStillSaves(t *testing.T) {
	d, _ := playedOut(t, randomSetup(3), 3)
	answers, _ := d.Answers(4)
	last := answers[len(answers)-1]
	again, err := d.Before(last.Commands, Seeded(9, 9))
	if err != nil {
		t.Fatal(err)
	}
	again = again.ForPractice(0, Master)
	for _, e := range again.State().Setup().Entrants {
		if e.Computer.Taken() == (e.Team == 0) {
			t.Errorf("%s, of team %d, is played by a %s", e.Name, e.Team, e.Computer.Level)
		}
	}
	if d.State().Setup().HasMaster() {
		t.Error("the first duel's seats have changed")
	}
	if len(again.Commands()) != last.Commands || len(again.Turns()) != 4 {
		t.Fatalf("it has %d commands and %d turns", len(again.Commands()), len(again.Turns()))
	}
	if _, err := again.Do(last.Command); err != nil {
		t.Fatal(err)
	}
	data, err := again.Save()
	if err == nil {
		_, err = Load("again", bytes.NewReader(data))
	}
	if err != nil {
		t.Error(err)
	}
}
