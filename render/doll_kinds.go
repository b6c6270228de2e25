package render

import (
	"fmt"
	"math"
	"slices"

	"mechduel/render/canvas"
	"mechduel/rules"
)

// dollPlan is where each location is on a diagram. One that the design lacks has no outline.
type dollPlan [rules.Locations]plate

// boxPlate is a plain one, with its corners cut.
func boxPlate(x, y, w, h float64) plate {
	const cut, margin = 0.02, 0.012
	return plate{
		outline: points(x+cut, y, x+w-cut, y, x+w, y+cut, x+w, y+h-cut, x+w-cut, y+h, x+cut, y+h, x, y+h-cut, x, y+cut),
		pips:    rect{X: x + margin, Y: y + margin, W: w - 2*margin, H: h - 2*margin},
	}
}

var (
	hullSidePlate = plate{outline: points(0, .07, .24, .27, .24, .75, 0, .97), pips: rect{X: .01, Y: .25, W: .22, H: .54}}
	hullDeck      = boxPlate(.255, .27, .49, .48)
	hullPlan      = dollPlan{
		rules.HullFront: {
			outline: points(.1, 0, .9, 0, .985, .055, .745, .255, .255, .255, .015, .055),
			pips:    rect{X: .24, Y: .005, W: .52, H: .24},
		},
		rules.HullRear: {
			outline: points(.255, .765, .745, .765, .985, .985, .97, 1, .03, 1, .015, .985),
			pips:    rect{X: .25, Y: .77, W: .5, H: .225},
		},
		rules.HullLeft:  hullSidePlate,
		rules.HullRight: hullSidePlate.mirrored(),
	}
)

// planOf lays a design's locations out: a 'Mech from the front, and a vehicle from above.
func planOf(d *rules.Design) (plan dollPlan) {
	switch d.Kind {
	case rules.MechKind:
		return dollPlates
	case rules.VehicleKind:
		plan = hullPlan
		onTop := slices.DeleteFunc(d.HitLocations(), func(at rules.Location) bool { return at < rules.HullTurret })
		for i, at := range onTop {
			height := .46 / float64(len(onTop))
			plan[at] = boxPlate(.27, .285+height*float64(i), .46, height-.01)
		}
	case rules.EmplacementKind:
		plan[rules.Bunker] = boxPlate(0, .4, 1, .6)
		if d.HasPoints(rules.BunkerTurret) {
			plan[rules.BunkerTurret] = boxPlate(.18, .02, .64, .36)
		}
	default:
		bodies := d.HitLocations()
		across := min(2, len(bodies))
		width, height := 1/float64(across), 1/math.Ceil(float64(len(bodies))/float64(across))
		if d.IsLoneSuit() {
			// Its few points would be lost in a plate as large as a platoon's.
			width, height = 1, 0.35
		}
		for i, at := range bodies {
			plan[at] = boxPlate(width*float64(i%across)+.01, height*float64(i/across)+.01, width-.02, height-.02)
		}
	}
	return plan
}

// DollPartOf is DollPart for any kind of unit.
func DollPartOf(r rect, d *rules.Design, at rules.Location) rect { return planOf(d)[at].box(r) }

// hullDoll is the diagram of a unit that is not a 'Mech. It has the armor and the structure together.
func hullDoll(c *canvas.Canvas, r rect, m *rules.Mech) {
	d := m.Design
	plan := planOf(d)
	if d.Kind == rules.VehicleKind {
		c.Polygon(hullDeck.on(r), PaperEdge)
	}
	for _, at := range d.HitLocations() {
		outline := plan[at].on(r)
		c.Polygon(outline, damageColor(m, at, false))
		c.Outline(outline, 1.4, Ink)

		box := plan[at].box(r)
		left, full := int(m.Armor[at]+m.Structure[at]), d.Plate[at]+d.Structure[at]
		if d.Kind == rules.VehicleKind {
			left, full = int(m.Armor[at]), d.Plate[at]
		}
		c.Text(box.CutTop(14).Inset(-6, 0), fmt.Sprint(d.Section(at).Code, " ", left), dollText)
		if m.Lost.Has(at) {
			c.Text(box, "lost", dollText.In(Blank))
			continue
		}
		if d.Kind == rules.VehicleKind {
			ink := FaintInk
			if int(m.Structure[at]) < d.Structure[at] {
				ink = RedInk
			}
			c.Text(box.CutBottom(13).Inset(-6, 0), fmt.Sprint("inner ", m.Structure[at]), dollText.In(ink))
		}
		pips(c, box, full, full-left)
	}
}
