package rules

import "sync"

// The weapons of a platoon.
const (
	Rifles      = "Rifles"
	MachineGuns = "Machine Guns"
	Flamers     = "Flamers"
	Lasers      = "Lasers"
	SRMs        = "SRMs"
)

// PlatoonWeapons lists the five.
func PlatoonWeapons() []string { return []string{Rifles, MachineGuns, Flamers, Lasers, SRMs} }

// fullPlatoon is the strength for which a platoon's weapon lists its damage.
const fullPlatoon = 28

// TroopArmory is the weapons of platoons and the tools of exoskeletons, at the duel's scale. It is shared.
var TroopArmory = sync.OnceValue(func() (armory Armory) {
	smallArms := func(name string, troopersPerPoint, pointBlank, short, medium, long int) Weapon {
		w := Weapon{Name: name, Family: SmallArms, Delay: MaxDelay, Slots: 1, Bands: duelBands(short, medium, long)}
		w.TroopersPerPoint = troopersPerPoint
		w.PointBlank = pointBlank
		w.Damage = w.DamageBy(fullPlatoon)
		return w
	}
	tool := func(name string, damage, delay int) Weapon {
		return Weapon{Name: name, Family: Tool, Damage: damage, Delay: delay, Slots: 1, Bands: [6]int{1, 1, 1, 1, 1, 1}}
	}
	ram := tool("Ram", 2, 2)
	ram.Topples = true
	for _, tech := range []Tech{InnerSphere, Clan} {
		for _, w := range []Weapon{
			smallArms(Rifles, 4, -2, 1, 2, 2),
			smallArms(MachineGuns, 3, -2, 1, 2, 3),
			smallArms(Flamers, 3, -1, 1, 2, 2),
			smallArms(Lasers, 2, -2, 1, 2, 3),
			smallArms(SRMs, 2, -1, 2, 4, 6),
			tool("Claw", 1, 0),
			tool("Saw", 2, 1),
			tool("Drill", 3, 2),
			ram,
		} {
			w.Tech = tech
			armory = append(armory, w)
		}
	}
	return armory
})

// DamageBy is what so many troopers do with a platoon's weapon.
func (w *Weapon) DamageBy(troopers int) int {
	// The column for machine guns and flamers is a trooper behind a true third, until the platoon is whole.
	if w.TroopersPerPoint == 3 && troopers < fullPlatoon && troopers > 1 {
		troopers--
	}
	return ceilDiv(troopers, max(1, w.TroopersPerPoint))
}
