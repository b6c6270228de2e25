package construct

import (
	"maps"
	"math"
	"slices"

	"mechduel/rules"
)

// VehicleDraft is a vehicle being worked on. Its Slots has one entry for each item.
type VehicleDraft struct{ rules.Blueprint }

// BareVehicle is a tracked hull with a turret, and nothing in it.
func BareVehicle(tech rules.Tech) VehicleDraft {
	return VehicleDraft{rules.Blueprint{
		Kind: rules.VehicleKind, Chassis: "Prototype", Model: "V-1", Tech: tech, Era: 3025,
		Motion: rules.Tracked, Tons: 50, Walk: 4,
		Armor: map[string]int{"FRONT": 0, "RIGHT": 0, "LEFT": 0, "REAR": 0, "TURRET": 0},
		Slots: map[string][]string{},
	}}
}

// TakeVehicleApart makes a draft of a design.
func TakeVehicleApart(design *rules.Design) VehicleDraft {
	design = design.Stock()
	v := VehicleDraft{design.Blueprint}
	v.Armor = map[string]int{}
	v.Slots = map[string][]string{}
	for _, at := range design.HitLocations() {
		v.Armor[v.code(at)] = design.Plate[at]
	}
	for at, items := range design.Carried {
		for _, item := range items {
			code := v.code(rules.Location(at))
			v.Slots[code] = append(v.Slots[code], item.Name)
		}
	}
	return v
}

func (v *VehicleDraft) code(at rules.Location) string { return v.Section(at).Code }

// Clone is a copy that shares nothing that an edit changes.
func (v *VehicleDraft) Clone() VehicleDraft {
	c := *v
	c.Armor = maps.Clone(v.Armor)
	c.Slots = maps.Clone(v.Slots)
	return c
}

// Has reports whether the vehicle has a location.
func (v *VehicleDraft) Has(at rules.Location) bool {
	_, armored := v.Armor[v.code(at)]
	return armored || at == rules.HullBody
}

// Items lists what is in a location. The caller must not alter it.
func (v *VehicleDraft) Items(at rules.Location) []string { return v.Slots[v.code(at)] }

// Points is a location's armor.
func (v *VehicleDraft) Points(at rules.Location) int { return v.Armor[v.code(at)] }

// SetPoints armors a location that the vehicle has.
func (v *VehicleDraft) SetPoints(at rules.Location, points int) { v.Armor[v.code(at)] = points }

// fit gives the vehicle a location, or takes it away. What was in that goes to the front.
func (v *VehicleDraft) fit(at rules.Location, fitted bool) {
	switch {
	case fitted && !v.Has(at):
		v.SetPoints(at, 0)
	case !fitted && v.Has(at):
		v.Slots[v.code(rules.HullFront)] = slices.Concat(v.Items(rules.HullFront), v.Items(at))
		v.TICs = nil
		delete(v.Slots, v.code(at))
		delete(v.Armor, v.code(at))
	}
}

// SetTurret fits one, or takes it off.
func (v *VehicleDraft) SetTurret(fitted bool) { v.fit(rules.HullTurret, fitted) }

// SetMotion also gives a VTOL its rotor in place of any turret, and keeps the weight legal.
func (v *VehicleDraft) SetMotion(motion rules.Motion) {
	v.Motion = motion
	v.SetTons(min(v.Tons, MostVehicleTons(motion)))
	v.fit(rules.Rotor, motion == rules.VTOL)
	if motion == rules.VTOL {
		v.SetTurret(false)
	}
}

// SetTons also keeps the bay within the hull.
func (v *VehicleDraft) SetTons(tons int) {
	v.Tons = tons
	v.Bay = min(v.Bay, tons)
}

// Catalog lists what can be added.
func (v *VehicleDraft) Catalog(armory rules.Armory) []Item {
	isForMechs := func(it Item) bool { return it.Part == rules.HatchetPart }
	return slices.DeleteFunc((&Draft{Blueprint: v.Blueprint}).Catalog(armory), isForMechs)
}

// TonsOf is the weight of an item in the catalog.
func (v *VehicleDraft) TonsOf(it Item) float64 { return (&Draft{Blueprint: v.Blueprint}).TonsOf(it) }

// Add puts an item from the catalog in a location. Ammunition and equipment go in the body, wherever they are put.
func (v *VehicleDraft) Add(it Item, at rules.Location) {
	switch {
	case it.Part != rules.WeaponPart && it.Part != rules.Artemis:
		at = rules.HullBody
	case at == rules.HullBody || !v.Has(at):
		at = rules.HullFront
	}
	v.Slots[v.code(at)] = append(slices.Clip(v.Items(at)), it.Label())
	v.TICs = nil
}

// Remove takes an item out of a location.
func (v *VehicleDraft) Remove(at rules.Location, index int) {
	v.Slots[v.code(at)] = slices.Delete(slices.Clone(v.Items(at)), index, index+1)
	v.TICs = nil
}

// armorShares is how a vehicle's armor is spread.
var armorShares = [...]int{
	rules.HullFront: 6, rules.HullRight: 4, rules.HullLeft: 4, rules.HullRear: 3, rules.HullTurret: 5,
}

// FillArmor spends every spare half ton on armor, given the design that the draft now makes.
func (v *VehicleDraft) FillArmor(design *rules.Design) {
	load := WeighVehicle(design)
	spare := max(0, math.Floor(2*(float64(v.Tons)-load.Total()+load.Armor))/2)
	points := int(spare * carriedBy(design).pointsPerTon())
	if v.Has(rules.Rotor) {
		v.SetPoints(rules.Rotor, min(points, rules.MostRotorArmor))
		points -= v.Points(rules.Rotor)
	}
	shares := 0
	for at, share := range armorShares {
		if v.Has(rules.Location(at)) {
			shares += share
		}
	}
	left := points
	for at, share := range armorShares {
		if v.Has(rules.Location(at)) {
			v.SetPoints(rules.Location(at), points*share/shares)
			left -= points * share / shares
		}
	}
	v.SetPoints(rules.HullFront, v.Points(rules.HullFront)+left)
}
