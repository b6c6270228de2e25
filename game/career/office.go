package career

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/roster"
	"mechduel/game/world"
	"mechduel/rules"
	"mechduel/rules/livery"
)

// Office is the book's generators. A career and a gamemaster's tools use the same ones.
type Office struct {
	Dice    rules.Dice
	Designs *roster.Roster
}

// Lot is the purpose of the dice that only pick among equals, such as a name.
const Lot = "a lot"

// mostLots is the number of ways that three dice can fall.
const mostLots = 216

// lot picks a number from 0 to count-1. The count is at most mostLots.
func (o Office) lot(count int) int { return o.Dice.Roll(3, Lot).Lot(count) }

// percentile picks a number from 0 to 99.
func (o Office) percentile() int { return o.lot(mostLots) * 100 / mostLots }

func pick[T any](o Office, from []T) T { return from[o.lot(len(from))] }

// faces shows dice as the log does.
func faces(dice rules.Roll) (text string) {
	for _, face := range dice.Faces() {
		text += fmt.Sprintf("[%d]", face)
	}
	return text
}

// attempt makes a roll, and tells it with its working.
func (o Office) attempt(t rules.Target, purpose string) (margin int, told string) {
	dice := o.Dice.Roll(2, purpose)
	told = fmt.Sprint("needs ", t.Need())
	if len(t.Modifiers) > 0 {
		told += " (" + narrate.Working(t) + ")"
	}
	return dice.Total() - t.Need(), told + ", rolls " + faces(dice)
}

// draw picks a stock design that passes a test, or nil.
func (o Office) draw(test func(roster.Entry) bool) *rules.Design {
	fit := slices.DeleteFunc(o.Designs.Stock(), func(e roster.Entry) bool { return !test(e) })
	if len(fit) == 0 {
		return nil
	}
	return pick(o, fit).Design
}

// favorites are the chassis that each House's stables lean toward.
var favorites = map[string][]string{
	"Davion": {
		"Valkyrie", "Javelin", "Enforcer", "Centurion", "Blackjack", "JagerMech", "Rifleman", "Marauder", "Victor", "Atlas",
	},
	"Steiner": {
		"Commando", "Firestarter", "Wolfhound", "Hatchetman", "Griffin", "Axman", "Archer", "Zeus", "Banshee", "Atlas",
	},
	"Kurita": {"Jenner", "Panther", "Spider", "Whitworth", "Dragon", "Quickdraw", "Charger", "Hatamoto-Chi", "Mauler"},
	"Liao": {
		"UrbanMech", "Raven", "Clint", "Blackjack", "Vindicator", "Catapult", "Crusader", "Thunderbolt", "Cataphract",
		"Goliath",
	},
	"Marik": {
		"Wasp", "Cicada", "Hermes II", "Hunchback", "Trebuchet", "Wolverine", "Orion", "Awesome", "Stalker", "BattleMaster",
	},
}

// mech picks an Inner Sphere design as near to some tonnage as there is, of an era and if possible a House's liking.
func (o Office) mech(tons int, advanced bool, house string) *rules.Design {
	for slack := 0; ; slack += 5 {
		fits := func(e roster.Entry) bool {
			eraAllowed := advanced || !e.Advanced()
			return within(e.Tons, tons-slack, max(20, tons)) && e.Tech == rules.InnerSphere && eraAllowed
		}
		d := o.draw(func(e roster.Entry) bool {
			return fits(e) && slices.Contains(favorites[house], e.Chassis)
		})
		if d != nil {
			return d
		}
		if d := o.draw(fits); d != nil {
			return d
		}
	}
}

