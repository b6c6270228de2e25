package sprites

import (
	"bytes"
	"image"
	"image/color"
	"testing"
)

var red = color.RGBA{R: 0xe8, G: 0x55, B: 0x2d, A: 0xff}

// checkSprite fails unless img is a premultiplied square with something on it and a clear border.
func checkSprite(t *testing.T, name string, img *image.RGBA, size int) {
	t.Helper()
	if img.Rect != image.Rect(0, 0, size, size) {
		t.Fatalf("%s: bounds %v, want side %d", name, img.Rect, size)
	}
	for y := range size {
		for x := range size {
			c := img.RGBAAt(x, y)
			if max(c.R, c.G, c.B) > c.A {
				t.Errorf("%s: %v at %d,%d is not premultiplied", name, c, x, y)
				return
			}
			if (min(x, y) == 0 || max(x, y) == size-1) && c.A > 64 {
				t.Errorf("%s: clipped at %d,%d of %d", name, x, y, size)
				return
			}
		}
	}
	if area(img, img.Rect) == 0 {
		t.Errorf("%s: empty", name)
	}
}

// area sums the opacity of a part of img, in pixels.
func area(img *image.RGBA, r image.Rectangle) (sum float64) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			sum += float64(img.RGBAAt(x, y).A) / 255
		}
	}
	return sum
}

func brightness(img *image.RGBA) (sum int) {
	for i := 0; i < len(img.Pix); i += 4 {
		sum += int(img.Pix[i]) + int(img.Pix[i+1]) + int(img.Pix[i+2])
	}
	return sum
}

func same(a, b *image.RGBA) bool { return bytes.Equal(a.Pix, b.Pix) }

// checkDistinct fails if any two of the named images are identical.
func checkDistinct(t *testing.T, images map[string]*image.RGBA) {
	t.Helper()
	seen := map[string]string{}
	for name, img := range images {
		if other, ok := seen[string(img.Pix)]; ok {
			t.Errorf("%s and %s look the same", name, other)
		}
		seen[string(img.Pix)] = name
	}
}
