package chance

import (
	"math"

	"mechduel/game"
	"mechduel/game/way"
	"mechduel/rules"
)

// FeatureCount is how many figures describe each 'Mech.
const FeatureCount = 66

// Features describes one 'Mech of a pair to the network. A change to them needs the network fitting again.
type Features [FeatureCount]float32

// Position is a duel of two 'Mechs, as the network sees it.
type Position struct {
	Units    [2]game.UnitID
	Features [2]Features
	// FirstMovesFirst is 1 or 0 once the Initiative is known, and until then the chance of it.
	FirstMovesFirst float64
}

// PositionOf describes a duel as a turn begins, if it is of the kind that the network is fitted to.
func PositionOf(s *game.State) (p Position, is bool) {
	p.Units, is = Pair(s)
	if !is {
		return p, false
	}
	if len(s.Order) > 0 && s.Order[0] == p.Units[0] {
		p.FirstMovesFirst = 1
	}
	for side, id := range p.Units {
		describe(s, &s.Units[id], &s.Units[p.Units[1-side]], p.Features[side][:0])
	}
	return p, true
}

// describe appends one 'Mech's features to a list.
func describe(s *game.State, me, foe *game.Unit, into []float32) []float32 {
	d := describer{s: s, me: me, foe: foe, into: into}
	d.armor()
	d.wounds()
	d.heat()
	d.weapons()
	d.place()
	return d.into
}

// describer writes one 'Mech's features, each scaled to be about 1 at most.
type describer struct {
	s       *game.State
	me, foe *game.Unit
	into    []float32
	cooling float64
}

func (d *describer) put(value float64) { d.into = append(d.into, float32(value)) }

func (d *describer) putIf(is bool) {
	if is {
		d.put(1)
	} else {
		d.put(0)
	}
}

// putLog is for an amount of which twice as much is always worth about the same. Usual comes out as 0.
func (d *describer) putLog(amount, usual float64) {
	const floor = 0.15 // of the usual, so that nothing at all is not infinitely bad
	d.put(math.Log((amount/usual + floor) / (1 + floor)))
}

// frontOdds is the share of hits from the front that strike each location.
var frontOdds = [rules.Locations]float64{
	rules.HD: 1. / 36, rules.CT: 7. / 36, rules.LT: 5. / 36, rules.RT: 5. / 36,
	rules.LA: 5. / 36, rules.RA: 5. / 36, rules.LL: 4. / 36, rules.RL: 4. / 36,
}

// left is the armor and structure in front of a location.
func left(u *game.Unit, at rules.Location) float64 {
	if u.Gone(at) {
		return 0
	}
	return float64(u.Armor[at] + u.Structure[at])
}

// thinness is near 1 for armor that any hit goes through, and near 0 for thick.
func thinness(armor int16) float64 { return 1 / (1 + float64(armor*armor)/36) }

func (d *describer) armor() {
	u := d.me
	odds := frontOdds
	for _, at := range []rules.Location{rules.LA, rules.RA, rules.LL, rules.RL, rules.LT, rules.RT} {
		if inward, passesOn := u.Design.Inward(at); passesOn && u.Lost.Has(at) {
			odds[inward] += odds[at]
			odds[at] = 0
		}
	}
	var openToCriticals, openAmmunition, rearAmmunition, openWeapons float64
	for at := range rules.Locations {
		openToCriticals += odds[at] * thinness(u.Armor[at])
	}
	for bin := range u.Ammo {
		const fatalBlast = 30
		at := u.Design.Bins[bin].Location
		danger := min(1, float64(u.Blast(bin))/fatalBlast)
		if u.Design.Cased(at) {
			danger /= 3
		}
		openAmmunition += danger * odds[at] * thinness(u.Armor[at]/2)
		if at.Torso() {
			rearAmmunition += danger * thinness(u.RearArmor[at])
		}
	}
	for mount := range u.Weapons {
		w := &u.Design.Mounts[mount]
		if !u.WeaponOut(mount) {
			openWeapons += float64(w.Salvo()) / (4 + left(u, w.Location))
		}
	}
	weakerSide := min(left(u, rules.LT), left(u, rules.RT))
	weakerLeg := min(left(u, rules.LL), left(u, rules.RL))
	engineInSides := u.Design.Tech == rules.InnerSphere && u.Design.HasIn(rules.Engine, rules.LT)

	d.putLog(float64(u.Points()), 200)
	d.putLog(left(u, rules.CT)/odds[rules.CT], 160)
	d.put(thinness(u.Armor[rules.CT]))
	d.putLog(left(u, rules.HD), 12)
	d.putLog(weakerSide, 20)
	d.putLog(left(u, rules.LT)+left(u, rules.RT), 45)
	d.putLog(weakerLeg, 22)
	d.putLog(left(u, rules.LL)+left(u, rules.RL), 50)
	d.putLog(float64(u.RearArmor[rules.CT]+u.Structure[rules.CT]), 22)
	d.put(thinness(min(u.RearArmor[rules.LT], u.RearArmor[rules.RT])))
	d.put(2 * openToCriticals)
	d.put(5 * openAmmunition)
	d.put(min(2, rearAmmunition) / 2)
	d.put(min(4, openWeapons) / 2)
	d.putIf(engineInSides)
	d.putIf(engineInSides && weakerSide < 15)
}

