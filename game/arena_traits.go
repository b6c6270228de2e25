package game

import "mechduel/maps"

// ArenaTraits is what sets an arena apart, so that no other code need ask for its name.
type ArenaTraits struct {
	// UsualCold is its temperature in degrees Celsius, or 0 where it is mild. A cold arena can stand in for any other.
	UsualCold int
	// PlayersSetUp is set where the players usually lay it out, or pick their starts.
	PlayersSetUp bool
	// LetteredStarts is how many of its starts are printed on it, in pairs that share a letter.
	LetteredStarts int
	// StartsOnEdges is set where it needs no printed starts.
	StartsOnEdges bool
	// FoughtInThirds is set where one of its three areas is out of bounds.
	FoughtInThirds bool
	// Cramped is set where tag teams have no room.
	Cramped bool
}

var arenaTraits = map[string]ArenaTraits{
	"davion":   {UsualCold: UsualCold},
	"factory":  {PlayersSetUp: true, LetteredStarts: letteredStarts},
	"ishiyama": {PlayersSetUp: true, StartsOnEdges: true, Cramped: true},
	"jungle":   {PlayersSetUp: true, StartsOnEdges: true, FoughtInThirds: true},
}

// TraitsOf is the traits of a mapsheet's arena.
func TraitsOf(sheet *maps.Sheet) ArenaTraits { return arenaTraits[sheet.Arena] }
