package trial

import (
	"math"
	"slices"
	"testing"

	"mechduel/game/roster"
	"mechduel/rules"
)

func TestDamageFollowsOddsAndDelay(t *testing.T) {
	// At 38 hexes only the two ER large lasers reach: 4 + 1 for walking + 2 for range needs 7, 21 ways in 36.
	// Each does 8 damage once in four turns.
	want := 2 * 8 * 21.0 / 36 / 4
	if got := DamageByRange(roster.Open(nil).Find("BJ-2"))[38]; math.Abs(got-want) > 1e-9 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestHeatFollowsTheDelays(t *testing.T) {
	// TIC C has both lasers: 96 heat every fourth turn, and 22 shed in each.
	want := []rules.Heat{0, 74, 52, 30, 8, 82, 60}
	if got := HeatByTurn(roster.Open(nil).Find("BJ-2"), rules.TICC, 6); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
