// Package generate makes battlefields from a seed: open country, and towns.
//
// The tables are for a board of standard hexes. Here a standard hex becomes a
// patch three duel hexes across, since at the full four little would fit.
package generate

import (
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"mechduel/maps"
)

// Kind is a kind of battlefield.
type Kind string

// The kinds.
const (
	Country Kind = "country"
	Town    Kind = "town"
)

var kindTitles = map[Kind]string{Country: "Country", Town: "Town"}

// The size of a duel's battlefield.
const width, height = 38, 22

// Named is the battlefield for a name such as "town-12", or nil.
func Named(name string) *maps.Sheet {
	kind, number, _ := strings.Cut(strings.ToLower(name), "-")
	seed, err := strconv.ParseUint(number, 10, 64)
	if err == nil && (Kind(kind) == Country || Kind(kind) == Town) {
		return Battlefield(Kind(kind), seed)
	}
	return nil
}

// Battlefield makes one. A 'Mech can walk from any of its starts to any other, dry above the waist and outdoors.
func Battlefield(kind Kind, seed uint64) *maps.Sheet {
	for attempt := uint64(0); ; attempt++ {
		f := newField(rand.NewPCG(seed*0x9e3779b97f4a7c15+attempt, uint64(len(kind))), width, height)
		f.town = kind == Town
		f.landscape()
		if f.town {
			f.settle(f.somewhere)
		}
		plan := maps.Sheet{
			Name:   fmt.Sprintf("%s %d", kindTitles[kind], seed),
			Theme:  "country",
			Width:  width,
			Height: height,
			Wind:   f.wind(),
		}
		sheet := maps.NewSheet(plan, func(h maps.Hex) maps.Cell { return f.cells[h] })
		sheet.Starts = f.starts()
		if sheet.Starts != nil {
			return sheet
		}
	}
}

// field is a battlefield being made.
type field struct {
	*rand.Rand
	cells     map[maps.Hex]maps.Cell
	town      bool
	buildings int16
	outline   *maps.Sheet
	// standard is set where a hex is a standard one, and not a duel's.
	standard bool
}

// newField is clear ground of some size.
func newField(source rand.Source, columns, rows int) *field {
	f := &field{Rand: rand.New(source), cells: map[maps.Hex]maps.Cell{}, outline: maps.Blank("", columns, rows)}
	for h := range f.hexes() {
		f.cells[h] = maps.Cell{Terrain: maps.Clear}
	}
	return f
}

func (f *field) hexes() iter.Seq[maps.Hex] { return f.outline.Hexes() }

// scaled is a length that is given in duel hexes, in the field's own.
func (f *field) scaled(duelHexes float64) float64 {
	const standardShare = 0.6
	if f.standard {
		return standardShare * duelHexes
	}
	return duelHexes
}

func (f *field) roll(dice int) (total int) {
	for range dice {
		total += 1 + f.IntN(6)
	}
	return total
}

// point is a place in hex widths, so that distances are true.
type point struct{ x, y float64 }

func center(h maps.Hex) point {
	p := point{float64(h.Col) * math.Sqrt(3) / 2, float64(h.Row)}
	if h.Col%2 == 0 {
		p.y += 0.5
	}
	return p
}

func (f *field) somewhere() maps.Hex {
	return maps.Hex{Col: int16(4 + f.IntN(f.outline.Width-6)), Row: int16(2 + f.IntN(f.outline.Height-2))}
}

// wave is a smooth random function from -1 to 1, with a period of 2π.
func (f *field) wave() func(float64) float64 {
	a := f.Float64() * 7
	b := f.Float64() * 7
	c := f.Float64() * 7
	return func(t float64) float64 { return 0.45*math.Sin(t+a) + 0.35*math.Sin(2*t+b) + 0.2*math.Sin(3*t+c) }
}

