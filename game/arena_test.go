package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	. "mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/rules"
)

func TestTwoHundredRandomDuelsEndOnEachMapsheet(t *testing.T) {
	for _, key := range maps.Keys() {
		t.Run(key, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(200) {
				setup := randomSetup(seed + 5000)
				setup.Sheet = maps.BuiltIn(key)
				setup.TimeLimit = 60
				d, player := begin(t, setup, seed)
				playOut(t, d, player, func(before *State, events []Record) {
					if broken := brokenInvariant(before, d.State(), events); broken != "" {
						t.Fatalf("seed %d, turn %d: %s\n%v", seed, before.Turn, broken, narrate.Lines(before, events))
					}
				})
			}
		})
	}
}

// walkable lists the positions from which a 'Mech on foot can reach a goal, by the real movement rules.
func walkable(b *maps.Board, goal maps.Position) map[maps.Position]bool {
	m := rules.NewMech(designs.Find("LCT-1V"), rules.DefaultPilot())
	field := rules.Field{Board: b}
	into := map[maps.Position][]maps.Position{}
	for _, from := range places(b) {
		for m.At, m.Facing = from, 0; m.Facing < maps.Facings; m.Facing++ {
			if route, err := field.Trace(&m, rules.Gait{Mode: rules.Walk}, "F"); err == nil {
				into[route.End().At] = append(into[route.End().At], from)
			}
		}
	}
	reached := map[maps.Position]bool{goal: true}
	for queue := []maps.Position{goal}; len(queue) > 0; queue = queue[1:] {
		for _, from := range into[queue[0]] {
			if !reached[from] {
				reached[from], queue = true, append(queue, from)
			}
		}
	}
	return reached
}

func places(b *maps.Board) (all []maps.Position) {
	for h := range b.Sheet.Hexes() {
		c := b.At(h)
		for _, level := range append(slices.Collect(c.Surfaces), c.Top(), rules.Footing(c, c.Level)) {
			if rules.Barred(c, level) == "" {
				all = append(all, maps.Position{Hex: h, Level: level})
			}
		}
	}
	return all
}

func TestEveryPairOfIshiyamaFacesConnects(t *testing.T) {
	for first := range maps.Face(maps.Faces) {
		for second := range maps.Face(maps.Faces) {
			for _, slot := range []maps.Slot{{Col: 1}, {Row: 1}} {
				b := &maps.Board{Sheet: maps.BuiltIn("ishiyama").Lay([]maps.Section{{Face: first}, {Face: second, Slot: slot}})}
				all := places(b)
				reached := walkable(b, all[0])
				i := slices.IndexFunc(all, func(p maps.Position) bool { return !reached[p] })
				if i >= 0 {
					t.Fatalf("%s and %s: %s is cut off", first, second, all[i].Hex)
				}
			}
		}
	}
}

// Ground level and below, that is: a roof or a top floor is left by a fall or an elevator.
func TestNoArenaTrapsAMechAndAllStartsMeet(t *testing.T) {
	for _, key := range []string{"steiner", "davion", "davion drained-crevasse", "factory", "jungle", "city", "practice"} {
		words := strings.Fields(key)
		setup := Setup{Sheet: maps.BuiltIn(words[0]), Options: words[1:]}
		b := &maps.Board{Sheet: setup.Preview()}
		for _, start := range b.Sheet.Starts {
			reached := walkable(b, Ground(b, start))
			for _, p := range places(b) {
				if p.Level <= b.At(p.Hex).Level && !reached[p] {
					t.Fatalf("%s: no way leads from %v to the start in %s", key, p, start)
				}
			}
		}
	}
}

func TestTheRunningBattle(t *testing.T) {
	setup := OneOnOne(maps.BuiltIn("ishiyama"), designs.Find("BJ-2"), designs.Find("BJ-2"))
	setup.Options = []string{OptionRunningBattle}
	setup.PickStarts = true
	dice := Seeded(1, 0)
	dice.Give(6, 6, 1, 1)
	d, _ := NewDuel(setup, dice)
	do := func(c Command) {
		t.Helper()
		if _, err := d.Do(c); err != nil {
			t.Fatalf("%#v: %v", c, err)
		}
	}
	at := func(face maps.Face, col int8) Lay {
		return Lay{Section: maps.Section{Face: face, Slot: maps.Slot{Col: col, Row: 2}}}
	}
	// stand puts the unit to act in the western mouth of a section.
	stand := func(col int16) {
		d.State().Actor().At = maps.Position{Hex: maps.Hex{Col: col*maps.SectionWidth + 1, Row: 2*maps.SectionHeight + 4}}
	}
	do(at(0, 2))
	do(at(1, 3))
	do(SetUpForMe{})
	asker := d.State().Pending.Unit
	d.State().Units[1-asker].At.Hex = maps.Hex{Col: 2*maps.SectionWidth + 4, Row: 2*maps.SectionHeight + 1}
	stand(2)
	if d.State().Check(Extend{Slot: maps.Slot{Col: 4, Row: 2}}) == nil {
		t.Error("it asked for a section beyond an edge that it cannot see")
	}
	for i, face := range []maps.Face{2, 3} {
		col := int8(1 - i)
		do(Extend{Slot: maps.Slot{Col: col, Row: 2}})
		if p := d.State().Pending; p.Unit == asker || len(p.Layouts) != 4-2*i {
			t.Fatalf("the opponent should pick from the unused sections: %+v", p)
		}
		do(at(face, col))
		stand(int16(col))
	}
	// All four are down. Only the eastern one is neither stood on nor a link.
	d.State().Actor().At.Hex = maps.Hex{Col: 4, Row: 2*maps.SectionHeight + 1}
	do(Extend{Slot: maps.Slot{Col: 0, Row: 1}})
	turned := Lay{Section: maps.Section{Face: maps.Face(1).Back(), Slot: maps.Slot{Col: 0, Row: 1}}}
	if got := d.State().Pending.Layouts; !slices.Equal(got, []Lay{turned}) {
		t.Fatalf("got %v", got)
	}
	do(turned)
	s := reload(t, d).State()
	if s.Board.At(maps.Hex{Col: 3*maps.SectionWidth + 4, Row: 2*maps.SectionHeight + 1}).InArena() ||
		!s.Board.At(maps.Hex{Col: 4, Row: 2 * maps.SectionHeight}).InArena() {
		t.Error("the section was not moved")
	}
	s.Actor().Facing = 0
	err := s.Check(Move{Gait: rules.Gait{Mode: rules.Walk}, Path: "F"})
	if !strings.Contains(fmt.Sprint(err), "forfeits") {
		t.Errorf("two sections between the 'Mechs: %v", err)
	}
}

func TestAnUnplayableSetUpNamesItsHex(t *testing.T) {
	setup := OneOnOne(maps.BuiltIn("ishiyama"), designs.Find("BJ-2"), designs.Find("BJ-2"))
	setup.Entrants[1].Mech.At.Hex = maps.Hex{Col: 1, Row: 1}
	if got := fmt.Sprint(setup.Validate()); got != "Blue cannot start in hex 0101: that is solid rock" {
		t.Error(got)
	}
	if _, err := NewDuel(setup, Seeded(1, 0)); err == nil {
		t.Error("it was played")
	}
	d, _ := begin(t, quickSetup(), 1)
	if d.State().Check(Pause{}) == nil {
		t.Error("a duel with no gamemaster took a gamemaster's command")
	}
}
