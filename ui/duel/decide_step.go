package duel

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/widget"
)

const mostHexButtons = 6

// hexActions is a numbered button for each hex on offer.
func (sc *Screen) hexActions(selected maps.Hex, choose func(maps.Hex)) (actions []widget.Action) {
	s := sc.state()
	for i, h := range s.Pending.Hexes {
		b := widget.Button{
			Label:    h.String(),
			Detail:   s.Board.At(h).Terrain.String(),
			Key:      widget.NumberKey(i),
			Selected: h == selected,
		}
		if s.Actor().Placed() {
			b.Detail = s.Actor().At.Hex.Toward(h).String()
		}
		actions = append(actions, widget.Action{Button: b, Do: func() { choose(h) }})
	}
	return actions
}

// markHexes rings the hexes on offer, and numbers them as their buttons are, unless the map has lettered them.
func (sc *Screen) markHexes(u *widget.UI) {
	s := sc.state()
	if s.Rules().Battle && s.Pending.Question == game.WhereToStart {
		return // a zone is shaded as a whole
	}
	for i, h := range s.Pending.Hexes {
		sc.arena.Rim(u.Canvas, h, widget.Accent)
		if len(s.Pending.Hexes) <= mostHexButtons && game.TraitsOf(s.Board.Sheet).LetteredStarts == 0 {
			render.Tag(u.Canvas, sc.arena.Center(h), fmt.Sprint(i+1), 12, widget.Accent)
		}
	}
}

// stepPicker answers where to step after a charge, Death From Above or domino.
type stepPicker struct {
	baseDecider
	// plan is the hex that a finger has chosen, if any.
	plan maps.Hex
}

func (st *stepPicker) prompt() string {
	s := st.state()
	switch {
	case s.Pending.Optional:
		odds := s.Actor().PilotingTarget(s.Actor().Moved.Mode).Odds()
		const wording = "A unit is being forced into your hex. Dodge on a Piloting Roll (%s), or stay."
		return fmt.Sprintf(wording, narrate.Percent(odds))
	case s.Shoves[0].Kind == rules.Charge:
		return "The charge missed. Pick the side to pass on."
	}
	return "The Death From Above missed. Pick a hex to step out to."
}

func (st *stepPicker) actions() []widget.Action {
	actions := st.hexActions(st.plan, st.click)
	if st.state().Pending.Optional {
		actions = append(actions, widget.NewAction("Stay", widget.Space, st.pass).WithDetail("and be shoved"))
	}
	return actions
}

func (st *stepPicker) click(h maps.Hex) { st.give(game.Step{Hex: h}) }

func (st *stepPicker) choose(h maps.Hex) {
	if err := st.state().Check(game.Step{Hex: h}); err != nil {
		st.refuse(err)
		return
	}
	st.plan = h
}

func (st *stepPicker) chosen(h maps.Hex) bool { return h == st.plan && h != maps.Hex{} }
func (st *stepPicker) confirm()               { st.click(st.plan) }

func (st *stepPicker) marks(u *widget.UI, _ maps.Hex) {
	if st.plan != (maps.Hex{}) {
		ghost := *st.state().Actor()
		ghost.At = st.surfaceOf(st.plan)
		st.arena.Ghost(u.Canvas, &ghost, 0.85)
	}
}

func (st *stepPicker) card() (widget.Card, bool) {
	ground := narrate.Capital(narrate.Hex(st.state().Board.At(st.plan).Public()))
	card := widget.Card{Title: "Step to " + st.plan.String(), Text: ground + ". Tap it again to go."}
	return card, st.plan != maps.Hex{}
}
