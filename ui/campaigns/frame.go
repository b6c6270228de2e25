package campaigns

import (
	"fmt"

	"mechduel/game/campaign"
	"mechduel/ui/widget"
)

// view draws one frame, from one moment of the campaign.
type view struct {
	*screen
	*campaign.Campaign
	u *widget.UI
}

func (s *screen) viewFor(u *widget.UI) view { return view{screen: s, Campaign: s.seen, u: u} }

func (v view) own() *campaign.Side { return &v.Sides[v.side] }

// Frame draws the screen, and handles the player's input.
func (s *screen) Frame(u *widget.UI) {
	const panelWidth, sidewaysMapShare, uprightMapShare = 560, 0.4, 0.5
	v := s.viewFor(u)
	r := u.Bounds()
	if s.curtain {
		v.drawCurtain(r)
		return
	}
	var sky rect
	switch {
	case !u.Compact():
		v.drawHeader(r.CutTop(widget.Tall + widget.Gap))
		sky = r.CutLeft(r.W - panelWidth)
		v.drawSteps(sky.CutTop(widget.Row))
	case u.Sideways():
		sky = r.CutLeft(r.W * sidewaysMapShare)
		v.drawHeader(sky.CutTop(u.Row() + widget.Gap))
	default:
		v.drawHeader(r.CutTop(u.Row() + widget.Gap))
	}
	r = r.Inset(widget.Margin, widget.Gap)
	v.drawTabs(r.CutTop(u.Row()))
	r.CutTop(widget.Gap)
	if sky.H == 0 && s.tab == moveTab && v.Step == campaign.Planning {
		sky = r.CutTop(r.H*uprightMapShare).Inset(-widget.Margin, 0)
		r.CutTop(widget.Gap)
	}
	if sky.H > 0 {
		v.drawMap(sky)
	}
	v.drawFooter(&r)
	u.Page(fmt.Sprint("campaign page ", s.tab, v.Step), r, v.page())
}

// page is what the open tab shows. The third is for whatever the present step needs.
func (v view) page() func(*rect) {
	switch {
	case v.tab == reportTab:
		return v.drawReport
	case v.tab == moveTab && v.judging():
		return v.drawJudge
	case v.tab == moveTab && v.Step == campaign.Fighting:
		return v.drawBattles
	case v.tab == moveTab && v.waitsForFiles():
		return v.drawAwaitedOrders
	case v.tab == moveTab && v.Step == campaign.Repairing && v.playing():
		return v.drawSalvage
	case v.tab == moveTab || !v.playing():
		return v.drawMoves
	case v.tab == buildTab:
		return v.drawFactories
	case v.tab == hireTab:
		return v.drawContracts
	}
	return v.drawForces
}

func (v view) drawTabs(r rect) {
	labels := []string{"Build", "Hire", "Move", "Forces", "Report"}
	switch {
	case v.judging():
		labels[moveTab] = "Judge"
	case v.Step == campaign.Fighting:
		labels[moveTab] = "Battles"
	case v.Step == campaign.Repairing:
		labels[moveTab] = "Salvage"
	case v.waitsForFiles():
		labels[moveTab] = "Orders"
	case !v.playing():
		labels[moveTab] = "Worlds"
	}
	var tabs []widget.Action
	for i, label := range labels {
		if v.playing() || tab(i) == moveTab || tab(i) == reportTab {
			choose := choice(label, &v.tab, tab(i))
			choose.Key = widget.NumberKey(i)
			tabs = append(tabs, choose)
		}
	}
	v.u.Toolbar(r, tabs...)
}

func (v view) drawFooter(r *rect) {
	row := r.CutBottom(v.u.AtLeastTarget(widget.Row + widget.Gap))
	r.CutBottom(widget.Gap)
	cells := row.Columns(widget.Gap, 1, 2.4)
	onward := v.onwardAction().AsPrimary()
	onward.Key = widget.Enter
	for i, action := range widget.Centered([]widget.Action{v.undoAction(), onward}) {
		v.u.Act(cells[i], action)
	}
}

// onwardAction is the one thing that takes the campaign on from here.
func (v view) onwardAction() widget.Action {
	switch {
	case v.judging():
		return widget.NewAction("Stop judging", "", v.stopJudging)
	case v.Over():
		return widget.NewAction("All campaigns", "", v.leave)
	case v.whole.Viewer != campaign.Nobody && v.own().Ready:
		return widget.NewAction("Save your orders again", "", v.exportOrders)
	case v.whole.Viewer != campaign.Nobody:
		return widget.NewAction("Seal and save your orders", "", v.seal)
	case v.Step == campaign.Fighting:
		return widget.NewAction("Leave these battles to the computer", "", func() { v.leaveToComputer(v.whole.Battles()...) })
	case v.waitsForFiles():
		return widget.NewAction("Take orders from files…", "", v.pickFiles)
	case !v.playing() || v.own().Ready || v.Fallen(v.side):
		return widget.NewAction("Next turn", "", func() { v.advance(nil) })
	case v.Step == campaign.Repairing:
		return widget.NewAction("Confirm the salvage", "", v.seal)
	case v.Mustering():
		return widget.NewAction("Muster these forces", "", v.seal)
	}
	return widget.NewAction("End the turn", "", v.seal).WithTip(v.lastThoughts())
}

// lastThoughts says what ending the turn would leave undone.
func (v view) lastThoughts() string {
	idle := 0
	for _, id := range v.FactoriesOf(v.side) {
		if f := &v.Factories[id]; len(f.Queue) == 0 && v.Working(f) && v.Stockpile(f) > 0 {
			idle++
		}
	}
	const wording = "This seals your orders, and all sides move at once. Moves plotted: %d. Factories with no work: %d."
	return fmt.Sprintf(wording, len(v.own().Moves), idle)
}
