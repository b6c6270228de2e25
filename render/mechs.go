package render

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/render/terrain"
	"mechduel/rules"
	"mechduel/sprites"
)

var gunKinds = map[rules.Family]sprites.GunKind{
	rules.Laser:      sprites.Laser,
	rules.PulseLaser: sprites.Laser,
	rules.PPC:        sprites.PPC,
	rules.Flamer:     sprites.Flamer,
	rules.MachineGun: sprites.MachineGun,
	rules.Autocannon: sprites.Cannon,
	rules.Ultra:      sprites.Cannon,
	rules.LBX:        sprites.Cannon,
	rules.Gauss:      sprites.Gauss,
	rules.LRM:        sprites.LRM,
	rules.SRM:        sprites.SRM,
	rules.Streak:     sprites.SRM,
	rules.Narc:       sprites.SRM,
}

var places = [rules.Locations]sprites.Place{
	rules.HD: sprites.Head,
	rules.CT: sprites.Center,
	rules.LT: sprites.LeftTorso,
	rules.RT: sprites.RightTorso,
	rules.LA: sprites.LeftArm,
	rules.RA: sprites.RightArm,
	rules.LL: sprites.Leg,
	rules.RL: sprites.Leg,
}

// buildOf is what decides a design's looks.
func buildOf(d *rules.Design) sprites.Build {
	// Some files give a chassis both its names, as in "Mad Cat (Timber Wolf)".
	chassis, _, _ := strings.Cut(d.Chassis, " (")
	b := sprites.Build{
		Chassis:   chassis,
		Tons:      d.Tons,
		Quad:      d.Quad,
		Jets:      d.Jump > 0,
		Clan:      d.Tech == rules.Clan,
		LeftHand:  d.HasIn(rules.Hand, rules.LA),
		RightHand: d.HasIn(rules.Hand, rules.RA),
	}
	for _, m := range d.Mounts {
		if kind, shows := gunKinds[m.Family]; shows && !m.Rear {
			b.Guns = append(b.Guns, sprites.Gun{Kind: kind, Place: places[m.Location], Size: m.Slots})
		}
	}
	for _, arm := range []rules.Location{rules.LA, rules.RA} {
		if d.HasIn(rules.HatchetPart, arm) {
			b.Guns = append(b.Guns, sprites.Gun{Kind: sprites.Hatchet, Place: places[arm], Size: 3})
		}
	}
	return b
}

// Figure is a 'Mech as it is to be drawn.
type Figure struct {
	Design *rules.Design
	Team   game.Team
	At     pt
	// Size is the side of the square that holds it.
	Size float64
	// Legs and Torso are angles, in radians clockwise from north.
	Legs, Torso    float64
	Lost           rules.LocationSet
	Prone, Wrecked bool
	// Lift raises it above its shadow: 0 on the ground, 1 at the top of a jump.
	Lift float64
	Tint canvas.Color
	// Heat, from 0 to 1, makes it glow.
	Heat float64
}

type figureKey struct {
	design *rules.Design
	part   string
	team   game.Team
	gone   sprites.Missing
	pixels int
}

// jumpRise is how far up the screen a figure is at the top of a jump, as a share of its size.
const jumpRise = 0.45

// Draw draws the figure.
func (f Figure) Draw(c *canvas.Canvas) {
	pixels := f.artPixels(c)
	paint := color.RGBA(TeamColor(f.Team))
	gone := sprites.Missing{LeftArm: f.Lost.Has(rules.LA), RightArm: f.Lost.Has(rules.RA)}
	size := f.Size * (1 + 0.3*f.Lift)
	at := f.At.Sub(pt{Y: f.Size * jumpRise * f.Lift})
	drawPart := func(part string, angle float64, art func(sprites.Build) *image.RGBA) {
		key := figureKey{design: f.Design, part: part, team: f.Team, gone: gone, pixels: pixels}
		picture := canvas.Art(c, key, pixels, pixels, func() *image.RGBA { return art(buildOf(f.Design)) })
		c.Draw(picture, canvas.Placement{Center: at, Size: pt{X: size, Y: size}, Angle: angle, Tint: f.Tint})
	}
	switch {
	case f.Wrecked:
		drawPart("wreck", f.Legs, func(b sprites.Build) *image.RGBA { return sprites.Wreck(b, pixels) })
	case f.Prone:
		drawPart("prone", f.Legs, func(b sprites.Build) *image.RGBA { return sprites.Prone(b, paint, gone, pixels) })
	default:
		f.drawShadow(c)
		if f.Lift > 0 {
			Glow(c, at.Add(pt{Y: size * 0.22}), size*0.8, canvas.Fade(jetFlame, f.Lift))
		}
		Glow(c, at, size*1.5, canvas.Fade(Alarm, f.Heat))
		drawPart("legs", f.Legs, func(b sprites.Build) *image.RGBA { return sprites.Legs(b, paint, pixels) })
		drawPart("torso", f.Torso, func(b sprites.Build) *image.RGBA { return sprites.Torso(b, paint, gone, pixels) })
		Glow(c, at, size*0.75, canvas.Fade(flame, f.Heat*0.7))
	}
}

