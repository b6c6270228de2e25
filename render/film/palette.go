package film

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
)

// shadeBits is how much of each channel tells one shade from another.
const shadeBits = 6

// shade is a colour with so many bits to a channel.
type shade uint32

func shadeOf(pixel []uint8) shade {
	const lost = 8 - shadeBits
	return shade(pixel[0]>>lost)<<(2*shadeBits) | shade(pixel[1]>>lost)<<shadeBits | shade(pixel[2]>>lost)
}

// channel is red, green or blue, from 0 to 255.
func (s shade) channel(which int) float64 {
	const most = 1<<shadeBits - 1
	return float64(s>>((2-which)*shadeBits)&most) * 255 / most
}

// palette is a GIF's colours. The first is clear.
type palette struct {
	color.Palette
	indexes []uint8 // by shade
}

func (p *palette) indexOf(pixel []uint8) uint8 { return p.indexes[shadeOf(pixel)] }

// swatch is some shades that one colour is to stand for.
type swatch struct {
	shades []shade
	mean   [3]float64
	// widest is the channel that they differ most in, and spread is by how much.
	widest int
	spread float64
}

// choosePalette halves the swatch that is least of one colour, until there are as many as a GIF can have.
func choosePalette(frames []*image.RGBA) *palette {
	const colors = 255
	weights := make([]float64, 1<<(3*shadeBits))
	for _, frame := range frames {
		for i := 0; i < len(frame.Pix); i += 4 {
			weights[shadeOf(frame.Pix[i:])]++
		}
	}
	var used []shade
	for s, count := range weights {
		if count > 0 {
			// The root, so that a brief flash is not outvoted by the ground.
			weights[s] = math.Sqrt(count)
			used = append(used, shade(s))
		}
	}
	swatches := []swatch{newSwatch(used, weights)}
	for len(swatches) < colors {
		slices.SortStableFunc(swatches, func(a, b swatch) int { return cmp.Compare(b.spread, a.spread) })
		worst := swatches[0]
		if len(worst.shades) == 1 {
			break
		}
		var low, high []shade
		for _, s := range worst.shades {
			if s.channel(worst.widest) < worst.mean[worst.widest] {
				low = append(low, s)
			} else {
				high = append(high, s)
			}
		}
		swatches[0] = newSwatch(low, weights)
		swatches = append(swatches, newSwatch(high, weights))
	}
	p := &palette{Palette: color.Palette{color.Transparent}, indexes: make([]uint8, len(weights))}
	for _, each := range swatches {
		for _, s := range each.shades {
			p.indexes[s] = uint8(len(p.Palette))
		}
		mean := color.RGBA{R: uint8(each.mean[0]), G: uint8(each.mean[1]), B: uint8(each.mean[2]), A: 255}
		p.Palette = append(p.Palette, mean)
	}
	return p
}

func newSwatch(shades []shade, weights []float64) swatch {
	sw := swatch{shades: shades}
	for which := range sw.mean {
		var total, sum, spread float64
		for _, s := range shades {
			total += weights[s]
			sum += weights[s] * s.channel(which)
		}
		sw.mean[which] = sum / total
		for _, s := range shades {
			off := s.channel(which) - sw.mean[which]
			spread += weights[s] * off * off
		}
		if spread > sw.spread {
			sw.widest, sw.spread = which, spread
		}
	}
	return sw
}
