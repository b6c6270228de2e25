package game_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	. "mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/rules"
)

// randomBattle is any kinds of unit, with any goal, on a small map of any ground or now and then in an arena.
func randomBattle(t testing.TB, ruleset *Ruleset, seed uint64) Setup {
	r := rand.New(rand.NewPCG(seed, 19))
	s := Setup{Ruleset: ruleset, TimeLimit: 8, PickStarts: r.IntN(3) == 0, Options: randomSetup(seed).Options}
	if seed%3 == 1 {
		s.Options = append(s.Options, OptionStunts, OptionMechStunts)
	}
	plan := *maps.Blank("Anywhere", 10, 10)
	plan.Walled = r.IntN(2) == 0
	plan.Starts = []maps.Hex{{Col: 2, Row: 5}, {Col: 9, Row: 5}}
	s.Sheet = maps.NewSheet(plan, func(h maps.Hex) (c maps.Cell) {
		isStart := slices.Contains(plan.Starts, h)
		if r.IntN(4) == 0 && !isStart && c.UnmarshalText([]byte(anyGround[r.IntN(len(anyGround))])) != nil {
			t.Fatal("a kind of ground is misspelt")
		}
		if r.IntN(12) == 0 && c.Terrain == maps.Stands {
			c = maps.Cell{Terrain: maps.Pavement, Mark: maps.Oil + maps.Mark(r.IntN(2))}
		}
		if c.Terrain == maps.Stands {
			c.Terrain = maps.Clear
		}
		return c
	})
	if r.IntN(8) == 0 || !ruleset.Battle {
		s.Sheet = randomSetup(seed).Sheet
	}
	for i := range 3 + r.IntN(6) {
		pool := designs.OfKind(rules.Kind(r.IntN(int(rules.Kinds))))
		if r.IntN(4) == 0 {
			pool = designs.OfKind(rules.VehicleKind)
		}
		mech := rules.NewMech(pool[r.IntN(len(pool))].Design, rules.DefaultPilot())
		e := Entrant{Name: fmt.Sprint("Unit", i), Team: Team(i % 2), Mech: mech, Mounted: r.IntN(2) == 0}
		s.Entrants = append(s.Entrants, e)
	}
	middle := maps.Hex{Col: 5, Row: 5}
	if ruleset.Battle && s.Sheet.Usual().At(middle).InArena() {
		s.Mission = Mission{Goal: Goal(r.IntN(int(Goals))), Hex: middle, Count: 1 + r.IntN(2)}
	}
	if ruleset.FreeFire && r.IntN(2) == 0 {
		s.Batteries = []Battery{NewBattery(0, rules.Piece(r.IntN(int(rules.Pieces))))}
	}
	return s
}

// brokenInBattle says what is impossible about a step from one state to the next, or is empty.
func brokenInBattle(before, after *State) string {
	if err := after.Validate(); err != nil {
		return err.Error()
	}
	settled := len(after.Shoves) == 0 && after.Result == nil
	for i := range after.Units {
		was, u := &before.Units[i], &after.Units[i]
		standing := u.Fighting() && u.Placed() && !u.Airborne() && settled
		cell := after.Board.At(u.At.Hex)
		why := ""
		switch {
		case u.Points() > was.Points(), was.Out != "" && u.Out != was.Out, u.Hull.MPLost < was.Hull.MPLost:
			why = "its damage was undone"
		case standing && after.Field(UnitID(i)).Crowded(u.At):
			why = "it has no room in its hex"
		case standing && u.Aloft != (u.Design.Motive().Flies && rules.InTheAir(cell, u.At.Level)):
			why = "it is wrong about being in the air"
		case standing && !u.Aloft && rules.Barred(cell, u.At.Level) != "":
			why = "it is where nothing can stand"
		case standing && !u.Design.IsMech() && cell.Wet(u.At.Level):
			why = "it is under water"
		case u.Out == "" && u.Wrecked() != "" && settled:
			why = "it is a wreck, and fights on"
		case u.Out == "" && u.Riding() && settled && u.At != after.Units[u.Ride.On].At:
			why = "it has been left behind"
		case u.Heat > 0 && !u.Design.IsMech():
			why = "it has heat"
		case u.Design.Kind == rules.EmplacementKind && u.Out == "" && was.Placed() && u.At.Hex != was.At.Hex:
			why = "it has moved"
		}
		if why != "" {
			name := after.Name(UnitID(i))
			return fmt.Sprintf("%s, a %s at level %d of %s: %s", name, u.Design.Name(), u.At.Level, cell, why)
		}
	}
	return ""
}

