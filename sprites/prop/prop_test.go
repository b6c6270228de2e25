package prop

import (
	"image"
	"math"
	"testing"
)

// opaqueBounds is the part of a picture that is not clear.
func opaqueBounds(img *image.RGBA) (bounds image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if img.RGBAAt(x, y).A > 0 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func TestEveryPieceShowsAndFitsItsBox(t *testing.T) {
	const radius = 40
	for kind := range Kinds {
		piece := Piece{Kind: kind, Color: RGB(0x808080), Size: 2, Side: 1}
		img := piece.Paint(radius)
		drawn := opaqueBounds(img)
		if img.Rect.Size() != piece.Box().Pixels(radius) || drawn.Empty() || !drawn.In(img.Rect.Inset(1)) {
			t.Errorf("kind %d covers %v of %v", kind, drawn, img.Rect)
		}
	}
}

func TestAShadowFallsAwayFromTheSun(t *testing.T) {
	const radius = 40
	at := func(s Shadow, x, z float64) uint8 {
		return s.Paint(radius).RGBAAt(int((x-Ground.Left)*radius), int((z*math.Sin(Pitch)-Ground.Top)*radius)).A
	}
	// One level's shadow reaches 0.41 to the right and 0.45 back.
	low := Shadow{Front: 1}
	if at(low, 0.3, 0.65) == 0 || at(low, 0.3, 0.1) != 0 || at(Shadow{Front: 3}, 0.6, 0.1) == 0 {
		t.Error("a shadow's length does not follow its height")
	}
}
