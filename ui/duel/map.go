package duel

import (
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/mapview"
	"mechduel/ui/widget"
)

// facer is a decider whose plan ends with a facing that the player can change.
type facer interface {
	// pivot is the hex and facing planned, if there is a plan.
	pivot() (maps.Hex, maps.Facing, bool)
	canFace(f maps.Facing) error
	face(f maps.Facing)
}

// field draws the map and all that lies over it.
func (sc *Screen) field(u *widget.UI, r rect) {
	s := sc.state()
	board := sc.show.Board(sc.decider.board())
	pointed := sc.arena.Begin(u, r, board)
	if !board.At(pointed).InArena() {
		pointed = maps.Hex{}
	}
	u.Clipped(r, func() {
		if !sc.show.Moving() {
			sc.drawOverlay(u)
			sc.tracks(u)
			sc.decider.marks(u, pointed)
		}
		if pointed != (maps.Hex{}) {
			sc.arena.Rim(u.Canvas, pointed, canvas.Fade(canvas.White, 0.8))
		}
		sc.arena.Units(u.Canvas, s.Units, &sc.show)
		sc.markHexes(u)
		sc.facingHandles(u)
		inner := r.Inset(widget.Gap+2, widget.Gap)
		sc.banner(u, &inner)
		sc.footer(u, inner.CutBottom(24), pointed)
		inner = inner.Inset(0, widget.Gap)
		sc.arena.Floors(u, inner, board.Sheet, s.Units)
		if len(board.Sheet.Floors()) > 0 {
			inner.CutLeft(110)
		}
		if sc.gmPanel == nil {
			sc.aids(u, &inner)
		}
		sc.drawNotices(u, &inner)
		if card, ok := sc.decider.card(); ok && !sc.show.Moving() && !cardIsBeside(u) {
			sc.placeCard(u, inner, card)
		}
	})
	h := sc.arena.HexAt(u.Mouse())
	g := sc.arena.End(u, r, true)
	switch {
	case g.Clicked:
		sc.decider.click(h)
	case g.RightClicked:
		sc.faceToward(h)
	}
}

// tracks dots the ground that each unit has covered this turn, and the dead zones under those in the air.
func (sc *Screen) tracks(u *widget.UI) {
	s := sc.state()
	log := sc.showing().Log()
	for i := len(log) - 1; i >= 0 && log[i].Turn == s.Turn; i-- {
		if e, ok := log[i].Event.(game.Moved); ok {
			sc.arena.Dots(u.Canvas, append([]maps.Hex{e.From}, e.Via...), render.TeamInk(s.Units[e.Unit].Team))
		}
	}
	for i := range s.Units {
		unit := &s.Units[i]
		if s.HasMoved(game.UnitID(i)) {
			sc.deadZone(u, unit)
		}
	}
}

func (sc *Screen) deadZone(u *widget.UI, unit *game.Unit) {
	if !unit.Airborne() || unit.Orders.Strike != nil {
		return
	}
	var zone []maps.Hex
	for radius := range unit.Flight.Turns + 1 {
		for h := range unit.At.Hex.Ring(radius) {
			if sc.state().Board.At(h).InArena() {
				zone = append(zone, h)
			}
		}
	}
	sc.arena.Region(u.Canvas, zone, render.Alarm, 0.16)
	sc.arena.Dots(u.Canvas, []maps.Hex{unit.At.Hex, unit.Flight.To}, render.TeamText(unit.Team))
	edge := maps.Hex{Col: unit.At.Hex.Col, Row: unit.At.Hex.Row + int16(unit.Flight.Turns)}
	render.Tag(
		u.Canvas,
		sc.arena.Center(edge).Add(pt{Y: sc.arena.Radius() * 0.6}),
		"dead zone: it cannot fire in here",
		10.5,
		widget.Bad,
	)
}

