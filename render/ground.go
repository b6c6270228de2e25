package render

import (
	"image"
	"math"
	"slices"

	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/render/terrain"
	"mechduel/sprites"
)

// Arena draws a map and what is on it.
type Arena struct {
	Camera
	terrain.View
	// Unlabelled leaves out the units' name plates and the walls' numbers, for a picture that is only to be looked at.
	Unlabelled bool
	// Crowded draws the figures smaller, so that those in neighbouring hexes can be told apart.
	Crowded bool
	// Names, if set, has what each unit's plate calls it. A unit whose name is empty gets no plate.
	Names []string

	painter *terrain.Painter
	ground  canvas.Layer
	// A tilted view keeps the watched positions in sight, and shows scars. Its columns are kept only to be reused.
	watched []maps.Position
	scars   scars
	columns []placedColumn
	// chests is where the units last drawn are hit.
	chests map[maps.Hex]pt
	// drawn is what the ground layer shows.
	drawn struct {
		camera Camera
		view   terrain.View
		board  maps.Board
		scale  float64
		faint  []maps.Hex
		cuts   int
		scars  int
	}
}

// Release gives back the arena's video memory.
func (a *Arena) Release() { a.ground.Release() }

// Ground draws the terrain into a view, and frames the camera on it.
func (a *Arena) Ground(c *canvas.Canvas, view rect, b *maps.Board) {
	a.Survey(view, b)
	was := &a.drawn
	stale := was.camera != a.Camera || was.scale != c.Scale || was.view != a.View || !was.board.Same(b)
	faint := a.faint()
	if a.tilted {
		stale = stale || !slices.Equal(was.faint, faint) || was.cuts != len(a.relief.cut) || was.scars != a.scars.version
		was.faint = faint
		was.cuts = len(a.relief.cut)
		was.scars = a.scars.version
	}
	was.camera = a.Camera
	was.scale = c.Scale
	was.view = a.View
	was.board = *b
	c.Cached(&a.ground, view, stale, func() {
		c.Fill(view, 0, Night)
		if a.tilted {
			a.drawRelief(c, faint)
			return
		}
		a.surroundings(c, b.Sheet)
		a.patches(c, *b)
		if b.Sheet.Theme == "stadium" {
			a.floodlight(c, b.Sheet)
		}
	})
}

// patchSize is the side, in pixels, of the squares that the map is drawn in. Panning
// needs only new ones, and a change to a hex only those near it.
const patchSize = 192

type patchKey struct {
	sheet         *maps.Sheet
	view          terrain.View
	radius, scale float64
	corner        image.Point
	changes       uint64
}

// patches draws the patches of the map that are in view.
func (a *Arena) patches(c *canvas.Canvas, b maps.Board) {
	const overhang = 1.5 // how far art reaches past the map's edge, in hex radii
	radius := a.restingRadius() * c.Scale
	stretch := a.Radius() / a.restingRadius()
	if a.painter == nil || a.painter.Radius != radius || a.painter.Scale != c.Scale {
		a.painter = terrain.NewPainter(radius, c.Scale)
	}
	origin := nearestPixel(a.project(pt{}).Mul(c.Scale))
	inView := scaledToPixels(a.view, c.Scale/stretch).Sub(nearestPixel(a.project(pt{}).Mul(c.Scale / stretch)))
	wholeMap := scaledToPixels(extent(b.Sheet).Inset(-overhang, -overhang), radius)
	seen := inView.Intersect(wholeMap)
	for y := patchStart(seen.Min.Y); y < seen.Max.Y; y += patchSize {
		for x := patchStart(seen.Min.X); x < seen.Max.X; x += patchSize {
			art := a.patchArt(c, &b, image.Rect(x, y, x+patchSize, y+patchSize))
			center := pt{X: float64(x) + patchSize/2, Y: float64(y) + patchSize/2}.Mul(stretch)
			placement := canvas.Placement{Center: center.Add(pt{X: float64(origin.X), Y: float64(origin.Y)}).Mul(1 / c.Scale)}
			if stretch != 1 {
				// Stretched patches overlap by a pixel, so that no seams show.
				placement.Size = pt{X: 1, Y: 1}.Mul((patchSize*stretch + 1) / c.Scale)
			}
			c.Draw(art, placement)
		}
	}
}

func (a *Arena) patchArt(c *canvas.Canvas, b *maps.Board, area image.Rectangle) *canvas.Picture {
	// The art is painted later, by when the arena's own painter and view may have changed.
	painter := a.painter
	view := a.View
	key := patchKey{
		sheet:   b.Sheet,
		view:    view,
		radius:  painter.Radius,
		scale:   c.Scale,
		corner:  area.Min,
		changes: painter.Stamp(b, area),
	}
	return canvas.Art(c, key, patchSize, patchSize, func() *image.RGBA { return paintArea(painter, b, view, area) })
}

