package render

import (
	"cmp"
	"math"
	"slices"

	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/render/diorama"
)

// relief is the shape of the map that a tilted camera sees.
type relief struct {
	diorama.Scene
	// cut is the hexes whose trees and structures are cut away because they would hide a unit.
	cut []maps.Hex
	// cutFor is the positions that it was worked out for.
	cutFor []maps.Position
	// pointed is the hex under the pointer, and ghosted those that are faint because they would hide it.
	pointed maps.Hex
	ghosted []maps.Hex
}

// figureHeight is how far up the screen a standing 'Mech reaches in a tilted view, in hex radii.
const figureHeight = 2.1

// placedColumn is a hex's column, and the point of the screen that its heights count from.
type placedColumn struct {
	*diorama.Column
	hex  maps.Hex
	foot pt
}

// columnsIn lists, from the farthest, the columns that may show in part of the screen or hide something there.
func (c *Camera) columnsIn(area rect, columns []placedColumn) []placedColumn {
	const overhang = 2.2 // how far art reaches past a hex's middle, in hex radii
	rise := heightShare * c.radius
	lowest, highest := c.relief.Heights()
	area = area.Inset(-overhang*c.radius, -overhang*c.radius)
	feet := rect{X: area.X, Y: area.Y + lowest*rise, W: area.W, H: area.H + (highest-lowest)*rise}
	first, last := c.hexesUnder(feet)
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			h := maps.Hex{Col: col, Row: row}
			foot := c.project(onMap(h))
			if !feet.Contains(foot) {
				continue
			}
			if column := c.relief.Column(h); column != nil && foot.Y-max(column.Surface, column.Crown)*rise < area.Bottom() {
				columns = append(columns, placedColumn{Column: column, hex: h, foot: foot})
			}
		}
	}
	slices.SortFunc(columns, func(a, b placedColumn) int {
		if inOneRow := math.Abs(a.foot.Y-b.foot.Y) < 0.1; inOneRow {
			return cmp.Compare(b.foot.X, a.foot.X) // shadows fall to the right
		}
		return cmp.Compare(a.foot.Y, b.foot.Y)
	})
	return columns
}

