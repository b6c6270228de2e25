package looks

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"testing"

	"mechduel/game/roster"
	"mechduel/rules"
	"mechduel/sprites"
	"mechduel/sprites/model"
)

// oneOfEachChassis is in the roster's order.
func oneOfEachChassis() []*rules.Design {
	var designs []*rules.Design
	seen := map[string]bool{}
	for _, e := range roster.Open(nil).Stock() {
		if !seen[e.Chassis] {
			seen[e.Chassis] = true
			designs = append(designs, e.Design)
		}
	}
	return designs
}

func portraitOf(d *rules.Design, paint color.RGBA, size int) *image.RGBA {
	return sprites.Portrait(Of(d), model.Trimmed(paint), model.Pose{}, math.Pi-sprites.PortraitTurn, size)
}

// outlinesDiffer is the share of the pixels in either of two pictures that are in only one.
func outlinesDiffer(a, b *image.RGBA) float64 {
	const alpha, solid = 3, 128
	inEither, inOne := 0, 0
	for i := alpha; i < len(a.Pix); i += 4 {
		inA, inB := a.Pix[i] > solid, b.Pix[i] > solid
		if inA || inB {
			inEither++
		}
		if inA != inB {
			inOne++
		}
	}
	return float64(inOne) / float64(inEither)
}

func TestEveryChassisHasAModelWithAnOutlineOfItsOwn(t *testing.T) {
	designs := oneOfEachChassis()
	var portraits []*image.RGBA
	for _, d := range designs {
		if !model.Known(d.Chassis) || d.Alias != "" && !model.Known(d.Alias) {
			t.Errorf("the %s has no model of its own", d.Chassis)
		}
		portrait := portraitOf(d, color.RGBA{R: 200, A: 255}, 64)
		for i, other := range portraits {
			if share := outlinesDiffer(portrait, other); share < 0.1 {
				t.Errorf("the outlines of the %s and the %s differ by only %.0f%%", d.Chassis, designs[i].Chassis, 100*share)
			}
		}
		portraits = append(portraits, portrait)
	}
}

// BenchmarkContactSheet draws every chassis. If MECHDUEL_CONTACT_SHEET names a file, the picture is written there.
func BenchmarkContactSheet(b *testing.B) {
	const across, size = 10, 200
	paints := []color.RGBA{{232, 85, 45, 255}, {47, 143, 232, 255}, {69, 179, 90, 255}, {227, 189, 46, 255}}
	designs := oneOfEachChassis()
	sheet := image.NewRGBA(image.Rect(0, 0, across*size, (len(designs)+across-1)/across*size))
	for b.Loop() {
		draw.Draw(sheet, sheet.Rect, image.NewUniform(color.RGBA{24, 28, 36, 255}), image.Point{}, draw.Src)
		for i, d := range designs {
			portrait := portraitOf(d, paints[i%len(paints)], size)
			place := portrait.Rect.Add(image.Pt(i%across, i/across).Mul(size))
			draw.Draw(sheet, place, portrait, image.Point{}, draw.Over)
		}
	}
	name := os.Getenv("MECHDUEL_CONTACT_SHEET")
	if name == "" {
		return
	}
	var encoded bytes.Buffer
	if err := errors.Join(png.Encode(&encoded, sheet), os.WriteFile(name, encoded.Bytes(), 0o644)); err != nil {
		b.Fatal(err)
	}
}
