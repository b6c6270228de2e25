package challenge

import (
	"math/rand/v2"
	"slices"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/force"
	"mechduel/game/roster"
	"mechduel/rules"
)

// Bouts is how many a gauntlet has.
const Bouts = 5

// ladder has each bout's opponent: its level, and its rating as a percentage of the player's.
var ladder = [Bouts]struct {
	level   game.Level
	percent int
}{{game.Rookie, 50}, {game.Rookie, 65}, {game.Veteran, 60}, {game.Champion, 62}, {game.Master, 66}}

// Gauntlet is a run under way. The 'Mech and its damage are in the duel.
type Gauntlet struct {
	Seed int64 `toml:"seed"`
	// Bout counts from 1, and Duel names its file. That stays, once it is won, until the next begins.
	Bout int    `toml:"bout"`
	Duel string `toml:"duel"`
}

// Rides draws the three 'Mechs that a gauntlet may be run in, from the stronger part of the roster.
func Rides(seed int64) (rides []*rules.Design) {
	const offered = 3
	strong := stock()[len(stock())*3/5:]
	for _, i := range rand.New(rand.NewPCG(uint64(seed), gauntletStream)).Perm(len(strong)) {
		sameChassis := func(d *rules.Design) bool { return d.Chassis == strong[i].Chassis }
		if len(rides) < offered && !slices.ContainsFunc(rides, sameChassis) {
			rides = append(rides, strong[i])
		}
	}
	return rides
}

// Fresh is a design as it comes to the first bout.
func Fresh(d *rules.Design) rules.Mech {
	return bot.Rigged(new(rules.NewMech(d, rules.DefaultPilot())))
}

// Bout is one of a gauntlet's, counting from 1, and its dice.
func Bout(seed int64, number int, own rules.Mech) (game.Setup, game.Dice) {
	stream := uint64(gauntletStream + number)
	rung := ladder[number-1]
	rating := roster.Rating(own.Design.Stock()) * rung.percent / 100
	enemy := nearRating(rand.New(rand.NewPCG(uint64(seed), stream)), rating, own.Design)
	return against(own, enemy, rung.level, int(uint64(seed)%arenas)+number), game.Seeded(uint64(seed), stream)
}

// Repair is what the crew has time for between two bouts, besides reloading.
type Repair uint8

// The repairs.
const (
	// PatchArmor puts back half of the armor that is missing.
	PatchArmor Repair = iota
	// MendInsides mends all structure, critical hits and wounds. What has been blown off stays off.
	MendInsides
)

// AfterPitStop is the player's 'Mech from a bout that is over, as it goes into the next.
func AfterPitStop(s *game.State, repair Repair) rules.Mech {
	was := &s.Units[0].Mech
	next := force.Overhauled(was)
	whole := next.Condition()
	carried := whole
	carried.Armor, carried.RearArmor = was.Armor, was.RearArmor
	carried.Structure, carried.Hits = was.Structure, was.Hits
	carried.PilotHits = was.Pilot.Hits
	if repair == MendInsides {
		carried.PilotHits = 0
	}
	half := func(left, all int16) int16 { return left + (all-left+1)/2 }
	for at := range rules.Locations {
		switch {
		case was.Lost.Has(at):
		case repair == MendInsides:
			carried.Structure[at] = whole.Structure[at]
			carried.Hits[at] = 0
		default:
			carried.Armor[at] = half(was.Armor[at], whole.Armor[at])
			carried.RearArmor[at] = half(was.RearArmor[at], whole.RearArmor[at])
		}
	}
	next.SetCondition(carried)
	return next
}
