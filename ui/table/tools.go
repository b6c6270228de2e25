package table

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

// tool is what a click on the map does.
type tool struct {
	name, hint string
	key        widget.Key
	// paint changes a hex, for a tool that can be dragged across many; use does anything else.
	paint func(d *draft, h maps.Hex) maps.Cell
	use   func(t *Table, h maps.Hex)
	// counter is set for a tool taken from the tray.
	counter *maps.Counter
}

var (
	selecting = &tool{
		name: "Select",
		key:  "S",
		hint: "Click a hex to edit it. Drag a counter, start or 'Mech to move it, or the ground to pan.",
	}
	measuring = &tool{name: "Ruler", key: "R", hint: "Click where to measure from, and point at another hex."}
)

var handTools = []*tool{
	selecting,
	measuring,
	{
		name: "Start",
		key:  "T",
		hint: "Click to put a start down or take it up. They pair off in order: A and A, then B and B.",
		use: func(t *Table, h maps.Hex) {
			t.edit(func(d *draft) { d.toggleStart(h) })
		},
	},
	{name: "Unit", key: "K", hint: "Click where it is to stand. Its panel makes it any 'Mech, vehicle or troops.",
		use: (*Table).addMech},
	{
		name:  "Raise",
		key:   "U",
		hint:  "Click or drag to raise the ground a level.",
		paint: func(d *draft, h maps.Hex) maps.Cell { return raised(d.board.At(h), 1) },
	},
	{
		name:  "Lower",
		key:   "D",
		hint:  "Click or drag to lower the ground a level.",
		paint: func(d *draft, h maps.Hex) maps.Cell { return raised(d.board.At(h), -1) },
	},
}

func raised(c maps.Cell, by maps.Level) maps.Cell {
	c.Level = max(-maps.MaxLevel, min(maps.MaxLevel, c.Level+by))
	return c
}

// brush is a tool that changes each hex that it is dragged over, and brings it into the arena if it was outside.
func brush(name string, change func(maps.Cell) maps.Cell) *tool {
	return &tool{name: name, hint: "Click or drag to paint.", paint: func(d *draft, h maps.Hex) maps.Cell {
		c := d.board.At(h)
		if c.Terrain == maps.Stands {
			c.Terrain = maps.Clear
		}
		return change(c)
	}}
}

func terrainBrush(name string, t maps.Terrain, depth, height maps.Level) *tool {
	return brush(name, func(c maps.Cell) maps.Cell {
		c = c.Bare(t)
		c.Depth = depth
		c.Height = height
		c.Mark = maps.Unmarked
		c.Impassable = false
		return c
	})
}

func markBrush(name string, m maps.Mark) *tool {
	return brush(name, func(c maps.Cell) maps.Cell {
		c.Mark = m
		return c
	})
}

var brushes = []*tool{
	terrainBrush("Clear", maps.Clear, 0, 0),
	terrainBrush("Rough", maps.Rough, 0, 0),
	terrainBrush("Rubble", maps.Rubble, 0, 0),
	terrainBrush("Paved", maps.Pavement, 0, 0),
	terrainBrush("Woods", maps.LightWoods, 0, 0),
	terrainBrush("Forest", maps.HeavyWoods, 0, 0),
	terrainBrush("Water", maps.Water, 1, 0),
	terrainBrush("Deep", maps.Water, 2, 0),
	brush("Ice", func(c maps.Cell) maps.Cell {
		c.Ice = true
		return c
	}),
	{
		name: "Building",
		hint: "Click or drag. Hexes that touch make one building.",
		paint: func(d *draft, h maps.Hex) maps.Cell {
			if c := d.board.At(h); c.Terrain == maps.Building {
				return c
			}
			return d.building(h)
		},
	},
	terrainBrush("Masonry", maps.Masonry, 0, maps.Storey),
	terrainBrush("Tank", maps.Tank, 0, 2),
	brush("Storey", func(c maps.Cell) maps.Cell {
		c.Decks |= 1 << maps.Storey
		return c
	}),
	brush("Bridge", func(c maps.Cell) maps.Cell {
		c.Decks |= 1
		return c
	}),
	terrainBrush("Rock", maps.Rock, 0, 0),
	markBrush("Symbol", maps.Symbol),
	markBrush("Dragon", maps.Dragon),
	brush("Outside", func(maps.Cell) maps.Cell { return maps.Cell{} }),
}

