package chance_test

import (
	"fmt"
	"math"
	"testing"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/chance"
	"mechduel/game/proving"
	"mechduel/game/roster"
	"mechduel/game/task"
	"mechduel/maps"
	"mechduel/rules"
)

var designs = roster.Open(nil)

// faceOff is two designs as a duel begins, face to face and four hexes apart, after any change to its set-up.
func faceOff(t *testing.T, change func(*game.Setup), models ...string) *game.State {
	t.Helper()
	setup := game.OneOnOne(maps.Blank("Anywhere", 15, 15), designs.Find(models[0]), designs.Find(models[1]))
	setup.Entrants[0].Mech.At.Hex = maps.Hex{Col: 8, Row: 10}
	setup.Entrants[1].Mech.At.Hex = maps.Hex{Col: 8, Row: 6}
	setup.Entrants[1].Mech.Facing = 3
	if change != nil {
		change(&setup)
	}
	s, _, err := game.Start(setup, new(game.Seeded(1, 0)))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAMirrorMatchIsEvenAndMovingSecondIsAnEdge(t *testing.T) {
	for _, model := range []string{"LCT-1V", "HBK-4G", "AS7-D"} {
		s := faceOff(t, nil, model, model)
		if got := chance.Of(s, 0); math.Abs(got-0.5) > 1e-6 {
			t.Errorf("%s: the chance is %v", model, got)
		}
		if got := chance.WithInitiative(s, s.Units[s.Order[1]].Team); got <= 0.5 {
			t.Errorf("%s: the winner of the Initiative has %v", model, got)
		}
	}
}

func TestWhatHarmsAMechLowersItsChance(t *testing.T) {
	harms := map[string]func(*rules.Mech){
		"a bare center torso": func(m *rules.Mech) { m.Armor[rules.CT] = 0 },
		"a lost leg":          func(m *rules.Mech) { m.Sever(rules.LL) },
		"60 heat":             func(m *rules.Mech) { m.Heat = 60 },
		"lying down":          func(m *rules.Mech) { m.Prone = true },

		"worse gunnery": func(m *rules.Mech) { m.Pilot.Gunnery = 6 },
		"four wounds":   func(m *rules.Mech) { m.Pilot.Hits = 4 },
	}
	for name, harm := range harms {
		s := faceOff(t, func(setup *game.Setup) { harm(&setup.Entrants[0].Mech) }, "WHM-6R", "WHM-6R")
		if first, second := chance.Of(s, 0), chance.Of(s, 1); first > 0.48 || math.Abs(first+second-1) > 1e-9 {
			t.Errorf("with %s, the chances are %.2f and %.2f", name, first, second)
		}
	}
}

func TestABackTurnedToAnEnemyNearByIsARisk(t *testing.T) {
	turned := func(setup *game.Setup) {
		setup.Entrants[0].Mech.Facing = 3
		setup.Entrants[0].Mech.At.Hex.Row -= 2
	}
	if got := chance.Of(faceOff(t, turned, "WHM-6R", "WHM-6R"), 0); got >= 0.5 {
		t.Errorf("the chance is %.2f", got)
	}
}

func TestALeadOnPointsCountsAsTimeRunsOut(t *testing.T) {
	worn := func(turns int) float64 {
		s := faceOff(t, func(setup *game.Setup) { setup.TimeLimit = turns }, "LCT-1V", "AS7-D")
		s.Units[1].Armor[rules.LA], s.Units[1].Armor[rules.RA] = 0, 0 // 68 of its 456 points
		return chance.Of(s, 0)
	}
	if early, late := worn(100), worn(1); early > 0.2 || late < 0.85 {
		t.Errorf("the Locust has %.2f with 100 turns left, and %.2f with one", early, late)
	}
}

func TestTwoAgainstOneAreJudgedByTheSquareOfTheirNumber(t *testing.T) {
	s := faceOff(t, func(setup *game.Setup) {
		partner := setup.Entrants[0]
		partner.Mech.At.Hex.Col++
		setup.Entrants = append(setup.Entrants, partner)
	}, "HBK-4G", "HBK-4G")
	odds := math.Pow(2*2, 1.75) // twice the firepower, and twice the armor
	if got := chance.Of(s, 0); math.Abs(got-odds/(odds+1)) > 1e-9 {
		t.Errorf("the pair has %v", got)
	}
}

func TestBetterReflexesMoveFirstLessOften(t *testing.T) {
	s := faceOff(t, func(setup *game.Setup) { setup.Entrants[0].Mech.Pilot.Reflexes++ }, "HBK-4G", "HBK-4G")
	position, _ := chance.PositionOf(s)
	position.ForgetInitiative(s)
	// Of 1,296 rolls, 435 are two or more behind, and the 140 that are one behind are ties.
	if want := 435.0 / (1296 - 140); math.Abs(position.FirstMovesFirst-want) > 1e-9 {
		t.Errorf("it moves first %v of the time, not %v", position.FirstMovesFirst, want)
	}
}

// BenchmarkCalibration has champions fight one duel for each iteration, with designs and arenas that nothing was
// fitted to. It sets each side's chance, as each turn began, against whether it won.
func BenchmarkCalibration(b *testing.B) {
	type tenth struct{ said, won, count float64 }
	tenths := make([][10]tenth, task.Workers())
	task.Each(b.N, func(worker, n int) {
		match := proving.Judging(n).Seated(game.Champion)
		s, _, err := game.Start(bot.Prepare(match.Setup), &match.Dice)
		var chances []float64
		for turn := 0; err == nil && s.Result == nil; {
			if s.Turn != turn {
				turn = s.Turn
				chances = append(chances, chance.Of(s, 0))
			}
			_, err = s.Apply(bot.At(game.Champion).Choose(s), &match.Dice, nil)
		}
		if err != nil {
			b.Error(err)
			return
		}
		for _, first := range chances {
			for team, said := range []float64{first, 1 - first} {
				t := &tenths[worker][min(9, int(10*said))]
				t.said += said
				t.count++
				if winner := s.Result.Winner; winner != nil && *winner == game.Team(team) {
					t.won++
				}
			}
		}
	})
	worst := 0.0
	for i := range 10 {
		var all tenth
		for _, worker := range tenths {
			all = tenth{said: all.said + worker[i].said, won: all.won + worker[i].won, count: all.count + worker[i].count}
		}
		miss := 100 * (all.won - all.said) / max(1, all.count)
		b.ReportMetric(miss, fmt.Sprintf("points-off-at-%d0%%", i))
		worst = max(worst, math.Abs(miss))
	}
	b.ReportMetric(worst, "points-worst")
}
