package workshop

import (
	"fmt"

	"mechduel/game/narrate"
	"mechduel/rules"
	"mechduel/rules/construct"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

func (s *vehicleScreen) drawChassis(u *widget.UI, r rect) {
	v := s.draft
	captioned := func(caption string) rect {
		defer r.CutTop(widget.Gap)
		return u.Captioned(r.CutTop(u.CaptionedHeight()), caption)
	}
	figure := func(label string, value, low, high, step int, set func(*construct.VehicleDraft, int)) {
		if inspect.Figure(u, &r, label, &value, low, high, step) {
			s.edit(func(v *construct.VehicleDraft) { set(v, value) })
		}
	}
	motion := v.Motion - rules.Tracked
	motions := widget.Choices("motion", &motion, "Tracked", "Wheeled", "Hover", "VTOL")
	u.Toolbar(captioned("MOTION"), motions[:2]...)
	u.Toolbar(r.CutTop(u.Row()), motions[2:]...)
	r.CutTop(widget.Gap)
	if rules.Tracked+motion != v.Motion {
		s.edit(func(v *construct.VehicleDraft) { v.SetMotion(rules.Tracked + motion) })
	}
	if widget.Choice(u, "engine", captioned("ENGINE"), &v.Power, "Fusion", "ICE", "XL") {
		s.edit(func(next *construct.VehicleDraft) { next.Power = v.Power })
	}
	u.Paragraph(&r, engineNotes[v.Power], widget.Small)
	r.CutTop(widget.Gap)

	const fastest = 20
	figure("Tons", v.Tons, 5, construct.MostVehicleTons(v.Motion), 5, (*construct.VehicleDraft).SetTons)
	figure("Cruise MP", v.Walk, 1, fastest, 1, func(v *construct.VehicleDraft, mp int) { v.Walk = mp })
	figure("Troop bay, tons", v.Bay, 0, v.Tons, 1, func(v *construct.VehicleDraft, tons int) { v.Bay = tons })
	turret := v.Has(rules.HullTurret)
	if v.Motion != rules.VTOL && u.Checkbox(r.CutTop(u.Row()), "Turret", "", &turret) {
		s.edit(func(v *construct.VehicleDraft) { v.SetTurret(turret) })
	}
	u.Paragraph(&r, narrate.Figures(s.design), widget.Small)

	fillArmor := func(v *construct.VehicleDraft) { v.FillArmor(s.design) }
	fill := widget.NewAction("Fill armor", "F", func() { s.edit(fillArmor) })
	fill.Centered = true
	u.Act(r.CutBottom(u.Row()), fill.WithTip("Spend every spare ton on armor, or take off what is overweight."))
}

var engineNotes = map[rules.PowerPlant]string{
	rules.Fusion:     "It comes with ten heat sinks, for energy weapons.",
	rules.Combustion: "Cheap and heavy. Energy weapons need sinks and amplifiers.",
	rules.ExtraLight: "Half a fusion engine's weight, at four times the price.",
}

func (s *vehicleScreen) drawCatalog(u *widget.UI, r rect) {
	const rowHeight = 27
	catalog := s.draft.Catalog(s.files.Roster.Armory)
	if !s.draft.Has(s.into) {
		s.into = rules.HullFront
	}
	add := widget.NewAction("Add it", widget.Enter, func() {
		s.edit(func(v *construct.VehicleDraft) { v.Add(catalog[s.listed], s.into) })
	})
	add.Repeats = true
	add.Centered = true
	u.Act(r.CutBottom(widget.Row), add.WithTip("A weapon goes in the location that is lit, and all else in the body."))
	r.CutBottom(widget.Gap)
	heading := r.CutTop(widget.Caption.Leading()).Inset(9, 0)
	u.Text(heading, "CATALOG", widget.Caption)
	u.Text(heading.Inset(widget.Margin, 0), "TONS", widget.Caption.Right())
	opened := u.List("catalog", r, len(catalog), rowHeight, &s.listed, func(i int, row rect) {
		it := catalog[i]
		u.Fill(row.CutLeft(4).Inset(0, 5), 1, colorOf(it))
		row.CutLeft(widget.Gap)
		row.CutRight(u.Text(row, fmt.Sprint(s.draft.TonsOf(it)), widget.Small.Right()))
		u.Text(row, it.Label(), widget.Body)
	})
	if opened {
		add.Do()
	}
}

// drawLocations has each location's armor and items. One is lit, to take new weapons.
func (s *vehicleScreen) drawLocations(u *widget.UI, r *rect) {
	const itemHeight, itemWidth, mostArmor = 26, 150, 400
	v := s.draft
	for at := range rules.HullBody + 1 {
		if !v.Has(at) {
			continue
		}
		name := v.Section(at).Name
		row := r.CutTop(u.Row())
		if at != rules.HullBody {
			points, most := v.Points(at), mostArmor
			if at == rules.Rotor {
				most = max(points, rules.MostRotorArmor)
			}
			u.Stepper("armor "+name, row.CutRight(widget.StepperWidth), &points, 0, most, 1)
			u.Text(row.CutRight(52).Inset(widget.Gap, 0), "Armor", widget.Small.Right())
			if points != v.Points(at) {
				s.edit(func(v *construct.VehicleDraft) { v.SetPoints(at, points) })
			}
		}
		if at < rules.Rotor {
			light := widget.NewAction(narrate.Capital(name), "", func() { s.into = at }).WithTip("New weapons go here.")
			light.Selected = at == s.into
			u.Act(row, light)
		} else {
			u.Text(row.Inset(9, 0), narrate.Capital(name), widget.Label)
		}
		r.CutTop(2)
		nextCell := widget.Cells(r, widget.Across(*r, itemWidth, 3), u.AtLeastTarget(itemHeight), 2)
		for i, item := range v.Items(at) {
			remove := widget.NewAction("× "+item, "", func() { s.edit(func(v *construct.VehicleDraft) { v.Remove(at, i) }) })
			remove.Look = widget.Flat
			u.Act(nextCell(), remove.Named(fmt.Sprint(name, " item ", i+1)).WithTip("Take it off."))
		}
		r.CutTop(widget.Gap)
	}
}
