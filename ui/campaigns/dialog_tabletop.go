package campaigns

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/campaign"
	"mechduel/game/narrate"
	"mechduel/game/record"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/printing"
	"mechduel/ui/widget"
)

// tabletopDialog prints a battle for miniatures, and takes its result.
type tabletopDialog struct {
	battle *campaign.Battle
	setup  game.Setup
	result campaign.Result
	// wear is each unit's rough damage. exact is set for those whose sheets have been copied in instead.
	wear  []campaign.Wear
	exact []bool
	// decided is set once a winner has been chosen, so that a careless Enter records nothing.
	decided bool
}

// showTabletop keeps what has been typed for each battle, so that closing the dialog loses none of it.
func (s *screen) showTabletop(b *campaign.Battle) {
	if s.tabletops[b.Number] == nil {
		s.tabletops[b.Number] = newTabletop(s.whole, b)
	}
	s.form(s.tabletops[b.Number].describe)
}

func newTabletop(c *campaign.Campaign, b *campaign.Battle) *tabletopDialog {
	d := &tabletopDialog{battle: b, setup: c.Setup(b)}
	count := len(d.setup.Entrants)
	d.wear = make([]campaign.Wear, count)
	d.exact = make([]bool, count)
	d.result = campaign.Result{Fired: make([]int, len(d.setup.Batteries)), ByHand: true}
	for _, e := range d.setup.Entrants {
		d.result.Units = append(d.result.Units, campaign.Unhurt.After(&e.Mech))
	}
	return d
}

func (d *tabletopDialog) describe(v view) widget.Dialog {
	enter := widget.NewAction("Record it", widget.Enter, func() {
		v.shell.CloseDialog()
		v.advance(func(c *campaign.Campaign) error { return c.Conclude(d.battle, d.result) })
	})
	if !d.decided {
		enter.Refusal = rules.Refusal("choose who won")
	}
	printOut := widget.NewAction("Print…", "P", func() { printing.Show(v.shell, record.Before(&d.setup), d.setup.Sheet) })
	return widget.Dialog{
		Title:   d.setup.Sheet.Name + ", with miniatures",
		Width:   1000,
		Body:    func(r *rect) { d.draw(v, r) },
		Buttons: []widget.Action{printOut, v.shell.Dismiss("Later"), enter.AsPrimary()},
	}
}

func (d *tabletopDialog) draw(v view, r *rect) {
	note(v.u, r, fmt.Sprintf("%s %s deploys on the %s edge. The limit is %d turns. %s", d.setup.DescribeMission(),
		v.Name(d.battle.Sides[campaign.Attacking]), d.setup.HomeEdge(d.battle.Sides[campaign.Attacking].Team()),
		d.setup.TimeLimit, d.setup.DescribeOptions()))
	var winners []widget.Action
	var columns []widget.Column
	for _, role := range campaign.Roles {
		side := d.battle.Sides[role]
		won := widget.NewAction(v.Name(side)+" won", "", func() {
			d.decided = true
			d.result.Winner = role
		})
		winners = append(winners, selected(won, d.decided && d.result.Winner == role))
		columns = append(columns, widget.Column{Weight: 1, Draw: func(r *rect) { d.drawSide(v, r, side) }})
	}
	buttons(v.u, r, winners...)
	note(v.u, r, "Press a unit's state to change it, or copy its sheet in exactly. Each step takes a quarter of its "+
		"armor and ammunition. One that is put out can be salvaged, and one that is destroyed cannot.")
	v.u.Columns(r, 2*widget.Margin, columns...)
}

func (d *tabletopDialog) drawSide(v view, r *rect, side campaign.SideID) {
	title := r.CutTop(widget.Row)
	flowSide(v.u, &title, side, v.Name(side), widget.Label)
	for i, e := range d.setup.Entrants {
		if e.Team == side.Team() {
			d.drawUnit(v, r, i)
		}
	}
	for i, battery := range d.setup.Batteries {
		weapon := fmt.Sprintf("A %s, %d mapsheets away", battery.Piece, battery.Mapsheets)
		if battery.IsLauncher() {
			weapon = fmt.Sprint("LRMs of ", battery.Racks, ", off the board")
		}
		if battery.Team == side.Team() {
			note(v.u, r, fmt.Sprintf("%s: Gunnery %d, and %d rounds.", weapon, battery.Gunnery, battery.Rounds))
			inspect.Figure(v.u, r, fmt.Sprint("Rounds fired by support ", i+1), &d.result.Fired[i], 0, battery.Rounds, 1)
		}
	}
}

func (d *tabletopDialog) drawUnit(v view, r *rect, i int) {
	const stateWidth, sheetWidth = 104, 70
	e := &d.setup.Entrants[i]
	row := r.CutTop(v.u.Row())
	r.CutTop(widget.Gap / 2)
	state := widget.NewAction(narrate.Capital(d.wear[i].String()), "", func() {
		d.exact[i] = false
		d.wear[i] = (d.wear[i] + 1) % campaign.Wears
		d.result.Units[i] = d.wear[i].After(&e.Mech)
	})
	if d.exact[i] {
		state.Label = "As copied"
	}
	state.Repeats = true
	copyIn := widget.NewAction("Sheet…", "", func() { d.copySheet(v.screen, i) })
	actions := widget.Centered([]widget.Action{selected(state, d.wear[i] != campaign.Unhurt || d.exact[i]), copyIn})
	v.u.Act(row.CutRight(sheetWidth), actions[1].Named("sheet of "+e.Name))
	row.CutRight(widget.Gap)
	v.u.Act(row.CutRight(stateWidth), actions[0].Named("state of "+e.Name))
	v.u.Text(row, e.Name, widget.Body)
}

func (d *tabletopDialog) copySheet(s *screen, i int) {
	ending := &d.result.Units[i]
	s.editCondition(d.setup.Entrants[i].Name, &ending.Mech, func(condition rules.Condition) {
		ending.SetCondition(condition)
		ending.Why = rules.NoReason
		d.exact[i] = true
	})
}
