package terrain

import (
	"fmt"
	"image/color"
	"slices"

	"mechduel/game"
	"mechduel/maps"
)

var (
	chalk = color.NRGBA{0xf4, 0xf1, 0xe8, 0xff}
	ink   = color.NRGBA{0x1d, 0x20, 0x26, 0xff}
	amber = color.NRGBA{0xf2, 0xa8, 0x33, 0xff}
)

// caption is some print on a hex. Its size and drop are in hex radii, and least is in pixels at a scale of 1.
type caption struct {
	text              string
	size, least, drop float64
	color             color.NRGBA
	plate             bool
}

// captions lists what a player must be able to read without hovering: group numbers, levels and depths.
func (s scene) captions(h maps.Hex, c maps.Cell, radius float64) (all []caption) {
	const leastRadius, crowdedRadius = 11, 20
	print := ink
	roomy := radius >= leastRadius
	if s.dark || c.Terrain == maps.Masonry || c.Terrain == maps.Water || c.Level < -2 {
		print = chalk
	}
	tag := func(format string, args ...int) {
		figures := make([]any, len(args))
		for i := range args {
			figures[i] = args[i]
		}
		all = append(
			all,
			caption{text: fmt.Sprintf(format, figures...), size: 0.5, least: 10, drop: 0, color: chalk, plate: true},
		)
	}
	counter, hasCounter := s.counter(c)
	level := s.Showing(c)
	switch {
	case c.Beyond:
	case hasCounter:
		if text := counterFigures(counter, c); text != "" && roomy {
			all = append(all, caption{text: text, size: 0.44, least: 8, drop: 0.45, color: ink, plate: false})
		}
	case s.onDeck(c):
	case c.Raised && (c.Terrain == maps.Pylon || c.Terrain == maps.Wall && len(s.board.Group(c.Terrain, c.Group)) == 1):
		all = append(all, caption{text: fmt.Sprint(c.Group), size: 0.62, least: 10, drop: 0, color: ink, plate: false})
	case c.Terrain == maps.Pylon, c.Terrain == maps.Wall && !c.Raised && s.names(h, c):
		all = append(all, caption{text: fmt.Sprint(c.Group), size: 0.62, least: 10, drop: 0, color: chalk, plate: false})
	case c.Terrain == maps.Wall && c.Raised && s.names(h, c):
		tag("%d · UP", int(c.Group))
	case !roomy:
	case c.Terrain == maps.Building && s.names(h, c):
		tag("CF %d · L%d", int(c.CF), int(c.Top()))
	case c.Terrain == maps.PressureTank:
		all = append(all, caption{text: fmt.Sprint(c.CF), size: 0.44, least: 9, drop: 0.6, color: chalk, plate: true})
	case (c.Terrain == maps.Silo || c.Terrain == maps.Warehouse) && s.names(h, c):
		tag("L%d", int(c.Under(maps.MaxLevel)))
	case c.Terrain == maps.Silo, c.Terrain == maps.Warehouse, c.Structure(), c.Hydraulic(), c.Terrain == maps.Rock:
	case c.Impassable:
		all = append(all, caption{text: "×", size: 0.9, least: 10, drop: 0, color: chalk, plate: false})
	case radius < crowdedRadius && s.toldNextDoor(h, c):
	case c.Terrain == maps.Water && c.Depth > 0:
		all = append(
			all,
			caption{text: fmt.Sprint("D", c.Depth), size: 0.45, least: 9, drop: 0.45, color: print, plate: false},
		)
	case level != 0:
		all = append(all, caption{text: fmt.Sprint("L", level), size: 0.45, least: 9, drop: 0.45, color: print, plate: false})
	}
	if s.Numbered && roomy && c.Terrain != maps.Rock {
		all = append(all, caption{text: h.String(), size: 0.4, least: 8, drop: -0.55, color: print, plate: false})
	}
	i := slices.Index(s.board.Sheet.Starts, h)
	if i >= 0 && (s.Starts || i < game.TraitsOf(s.board.Sheet).LetteredStarts) {
		all = append(all, caption{text: string(rune('A' + i/2%26)), size: 0.8, least: 11, drop: 0, color: amber, plate: true})
	}
	return all
}

func counterFigures(k maps.Counter, c maps.Cell) string {
	switch k {
	case maps.FloorCounter:
		return fmt.Sprint("L", c.Top())
	case maps.MachineryCounter:
		return fmt.Sprintf("%d·L%d", c.CF, c.Top())
	case maps.ObstructionCounter:
		return fmt.Sprint(c.CF)
	case maps.PitCounter:
		return fmt.Sprint("D", c.Depth)
	case maps.WallCounter, maps.PylonCounter:
		return fmt.Sprint(c.Group)
	case maps.MinesCounter:
		if c.Hidden {
			return "hid"
		}
	default:
	}
	return ""
}

// captionReach is how far, in hexes, a change can move a group's caption.
const captionReach = 4

// names reports whether a hex is the middle one of its group, which carries the caption.
func (s scene) names(h maps.Hex, c maps.Cell) bool {
	whole := s.board.Group(c.Terrain, c.Group)
	if len(whole) > 60 {
		return h == whole[len(whole)/2]
	}
	spread := func(from maps.Hex) (total int) {
		for _, part := range whole {
			total += from.Distance(part)
		}
		return total
	}
	return len(whole) > 0 && h == slices.MinFunc(whole, func(a, b maps.Hex) int { return spread(a) - spread(b) })
}

// toldNextDoor reports whether a like neighbor carries a hex's level or depth. One hex in three does, so that a small map is not all print.
func (s scene) toldNextDoor(h maps.Hex, c maps.Cell) bool {
	carries := func(h maps.Hex) bool { return (2*h.Row+^h.Col&1)%3 == 0 }
	for other := range h.Ring(1) {
		o := s.at(other)
		if carries(other) && s.board.Sheet.Contains(other) && o.Terrain == c.Terrain && o.Depth == c.Depth &&
			s.Showing(o) == s.Showing(c) {
			return true
		}
	}
	return false
}
