package game

import (
	"mechduel/maps"
	"mechduel/rules"
)

// Hydraulics is a roll of the arena master's or, with no dice, the gamemaster's choice. Group is 0 when nothing moves.
type Hydraulics struct {
	Arena
	Dice   rules.Roll `json:"dice"`
	Pylons bool       `json:"pylons,omitempty"`
	Group  int        `json:"group,omitempty"`
	Raised bool       `json:"raised,omitempty"`
	// Ruined is set when nothing is left of the group to move.
	Ruined bool `json:"ruined,omitempty"`
}

// TerrainChanged is damage to what stands in a hex, or its catching fire.
type TerrainChanged struct {
	Arena
	Hex maps.Hex `json:"hex"`
	// What is Terrain in words or, where that is zero, a part of the hex such as its bridge.
	What      string       `json:"what"`
	Terrain   maps.Terrain `json:"-"`
	Damage    int          `json:"damage,omitempty"`
	CF        int          `json:"cf,omitempty"`
	Destroyed bool         `json:"destroyed,omitempty"`
	Ignited   bool         `json:"ignited,omitempty"`
}

// LaidOut is a layout choice, with the dice if they made it.
type LaidOut struct {
	Of
	Dice rules.Roll `json:"dice"`
	Lay
	// Side is which way the second section lies from the first.
	Side string `json:"side,omitempty"`
	// Turned is set when the section was taken up from elsewhere.
	Turned bool `json:"turned,omitempty"`
}

// Found is the roll for a symbol or a dragon mark, and the counter that it puts down.
type Found struct {
	Of
	Hex     maps.Hex     `json:"hex"`
	Dice    rules.Roll   `json:"dice"`
	Counter maps.Counter `json:"counter"`
}

// Detonated is a unit setting off the vibrabomb in a hex, from Range hexes away.
type Detonated struct {
	Of
	Hex maps.Hex `json:"hex"`
	// Setting is the bomb's, and Tons what it took the unit for.
	Setting int `json:"setting"`
	Tons    int `json:"tons"`
	Range   int `json:"range"`
	// Hidden is set if the players did not know of it.
	Hidden bool `json:"hidden,omitempty"`
}

// Lifted is an elevator coming to a level.
type Lifted struct {
	Arena
	Hex   maps.Hex   `json:"hex"`
	Level maps.Level `json:"level"`
}

// Ruled is something that the gamemaster did.
type Ruled struct {
	Arena
	What string `json:"what"`
}

func (Hydraulics) eventName() string     { return "hydraulics" }
func (TerrainChanged) eventName() string { return "terrain" }
func (LaidOut) eventName() string        { return "laid_out" }
func (Found) eventName() string          { return "found" }
func (Detonated) eventName() string      { return "vibrabomb" }
func (Lifted) eventName() string         { return "elevator" }
func (Ruled) eventName() string          { return "gamemaster" }

// Shelled is an artillery shell coming down. Hex is zero if that is off the map.
type Shelled struct {
	Arena
	Team  Team        `json:"team"`
	Piece rules.Piece `json:"piece"`
	Aimed maps.Hex    `json:"aimed"`
	Hex   maps.Hex    `json:"hex,omitzero"`
	Throw
	Hit bool `json:"hit"`
	// Scatter is a miss's direction, and then its distance.
	Scatter rules.Roll `json:"scatter"`
}

func (Shelled) eventName() string { return "shell" }
