package duel

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// strikePlanner answers the Physical Attack Phase.
type strikePlanner struct {
	baseDecider
	s       *game.State
	targets []game.Target
	target  game.Target
	blows   []advice.Blow
	// picked and pointed are indexes into blows.
	picked, pointed int
}

func newStrikePlanner(base baseDecider) *strikePlanner {
	s := base.state()
	st := &strikePlanner{baseDecider: base, s: s, targets: s.StrikeTargets(s.Pending.Unit)}
	for _, t := range st.targets {
		st.aimAt(t)
		if st.blows[st.picked].Err == nil {
			break
		}
	}
	return st
}

func (st *strikePlanner) aimAt(t game.Target) {
	st.target = t
	st.blows = advice.Blows(st.s, st.s.Pending.Unit, t)
	st.picked = advice.BestBlow(st.blows)
}

func (st *strikePlanner) prompt() string {
	if len(st.targets) > 1 {
		return st.worded("Pick a physical attack. Click another target, or press {N}.", "Pick an attack, or tap a target.")
	}
	return "Pick a physical attack, or hold."
}

func (st *strikePlanner) keys(u *widget.UI) {
	if len(st.targets) > 0 && u.Pressed(nextTargetKey) {
		st.aimAt(nextAfter(st.targets, st.target))
	}
	st.pointed = -1
}

func (st *strikePlanner) click(h maps.Hex) {
	if st.chooseFriendIn(h) {
		return
	}
	i := slices.IndexFunc(st.targets, func(t game.Target) bool { return st.s.HexOf(t) == h })
	if i >= 0 && st.targets[i] != st.target {
		st.aimAt(st.targets[i])
	}
}

func (st *strikePlanner) choose(h maps.Hex) { st.click(h) }

func (st *strikePlanner) chosen(h maps.Hex) bool {
	return len(st.blows) > 0 && h == st.s.HexOf(st.target)
}

func (st *strikePlanner) confirm() {
	blow := st.blows[st.picked]
	if blow.Err != nil {
		st.refuse(blow.Err)
		return
	}
	st.give(st.twistThen(blow.Twist, blow.Command)...)
}

var armSides = map[rules.Location]string{rules.LA: "Left", rules.RA: "Right"}

func blowName(b rules.Blow) string {
	if b.Kind == rules.Punch {
		return armSides[b.Limb] + " punch"
	}
	return narrate.Capital(b.Kind.String())
}

func (st *strikePlanner) actions() []widget.Action {
	actions := st.offerActions(st.s.SpecialAttacks(st.s.Pending.Unit))
	crowded := len(actions) > 0
	for i, blow := range st.blows {
		if crowded && blow.Err != nil {
			continue
		}
		detail := "not now"
		if blow.Err == nil {
			damage := blow.Strike.Damage * blow.Strike.Hits * blow.Strike.Rolls
			detail = fmt.Sprintf("%s for %d", narrate.Percent(blow.Strike.Odds()), damage)
		}
		choose := widget.NewAction(blowName(blow.Command.Blow), widget.NumberKey(i), func() { st.picked = i })
		choose.Selected = i == st.picked
		choose.Hover = func() { st.pointed = i }
		actions = append(actions, choose.WithDetail(detail).Unless(blow.Err))
	}
	actions = append(actions, widget.NewAction("Hold", widget.Space, st.pass).WithDetail("no attack"))
	if len(st.blows) == 0 {
		return actions
	}
	return append(actions, confirmAction("STRIKE", st.confirm).Unless(st.blows[st.picked].Err))
}

func (st *strikePlanner) marks(u *widget.UI, _ maps.Hex) {
	if len(st.blows) > 0 {
		st.arena.Reticle(u.Canvas, st.s.HexOf(st.target))
	}
}

func (st *strikePlanner) card() (widget.Card, bool) {
	if len(st.blows) == 0 {
		return widget.Card{}, false
	}
	blow := st.blows[st.picked]
	if st.pointed >= 0 {
		blow = st.blows[st.pointed]
	}
	card := widget.Card{Title: blowName(blow.Command.Blow) + " → " + targetName(st.s, st.target)}
	if blow.Err != nil {
		card.Text = widget.Sentence(blow.Err.Error())
	} else {
		addBlow(&card, st.s, blow)
	}
	return card, true
}
