// Package force is the upkeep of machines between fights: prices, repairs, spare parts, salvage and refits.
// It holds no money and rolls no dice.
package force

import (
	"mechduel/game/roster"
	"mechduel/rules"
	"mechduel/rules/construct"
)

// Price is what a design fetches on Solaris. It goes by the cube of its rating, so no design is a bargain.
func Price(d *rules.Design) rules.CBills {
	const suitPrice, least = 2000, 10_000
	if !d.IsMech() {
		return suitPrice
	}
	rating := rules.CBills(roster.Rating(d))
	price := max(least, rating*rating*rating/1000)
	switch {
	case d.Tech == rules.Clan:
		price *= 2
	case (roster.Entry{Design: d}).Advanced():
		price = price * 5 / 4
	}
	return Rounded(price)
}

// Rounded is a sum as a dealer would quote it: to three figures.
func Rounded(sum rules.CBills) rules.CBills {
	unit := rules.CBills(1)
	for max(sum, -sum) >= 1000*unit {
		unit *= 10
	}
	return sum / unit * unit
}

// Part is a weapon that is not on a 'Mech.
type Part struct {
	Name string     `json:"name"`
	Tech rules.Tech `json:"tech"`
}

// PartOf is a weapon as a spare part.
func PartOf(w *rules.Weapon) Part { return Part{Name: w.Name, Tech: w.Tech} }

func (p Part) String() string {
	if p.Tech == rules.Clan {
		return "Clan " + p.Name
	}
	return p.Name
}

// Price is the part's usual one, which goes by its Battle Value.
func (p Part) Price() rules.CBills {
	const forEachPoint, least = 60, 300
	w := rules.StandardArmory().Find(p.Name, p.Tech)
	if w == nil {
		return least
	}
	price := max(least, rules.CBills(forEachPoint*construct.WeaponValue(w)))
	switch {
	case w.Tech == rules.Clan:
		price *= 4
	case isAdvanced(w):
		price *= 2
	}
	return Rounded(price)
}

func isAdvanced(w *rules.Weapon) bool {
	alone := construct.Draft{Items: []construct.Item{{Part: rules.WeaponPart, Weapon: w}}}
	alone.Tech = rules.InnerSphere
	return alone.Advanced()
}

// Common reports whether every dealer has the part, every month.
func (p Part) Common() bool {
	switch p.Name {
	case "Small Laser", "Medium Laser", "Machine Gun", "Flamer":
		return p.Tech == rules.InnerSphere
	}
	return false
}

// ScarceParts lists those of a technology that come and go on the market.
func ScarceParts(tech rules.Tech) (parts []Part) {
	for _, item := range new(construct.Bare(tech, construct.MostTons, false)).Catalog(rules.StandardArmory()) {
		if item.Part == rules.WeaponPart && item.Weapon.Harmful() && !PartOf(item.Weapon).Common() {
			parts = append(parts, PartOf(item.Weapon))
		}
	}
	return parts
}

// Salvage lists the weapons that could still be taken off a beaten 'Mech.
func Salvage(m *rules.Mech) []Part {
	if !m.Design.IsMech() {
		return nil
	}
	return wholeWeapons(m)
}

func wholeWeapons(m *rules.Mech) (parts []Part) {
	for mount, w := range m.Design.Mounts {
		if !m.WeaponOut(mount) {
			parts = append(parts, PartOf(w.Weapon))
		}
	}
	return parts
}