// Loan rolls for the 'Mech that a patron will lend. It is nil if there is none.
func (o Office) Loan(
	r rules.Reputation,
	s rules.Status,
	house string,
	stateOfTheArt bool,
) (d *rules.Design, told string) {
	dice := o.Dice.Roll(2, "the 'Mech on loan")
	told = fmt.Sprintf("(Reputation %d + [%d]) × (status %d + [%d])", r, dice[0], s, dice[1])
	if stateOfTheArt {
		const slack = 10
		tons := rules.LoanTons(r, s, dice, true)
		d = o.draw(func(e roster.Entry) bool {
			return e.Advanced() && e.Tech == rules.InnerSphere && e.Tons <= tons && e.Tons >= tons-slack
		})
		if d != nil {
			return d, fmt.Sprintf("%s, less 10 for the state of the art, allows %d tons", told, tons)
		}
	}
	tons := rules.LoanTons(r, s, dice, false)
	if tons == 0 {
		return nil, told + " is under 20 tons"
	}
	return o.mech(tons, false, house), fmt.Sprintf("%s allows %d tons", told, tons)
}

// Matches rolls for how many are offered in a month, up to some most.
func (o Office) Matches(r rules.Reputation, s rules.Status, tons, most int) (offers int, told []string) {
	for again := true; again && offers < most; offers++ {
		target := rules.MatchRoll(r, s, tons, offers)
		if offers > 0 {
			target = rules.Target{Base: target.Need()} // its working has been told once
		}
		margin, roll := o.attempt(target, "a match")
		told = append(told, roll)
		if margin < 0 {
			break
		}
		again = rules.RollsAgain(margin, offers)
	}
	return offers, told
}

// Fighter is somebody else in a bout.
type Fighter struct {
	Name       string           `json:"name"`
	Model      string           `json:"model"`
	Reputation rules.Reputation `json:"reputation"`
	Pilot      rules.Pilot      `json:"pilot"`
	Seat       game.Seat        `json:"seat"`
	// Stable is the key of theirs, if they have one.
	Stable string `json:"stable,omitempty"`
	// Paint is their own, which they wear if they have no stable.
	Paint livery.Livery `json:"paint,omitzero"`
}

// stateOfTheArt is the Reputation from which MechWarriors are seen in the newest 'Mechs.
const stateOfTheArt = 12

// Opponent makes one for a MechWarrior in a 'Mech of some tonnage. The lesser name gets the heavier 'Mech.
func (o Office) Opponent(own rules.Reputation, tons int) Fighter {
	const seasoned = 6 // the Reputation from which an opponent is a veteran, and may have a nickname
	reputationRoll := o.Dice.Roll(2, "the opponent's Reputation").Total()
	f := Fighter{Reputation: rules.OpponentReputation(reputationRoll, own)}
	f.Pilot = o.skills(f.Reputation)
	var stable world.Stable
	if each := pick(o, world.Stables()); f.Reputation >= rules.Reputation(each.MinReputation) {
		stable = each
	}
	handicap := 5 * int((own-f.Reputation)/2)
	f.Model = o.mech(min(100, tons+handicap), f.Reputation >= stateOfTheArt, stable.House).Model
	f.Stable = stable.Key
	lists := world.Names()
	f.Name = pick(o, lists.Given) + " " + pick(o, lists.Family)
	if f.Reputation >= seasoned && o.lot(2) == 0 {
		f.Name = strings.Replace(f.Name, " ", " “"+pick(o, lists.Nicknames)+"” ", 1)
	}
	f.Seat = game.Seat{Level: game.Veteran, Style: pick(o, world.Top20()).Style, Concedes: true}
	if f.Reputation < seasoned {
		f.Seat.Level = game.Rookie
	}
	return f
}

// skills rolls on the Opponent Skills table.
func (o Office) skills(r rules.Reputation) rules.Pilot {
	pilot := rules.DefaultPilot()
	pilot.Piloting, _ = rules.OpponentSkills(o.Dice.Roll(2, "the opponent's Piloting").Total() + int(r))
	_, pilot.Gunnery = rules.OpponentSkills(o.Dice.Roll(2, "the opponent's Gunnery").Total() + int(r))
	return pilot
}

// Encounter rolls on an area's master table.
func (o Office) Encounter(area world.Area) (world.Scene, rules.Roll) {
	dice := o.Dice.Roll(2, "the encounter")
	row := slices.IndexFunc(area.Rows, func(r world.Row) bool { return dice.Total() >= r.From && dice.Total() <= r.To })
	return pick(o, world.Scenes(area.Rows[row].Kind)), dice
}