// artPixels is the side of the figure's art. Small art is made at twice the size, so that it turns cleanly.
func (f Figure) artPixels(c *canvas.Canvas) int {
	const step, doubleBelow = 8, 260
	pixels := int(math.Ceil(f.Size*c.Scale/step)) * step
	if pixels < doubleBelow {
		return 2 * pixels
	}
	return pixels
}

func (f Figure) drawShadow(c *canvas.Canvas) {
	const pixels = 128
	shadow := canvas.Art(c, "shadow", pixels, pixels, func() *image.RGBA { return sprites.Shadow(pixels) })
	at := f.At.Add(pt{X: f.Size * 0.05, Y: f.Size * 0.07})
	c.Draw(shadow, canvas.Placement{Center: at, Size: pt{X: f.Size, Y: f.Size}, Tint: f.Tint})
}

// mechSize is a figure's size on the map, in hex radii.
const mechSize = 2.55

// figure is a unit at rest in its hex: grey if it cannot act, and faint if it is on a floor that is not in view.
func (a *Arena) figure(u *game.Unit) Figure {
	f := Figure{
		Design:  u.Design,
		Team:    u.Team,
		At:      a.Center(u.At.Hex),
		Size:    a.Radius() * mechSize,
		Legs:    Angle(u.Facing),
		Torso:   Angle(u.TorsoFacing()),
		Lost:    u.Lost,
		Prone:   u.Prone,
		Wrecked: u.Wrecked() != "",
	}
	const warm, scorching = 16, 80
	f.Heat = max(0, min(1, float64(u.Heat-warm)/(scorching-warm)))
	if u.Airborne() {
		f.Lift = 1
	}
	if u.Immobile() || !u.Fighting() && !f.Wrecked {
		f.Tint = canvas.RGB(0x8a8f99)
	}
	if a.sheet != nil && !u.Airborne() && terrain.FloorOf(a.sheet, u.At.Level) != a.Floor {
		f.Tint = canvas.Fade(canvas.White, 0.55)
	}
	return f
}

// Ghost draws a unit faintly, where a plan would leave it.
func (a *Arena) Ghost(c *canvas.Canvas, u *game.Unit, opacity float64) {
	f := a.figure(u)
	f.Tint = canvas.Fade(canvas.White, opacity)
	a.base(c, f, opacity)
	f.Draw(c)
}

// base marks a unit's hex in its team's colour, with a point on the side that it faces.
func (a *Arena) base(c *canvas.Canvas, f Figure, opacity float64) {
	r := a.Radius()
	hex := canvas.Regular(f.At, r*0.96, 6, math.Pi/6)
	c.Polygon(hex, canvas.Fade(Night, 0.3*opacity))
	c.Outline(hex, max(1.5, r/11), canvas.Fade(TeamColor(f.Team), opacity))
	// Snapped to a hexside, since a shape is rasterised anew for each angle.
	ahead := math.Round(f.Legs/Angle(1)) * Angle(1)
	point := func(size float64) []pt {
		return []pt{
			f.At.Add(canvas.Polar(r*(1.08+size), ahead)),
			f.At.Add(canvas.Polar(r*0.98, ahead+size*0.85)),
			f.At.Add(canvas.Polar(r*0.98, ahead-size*0.85)),
		}
	}
	c.Polygon(point(0.52), canvas.Fade(Night, 0.7*opacity))
	c.Polygon(point(0.4), canvas.Fade(chalk, opacity))
}

// Units draws every unit, where the show has got it to, with its name plate.
func (a *Arena) Units(c *canvas.Canvas, units []game.Unit, show *Show) {
	figures := make([]Figure, len(units))
	// Those in the air go over those on the ground.
	for _, airborne := range []bool{false, true} {
		for i := range units {
			u := &units[i]
			if !u.Placed() || u.Airborne() != airborne {
				continue
			}
			if airborne {
				a.JumpCounter(c, u.Flight.To, u.Team)
			}
			figures[i] = show.pose(a, game.UnitID(i), u)
			if u.Out == "" {
				a.base(c, figures[i], 1)
			}
			figures[i].Draw(c)
			if figures[i].Wrecked {
				smolder(c, figures[i])
			}
		}
	}
	var taken []rect
	for _, f := range figures {
		taken = append(taken, canvas.Around(f.At, f.Size*0.7, f.Size*0.7))
	}
	for i := range units {
		if u := &units[i]; u.Placed() {
			taken = append(taken, a.namePlate(c, u, figures[i], taken))
		}
	}
	show.draw(c, a)
}

