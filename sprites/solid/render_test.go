package solid

import (
	"image"
	"image/color"
	"math"
	"testing"
)

var (
	red  = color.RGBA{R: 255, A: 255}
	blue = color.RGBA{B: 255, A: 255}
)

// lamp is a glowing cube of side 2, whose colour no light changes.
func lamp(center Vec, paint color.RGBA) Mesh {
	var m Mesh
	m.Loft(Loft{
		Axis:     V(0, 0, 1),
		Material: Material{Color: paint, Glows: true},
		Sections: []Section{{At: V(0, 0, -1), Width: 2, Height: 2}, {At: V(0, 0, 1), Width: 2, Height: 2}},
	})
	return m.Moved(center)
}

// fromTheFront has ten pixels to the unit, and the origin in the middle.
var fromTheFront = Camera{Size: 60, Scale: 10, OriginX: 30, OriginY: 30}

func pixelsOf(picture *image.RGBA, paint color.RGBA) (count int) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y) == paint {
				count++
			}
		}
	}
	return count
}

func TestTheNearerSolidHidesTheFartherInEitherOrder(t *testing.T) {
	near := lamp(V(0, 0, 3), red)
	far := lamp(V(1, 0, 0), blue)
	for _, order := range [][2]Mesh{{near, far}, {far, near}} {
		var both Mesh
		both.Add(order[0])
		both.Add(order[1])
		picture := fromTheFront.Render(both)
		// Each is 20 pixels square, and half of the far one sticks out.
		if reds, blues := pixelsOf(picture, red), pixelsOf(picture, blue); reds != 400 || blues != 200 {
			t.Errorf("%d red pixels and %d blue, want 400 and 200", reds, blues)
		}
	}
}

func TestAMirroredOrTurnedSolidShowsOnTheOtherSide(t *testing.T) {
	onTheRight := lamp(V(1.5, 0, 0), red)
	for name, m := range map[string]Mesh{"mirrored": onTheRight.Mirrored(), "turned": onTheRight.Turned(math.Pi)} {
		picture := fromTheFront.Render(m)
		if picture.RGBAAt(15, 30) != red || picture.RGBAAt(45, 30).A != 0 {
			t.Errorf("%s, it is not on the left alone", name)
		}
	}
}
