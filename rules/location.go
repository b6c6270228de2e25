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

var locationCodes = names.Of[Location]{"HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL"}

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
