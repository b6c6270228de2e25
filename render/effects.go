package render

import (
	"image"
	"math"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/sprites"
)

type drawing = func(c *canvas.Canvas, a *Arena, t float64)

type blotKey struct {
	fire    bool
	variant int
}

// blot draws a ball of fire or a puff of smoke.
func blot(c *canvas.Canvas, fire bool, variant int, at pt, size float64, tint canvas.Color) {
	const pixels, variants = 96, 3
	art := canvas.Art(c, blotKey{fire, variant % variants}, pixels, pixels, func() *image.RGBA {
		if fire {
			return sprites.Fireball(variant%variants, pixels)
		}
		return sprites.Puff(variant%variants, pixels)
	})
	if tint.A > 0 {
		c.Draw(art, canvas.Placement{Center: at, Size: pt{X: size, Y: size}, Angle: float64(variant), Tint: tint})
	}
}

// scatter is a fixed number from -1 to 1 for each n, so that a frame can be drawn twice alike.
func scatter(n int) float64 { return math.Sin(float64(n)*12.9898 + 4.1) }

var (
	soot  = canvas.RGB(0x35363b)
	flame = canvas.RGB(0xffa040)
)

func fireball(h maps.Hex, size float64, variant int) drawing {
	return func(c *canvas.Canvas, a *Arena, t float64) {
		r := a.Radius()
		at := a.Center(h).Add(pt{X: scatter(variant), Y: scatter(variant + 7)}.Mul(r * 0.4))
		blot(c, false, variant, at.Sub(pt{Y: r * t}), r*size*(0.6+t), canvas.Fade(soot, math.Sin(t*math.Pi)*0.7))
		blot(c, true, variant, at, r*size*(0.4+0.9*math.Sqrt(t)), canvas.Fade(canvas.White, 2.2*(0.7-t)))
		Glow(c, at, r*size*2.2, canvas.Fade(flame, 0.9-1.5*t))
	}
}

func dust(h maps.Hex, size float64) drawing {
	return func(c *canvas.Canvas, a *Arena, t float64) {
		for i := range 4 {
			at := a.Center(h).Add(canvas.Polar(a.Radius()*size*0.3*math.Sqrt(t), float64(i)*math.Pi/2+scatter(int(h.Col))))
			blot(
				c,
				false,
				i,
				at,
				a.Radius()*size*(0.3+0.3*t),
				canvas.Fade(canvas.RGB(0xb9ad98), 0.6*math.Sin(math.Sqrt(t)*math.Pi)),
			)
		}
	}
}

func sparks(h maps.Hex) drawing {
	return func(c *canvas.Canvas, a *Arena, t float64) {
		at := a.Center(h)
		r := a.Radius()
		Glow(c, at, r*3.5, canvas.Fade(flame, 1-2*t))
		for i := range 10 {
			angle := float64(i)*0.63 + scatter(i)
			reach := r * (1.6 + 0.6*scatter(i+3)) * math.Sqrt(t)
			c.Line(
				at.Add(canvas.Polar(reach*0.7, angle)),
				at.Add(canvas.Polar(reach, angle)),
				2,
				canvas.Fade(canvas.RGB(0xffe29a), 1-t),
			)
		}
	}
}

// flyingLimb throws a limb clear, spinning and smoking.
func flyingLimb(h maps.Hex, u *game.Unit, limb rules.Location) drawing {
	side := Angle(u.Facing) + math.Pi/2
	if limb == rules.LA || limb == rules.LL {
		side -= math.Pi
	}
	paint := TeamColor(u.Team)
	return func(c *canvas.Canvas, a *Arena, t float64) {
		r := a.Radius()
		fade := 5 * (1 - t)
		path := func(t float64) pt {
			return a.Center(h).Add(canvas.Polar(r*(0.6+2.2*t), side)).Sub(pt{Y: r * 1.6 * math.Sin(min(1, t*1.2)*math.Pi)})
		}
		for i := range 4 {
			blot(c, false, i, path(max(0, t-0.06*float64(i))), r*(0.6+0.2*float64(i)), canvas.Fade(soot, min(1, fade)*0.5))
		}
		half := canvas.Polar(r*0.45, min(t, 0.83)*11)
		c.Line(path(t).Sub(half), path(t).Add(half), r*0.42, canvas.Fade(Night, fade))
		c.Line(path(t).Sub(half.Mul(0.9)), path(t).Add(half.Mul(0.4)), r*0.3, canvas.Fade(paint, fade))
	}
}

type risingKey struct {
	kind   maps.Terrain
	joins  uint8
	radius float64
}

// rising draws walls or pylons coming up out of the floor, or going down.
func rising(hexes []maps.Hex, kind maps.Terrain, up bool) drawing {
	return func(c *canvas.Canvas, a *Arena, t float64) {
		if !up {
			t = 1 - t
		}
		for _, h := range hexes {
			key := risingKey{kind: kind, radius: a.Radius() * c.Scale}
			for _, other := range hexes {
				if h.Distance(other) == 1 {
					key.joins |= 1 << h.Toward(other)
				}
			}
			side := sprites.TileSize(key.radius)
			art := canvas.Art(c, key, side, side, func() *image.RGBA {
				if kind == maps.Pylon {
					return sprites.Pylon(true, key.radius)
				}
				return sprites.Wall(key.joins, true, key.radius)
			})
			size := float64(side) / c.Scale * (0.8 + 0.2*t)
			c.Draw(
				art,
				canvas.Placement{Center: a.Center(h), Size: pt{X: size, Y: size}, Tint: canvas.Fade(canvas.White, max(0.01, t))},
			)
		}
	}
}

