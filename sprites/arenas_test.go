package sprites

import (
	"fmt"
	"image"
	"image/color"
	"testing"
)

func TestArenaLevelsShowAsBrightness(t *testing.T) {
	for g, darkToLight := range map[Ground][]int{
		Snow:        {-6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6},
		Chasm:       {-6, -5, -4, -3, -2, -1, 0},
		Decking:     {0, 4, 8},
		JungleFloor: {-1, 0, 1, 2, 3, 4},
		FrozenWater: {3, 2, 1, 0},
		JungleWater: {3, 2, 1, 0},
		Canal:       {3, 2, 1, 0},
	} {
		last := 0
		for _, level := range darkToLight {
			now := brightness(Tile(g, level, 0, 18))
			if now <= last+last/50 { // each level must be 2% brighter
				t.Errorf("ground %d: level %d is too like the one before", g, level)
			}
			last = now
		}
	}
	if 2*brightness(Rock(0, 0, 18)) > brightness(Tile(TunnelFloor, 0, 0, 18)) {
		t.Error("rock is not much darker than the tunnel")
	}
}

func TestArenaPiecesJoinWithoutGaps(t *testing.T) {
	const radius = 18.3
	for name, piece := range map[string]func(uint8) *image.RGBA{
		"rock":     func(joins uint8) *image.RGBA { return Rock(^joins, 0, radius) },
		"span":     func(joins uint8) *image.RGBA { return Span(^joins, radius) },
		"masonry":  func(joins uint8) *image.RGBA { return Masonry(joins, radius) },
		"tank":     func(joins uint8) *image.RGBA { return Tank(joins, radius) },
		"building": func(joins uint8) *image.RGBA { return CityBuilding(joins, 1, 0, radius) },
	} {
		for side, n := range normals {
			dst := image.NewRGBA(image.Rect(0, 0, 128, 128))
			centre := vec{64.4, 64.3}
			place(dst, piece(1<<side|1<<((side+2)%6)), centre)
			place(dst, piece(1<<((side+3)%6)), centre.plus(n.times(2*apothem*radius)))
			for along := -4.0; along <= 4; along += 0.5 {
				p := centre.plus(n.times(apothem*radius + along))
				if a := dst.RGBAAt(int(p.x), int(p.y)).A; a < 245 {
					t.Errorf("%s, side %d: opacity %d at the join", name, side, a)
				}
			}
		}
	}
}

func TestCountersLeaveRoomForACaption(t *testing.T) {
	const radius = 40
	mid := TileSize(radius) / 2
	for k := ClearCounter; k <= VibrabombCounter; k++ {
		img := Counter(k, radius)
		card := img.RGBAAt(mid, mid+radius/2)
		for y := mid + radius/4; y < mid+radius*6/10; y++ {
			for x := mid - radius/2; x < mid+radius/2; x++ {
				if img.RGBAAt(x, y) != card {
					t.Fatalf("counter %d: its picture reaches %d,%d", k, x, y)
				}
			}
		}
	}
}

func TestSurroundingsAreOpaqueAndFadeIntoTheChrome(t *testing.T) {
	const w, h = 301, 202
	chrome := color.RGBA{R: 0x0e, G: 0x11, B: 0x16, A: 0xff}
	themes := map[string]*image.RGBA{}
	for theme := Arctic; theme <= Country; theme++ {
		themes[fmt.Sprint("theme ", theme)] = Surroundings(theme, w, h, 100, 67)
		for _, floor := range []vec{{100, 67}, {148, 99}, {900, 700}, {}} {
			img := Surroundings(theme, w, h, floor.x, floor.y)
			for y := range h {
				for x := range w {
					c := img.RGBAAt(x, y)
					border := x == 0 || y == 0 || x == w-1 || y == h-1
					if c.A != 0xff || border && c != chrome {
						t.Fatalf("theme %d, floor %v: %v at %d,%d", theme, floor, c, x, y)
					}
				}
			}
		}
		if Surroundings(theme, 0, -1, 0, 0).Rect.Empty() {
			t.Errorf("theme %d: no image at size zero", theme)
		}
	}
	checkDistinct(t, themes)
}

func BenchmarkSurroundings(b *testing.B) {
	for theme := Arctic; theme <= Country; theme++ {
		b.Run(fmt.Sprint(theme), func(b *testing.B) {
			for b.Loop() {
				Surroundings(theme, 1600, 1100, 533, 367)
			}
		})
	}
}
