package staff

import "mechduel/game/campaign"

// worthRepair reports whether a unit could be made whole for under half the price of a new one.
func (o *officer) worthRepair(u *campaign.Unit) bool {
	needs := o.Needs(u)
	return 2*needs.Weight() <= o.Model(u.Model).Cost
}

// chooseSalvage studies what is new to the side, keeps what is cheap to mend, and scraps the rest.
func (o *officer) chooseSalvage() {
	const turnsToStudy = 10
	for _, id := range o.Prizes(o.side) {
		dispose := func(fate campaign.Fate) bool { return o.give(campaign.Dispose{Unit: id, Fate: fate}) }
		switch {
		case o.turnsLeft() >= turnsToStudy && dispose(campaign.Studied):
		case o.worthRepair(o.Unit(id)) && dispose(campaign.Kept):
		default:
			dispose(campaign.Scrapped)
		}
	}
}

// clearScrapyard breaks up the wrecks that are not worth their parts.
func (o *officer) clearScrapyard() {
	isWreck := func(u *campaign.Unit) bool { return u.Side == o.side && o.Unfit(u) != "" && !o.worthRepair(u) }
	for _, id := range o.UnitsWhere(isWreck) {
		o.give(campaign.Scrap{Unit: id})
	}
}
