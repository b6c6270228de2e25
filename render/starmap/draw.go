package starmap

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"mechduel/game/campaign"
	"mechduel/render"
	"mechduel/render/canvas"
)

// drawSpace draws the far stars, and a haze in the colour of each world's owner.
func (m *Map) drawSpace(c *canvas.Canvas) {
	const farStars, hazeParsecs = 140, 105
	c.Fill(m.Bounds, 0, space)
	sky := rand.New(rand.NewPCG(1, 1))
	for range farStars {
		size := 0.8 + sky.Float64()
		star := canvas.Around(m.Bounds.At(sky.Float64(), sky.Float64()), size, size)
		c.Fill(star, 0, canvas.Fade(ink, 0.1+0.35*sky.Float64()))
	}
	haze := hazeParsecs * m.scale()
	if m.Campaign.Terms.Short {
		haze = m.reach() * m.scale() * 0.8
		m.drawSystem(c)
	}
	for id, w := range m.Campaign.Worlds {
		if owner := w.Owner(); owner != campaign.Nobody {
			render.Glow(c, m.At(campaign.WorldID(id)), haze, canvas.Fade(render.TeamColor(owner.Team()), 0.22))
		}
	}
}

// drawSystem draws the short campaign's one star, and the rings that its worlds lie on.
func (m *Map) drawSystem(c *canvas.Canvas) {
	const segments = 72
	sun := m.place(pt{})
	var radii []float64
	for i := range m.Campaign.Worlds {
		radius := position(&m.Campaign.Worlds[i]).Len()
		if !slices.ContainsFunc(radii, func(other float64) bool { return math.Abs(other-radius) < 2 }) {
			radii = append(radii, radius)
			c.Outline(canvas.Regular(sun, radius*m.scale(), segments, 0), 1, canvas.Fade(ink, 0.14))
		}
	}
	render.Glow(c, sun, 16*m.scale(), canvas.Fade(chosen, 0.8))
	c.Disc(sun, 1.6*m.scale(), canvas.Mix(chosen, canvas.White, 0.7))
}

// drawRoutes joins the worlds that are within an attack of each other. Those of the selected world stand out.
func (m *Map) drawRoutes(c *canvas.Canvas) {
	worlds := m.Campaign.Worlds
	for a := range campaign.WorldID(len(worlds)) {
		for b := range a {
			barred := len(worlds[a].Sites) == 0 || len(worlds[b].Sites) == 0
			if barred || m.Campaign.Terms.Short || m.Campaign.Distance(a, b) > campaign.AttackRange {
				continue
			}
			color, width := canvas.Fade(ink, 0.2), 1.0
			if worlds[a].Owner() == worlds[b].Owner() {
				color = canvas.Fade(Color(worlds[a].Owner()), 0.32)
			}
			if a == m.Selected || b == m.Selected {
				color, width = canvas.Fade(ink, 0.7), 1.5
			}
			c.Line(m.At(a), m.At(b), width, color)
		}
	}
}

// drawMoves has an arrow for each that the campaign's copy holds: broken for a raid, and red for an attack.
func (m *Map) drawMoves(c *canvas.Canvas) {
	const clearance, head, dash = 15, 7, 7
	for _, side := range m.Campaign.SideIDs() {
		for _, move := range m.Campaign.Sides[side].Moves {
			from, to := m.At(move.From), m.At(move.To)
			length := to.Sub(from).Len()
			start, end := from.Lerp(to, clearance/length), from.Lerp(to, 1-(clearance+head/2)/length)
			color, width := canvas.Fade(ink, 0.75), 1.5
			if move.Booty != campaign.NoRaid || m.Campaign.IsInvasion(side, &move) {
				color, width = hostile, 3
			}
			pieces := 1.0
			if move.Booty != campaign.NoRaid {
				pieces = 2*math.Floor(length/dash/2) + 1
			}
			for i := 0.0; i < pieces; i += 2 {
				c.Line(start.Lerp(end, i/pieces), start.Lerp(end, (i+1)/pieces), width, color)
			}
			c.Polygon(canvas.Regular(end, head, 3, to.Sub(from).Angle()), color)
		}
	}
}

// radius is that of a world's mark, with any ring.
func (m *Map) radius(id campaign.WorldID) float64 {
	w := &m.Campaign.Worlds[id]
	radius := 4.5
	switch {
	case m.Campaign.IsCapital(id):
		radius = 13
	case w.Site(campaign.FactoryCity) != nil:
		radius = 10
	case w.Yield > 0:
		radius = 6.5
	}
	if m.Campaign.Terms.Short {
		return 1.6 * radius
	}
	return radius
}

