package rules

import "mechduel/maps/names"

// Location is a part of a 'Mech. A quad's front legs are LA and RA.
type Location uint8

// The eight locations.
const (
	HD Location = iota
	CT
	LT
	RT
	LA
	RA
	LL
	RL
	Locations
)

var (
	locationCodes = names.Of[Location]{"HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL"}
	bipedParts    = names.Of[Location]{"head", "center torso", "left torso", "right torso", "left arm", "right arm", "left leg", "right leg"}
	quadParts     = names.Of[Location]{"head", "center torso", "left torso", "right torso", "left front leg", "right front leg", "left rear leg", "right rear leg"}
)

func (l Location) String() string { return locationCodes.Name(l) }

// MarshalText writes the two-letter code.
func (l Location) MarshalText() ([]byte, error) { return locationCodes.Text(l) }

// UnmarshalText reads the two-letter code.
func (l *Location) UnmarshalText(text []byte) error { return locationCodes.Parse(l, text) }

// Torso reports whether the location has rear armor.
func (l Location) Torso() bool { return l == CT || l == LT || l == RT }

// Inward is where damage goes once the location is gone.
func (l Location) Inward() (Location, bool) {
	switch l {
	case LA, LL:
		return LT, true
	case RA, RL:
		return RT, true
	case LT, RT:
		return CT, true
	}
	return l, false
}

// LocationSet is a set of locations. JSON holds it as a bit mask, HD lowest.
type LocationSet uint8

// SetOf gathers locations.
func SetOf(locations ...Location) (set LocationSet) {
	for _, l := range locations {
		set |= 1 << l
	}
	return set
}

// Has reports whether l is in the set.
func (s LocationSet) Has(l Location) bool { return s&(1<<l) != 0 }

const everywhere LocationSet = 0xff

// structureTable gives center torso, side torso, arm and leg, from 20 tons up in fives.
var structureTable = [][4]int{
	{6, 5, 3, 4}, {8, 6, 4, 6}, {10, 7, 5, 7}, {11, 8, 6, 8}, {12, 10, 6, 10}, {14, 11, 7, 11},
	{16, 12, 8, 12}, {18, 13, 9, 13}, {20, 14, 10, 14}, {21, 15, 10, 15}, {22, 15, 11, 15}, {23, 16, 12, 16},
	{25, 17, 13, 17}, {27, 18, 14, 18}, {29, 19, 15, 19}, {30, 20, 16, 20}, {31, 21, 17, 21},
}

func internalStructure(tons int, quad bool) [Locations]int {
	row := structureTable[(tons-20)/5]
	arm := row[2]
	if quad {
		arm = row[3]
	}
	return [Locations]int{3, row[0], row[1], row[1], arm, arm, row[3], row[3]}
}
