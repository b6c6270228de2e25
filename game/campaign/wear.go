package campaign

import (
	"mechduel/maps/names"
	"mechduel/rules"
)

// Wear is a rough measure of damage, for a result that is typed in without its record sheets.
type Wear uint8

func (w Wear) String() string {
	return names.Of[Wear]{"unhurt", "lightly hit", "heavily hit", "put out", "destroyed"}.Name(w)
}

// After is a unit that has had so much wear. Each measure takes a quarter of its armor and of its ammunition, or of a
// platoon's troopers. One that is put out has lost its gyro, or its drive.
func (w Wear) After(before *rules.Mech) Ending {
	const quarters = int16(Destroyed)
	e := Ending{Mech: before.Clone()}
	wear := func(points *int16) { *points -= *points * int16(w) / quarters }
	for at := range rules.Locations {
		wear(&e.Armor[at])
		wear(&e.RearArmor[at])
		if !e.Design.IsMech() && e.Design.Kind != rules.VehicleKind && w < Destroyed {
			wear(&e.Structure[at])
		}
	}
	for i := range e.Ammo {
		wear(&e.Ammo[i].Shots)
	}
	switch {
	case w == Destroyed:
		e.Why = rules.AmmunitionExploded
	case w == PutOut && e.Design.IsMech():
		for slot, held := range e.Design.Layout[rules.CT] {
			if held.Part == rules.Gyro {
				e.MarkCritical(rules.CT, slot)
			}
		}
	case w == PutOut:
		e.Hull.Immobilized = e.Design.Kind == rules.VehicleKind
	}
	return e
}
