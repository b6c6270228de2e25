package game

import (
	"slices"

	"mechduel/maps"
	"mechduel/rules"
	"mechduel/rules/livery"
)

// begin sets a duel up and runs it to its first decision.
func begin(setup Setup, r *referee) error {
	m, err := newMatch(setup)
	if err != nil {
		return err
	}
	r.State = &State{match: m, Board: maps.Board{Sheet: m.ground.Usual()}}
	for _, e := range m.Entrants {
		u := Unit{Mech: e.Mech.Clone(), Team: e.Team}
		u.Prone = u.Prone || u.CanStand() != nil
		if u.Design.Robotic {
			u.Pilot.Gunnery = rules.RoboticGunnery
		}
		u.dressAgainst(r.Units)
		r.Units = append(r.Units, u)
	}
	r.before = r.Board
	for _, h := range m.hooks {
		if h.setUp != nil {
			h.setUp(r)
		}
	}
	r.orderDeployment()
	r.advance()
	return nil
}

// dressAgainst changes a unit's paint if it could be taken for that of the first of its enemies.
func (u *Unit) dressAgainst(earlier []Unit) {
	i := slices.IndexFunc(earlier, func(other Unit) bool { return other.Team != u.Team })
	if i < 0 || u.Paint == (livery.Livery{}) && earlier[i].Paint == (livery.Livery{}) {
		return
	}
	u.Paint = u.Paint.OrSide(int(u.Team)).Away(earlier[i].Paint.OrSide(int(earlier[i].Team)))
}

// advance runs the duel until somebody must decide, or it is over.
func (r *referee) advance() {
	r.Pending = Decision{}
	for r.Result == nil && r.Pending.Question == Nothing {
		switch {
		case r.offerLayout():
		case len(r.Shoves) > 0:
			r.nextShove()
		case r.Unsettled:
			r.settle()
		case r.asksUnits() && r.Next < len(r.Order):
			r.offer(r.Order[r.Next])
		case !r.Resolved:
			r.Resolved, r.Unsettled = true, true
			r.resolvePhase()
		default:
			r.openNextPhase()
		}
	}
	r.carryRiders()
}

func (s *State) asksUnits() bool { return s.Phase != InitiativePhase && s.Phase < HeatPhase }

// offer asks a unit for its decision, or passes for it if it has none to make.
func (r *referee) offer(id UnitID) {
	q := r.question(id)
	switch {
	case q == WhereToStart:
		r.offerStart(id)
	case q != Nothing:
		r.Pending = Decision{Question: q, Unit: id}
	case len(r.Asides(id)) > 0:
		r.Pending = Decision{Question: r.asideQuestion(), Unit: id, Aside: true}
	default:
		r.pass(id)
	}
}

// question is what a unit has to decide in this phase.
func (s *State) question(id UnitID) Question {
	u := &s.Units[id]
	canAttack := u.CanAttack() == nil
	switch {
	case s.Phase == SetUpPhase && u.Out == "" && !u.Placed() && !u.Riding():
		return WhereToStart
	case !u.Fighting(), u.Immobile():
	case s.Phase == MovementPhase && u.Orders.Actions > 0 && s.canMove(id):
		return HowToMove
	case s.Phase == ReactionPhase && canAttack && u.CanTwist() == nil && s.twistMatters(id):
		return WhetherToTwist
	case s.Phase == WeaponPhase && (canAttack && s.hasShot(id) || s.ruleAsks(id) || s.hasSpecialAttack(id)):
		return WhatToFire
	case s.Phase == PhysicalPhase && canAttack && (s.hasStrike(id) || s.hasSpecialAttack(id)):
		return WhetherToStrike
	}
	return Nothing
}

// canMove reports whether a unit has anything to decide in the Movement Phase. A 'Mech always has.
func (s *State) canMove(id UnitID) bool {
	u := &s.Units[id]
	return !u.Orders.Halted && (u.Design.IsMech() || u.WalkMP() > 0 || u.Aloft || len(s.Passengers(id)) > 0)
}

func (s *State) ruleAsks(id UnitID) bool {
	return s.Units[id].Orders.Actions > 0 &&
		slices.ContainsFunc(s.match.hooks, func(h *hooks) bool { return h.asks != nil && h.asks(s, id) })
}

// pass ends a unit's part in the phase with nothing declared.
func (r *referee) pass(id UnitID) {
	if u := &r.Units[id]; u.Fighting() && r.Phase == MovementPhase && u.Coasts() {
		r.coast(id)
	} else if u.Fighting() && !u.Immobile() {
		switch r.Phase {
		case MovementPhase:
			if r.canMove(id) && u.Moved.Spent == 0 {
				r.emit(r.moved(id, u.At.Hex, nil))
			}
		case WeaponPhase:
			r.aimByDefault(id)
		default:
		}
	}
	r.done(id)
}

