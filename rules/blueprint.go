package rules

import (
	"cmp"
	"fmt"
	"maps"
	"math/bits"
	"mechduel/rules/livery"
	"slices"
	"strings"
)

// Blueprint is a design as people write it down.
type Blueprint struct {
	Chassis string `toml:"chassis" json:"chassis"`
	Model   string `toml:"model" json:"model"`
	// Alias is another name for the chassis: a Clan's own, for one that the Inner Sphere has renamed.
	Alias       string `toml:"alias,omitempty" json:"alias,omitempty"`
	Tech        Tech   `toml:"-" json:"tech"`
	Era         int    `toml:"era" json:"era"`
	Tons        int    `toml:"tons" json:"tons"`
	Walk        int    `toml:"walk" json:"walk"`
	Jump        int    `toml:"jump" json:"jump"`
	HeatSinks   int    `toml:"heat_sinks" json:"heat_sinks"`
	DoubleSinks bool   `toml:"double_sinks,omitempty" json:"double_sinks"`
	Quad        bool   `toml:"quad,omitempty" json:"quad"`
	// Kind is left out for a 'Mech. The fields from here to Height are for the other kinds.
	Kind   Kind       `toml:"kind,omitzero" json:"kind,omitempty"`
	Motion Motion     `toml:"motion,omitzero" json:"motion,omitempty"`
	Power  PowerPlant `toml:"power,omitzero" json:"power,omitempty"`
	// Bay is the tons of troops that a vehicle can carry.
	Bay int `toml:"bay,omitzero" json:"bay,omitempty"`
	// Robotic is set for a vehicle with no crew.
	Robotic bool `toml:"robotic,omitempty" json:"robotic,omitempty"`
	// Troopers is the strength of a platoon, or the suits in a squad. AntiMech is set if they can attack a 'Mech's legs.
	Troopers int  `toml:"troopers,omitzero" json:"troopers,omitempty"`
	AntiMech bool `toml:"anti_mech,omitempty" json:"anti_mech,omitempty"`
	// Height is an emplacement's, in levels.
	Height int `toml:"height,omitzero" json:"height,omitempty"`
	// Omni is set for an OmniMech, which costs more and plays the same.
	Omni bool `toml:"omni,omitempty" json:"omni,omitempty"`
	// Collar is the points of armor round an exposed torso ring. See TakesCollar.
	Collar int `toml:"collar,omitempty" json:"collar,omitempty"`
	// Paint, if set, is what a new 'Mech of the design wears.
	Paint livery.Livery `toml:"paint,omitempty" json:"paint,omitzero"`
	// TICs, if set, has the letters of each weapon's circuits, in the order of the record sheet.
	TICs []string `toml:"tics,omitempty" json:"tics,omitempty"`
	// Unplaced lists, as Slots does, the items that have no slots yet.
	Unplaced []string `toml:"unplaced,omitempty" json:"unplaced,omitempty"`
	// Ignored names what the design has that takes no slot and is not modelled.
	Ignored []string `toml:"not_modelled,omitempty" json:"not_modelled,omitempty"`
	// Armor is by location code, with CTR, LTR and RTR for the rear.
	// Slots has an entry for each critical slot of a 'Mech, and for each item of any other kind.
	Armor map[string]int      `toml:"armor" json:"armor"`
	Slots map[string][]string `toml:"slots" json:"slots"`
}

// Flaw is why a blueprint makes no 'Mech, and which of its keys is to blame.
type Flaw struct {
	Table, Key string
	Cause      string
}

func (f *Flaw) Error() string { return f.Cause }

// maxArmor admits the doubled armor of designs that we only partly model.
const maxArmor = 99

// Build checks a blueprint and makes its design. Any error is a *Flaw.
func Build(b Blueprint, armory Armory) (*Design, error) {
	if flaw := b.checkName(); flaw != nil {
		return nil, flaw
	}
	if body, is := b.Body().(unslottedBody); is {
		return buildUnslotted(b, body, armory)
	}
	if flaw := b.checkFigures(); flaw != nil {
		return nil, flaw
	}
	d := &Design{Blueprint: b, Structure: b.Body().Structure(b.Tons), Unsupported: slices.Clone(b.Ignored)}
	if flaw := d.fitArmor(); flaw != nil {
		return nil, flaw
	}
	items, flaw := d.readSlots(armory)
	if flaw == nil {
		flaw = cmp.Or(d.fitItems(items), d.checkTICs(), d.readSpares(armory))
	}
	if flaw != nil {
		return nil, flaw
	}
	return d, nil
}

func (b Blueprint) checkName() *Flaw {
	if strings.TrimSpace(b.Chassis) == "" || max(len(b.Chassis), len(b.Model), len(b.Alias)) > 200 {
		return &Flaw{Key: "chassis", Cause: "a design needs a chassis name, of at most 200 letters"}
	}
	return nil
}

