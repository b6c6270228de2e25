package bot

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/script"
	"mechduel/game/world"
	"mechduel/maps"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

func scripted(t *testing.T, lines ...string) *game.Duel {
	t.Helper()
	d, err := script.Run(textfile.File{Name: "script", Text: strings.Join(lines, "\n")}, designs)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// commandsGiven plays some turns, with the second unit doing nothing, and lists the first one's commands.
func commandsGiven(t *testing.T, d *game.Duel, level game.Level, turns int) (commands []game.Command) {
	t.Helper()
	for s := d.State(); s.Result == nil && s.Turn <= turns; s = d.State() {
		c := At(level).Choose(s)
		if s.Pending.Unit == 0 {
			commands = append(commands, c)
		} else if s.Pending.Question != game.WhereToStep {
			c = game.Pass{}
		}
		if _, err := d.Do(c); err != nil {
			t.Fatalf("%#v: %v", c, err)
		}
	}
	return commands
}

func TestDuelistsCopeWithEverySeatArenaFormatAndOption(t *testing.T) {
	inParallel(t, 60, func(n int) error {
		r := rand.New(rand.NewPCG(uint64(n), 1))
		keys := maps.Keys()
		setup := game.Setup{Sheet: maps.BuiltIn(keys[n%len(keys)]), TimeLimit: 25, PickStarts: n%2 == 0, TagTeam: n%10 == 5}
		units := 2
		if setup.TagTeam || n%5 == 1 {
			units = 4
		}
		teams := 2
		if n%10 >= 6 {
			teams = 4
		}
		for i := range units {
			setup.Entrants = append(setup.Entrants, game.Entrant{
				Name:     fmt.Sprint(i),
				Team:     game.Team(i % teams),
				Mech:     rules.NewMech(designs.Entries[r.IntN(len(designs.Entries))].Design, rules.DefaultPilot()),
				Computer: game.Seat{Level: game.Veteran, Style: world.Top20()[r.IntN(20)].Style, Concedes: n%3 == 0},
			})
		}
		for _, o := range game.Options() {
			if n%4 == 0 || r.IntN(3) == 0 {
				setup.Options = append(setup.Options, o.Name)
			}
		}
		s, err := fight(Prepare(setup), uint64(n), []Bot{At(game.Rookie + game.Level(n%3)), At(game.Veteran)}, nil)
		if err != nil {
			return err
		}
		return s.Validate()
	})
}

// The floors are well under what the benchmark measures, so that a small sample stays above them.
func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for pair, floor := range map[[2]string]float64{{"rookie", "random"}: 0.8, {"veteran", "rookie"}: 0.55} {
		if won := winShare(t, 0, 60, named(pair[0]), named(pair[1])); won < floor {
			t.Errorf("%s beats %s in only %.0f%%", pair[0], pair[1], 100*won)
		}
	}
}

