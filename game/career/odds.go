package career

import (
	"math"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/rules"
)

// strength is a fighter's worth to a bookmaker. A lead of 100 is odds of e to 1.
type strength int

// The weights were fitted to duels between the computer's levels. docs/career.md has the method.
const (
	ratingWeight, tonnageWeight = 350, 150 // on the logarithm of each
	gunneryWeight               = 24
	pilotingWeight              = 30
	traitWeight                 = 15
	woundWeight                 = 10
	// damageWeight is for each percent of armor and structure that is missing.
	damageWeight = 5
)

var levelStrength = [game.Champion + 1]strength{game.Rookie: -100, game.Champion: 35}

func strengthOf(d *rules.Design, p rules.Pilot) strength {
	machine := 0.0 // the rating does not tell exoskeletons apart
	if d.IsMech() {
		machine = ratingWeight*math.Log(float64(max(1, roster.Rating(d)))) + tonnageWeight*math.Log(float64(d.Tons))
	}
	traits := (p.Traits & rules.Abilities).Count() - (p.Traits & rules.Injuries).Count()
	skill := traitWeight*traits - gunneryWeight*p.Gunnery - pilotingWeight*p.Piloting - woundWeight*p.Hits
	return strength(math.Round(machine)) + strength(skill)
}

func designStrength(d *rules.Design) strength { return strengthOf(d, rules.Pilot{}) }

func (c *Career) fighterStrength(f Fighter) strength {
	return strengthOf(c.Design(f.Model), f.Pilot) + levelStrength[f.Seat.Level]
}

// strengthIn is the player's in a 'Mech as it stands.
func (c *Career) strengthIn(m *Machine) strength {
	return strengthOf(m.Mech.Design, c.Pilot()) - strength(damageWeight*(100-m.Soundness()))
}

// The longest odds that a bookmaker gives, in percent.
const leastChance, mostChance = 5, 95

// chanceWith is the percentage of bouts won with some lead.
func chanceWith(lead strength) int {
	percent := int(math.Round(100 / (1 + math.Exp(-float64(lead)/100))))
	return max(leastChance, min(mostChance, percent))
}

// Chance is the percentage at which the bookmakers put the player's winning an offer.
func (c *Career) Chance(o *Offer) int {
	lead := c.leadOver(o.Opponent, c.Now.Ride)
	if len(o.Seconds) == 2 {
		lead = (lead + c.fighterStrength(o.Seconds[0]) - c.fighterStrength(o.Seconds[1])) / 2
	}
	return chanceWith(lead)
}

// ChanceAgainst is what the bookmakers would give the player against a rival, in some 'Mech.
func (c *Career) ChanceAgainst(ride Ride, p *Person) int {
	return chanceWith(c.leadOver(p.Fighter, ride))
}

// leadOver is how much stronger than a fighter the bookmakers think the player, in some 'Mech.
func (c *Career) leadOver(f Fighter, ride Ride) strength {
	return c.strengthIn(c.Machine(ride)) + c.Form - c.fighterStrength(f)
}

// learnForm moves the bookmakers' view toward the results, so that their odds come to fit whoever is playing.
func (c *Career) learnForm(chance int, won bool) {
	const mostForm, pace = 200, 5
	surprise := -chance
	if won {
		surprise = 100 - chance
	}
	c.Form = max(-mostForm, min(mostForm, c.Form+strength(surprise/pace)))
}

// Payout is what a winning stake returns, with the stake. The bookmaker keeps a tenth of the winnings.
func Payout(stake rules.CBills, chance int) rules.CBills {
	const margin = 10
	fair := stake * rules.CBills(100-chance) / rules.CBills(chance)
	return stake + fair.Less(margin)
}
