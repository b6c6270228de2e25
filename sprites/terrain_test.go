package sprites

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

func terrain(radius float64) map[string]*image.RGBA {
	all := map[string]*image.RGBA{
		"pylon up": Pylon(true, radius), "pylon down": Pylon(false, radius), "counter": JumpCounter(red, radius),
		"round tank": Tank(0, radius), "lone masonry": Masonry(0, radius),
	}
	for variant := range 6 {
		for g := Sand; g <= Canal; g++ {
			all[fmt.Sprint("tile ", g, variant)] = Tile(g, 0, variant, radius)
		}
		for f := LightWoods; f <= Lift; f++ {
			// Beacons and lifts are all alike.
			if variant == 0 || f != Beacon && f != Lift {
				all[fmt.Sprint("overlay ", f, variant)] = Overlay(f, variant, radius)
			}
		}
		all[fmt.Sprint("solid rock ", variant)] = Rock(0, variant, radius)
	}
	for _, mask := range []uint8{1, 2, 6, 9, 12, 21, 48, 63} {
		all[fmt.Sprint("wall up ", mask)] = Wall(mask, true, radius)
		all[fmt.Sprint("wall down ", mask)] = Wall(mask, false, radius)
		all[fmt.Sprint("building ", mask)] = Building(mask, int(mask)%4, radius)
		all[fmt.Sprint("ledge ", mask)] = Ledge(mask, radius)
		all[fmt.Sprint("barrier ", mask)] = Barrier(mask, radius)
		all[fmt.Sprint("rock ", mask)] = Rock(mask, 0, radius)
		all[fmt.Sprint("masonry ", mask)] = Masonry(mask, radius)
		all[fmt.Sprint("tank ", mask)] = Tank(mask, radius)
		all[fmt.Sprint("span ", mask)] = Span(mask, radius)
		all[fmt.Sprint("city building ", mask)] = CityBuilding(mask, int(mask)%4, int(mask)-9, radius)
	}
	for k := ClearCounter; k <= VibrabombCounter; k++ {
		all[fmt.Sprint("counter ", k)] = Counter(k, radius)
	}
	return all
}

func TestTerrainFitsDiffersAndRepeats(t *testing.T) {
	for _, radius := range []float64{9, 19.3, 40} {
		if TileSize(radius)%2 != 0 {
			t.Errorf("TileSize(%v) is odd", radius)
		}
		all := terrain(radius)
		again := terrain(radius)
		checkDistinct(t, all)
		for name, img := range all {
			checkSprite(t, name, img, TileSize(radius))
			if !same(img, again[name]) {
				t.Errorf("%s drew differently twice", name)
			}
		}
	}
}

// place draws a sprite centred on a fractional position, as the game does.
func place(dst, sprite *image.RGBA, at vec) {
	half := float64(sprite.Rect.Dx()) / 2
	draw.BiLinear.Transform(dst, f64.Aff3{1, 0, at.x - half, 0, 1, at.y - half}, sprite, sprite.Rect, draw.Over, nil)
}

func TestTilesLeaveNoSeams(t *testing.T) {
	for _, radius := range []float64{11.7, 19, 24.35} {
		dst := image.NewRGBA(image.Rect(0, 0, 160, 160))
		centre := vec{80.3, 80.5}
		tile := Tile(Sand, 0, 0, radius)
		place(dst, tile, centre)
		for _, n := range normals {
			place(dst, tile, centre.plus(n.times(2*apothem*radius)))
		}
		r := int(radius * 1.3)
		for y := 80 - r; y <= 80+r; y++ {
			for x := 80 - r; x <= 80+r; x++ {
				if a := dst.RGBAAt(x, y).A; a < 250 {
					t.Fatalf("radius %v: opacity %d at %d,%d", radius, a, x, y)
				}
			}
		}
	}
}

func TestWallsAndRoofsRunUnbrokenIntoNeighbours(t *testing.T) {
	const radius = 19.4
	for name, piece := range map[string]func(uint8) *image.RGBA{
		"wall up":   func(joins uint8) *image.RGBA { return Wall(joins, true, radius) },
		"wall down": func(joins uint8) *image.RGBA { return Wall(joins, false, radius) },
		"building":  func(joins uint8) *image.RGBA { return Building(joins, 1, radius) },
	} {
		for side, n := range normals {
			dst := image.NewRGBA(image.Rect(0, 0, 128, 128))
			centre := vec{64.4, 64.3}
			place(dst, piece(1<<side), centre)
			place(dst, piece(1<<((side+3)%6)), centre.plus(n.times(2*apothem*radius)))
			colorAt := func(along float64) color.RGBA {
				p := centre.plus(n.times(apothem*radius + along))
				return dst.RGBAAt(int(p.x), int(p.y))
			}
			for along := -3.0; along <= 3; along += 0.5 {
				if c := colorAt(along); c.A < 245 || math.Abs(float64(c.R)-float64(colorAt(-4).R)) > 12 {
					t.Errorf("%s, side %d: break of colour %v", name, side, c)
				}
			}
		}
	}
}

func TestHeightShowsAsBrightness(t *testing.T) {
	for level := -3; level < 6; level++ {
		if brightness(Tile(Grass, level, 0, 19)) >= brightness(Tile(Grass, level+1, 0, 19)) {
			t.Errorf("level %d is no darker than the next", level)
		}
	}
	for depth := range 3 {
		if brightness(Tile(Water, depth, 0, 19)) <= brightness(Tile(Water, depth+1, 0, 19)) {
			t.Errorf("depth %d is no lighter than the next", depth)
		}
	}
	mid := TileSize(19) / 2
	up := Pylon(true, 19).RGBAAt(mid, mid)
	down := Pylon(false, 19).RGBAAt(mid, mid)
	if up.G < 200 || down.G > 130 {
		t.Errorf("pylon centres %v and %v would not show their numbers", up, down)
	}
}

func TestStandsAreOpaqueAndFadeIntoTheChrome(t *testing.T) {
	chrome := color.RGBA{R: 0x0e, G: 0x11, B: 0x16, A: 0xff}
	for _, floor := range []vec{{220, 140}, {290, 195}, {900, 700}, {}} {
		const w, h = 601, 400
		img := Stands(w, h, floor.x, floor.y)
		for y := range h {
			for x := range w {
				c := img.RGBAAt(x, y)
				border := x == 0 || y == 0 || x == w-1 || y == h-1
				if c.A != 0xff || border && (c.B < chrome.B || c.B > chrome.B+3) {
					t.Fatalf("floor %v: %v at %d,%d", floor, c, x, y)
				}
			}
		}
	}
}

func TestLightsAndIconFit(t *testing.T) {
	drawings := map[string]func(int) *image.RGBA{"shadow": Shadow, "glow": Glow, "floodlight": Floodlight, "icon": Icon}
	for name, draw := range drawings {
		checkSprite(t, name, draw(128), 128)
	}
}

func BenchmarkTile(b *testing.B) {
	for b.Loop() {
		Tile(Sand, 0, 0, 24)
	}
}

func BenchmarkStands(b *testing.B) {
	for b.Loop() {
		Stands(1600, 1100, 620, 420)
	}
}
