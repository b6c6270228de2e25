package inspect

import (
	"fmt"

	"mechduel/game/narrate"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// Condition is a dialog that edits a 'Mech's damage, heat, delays and ammunition. It returns the room for its buttons.
func Condition(u *widget.UI, title string, d *rules.Design, c *rules.Condition) (footer rect) {
	const width = 1180
	body := func(r *rect) {
		figures(u, r, d, c)
		sections(u, r, d, c)
	}
	u.LeavePanorama()
	r := u.Modal(title, width, u.HeightOf(min(width, u.Bounds().W), body)+widget.Margin+u.Row())
	footer = r.CutBottom(u.Row())
	r.CutBottom(widget.Gap)
	u.Page("condition", r, body)
	return footer
}

// figures edits the heat, the pilot's hits, each weapon's delay and each bin's shots.
func figures(u *widget.UI, r *rect, d *rules.Design, c *rules.Condition) {
	nextCell := widget.Cells(r, widget.Across(*r, 76+stepperWidth(u, 104), 6), lineHeight(u)+widget.Gap, widget.Margin)
	if d.IsMech() {
		Figure(u, new(nextCell()), "Heat", &c.Heat, 0, 200, 1)
		Figure(u, new(nextCell()), "Pilot hits", &c.PilotHits, 0, rules.PilotDead-1, 1)
	}
	if d.Kind == rules.VehicleKind {
		Figure(u, new(nextCell()), "MP lost", &c.Hull.MPLost, 0, d.Walk, 1)
		u.Checkbox(nextCell(), "Immobilized", "", &c.Hull.Immobilized)
	}
	if d.HasTurretOnTop() {
		u.Checkbox(nextCell(), "Turret locked", "", &c.Hull.TurretLocked)
	}
	if d.Collar > 0 {
		left := int8(d.Collar) - c.CollarLost
		Figure(u, new(nextCell()), "Collar", &left, 0, d.Collar, 1)
		c.CollarLost = int8(d.Collar) - left
	}
	labelled := func(label, caption string, width float64) (stepper rect) {
		cell := nextCell()
		row := cell.CutTop(lineHeight(u)).Inset(0, 1)
		stepper = row.CutRight(stepperWidth(u, width))
		u.Text(row.CutBottom(row.H/2), caption, widget.Caption)
		u.Text(row, label, widget.Small.In(widget.Bright))
		return stepper
	}
	for i := range d.Mounts {
		if d.Scales().Standard {
			break
		}
		delay := int(c.Delays[i])
		room := labelled(d.Mounts[i].Name, "indicator, "+d.WhereIs(&d.Mounts[i]), 72)
		u.Stepper(fmt.Sprint("delay ", i+1), room, &delay, 0, rules.MaxDelay, 1)
		c.Delays[i] = int8(delay)
	}
	for i := range c.Shots {
		shots := int(c.Shots[i])
		room := labelled(d.Bins[i].Weapon.Name, "shots, "+d.Section(d.Bins[i].Location).Code, 90)
		u.Stepper(fmt.Sprint("shots ", i+1), room, &shots, 0, d.Bins[i].Shots, 1)
		c.Shots[i] = int16(shots)
	}
}

// sections edits each location's points and critical slots, in a column of its own.
func sections(u *widget.UI, r *rect, d *rules.Design, c *rules.Condition) {
	const labelWidth = 40
	mostSlots := len(d.Layout[rules.CT])
	slotRow := u.AtLeastTarget(19)
	line := lineHeight(u)
	across := widget.Across(*r, labelWidth+stepperWidth(u, 90), int(rules.Locations))
	// A compact layout has one wide column, with the slots side by side.
	slotsAcross := 1
	if u.Compact() {
		across, slotsAcross = 1, 3
	}
	nextColumn := widget.Cells(r, across, Row+3*line+2*widget.Gap+float64(mostSlots/slotsAcross)*slotRow, widget.Gap)
	for _, at := range d.HitLocations() {
		column := nextColumn()
		u.Text(column.CutTop(Row), narrate.Capital(d.PartName(at)), widget.Label)
		points(u, column.CutTop(line), at, "Armor", &c.Armor[at], d.Plate[at])
		points(u, column.CutTop(line), at, "Rear", &c.RearArmor[at], d.RearPlate[at])
		points(u, column.CutTop(line), at, "Inner", &c.Structure[at], d.Structure[at])
		column.CutTop(widget.Gap)
		nextSlot := widget.Cells(&column, slotsAcross, slotRow, 0)
		for index, slot := range d.Layout[at] {
			if slot.Part == rules.Empty {
				continue
			}
			bit := uint16(1) << index
			if critical(u, nextSlot(), fmt.Sprint(at, " slot ", index+1), slot.Name, c.Hits[at]&bit != 0) {
				c.Hits[at] ^= bit
			}
		}
	}
}

// points edits some armor or structure, if the location has any.
func points(u *widget.UI, row rect, at rules.Location, label string, value *int16, most int) {
	n := int(*value)
	if most > 0 {
		row = row.Inset(0, 1)
		u.Stepper(at.String()+" "+label, row.CutRight(stepperWidth(u, 90)), &n, 0, most, 1)
		u.Text(row, label, widget.Small)
		*value = int16(n)
	}
}

// critical draws a critical slot, and reports whether it was clicked.
func critical(u *widget.UI, row rect, name, text string, hit bool) (toggled bool) {
	t := u.Hit(name, row, "", nil)
	style := widget.Small
	if hit {
		u.Fill(row.Inset(0, 1), 3, canvas.Fade(widget.Bad, 0.25))
		style = style.In(widget.Bad).Strong()
	} else if t.Hovered {
		u.Fill(row.Inset(0, 1), 3, widget.Raised)
	}
	u.FocusRing(row, t, widget.Bright)
	u.Text(row.Inset(3, 0), text, style)
	return t.Used
}
