package duel

import (
	"slices"

	"mechduel/game"
	"mechduel/game/settings"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// The keys that change the view, and fold the record sheet away.
const (
	viewKey widget.Key = "F3"
	foldKey widget.Key = "F4"
)

// stage tells the map which view to show, and what must be seen in it.
func (sc *Screen) stage() {
	s := sc.state()
	chosen := sc.host.Settings()
	var fighters, watched []maps.Position
	everyonePlaced := true
	for i := range s.Units {
		unit := &s.Units[i]
		everyonePlaced = everyonePlaced && (unit.Placed() || unit.Out != "" || unit.Riding())
		if !unit.Placed() || unit.Why.LeavesMap() {
			continue
		}
		watched = append(watched, unit.At)
		if unit.Out == "" || s.Result != nil || sc.show.Playing() {
			fighters = append(fighters, unit.At)
		}
		if unit.Airborne() {
			fighters = append(fighters, sc.surfaceOf(unit.Flight.To))
		}
	}
	if !everyonePlaced || s.Pending.Question == game.HowToLayOut || sc.gmPanel != nil {
		fighters = nil
	}
	if m, moving := sc.decider.(*movePlanner); moving && sc.compact && m.pinned != rules.Jump && !sc.show.Moving() {
		sc.drawNear(fighters)
	}
	if s.Setup().Mission.Goal.HasHex() && len(fighters) > 0 && !sc.compact {
		fighters = append(fighters, sc.surfaceOf(s.GoalHex()))
	}
	if h, isMarked := sc.markedHex(); isMarked {
		watched = append(watched, sc.surfaceOf(h))
	}
	if sc.Coach != nil && sc.Coach.Note().Mark != (maps.Hex{}) {
		fighters = append(fighters, sc.surfaceOf(sc.Coach.Note().Mark))
	}
	fighters = append(fighters, sc.studied().ends()...)
	watched = append(watched, sc.studied().ends()...)
	sc.arena.Crowded = s.Rules().Battle
	sc.arena.Choose(!chosen.Mapsheet)
	sc.arena.Film(fighters, !chosen.ReducedMotion)
	sc.arena.Watch(watched)
	log := sc.showing().Log()
	sc.arena.Scar(s, log, len(log)-sc.show.Untold())
	sc.arena.Snap = sc.snap
}

// drawNear puts each distant position only a move away from the acting unit, in the same direction.
// A phone that showed both ends of an arena would have hexes too small to tap.
func (sc *Screen) drawNear(positions []maps.Position) {
	const longMove = 8 // hexes
	from := sc.state().Actor().At.Hex
	for i, at := range positions {
		if from.Distance(at.Hex) <= longMove {
			continue
		}
		near := from
		for range longMove {
			near = near.Step(from, at.Hex)
		}
		positions[i] = sc.surfaceOf(near)
	}
}

// markedHex is where a plan ends, or where the gamemaster's cursor is.
func (sc *Screen) markedHex() (maps.Hex, bool) {
	if sc.gmPanel != nil {
		return sc.gmPanel.cursor, true
	}
	if f, plans := sc.decider.(facer); plans {
		h, _, _ := f.pivot()
		return h, h != sc.state().Actor().At.Hex
	}
	return maps.Hex{}, false
}

// surfaceOf is the place to stand in a hex that the view shows.
func (sc *Screen) surfaceOf(h maps.Hex) maps.Position {
	return maps.Position{Hex: h, Level: min(maps.MaxLevel, sc.arena.Showing(sc.decider.board().At(h)))}
}

// snap takes the pointer to what the player must mean: in an attack or a ruling, the unit whose figure it is on,
// and otherwise a hex on offer that is hidden behind one that is not.
func (sc *Screen) snap(mouse pt) (maps.Hex, bool) {
	onOffer := func(h maps.Hex) bool { return slices.Contains(sc.state().Pending.Hexes, h) }
	switch d := sc.decider.(type) {
	case *firePlanner, *strikePlanner:
		return sc.targetUnder(mouse)
	case *gmPanel:
		return sc.arena.UnitUnder(mouse, sc.state().Units)
	case *movePlanner:
		onOffer = d.reaches
	}
	if onOffer(sc.arena.HexAt(mouse)) {
		return maps.Hex{}, false
	}
	hidden := sc.arena.HexesAt(mouse)
	if i := slices.IndexFunc(hidden, onOffer); i >= 0 {
		return hidden[i], true
	}
	return maps.Hex{}, false
}

// targetUnder is the hex of the figure that the pointer is on. The attacker's own is looked through.
// In a compact layout, a small figure counts as a finger's width, unless what is touched is itself a target.
func (sc *Screen) targetUnder(mouse pt) (maps.Hex, bool) {
	s := sc.state()
	attacker := int(s.Pending.Unit)
	others := slices.Concat(s.Units[:attacker], s.Units[attacker+1:])
	h, found := sc.arena.UnitUnder(mouse, others)
	if found || !sc.compact {
		return h, found
	}
	touched := sc.arena.HexAt(mouse)
	if s.Board.At(touched).Targetable() || sc.unitIn(touched) != game.NoUnit {
		return maps.Hex{}, false
	}
	for _, id := range s.Enemies(s.Pending.Unit) {
		enemy := &s.Units[id]
		if canvas.Around(sc.arena.Covers(enemy).Center(), widget.Target, widget.Target).Contains(mouse) {
			return enemy.At.Hex, true
		}
	}
	return maps.Hex{}, false
}

// sheetIsFolded reports whether the map has the record sheet's room. The gamemaster's tools and the
// review need it back.
func (sc *Screen) sheetIsFolded() bool {
	return sc.host.Settings().SheetFolded && sc.gmPanel == nil && !sc.showsReview()
}

// changing is a change of the settings that waits until the frame is drawn.
func (sc *Screen) changing(edit func(*settings.Settings)) func() {
	return func() { sc.later(func() { sc.host.ChangeSettings(edit) }) }
}

func (sc *Screen) viewAction() widget.Action {
	view := widget.NewAction("Mapsheet", viewKey, sc.changing(func(s *settings.Settings) { s.Mapsheet = !s.Mapsheet }))
	view.Tip = "See the map from above, with its levels and counters."
	if sc.host.Settings().Mapsheet {
		view.Label = "Broadcast"
		view.Tip = "See the arena from the stands, with its heights."
	}
	return view.Named("Change the view")
}

func (sc *Screen) foldAction() widget.Action {
	toggle := sc.changing(func(s *settings.Settings) { s.SheetFolded = !s.SheetFolded })
	fold := widget.NewAction("Hide sheet", foldKey, toggle)
	if sc.sheetIsFolded() {
		fold.Label = "Sheet"
	}
	if sc.gmPanel != nil {
		fold.Refusal = rules.Refusal("the gamemaster's tools have its place")
	} else if sc.showsReview() {
		fold.Refusal = rules.Refusal("the review has its place")
	}
	return fold.Named("Fold the sheet").WithTip("Fold the record sheet away to see more of the arena, or bring it back.")
}
