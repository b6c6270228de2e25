package staff

import (
	"slices"

	"mechduel/game/campaign"
)

func (o *officer) planContracts() {
	if o.Mustering() {
		return
	}
	o.ransomAces()
	if o.own().Kind == campaign.House && !slices.ContainsFunc(o.Proposals, o.isOwnOffer) {
		o.bid()
		o.buyPlans()
	}
}

func (o *officer) isOwnOffer(p campaign.Proposal) bool { return p.From == o.side }

func (o *officer) ransomAces() {
	const leastEdge, mostInReserve = 3, 12
	for _, p := range slices.Clone(o.own().Prisoners) {
		if p.Edge() >= leastEdge && len(o.own().Reserve) < mostInReserve {
			o.give(campaign.Ransom{Pilot: p.ID})
		}
	}
}

// bid hires one unit of mercenaries, if the side has none and can pay. Now and then it tries for another's.
func (o *officer) bid() {
	const turns, mostOver = 6, 30
	mercenaries := o.SideIDs()[campaign.Houses:]
	spare := 2*o.Income(o.side) - o.Output(o.side)
	employs := slices.ContainsFunc(mercenaries, func(id campaign.SideID) bool { return o.Banner(id) == o.side })
	post := o.hub()
	if employs || post == campaign.NoWorld {
		return
	}
	for _, i := range o.whim.Perm(len(mercenaries)) {
		mercenary := mercenaries[i]
		if o.Sides[mercenary].Contract != nil && !o.oneIn(20) {
			continue
		}
		pay := o.AskingPay(mercenary, o.side).Percent(100 + o.whim.IntN(mostOver))
		offer := campaign.Proposal{To: mercenary, Pay: pay, Turns: turns, Maintenance: true, Post: post}
		if pay <= spare && o.give(offer) {
			return
		}
	}
}

// buyPlans spends a great surplus on another House's design.
func (o *officer) buyPlans() {
	const surplus = 4000
	seller := campaign.SideID(o.whim.IntN(campaign.Houses))
	plans := o.OwnChassis(seller)
	if len(plans) > 0 && o.Wealth(o.side) > surplus && o.oneIn(4) {
		chassis := plans[o.whim.IntN(len(plans))]
		o.give(campaign.Proposal{To: seller, Chassis: chassis, Pay: campaign.AskingPrice(chassis)})
	}
}
