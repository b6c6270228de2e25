package render

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/render/looks"
	"mechduel/render/terrain"
	"mechduel/rules"
	"mechduel/sprites"
	"mechduel/sprites/model"
)

// mechSize is a figure's size on the map, in hex radii.
const mechSize = 2.55

// figureSize is mechSize, or less in a crowd.
func (a *Arena) figureSize() float64 {
	if a.Crowded {
		return 0.8 * mechSize
	}
	return mechSize
}

// chest is the middle of a figure that stands in a hex: where shots leave it, and where they land.
func (a *Arena) chest(h maps.Hex) pt {
	if at, occupied := a.chests[h]; occupied {
		return at
	}
	return a.Center(h).Sub(pt{Y: chestHeight * mechSize * a.Radius()})
}

// feet is where on the screen something stands.
func (a *Arena) feet(at maps.Position) pt {
	if a.inRelief() {
		return a.raised(at.Hex, a.relief.Height(at.Level))
	}
	return a.Center(at.Hex)
}

// footing is where a unit's figure stands. One in the air is lifted from the surface below it.
func (a *Arena) footing(u *game.Unit) maps.Position {
	if u.Aloft {
		return maps.Position{Hex: u.At.Hex, Level: a.groundUnder(u.At)}
	}
	if a.inRelief() && u.Airborne() {
		return maps.Position{Hex: u.At.Hex, Level: min(a.relief.Cell(u.At.Hex).Under(maps.MaxLevel), maps.MaxLevel)}
	}
	return u.At
}

// groundUnder is the level of the surface below a position, or of the water there.
func (a *Arena) groundUnder(at maps.Position) maps.Level {
	if !a.inRelief() {
		return 0
	}
	cell := a.relief.Cell(at.Hex)
	return min(max(cell.Level, cell.Under(at.Level)), maps.MaxLevel)
}

// place stands a figure at a position, sunk as far as the water or the ground in front hides it.
func (a *Arena) place(f *Figure, at maps.Position) {
	f.At = a.feet(at)
	f.sunk = 0
	if a.inRelief() {
		f.sunk = max(0, f.At.Y-a.horizon(at))
	}
}

// Covers is the room that a unit's figure takes on the screen.
func (a *Arena) Covers(u *game.Unit) rect { return a.figure(u).bounds() }

// UnitUnder is the hex of the nearest unit whose figure covers a point of the screen, if there is one.
func (a *Arena) UnitUnder(p pt, units []game.Unit) (h maps.Hex, found bool) {
	nearest := math.Inf(-1)
	for i := range units {
		if u := &units[i]; hasFigure(u) && u.Out == "" {
			if f := a.figure(u); f.bounds().Contains(p) && f.At.Y > nearest {
				h, found, nearest = u.At.Hex, true, f.At.Y
			}
		}
	}
	return h, found
}

