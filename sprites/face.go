package sprites

import (
	"hash/fnv"
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
)

// Sitter is whom a face is drawn for. The same name always gets the same features, and a family its colouring.
type Sitter struct {
	Name string
	// Jacket and Trim are the colours that they fight in.
	Jacket, Trim color.RGBA
	Old, Scarred bool
	// Mood runs from -1, a scowl, to 1, a smile.
	Mood int
}

var (
	skinTones  = []uint32{0xf3d2b8, 0xe8b994, 0xd9a273, 0xbf8558, 0x9c6641, 0x7a4b2f, 0x573522}
	hairColors = []uint32{0x17130f, 0x2b1d14, 0x4a2f1b, 0x17130f, 0x7a3b1a, 0xb98a3c, 0x2b1d14, 0x9c2f2a}
)

func lotsFor(text string) *rand.Rand {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text)) // a hash never fails
	return rand.New(rand.NewPCG(hash.Sum64(), 0))
}

type faceDrawing struct {
	canvas
	Sitter
	lots       *rand.Rand
	skin, hair rgb
	// cheek is half the head's width, and jaw half its chin's.
	cheek, jaw float64
}

// Face is a MechWarrior's head and shoulders, in a round frame.
func Face(s Sitter, size int) *image.RGBA {
	family := lotsFor(s.Name[strings.LastIndex(s.Name, " ")+1:])
	f := faceDrawing{canvas: unitCanvas(size), Sitter: s, lots: lotsFor(s.Name)}
	f.skin = hexColor(skinTones[family.IntN(len(skinTones))])
	f.hair = hexColor(hairColors[family.IntN(len(hairColors))])
	if s.Old {
		f.hair = f.hair.mix(hexColor(0xc9c9c4), 0.6)
	}
	f.cheek = 0.34 + 0.06*f.lots.Float64()
	f.jaw = 0.09 + 0.13*f.lots.Float64()
	behind, over := f.hairstyle()

	frame := disc(0, 0, 0.98)
	f.fill(frame, fromRGBA(s.Jacket).mix(hexColor(0x59657a), 0.72), 1)
	f.haze(disc(-0.2, -0.3, 0.45), 0.4, white, 0.16)
	for _, lock := range behind {
		f.inked(lock, f.hair.times(0.8))
	}
	f.shoulders()
	f.head()
	f.features()
	for _, lock := range over {
		f.inked(lock, f.hair)
		f.fill(lock.within(disc(-0.25, -0.85, 0.4)).grow(-0.03), white, 0.1)
	}
	f.accessory()
	f.everywhere(func(p vec, px pixel) { px.fade(f.cover(frame.dist(p))) })
	return f.img
}

// inked fills a shape, with a dark line round it.
func (f faceDrawing) inked(s shape, col rgb) {
	f.fill(s.grow(0.02), ink, 0.9)
	f.fill(s, col, 1)
}

func (f faceDrawing) shoulders() {
	jacket := fromRGBA(f.Jacket)
	f.inked(mirrored(0.2, 0.56, 0.72, 0.74, 0.85, 1.1).grow(0.05), jacket)
	f.inked(box(-0.17, 0.2, 0.17, 0.72, 0.12), f.skin.times(0.78))
	for _, side := range []float64{-1, 1} {
		f.side(side).fill(polygon(0.17, 0.48, 0.38, 0.58, 0.2, 0.98, 0.02, 0.76).grow(0.02), ink, 0.9)
		f.side(side).fill(polygon(0.17, 0.48, 0.38, 0.58, 0.2, 0.98, 0.02, 0.76), fromRGBA(f.Trim), 1)
	}
}

func (f faceDrawing) skull() shape {
	const rounding = 0.16
	w := f.cheek - rounding
	return mirrored(w*0.5, -0.5, w, -0.36, w, 0.08, max(0.02, f.jaw-0.06), 0.32).grow(rounding)
}

func (f faceDrawing) head() {
	for _, side := range []float64{-1, 1} {
		f.inked(disc(side*(f.cheek+0.01), -0.02, 0.075), f.skin.times(0.88))
	}
	f.inked(f.skull(), f.skin)
	// The light is from the left, as on everything else.
	f.fill(f.skull().within(box(f.cheek*0.45, -1, 1, 1, 0)), ink, 0.13)
}

