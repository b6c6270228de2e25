package canvas

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// surface is where a layer has been painted.
type surface struct {
	image   *ebiten.Image
	version int
	// shown is what has been painted, and rough where that was with stand-ins.
	shown []op
	rough image.Rectangle
}

// Painter puts frames on a screen that keeps its pixels between them.
type Painter struct {
	shown []op
	size  image.Point
	pixel *ebiten.Image
	// spent is the time that this painting has given to slow work, and rough where it has used stand-ins.
	spent effort
	rough image.Rectangle
	// letters is those that have been drawn before.
	letters map[letter]bool
}

// Paint brings the screen up to date with a canvas.
func (p *Painter) Paint(screen *ebiten.Image, c *Canvas) {
	damage := screen.Bounds()
	if damage.Size() == p.size {
		damage = changed(p.shown, c.ops).Union(p.rough).Intersect(damage)
	}
	p.spent = effort{}
	p.rough = image.Rectangle{}
	p.size = screen.Bounds().Size()
	if damage.Empty() {
		return
	}
	if p.pixel == nil {
		// The middle of a larger image, so that its edges stay white when it is stretched.
		sheet := ebiten.NewImage(3, 3)
		sheet.Fill(color.White)
		p.pixel = sheet.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
	}
	p.paintOps(screen, c, c.ops, damage)
	p.shown = append(p.shown[:0], c.ops...)
}

// changed covers every op between the two lists' common start and common end.
func changed(before, after []op) (area image.Rectangle) {
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before = before[:len(before)-1]
		after = after[:len(after)-1]
	}
	for _, ops := range [][]op{before, after} {
		for i := range ops {
			area = area.Union(ops[i].bounds.Intersect(ops[i].clip))
		}
	}
	return area
}

func (p *Painter) paintOps(screen *ebiten.Image, c *Canvas, ops []op, damage image.Rectangle) {
	var dst *ebiten.Image
	for i := range ops {
		o := &ops[i]
		clip := o.clip.Intersect(damage)
		if !o.bounds.Overlaps(clip) {
			continue
		}
		if dst == nil || dst.Bounds() != clip {
			dst = screen.SubImage(clip).(*ebiten.Image)
		}
		switch o.kind {
		case boxOp:
			p.box(dst, c, o)
		case lineOp:
			bar, placed := c.lineArt(o)
			place(dst, bar.image(), &placed)
		case textOp:
			face := c.fonts.face(faceKey{o.size, o.bold})
			var options text.DrawOptions
			options.GeoM.Translate(o.a.X, o.a.Y-math.Round(face.Metrics().HAscent))
			tint(&options.ColorScale, o.color)
			p.write(o, func() { text.Draw(dst, o.text, face, &options) })
		case pictureOp:
			if picture := p.imageOf(c, o); picture != nil {
				place(dst, picture, o)
			}
		case layerOp:
			p.layer(dst, c, o.layer)
		}
	}
}

func tint(scale *ebiten.ColorScale, c Color) {
	alpha := float32(c.A) / 255
	scale.Scale(float32(c.R)/255*alpha, float32(c.G)/255*alpha, float32(c.B)/255*alpha, alpha)
}

// place draws an image at a picture op's centre, size, angle and tint.
func place(dst, src *ebiten.Image, o *op) {
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
	size := src.Bounds().Size()
	options.GeoM.Translate(-float64(size.X)/2, -float64(size.Y)/2)
	options.GeoM.Scale(o.b.X/float64(size.X), o.b.Y/float64(size.Y))
	if o.angle != 0 {
		options.GeoM.Rotate(o.angle)
	}
	options.GeoM.Translate(o.a.X, o.a.Y)
	tint(&options.ColorScale, o.color)
	if o.glow {
		options.Blend = ebiten.BlendLighter
	}
	dst.DrawImage(src, &options)
}

