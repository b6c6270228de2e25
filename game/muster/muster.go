// Package muster builds the forces of a battle: what they are worth, what their units are called, and whole ones made
// to a budget.
package muster

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/maps/names"
	"mechduel/rules"
	"mechduel/rules/construct"
)

// Measure is what a force is built to.
type Measure uint8

// The measures.
const (
	BattleValue Measure = iota
	Tonnage
)

func (m Measure) String() string { return names.Of[Measure]{"BV", "tons"}.Name(m) }

// Of is what one unit counts for. An emplacement, which has no tonnage, counts its CF.
func (m Measure) Of(unit *rules.Mech) int {
	if m == Tonnage {
		return unit.Bulk()
	}
	return construct.WithSkills(construct.Appraise(unit.Design.Stock()).BV, unit.Pilot)
}

// Mix is the kinds of unit that a force is made of.
type Mix uint8

// The mixes.
const (
	Mechs Mix = iota
	Vehicles
	CombinedArms
	Mixes
)

func (m Mix) String() string { return names.Of[Mix]{"'Mechs", "Vehicles", "Combined arms"}.Name(m) }

// kindAt is the kind of a force's unit, by its place in the list.
func (m Mix) kindAt(place int) rules.Kind {
	combined := [...]rules.Kind{rules.MechKind, rules.VehicleKind, rules.MechKind, rules.VehicleKind, rules.InfantryKind}
	return [Mixes]rules.Kind{rules.MechKind, rules.VehicleKind, combined[place%len(combined)]}[m]
}

// Order is what to make a force of.
type Order struct {
	Mix     Mix
	Units   int
	Measure Measure
	Budget  int
	// Era bars newer technology.
	Era game.Era
}

// candidate is a design, and what it counts for.
type candidate struct {
	design *rules.Design
	cost   int
}

// Make draws a force from the game's own designs, as near to the budget as it can come without going over.
// Only where even the cheapest units cost more is it over.
func Make(designs *roster.Roster, order Order, seed uint64) []*rules.Design {
	const swaps = 400
	random := rand.New(rand.NewPCG(seed, 17))
	var pools [rules.Kinds][]candidate
	for _, e := range append(designs.Stock(), designs.Others...) {
		armed := slices.ContainsFunc(e.Mounts, func(w rules.Mount) bool { return w.Harmful() })
		if e.File == "" && armed && !e.Robotic && roster.Admit(game.Limits{Era: order.Era}, e.Design) == nil {
			unit := rules.NewMech(e.Design, rules.DefaultPilot())
			pools[e.Kind] = append(pools[e.Kind], candidate{design: e.Design, cost: order.Measure.Of(&unit)})
		}
	}
	draw := func(place int) candidate {
		pool := pools[order.Mix.kindAt(place)]
		return pool[random.IntN(len(pool))]
	}
	force := make([]candidate, max(1, min(game.MostPerSide, order.Units)))
	total := 0
	for i := range force {
		force[i] = draw(i)
		total += force[i].cost
	}
	for range swaps * len(force) {
		place := random.IntN(len(force))
		other := draw(place)
		changed := total - force[place].cost + other.cost
		if order.miss(changed) < order.miss(total) {
			force[place] = other
			total = changed
		}
	}
	var chosen []*rules.Design
	for _, c := range force {
		chosen = append(chosen, c.design)
	}
	return chosen
}

// miss is how badly a total fits the budget. Any excess is worse than any shortfall.
func (o Order) miss(total int) int {
	if total > o.Budget {
		return total
	}
	return o.Budget - total
}

// Enlist adds a unit to a side, with a regular crew and a name of its own. It is played as the rest of its side is.
func Enlist(setup *game.Setup, team game.Team, d *rules.Design) {
	e := game.Entrant{Name: freeName(setup, d), Player: team.String(), Team: team, Mounted: d.IsTroops()}
	e.Mech = rules.NewMech(d, rules.DefaultPilot())
	place := len(setup.Entrants)
	for i, other := range setup.Entrants {
		if other.Team == team {
			e.Player = other.Player
			e.Computer.Level = other.Computer.Level
			place = i + 1
		}
	}
	setup.Entrants = slices.Insert(slices.Clone(setup.Entrants), place, e)
}

// freeName is the design's chassis, with a number if another unit is called that.
func freeName(setup *game.Setup, d *rules.Design) string {
	name := d.Chassis
	taken := func(e game.Entrant) bool { return e.Name == name }
	for number := 2; slices.ContainsFunc(setup.Entrants, taken); number++ {
		name = fmt.Sprint(d.Chassis, " ", number)
	}
	return name
}

// Battle is a set-up for some forces, one to a side.
func Battle(setup game.Setup, forces ...[]*rules.Design) game.Setup {
	setup.Entrants = nil
	for team, force := range forces {
		for _, d := range force {
			Enlist(&setup, game.Team(team), d)
		}
	}
	return setup
}

// UsualTimeLimit is how many turns a battle gets, by some rules.
func UsualTimeLimit(ruleset *game.Ruleset) int {
	const standardTurns = 30
	return ruleset.Scales.Turns(standardTurns)
}

// Replace gives a side a new force, which is played as the old one was.
func Replace(setup *game.Setup, team game.Team, force []*rules.Design) {
	ofTeam := func(e game.Entrant) bool { return e.Team == team }
	var seat game.Seat
	if first := slices.IndexFunc(setup.Entrants, ofTeam); first >= 0 {
		seat = setup.Entrants[first].Computer
	}
	setup.Entrants = slices.DeleteFunc(slices.Clone(setup.Entrants), ofTeam)
	for _, d := range force {
		Enlist(setup, team, d)
	}
	slices.SortStableFunc(setup.Entrants, func(a, b game.Entrant) int { return cmp.Compare(a.Team, b.Team) })
	for i := range setup.Entrants {
		if ofTeam(setup.Entrants[i]) {
			setup.Entrants[i].Computer = seat
		}
	}
}

// UsualMission is a goal with particulars that suit a set-up. The first side attacks.
func UsualMission(setup *game.Setup, goal game.Goal) game.Mission {
	const standardTurnsHeld = 3
	m := game.Mission{Goal: goal}
	switch goal {
	case game.Hold:
		m.Count = setup.Rules().Scales.Turns(standardTurnsHeld)
	case game.BreakThrough:
		m.Count = max(1, (setup.SideSize(m.Attacker)+1)/2)
	default:
	}
	if goal.HasHex() {
		m.Hex = openMiddle(setup.Sheet.Usual())
	}
	return m
}

// openMiddle is the clear or paved hex nearest to the middle of a map.
func openMiddle(sheet *maps.Sheet) maps.Hex {
	middle := sheet.Middle()
	for radius := range sheet.Width + sheet.Height {
		for h := range middle.Ring(radius) {
			c := sheet.At(h)
			if c.InArena() && (c.Terrain == maps.Clear || c.Terrain == maps.Pavement) {
				return h
			}
		}
	}
	return middle
}
