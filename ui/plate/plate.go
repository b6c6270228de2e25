// Package plate shows a fighter at a glance: its portrait, damage, heat and every weapon's delay.
package plate

import (
	"cmp"
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

const (
	// Narrowest is the least width in which a plate can be read.
	Narrowest = 88
	// A plate as wide as roomy names its weapons, and one as wide as pictured has a portrait.
	roomy, pictured = 300, 220
)

const gaugeHeight = 5

// Height is that of a plate of some width.
func Height(width float64) float64 {
	if width < roomy {
		return 50
	}
	return 60
}

// Plate is one fighter's.
type Plate struct {
	Name string
	Unit *game.Unit
	// Flashes is how brightly each location shows a hit.
	Flashes [rules.Locations]float64
	// Acting is set while the decision is this fighter's.
	Acting bool
	// Done is set once it has had its turn in a phase of a battle.
	Done bool
}

// Draw draws the plate, with as much as r has room for. The rest is on its card.
func (p Plate) Draw(u *widget.UI, r rect) {
	const padding = 4
	unit := p.Unit
	width := r.W
	p.drawGround(u, r)
	defer p.dimIfDone(u, r)
	r = r.Inset(padding+2, padding)
	if width >= pictured {
		render.PortraitOf(&unit.Mech, unit.Team).Draw(u.Canvas, r.CutLeft(r.H))
		r.CutLeft(padding)
	}
	if width >= 1.5*Narrowest {
		doll := r.CutRight(0.66 * r.H)
		render.SmallDoll(u.Canvas, doll, &unit.Mech)
		render.DollFlashesOf(u.Canvas, doll, unit.Design, p.Flashes)
		r.CutRight(widget.Gap)
	}
	p.drawName(u, r.CutTop(0.36*r.H), width >= roomy)
	if unit.Out != "" {
		fate := "Out: " + unit.Out
		if u.Measure(fate, widget.Small) > r.W {
			fate = "Out" // its card says why
		}
		u.Text(r, fate, widget.Small.In(widget.Bad))
		return
	}
	drawWeapons(u, r.CutBottom(0.52*r.H), weaponsOf(&unit.Mech), width >= roomy)
	if unit.Design.IsMech() {
		p.drawHeat(u, r, width >= roomy)
	} else {
		p.drawPoints(u, r, width >= roomy)
	}
}

// DrawToken draws the plate at its smallest: a portrait, over a gauge of the points left.
func (p Plate) DrawToken(u *widget.UI, r rect) {
	p.drawGround(u, r)
	inside := r.Inset(2, 2)
	gauge := inside.CutBottom(gaugeHeight)
	render.PortraitOf(&p.Unit.Mech, p.Unit.Team).Draw(u.Canvas, inside)
	if p.Unit.Out == "" {
		p.drawPoints(u, gauge, false)
	}
	p.Done = p.Done || p.Unit.Out != ""
	p.dimIfDone(u, r)
}

func (p Plate) drawGround(u *widget.UI, r rect) {
	u.Explain(r, p.card)
	fill := widget.Panel
	edge := canvas.Fade(render.TeamColor(p.Unit.Team), 0.35)
	if p.Acting {
		edge = render.TeamColor(p.Unit.Team)
		fill = canvas.Mix(fill, edge, 0.14)
	}
	u.Fill(r, widget.Corner, fill)
	u.Stroke(r, widget.Corner, 1.5, edge)
}

func (p Plate) dimIfDone(u *widget.UI, r rect) {
	if p.Done {
		u.Fill(r, widget.Corner, canvas.Fade(widget.Backdrop, 0.55))
	}
}

func (p Plate) drawName(u *widget.UI, r rect, withDesign bool) {
	style := canvas.Style{Size: 14, Bold: true, Color: render.TeamText(p.Unit.Team)}
	render.FlowName(u.Canvas, &r, p.Unit.Team, p.Name, style)
	if withDesign {
		r.CutLeft(widget.Gap)
		u.Text(r, p.Unit.Design.Name(), widget.Small)
	}
}

func (p Plate) drawHeat(u *widget.UI, r rect, withWords bool) {
	if withWords {
		words := r.CutRight(max(0.52*r.W, u.Measure("Heat 100  may shut down", widget.Small)+2*widget.Gap))
		words.CutLeft(widget.Gap)
		u.Flow(&words, fmt.Sprint("Heat ", p.Unit.Heat, "  "), widget.Small.In(widget.Bright))
		if troubles := heatTroubles(&p.Unit.Mech); len(troubles) > 0 {
			u.Text(words, troubles[0], widget.Small.In(widget.Bad))
		}
	}
	gauge := canvas.Around(r.Center(), r.W, gaugeHeight)
	u.Fill(gauge, 2, widget.Raised)
	share := p.Unit.Design.Scales().HeatShare(p.Unit.Heat)
	gauge.W *= share
	u.Fill(gauge, 2, canvas.Mix(render.Amber, render.Alarm, 2*share))
}

// drawPoints takes the place of the heat gauge, for a unit that has no heat.
func (p Plate) drawPoints(u *widget.UI, r rect, withWords bool) {
	left, whole := p.Unit.Points(), p.Unit.Design.Points()
	if withWords {
		words := cmp.Or(render.Condition(p.Unit), fmt.Sprintf("%d of %d points", left, whole))
		u.Text(r.CutRight(0.52*r.W).Inset(widget.Gap, 0), words, widget.Small.In(widget.Bright))
	}
	gauge := canvas.Around(r.Center(), r.W, gaugeHeight)
	u.Fill(gauge, 2, widget.Raised)
	gauge.W *= float64(left) / float64(whole)
	u.Fill(gauge, 2, widget.Dim)
}

// heatTroubles is what a 'Mech's heat does to it, the worst first.
func heatTroubles(m *rules.Mech) (troubles []string) {
	effects := m.HeatEffects()
	switch {
	case m.Shutdown:
		troubles = append(troubles, "shut down")
	case effects.Shutdown > 0:
		troubles = append(troubles, "may shut down")
	}
	if effects.Fire > 0 {
		troubles = append(troubles, fmt.Sprintf("+%d to fire", effects.Fire))
	}
	if effects.MP > 0 {
		troubles = append(troubles, fmt.Sprintf("−%d MP", effects.MP))
	}
	return troubles
}

// card spells out what the plate shows in brief.
func (p Plate) card() widget.Card {
	card := widget.Card{
		Title: p.Name + ", " + p.Unit.Design.Name(),
		Text:  "On the diagram, amber is damaged armor, red is damaged structure, and a dark part is gone.",
	}
	if strings.Contains(p.Unit.Design.Name(), p.Name) {
		card.Title = p.Unit.Design.Name()
	}
	if p.Unit.Out != "" {
		card.Add("Out", p.Unit.Out, widget.Bad)
		return card
	}
	for _, w := range weaponsOf(&p.Unit.Mech) {
		card.Add(w.counted(w.name), w.state(), w.ink())
	}
	if !p.Unit.Design.IsMech() {
		card.Sum("Points left", fmt.Sprintf("%d of %d", p.Unit.Points(), p.Unit.Design.Points()), widget.Bright)
		return card
	}
	heat := append([]string{fmt.Sprint(p.Unit.Heat)}, heatTroubles(&p.Unit.Mech)...)
	card.Sum("Heat", strings.Join(heat, ", "), widget.Bright)
	return card
}
