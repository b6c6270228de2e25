package maps

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"mechduel/maps/names"
)

// Terrain is what fills a hex.
type Terrain uint8

// The kinds of terrain. Stands is everything outside the arena.
const (
	Stands Terrain = iota
	Clear
	Rough
	Rubble
	Pavement
	LightWoods
	HeavyWoods
	Water
	Building
	Wall
	Pylon
)

var terrainNames = names.Of[Terrain]{
	"stands", "clear", "rough", "rubble", "pavement", "light woods", "heavy woods", "water", "building", "wall", "pylon",
}

func (t Terrain) String() string { return terrainNames.Name(t) }

// Cell is everything that one hex holds. The zero Cell is outside the arena.
type Cell struct {
	Terrain Terrain
	Level   Level // of the ground, or of the water's surface
	Depth   Level // of water
	Height  Level // of a building, or of a wall or pylon when it is raised
	CF      int16 // Construction Factor left
	Group   int16 // the wall section, pylon group or building that the hex belongs to
	Raised  bool
	Fire    bool
	Smoke   bool
	Limbs   int8 // severed limbs lying here
}

// InArena reports whether the hex is part of the playing area.
func (c Cell) InArena() bool { return c.Terrain != Stands }

// Floor is the level that a 'Mech's feet reach: the ground, or the bed of the water.
func (c Cell) Floor() Level { return c.Level - c.Depth }

// Hydraulic reports whether the hex holds a wall or pylon, up or down.
func (c Cell) Hydraulic() bool { return c.Terrain == Wall || c.Terrain == Pylon }

// Structure reports whether something with a CF stands in the hex.
func (c Cell) Structure() bool { return c.Terrain == Building || c.Raised }

// Top is the level of the highest solid thing in the hex.
func (c Cell) Top() Level {
	if c.Structure() {
		return c.Level + c.Height
	}
	return c.Floor()
}

// Wooded reports whether the hex holds woods of either kind.
func (c Cell) Wooded() bool { return c.Terrain == LightWoods || c.Terrain == HeavyWoods }

// Flammable reports whether the hex can burn.
func (c Cell) Flammable() bool { return c.Wooded() || c.Terrain == Building }

// String writes the cell as in a map's legend: "building, height 2, cf 40".
func (c Cell) String() string {
	parts := []string{c.Terrain.String()}
	for _, n := range []struct {
		word  string
		value int
	}{
		{"level", int(c.Level)}, {"depth", int(c.Depth)}, {"height", int(c.Height)},
		{"cf", int(c.CF)}, {"group", int(c.Group)}, {"limbs", int(c.Limbs)},
	} {
		if n.value != 0 {
			parts = append(parts, n.word+" "+strconv.Itoa(n.value))
		}
	}
	for i, set := range []bool{c.Raised, c.Fire, c.Smoke} {
		if set {
			parts = append(parts, []string{"raised", "fire", "smoke"}[i])
		}
	}
	return strings.Join(parts, ", ")
}

// MarshalText writes the legend form.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the legend form.
func (c *Cell) UnmarshalText(text []byte) error {
	parts := strings.Split(strings.ToLower(string(text)), ",")
	*c = Cell{}
	if err := terrainNames.Parse(&c.Terrain, []byte(parts[0])); err != nil {
		return err
	}
	for _, part := range parts[1:] {
		if err := c.set(strings.TrimSpace(part)); err != nil {
			return err
		}
	}
	switch built := c.Terrain == Building || c.Hydraulic(); {
	case built && (c.CF == 0 || c.Height == 0 || c.Group == 0):
		return fmt.Errorf("a %s needs a cf, a height and a group", c.Terrain)
	case c.Raised && !c.Hydraulic():
		return errors.New("only a wall or pylon can be raised")
	case c.Depth != 0 && c.Terrain != Water:
		return errors.New("only water has a depth")
	}
	return nil
}

func (c *Cell) set(part string) (err error) {
	word, figure, _ := strings.Cut(part, " ")
	number := func(low, high int) int {
		n, bad := strconv.Atoi(strings.TrimSpace(figure))
		if bad != nil || n < low || n > high {
			err = fmt.Errorf("%s must be a whole number from %d to %d", word, low, high)
		}
		return n
	}
	switch word {
	case "level":
		c.Level = Level(number(-30, 30))
	case "depth":
		c.Depth = Level(number(0, 30))
	case "height":
		c.Height = Level(number(0, 30))
	case "cf":
		c.CF = int16(number(0, 1000))
	case "group":
		c.Group = int16(number(0, 30000))
	case "limbs":
		c.Limbs = int8(number(0, 100))
	case "raised":
		c.Raised = true
	case "fire":
		c.Fire = true
	case "smoke":
		c.Smoke = true
	default:
		err = fmt.Errorf("%q is not part of a hex's description", part)
	}
	return err
}