// pieces are the Olympiad's.
var pieces = []*tool{
	pieceBrush("Gas tank", maps.Cell{Terrain: maps.PressureTank, Height: 2, CF: 15}),
	pieceBrush("Crates", maps.Cell{Terrain: maps.Crates, CF: 2 * maps.CrateCF}),
	pieceBrush("I-beams", maps.Cell{Terrain: maps.Girders}),
	pieceBrush("Flat shed", maps.Cell{Terrain: maps.Warehouse, Height: 3, Group: 1}),
	pieceBrush("Depot", maps.Cell{Terrain: maps.Warehouse, Height: 3, Group: 2, Impassable: true}),
	{
		name: "Silo",
		hint: "Click where its middle goes.",
		use:  func(t *Table, h maps.Hex) { t.edit(func(d *draft) { d.silo(h) }) },
	},
}

func pieceBrush(name string, piece maps.Cell) *tool {
	t := brush(name, func(c maps.Cell) maps.Cell {
		c = c.Bare(piece.Terrain)
		c.Height = piece.Height
		c.CF = piece.CF
		c.Group = piece.Group
		c.Impassable = piece.Impassable
		return c
	})
	t.hint = narrate.Peril(piece)
	return t
}

var counterTools = func() (tools [maps.AllCounters]*tool) {
	for k := range maps.AllCounters {
		tools[k] = &tool{name: k.String(), paint: func(d *draft, h maps.Hex) maps.Cell {
			board := d.board
			if board.At(h).Terrain == maps.Stands {
				board.Set(h, maps.Cell{Terrain: maps.Clear})
			}
			return board.CellWith(h, k)
		}}
		tools[k].counter = &k
		tools[k].hint = "Drop it on the map, or click where it goes."
	}
	return tools
}()

// take picks a tool up, and drops any move or measurement in progress.
func (t *Table) take(next *tool) {
	t.tool = next
	t.carrying = maps.Hex{}
	t.anchor = maps.Hex{}
}

func (t *Table) toolGrid(u *widget.UI, r *rect, tools []*tool) {
	const across = 3
	var cells []rect
	for i, each := range tools {
		if i%across == 0 {
			cells = r.CutTop(widget.Row).Inset(0, 2).Split(4, across)
		}
		button := widget.Button{Label: each.name, Key: each.key, Selected: t.tool == each, Centered: true}
		if u.Button(cells[i%across], button) {
			t.take(each)
			u.Focus("") // so that Enter now goes to the map
		}
	}
}

func (t *Table) toolbox(u *widget.UI, r rect) {
	heading := func(text string) { u.Text(r.CutTop(widget.Row-widget.Gap).Inset(2, 0), text, widget.Caption) }
	r = u.Box(r).Inset(-4, 0)
	t.toolGrid(u, &r, handTools)
	heading("COUNTERS · drag one to the map")
	isInHand := func(counter maps.Counter) bool { return t.tool == counterTools[counter] }
	if taken, ok := inspect.Tray(u, &r, isInHand); ok {
		t.take(counterTools[taken])
		t.fromTray = true
		u.Focus("")
	}
	heading("TERRAIN")
	t.toolGrid(u, &r, brushes)
	heading("OLYMPIAD PIECES")
	t.toolGrid(u, &r, pieces)
	u.Paragraph(&r, "Keys: Tab picks a control, arrows a hex; Enter uses the tool, M moves, Del removes.", widget.Small)
}

func (t *Table) addMech(h maps.Hex) {
	if t.mechIn(h) >= 0 {
		return
	}
	if len(t.Entrants) == t.Rules().MostUnits {
		t.host.Say(fmt.Sprintf("A duel holds at most %d 'Mechs.", t.Rules().MostUnits))
		return
	}
	e := t.host.Recruit(t.Entrants)
	middle := maps.Hex{Col: int16(t.Sheet.Width / 2), Row: int16(t.Sheet.Height / 2)}
	e.Mech.At = t.footing(h)
	e.Mech.Facing = h.Toward(middle)
	t.edit(func(d *draft) { d.Entrants = append(slices.Clip(d.Entrants), e) })
	t.take(selecting)
}

// footing is where a 'Mech put in a hex stands, on the floor in view.
func (t *Table) footing(h maps.Hex) maps.Position {
	at := game.Ground(&t.board, h)
	cell := t.board.At(h)
	level := t.view.Showing(cell)
	if rules.Barred(cell, level) == "" && (t.view.Floor > 0 || cell.OnDeck(level)) {
		at.Level = level
	}
	return at
}
