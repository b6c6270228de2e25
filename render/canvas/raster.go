package canvas

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"mechduel/sprites"
)

// Rasterizer paints frames on plain images, to go into a file. It needs no window, and waits for all art.
type Rasterizer struct {
	faces  map[faceKey]font.Face
	layers map[*Layer]paintedLayer
}

type paintedLayer struct {
	image   *image.RGBA
	version int
}

// Paint makes an image of a canvas's frame.
func (r *Rasterizer) Paint(c *Canvas) *image.RGBA {
	frame := image.NewRGBA(image.Rectangle{Max: c.size})
	r.paintOps(frame, c, c.ops)
	return frame
}

func (r *Rasterizer) paintOps(frame *image.RGBA, c *Canvas, ops []op) {
	for i := range ops {
		o := &ops[i]
		dst := frame.SubImage(o.clip.Intersect(o.bounds)).(*image.RGBA)
		ink := image.NewUniform(o.color)
		switch o.kind {
		case boxOp:
			mask := c.maskArt(o.bounds.Dx(), o.bounds.Dy(), o.size, o.width).plain()
			draw.DrawMask(dst, o.bounds, ink, image.Point{}, mask, image.Point{}, draw.Over)
		case lineOp:
			bar, placed := c.lineArt(o)
			blend(dst, bar.plain(), &placed)
		case textOp:
			start := fixed.P(int(o.a.X), int(o.a.Y))
			(&font.Drawer{Dst: dst, Src: ink, Face: r.face(faceKey{o.size, o.bold}), Dot: start}).DrawString(o.text)
		case pictureOp:
			blend(dst, o.picture.plain(), o)
		case layerOp:
			draw.Draw(dst, o.bounds, r.layer(c, o.layer), o.bounds.Min, draw.Src)
		}
	}
}

// plain is the picture on an ordinary image.
func (p *Picture) plain() *image.RGBA {
	if p.pixels == nil {
		p.pixels = p.paint()
	}
	return p.pixels
}

func (r *Rasterizer) layer(c *Canvas, l *Layer) *image.RGBA {
	if r.layers == nil {
		r.layers = map[*Layer]paintedLayer{}
	}
	painted, known := r.layers[l]
	if !known || painted.version != l.version {
		painted = paintedLayer{image: image.NewRGBA(l.bounds), version: l.version}
		r.paintOps(painted.image, c, l.ops)
		r.layers[l] = painted
	}
	return painted.image
}

func (r *Rasterizer) face(key faceKey) font.Face {
	if r.faces == nil {
		r.faces = map[faceKey]font.Face{}
	}
	if r.faces[key] == nil {
		data := sprites.RegularFont()
		if key.bold {
			data = sprites.BoldFont()
		}
		// The fonts are embedded, and a test loads them.
		parsed, _ := opentype.Parse(data)
		r.faces[key], _ = opentype.NewFace(parsed, &opentype.FaceOptions{Size: key.size, DPI: 72})
	}
	return r.faces[key]
}

// blend puts an image down at a picture op's centre, size, angle and tint, as place does on the screen.
func blend(dst, src *image.RGBA, o *op) {
	size := src.Rect.Size()
	if o.b.X <= 0 || o.b.Y <= 0 {
		return
	}
	sin, cos := math.Sincos(-o.angle)
	scale := Pt{float64(size.X) / o.b.X, float64(size.Y) / o.b.Y}
	tint := color.RGBAModel.Convert(o.color).(color.RGBA)
	tints := [4]float32{float32(tint.R) / 255, float32(tint.G) / 255, float32(tint.B) / 255, float32(tint.A) / 255}
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		for x := dst.Rect.Min.X; x < dst.Rect.Max.X; x++ {
			off := Pt{float64(x) + 0.5, float64(y) + 0.5}.Sub(o.a)
			from := Pt{(off.X*cos-off.Y*sin)*scale.X + float64(size.X)/2, (off.X*sin+off.Y*cos)*scale.Y + float64(size.Y)/2}
			texel, shows := sample(src, from)
			if !shows {
				continue
			}
			kept := 1 - texel[3]*tints[3]/255
			if o.glow {
				kept = 1
			}
			pixel := dst.Pix[dst.PixOffset(x, y):][:4]
			for channel, under := range pixel {
				pixel[channel] = uint8(min(255, texel[channel]*tints[channel]+float32(under)*kept+0.5))
			}
		}
	}
}

// sample mixes the four pixels round a point of an image, measured from its corner. Beyond its edges it is clear.
func sample(src *image.RGBA, at Pt) (mixed [4]float32, shows bool) {
	size := src.Rect.Size()
	left, top := math.Floor(at.X-0.5), math.Floor(at.Y-0.5)
	across, down := float32(at.X-0.5-left), float32(at.Y-0.5-top)
	weights := [4]float32{(1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down}
	for corner, weight := range weights {
		x, y := int(left)+corner%2, int(top)+corner/2
		if weight == 0 || x < 0 || y < 0 || x >= size.X || y >= size.Y {
			continue
		}
		pixel := src.Pix[y*src.Stride+4*x:][:4]
		if pixel[0]|pixel[1]|pixel[2]|pixel[3] == 0 {
			continue
		}
		shows = true
		for channel, value := range pixel {
			mixed[channel] += weight * float32(value)
		}
	}
	return mixed, shows
}
