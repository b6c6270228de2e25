package campaigns

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"mechduel/game/campaign"
	"mechduel/game/narrate"
	"mechduel/render/starmap"
	"mechduel/rules"
	"mechduel/ui/widget"
)

func (v view) drawMoves(r *rect) {
	panel(v.u, r, func(r *rect) {
		v.drawWorld(r)
		buttons(v.u, r, v.worldActions()...)
	})
	if !v.playing() {
		return
	}
	v.drawStaff(r, campaign.MovementDuty, v.mayOrder())
	heading(v.u, r, "YOUR MOVES")
	if len(v.own().Moves) == 0 {
		note(v.u, r, v.movingHint())
	}
	for place, m := range v.own().Moves {
		recall := v.orderAction("Recall", "", campaign.Recall{Place: place}).Named(fmt.Sprint("Recall ", place+1))
		line(v.u, r, v.DescribeMove(v.side, &m), v.describeLoad(&m), recall)
	}
	v.drawDangers(r, v.dangers)
}

func (v view) drawDangers(r *rect, dangers []campaign.Danger) {
	if len(dangers) > 0 {
		heading(v.u, r, "IN DANGER")
	}
	for _, danger := range dangers {
		name := v.Worlds[danger.World].Name
		title := name
		if v.IsCapital(danger.World) {
			title += ": if it falls, so do you"
		}
		detail := fmt.Sprintf("The force on %s has odds of %s", v.Worlds[danger.From].Name, odds(danger.Odds))
		line(v.u, r, title, detail, widget.NewAction("Show", "", func() { v.selectWorld(danger.World) }).Named("Show "+name))
	}
}

func (v view) movingHint() string {
	switch {
	case v.Mustering():
		return "Your forces are spread over your worlds once they are mustered."
	case v.own().Contract != nil:
		return v.Name(v.Banner(v.side)) + " plots your moves while you are under contract. You fight your own battles."
	case v.own().Kind == campaign.Mercenary:
		return "With no contract, you can raid any world within 128 parsecs of Terra. Pick one on the map."
	case v.Terms.Short:
		return "None yet. Pick a world on the map, and invade it. Each resource planet yields 700 tons a turn, " +
			"and the company with most production at the end wins."
	}
	return "None yet. Pick a world on the map: an enemy's to invade or raid it, or your own to reinforce it. " +
		"An attack needs its units and DropShips to begin the turn one line away."
}

func (v view) describeLoad(m *campaign.Move) string {
	words := []string{campaign.CountUnits(len(m.Units))}
	if len(m.Ships) > 0 {
		words = append(words, v.DescribeShips(m.Ships))
	}
	if m.Booty != campaign.NoRaid || v.IsInvasion(v.side, m) {
		words = append(words, "odds "+odds(v.ForecastOf(v.side, m).Odds))
	}
	return strings.Join(words, " · ")
}

// odds is never certain, since it rests on a guess.
func odds(chance float64) string { return narrate.Percent(max(0.01, min(0.99, chance))) }

// drawWorld says what is known of the selected world.
func (v view) drawWorld(r *rect) {
	w := &v.Worlds[v.world]
	title := r.CutTop(v.u.Row())
	r.CutTop(widget.Gap / 2)
	everywhere := v.WorldsWhere(func(campaign.WorldID) bool { return true })
	v.u.Trailing(&title, widget.NewAction("Worlds…", "W", func() { v.pickWorld("Worlds", everywhere, v.selectWorld) }))
	flowSide(v.u, &title, w.Owner(), w.Name, widget.Heading)
	var card widget.Card
	for _, site := range w.Sites {
		label := narrate.Capital(site.Kind.String())
		if site.Kind == campaign.ResourceCenter {
			label += fmt.Sprint(", ", w.Yield, " a turn")
		}
		if site.Stock > 0 {
			label += fmt.Sprint(", with ", site.Stock, " in stock")
		}
		if !v.u.Compact() || w.Contested() || site.Kind == campaign.ResourceCenter {
			card.Add(label, v.Name(site.Holder), starmap.Color(site.Holder))
		}
	}
	for _, f := range v.Factories {
		if f.World == v.world && len(w.Sites) > 0 && !v.Terms.Short {
			card.Add(narrate.Capital(f.Kind.String())+" factory", fmt.Sprint(f.Capacity, " a turn"), widget.Bright)
		}
	}
	v.addForces(&card)
	if len(w.Sites) == 0 {
		card.Text = "Mercenaries wait here for a contract. Nobody may land."
	}
	v.u.CardWords(r, card)
	r.CutTop(widget.Gap)
}