// drawWorld draws its owner's shape. A factory has a ring, a capital two, and an invader's shape stands beside it.
func (m *Map) drawWorld(c *canvas.Canvas, id campaign.WorldID) {
	w := &m.Campaign.Worlds[id]
	at, radius, color := m.At(id), m.radius(id), Color(w.Owner())
	size := 2 * radius
	if slices.Contains(m.Battles, id) {
		render.Glow(c, at, 9*radius+30, hostile)
	}
	if w.Site(campaign.FactoryCity) != nil {
		c.Disc(at, radius, space)
		c.Ring(at, radius, 1.5, color)
		size = 1.1 * radius
	}
	if m.Campaign.IsCapital(id) {
		c.Ring(at, radius-3, 1, color)
		size = radius
	}
	if w.Owner() == campaign.Nobody {
		c.Disc(at, size/2, color)
	} else {
		render.Badge(c, at, size, w.Owner().Team(), color)
	}
	if other := w.NextToTake(w.Owner()); other >= 0 && w.Sites[other].Holder != campaign.Nobody {
		invader := w.Sites[other].Holder
		c.Disc(at.Add(pt{X: -radius, Y: -radius}), 7, space)
		render.Badge(c, at.Add(pt{X: -radius, Y: -radius}), 10, invader.Team(), Color(invader))
	}
	switch {
	case id == m.Selected:
		c.Ring(at, radius+6, 2, chosen)
	case id == m.Pointed:
		c.Ring(at, radius+6, 1.5, canvas.Fade(ink, 0.7))
	case m.changedHands(w):
		c.Ring(at, radius+5, 1.5, canvas.Fade(hostile, 0.8))
	}
}

// changedHands reports whether a world has been taken in this turn or the last.
func (m *Map) changedHands(w *campaign.World) bool {
	if len(w.Sites) == 0 {
		return false
	}
	taken := w.Sites[len(w.Sites)-1].Taken
	return taken > 0 && taken >= m.Campaign.Turn-1
}

// drawNames gives each world its forces and its name, the most important first, as far as there is room.
func (m *Map) drawNames(c *canvas.Canvas) {
	style := canvas.Style{Size: 11.5, Color: canvas.Fade(ink, 0.85), Align: canvas.Middle}
	var taken []rect
	ids := m.Campaign.WorldsWhere(func(id campaign.WorldID) bool { return m.Bounds.Contains(m.At(id)) })
	for _, id := range ids {
		taken = append(taken, canvas.Around(m.At(id), 2*m.radius(id), 2*m.radius(id)), m.drawLabel(c, id))
	}
	importance := func(id campaign.WorldID) float64 {
		if id == m.Selected || id == m.Pointed {
			return math.Inf(1)
		}
		return m.radius(id)
	}
	slices.SortStableFunc(ids, func(a, b campaign.WorldID) int { return cmp.Compare(importance(b), importance(a)) })
	for _, id := range ids {
		name := m.Campaign.Worlds[id].Name
		style.Bold = m.Campaign.IsCapital(id) || id == m.Selected
		distance := m.radius(id) + 9
		if id == m.Selected {
			distance += 5
		}
		for _, below := range [...]float64{1, -1} {
			middle := m.At(id).Add(pt{Y: below * distance})
			r := canvas.Around(middle, c.Measure(name, style)+2, 12).Within(m.Bounds)
			overlaps := func(other rect) bool { return min(r.Intersect(other).W, r.Intersect(other).H) > 1 }
			if id == m.Selected || !slices.ContainsFunc(taken, overlaps) {
				c.Text(r, name, style)
				taken = append(taken, r)
				break
			}
		}
	}
}

// drawLabel puts a world's forces beside it, and returns the room that they take.
func (m *Map) drawLabel(c *canvas.Canvas, id campaign.WorldID) (used rect) {
	const height, pad, leastScale = 14, 3, 1.3
	label := m.Labels[id]
	if m.scale() < leastScale {
		return used
	}
	style := canvas.Style{Size: 11.5, Bold: true, Align: canvas.Middle}
	used = rect{X: m.At(id).X + m.radius(id) + 2, Y: m.At(id).Y - height/2, H: height}
	pill := func(text string, fill, ink canvas.Color) {
		if text != "" {
			r := rect{X: used.Right(), Y: used.Y, W: c.Measure(text, style) + 2*pad, H: height}
			c.Fill(r, pad, fill)
			c.Text(r, text, style.In(ink))
			used.W += r.W + 1
		}
	}
	pill(label.Own, ink, space)
	pill(label.Others, canvas.Fade(space, 0.8), canvas.Mix(hostile, ink, 0.4))
	if label.HasShips {
		c.Polygon(canvas.Regular(pt{X: used.Right() + 5, Y: m.At(id).Y + 1}, 5, 5, 0), chosen)
		used.W += 10
	}
	return used
}
