package bot

import (
	"slices"

	"mechduel/game"
	"mechduel/rules"
)

// What the computer knows of the kinds of unit that are not 'Mechs.

// valueOf is what putting a unit out is worth, against 1 for a duel's opponent. It goes by the unit's guns.
func valueOf(s *game.State, u *game.Unit) float64 {
	const usualFirepower, least, most = 32, 0.2, 1.6
	if !s.Rules().Battle {
		return 1
	}
	firepower := 0
	for mount, w := range u.Design.Mounts {
		if !u.WeaponOut(mount) && u.Loaded(mount) {
			firepower += w.Salvo()
		}
	}
	if u.Design.IsMech() {
		firepower += u.Design.Tons / 10
	}
	return max(least, min(most, float64(firepower)/usualFirepower))
}

// hullHitWorth is the average worth of one hit on a unit that is not a 'Mech, from one side.
func (f *fighter) hullHitWorth(side rules.Side, points int) float64 {
	d := f.Design
	if d.IsTroops() {
		if d.Kind == rules.InfantryKind && !f.Sheltered(&f.s.Board) {
			points *= 2
		}
		if d.IsLoneSuit() && side == rules.Rear {
			points += rules.SuitRearDamage
		}
		return win * float64(min(points, f.Points())) / float64(d.Points())
	}
	worth := 0.0
	for roll := 2; roll <= 12; roll++ {
		chance := rules.Odds(roll) - rules.Odds(roll+1)
		worth += chance * f.hullRowWorth(d.HullHit(side, roll), points)
	}
	return worth
}

// effectWorth is the worth of what a hit may do to a vehicle, beyond its points.
var effectWorth = map[rules.Effect]float64{
	rules.LosesMP:            3,
	rules.Immobilizes:        30,
	rules.LocksTurret:        8,
	rules.DestroysRotor:      win,
	rules.DestroysMainWeapon: 30,
	rules.DestroysAllWeapons: win,
	rules.KillsCrew:          win,
}

func (f *fighter) hullRowWorth(row rules.HullHit, points int) float64 {
	// Half of a vehicle's critical hits destroy it. Hits are spread over its sides, so the early ones count for less.
	const criticalRoll, spread = 35, 0.7
	armor := int(f.Armor[row.At])
	left := armor + int(f.Structure[row.At])
	whole := f.Design.Plate[row.At] + f.Design.Structure[row.At]
	worth := effectWorth[row.Effect] + spread*win*float64(points)/float64(whole)
	switch {
	case points >= left && row.At != rules.BunkerTurret, points >= left && f.Design.Kind == rules.VehicleKind:
		return win
	case f.Design.Kind == rules.VehicleKind && (row.Critical || points > armor):
		worth += criticalRoll
	}
	return min(win, worth)
}

// bestSpecialAttack weighs the anti-'Mech attacks, and a 'Mech's answers to them.
func (p *planner) bestSpecialAttack() (best choice) {
	for _, offer := range p.s.SpecialAttacks(p.me.id) {
		worth := p.specialAttackWorth(offer.Command)
		if beats(worth, best) && p.s.Check(offer.Command) == nil {
			best = choice{command: offer.Command, twist: p.me.Twist, worth: worth, why: "it does more than any other attack"}
		}
	}
	return best
}

func (p *planner) specialAttackWorth(command game.Command) float64 {
	const legAttack, swarm, ridOfThem, ownPunch = 14, 30, 25, 4
	switch c := command.(type) {
	case game.AntiMech:
		roll, _ := p.s.PlanAntiMech(p.me.id, c)
		if c.Swarm {
			return swarm * roll.Odds()
		}
		return legAttack * roll.Odds()
	case game.BrushOff:
		punches, _ := p.s.PlanBrushOff(p.me.id, c)
		odds := punches[0].Odds()
		return float64(len(punches)) * (ridOfThem*odds - ownPunch*(1-odds))
	case game.Thrash:
		return ridOfThem / 2
	}
	return 0.01 // clearing mines is better than nothing
}

// shotAtGarrison is the best volley at a building that shelters one of the enemy's troops.
func (p *planner) shotAtGarrison() (best choice) {
	i := slices.IndexFunc(p.foes, func(foe *fighter) bool { return foe.Design.IsTroops() && foe.Inside(&p.s.Board) })
	if i < 0 || p.me.CanAttack() != nil {
		return best
	}
	garrison := p.foes[i]
	best = p.shootAt(garrison.At.Hex, func(damage float64) float64 { return damage * garrison.worthPerPoint() / 2 })
	best.why = "their troops are in that building"
	return best
}

// unloadTroops lets them out once they are near enough to be of use, or when the carrier is in trouble.
func (p *planner) unloadTroops() (game.Command, string) {
	me := p.me
	if !p.moving() || me.Design.Bay == 0 {
		return nil, ""
	}
	aim := p.foes[0].At.Hex
	near := me.WalkMP() + 2*me.Design.Scales().Hexes
	if p.goal != nil {
		aim = p.goal.Hex
		near = me.WalkMP()
	}
	inTrouble := me.WalkMP() == 0 || 3*me.Points() < 2*me.Design.Points()
	if me.At.Hex.Distance(aim) > near && !inTrouble {
		return nil, ""
	}
	for _, troops := range p.s.Passengers(me.id) {
		switch {
		case me.Orders.Unloading.Has(troops):
		case me.Aloft && p.s.Units[troops].Design.Jump == 0:
			ground := p.s.Board.At(me.At.Hex).Under(me.At.Level)
			return game.ChangeAltitude{Levels: int(ground - me.At.Level)}, "it must land to let its troops out"
		default:
			return game.Disembark{Troops: troops}, "its troops are near enough to fight"
		}
	}
	if me.Orders.Unloading != 0 && me.Design.Motive().Flies && !me.Aloft {
		return game.Pass{}, "its troops are getting out"
	}
	return nil, ""
}
