package campaigns

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"mechduel/game/campaign"
	"mechduel/game/narrate"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

// moveDialog plots one move, to a world that has been chosen. It picks the ships itself.
type moveDialog struct {
	move campaign.Move
	// free is those that could go, the strongest first.
	free []campaign.UnitID
}

// sources lists the worlds that a move could set out from, the one that could send most first.
// If there are none, the refusal is that of the nearest.
func (v view) sources(to campaign.WorldID, booty campaign.Booty) (sources []campaign.WorldID, refusal error) {
	strengths := map[campaign.WorldID]int{}
	nearest := math.MaxInt
	refusal = rules.Refusal("you have no free units on any other world")
	for from := range campaign.WorldID(len(v.Worlds)) {
		m := campaign.Move{From: from, To: to, Booty: booty}
		free := v.FreeUnits(v.side, &m)
		err := v.MayTravel(v.side, &m)
		switch {
		case from == to || len(free) == 0 && v.own().Contract == nil:
		case err == nil:
			sources = append(sources, from)
			m.Ships = v.FreeShips(v.side, &m)
			m.Units = v.Load(m.Ships, free)
			if v.Check(v.side, m) == nil {
				strengths[from] = v.StrengthOf(m.Units)
			}
		case v.Distance(from, to) < nearest:
			nearest, refusal = v.Distance(from, to), err
		}
	}
	slices.SortStableFunc(sources, func(a, b campaign.WorldID) int { return strengths[b] - strengths[a] })
	if len(sources) > 0 {
		refusal = nil
	}
	return sources, refusal
}

func (v view) moveAction(label string, key widget.Key, booty campaign.Booty) widget.Action {
	to := v.world
	// Working the sources out takes too long for every frame, so the button is not greyed for want of one.
	return widget.NewAction(label, key, func() {
		sources, refusal := v.sources(to, booty)
		if refusal != nil {
			v.shell.Warn(widget.Sentence(refusal.Error()))
			return
		}
		d := &moveDialog{move: campaign.Move{To: to, Booty: booty}}
		d.setOutFrom(v, sources[0])
		v.form(d.describe)
	}).Unless(v.mayOrder())
}

// setOutFrom begins with all that the free ships there can carry.
func (d *moveDialog) setOutFrom(v view, from campaign.WorldID) {
	d.move.From = from
	d.free = v.FreeUnits(v.side, &d.move)
	d.send(v, v.Load(v.FreeShips(v.side, &d.move), d.free))
}

func (d *moveDialog) send(v view, units []campaign.UnitID) {
	d.move.Units = units
	d.move.Ships = v.PickShips(v.side, &d.move)
}

func (d *moveDialog) describe(v view) widget.Dialog {
	dialog := widget.Dialog{Title: v.DescribeMove(v.side, &d.move), Width: 1000, Body: func(r *rect) {
		v.u.Columns(r, 2*widget.Margin,
			widget.Column{Weight: 1, Draw: func(r *rect) { d.drawPlan(v, r) }},
			widget.Column{Weight: 1.8, Draw: func(r *rect) { d.drawUnits(v, r) }})
	}}
	return v.orderDialog(dialog, "Give the order", d.move)
}

func (d *moveDialog) drawPlan(v view, r *rect) {
	m := &d.move
	buttons(v.u, r, widget.NewAction("From "+v.Worlds[m.From].Name+"…", "F", func() { d.pickSource(v) }).Named("From"))
	if m.Booty != campaign.NoRaid && v.Worlds[m.To].Site(campaign.FactoryCity) != nil {
		var booties []widget.Action
		for booty := campaign.Ore; booty <= campaign.SpareParts; booty++ {
			booties = append(booties, choice(narrate.Capital(booty.String()), &m.Booty, booty))
		}
		buttons(v.u, r, booties...)
	}
	count := len(m.Units)
	if inspect.Figure(v.u, r, "Send the strongest", &count, 0, len(d.free), 1) {
		d.send(v, slices.Clone(d.free[:count]))
	}
	r.CutTop(widget.Gap)
	v.u.CardWords(r, d.forecast(v))
}

func (d *moveDialog) pickSource(v view) {
	sources, _ := v.sources(d.move.To, d.move.Booty)
	var actions []widget.Action
	for _, from := range sources {
		m := campaign.Move{From: from, To: d.move.To, Booty: d.move.Booty}
		cubicles := v.Cubicles(v.FreeShips(v.side, &m))
		detail := fmt.Sprintf("%s · %d cubicles", campaign.CountUnits(len(v.FreeUnits(v.side, &m))), cubicles)
		choose := widget.NewAction(v.Worlds[from].Name, "", func() { d.setOutFrom(v, from) })
		actions = append(actions, choose.WithDetail(detail))
	}
	v.pick("Set out from", actions)
}

func (d *moveDialog) forecast(v view) (card widget.Card) {
	m := &d.move
	card.Add("Distance", fmt.Sprint(v.Distance(m.From, m.To), " parsecs"), widget.Bright)
	card.Add("DropShips", cmp.Or(v.DescribeShips(m.Ships), "none"), widget.Bright)
	card.Add("Left behind", campaign.CountUnits(len(d.free)-len(m.Units)), widget.Bright)
	if m.Booty == campaign.NoRaid && !v.IsInvasion(v.side, m) {
		card.Text = "They arrive in time to defend it this turn. The ships end the turn there too."
		return card
	}
	f := v.ForecastOf(v.side, m)
	card.Add("Your strength", strength(f.Ours), widget.Bright)
	card.Add("Theirs, by the scouts", "about "+strength(f.Theirs), widget.Bright)
	color := widget.Good
	if f.Odds < 0.5 {
		color = widget.Bad
	}
	card.Sum("Odds of beating that", odds(f.Odds), color)
	card.Text = fmt.Sprintf("Strength is Battle Value, with pilots and damage. The scouts may be out by %d%%, "+
		"and the enemy moves at the same time as you.", campaign.ScoutError)
	if m.Booty == campaign.NoRaid {
		card.Text += fmt.Sprintf(" The world has %s, and a battle holds up to %d units a side.",
			narrate.Count(len(v.Worlds[m.To].Sites), "site", "sites"), campaign.Stacking)
		return card
	}
	card.Add("They can carry", f.Carry.String(), widget.Bright)
	card.Add("Caught, by the tables", narrate.Percent(campaign.RaidCaughtOdds), widget.Bad)
	card.Text += " Only 'Mechs with two hands carry. Raiders who are caught lose half their units and ships."
	return card
}

func (d *moveDialog) drawUnits(v view, r *rect) {
	const height = 400
	list := func(r *rect) {
		nextCell := unitCells(r)
		for _, id := range d.free {
			going := slices.Contains(d.move.Units, id)
			if unitRow(v.u, nextCell(), v.Campaign, v.Unit(id), going) {
				d.send(v, slices.DeleteFunc(slices.Clone(d.free), func(other campaign.UnitID) bool {
					return slices.Contains(d.move.Units, other) == (other == id)
				}))
			}
		}
	}
	if v.u.Compact() {
		list(r)
		return
	}
	v.u.Page("units to send", v.u.Stretch(r, height), list)
}
