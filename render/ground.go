package render

import (
	"image"
	"math"

	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/render/terrain"
	"mechduel/sprites"
)

// Arena draws a map and what is on it.
type Arena struct {
	Camera
	terrain.View

	painter *terrain.Painter
	ground  canvas.Layer
	// drawn is what the ground layer shows.
	drawn struct {
		camera Camera
		view   terrain.View
		board  maps.Board
		scale  float64
	}
}

// Release gives back the arena's video memory.
func (a *Arena) Release() { a.ground.Release() }

// Ground draws the terrain into a view, and frames the camera on it.
func (a *Arena) Ground(c *canvas.Canvas, view rect, b *maps.Board) {
	a.Frame(b.Sheet, view)
	was := &a.drawn
	stale := was.camera != a.Camera || was.scale != c.Scale || was.view != a.View || !was.board.Same(b)
	was.camera, was.scale, was.view, was.board = a.Camera, c.Scale, a.View, *b
	c.Cached(&a.ground, view, stale, func() {
		c.Fill(view, 0, Night)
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

func (a *Arena) patches(c *canvas.Canvas, b maps.Board) {
	radius := a.Radius() * c.Scale
	if a.painter == nil || a.painter.Radius != radius || a.painter.Scale != c.Scale {
		a.painter = terrain.NewPainter(radius, c.Scale)
	}
	pixel := func(p pt) image.Point { return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y))) }
	origin := pixel(a.project(pt{}).Mul(c.Scale))
	whole := extent(b.Sheet).Inset(-1.5, -1.5)
	seen := image.Rectangle{pixel(a.view.At(0, 0).Mul(c.Scale)), pixel(a.view.At(1, 1).Mul(c.Scale))}.Sub(origin).
		Intersect(image.Rectangle{pixel(whole.At(0, 0).Mul(radius)), pixel(whole.At(1, 1).Mul(radius))})
	painter, view := a.painter, a.View
	floor := func(n int) int { return int(math.Floor(float64(n)/patchSize)) * patchSize }
	for y := floor(seen.Min.Y); y < seen.Max.Y; y += patchSize {
		for x := floor(seen.Min.X); x < seen.Max.X; x += patchSize {
			area := image.Rect(x, y, x+patchSize, y+patchSize)
			art := canvas.Art(
				c,
				patchKey{
					sheet:   b.Sheet,
					view:    view,
					radius:  radius,
					scale:   c.Scale,
					corner:  area.Min,
					changes: painter.Stamp(&b, area),
				},
				patchSize,
				patchSize,
				func() *image.RGBA {
					img := image.NewRGBA(area)
					painter.Paint(img, &b, view)
					img.Rect = img.Rect.Sub(area.Min)
					return img
				},
			)
			c.Draw(
				art,
				canvas.Placement{
					Center: pt{X: float64(origin.X+x) + patchSize/2, Y: float64(origin.Y+y) + patchSize/2}.Mul(1 / c.Scale),
				},
			)
		}
	}
}

type surroundingsKey struct {
	theme string
	w, h  int
}

func (a *Arena) surroundings(c *canvas.Canvas, s *maps.Sheet) {
	const widest = 1600 // pixels; beyond it the scenery is stretched
	size := pt{X: extent(s).W, Y: extent(s).H}.Mul(terrain.SurroundingsSpread)
	// At the size that fits the view, so that zooming does not draw it again.
	grain := min(a.fit()*c.Scale, widest/max(size.X, size.Y))
	w := max(8, int(size.X*grain)/8*8)
	h := max(8, int(size.Y*grain)/8*8)
	art := canvas.Art(
		c,
		surroundingsKey{theme: s.Theme, w: w, h: h},
		w,
		h,
		func() *image.RGBA { return terrain.Surroundings(s, w, h) },
	)
	c.Draw(art, canvas.Placement{Center: a.project(extent(s).Center()), Size: size.Mul(a.Radius())})
}

func (a *Arena) floodlight(c *canvas.Canvas, s *maps.Sheet) {
	const size = 256
	floor := extent(s)
	art := canvas.Art(c, "floodlight", size, size, func() *image.RGBA { return sprites.Floodlight(size) })
	c.Draw(
		art,
		canvas.Placement{Center: a.project(floor.Center()), Size: pt{X: floor.W, Y: floor.H}.Mul(1.05 * a.Radius())},
	)
}

type counterArtKey struct {
	counter maps.Counter
	radius  float64
}

// Counter draws a counter, as for a hex of some radius.
func Counter(c *canvas.Canvas, at pt, radius float64, k maps.Counter) {
	pixels := radius * c.Scale
	size := sprites.TileSize(pixels)
	c.Draw(
		canvas.Art(c, counterArtKey{k, pixels}, size, size, func() *image.RGBA { return terrain.CounterArt(k, pixels) }),
		canvas.Placement{Center: at},
	)
}

// Indicator draws the counter that steps down a delay track.
func Indicator(c *canvas.Canvas, at pt, side float64) {
	const sideInRadii = 1.4
	pixels := side / sideInRadii * c.Scale
	size := sprites.TileSize(pixels)
	art := canvas.Art(c, counterArtKey{maps.Counters, pixels}, size, size, func() *image.RGBA {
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
	radius := min(r.W/whole.W, r.H/whole.H)
	pixels := radius * c.Scale
	area := image.Rect(int(whole.X*pixels), int(whole.Y*pixels), int(whole.Right()*pixels)+1, int(whole.Bottom()*pixels)+1)
	c.Draw(canvas.Art(c, thumbnailKey{s, area.Dx()}, area.Dx(), area.Dy(), func() *image.RGBA {
		img := image.NewRGBA(area)
		terrain.NewPainter(pixels, 0).
			Paint(img, &maps.Board{Sheet: s}, terrain.View{Floor: terrain.FloorOf(s, maps.MaxLevel)})
		img.Rect = img.Rect.Sub(area.Min)
		return img
	}), canvas.Placement{Center: r.Center()})
}

// Tag draws a few words on a dark plate.
func Tag(c *canvas.Canvas, at pt, text string, size float64, color canvas.Color) {
	style := canvas.Style{Size: size, Bold: true, Color: color, Align: canvas.Middle}
	plate := canvas.Around(at, math.Ceil(c.Measure(text, style)+size*0.8), size*1.45)
	c.Fill(plate, 3, canvas.Fade(label, float64(color.A)/255))
	c.Text(plate, text, style)
}
