package campaign

import (
	"slices"

	"mechduel/game"
	"mechduel/maps/names"
)

// SideID is a side's place among a campaign's.
type SideID int

const (
	// Nobody holds a world that is free for the taking.
	Nobody SideID = -1
	// Spectator sees what every side does, and no more.
	Spectator SideID = -2
)

// Team is the colour and the shape that stand for the side, on the star map and in its battles.
func (id SideID) Team() game.Team { return game.Team(id) }

// SideKind is what sort of power a side is.
type SideKind uint8

// A Company is one of the short campaign's, with a world of its own. A Mercenary has none, and fights for pay.
const (
	House SideKind = iota
	Mercenary
	Company
)

var sideKindNames = names.Of[SideKind]{"house", "mercenary", "company"}

// MarshalText writes the kind's word.
func (k SideKind) MarshalText() ([]byte, error) { return sideKindNames.Text(k) }

// UnmarshalText reads the kind's word.
func (k *SideKind) UnmarshalText(text []byte) error { return sideKindNames.Parse(k, text) }

// Duty is a part of the turn that a side can leave to its staff.
type Duty uint8

// The duties.
const (
	ProductionDuty Duty = iota
	ContractsDuty
	MovementDuty
	BattlesDuty
	SalvageDuty
	Duties
)

func (d Duty) String() string {
	return names.Of[Duty]{"production", "contracts", "movement", "battles", "salvage"}.Name(d)
}

// Side is a House, or a unit of mercenaries.
type Side struct {
	Name string   `json:"name"`
	Kind SideKind `json:"kind"`
	Seat Seat     `json:"seat"`
	// Capital is Terra, for a mercenary. Depot is where spare resources are stockpiled.
	Capital WorldID `json:"capital"`
	Depot   WorldID `json:"depot"`
	// Delegated is its standing orders: the duties that its staff sees to each turn.
	Delegated [Duties]bool `json:"delegated"`

	Stores Stores `json:"stores"`
	// Treasury is a mercenary's resources. Those of others lie at their sites.
	Treasury Tons `json:"treasury,omitempty"`
	// Knows lists the House-only chassis that it can build.
	Knows []string `json:"knows,omitempty"`
	// Reserve is its pilots that have no unit, and Prisoners those that others hold.
	Reserve   []Pilot    `json:"reserve,omitempty"`
	Prisoners []Prisoner `json:"prisoners,omitempty"`
	// Guard lists the models of its Home Guard at full strength, and Rebuilt is the work done on the next that is missing.
	Guard   []string `json:"guard,omitempty"`
	Rebuilt Tons     `json:"rebuilt,omitempty"`

	// Contract is nil unless it is a mercenary that has been hired. It is never written in place.
	Contract   *Proposal `json:"contract,omitempty"`
	Reputation int       `json:"reputation,omitempty"`
	// Feuds is the sides with which a contract has been broken.
	Feuds SideSet `json:"feuds,omitempty"`

	Moves []Move `json:"moves,omitempty"`
	// DugIn lists the worlds where its forces hold what they have, and do not attack.
	DugIn []WorldID `json:"dug_in,omitempty"`
	// Given is its orders of this step, and Ready is set once they are sealed.
	Given []Recorded `json:"given,omitempty"`
	Ready bool       `json:"ready,omitempty"`

	// Sightings is what its scouts report, and Census what all know of it, as the turn began.
	Sightings []Sighting `json:"sightings,omitempty"`
	Census    Census     `json:"census"`
	// History is its production at the start of each turn.
	History []Tons `json:"history,omitempty"`
}

// SideSet has a bit for each side.
type SideSet uint8

func setOf(sides ...SideID) (set SideSet) {
	for _, id := range sides {
		if id >= 0 {
			set |= 1 << id
		}
	}
	return set
}

// Has reports whether a side is in the set.
func (s SideSet) Has(id SideID) bool { return s&setOf(id) != 0 }

// SideIDs lists every side, fallen or not.
func (c *Campaign) SideIDs() []SideID {
	ids := make([]SideID, len(c.Sides))
	for i := range ids {
		ids[i] = SideID(i)
	}
	return ids
}

// Standing lists the sides that have not fallen.
func (c *Campaign) Standing() []SideID { return slices.DeleteFunc(c.SideIDs(), c.Fallen) }

// Fallen reports whether a side has lost its capital.
func (c *Campaign) Fallen(id SideID) bool {
	return c.Sides[id].Kind != Mercenary && c.Worlds[c.Sides[id].Capital].Owner() != id
}

// Name is a side's.
func (c *Campaign) Name(id SideID) string {
	if id == Nobody {
		return "Nobody"
	}
	return c.Sides[id].Name
}

// Banner is whom a side's units fight for: its employer, or else itself.
func (c *Campaign) Banner(id SideID) SideID {
	if contract := c.Sides[id].Contract; contract != nil {
		return contract.From
	}
	return id
}

// StaffSeesTo reports whether the computer does a duty for a side.
func (c *Campaign) StaffSeesTo(id SideID, duty Duty) bool {
	s := &c.Sides[id]
	// Salvage is chosen in the middle of a turn, when somebody who plays by file cannot be asked.
	return s.Seat == Computer || s.Delegated[duty] || s.Seat == ByFile && duty == SalvageDuty
}
