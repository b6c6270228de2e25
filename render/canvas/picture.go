package canvas

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/vector"
)

// Picture is art that is rasterised when it is first painted.
type Picture struct {
	size     image.Point
	paint    func() *image.RGBA
	gpu      *ebiten.Image
	pixels   *image.RGBA // only for a Rasterizer
	lastUsed int         // the frame that last asked for it

	// Slow art has a family and a sketch, which is kept as sketched while it stands in.
	family   any
	sketch   func() *image.RGBA
	sketched *ebiten.Image
}

func (p *Picture) image() *ebiten.Image {
	if p.gpu == nil {
		p.gpu = ebiten.NewImageFromImage(p.paint())
	}
	return p.gpu
}

// pictures keeps art by key, and lets go of it when there is too much.
type pictures struct {
	byKey map[any]*Picture
	// latest is the last slow art to be painted, by family.
	latest map[any]*Picture
	pixels int
	frame  int
}

// pixelBudget is how much art may be kept before what is out of use is dropped.
const pixelBudget = 6 << 20

func newPictures() *pictures {
	return &pictures{byKey: map[any]*Picture{}, latest: map[any]*Picture{}}
}

func (ps *pictures) get(key any, size image.Point, paint func() *image.RGBA) *Picture {
	p := ps.byKey[key]
	if p == nil {
		p = &Picture{size: size, paint: paint}
		ps.byKey[key] = p
		ps.pixels += size.X * size.Y
	}
	p.lastUsed = ps.frame
	return p
}

// sweep drops what the last frame did not ask for.
func (ps *pictures) sweep() {
	ps.frame++
	if ps.pixels <= pixelBudget {
		return
	}
	for key, p := range ps.byKey {
		if p.lastUsed < ps.frame-1 {
			if p.gpu != nil {
				p.gpu.Deallocate()
			}
			p.gpu = nil
			p.dropSketch()
			if ps.latest[p.family] == p {
				delete(ps.latest, p.family)
			}
			ps.pixels -= p.size.X * p.size.Y
			delete(ps.byKey, key)
		}
	}
}

// Art is the picture for a key, which must say everything that paint depends on.
func Art[K comparable](c *Canvas, key K, w, h int, paint func() *image.RGBA) *Picture {
	return c.pictures.get(key, image.Pt(w, h), paint)
}

// polygonKey is a polygon's corners, measured from the top left of its bounds.
// Each is two little-endian uint16s, x and y, that count subpixels.
type polygonKey string

const (
	subpixels      = 4 // to the pixel
	bytesPerCorner = 4
)

func newPolygonKey(points []Pt, topLeft Pt, scale float64) polygonKey {
	key := make([]byte, 0, bytesPerCorner*len(points))
	for _, p := range points {
		p = p.Sub(topLeft).Mul(scale * subpixels)
		key = binary.LittleEndian.AppendUint16(key, uint16(math.Round(p.X)))
		key = binary.LittleEndian.AppendUint16(key, uint16(math.Round(p.Y)))
	}
	return polygonKey(key)
}

// rasterize draws the polygon in white, one pixel in from the top left of an image.
func (k polygonKey) rasterize(w, h int) *image.RGBA {
	corners := []byte(k)
	raster := vector.NewRasterizer(w, h)
	for i := 0; i < len(corners); i += bytesPerCorner {
		x := 1 + float32(binary.LittleEndian.Uint16(corners[i:]))/subpixels
		y := 1 + float32(binary.LittleEndian.Uint16(corners[i+2:]))/subpixels
		if i == 0 {
			raster.MoveTo(x, y)
		} else {
			raster.LineTo(x, y)
		}
	}
	raster.ClosePath()
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	raster.Draw(img, img.Rect, image.White, image.Point{})
	return img
}

// Polygon draws a filled shape. Its outline is rasterised once, so it suits
// shapes that recur, wherever they are put.
func (c *Canvas) Polygon(points []Pt, color Color) {
	low, high := points[0], points[0]
	for _, p := range points {
		low = Pt{min(low.X, p.X), min(low.Y, p.Y)}
		high = Pt{max(high.X, p.X), max(high.Y, p.Y)}
	}
	key := newPolygonKey(points, low, c.Scale)
	w := int((high.X-low.X)*c.Scale) + 4
	h := int((high.Y-low.Y)*c.Scale) + 4
	mask := Art(c, key, w, h, func() *image.RGBA { return key.rasterize(w, h) })
	half := Pt{float64(mask.size.X)/2 - 1, float64(mask.size.Y)/2 - 1}
	c.Draw(mask, Placement{Center: low.Add(half.Mul(1 / c.Scale)), Tint: color})
}

// Regular lists the corners of a regular polygon, the first at an angle from straight up.
func Regular(center Pt, radius float64, sides int, angle float64) []Pt {
	points := make([]Pt, sides)
	for i := range points {
		points[i] = center.Add(Polar(radius, angle+2*math.Pi*float64(i)/float64(sides)))
	}
	return points
}

// Tick draws a check mark that fills a square of some size.
func (c *Canvas) Tick(center Pt, size float64, color Color) {
	r := Around(center, size, size)
	c.Polygon([]Pt{r.At(0, .55), r.At(.14, .41), r.At(.37, .64), r.At(.86, .12), r.At(1, .26), r.At(.37, .92)}, color)
}

// roundMask is a white box of some size, with round corners and perhaps only a border.
func roundMask(w, h int, radius, border float64) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			// dx and dy are how far the pixel lies beyond the corners' centres, and depth how far inside the edge.
			dx := math.Abs(float64(x)+0.5-float64(w)/2) - (float64(w)/2 - radius)
			dy := math.Abs(float64(y)+0.5-float64(h)/2) - (float64(h)/2 - radius)
			depth := radius - math.Hypot(max(dx, 0), max(dy, 0)) - min(max(dx, dy), 0)
			cover := max(0, min(1, depth+0.5))
			if border > 0 {
				cover -= max(0, min(1, depth-border+0.5))
			}
			alpha := uint8(255 * cover)
			img.SetRGBA(x, y, color.RGBA{R: alpha, G: alpha, B: alpha, A: alpha})
		}
	}
	return img
}
