package duel

import (
	"cmp"
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/ui/widget"
)

func (m *movePlanner) modeAction(mode rules.Mode, key widget.Key) widget.Action {
	tip := narrate.ModeEffects(&m.s.Actor().Mech, mode)
	if m.s.Actor().Momentum.Binds && (mode == rules.Walk || mode == rules.Run) {
		tip = "Its speed, and not its pace, decides what is added to its shots."
	}
	b := widget.Button{
		Label: narrate.Capital(m.s.Actor().Design.ModeName(mode)), Key: key, Tip: tip, Selected: m.pinned == mode,
	}
	mp, err := m.s.Allowance(m.gait(mode))
	b.Detail = fmt.Sprintf("%d MP", mp)
	b.Refusal = err
	if mode == rules.Jump {
		u := m.s.Actor()
		b.Detail = fmt.Sprintf("%d hexes", u.JumpHexes(&m.s.Board))
		b.Refusal = m.s.CanJump()
		if u.Airborne() {
			b.Detail = "in the air"
			b.Refusal = nil
		}
	}
	if move, ok := m.plan.(game.Move); ok && move.Mode == mode {
		b.Selected = true
	}
	if b.Refusal == nil {
		b.Swatch = modeColors[mode]
	}
	return widget.Action{Button: b, Do: func() { m.pin(mode) }}
}

func (m *movePlanner) actions() []widget.Action {
	confirm := confirmAction("MOVE", m.confirm)
	if m.plan == nil {
		const noPlan rules.Refusal = "plan a move first: click a hex, step with the arrows, or use Close in"
		confirm.Refusal = cmp.Or[error](m.planner.CanUse(m.gait(rules.Walk)), noPlan)
	}
	const mostBeforeContext = 5
	actions := m.modeActions()
	if m.s.Rules().Battle || !m.s.Actor().Design.IsMech() {
		for _, offer := range m.offerActions(m.s.Offers()) {
			if offer.Refusal == nil && len(actions) < mostBeforeContext {
				actions = append(actions, offer.WithTip(offer.Detail).WithDetail(""))
			}
		}
	}
	return append(actions, m.contextAction(), m.moreAction(m.extras), m.stayAction(), confirm)
}

// modeActions has the ways of moving that the unit's kind has, at this scale.
func (m *movePlanner) modeActions() []widget.Action {
	d := m.s.Actor().Design
	actions := []widget.Action{m.modeAction(rules.Walk, "W")}
	if d.Motive().Runs {
		actions = append(actions, m.modeAction(rules.Run, "R"))
	}
	if d.Motive().Runs && !d.Scales().Standard {
		actions = append(actions, m.modeAction(rules.Sprint, "S"), m.modeAction(rules.Evade, "D"))
	}
	if m.s.Actor().Momentum.Applies && !d.IsMech() && !m.s.Actor().Hull.Overturned {
		actions = append(actions, m.stuntsAction())
	}
	if d.IsMech() || d.Jump > 0 {
		actions = append(actions, m.modeAction(rules.Jump, "J"))
	}
	return actions
}

func (m *movePlanner) stayAction() widget.Action {
	if m.s.Actor().Airborne() {
		return widget.NewAction("Fly on", widget.Space, m.pass).Named("Stay").WithDetail("same facing")
	}
	if m.s.Actor().Coasts() {
		return m.coastAction()
	}
	stay := widget.NewAction("Stay", widget.Space, m.pass).WithDetail("and take aim")
	if m.s.Rules().FreeFire {
		stay.Detail = "in this hex"
	}
	stay.Hover = func() { m.pointed = game.Pass{} }
	return stay
}

func (m *movePlanner) closeInAction() widget.Action {
	closeIn := func() {
		if m.pinned == rules.Jump {
			m.pin(rules.Jump)
		}
		m.adopt(m.closeIn())
	}
	return widget.NewAction("Close in", "C", closeIn).
		WithDetail("best path").
		WithTip("Plan the move that gets farthest along the way to the enemy.").
		Unless(m.planner.CanUse(m.gaits()[0]))
}

func (m *movePlanner) standUpAction() widget.Action {
	stand := widget.NewAction("Stand up", "U", func() { m.adopt(m.standUp(), nil) })
	stand.Selected = m.plan == game.Command(m.standUp())
	switch {
	case m.s.Rules().PaysInMP:
		stand.Detail = fmt.Sprint(rules.StandingMP, " MP")
	case m.s.Actor().Design.IsMech():
		stand.Detail = fmt.Sprint(rules.Stand.Heat(), " heat")
	}
	return stand.Unless(m.s.Actor().CanStand())
}

func (m *movePlanner) confirm() {
	if move, walks := m.plan.(game.Move); walks && m.meetsCrates() {
		move.KicksLeft = m.kicksLeft
		m.give(move)
		return
	}
	m.give(m.plan)
}

