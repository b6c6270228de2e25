package game

import (
	"fmt"
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// An attack phase passes by itself for a unit that has no attack. A unit that could still do
// something that matters is asked all the same, with a decision marked Aside. Passing it costs nothing.

// Asides lists what a unit with no attack might still want to do in this phase.
func (s *State) Asides(id UnitID) []Offer {
	u := &s.Units[id]
	// A battle has too many units to stop for these.
	if !u.Fighting() || u.Immobile() || s.Rules().Battle {
		return nil
	}
	var offers []Offer
	twistsNow := s.Phase == ReactionPhase || s.Phase == WeaponPhase && !s.Reacting
	if twistsNow {
		offers = s.guardingTwists(id)
	}
	if s.Phase != WeaponPhase || u.Orders.Actions == 0 {
		return offers
	}
	offers = append(offers, s.aimChoices(id)...)
	offers = append(offers, s.clubUnderfoot(id)...)
	for _, h := range s.match.hooks {
		if h.asides != nil {
			offers = append(offers, h.asides(s, id)...)
		}
	}
	return offers
}

// asideQuestion is the question under which this phase's asides are answered.
func (s *State) asideQuestion() Question {
	if s.Phase == ReactionPhase {
		return WhetherToTwist
	}
	return WhatToFire
}

// aimChoices offers careful aim where there is a choice of target. At a lone enemy it is given unasked.
func (s *State) aimChoices(id UnitID) (offers []Offer) {
	if s.Units[id].Moved.Mode != rules.Still || len(s.Units) <= 2 {
		return nil
	}
	for _, enemy := range s.Enemies(id) {
		target := Target{Unit: enemy}
		if s.canAim(id, target, 1) == nil {
			detail := fmt.Sprintf("−%d on your next shot at it", s.AimIfTaken(id, target))
			offers = append(offers, Offer{Label: "Aim at " + s.Name(enemy), Detail: detail, Command: TakeAim{Target: target}})
		}
	}
	if len(offers) < 2 {
		return nil
	}
	return offers
}

// clubUnderfoot offers a limb or girder in the hex that a unit has just come into. Trees are too common to stop for.
func (s *State) clubUnderfoot(id UnitID) []Offer {
	u := &s.Units[id]
	club, _ := rules.FindClub(&s.Board, u.At)
	if club == rules.NoClub || club == rules.Tree || u.Moved.Hexes == 0 || s.canPickUpClub(id) != nil {
		return nil
	}
	return []Offer{{Label: "Pick up the " + club.String(), Detail: "to use as a club", Command: PickUpClub{}}}
}

// guardingTwists offers each twist that would turn an anti-missile system toward missiles that it does not face.
func (s *State) guardingTwists(id UnitID) (offers []Offer) {
	u := &s.Units[id]
	if !u.carries(rules.AMS) || u.Twist != 0 || u.CanTwist() != nil {
		return nil
	}
	for _, twist := range []int8{-1, 1} {
		helps := func(enemy UnitID) bool { return s.twistGuardsAgainst(id, twist, enemy) }
		if slices.ContainsFunc(s.Enemies(id), helps) {
			offers = append(offers, Offer{
				Label:   "Twist " + TwistWord(twist),
				Detail:  "to bring the AMS to bear",
				Command: Twist{Hexsides: twist},
			})
		}
	}
	return offers
}

func (s *State) twistGuardsAgainst(id UnitID, twist int8, enemy UnitID) bool {
	attack, err := s.attack(enemy, Target{Unit: id})
	if err != nil || !hasMissilesReady(attack.Attacker) || s.Units[enemy].Immobile() {
		return false
	}
	solution, err := attack.Solve(rules.AimedShot{})
	if err != nil {
		return false
	}
	guardsNow := len(solution.Guards())
	twisted := s.Units[id].Mech
	twisted.Twist = twist
	solution.Mark.Mech = &twisted
	return len(solution.Guards()) > guardsNow
}

func hasMissilesReady(m *rules.Mech) bool {
	for mount, w := range m.Design.Mounts {
		if w.Missiles > 0 && m.Ready(mount) == "" {
			return true
		}
	}
	return false
}

// rangeToNearest is the range to a unit's nearest enemy. With none, it is beyond every weapon.
func (s *State) rangeToNearest(id UnitID) int {
	enemies := s.Enemies(id)
	if len(enemies) == 0 {
		return 2 * maps.MaxSide
	}
	return s.Units[id].At.Hex.Distance(s.Units[enemies[0]].At.Hex)
}
