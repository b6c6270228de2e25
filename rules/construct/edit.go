package construct

import (
	"slices"
	"strings"

	"mechduel/rules"
)

// The limits of what the workshop offers.
const (
	LeastTons, MostTons = 20, 100
	MostSinks           = 60
	mostMP              = 20
	// mostItems is more than there are slots.
	mostItems = 120
)

// MostWalk is the speed that the largest engine gives.
func (d *Draft) MostWalk() int { return min(mostMP, MaxRating/d.Tons) }

// SetTons changes the chassis's weight, and slows it if no engine is large enough.
func (d *Draft) SetTons(tons int) {
	d.Tons = max(LeastTons, min(MostTons, tons/5*5))
	d.SetWalk(d.Walk)
}

// SetWalk changes the engine.
func (d *Draft) SetWalk(mp int) {
	d.Walk = max(1, min(d.MostWalk(), mp))
	d.settle()
}

// SetJump changes the number of jump jets.
func (d *Draft) SetJump(mp int) {
	d.Jump = max(0, min(mostMP, mp))
	d.keep(rules.JumpJet, d.Jump)
}

// SetSinks changes the number of heat sinks, and their type.
func (d *Draft) SetSinks(count int, double bool) {
	d.HeatSinks = max(freeSinks, min(MostSinks, count))
	d.DoubleSinks = double
	d.settle()
}

// Fit adds or takes out Endo Steel, Ferro-Fibrous armor, MASC or triple-strength myomer.
func (d *Draft) Fit(part rules.Part, fitted bool) {
	switch {
	case !fitted:
		d.keep(part, 0)
	case part == rules.MASC:
		d.keep(part, 1)
	default:
		d.keep(part, d.FillerSlots(part))
	}
}

// SetXL changes the kind of engine. Whatever is in an XL's way moves along, or loses its place.
func (d *Draft) SetXL(xl bool) {
	d.Items = slices.DeleteFunc(d.Items, func(it Item) bool {
		return it.Part == rules.Engine && (it.In(rules.LT) || it.In(rules.RT))
	})
	if xl {
		for _, at := range []rules.Location{rules.LT, rules.RT} {
			d.installFixed(at, 0, slices.Repeat([]rules.Part{rules.Engine}, byTech(d.Tech, 3, 2)))
		}
	}
	d.settle()
}

// Actuators is how many of an arm's lower arm and hand it has.
func (d *Draft) Actuators(arm rules.Location) int {
	return min(2, d.slotsOf(rules.LowerArm, arm)+d.slotsOf(rules.Hand, arm))
}

// SetActuators gives an arm neither, a lower arm, or that and a hand.
func (d *Draft) SetActuators(arm rules.Location, count int) {
	const elbowSlot = 2
	if !d.isArm(arm) {
		return
	}
	d.Items = slices.DeleteFunc(d.Items, func(it Item) bool {
		return (it.Part == rules.LowerArm || it.Part == rules.Hand) && it.In(arm)
	})
	d.installFixed(arm, elbowSlot, []rules.Part{rules.LowerArm, rules.Hand}[:max(0, min(2, count))])
	d.settle()
}

// installFixed puts parts of the frame in their own slots, and finds what was there another place in the location.
func (d *Draft) installFixed(at rules.Location, first int, parts []rules.Part) {
	var displaced []int
	for n, part := range parts {
		if i := d.Grid(at)[first+n]; i != NoItem {
			displaced = append(displaced, i)
			d.Items[i].Places = nil
		}
		d.Items = append(d.Items, Item{Part: part, Size: 1, Places: []Place{{At: at, Slot: first + n}}})
	}
	for _, i := range displaced {
		_ = d.put(i, Place{At: at}) // with no room, it waits to be placed
	}
}

// keep adds or takes off items of a part until there are so many. Those with no place go first.
func (d *Draft) keep(part rules.Part, count int) {
	for d.count(part) < count {
		d.Items = append(d.Items, Item{Part: part, Size: d.sizeOf(part)})
	}
	for d.count(part) > count {
		spare := NoItem
		for i, it := range d.Items {
			if it.Part == part && (spare == NoItem || d.Items[spare].Placed() || !it.Placed()) {
				spare = i
			}
		}
		d.Items = slices.Delete(d.Items, spare, spare+1)
	}
}

// settle brings the items that depend on others up to date.
func (d *Draft) settle() {
	own, other := d.sinkParts()
	d.keep(other, 0)
	d.keep(own, d.sinksOutside())
	for i, it := range d.Items {
		grows := it.Part == rules.MASC || it.Part == rules.HatchetPart || it.Part == rules.TargetingComputer
		if grows && it.Size != d.sizeOf(it.Part) {
			d.Items[i].Size = d.sizeOf(it.Part)
			d.Items[i].Places = nil
			if it.Placed() {
				_ = d.put(i, it.Places[0]) // with no room, it waits to be placed
			}
		}
	}
	for i, it := range d.Items {
		d.Items[i].InTurret = it.InTurret && !it.Rear && d.CanTurret(i) == nil
	}
}

