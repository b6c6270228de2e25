package render

import (
	"math"

	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/rules"
)

// shot is one weapon's fire on its way from hex to hex.
type shot struct {
	from, to maps.Hex
	weapon   *rules.Weapon
	hit      bool
	// side is where it leaves the 'Mech, from -1 on the left to 1 on the right. A miss goes wide on that side.
	side float64
}

func (s shot) draw(c *canvas.Canvas, a *Arena, t float64) {
	f := s.frame(c, a, t)
	muzzleFlash := Amber
	switch s.weapon.Family {
	case rules.Laser, rules.TAG:
		muzzleFlash = laserColor(s.weapon.Damage)
		f.laser(muzzleFlash, s.weapon.Damage)
	case rules.PulseLaser:
		muzzleFlash = canvas.RGB(0xff6ad5)
		f.pulses(muzzleFlash)
	case rules.PPC:
		muzzleFlash = canvas.RGB(0x8fd0ff)
		f.lightning(muzzleFlash)
	case rules.LRM, rules.SRM, rules.Streak, rules.Narc:
		f.missiles(s.weapon, s.side)
	case rules.Flamer:
		f.flames()
	case rules.MachineGun:
		f.bullets()
	case rules.Gauss:
		muzzleFlash = canvas.RGB(0xd8e6ff)
		f.gaussSlug(muzzleFlash)
	default:
		f.shells(s.weapon.Damage)
	}
	Glow(c, f.from, f.radius*1.8, canvas.Fade(muzzleFlash, 1-t*2))
}

// laserColor is red, green or blue, for a small, medium or large laser.
func laserColor(damage int) canvas.Color {
	switch {
	case damage < 4:
		return canvas.RGB(0xff5a4a)
	case damage < 8:
		return canvas.RGB(0x5dff7a)
	default:
		return canvas.RGB(0x5ab8ff)
	}
}

// shotFrame is a shot on the screen at one moment.
type shotFrame struct {
	c        *canvas.Canvas
	from, to pt
	// right is a step of one hex radius, to the right of the line of fire.
	right  pt
	radius float64
	// t runs from 0 to 1, flown is the share of the way covered, and brightness rises and falls.
	t, flown, brightness float64
}

func (s shot) frame(c *canvas.Canvas, a *Arena, t float64) shotFrame {
	radius := a.Radius()
	from := a.chest(s.from)
	to := a.chest(s.to)
	heading := to.Sub(from).Angle()
	right := canvas.Polar(radius, heading+math.Pi/2)
	bearing := a.bearing(s.from, s.to)
	muzzle := from.Add(a.Along(0.6*s.side, bearing+math.Pi/2).Mul(0.7)).Add(a.Along(1, bearing))
	if !s.hit {
		to = to.Add(right.Mul(math.Copysign(1.3, s.side))).Add(canvas.Polar(radius*2.5, heading))
	}
	return shotFrame{
		c:          c,
		from:       muzzle,
		to:         to,
		right:      right,
		radius:     radius,
		t:          t,
		flown:      min(1, t*1.5),
		brightness: math.Sin(t * math.Pi),
	}
}

// along is the point a share of the way to the target, and so many hex radii to the right.
func (f shotFrame) along(share, offset float64) pt {
	return f.from.Lerp(f.to, max(0, min(1, share))).Add(f.right.Mul(offset))
}

// tracer draws a short streak. Its head and length are shares of the way.
func (f shotFrame) tracer(head, length, width float64, color canvas.Color) {
	if head > 0 && head-length < 1 {
		Beam(f.c, f.along(head-length, 0), f.along(head, 0), width, color)
	}
}

func (f shotFrame) laser(color canvas.Color, damage int) {
	width := max(1.5, f.radius*float64(3+damage)/70)
	Beam(f.c, f.from, f.to, width, canvas.Fade(color, 2*f.brightness))
}

func (f shotFrame) pulses(color canvas.Color) {
	for i := range 4 {
		f.tracer(f.t*2.2-0.25*float64(i), 0.14, max(2, f.radius/9), color)
	}
}

func (f shotFrame) lightning(color canvas.Color) {
	const kinks = 12
	flicker := int(f.t * 8)
	previous := f.from
	for i := 1; i <= kinks; i++ {
		kink := f.along(f.flown*float64(i)/kinks, 0.22*jitter(i*5+flicker))
		f.c.Line(previous, kink, max(1, f.radius/30), canvas.Fade(canvas.White, 1.5*f.brightness))
		previous = kink
	}
	Beam(f.c, f.from, f.along(f.flown, 0), max(2, f.radius/8), canvas.Fade(color, 2*f.brightness))
	Glow(f.c, f.from, f.radius*1.4, canvas.Fade(color, f.brightness))
	Glow(f.c, f.along(f.flown, 0), f.radius*2.6, canvas.Fade(color, 2*f.brightness))
}

// missiles draws a salvo that curves out to one side, each missile with a trail of smoke.
func (f shotFrame) missiles(w *rules.Weapon, side float64) {
	const maxDrawn = 8
	curve := 0.25
	if w.Family == rules.LRM {
		curve = 1.1
	}
	for i := range min(maxDrawn, max(1, w.Missiles)) {
		widest := curve*side + 0.7*jitter(i)
		path := func(share float64) pt {
			return f.along(share, math.Sin(max(0, min(1, share))*math.Pi)*widest)
		}
		head := f.t*1.7 - 0.03*float64(i)
		f.c.Line(path(head-0.2), path(head-0.1), 3, canvas.Fade(chalk, 0.3*f.brightness))
		f.c.Line(path(head-0.1), path(head), 2, canvas.Fade(chalk, 0.8*f.brightness))
		Glow(f.c, path(head), f.radius*0.8, canvas.Fade(Amber, 2*f.brightness))
	}
}

func (f shotFrame) flames() {
	const count = 7
	tint := canvas.Fade(canvas.White, 1.5*f.brightness)
	for i := range count {
		share := f.flown * float64(i+1) / count
		drawFire(f.c, i, f.along(share, 0.15*jitter(i)), f.radius*(0.4+share), tint)
	}
}

func (f shotFrame) bullets() {
	for i := range 6 {
		f.tracer(f.t*2.4-0.24*float64(i), 0.07, 1.2, canvas.RGB(0xffe9a8))
	}
}

// gaussSlug draws a swift line, with shock rings that spread behind it.
func (f shotFrame) gaussSlug(color canvas.Color) {
	head := f.t * 4
	f.c.Line(f.from, f.along(head, 0), 2, canvas.Fade(color, 1-f.t))
	ringRadius := math.Round(f.radius * (0.15 + 0.4*f.t))
	for i := 1; i < 5; i++ {
		share := float64(i) / 5
		opacity := min(head-share, 0.8-f.t)
		f.c.Ring(f.along(share, 0), ringRadius, 1.5, canvas.Fade(color, opacity))
	}
}

// shells draws an autocannon's smoke, and more and larger shells the more damage it does.
func (f shotFrame) shells(damage int) {
	drawSmoke(f.c, 1, f.from, f.radius*(0.8+1.5*f.t), canvas.Fade(chalk, 0.6*(1-f.t)))
	width := max(2, f.radius*float64(6+damage)/90)
	for i := range 1 + damage/10 {
		f.tracer(f.t*1.8-0.2*float64(i), 0.1, width, Amber)
	}
}
