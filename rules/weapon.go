package rules

import (
	_ "embed"
	"encoding/csv"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"mechduel/maps/names"
)

// Tech is who built something.
type Tech uint8

// The two technology bases.
const (
	InnerSphere Tech = iota
	Clan
)

var techNames = names.Of[Tech]{"IS", "Clan"}

func (t Tech) String() string { return techNames.Name(t) }

// MarshalText writes IS or Clan.
func (t Tech) MarshalText() ([]byte, error) { return techNames.Text(t) }

// UnmarshalText reads IS or Clan.
func (t *Tech) UnmarshalText(text []byte) error { return techNames.Parse(t, text) }

// Family groups the weapons that share rules.
type Family uint8

// The families of weapon.
const (
	Laser Family = iota
	PulseLaser
	PPC
	Flamer
	MachineGun
	Autocannon
	Ultra
	LBX
	Gauss
	LRM
	SRM
	Streak
	Narc
	AMS
	TAG
	// SmallArms are a platoon's, and a Tool is an exoskeleton's.
	SmallArms
	Tool
)

var familyNames = names.Of[Family]{
	"laser", "pulse laser", "ppc", "flamer", "machine gun", "autocannon", "ultra", "lb-x", "gauss",
	"lrm", "srm", "streak", "narc", "ams", "tag", "small arms", "tool",
}

// MarshalText writes the family's word.
func (f Family) MarshalText() ([]byte, error) { return familyNames.Text(f) }

// UnmarshalText reads the family's word.
func (f *Family) UnmarshalText(text []byte) error { return familyNames.Parse(f, text) }

// Scale is the duel's: four duel hexes or turns to a standard one.
const Scale = 4

// MaxDelay is the length of the delay track.
const MaxDelay = 3

// Weapon is a row of the duel weapons table.
type Weapon struct {
	Name   string `json:"name"`
	Tech   Tech   `json:"tech"`
	Family Family `json:"family"`
	Heat   Heat   `json:"heat"`
	// Damage is for each missile, where there are Missiles.
	Damage   int `json:"damage"`
	Missiles int `json:"missiles,omitempty"`
	Min      int `json:"min"`
	Delay    int `json:"delay"`
	// Bands holds the last hex of the +0 to +5 range bands.
	Bands [6]int `json:"bands"`
	Slots int    `json:"slots"`
	// Shots is for a ton of ammunition, and 0 for a weapon that needs none.
	Shots int `json:"shots,omitempty"`
	// TroopersPerPoint is how many of a platoon do one point, and PointBlank their modifier within their own hex.
	TroopersPerPoint int `json:"troopers_per_point,omitempty"`
	PointBlank       int `json:"point_blank,omitempty"`
	// Topples is set for a tool whose hit calls for a Piloting Roll.
	Topples bool `json:"topples,omitempty"`
	// standard is set on a row that has been put on the standard scale.
	standard bool
}

// Band is the range modifier at a range; ok is false beyond the last band.
func (w *Weapon) Band(hexes int) (band int, ok bool) {
	band, _ = slices.BinarySearch(w.Bands[:], hexes)
	return band, band < len(w.Bands)
}

// MinimumPenalty is, in a duel, +1 for each four hexes, or part, inside the minimum range.
// At the standard scale it is +1 at that range, and for each hex inside it.
func (w *Weapon) MinimumPenalty(hexes int) int {
	if w.standard && w.Min > 0 {
		return max(0, w.Min-hexes+1)
	}
	return ceilDiv(max(0, w.Min-hexes), Scale)
}

func duelBands(s, m, l int) [6]int { return [6]int{2 * s, 4 * s, 2*s + 2*m, 4 * m, 2*m + 2*l, 4 * l} }

// AtStandardScale is the row as standard BattleTech has it. Its odd bands are empty, which leaves +0, +2 and +4.
func (w *Weapon) AtStandardScale() Weapon {
	row := *w
	if w.standard {
		return row
	}
	row.standard = true
	row.Heat /= Scale
	row.Min /= Scale
	row.Delay = 0
	for band := range row.Bands {
		row.Bands[band] = w.Bands[band|1] / Scale
	}
	return row
}

// Salvo is the most damage that one shot can do.
func (w *Weapon) Salvo() int { return w.Damage * max(1, w.Missiles) }

// Harmful reports whether the weapon can damage a 'Mech.
func (w *Weapon) Harmful() bool { return w.Damage > 0 }

// blast is the damage of each shot in an exploding bin.
func (w *Weapon) blast() int {
	switch w.Family {
	case Gauss:
		return 0
	case AMS, Narc:
		return 2
	}
	return w.Salvo()
}

// Validate checks a weapon that came from a file.
func (w *Weapon) Validate() error {
	within := func(n, low, high int) bool { return n >= low && n <= high }
	if !within(int(w.Heat), 0, 999) || !within(w.Damage, 0, 99) || !within(w.Missiles, 0, 20) || !within(w.Min, 0, 99) ||
		!within(w.Delay, 0, MaxDelay) || !within(w.Slots, 1, 12) || !within(w.Shots, 0, 999) ||
		!slices.IsSorted(w.Bands[:]) || !within(w.TroopersPerPoint, 0, 9) || !within(w.PointBlank, -9, 0) {
		return errors.New("the figures of the " + w.Name + " are out of range")
	}
	return nil
}

// Armory is a weapons table.
type Armory []Weapon

// Find looks a weapon up by name, in any letter case.
func (a Armory) Find(name string, tech Tech) *Weapon {
	for i := range a {
		if a[i].Tech == tech && strings.EqualFold(a[i].Name, name) {
			return &a[i]
		}
	}
	return nil
}

// weaponsCSV holds standard BattleTech figures, and the duel's delays.
//
//go:embed weapons.csv
var weaponsCSV string

// StandardArmory is the duel weapons table. It is shared: clone it to change it.
var StandardArmory = sync.OnceValue(func() Armory {
	rows, err := csv.NewReader(strings.NewReader(weaponsCSV)).ReadAll()
	var armory Armory
	for _, row := range rows[1:] {
		figure := func(column int) int {
			n, bad := strconv.Atoi(row[column])
			err = errors.Join(err, bad)
			return n
		}
		s := figure(7)
		m := figure(8)
		l := figure(9)
		w := Weapon{
			Name: row[0], Heat: Heat(Scale * figure(3)), Damage: figure(4), Missiles: figure(5), Min: Scale * figure(6),
			Bands: duelBands(s, m, l),
			Slots: figure(10), Shots: figure(11), Delay: figure(12),
		}
		err = errors.Join(err, w.Tech.UnmarshalText([]byte(row[1])), w.Family.UnmarshalText([]byte(row[2])))
		armory = append(armory, w)
	}
	if err != nil {
		panic(err) // embedded, and checked by a test
	}
	return armory
})

// DamageText is the damage as a record sheet prints it: "8", or "2/m" for each missile.
func (w *Weapon) DamageText() string {
	switch {
	case !w.Harmful():
		return "–"
	case w.Missiles > 0:
		return strconv.Itoa(w.Damage) + "/m"
	}
	return strconv.Itoa(w.Damage)
}
