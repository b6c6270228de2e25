package paper

import (
	"fmt"
	"image/color"

	"mechduel/game/record"
	"mechduel/rules"
)

const (
	hitRadius = 1.4
	hitPitch  = 3.6

	heatLines   = 3
	heatHeading = 4
	heatBox     = 4.2
	heatNote    = 3.1
	heatHeight  = heatHeading + heatLines*(heatBox+heatNote)
)

// panel heads a box that is not a part of the 'Mech, and returns the room under the heading.
func (d *document) panel(b box, title string) box {
	top := b.cutTop(plateTitle)
	d.fill(top, shade)
	d.text(top, title, heading.aligned(centered))
	return b.inset(platePad, 0)
}

// wounds lists the MechWarrior's wounds, each with the roll to stay conscious.
func (d *document) wounds(b box, hits int) {
	b = d.panel(b, "MECHWARRIOR")
	title := b.cutTop(plateTitle)
	d.text(title, "WOUND", label)
	d.text(title, "STAYS CONSCIOUS ON", label.aligned(flushRight))
	for i, row := range b.rows(rules.PilotDead) {
		need := "Dead"
		if i+1 < rules.PilotDead {
			need = fmt.Sprint(rules.ConsciousnessNeed(i+1), "+")
		}
		d.underline(row, ruled)
		x, y := row.cutLeft(hitPitch).center()
		d.pip(x, y, hitRadius, i < hits)
		d.text(row.inset(1, 0), fmt.Sprint(i+1), entry)
		d.text(row, need, entry.strong().aligned(flushRight))
	}
}

func (d *document) systems(b box, systems []record.System) {
	for i, row := range d.panel(b, "SYSTEM HITS").rows(len(systems)) {
		system := systems[i]
		d.underline(row, ruled)
		row.cutTop(0.6)
		title := row.cutTop(hitPitch)
		hitBoxes := title.cutRight(hitPitch * float64(system.Boxes))
		for hit, cell := range hitBoxes.columns(system.Boxes, 0) {
			x, y := cell.center()
			d.pip(x, y, hitRadius, hit < system.Hits)
		}
		d.text(title, system.Name, heading)
		d.paragraph(&row, system.Effect, aside)
	}
}

// heatScale has a box for each point, with each benchmark's effect written under its box.
func (d *document) heatScale(b box, scales *rules.Scales, now rules.Heat) {
	perLine := int(scales.Hottest()) / heatLines
	title := b.cutTop(heatHeading)
	title.cutLeft(d.text(title, "HEAT", heading) + gap)
	const howTo = "Add the turn's heat and take off what the sinks shed. " +
		"The highest benchmark of each kind that is reached applies."
	d.text(title, howTo, aside)
	if now > 0 {
		d.text(title, fmt.Sprint("Now ", now), heading.in(red).aligned(flushRight))
	}
	benchmarks := map[rules.Heat]rules.Benchmark{}
	for _, each := range scales.Heat {
		benchmarks[each.Heat] = each
	}
	for line, row := range b.rows(heatLines) {
		for i, cell := range row.cutTop(heatBox).columns(perLine, 0) {
			heat := rules.Heat(line*perLine + i + 1)
			fill := heatTint(scales.HeatShare(heat))
			textStyle := entry.sized(6.5).aligned(centered)
			if mark, ok := benchmarks[heat]; ok {
				fill = ink
				textStyle = textStyle.strong().in(white)
				d.benchmark(cell, scales, mark, mark.InForce(scales.HeatEffects(now)))
			}
			if heat == min(now, scales.Hottest()) {
				fill = red
				textStyle = textStyle.strong().in(white)
			}
			d.fill(cell, fill)
			d.frame(cell, hairline, faint)
			d.text(cell, fmt.Sprint(heat), textStyle)
		}
	}
}

func (d *document) benchmark(cell box, scales *rules.Scales, mark rules.Benchmark, inForce bool) {
	// No two benchmarks are closer than a standard point of heat.
	width := cell.w * float64(scales.Hexes)
	room := box{cell.right() - width, cell.bottom(), width, heatNote - 0.4}
	textStyle := aside.in(ink).aligned(flushRight)
	if inForce {
		textStyle = textStyle.strong().in(red)
	}
	d.line(room.right(), room.y, room.right(), room.bottom()-0.3, ink)
	d.text(room.inset(0.5, 0), mark.String(), textStyle)
}

// heatTint runs from white to a pale orange that still takes a pencil mark.
func heatTint(share float64) color.RGBA {
	hottest := rgb(0xffb48c)

	mix := func(to uint8) uint8 { return 0xff - uint8(float64(0xff-to)*share) }
	return color.RGBA{mix(hottest.R), mix(hottest.G), mix(hottest.B), 0xff}
}
