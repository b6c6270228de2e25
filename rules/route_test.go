package rules_test

import (
	"strings"
	"testing"

	"mechduel/maps"
	. "mechduel/rules"
)

func TestRoutes(t *testing.T) {
	for _, c := range []struct {
		ahead   string
		mode    Mode
		path    Path
		mp      int16
		refusal string
	}{
		{"rough", Walk, "F", 2, ""}, {"heavy woods, level 1", Walk, "F", 4, ""}, {"water, depth 1", Walk, "F", 3, ""},
		{"building, height 2, cf 91, group 1", Run, "F", 5, ""}, {"clear", Walk, "RRLD", 4, ""},
		{"water, depth 2", Run, "F", 6, ""}, // the minimum move
		{"water, depth 1", Run, "FF", 0, "enter water"}, {"clear, level 3", Walk, "F", 0, "only two"},
		{"clear, level 1", Walk, "RRRB", 0, "going backward"}, {"clear", Run, "B", 0, "backward"},
		{pylon, Walk, "F", 0, "pylon"}, {"stands", Walk, "F", 0, "outside"}, {"clear", Walk, "FFFFF", 0, "4 MP"},
		{"clear", Sprint, "R", 0, "enter a hex"}, {"clear", Walk, "DF", 0, "move is over"}, {"clear", Walk, ">", 0, "quad"},
	} {
		route, err := Field{
			Board: board(t, map[string]string{"0509": c.ahead}),
		}.Trace(
			mech("BJ-2", "0510", 0),
			Gait{Mode: c.mode},
			c.path,
		)
		if (err != nil) != (c.refusal != "") || err != nil && !strings.Contains(err.Error(), c.refusal) ||
			err == nil && route.End().MP != c.mp {
			t.Errorf("%s %s into %s: got %+v, %v", c.mode, c.path, c.ahead, route.Legs, err)
		}
	}
}

func TestHexesCountFromTheLastReversal(t *testing.T) {
	route, _ := Field{Board: board(t, nil)}.Trace(mech("LCT-1V", "0510", 0), Gait{Mode: Walk}, "FFFBB")
	equal(t, "hexes", route.End().Hexes, 2)
}

// The search must find just the stances that trying every path finds.
func TestReachMatchesBruteForce(t *testing.T) {
	b := &maps.Board{Sheet: maps.BuiltIn("practice")}
	field := Field{Board: b}
	for _, start := range []string{"1404", "1610", "2205", "0809"} {
		for _, gait := range []Gait{{Mode: Walk}, {Mode: Run}} {
			m := mech("BJ-2", start, 1)
			m.At.Level = StandingAt(b, m.At.Hex).Feet
			type stance struct {
				hex    maps.Hex
				facing maps.Facing
			}
			found := map[stance]bool{}
			var try func(Path)
			try = func(path Path) {
				if route, err := field.Trace(m, gait, path); err == nil {
					found[stance{route.End().At.Hex, route.End().Facing}] = true
					for _, pace := range []Pace{Forward, Backward, TurnLeft, TurnRight} {
						try(path.Then(pace))
					}
				}
			}
			try("")
			reach := field.Reach(m, gait)
			for h := range b.Sheet.Hexes() {
				for f := range maps.Facings {
					path, ok := reach.Path(h, f)
					route, err := field.Trace(m, gait, path)
					if ok != found[stance{h, f}] || ok && (err != nil || route.End().At.Hex != h || route.End().Facing != f) {
						t.Fatalf("%s from %s to %s facing %d: found %v, by %q: %v", gait.Mode, start, h, f, ok, path, err)
					}
				}
			}
		}
	}
}

func TestReachGoesRoundARisk(t *testing.T) {
	reach := Field{Board: board(t, map[string]string{"0509": "rubble"})}.Reach(mech("LCT-1V", "0510", 0), Gait{Mode: Walk})
	if path, ok := reach.Path(hex("0508"), 0); !ok || path == "FF" {
		t.Errorf("got %q", path)
	}
}
