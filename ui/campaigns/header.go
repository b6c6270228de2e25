package campaigns

import (
	"fmt"
	"strings"

	"mechduel/game/campaign"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/render/starmap"
	"mechduel/rules"
	"mechduel/ui/help"
	"mechduel/ui/widget"
)

func (v view) drawHeader(r rect) {
	v.u.Fill(r, 0, widget.Panel)
	title := v.Terms.Name
	switch {
	case v.playing():
		title = v.own().Name
	case v.judging():
		title = "The judge"
	}
	menu := widget.NewAction("Menu", widget.Escape, v.showMenu)
	if v.u.Compact() {
		r = r.Inset(widget.Gap, widget.Gap/2)
		v.u.Trailing(&r, menu)
		when := v.When()
		if v.playing() && !v.u.Sideways() {
			when += " · " + v.Wealth(v.side).String()
		}
		v.u.Text(r.CutBottom(r.H/2), when, widget.Small)
		flowSide(v.u, &r, v.side, title, widget.Label)
		return
	}
	r = r.Inset(widget.Margin, widget.Gap)
	buttons := canvas.Around(r.Center(), r.W, widget.Row)
	v.u.Trailing(&buttons, v.rulesAction(), menu)
	r.W = buttons.W
	if v.playing() {
		v.drawFigures(&r)
	}
	flowSide(v.u, &r, v.side, title, widget.Heading)
	r.CutLeft(widget.Margin)
	v.u.Text(r, v.When(), widget.Label.In(widget.Accent))
}

func (s *screen) rulesAction() widget.Action {
	topics := [...]campaign.Rule{
		buildTab:  campaign.Production,
		hireTab:   campaign.Contracts,
		moveTab:   campaign.TurnSequence,
		forcesTab: campaign.Salvage,
		reportTab: campaign.TurnSequence,
	}
	return widget.NewAction("Rules", "", func() { help.LookUp(s.shell, topics[s.tab].String()) })
}

// drawFigures puts the side's at the right of the header, each with what it means.
func (v view) drawFigures(r *rect) {
	const width = 128
	figure := func(caption, value, meaning string) {
		cell := r.CutRight(width)
		v.u.Explain(cell, func() widget.Card { return widget.Card{Text: meaning} })
		v.u.Text(cell.CutTop(widget.Caption.Leading()+2), caption, widget.Caption)
		v.u.Text(cell, value, widget.Label)
	}
	census := v.CensusOf(v.side)
	figure("UNDER ARMS", fmt.Sprint(census.Units, " · ", census.Tons), "Your units, and their price in tons.")
	figure("RESOURCES", v.Wealth(v.side).String(), "All that lies in your stockpiles. Factories turn it into units.")
	if v.own().Kind == campaign.Mercenary {
		figure("REPUTATION", fmt.Sprint(v.own().Reputation), "A contract served adds 1, and one broken takes 3.")
		return
	}
	income := v.Income(v.side)
	const wording = "The side with most wins. Your resource centers yield %s a turn, and your 'Mech and vehicle " +
		"factories can work %s."
	figure("PRODUCTION", v.Output(v.side).String(), fmt.Sprintf(wording, income, v.Output(v.side)-income))
}

// drawSteps shows the seven, with those that are being decided now lit.
func (v view) drawSteps(r rect) {
	steps := []struct {
		name string
		now  bool
	}{
		{"Production", v.Step == campaign.Planning && v.tab == buildTab},
		{"Contracts", v.Step == campaign.Planning && v.tab == hireTab},
		{"Plotting", v.Step == campaign.Planning && v.tab == moveTab},
		{"Movement", v.Step == campaign.Moving},
		{"Combat", v.Step == campaign.Fighting},
		{"Repairs", v.Step == campaign.Repairing},
		{"Shipping", v.Step == campaign.Shipping},
	}
	v.u.Fill(r, 0, canvas.Mix(widget.Backdrop, widget.Panel, 0.5))
	for i, cell := range r.Inset(widget.Gap, 0).Split(0, len(steps)) {
		style := widget.Caption.In(widget.Faint)
		if steps[i].now {
			style.Color = widget.Accent
		}
		v.u.Text(cell, fmt.Sprint(i+1, "  ", strings.ToUpper(steps[i].name)), style.Centered())
	}
}

// drawCurtain keeps one side's secrets from the others at the screen.
func (v view) drawCurtain(r rect) {
	const width, height, badge = 420, 300, 64
	render.Glow(v.u.Canvas, r.Center(), max(r.W, r.H), canvas.Fade(render.TeamColor(v.side.Team()), 0.25))
	r = canvas.Around(r.Center(), min(width, r.W-2*widget.Margin), height)
	render.Badge(v.u.Canvas, r.CutTop(badge+widget.Margin).Center(), badge, v.side.Team(), starmap.Color(v.side))
	v.u.Paragraph(&r, "Pass the screen to "+v.own().Name, widget.Heading.Centered())
	v.u.Paragraph(&r, v.When()+". What follows is for their eyes alone.", widget.Body.In(widget.Dim).Centered())
	r.CutTop(widget.Margin)
	open := widget.NewAction("I play "+v.own().Name, widget.Space, func() { v.curtain = false }).AsPrimary()
	v.u.Grid(&r, 1, widget.Row+widget.Gap, widget.Centered([]widget.Action{
		open.Named("Lift the curtain"), widget.NewAction("Menu", widget.Escape, v.showMenu),
	})...)
}

func (s *screen) showMenu() {
	judge := widget.NewAction("Judge…", "", s.startJudging).WithDetail("See all, and correct anything. The log says so")
	if s.whole.Viewer != campaign.Nobody {
		judge.Refusal = rules.Refusal("this is a briefing: the judge has the campaign itself")
	}
	actions := []widget.Action{
		s.rulesAction().WithDetail("How the campaign works"),
		judge,
		widget.NewAction("Save a copy", "", s.exportCopy).WithDetail("The whole campaign, as a file"),
	}
	if len(s.awaited(campaign.ByFile)) > 0 && s.whole.Viewer == campaign.Nobody {
		byFile := widget.NewAction("Orders by file…", "", s.showAwaitedOrders)
		actions = append(actions, byFile.WithDetail("Briefings out, and orders in"))
	}
	if reopen := s.orderAction("Open your orders again", "", campaign.Unseal{}); reopen.Refusal == nil {
		actions = append(actions, reopen)
	}
	leave := widget.NewAction("All campaigns", "T", s.leave).WithDetail("This one is saved")
	s.pick(s.whole.Terms.Name, append(actions, leave))
}
