package sprites

import (
	"image"
	"image/color"
)

// A 'Mech is drawn in units of which a 100-tonner's image spans 100, with -y
// forward. No muzzle reaches past muzzleLimit, which leaves room for the rim.
const muzzleLimit = -45.5

// Below this size a 'Mech is drawn double and shrunk, since its parts are
// thinner than a pixel.
const supersampleBelow = 128

// From this size up, panel lines and rivets are drawn.
const detailedFrom = 140

// mech is a build with everything settled that its parts need.
type mech struct {
	Build
	plan
	paint    rgb
	detailed bool // large enough for panel lines and rivets to show
}

var (
	frame  = material{color: gunmetal, bevel: 2.5, curved: true, gloss: 0.25, lift: 1.5}
	casing = material{color: hexColor(0x69727f), bevel: 1.3, wear: 0.04, lift: 2.5}
	sole   = material{color: hexColor(0x3d434e), bevel: 1.3, wear: 0.04, lift: 1.5}
)

// armour is a flat painted plate, lighter or darker by tone.
func (m mech) armour(tone, bevel float64) material {
	return material{color: m.paint.lit(tone), bevel: bevel, wear: 0.04, lift: 2.6}
}

// shell is a rounded painted plate.
func (m mech) shell(tone, radius float64) material {
	mat := m.armour(tone, radius)
	mat.curved, mat.gloss = true, 0.3
	return mat
}

// glass is cockpit glazing, gold or ice blue: whichever stands out from the paint.
func (m mech) glass() material {
	tint := hexColor(0x86efff)
	if m.paint.b > m.paint.r-0.15 {
		tint = hexColor(0xffd24d)
	}
	return material{color: tint, bevel: 2.4, curved: true, gloss: 1.3}
}

// seam scribes a panel line.
func (m mech) seam(c canvas, s shape) {
	if m.detailed {
		c.fill(s.edge(0.35).shift(vec{0, 0.35}), white, 0.16)
		c.fill(s.edge(0.4), ink, 0.5)
	}
}

// rivets dots the points given as x, y pairs.
func (m mech) rivets(c canvas, xy ...float64) {
	if !m.detailed {
		return
	}
	for i := 0; i < len(xy); i += 2 {
		c.fill(disc(xy[i], xy[i+1], 0.55), ink, 0.6)
		c.fill(disc(xy[i], xy[i+1]-0.1, 0.25), white, 0.5)
	}
}

// vent cuts a louvred opening.
func (m mech) vent(c canvas, x0, y0, x1, y1 float64) {
	c.fill(box(x0, y0, x1, y1, 0.6), ink, 0.8)
	if !m.detailed {
		return
	}
	for y := y0 + 0.7; y < y1-0.9; y += 1.4 {
		c.fill(box(x0+0.5, y, x1-0.5, y+0.6, 0), steel, 0.5)
	}
}

// drawMech sets up a canvas scaled for the build's tonnage and draws on it.
func drawMech(b Build, paint rgb, size int, draw func(mech, canvas)) *image.RGBA {
	size = max(size, 1)
	samples := 1.0
	if size < supersampleBelow {
		samples = 2
	}
	px := float64(size)
	weight := weightShare(b)
	bulk := 0.79 + 0.21*weight*(1.3-0.3*weight) // 1 for a 100-tonner
	c := newCanvas(size*int(samples), px*samples/100*bulk)
	// Lines stay bold up to twice map size, so a sprite can be drawn double and rotated without blurring.
	c.line = samples * min(px*0.0072, 0.5+px*0.0022)
	c.rim = samples * min(px*0.019, 1.7+px*0.0025)
	draw(mech{Build: b, plan: planFor(b), paint: paint, detailed: size >= detailedFrom}, c)
	if samples > 1 {
		return halved(c.img)
	}
	return c.img
}

// Legs draws a 'Mech's hips and feet from above, facing north, centred on a
// size x size image.
func Legs(b Build, paint color.RGBA, size int) *image.RGBA {
	return drawMech(b, fromRGBA(paint), size, mech.legs)
}

// Torso draws the torso, cockpit, arms and guns, to be laid over Legs and
// twisted about the image centre.
func Torso(b Build, paint color.RGBA, gone Missing, size int) *image.RGBA {
	return drawMech(b, fromRGBA(paint), size, func(m mech, c canvas) { m.upperBody(c, gone) })
}

func (m mech) upperBody(c canvas, gone Missing) {
	m.backpack(c)
	m.buriedGuns(c)
	for _, side := range bothSides {
		m.arm(c.side(side).at(m.width, 0), side, gone)
	}
	m.body(c)
	m.roofFittings(c)
	m.cockpit(c)
}
