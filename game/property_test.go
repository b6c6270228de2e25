package game_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	. "mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/rules"
	"slices"
	"strings"
	"testing"
)

var anyGround = []string{
	"light woods",
	"heavy woods, fire",
	"rough",
	"water, depth 1",
	"water, depth 2, ice",
	"pavement",
	"clear, level 2",
	"pit, depth 2",
	"building, height 2, cf 15, group 1",
	"wall, height 2, cf 20, group 1",
	"pylon, height 2, cf 20, group 2, raised",
	"elevator, height 4",
	"elevator, height 4, beyond",
	"light woods, beyond, fire",
	"clear, mines, hidden",
	"clear, dragon",
	"clear, symbol",
	"crates, cf 10",
	"pressure tank, height 2, cf 5",
	"water, depth 1, deck 1, bridge 40",
	"rock",
	"stands",
}

// randomScenario is any ground under any arena's rules, with 'Mechs that may be placed or not. It may not be valid.
func randomScenario(t testing.TB, seed uint64) Setup {
	r := rand.New(rand.NewPCG(seed, 11))
	s := randomSetup(seed)
	anyHex := func() maps.Hex { return maps.Hex{Col: 1 + int16(r.IntN(10)), Row: 1 + int16(r.IntN(10))} }
	plan := *maps.Blank("Anywhere", 10, 10)
	plan.Arena, plan.Walled = s.Sheet.Arena, r.IntN(2) == 0
	plan.Starts = []maps.Hex{anyHex(), anyHex(), anyHex(), anyHex()}
	s.Sheet = maps.NewSheet(plan, func(maps.Hex) (c maps.Cell) {
		words := "clear"
		if r.IntN(3) == 0 {
			words = anyGround[r.IntN(len(anyGround))]
		}
		if err := c.UnmarshalText([]byte(words)); err != nil {
			t.Fatal(words, err)
		}
		return c
	})
	for i := range s.Entrants {
		if r.IntN(2) == 0 {
			s.Entrants[i].Mech.At = Ground(&maps.Board{Sheet: s.Sheet}, anyHex())
		}
	}
	s.TimeLimit, s.Gamemaster, s.TagTeam = 8, true, len(s.Entrants) > 2 && r.IntN(2) == 0
	return s
}

// meddle is something that the players or the gamemaster might do besides playing on.
func meddle(r *rand.Rand, d *Duel) {
	h := maps.Hex{Col: 1 + int16(r.IntN(10)), Row: 1 + int16(r.IntN(10))}
	// Any of these may be refused, which changes nothing.
	switch r.IntN(12) {
	case 0, 1:
		_ = d.Undo()
	case 2:
		_, _ = d.Do(Work{Hex: h, Up: true})
	case 3:
		board := d.State().Board
		_, _ = d.Do(Rework{Hex: h, Cell: board.CellWith(h, maps.Counter(r.IntN(int(maps.Counters))))})
	}
}

func TestAnyDuelFromAnyValidScenarioSavesAndLoads(t *testing.T) {
	valid := 0
	for seed := range uint64(150) {
		setup := randomScenario(t, seed)
		r := rand.New(rand.NewPCG(seed, 13))
		if setup.Validate() != nil {
			continue
		}
		valid++
		d, player := begin(t, setup, seed)
		var recorder Recorder
		var file []byte
		for step := 0; ; step++ {
			// Not every moment is recorded, as when commands come faster than the disk.
			over := d.State().Result != nil
			if over || r.IntN(3) > 0 {
				piece, whole, err := recorder.Next(new(*d), false)
				if err != nil || whole != (file == nil) {
					t.Fatalf("seed %d, step %d: whole %v, %v", seed, step, whole, err)
				}
				file = append(file, piece...)
				if over || r.IntN(15) == 0 {
					mustHold(t, seed, file, d)
				}
			}
			if over {
				break
			}
			if _, err := d.Do(player.Choose(d.State())); err != nil {
				t.Fatal(seed, err)
			}
			meddle(r, d)
		}
	}
	if valid < 40 {
		t.Errorf("only %d scenarios were valid", valid)
	}
}

// mustHold checks that a file loads as the very duel, whole history and all.
func mustHold(t *testing.T, seed uint64, file []byte, d *Duel) {
	t.Helper()
	loaded, err := Load("recorded", bytes.NewReader(file))
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	for _, got := range []*Duel{loaded, reload(t, d)} {
		same := bytes.Equal(asJSON(t, got.State()), asJSON(t, d.State())) &&
			bytes.Equal(asJSON(t, got.Dice), asJSON(t, d.Dice)) &&
			len(got.Log()) == len(d.Log()) && len(got.Turns()) == len(d.Turns()) &&
			(got.CanUndo() == nil) == (d.CanUndo() == nil)
		for i := 0; same && i < len(d.Turns()); i++ {
			same = bytes.Equal(asJSON(t, got.Turns()[i]), asJSON(t, d.Turns()[i]))
		}
		if !same || !bytes.Equal(asJSON(t, got.Log()), asJSON(t, d.Log())) {
			t.Fatalf("seed %d: the duel that loads is not the one saved", seed)
		}
	}
}

