package setup

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/muster"
	"mechduel/game/narrate"
	"mechduel/game/record"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

const unitRowHeight = 44

// force lists a side's entrants, by their places in the draft.
func (b *battleScreen) force(team game.Team) (places []int) {
	for i := range b.draft.Entrants {
		if b.draft.Entrants[i].Team == team {
			places = append(places, i)
		}
	}
	return places
}

// drawForce fills r with a side: its heading, its units, which scroll, and its buttons.
func (b *battleScreen) drawForce(u *widget.UI, r rect, team game.Team) {
	r = u.Box(r)
	b.drawForceHeading(u, &r, team)
	u.Toolbar(r.CutBottom(u.Row()), b.forceActions(team)...)
	r.CutBottom(widget.Gap)
	height := unitRowHeight * float64(b.draft.SideSize(team))
	u.Scroll(team.String()+" force", r, height, func(r rect) { b.drawUnits(u, &r, team) })
}

// drawForceWhole is drawForce as tall as it needs to be, for a page that scrolls.
func (b *battleScreen) drawForceWhole(u *widget.UI, r *rect, team game.Team) {
	b.drawForceHeading(u, r, team)
	b.drawUnits(u, r, team)
	u.Toolbar(r.CutTop(u.Row()), b.forceActions(team)...)
}

func (b *battleScreen) drawForceHeading(u *widget.UI, r *rect, team game.Team) {
	row := r.CutTop(u.Row())
	r.CutTop(widget.Gap)
	if places := b.force(team); len(places) > 0 {
		level := b.draft.Entrants[places[0]].Computer.Level
		seat := widget.NewAction(narrate.Capital(level.String()), "", func() { b.pickSeat(team) })
		seat.Selected = level != game.Human
		u.Trailing(&row, seat.Named(team.String()+" seat").WithTip("Who commands this side: a person, or the computer."))
	}
	render.FlowName(u.Canvas, &row, team, team.String()+"  ", widget.Label.In(render.TeamText(team)))
	style := widget.Small.In(widget.Bright)
	if b.total(team) > b.budget {
		style = style.In(widget.Bad)
	}
	units := narrate.Count(b.draft.SideSize(team), "unit", "units")
	u.Text(row, fmt.Sprintf("%s · %d of %d %s", units, b.total(team), b.budget, b.measure), style)
}

func (b *battleScreen) pickSeat(team game.Team) {
	commander := b.draft.Entrants[b.force(team)[0]]
	commander.Name = team.String()
	b.lobby.PickSeat(&commander, func() {
		for _, i := range b.force(team) {
			b.draft.Entrants[i].Computer = commander.Computer
		}
	})
}

func (b *battleScreen) drawUnits(u *widget.UI, r *rect, team game.Team) {
	removed := -1
	for _, i := range b.force(team) {
		row := r.CutTop(u.AtLeastTarget(unitRowHeight))
		remove := widget.NewAction("×", "", func() { removed = i }).Named(fmt.Sprint("remove ", i+1))
		remove.Look = widget.Flat
		remove.Centered = true
		u.Act(row.CutRight(u.Row()), remove.WithTip("Take it out of the force."))
		b.drawUnit(u, row, i)
	}
	if removed >= 0 {
		b.draft.Entrants = slices.Delete(slices.Clone(b.draft.Entrants), removed, removed+1)
		b.selected = max(0, min(b.selected, len(b.draft.Entrants)-1))
	}
}

func (b *battleScreen) drawUnit(u *widget.UI, row rect, i int) {
	e := &b.draft.Entrants[i]
	control := widget.Control{Name: fmt.Sprint("unit ", i+1), Role: widget.ButtonRole, Label: e.Name}
	touch := u.HitAs(control, row, nil)
	if touch.Used {
		b.selected = i
		if u.Compact() {
			b.showUnit()
		}
	}
	switch {
	case i == b.selected && !u.Compact():
		u.Fill(row, widget.Corner, widget.Chosen)
	case touch.Hovered:
		u.Fill(row, widget.Corner, widget.Raised)
	}
	u.FocusRing(row, touch, widget.Bright)
	render.PortraitOf(&e.Mech, e.Team).Draw(u.Canvas, row.CutLeft(row.H))
	row = row.Inset(widget.Gap, 3)
	top := row.CutTop(row.H / 2)
	top.CutRight(u.Text(top, fmt.Sprint(b.worth(&e.Mech), " ", b.measure), widget.Small.Right()) + widget.Gap)
	row.CutRight(u.Text(row, fmt.Sprintf("%d/%d", e.Mech.Pilot.Gunnery, e.Mech.Pilot.Piloting), widget.Small.Right()))
	u.Text(top, e.Name, widget.Label)
	u.Text(row, e.Mech.Design.Name(), widget.Small)
}

