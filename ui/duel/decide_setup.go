package duel

import (
	"slices"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/ui/widget"
)

// setUpAction leaves the rest of the arena's set-up to the dice.
func (sc *Screen) setUpAction() widget.Action {
	a := sc.commandAction("Set it up for me", "", game.SetUpForMe{})
	a.Key = widget.Space
	a.Centered = true
	return a
}

// layoutPicker answers how to lay the arena out. The map shows the choice in hand.
type layoutPicker struct {
	baseDecider
	choices []game.Lay
	plan    game.Lay
	boards  map[game.Lay]*maps.Board
}

func newLayoutPicker(base baseDecider) *layoutPicker {
	choices := base.state().Pending.Layouts
	return &layoutPicker{baseDecider: base, choices: choices, plan: choices[0], boards: map[game.Lay]*maps.Board{}}
}

func (l *layoutPicker) board() *maps.Board {
	if l.boards[l.plan] == nil {
		l.boards[l.plan] = new(l.state().Laid(l.plan))
	}
	return l.boards[l.plan]
}

func (l *layoutPicker) prompt() string {
	s := l.state()
	switch {
	case l.plan.Without != 0:
		return "Pick the third to leave out. The beacons will mark the other two."
	case s.Layout.Wanted != nil:
		return "Your opponent wants to go on. Pick the section that lies beyond: " + l.plan.Section.Face.String() + "."
	case len(s.Layout.Sections) > 0:
		return "Pick the second section, and its side: " + l.plan.Section.Face.String() + "."
	}
	return "Pick the first section: " + l.plan.Section.Face.String() + "."
}

func (l *layoutPicker) actions() (actions []widget.Action) {
	var slots []maps.Slot
	for _, c := range l.choices {
		if !slices.Contains(slots, c.Section.Slot) {
			slots = append(slots, c.Section.Slot)
		}
		if c.Section.Slot != l.plan.Section.Slot {
			continue
		}
		b := widget.Button{
			Name:     c.Section.Face.String(),
			Tip:      c.Section.Face.String(),
			Label:    string(rune('A' + c.Section.Face)),
			Centered: true,
		}
		if c.Without != 0 {
			b = widget.Button{Label: narrate.Capital(maps.ThirdName(c.Without)), Detail: "is out of bounds"}
		}
		b.Key = widget.NumberKey(len(actions))
		b.Selected = c == l.plan
		actions = append(actions, widget.Action{Button: b, Do: func() { l.later(func() { l.plan = c }) }})
	}
	if len(slots) > 1 {
		nextSide := func() { l.plan.Section.Slot = nextAfter(slots, l.plan.Section.Slot) }
		side := l.plan.Section.From(l.state().Layout.Sections[0].Slot)
		actions = append(actions, widget.NewAction("Side", "E", func() { l.later(nextSide) }).WithDetail(side))
	}
	if l.state().Phase == game.SetUpPhase {
		actions = append(actions, l.setUpAction())
	}
	return append(actions, confirmAction("LAY IT", func() { l.give(l.plan) }))
}

// startPicker answers where to start.
type startPicker struct {
	baseDecider
	plan game.Deploy
}

func newStartPicker(base baseDecider) *startPicker {
	return &startPicker{base, base.state().SuggestStart()}
}

func (st *startPicker) choose(h maps.Hex) {
	if h != st.plan.Hex && slices.Contains(st.state().Pending.Hexes, h) {
		st.plan = game.Deploy{Hex: h, Facing: st.state().FacingInward(h)}
		st.arena.Reveal(h)
	}
}

func (st *startPicker) chosen(h maps.Hex) bool { return h == st.plan.Hex }
func (st *startPicker) confirm()               { st.give(st.plan) }

func (st *startPicker) prompt() string {
	if st.state().Rules().Battle {
		return st.worded("Click a hex of your zone, and again to deploy there. {Q} and {E} change the facing.",
			"Tap a marked hex, and again to deploy.")
	}
	return st.worded("Click a marked hex to start in. The small arrows, or {Q} and {E}, change the facing.",
		"Tap a marked hex, and again to start.")
}

func (st *startPicker) pivot() (maps.Hex, maps.Facing, bool) {
	return st.plan.Hex, st.plan.Facing, true
}
func (st *startPicker) canFace(maps.Facing) error { return nil }
func (st *startPicker) face(f maps.Facing)        { st.plan.Facing = f }

func (st *startPicker) keys(u *widget.UI) {
	hexes := st.state().Pending.Hexes
	st.facingKeys(u, st)
	if u.Pressed(widget.Right) || u.Pressed(widget.Down) {
		st.choose(nextAfter(hexes, st.plan.Hex))
	} else if u.Pressed(widget.Left) || u.Pressed(widget.Up) {
		st.choose(hexes[(slices.Index(hexes, st.plan.Hex)+len(hexes)-1)%len(hexes)])
	}
}

func (st *startPicker) actions() []widget.Action {
	hexes := st.state().Pending.Hexes
	var actions []widget.Action
	if len(hexes) <= mostHexButtons {
		actions = st.hexActions(st.plan.Hex, st.choose)
	} else {
		next := widget.NewAction("Next start", nextTargetKey, func() { st.choose(nextAfter(hexes, st.plan.Hex)) })
		next.Repeats = true
		actions = append(actions, next.WithDetail(st.worded("or use the arrows", "or tap one")))
	}
	return append(actions, st.setUpAction(), confirmAction("START", st.confirm))
}

func (st *startPicker) marks(u *widget.UI, _ maps.Hex) {
	ghost := *st.state().Actor()
	ghost.At = st.surfaceOf(st.plan.Hex)
	ghost.Facing = st.plan.Facing
	if st.state().Rules().Battle {
		st.arena.Region(u.Canvas, st.state().Pending.Hexes, render.TeamText(ghost.Team), 0.25)
	}
	st.arena.Ghost(u.Canvas, &ghost, 0.9)
}

func (st *startPicker) click(h maps.Hex) {
	if st.chosen(h) {
		st.confirm()
	} else {
		st.choose(h)
	}
}

// elevatorActions work the elevator that the acting unit stands on.
func (sc *Screen) elevatorActions() []widget.Action {
	h := sc.state().Actor().At.Hex
	if sc.state().Board.At(h).Terrain != maps.Elevator {
		return nil
	}
	up := sc.commandAction("Ride up", "", game.Elevate{Hex: h, Up: true})
	down := sc.commandAction("Ride down", "", game.Elevate{Hex: h})
	up.Key, down.Key = "]", "["
	return []widget.Action{up, down}
}
