package game_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	. "mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

var gamemaster = Actor{Gamemaster: true}

// refereed is a duel with a gamemaster, on open ground with hidden mines in some hexes.
func refereed(t *testing.T, mined ...maps.Hex) *Duel {
	board := maps.Board{Sheet: maps.Blank("field", 12, 8)}
	for _, h := range mined {
		board.Set(h, maps.Cell{Terrain: maps.Clear, Mines: true, Hidden: true})
	}
	setup := OneOnOne(board.Flatten(*board.Sheet), designs.Find("BJ-2"), designs.Find("SHD-2H"))
	setup.Gamemaster = true
	d, _ := begin(t, setup, 1)
	return d
}

func TestACommandIsOnlyItsOwnActorsToGive(t *testing.T) {
	d := refereed(t)
	asked := d.State().Pending.Unit
	other := 1 - asked
	for _, each := range []struct {
		actor   Actor
		command Command
		allowed bool
		by      UnitID
	}{
		{PlayerOf(asked), Pass{}, true, asked},
		{PlayerOf(other), Pass{}, false, NoUnit},
		{gamemaster, Pass{}, false, NoUnit},
		{Actor{}, Pass{}, false, NoUnit},
		{PlayerOf(other), Concede{Unit: other}, true, other},
		{PlayerOf(asked), Concede{Unit: other}, false, NoUnit},
		{gamemaster, Concede{Unit: other}, false, NoUnit},
		{Actor{Units: AllUnits}, Concede{Unit: -1}, false, NoUnit},
		{gamemaster, Pause{}, true, NoUnit},
		{Actor{Units: AllUnits}, Pause{}, false, NoUnit},
	} {
		fork := d.Fork()
		_, err := fork.Submit(each.actor, each.command)
		given := fork.Commands()
		switch {
		case (err == nil) != each.allowed:
			t.Errorf("%#v from %+v: %v", each.command, each.actor, err)
		case err != nil && len(given) > 0:
			t.Errorf("%#v was refused, and recorded", each.command)
		case err == nil && given[0].By != each.by:
			t.Errorf("%#v is recorded as from %d, not %d", each.command, given[0].By, each.by)
		}
	}
}

func mustSave(t *testing.T, d *Duel) []byte {
	t.Helper()
	data, err := d.Save()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Two duels that differ only in where mines are hidden must look alike to a player, down to the last byte.
func TestAPlayersViewTellsNothingOfHiddenMines(t *testing.T) {
	play := func(printed, planted maps.Hex) *Duel {
		d := refereed(t, printed)
		plant := Rework{Hex: planted, Cell: maps.Cell{Terrain: maps.Clear, Mines: true, Hidden: true}}
		if _, err := d.Submit(gamemaster, plant); err != nil {
			t.Fatal(err)
		}
		passUntil(t, d, 3)
		return d
	}
	one := play(maps.Hex{Col: 5, Row: 1}, maps.Hex{Col: 6, Row: 1})
	another := play(maps.Hex{Col: 5, Row: 8}, maps.Hex{Col: 7, Row: 7})
	if !bytes.Equal(mustSave(t, one.SeenBy(PlayerOf(0))), mustSave(t, another.SeenBy(PlayerOf(0)))) {
		t.Error("a player can tell the two apart")
	}
	if bytes.Equal(mustSave(t, one.SeenBy(gamemaster)), mustSave(t, another.SeenBy(gamemaster))) {
		t.Error("the gamemaster cannot tell the two apart")
	}
	if !one.State().Board.At(maps.Hex{Col: 6, Row: 1}).Mines {
		t.Error("looking has cleared the mines")
	}
}

func TestNobodysViewHasTheDice(t *testing.T) {
	d := refereed(t)
	passUntil(t, d, 3)
	seen := d.SeenBy(gamemaster)
	none := asJSON(t, Dice{})
	if !bytes.Equal(asJSON(t, seen.Dice), none) || len(seen.Turns()) != 3 {
		t.Errorf("the view has the dice %s, and %d turns", asJSON(t, seen.Dice), len(seen.Turns()))
	}
	for _, turn := range seen.Turns() {
		if !bytes.Equal(asJSON(t, turn.Dice), none) {
			t.Errorf("turn %d has its dice", turn.State.Turn)
		}
	}
}

func TestABotPlaysFromAViewAlone(t *testing.T) {
	for seed, played := uint64(0), 0; played < 10; seed++ {
		setup := randomScenario(t, seed)
		if setup.Validate() != nil {
			continue
		}
		played++
		setup.TimeLimit = 15
		d, player := begin(t, setup, seed)
		for d.State().Result == nil {
			seat := PlayerOf(d.State().Pending.Unit)
			if _, err := d.Submit(seat, player.Choose(d.State().SeenBy(seat))); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
	}
}

// codesOf lists what a duel holds that its save has only in words.
func codesOf(d *Duel) []string {
	var codes []string
	note := func(values ...int) { codes = append(codes, fmt.Sprint(values)) }
	noteModifiers := func(mods rules.Modifiers) {
		for _, m := range mods {
			note(int(m.Code))
		}
	}
	for _, record := range d.Log() {
		switch e := record.Event.(type) {
		case Rolled:
			note(int(e.Purpose))
			noteModifiers(e.Modifiers)
		case Shot:
			noteModifiers(e.Modifiers)
		case Struck:
			noteModifiers(e.Modifiers)
		case Retired:
			note(int(e.Why))
		case Result:
			note(int(e.Why), int(e.By))
		case TerrainChanged:
			note(int(e.Terrain))
		}
	}
	for _, u := range d.State().Units {
		note(int(u.Why))
	}
	note(int(d.State().Result.Why), int(d.State().Result.By))
	return codes
}

func TestCodesComeBackFromASave(t *testing.T) {
	t.Parallel()
	for seed := range uint64(40) {
		d, player := begin(t, randomSetup(seed), seed)
		playOut(t, d, player, func(*State, []Record) {})
		if !slices.Equal(codesOf(d), codesOf(reload(t, d))) {
			t.Errorf("seed %d has other codes once it is loaded", seed)
		}
	}
}

func TestTheMenusHoldOnlyWhatTheRulesInUseAdd(t *testing.T) {
	labels := func(options ...string) []string {
		setup := OneOnOne(maps.Blank("field", 12, 8), designs.Find("WHM-6R"), designs.Find("WHM-6R"))
		setup.Options = options
		d, _ := begin(t, setup, 1)
		var all []string
		for _, menu := range d.State().WeaponMenus() {
			all = append(all, fmt.Sprint(menu.Label, " ", len(menu.Choices)))
		}
		return all
	}
	// A Warhammer has two PPCs, no LRMs, and ammunition for an SRM 6 and two machine guns.
	if got := labels(); !slices.Equal(got, []string{"Eject ammunition 3"}) {
		t.Errorf("by the book it has %q", got)
	}
	got := labels(OptionInhibitor, OptionHotLoad)
	if !slices.Equal(got, []string{"Eject ammunition 3", "Switch a field inhibitor 2"}) {
		t.Errorf("with two options it has %q", got)
	}
}
