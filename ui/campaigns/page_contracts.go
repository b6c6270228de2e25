package campaigns

import (
	"fmt"
	"slices"

	"mechduel/game/campaign"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

func (v view) drawContracts(r *rect) {
	v.drawStaff(r, campaign.ContractsDuty, v.mayOrder())
	if v.own().Delegated[campaign.ContractsDuty] {
		note(v.u, r, "While this is left to your staff, it also answers any offer that is made to you.")
	}
	v.drawOffers(r)
	if !v.Terms.Short && len(v.Sides) > campaign.Houses {
		heading(v.u, r, "MERCENARIES")
		for _, id := range v.SideIDs()[campaign.Houses:] {
			v.drawMercenaries(r, id)
		}
	}
	v.drawPrisoners(r)
	heading(v.u, r, "DEALINGS")
	var actions []widget.Action
	if v.own().Kind == campaign.House {
		actions = append(actions,
			widget.NewAction("Buy plans…", "", v.showPlansForSale), widget.NewAction("Give plans…", "", v.showOwnPlans))
	}
	giveResources := func() { v.pickSide("Give to", v.others(), v.showGift) }
	actions = append(actions, widget.NewAction("Give resources…", "", giveResources))
	for i := range actions {
		actions[i] = actions[i].Unless(v.mayOrder())
	}
	buttons(v.u, r, actions...)
	if v.Terms.Short {
		note(v.u, r, "Nobody is for hire in this campaign: every side is a company of mercenaries.")
	}
}

func (s *screen) others() []campaign.SideID {
	return slices.DeleteFunc(s.seen.Standing(), func(id campaign.SideID) bool { return id == s.side })
}

func (v view) drawOffers(r *rect) {
	if len(v.Proposals) > 0 {
		heading(v.u, r, "OFFERS")
	}
	for _, p := range v.Proposals {
		if p.From == v.side {
			retract := v.orderAction("Withdraw", "", campaign.Retract{To: p.To, Chassis: p.Chassis})
			line(v.u, r, "To "+v.Name(p.To), p.Describe(), retract.Named("Withdraw from "+v.Name(p.To)+p.Chassis))
			continue
		}
		answer := v.orderAction("Accept", "", campaign.Answer{From: p.From, Chassis: p.Chassis, Yes: !p.Accepted})
		answer = selected(answer, p.Accepted).Named("Accept " + v.Name(p.From) + p.Chassis)
		line(v.u, r, "From "+v.Name(p.From), p.Describe(), answer)
		if contract := v.own().Contract; contract != nil && contract.From != p.From {
			const wording = "Accepting breaks your contract. It costs 3 Reputation, and %s never hires you again."
			note(v.u, r, fmt.Sprintf(wording, v.Name(contract.From)))
		}
	}
}

func (v view) drawMercenaries(r *rect, id campaign.SideID) {
	s := &v.Sides[id]
	panel(v.u, r, func(r *rect) {
		title := r.CutTop(v.u.Row())
		if v.own().Kind == campaign.House {
			bid := widget.NewAction("Bid…", "", func() { v.showBid(id) }).Unless(v.mayOrder())
			v.u.Trailing(&title, bid.Named("Bid for "+s.Name))
		}
		flowSide(v.u, &title, id, s.Name, widget.Label)
		text := fmt.Sprintf("%s, %s, Reputation %d. ", campaign.CountUnits(s.Census.Units), s.Census.Tons, s.Reputation)
		if s.Contract == nil {
			text += "Free, on Terra."
		} else {
			text += "With " + v.Name(s.Contract.From) + ": " + s.Contract.Describe() + "."
		}
		v.u.Paragraph(r, text, widget.Small)
	})
}

func (s *screen) showBid(mercenary campaign.SideID) {
	const usualTurns, mostPay = 6, 5000
	c := s.seen
	asking := c.AskingPay(mercenary, s.side)
	bid := campaign.Proposal{To: mercenary, Pay: asking, Turns: usualTurns, Maintenance: true, Post: s.home()}
	ports := c.WorldsWhere(func(at campaign.WorldID) bool { return c.Friendly(s.side, at) })
	s.orderForm("Bid for "+c.Name(mercenary), "Seal the bid", func() campaign.Order { return bid }, func(v view, r *rect) {
		tonsField(v.u, r, "Tons a turn", &bid.Pay, 1, mostPay, 5)
		inspect.Figure(v.u, r, "Turns", &bid.Turns, 1, campaign.LongestContract, 1)
		v.u.Option(r, "Maintenance", "Without your workshops, their repairs are 2 harder.", &bid.Maintenance)
		buttons(v.u, r, widget.NewAction("Report to "+v.Worlds[bid.Post].Name+"…", "", func() {
			v.pickWorld("Report to", ports, func(at campaign.WorldID) { bid.Post = at })
		}))
		text := fmt.Sprintf("They want %s a turn, and count yours as %s: maintenance is worth a fifth more. "+
			"The best bid wins, and they take your orders from the next turn.", asking, bid.Worth())
		if v.Sides[mercenary].Seat != campaign.Computer {
			text = "A person plays them, and may take until the next turn to answer."
		}
		note(v.u, r, text)
	})
}

func (s *screen) showPlansForSale() {
	var actions []widget.Action
	for _, seller := range s.others() {
		for _, chassis := range s.seen.OwnChassis(seller) {
			offer := campaign.Proposal{To: seller, Chassis: chassis, Pay: campaign.AskingPrice(chassis)}
			if !slices.Contains(s.seen.Sides[s.side].Knows, chassis) {
				buy := widget.NewAction(chassis, "", func() { s.showPurchase(offer) })
				actions = append(actions, buy.WithDetail(s.seen.Name(seller)+"'s own"))
			}
		}
	}
	s.pick("Buy plans", actions)
}

func (s *screen) showPurchase(offer campaign.Proposal) {
	const mostPay = 50_000
	asking := offer.Pay
	s.orderForm("The "+offer.Chassis, "Make the offer", func() campaign.Order { return offer }, func(v view, r *rect) {
		tonsField(v.u, r, "Tons", &offer.Pay, 0, mostPay, 50)
		note(v.u, r, fmt.Sprintf("A House's staff sells for %s. You could then build and repair it as your own.", asking))
	})
}

func (s *screen) showOwnPlans() {
	var actions []widget.Action
	for _, chassis := range s.seen.OwnChassis(s.side) {
		actions = append(actions, widget.NewAction(chassis, "", func() {
			s.pickSide("Give to", s.others(), func(to campaign.SideID) { s.give(campaign.Gift{To: to, Chassis: chassis}) })
		}))
	}
	s.pick("Give plans", actions)
}

func (s *screen) showGift(to campaign.SideID) {
	gift := campaign.Gift{To: to, Tons: 10}
	s.orderForm("Give "+s.seen.Name(to), "Give it", func() campaign.Order { return gift }, func(v view, r *rect) {
		tonsField(v.u, r, "Tons", &gift.Tons, 1, max(1, v.Wealth(v.side)), 10)
		note(v.u, r, "The computer keeps a gift, and is not swayed by it.")
	})
}

func (v view) drawPrisoners(r *rect) {
	if len(v.own().Prisoners) > 0 {
		heading(v.u, r, "YOUR PILOTS IN OTHER HANDS")
	}
	for _, p := range v.own().Prisoners {
		ransom := v.orderAction(fmt.Sprint("Pay ", p.Price()), "", campaign.Ransom{Pilot: p.ID})
		ransom = ransom.Named(fmt.Sprint("ransom ", p.ID))
		line(v.u, r, fmt.Sprint(p.Name, " ", p.Skills), p.Trained+" · held by "+v.Name(p.Captor), ransom)
	}
}
