package maps

import (
	"fmt"
	"strings"
)

// Describe says what a hex holds, in a player's words. String has a file's.
func (c Cell) Describe() string {
	parts := c.describeTerrain()
	add := func(applies bool, words string) {
		if applies {
			parts = append(parts, words)
		}
	}
	add(c.Road != 0, "with a road")
	for above := range c.Decks.All {
		level := c.Level + above
		switch {
		case c.Holes.Has(above):
			add(true, fmt.Sprint("holed floor at level ", level))
		case c.Bridge > 0 && level == c.BridgeLevel():
			add(true, fmt.Sprintf("bridge at level %d, CF %d", level, c.Bridge))
		case above < HighDeck:
			add(true, fmt.Sprint("bridge at level ", level))
		default:
			add(true, fmt.Sprint("floor at level ", level))
		}
	}
	add(c.Ice, "icy")
	add(c.Ramp, "sloping")
	add(c.Falls, "under the falls")
	add(c.Fire, "on fire")
	add(c.Smoke, "smoky")
	add(c.Mines, c.describeMines())
	add(c.Impassable, "impassable")
	add(c.Beyond, "beyond the beacons")
	add(c.Mark == Symbol, "marked with a symbol")
	add(c.Mark == Dragon, "marked with a dragon")
	add(c.Mark == Cleared, "found safe")
	add(c.Mark == Oil, "with an oil slick")
	add(c.Mark == Launch, "with a ramp")
	add(c.Limbs == 1, "a severed limb")
	add(c.Limbs > 1, fmt.Sprint(c.Limbs, " severed limbs"))
	return strings.Join(parts, ", ")
}

func (c Cell) describeMines() string {
	switch {
	case c.Vibrabomb > 0 && c.Hidden:
		return fmt.Sprintf("a hidden vibrabomb set to %d tons", c.Vibrabomb)
	case c.Vibrabomb > 0:
		return fmt.Sprintf("a vibrabomb set to %d tons", c.Vibrabomb)
	case c.Hidden:
		return "secretly mined"
	}
	return "mined"
}

// describeTerrain names the terrain, with its figures.
func (c Cell) describeTerrain() []string {
	switch {
	case c.Hydraulic() && c.Raised:
		return []string{fmt.Sprintf("%s %d, raised to level %d, CF %d", c.Terrain, c.Group, c.Top(), c.CF)}
	case c.Hydraulic():
		return []string{fmt.Sprintf("%s %d, lowered", c.Terrain, c.Group)}
	case c.Terrain == Elevator:
		return []string{fmt.Sprintf("elevator, at level %d of %d", c.Top(), c.Level+c.Height)}
	}
	parts := []string{c.Terrain.String()}
	if c.Level != 0 {
		parts = append(parts, fmt.Sprint("level ", c.Level))
	}
	if c.Depth != 0 {
		parts = append(parts, fmt.Sprint("depth ", c.Depth))
	}
	if c.Height != 0 {
		parts = append(parts, fmt.Sprint("height ", c.Height))
	}
	if c.CF != 0 {
		parts = append(parts, fmt.Sprint("CF ", c.CF))
	}
	return parts
}
