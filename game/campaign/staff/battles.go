package staff

import (
	"slices"

	"mechduel/game/campaign"
)

// declineBattles backs out of one battle that the side should not fight, if it has one. What follows from that is
// hidden from the side, so it goes no further.
func (o *officer) declineBattles() {
	for _, b := range o.Battles() {
		order := campaign.Disengage{World: b.World}
		if b.Duel == "" && o.shouldDecline(b) && o.Check(o.side, order) == nil {
			o.orders = append(o.orders, order)
			return
		}
	}
}

func (o *officer) shouldDecline(b *campaign.Battle) bool {
	const poorOdds, noOdds = 0.1, 0.00001
	role := campaign.Defending
	if b.Sides[campaign.Attacking] == o.side {
		role = campaign.Attacking
	}
	all := func(role campaign.Role) int { return o.StrengthIn(b, role) + o.StrengthOf(b.Forces[role].Waiting) }
	odds := campaign.Odds(all(role), all(role.Opponent()))
	ours := slices.Concat(b.Forces[role].Units, b.Forces[role].Waiting)
	mobile := slices.DeleteFunc(ours, func(id campaign.UnitID) bool { return !o.Mobile(o.Unit(id)) })
	switch {
	case odds >= poorOdds:
		return false
	case role == campaign.Attacking:
		return true
	case len(mobile) == 0:
		return odds < noOdds
	case b.IsRaid || o.HasFallback(b):
		return true
	}
	// With its back to the wall, it leaves only if it can take most of its strength along.
	ships := o.ShipsWhere(func(s *campaign.Ship) bool { return s.World == b.World })
	return 2*o.StrengthOf(o.Load(ships, mobile)) > o.StrengthOf(mobile)
}