// figure is one of a blueprint's numbers, with its bounds.
type figure struct {
	key              string
	value, low, high int
}

func checkBounds(figures ...figure) *Flaw {
	for _, f := range figures {
		if f.value < f.low || f.value > f.high {
			return &Flaw{Key: f.key, Cause: fmt.Sprintf("%s must be from %d to %d, not %d", f.key, f.low, f.high, f.value)}
		}
	}
	return nil
}

func (b Blueprint) checkFigures() *Flaw {
	if b.Tons < 20 || b.Tons > 100 || b.Tons%5 != 0 {
		return &Flaw{Key: "tons", Cause: fmt.Sprintf("a 'Mech weighs 20 to 100 tons in fives, not %d", b.Tons)}
	}
	bounds := checkBounds(
		figure{"walk", b.Walk, 1, 20}, figure{"jump", b.Jump, 0, 20}, figure{"heat_sinks", b.HeatSinks, 0, 99})
	return cmp.Or(bounds, b.checkCollar(), b.checkOtherKindsKeys())
}

// checkOtherKindsKeys refuses a key that would mean nothing to the blueprint's kind.
func (b Blueprint) checkOtherKindsKeys() *Flaw {
	isVehicle := b.Kind == VehicleKind
	for _, each := range []struct {
		key          string
		given, suits bool
	}{
		{"motion", b.Motion != NoMotion, isVehicle || b.Kind == InfantryKind},
		{"power", b.Power != Fusion, isVehicle},
		{"bay", b.Bay != 0, isVehicle},
		{"robotic", b.Robotic, isVehicle},
		{"troopers", b.Troopers != 0, b.IsTroops()},
		{"anti_mech", b.AntiMech, b.IsTroops()},
		{"height", b.Height != 0, b.Kind == EmplacementKind},
		{"quad", b.Quad, b.IsMech()},
		{"collar", b.Collar != 0, b.IsMech()},
		{"unplaced", len(b.Unplaced) > 0, b.IsMech()},
	} {
		if each.given && !each.suits {
			return &Flaw{Key: each.key, Cause: fmt.Sprintf("%s is not for a design of kind %s", each.key, b.Kind)}
		}
	}
	return nil
}

func (d *Design) fitArmor() *Flaw {
	seen := 0
	for _, key := range slices.Sorted(maps.Keys(d.Armor)) {
		code, rear := cutSuffixFold(key, "R")
		at, ok := locationCodes.Find(code)
		points := d.Armor[key]
		switch {
		case !ok || rear && !d.Section(at).RearArmor:
			return &Flaw{Table: "armor", Key: key, Cause: fmt.Sprintf("%q is not an armor location", key)}
		case points < 0 || points > maxArmor:
			return &Flaw{
				Table: "armor",
				Key:   key,
				Cause: fmt.Sprintf("%s armor must be from 0 to %d, not %d", key, maxArmor, points),
			}
		case rear:
			d.RearPlate[at] = points
		default:
			d.Plate[at] = points
		}
		seen++
	}
	const armorFaces = 11
	if seen != armorFaces {
		const cause = "armor needs each of HD, CT, CTR, LT, LTR, RT, RTR, LA, RA, LL and RL, once"
		return &Flaw{Table: "armor", Cause: cause}
	}
	return nil
}

// SlotCount is how many critical slots a location has.
func (b Blueprint) SlotCount(at Location) int { return b.Section(at).Slots }

func (d *Design) readSlots(armory Armory) (items [Locations][]item, flaw *Flaw) {
	for _, key := range slices.Sorted(maps.Keys(d.Slots)) {
		at, ok := locationCodes.Find(key)
		if !ok || items[at] != nil {
			return items, &Flaw{Table: "slots", Key: key, Cause: fmt.Sprintf("%q is not a location, or is given twice", key)}
		}
		for _, entry := range d.Slots[key] {
			it, count, err := parseItem(entry, d.Tech, armory)
			if err != nil {
				return items, &Flaw{Table: "slots", Key: key, Cause: err.Error()}
			}
			items[at] = append(items[at], slices.Repeat([]item{it}, count)...)
			if len(items[at]) > d.SlotCount(at) {
				return items, &Flaw{
					Table: "slots",
					Key:   key,
					Cause: fmt.Sprintf("the %s has only %d slots", d.PartName(at), d.SlotCount(at)),
				}
			}
		}
	}
	return items, nil
}

// sheetOrder is the order of the record sheet's weapon rows. Each location
// comes before the one inward of it, which may finish a gun that it began.
var sheetOrder = [...]Location{RA, LA, RL, LL, RT, LT, CT, HD}

