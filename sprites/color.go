package sprites

import "image/color"

// rgb is an opaque colour with channels from 0 to 1.
type rgb struct{ r, g, b float64 }

var (
	black    = rgb{}
	white    = rgb{1, 1, 1}
	ink      = hexColor(0x0e1116)
	amber    = hexColor(0xf2aa30)
	ivory    = hexColor(0xf1ead8)
	steel    = hexColor(0xb4bdc8)
	gunmetal = hexColor(0x4d5561)
	soot     = hexColor(0x17130f)
	ember    = hexColor(0xff6a1a)
	rust     = hexColor(0x8a5230)
)

func hexColor(v uint32) rgb {
	return fromRGBA(color.RGBA{R: uint8(v >> 16), G: uint8(v >> 8), B: uint8(v)})
}

func fromRGBA(c color.RGBA) rgb {
	return rgb{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255}
}

func (c rgb) times(k float64) rgb { return rgb{c.r * k, c.g * k, c.b * k} }

func (c rgb) mix(o rgb, t float64) rgb {
	return rgb{lerp(c.r, o.r, t), lerp(c.g, o.g, t), lerp(c.b, o.b, t)}
}

// lit brightens (k > 0) or shades (k < 0) a colour. Highlights run warm and
// shadows cool, which keeps paint from looking chalky or muddy.
func (c rgb) lit(k float64) rgb {
	if k > 0 {
		return c.times(1+k*0.45).mix(rgb{1, 0.97, 0.88}, clamp(k*0.42))
	}
	return c.mix(rgb{0.03, 0.035, 0.08}, clamp(-k))
}

// gradient runs through evenly spaced colours as t goes from 0 to 1.
func gradient(t float64, stops ...uint32) rgb {
	t = clamp(t) * float64(len(stops)-1)
	i := min(int(t), len(stops)-2)
	return hexColor(stops[i]).mix(hexColor(stops[i+1]), t-float64(i))
}

func lerp(a, b, t float64) float64 { return a + (b-a)*t }

func clamp(v float64) float64 {
	switch {
	case v > 1:
		return 1
	case v > 0:
		return v
	}
	return 0
}

// smoothstep eases from 0 at v = from to 1 at v = to; from may be the greater.
func smoothstep(from, to, v float64) float64 {
	t := clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}
