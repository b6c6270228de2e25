package duel

import (
	"cmp"
	"fmt"
	"slices"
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

// tagSize is that of the small words pinned to a hex.
const tagSize = 11

// drawMap draws the map and all that lies over it.
func (sc *Screen) drawMap(u *widget.UI, r rect) {
	board := sc.show.Board(sc.decider.board())
	if sc.putsOffMap(u, r) {
		return
	}
	sc.stage()
	pointed := sc.arena.Begin(u, r, board)
	if sc.putsOffMap(u, r) {
		return
	}
	sc.mapPutOff = mostPutOff
	if !board.At(pointed).InArena() {
		pointed = maps.Hex{}
	}
	u.Clipped(r, func() {
		u.Unspoken(func() {
			sc.drawPieces(u, pointed)
			if u.Compact() {
				sc.compactOverMap(u, r.Inset(widget.Gap, widget.Gap), pointed)
			} else {
				sc.wideOverMap(u, r.Inset(widget.Gap+2, widget.Gap), board.Sheet, pointed)
			}
		})
	})
	h := sc.arena.Under(u.Mouse())
	gesture := sc.arena.End(u, r, true)
	switch {
	case gesture.Clicked && gesture.Touch:
		sc.tap(h)
	case gesture.Clicked:
		sc.decider.click(h)
	case gesture.RightClicked:
		sc.faceToward(h)
	}
}

// drawPieces draws the units, and the marks under and about them.
func (sc *Screen) drawPieces(u *widget.UI, pointed maps.Hex) {
	if !sc.show.Moving() {
		sc.drawGoal(u)
		sc.drawOverlay(u)
		sc.drawTracks(u)
		sc.decider.marks(u, pointed)
	}
	if pointed != (maps.Hex{}) {
		sc.arena.Rim(u.Canvas, pointed, canvas.Fade(canvas.White, 0.8))
	}
	sc.arena.Names = sc.mapNames(pointed)
	if sc.studied() != nil {
		sc.arena.Names = make([]string, len(sc.state().Units)) // the answers' tags take the names' room
	}
	sc.arena.Units(u.Canvas, sc.state().Units, &sc.show)
	sc.markHexes(u)
	if sc.replay != nil {
		sc.replay.drawTags(u)
	}
}

// wideOverMap draws the words, buttons and card that lie over the map.
func (sc *Screen) wideOverMap(u *widget.UI, r rect, sheet *maps.Sheet, pointed maps.Hex) {
	s := sc.state()
	sc.facingHandles(u)
	sc.banner(u, &r)
	footer := r.CutBottom(24)
	sc.arena.Buttons(u, &footer, s.Actor().At.Hex)
	sc.arena.TiltedButtons(u, &footer)
	sc.footer(u, footer, pointed)
	r = r.Inset(0, widget.Gap)
	sc.arena.Floors(u, r, sheet, s.Units)
	if len(sheet.Floors()) > 0 {
		r.CutLeft(110)
	}
	if sc.offersAids() {
		sc.drawAids(u, &r)
	}
	sc.drawNotices(u, &r)
	if card, ok := sc.decider.card(); ok && !sc.show.Moving() {
		sc.placeCard(u, r, card)
	}
}

// compactOverMap is wideOverMap for a phone, where the card has a place of its own.
func (sc *Screen) compactOverMap(u *widget.UI, r rect, pointed maps.Hex) {
	sc.banner(u, &r)
	r.CutTop(widget.Gap)
	sc.compactControls(u, &r)
	if sc.trayOpen {
		return
	}
	if h := cmp.Or(pointed, sc.tapped); sc.state().Board.At(h).InArena() {
		sc.footer(u, r.CutBottom(widget.Small.Leading()+widget.Gap/2), h)
	}
	sc.drawNotices(u, &r)
}

// mostPutOff is how many frames a duel may open with no map.
const mostPutOff = 3

// putsOffMap blanks the map, and reports true, if a duel is opening and this frame has done enough of that.
func (sc *Screen) putsOffMap(u *widget.UI, r rect) bool {
	if sc.mapPutOff == mostPutOff || u.Late == nil || !u.Late() {
		return false
	}
	sc.mapPutOff++
	u.Fill(r, 0, render.Night)
	u.Unsettled = true
	return true
}

// drawTracks dots the ground that each unit has covered this turn, and the dead zones under those in the air.
func (sc *Screen) drawTracks(u *widget.UI) {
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
			sc.drawDeadZone(u, unit)
		}
	}
}

// drawDeadZone tints the hexes under a jumping unit that it cannot fire into.
func (sc *Screen) drawDeadZone(u *widget.UI, unit *game.Unit) {
	if !unit.Airborne() || unit.Orders.Strike != nil {
		return
	}
	sc.arena.Region(u.Canvas, sc.hexesWithin(unit.At.Hex, unit.Flight.Turns), render.Alarm, 0.16)
	sc.arena.Dots(u.Canvas, []maps.Hex{unit.At.Hex, unit.Flight.To}, render.TeamText(unit.Team))
	edge := unit.At.Hex
	for range unit.Flight.Turns {
		edge = sc.arena.Beside(edge, 0, 1)
	}
	foot := sc.arena.Center(edge).Add(pt{Y: sc.arena.Radius() * 0.6})
	render.Tag(u.Canvas, foot, "dead zone: it cannot fire in here", tagSize, widget.Bad)
}

