package game_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	. "mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/narrate"
	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/rules"
)

var designs = roster.Open(nil)

// randomSetup is a different match for each seed: any designs, map, format and options.
func randomSetup(seed uint64) Setup {
	r := rand.New(rand.NewPCG(seed, 7))
	keys := maps.Keys()
	s := Setup{Sheet: maps.BuiltIn(keys[r.IntN(len(keys))]), TimeLimit: DefaultTimeLimit, PickStarts: r.IntN(2) == 0}
	units, teams := 2, 2
	if r.IntN(4) == 0 {
		units = 3 + r.IntN(6)
		s.TagTeam = r.IntN(3) == 0
		teams = 2 + r.IntN(units-1)
	}
	for i := range units {
		pilot := rules.Pilot{Gunnery: r.IntN(6), Piloting: 1 + r.IntN(6), Reflexes: r.IntN(8)}
		s.Entrants = append(
			s.Entrants,
			Entrant{
				Name: fmt.Sprint("Pilot", i),
				Team: Team(i % teams),
				Mech: rules.NewMech(designs.Find(pinnedDesigns[r.IntN(len(pinnedDesigns))]), pilot),
			},
		)
	}
	for _, o := range Options() {
		// The fingerprint is of duels with no momentum.
		if o.Suits(ArenaDuel()) && o.Name != OptionStunts && o.Name != OptionMechStunts && r.IntN(3) == 0 {
			s.Options = append(s.Options, o.Name)
		}
	}
	return s
}

func begin(t testing.TB, setup Setup, seed uint64) (*Duel, bot.Bot) {
	t.Helper()
	d, err := NewDuel(setup, Seeded(seed, 0))
	if err != nil {
		t.Fatal(err)
	}
	player, _ := bot.New("random", seed, 0)
	return d, player
}

// playOut plays a duel to its end, and calls check after each command.
func playOut(t testing.TB, d *Duel, player bot.Bot, check func(before *State, events []Record)) {
	t.Helper()
	for commands := 0; d.State().Result == nil; commands++ {
		before := d.State()
		c := player.Choose(before)
		events, err := d.Do(c)
		if err != nil || commands > 100*DefaultTimeLimit {
			t.Fatalf("turn %d, command %d, %#v: %v", before.Turn, commands, c, err)
		}
		check(before, events)
	}
}

// brokenInvariant says what is impossible about a step from one state to the next, or is empty.
func brokenInvariant(before, after *State, events []Record) string {
	if err := after.Validate(); err != nil {
		return err.Error()
	}
	for i := range after.Units {
		was := &before.Units[i]
		u := &after.Units[i]
		standing := u.Out == "" && u.Placed() && !u.Airborne()
		cell := after.Board.At(u.At.Hex)
		switch {
		case u.Points() > was.Points(), u.Pilot.Hits < was.Pilot.Hits, was.Out != "" && u.Out != was.Out:
			return "damage was undone"
		case standing && after.UnitAt(u.At) != UnitID(i):
			return "two 'Mechs share a hex"
		case standing && (rules.Barred(cell, u.At.Level) != "" || rules.Footing(cell, u.At.Level) != u.At.Level):
			return fmt.Sprintf("a 'Mech is at level %d in %s", u.At.Level, cell)
		case u.Out == "" && u.Wrecked() != "" && len(after.Shoves) == 0 && after.Result == nil:
			return "a wreck fights on"
		case standing && !u.Prone && u.CanStand() != nil && len(u.Owed) == 0 && u.Wrecked() == "":
			return "a 'Mech stands that cannot"
		}
	}
	for _, record := range events {
		switch e := record.Event.(type) {
		case Shot:
			if e.Need != e.Base+e.Modifiers.Total() || e.Hit != (e.Dice.Total() >= e.Need) || e.Need > 12 {
				return fmt.Sprintf("a shot does not add up: %+v", e)
			}
		case Heated:
			if e.After != max(0, e.Before+e.Built-e.Sunk) {
				return fmt.Sprintf("heat does not add up: %+v", e)
			}
		}
	}
	return ""
}

