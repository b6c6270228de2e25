package campaigns

import (
	"fmt"

	"mechduel/game/campaign"
	"mechduel/game/narrate"
	"mechduel/ui/widget"
)

// showFactoryMenu offers all that a factory can do but build units.
func (s *screen) showFactoryMenu(id campaign.FactoryID) {
	f := &s.seen.Factories[id]
	stores := s.seen.Sides[s.side].Stores
	supplies := func(what campaign.Product, inStore campaign.Tons) widget.Action {
		action := widget.NewAction(narrate.Capital(what.String())+"…", "", func() { s.showSupplies(id, what) })
		return action.WithDetail(fmt.Sprint(inStore, " in store"))
	}
	actions := []widget.Action{supplies(campaign.Parts, stores.Parts), supplies(campaign.Ammunition, stores.Ammunition)}
	if f.Kind != campaign.Shipyard {
		actions = append(actions, supplies(campaign.Limbs, stores.Limbs[f.Kind]))
	}
	var emptying []campaign.Order
	for range f.Queue {
		emptying = append(emptying, campaign.Cancel{Factory: id})
	}
	allot := widget.NewAction("Resources…", "", func() { s.showAllotment(id) })
	s.pick(factoryName(s.seen, f), append(actions,
		widget.NewAction("Expand…", "", func() { s.showExpansion(id) }).WithDetail("More capacity, after five turns"),
		widget.NewAction("Found a factory…", "", func() { s.showFounding(id) }).WithDetail("Here, or on another world"),
		allot.WithDetail(fmt.Sprint("It is given ", f.Allotted(), " a turn")),
		widget.NewAction("Empty the queue", "", func() { s.giveAll(emptying) }).WithDetail("Cancel every job here"),
	))
}

var aboutSupplies = map[campaign.Product]string{
	campaign.Parts:      "Parts replace armor, structure, weapons and troopers, and pay for taking a prize into service.",
	campaign.Ammunition: "Ammunition reloads any unit, after each battle.",
	campaign.Limbs:      "Limbs, engines, gyros and drives fit only the sort of unit that this factory builds.",
}

func (s *screen) showSupplies(id campaign.FactoryID, what campaign.Product) {
	const usual, most = 20, 1000
	order := campaign.Build{Factory: id, Job: campaign.StoresJob(what, usual), Urgent: true}
	s.orderForm(narrate.Capital(what.String()), "Order it", func() campaign.Order { return order }, func(v view, r *rect) {
		note(v.u, r, aboutSupplies[what])
		tonsField(v.u, r, "Tons", &order.Job.Tons, 1, most, 5)
		v.u.Option(r, "Again every turn", "", &order.Job.Repeat)
	})
}

func (s *screen) showExpansion(id campaign.FactoryID) {
	f := s.seen.Factories[id]
	tons := max(1, f.MostInvestment()-f.Investment())
	order := func() campaign.Order {
		return campaign.Build{Factory: id, Job: campaign.ExpansionJob(tons), Urgent: true}
	}
	s.orderForm("Expand", "Begin it", order, func(v view, r *rect) {
		tonsField(v.u, r, "Tons a turn", &tons, 1, max(1, f.MostInvestment()), 1)
		const wording = "It takes %s in each of five turns, and the factory then works %s a turn."
		note(v.u, r, fmt.Sprintf(wording, tons, f.Capacity+tons))
	})
}

func (s *screen) showFounding(id campaign.FactoryID) {
	f := s.seen.Factories[id]
	tons := max(1, f.MostInvestment()-f.Investment())
	kind, at := (f.Kind+1)%campaign.Shipyard, f.World
	order := func() campaign.Order {
		return campaign.Build{Factory: id, Job: s.seen.FactoryJob(kind, at, tons), Urgent: true}
	}
	s.orderForm("Found a factory", "Begin it", order, func(v view, r *rect) {
		buttons(v.u, r, factoryKinds(&kind)...)
		buttons(v.u, r, widget.NewAction("On "+v.Worlds[at].Name+"…", "", func() {
			v.pickWorld("Where", v.WorldsOf(v.side), func(picked campaign.WorldID) { at = picked })
		}))
		tonsField(v.u, r, "Tons a turn", &tons, 1, max(1, f.MostInvestment()), 1)
		const wording = "It takes %s in each of %d turns, and the new factory then works %s a turn."
		note(v.u, r, fmt.Sprintf(wording, tons, v.FactoryJob(kind, at, tons).Count, tons.Percent(50)))
	})
}

func factoryKinds(chosen *campaign.FactoryKind) (choices []widget.Action) {
	for kind := range campaign.FactoryKinds {
		choices = append(choices, choice(narrate.Capital(kind.String()), chosen, kind))
	}
	return choices
}

func (s *screen) showAllotment(id campaign.FactoryID) {
	f := s.seen.Factories[id]
	order := campaign.Allot{Factory: id, Tons: f.Allotted()}
	s.orderForm("Resources", "Set it", func() campaign.Order { return order }, func(v view, r *rect) {
		note(v.u, r, "Each turn's resources are shipped to the factories in the order listed, each up to what it is given. "+
			"Give one less, to leave more for those after it.")
		tonsField(v.u, r, "Tons a turn", &order.Tons, 0, f.Capacity, 5)
	})
}
