// Package trial tells how a design would do in a duel: its damage at each range, its heat, and whom to test it on.
package trial

import (
	"cmp"
	"slices"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/rules"
)

// LongestRange is about the width of an arena, in hexes.
const LongestRange = 40

// DamageByRange is the damage to expect each turn, from every forward weapon fired as often as its delay allows,
// by a regular gunner who walks, at a target that stands still. It is by range from 0, and ignores heat.
func DamageByRange(d *rules.Design) []float64 {
	board := &maps.Board{Sheet: maps.Blank("range", 1, LongestRange+1)}
	shooter := rules.NewMech(d, rules.DefaultPilot())
	shooter.At.Hex = maps.Hex{Col: 1, Row: LongestRange + 1}
	shooter.Moved.Mode = rules.Walk
	target := rules.NewMech(d, rules.DefaultPilot())
	damage := make([]float64, LongestRange+1)
	for hexes := 1; hexes <= LongestRange; hexes++ {
		target.At.Hex = maps.Hex{Col: 1, Row: int16(LongestRange + 1 - hexes)}
		attack := rules.Attack{Board: board, Attacker: &shooter, Mark: rules.Mark{Hex: target.At.Hex, Mech: &target}}
		solution, err := attack.Solve(rules.AimedShot{})
		if err != nil {
			continue
		}
		for i, mount := range d.Mounts {
			alone := solution.Volley([]int{i})
			damage[hexes] += alone.Expected() / float64(mount.Delay+1)
		}
	}
	return damage
}

// HeatByTurn is the heat at the end of each of some turns, from turn 0, for a 'Mech that stands and fires one TIC in
// every turn. Each weapon on it fires whenever its delay allows. It stops at a certain shutdown.
func HeatByTurn(d *rules.Design, tic rules.TIC, turns int) []rules.Heat {
	m := rules.NewMech(d, rules.DefaultPilot())
	heat := []rules.Heat{0}
	for turn := 0; turn < turns && heat[turn] < rules.AutoShutdown; turn++ {
		next := heat[turn] - d.SinkRating()
		for _, i := range m.Linked(tic) {
			if mount := d.Mounts[i]; !mount.Rear && turn%(mount.Delay+1) == 0 && (!mount.OneShot || turn == 0) {
				next += mount.Heat
			}
		}
		heat = append(heat, max(0, next))
	}
	return heat
}

// GauntletSize is how many opponents a gauntlet has.
const GauntletSize = 6

// Gauntlet is the game's own 'Mechs that are nearest to a design in weight, one of each chassis.
func Gauntlet(d *rules.Design, designs *roster.Roster) (opponents []*rules.Design) {
	entries := designs.Stock()
	gap := func(e roster.Entry) int { return max(e.Tons-d.Tons, d.Tons-e.Tons) }
	slices.SortStableFunc(entries, func(a, b roster.Entry) int { return cmp.Compare(gap(a), gap(b)) })
	for _, e := range entries {
		met := slices.ContainsFunc(opponents, func(other *rules.Design) bool { return other.Chassis == e.Chassis })
		if !met && len(opponents) < GauntletSize {
			opponents = append(opponents, e.Design)
		}
	}
	return opponents
}

// Bout is a design against one opponent of a gauntlet, in Steiner Stadium. The design is the first team.
// The computer plays both, as a veteran, and sets the TICs unless the design has its own.
func Bout(d, opponent *rules.Design) game.Setup {
	setup := game.OneOnOne(maps.BuiltIn("steiner"), d, opponent)
	setup.Entrants[1].Computer.Level = game.Veteran
	if len(d.TICs) == 0 {
		setup.Entrants[0].Computer.Level = game.Veteran
	}
	return setup
}