// meetsCrates reports whether the plan in hand walks into any.
func (m *movePlanner) meetsCrates() bool {
	move, moves := m.plan.(game.Move)
	crated := func(h maps.Hex) bool { return m.s.Board.At(h).Terrain == maps.Crates }
	return moves && move.Mode == rules.Walk && slices.ContainsFunc(m.preview(move).Course[1:], crated)
}

// contextAction is the button for a choice that the plan in hand leaves open, or else Stand up or Close in.
func (m *movePlanner) contextAction() widget.Action {
	jump, jumps := m.plan.(game.Jump)
	switch {
	case jumps && m.preview(jump).Leap.Forks:
		return m.otherLineAction(jump)
	case m.meetsCrates():
		return m.cratesAction()
	case m.s.Actor().Prone:
		return m.standUpAction()
	}
	return m.closeInAction()
}

func (m *movePlanner) otherLineAction(jump game.Jump) widget.Action {
	jump.OtherLine = !jump.OtherLine
	adopt := func() { m.adopt(jump, m.s.Check(jump)) }
	other := widget.NewAction("Other line", "C", func() { m.later(adopt) }).WithDetail("as direct")
	other.Repeats = true
	return other.WithTip("Two lines are equally direct, and end this turn over different hexes.")
}

func (m *movePlanner) cratesAction() widget.Action {
	crates := widget.NewAction("Crates", "C", func() { m.kicksLeft = !m.kicksLeft }).WithDetail("to the right")
	crates.Repeats = true
	if m.kicksLeft {
		crates.Detail = "to the left"
	}
	return crates.WithTip("Which side it kicks the crates to, if there is room there.")
}

// extras lists the rarer ways to spend the Movement Phase.
func (m *movePlanner) extras() []widget.Action {
	charging := []rules.Gait{m.gait(rules.Walk), m.gait(rules.Run)}
	charge, chargeErr := m.planner.Charge(game.Target{Unit: m.enemy}, charging)
	ram, ramErr := m.planner.Ram(charging)
	dive, diveErr := m.deathFromAbove()
	drop, dropErr := m.planner.Along(m.path().Then(rules.Drop), m.gaits())
	reconfigure := widget.NewAction("Reconfigure a TIC", "", func() { m.decider = newTICEditor(m, rules.TICA) })
	d := m.s.Actor().Design
	verb := narrate.Capital(d.BlowName(rules.Charge))
	var actions []widget.Action
	offerIf := func(applies bool, a widget.Action) {
		if applies {
			actions = append(actions, a)
		}
	}
	charges := d.IsMech() || d.IsGroundVehicle()
	offerIf(charges, m.planAction(verb, "Run into the enemy. Takes the whole turn.", charge).Unless(chargeErr))
	offerIf(d.IsMech(), m.planAction("Death From Above", "Land on the enemy with a one-turn jump.", dive).Unless(diveErr))
	offerIf(charges, m.planAction(verb+" a structure", "Run into the nearest wall, pylon or building.", ram).
		Unless(ramErr))
	offerIf(d.IsMech(), m.planAction("Drop to the ground", "At the end of the move planned, or here.", drop).
		Unless(dropErr))
	offerIf(!m.s.Rules().FreeFire, reconfigure.WithDetail("Takes the whole turn.").Unless(m.s.Check(game.Reconfigure{})))
	offerIf(m.s.Actor().Momentum.Applies && d.IsMech(), m.stuntsAction())
	if m.s.Actor().Design.Has(rules.MASC) {
		actions = append(actions, m.mascAction())
	}
	return actions
}

// planAction makes a command the plan in hand, and goes into or out of jump mode to suit it.
func (m *movePlanner) planAction(label, detail string, c game.Command) widget.Action {
	plan := func() {
		_, jumps := c.(game.Jump)
		if jumps != (m.pinned == rules.Jump) {
			m.pin(rules.Jump)
		}
		m.adopt(c, nil)
	}
	return widget.NewAction(label, "", plan).WithDetail(detail)
}

// deathFromAbove is the jump that lands on the enemy this turn.
func (m *movePlanner) deathFromAbove() (game.Command, error) {
	dive, err := m.planner.Jump(m.s.Units[m.enemy].At.Hex)
	if !m.s.Units[m.enemy].Design.IsMech() {
		dive.Dive = true
		err = m.s.Check(dive)
	}
	if err == nil && m.preview(dive).After.Actor().Orders.Strike == nil {
		reach := m.s.Actor().JumpMP(&m.s.Board)
		err = rules.Refusal(fmt.Sprintf("the target must be on the ground within %d hexes, a one-turn jump", reach))
	}
	return dive, err
}

func (m *movePlanner) mascAction() widget.Action {
	toggle := widget.NewAction("Use MASC", "", func() {
		m.masc = !m.masc
		m.replan()
	})
	toggle.Detail = fmt.Sprintf("Faster runs and sprints. The legs seize unless you roll %d+.", m.s.Actor().MASCNeed())
	toggle.Selected = m.masc
	_, err := m.s.Allowance(rules.Gait{Mode: rules.Run, MASC: true})
	return toggle.Unless(err)
}