func (v view) addForces(card *widget.Card) {
	for _, side := range v.SideIDs() {
		units := v.UnitsWhere(func(u *campaign.Unit) bool { return u.World == v.world && u.Side == side })
		if len(units) > 0 {
			summary := fmt.Sprint(campaign.CountUnits(len(units)), ", strength ", strength(v.StrengthOf(units)))
			card.Add(v.Name(side)+"'s forces", summary, widget.Bright)
		}
	}
	if ships := v.shipsAt(v.world); len(ships) > 0 {
		card.Add("DropShips", v.DescribeShips(ships), widget.Bright)
	}
	if !v.playing() || v.Mustering() || v.Worlds[v.world].NextToTake(v.Banner(v.side)) < 0 {
		return
	}
	guess := "beyond their reach"
	if seen, scouted := v.Sighted(v.side, v.world); scouted && seen.Strength == 0 {
		guess = "no forces"
	} else if scouted {
		guess = fmt.Sprint("about ", campaign.CountUnits(seen.Units), ", strength ", strength(seen.Strength))
	}
	card.Add("Scouts report", guess, widget.Bad)
}

func (v view) shipsAt(at campaign.WorldID) []campaign.ShipID {
	return v.ShipsWhere(func(s *campaign.Ship) bool { return s.World == at })
}

// worldActions is what can be done about the selected world.
func (v view) worldActions() (actions []widget.Action) {
	at := v.world
	w := &v.Worlds[at]
	if slices.ContainsFunc(v.Units, func(u campaign.Unit) bool { return u.World == at }) {
		actions = append(actions, widget.NewAction("Units…", "U", func() { v.showUnits(at) }))
	}
	if !v.playing() || len(w.Sites) == 0 || v.Mustering() {
		return actions
	}
	if w.Contested() && w.HasFoothold(v.side) {
		dugIn := slices.Contains(v.own().DugIn, at)
		dig := selected(v.orderAction("Dig in", "D", campaign.DigIn{World: at, On: !dugIn}), dugIn)
		actions = append(actions, dig.WithTip("Hold what you have here. Otherwise your forces attack each turn."))
	}
	if v.Friendly(v.side, at) {
		fleet := v.fleetMoves(at)
		call := widget.NewAction("Call ships", "C", func() { v.giveAll(fleet) }).Unless(v.mayOrder())
		if len(fleet) == 0 {
			call = call.Unless(rules.Refusal("no idle DropShip is anywhere else"))
		}
		actions = append(actions, call.WithTip("Bring every idle DropShip here, to attack from here next turn."))
	}
	if w.Owner() != v.side && w.Owner() != campaign.Nobody && w.Yield > 0 {
		actions = append(actions, v.moveAction("Raid…", "R", campaign.Ore))
	}
	if v.IsInvasion(v.side, &campaign.Move{To: at}) {
		return append(actions, v.moveAction("Invade…", "I", campaign.NoRaid))
	}
	return append(actions, v.moveAction("Reinforce…", "I", campaign.NoRaid))
}

// fleetMoves would bring all of the side's idle ships to a world.
func (v view) fleetMoves(to campaign.WorldID) (orders []campaign.Order) {
	for from := range campaign.WorldID(len(v.Worlds)) {
		m := v.EmptyFlight(v.side, from, to)
		if len(m.Ships) > 0 && v.Check(v.side, m) == nil {
			orders = append(orders, m)
		}
	}
	return orders
}

func (s *screen) giveAll(orders []campaign.Order) {
	s.change(func(c *campaign.Campaign) (err error) {
		for _, order := range orders {
			err = errors.Join(err, c.Give(s.side, order))
		}
		return err
	})
}