// seenByAPlayer is all that the screen can tell of a duel.
func seenByAPlayer(t *testing.T, d *Duel, next Command) string {
	s := d.State()
	var seen strings.Builder
	fmt.Fprintln(&seen, string(asJSON(t, s.Units)), s.Pending, d.CanUndo())
	for _, line := range narrate.Lines(s, d.Log()) {
		fmt.Fprintln(&seen, line)
	}
	for h := range s.Board.Sheet.Hexes() {
		fmt.Fprint(&seen, s.Board.At(h).Public())
	}
	if move, moves := next.(Move); moves {
		route, err := s.Route(move)
		fmt.Fprintln(&seen, s.Actor().Risks(route), err)
	}
	return seen.String()
}

func TestAnUnsprungSecretChangesNothingThatAPlayerSees(t *testing.T) {
	crossed := 0
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 17))
		setup := randomSetup(seed)
		setup.Entrants = setup.Entrants[:2]
		setup.TagTeam = false
		setup.PickStarts = false
		setup.Sheet = maps.Blank("Open", 8, 8)
		setup.TimeLimit = 6
		setup.Gamemaster = true
		open, player := begin(t, setup, seed)
		setup.Sheet = maps.NewSheet(*setup.Sheet, func(maps.Hex) maps.Cell {
			mined := r.IntN(6) == 0
			return maps.Cell{Terrain: maps.Clear, Mines: mined, Hidden: mined}
		})
		mined, _ := begin(t, setup, seed)
		for open.State().Result == nil {
			c := player.Choose(open.State())
			if seenByAPlayer(t, open, c) != seenByAPlayer(t, mined, c) {
				t.Fatalf("seed %d: the two differ before %#v", seed, c)
			}
			asked := open.Rehearse(c)(nil)
			alsoAsked := mined.Rehearse(c)(nil)
			_, _ = open.Do(c)
			events, _ := mined.Do(c)
			if slices.ContainsFunc(events, springsMines) {
				break
			}
			if (asked == nil) != (alsoAsked == nil) || asked != nil && asked.Purpose != alsoAsked.Purpose {
				t.Fatalf("seed %d: players with real dice are asked for %+v, and not %+v", seed, alsoAsked, asked)
			}
			crossed += minesCrossed(mined.State(), events)
		}
	}
	if crossed < 10 {
		t.Errorf("hidden mines were crossed unsprung only %d times", crossed)
	}
}

func springsMines(r Record) bool {
	rolled, is := r.Event.(Rolled)
	return is && rolled.For == ForMines && rolled.Passed
}

func minesCrossed(s *State, events []Record) (count int) {
	for _, r := range events {
		moved, _ := r.Event.(Moved)
		for _, h := range moved.Via {
			if s.Board.At(h).Hidden {
				count++
			}
		}
	}
	return count
}

// burningForest is eight 'Mechs standing still, far from 25 fires.
func burningForest(t testing.TB, side int) *Duel {
	setup := Setup{TimeLimit: MaxTimeLimit}
	setup.Sheet = maps.NewSheet(*maps.Blank("Forest", side, side), func(h maps.Hex) maps.Cell {
		if h.Row < 4 {
			return maps.Cell{Terrain: maps.Clear}
		}
		spacing := int16(side / 5)
		return maps.Cell{Terrain: maps.LightWoods, Fire: h.Col%spacing == spacing/2 && h.Row%spacing == spacing/2}
	})
	for i := range MaxUnits {
		e := Entrant{
			Name: fmt.Sprint("Pilot", i),
			Team: Team(i % 2),
			Mech: rules.NewMech(designs.Find("AS7-D"), rules.DefaultPilot()),
		}
		e.Mech.At.Hex = maps.Hex{Col: int16(1 + 3*i), Row: 1}
		setup.Entrants = append(setup.Entrants, e)
	}
	d, _ := begin(t, setup, 1)
	return d
}

func passUntil(t testing.TB, d *Duel, turn int) {
	for d.State().Turn < turn {
		if _, err := d.Do(Pass{}); err != nil {
			t.Fatal(err)
		}
	}
}

func TestASaveGrowsNoFasterThanItsDuel(t *testing.T) {
	d := burningForest(t, 50)
	var sizes []int
	for _, turn := range []int{60, 120} {
		passUntil(t, d, turn)
		data, _ := d.Save()
		sizes = append(sizes, len(data))
	}
	if sizes[1] > 2*sizes[0] || len(d.State().Board.Changes()) < 200 {
		t.Errorf("at turns 60 and 120 it takes %v bytes, with %d hexes changed", sizes, len(d.State().Board.Changes()))
	}
}

// BenchmarkRecordACommand is what saving adds to one command, early and late in a duel of eight.
func BenchmarkRecordACommand(b *testing.B) {
	for _, turn := range []int{2, 240} {
		b.Run(fmt.Sprint("turn ", turn), func(b *testing.B) {
			d := burningForest(b, 25)
			passUntil(b, d, turn)
			var before Recorder
			_, _, _ = before.Next(d.Fork(), false)
			_, _ = d.Do(Pass{})
			for b.Loop() {
				recorder := before
				piece, _, _ := recorder.Next(d, false)
				b.ReportMetric(float64(len(piece)), "bytes")
			}
		})
	}
}

func BenchmarkSaveABurningForest(b *testing.B) {
	d := burningForest(b, maps.MaxSide)
	passUntil(b, d, 110)
	for b.Loop() {
		data, _ := d.Save()
		if _, err := Load("forest", bytes.NewReader(data)); err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(len(data))/(1<<20), "MB")
	}
}
