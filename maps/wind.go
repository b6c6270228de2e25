package maps

import "mechduel/maps/names"

// Wind is how the wind blows on a mapsheet.
type Wind uint8

// The winds that have no direction. An Unknown one is rolled for when a fire first needs it.
const (
	Unknown Wind = iota
	Calm
)

var windNames = names.Of[Wind]{"", "calm", "north", "north-east", "south-east", "south", "south-west", "north-west"}

// Toward is the wind that blows to a hexside.
func Toward(f Facing) Wind { return Calm + 1 + Wind(f) }

// Direction is the hexside that the wind blows to, if it has one.
func (w Wind) Direction() (Facing, bool) { return Facing(w - Calm - 1), w > Calm }

func (w Wind) String() string { return windNames.Name(w) }
