package rules_test

import (
	"testing"

	"mechduel/maps"
	. "mechduel/rules"
)

const pylon = "pylon, group 1, cf 50, height 3, raised"

func look(b *maps.Board, from, to maps.Hex, v Variant) Sight {
	return Look(b, StandingAt(b, from), StandingAt(b, to), v)
}

func TestSight(t *testing.T) {
	type hexes = map[string]string
	const hill = "clear, level 2"
	for name, c := range map[string]struct {
		cells          map[string]string
		to             string
		blocked, cover bool
		woods          int
	}{
		"pylon squarely between":     {hexes{"0507": pylon}, "0510", true, false, 0},
		"pylon grazed":               {hexes{"0605": pylon}, "0905", false, true, 0},
		"pylons on both hands":       {hexes{"0604": pylon, "0605": pylon}, "0905", true, false, 0},
		"low cover":                  {hexes{"0509": "clear, level 1"}, "0510", false, true, 0},
		"low hill midway":            {hexes{"0507": "clear, level 1"}, "0510", false, false, 0},
		"seen over from a height":    {hexes{"0505": hill, "0507": hill}, "0510", false, false, 0},
		"dead ground":                {hexes{"0505": hill, "0509": hill}, "0510", true, false, 0},
		"woods between and around":   {hexes{"0507": "heavy woods", "0510": "heavy woods"}, "0510", false, false, 4},
		"three points of woods":      {hexes{"0507": "heavy woods", "0508": "light woods"}, "0510", true, false, 3},
		"the defender's reading":     {hexes{"0604": "light woods", "0605": "heavy woods"}, "0905", false, false, 2},
		"own woods count for nought": {hexes{"0505": "heavy woods"}, "0510", false, false, 0},
		"smoke":                      {hexes{"0507": "clear, smoke"}, "0510", false, false, 2},
		"wading":                     {hexes{"0510": "water, depth 1"}, "0510", false, true, 0},
		"submerged":                  {hexes{"0510": "water, depth 2"}, "0510", true, false, 0},
	} {
		s := look(board(t, c.cells), hex("0505"), hex(c.to), ByTheBook())
		if (s.Blocked != "") != c.blocked || s.PartialCover() != c.cover || s.Woods != c.woods {
			t.Errorf("%s: got %+v", name, s)
		}
	}
}

func TestStandardCoverHasNoShoulders(t *testing.T) {
	s := look(board(t, map[string]string{"0605": pylon}), hex("0505"), hex("0905"), Variant{StandardCover: true})
	if s.Blocked == "" {
		t.Errorf("got %+v", s)
	}
}

func allRaised(key string) *maps.Board {
	b := &maps.Board{Sheet: maps.BuiltIn(key).Usual()}
	for h := range b.Sheet.Hexes() {
		if c := b.At(h); c.Hydraulic() {
			c.Raised = true
			b.Set(h, c)
		}
	}
	return b
}

func TestSightIsMutualBetweenEveryPairOfHexes(t *testing.T) {
	for _, key := range maps.Keys() {
		b := allRaised(key)
		seen := 0
		hidden := 0
		for from := range b.Sheet.Hexes() {
			for to := range b.Sheet.Hexes() {
				if to == from {
					break
				}
				there := look(b, from, to, ByTheBook())
				back := look(b, to, from, ByTheBook())
				if (there.Blocked == "") != (back.Blocked == "") || (there.Shoulder == 0) != (back.Shoulder == 0) {
					t.Fatalf("%s: %s sees %s as %+v, and back as %+v", key, from, to, there, back)
				}
				if there.Blocked == "" {
					seen++
				} else {
					hidden++
				}
			}
		}
		if seen == 0 || hidden == 0 {
			t.Errorf("%s: %d pairs see each other and %d do not", key, seen, hidden)
		}
	}
}

func TestSightAllocatesNothing(t *testing.T) {
	b := allRaised("steiner")
	equal(t, "allocations", testing.AllocsPerRun(10, func() { look(b, hex("0509"), hex("2810"), ByTheBook()) }), 0)
}

func BenchmarkSight(b *testing.B) {
	stadium := allRaised("steiner")
	from := hex("0509")
	to := hex("2810")
	for b.Loop() {
		look(stadium, from, to, ByTheBook())
	}
}

func TestArcsAndSides(t *testing.T) {
	m := mech("BJ-2", "0505", 0)
	for label, want := range map[string][2]Side{
		"0604": {Front, Front}, "0705": {Right, Front}, "0605": {Right, Right}, "0606": {Rear, Right},
		"0506": {Rear, Rear}, "0405": {Left, Left}, "0305": {Left, Front},
	} {
		equal(t, label, [2]Side{m.Arc(hex(label)), AttackSide(m.At.Hex, m.Facing, hex(label))}, want)
	}
}
