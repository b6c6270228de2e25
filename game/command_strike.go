package game

import (
	"cmp"
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// Strike declares the turn's physical attack. A charge is declared by Move, and
// Death From Above by Jump.
type Strike struct {
	Target Target `json:"target"`
	rules.Blow
}

func (Strike) commandName() string { return "strike" }

// PlanStrike works out a unit's physical attack as things stand. It is what
// resolves the attack, so its numbers are the real ones.
func (s *State) PlanStrike(id UnitID, c Strike) (rules.Strike, error) {
	a, err := s.attack(id, c.Target)
	if err != nil {
		return rules.Strike{}, err
	}
	return a.Strike(c.Blow)
}

// checkNotAlreadyShoved refuses a second charge, push or Death From Above on one target.
func (s *State) checkNotAlreadyShoved(target UnitID) error {
	for i := range s.Units {
		c := s.Units[i].Orders.Strike
		if c != nil && c.Target == (Target{Unit: target}) && c.Kind.Displaces() {
			return rules.Refusal("it is already the target of a charge, push or Death From Above")
		}
	}
	return nil
}

// CheckStrike is PlanStrike for an attack yet to be declared in the Physical Attack Phase.
func (s *State) CheckStrike(id UnitID, c Strike) (rules.Strike, error) {
	if c.Kind.Moving() {
		return rules.Strike{}, rules.Refusal("a charge or Death From Above is declared while moving")
	}
	strike, err := s.PlanStrike(id, c)
	switch {
	case err != nil:
	case strike.Odds() == 0:
		err = rules.Refusal("it needs more than 12")
	case c.Kind.Displaces():
		err = s.checkNotAlreadyShoved(c.Target.Unit)
	case strike.Also != maps.Hex{}:
		_, err = s.secondSwing(id, strike)
	}
	return strike, err
}

func (c Strike) plan(s *State) (func(*referee), error) {
	if err := s.onlyWhenAsked(WhetherToStrike); err != nil {
		return nil, err
	}
	id := s.Pending.Unit
	_, err := s.CheckStrike(id, c)
	return func(r *referee) {
		r.Units[id].Orders.Actions--
		r.declareStrike(id, c)
		r.done(id)
	}, err
}

func (u *Unit) declare(c Strike) {
	u.Orders.Attacked = true
	u.Orders.Strike = &c
}

func (r *referee) declareStrike(id UnitID, c Strike) {
	r.Units[id].declare(c)
	r.note(id, Declared, "a "+r.Units[id].Design.BlowName(c.Kind))
}

// StrikeTargets lists what stands next to a unit for it to hit.
func (s *State) StrikeTargets(id UnitID) (targets []Target) {
	u := &s.Units[id]
	for _, enemy := range s.Enemies(id) {
		other := &s.Units[enemy]
		underfoot := other.At.Hex == u.At.Hex && !other.Design.IsMech()
		if underfoot || u.At.Hex.Distance(other.At.Hex) == 1 {
			targets = append(targets, Target{Unit: enemy})
		}
	}
	for f := range maps.Facings {
		if h := u.At.Hex.Neighbor(f); u.Orders.AtTerrain && s.Board.At(h).Structure() {
			targets = append(targets, AtHex(h))
		}
	}
	return targets
}

// hasStrike reports whether a unit could make any physical attack, with any twist open to it.
func (s *State) hasStrike(id UnitID) bool {
	for _, t := range s.StrikeTargets(id) {
		a, _ := s.attack(id, t)
		a.Attacker = new(s.Units[id].Mech)
		for _, a.Attacker.Twist = range s.Twists(id) {
			if slices.ContainsFunc(a.Attacker.Design.Blows(), func(b rules.Blow) bool {
				strike, err := a.Strike(b)
				return err == nil && strike.Odds() > 0
			}) {
				return true
			}
		}
	}
	return false
}

// swing is a declared physical attack, worked out before any damage of the phase.
type swing struct {
	id     UnitID
	target Target
	rules.Strike
}

// secondSwing is the other half of an attack on two targets.
func (s *State) secondSwing(id UnitID, first rules.Strike) (swing, error) {
	other := Target{Unit: s.UnitAt(maps.Position{Hex: first.Also, Level: s.Units[id].At.Level})}
	strike, err := s.PlanStrike(id, Strike{other, first.Blow})
	if err != nil {
		err = rules.Refusal("that takes a second enemy, in hex " + first.Also.String())
	}
	return swing{id: id, target: other, Strike: strike}, err
}

// SecondPunch is the other arm's, which goes with a punch wherever the rules allow both; ok is false if there is none.
func (s *State) SecondPunch(id UnitID, first Strike) (punch rules.Strike, ok bool) {
	if !s.Rules().FreeFire || first.Kind != rules.Punch {
		return punch, false
	}
	first.Limb = rules.LA + rules.RA - first.Limb
	punch, err := s.PlanStrike(id, first)
	return punch, err == nil && punch.Odds() > 0
}

// resolveStrikes resolves the units' declared physical attacks as if all at once.
// Displacements are queued, since some need a player's choice.
func (r *referee) resolveStrikes(ids []UnitID) {
	var swings []swing
	var missedLandings []Shove
	for _, id := range ids {
		u := &r.Units[id]
		declared := u.Orders.Strike
		u.Orders.Strike = nil
		if declared == nil || u.Out != "" {
			continue
		}
		strike, err := r.PlanStrike(id, *declared)
		if err == nil && u.Immobile() {
			err = rules.Refusal("its pilot is unconscious")
		}
		if err == nil {
			swings = append(swings, slices.Repeat([]swing{{id, declared.Target, strike}}, strike.Rolls)...)
			if second, err := r.secondSwing(id, strike); err == nil {
				swings = append(swings, second)
			}
			if punch, ok := r.SecondPunch(id, *declared); ok {
				swings = append(swings, swing{id, declared.Target, punch})
			}
			continue
		}
		r.note(id, CalledOff, "its "+u.Design.BlowName(declared.Kind)+": "+err.Error())
		if u.Airborne() {
			missedLandings = append(missedLandings, Shove{Between: Between{Unit: id}, Hex: u.Flight.To})
		}
	}
	for _, s := range swings {
		r.swing(s)
	}
	for _, landing := range missedLandings {
		r.landAfterDive(landing)
	}
	r.cancelMutualPushes()
}

// swing resolves one roll of a physical attack.
func (r *referee) swing(s swing) {
	u := &r.Units[s.id]
	if delay := r.match.variant.PhysicalDelay; delay > 0 {
		u.Recovering = delay + 1 // this turn's End Phase takes one off
	}
	if s.target.Terrain() {
		r.strikeStructure(s)
		return
	}
	victim := &r.Units[s.target.Unit]
	between := Between{Unit: s.id, Target: s.target.Unit}
	throw := Throw{Base: noChance, Need: noChance}
	hit := false
	if !u.Orders.Tumbling {
		throw, hit = r.throw(s.Target, "to hit")
	}
	r.emit(Struck{Between: between, Blow: s.Blow, Throw: throw, Hit: hit})
	if s.Kind.Moving() || s.Kind.Displaces() && hit {
		direction := u.At.Hex.Toward(victim.At.Hex)
		shove := Shove{Kind: s.Kind, Hit: hit, Between: between, Hex: victim.At.Hex, Direction: direction}
		r.Shoves = appended(r.Shoves, shove)
	}
	if hit {
		r.landBlow(s)
	} else {
		s.unbalance(u, s.Upset().OnMiss)
	}
}

// strikeStructure resolves a blow at a wall or building, which cannot miss.
func (r *referee) strikeStructure(s swing) {
	r.emit(Struck{Between: Between{Unit: s.id, Target: NoUnit}, Hex: s.target.Hex, Blow: s.Blow, Hit: true})
	r.damageStructure(s.target.Hex, s.Damage*s.Hits)
	r.damageInGroups(s.id, rules.BodyTable, rules.Front, s.Recoil)
	r.wearClub(s)
}

// landBlow deals the damage of a blow that has hit a unit, to both.
func (r *referee) landBlow(s swing) {
	victim := s.target.Unit
	group := s.Damage
	if s.Grouped() {
		group = rules.GroupSize
	}
	damage := r.afterBuildingShields(victim, s.id, s.Damage*s.Hits)
	r.applyHits(impact{id: victim, table: s.Table, column: s.Side, side: s.Side, hidden: s.Hidden}, damage, group)

	recoilTable := rules.BodyTable
	if s.Kind == rules.DeathFromAbove {
		recoilTable = rules.KickTable
	}
	r.damageInGroups(s.id, recoilTable, rules.Front, s.Recoil)
	s.unbalance(&r.Units[victim], s.Upset().Target)
	s.unbalance(&r.Units[s.id], s.Upset().OnHit)
	r.wearClub(s)
	for _, h := range r.match.hooks {
		if h.struck != nil {
			h.struck(r, s)
		}
	}
}

// unbalance has a unit owe the Piloting Roll for a cause, if there is one.
// An attack that is rolled for more than once still calls for each roll only once.
func (s swing) unbalance(u *Unit, cause *rules.Cause) {
	if cause == nil {
		return
	}
	repeats := s.Rolls > 1 || s.Also != maps.Hex{}
	if !repeats || !slices.Contains(u.Owed, cause.Check()) {
		u.owe(cause.Check())
	}
}

func (r *referee) wearClub(s swing) {
	if u := &r.Units[s.id]; s.Kind == rules.ClubBlow && u.Club == rules.Tree {
		u.Club = rules.NoClub
		r.note(s.id, ClubBroke, "")
	}
}

// cancelMutualPushes leaves two 'Mechs that pushed each other where they are.
func (r *referee) cancelMutualPushes() {
	all := r.Shoves
	r.Shoves = slices.DeleteFunc(slices.Clone(all), func(a Shove) bool {
		return a.Kind == rules.Push && slices.ContainsFunc(all, func(b Shove) bool {
			return b.Kind == rules.Push && b.Unit == a.Target && b.Target == a.Unit
		})
	})
}

// PickUpClub takes up a limb, tree or girder from the unit's hex. It is the turn's attack.
type PickUpClub struct{}

func (PickUpClub) commandName() string { return "pick up club" }

// canPickUpClub says why a unit with an action to spare cannot pick a club up, if it cannot.
func (s *State) canPickUpClub(id UnitID) error {
	u := &s.Units[id]
	club, _ := rules.FindClub(&s.Board, u.At)
	switch {
	case u.CanHoldClub() != "":
		return u.CanHoldClub()
	case club == rules.NoClub || u.Airborne():
		return rules.Refusal("there is no limb, tree or girder in its hex")
	case u.Prone:
		return rules.Refusal("it must stand up first")
	case u.Club != rules.NoClub:
		return rules.Refusal("it already holds a club")
	case u.Orders.Attacked:
		return errAttacked
	}
	return nil
}

func (PickUpClub) plan(s *State) (func(*referee), error) {
	id := s.Pending.Unit
	if err := cmp.Or(s.needsSimpleAction(), s.canPickUpClub(id)); err != nil {
		return nil, err
	}
	club, need := rules.FindClub(&s.Board, s.Actor().At)
	return func(r *referee) {
		u := &r.Units[id]
		u.spendAttack()
		if need > 0 && !r.rollAgainst(id, need, ToFindGirder) {
			return
		}
		cell := r.Board.At(u.At.Hex)
		if club == rules.Limb {
			cell.Limbs--
			r.Board.Set(u.At.Hex, cell)
		}
		u.Club = club
		r.note(id, ClubTaken, club.String())
	}, nil
}
