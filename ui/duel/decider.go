package duel

import (
	"slices"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// decider is the part of the screen that answers one kind of decision. A new one is made for each decision.
type decider interface {
	// prompt tells the player what to do.
	prompt() string
	// keys handles the keys that have no button.
	keys(u *widget.UI)
	// actions are the buttons under the map.
	actions() []widget.Action
	// marks draws on the map, under the 'Mechs. The hex pointed at is zero if there is none.
	marks(u *widget.UI, pointed maps.Hex)
	click(h maps.Hex)
	// card explains the choice in hand, if there is one.
	card() (widget.Card, bool)
	// adjust sets up the acting unit's record sheet.
	adjust(v *sheet.View)
	// board is the map to show.
	board() *maps.Board
}

// baseDecider does nothing, for deciders to build on.
type baseDecider struct{ *Screen }

func (baseDecider) keys(*widget.UI)            {}
func (baseDecider) marks(*widget.UI, maps.Hex) {}
func (baseDecider) click(maps.Hex)             {}
func (baseDecider) card() (widget.Card, bool)  { return widget.Card{}, false }
func (baseDecider) adjust(*sheet.View)         {}
func (d baseDecider) board() *maps.Board       { return &d.state().Board }

// confirmAction is the button that gives a decider's plan, on Enter.
func confirmAction(label string, do func()) widget.Action {
	confirm := widget.NewAction(label, widget.Enter, do).AsPrimary()
	confirm.Centered = true
	return confirm
}

// pass answers the decision by doing nothing.
func (sc *Screen) pass() { sc.give(game.Pass{}) }

// refresh starts on the duel's present decision.
func (sc *Screen) refresh() {
	s := sc.state()
	sc.tell()
	sc.popup = nil
	sc.tapped = maps.Hex{}
	sc.typedHex = ""
	sc.choices = nil
	sc.openOrCloseGMPanel()
	if sc.replay != nil {
		sc.decider = sc.replay
		return
	}
	sc.suggested = nil
	sc.notices.advice = ""
	sc.resultShown = false
	if sc.gmPanel != nil {
		sc.decider = sc.gmPanel
		return
	}
	if cause := sc.assistant.ReviewWait(); cause != "" {
		sc.host.Say("The wait is over: " + cause + ".")
	}
	othersDecide := s.Result == nil && (!sc.client.Asked() || sc.assistant.Waiting())
	if s.Result == nil && (!othersDecide || !sc.playsAnyUnit()) {
		sc.viewed = s.Pending.Unit
	}
	if s.Actor().Placed() {
		sc.arena.Follow(s.Board.Sheet, s.Actor().At)
	}
	switch {
	case othersDecide:
		sc.decider = watchPanel{baseDecider{sc}}
	case s.Pending.Aside:
		sc.decider = newAsideChooser(baseDecider{sc})
	default:
		sc.choices = s.Choices()
		sc.pickHint()
		if s.Pending.Question == game.HowToMove && !sc.host.Settings().ReducedMotion {
			sc.arena.Attend(s.Units, s.Actor().At.Hex)
		}
		sc.decider = sc.deciderFor(s.Pending.Question)
	}
}

// openOrCloseGMPanel has the panel, and the map's secrets, show only while the gamemaster can act.
func (sc *Screen) openOrCloseGMPanel() {
	s := sc.state()
	mayRule := sc.replay == nil && sc.client.Paused() && sc.client.Actor().Gamemaster && s.Check(game.Pause{}) == nil
	switch {
	case !mayRule:
		sc.gmPanel = nil
	case sc.gmPanel == nil:
		sc.gmPanel = &gmPanel{baseDecider: baseDecider{sc}, cursor: s.Actor().At.Hex}
	}
	sc.arena.Secrets = mayRule
}

func (sc *Screen) deciderFor(question game.Question) decider {
	base := baseDecider{sc}
	switch question {
	case game.HowToLayOut:
		return newLayoutPicker(base)
	case game.WhereToStart:
		return newStartPicker(base)
	case game.HowToMove:
		return newMovePlanner(base)
	case game.WhetherToTwist:
		return newTwistPicker(base)
	case game.WhatToFire:
		return newFirePlanner(base)
	case game.WhetherToStrike:
		return newStrikePlanner(base)
	case game.WhereToStep:
		return &stepPicker{baseDecider: base}
	default:
		return resultPanel{base}
	}
}

// playsAnyUnit is false for those who only watch.
func (sc *Screen) playsAnyUnit() bool { return sc.client.Actor().Units != 0 }

// watching reports whether the decision is somebody else's, or a waiting unit's.
func (sc *Screen) watching() bool {
	_, watching := sc.decider.(watchPanel)
	return watching
}

// twistThen is a command, after a twist if the torso is not yet where it needs to be.
func (sc *Screen) twistThen(twist int8, c game.Command) []game.Command {
	if sc.state().Actor().Twist == twist {
		return []game.Command{c}
	}
	return []game.Command{game.Twist{Hexsides: twist}, c}
}

// rival is the enemy that a unit last chose, or else the nearest. It is NoUnit if there is none.
func (sc *Screen) rival(id game.UnitID) game.UnitID {
	s := sc.state()
	if chosen, ok := sc.rivals[id]; ok && s.Units[chosen].Fighting() {
		return chosen
	}
	if enemies := s.Enemies(id); len(enemies) > 0 {
		return enemies[0]
	}
	// All that is left of the enemy may be swarming.
	return game.UnitID(slices.IndexFunc(s.Units, func(u game.Unit) bool {
		return u.Team != s.Units[id].Team && u.Riding()
	}))
}

// unitIn is the unit in or over a hex, or NoUnit. Of two, it is the one on the floor in view.
func (sc *Screen) unitIn(h maps.Hex) game.UnitID {
	s := sc.state()
	if id := s.UnitAt(maps.Position{Hex: h, Level: sc.arena.Showing(s.Board.At(h))}); id != game.NoUnit {
		return id
	}
	for i := range s.Units {
		if u := &s.Units[i]; u.At.Hex == h && u.Out == "" && !u.Riding() {
			return game.UnitID(i)
		}
	}
	return game.NoUnit
}

// enemyIn is the acting unit's enemy in or over a hex. Of several, it is the one last chosen.
func (sc *Screen) enemyIn(h maps.Hex) (game.UnitID, bool) {
	s := sc.state()
	id := sc.unitIn(h)
	if id == game.NoUnit {
		return id, false
	}
	sharing := slices.DeleteFunc(s.Enemies(s.Pending.Unit), func(enemy game.UnitID) bool {
		return !rules.Crowds(s.Units[enemy].At, s.Units[id].At)
	})
	switch {
	case len(sharing) == 0:
		return id, false
	case slices.Contains(sharing, sc.rival(s.Pending.Unit)):
		return sc.rival(s.Pending.Unit), true
	}
	return sharing[0], true
}