func (f faceDrawing) features() {
	apart := f.cheek * (0.42 + 0.06*f.lots.Float64())
	brow := 0.014 + 0.016*f.lots.Float64()
	frown := 0.02*f.lots.Float64() - 0.035*float64(min(0, f.Mood))
	for _, side := range []float64{-1, 1} {
		half := f.side(side)
		eye := disc(apart, -0.02, 0.095).within(disc(apart, -0.13, 0.095))
		half.fill(eye.grow(0.012), ink, 0.85)
		half.fill(eye, white, 0.95)
		half.fill(disc(apart, -0.078, 0.036).within(eye.grow(0.005)), ink, 1)
		half.fill(rod(vec{apart - 0.075, -0.18 + frown}, vec{apart + 0.085, -0.19 - frown/2}, brow), f.hair.times(0.7), 1)
		if f.Old {
			half.fill(rod(vec{0.11, 0.13}, vec{0.17, 0.25}, 0.007), ink, 0.3)
		}
	}
	nose := 0.09 + 0.05*f.lots.Float64()
	f.fill(polygon(0.01, -0.06, 0.065, nose, -0.04, nose+0.01), ink, 0.22)
	width := 0.08 + 0.045*f.lots.Float64()
	corner := 0.26 - 0.035*float64(f.Mood)
	lips := f.skin.mix(hexColor(0x6b1f1f), 0.62)
	for _, side := range []float64{-1, 1} {
		f.side(side).fill(rod(vec{0, 0.265}, vec{width, corner}, 0.017), lips, 1)
	}
	if f.Scarred {
		f.fill(rod(vec{-apart - 0.05, -0.28}, vec{-apart + 0.03, 0.14}, 0.012), hexColor(0x8c2f2f), 0.75)
	}
}

// hairstyle gives the hair that hangs behind the head, and that which lies over it.
func (f faceDrawing) hairstyle() (behind, over []shape) {
	w := f.cheek
	crown := f.skull().grow(0.05)
	above := func(y float64) shape { return crown.within(box(-1, -1, 1, y, 0)) }
	parted := crown.within(polygon(-1, -1, 1, -1, 1, -0.05, 0.12, -0.44, -1, -0.1))
	switch f.lots.IntN(8) {
	case 0: // cropped
		over = []shape{f.skull().grow(0.015).within(box(-1, -1, 1, -0.42, 0))}
	case 1: // long
		behind, over = []shape{box(-w-0.13, -0.62, w+0.13, 0.62, 0.3)}, []shape{parted}
	case 2: // a bob
		behind, over = []shape{box(-w-0.12, -0.62, w+0.12, 0.26, 0.24)}, []shape{above(-0.28)}
	case 3: // a crest, with the sides shaved for the neurohelmet
		over = []shape{box(-0.11, -0.84, 0.11, -0.38, 0.1)}
	case 4: // a knot
		behind, over = []shape{disc(0, -0.74, 0.15)}, []shape{above(-0.4)}
	case 5: // full and round
		behind, over = []shape{disc(0, -0.3, w+0.19)}, []shape{above(-0.38)}
	case 6: // swept to one side
		over = []shape{crown.grow(0.03).within(polygon(-1, -1, 1, -1, 1, -0.55, 0.1, -0.4, -1, 0.02))}
	default: // a braid
		behind, over = []shape{rod(vec{w, -0.1}, vec{w + 0.12, 0.66}, 0.075)}, []shape{parted}
	}
	return behind, over
}

func (f faceDrawing) accessory() {
	trim := fromRGBA(f.Trim)
	switch f.lots.IntN(7) {
	case 0: // a headband
		f.inked(f.skull().grow(0.03).within(box(-1, -0.37, 1, -0.28, 0)), trim)
	case 1: // goggles, pushed up
		for _, side := range []float64{-1, 1} {
			f.inked(box(side*0.16-0.13, -0.48, side*0.16+0.13, -0.32, 0.07), hexColor(0x7fc4d8))
		}
	case 2: // a headset
		f.fill(rod(vec{-f.cheek - 0.02, 0.04}, vec{-0.16, 0.3}, 0.014), ink, 1)
		f.inked(disc(-f.cheek-0.03, -0.02, 0.085), steel)
	case 3: // an earring
		f.inked(disc(f.cheek+0.03, 0.09, 0.028), hexColor(0xe6c15a))
	}
}