// drawCrew edits the selected unit's name and skills, in rows that it cuts off r.
func (b *battleScreen) drawCrew(u *widget.UI, r *rect) {
	const longestName = 40
	e := &b.draft.Entrants[b.selected]
	pilot := &e.Mech.Pilot
	name := captioned(u, 4, "NAME", func(row rect) { u.TextField("unit name", row, &e.Name, "", longestName) })
	skill := func(caption string, value *int) widget.Column {
		return captioned(u, 3, strings.ToUpper(caption), func(row rect) {
			u.Stepper(caption, row, value, 0, game.MaxSkill, 1)
		})
	}
	columns := []widget.Column{
		name, skill("gunnery", &pilot.Gunnery), skill(record.PilotingName(e.Mech.Design), &pilot.Piloting),
	}
	switch {
	case e.Mech.Design.IsTroops():
		columns = append(columns, captioned(u, 3, "IF A BAY HAS ROOM", func(row rect) {
			u.Checkbox(row, "Carried", "", &e.Mounted)
		}))
	case inspect.HasLoadout(e.Mech.Design):
		ammo := widget.NewAction("Ammo", "", func() { b.lobby.PickAmmunition(&e.Mech) })
		columns = append(columns, captioned(u, 2, "", func(row rect) { u.Act(row, ammo) }))
	}
	u.Columns(r, widget.Gap, columns...)
	r.CutTop(widget.Gap)
}

// showUnit is the selected unit's crew and sheet, for a layout with no room for them at the side.
func (b *battleScreen) showUnit() {
	b.lobby.shell.Dialog(func(u *widget.UI) widget.Dialog {
		return widget.Dialog{
			Title: b.draft.Entrants[b.selected].Mech.Design.Name(),
			Width: sheet.Width,
			Body: func(r *rect) {
				b.drawCrew(u, r)
				b.sheet.DrawWhole(u, r, b.sheetView())
			},
			Buttons: []widget.Action{b.lobby.shell.Dismiss("Done").AsPrimary()},
		}
	})
}

func (b *battleScreen) forceActions(team game.Team) []widget.Action {
	add := widget.NewAction("Add a unit", "", func() { b.addUnit(team) }).Named(team.String() + " add")
	if b.draft.SideSize(team) >= game.MostPerSide {
		add.Refusal = rules.Refusal(fmt.Sprintf("a side has at most %d units", game.MostPerSide))
	}
	made := widget.NewAction("Make one for me…", "", func() { b.showMuster(team) }).Named(team.String() + " muster")
	return widget.Centered([]widget.Action{add, made.WithTip("A whole force, drawn to the budget.")})
}

func (b *battleScreen) addUnit(team game.Team) {
	from := b.lobby.files.Roster.Entries[0].Design
	if places := b.force(team); len(places) > 0 {
		from = b.draft.Entrants[places[len(places)-1]].Mech.Design
	}
	title := fmt.Sprintf("Add to %s: %d %s left", team, b.budget-b.total(team), b.measure)
	b.lobby.pickAnyUnit(title, team, from, func(d *rules.Design) {
		muster.Enlist(b.draft, team, d)
		b.selected = slices.Max(b.force(team))
	})
}

// showMuster asks what sort of force to make, in place of a side's.
func (b *battleScreen) showMuster(team game.Team) {
	sh := b.lobby.shell
	order := muster.Order{Units: max(1, b.draft.SideSize(team)), Measure: b.measure, Budget: b.budget, Era: game.Era3025}
	made := widget.NewAction("Make it", widget.Enter, func() {
		muster.Replace(b.draft, team, muster.Make(b.lobby.files.Roster, order, sh.Platform.Seed()))
		sh.CloseDialog()
	})
	sh.Dialog(func(u *widget.UI) widget.Dialog {
		field := u.CaptionedHeight() + widget.Gap
		return widget.Dialog{
			Title: "Make a force for " + team.String(),
			Width: 520,
			Body: func(r *rect) {
				widget.Choice(u, "mix", u.Captioned(r.CutTop(field), "OF"), &order.Mix, "'Mechs", "Vehicles", "Combined arms")
				widget.Choice(u, "era", u.Captioned(r.CutTop(field), "TECHNOLOGY"), &order.Era, "Any", "No Clan", "3025")
				r.CutTop(widget.Gap)
				inspect.Figure(u, r, "Units", &order.Units, 1, game.MostPerSide, 1)
			},
			Buttons: []widget.Action{sh.Dismiss("Cancel"), made.AsPrimary()},
			Note:    fmt.Sprintf("Up to %d %s. It replaces this force.", b.budget, b.measure),
		}
	})
}