func TestTheEstimateOfAShotIsTheEngines(t *testing.T) {
	compared := 0
	for n := range 60 {
		_, err := fight(mirror(2*n), uint64(n), []Bot{newRandom(uint64(n), 0)}, func(s *game.State, _ []game.Record) {
			if s.Pending.Question != game.WhatToFire || s.Turn > 30 || s.Actor().Submerged(&s.Board) != 0 ||
				s.Actor().CanAttack() != nil {
				return
			}
			m := duelist{level: game.Veteran, weights: &tuned}.newPlanner(s)
			from := m.me.currentStance()
			to := m.foes[0].currentStance()
			for _, g := range m.me.guns {
				v, err := s.Volley(m.me.id, game.Fire{Target: game.Target{Unit: m.foes[0].id}, Trigger: game.OneWeapon(g.Mount)})
				if err != nil || v.Shots[0].Held != "" || m.me.Aim.Turns > 0 && m.me.Aim.Target.Terrain() {
					continue
				}
				l := m.line(&from, &to)
				need, _ := g.needAt(l.hexes)
				compared++
				estimate := need + m.me.sharedModifiers(&from, m.foes[0], &to, l)
				if estimate != v.Shots[0].Target.Need() && !m.foes[0].Moved.Skidded {
					t.Fatalf("duel %d: the engine has %+v, and the estimate %d", n, v.Shots[0].Target, estimate)
				}
			}
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if compared < 500 {
		t.Errorf("only %d shots were compared", compared)
	}
}

func TestItDoesNotSeeHiddenMines(t *testing.T) {
	first := func(ground string) game.Command {
		d := scripted(t, "map blank 60 9",
			"hex 0403 0404 0405 0406 0503 0504 0505 0506 0604 0605 0704 0705 is "+ground,
			"unit A HBK-4G at 0305 facing 1", "unit B UM-R63 at 6005 facing 1", "dice 11 66")
		return At(game.Champion).Choose(d.State())
	}
	clear := first("clear")
	hidden := first("clear, mines, hidden")
	known := first("clear, mines")
	if clear != hidden || clear == known {
		t.Errorf("it chooses %v on clear ground, %v over hidden mines and %v over known ones", clear, hidden, known)
	}
}

func TestTheSameStateGetsTheSameAnswer(t *testing.T) {
	play := func() *game.State {
		s, _ := fight(mirror(14), 3, []Bot{At(game.Champion)}, nil)
		return s
	}
	a := play()
	b := play()
	if a.Turn != b.Turn || !reflect.DeepEqual(a.Units, b.Units) {
		t.Error("two duels with one seed differ")
	}
}

func TestItUsesWhatPays(t *testing.T) {
	wall := "hex 0801 0802 0803 0804 0805 0806 0807 is "
	for name, each := range map[string]struct {
		setUp []string
		turns int
		wants func(game.Command) bool
	}{
		"a kick when too hot to fire": {
			setUp: []string{
				"unit A GHR-5J at 0504 facing 0 heat 50",
				"unit B LCT-1V at 0503 facing 0",
			},
			turns: 1,
			wants: func(c game.Command) bool {
				s, ok := c.(game.Strike)
				return ok && s.Kind == rules.Kick
			},
		},
		"a push off the edge": {
			setUp: []string{
				"unit A HBK-4G at 0502 facing 0",
				"unit B AS7-D at 0501 facing 0",
			},
			turns: 1,
			wants: func(c game.Command) bool {
				s, ok := c.(game.Strike)
				m, _ := c.(game.Move)
				return ok && s.Kind == rules.Push || m.Charge
			},
		},
		"a charge where no kick can reach": {
			setUp: []string{
				"hex 0904 is clear, level 1",
				"unit A CGR-1A9 at 0406 facing 1 gunnery 8 piloting 2",
				"unit B HBK-4G at 0904 facing 4 piloting 8",
				"ammo B 1 0",
			},
			turns: 1,
			wants: func(c game.Command) bool {
				m, _ := c.(game.Move)
				return m.Charge
			},
		},
		"a jump over a wall": {
			setUp: []string{
				wall + "masonry, height 3",
				"unit A SHD-2H at 0604 facing 1",
				"unit B AS7-D at 1304",
			},
			turns: 40,
			wants: func(c game.Command) bool {
				_, ok := c.(game.Jump)
				return ok
			},
		},
		"a shot at an obstruction": {
			setUp: []string{
				wall + "obstruction, cf 40",
				"unit A HBK-4G at 0504 facing 1",
				"unit B AS7-D at 1304",
			},
			turns: 6,
			wants: func(c game.Command) bool {
				f, ok := c.(game.Fire)
				return ok && f.Target.Terrain()
			},
		},
		"an elevator": {
			setUp: []string{
				"hex 0801 0802 0803 0805 0806 0807 0901 0902 0903 0904 0905 0906 0907 1004 1104 1204 1304 " +
					"is masonry, height 8",
				"hex 0804 is elevator, height 8",
				"unit A HBK-4G at 0604 facing 1",
				"unit B AS7-D at 1304",
			},
			turns: 20,
			wants: func(c game.Command) bool {
				e, ok := c.(game.Elevate)
				return ok && e.Up
			},
		},
		"a hot load": {
			setUp: []string{
				"option hot-load",
				"unit A CPLT-C1 at 0204 facing 1 heat 50",
				"unit B UM-R63 at 1404 facing 1",
			},
			turns: 8,
			wants: func(c game.Command) bool {
				_, ok := c.(game.HotLoad)
				return ok
			},
		},
		"double rate": {
			setUp: []string{
				"unit A CDA-3M at 0204 facing 1",
				"unit B AS7-D at 1104 facing 1",
				"dice 66 11",
				"B: still",
				"A: still",
			},
			turns: 1,
			wants: func(c game.Command) bool {
				set, _ := c.(game.SetWeapon)
				return set.Setting == rules.DoubleRate
			},
		},
	} {
		d := scripted(t, slices.Concat([]string{"map blank 14 7"}, each.setUp, []string{"dice 66 11"})...)
		commands := commandsGiven(t, d, game.Veteran, each.turns)
		if !slices.ContainsFunc(commands, each.wants) {
			t.Errorf("no %s in %+v", name, commands)
		}
	}
}

func TestStylesShow(t *testing.T) {
	measure := func(style game.Style) (counts map[string]float64) {
		counts = map[string]float64{}
		for n := range 12 {
			d := designs.Find([]string{"SHD-2H", "GRF-1N", "PXH-1"}[n%3])
			setup := game.OneOnOne(maps.BuiltIn("steiner"), d, d)
			setup.Entrants[0].Computer = game.Seat{Level: game.Veteran, Style: style}
			setup.TimeLimit = 12
			bots := []Bot{At(game.Veteran), stander}
			_, _ = fight(Prepare(setup), uint64(n), bots, func(s *game.State, log []game.Record) {
				for _, r := range log {
					switch e := r.Event.(type) {
					case game.Moved:
						if e.Unit == 0 && e.Mode == rules.Jump {
							counts["jumps"]++
						}
					case game.Heated:
						if e.Unit == 0 {
							counts["heat"] += float64(e.After)
							counts["range"] += math.Min(20, float64(s.Units[0].At.Hex.Distance(s.Units[1].At.Hex)))
						}
					case game.Struck:
						counts["blows"]++
					case game.Shot:
						if e.Unit == 0 && s.Units[0].Design.Mounts[e.Mount].Shots > 0 {
							counts["rounds"]++
						}
					}
				}
			})
		}
		return counts
	}
	for what, pair := range map[string][2]game.Style{
		"jumps": {{Jumps: -2}, {Jumps: 2}}, "heat": {{Heat: -2}, {Heat: 2}}, "range": {{Range: 2}, {Range: 20}},
		"blows": {{Melee: -2, Ambush: 2}, {Melee: 2, Aggression: 2}}, "rounds": {{Hoarding: 2}, {Hoarding: -2}},
	} {
		less := measure(pair[0])[what]
		more := measure(pair[1])[what]
		if more <= less*1.1 {
			t.Errorf("%s: %+v gives %.0f, and %+v gives %.0f", what, pair[0], less, pair[1], more)
		}
	}
}

// The Hunchback weighs 50 tons.
func TestItGoesRoundOnlyAKnownVibrabombThatWouldHurtIt(t *testing.T) {
	first := func(ground string) game.Command {
		d := scripted(t, "map blank 60 9",
			"hex 0403 0404 0405 0406 0503 0504 0505 0506 0604 0605 0704 0705 is "+ground,
			"unit A HBK-4G at 0305 facing 1", "unit B UM-R63 at 6005 facing 1", "dice 11 66")
		return At(game.Champion).Choose(d.State())
	}
	clear := first("clear")
	for ground, avoids := range map[string]bool{
		"clear, vibrabomb 50":         true,
		"clear, vibrabomb 55":         false,
		"clear, vibrabomb 50, hidden": false,
	} {
		if got := first(ground); (got != clear) != avoids {
			t.Errorf("it chooses %v on clear ground, and %v over %s", clear, got, ground)
		}
	}
}

// The enemy is in the left turret's blind side, and the quad's move is over.
func TestItFiresTheTwinTurretThatBears(t *testing.T) {
	d := scripted(t, "map blank 12 12", "option quad-turrets",
		"unit Q ../script/testdata/twin-turrets.toml at 0505 facing 0", "unit E HBK-4G at 0706 facing 5",
		"dice 11 66", "Q: still", "E: still")
	fire, fires := At(game.Veteran).Choose(d.State()).(game.Fire)
	if !fires {
		t.Fatal("it holds its fire")
	}
	volley, err := d.State().Volley(0, fire)
	if err != nil || volley.Firing() == 0 {
		t.Errorf("it gives %+v: %v", fire, err)
	}
}

func TestItFightsToTheEndWithTurretsCollarsAndVibrabombs(t *testing.T) {
	d := scripted(t, "map blank 12 12", "option quad-turrets quad-mines quirks",
		"hex 0406 0506 0606 is clear, vibrabomb 40", "hex 0407 0607 is clear, vibrabomb 70, hidden",
		"unit Q ../script/testdata/twin-turrets.toml at 0502 facing 3",
		"unit M ../script/testdata/collared.toml at 0511 facing 0")
	for d.State().Result == nil {
		if _, err := d.Do(At(game.Veteran).Choose(d.State())); err != nil {
			t.Fatal(err)
		}
	}
	if err := d.State().Validate(); err != nil {
		t.Error(err)
	}
}