// fightBattle plays one to its end, checks every step, and goes on from a save now and then.
func fightBattle(t *testing.T, setup Setup, seed uint64, player bot.Bot) *Duel {
	t.Helper()
	const stepsBetweenSaves = 60
	d, err := NewDuel(setup, Seeded(seed, 0))
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	for step := seed; d.State().Result == nil; step++ {
		before := d.State()
		c := player.Choose(before)
		events, err := d.Do(c)
		if err != nil || step > seed+5000 {
			t.Fatalf("seed %d, turn %d, %#v: %v", seed, before.Turn, c, err)
		}
		if broken := brokenInBattle(before, d.State()); broken != "" {
			t.Fatalf("seed %d, turn %d, %#v: %s\n%v", seed, before.Turn, c, broken, narrate.Lines(before, events))
		}
		if step%stepsBetweenSaves == 0 {
			loaded := reload(t, d)
			if !bytes.Equal(asJSON(t, loaded.State()), asJSON(t, d.State())) {
				t.Fatalf("seed %d: the battle that loads is not the one saved", seed)
			}
			d = loaded
		}
	}
	narrate.Lines(d.State(), d.Log())
	return d
}

func TestAThousandRandomBattlesAtEachScaleKeepTheirInvariants(t *testing.T) {
	for _, ruleset := range []*Ruleset{DuelBattle(), StandardBattle()} {
		t.Run(ruleset.Name, func(t *testing.T) {
			t.Parallel()
			given := map[string]bool{}
			for seed := range uint64(1000) {
				player, _ := bot.New("random", seed, 0)
				for _, each := range fightBattle(t, randomBattle(t, ruleset, seed), seed, player).Commands() {
					given[NameOf(each.Command)] = true
				}
			}
			for _, name := range []string{"choose", "embark", "disembark", "altitude", "anti-mech", "leave"} {
				if !given[name] {
					t.Errorf("no battle had the command %q, so the invariants were not put to it", name)
				}
			}
		})
	}
}

func TestTheComputerCopesWithEveryKindUnderEveryRuleSet(t *testing.T) {
	t.Parallel()
	for seed := range uint64(120) {
		ruleset := []*Ruleset{ArenaDuel(), DuelBattle(), StandardBattle()}[seed%3]
		setup := randomBattle(t, ruleset, seed)
		if !ruleset.Battle {
			setup.Entrants = setup.Entrants[:2]
		}
		fightBattle(t, setup, seed, bot.At(Rookie+Level(seed/3%3)))
	}
}

func TestFormat4StillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/format4.duel")
	if err != nil {
		t.Fatal(err)
	}
	d, err := Load("sample", bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	s := d.State()
	if s.Rules() != StandardBattle() || s.Setup().Mission.Goal != Hold || len(s.Setup().Batteries) != 1 {
		t.Errorf("its set-up is %+v", s.Setup())
	}
	// A machine gun hit the Vedette's 20 points of front armor, on a 4.
	tank := &s.Units[1]
	if tank.Armor[rules.HullFront] != 18 || tank.Hull.MPLost != 1 || !s.Units[3].Riding() {
		t.Errorf("got %+v", s.Units)
	}
	for player := bot.At(Rookie); d.State().Result == nil; {
		if _, err := d.Do(player.Choose(d.State())); err != nil {
			t.Fatal(err)
		}
	}
}

func TestFormat5KeepsAbilitiesAndInjuries(t *testing.T) {
	d := load(t, "testdata/format5.duel")
	again, err := d.Save()
	traits := d.State().Units[0].Pilot.Traits
	if err != nil || traits.String() != "marksman, vertigo" || !bytes.Contains(again, []byte(`"format":5`)) {
		t.Errorf("it has %q: %v", traits, err)
	}
}

func TestFormat6KeepsAMaster(t *testing.T) {
	d := load(t, "testdata/format6.duel")
	again, err := d.Save()
	level := d.State().Setup().Entrants[1].Computer.Level
	if err != nil || level != Master || !bytes.Contains(again, []byte(`"format":6`)) {
		t.Errorf("it has a %s: %v", level, err)
	}
}

func TestFormat7KeepsACampaignsBattle(t *testing.T) {
	d := load(t, "testdata/format7.duel")
	again, err := d.Save()
	s := d.State()
	kept := s.Rules() == CampaignBattle() && s.Variant().Clarified && s.Setup().Batteries[0].IsLauncher()
	if err != nil || !kept || !bytes.Contains(again, []byte(`"format":7`)) {
		t.Errorf("it has lost its rules or its LRMs: %v", err)
	}
}

func TestAClarifiedExplosionStaysInItsLimb(t *testing.T) {
	design := designs.Find("HBK-4G")
	for _, clarified := range []bool{true, false} {
		setup := OneOnOne(maps.Blank("Flat", 9, 9), design, design)
		setup.Ruleset = StandardBattle()
		if clarified {
			setup.Options = []string{OptionClarified}
		}
		d, _ := begin(t, setup, 1)
		after := ExplodeIn(d.State(), 0, rules.LA, 100)
		if !after.Lost.Has(rules.LA) || after.Lost.Has(rules.LT) == clarified {
			t.Errorf("clarified %v: it loses %v", clarified, after.Lost)
		}
	}
}
