package campaigns

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/campaign"
	"mechduel/game/narrate"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

// mostTons is the largest figure that the judge can type.
const mostTons = 99_999

func (s *screen) startJudging() {
	if s.judging() || !s.correct(campaign.Inspect{}) {
		return
	}
	s.side = campaign.Nobody
	s.curtain = false
	s.past = nil
	s.tab = moveTab
	s.reportTurn = s.whole.Turn
	s.refresh()
}

func (s *screen) stopJudging() {
	s.seat()
	s.carryOn()
}

// correct makes a correction, and says what the log now does.
func (s *screen) correct(correction campaign.Correction) bool {
	logged := len(s.whole.Log)
	if !s.change(func(c *campaign.Campaign) error { return c.Correct(correction) }) {
		return false
	}
	added := s.whole.Log[logged:]
	s.shell.Say(added[slices.IndexFunc(added, func(e campaign.Entry) bool { return e.Judge })].Text)
	return true
}

func (s *screen) correctionAction(label string, correction campaign.Correction) widget.Action {
	return widget.NewAction(label, "", func() { s.correct(correction) })
}

// correctionForm is a dialog that ends in one correction.
func (s *screen) correctionForm(title string, correction func() campaign.Correction, body func(v view, r *rect)) {
	s.form(func(v view) widget.Dialog {
		apply := widget.NewAction("Correct it", widget.Enter, func() {
			if s.correct(correction()) {
				s.shell.CloseDialog()
			}
		})
		dialog := widget.Dialog{Title: title, Width: 480, Body: func(r *rect) { body(v, r) }}
		dialog.Buttons = []widget.Action{s.shell.Dismiss("Cancel"), apply.AsPrimary()}
		return dialog
	})
}

func (v view) drawJudge(r *rect) {
	panel(v.u, r, func(r *rect) {
		v.drawWorld(r)
		buttons(v.u, r, append(v.worldActions(), v.worldCorrections()...)...)
	})
	for _, m := range v.Modified {
		if !m.Approved {
			approve := v.correctionAction("Approve", campaign.Approve{Model: m.Name}).Named("Approve " + m.Name)
			line(v.u, r, v.Name(m.Owner)+"'s "+m.Name, armament(v.Model(m.Name)), approve)
		}
	}
	heading(v.u, r, "SIDES")
	for _, side := range v.SideIDs() {
		open := widget.NewAction("Correct…", "", func() { v.showSideCorrections(side) }).Named("Correct " + v.Name(side))
		seat := narrate.Capital(v.Sides[side].Seat.String())
		detail := fmt.Sprint(seat, " · ", v.Wealth(side), " · ", campaign.CountUnits(v.CensusOf(side).Units))
		line(v.u, r, v.Name(side), detail, open)
	}
	line(v.u, r, fmt.Sprint("The last turn is ", v.Terms.Turns), "", widget.NewAction("Change…", "", v.showLength))
}

func (s *screen) showLength() {
	length := campaign.SetLength{Turns: s.whole.Terms.Turns}
	s.correctionForm("The last turn", func() campaign.Correction { return length }, func(v view, r *rect) {
		inspect.Figure(v.u, r, "Turn", &length.Turns, 1, campaign.MostTurns, 1)
	})
}

func (v view) worldCorrections() (actions []widget.Action) {
	at := v.world
	forSide := func(label string, then func(campaign.WorldID, campaign.SideID)) widget.Action {
		return widget.NewAction(label, "", func() {
			v.pickSide("For whom", v.Standing(), func(side campaign.SideID) { then(at, side) })
		})
	}
	actions = append(actions, forSide("Add a unit…", v.showNewUnit))
	if len(v.Worlds[at].Sites) == 0 {
		return actions
	}
	return append(actions,
		forSide("DropShips…", v.showShipCorrections),
		widget.NewAction("Sites…", "", func() { v.showSites(at) }),
		widget.NewAction("Factories…", "", func() { v.showCapacity(at) }))
}

func (s *screen) showNewUnit(at campaign.WorldID, side campaign.SideID) {
	var kinds []widget.Action
	for kind := range campaign.Shipyard {
		kinds = append(kinds, widget.NewAction(narrate.Capital(kind.String())+"s", "", func() {
			var models []widget.Action
			for _, m := range s.whole.Catalog(side, kind) {
				models = append(models, s.correctionAction(m.Name(), campaign.AddUnit{Side: side, World: at, Model: m.Name()}))
			}
			s.pick("Add a unit", models)
		}))
	}
	s.pick("Add a unit", kinds)
}

func (s *screen) showShipCorrections(at campaign.WorldID, side campaign.SideID) {
	var actions []widget.Action
	for class := campaign.Leopard; class <= campaign.Oreship; class++ {
		add := campaign.AddShip{Side: side, World: at, Class: class}
		actions = append(actions, s.correctionAction("Add: "+class.String(), add))
		there := s.whole.ShipsWhere(func(ship *campaign.Ship) bool {
			return ship.World == at && ship.Side == side && ship.Class == class
		})
		if len(there) > 0 {
			actions = append(actions, s.correctionAction("Remove: "+class.String(), campaign.RemoveShip{Ship: there[0]}))
		}
	}
	s.pick("DropShips", actions)
}

