package render

import (
	"fmt"
	"image"
	"math"
	"slices"

	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/sprites"
)

// Arena draws a map and what is on it.
type Arena struct {
	Camera
	// Numbered prints each hex's label.
	Numbered bool

	ground canvas.Layer
	// drawn is what the ground layer shows.
	drawn struct {
		camera   Camera
		board    maps.Board
		scale    float64
		numbered bool
	}
}

// Release gives back the arena's video memory.
func (a *Arena) Release() { a.ground.Release() }

// Ground draws the terrain into a view, and frames the camera on it.
func (a *Arena) Ground(c *canvas.Canvas, view rect, b *maps.Board) {
	a.Frame(b.Sheet, view)
	was := &a.drawn
	stale := was.camera != a.Camera || was.scale != c.Scale || was.numbered != a.Numbered || !was.board.Same(b)
	was.camera, was.scale, was.numbered, was.board = a.Camera, c.Scale, a.Numbered, *b
	c.Cached(&a.ground, view, stale, func() {
		g := groundwork{c, &a.Camera, b, a.Radius() * c.Scale, b.Sheet.Theme == "stadium"}
		c.Fill(view, 0, Night)
		if g.stadium {
			g.stands()
		}
		for _, pass := range []func(maps.Hex, maps.Cell){g.tile, g.edges, g.fixture} {
			g.each(pass)
		}
		if g.stadium {
			g.floodlight()
		}
		g.each(g.caption)
		if a.Numbered {
			g.each(g.number)
		}
	})
}

type groundwork struct {
	*canvas.Canvas
	camera *Camera
	board  *maps.Board
	// radius is a hex's, in device pixels.
	radius  float64
	stadium bool
}

func (g groundwork) each(draw func(maps.Hex, maps.Cell)) {
	for h := range g.camera.visible {
		if cell := g.board.At(h); cell.InArena() {
			draw(h, cell)
		}
	}
}

type tileKey struct {
	kind    string
	a, b, c int
	radius  float64
}

func (g groundwork) put(h maps.Hex, kind string, a, b, c int, paint func() *image.RGBA) {
	size := sprites.TileSize(g.radius)
	g.Draw(canvas.Art(g.Canvas, tileKey{kind, a, b, c, g.radius}, size, size, paint), canvas.Placement{Center: g.camera.Center(h)})
}

func variant(h maps.Hex) int {
	return int((uint32(h.Col)*2654435761 + uint32(h.Row)*40503*40503) >> 16 % 6)
}

func (g groundwork) overlay(h maps.Hex, f sprites.Feature) {
	g.put(h, "overlay", int(f), variant(h), 0, func() *image.RGBA { return sprites.Overlay(f, variant(h), g.radius) })
}

func (g groundwork) tile(h maps.Hex, cell maps.Cell) {
	ground, shade := sprites.Grass, int(cell.Level)
	switch {
	case cell.Terrain == maps.Water:
		ground, shade = sprites.Water, int(min(cell.Depth, 3))
	case cell.Terrain == maps.Rough:
		ground = sprites.Rough
	case cell.Terrain == maps.Pavement || cell.Terrain == maps.Building:
		ground = sprites.Pavement
	case g.stadium:
		ground = sprites.Sand
	case cell.Terrain == maps.Rubble:
		ground = sprites.Rubble
	}
	shade = max(-3, min(6, shade))
	g.put(h, "tile", int(ground), shade, variant(h), func() *image.RGBA { return sprites.Tile(ground, shade, variant(h), g.radius) })
}

// sides has a bit for each neighbour that passes a test.
func (g groundwork) sides(h maps.Hex, test func(maps.Cell) bool) (mask uint8) {
	for f := range maps.Facings {
		if test(g.board.At(h.Neighbor(f))) {
			mask |= 1 << f
		}
	}
	return mask
}

func (g groundwork) edges(h maps.Hex, cell maps.Cell) {
	if lower := g.sides(h, func(n maps.Cell) bool { return n.InArena() && n.Level < cell.Level }); lower != 0 {
		g.put(h, "ledge", int(lower), 0, 0, func() *image.RGBA { return sprites.Ledge(lower, g.radius) })
	}
	if outside := g.sides(h, func(n maps.Cell) bool { return !n.InArena() }); outside != 0 && g.board.Sheet.Walled {
		g.put(h, "barrier", int(outside), 0, 0, func() *image.RGBA { return sprites.Barrier(outside, g.radius) })
	}
}

