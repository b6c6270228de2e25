package canvas

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// patience is how long a frame spends on slow art. What is left over waits for the next.
const patience = 20 * time.Millisecond

// SlowArt is Art that a frame may not have time for. Until one does, the last picture of the same family stands in,
// stretched to fit, or else a sketch, which must be quick to paint.
func SlowArt[K, F comparable](c *Canvas, key K, family F, size image.Point, paint, sketch func() *image.RGBA) *Picture {
	p := c.pictures.get(key, size, paint)
	if p.sketch == nil {
		p.family = family
		p.sketch = sketch
	}
	return p
}

// imageOf is a picture or, once the frame has run out of time, its stand-in.
func (p *Painter) imageOf(c *Canvas, o *op) *ebiten.Image {
	picture := o.picture
	if picture.gpu != nil || picture.sketch == nil {
		return picture.image()
	}
	latest := c.pictures.latest
	if p.spent < patience {
		began := time.Now()
		picture.image()
		p.spent += time.Since(began)
		latest[picture.family] = picture
		picture.dropSketch()
		return picture.gpu
	}
	p.rough = p.rough.Union(o.bounds.Intersect(o.clip))
	if relative := latest[picture.family]; relative != nil && relative.gpu != nil {
		return relative.gpu
	}
	if picture.sketched == nil {
		picture.sketched = ebiten.NewImageFromImage(picture.sketch())
	}
	return picture.sketched
}

func (p *Picture) dropSketch() {
	if p.sketched != nil {
		p.sketched.Deallocate()
		p.sketched = nil
	}
}

// Unfinished reports whether the last painting used stand-ins, and so should be done again.
func (p *Painter) Unfinished() bool { return !p.rough.Empty() }