// smolder draws the smoke over a wreck. It stands still, so that the screen can rest.
func smolder(c *canvas.Canvas, f Figure) {
	Glow(c, f.At, f.Size*0.7, canvas.Fade(flame, 0.5))
	for i := range 6 {
		t := float64(i) / 6
		at := f.At.Add(pt{X: t*t*0.7 + 0.06*scatter(i), Y: -t * 0.95}.Mul(f.Size))
		blot(c, false, i, at, f.Size*(0.35+0.5*t), canvas.Fade(soot, 0.75*(1-t)))
	}
}

// missile is a shot in flight. It leaves from one hand, and a miss goes wide on that hand.
type missile struct {
	from, to maps.Hex
	weapon   *rules.Weapon
	hit      bool
	hand     float64
}

func (m missile) draw(c *canvas.Canvas, a *Arena, t float64) {
	r := a.Radius()
	from := a.Center(m.from)
	to := a.Center(m.to)
	heading := to.Sub(from).Angle()
	across := canvas.Polar(r, heading+math.Pi/2)
	from = from.Add(across.Mul(0.55 * m.hand)).Add(canvas.Polar(r*0.7, heading))
	if !m.hit {
		to = to.Add(across.Mul(math.Copysign(1.3, m.hand))).Add(canvas.Polar(r*2.5, heading))
	}
	flown := min(1, t*1.5)
	fade := math.Sin(t * math.Pi)
	w := m.weapon
	// along is a point of the way, and so many hex radii to its right.
	along := func(share, off float64) pt { return from.Lerp(to, max(0, min(1, share))).Add(across.Mul(off)) }
	tracer := func(head, length, width float64, color canvas.Color) {
		if head > 0 && head-length < 1 {
			Beam(c, along(head-length, 0), along(head, 0), width, color)
		}
	}
	muzzle := Amber
	switch w.Family {
	case rules.Laser, rules.TAG:
		muzzle = canvas.RGB([]uint32{0xff5a4a, 0x5dff7a, 0x5ab8ff}[min(2, w.Damage/4)])
		Beam(c, from, to, max(1.5, r*float64(3+w.Damage)/70), canvas.Fade(muzzle, 2*fade))
	case rules.PulseLaser:
		muzzle = canvas.RGB(0xff6ad5)
		for i := range 4 {
			tracer(t*2.2-0.25*float64(i), 0.14, max(2, r/9), muzzle)
		}
	case rules.PPC:
		muzzle = canvas.RGB(0x8fd0ff)
		const kinks = 12
		kink := func(i int) pt { return along(flown*float64(i)/kinks, 0.22*scatter(i*5+int(t*8))*min(1, float64(i))) }
		for i := range kinks {
			Beam(c, kink(i), kink(i+1), max(1.5, r/9), canvas.Fade(muzzle, 2*fade*float64(i+2)/kinks))
		}
		Glow(c, along(flown, 0), r*2.6, canvas.Fade(muzzle, 2*fade))
	case rules.LRM, rules.SRM, rules.Streak, rules.Narc:
		count := min(8, max(1, w.Missiles))
		arch := 0.25
		if w.Family == rules.LRM {
			arch = 1.1
		}
		for i := range count {
			path := func(t float64) pt {
				return along(t, math.Sin(max(0, min(1, t))*math.Pi)*(arch*m.hand+0.7*scatter(i)))
			}
			head := t*1.7 - 0.03*float64(i)
			c.Line(path(head-0.2), path(head-0.1), 3, canvas.Fade(chalk, 0.3*fade))
			c.Line(path(head-0.1), path(head), 2, canvas.Fade(chalk, 0.8*fade))
			Glow(c, path(head), r*0.8, canvas.Fade(Amber, 2*fade))
		}
	case rules.Flamer:
		for i := range 7 {
			share := flown * float64(i+1) / 7
			blot(c, true, i, along(share, 0.15*scatter(i)), r*(0.4+share), canvas.Fade(canvas.White, 1.5*fade))
		}
	case rules.MachineGun:
		for i := range 6 {
			tracer(t*2.4-0.24*float64(i), 0.07, 1.2, canvas.RGB(0xffe9a8))
		}
	case rules.Gauss:
		muzzle = canvas.RGB(0xd8e6ff)
		c.Line(from, along(t*4, 0), 2, canvas.Fade(muzzle, 1-t))
		for i := 1; i < 5; i++ {
			c.Ring(along(float64(i)/5, 0), math.Round(r*(0.15+0.4*t)), 1.5, canvas.Fade(muzzle, min(t*4-float64(i)/5, 0.8-t)))
		}
	default:
		blot(c, false, 1, from, r*(0.8+1.5*t), canvas.Fade(chalk, 0.6*(1-t)))
		for i := range 1 + w.Damage/10 {
			tracer(t*1.8-0.2*float64(i), 0.1, max(2, r*float64(6+w.Damage)/90), Amber)
		}
	}
	Glow(c, from, r*1.8, canvas.Fade(muzzle, 1-t*2))
}
