package diorama

import (
	"image"
	"math"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"mechduel/sprites"
	"mechduel/sprites/prop"
)

// Art is something that can be drawn for hexes of any radius in pixels. Values that are equal look the same.
type Art interface {
	Box() prop.Box
	Paint(radius int) *image.RGBA
}

// Sprite is some art, measured.
type Sprite struct {
	Art Art
	Box prop.Box
}

// Sprite is the scene's one copy of some art.
func (s *Scene) Sprite(art Art) *Sprite {
	sprite := s.sprites[art]
	if sprite == nil {
		sprite = &Sprite{Art: art, Box: art.Box()}
		s.sprites[art] = sprite
	}
	return sprite
}

// The mapsheet's own art serves for whatever lies flat: tiles, features and roads.
type (
	tile struct {
		ground         sprites.Ground
		level, variant int
	}
	feature struct {
		sprites.Feature
		variant int
	}
	road struct{ sides uint8 }
	// billow is a feature that faces the viewer: fire or smoke.
	billow feature
)

// Scorch is a burnt patch of ground.
func Scorch(variant int) Art { return feature{Feature: sprites.Scorch, variant: variant} }

func (tile) Box() prop.Box    { return prop.Ground }
func (feature) Box() prop.Box { return prop.Ground }
func (road) Box() prop.Box    { return prop.Ground }
func (billow) Box() prop.Box  { return prop.Box{Left: -1.25, Top: -1.25, Width: 2.5, Height: 2.5} }

func (t tile) Paint(radius int) *image.RGBA {
	return laidFlat(sprites.Tile(t.ground, t.level, t.variant, float64(radius)), radius)
}

func (f feature) Paint(radius int) *image.RGBA {
	return laidFlat(sprites.Overlay(f.Feature, f.variant, float64(radius)), radius)
}

func (r road) Paint(radius int) *image.RGBA {
	return laidFlat(sprites.Road(r.sides, float64(radius)), radius)
}

func (b billow) Paint(radius int) *image.RGBA {
	return fitted(sprites.Overlay(b.Feature, b.variant, float64(radius)), b.Box().Pixels(radius), 1)
}

// laidFlat foreshortens a picture of a hex from above.
func laidFlat(fromAbove *image.RGBA, radius int) *image.RGBA {
	return fitted(fromAbove, prop.Ground.Pixels(radius), math.Sin(prop.Pitch))
}

// fitted is a picture in the middle of another of some size, at a share of its height.
func fitted(src *image.RGBA, size image.Point, share float64) *image.RGBA {
	dst := image.NewRGBA(image.Rectangle{Max: size})
	left := float64(size.X-src.Rect.Dx()) / 2
	top := (float64(size.Y) - share*float64(src.Rect.Dy())) / 2
	xdraw.ApproxBiLinear.Transform(dst, f64.Aff3{1, 0, left, 0, share, top}, src, src.Rect, xdraw.Src, nil)
	return dst
}
