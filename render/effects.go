package render

import (
	"image"
	"math"
	"slices"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/sprites"
)

// drawing draws an effect at a moment t, from 0 at its start to 1 at its end.
type drawing = func(c *canvas.Canvas, a *Arena, t float64)

type cloudKey struct {
	fire    bool
	variant int
}

func drawFire(c *canvas.Canvas, variant int, at pt, size float64, tint canvas.Color) {
	drawCloud(c, true, variant, at, size, tint)
}

func drawSmoke(c *canvas.Canvas, variant int, at pt, size float64, tint canvas.Color) {
	drawCloud(c, false, variant, at, size, tint)
}

// drawCloud draws a ball of fire or a puff of smoke.
func drawCloud(c *canvas.Canvas, fire bool, variant int, at pt, size float64, tint canvas.Color) {
	const pixels, variants = 96, 3
	art := canvas.Art(c, cloudKey{fire, variant % variants}, pixels, pixels, func() *image.RGBA {
		if fire {
			return sprites.Fireball(variant%variants, pixels)
		}
		return sprites.Puff(variant%variants, pixels)
	})
	if tint.A > 0 {
		c.Draw(art, canvas.Placement{Center: at, Size: pt{X: size, Y: size}, Angle: float64(variant), Tint: tint})
	}
}

// jitter is a fixed number from -1 to 1 for each n, so that a frame can be drawn twice alike.
func jitter(n int) float64 {
	_, fraction := math.Modf(43758.5453 * math.Sin(float64(n)*12.9898+4.1))
	return fraction
}

var (
	soot     = canvas.RGB(0x35363b)
	flame    = canvas.RGB(0xffa040)
	jetFlame = canvas.RGB(0x8fd8ff)
)

func fireball(h maps.Hex, size float64, variant int) drawing {
	return func(c *canvas.Canvas, a *Arena, t float64) {
		r := a.Radius()
		at := a.chest(h).Add(pt{X: jitter(variant), Y: jitter(variant + 7)}.Mul(r * 0.4))
		drawSmoke(c, variant, at.Sub(pt{Y: r * t}), r*size*(0.6+t), canvas.Fade(soot, math.Sin(t*math.Pi)*0.7))
		drawFire(c, variant, at, r*size*(0.4+0.9*math.Sqrt(t)), canvas.Fade(canvas.White, 2.2*(0.7-t)))
		Glow(c, at, r*size*2.2, canvas.Fade(flame, 0.9-1.5*t))
	}
}

// foot is the lowest that shows of a hex: the foot of a wall, and not its top.
func (a *Arena) foot(h maps.Hex) pt {
	if a.inRelief() && a.relief.Cell(h).Hydraulic() {
		return a.raised(h, a.relief.Column(h).Ground)
	}
	return a.Center(h)
}

func dust(h maps.Hex, size float64) drawing {
	return func(c *canvas.Canvas, a *Arena, t float64) {
		spread := size * 0.3 * math.Sqrt(t)
		puffSize := a.Radius() * size * (0.3 + 0.3*t)
		tint := canvas.Fade(canvas.RGB(0xb9ad98), 0.6*math.Sin(math.Sqrt(t)*math.Pi))
		for i := range 4 {
			angle := float64(i)*math.Pi/2 + jitter(int(h.Col))
			drawSmoke(c, i, a.foot(h).Add(a.Along(spread, angle)), puffSize, tint)
		}
	}
}

func sparks(h maps.Hex) drawing {
	return func(c *canvas.Canvas, a *Arena, t float64) {
		at := a.chest(h)
		r := a.Radius()
		Glow(c, at, r*3.5, canvas.Fade(flame, 1-2*t))
		for i := range 10 {
			angle := float64(i)*0.63 + jitter(i)
			reach := r * (1.6 + 0.6*jitter(i+3)) * math.Sqrt(t)
			tail := at.Add(canvas.Polar(reach*0.7, angle))
			head := at.Add(canvas.Polar(reach, angle))
			c.Line(tail, head, 2, canvas.Fade(canvas.RGB(0xffe29a), 1-t))
		}
	}
}

// flyingLimb throws a limb clear, spinning and smoking.
func flyingLimb(h maps.Hex, u *game.Unit, limb rules.Location) drawing {
	side := math.Pi / 2
	if limb == rules.LA || limb == rules.LL {
		side -= math.Pi
	}
	paint := TeamColor(u.Team)
	return func(c *canvas.Canvas, a *Arena, t float64) {
		r := a.Radius()
		fade := 5 * (1 - t)
		path := func(t float64) pt {
			overGround := a.Center(h).Add(a.Along(0.6+2.2*t, a.Heading(u.Facing)+side))
			height := r * 1.6 * math.Sin(min(1, t*1.2)*math.Pi)
			return overGround.Sub(pt{Y: height})
		}
		for i := range 4 {
			behind := path(max(0, t-0.06*float64(i)))
			drawSmoke(c, i, behind, r*(0.6+0.2*float64(i)), canvas.Fade(soot, min(1, fade)*0.5))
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
		if a.inRelief() {
			a.drawPistons(c, hexes, t)
			return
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
			tint := canvas.Fade(canvas.White, max(0.01, t))
			c.Draw(art, canvas.Placement{Center: a.Center(h), Size: pt{X: size, Y: size}, Tint: tint})
		}
	}
}

// drawPistons draws the walls or pylons of some hexes in a tilted view, a share of the way up.
func (a *Arena) drawPistons(c *canvas.Canvas, hexes []maps.Hex, share float64) {
	art := a.scenery(c)
	for _, column := range a.columns {
		if slices.Contains(hexes, column.hex) {
			for _, part := range a.relief.Piston(column.hex, share) {
				art.draw(part, column.foot)
			}
		}
	}
}

// smolder draws the smoke over a wreck. It stands still, so that the screen can rest.
func smolder(c *canvas.Canvas, f Figure) {
	Glow(c, f.At, f.Size*0.7, canvas.Fade(flame, 0.5))
	for i := range 6 {
		t := float64(i) / 6
		at := f.At.Add(pt{X: t*t*0.7 + 0.06*jitter(i), Y: -t * 0.95}.Mul(f.Size))
		drawSmoke(c, i, at, f.Size*(0.35+0.5*t), canvas.Fade(soot, 0.75*(1-t)))
	}
}

// trailSmoke draws a thin plume from a 'Mech whose torso has been opened.
func trailSmoke(c *canvas.Canvas, f Figure) {
	const puffs = 5
	for i := range puffs {
		t := float64(i) / puffs
		at := f.chest().Add(pt{X: 0.08 + t*t*0.45 + 0.03*jitter(i), Y: -0.15 - t*0.65}.Mul(f.Size))
		drawSmoke(c, i, at, f.Size*(0.16+0.3*t), canvas.Fade(soot, 0.6*(1-t)))
	}
}
