package career

import (
	"errors"
	"math"
	"slices"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/roster"
	"mechduel/game/world"
	"mechduel/rules"
)

// Fighting finishes a bout, and returns it over.
type Fighting func(bout game.Duel) (*game.Duel, error)

// At has the computer fight each bout at a level.
func At(level game.Level) Fighting {
	return func(bout game.Duel) (*game.Duel, error) { return PlayOut(bout, level) }
}

// PlayMonth lives the month in hand as a sensible player would, and goes on to the next unless the career has ended.
func (c *Career) PlayMonth(fight Fighting) error {
	if scene, open := c.Scene(); open {
		if _, err := c.Choose(c.bestChoice(scene)); err != nil {
			return err
		}
	}
	// A cooperative's cut is only worth paying once there is a name to lend 'Mechs to.
	if p := c.Now.Suitor; p != nil && c.CanSign() == nil && (p.Status > 0 || c.Reputation >= 4) {
		_ = c.Sign()
	}
	c.shop()
	if ride := c.BestRide(); c.CanBook(ride) == nil {
		c.Machine(ride).Mech = bot.Rigged(&c.Machine(ride).Mech)
		_ = c.Book(ride)
	}
	for c.CanFight() == nil {
		err := c.Fight(c.bestOffer())
		if err == nil {
			c.Bout, err = fight(*c.Bout)
		}
		if err = errors.Join(err, c.Settle()); err != nil {
			return err
		}
	}
	if c.Dead {
		return nil
	}
	c.repairAll()
	return c.EndMonth()
}

// bestChoice is the index of the affordable choice with the highest expected worth.
func (c *Career) bestChoice(scene world.Scene) (best int) {
	bestValue := math.Inf(-1)
	for i, choice := range scene.Choices {
		value := worth(choice.Success) - float64(choice.Cost)/1000
		if choice.Test != nil {
			failureOdds := 1 - c.Trial(choice.Test).Odds()
			value -= failureOdds * (worth(choice.Success) - worth(choice.Failure))
		}
		if c.CanChoose(i) == nil && value > bestValue {
			best, bestValue = i, value
		}
	}
	return best
}

// worth values an outcome, in thousands of C-bills. A promise to lose a bout counts heavily against it.
func worth(o world.Outcome) float64 {
	personal := float64(6*o.Reputation + 2*o.Buzz + 2*o.Edge + o.Patron + o.Training - 3*o.Wounds)
	money := float64(o.CBills) / 1000
	hangar := float64(o.Repair-2*o.Sabotage) / 20
	value := personal + money + hangar
	if o.Wager != nil && o.Wager.Demand != demandWin {
		value -= 50
	}
	return value
}

// strength is a rough measure of a 'Mech as it stands.
func strength(m *Machine) int { return roster.Rating(m.Mech.Design) * m.Soundness() * m.Soundness() }

// BestRide is the strongest 'Mech that can fight.
func (c *Career) BestRide() Ride {
	fit := slices.DeleteFunc(c.Rides(), func(r Ride) bool { return c.Machine(r).Unfit() != nil })
	return slices.MaxFunc(fit, func(a, b Ride) int { return strength(c.Machine(a)) - strength(c.Machine(b)) })
}

// repairAll overhauls each 'Mech in the hangar, or failing that patches one that can fight.
func (c *Career) repairAll() {
	for i := range c.Hangar {
		if c.Repair(i, Overhaul) != nil && c.Hangar[i].Unfit() == nil {
			_ = c.Repair(i, Patch)
		}
	}
}

// shop spends on health, then on skills, and then on a clearly better 'Mech.
func (c *Career) shop() {
	for c.Wounds > 0 && c.CBills > 4*c.ClinicPrice() {
		if c.VisitClinic() != nil {
			break
		}
	}
	c.repairAll()
	c.trainCheaperSkill()
	c.buyBetterMech()
}

// trainCheaperSkill takes the cheaper course if that leaves money to spare, or the other if that one is refused.
func (c *Career) trainCheaperSkill() {
	cheaper, dearer := Gunnery, Piloting
	if c.TrainingPrice(Piloting) < c.TrainingPrice(Gunnery) {
		cheaper, dearer = Piloting, Gunnery
	}
	if c.CBills > c.TrainingPrice(cheaper)*5/4 && c.Train(cheaper) != nil {
		_ = c.Train(dearer)
	}
}

// buyBetterMech buys the dearest 'Mech that rates a tenth above any at hand, and leaves money to spare.
func (c *Career) buyBetterMech() {
	bestRating := 0
	for _, r := range c.Rides() {
		bestRating = max(bestRating, roster.Rating(c.Machine(r).Mech.Design))
	}
	for i, model := range slices.Backward(c.Now.Market) {
		if d := c.Design(model); roster.Rating(d) > bestRating*11/10 && c.CBills > Price(d)*6/5 {
			if len(c.Hangar) > 1 {
				_ = c.Sell(0)
			}
			_ = c.Buy(i)
			return
		}
	}
}

// bestOffer is a bout for rank or title if the 'Mech is up to it, and otherwise the best paid for its risk.
func (c *Career) bestOffer() (best int) {
	const wholeSquared = 100 * 100 // the factor by which strength multiplies an undamaged 'Mech's rating
	mine := c.Machine(c.Now.Ride)
	bestValue := -1.0
	for i, o := range c.Now.Offers {
		theirStrength := wholeSquared * roster.Rating(c.Design(o.Opponent.Model))
		skillLead := o.Opponent.Pilot.Gunnery + o.Opponent.Pilot.Piloting - c.Warrior.Gunnery - c.Warrior.Piloting
		edge := float64(strength(mine))/float64(theirStrength) + 0.07*float64(skillLead) // 1 in an even match
		odds := max(0.05, min(0.95, edge-0.5))
		reward := rules.Purse(c.Reputation, o.Opponent.Reputation) + o.Purse
		value := odds * float64(reward)
		if o.Billing >= Challenge && edge > 0.7 {
			value *= float64(10 * o.Billing)
		}
		if value > bestValue {
			best, bestValue = i, value
		}
	}
	return best
}
