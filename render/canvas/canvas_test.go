package canvas

import (
	"image"
	"slices"
	"strings"
	"testing"
)

var bodyStyle = Style{Size: 14, Color: White}

func blankCanvas(scale float64) *Canvas {
	c := New()
	c.Reset(image.Pt(400, 300), scale)
	return c
}

func TestCutsAndColumnsShareARectangleOut(t *testing.T) {
	r := Rect{X: 10, Y: 20, W: 100, H: 60}
	top := r.CutTop(15)
	right := r.CutRight(30)
	if top != (Rect{10, 20, 100, 15}) || right != (Rect{80, 35, 30, 45}) || r != (Rect{10, 35, 70, 45}) {
		t.Errorf("the cuts are %v and %v, which leave %v", top, right, r)
	}
	// 70, less a gap of 10, shared as 1 to 2.
	if got := r.Columns(10, 1, 2); !slices.Equal(got, []Rect{{10, 35, 20, 45}, {40, 35, 40, 45}}) {
		t.Errorf("the columns are %v", got)
	}
}

func TestWithinMovesARectangleAsLittleAsItCan(t *testing.T) {
	if got := (Rect{90, -5, 20, 20}).Within(Rect{0, 0, 100, 100}); got != (Rect{80, 0, 20, 20}) {
		t.Errorf("got %v", got)
	}
}

func TestWrappingLosesNoLetterAndOverrunsNoLine(t *testing.T) {
	const text = "Death From Above → Überschwerepanzerkampfläufer, with a Piloting Roll.\nNext."
	c := blankCanvas(1)
	withoutSpaces := func(s string) string { return strings.Join(strings.Fields(s), "") }
	for width := 30.0; width < 400; width += 37 {
		lines := c.Wrap(text, width, bodyStyle)
		if withoutSpaces(strings.Join(lines, "")) != withoutSpaces(text) {
			t.Errorf("at %v it is %q", width, lines)
		}
		for _, line := range lines {
			if c.Measure(line, bodyStyle) > width {
				t.Errorf("%q is wider than %v", line, width)
			}
		}
	}
}

func TestTextThatDoesNotFitIsCutShortAndNoted(t *testing.T) {
	const text = "Shadow Hawk SHD-2H"
	c := blankCanvas(2)
	width := c.Text(Rect{W: 60, H: 20}, text, bodyStyle)
	if width > 60 || !strings.HasSuffix(c.Texts()[0], "…") || !slices.Equal(c.Shortened, []string{text}) {
		t.Errorf("it drew %q, %v wide", c.Texts(), width)
	}
}

func TestWhatIsClippedAwayIsNotRecorded(t *testing.T) {
	c := blankCanvas(1)
	c.Clipped(Rect{W: 100, H: 100}, func() {
		c.Text(Rect{X: 10, Y: 10, W: 80, H: 20}, "inside", bodyStyle)
		c.Text(Rect{X: 200, Y: 10, W: 80, H: 20}, "outside", bodyStyle)
	})
	if !slices.Equal(c.Texts(), []string{"inside"}) || c.TextAt(Pt{15, 20}) != "inside" {
		t.Errorf("it holds %q", c.Texts())
	}
}

func TestOnlyWhatHasChangedIsPaintedAgain(t *testing.T) {
	frame := func(x float64) []op {
		c := blankCanvas(2)
		c.Fill(c.Bounds(), 0, RGB(0x101010))
		c.Fill(Rect{X: x, Y: 10, W: 20, H: 20}, 0, White)
		c.Fill(Rect{X: 100, Y: 100, W: 20, H: 20}, 0, White)
		return c.ops
	}
	if area := changed(frame(10), frame(10)); !area.Empty() {
		t.Errorf("the same frame repaints %v", area)
	}
	// From the old place to the new, in pixels.
	if area := changed(frame(10), frame(40)); area != image.Rect(20, 20, 120, 60) {
		t.Errorf("a move repaints %v", area)
	}
}

func TestALayerIsRecordedOnlyWhenStaleOrMoved(t *testing.T) {
	c := blankCanvas(1)
	var layer Layer
	recordings := 0
	record := func() { recordings++ }
	c.Cached(&layer, Rect{W: 50, H: 50}, false, record)
	c.Cached(&layer, Rect{W: 50, H: 50}, false, record)
	c.Cached(&layer, Rect{W: 50, H: 50}, true, record)
	c.Cached(&layer, Rect{W: 60, H: 50}, false, record)
	if recordings != 3 {
		t.Errorf("it was recorded %d times", recordings)
	}
}

func TestArtIsKeptUntilThereIsTooMuch(t *testing.T) {
	c := blankCanvas(1)
	small := Art(c, "small", 10, 10, nil)
	for range 3 {
		c.Reset(image.Pt(400, 300), 1)
	}
	if Art(c, "small", 10, 10, nil) != small {
		t.Error("it was dropped with room to spare")
	}
	for range 3 {
		Art(c, "huge", pixelBudget, 1, nil)
		c.Reset(image.Pt(400, 300), 1)
	}
	if Art(c, "small", 10, 10, nil) == small {
		t.Error("it was kept, out of use and over the budget")
	}
}
