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

// caption is some text on a hex.
type caption struct {
	text string
	// size, and drop below the hex's centre, are in hex radii. minSize is in pixels at a scale of 1.
	size, drop, minSize float64
	color               color.NRGBA
	// plate puts it on a dark ground.
	plate bool
}

// In pixels at a scale of 1: hexes under legibleRadius carry only what matters most,
// and those under crowdedRadius share their levels and depths with their neighbours.
const legibleRadius, crowdedRadius = 11, 20

// captions lists what a player must be able to read without hovering: group numbers, levels and depths.
func (s scene) captions(h maps.Hex, c maps.Cell, radius float64) (all []caption) {
	if main := s.terrainCaption(h, c, radius); main.text != "" {
		all = append(all, main)
	}
	if s.Numbered && radius >= legibleRadius && c.Terrain != maps.Rock {
		all = append(all, caption{text: h.String(), size: 0.4, minSize: 8, drop: -0.55, color: s.textColor(c)})
	}
	if letter := s.StartLetter(s.board.Sheet, h); letter != "" {
		all = append(all, caption{text: letter, size: 0.8, minSize: 11, color: amber, plate: true})
	}
	return all
}

// StartLetter is the one that the view marks a hex with, if any.
func (v View) StartLetter(s *maps.Sheet, h maps.Hex) string {
	start := slices.Index(s.Starts, h)
	if start < 0 || !v.Starts && start >= game.TraitsOf(s).LetteredStarts {
		return ""
	}
	return string(rune('A' + start/2%26)) // starts come in pairs
}

// GroupNumber is what a hex is marked with if it is a pylon or the middle of a wall, and otherwise empty.
func GroupNumber(b *maps.Board, h maps.Hex) string {
	c := b.At(h)
	if c.Terrain == maps.Pylon || c.Terrain == maps.Wall && (scene{board: b}).isGroupMiddle(h, c) {
		return fmt.Sprint(c.Group)
	}
	return ""
}

// textColor is whichever of ink and chalk can be read on a hex's ground.
func (s scene) textColor(c maps.Cell) color.NRGBA {
	if s.dark || c.Terrain == maps.Masonry || c.Terrain == maps.Water || c.Level < -2 {
		return chalk
	}
	return ink
}

// terrainCaption is the figure for what is in a hex. It has no text if there is nothing to say.
func (s scene) terrainCaption(h maps.Hex, c maps.Cell, radius float64) caption {
	legible := radius >= legibleRadius
	counter, hasCounter := s.counter(c)
	level := s.Showing(c)
	wall := c.Terrain == maps.Wall
	pylon := c.Terrain == maps.Pylon
	store := c.Terrain == maps.Silo || c.Terrain == maps.Warehouse
	switch {
	case c.Beyond:
	case hasCounter:
		if legible {
			return caption{text: counterFigures(counter, c), size: 0.44, minSize: 8, drop: 0.45, color: ink}
		}
	case s.onDeck(c):
	case c.Raised && (pylon || wall && len(s.board.Group(c.Terrain, c.Group)) == 1):
		return groupNumber(c, ink)
	case pylon, wall && !c.Raised && s.isGroupMiddle(h, c):
		return groupNumber(c, chalk)
	case wall && c.Raised && s.isGroupMiddle(h, c):
		return tag(fmt.Sprintf("%d · UP", c.Group))
	case !legible:
	case c.Terrain == maps.Building && s.isGroupMiddle(h, c):
		return tag(fmt.Sprintf("CF %d · L%d", c.CF, c.Top()))
	case c.Terrain == maps.PressureTank:
		return caption{text: fmt.Sprint(c.CF), size: 0.44, minSize: 9, drop: 0.6, color: chalk, plate: true}
	case store && s.isGroupMiddle(h, c):
		return tag(fmt.Sprintf("L%d", c.Under(maps.MaxLevel)))
	case store, c.Structure(), c.Hydraulic(), c.Terrain == maps.Rock:
	case c.Impassable:
		return caption{text: "×", size: 0.9, minSize: 10, color: chalk}
	case radius < crowdedRadius && s.labelledNextDoor(h, c):
	case c.Terrain == maps.Water && c.Depth > 0:
		return caption{text: fmt.Sprint("D", c.Depth), size: 0.45, minSize: 9, drop: 0.45, color: s.textColor(c)}
	case level != 0:
		return caption{text: fmt.Sprint("L", level), size: 0.45, minSize: 9, drop: 0.45, color: s.textColor(c)}
	}
	return caption{}
}

func groupNumber(c maps.Cell, paint color.NRGBA) caption {
	return caption{text: fmt.Sprint(c.Group), size: 0.62, minSize: 10, color: paint}
}

// tag is a caption that speaks for a whole group of hexes.
func tag(text string) caption {
	return caption{text: text, size: 0.5, minSize: 10, color: chalk, plate: true}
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
	case maps.VibrabombCounter:
		if c.Hidden {
			return fmt.Sprint(c.Vibrabomb, "·hid")
		}
		return fmt.Sprint(c.Vibrabomb, " t")
	default:
	}
	return ""
}

// captionReach is how far, in hexes, a change can move a group's caption.
const captionReach = 4

// isGroupMiddle reports whether a hex is the middle one of its group, which carries the caption.
func (s scene) isGroupMiddle(h maps.Hex, c maps.Cell) bool {
	const maxSearched = 60 // the search is quadratic, so a larger group takes the middle of its list
	whole := s.board.Group(c.Terrain, c.Group)
	if len(whole) > maxSearched {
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

// labelledNextDoor reports whether a like neighbor carries a hex's level or depth.
func (s scene) labelledNextDoor(h maps.Hex, c maps.Cell) bool {
	for neighbor := range h.Ring(1) {
		if !alwaysLabelled(neighbor) || !s.board.Sheet.Contains(neighbor) {
			continue
		}
		n := s.at(neighbor)
		if n.Terrain == c.Terrain && n.Depth == c.Depth && s.Showing(n) == s.Showing(c) {
			return true
		}
	}
	return false
}

// alwaysLabelled picks one hex in three, evenly spread, so that a small map is not all print.
func alwaysLabelled(h maps.Hex) bool {
	halfRows := 2 * h.Row
	if h.Col%2 == 0 {
		halfRows++
	}
	return halfRows%3 == 0
}
