package paper

import (
	"cmp"
	"fmt"
	"strings"

	"mechduel/game/record"
	"mechduel/rules"
)

// form is what a record sheet says. A blank sheet is one with little in it.
type form struct {
	title string
	// facts is for a unit that is not a 'Mech.
	facts []record.Fact
	// design is nil on a blank sheet.
	design *rules.Design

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
	// collar has no points unless one is fitted.
	collar record.Collar
	wounds int
	heat   rules.Heat
}

var gaits = record.Gaits()

// kind is the design, or for a blank sheet a bare 'Mech's at the duel's scale.
func (f *form) kind() *rules.Design { return cmp.Or(f.design, &rules.Design{}) }

// weaponRow is a line of the weapons table. With no Mount, it is left to be written in.
type weaponRow struct {
	*rules.Mount
	state   rules.WeaponState
	where   string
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

func formOf(sheet record.Sheet) *form {
	m := sheet.Mech
	design := m.Design
	f := &form{
		title:    sheet.Title(),
		facts:    sheet.Facts(),
		design:   design,
		name:     sheet.Name,
		player:   sheet.Player,
		mech:     design.Name(),
		tons:     fmt.Sprint(design.Tons),
		note:     noteOn(m),
		gunnery:  fmt.Sprint(m.Pilot.Gunnery),
		piloting: fmt.Sprint(m.Pilot.Piloting),
		reflexes: fmt.Sprint(m.Pilot.Reflexes),
		wounds:   m.Pilot.Hits,
		heat:     m.Heat,
		systems:  sheet.Systems(),
		quirks:   design.Quirks,
	}
	f.collar, _ = sheet.Collar()
	f.readMovement(sheet)
	for i := range design.Mounts {
		f.weapons = append(f.weapons, weaponRow{
			Mount:   &design.Mounts[i],
			where:   design.WhereIs(&design.Mounts[i]),
			state:   m.Weapons[i],
			figures: sheet.WeaponFigures(i),
			out:     m.WeaponOut(i),
		})
	}
	for i, bin := range design.Bins {
		name := bin.Weapon.Name
		if design.IsMech() {
			name = strings.Replace(design.Layout[bin.Location][bin.Slot].Name, " Ammo", "", 1)
		}
		f.ammo = append(f.ammo, ammoRow{
			name:  fmt.Sprint(name, " · ", design.Section(bin.Location).Code),
			shots: tallyOf(bin.Shots, m.Ammo[i].Shots),
			out:   m.SlotOut(bin.Location, bin.Slot),
		})
	}
	for _, at := range design.HitLocations() {
		f.locations[at] = locationOf(m, at)
	}
	return f
}

// readMovement gives each figure as built, since heat passes, and beside it what is left now.
func (f *form) readMovement(now record.Sheet) {
	figure := func(built, now int) string {
		if built == now {
			return fmt.Sprint(built)
		}
		return fmt.Sprintf("%d (now %d)", built, now)
	}
	built := now.AsBuilt()
	design := now.Mech.Design
	for i, mode := range gaits {
		f.speeds[i] = figure(built.Speed(mode), now.Speed(mode))
	}
	f.jump = figure(built.Jump(), now.Jump())
	kind := "single"
	if design.DoubleSinks {
		kind = "double"
	}
	f.sinks = fmt.Sprintf("%d %s, shedding %s", design.HeatSinks, kind, figure(int(built.Shed()), int(now.Shed())))
}

func locationOf(m *rules.Mech, at rules.Location) location {
	d := m.Design
	l := location{
		name:      d.PartName(at),
		armor:     tallyOf(d.Plate[at], m.Armor[at]),
		rear:      tallyOf(d.RearPlate[at], m.RearArmor[at]),
		structure: tallyOf(d.Structure[at], m.Structure[at]),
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
	if why := m.Wrecked(); why != "" {
		notes = append(notes, "Out: "+why)
	}
	if m.Shutdown {
		notes = append(notes, "Shut down")
	}
	if m.Prone {
		notes = append(notes, "Prone")
	}
	if m.Pilot.Unconscious {
		notes = append(notes, "MechWarrior unconscious")
	}
	if m.Pilot.Traits != 0 {
		notes = append(notes, "MechWarrior: "+m.Pilot.Traits.String())
	}
	if len(m.Design.Unsupported) > 0 {
		notes = append(notes, "Not modelled: "+strings.Join(m.Design.Unsupported, ", "))
	}
	if unfed := m.Design.Unfed(); len(unfed) > 0 {
		notes = append(notes, "No usable ammunition for: "+strings.Join(unfed, ", "))
	}
	return strings.Join(notes, " · ")
}

// blankForm has pips and slots enough for a 100-ton 'Mech.
func blankForm() *form {
	const weapons, bins = 12, 6
	f := &form{weapons: make([]weaponRow, weapons), ammo: make([]ammoRow, bins), systems: record.Sheet{}.Systems()}
	biped := &rules.Design{}
	for at := range rules.Locations {
		armor, rear, structure := blankPips(at)
		f.locations[at] = location{
			name:      biped.PartName(at),
			armor:     tally{full: armor},
			rear:      tally{full: rear},
			structure: tally{full: structure},
			slots:     make([]slotRow, biped.SlotCount(at)),
			unfilled:  true,
		}
	}
	return f
}

func blankPips(at rules.Location) (armor, rear, structure int) {
	switch at {
	case rules.HD:
		return 9, 0, 3
	case rules.CT:
		return 60, 30, 31
	case rules.LT, rules.RT:
		return 40, 20, 21
	default:
		return 42, 0, 21
	}
}