// brokenRhythm checks what only the whole log shows: weapon delay, and one attack and one heat tally a turn.
func brokenRhythm(d *Duel) string {
	type key struct {
		unit      UnitID
		turnOrGun int
	}
	s := d.State()
	fired := map[key]int{}
	heats := map[key]int{}
	struck := map[key]bool{}
	shot := map[key]bool{}
	for _, r := range d.Log() {
		switch e := r.Event.(type) {
		case Shot:
			w := s.Units[e.Unit].Design.Mounts[e.Mount]
			last := fired[key{e.Unit, e.Mount}]
			if last > 0 && r.Turn <= last+w.Delay && !s.Uses(OptionOverride) {
				return fmt.Sprintf("a %s fired on turns %d and %d", w.Name, last, r.Turn)
			}
			shot[key{e.Unit, r.Turn}] = true
			if e.Hit || w.Family != rules.Streak {
				fired[key{e.Unit, e.Mount}] = r.Turn
			}
		case Struck:
			struck[key{e.Unit, r.Turn}] = true
			if shot[key{e.Unit, r.Turn}] {
				return fmt.Sprint("two attacks on turn ", r.Turn)
			}
		case Heated:
			heats[key{e.Unit, r.Turn}]++
		}
	}
	for i := range s.Units {
		for turn := 1; turn <= s.Turn && s.Units[i].Out == ""; turn++ {
			if n := heats[key{UnitID(i), turn}]; n != 1 {
				return fmt.Sprintf("%d heat events on turn %d", n, turn)
			}
		}
	}
	return ""
}

func TestAThousandRandomDuelsKeepTheirInvariantsAndFingerprint(t *testing.T) {
	t.Parallel()
	kinds := map[string]bool{}
	logs := newFingerprint()
	for seed := range uint64(1000) {
		d, player := begin(t, randomSetup(seed), seed)
		playOut(t, d, player, func(before *State, events []Record) {
			if broken := brokenInvariant(before, d.State(), events); broken != "" {
				t.Fatalf("seed %d, turn %d: %s\n%v", seed, before.Turn, broken, narrate.Lines(before, events))
			}
			for _, r := range events {
				kinds[reflect.TypeOf(r.Event).Name()] = true
			}
		})
		if broken := brokenRhythm(d); broken != "" {
			t.Fatalf("seed %d: %s", seed, broken)
		}
		logs.add(t, d.Log())
	}
	logs.check(t)
	rareKinds := []string{
		"Shot", "TerrainShot", "Struck", "Fell", "Exploded", "Displaced",
		"Hydraulics", "TerrainChanged", "Found", "Lifted", "LaidOut",
	}
	for _, kind := range rareKinds {
		if !kinds[kind] {
			t.Errorf("no duel had a %s, so the invariants were not put to it", kind)
		}
	}
}

func TestTheLogShowsEveryDie(t *testing.T) {
	for seed := range uint64(60) {
		setup := randomSetup(seed)
		setup.Options = nil // interlocked Streaks show their one roll on each line
		d, player := begin(t, setup, seed)
		playOut(t, d, player, func(*State, []Record) {})
		replay := Seeded(seed, 0)
		var dice struct{ Rolled int }
		_ = json.Unmarshal(asJSON(t, d.Dice), &dice)
		var want, got [7]int
		for range dice.Rolled {
			want[replay.Roll(1, "")[0]]++
		}
		for _, line := range narrate.Lines(d.State(), d.Log()) {
			for _, span := range line.Spans {
				if span.Tone == narrate.Die {
					got[span.Text[0]-'0']++
				}
			}
		}
		for _, face := range countedRerolls(d.Log()) {
			got[face]++
		}
		if got != want {
			t.Fatalf("seed %d: the log shows %v of each face, and %v were rolled", seed, got, want)
		}
	}
}

