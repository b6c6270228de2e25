package campaigns

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game/campaign"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/ui/widget"
)

// drawBattles lists those that wait for people. All at the screen may see them, whoever is in them.
func (v view) drawBattles(r *rect) {
	for _, b := range v.whole.Battles() {
		panel(v.u, r, func(r *rect) { v.drawBattle(r, b) })
	}
	if v.playing() {
		delegated := v.own().Delegated[campaign.BattlesDuty]
		if v.u.Option(r, "Leave my battles to the staff, every turn", "It fights them, or falls back.", &delegated) {
			v.give(campaign.Delegate{Duty: campaign.BattlesDuty, On: delegated})
			v.carryOn()
		}
	}
	news := slices.DeleteFunc(v.Report(v.Turn), func(e campaign.Entry) bool { return e.Step != campaign.Fighting })
	if len(news) > 0 {
		heading(v.u, r, "SO FAR THIS TURN")
	}
	for _, e := range slices.Backward(news) {
		v.drawEntry(r, e)
	}
}

func (s *screen) ground(c *campaign.Campaign, b *campaign.Battle) *maps.Sheet {
	if s.grounds[b.Number] == nil {
		s.grounds[b.Number] = c.Setup(b).Sheet
	}
	return s.grounds[b.Number]
}

func (v view) drawBattle(r *rect, b *campaign.Battle) {
	const pictureWidth, pictureHeight = 168, 104
	c := v.whole
	title := "Battle for " + c.Place(b)
	if b.IsRaid {
		title = "Raid on " + c.Place(b)
	}
	v.u.Paragraph(r, title, widget.Label)
	r.CutTop(widget.Gap / 2)
	sides := r.CutTop(pictureHeight)
	if !v.u.Compact() {
		render.Thumbnail(v.u.Canvas, sides.CutRight(pictureWidth), v.ground(c, b))
		sides.CutRight(widget.Gap)
	}
	for _, role := range campaign.Roles {
		v.drawForce(sides.CutTop(pictureHeight/2), b, role)
	}
	r.CutTop(widget.Gap)
	buttons(v.u, r, v.battleActions(b)...)
}

func (v view) drawForce(r rect, b *campaign.Battle, role campaign.Role) {
	c := v.whole
	force := b.Forces[role]
	v.u.Explain(r, func() widget.Card { return forceCard(c, force) })
	top := r.CutTop(widget.Row - widget.Gap)
	v.u.Text(top, odds(c.OddsIn(b, role)), widget.Label.Right())
	flowSide(v.u, &top, b.Sides[role], c.Name(b.Sides[role]), widget.Label)
	v.u.Text(top, [...]string{"  attacks", "  defends"}[role], widget.Small)
	count := len(force.Units) + len(force.Unfinished)
	detail := fmt.Sprint(campaign.CountUnits(count), ", strength ", strength(c.StrengthIn(b, role)))
	if len(force.Support) > 0 {
		detail += fmt.Sprint(" · ", len(force.Support), " off the board")
	}
	if len(force.Waiting) > 0 {
		detail += fmt.Sprint(" · ", len(force.Waiting), " to follow")
	}
	v.u.Text(r.CutTop(widget.Small.Leading()), detail, widget.Small)
}

func forceCard(c *campaign.Campaign, force campaign.Force) widget.Card {
	return widget.Card{Text: c.DescribeUnits(slices.Concat(force.Units, force.Support)) + "."}
}

func (v view) battleActions(b *campaign.Battle) []widget.Action {
	c := v.whole
	where := " " + c.Worlds[b.World].Name
	fight := widget.NewAction("Fight it", "", func() { v.fightHere(b) }).Named("Fight for" + where)
	if b.Duel != "" {
		fight.Label = "Resume"
	}
	computer := widget.NewAction("Computer", "", func() { v.leaveToComputer(b) }).Named("Computer for" + where)
	table := widget.NewAction("Miniatures…", "", func() { v.showTabletop(b) }).Named("Miniatures for" + where)
	actions := []widget.Action{
		fight.WithTip("Command it yourself, under standard BattleTech rules."),
		computer.WithTip("The computer plays both sides, on the same engine."),
		table.WithTip("Print the sheets and the map, and enter the result."),
	}
	for role, side := range b.Sides {
		if c.Sides[side].Seat != campaign.Computer && b.Duel == "" {
			actions = append(actions, v.disengageAction(b, campaign.Role(role)).Named(c.Name(side)+" leaves"+where))
		}
	}
	return actions
}

func (v view) disengageAction(b *campaign.Battle, role campaign.Role) widget.Action {
	c := v.whole
	side := b.Sides[role]
	order := campaign.Disengage{World: b.World}
	label, tip := "Give it up", "Units that your DropShips here can carry get away. The rest surrender."
	switch {
	case role == campaign.Attacking:
		label, tip = "Break off", "Attack no more here this turn. With no site on this world, your force lifts off."
	case b.IsRaid:
		label, tip = "Stand aside", "The raiders take what they can carry."
	case c.HasFallback(b):
		label, tip = "Fall back", "Give this site up, and defend the next."
	}
	if side != v.side {
		label = c.Name(side) + ": " + strings.ToLower(label)
	}
	leave := widget.NewAction("Yes", widget.Enter, func() {
		v.shell.CloseDialog()
		v.advance(func(c *campaign.Campaign) error { return c.Give(side, order) })
	})
	confirm := func() { v.shell.Message(label+"?", tip+" It is final.", v.shell.Dismiss("Stay"), leave.AsPrimary()) }
	return widget.NewAction(label, "", confirm).WithTip(tip).Unless(c.Check(side, order))
}
