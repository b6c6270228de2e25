package campaigns

import (
	"fmt"
	"slices"

	"mechduel/game/campaign"
	"mechduel/game/force"
	"mechduel/game/narrate"
	"mechduel/rules"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// showUnit has a unit's state, its bill, its record sheet and all that can be done with it.
func (s *screen) showUnit(id campaign.UnitID) {
	var form sheet.Sheet
	standard := s.seen.Model(s.seen.Unit(id).Model).OnScales(rules.StandardScales())
	s.form(func(v view) widget.Dialog {
		dialog := widget.Dialog{Title: "Gone", Width: 900, Body: func(*rect) {}}
		dialog.Buttons = []widget.Action{v.shell.Dismiss("Close")}
		u := v.Unit(id)
		if u == nil {
			return dialog
		}
		m := v.Sheet(u)
		m.Refit(standard)
		record := sheet.View{Name: u.Pilot.Name, Player: v.Name(u.Side), Team: u.Side.Team(), Mech: &m, Cursor: -1}
		dialog.Title = u.Model
		dialog.Body = func(r *rect) {
			v.u.Columns(r, 2*widget.Margin,
				widget.Column{Weight: 1, Draw: func(r *rect) { v.drawUnitState(r, u) }},
				widget.Column{Weight: 1.25, Draw: func(r *rect) { form.DrawWhole(v.u, r, record) }})
		}
		return dialog
	})
}

func (v view) drawUnitState(r *rect, u *campaign.Unit) {
	v.u.Paragraph(r, describeUnit(v.Campaign, u), widget.Body)
	r.CutTop(widget.Gap)
	if v.judging() {
		buttons(v.u, r, v.unitCorrections(u)...)
	} else {
		buttons(v.u, r, v.unitOrders(u)...)
	}
	if needs := v.Needs(u); needs.Weight() > 0 {
		v.u.CardWords(r, v.bill(u))
	}
}

// bill is what would make a unit whole, line by line.
func (v view) bill(u *campaign.Unit) widget.Card {
	m := v.Model(u.Model)
	card := widget.Card{Title: "To make it whole"}
	add := func(what string, tons campaign.Tons) {
		if tons > 0 {
			card.Add(what, tons.String(), widget.Bright)
		}
	}
	if u.Damage != nil && !m.IsTroops() {
		work := force.ToOverhaul(u.Damage)
		add(fmt.Sprint(work.Armor, " points of armor"), work.ArmorTons())
		add("Ammunition", force.ToReload(u.Damage))
	}
	for _, b := range v.Broken(u) {
		if b.Need > 0 {
			b.Name += fmt.Sprintf(", unless mended on %d+", b.Need+v.RepairPenalty(u.Side))
		}
		add(b.Name, b.Tons)
	}
	if u.Prize != campaign.NotAPrize {
		add("Taking it into service", v.Fee(u.Side, m))
	}
	needs := v.Needs(u)
	card.Sum("In all", needs.Weight().String(), widget.Accent)
	card.Text = "That is " + describeStores(needs) + "."
	if !v.Knows(u.Side, m) {
		card.Text += " Parts for another House's own design cost a tenth more."
	}
	return card
}

func (v view) unitOrders(u *campaign.Unit) (actions []widget.Action) {
	id := u.ID
	if u.Pilot.ID != 0 {
		actions = append(actions, widget.NewAction("Change pilot…", "", func() { v.showSwaps(id) }).Unless(v.mayOrder()))
	}
	for _, other := range v.unitsOn(u.World) {
		combine := v.orderAction("Fill from another platoon", "", campaign.Combine{Into: id, From: other})
		if combine.Refusal == nil {
			actions = append(actions, combine)
			break
		}
	}
	for _, hired := range v.others() {
		if v.Banner(hired) == v.side && u.Side == v.side {
			actions = append(actions, v.orderAction("Give to "+v.Name(hired), "", campaign.Gift{To: hired, Unit: id}))
		}
	}
	scrap := v.confirmOrder("Scrap it", "", campaign.Scrap{Unit: id})
	return append(actions, scrap.WithTip("For "+describeScrap(v.Campaign, u)+"."))
}

func describeScrap(c *campaign.Campaign, u *campaign.Unit) string {
	scrap := force.Strip(new(c.Sheet(u)))
	stores := describeStores(campaign.Stores{Parts: scrap.Armor, Ammunition: scrap.Ammunition})
	if len(scrap.Spares) == 0 {
		return stores
	}
	return stores + " and " + narrate.Count(len(scrap.Spares), "spare weapon or engine", "spare weapons and engines")
}

// showSwaps lists the pilots who could take a unit over, as they would be in it, the best first.
func (s *screen) showSwaps(id campaign.UnitID) {
	const most = 24
	c := s.seen
	u := c.Unit(id)
	pilots := slices.Clone(c.Sides[s.side].Reserve)
	for _, other := range c.Units {
		if other.Pilot.ID != 0 {
			pilots = append(pilots, other.Pilot)
		}
	}
	refusal := c.Check(s.side, campaign.Swap{Unit: id})
	barred := func(p campaign.Pilot) bool { return c.Check(s.side, campaign.Swap{Unit: id, Pilot: p.ID}) != nil }
	pilots = slices.DeleteFunc(pilots, barred)
	if len(pilots) == 0 {
		s.shell.Warn(widget.Sentence(refusal.Error()))
		return
	}
	edge := func(p campaign.Pilot) int { return c.Seated(p, u.Model).Edge() }
	slices.SortStableFunc(pilots, func(a, b campaign.Pilot) int { return edge(b) - edge(a) })
	var actions []widget.Action
	for _, p := range pilots[:min(most, len(pilots))] {
		label := fmt.Sprintf("%s, %s → %s", p.Name, p.Skills, c.Seated(p, u.Model).Skills)
		detail := "Changes places, from the " + p.Trained
		if slices.Contains(c.Sides[s.side].Reserve, p) {
			detail = "From the reserve"
		}
		actions = append(actions, s.orderAction(label, "", campaign.Swap{Unit: id, Pilot: p.ID}).WithDetail(detail))
	}
	s.pick("A new type costs skill, for good", actions)
}
