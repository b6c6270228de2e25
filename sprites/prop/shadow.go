package prop

import (
	"image"
	"image/color"
	"math"

	"mechduel/sprites/solid"
)

// LongestShadow is the most levels that cast one. Any more would reach past the next hex but one.
const LongestShadow = 3

// Shadow is what falls on the top of a hex from those between it and the sun.
// Each field is how many levels higher one of them is.
type Shadow struct {
	// Front and FrontLeft are across hexsides 3 and 4, and Beyond is next to both of those.
	Front, FrontLeft, Beyond int8
}

// Ground is the box of a hex that lies flat.
var Ground = Box{Left: -1.25, Top: -0.75, Width: 2.5, Height: 1.5}

// Box is what the shadow's picture covers.
func (Shadow) Box() Box { return Ground }

// Paint draws the shadow, for hexes of some radius in pixels.
func (s Shadow) Paint(radius int) *image.RGBA {
	const darkness, blur = 0.42, 0.14
	casters := []struct {
		at     solid.Vec
		levels int8
	}{
		{solid.V(0, 0, 2*apothem), s.Front},
		{solid.V(-1.5, 0, apothem), s.FrontLeft},
		{solid.V(-1.5, 0, 3*apothem), s.Beyond},
	}
	pixels := float64(radius)
	img := image.NewRGBA(image.Rectangle{Max: Ground.Pixels(radius)})
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			across := Ground.Left + (float64(x)+0.5)/pixels
			down := Ground.Top + (float64(y)+0.5)/pixels
			p := solid.V(across, 0, down/math.Sin(Pitch))
			nearest := math.Inf(1)
			for _, caster := range casters {
				if caster.levels > 0 {
					sweep := solid.ShadowOf(float64(caster.levels) * Level)
					nearest = min(nearest, outsideSweptHex(p.Sub(caster.at), sweep))
				}
			}
			inShadow := max(0, min(1, 0.5-nearest/blur))
			inHex := max(0, min(1, 0.9-outsideSweptHex(p, solid.Vec{})*pixels))
			alpha := uint8(255 * darkness * inShadow * inHex)
			img.SetRGBA(x, y, color.RGBA{G: alpha / 24, B: alpha / 8, A: alpha})
		}
	}
	return img
}

// outsideSweptHex is how far a point is outside the ground that a hex passes over as it slides from the origin.
func outsideSweptHex(p, sweep solid.Vec) float64 {
	along := func(v, axis solid.Vec) float64 { return v.X*axis.X + v.Z*axis.Z }
	outside := math.Inf(-1)
	for _, axis := range [...]solid.Vec{{Z: 1}, {X: apothem, Z: 0.5}, {X: apothem, Z: -0.5}} {
		slide := along(sweep, axis)
		outside = max(outside, math.Abs(along(p, axis)-slide/2)-apothem-math.Abs(slide)/2)
	}
	if length := math.Hypot(sweep.X, sweep.Z); length > 0 {
		sideways := solid.V(-sweep.Z/length, 0, sweep.X/length)
		halfWidth := max(math.Abs(sideways.X), 0.5*math.Abs(sideways.X)+apothem*math.Abs(sideways.Z))
		outside = max(outside, math.Abs(along(p, sideways))-halfWidth)
	}
	return outside
}
