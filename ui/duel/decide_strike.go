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
	// chosen and pointed are indexes into blows.
	chosen, pointed int
}

func newStrikePlanner(base baseDecider) *strikePlanner {
	s := base.state()
	st := &strikePlanner{baseDecider: base, s: s, targets: s.StrikeTargets(s.Pending.Unit)}
	for _, t := range st.targets {
		st.aimAt(t)
		if st.blows[st.chosen].Err == nil {
			break
		}
	}
	return st
}

func (st *strikePlanner) aimAt(t game.Target) {
	st.target, st.blows = t, advice.Blows(st.s, st.s.Pending.Unit, t)
	st.chosen = advice.BestBlow(st.blows)
}

func (st *strikePlanner) prompt() string {
	if len(st.targets) > 1 {
		return "Pick a physical attack. Click another target, or press {N}."
	}
	return "Pick a physical attack, or hold."
}

func (st *strikePlanner) keys(u *widget.UI) {
	if len(st.targets) > 0 && u.Pressed(nextTargetKey) {
		st.aimAt(after(st.targets, st.target))
	}
	st.pointed = -1
}

func (st *strikePlanner) click(h maps.Hex) {
	i := slices.IndexFunc(st.targets, func(t game.Target) bool { return st.s.HexOf(t) == h })
	if i >= 0 {
		st.aimAt(st.targets[i])
	}
}

func blowName(b rules.Blow) string {
	if b.Kind == rules.Punch {
		return map[rules.Location]string{rules.LA: "Left", rules.RA: "Right"}[b.Limb] + " punch"
	}
	return narrate.Capital(b.Kind.String())
}

func (st *strikePlanner) actions() (actions []widget.Action) {
	for i, blow := range st.blows {
		b := widget.Button{
			Label:    blowName(blow.Command.Blow),
			Detail:   "not now",
			Key:      widget.Key(fmt.Sprint(i + 1)),
			Selected: i == st.chosen,
			Refusal:  blow.Err,
		}
		if blow.Err == nil {
			b.Detail = fmt.Sprintf(
				"%s for %d",
				percent(blow.Strike.Odds()),
				blow.Strike.Damage*blow.Strike.Hits*blow.Strike.Rolls,
			)
		}
		actions = append(actions, widget.Action{Button: b, Do: func() { st.chosen = i }, Hover: func() { st.pointed = i }})
	}
	actions = append(
		actions,
		widget.Action{
			Button: widget.Button{Label: "Hold", Detail: "no attack", Key: widget.Space},
			Do:     func() { st.give(game.Pass{}) },
		},
	)
	if len(st.blows) == 0 {
		return actions
	}
	blow := st.blows[st.chosen]
	return append(actions, widget.Action{
		Button: widget.Button{Label: "STRIKE", Key: widget.Enter, Look: widget.Primary, Centered: true, Refusal: blow.Err},
		Do:     func() { st.give(st.twistThen(blow.Twist, blow.Command)...) },
	})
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
	blow := st.blows[st.chosen]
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