// paintArea paints part of a map on an image whose top left is at the origin.
func paintArea(painter *terrain.Painter, b *maps.Board, view terrain.View, area image.Rectangle) *image.RGBA {
	img := image.NewRGBA(area)
	painter.Paint(img, b, view)
	img.Rect = img.Rect.Sub(area.Min)
	return img
}

// patchStart rounds a coordinate down to the edge of its patch.
func patchStart(pixel int) int { return int(math.Floor(float64(pixel)/patchSize)) * patchSize }

func nearestPixel(p pt) image.Point { return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y))) }

func scaledToPixels(r rect, scale float64) image.Rectangle {
	return image.Rectangle{Min: nearestPixel(r.At(0, 0).Mul(scale)), Max: nearestPixel(r.At(1, 1).Mul(scale))}
}

type surroundingsKey struct {
	theme string
	w, h  int
}

func (a *Arena) surroundings(c *canvas.Canvas, s *maps.Sheet) {
	const maxPixels = 1600 // beyond it the scenery is stretched
	whole := extent(s)
	size := pt{X: whole.W, Y: whole.H}.Mul(terrain.SurroundingsSpread)
	// At the size that fits the view, so that zooming does not draw it again.
	pixelsPerRadius := min(a.fitRadius()*c.Scale, maxPixels/max(size.X, size.Y))
	w := max(8, int(size.X*pixelsPerRadius)/8*8)
	h := max(8, int(size.Y*pixelsPerRadius)/8*8)
	key := surroundingsKey{theme: s.Theme, w: w, h: h}
	art := canvas.Art(c, key, w, h, func() *image.RGBA { return terrain.Surroundings(s, w, h) })
	c.Draw(art, canvas.Placement{Center: a.project(whole.Center()), Size: size.Mul(a.Radius())})
}

func (a *Arena) floodlight(c *canvas.Canvas, s *maps.Sheet) {
	const pixels = 256
	whole := extent(s)
	size := pt{X: whole.W, Y: whole.H}.Mul(1.05 * a.Radius())
	art := canvas.Art(c, "floodlight", pixels, pixels, func() *image.RGBA { return sprites.Floodlight(pixels) })
	c.Draw(art, canvas.Placement{Center: a.project(whole.Center()), Size: size})
}

type counterArtKey struct {
	counter maps.Counter
	radius  float64
}

// Counter draws a counter, as for a hex of some radius.
func Counter(c *canvas.Canvas, at pt, radius float64, k maps.Counter) {
	pixels := radius * c.Scale
	size := sprites.TileSize(pixels)
	art := canvas.Art(c, counterArtKey{k, pixels}, size, size, func() *image.RGBA {
		return terrain.CounterArt(k, pixels)
	})
	c.Draw(art, canvas.Placement{Center: at})
}

// Indicator draws the counter that steps down a delay track.
func Indicator(c *canvas.Canvas, at pt, side float64) {
	const sideInRadii = 1.4
	pixels := side / sideInRadii * c.Scale
	size := sprites.TileSize(pixels)
	key := counterArtKey{maps.AllCounters, pixels} // a number that no map counter has
	art := canvas.Art(c, key, size, size, func() *image.RGBA {
		return sprites.Counter(sprites.IndicatorCounter, pixels)
	})
	c.Draw(art, canvas.Placement{Center: at})
}

type thumbnailKey struct {
	sheet *maps.Sheet
	width int
}

// Thumbnail draws a whole map, as large as fits in r.
func Thumbnail(c *canvas.Canvas, r rect, s *maps.Sheet) {
	whole := extent(s)
	radius := min(r.W/whole.W, r.H/whole.H) * c.Scale
	left, top := int(whole.X*radius), int(whole.Y*radius)
	right, bottom := int(whole.Right()*radius)+1, int(whole.Bottom()*radius)+1
	area := image.Rect(left, top, right, bottom)
	art := canvas.Art(c, thumbnailKey{s, area.Dx()}, area.Dx(), area.Dy(), func() *image.RGBA {
		fromAbove := terrain.View{Floor: terrain.FloorOf(s, maps.MaxLevel)}
		return paintArea(terrain.NewPainter(radius, 0), &maps.Board{Sheet: s}, fromAbove, area)
	})
	c.Draw(art, canvas.Placement{Center: r.Center()})
}

// Tag draws a few words on a dark plate.
func Tag(c *canvas.Canvas, at pt, text string, size float64, color canvas.Color) {
	style := canvas.Style{Size: size, Bold: true, Color: color, Align: canvas.Middle}
	plate := canvas.Around(at, math.Ceil(c.Measure(text, style)+size*0.8), size*1.45)
	c.Fill(plate, 3, canvas.Fade(plateColor, float64(color.A)/255))
	c.Text(plate, text, style)
}