// blob changes each hex of a rounded, uneven patch, given how far in it is: from 0 at the rim to 1 in the middle.
func (f *field) blob(at maps.Hex, radius float64, change func(c *maps.Cell, depth float64)) {
	edge := f.wave()
	middle := center(at)
	for h := range f.hexes() {
		p := center(h)
		reach := f.scaled(radius) * (1 + 0.5*edge(math.Atan2(p.y-middle.y, p.x-middle.x)))
		if depth := 1 - math.Hypot(p.x-middle.x, p.y-middle.y)/reach; depth > 0 {
			c := f.cells[h]
			change(&c, depth)
			f.cells[h] = c
		}
	}
}

// band is a winding strip through a hex: a river or a road.
type band struct {
	through maps.Hex
	// eastWest is set if it runs that way, and not north and south.
	eastWest bool
	// halfWidth and sway, which is how far it winds to each side, are in hexes.
	halfWidth, sway float64
	// side, if it is 1 or -1, lays only the part after the hex or the part before.
	side float64
}

// ribbon changes each hex of a band, given how far in it is: from 0 at the edge to 1 in the middle.
func (f *field) ribbon(b band, change func(c *maps.Cell, depth float64)) {
	bend := f.wave()
	origin := center(b.through)
	for h := range f.hexes() {
		along := center(h).y - origin.y
		off := center(h).x - origin.x
		if b.eastWest {
			along, off = off, along
		}
		depth := 1 - math.Abs(off-b.sway*(bend(along/7)-bend(0)))/max(0.5, f.scaled(b.halfWidth))
		if depth > 0 && along*b.side >= 0 {
			c := f.cells[h]
			change(&c, depth)
			f.cells[h] = c
		}
	}
}

// wind blows on 1 or 2, toward one of eight points. East and west go to the hexside next clockwise.
func (f *field) wind() maps.Wind {
	if f.roll(1) > 2 {
		return maps.Calm
	}
	compass := [...]maps.Facing{0, 1, 2, 2, 3, 4, 5, 5}
	return maps.Toward(compass[f.IntN(len(compass))])
}

// idealStarts are opposite pairs: west and east, north and south, and the two diagonals.
var idealStarts = []maps.Hex{
	{Col: 3, Row: 11}, {Col: 36, Row: 12},
	{Col: 19, Row: 2}, {Col: 20, Row: 21},
	{Col: 4, Row: 3}, {Col: 35, Row: 20},
	{Col: 35, Row: 3}, {Col: 4, Row: 20},
}

// starts finds four opposite pairs on open ground that all connect, or nil.
func (f *field) starts() (starts []maps.Hex) {
	for _, ideal := range idealStarts {
		start, found := f.openGroundNear(ideal)
		if !found {
			return nil
		}
		starts = append(starts, start)
	}
	reached := f.walkableFrom(starts[0])
	if slices.ContainsFunc(starts, func(h maps.Hex) bool { return !reached[h] }) {
		return nil
	}
	return starts
}

// openGroundNear is the nearest clear or paved hex that is not on the edge, if there is one close by.
func (f *field) openGroundNear(goal maps.Hex) (maps.Hex, bool) {
	const farthest = 4
	for radius := 0; radius <= farthest; radius++ {
		for h := range goal.Ring(radius) {
			terrain := f.cells[h].Terrain
			inside := h.Col > 1 && int(h.Col) < f.outline.Width && h.Row > 1 && int(h.Row) < f.outline.Height
			if inside && (terrain == maps.Clear || terrain == maps.Pavement) {
				return h, true
			}
		}
	}
	return maps.Hex{}, false
}

// walkableFrom is the hexes that a 'Mech can walk to, with no deep water or building on the way.
func (f *field) walkableFrom(start maps.Hex) map[maps.Hex]bool {
	const greatestStep, deepWater = 2, 2
	feet := func(c maps.Cell) maps.Level { return c.Under(c.Level) }
	reached := map[maps.Hex]bool{start: true}
	for queue := []maps.Hex{start}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		for next := range here.Ring(1) {
			c := f.cells[next]
			rise := feet(c) - feet(f.cells[here])
			passable := c.InArena() && c.Terrain != maps.Building && c.Level-feet(c) < deepWater
			if !reached[next] && passable && max(rise, -rise) <= greatestStep {
				reached[next] = true
				queue = append(queue, next)
			}
		}
	}
	return reached
}
