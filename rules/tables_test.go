package rules_test

import (
	"math"
	"testing"

	"mechduel/game/roster"
	"mechduel/maps"
	. "mechduel/rules"
)

var designs = roster.Open(nil)

func hex(label string) maps.Hex {
	h, _ := maps.ParseHex(label)
	return h
}

func mech(model, at string, facing maps.Facing) *Mech {
	m := NewMech(designs.Find(model), DefaultPilot())
	m.At.Hex = hex(at)
	m.Facing = facing
	return &m
}

// board is 30 by 30 of clear ground, but for the hexes given.
func board(t testing.TB, cells map[string]string) *maps.Board {
	return &maps.Board{Sheet: maps.NewSheet(maps.Sheet{Width: 30, Height: 30}, func(h maps.Hex) maps.Cell {
		c := maps.Cell{Terrain: maps.Clear}
		if text, ok := cells[h.String()]; ok {
			if err := c.UnmarshalText([]byte(text)); err != nil {
				t.Fatal(err)
			}
		}
		return c
	})}
}

// hit marks the first whole slot of a part in a location.
func hit(m *Mech, at Location, part Part) {
	for i, slot := range m.Design.Layout[at] {
		if slot.Part == part && !m.SlotOut(at, i) {
			m.Hits[at] |= 1 << i
			return
		}
	}
	panic("no such part")
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestThePrintedWeaponRow(t *testing.T) {
	w := StandardArmory().Find("er large laser", InnerSphere)
	equal(
		t,
		"row",
		*w,
		Weapon{Name: "ER Large Laser", Heat: 48, Damage: 8, Delay: 3, Bands: [6]int{14, 28, 42, 56, 66, 76}, Slots: 2},
	)
	for hexes, want := range map[int]int{1: 0, 14: 0, 15: 1, 56: 3, 76: 5} {
		band, _ := w.Band(hexes)
		equal(t, "band", band, want)
	}
	_, inRange := w.Band(77)
	equal(t, "in range at 77", inRange, false)
	equal(t, "weapons", len(StandardArmory()), 17+12+31)
	for _, w := range StandardArmory() {
		equal(t, w.Name, w.Validate(), nil)
	}
}

func TestDelays(t *testing.T) {
	for name, want := range map[string]int{
		"Machine Gun": 0, "AC/2": 0, "Medium Laser": 1, "AC/10": 1, "SRM 6": 1, "Large Laser": 2,
		"Medium Pulse Laser": 2, "AC/20": 2, "Gauss Rifle": 2, "LRM 20": 2, "PPC": 3, "Large Pulse Laser": 3,
	} {
		equal(t, name, StandardArmory().Find(name, InnerSphere).Delay, want)
	}
}

func TestMinimumRange(t *testing.T) {
	for hexes, want := range map[int]int{12: 0, 11: 1, 8: 1, 7: 2, 5: 2, 4: 2, 3: 3, 1: 3} {
		equal(t, "PPC", StandardArmory().Find("PPC", InnerSphere).MinimumPenalty(hexes), want)
	}
}

func TestOddsAreCountedFromTheDice(t *testing.T) {
	for need := -1; need < 15; need++ {
		ways := 0.0
		for roll := range 36 {
			if roll/6+roll%6+2 >= need {
				ways++
			}
		}
		equal(t, "odds", Odds(need), ways/36)
	}
}

func TestHeatScaleAtItsBoundaries(t *testing.T) {
	for heat, want := range map[Heat]HeatEffects{
		19: {}, 20: {1, 0, 0, 0}, 32: {1, 1, 0, 0}, 55: {2, 2, 0, 0}, 56: {2, 2, 4, 0}, 68: {3, 3, 4, 0}, 72: {3, 3, 6, 0},
		76: {3, 3, 6, 4}, 91: {4, 3, 8, 4}, 92: {4, 3, 8, 6}, 104: {5, 4, 10, 6}, 119: {5, 4, 10, 8}, 120: {5, 4, 13, 8},
	} {
		equal(t, "effects", heat.Effects(), want)
	}
}

func TestHeatFromDamage(t *testing.T) {
	b := board(t, map[string]string{"0909": "water, depth 2"})
	m := mech("BJ-2", "0505", 0)
	hit(m, LT, DoubleHeatSink)
	hit(m, LT, DoubleHeatSink)
	equal(t, "two hits on one double sink", m.Sinking(b, ByTheBook()), 20)
	m.At = maps.Position{Hex: hex("0909"), Level: -2}
	equal(t, "submerged", m.Sinking(b, ByTheBook()), 26)
	for _, want := range []Heat{20, 40} {
		hit(m, CT, Engine)
		equal(t, "engine", m.StandingCharge(b, ByTheBook()), want)
	}
	hit(m, HD, LifeSupport)
	m.At = maps.Position{Hex: hex("0505")}
	for heat, want := range map[Heat]int{59: 0, 60: 1, 103: 1, 104: 2} {
		m.Heat = heat
		equal(t, "life support", m.LifeSupportHits(b), want)
	}
}

func TestSideColumnsMirror(t *testing.T) {
	mirror := map[Location]Location{HD: HD, CT: CT, LT: RT, RT: LT, LA: RA, RA: LA, LL: RL, RL: LL}
	for _, table := range []Table{BodyTable, PunchTable, KickTable} {
		for roll := table.Dice(); roll <= 6*table.Dice(); roll++ {
			left, _ := table.Location(Left, roll)
			right, floating := table.Location(Right, roll)
			equal(t, "mirror", right, mirror[left])
			equal(t, "floating", floating, table == BodyTable && roll == 2)
		}
	}
}

func TestClusterAverages(t *testing.T) {
	// Worked out by hand from the table's columns, in 36ths.
	for flight, want := range map[int]float64{2: 51, 6: 144, 20: 457} {
		total := 0
		for roll := range 36 {
			total += ClusterHits(flight, roll/6+roll%6+2)
		}
		equal(t, "hits", float64(total), want)
	}
}

func TestCriticalTable(t *testing.T) {
	for roll, want := range map[int]int{7: 0, 8: 1, 9: 1, 10: 2, 11: 2, 12: 3} {
		count, _ := Criticals(CT, roll)
		equal(t, "criticals", count, want)
	}
	_, blownOff := Criticals(LA, 12)
	equal(t, "blown off", blownOff, true)
}

func TestLegDamage(t *testing.T) {
	m := mech("SHD-2H", "0505", 0)
	check := func(what string, walk, need int) {
		t.Helper()
		equal(t, what+" MP", m.WalkMP(), walk)
		equal(t, what+" roll", m.PilotingTarget(Walk).Need(), need)
	}
	hit(m, LL, Foot)
	check("foot", 4, 6)
	hit(m, LL, Hip)
	check("hip over it", 3, 7)
	hit(m, CT, Gyro)
	check("gyro", 3, 10)
	m.Sever(LL)
	check("leg", 1, 13)

	m = mech("GOL-1H", "0505", 0)
	check("quad", 4, 3)
	for i, want := range [][2]int{{3, 5}, {1, 10}, {0, 15}} {
		m.Sever([]Location{LA, RL, RA}[i])
		check("quad leg", want[0], want[1])
	}
}

func TestXLEnginesAndCASE(t *testing.T) {
	inner := mech("AS7-K", "0505", 0)
	clan := mech("Mad Cat Prime", "0505", 0)
	inner.Sever(LT)
	clan.Sever(LT)
	equal(t, "Inner Sphere", inner.Wrecked(), "engine destroyed")
	equal(t, "Clan", clan.Wrecked(), "")
	equal(t, "Clan heat", clan.StandingCharge(board(t, nil), ByTheBook()), 40)
	equal(t, "Clan CASE", clan.Design.Cased(clan.Design.Bins[0].Location), true)
	equal(t, "no CASE", designs.Find("MAD-3R").Cased(LT), false)
}

func TestTripleStrengthMyomer(t *testing.T) {
	m := mech("LCT-1L", "0505", 0)
	target := mech("BJ-2", "0504", 0)
	for heat, want := range map[Heat][2]int{35: {7, 4}, 36: {9, 8}} {
		m.Heat = heat
		kick, _ := Attack{Board: board(t, nil), Attacker: m, Mark: MarkOn(target)}.Strike(Blow{Kick, LL})
		equal(t, "MP and kick", [2]int{m.WalkMP(), kick.Damage}, want)
	}
}

func TestExpectedDamage(t *testing.T) {
	// Two ER large lasers that need 6: 2 x 8 x 26/36.
	m := mech("BJ-2", "0520", 0)
	target := mech("MAD-3R", "0506", 3)
	m.Moved.Mode = Walk
	target.Moved.Hexes = 4
	s, err := Attack{Board: board(t, nil), Attacker: m, Mark: MarkOn(target)}.Solve(AimedShot{})
	v := s.Volley(m.Linked(TICC))
	if err != nil || math.Abs(v.Expected()-16*26.0/36) > 1e-9 || v.Heat() != 96 {
		t.Errorf("got %g damage and %d heat: %v", v.Expected(), v.Heat(), err)
	}
}

func TestProneFireLeansOnOneArm(t *testing.T) {
	m := mech("BJ-2", "0520", 0)
	m.Prone = true
	attack := Attack{Board: board(t, nil), Attacker: m, Mark: MarkOn(mech("MAD-3R", "0506", 3))}
	s, _ := attack.Solve(AimedShot{})
	v := s.Volley(m.Linked(TICC))
	equal(t, "firing", v.Firing(), 1)
	m.Sever(LA)
	_, err := attack.Solve(AimedShot{})
	equal(t, "one arm", err, error(Refusal("firing prone takes both arms")))
}