// done ends a unit's part in the phase.
func (r *referee) done(id UnitID) {
	r.Next++
	r.Unsettled = r.Unsettled || r.Phase == MovementPhase
	if r.Phase == MovementPhase {
		r.Units[id].endMovement()
	}
	for _, h := range r.match.hooks {
		if h.moved != nil && r.Phase == MovementPhase {
			h.moved(r, id)
		}
	}
	if r.match.sequential && (r.Phase == WeaponPhase || r.Phase == PhysicalPhase) {
		r.resolveAttacks([]UnitID{id})
		r.Unsettled = true
	}
}

func (r *referee) resolveAttacks(ids []UnitID) {
	if r.Phase == WeaponPhase {
		r.resolveFire(ids)
	} else {
		r.resolveStrikes(ids)
	}
}

func (r *referee) resolvePhase() {
	switch r.Phase {
	case InitiativePhase:
		if !r.match.sequential {
			r.rollInitiative(r.fighters())
		}
	case WeaponPhase, PhysicalPhase:
		r.resolveAttacks(r.Order)
		for _, h := range r.match.hooks {
			if h.attacked != nil {
				h.attacked(r)
			}
		}
	case HeatPhase:
		r.resolveHeat()
	case EndPhase:
		r.resolveEnd()
	default:
	}
}

func (r *referee) openNextPhase() {
	switch {
	case r.Phase == EndPhase && r.Turn >= r.match.TimeLimit:
		r.judgeAtTimeLimit()
		return
	case r.Phase == SetUpPhase, r.Phase == EndPhase:
		r.openTurn()
	default:
		r.Phase = r.nextPhase()
	}
	r.Next = 0
	r.Resolved = false
	r.before = r.Board
	for i := range r.Units {
		r.Units[i].Taken = 0
		r.Units[i].Struck = 0
	}
	if r.Phase == InitiativePhase && r.onTurnStart != nil {
		r.onTurnStart(r)
	}
	r.announcePhase()
}

func (r *referee) announcePhase() {
	if r.Rules().Battle && r.asksUnits() {
		r.orderBySides()
	}
	for _, h := range r.match.hooks {
		if h.openPhase != nil {
			h.openPhase(r)
		}
	}
}

// mostStood is where Unit.Stood stops, so that a unit at rest soon stops changing.
const mostStood = 8

func (r *referee) openTurn() {
	r.Turn++
	r.Phase = InitiativePhase
	for i := range r.Units {
		u := &r.Units[i]
		u.Orders = Orders{Actions: r.Rules().Actions}
		u.Stood = min(u.Stood+1, mostStood)
		if u.Moved.Hexes > 0 || r.Turn == 1 {
			u.Stood = 0
		}
		u.Moved = rules.Movement{}
	}
	r.Order = r.fighters()
	r.Reacting = len(r.Order) > 2 && slices.Contains(r.Rules().Phases, ReactionPhase)
}

func (s *State) fighters() []UnitID {
	ids := make([]UnitID, 0, len(s.Units))
	for i := range s.Units {
		if s.Units[i].Fighting() {
			ids = append(ids, UnitID(i))
		}
	}
	return ids
}

// settle is what follows any damage: Piloting Rolls, falls, and counting who is out.
func (r *referee) settle() {
	r.Unsettled = false
	// One unit's fall can shove another, which then owes a roll of its own.
	for again := true; again; {
		again = false
		for i := range r.Units {
			again = r.makeOwedRolls(UnitID(i)) || again
		}
	}
	for i := range r.Units {
		id, u := UnitID(i), &r.Units[i]
		if u.Out != "" {
			continue
		}
		if u.WreckedBy() == rules.NoReason {
			u.kindRules().settle(r, id)
		}
		if cause := u.WreckedBy(); cause != rules.NoReason {
			r.retire(id, cause)
		} else if u.Helpless() {
			r.retire(id, rules.CannotAttack)
		}
	}
	for i := range r.Units {
		if u := &r.Units[i]; u.Aim.Turns > 0 && (u.Immobile() || !r.Sees(UnitID(i), u.Aim.Target)) {
			r.loseAim(UnitID(i))
		}
	}
	r.carryRiders()
	r.judgeLosses()
}

// inPlay lists the units that are not out, waiting partners included.
func (s *State) inPlay() (ids []UnitID) {
	for i := range s.Units {
		if s.Units[i].Out == "" {
			ids = append(ids, UnitID(i))
		}
	}
	return ids
}
