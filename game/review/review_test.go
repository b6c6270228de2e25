package review

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/bot"
	"mechduel/game/chance"
	"mechduel/game/proving"
	"mechduel/game/roster"
	"mechduel/game/script"
	"mechduel/game/task"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

func scripted(t *testing.T, lines ...string) *game.Duel {
	t.Helper()
	d, err := script.Run(textfile.File{Name: "script", Text: strings.Join(lines, "\n")}, roster.Open(nil))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func reviewed(d *game.Duel) Review { return Run(context.Background(), d.SeenBy(game.Actor{}), nil) }

// hunchbacks stand three hexes apart. Red moves first.
var hunchbacks = []string{
	"map blank 15 15", "unit Red HBK-4G at 0810 facing 0", "unit Blue HBK-4G at 0807 facing 3", "dice 11 66",
}

func TestAShotToTheHeadIsTheDiceAndNotTheChoices(t *testing.T) {
	// Both fire the AC/20. Red's hits, and takes the head off. Blue's misses.
	d := scripted(t, append(hunchbacks, "Red: still", "Blue: still", "Red: fire 3", "dice 66 66 11", "Blue: fire 3")...)
	r := reviewed(d)
	if d.State().Result == nil || len(r.Turns) != 1 || r.Last != 1 {
		t.Fatalf("%+v ends at %v", d.State().Result, r.Last)
	}
	turn := r.Turns[0]
	if math.Abs(turn.Chance-0.5) > 1e-6 || turn.Dice < 0.4 || math.Abs(turn.Choices) > 0.1 {
		t.Errorf("from %.2f, the dice did %.2f and the choices %.2f", turn.Chance, turn.Dice, turn.Choices)
	}
}

func TestTurningYourBackIsTheChoicesAndIsNamed(t *testing.T) {
	// Blue's AC/20 misses, so the dice have been kind to Red.
	d := scripted(t, append(hunchbacks, "Red: walk RRR", "Blue: still", "Red: hold", "dice 11", "Blue: fire 3")...)
	r := reviewed(d)
	if turn := r.Turns[0]; turn.Choices > -0.1 || turn.Dice < 0.05 {
		t.Errorf("the dice did %.2f and the choices %.2f", turn.Dice, turn.Choices)
	}
	mistakes := r.Mistakes(0)
	if len(mistakes) == 0 || mistakes[0].Did() != "walk to 0810, facing south" || mistakes[0].Loss() < 0.1 {
		t.Fatalf("Red's mistakes: %+v", mistakes)
	}
	if worst := mistakes[0]; worst.Best.Taken >= worst.Played.Taken || worst.State.Check(worst.Best.Commands[0]) != nil {
		t.Errorf("the better choice is to %s, since %s", worst.Better(), worst.Reason())
	}
}

// meddler may give a decision's command in the computer's place.
type meddler func(*game.Duel) game.Command

// fought has a level play a duel for so many turns. Meddle may be nil.
func fought(t testing.TB, m proving.Match, level game.Level, turns int, meddle meddler) *game.Duel {
	m.Setup.TimeLimit = turns
	d, err := game.NewDuel(bot.Prepare(m.Seated(level).Setup), m.Dice)
	for err == nil && d.State().Result == nil {
		var commands []game.Command
		if meddle != nil {
			commands = append(commands, meddle(d))
		}
		if len(commands) == 0 || commands[0] == nil {
			commands = bot.Advise(d.State(), level).Commands
		}
		for _, c := range commands {
			_, err = d.Do(c)
		}
	}
	if err != nil {
		t.Error(err)
	}
	return d
}

func TestDiceAndChoicesAddUpToHowItEnded(t *testing.T) {
	lance := proving.Judging(0)
	lance.Setup.Entrants = append(lance.Setup.Entrants, lance.Setup.Entrants...)
	for name, match := range map[string]proving.Match{"a duel": proving.Judging(2), "two a side": lance} {
		d := fought(t, match, game.Rookie, 5, nil)
		var told []int
		r := Run(context.Background(), d, func(sofar Review) { told = append(told, sofar.Done()) })
		dice, choices := r.Totals()
		if got := r.Turns[0].Chance + dice + choices; math.Abs(got-chance.Of(d.State(), 0)) > 1e-9 {
			t.Errorf("%s: they come to %v", name, got)
		}
		if !slices.Equal(told, []int{1, 2, 3, 4, 5}[:len(r.Turns)]) || r.Rough != (len(d.State().Units) > 2) {
			t.Errorf("%s: it filled in as %v, and rough is %v", name, told, r.Rough)
		}
	}
}

func TestACancelledReviewStops(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if r := Run(ctx, fought(t, proving.Judging(2), game.Rookie, 3, nil), nil); r.Done() != 0 {
		t.Errorf("it went through %d turns", r.Done())
	}
}

func TestTheHighlightIsNeverAQuietTurn(t *testing.T) {
	quiet := []string{"Red: still", "Blue: still", "Red: hold", "dice 11 66", "Blue: hold"}
	loud := []string{"Red: still", "Blue: still", "Red: fire 3", "dice 66 34", "Blue: hold"}
	if got := Highlight(scripted(t, slices.Concat(hunchbacks, quiet, loud)...)); got != 2 {
		t.Errorf("it is turn %d", got)
	}
}

// blunder is a command that any player would call one, if the state gives the chance: turning its back on an enemy that
// is near and has a shot ready, or holding a good shot that would leave it cool.
func blunder(s *game.State, turnsAway bool) game.Command {
	const near, goodShot, cool = 6, 8, 40
	me := s.Actor()
	if !bot.Appraisable(s) || math.Abs(chance.Of(s, me.Team)-0.5) > 0.35 {
		return nil
	}
	enemy := s.Enemies(s.Pending.Unit)[0]
	hexes := me.At.Hex.Distance(s.Units[enemy].At.Hex)
	if !turnsAway {
		shot := advice.BestShot(s, s.Pending.Unit, game.Target{Unit: enemy})
		if s.Pending.Question == game.WhatToFire && hexes > 1 && shot.Expected >= goodShot && shot.Heat < cool {
			return game.Pass{}
		}
		return nil
	}
	theirs := advice.BestShot(s, enemy, game.Target{Unit: s.Pending.Unit})
	if s.Pending.Question != game.HowToMove || hexes > near || theirs.Expected < goodShot/2 {
		return nil
	}
	away := me.At.Hex.Toward(s.Units[enemy].At.Hex).Reverse()
	turn, able := advice.NewPlanner(s, enemy).Facing(me.At.Hex, away, []rules.Gait{{Mode: rules.Walk}, {Mode: rules.Run}})
	if !able || s.Check(turn) != nil {
		return nil
	}
	return turn
}

// BenchmarkPlantedBlunder has masters play one duel for each iteration, with one blunder if it gives the chance.
// It reports how often that is among the three of its side's decisions that the review names.
func BenchmarkPlantedBlunder(b *testing.B) {
	const turns = 20
	var planted, named [2]atomic.Int64
	task.Each(b.N, func(_, n int) {
		kind := n / 6 % 2 // in every arena
		number := -1
		var team game.Team
		d := fought(b, proving.Judging(n), game.Master, turns, func(d *game.Duel) game.Command {
			c := blunder(d.State(), kind == 0)
			if c == nil || number >= 0 {
				return nil
			}
			number = len(d.Commands())
			team = d.State().Actor().Team
			return c
		})
		if number < 0 {
			return
		}
		planted[kind].Add(1)
		if slices.ContainsFunc(reviewed(d).Mistakes(team), func(m Decision) bool { return m.Number == number }) {
			named[kind].Add(1)
		}
	})
	for kind, name := range []string{"backs-turned", "shots-held"} {
		b.ReportMetric(float64(planted[kind].Load()), name)
		b.ReportMetric(float64(named[kind].Load()), name+"-named")
	}
}

// BenchmarkTwentyTurns reviews one duel of twenty turns for each iteration, and reports the slowest too.
func BenchmarkTwentyTurns(b *testing.B) {
	const turns = 20
	var times []time.Duration
	for n := 0; len(times) < b.N; n++ {
		if d := fought(b, proving.Judging(n), game.Veteran, turns, nil); len(d.Turns()) == turns {
			began := time.Now()
			reviewed(d)
			times = append(times, time.Since(began))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds(), "s-median")
	b.ReportMetric(times[len(times)-1].Seconds(), "s-most")
}

// anyFight is a duel, a melee or a battle with vehicles and troops, under any optional rules, played at random.
func anyFight(t testing.TB, n int) *game.Duel {
	random := rand.New(rand.NewPCG(uint64(n), 0))
	others := roster.Open(nil).Others
	match := proving.Fitting(n)
	setup := &match.Setup
	setup.Ruleset = []*game.Ruleset{nil, nil, game.StandardBattle()}[n%3]
	if n%3 > 0 {
		for _, e := range setup.Entrants[:2] {
			if n%2 == 0 {
				e.Mech = rules.NewMech(others[random.IntN(len(others))].Design, rules.DefaultPilot())
			}
			setup.Entrants = append(setup.Entrants, e)
		}
	}
	setup.TagTeam = n%12 == 1
	for _, option := range game.Options() {
		if random.IntN(3) == 0 {
			setup.Options = append(setup.Options, option.Name)
		}
	}
	careless, _ := bot.New("random", uint64(n), 0)
	return fought(t, match, game.Rookie, 6, func(d *game.Duel) game.Command {
		if random.IntN(3) == 0 {
			return careless.Choose(d.State())
		}
		return nil
	})
}

func TestAnyFightIsReviewedWithBetterChoicesThatAreLegal(t *testing.T) {
	for n := range 6 {
		d := anyFight(t, n)
		r := reviewed(d)
		for _, turn := range r.Turns {
			if turn.Skipped || math.IsNaN(turn.Dice+turn.Choices) {
				t.Errorf("fight %d: %+v", n, turn.Chance)
			}
			for _, decision := range turn.Decisions {
				if decision.Loss() < 0 || decision.State.Check(decision.Best.Commands[0]) != nil || decision.Reason() == "" {
					t.Errorf("fight %d, turn %d: %s", n, decision.State.Turn, decision.Better())
				}
			}
		}
	}
}