// hexesUnder is the corners of a block of the map and its outskirts that covers part of the screen.
func (c *Camera) hexesUnder(area rect) (first, last maps.Hex) {
	low := pt{X: math.Inf(1), Y: math.Inf(1)}
	high := low.Mul(-1)
	for _, corner := range [...]pt{area.At(0, 0), area.At(1, 0), area.At(0, 1), area.At(1, 1)} {
		p := c.unproject(corner)
		low = pt{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = pt{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	within := func(index float64, side int) int16 {
		return int16(max(-diorama.Outskirts, min(float64(side+diorama.Outskirts), index)))
	}
	first = maps.Hex{Col: within(low.X/columnWidth-1, c.sheet.Width), Row: within(low.Y/rowHeight-1, c.sheet.Height)}
	last = maps.Hex{Col: within(high.X/columnWidth+1, c.sheet.Width), Row: within(high.Y/rowHeight+1, c.sheet.Height)}
	return first, last
}

// surface is the height at which a column is marked and picked: its top or, if that is cut away, its ground.
func (r *relief) surface(h maps.Hex, column *diorama.Column) float64 {
	switch {
	case column == nil:
		return 0
	case slices.Contains(r.cut, h):
		return column.Ground
	default:
		return column.Surface
	}
}

// skyline is how high on the screen a column reaches at some x, if it were of a height. It is +Inf beside the column.
func (c *Camera) skyline(column placedColumn, height, x float64) float64 {
	across := math.Abs(x-column.foot.X) / c.radius
	if across >= 1 {
		return math.Inf(1)
	}
	halfDepth := rowHeight * min(0.5, 1-across)
	return column.foot.Y - c.radius*(halfDepth*depthShare+height*heightShare)
}

// pick is the hex that shows at a point of a tilted view. It looks through trees, and through what is cut away.
func (c *Camera) pick(p pt) (maps.Hex, bool) {
	r := c.relief
	covers := func(column placedColumn) bool {
		height := r.surface(column.hex, column.Column)
		if cell := r.Cell(column.hex); cell.Terrain == maps.Rock || cell.Terrain == maps.Stands {
			height = column.Ground // nobody goes there, so the pointer looks past it
		}
		return p.Y >= c.skyline(column, height, p.X)
	}
	columns := c.columnsIn(rect{X: p.X, Y: p.Y}, nil)
	for _, column := range slices.Backward(columns) {
		if !covers(column) {
			continue
		}
		// The pointer stays on a hex that shows through a ghost for as long as it is over that hex.
		if slices.Contains(r.ghosted, column.hex) && c.isOver(r.pointed, p) {
			return r.pointed, true
		}
		return column.hex, true
	}
	return maps.Hex{}, false
}

// HexesAt lists, from the nearest, every hex whose surface is at a point of the screen, even if it is hidden.
func (c *Camera) HexesAt(p pt) (hexes []maps.Hex) {
	if !c.inRelief() {
		return []maps.Hex{c.HexAt(p)}
	}
	for _, column := range slices.Backward(c.columnsIn(rect{X: p.X, Y: p.Y}, nil)) {
		if c.isOver(column.hex, p) {
			hexes = append(hexes, column.hex)
		}
	}
	return hexes
}

// isOver reports whether a point of the screen is inside the outline of a hex's surface.
func (c *Camera) isOver(h maps.Hex, p pt) bool {
	return nearestHex(onMap(h).Add(c.unseen(p.Sub(c.Center(h)).Mul(1/c.radius)))) == h
}

// hiding adds to a list the hexes in front of one whose trees or structures reach into part of the screen.
func (c *Camera) hiding(hexes []maps.Hex, behind maps.Hex, area rect) []maps.Hex {
	const sliver = 0.2 // of a hex radius, which hides nothing that matters
	own := c.project(onMap(behind))
	for _, column := range c.columnsIn(area, nil) {
		nearest := max(area.X, min(area.Right(), column.foot.X))
		inFront := column.foot.Y > own.Y+1 && column.Crown > column.Ground
		if inFront && c.skyline(column, column.Crown, nearest) < area.Bottom()-sliver*c.radius {
			hexes = append(hexes, column.hex)
		}
	}
	return hexes
}

// cutAway takes down what would hide some positions, or stands round them in their own hexes.
// What any of them stands on is left.
func (c *Camera) cutAway(watched []maps.Position) {
	r := c.relief
	var cut []maps.Hex
	for _, at := range watched {
		feet := c.raised(at.Hex, r.Height(at.Level))
		cut = c.hiding(cut, at.Hex, canvas.Around(feet, 1.5*c.radius, 0.5*c.radius))
		if column := r.Column(at.Hex); column != nil && column.Crown > column.Ground {
			cut = append(cut, at.Hex)
		}
	}
	r.cut = slices.DeleteFunc(cut, func(h maps.Hex) bool {
		standsOnIt := func(at maps.Position) bool { return at.Hex == h && at.Level > r.Cell(h).Level }
		return slices.ContainsFunc(watched, standsOnIt)
	})
}

// isHidden reports whether the middle of a hex is behind something solid.
func (c *Camera) isHidden(h maps.Hex) bool {
	return c.inRelief() && h != c.relief.pointed && c.skylineBefore(h) < c.Center(h).Y
}

// skylineBefore is how high on the screen anything solid reaches that is straight in front of a hex.
func (c *Camera) skylineBefore(h maps.Hex) float64 {
	const rowsSearched = 4
	highest := math.Inf(1)
	for range rowsSearched {
		h = c.Beside(h, 0, 1)
		if column := c.relief.Column(h); column != nil {
			placed := placedColumn{Column: column, hex: h, foot: c.project(onMap(h))}
			highest = min(highest, c.skyline(placed, c.relief.surface(h, column), placed.foot.X))
		}
	}
	return highest
}

// PointAt ghosts whatever would hide a hex in a tilted view. The zero hex is none.
func (c *Camera) PointAt(h maps.Hex) {
	if !c.inRelief() {
		return
	}
	c.relief.pointed = h
	c.relief.ghosted = nil
	if h != (maps.Hex{}) {
		c.relief.ghosted = c.hiding(nil, h, canvas.Around(c.Center(h), 0.8*c.radius, 0.4*c.radius))
	}
}

// inRelief reports whether the view is tilted, and has been shown a map.
func (c *Camera) inRelief() bool { return c.tilted && c.relief != nil }

// horizon is the height on the screen below which something at a position is hidden by water, hills or floors.
func (c *Camera) horizon(at maps.Position) float64 {
	horizon := c.skylineBefore(at.Hex)
	if c.relief.Cell(at.Hex).Wet(at.Level) {
		horizon = min(horizon, c.raised(at.Hex, c.relief.Column(at.Hex).Ground).Y)
	}
	return horizon
}
