package canvas

import (
	"image"
	"runtime"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// patience is how long a frame spends on each of slow art, sketches, and letters that it has never drawn.
// What is left over waits for the next. A browser has other uses for its one thread.
var patience = func() time.Duration {
	if runtime.GOOS == "js" {
		return 8 * time.Millisecond
	}
	return 40 * time.Millisecond
}()

// effort is the time that a painting has given to each.
type effort struct{ art, sketches, letters time.Duration }

// ifPatient does some work unless the time spent on its kind has run out, and reports whether it did.
func ifPatient(spent *time.Duration, work func()) bool {
	if *spent >= patience {
		return false
	}
	began := time.Now()
	work()
	*spent += time.Since(began)
	return true
}

// putOff notes that an op has not been painted as it should be.
func (p *Painter) putOff(o *op) { p.rough = p.rough.Union(o.bounds.Intersect(o.clip)) }

// letter is a character in one face.
type letter struct {
	faceKey
	char rune
}

// write paints a text, unless it needs new letters and the frame has no time to make them.
func (p *Painter) write(o *op, paint func()) {
	face := faceKey{o.size, o.bold}
	isNew := func(char rune) bool { return !p.letters[letter{face, char}] }
	switch {
	case !strings.ContainsFunc(o.text, isNew):
		paint()
	case !ifPatient(&p.spent.letters, paint):
		p.putOff(o)
	default:
		if p.letters == nil {
			p.letters = map[letter]bool{}
		}
		for _, char := range o.text {
			p.letters[letter{face, char}] = true
		}
	}
}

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

// imageOf is a picture or, once the frame has run out of time, its stand-in. It is nil if there is no time for that.
func (p *Painter) imageOf(c *Canvas, o *op) *ebiten.Image {
	picture := o.picture
	if picture.gpu != nil || picture.sketch == nil {
		return picture.image()
	}
	latest := c.pictures.latest
	if ifPatient(&p.spent.art, func() { picture.image() }) {
		latest[picture.family] = picture
		picture.dropSketch()
		return picture.gpu
	}
	p.putOff(o)
	if relative := latest[picture.family]; relative != nil && relative.gpu != nil {
		return relative.gpu
	}
	if picture.sketched == nil {
		ifPatient(&p.spent.sketches, func() { picture.sketched = ebiten.NewImageFromImage(picture.sketch()) })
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
