package maps

import (
	"cmp"
	"strings"

	"mechduel/maps/names"
)

// Counter is one of the counters that lie on the map. The book's other two, the
// Indicator and the Jump Destination, belong to a 'Mech.
type Counter uint8

// The counters, in the order of the tray.
const (
	ClearTunnelCounter Counter = iota
	FloorCounter
	MachineryCounter
	MinesCounter
	ObstructionCounter
	PitCounter
	PylonCounter
	WallCounter
	WreckageCounter
	Counters
)

// Counters counts the book's. The vibrabomb is from the standard rules, and the next two are for stunt driving.
// AllCounters counts those too.
const (
	VibrabombCounter = Counters + iota
	OilCounter
	RampCounter
	AllCounters
)

var counterNames = names.Of[Counter]{
	"Clear Tunnel",
	"Elevator",
	"Machinery",
	"Mines",
	"Obstruction",
	"Pit",
	"Pylon",
	"Wall",
	"Wreckage",
	"Vibrabomb",
	"Oil",
	"Ramp",
}

func (k Counter) String() string { return counterNames.Name(k) }

// MarshalText writes the counter's name.
func (k Counter) MarshalText() ([]byte, error) { return counterNames.Text(k) }

// UnmarshalText reads the counter's name. The book calls the elevator's Floor.
func (k *Counter) UnmarshalText(text []byte) error {
	if strings.EqualFold(string(text), "Floor") {
		*k = FloorCounter
		return nil
	}
	return counterNames.Parse(k, text)
}

// Rule says in a sentence what the counter does.
func (k Counter) Rule() string { return counterRules[k] }

var counterRules = [AllCounters]string{
	"Marks a tunnel hex as safe, so that it is not rolled for.",
	"Carries a 'Mech between floors. A Simple Action moves it one storey.",
	"Blocks sight up to its elevation, can be stood on, and turns to wreckage when its CF is gone.",
	"Go off on 7 or more each time a 'Mech enters, for 6 damage to the legs. They may be hidden.",
	"Blocks movement and sight until its CF of 40 is gone.",
	"Entering takes a Piloting Roll, or the 'Mech falls its depth.",
	"Rises and sinks with its numbered group. Nothing can stand on it.",
	"Rises and sinks with its numbered section. A 'Mech can ride it up.",
	"Counts as rubble: 2 MP and a Piloting Roll.",
	"A 'Mech of its tonnage sets it off, from 1 hex farther for each 10 tons more. It does 10 damage in its hex, once.",
	"Turning on it risks a skid. A stunt driver must avoid it, or roll to keep control.",
	"A stunt driver's jump from it is 2 easier, and clears anything one level high.",
}

// counterTerrain is the terrain that each counter stands for; Stands for those that only lie on top.
var counterTerrain = [AllCounters]Terrain{
	FloorCounter: Elevator, MachineryCounter: Machinery, ObstructionCounter: Obstruction,
	PitCounter: Pit, PylonCounter: Pylon, WallCounter: Wall, WreckageCounter: Wreckage,
}

// The figures that the book or our rulings give the counters.
const (
	ObstructionCF = 40
	PitDepth      = 2
	// UsualVibrabomb is the tons that a fresh one is set to.
	UsualVibrabomb = 50
	hydraulicCF    = 50
	hydraulicRise  = 3
	machineryCF    = 30
)

// The height and the CF of each fresh counter that has one.
var (
	counterHeight = [AllCounters]Level{
		FloorCounter: Storey, MachineryCounter: 1, PylonCounter: hydraulicRise, WallCounter: hydraulicRise,
	}
	counterCF = [AllCounters]int16{
		MachineryCounter: machineryCF, ObstructionCounter: ObstructionCF,
		PylonCounter: hydraulicCF, WallCounter: hydraulicCF,
	}
)

// Counter is the uppermost counter in the hex, if it has one.
func (c Cell) Counter() (Counter, bool) {
	if c.Vibrabomb > 0 {
		return VibrabombCounter, true
	}
	if c.Mines {
		return MinesCounter, true
	}
	for k, t := range counterTerrain {
		if t == c.Terrain && t != Stands {
			return Counter(k), true
		}
	}
	if c.IsStuntPiece() {
		return OilCounter + Counter(c.Mark-Oil), true
	}
	return ClearTunnelCounter, c.Mark == Cleared
}

// With is the hex with a fresh counter on it.
func (c Cell) With(k Counter) Cell {
	c.Mark = Unmarked
	if counterTerrain[k] != Stands && counterTerrain[k] != c.Terrain {
		c = c.Bare(counterTerrain[k])
		c.Height = counterHeight[k]
		c.CF = counterCF[k]
	}
	switch k {
	case ClearTunnelCounter:
		c.Mark = Cleared
	case OilCounter, RampCounter:
		c.Mark = Oil + Mark(k-OilCounter)
	case MinesCounter:
		c.Mines = true
		c.Vibrabomb = 0
	case VibrabombCounter:
		c.Mines = true
		c.Vibrabomb = cmp.Or(c.Vibrabomb, UsualVibrabomb)
	case PitCounter:
		c.Depth = max(c.Depth, PitDepth)
	case PylonCounter, WallCounter:
		c.Raised = true
		c.Group = max(1, c.Group)
	default:
	}
	return c
}

// CellWith is a hex with a fresh counter on it. A wall joins the section beside it, if
// there is one. Any other wall or pylon gets a number of its own, so that it is worked alone.
func (b *Board) CellWith(h Hex, k Counter) Cell {
	was := b.At(h)
	c := was.With(k)
	if !c.Hydraulic() || c.Terrain == was.Terrain {
		return c
	}
	for next := range h.Ring(1) {
		if beside := b.At(next); c.Terrain == Wall && beside.Terrain == Wall && beside.Raised {
			c.Group = beside.Group
			return c
		}
	}
	for c.Group < MaxGroup && len(b.Group(c.Terrain, c.Group)) > 0 {
		c.Group++
	}
	return c
}

// Without is the hex with its uppermost counter taken off.
func (c Cell) Without() Cell {
	k, has := c.Counter()
	switch {
	case !has:
	case c.Mines:
		c = c.withoutMines()
	case counterTerrain[k] == Stands:
		c.Mark = Unmarked
	default:
		c = c.Bare(Clear)
	}
	return c
}

// Taking is the hex with another's uppermost counter on it, figures and all.
func (c Cell) Taking(from Cell) Cell {
	k, has := from.Counter()
	if !has {
		return c
	}
	if from.Mines && from.Hidden {
		// Nothing that the players can see may change.
		if c.Hidden || !c.Mines {
			c.Mines, c.Hidden = true, true
			c.Vibrabomb = from.Vibrabomb
		}
		return c
	}
	c = c.With(k)
	if from.Mines {
		c.Hidden = false
		c.Vibrabomb = from.Vibrabomb
	} else if counterTerrain[k] != Stands {
		c.Depth = from.Depth
		c.Height = from.Height
		c.Lift = from.Lift
		c.CF = from.CF
		c.Group = from.Group
		c.Raised = from.Raised
	}
	return c
}

// Public is the hex as the players know it.
func (c Cell) Public() Cell {
	if c.Hidden {
		return c.withoutMines()
	}
	return c
}

func (c Cell) withoutMines() Cell {
	c.Mines, c.Hidden = false, false
	c.Vibrabomb = 0
	return c
}
