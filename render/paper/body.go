package paper

import (
	"fmt"
	"strings"

	"mechduel/rules"
)

const (
	plateTitle  = 4.2
	plateCorner = 1.6
	platePad    = 1.3
	plateFoot   = 1
	bandLabel   = 2.8
	// A column of two plates has so many labelled bands of pips, and so many lines of pips and slots.
	columnBands, columnLines = 5, 35
	slotsPerDie              = 6

	// Pips are set out in fives, to be counted at a glance.
	pipGroup, pipsPerRow, maxPipsPerRow = 5, 10, 20
	widestPitch                         = 3.2
	groupGap                            = 0.35 // of the pitch
)

// platePlan is the lines that a location gives to each band of pips, and to its slots.
type platePlan struct{ armor, rear, structure, slots float64 }

func planOf(at rules.Location) platePlan {
	switch at {
	case rules.HD:
		return platePlan{armor: 2, structure: 2, slots: 6}
	case rules.CT:
		return platePlan{armor: 6, rear: 3, structure: 4, slots: 12}
	case rules.LT, rules.RT:
		return platePlan{armor: 4, rear: 2, structure: 3, slots: 12}
	case rules.LA, rules.RA:
		return platePlan{armor: 6, structure: 3, slots: 12}
	default:
		return platePlan{armor: 5, structure: 3, slots: 6}
	}
}

func (p platePlan) height(line float64) float64 {
	height := plateTitle + 2*bandLabel + line*(p.armor+p.rear+p.structure+p.slots) + plateFoot
	if p.rear > 0 {
		height += bandLabel
	}
	return height
}

// body gives each location a plate with all that can be hit there, laid out as the 'Mech stands.
func (d *document) body(b box, f *form) {
	line := (b.h - gap - 2*(plateTitle+plateFoot) - columnBands*bandLabel) / columnLines
	shoulder := planOf(rules.LT).height(line) - planOf(rules.LA).height(line)
	stance := [][]rules.Location{
		{rules.LA},
		{rules.LT, rules.LL},
		{rules.HD, rules.CT},
		{rules.RT, rules.RL},
		{rules.RA},
	}
	columns := b.columns(len(stance), gap)
	left := &columns[0]
	right := &columns[len(columns)-1]
	left.cutTop(shoulder)
	right.cutTop(shoulder)
	for i, stack := range stance {
		for _, at := range stack {
			d.location(columns[i].cutTop(planOf(at).height(line)), at, f.locations[at], line)
			columns[i].cutTop(gap)
		}
	}
	d.wounds(*left, f.wounds)
	d.systems(*right, f.systems)
}

func (d *document) plateHeading(title box, l location) {
	name := strings.ToUpper(l.name)
	d.brush(ink)
	if l.fate != "" {
		d.brush(red)
		name += " · " + l.fate
	}
	d.plate(title, plateCorner, 0, "F")
	d.text(title.inset(plateCorner, 0), name, heading.in(white).aligned(centered))
}

func (d *document) location(whole box, at rules.Location, l location, line float64) {
	b := whole
	plan := planOf(at)
	d.plateHeading(b.cutTop(plateTitle), l)
	d.band(b.cutTop(bandLabel+line*plan.armor), "ARMOR", l.armor, l.unfilled)
	if plan.rear > 0 {
		d.band(b.cutTop(bandLabel+line*plan.rear), "REAR ARMOR", l.rear, l.unfilled)
	}
	inner := b.cutTop(bandLabel + line*plan.structure + plateFoot/2.0)
	d.fill(inner, shade)
	inner.cutBottom(plateFoot / 2.0)
	d.band(inner, "STRUCTURE", l.structure, l.unfilled)
	for i, slot := range l.slots {
		row := b.cutTop(line)
		if i == slotsPerDie {
			d.line(row.x, row.y, row.right(), row.y, faint)
		}
		d.slot(row.inset(platePad, 0), i, slot, l)
	}
	d.pen(stroke, ink)
	d.plate(whole, plateCorner, plateCorner/2, "D")
}

// band is a row of pips under its name and figure.
func (d *document) band(b box, name string, t tally, unfilled bool) {
	b = b.inset(platePad, 0)
	title := b.cutTop(bandLabel).moved(0, 0.2)
	d.text(title, name, label)
	figure := heading.sized(7).aligned(flushRight)
	switch {
	case unfilled:
	case t.lost > 0:
		d.text(title, fmt.Sprintf("%d of %d", t.full-t.lost, t.full), figure.in(red))
	default:
		d.text(title, fmt.Sprint(t.full), figure)
	}
	d.pips(b, t)
}

func (d *document) slot(row box, index int, slot slotRow, l location) {
	const dieWidth, blockWidth = 2.6, 4
	textStyle := entry.sized(min(7.5, row.h*2.3))
	d.text(row.cutLeft(dieWidth), fmt.Sprint(index%slotsPerDie+1), textStyle.in(faint))
	// In a location of twelve slots, a first die picks the block.
	if len(l.slots) > slotsPerDie && index%slotsPerDie == 0 {
		block := "1–3"
		if index > 0 {
			block = "4–6"
		}
		d.text(row.cutRight(blockWidth), block, label.aligned(flushRight))
	}
	name := slot.Name
	switch {
	case l.unfilled:
		d.underline(row.inset(0, 0.2), ruled)
		return
	case slot.Part == rules.Empty:
		name = "–"
		textStyle = textStyle.in(ruled)
	case slot.Part == rules.Unmodelled:
		name = strings.TrimSuffix(name, rules.NotModelled)
		textStyle = textStyle.in(faint)
	case slot.Part == rules.WeaponPart, slot.Part == rules.AmmoPart:
		textStyle = textStyle.strong()
	}
	d.strikeOutIf(row, name, textStyle, slot.out)
}

// pips draws a tally from the top left of a box, as large as will fit.
func (d *document) pips(b box, t tally) {
	const radius = 0.42 // of the pitch
	across := func(column int) float64 { return float64(column) + groupGap*float64(column/pipGroup) }
	perRow, pitch := pipsPerRow, 0.0
	for try := pipsPerRow; try <= maxPipsPerRow; try += pipGroup {
		rows := max(1, ceilDiv(t.full, try))
		fit := min(widestPitch, b.w/(across(try-1)+1), b.h/float64(rows))
		if fit > pitch {
			perRow, pitch = try, fit
		}
	}
	for i := range t.full {
		x := b.x + pitch*(across(i%perRow)+0.5)
		y := b.y + pitch*(float64(i/perRow)+0.5)
		d.pip(x, y, pitch*radius, i < t.lost)
	}
}
