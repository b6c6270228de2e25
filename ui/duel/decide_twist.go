package duel

import (
	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/ui/widget"
)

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
		declare := widget.NewAction(narrate.Capital(twistWord(twist)), key, func() { t.give(game.Twist{Hexsides: twist}) })
		declare.Selected = twist == t.suggested()
		declare.Hover = func() { t.pointed = twist }
		actions = append(actions, declare.WithDetail(detail))
	}
	return actions
}

func (t *twistPicker) marks(u *widget.UI, _ maps.Hex) {
	actor := t.state().Actor()
	t.arena.ForwardArc(u.Canvas, actor.At.Hex, actor.Facing.Turn(int(t.pointed)))
}