// figure is a unit at rest in its hex: grey if it cannot act, and faint if it is on a floor that is not in view.
func (a *Arena) figure(u *game.Unit) Figure {
	f := Figure{
		Design: u.Design,
		Team:   u.Team,

		Size:    a.Radius() * a.figureSize(),
		Legs:    a.Heading(u.Facing),
		Torso:   a.Heading(u.TorsoFacing()),
		Paint:   u.Paint,
		Lost:    u.Lost,
		Marks:   looks.Marks(&u.Mech),
		Prone:   u.Prone || u.Hull.Overturned,
		Wrecked: u.Wrecked() != "",
	}
	a.place(&f, a.footing(u))
	f.restingSize = a.restingRadius() * a.figureSize()
	const warm, scorching = 16, 80
	f.Heat = max(0, min(1, (duelHeat(u.Design.Scales(), u.Heat)-warm)/(scorching-warm)))
	if u.Aloft {
		const highestShown = 6
		f.Hover = 0.3 + 0.12*float64(min(highestShown, u.At.Level-a.footing(u).Level))
	}
	if u.Airborne() {
		f.Lift = 1
	}
	if u.Immobile() || !u.Fighting() && !u.Riding() && !f.Wrecked {
		f.Tint = canvas.RGB(0x8a8f99)
	}
	if a.sheet != nil && !u.Airborne() && !u.Aloft && terrain.FloorOf(a.sheet, u.At.Level) != a.Floor {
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
	a.facingMark(c, f, opacity)
}

// base marks a unit's hex in its team's colour.
func (a *Arena) base(c *canvas.Canvas, f Figure, opacity float64) {
	r := a.Radius()
	hex := a.hexAbout(f.At, 0.96)
	c.Polygon(hex, canvas.Fade(Night, 0.3*opacity))
	c.Outline(hex, max(1.5, r/11), canvas.Fade(TeamColor(f.Team), opacity))
}

// facingMark points out of the side that a unit faces. It goes over the figure, which would hide one to the north.
func (a *Arena) facingMark(c *canvas.Canvas, f Figure, opacity float64) {
	if f.Design.Motive().Swarms || f.Design.Kind == rules.EmplacementKind {
		return
	}
	// Snapped to a hexside, since a shape is rasterised anew for each angle.
	ahead := a.Along(1.22, math.Round(f.Legs/Angle(1))*Angle(1))
	size := max(5, min(11, 0.38*a.Radius()))
	Dart(c, f.At.Add(ahead), ahead.Angle(), size+2.5, canvas.Fade(Night, 0.75*opacity))
	Dart(c, f.At.Add(ahead), ahead.Angle(), size, canvas.Fade(chalk, opacity))
}

// Dart draws a notched arrowhead, since a plain triangle points three ways at once.
func Dart(c *canvas.Canvas, at pt, heading, size float64, color canvas.Color) {
	corner := func(reach, turn float64) pt { return at.Add(canvas.Polar(size*reach, heading+turn)) }
	c.Polygon([]pt{corner(1.1, 0), corner(0.95, 2.5), corner(-0.3, 0), corner(0.95, -2.5)}, color)
}

// hasFigure reports whether a unit is to be drawn.
func hasFigure(u *game.Unit) bool { return u.Placed() && !u.Ride.Carried && !u.Why.LeavesMap() }

// elbowRoom moves a figure aside, if others share its hex.
func (a *Arena) elbowRoom(units []game.Unit, id int) pt {
	place, sharing := 0, 0
	for i := range units {
		other := &units[i]
		if other.At == units[id].At && other.Out == "" && hasFigure(other) && !other.Airborne() {
			if i == id {
				place = sharing
			}
			sharing++
		}
	}
	if sharing < 2 {
		return pt{}
	}
	return a.Along(0.45, 2*math.Pi*(0.3+float64(place)/float64(sharing)))
}

// Units draws every unit, where the show has got it to, with its name plate.
func (a *Arena) Units(c *canvas.Canvas, units []game.Unit, show *Show) {
	figures := make([]Figure, len(units))
	var shown []game.UnitID
	var placed []Figure
	a.chests = map[maps.Hex]pt{}

	// Every base goes down first, so that none is drawn across a neighbour.
	for i := range units {
		id, u := game.UnitID(i), &units[i]
		if !u.Placed() || !hasFigure(u) && !hasFigure(show.Unit(id, u)) {
			continue
		}
		if u.Airborne() {
			a.JumpCounter(c, u.Flight.To, u.Team)
		}
		figures[i] = show.pose(a, id, u)
		if show.Unit(id, u).Out == "" {
			a.base(c, figures[i], 1)
		}
		beside := figures[i]
		beside.At = beside.At.Add(a.elbowRoom(units, i))
		placed = append(placed, beside)
		shown = append(shown, id)
		a.chests[u.At.Hex] = a.figure(u).chest()
	}

	// Those in the air go over those on the ground, and nearer ones over farther.
	slices.SortStableFunc(placed, func(one, other Figure) int {
		return cmp.Or(cmp.Compare(one.Lift+one.Hover, other.Lift+other.Hover), cmp.Compare(one.At.Y, other.At.Y))
	})
	var taken []rect
	for _, f := range placed {
		f.Draw(c)
		switch {
		case f.Design.IsTroops():
		case f.Wrecked:
			smolder(c, f)
		case f.Marks.Torso == model.Gutted:
			trailSmoke(c, f)
		}
		taken = append(taken, f.bounds())
	}
	for _, id := range shown {
		if show.Unit(id, &units[id]).Out == "" {
			a.facingMark(c, figures[id], 1)
		}
	}
	for _, id := range shown {
		name := units[id].Design.Chassis
		if a.Names != nil {
			name = a.Names[id]
		}
		if name != "" && !a.Unlabelled {
			taken = append(taken, a.namePlate(c, name, show.Unit(id, &units[id]), figures[id], taken))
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
	case u.Ride.Carried:
		return "carried"
	case u.Ride.Swarming:
		return "swarming"
	case u.Hull.Stunned > 0:
		return "stunned"
	case u.Hull.Overturned:
		return "overturned"
	case u.Hull.Immobilized:
		return "immobile"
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
	case u.Coasts():
		return u.Momentum.Speed.String()
	case u.Aim.Turns > 0:
		return fmt.Sprintf("aim −%d", u.Aim.Turns)
	}
	return ""
}

const namePlateHeight = 23

// namePlate draws a unit's name, status and heat beside it, and returns the room that they took.
func (a *Arena) namePlate(c *canvas.Canvas, name string, u *game.Unit, f Figure, taken []rect) rect {
	const maxNameWidth = 150
	nameStyle := canvas.Style{Size: 12, Bold: true, Color: TeamText(u.Team)}
	statusStyle := canvas.Style{Size: 12, Color: chalk}
	status := a.statusText(u)
	nameWidth := min(maxNameWidth, c.Measure(name, nameStyle))
	statusWidth := c.Measure(status, statusStyle)
	plate := a.placeNamePlate(f, nameWidth+BadgeWidth(nameStyle)+statusWidth+13, taken)

	c.Fill(plate, 4, plateColor)
	inside := plate.Inset(6, 2)
	gauge := inside.CutBottom(4).Inset(0, 0.5)
	c.Text(inside.CutRight(statusWidth), status, statusStyle)
	FlowName(c, &inside, u.Team, name, nameStyle)
	c.Fill(gauge, 0, canvas.RGB(0x39404d))
	if !u.Design.IsMech() {
		gauge.W *= float64(u.Points()) / float64(u.Design.Points())
		c.Fill(gauge, 0, canvas.RGB(0x8b94a5))
		return plate
	}
	gauge.W *= u.Design.Scales().HeatShare(u.Heat)
	c.Fill(gauge, 0, canvas.Mix(Amber, Alarm, (duelHeat(u.Design.Scales(), u.Heat)-20)/36))
	return plate
}

// duelHeat is a heat as it would be on the duel's scale, by which its colours go.
func duelHeat(scales *rules.Scales, heat rules.Heat) float64 {
	return float64(heat) * float64(rules.DuelScales().Hottest()) / float64(scales.Hottest())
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
	below := pt{Y: a.Radius()*1.55*a.squash() + halfHeight}
	above := pt{Y: min(-reach, f.bounds().Y-f.At.Y-halfHeight)}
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
	side := float64(size) / c.Scale
	c.Draw(art, canvas.Placement{Center: a.Center(h), Size: pt{X: side, Y: side * a.squash()}})
}
