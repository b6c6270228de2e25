package maps

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Limits on a cell's figures.
const (
	MaxLevel = 30
	MaxCF    = 1000
	MaxGroup = 30000
	// MinVibrabomb and MaxVibrabomb are in tons.
	MinVibrabomb = 10
	MaxVibrabomb = 100
)

// flag is a legend's word, and the field of a cell that it sets.
type flag struct {
	word string
	set  *bool
}

func (c *Cell) flags() []flag {
	return []flag{
		{"raised", &c.Raised},
		{"ice", &c.Ice},
		{"ramp", &c.Ramp},
		{"falls", &c.Falls},
		{"fire", &c.Fire},
		{"smoke", &c.Smoke},
		{"mines", &c.Mines},
		{"hidden", &c.Hidden},
		{"impassable", &c.Impassable},
		{"beyond", &c.Beyond},
	}
}

var markWords = []string{"", "symbol", "dragon", "cleared", "oil", "launch"}

// Features lists the hex's words that have no figure, its terrain first.
func (c Cell) Features() []string {
	words := []string{c.Terrain.String()}
	for _, f := range c.flags() {
		if *f.set {
			words = append(words, f.word)
		}
	}
	if c.Mark != Unmarked {
		words = append(words, markWords[c.Mark])
	}
	return words
}

// String writes the cell as in a map's legend: "building, height 2, cf 40".
func (c Cell) String() string {
	words := c.Features()
	terrain, flags := words[0], words[1:]
	parts := []string{terrain}
	figures := []struct {
		word  string
		value int
	}{
		{"level", int(c.Level)},
		{"depth", int(c.Depth)},
		{"height", int(c.Height)},
		{"lift", int(c.Lift)},
		{"cf", int(c.CF)},
		{"group", int(c.Group)},
		{"limbs", int(c.Limbs)},
		{"area", int(c.Area)},
		{"bridge", int(c.Bridge)},
		{"road", int(c.Road)},
		{"vibrabomb", int(c.Vibrabomb)},
	}
	for _, figure := range figures {
		if figure.value != 0 {
			parts = append(parts, figure.word+" "+strconv.Itoa(figure.value))
		}
	}
	for above := range c.Decks.All {
		word := "deck "
		if c.Holes.Has(above) {
			word = "hole "
		}
		parts = append(parts, word+strconv.Itoa(int(above)))
	}
	return strings.Join(append(parts, flags...), ", ")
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
	built := c.Terrain == Building || c.Hydraulic()
	switch {
	case built && (c.CF == 0 || c.Height == 0 || c.Group == 0):
		return fmt.Errorf("a %s needs a cf, a height and a group", c.Terrain)
	case c.Structure() && c.CF == 0:
		return fmt.Errorf("%s needs a cf", c.Terrain)
	case c.Raised && !c.Hydraulic():
		return errors.New("only a wall or pylon can be raised")
	case c.Depth != 0 && c.Terrain != Water && c.Terrain != Pit:
		return errors.New("only water or a pit has a depth")
	case c.Bridge > 0 && c.Decks == 0:
		return errors.New("a bridge needs a deck")
	case c.Lift > c.Height:
		return errors.New("an elevator cannot be above its top stop")
	}
	return nil
}

// Validate checks a cell that did not come from a legend.
func (c Cell) Validate() error {
	if int(c.Mark) >= len(markWords) {
		return errors.New("no such mark")
	}
	if c.Vibrabomb != 0 && !c.Mines {
		return errors.New("only mines can be a vibrabomb")
	}
	return new(Cell).UnmarshalText([]byte(c.String()))
}

// set reads one part of a legend's entry: "height 2", or "ice".
func (c *Cell) set(part string) (err error) {
	word, figure, _ := strings.Cut(part, " ")
	number := func(low, high int) int {
		n, bad := strconv.Atoi(strings.TrimSpace(figure))
		if bad != nil || n < low || n > high {
			err = fmt.Errorf("%s must be a whole number from %d to %d", word, low, high)
			return low
		}
		return n
	}
	switch word {
	case "level":
		c.Level = Level(number(-MaxLevel, MaxLevel))
	case "depth":
		c.Depth = Level(number(0, MaxLevel))
	case "height":
		c.Height = Level(number(0, MaxLevel))
	case "lift":
		c.Lift = Level(number(0, MaxLevel))
	case "cf":
		c.CF = int16(number(0, MaxCF))
	case "group":
		c.Group = int16(number(0, MaxGroup))
	case "limbs":
		c.Limbs = int8(number(0, 100))
	case "area":
		c.Area = int8(number(0, 3))
	case "bridge":
		c.Bridge = int16(number(0, MaxCF))
	case "road":
		c.Road = Sides(number(0, int(AllSides)))
	case "vibrabomb":
		c.Vibrabomb = int8(number(MinVibrabomb, MaxVibrabomb))
		c.Mines = true
	case "hole":
		c.Holes |= 1 << number(0, MaxDeck)
		c.Decks |= c.Holes
	case "deck":
		c.Decks |= 1 << number(0, MaxDeck)
	default:
		return c.setWord(part)
	}
	return err
}

// setWord reads a mark or a flag.
func (c *Cell) setWord(word string) error {
	if mark := slices.Index(markWords, word); mark > 0 {
		c.Mark = Mark(mark)
		return nil
	}
	for _, f := range c.flags() {
		if f.word == word {
			*f.set = true
			return nil
		}
	}
	return fmt.Errorf("%q is not part of a hex's description", word)
}