func (g groundwork) fixture(h maps.Hex, cell maps.Cell) {
	joins := g.sides(h, func(n maps.Cell) bool { return n.Terrain == cell.Terrain && n.Group == cell.Group })
	state := 0
	if cell.Raised {
		state = 1
	}
	switch cell.Terrain {
	case maps.Wall:
		g.put(h, "wall", int(joins), state, 0, func() *image.RGBA { return sprites.Wall(joins, cell.Raised, g.radius) })
	case maps.Pylon:
		g.put(h, "pylon", state, 0, 0, func() *image.RGBA { return sprites.Pylon(cell.Raised, g.radius) })
	case maps.Building:
		class := int(rules.ClassOfBuilding(g.board.Sheet, h))
		g.put(h, "building", int(joins), class, 0, func() *image.RGBA { return sprites.Building(joins, class, g.radius) })
	case maps.LightWoods:
		g.overlay(h, sprites.LightWoods)
	case maps.HeavyWoods:
		g.overlay(h, sprites.HeavyWoods)
	case maps.Rubble:
		if g.stadium {
			g.overlay(h, sprites.Debris)
		}
	default:
	}
	if cell.Limbs > 0 {
		g.overlay(h, sprites.Limb)
	}
	if cell.Fire {
		g.overlay(h, sprites.Fire)
	}
	if cell.Smoke {
		g.overlay(h, sprites.Smoke)
	}
}

// caption prints what a player must be able to read without hovering: group numbers, levels and depths.
func (g groundwork) caption(h maps.Hex, cell maps.Cell) {
	r, at := g.camera.Radius(), g.camera.Center(h)
	style := canvas.Style{Size: max(10, r*0.62), Bold: true, Color: canvas.Fade(chalk, 0.85), Align: canvas.Middle}
	box := canvas.Around(at, 6*r, r)
	switch {
	case cell.Terrain == maps.Pylon && cell.Raised:
		g.Text(box, fmt.Sprint(cell.Group), style.In(Ink))
	case cell.Terrain == maps.Pylon, cell.Terrain == maps.Wall && !cell.Raised && g.names(h, cell):
		g.Text(box, fmt.Sprint(cell.Group), style)
	case cell.Terrain == maps.Wall && g.names(h, cell):
		Tag(g.Canvas, at, fmt.Sprintf("%d · UP", cell.Group), max(10, r*0.55), chalk)
	case cell.Terrain == maps.Building && g.names(h, cell):
		Tag(g.Canvas, at, fmt.Sprintf("CF %d · L%d", cell.CF, cell.Top()), max(10, r*0.5), chalk)
	case r < 12 || cell.Structure():
	case cell.Depth > 0:
		style.Size = max(9, r*0.45)
		g.Text(canvas.Around(at.Add(pt{Y: r * 0.5}), 2*r, r), fmt.Sprint("D", cell.Depth), style.In(canvas.Fade(chalk, 0.6)))
	case cell.Level != 0:
		style.Size = max(9, r*0.45)
		g.Text(canvas.Around(at.Add(pt{Y: r * 0.5}), 2*r, r), fmt.Sprint("L", cell.Level), style.In(canvas.Fade(Ink, 0.7)))
	}
}

// names reports whether a hex is the middle one of its group, which carries the caption.
func (g groundwork) names(h maps.Hex, cell maps.Cell) bool {
	var whole []maps.Hex
	for part := range g.board.Sheet.Group(cell.Terrain, cell.Group) {
		if g.board.At(part).Terrain == cell.Terrain {
			whole = append(whole, part)
		}
	}
	spread := func(from maps.Hex) (total int) {
		for _, part := range whole {
			total += from.Distance(part)
		}
		return total
	}
	return len(whole) > 0 && h == slices.MinFunc(whole, func(a, b maps.Hex) int { return spread(a) - spread(b) })
}

func (g groundwork) number(h maps.Hex, _ maps.Cell) {
	r := g.camera.Radius()
	style := canvas.Style{Size: max(8, r*0.4), Color: canvas.Fade(Ink, 0.8), Align: canvas.Middle}
	g.Text(canvas.Around(g.camera.Center(h).Sub(pt{Y: r * 0.55}), 4*r, r), h.String(), style)
}

type standsKey image.Point

func (g groundwork) stands() {
	const (
		spread = 1.5
		widest = 2000 // pixels; zoomed further in, the crowd is stretched
	)
	floor := extent(g.board.Sheet)
	grain := min(g.radius, widest/(floor.W*spread))
	w, h := int(floor.W*spread*grain), int(floor.H*spread*grain)
	art := canvas.Art(g.Canvas, standsKey{w, h}, w, h, func() *image.RGBA { return sprites.Stands(w, h, floor.W/2*grain, floor.H/2*grain) })
	g.Draw(art, canvas.Placement{Center: g.camera.project(floor.Center()), Size: pt{X: floor.W, Y: floor.H}.Mul(spread * g.camera.Radius())})
}

func (g groundwork) floodlight() {
	const size = 256
	floor := extent(g.board.Sheet)
	art := canvas.Art(g.Canvas, "floodlight", size, size, func() *image.RGBA { return sprites.Floodlight(size) })
	g.Draw(art, canvas.Placement{Center: g.camera.project(floor.Center()), Size: pt{X: floor.W, Y: floor.H}.Mul(1.05 * g.camera.Radius())})
}

// Tag draws a few words on a dark plate.
func Tag(c *canvas.Canvas, at pt, text string, size float64, color canvas.Color) {
	style := canvas.Style{Size: size, Bold: true, Color: color, Align: canvas.Middle}
	plate := canvas.Around(at, math.Ceil(c.Measure(text, style)+size*0.8), size*1.45)
	c.Fill(plate, 3, canvas.Fade(label, float64(color.A)/255))
	c.Text(plate, text, style)
}
