package paper

import (
	"fmt"
	"strings"

	"mechduel/game/record"
	"mechduel/rules"
)

// form is what a record sheet says. A blank sheet is one with little in it.
type form struct {
	name, player, mech          string
	gunnery, piloting, reflexes string
	tons                        string
	speeds                      [len(gaits)]string
	jump, sinks                 string
	// note is whatever has no box of its own.
	note string

	weapons   []weaponRow
	ammo      []ammoRow
	locations [rules.Locations]location
	systems   []record.System
	quirks    []rules.Quirk
	wounds    int
	heat      rules.Heat
}

var gaits = record.Gaits()

// weaponRow is a line of the weapons table. With no Mount, it is left to be written in.
type weaponRow struct {
	*rules.Mount
	state   rules.WeaponState
	figures [4]string
	out     bool
}

// ammoRow is one slot of ammunition. With no name, it is left to be written in.
type ammoRow struct {
	name  string
	shots tally
	out   bool
}

// tally is a number of pips, and how many of them are filled.
type tally struct{ full, lost int }

func tallyOf(full int, left int16) tally { return tally{full, full - int(left)} }

type location struct {
	name, fate             string
	armor, rear, structure tally
	slots                  []slotRow
	// unfilled is set when the figures are yet to be written in.
	unfilled bool
}

type slotRow struct {
	rules.Slot
	out bool
}

func formOf(e record.Sheet) *form {
	m, d := e.Mech, e.Mech.Design
	r := &form{
		name: e.Name, player: e.Player, mech: d.Name(), tons: fmt.Sprint(d.Tons), note: noteOn(m),
		gunnery: fmt.Sprint(m.Pilot.Gunnery), piloting: fmt.Sprint(m.Pilot.Piloting), reflexes: fmt.Sprint(m.Pilot.Reflexes),
		wounds: m.Pilot.Hits, heat: m.Heat, systems: e.Systems(), quirks: d.Quirks,
	}
	r.readMovement(e)
	for i := range d.Mounts {
		r.weapons = append(
			r.weapons,
			weaponRow{Mount: &d.Mounts[i], state: m.Weapons[i], figures: e.WeaponFigures(i), out: m.WeaponOut(i)},
		)
	}
	for i, bin := range d.Bins {
		name := strings.Replace(d.Layout[bin.Location][bin.Slot].Name, " Ammo", "", 1)
		r.ammo = append(
			r.ammo,
			ammoRow{
				name:  fmt.Sprint(name, " · ", bin.Location),
				shots: tallyOf(bin.Shots, m.Ammo[i].Shots),
				out:   m.SlotOut(bin.Location, bin.Slot),
			},
		)
	}
	for at := range rules.Locations {
		r.locations[at] = locationOf(m, at)
	}

	return r
}

// readMovement gives each figure as built, since heat passes, and beside it what is left now.
func (r *form) readMovement(now record.Sheet) {
	figure := func(built, now int) string {
		if built == now {
			return fmt.Sprint(built)
		}
		return fmt.Sprintf("%d (now %d)", built, now)
	}
	built := now.AsBuilt()
	design := now.Mech.Design
	for i, mode := range gaits {
		r.speeds[i] = figure(built.Speed(mode), now.Speed(mode))
	}
	r.jump = figure(built.Jump(), now.Jump())
	kind := "single"
	if design.DoubleSinks {
		kind = "double"
	}
	r.sinks = fmt.Sprintf("%d %s, shedding %s", design.HeatSinks, kind, figure(int(built.Shed()), int(now.Shed())))
}

func locationOf(m *rules.Mech, at rules.Location) location {
	d := m.Design
	l := location{
		name: d.PartName(at), armor: tallyOf(d.Plate[at], m.Armor[at]),
		rear: tallyOf(d.RearPlate[at], m.RearArmor[at]), structure: tallyOf(d.Structure[at], m.Structure[at]),
	}
	switch {
	case m.Lost.Has(at):
		l.fate = "lost"
	case m.Flooded.Has(at):
		l.fate = "flooded"
	}
	for i, slot := range d.Layout[at] {
		l.slots = append(l.slots, slotRow{slot, m.SlotOut(at, i) && slot.Part != rules.Empty})
	}
	return l
}

func noteOn(m *rules.Mech) string {
	var notes []string
	for _, each := range []struct {
		applies bool
		text    string
	}{
		{m.Wrecked() != "", "Out: " + m.Wrecked()}, {m.Shutdown, "Shut down"}, {m.Prone, "Prone"},
		{m.Pilot.Unconscious, "MechWarrior unconscious"},
		{len(m.Design.Unsupported) > 0, "Not modelled: " + strings.Join(m.Design.Unsupported, ", ")},
		{len(m.Design.Unfed()) > 0, "No usable ammunition for: " + strings.Join(m.Design.Unfed(), ", ")},
	} {
		if each.applies {
			notes = append(notes, each.text)
		}
	}
	return strings.Join(notes, " · ")
}

// blankForm has pips and slots enough for a 100-ton 'Mech.
func blankForm() *form {
	const weapons, bins = 12, 6
	r := &form{weapons: make([]weaponRow, weapons), ammo: make([]ammoRow, bins), systems: record.Sheet{}.Systems()}
	biped := &rules.Design{}
	for at := range rules.Locations {
		armor := 42
		rear := 0
		structure := 21
		switch at {
		case rules.HD:
			armor, structure = 9, 3
		case rules.CT:
			armor = 60
			rear = 30
			structure = 31
		case rules.LT, rules.RT:
			armor, rear = 40, 20
		default:
		}
		r.locations[at] = location{
			name: biped.PartName(at), armor: tally{full: armor}, rear: tally{full: rear}, structure: tally{full: structure},
			slots: make([]slotRow, biped.SlotCount(at)), unfilled: true,
		}
	}
	return r
}
