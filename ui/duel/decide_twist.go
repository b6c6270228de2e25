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
	// plan is the twist in hand: the best, until a finger chooses another.
	plan int8
}

func newTwistPicker(base baseDecider) *twistPicker {
	s := base.state()
	t := &twistPicker{baseDecider: base}
	for i := range t.best {
		t.best[i] = advice.BestShotTwisted(s, s.Pending.Unit, game.Target{Unit: base.rival(s.Pending.Unit)}, int8(i-1))
	}
	t.plan = t.suggested()
	return t
}

func (t *twistPicker) prompt() string {
	return t.worded("Declare a torso twist, before anyone fires. Enter takes the best.",
		"Twist: tap a side, and again to declare.")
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
	t.pointed = t.plan
	if u.Pressed(widget.Enter) {
		t.confirm()
	}
}

// toward is the twist that turns the torso most nearly to a hex.
func (t *twistPicker) toward(h maps.Hex) int8 {
	actor := t.state().Actor()
	switch actor.At.Hex.Toward(h) {
	case actor.Facing.Turn(-1), actor.Facing.Turn(-2):
		return -1
	case actor.Facing.Turn(1), actor.Facing.Turn(2):
		return 1
	default:
		return 0
	}
}

func (t *twistPicker) choose(h maps.Hex) {
	if t.state().Board.At(h).InArena() {
		t.plan = t.toward(h)
	}
}

func (t *twistPicker) chosen(h maps.Hex) bool {
	return t.state().Board.At(h).InArena() && t.plan == t.toward(h)
}

func (t *twistPicker) confirm() { t.give(game.Twist{Hexsides: t.plan}) }

// card is the shot that a tapped twist would leave. A mouse has the buttons' own words.
func (t *twistPicker) card() (widget.Card, bool) {
	if t.tapped == (maps.Hex{}) {
		return widget.Card{}, false
	}
	card := widget.Card{Title: "Twist " + twistWord(t.plan)}
	shot, odds := shotSummary(&t.state().Actor().Mech, t.best[t.plan+1])
	card.Add("Your shot", shot, oddsColor(odds))
	return card, true
}

func (t *twistPicker) actions() (actions []widget.Action) {
	for i, key := range []widget.Key{"Q", widget.Space, "E"} {
		twist := int8(i - 1)
		detail, _ := shotSummary(&t.state().Actor().Mech, t.best[i])
		declare := widget.NewAction(narrate.Capital(twistWord(twist)), key, func() { t.give(game.Twist{Hexsides: twist}) })
		declare.Selected = twist == t.plan
		declare.Hover = func() { t.pointed = twist }
		actions = append(actions, declare.WithDetail(detail))
	}
	return actions
}

func (t *twistPicker) marks(u *widget.UI, _ maps.Hex) {
	actor := t.state().Actor()
	t.arena.ForwardArc(u.Canvas, actor.At.Hex, actor.Facing.Turn(int(t.pointed)))
}
