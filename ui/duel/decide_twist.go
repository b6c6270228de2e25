package duel

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/ui/widget"
)

// twistPicker answers the Reaction Phase.
type twistPicker struct {
	baseDecider
	// twists runs from left to right, and best has the best shot that each would leave.
	twists  []int8
	best    map[int8]advice.Shot
	pointed int8
	// plan is the twist in hand: the best, until a finger chooses another.
	plan int8
}

func newTwistPicker(base baseDecider) *twistPicker {
	s := base.state()
	id := s.Pending.Unit
	t := &twistPicker{baseDecider: base, best: map[int8]advice.Shot{}, plan: s.Actor().Twist}
	t.twists = slices.Sorted(slices.Values(s.Actor().Twists()))
	for _, twist := range t.twists {
		t.best[twist] = advice.BestShotTwisted(s, id, game.Target{Unit: base.rival(id)}, twist)
	}
	// It stays as it is, unless another does better.
	for _, twist := range t.twists {
		if shot := t.best[twist]; shot.Err == nil && shot.Expected > t.best[t.plan].Expected {
			t.plan = twist
		}
	}
	return t
}

func (t *twistPicker) prompt() string {
	if !t.state().Actor().Design.IsMech() {
		return t.worded("Turn the turret, before anyone fires. Enter takes the best.",
			"Turret: tap a side, and again to declare.")
	}
	return t.worded("Declare a torso twist, before anyone fires. Enter takes the best.",
		"Twist: tap a side, and again to declare.")
}

func (t *twistPicker) keys(u *widget.UI) {
	t.pointed = t.plan
	if u.Pressed(widget.Enter) {
		t.confirm()
	}
}

// toward is the twist that turns the torso or turret most nearly to a hex.
func (t *twistPicker) toward(h maps.Hex) int8 {
	actor := t.state().Actor()
	for _, twist := range t.twists {
		if actor.Facing.Turn(int(twist)) == actor.At.Hex.Toward(h) {
			return twist
		}
	}
	switch actor.At.Hex.Toward(h) {
	case actor.Facing.Turn(-2):
		return -1
	case actor.Facing.Turn(2):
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
	card := widget.Card{Title: "Twist " + game.TwistWord(t.plan)}
	shot, odds := shotSummary(&t.state().Actor().Mech, t.best[t.plan])
	card.Add("Your shot", shot, oddsColor(odds))
	return card, true
}

var twistKeys = map[int8]widget.Key{-1: "Q", 0: widget.Space, 1: "E"}

func (t *twistPicker) actions() (actions []widget.Action) {
	for _, twist := range t.twists {
		detail, _ := shotSummary(&t.state().Actor().Mech, t.best[twist])
		if len(t.twists) > len(twistKeys) {
			detail = fmt.Sprintf("%.1f damage", t.best[twist].Expected) // six buttons leave little room
		}
		label := narrate.Capital(game.TwistWord(twist))
		declare := widget.NewAction(label, twistKeys[twist], func() { t.give(game.Twist{Hexsides: twist}) })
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
