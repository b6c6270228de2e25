// Package campaign is the House campaign: a war for the stars, whose battles are fought on the engine.
//
// Each side gives Orders and seals them. Proceed then carries out the steps of the turn, and stops for each Battle and
// for the choice of salvage. SeenBy is all that a side may know. The computer's play is in package staff.
package campaign

import (
	"maps"
	"slices"

	"mechduel/game"
	"mechduel/game/force"
)

// Tons is resources, parts and prices alike.
type Tons = force.Tons

// Campaign is the whole of one. Its methods change it in place, so Clone it to keep a moment.
type Campaign struct {
	// ID tells it from other campaigns, and is the seed of its maps.
	ID    uint64 `json:"id,string"`
	Terms Terms  `json:"terms"`
	// Turn is 0 while the starting forces are chosen.
	Turn int  `json:"turn"`
	Step Step `json:"step"`

	Sides     []Side    `json:"sides"`
	Worlds    []World   `json:"worlds"`
	Factories []Factory `json:"factories"`
	// Units and Ships are in order of their IDs.
	Units     []Unit     `json:"units,omitempty"`
	Ships     []Ship     `json:"ships,omitempty"`
	Modified  []Modified `json:"modified,omitempty"`
	Proposals []Proposal `json:"proposals,omitempty"`
	// Assaults is the fighting that this turn still holds.
	Assaults []Assault `json:"assaults,omitempty"`

	Log   []Entry `json:"log,omitempty"`
	Tally Tally   `json:"tally"`
	// Winner is Nobody until the campaign is over.
	Winner SideID `json:"winner"`

	// Viewer is Nobody in the whole campaign, and the side in a copy made by SeenBy.
	Viewer SideID `json:"viewer"`
	// Seed gives each battle its dice, and Dice rolls all else. A side's copy has neither.
	Seed uint64    `json:"seed,string"`
	Dice game.Dice `json:"dice"`
	// Serial is the last ID given to a unit, a ship or a pilot.
	Serial int `json:"serial"`

	// models has the modified designs, and any that the file described. It is never written in place.
	models map[string]*Model
}

// Tally counts what has happened so far.
type Tally struct {
	Battles int `json:"battles"`
	Raids   int `json:"raids"`
	// Conquests counts the worlds that one side has taken from another.
	Conquests int `json:"conquests"`
}

// Clone is a copy that can change without changing c.
func (c *Campaign) Clone() *Campaign {
	next := *c
	next.Sides = slices.Clone(c.Sides)
	for i := range next.Sides {
		next.Sides[i].detach()
	}
	next.Worlds = slices.Clone(c.Worlds)
	for i := range next.Worlds {
		next.Worlds[i].Sites = slices.Clone(c.Worlds[i].Sites)
	}
	next.Factories = slices.Clone(c.Factories)
	for i := range next.Factories {
		next.Factories[i].Queue = slices.Clone(c.Factories[i].Queue)
	}
	next.Units = slices.Clone(c.Units)
	next.Ships = slices.Clone(c.Ships)
	next.Modified = slices.Clone(c.Modified)
	next.Proposals = slices.Clone(c.Proposals)
	next.Assaults = slices.Clone(c.Assaults)
	next.Log = slices.Clip(c.Log)
	return &next
}

// detach gives a copy of a side its own of all that is written in place.
func (s *Side) detach() {
	s.Stores.Spares = maps.Clone(s.Stores.Spares)
	s.Reserve = slices.Clone(s.Reserve)
	s.Prisoners = slices.Clone(s.Prisoners)
	s.Moves = slices.Clone(s.Moves)
	s.DugIn = slices.Clone(s.DugIn)
	s.Knows = slices.Clip(s.Knows)
	s.Given = slices.Clip(s.Given)
	s.History = slices.Clip(s.History)
}

func (c *Campaign) nextSerial() int {
	c.Serial++
	return c.Serial
}

// Over reports whether somebody has won.
func (c *Campaign) Over() bool { return c.Winner != Nobody }

// Mustering reports whether the starting forces are still being chosen.
func (c *Campaign) Mustering() bool { return c.Turn == 0 }

// inRange reports whether an index from an order or a file is one of a list's.
func inRange[I ~int, T any](index I, list []T) bool { return index >= 0 && int(index) < len(list) }
