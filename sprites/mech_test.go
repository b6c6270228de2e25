package sprites

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"mechduel/sprites/model"
)

var warhammer = Build{Chassis: "Warhammer", Tons: 70, Guns: []Gun{
	{Kind: PPC, Place: LeftArm, Size: 3},
	{Kind: PPC, Place: RightArm, Size: 3},
	{Kind: SRM, Place: RightTorso, Size: 2},
	{Kind: Laser, Place: LeftTorso, Size: 1},
	{Kind: MachineGun, Place: LeftTorso, Size: 1},
}}

// bristling carries the largest of a kind of weapon everywhere.
func bristling(chassis string, kind GunKind) Build {
	b := Build{Chassis: chassis, Tons: 100, Jets: true, LeftHand: true}
	for place := Head; place <= Leg; place++ {
		b.Guns = append(b.Guns, Gun{Kind: kind, Place: place, Size: 10}, Gun{Kind: Laser, Place: place, Size: 1})
	}
	return b
}

// frames is a chassis of each way of building, and some that have no model of their own.
var frames = []string{"Atlas", "Marauder", "Locust", "Catapult", "Dasher", "Scorpion", "Goliath", "", "Zork", "Quux"}

func TestMechsFitTheirImage(t *testing.T) {
	const size = 50
	paint := model.Trimmed(red)
	for _, name := range frames {
		for _, kind := range []GunKind{Gauss, LRM, Hatchet} {
			b := bristling(name, kind)
			b.Quad = name == "Goliath" || name == "Scorpion" || name == "Quux"
			label := fmt.Sprintf("%q with gun %d", name, kind)
			checkSprite(t, label+" legs", Legs(b, red, size), size)
			checkSprite(t, label+" torso", Torso(b, red, Missing{}, size), size)
			checkSprite(t, label+" prone", Prone(b, red, Missing{}, size), size)
			checkSprite(t, label+" wreck", Wreck(b, size), size)
			checkSprite(t, label+" portrait", Portrait(b.solid(), paint, model.Pose{}, 2.6, 2*size), 2*size)
			for hexside := range 6 {
				heading := float64(hexside) * math.Pi / 3
				checkSprite(t, label+" miniature", Miniature(b.solid(), paint, model.Pose{}, heading, size), size)
			}
		}
	}
	checkSprite(t, "large torso", Torso(warhammer, red, Missing{}, 301), 301)
}

func portraitOf(b Build, pose model.Pose) *image.RGBA {
	return Portrait(b.solid(), model.Trimmed(red), pose, math.Pi, 96)
}

func TestEveryGunShowsWhereverItIs(t *testing.T) {
	for _, chassis := range []string{"Atlas", "Marauder", "Locust"} {
		images := map[string]*image.RGBA{chassis: portraitOf(Build{Chassis: chassis, Tons: 70}, model.Pose{})}
		for kind := Laser; kind < Hatchet; kind++ {
			for place := Head; place < Leg; place++ {
				b := Build{Chassis: chassis, Tons: 70, Guns: []Gun{{Kind: kind, Place: place, Size: 2}}}
				images[fmt.Sprint(chassis, b.Guns)] = portraitOf(b, model.Pose{})
			}
		}
		checkDistinct(t, images)
	}
}

func TestEveryPoseShows(t *testing.T) {
	poses := []model.Pose{
		{}, {Twist: 1}, {Twist: -1}, {Stride: 1}, {Stride: -1}, {Fallen: true},
		{Lost: model.Limbs{LeftArm: true}}, {Lost: model.Limbs{RightArm: true}},
		{Lost: model.Limbs{LeftLeg: true}}, {Lost: model.Limbs{RightLeg: true}},
	}
	for _, b := range []Build{warhammer, {Chassis: "Locust", Tons: 20}, {Chassis: "Goliath", Tons: 80, Quad: true}} {
		images := map[string]*image.RGBA{}
		for _, pose := range poses {
			images[fmt.Sprint(b.Chassis, pose)] = portraitOf(b, pose)
		}
		checkDistinct(t, images)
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
	odd := []Gun{{Kind: LRM, Place: LeftArm, Size: 99}, {Kind: 200, Place: Center, Size: -1}, {Kind: SRM, Place: 200}}
	b := Build{Tons: -5, Guns: slices.Repeat(odd, 20)}
	for _, size := range []int{-1, 0, 1, 7} {
		for _, img := range []*image.RGBA{Legs(b, red, size), Torso(b, red, Missing{}, size), Wreck(b, size), Icon(size)} {
			if img.Rect.Dx() != max(size, 1) {
				t.Errorf("size %d gave %v", size, img.Rect)
			}
		}
	}
}

func BenchmarkMiniature(b *testing.B) {
	for _, size := range []int{64, 300} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				Miniature(warhammer.solid(), model.Trimmed(red), model.Pose{}, 0, size)
			}
		})
	}
}
