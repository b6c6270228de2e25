package sprites

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"testing"
)

var warhammer = Build{Chassis: "Warhammer", Tons: 70, Guns: []Gun{
	{PPC, LeftArm, 3}, {PPC, RightArm, 3}, {SRM, RightTorso, 2}, {Laser, LeftTorso, 1}, {MachineGun, LeftTorso, 1},
}}

// bristling carries the largest of a kind of weapon everywhere.
func bristling(chassis string, kind GunKind) Build {
	b := Build{Chassis: chassis, Tons: 100, Jets: true, LeftHand: true}
	for place := Head; place <= Leg; place++ {
		b.Guns = append(b.Guns, Gun{Kind: kind, Place: place, Size: 10}, Gun{Kind: Laser, Place: place, Size: 1})
	}
	return b
}

func TestMechsFitTheirImage(t *testing.T) {
	const size = 50
	names := append(slices.Sorted(maps.Keys(plans)), "", "Zork", "Quux", "Gladiator", "Nightstar")
	for _, name := range names {
		for _, kind := range []GunKind{Gauss, LRM, Hatchet} {
			b := bristling(name, kind)
			b.Quad = name == "goliath" || name == "scorpion" || name == "Quux"
			label := fmt.Sprintf("%q with gun %d", name, kind)
			checkSprite(t, label+" legs", Legs(b, red, size), size)
			checkSprite(t, label+" torso", Torso(b, red, Missing{}, size), size)
			checkSprite(t, label+" prone", Prone(b, red, Missing{}, size), size)
			checkSprite(t, label+" wreck", Wreck(b, size), size)
		}
	}
	checkSprite(t, "large torso", Torso(warhammer, red, Missing{}, 301), 301)
}

func TestChassisDiffer(t *testing.T) {
	images := map[string]*image.RGBA{}
	for _, name := range append(slices.Collect(maps.Keys(plans)), "Zork", "Quux") {
		images[name] = Torso(Build{Chassis: name, Tons: 50}, red, Missing{}, 50)
	}
	checkDistinct(t, images)
}

func TestEveryGunShowsWhereverItIs(t *testing.T) {
	for _, chassis := range []string{"Atlas", "Marauder", "Locust"} {
		images := map[string]*image.RGBA{chassis: Torso(Build{Chassis: chassis, Tons: 70}, red, Missing{}, 50)}
		for kind := Laser; kind < Hatchet; kind++ {
			for place := Head; place < Leg; place++ {
				b := Build{Chassis: chassis, Tons: 70, Guns: []Gun{{kind, place, 2}}}
				images[fmt.Sprint(chassis, b.Guns)] = Torso(b, red, Missing{}, 50)
			}
		}
		checkDistinct(t, images)
	}
}

func TestChassisNamesAreMatchedLoosely(t *testing.T) {
	for _, name := range []string{"MAD CAT", " Mad Cat (Timber Wolf)", "Timber Wolf"} {
		if planFor(Build{Chassis: name}) != plans["mad cat"] {
			t.Errorf("%q is not drawn as a Mad Cat", name)
		}
	}
}

func TestLostArmGoesFromItsOwnSide(t *testing.T) {
	west := image.Rect(0, 0, 32, 64)
	east := image.Rect(32, 0, 64, 64)
	for _, draw := range []func(Missing) *image.RGBA{
		func(gone Missing) *image.RGBA { return Torso(warhammer, red, gone, 64) },
		func(gone Missing) *image.RGBA { return Prone(warhammer, red, gone, 64) },
	} {
		whole := draw(Missing{})
		maimed := draw(Missing{LeftArm: true})
		if area(maimed, west) > 0.9*area(whole, west) || area(maimed, east) != area(whole, east) {
			t.Error("losing the left arm should shrink the left half only")
		}
	}
}

func TestHeavierIsLarger(t *testing.T) {
	last := 0.0
	for tons := 20; tons <= 100; tons += 20 {
		img := Torso(Build{Chassis: "Atlas", Tons: tons}, red, Missing{}, 64)
		if area(img, img.Rect) <= last {
			t.Errorf("%d tons is no larger than %d", tons, tons-20)
		}
		last = area(img, img.Rect)
	}
}

func TestMechsAreRepeatable(t *testing.T) {
	b := bristling("Zork", Cannon)
	slices.Reverse(b.Guns)
	guns := slices.Clone(b.Guns)
	torso := Torso(b, red, Missing{}, 64)
	wreck := Wreck(b, 64)
	if !same(torso, Torso(b, red, Missing{}, 64)) || !same(wreck, Wreck(b, 64)) {
		t.Error("the same build drew differently")
	}
	if !slices.Equal(guns, b.Guns) {
		t.Error("drawing reordered the caller's guns")
	}
}

func TestOddBuildsAndSizesStillDraw(t *testing.T) {
	b := Build{Tons: -5, Guns: slices.Repeat([]Gun{{LRM, LeftArm, 99}, {200, Center, -1}, {SRM, 200, 0}}, 20)}
	for _, size := range []int{-1, 0, 1, 7} {
		for _, img := range []*image.RGBA{Legs(b, red, size), Torso(b, red, Missing{}, size), Wreck(b, size), Icon(size)} {
			if img.Rect.Dx() != max(size, 1) {
				t.Errorf("size %d gave %v", size, img.Rect)
			}
		}
	}
}

func BenchmarkTorso(b *testing.B) {
	for _, size := range []int{64, 300} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				Torso(warhammer, red, Missing{}, size)
			}
		})
	}
}