// banner says who must act, and how, at the top of r. It cuts what it takes off r.
func (sc *Screen) banner(u *widget.UI, r *rect) {
	const widestName = 160
	s := sc.state()
	// Whose turn comes next would give away how the shots that are in flight end.
	if sc.show.Untold() > 0 && sc.replay == nil && !sc.telling.encore {
		r.CutTop(mapview.StripHeight)
		return
	}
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

// footer describes the hex pointed at or else the last exchange.
func (sc *Screen) footer(u *widget.UI, r rect, pointed maps.Hex) {
	s := sc.state()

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
	} else if cell.Vibrabomb > 0 {
		// Its setting means little without its rule, which then gets a line of its own.
		above := r
		above.Y -= r.H + widget.Gap/2
		mapview.Note(u, above, narrate.Peril(cell))
	}
	mapview.Note(u, r, text)
}

// recap sums up the last turn, whose shots have often scrolled out of the log. It has every unit, or none.
func (sc *Screen) recap(u *widget.UI, r rect) {
	s := sc.state()
	if s.Rules().Battle {
		return
	}
	lead := fmt.Sprintf("Turn %d:  ", sc.log.settled-1)
	style := widget.Small.In(widget.Bright)
	// The fullest wording that fits is used.
	for _, facts := range []func(narrate.Tally, *rules.Design) []string{tallyFacts, damageTaken} {
		texts := make([]string, len(sc.log.lastTurn))
		width := 0.0
		for i, tally := range sc.log.lastTurn {
			if told := facts(tally, s.Units[i].Design); len(told) > 0 {
				texts[i] = strings.Join(told, ", ") + "   "
				width += render.BadgeWidth(style) + u.Measure(texts[i], style)
			}
		}
		whole := u.Measure(lead, widget.Small) + width + 2*widget.Gap + 1
		if width == 0 || whole > r.W {
			continue
		}
		r.W = whole
		mapview.Plate(u, r)
		r = r.Inset(widget.Gap, 0)
		u.Flow(&r, lead, widget.Small)
		for i, text := range texts {
			if text != "" {
				team := s.Units[i].Team
				render.FlowName(u.Canvas, &r, team, text, style.In(render.TeamText(team)))
			}
		}
		return
	}
}

func damageTaken(tally narrate.Tally, _ *rules.Design) []string {
	if tally.Taken == 0 {
		return nil
	}
	return []string{fmt.Sprint("took ", tally.Taken)}
}

// tallyFacts is what one unit did and suffered in a turn, in phrases.
func tallyFacts(tally narrate.Tally, design *rules.Design) (facts []string) {
	if tally.Attacks > 0 {
		facts = append(facts, fmt.Sprintf("hit with %d of %d", tally.Hits, tally.Attacks))
	}
	if tally.Taken > 0 {
		facts = append(facts, fmt.Sprint("took ", tally.Taken))
	}
	for at := range rules.Locations {
		if tally.Lost.Has(at) {
			facts = append(facts, "lost the "+strings.ToLower(design.PartName(at)))
		}
	}
	if tally.Criticals > 0 && tally.Lost == 0 {
		facts = append(facts, narrate.Count(tally.Criticals, "critical", "criticals"))
	}
	return facts
}

// cardSpots is where a card may go, as shares of the map's width and height, the most preferred first.
var cardSpots = []pt{{X: 1, Y: 1}, {X: 0, Y: 1}, {X: 1, Y: 0}, {X: 0, Y: 0}, {X: 0.5, Y: 1}, {X: 0.5, Y: 0}}

// placeCard puts a card at whichever edge of the map hides least, and keeps it there while that is no worse.
func (sc *Screen) placeCard(u *widget.UI, r rect, card widget.Card) {
	size := u.CardSize(card)
	keepClear := sc.areasToKeepClear(u.Mouse())
	spot := func(i int) rect {
		return canvas.Around(r.At(cardSpots[i].X, cardSpots[i].Y), size.X, size.Y).Within(r)
	}
	hides := func(i int) (area float64) {
		for _, wanted := range keepClear {
			shared := spot(i).Intersect(wanted)
			area += shared.W * shared.H
		}
		return area
	}
	for i := range cardSpots {
		if hides(i) < hides(sc.cardAt) {
			sc.cardAt = i
		}
	}
	u.DrawCard(spot(sc.cardAt), card)
}

// areasToKeepClear is what a card should not hide. An area that matters more is listed more than once.
func (sc *Screen) areasToKeepClear(mouse pt) []rect {
	s := sc.state()
	radius := sc.arena.Radius()
	note := sc.notices.covers
	areas := []rect{canvas.Around(mouse, 3*radius, 3*radius), note, note, note}
	for _, end := range sc.studied().ends() {
		areas = append(areas, slices.Repeat([]rect{canvas.Around(sc.arena.Center(end.Hex), 3*radius, 4*radius)}, 4)...)
	}
	for i := range s.Units {
		if !s.Units[i].Placed() {
			continue
		}
		room := 5 * radius
		if game.UnitID(i) == s.Pending.Unit {
			room = 9 * radius
		}
		at := sc.arena.Center(s.Units[i].At.Hex)
		const figureWeight = 12 // a figure is small, and hiding it is the worst
		areas = append(areas, canvas.Around(at, room, room))
		areas = append(areas, slices.Repeat([]rect{sc.arena.Covers(&s.Units[i]).Inset(-8, -8)}, figureWeight)...)
	}
	return areas
}
