package advice

import (
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/roster"
	"mechduel/game/script"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

func scripted(t *testing.T, lines ...string) *game.Duel {
	d, err := script.Run(textfile.File{Name: "script", Text: strings.Join(lines, "\n")}, roster.Open(nil))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// follow has the first unit make each move that some plan gives, until it is next to the other or 30 turns are up.
func follow(t *testing.T, d *game.Duel, plan func(*game.State) game.Command) {
	for s := d.State(); s.Units[0].At.Hex.Distance(s.Units[1].At.Hex) > 1; s = d.State() {
		var c game.Command = game.Pass{}
		if s.Pending.Unit == 0 && s.Pending.Question == game.HowToMove {
			c = plan(s)
		}
		if _, err := d.Do(c); err != nil || s.Turn > 30 {
			t.Fatalf("in turn %d it is in %s: %v", s.Turn, s.Units[0].At.Hex, err)
		}
	}
}

func closeIn(s *game.State) game.Command {
	move, err := NewPlanner(s, 1).CloseIn([]rules.Gait{{Mode: rules.Walk}, {Mode: rules.Run}})
	if err != nil {
		return game.Pass{}
	}
	return move
}

func TestCloseInFindsItsWayThroughTheFactory(t *testing.T) {
	follow(t, scripted(t, "map factory", "unit A HBK-4G at 3311 facing 5 piloting 0", "unit B AS7-D at 0210"), closeIn)
}

func TestNobodyWadesInWithABareLeg(t *testing.T) {
	computer := func(level game.Level) func(*game.State) game.Command {
		return func(s *game.State) game.Command { return bot.At(level).Choose(s) }
	}
	plans := map[string]func(*game.State) game.Command{
		"close in": closeIn, "rookie": computer(game.Rookie), "veteran": computer(game.Veteran),
	}
	for name, plan := range plans {
		d := scripted(
			t,
			"map blank 16 30",
			"hex 0115 0215 0315 0415 0515 0615 0715 0815 0915 1015 1115 1215 is water, depth 1",
			"unit A LCT-1V at 0318 piloting 0",
			"armor A LL 0",
			"unit B AS7-D at 0303",
		)
		follow(t, d, func(s *game.State) game.Command {
			if s.Units[0].At.Hex.Row < 15 {
				return closeIn(s) // it is across
			}
			return plan(s)
		})
		if flooded := d.State().Units[0].Flooded; flooded != 0 {
			t.Errorf("%s flooded %v", name, flooded)
		}
	}
}

func TestAMissileInsideItsMinimumRangeIsNotWorthFiring(t *testing.T) {
	s := scripted(
		t,
		"map blank 12 12",
		"unit A CPLT-C1 at 0508",
		"unit B AS7-D at 0506",
		"dice 11 66",
		"A: still",
		"B: still",
	).State()
	for mount, w := range s.Units[0].Design.Mounts {
		shot := PlanShot(s, 0, game.Fire{Target: game.Target{Unit: 1}, Trigger: game.OneWeapon(mount)}, []int8{0})
		if shot.Worthwhile(s, 0) == (w.Family == rules.LRM) {
			t.Errorf("the %s, for %.1f damage", w.Name, shot.Expected)
		}
	}
}
