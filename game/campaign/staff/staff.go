// Package staff is the computer's play of the House campaign, for its own sides and for any duty that a person leaves
// to it. It decides from a side's own copy of the campaign, and gives the orders that a person could.
package staff

import (
	"math/rand/v2"

	"mechduel/game/campaign"
)

// officer works out one side's orders for one duty. Each is tried on the side's own copy, for the next to build on.
type officer struct {
	*campaign.Campaign
	side   campaign.SideID
	orders []campaign.Order
	// whim varies the choices. It follows from what is public, and tells nothing of the dice.
	whim *rand.Rand
}

// Orders is what the staff would add to a side's, for a duty.
func Orders(c *campaign.Campaign, side campaign.SideID, duty campaign.Duty) []campaign.Order {
	occasion := uint64(c.Turn)<<16 | uint64(side)<<8 | uint64(duty)
	o := &officer{Campaign: c.SeenBy(side), side: side, whim: rand.New(rand.NewPCG(c.ID, occasion))}
	switch duty {
	case campaign.ProductionDuty:
		o.planProduction()
	case campaign.ContractsDuty:
		o.planContracts()
	case campaign.MovementDuty:
		o.planMoves()
	case campaign.BattlesDuty:
		o.declineBattles()
	default:
		o.chooseSalvage()
	}
	return o.orders
}

// SeeTo gives a side the staff's orders for a duty, and says how many there were.
func SeeTo(c *campaign.Campaign, side campaign.SideID, duty campaign.Duty) (given int, err error) {
	orders := Orders(c, side, duty)
	for _, order := range orders {
		if err := c.Give(side, order); err != nil {
			return 0, err
		}
	}
	return len(orders), nil
}

// give reports whether an order was legal.
func (o *officer) give(order campaign.Order) bool {
	if o.Give(o.side, order) != nil {
		return false
	}
	o.orders = append(o.orders, order)
	return true
}

func (o *officer) own() *campaign.Side { return &o.Sides[o.side] }

func (o *officer) turnsLeft() int { return o.Terms.Turns - o.Turn }

// oneIn is true about once in so many times.
func (o *officer) oneIn(times int) bool { return o.whim.IntN(times) == 0 }
