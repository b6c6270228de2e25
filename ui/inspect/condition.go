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
	const width, height, slotRow, across = 1180, 590, 19, 6
	r := u.Modal(title, width, height)
	footer = r.CutBottom(widget.Row)
	rows := (len(d.Mounts) + len(c.Shots) + 2 + across - 1) / across
	u.Scroll("condition", r, float64(rows)*(Row+widget.Gap)+5*Row+12*slotRow, func(r rect) {
		var cells []rect
		next := func() *rect {
			if len(cells) == 0 {
				cells = r.CutTop(Row+widget.Gap).Split(widget.Margin, across)
			}
			cell := &cells[0]
			cells = cells[1:]
			return cell
		}
		Figure(u, next(), "Heat", &c.Heat, 0, 200, 1)
		Figure(u, next(), "Pilot hits", &c.PilotHits, 0, rules.PilotDead-1, 1)
		for i := range d.Mounts {
			row, delay := next().CutTop(Row).Inset(0, 1), int(c.Delays[i])
			u.Stepper(fmt.Sprint("delay ", i+1), row.CutRight(72), &delay, 0, rules.MaxDelay, 1)
			u.Text(row.CutBottom(row.H/2), "indicator, "+d.Mounts[i].Where(), widget.Caption)
			u.Text(row, d.Mounts[i].Name, widget.Small.In(widget.Bright))
			c.Delays[i] = int8(delay)
		}
		for i := range c.Shots {
			row, shots := next().CutTop(Row).Inset(0, 1), int(c.Shots[i])
			u.Stepper(fmt.Sprint("shots ", i+1), row.CutRight(90), &shots, 0, d.Bins[i].Shots, 1)
			u.Text(row.CutBottom(row.H/2), "shots, "+d.Bins[i].Location.String(), widget.Caption)
			u.Text(row, d.Bins[i].Weapon.Name, widget.Small.In(widget.Bright))
			c.Shots[i] = int16(shots)
		}
		for i, column := range r.Split(widget.Gap, int(rules.Locations)) {
			at := rules.Location(i)
			u.Text(column.CutTop(Row), narrate.Capital(d.PartName(at)), widget.Label)
			points(u, column.CutTop(Row), at, "Armor", &c.Armor[at], d.Plate[at])
			points(u, column.CutTop(Row), at, "Rear", &c.RearArmor[at], d.RearPlate[at])
			points(u, column.CutTop(Row), at, "Inner", &c.Structure[at], d.Structure[at])
			column.CutTop(widget.Gap)
			for index, slot := range d.Layout[at] {
				if slot.Part != rules.Empty && critical(u, column.CutTop(slotRow), fmt.Sprint(at, " slot ", index+1), slot.Name, c.Hits[at]>>index&1 != 0) {
					c.Hits[at] ^= 1 << index
				}
			}
		}
	})
	return footer
}

func points(u *widget.UI, row rect, at rules.Location, label string, value *int16, most int) {
	if n := int(*value); most > 0 {
		row = row.Inset(0, 1)
		u.Stepper(at.String()+" "+label, row.CutRight(90), &n, 0, most, 1)
		u.Text(row, label, widget.Small)
		*value = int16(n)
	}
}

func critical(u *widget.UI, row rect, name, text string, hit bool) (toggled bool) {
	t, style := u.Hit(name, row, "", nil), widget.Small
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