// stretch draws a tinted image over the whole of a rectangle.
func stretch(dst, src *ebiten.Image, over image.Rectangle, c Color) {
	if over.Empty() {
		return
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(over.Dx())/float64(src.Bounds().Dx()), float64(over.Dy())/float64(src.Bounds().Dy()))
	options.GeoM.Translate(float64(over.Min.X), float64(over.Min.Y))
	tint(&options.ColorScale, c)
	dst.DrawImage(src, &options)
}

type maskKey struct {
	w, h           int
	radius, border float64
}

func (c *Canvas) maskArt(w, h int, radius, border float64) *Picture {
	key := maskKey{w: w, h: h, radius: radius, border: border}
	return Art(c, key, w, h, func() *image.RGBA { return roundMask(w, h, radius, border) })
}

// box paints a small box from a mask of its own, and a large one from nine slices of a shared mask.
func (p *Painter) box(dst *ebiten.Image, c *Canvas, o *op) {
	const small = 48
	b := o.bounds
	corner := int(math.Ceil(max(o.size, o.width)))
	w := b.Dx()
	h := b.Dy()
	switch {
	case corner == 0:
		stretch(dst, p.pixel, b, o.color)
		return
	case w <= small && h <= small, 2*corner > min(w, h):
		stretch(dst, c.maskArt(w, h, o.size, o.width).image(), b, o.color)
		return
	}
	mask := c.maskArt(2*corner+1, 2*corner+1, o.size, o.width).image()
	from := [4]int{0, corner, corner + 1, 2*corner + 1}
	xs := [4]int{b.Min.X, b.Min.X + corner, b.Max.X - corner, b.Max.X}
	ys := [4]int{b.Min.Y, b.Min.Y + corner, b.Max.Y - corner, b.Max.Y}
	hollow := o.width != 0
	for y := range 3 {
		for x := range 3 {
			if hollow && x == 1 && y == 1 {
				continue
			}
			slice := mask.SubImage(image.Rect(from[x], from[y], from[x+1], from[y+1])).(*ebiten.Image)
			stretch(dst, slice, image.Rect(xs[x], ys[y], xs[x+1], ys[y+1]), o.color)
		}
	}
}

type strokeKey int

// lineArt is a bar with clear margins, which the filtering turns into smooth edges, and how it is stretched.
func (c *Canvas) lineArt(o *op) (*Picture, op) {
	const length = 64
	thickness := max(1, int(math.Round(o.width)))
	withMargins := thickness + 2
	bar := Art(c, strokeKey(thickness), withMargins, length, func() *image.RGBA {
		img := image.NewRGBA(image.Rect(0, 0, withMargins, length))
		draw.Draw(img, image.Rect(1, 0, 1+thickness, length), image.White, image.Point{}, draw.Src)
		return img
	})
	along := o.b.Sub(o.a)
	middle := o.a.Lerp(o.b, 0.5)
	size := Pt{X: o.width * float64(withMargins) / float64(thickness), Y: along.Len() + 0.5}
	return bar, op{a: middle, b: size, angle: along.Angle(), color: o.color}
}

func (p *Painter) layer(dst *ebiten.Image, c *Canvas, l *Layer) {
	s := &l.surface
	if s.image == nil || s.image.Bounds() != l.bounds {
		l.Release()
		s.image = ebiten.NewImageWithOptions(l.bounds, &ebiten.NewImageOptions{Unmanaged: true})
	}
	if s.version != l.version || !s.rough.Empty() {
		damage := changed(s.shown, l.ops).Union(s.rough).Intersect(l.bounds)
		roughOutside := p.rough
		p.rough = image.Rectangle{}
		p.paintOps(s.image, c, l.ops, damage)
		s.rough = p.rough
		p.rough = p.rough.Union(roughOutside)
		s.shown = append(s.shown[:0], l.ops...)
		s.version = l.version
	}
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(float64(l.bounds.Min.X), float64(l.bounds.Min.Y))
	dst.DrawImage(s.image, &options)
}

// Release gives back the layer's video memory. It is painted again if it is needed.
func (l *Layer) Release() {
	if l.surface.image != nil {
		l.surface.image.Deallocate()
	}
	l.surface = surface{}
}
