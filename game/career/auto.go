package career

import (
	"errors"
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
		if _, err := c.Choose(c.wisest(scene)); err != nil {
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
	c.mend()
	return c.EndMonth()
}

func (c *Career) wisest(scene world.Scene) (best int) {
	worth := func(o world.Outcome) float64 {
		value := float64(
			6*o.Reputation+2*o.Buzz+2*o.Edge+o.Patron+o.Training-3*o.Wounds,
		) + float64(
			o.CBills,
		)/1000 + float64(
			o.Repair-2*o.Sabotage,
		)/20
		if o.Wager != nil && o.Wager.Demand != "win" {
			value -= 50
		}
		return value
	}
	most := -1e9
	for i, choice := range scene.Choices {
		value := worth(choice.Success) - float64(choice.Cost)/1000
		if choice.Test != nil {
			value -= (1 - c.Trial(choice.Test).Odds()) * (worth(choice.Success) - worth(choice.Failure))
		}
		if c.CanChoose(i) == nil && value > most {
			best, most = i, value
		}
	}
	return best
}

// might is a rough measure of a 'Mech as it stands.
func might(m *Machine) int { return roster.Rating(m.Mech.Design) * m.Soundness() * m.Soundness() }

// BestRide is the strongest 'Mech that can fight.
func (c *Career) BestRide() Ride {
	fit := slices.DeleteFunc(c.Rides(), func(r Ride) bool { return c.Machine(r).Unfit() != nil })
	return slices.MaxFunc(fit, func(a, b Ride) int { return might(c.Machine(a)) - might(c.Machine(b)) })
}

func (c *Career) mend() {
	for i := range c.Hangar {
		if c.Repair(i, Overhaul) != nil && c.Hangar[i].Unfit() == nil {
			_ = c.Repair(i, Patch)
		}
	}
}

// shop spends on health, then on skills, and then on a clearly better 'Mech.
func (c *Career) shop() {
	for c.Wounds > 0 && c.CBills > 4*c.ClinicPrice() && c.VisitClinic() == nil {
	}
	c.mend()
	skills := []Skill{Gunnery, Piloting}
	cheaper := slices.MinFunc(skills, func(a, b Skill) int {
		return int(c.TrainingPrice(a) - c.TrainingPrice(b))
	})
	if c.CBills > c.TrainingPrice(cheaper)*5/4 && c.Train(cheaper) != nil {
		_ = c.Train(1 - cheaper)
	}
	best := 0
	for _, r := range c.Rides() {
		best = max(best, roster.Rating(c.Machine(r).Mech.Design))
	}
	for i, model := range slices.Backward(c.Now.Market) {
		if d := c.Design(model); roster.Rating(d) > best*11/10 && c.CBills > Price(d)*6/5 {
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
	mine := c.Machine(c.Now.Ride)
	most := -1.0
	for i, o := range c.Now.Offers {
		edge := float64(might(mine))/float64(1e4*roster.Rating(c.Design(o.Opponent.Model))) +
			0.07*float64(o.Opponent.Pilot.Gunnery+o.Opponent.Pilot.Piloting-c.Warrior.Gunnery-c.Warrior.Piloting)
		value := max(0.05, min(0.95, edge-0.5)) * float64(rules.Purse(c.Reputation, o.Opponent.Reputation)+o.Purse)
		if o.Billing >= Challenge && edge > 0.7 {
			value *= float64(10 * o.Billing)
		}
		if value > most {
			best, most = i, value
		}
	}
	return best
}