// Catalog lists what can be added to the draft: each weapon, followed by its ammunition, and then equipment.
func (d *Draft) Catalog(armory rules.Armory) (items []Item) {
	for i := range armory {
		w := &armory[i]
		if w.Tech != d.Tech {
			continue
		}
		items = append(items, Item{Part: rules.WeaponPart, Weapon: w, Size: w.Slots})
		if w.Shots > 0 {
			items = append(items, Item{Part: rules.AmmoPart, Weapon: w, Size: 1})
		}
	}
	equipment := []rules.Part{rules.Artemis, rules.ECM, rules.ActiveProbe}
	equipment = append(equipment, byTech(d.Tech, rules.CASE, rules.TargetingComputer))
	if d.Quad {
		equipment = append(equipment, rules.Turret)
	} else if d.Tech == rules.InnerSphere {
		equipment = append(equipment, rules.HatchetPart)
	}
	for _, part := range equipment {
		items = append(items, Item{Part: part, Size: d.sizeOf(part)})
	}
	return items
}

// Add puts an item from the catalog with those that wait for a place. It is the last of Items.
func (d *Draft) Add(it Item) error {
	switch {
	case len(d.Items) >= mostItems:
		return rules.Refusal("it has more parts already than it has slots")
	case it.Part == rules.TargetingComputer && d.Has(it.Part):
		return rules.Refusal("it has one already")
	}
	it.TICs = rules.TICSet(0).With(rules.TICA, it.Part == rules.WeaponPart)
	d.Items = append(d.Items, it)
	d.settle()
	// Settling may have added sinks after it.
	i := len(d.Items) - 1
	for d.Items[i].Part != it.Part {
		i--
	}
	added := d.Items[i]
	d.Items = append(slices.Delete(d.Items, i, i+1), added)
	return nil
}

// Remove takes an item off the 'Mech.
func (d *Draft) Remove(i int) error {
	if !d.Items[i].Loose() {
		return rules.Refusal("the " + d.Items[i].Label() + " comes with the chassis: change it under Chassis")
	}
	d.Items = slices.Delete(d.Items, i, i+1)
	d.settle()
	return nil
}

// CanFaceRear says why a weapon cannot be turned round where it is, if it cannot.
func (d *Draft) CanFaceRear(i int) error {
	it := d.Items[i]
	if !it.Rear && it.Placed() && d.isArm(it.Places[0].At) {
		return rules.Refusal("an arm's weapons cannot face the rear")
	}
	return nil
}

// Advanced reports whether it has anything that was not to be had in 3025.
func (d *Draft) Advanced() bool {
	return d.Tech == rules.Clan || d.DoubleSinks || d.XL() || slices.ContainsFunc(d.Items, Item.advanced)
}

func (it Item) advanced() bool {
	of3025 := []rules.Family{rules.Laser, rules.PPC, rules.Flamer, rules.MachineGun, rules.Autocannon, rules.LRM,
		rules.SRM}
	if w := it.Weapon; w != nil {
		return w.Tech == rules.Clan || !slices.Contains(of3025, w.Family) || strings.HasPrefix(w.Name, "ER ")
	}
	return it.Part >= rules.EndoSteel && it.Part <= rules.ActiveProbe
}

// CanTurret says why an item cannot be in a turret where it is, if it cannot.
func (d *Draft) CanTurret(i int) error {
	const topSlots = 6
	it := d.Items[i]
	outside := func(p Place) bool { return p.At != it.Places[0].At || p.Slot >= topSlots }
	switch {
	case it.Part != rules.WeaponPart || !d.Quad:
		return rules.Refusal("only a quad's weapons go in a turret")
	case !it.In(rules.LT) && !it.In(rules.RT) || slices.ContainsFunc(it.Places, outside):
		return rules.Refusal("it must be in the top six slots of a side torso")
	case d.slotsOf(rules.Turret, rules.CT)+d.slotsOf(rules.Turret, it.Places[0].At) == 0:
		return rules.Refusal("it needs a Turret, from the catalog, in its own torso or the center one")
	}
	return nil
}

// Adjust changes how an item is mounted, or what it holds.
func (d *Draft) Adjust(i int, change func(*Item)) {
	change(&d.Items[i])
	d.settle()
}

// Link puts a weapon, by its row of the design's record sheet, on a TIC or takes it off.
func (d *Draft) Link(design *rules.Design, mount int, tic rules.TIC) {
	now := rules.NewMech(design, rules.DefaultPilot())
	d.OwnTICs = true
	for i, it := range d.Items {
		if it.Part != rules.WeaponPart || !it.Placed() {
			continue
		}
		links := now.Weapons[mountOf(design, it)].TICs
		if mountOf(design, it) == mount {
			links = links.With(tic, !links.Has(tic))
		}
		d.Items[i].TICs = links
	}
}
