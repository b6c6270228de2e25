package construct

import (
	"math"
	"strings"

	"mechduel/rules"
)

// Face is one of the eleven places that have armor.
type Face struct {
	At   rules.Location
	Rear bool
}

// Faces lists them all.
var Faces = []Face{
	{At: rules.HD}, {At: rules.CT}, {At: rules.CT, Rear: true},
	{At: rules.LT}, {At: rules.LT, Rear: true}, {At: rules.RT}, {At: rules.RT, Rear: true},
	{At: rules.LA}, {At: rules.RA}, {At: rules.LL}, {At: rules.RL},
}

func (f Face) key() string {
	if f.Rear {
		return f.At.String() + "R"
	}
	return f.At.String()
}

// Points is a face's armor.
func (d *Draft) Points(f Face) int { return d.Armor[f.key()] }

// pointsIn is a location's armor, front and rear.
func (d *Draft) pointsIn(at rules.Location) int {
	return d.Points(Face{At: at}) + d.Points(Face{At: at, Rear: true})
}

// ArmorLimit is the most that a location can carry, front and rear together.
func (d *Draft) ArmorLimit(at rules.Location) int {
	const headLimit = 9
	if at == rules.HD {
		return headLimit
	}
	return 2 * d.Body().Structure(d.Tons)[at]
}

// Room is the most that a face can have, with the other face of its location as it is.
func (d *Draft) Room(f Face) int { return max(0, d.ArmorLimit(f.At)-d.pointsIn(f.At)+d.Points(f)) }

// ArmorPoints is all that it has, and all that it could.
func (d *Draft) ArmorPoints() (points, limit int) {
	for at := range rules.Locations {
		points += d.pointsIn(at)
		limit += d.ArmorLimit(at)
	}
	return points, limit
}

func (d *Draft) pointsPerTon() float64 {
	if d.Has(rules.FerroFibrous) {
		return byTech(d.Tech, 17.92, 19.2)
	}
	return 16
}

// CollarPoints is the armor round its torso ring, which weighs as any other. A chassis with no such ring has none.
func (d *Draft) CollarPoints() int {
	named := rules.Blueprint{Chassis: strings.TrimSpace(d.Chassis)}
	if d.Collar == 0 || !named.TakesCollar() {
		return 0
	}
	return d.Collar
}

func (d *Draft) armorTons() float64 {
	points, _ := d.ArmorPoints()
	return halfTonsUp(float64(points+d.CollarPoints()) / d.pointsPerTon())
}

// SetArmor sets a face's, as far as its location has room.
func (d *Draft) SetArmor(f Face, points int) { d.Armor[f.key()] = max(0, min(points, d.Room(f))) }

// FillArmor spends every spare half ton on armor, or takes off what is overweight, and spreads it all evenly:
// the head first, and a quarter of each torso's to the rear.
func (d *Draft) FillArmor() {
	spare := d.Spare()
	if len(d.doubts()) > 0 {
		spare = min(spare, 0) // what seems spare may be the weight of what is not modelled
	}
	tons := math.Floor(2*(spare+d.armorTons())) / 2
	_, limit := d.ArmorPoints()
	points := max(0, min(limit, int(tons*d.pointsPerTon()+1e-9)-d.CollarPoints()))
	for _, f := range Faces {
		d.Armor[f.key()] = 0
	}
	fullness := func(f Face) float64 {
		share := 1.0
		switch {
		case d.Room(f) == d.Points(f):
			return math.Inf(1)
		case f.At == rules.HD:
			share = 2
		case f.Rear:
			share = 0.25
		case f.At.Torso():
			share = 0.75
		}
		return (float64(d.Points(f)) + 0.5) / (share * float64(d.ArmorLimit(f.At)))
	}
	for range points {
		emptiest := Faces[0]
		for _, f := range Faces {
			if fullness(f) < fullness(emptiest) {
				emptiest = f
			}
		}
		d.Armor[emptiest.key()]++
	}
}
