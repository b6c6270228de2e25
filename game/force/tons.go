package force

import (
	"math"
	"strconv"

	"mechduel/game/narrate"
	"mechduel/rules"
	"mechduel/rules/construct"
)

// Tons is the House campaign's money. It is always a whole number of half tons, so sums of it are exact.
type Tons float64

// HalfTonsUp rounds a weight up to the half ton.
func HalfTonsUp(weight float64) Tons {
	const noise = 1e-9 // so that a third of three tons is one
	return Tons(max(0, math.Ceil(2*weight-noise)) / 2)
}

// Percent is a part of a weight, rounded up.
func (t Tons) Percent(percent int) Tons { return HalfTonsUp(float64(t) * float64(percent) / 100) }

// Valid reports whether a figure from a file or an order is a weight.
func (t Tons) Valid() bool {
	const most = 1e9
	return t >= 0 && t <= most && t == HalfTonsUp(float64(t))
}

func (t Tons) String() string {
	whole, half := math.Modf(float64(t))
	figure := rules.CBills(whole).String()
	if half != 0 {
		figure += ".5"
	}
	return figure + " t"
}

// pointsPerTon is of standard armor.
const pointsPerTon = 16

// ArmorTons is the weight of the armor that the work replaces.
func (w Work) ArmorTons() Tons { return HalfTonsUp(float64(w.Armor) / pointsPerTon) }

// ammunitionTons is the weight of the rounds that a unit has, and of those that it lacks.
func ammunitionTons(m *rules.Mech) (left, spent float64) {
	for i, bin := range m.Design.Bins {
		perTon := float64(bin.Weapon.Shots)
		left += float64(m.Ammo[i].Shots) / perTon
		spent += float64(bin.Shots-int(m.Ammo[i].Shots)) / perTon
	}
	return left, spent
}

// ToReload is the weight of the ammunition that would fill a unit's bins.
func ToReload(m *rules.Mech) Tons {
	_, spent := ammunitionTons(m)
	return HalfTonsUp(spent)
}

func weaponTons(w *rules.Weapon) float64 {
	return new(construct.Draft).TonsOf(construct.Item{Part: rules.WeaponPart, Weapon: w})
}

// Scrap is what can be stripped from a unit.
type Scrap struct {
	// Armor is half of what was left, and Ammunition all. Neither is rounded up, which would make something of nothing.
	Armor, Ammunition Tons
	// Spares names its whole weapons and engine, as Breakage.Spare does.
	Spares []string
}

// Strip takes a unit apart.
func Strip(m *rules.Mech) (scrap Scrap) {
	halfTonsDown := func(weight float64) Tons { return Tons(math.Floor(2*weight) / 2) }
	armor := 0
	for at := range rules.Locations {
		armor += int(m.Armor[at] + m.RearArmor[at])
	}
	left, _ := ammunitionTons(m)
	scrap.Armor = halfTonsDown(float64(armor) / pointsPerTon / 2)
	scrap.Ammunition = halfTonsDown(left)
	if m.Design.IsTroops() {
		return scrap
	}
	for _, part := range wholeWeapons(m) {
		scrap.Spares = append(scrap.Spares, part.Name)
	}
	if m.Design.IsMech() && m.PartHits(rules.Engine) == 0 {
		scrap.Spares = append(scrap.Spares, engineName(m.Design))
	}
	return scrap
}

func engineName(d *rules.Design) string { return "Engine " + strconv.Itoa(d.Tons*d.Walk) }

func pointsOfStructure(points int) string {
	return narrate.Count(points, "point", "points") + " of structure"
}
