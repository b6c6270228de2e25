package duel

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/advice"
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
			Key:      widget.Key(fmt.Sprint(i + 1)),
			Selected: h == selected,
		}
		if s.Actor().Placed() {
			b.Detail = s.Actor().At.Hex.Toward(h).String()
		}
		actions = append(actions, widget.Action{Button: b, Do: func() { choose(h) }})
	}
	return actions
}

func (sc *Screen) markHexes(u *widget.UI) {
	for i, h := range sc.state().Pending.Hexes {
		sc.arena.Rim(u.Canvas, h, widget.Accent)
		if len(sc.state().Pending.Hexes) <= mostHexButtons && game.TraitsOf(sc.state().Board.Sheet).LetteredStarts == 0 {
			render.Tag(u.Canvas, sc.arena.Center(h), fmt.Sprint(i+1), 12, widget.Accent)
		}
	}
}

// stepPicker answers where to step after a charge, Death From Above or domino.
type stepPicker struct{ baseDecider }

func (st stepPicker) prompt() string {
	s := st.state()
	switch {
	case s.Pending.Optional:
		return fmt.Sprintf(
			"A 'Mech is being forced into your hex. Dodge on a Piloting Roll (%s), or stay.",
			percent(s.Actor().PilotingTarget(s.Actor().Moved.Mode).Odds()),
		)
	case s.Shoves[0].Kind == rules.Charge:
		return "The charge missed. Pick the side to pass on."
	}
	return "The Death From Above missed. Pick a hex to step out to."
}

func (st stepPicker) actions() []widget.Action {
	actions := st.hexActions(maps.Hex{}, st.click)
	if st.state().Pending.Optional {
		actions = append(
			actions,
			widget.Action{
				Button: widget.Button{Label: "Stay", Detail: "and be shoved", Key: widget.Space},
				Do:     func() { st.give(game.Pass{}) },
			},
		)
	}
	return actions
}

func (st stepPicker) click(h maps.Hex) { st.give(game.Step{Hex: h}) }

// twistPicker answers the Reaction Phase.
type twistPicker struct {
	baseDecider
	// best is, for each twist from left to right, the best shot that it would leave.
	best    [3]advice.Shot
	pointed int8
}

func newTwistPicker(base baseDecider) *twistPicker {
	s := base.state()
	t := &twistPicker{baseDecider: base}
	for i := range t.best {
		t.best[i] = advice.BestShotTwisted(s, s.Pending.Unit, game.Target{Unit: base.rival(s.Pending.Unit)}, int8(i-1))
	}
	return t
}

func (t *twistPicker) prompt() string {
	return "Declare a torso twist, before anyone fires. Enter takes the best."
}

// suggested is the twist with the best shot: straight ahead, unless another does better.
func (t *twistPicker) suggested() (twist int8) {
	for i, shot := range t.best {
		if shot.Err == nil && shot.Expected > t.best[twist+1].Expected {
			twist = int8(i - 1)
		}
	}
	return twist
}

func (t *twistPicker) keys(u *widget.UI) {
	t.pointed = t.suggested()
	if u.Pressed(widget.Enter) {
		t.give(game.Twist{Hexsides: t.pointed})
	}
}

func (t *twistPicker) actions() (actions []widget.Action) {
	for i, key := range []widget.Key{"Q", widget.Space, "E"} {
		twist := int8(i - 1)
		detail, _ := shotSummary(&t.state().Actor().Mech, t.best[i])
		actions = append(actions, widget.Action{
			Button: widget.Button{
				Label:    narrate.Capital(twistWord(twist)),
				Detail:   detail,
				Key:      key,
				Selected: twist == t.suggested(),
			},
			Do:    func() { t.give(game.Twist{Hexsides: twist}) },
			Hover: func() { t.pointed = twist },
		})
	}
	return actions
}

func (t *twistPicker) marks(u *widget.UI, _ maps.Hex) {
	actor := t.state().Actor()
	t.arena.ForwardArc(u.Canvas, actor.At.Hex, actor.Facing.Turn(int(t.pointed)))
}

// resultPanel is the screen once the duel is over.
type resultPanel struct{ baseDecider }

func (sp resultPanel) prompt() string {
	return narrate.Verdict(sp.state().Setup(), *sp.state().Result) + "."
}

func (sp resultPanel) actions() []widget.Action {
	return []widget.Action{
		{Button: widget.Button{Label: "Result", Key: widget.Enter, Look: widget.Primary, Centered: true}, Do: func() {
			sp.resultShown = true
			sp.host.Finished()
		}},
	}
}