func (d *describer) wounds() {
	u := d.me
	footing := u.PilotingTarget(rules.Stand).Odds()
	canStand := u.CanStand() == nil
	d.put(float64(u.PartHits(rules.Engine)) / 2)
	d.putIf(u.PartHits(rules.Gyro) > 0)
	d.put(float64(u.Pilot.Hits) / 3)
	d.putIf(u.Pilot.Unconscious)
	d.putIf(u.Prone)
	d.putIf(!canStand)
	d.putIf(u.LegsLost() > 0)
	d.putIf(u.Design.Quad)
	d.put(1 - footing)
	d.put(float64(u.Pilot.Piloting-5) / 2)
	d.put(float64(u.Pilot.Gunnery-4) / 2)
	d.put(float64(u.Pilot.Reflexes-4) / 2)
	if u.Prone && !u.StandsFreely() {
		d.put(1 - footing)
	} else {
		d.put(0)
	}
}

func (d *describer) heat() {
	u := d.me
	board := &d.s.Board
	d.cooling = float64(u.Sinking(board, d.s.Variant()) - u.StandingCharge(board, d.s.Variant()))
	effects := u.HeatEffects()
	d.put(float64(u.Heat) / 40)
	d.put(min(8, float64(u.Heat)/max(1, d.cooling)) / 4)
	d.put(d.cooling/12 - 1)
	d.put(float64(effects.Fire) / 2)
	d.put(float64(min(effects.MP, u.Design.Walk)) / float64(max(1, u.Design.Walk)))
	d.putIf(u.Shutdown)
}

func (d *describer) weapons() {
	u := d.me
	f := firepowerOf(&u.Mech, d.cooling, u.At.Hex.Distance(d.foe.At.Hex))
	kick := 0.0
	if u.LegsLost() == 0 && u.PartHits(rules.Hip) == 0 && u.CanStand() == nil {
		kick = float64(u.Design.Tons) / 5
	}
	// What is ready matters as a share of what the enemy can take.
	enemyTakes := 3 + float64(d.foe.Points())/20
	if u.Immobile() {
		enemyTakes = math.Inf(1)
	}
	for _, damage := range f.sustained {
		d.putLog(damage, 4)
	}
	d.put(min(3, f.ready[atClose]/enemyTakes))
	d.put(min(3, f.ready[atPresent]/enemyTakes))
	d.put(min(3, f.soon[atClose]/enemyTakes))
	d.put(min(3, f.soon[atPresent]/enemyTakes))
	d.putLog(f.heaviest, 8)
	d.put(f.heatShare)
	d.put(f.fromAmmunition)
	d.putLog(kick, 10)
	d.put(min(2, kick/(4+min(left(d.foe, rules.LL), left(d.foe, rules.RL)))))
	d.putIf(u.Design.Has(rules.HatchetPart) || u.Club != rules.NoClub)
	d.put(float64(u.Aim.Turns) / 3)
}

func (d *describer) place() {
	u, foe := d.me, d.foe
	board := &d.s.Board
	hexes := u.At.Hex.Distance(foe.At.Hex)
	turnedAway := way.OffAxis(u.At.Hex.Bearing(0, foe.At.Hex), u.Facing)
	sight := rules.Look(board, foe.Viewpoint(), u.Viewpoint(), d.s.Variant())
	seen := sight.Blocked == ""
	mp := float64(u.MostMP())
	if u.Prone || u.Immobile() || u.Airborne() {
		mp = 0
	}
	// To get behind the enemy is to reach it, and then go round by what is left of its front.
	mpToReach := float64(hexes-1) + math.Floor(turnedAway)
	roundToRear := 3 - way.OffAxis(foe.At.Hex.Bearing(0, u.At.Hex), foe.Facing)
	mpToRear := mpToReach + 2*roundToRear
	// within is 1 with 2 MP to spare, and 0 with 2 too few.
	within := func(needed float64) float64 { return max(0, min(1, (mp-needed+2)/4)) }
	near := 1 / (1 + float64(hexes*hexes)/50)

	d.putLog(float64(u.WalkMP()), 5)
	d.put(float64(u.JumpMP(board)) / 6)
	d.putIf(u.Airborne())
	d.putIf(u.Recovering > 0)
	d.put(near)
	d.putIf(hexes <= 1)
	d.put(turnedAway / 3)
	d.put(near * max(0, turnedAway-1) / 2)
	d.put(near * max(0, turnedAway+1-mp) / 2)
	d.put(within(mpToReach))
	d.put(within(mpToRear))
	d.putIf(!seen)
	if seen {
		d.put(float64(sight.Cover()) / 3)
	} else {
		d.put(0)
	}
	d.put(near * float64(max(-2, min(2, u.At.Level-foe.At.Level))))
	d.putIf(!board.Sheet.Walled && rules.AtTheEdge(board, u.At.Hex))
	d.putIf(u.Submerged(board) != 0)
}