// facingHandles rings a planned hex with an arrow for each facing that it could end in.
func (sc *Screen) facingHandles(u *widget.UI) {
	f, ok := sc.decider.(facer)
	if !ok || sc.show.Moving() {
		return
	}
	h, now, planned := f.pivot()
	// Round a 'Mech that has planned nothing yet, they show only when the mouse is near.
	actor := sc.state().Actor()
	if h == actor.At.Hex && now == actor.Facing && u.Mouse().Sub(sc.arena.Center(h)).Len() > 2*sc.arena.Radius() {
		return
	}
	for facing := range maps.Facings {
		if !planned || facing == now || f.canFace(facing) != nil {
			continue
		}
		size := max(6, sc.arena.Radius()*0.34)
		at := sc.arena.Center(h).Add(canvas.Polar(sc.arena.Radius()*1.15, render.Angle(facing)))
		box := canvas.Around(at, 2*size, 2*size)
		t := u.Hit("face "+facing.String(), box, "", nil)
		color := canvas.Fade(canvas.White, 0.85)
		if t.Hovered {
			color = widget.Accent
			u.Tip(box, widget.Card{Text: "Face " + facing.String()})
		}
		u.Disc(at, size, canvas.Fade(render.Night, 0.75))
		// A dart, since a plain triangle points three ways at once.
		corner := func(reach, turn float64) pt { return at.Add(canvas.Polar(size*reach, render.Angle(facing)+turn)) }
		for _, wing := range []float64{-2.5, 2.5} {
			u.Polygon([]pt{corner(0.85, 0), corner(0.8, wing), corner(-0.25, 0)}, color)
		}
		if t.Used {
			sc.later(func() { f.face(facing) })
		}
	}
}

func (sc *Screen) faceToward(h maps.Hex) {
	if f, ok := sc.decider.(facer); ok {
		if from, _, _ := f.pivot(); from != h {
			sc.tryFacing(f, from.Toward(h))
		}
	}
}

func (sc *Screen) tryFacing(f facer, facing maps.Facing) {
	if err := f.canFace(facing); err != nil {
		sc.refuse(err)
		return
	}
	f.face(facing)
}

// facingKeys turns a plan's last facing with Q and E.
func (sc *Screen) facingKeys(u *widget.UI, f facer) {
	_, now, _ := f.pivot()
	if u.Pressed("Q") {
		sc.tryFacing(f, now.Turn(-1))
	} else if u.Pressed("E") {
		sc.tryFacing(f, now.Turn(1))
	}
}

// banner says who must act, and how, at the top of r. It cuts what it takes off r.
func (sc *Screen) banner(u *widget.UI, r *rect) {
	const widestName = 160
	s := sc.state()
	text := u.Keyed(sc.decider.prompt())
	name := ""
	nameWidth := 0.0
	if s.Result == nil && sc.gmPanel == nil && sc.replay == nil {
		name = s.Name(s.Pending.Unit) + "  "
		nameWidth = render.BadgeWidth(widget.Label) + min(widestName, u.Measure(name, widget.Label))
	}
	width := min(r.W, nameWidth+u.Measure(text, widget.Body)+2*widget.Margin+1)
	textHeight := u.ParagraphHeight(text, width-nameWidth-2*widget.Margin, widget.Body)
	padding := mapview.StripHeight - widget.Body.Leading()
	strip := r.CutTop(textHeight + padding)
	strip = canvas.Around(strip.Center(), width, strip.H)
	mapview.Plate(u, strip)
	strip = strip.Inset(widget.Margin, padding/2)
	if name != "" {
		who := strip.CutLeft(nameWidth)
		team := s.Actor().Team
		render.FlowName(u.Canvas, &who, team, name, widget.Label.In(render.TeamText(team)))
	}
	u.Paragraph(&strip, text, widget.Body)
}