func (s *screen) showSites(at campaign.WorldID) {
	var actions []widget.Action
	for place, site := range s.whole.Worlds[at].Sites {
		set := campaign.SetSite{World: at, Site: place, Holder: site.Holder, Stock: site.Stock}
		name := narrate.Capital(site.Kind.String())
		edit := widget.NewAction(name, "", func() {
			s.correctionForm(name, func() campaign.Correction { return set }, func(v view, r *rect) {
				v.drawSideChoices(r, &set.Holder, append(v.SideIDs(), campaign.Nobody))
				tonsField(v.u, r, "Tons in stock", &set.Stock, 0, mostTons, 10)
			})
		})
		actions = append(actions, edit.WithDetail(s.whole.Name(site.Holder)).Named(fmt.Sprint("site ", place+1)))
	}
	s.pick("Sites", actions)
}

func (v view) drawSideChoices(r *rect, chosen *campaign.SideID, sides []campaign.SideID) {
	var choices []widget.Action
	for _, side := range sides {
		choices = append(choices, choice(v.Name(side), chosen, side))
	}
	buttons(v.u, r, choices...)
}

func (s *screen) showCapacity(at campaign.WorldID) {
	set := campaign.SetCapacity{World: at, Capacity: campaign.AssaultFactory.UsualCapacity()}
	for _, f := range slices.Backward(s.whole.Factories) {
		if f.World == at {
			set.Kind, set.Capacity = f.Kind, f.Capacity
		}
	}
	s.correctionForm("Factories", func() campaign.Correction { return set }, func(v view, r *rect) {
		buttons(v.u, r, factoryKinds(&set.Kind)...)
		tonsField(v.u, r, "Tons a turn", &set.Capacity, 0, mostTons, 5)
		note(v.u, r, "If the world has no factory of that kind, it gets one.")
	})
}

func (s *screen) showSideCorrections(side campaign.SideID) {
	own := &s.whole.Sides[side]
	actions := []widget.Action{widget.NewAction("Stores and books…", "", func() { s.showBooks(side) })}
	for seat := campaign.Computer; seat <= campaign.ByFile; seat++ {
		reseat := s.correctionAction("Seat: "+seat.String(), campaign.Reseat{Side: side, Seat: seat})
		actions = append(actions, selected(reseat, own.Seat == seat))
	}
	if own.Kind == campaign.Mercenary {
		actions = append(actions, s.correctionAction("Void its contract and feuds", campaign.VoidContract{Side: side}))
	}
	if own.Kind == campaign.House {
		actions = append(actions, widget.NewAction("Plans…", "", func() { s.showKnowledge(side) }))
	}
	s.pick(own.Name, actions)
}

func (s *screen) showKnowledge(side campaign.SideID) {
	var actions []widget.Action
	for _, chassis := range campaign.HouseChassis() {
		knows := slices.Contains(s.whole.Sides[side].Knows, chassis)
		toggle := s.correctionAction(chassis, campaign.SetKnowledge{Side: side, Chassis: chassis, Knows: !knows})
		actions = append(actions, selected(toggle, knows))
	}
	s.pick("What it can build", actions)
}

func (s *screen) showBooks(side campaign.SideID) {
	const mostReputation = 99
	own := s.whole.Sides[side]
	set := campaign.SetBooks{Side: side, Stores: own.Stores, Treasury: own.Treasury, Reputation: own.Reputation}
	s.correctionForm(own.Name, func() campaign.Correction { return set }, func(v view, r *rect) {
		tonsField(v.u, r, "Parts", &set.Stores.Parts, 0, mostTons, 5)
		tonsField(v.u, r, "Ammunition", &set.Stores.Ammunition, 0, mostTons, 5)
		for kind := range campaign.Shipyard {
			tonsField(v.u, r, narrate.Capital(kind.String())+" limbs", &set.Stores.Limbs[kind], 0, mostTons, 5)
		}
		if own.Kind == campaign.Mercenary {
			tonsField(v.u, r, "Treasury", &set.Treasury, 0, mostTons, 10)
			inspect.Figure(v.u, r, "Reputation", &set.Reputation, -mostReputation, mostReputation, 1)
		}
	})
}

func (v view) unitCorrections(u *campaign.Unit) []widget.Action {
	set := campaign.SetUnit{Unit: u.ID, Side: u.Side, World: u.World, Skills: u.Skills()}
	damage := func() {
		v.editCondition(u.Model, new(v.Sheet(u)), func(condition rules.Condition) {
			set.Condition = &condition
			v.correct(set)
		})
	}
	remove := widget.NewAction("Remove it", "", func() {
		v.shell.CloseDialog()
		v.correct(campaign.RemoveUnit{Unit: set.Unit})
	})
	return []widget.Action{
		widget.NewAction("Side, world, skills…", "", func() { v.showUnitFigures(u.Model, set) }),
		widget.NewAction("Damage…", "", damage),
		v.correctionAction("Make it whole", campaign.MendUnit{Unit: u.ID}),
		remove,
	}
}

func (s *screen) showUnitFigures(title string, set campaign.SetUnit) {
	everywhere := s.whole.WorldsWhere(func(campaign.WorldID) bool { return true })
	s.correctionForm(title, func() campaign.Correction { return set }, func(v view, r *rect) {
		v.drawSideChoices(r, &set.Side, v.Standing())
		buttons(v.u, r, widget.NewAction("On "+v.Worlds[set.World].Name+"…", "", func() {
			v.pickWorld("Where", everywhere, func(at campaign.WorldID) { set.World = at })
		}))
		inspect.Figure(v.u, r, "Gunnery", &set.Skills.Gunnery, 0, game.MaxSkill, 1)
		inspect.Figure(v.u, r, "Piloting", &set.Skills.Piloting, 0, game.MaxSkill, 1)
	})
}
