package bot

import (
	"cmp"
	"fmt"
	"reflect"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"mechduel/game"
	"mechduel/game/proving"
	"mechduel/maps"
	"mechduel/rules"
)

func judgingMirror(n int) game.Setup {
	return Prepare(proving.JudgingMirror(n).Seated(game.Veteran).Setup)
}

// opening lists a master's commands in the first turns of a duel with a veteran.
func opening(t *testing.T, setup game.Setup, turns int) (commands []game.Command) {
	t.Helper()
	setup.TimeLimit = turns
	master := recording{At(game.Master), &commands}
	if _, err := fight(setup, 1, []Bot{master, At(game.Veteran)}, nil); err != nil {
		t.Fatal(err)
	}
	return commands
}

type recording struct {
	Bot
	commands *[]game.Command
}

func (r recording) Choose(s *game.State) game.Command {
	c := r.Bot.Choose(s)
	*r.commands = append(*r.commands, c)
	return c
}

func TestAMasterPlaysTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := opening(t, judgingMirror(24), 8)
	runtime.GOMAXPROCS(5)
	if together := opening(t, judgingMirror(24), 8); !reflect.DeepEqual(alone, together) {
		t.Errorf("on one core it plays\n%v\nand on five\n%v", alone, together)
	}
}

func TestAMasterCopesWithEveryOptionalRule(t *testing.T) {
	for n := range 3 {
		setup := judgingMirror(2 * (7 + 4*n))
		for _, o := range game.Options() {
			setup.Options = append(setup.Options, o.Name)
		}
		if commands := opening(t, setup, 8); len(commands) < 8 {
			t.Errorf("it gave %d commands in eight turns", len(commands))
		}
	}
}

// parkedByAWall is a duel in The Factory whose second 'Mech starts with masonry on two sides.
func parkedByAWall(n int) game.Setup {
	setup := judgingMirror(2 * n)
	setup.Sheet = maps.BuiltIn("factory")
	board := &maps.Board{Sheet: setup.Sheet}
	var corners []maps.Hex
	for h := range setup.Sheet.Hexes() {
		walls := 0
		for side := range maps.Facings {
			if board.At(h.Neighbor(side)).Terrain == maps.Masonry {
				walls++
			}
		}
		onTheFloor := rules.Barred(board.At(h), 0) == "" && game.Ground(board, h).Level == 0
		if walls >= 2 && onTheFloor && board.At(h).Terrain != maps.Elevator {
			corners = append(corners, h)
		}
	}
	setup.Entrants[1].Mech.At.Hex = corners[n*37%len(corners)]
	return setup
}