func asJSON[T any](t testing.TB, value T) []byte {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestARefusedCommandChangesNothing(t *testing.T) {
	wild := []Command{
		Move{},
		Move{Gait: rules.Gait{Mode: 99}, Path: "F"},
		Move{Gait: rules.Gait{Mode: rules.Walk}, Path: rules.Path(strings.Repeat("F", 500))},
		Move{
			Gait:   rules.Gait{Mode: rules.Run},
			Path:   "F",
			Charge: true,
			Target: Target{Unit: 99},
		},
		Jump{},
		Jump{To: maps.Hex{Col: 9, Row: 9}, Facing: 9},
		Fire{
			Target: Target{Unit: 99},
		},
		Fire{Trigger: OneWeapon(-1)},
		Fire{Target: Target{Unit: 1}, Aim: rules.AimedShot{AtWeapon: true, Mount: 99}},
		Strike{
			Blow: rules.Blow{Kind: 99},
		},
		Strike{Blow: rules.Blow{Limb: 99}},
		Twist{Hexsides: 2},
		Step{},
		Deploy{},
		StandUp{Facing: -1},
		Reconfigure{
			TIC: 3,
		},
		Reconfigure{Mounts: []int{99}},
		Eject{Mount: 99},
		SetWeapon{Mount: -1},
		Override{Mount: 99},
		Concede{Unit: 99},
	}
	for seed := range uint64(6) {
		d, player := begin(t, randomSetup(seed), seed)
		playOut(t, d, player, func(*State, []Record) {
			before := asJSON(t, d.State())
			dice := asJSON(t, d.Dice)
			events := len(d.Log())
			for _, c := range wild {
				if _, err := d.Do(c); err == nil || err.Error() == "" {
					t.Fatalf("%#v was not refused with a reason", c)
				}
			}
			if !bytes.Equal(before, asJSON(t, d.State())) || !bytes.Equal(dice, asJSON(t, d.Dice)) || events != len(d.Log()) {
				t.Fatal("the duel changed")
			}
		})
	}
}

func TestUndoGoesBackToTheLastDie(t *testing.T) {
	undone := 0
	for seed := range uint64(20) {
		d, player := begin(t, randomSetup(seed), seed)
		for d.State().Result == nil {
			before := asJSON(t, d.State())
			dice := asJSON(t, d.Dice)
			events := len(d.Log())
			c := player.Choose(d.State())
			_, _ = d.Do(c)
			if rolled := !bytes.Equal(dice, asJSON(t, d.Dice)); rolled != (d.Undo() != nil) {
				t.Fatalf("seed %d: dice rolled is %v, and undo disagrees", seed, rolled)
			} else if !rolled {
				undone++
				if !bytes.Equal(before, asJSON(t, d.State())) || events != len(d.Log()) {
					t.Fatalf("seed %d: undo did not restore the duel", seed)
				}
				_, _ = d.Do(c)
			}
		}
	}
	if undone == 0 {
		t.Error("nothing was undone")
	}
}

func quickSetup() Setup {
	return OneOnOne(maps.BuiltIn("steiner"), designs.Find("BJ-2"), designs.Find("MAD-3R"))
}

func BenchmarkRandomDuels(b *testing.B) {
	turns, seed := 0, uint64(0)
	for b.Loop() {
		seed++
		dice := Seeded(seed, 0)
		player, _ := bot.New("random", seed, 0)
		s, log, _ := Start(quickSetup(), &dice)
		for s.Result == nil {
			log, _ = s.Apply(player.Choose(s), &dice, log[:0])
		}
		turns += s.Turn
	}
	b.ReportMetric(float64(turns)/b.Elapsed().Seconds(), "turns/s")
}

func BenchmarkClone(b *testing.B) {
	d, _ := begin(b, quickSetup(), 1)
	for b.Loop() {
		d.State().Clone()
	}
}

// countedRerolls is the dice that the log only counts: more than three rolls in a row that find no critical slot.
func countedRerolls(log []Record) []rules.Die {
	var counted []rules.Die
	var run []rules.Roll
	for _, record := range log {
		slot, isCritical := record.Event.(Critical)
		if isCritical && slot.Part == "" {
			run = append(run, slot.Dice)
			continue
		}
		if len(run) > 3 {
			for _, roll := range run {
				counted = append(counted, roll.Faces()...)
			}
		}
		run = nil
	}
	return counted
}
