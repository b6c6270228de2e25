package sheet

import (
	"fmt"
	"strings"

	"mechduel/game/narrate"
	"mechduel/game/record"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// doll draws the armor diagram or, if inner is set, that of the structure.
func doll(u *widget.UI, r rect, v View, inner bool) {
	const tallest = 1.3
	m := v.Mech
	r = canvas.Around(r.Center(), r.W, min(r.H, r.W*tallest))
	render.Doll(u.Canvas, r, m, inner)
	render.DollFlashesOf(u.Canvas, r, m.Design, v.Flashes)
	for _, at := range m.Design.HitLocations() {
		u.Explain(render.DollPartOf(r, m.Design, at), func() widget.Card { return locationCard(m, at) })
	}
}

func locationCard(m *rules.Mech, at rules.Location) widget.Card {
	d := m.Design
	card := widget.Card{Title: narrate.Capital(d.PartName(at))}
	card.Add("Armor", fmt.Sprintf("%d of %d", m.Armor[at], d.Plate[at]), plain)
	if d.Section(at).RearArmor {
		card.Add("Rear armor", fmt.Sprintf("%d of %d", m.RearArmor[at], d.RearPlate[at]), plain)
	}
	card.Add("Structure", fmt.Sprintf("%d of %d", m.Structure[at], d.Structure[at]), plain)
	for i, slot := range d.Layout[at] {
		if m.Hits[at]>>i&1 != 0 {
			card.Add(slot.Name, "hit", widget.Bad)
		} else if blast := m.SlotBlast(at, i); blast > 0 {
			card.Add(slot.Name, fmt.Sprint("explodes for ", blast), widget.Accent)
		}
	}
	if m.Narced.Has(at) {
		card.Text = "A Narc pod is attached here."
	}
	return card
}

// systems draws a row of hit boxes for each of the 'Mech's vital systems.
func systems(u *widget.UI, r rect, all []record.System) {
	r.CutTop(2)
	for i, column := range r.Columns(2, 4, 3, 4, 5) {
		system := all[i]
		u.Explain(column, func() widget.Card { return widget.Card{Text: system.Effect} })
		u.Text(column.CutTop(15), strings.ToUpper(system.Name), heading)
		column.H = 15
		for box := range system.Boxes {
			at := column.CutLeft(15).At(0.4, 0.5)
			fill := render.Blank
			if box < system.Hits {
				fill = render.RedInk
			}
			u.Disc(at, 6, fill)
			u.Ring(at, 6, 1, render.Ink)
		}
	}
}

// pilot draws a box for each hit that a MechWarrior can take, with the roll to stay conscious.
func pilot(u *widget.UI, r rect, p rules.Pilot) {
	title := "MECHWARRIOR · hits, and roll to stay conscious"
	style := heading
	if p.Unconscious {
		title = "MECHWARRIOR · unconscious"
		style = heading.In(render.RedInk)
	}
	u.Text(r.CutTop(16), title, style)
	for i, box := range r.Split(2, rules.PilotDead) {
		text := "Dead"
		fill := render.Blank
		ink := render.Ink
		if i+1 < rules.PilotDead {
			text = fmt.Sprint(rules.ConsciousnessNeed(i + 1))
		}
		if i < p.Hits {
			fill, ink = render.RedInk, render.Blank
		}
		u.Fill(box, 3, fill)
		u.Stroke(box, 3, 1, render.Ink)
		u.Text(box, text, entry.In(ink).Centered())
	}
}

// slotColumns is the locations in each column of the page of critical slots.
var slotColumns = [][]rules.Location{
	{rules.LA, rules.LL}, {rules.LT}, {rules.CT, rules.HD}, {rules.RT}, {rules.RA, rules.RL},
}

// slots lists every critical slot, laid out as the 'Mech is.
func slots(u *widget.UI, r rect, m *rules.Mech) {
	const lines = 20.5 // the tallest column: two headings, a gap, and eighteen slots
	r.CutTop(4)
	height := min(slotHeight, r.H/lines)
	for i, column := range r.Split(4, len(slotColumns)) {
		for _, at := range slotColumns[i] {
			locationSlots(u, &column, height, m, at)
			column.CutTop(height / 2)
		}
	}
}

// locationSlots lists one location's slots under its name, in lines of some height that it cuts off r.
func locationSlots(u *widget.UI, r *rect, height float64, m *rules.Mech, at rules.Location) {
	style := canvas.Style{Size: min(12, height-1.5), Color: render.Ink}
	title := r.CutTop(height)
	u.Fill(title, 2, render.PaperEdge)
	u.Text(title, narrate.Capital(m.Design.PartName(at)), heading.Centered())
	for index, slot := range m.Design.Layout[at] {
		slotRow(u, r.CutTop(height), style, m, at, index, slot)
	}
}

func slotRow(u *widget.UI, row rect, style canvas.Style, m *rules.Mech, at rules.Location, index int, slot rules.Slot) {
	name := slot.Name
	note := ""
	switch slot.Part {
	case rules.Empty:
		name = "–"
		style = style.In(render.FaintInk)
	case rules.Unmodelled:
		style = style.In(render.FaintInk)
		note = rules.NotModelled
	case rules.AmmoPart:
		style = style.Strong()
		note = fmt.Sprintf(": %d left", m.Ammo[slot.Index].Shots)
	default:
	}
	u.Explain(row, func() widget.Card { return widget.Card{Text: name + note} })
	u.Text(row.CutLeft(9), fmt.Sprint(index%6+1), style.In(render.FaintInk))
	out := m.SlotOut(at, index) && slot.Part != rules.Empty
	if out {
		style.Color = render.RedInk
	}
	width := u.Text(row, shortName(u, row.W, style, name, ""), style)
	if out {
		u.Fill(rect{X: row.X, Y: row.Center().Y, W: width, H: 1}, 0, render.RedInk)
	}
}
