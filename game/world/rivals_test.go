package world

import (
	"testing"

	"mechduel/game/roster"
)

// within fails the test unless low <= got <= high.
func within(t *testing.T, what string, got, low, high int) {
	t.Helper()
	if got < low || got > high {
		t.Errorf("%s is %d, want %d to %d", what, got, low, high)
	}
}

// filled fails the test if any of the texts is empty.
func filled(t *testing.T, what string, texts ...string) {
	t.Helper()
	for i, text := range texts {
		if text == "" {
			t.Errorf("%s: text %d is empty", what, i)
		}
	}
}

func TestTop20(t *testing.T) {
	if n := len(Top20()); n != 21 {
		t.Fatalf("%d rivals, want 21", n)
	}
	designs := roster.Open(nil)
	above := 24
	for i, r := range Top20() {
		if want := max(i, 1); r.Rank != want {
			t.Errorf("%s has rank %d, want %d", r.Name, r.Rank, want)
		}
		if d := designs.Find(r.Mech); d == nil || d.Model != r.Mech {
			t.Errorf("%s: no model %q in the roster", r.Name, r.Mech)
		}
		filled(t, r.Name, r.Name, r.About, r.Tactics)
		within(t, r.Name+"'s Gunnery", r.Gunnery, 1, 3)
		within(t, r.Name+"'s Piloting", r.Piloting, 2, 4)
		within(t, r.Name+"'s Reflexes", r.Reflexes, 4, 6)
		within(t, r.Name+"'s Reputation", r.Reputation, 15, above)
		above = r.Reputation
		s := r.Style
		within(t, r.Name+"'s range", s.Range, 0, 84)
		for _, leaning := range []int{s.Aggression, s.Heat, s.Jumps, s.Melee, s.Ambush, s.Hoarding} {
			within(t, r.Name+"'s leaning", leaning, -2, 2)
		}
	}
	for _, r := range Champions() {
		within(t, r.Name+"'s rank", r.Rank, 1, 1)
	}
}