func (d *Design) fitItems(items [Locations][]item) *Flaw {
	for _, at := range sheetOrder {
		d.Layout[at] = make([]Slot, d.SlotCount(at))
		for i, it := range items[at] {
			d.Layout[at][i] = d.fit(it, at, i)
			d.partSlots[it.part][at] |= 1 << i
		}
	}
	for i := range d.Mounts {
		if flaw := d.settleLocation(&d.Mounts[i]); flaw != nil {
			return flaw
		}
	}
	for _, vital := range []Part{Cockpit, Engine} {
		if !d.Has(vital) {
			return &Flaw{Table: "slots", Cause: "no slot holds the " + vital.String()}
		}
	}
	d.groupDoubleSinks(items)
	d.linkArtemis()
	return d.checkTurrets()
}

func (d *Design) fit(it item, at Location, i int) Slot {
	slot := Slot{Part: it.part, Name: it.name}
	d.listWeapon(it.weapon)
	switch it.part {
	case WeaponPart:
		slot.Index = d.mountFor(it, at)
		d.Mounts[slot.Index].slots[at] |= 1 << i
	case AmmoPart:
		slot.Index = len(d.Bins)
		d.Bins = append(d.Bins, it.bin(at, i))
	case Unmodelled:
		d.listUnsupported(it.name)
	}
	return slot
}

func (it item) bin(at Location, slot int) Bin {
	bin := Bin{Weapon: it.weapon, Munition: it.munition, Shots: it.weapon.Shots, Location: at, Slot: slot}
	if it.half {
		bin.Shots /= 2
	}
	return bin
}

func (d *Design) listUnsupported(name string) {
	if !slices.Contains(d.Unsupported, name) {
		d.Unsupported = append(d.Unsupported, name)
	}
}

// listWeapon keeps a row of the weapons table, since a saved duel rebuilds its designs from the rows that they list.
func (d *Design) listWeapon(w *Weapon) {
	if w != nil && d.weapons.Find(w.Name, w.Tech) == nil {
		d.weapons = append(d.weapons, *w)
	}
}

// mountFor finds the unfinished weapon that a slot belongs to, or starts one.
func (d *Design) mountFor(it item, at Location) int {
	for i, m := range d.Mounts {
		inward, _ := d.Inward(m.Location)
		alike := m.Weapon == it.weapon && m.Rear == it.rear && m.OneShot == it.oneShot && m.InTurret == it.turret
		unfinished := m.slots.count() < m.Slots
		if alike && unfinished && (m.Location == at || inward == at) {
			return i
		}
	}
	begun := Mount{Weapon: it.weapon, Location: at, Rear: it.rear, OneShot: it.oneShot, InTurret: it.turret}
	d.Mounts = append(d.Mounts, begun)
	return len(d.Mounts) - 1
}

// settleLocation settles where a weapon is, now that all its slots are known.
func (d *Design) settleLocation(m *Mount) *Flaw {
	if filled := m.slots.count(); filled != m.Slots {
		return &Flaw{
			Table: "slots",
			Key:   m.Location.String(),
			Cause: fmt.Sprintf("the %s in the %s fills %d slots, and needs %d",
				m.Name, d.PartName(m.Location), filled, m.Slots),
		}
	}
	m.arc = m.Location
	if inward, ok := m.Location.Inward(); ok && m.slots[inward] != 0 {
		m.arc = inward
		if bits.OnesCount16(m.slots[inward]) >= bits.OnesCount16(m.slots[m.Location]) {
			m.Location = inward
		}
	}
	return nil
}

// groupDoubleSinks divides each location's slots into sinks: two slots to a Clan one, and three to an Inner Sphere one.
func (d *Design) groupDoubleSinks(items [Locations][]item) {
	for at := range Locations {
		for _, tech := range [...]Tech{InnerSphere, Clan} {
			var slots []int
			for i, it := range items[at] {
				if it.part == DoubleHeatSink && it.tech == tech {
					slots = append(slots, i)
				}
			}
			// Slots that do not divide as their technology's should are the other's, unmarked.
			size := 3
			if len(slots)%2 == 0 && (tech == Clan || len(slots)%3 != 0) {
				size = 2
			}
			for sink := range slices.Chunk(slots, size) {
				var set slotSet
				for _, i := range sink {
					set[at] |= 1 << i
				}
				d.doubleSinks = append(d.doubleSinks, set)
			}
		}
	}
}

// linkArtemis gives each Artemis slot a launcher: one beside it if there is
// one, else the first that lacks it.
func (d *Design) linkArtemis() {
	for _, at := range sheetOrder {
		for i, slot := range slices.Concat(d.Layout[at], d.Carried[at]) {
			if slot.Part != Artemis {
				continue
			}
			var chosen *Mount
			for j := range d.Mounts {
				m := &d.Mounts[j]
				free := (m.Family == LRM || m.Family == SRM) && m.artemis == slotSet{}
				if free && (chosen == nil || chosen.Location != at && m.Location == at) {
					chosen = m
				}
			}
			if chosen != nil {
				chosen.artemis[at] = 1 << min(i, 15)
			}
		}
	}
}

func (s slotSet) count() (n int) {
	for _, slots := range s {
		n += bits.OnesCount16(slots)
	}
	return n
}