// footer has the camera's buttons, and describes the hex pointed at or else the last exchange.
func (sc *Screen) footer(u *widget.UI, r rect, pointed maps.Hex) {
	s := sc.state()
	sc.arena.Buttons(u, &r, s.Actor().At.Hex)
	if pointed == (maps.Hex{}) {
		sc.recap(u, r)
		return
	}
	cell := sc.decider.board().At(pointed)
	if !sc.arena.Secrets {
		cell = cell.Public()
	}
	text := pointed.String() + " · " + narrate.Hex(cell)
	if actor := s.Actor(); actor.Placed() && s.Result == nil {
		text += fmt.Sprint(" · range ", actor.At.Hex.Distance(pointed))
	}
	more := text + " · " + narrate.Peril(cell)
	if narrate.Peril(cell) != "" && u.Measure(more, widget.Small) < r.W-2*widget.Margin {
		text = more
	}
	mapview.Note(u, r, text)
}

// recap sums up the last turn, whose shots have often scrolled out of the log.
func (sc *Screen) recap(u *widget.UI, r rect) {
	s := sc.state()
	lead := fmt.Sprintf("Turn %d:  ", s.Turn-1)
	style := widget.Small.In(widget.Bright)
	type part struct {
		team game.Team
		text string
	}
	var parts []part
	width := u.Measure(lead, widget.Small)
	for i, tally := range sc.log.lastTurn {
		var facts []string
		if tally.Attacks > 0 {
			facts = append(facts, fmt.Sprintf("hit with %d of %d", tally.Hits, tally.Attacks))
		}
		if tally.Taken > 0 {
			facts = append(facts, fmt.Sprint("took ", tally.Taken))
		}
		for at := range rules.Locations {
			if tally.Lost.Has(at) {
				facts = append(facts, "lost the "+strings.ToLower(s.Units[i].Design.PartName(at)))
			}
		}
		if tally.Criticals > 0 && tally.Lost == 0 {
			facts = append(facts, narrate.Count(tally.Criticals, "critical", "criticals"))
		}
		if len(s.Units) > 3 && len(facts) > 0 {
			facts = []string{fmt.Sprintf("%d/%d, −%d", tally.Hits, tally.Attacks, tally.Taken)}
		}
		text := strings.Join(facts, ", ") + "   "
		more := render.BadgeWidth(style) + u.Measure(text, style)
		if len(facts) > 0 && width+more < r.W-2*widget.Gap {
			parts = append(parts, part{s.Units[i].Team, text})
			width = width + more
		}
	}
	if len(parts) == 0 {
		return
	}
	r.W = width + 2*widget.Gap + 1
	mapview.Plate(u, r)
	r = r.Inset(widget.Gap, 0)
	u.Flow(&r, lead, widget.Small)
	for _, p := range parts {
		render.FlowName(u.Canvas, &r, p.team, p.text, style.In(render.TeamText(p.team)))
	}
}

// placeCard puts a card at whichever edge of the map hides least, and keeps it there while that is no worse.
func (sc *Screen) placeCard(u *widget.UI, r rect, card widget.Card) {
	s := sc.state()
	size := u.CardSize(card)
	reach := sc.arena.Radius()
	keep := []rect{canvas.Around(u.Mouse(), 5*reach, 5*reach)}
	keep = append(keep, sc.notices.covers, sc.notices.covers, sc.notices.covers)
	for i := range s.Units {
		room := 5 * reach
		if game.UnitID(i) == s.Pending.Unit {
			room = 9 * reach
		}
		at := sc.arena.Center(s.Units[i].At.Hex)
		keep = append(
			keep,
			canvas.Around(at, room, room),
			canvas.Around(at, 3*reach, 3*reach),
			canvas.Around(at, 3*reach, 3*reach),
		)
	}
	spot := func(i int) rect {
		corner := []pt{{X: 1, Y: 1}, {X: 0, Y: 1}, {X: 1, Y: 0}, {X: 0, Y: 0}, {X: 0.5, Y: 1}, {X: 0.5, Y: 0}}[i]
		return canvas.Around(r.At(corner.X, corner.Y), size.X, size.Y).Within(r)
	}
	hides := func(i int) (area float64) {
		for _, k := range keep {
			shared := spot(i).Intersect(k)
			area += shared.W * shared.H
		}
		return area
	}
	for i := range 6 {
		if hides(i) < hides(sc.cardAt) {
			sc.cardAt = i
		}
	}
	u.DrawCard(spot(sc.cardAt), card)
}
