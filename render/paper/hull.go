package paper

import (
	"fmt"
	"strings"

	"mechduel/game/record"
	"mechduel/rules"
)

// hullFields is the header of a unit that is not a 'Mech.
func (d *document) hullFields(page *box, f *form) {
	figures := []field{{"Gunnery", f.gunnery, 12}, {record.PilotingName(f.design), f.piloting, 12}}
	if f.design.Kind == rules.VehicleKind {
		figures = append(figures, field{"Tons", f.tons, 12})
	}
	for i, mode := range record.GaitsOf(f.design) {
		figures = append(figures, field{f.design.ModeName(mode) + " MP", f.speeds[i], 16})
	}
	if f.design.Jump > 0 {
		figures = append(figures, field{"Jump", f.jump, 16})
	}
	d.fieldRow(page.cutTop(fieldHeight), []field{{"Type", f.mech, 37.5}, {"Name", f.name, 40.5}, {"Player", f.player, 22}})
	d.fieldRow(page.cutTop(fieldHeight), figures)
}

// hull gives each location of such a unit a plate. Beside them are its facts, and the table that it is hit on.
func (d *document) hull(b box, f *form) {
	const notesWidth, across, down = 74, 2, 3
	notes := b.cutRight(notesWidth)
	b.cutRight(gap)
	rows := b.rows(down)
	for i, at := range f.design.HitLocations() {
		cell := rows[i/across].columns(across, gap)[i%across]
		cell.cutBottom(gap)
		d.hullLocation(cell, f.locations[at], f.design.Kind)
	}

	var facts [][]string
	for _, fact := range f.facts {
		facts = append(facts, []string{fact.Name, fact.Value})
	}
	d.listing(&notes, strings.ToUpper(f.design.Kind.Noun()), 22, facts)
	switch f.design.Kind {
	case rules.VehicleKind:
		d.listing(&notes, "HIT LOCATION: FROM THE FRONT OR REAR | A SIDE", 6, hitRows(f.design, rules.Front, rules.Left))
		d.listing(&notes, "CRITICAL HITS", 6, criticalRows(f.design))
	case rules.EmplacementKind:
		d.listing(&notes, "HIT LOCATION", 6, hitRows(f.design, rules.Front))
	case rules.InfantryKind:
		d.listing(&notes, "DAMAGE, BY TROOPERS LEFT", 22, strengthRows(f.design))
	default:
	}
}

var innerNames = map[rules.Kind]string{
	rules.VehicleKind: "STRUCTURE", rules.InfantryKind: "TROOPERS", rules.ExoskeletonKind: "WEARER",
	rules.EmplacementKind: "POINTS",
}

func (d *document) hullLocation(whole box, l location, kind rules.Kind) {
	const innerHeight = 11
	b := whole
	d.plateHeading(b.cutTop(plateTitle), l)
	if l.armor.full > 0 {
		d.band(b.cutTop(b.h-innerHeight), "ARMOR", l.armor, false)
		d.fill(b, shade)
	}
	d.band(b, innerNames[kind], l.structure, false)
	d.pen(stroke, ink)
	d.plate(whole, plateCorner, plateCorner/2, "D")
}

// listing is a titled table, cut off the top of a box. Its first column has a width of its own.
func (d *document) listing(b *box, title string, keyWidth float64, rows [][]string) {
	const lineHeight = 4.4
	inside := d.panel(b.cutTop(plateTitle+lineHeight*float64(len(rows))), title)
	for i, line := range inside.rows(len(rows)) {
		d.underline(line, ruled)
		d.text(line.cutLeft(keyWidth), rows[i][0], heading)
		for column, cell := range line.columns(len(rows[i])-1, 1) {
			d.text(cell, rows[i][column+1], entry.sized(7))
		}
	}
	b.cutTop(2 * gap)
}

func hitRows(design *rules.Design, sides ...rules.Side) (rows [][]string) {
	for roll := 2; roll <= 12; roll++ {
		row := []string{fmt.Sprint(roll)}
		for _, side := range sides {
			hit := design.HullHit(side, roll)
			text := design.PartName(hit.At)
			if design.Kind == rules.VehicleKind && hit.At == rules.HullSide(side) {
				text = "side"
			}
			if hit.Effect != rules.NoEffect {
				text += ", " + hit.Effect.String()
			}
			if hit.Critical {
				text += ", critical"
			}
			row = append(row, text)
		}
		rows = append(rows, row)
	}
	return rows
}

func criticalRows(design *rules.Design) (rows [][]string) {
	for die := 1; die <= 6; die++ {
		rows = append(rows, []string{fmt.Sprint(die), design.HullCritical(die).String()})
	}
	return rows
}

// strengthRows has a line for each figure of damage that a platoon can do.
func strengthRows(design *rules.Design) (rows [][]string) {
	if len(design.Mounts) == 0 {
		return [][]string{{"Any", "unarmed"}}
	}
	weapon := design.Mounts[0]
	for troopers := design.Troopers; troopers > 0; troopers-- {
		if troopers == design.Troopers || weapon.DamageBy(troopers) != weapon.DamageBy(troopers+1) {
			rows = append(rows, []string{fmt.Sprint("Up to ", troopers), fmt.Sprint(weapon.DamageBy(troopers))})
		}
	}
	return rows
}