// Condition says in a word or two what is amiss with a unit, or is empty.
func Condition(u *game.Unit) string {
	switch {
	case u.Out != "":
		return "out"
	case u.Waiting:
		return "waiting"
	case u.Shutdown:
		return "shut down"
	case u.Pilot.Unconscious:
		return "unconscious"
	case u.Airborne():
		return "in the air"
	case u.Turtled:
		return "on its back"
	case u.Prone:
		return "prone"
	case u.Holding() != rules.Level:
		return u.Holding().String()
	case u.Crate > 0:
		return "with a crate"
	case u.Aim.Turns > 0:
		return fmt.Sprintf("aim −%d", u.Aim.Turns)
	}
	return ""
}

// plate draws a unit's name and heat beside it, wherever that hides least.
const namePlateHeight = 23

// namePlate draws a unit's name, status and heat beside it, and returns the room that they took.
func (a *Arena) namePlate(c *canvas.Canvas, u *game.Unit, f Figure, taken []rect) rect {
	const maxNameWidth = 150
	nameStyle := canvas.Style{Size: 12, Bold: true, Color: TeamText(u.Team)}
	statusStyle := canvas.Style{Size: 12, Color: chalk}
	status := a.statusText(u)
	nameWidth := min(maxNameWidth, c.Measure(u.Design.Chassis, nameStyle))
	statusWidth := c.Measure(status, statusStyle)
	plate := a.placeNamePlate(f, nameWidth+BadgeWidth(nameStyle)+statusWidth+13, taken)

	c.Fill(plate, 4, plateColor)
	inside := plate.Inset(6, 2)
	gauge := inside.CutBottom(4).Inset(0, 0.5)
	c.Text(inside.CutRight(statusWidth), status, statusStyle)
	FlowName(c, &inside, u.Team, u.Design.Chassis, nameStyle)
	c.Fill(gauge, 0, canvas.RGB(0x39404d))
	gauge.W *= min(1, float64(u.Heat)/float64(u.Design.Scales().Hottest()))
	c.Fill(gauge, 0, canvas.Mix(Amber, Alarm, float64(u.Heat-20)/36))
	return plate
}

// statusText is what follows a unit's name on its plate: its condition, its floor or level, and its heat.
func (a *Arena) statusText(u *game.Unit) string {
	status := ""
	if condition := Condition(u); condition != "" {
		status = " · " + condition
	}
	floor := terrain.FloorOf(a.sheet, u.At.Level)
	switch {
	case u.Airborne():
	case len(a.sheet.Floors()) > 0 && floor == u.At.Level:
		status += " · " + strings.ToLower(narrate.Floor(a.sheet, floor))
	case u.At.Level != 0:
		status += fmt.Sprint(" · level ", u.At.Level)
	}
	if u.Heat > 0 && u.Out == "" {
		status += fmt.Sprint(" · heat ", u.Heat)
	}
	return status
}

// placeNamePlate picks the side of a figure where its plate hides least of what is taken.
func (a *Arena) placeNamePlate(f Figure, width float64, taken []rect) rect {
	const halfHeight = namePlateHeight / 2
	reach := a.Radius()*1.55 + halfHeight
	below := pt{Y: reach}
	above := pt{Y: -reach - f.Size*jumpRise*f.Lift}
	right := pt{X: reach + width/2 - halfHeight}
	left := pt{X: -reach - width/2 + halfHeight}
	spots := []pt{below, above, right, left}
	facesSouth := math.Cos(f.Legs) < -0.1
	if facesSouth && f.Lift == 0 {
		spots = []pt{above, below, right, left} // keep off the ground ahead of it
	}
	var best rect
	leastHidden := math.Inf(1)
	for _, spot := range spots {
		candidate := canvas.Around(f.At.Add(spot), width, namePlateHeight)
		if a.view.Contains(f.At) {
			candidate = candidate.Within(a.view)
		}
		hidden := 0.0
		for _, other := range taken {
			shared := candidate.Intersect(other)
			hidden += shared.W * shared.H
		}
		if hidden < leastHidden {
			best, leastHidden = candidate, hidden
		}
	}
	return best
}

type jumpCounterKey struct {
	team   game.Team
	radius float64
}

// JumpCounter draws a Jump Destination counter.
func (a *Arena) JumpCounter(c *canvas.Canvas, h maps.Hex, team game.Team) {
	radius := a.Radius() * c.Scale
	size := sprites.TileSize(radius)
	art := canvas.Art(c, jumpCounterKey{team, radius}, size, size, func() *image.RGBA {
		return sprites.JumpCounter(color.RGBA(TeamColor(team)), radius)
	})
	c.Draw(art, canvas.Placement{Center: a.Center(h)})
}
