package game_test

import (
	"reflect"
	"testing"

	. "mechduel/game"
	"mechduel/game/narrate"
	"mechduel/rules"
)

func TestPlayingOnWithTheSameDiceAndCommandsGivesTheSameDuel(t *testing.T) {
	for seed := range uint64(40) {
		d, player := begin(t, randomSetup(seed), seed)
		playOut(t, d, player, func(*State, []Record) {})
		turn := (len(d.Turns()) + 1) / 2
		before := string(asJSON(t, d.Log()))
		then := d.Turns()[turn-1]
		fork := d.From(turn, then.Dice)
		for _, g := range d.Commands()[then.Commands:] {
			if _, err := fork.Do(g.Command); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
		if string(asJSON(t, fork.Log())) != before || string(asJSON(t, d.Log())) != before {
			t.Fatalf("seed %d: the logs differ", seed)
		}
	}
}

func TestOwnDiceAreAskedForExactlyAsTheyAreRolled(t *testing.T) {
	for seed := range uint64(12) {
		setup := randomSetup(seed)
		table := Seeded(seed, 0)
		setup.TimeLimit = 15
		answer := func(step Rehearsal) (faces []rules.Die) {
			for request := step(nil); request != nil; request = step(faces) {
				if narrate.Request(request) == "" || request.Count < 1 {
					t.Fatalf("seed %d: %+v", seed, request)
				}
				faces = append(faces, table.Roll(request.Count, "").Faces()...)
			}
			return faces
		}
		seeded, player := begin(t, setup, seed)
		playOut(t, seeded, player, func(*State, []Record) {})
		dice := Seeded(999, 0)
		dice.Give(answer(RehearseStart(setup))...)
		own, _ := NewDuel(setup, dice)
		for _, g := range seeded.Commands() {
			own.Dice.Give(answer(own.Rehearse(g.Command))...)
			if _, err := own.Do(g.Command); err != nil || own.Dice.Unused() != 0 {
				t.Fatalf("seed %d: %v, with %d dice over", seed, err, own.Dice.Unused())
			}
		}
		if !reflect.DeepEqual(own.Log(), seeded.Log()) {
			t.Fatalf("seed %d: the same faces typed in gave another duel", seed)
		}
	}
}