// dithering is how many turns pass between a level's coming within eight hexes of a parked 'Mech and its first attack.
func dithering(t testing.TB, level game.Level, n int) int {
	const near, patience = 8, 40
	dice := game.Seeded(uint64(n), 0)
	s, log, err := game.Start(parkedByAWall(n), &dice)
	arrived := 0
	for err == nil && s.Result == nil && s.Turn < patience {
		turn := s.Turn
		log, err = s.Apply([]Bot{At(level), stander}[s.Pending.Unit].Choose(s), &dice, log[:0])
		if arrived == 0 && s.Units[0].At.Hex.Distance(s.Units[1].At.Hex) <= near {
			arrived = turn
		}
		if lost, _ := s.Losses(1); lost > 0 {
			return turn - cmp.Or(arrived, turn)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return s.Turn - arrived
}

func TestAMasterDoesNotDitherBeforeAParkedMech(t *testing.T) {
	for _, n := range []int{7, 9, 10, 18} {
		if turns := dithering(t, game.Champion, n); turns <= 10 {
			t.Errorf("match %d shows nothing, since a champion needs only %d turns", n, turns)
		}
		if turns := dithering(t, game.Master, n); turns > 7 {
			t.Errorf("in match %d it did no damage for %d turns after it arrived", n, turns)
		}
	}

}

func TestEvenDiceMakeEachThrowOnceInThreeBatches(t *testing.T) {
	dice := evenDice{seed: 7}
	counts := [3]map[rules.Roll]int{{}, {}, {}}
	for sample := range 36 {
		dice.restart(sample)
		counts[0][dice.Roll(2, "to hit")]++
		counts[1][dice.Roll(2, "to hit")]++
		counts[2][dice.Roll(1, "the direction of the fall")]++
	}
	if len(counts[0]) != 36 || len(counts[1]) != 36 {
		t.Errorf("36 samples made %d and %d different throws", len(counts[0]), len(counts[1]))
	}
	for face := range rules.Die(6) {
		if got := counts[2][rules.Roll{face + 1}]; got != 6 {
			t.Errorf("one die showed %d in %d of 36 samples", face+1, got)
		}
	}
}

func TestWeighingAShotGivesItsAverageDamage(t *testing.T) {
	d := scripted(t, "map blank 12 12", "unit A WHM-6R at 0510 facing 0", "unit T AS7-D at 0504 facing 0", "dice 11 66",
		"A: still", "T: still")
	s := d.State()
	fire := game.Fire{Target: game.Target{Unit: 1}, Trigger: game.OneWeapon(0)}
	volley, err := s.Volley(0, fire)
	if err != nil || s.Pending.Unit != 0 || s.Pending.Question != game.WhatToFire {
		t.Fatal(s.Pending, err)
	}
	outlooks := Weigh(s, []game.Command{fire}, []game.Command{game.Pass{}})
	// A critical hit can add a little, by setting ammunition off.
	if dealt := outlooks[0].Dealt; dealt < volley.Expected()-0.05 || dealt > volley.Expected()+1.5 {
		t.Errorf("it deals %.2f, where the odds give %.2f", dealt, volley.Expected())
	}
	if outlooks[1].Dealt != 0 || outlooks[0].Behind != 1 || outlooks[0].Heat <= outlooks[1].Heat {
		t.Errorf("firing: %+v\nholding: %+v", outlooks[0], outlooks[1])
	}
}

// BenchmarkMaster plays one mirror match for each iteration, with designs and arenas that nothing was fitted to.
func BenchmarkMaster(b *testing.B) {
	for _, opponent := range []string{"champion", "rusher", "stander", "camper", "kiter"} {
		b.Run(opponent, func(b *testing.B) {
			var won, drawn atomic.Int64
			inParallel(b, b.N, func(n int) error {
				match := proving.JudgingMirror(n)
				bots := []Bot{At(game.Master), playerNamed(opponent, 0)}
				bots[0], bots[n%2] = bots[n%2], bots[0]
				s, err := fightWith(judgingMirror(n), match.Dice, bots, nil)
				switch {
				case err != nil:
					return fmt.Errorf("match %d: %w", n, err)
				case s.Result.Winner == nil:
					drawn.Add(1)
				case int(*s.Result.Winner) == n%2:
					won.Add(1)
				}
				return nil
			})
			b.ReportMetric(100*float64(won.Load())/float64(b.N), "%won")
			b.ReportMetric(100*float64(drawn.Load())/float64(b.N), "%drawn")
		})
	}
}

// BenchmarkDithering sends each level at one parked 'Mech for each iteration.
func BenchmarkDithering(b *testing.B) {
	for _, level := range []game.Level{game.Champion, game.Master} {
		b.Run(level.String(), func(b *testing.B) {
			total, longest := 0, 0
			for n := range b.N {
				turns := dithering(b, level, n)
				total += turns
				longest = max(longest, turns)
			}
			b.ReportMetric(float64(total)/float64(b.N), "turns-mean")
			b.ReportMetric(float64(longest), "turns-most")
		})
	}
}

// BenchmarkMasterThinking times every decision of a master's in one duel with a champion for each iteration.
func BenchmarkMasterThinking(b *testing.B) {
	var times []time.Duration
	for n := range b.N {
		_, err := fight(judgingMirror(2*n), uint64(n), []Bot{timed{At(game.Master), &times}, At(game.Champion)}, nil)
		if err != nil {
			b.Fatal(err)
		}
	}
	reportTimes(b, times)
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "ms-most")
}
