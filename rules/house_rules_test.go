package rules

import (
	"testing"

	"mechduel/maps"
)

// bareBlueprint has no armor, and nothing in it but what it is given and what every 'Mech must have.
func bareBlueprint(chassis string, tons int, slots map[string][]string) Blueprint {
	b := Blueprint{Chassis: chassis, Tons: tons, Walk: 4, Armor: map[string]int{}}
	b.Slots = map[string][]string{"HD": {"Cockpit"}, "CT": {"Engine"}}
	for _, face := range []string{"HD", "CT", "CTR", "LT", "LTR", "RT", "RTR", "LA", "RA", "LL", "RL"} {
		b.Armor[face] = 0
	}
	for at, entries := range slots {
		b.Slots[at] = append(b.Slots[at], entries...)
	}
	return b
}

func houseQuad(t *testing.T, tons int, slots map[string][]string) *Mech {
	t.Helper()
	b := bareBlueprint("Quad", tons, slots)
	b.Quad = true
	d, err := Build(b, StandardArmory())
	if err != nil {
		t.Fatal(err)
	}
	m := NewMech(d.Following(Turrets|TrippingMines), DefaultPilot())
	m.At.Hex = maps.Hex{Col: 10, Row: 10}
	return &m
}

// hexsidesCovered has a digit for each hexside that a weapon fires through, from 0 for north.
func hexsidesCovered(m *Mech, mount int) (sides string) {
	for side := range maps.Facings {
		if m.Bears(mount, m.At.Hex.Neighbor(side)) {
			sides += string('0' + rune(side))
		}
	}
	return sides
}

func TestTurretArcs(t *testing.T) {
	const laser = "Medium Laser (turret)"
	turret := []string{laser, "Turret x2"}
	twins := map[string][]string{"LT": turret, "RT": turret}
	for name, each := range map[string]struct {
		slots  map[string][]string
		change func(*Mech)
		// want is for the last weapon, which is the left torso's.
		want string
	}{
		"a lone side turret":    {map[string][]string{"LT": turret}, nil, "012345"},
		"without the far torso": {map[string][]string{"LT": turret}, func(m *Mech) { m.Sever(RT) }, "012345"},
		"a twin":                {twins, nil, "01345"},
		"a twin, turned about":  {twins, func(m *Mech) { m.Facing = 3 }, "01234"},
		"a twin left alone":     {twins, func(m *Mech) { m.Sever(RT) }, "01345"},
		"a twin locked beside its blind side": {
			twins, func(m *Mech) { m.Turrets[LT-CT] = TurretState{Facing: 1, Locked: true} }, "01",
		},
		"a twin whose other is locked": {twins, func(m *Mech) { m.Turrets[RT-CT].Locked = true }, "01345"},
		"a central one without a torso": {
			map[string][]string{"CT": {"Turret x2"}, "LT": {laser}}, func(m *Mech) { m.Sever(RT) }, "015",
		},
		"one slot short": {map[string][]string{"LT": {laser, "Turret"}}, nil, "015"},
		"over six spaces": {
			map[string][]string{"LT": {"AC/10 (turret) x6", "Turret x2"}, "CT": {"AC/10 (turret)"}}, nil, "015",
		},
	} {
		m := houseQuad(t, 60, each.slots)
		if each.change != nil {
			each.change(m)
		}
		if got := hexsidesCovered(m, len(m.Weapons)-1); got != each.want {
			t.Errorf("%s fires through hexsides %s, want %s", name, got, each.want)
		}
	}
	if got := hexsidesCovered(houseQuad(t, 60, twins), 0); got != "01234" {
		t.Errorf("the right twin fires through hexsides %s", got)
	}
}

func TestAQuadTreadsAtTwoThirds(t *testing.T) {
	for tons, want := range map[int]int{20: 15, 25: 15, 30: 20, 35: 25, 55: 35, 80: 55, 100: 65} {
		if got := houseQuad(t, tons, nil).Tread(); got != want {
			t.Errorf("%d tons count as %d, want %d", tons, got, want)
		}
	}
}

// The quad counts as 40 tons.
func TestARouteWarnsOfAVibrabombThatWouldGoOffUnderfoot(t *testing.T) {
	for _, each := range []struct {
		setting, row int
		hidden, want bool
	}{
		{setting: 45, row: 8},
		{setting: 40, row: 8, want: true},
		{setting: 40, row: 8, hidden: true},
		{setting: 30, row: 8}, // it goes off a hex early
		{setting: 30, row: 9, want: true},
	} {
		m := houseQuad(t, 60, nil)
		board := maps.Board{Sheet: maps.Blank("", 20, 20)}
		bomb := maps.Cell{Terrain: maps.Clear, Mines: true, Hidden: each.hidden, Vibrabomb: int8(each.setting)}
		board.Set(maps.Hex{Col: 10, Row: int16(each.row)}, bomb)
		route, err := Field{Board: &board}.Trace(m, Gait{Mode: Walk}, "FF")
		if err != nil {
			t.Fatal(err)
		}
		risks := m.Risks(route)
		if warned := len(risks) > 0; warned != each.want || warned && (risks[0].Cause != Vibrabomb || risks[0].Odds() != 0) {
			t.Errorf("%+v: got %+v", each, risks)
		}
	}
}

func TestOnlyAMarauderTakesACollarOfUpToTen(t *testing.T) {
	for _, each := range []struct {
		chassis string
		collar  int
		builds  bool
	}{
		{"Marauder", 10, true},
		{" marauder", 1, true},
		{"Marauder", 11, false},
		{"Marauder", -1, false},
		{"Marauder II", 1, false},
		{"Marauder II", 0, true},
	} {
		b := bareBlueprint(each.chassis, 75, nil)
		b.Collar = each.collar
		if _, err := Build(b, StandardArmory()); (err == nil) != each.builds {
			t.Errorf("%+v: %v", each, err)
		}
	}
}

func TestACollarWeighsOnPilotingOnlyWithQuirks(t *testing.T) {
	for collar, want := range map[int]int{0: 5, 1: 6, 5: 6, 6: 7, 10: 7} {
		b := bareBlueprint("Marauder", 75, nil)
		b.Collar = collar
		d, err := Build(b, StandardArmory())
		if err != nil {
			t.Fatal(err)
		}
		plain := NewMech(d, DefaultPilot())
		quirky := NewMech(d.Quirky(), DefaultPilot())
		quirky.AbsorbOnCollar(MaxCollar)
		if got := quirky.PilotingTarget(Walk).Need(); got != want || plain.PilotingTarget(Walk).Need() != 5 {
			t.Errorf("a collar of %d needs %d, want %d", collar, got, want)
		}
	}
}
