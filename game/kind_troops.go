package game

import (
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// troopRules is what platoons and suits have in common.
type troopRules struct{ heatless }

func (troopRules) fall(r *referee, id UnitID, f tumble) rules.Side {
	return r.dropUpright(id, f.levels)
}

func (troopRules) settle(r *referee, id UnitID) {
	u := &r.Units[id]
	if u.onGround() && r.Board.At(u.At.Hex).Wet(u.At.Level) {
		u.Doom(rules.Drowned)
	}
}

// platoonRules has each point of damage kill a trooper, and two in the open.
type platoonRules struct{ troopRules }

func (platoonRules) takeHits(r *referee, hit impact, damage, _ int) {
	u := &r.Units[hit.id]
	if damage <= 0 || u.Strength() == 0 {
		return
	}
	if !hit.unaimed && !u.Sheltered(&r.Board) {
		damage *= 2
		r.note(hit.id, CaughtInTheOpen, "")
	}
	r.markOff(hit.id, rules.Troopers, damage, false)
}

// suitRules has each hit strike one suit of a squad. A lone suit has a back, and can be knocked down.
type suitRules struct{ troopRules }

func (suitRules) takeHits(r *referee, hit impact, damage, group int) {
	u := &r.Units[hit.id]
	for ; damage > 0 && u.Strength() > 0; damage -= group {
		points := min(damage, group)
		if u.Design.IsLoneSuit() && hit.side == rules.Rear {
			points += rules.SuitRearDamage
		}
		suits := slices.DeleteFunc(u.Design.HitLocations(), u.Lost.Has)
		r.markOff(hit.id, suits[r.pick(hit.id, len(suits), "the suit")], points, false)
	}
	toppling := hit.topples || u.Taken >= rules.SuitToppleDamage && !hit.unaimed
	if toppling && len(u.Owed) == 0 {
		u.owe(rules.SuitStruck.Check())
	}
}

func (suitRules) topplesFrom(u *Unit, cause rules.Cause) bool {
	return u.Design.IsLoneSuit() && cause == rules.SuitStruck
}

func (suitRules) fall(r *referee, id UnitID, f tumble) rules.Side {
	u := &r.Units[id]
	if u.Design.IsLoneSuit() && !u.Prone {
		u.Prone = true
		u.Aim = CarefulAim{}
		r.note(id, KnockedDown, "")
	}
	return r.dropUpright(id, f.levels)
}

// hurtTroopsInside gives any in a hex of a building their share of the damage done to it.
func (r *referee) hurtTroopsInside(h maps.Hex, damage int) {
	share := rules.ShareInBuilding(rules.ClassOfBuilding(&r.Board, h), damage)
	for i := range r.Units {
		u := &r.Units[i]
		if u.Design.IsTroops() && u.At.Hex == h && u.onGround() && u.Inside(&r.Board) {
			r.applyHits(impact{id: UnitID(i), unaimed: true}, share, rules.GroupSize)
		}
	}
}
