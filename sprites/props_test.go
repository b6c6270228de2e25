package sprites

import (
	"fmt"
	"image"
	"image/color"
	"testing"
)

func TestFactoryPropsFitTheirTilesAndDiffer(t *testing.T) {
	for _, radius := range []float64{12, 40} {
		props := map[string]*image.RGBA{
			"pressure tank": PressureTank(radius), "girders": Girders(radius),
			"roofed silo": Silo(0, true, radius), "open silo": Silo(0, false, radius),
			"vaulted warehouse": Warehouse(0, true, radius), "flat warehouse": Warehouse(0, false, radius),
			"a crate": Crates(1, radius), "two crates": Crates(2, radius), "three crates": Crates(3, radius),
		}
		for name, img := range props {
			checkSprite(t, name, img, TileSize(radius))
		}
		checkDistinct(t, props)
	}
}

func TestJoinedBuildingsAreSolidAcrossTheSharedHexside(t *testing.T) {
	const radius = 30
	for name, draw := range map[string]func(uint8, bool, float64) *image.RGBA{"silo": Silo, "warehouse": Warehouse} {
		for side, n := range normals {
			img := draw(1<<side, true, radius)
			at := hexCanvas(radius).toPixel(n.times(apothem - 0.04))
			if a := img.RGBAAt(int(at.x), int(at.y)).A; a < 250 {
				t.Errorf("%s: opacity %d at side %d", name, a, side)
			}
		}
	}
}

func TestPuffsAndFireballsVaryButRepeat(t *testing.T) {
	all := map[string]*image.RGBA{}
	for name, draw := range map[string]func(int, int) *image.RGBA{"puff": Puff, "fireball": Fireball} {
		for variant := range 4 {
			label := fmt.Sprint(name, variant)
			img := draw(variant, 48)
			checkSprite(t, label, img, 48)
			all[label] = img
			if !same(img, draw(variant, 48)) {
				t.Errorf("%s changed", label)
			}
		}
	}
	checkDistinct(t, all)
}

func TestEachCrestHasItsOwnDevice(t *testing.T) {
	gold := color.RGBA{R: 0xf2, G: 0xbe, B: 0x3c, A: 0xff}
	all := map[string]*image.RGBA{}
	for variant := range len(devices) {
		img := Crest(red, gold, variant, 64)
		checkSprite(t, fmt.Sprint("crest ", variant), img, 64)
		all[fmt.Sprint(variant)] = img
	}
	checkDistinct(t, all)
	if !same(all["0"], Crest(red, gold, len(devices), 64)) || !same(all["15"], Crest(red, gold, -1, 64)) {
		t.Error("variants do not wrap round")
	}
}

func TestSkylineIsOpaqueAndDarkWhereTextGoes(t *testing.T) {
	for _, size := range []image.Point{{320, 180}, {90, 200}, {1, 1}} {
		if img := Skyline(size.X, size.Y); img.Rect.Max != size || !img.Opaque() {
			t.Errorf("%v: bounds %v, opaque %v", size, img.Rect, img.Opaque())
		}
	}
	img := Skyline(320, 180)
	for y := range 180 {
		if c := img.RGBAAt(0, y); max(c.R, c.G, c.B) > 0x18 {
			t.Fatalf("the left edge is %v at row %d", c, y)
		}
	}
	if arena := img.RGBAAt(211, 123); arena.R < 200 {
		t.Errorf("the arena is unlit: %v", arena)
	}
}

func TestIconIsADarkMechOnAmberAtEverySize(t *testing.T) {
	for _, size := range []int{16, 24, 32, 48, 256} {
		img := Icon(size)
		at := func(x, y float64) color.RGBA { return img.RGBAAt(int(x*float64(size)), int(y*float64(size))) }
		if img.Rect != image.Rect(0, 0, size, size) || at(0, 0).A > 32 {
			t.Errorf("%d: bounds %v, corner %v", size, img.Rect, at(0, 0))
		}
		if body := at(0.5, 0.46); body.R > 100 || body.A != 255 {
			t.Errorf("%d: the 'Mech is %v", size, body)
		}
		if field := at(0.5, 0.72); field.R < 190 || field.B > 110 {
			t.Errorf("%d: the field between its legs is %v", size, field)
		}
	}
}
