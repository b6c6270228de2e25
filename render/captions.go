package render

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/rules"
)

const captionRowHeight = 22

// caption floats a few words over a hex, above any that are already there.
func (st *stager) caption(at maps.Hex, text string, color canvas.Color) {
	const maxRows = 5
	if st.captionRows[at] < maxRows {
		st.float(at, func(c *canvas.Canvas, center pt, opacity float64) {
			Tag(c, center, text, 14, canvas.Fade(color, opacity))
		})
	}
}

// float has something drift up from a hex and fade, in the next free row over it.
func (st *stager) float(at maps.Hex, draw func(c *canvas.Canvas, center pt, opacity float64)) {
	row := float64(st.captionRows[at])
	st.captionRows[at]++
	drift := 14.0
	if st.still {
		drift = 0
	}
	when := st.reserve(st.next(), captionTicks)
	st.effects = append(st.effects, effect{when, func(c *canvas.Canvas, a *Arena, t float64) {
		overItsHead := a.Radius()*1.15 + 34
		draw(c, a.chest(at).Sub(pt{Y: overItsHead + captionRowHeight*row + drift*t}), min(1, 5*(1-t)))
	}})
}

// harm is the damage that a unit takes in one show, and where.
type harm struct {
	points int
	places []rules.Location
}

func (h *harm) add(e game.Damaged) {
	h.points += e.Armor + e.Structure
	if !slices.Contains(h.places, e.Location) {
		h.places = append(h.places, e.Location)
	}
}

// captionHarm shows a unit's damage as a large figure, with where it landed.
func (st *stager) captionHarm(id game.UnitID, taken harm) {
	const mostNamed = 2
	if taken.points == 0 {
		return
	}
	var names []string
	for _, at := range taken.places {
		names = append(names, st.before.Units[id].Design.PartName(at))
	}
	points := fmt.Sprint(taken.points, " ")
	where := strings.ToUpper(strings.Join(names, ", "))
	if len(names) > mostNamed {
		where = fmt.Sprintf("DAMAGE, IN %d PLACES", len(names))
	}
	st.float(st.where[id], func(c *canvas.Canvas, center pt, opacity float64) {
		const padding, height = 6, 30
		large := canvas.Style{Size: 26, Bold: true, Color: canvas.Fade(Amber, opacity)}
		small := canvas.Style{Size: 13, Bold: true, Color: canvas.Fade(chalk, opacity)}
		width := c.Measure(points, large) + c.Measure(where, small) + 2*padding + 2
		plate := canvas.Around(center.Sub(pt{Y: (height - captionRowHeight) / 2}), width, height)
		c.Fill(plate, 4, canvas.Fade(plateColor, opacity))
		plate.CutLeft(padding)
		c.Flow(&plate, points, large)
		c.Text(plate, where, small)
	})
}
