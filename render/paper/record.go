package paper

import (
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

// record is what a record sheet says. A blank sheet is one with little in it.
type record struct {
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
	systems   [len(systems)]int
	wounds    int
	heat      rules.Heat
}

var gaits = [...]rules.Mode{rules.Walk, rules.Run, rules.Sprint}

// weaponRow is a line of the weapons table. With no Mount, it is left to be written in.
type weaponRow struct {
	*rules.Mount
	state rules.WeaponState
	out   bool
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

func recordOf(e *game.Entrant) *record {
	m, d := &e.Mech, e.Mech.Design
	r := &record{
		name: e.Name, player: e.Player, mech: d.Name(), tons: fmt.Sprint(d.Tons), note: noteOn(m),
		gunnery: fmt.Sprint(m.Pilot.Gunnery), piloting: fmt.Sprint(m.Pilot.Piloting), reflexes: fmt.Sprint(m.Pilot.Reflexes),
		wounds: m.Pilot.Hits, heat: m.Heat,
	}
	r.readMovement(m)
	for i := range d.Mounts {
		r.weapons = append(r.weapons, weaponRow{&d.Mounts[i], m.Weapons[i], m.WeaponOut(i)})
	}
	for i, bin := range d.Bins {
		name := strings.Replace(d.Layout[bin.Location][bin.Slot].Name, " Ammo", "", 1)
		r.ammo = append(r.ammo, ammoRow{fmt.Sprint(name, " · ", bin.Location), tallyOf(bin.Shots, m.Ammo[i].Shots), m.SlotOut(bin.Location, bin.Slot)})
	}
	for at := range rules.Locations {
		r.locations[at] = locationOf(m, at)
	}
	for i, system := range systems {
		r.systems[i] = m.PartHits(system.part)
	}
	return r
}

// readMovement gives each figure as built, since heat passes, and beside it what is left now.
func (r *record) readMovement(m *rules.Mech) {
	figure := func(built, now int) string {
		if built == now {
			return fmt.Sprint(built)
		}
		return fmt.Sprintf("%d (now %d)", built, now)
	}
	whole, standing := rules.NewMech(m.Design, m.Pilot), *m
	standing.Prone = false
	for i, mode := range gaits {
		// A gait that is refused gives no MP, which is all that the sheet needs to know.
		built, _ := whole.Allowance(rules.Gait{Mode: mode})
		now, _ := standing.Allowance(rules.Gait{Mode: mode})
		r.speeds[i] = figure(built, now)
	}
	dryLand := &maps.Board{Sheet: maps.Blank("", 1, 1)}
	r.jump = figure(rules.Scale*m.Design.Jump, rules.Scale*m.JumpMP(dryLand))
	kind := "single"
	if m.Design.DoubleSinks {
		kind = "double"
	}
	r.sinks = fmt.Sprintf("%d %s, shedding %s", m.Design.HeatSinks, kind, figure(int(whole.DrySinking()), int(m.DrySinking())))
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
	} {
		if each.applies {
			notes = append(notes, each.text)
		}
	}
	return strings.Join(notes, " · ")
}

// blankRecord has pips and slots enough for a 100-ton 'Mech.
func blankRecord() *record {
	const weapons, bins = 12, 6
	r, biped := &record{weapons: make([]weaponRow, weapons), ammo: make([]ammoRow, bins)}, &rules.Design{}
	for at := range rules.Locations {
		armor, rear, structure := 42, 0, 21
		switch at {
		case rules.HD:
			armor, structure = 9, 3
		case rules.CT:
			armor, rear, structure = 60, 30, 31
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
