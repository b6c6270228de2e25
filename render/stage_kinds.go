package render

import (
	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/sprites/model"
	"mechduel/sprites/sound"
)

// troopGuns is the weapon whose fire stands for each of a platoon's.
var troopGuns = map[string]rules.Weapon{
	rules.Rifles:      {Family: rules.MachineGun},
	rules.MachineGuns: {Family: rules.MachineGun},
	rules.Flamers:     {Family: rules.Flamer},
	rules.Lasers:      {Family: rules.Laser, Damage: 3},
	rules.SRMs:        {Family: rules.SRM, Damage: 2, Missiles: 6},
}

// asSeen is the weapon to draw and to sound.
func asSeen(w *rules.Weapon) *rules.Weapon {
	if w.Family == rules.SmallArms {
		return new(troopGuns[w.Name])
	}
	return w
}

// swingTool stages an exoskeleton's blow.
func (st *stager) swingTool(e game.Shot, to maps.Hex) {
	st.hold(e.Unit, model.Punching, st.next())
	st.gesture(e.Unit, to, sound.Punch)
	st.showDice(e, to)
	if e.Hit {
		st.addEffect(st.clock-fallTicks/2, blastTicks, sparks(to))
	}
}

// shell stages artillery that has come down on the map.
func (st *stager) shell(e game.Shelled) {
	if e.Hex == (maps.Hex{}) {
		return
	}
	st.burst(e.Hex, 7, sound.Explosion)
	st.addEffect(st.next(), 2*blastTicks, dust(e.Hex, 7))
	st.caption(e.Hex, e.Piece.String(), chalk)
	st.clock = st.next() + blastTicks/2
}

// retire stages a unit's going out of the fight.
func (st *stager) retire(e game.Retired) {
	at := st.where[e.Unit]
	switch {
	case e.Why == rules.Conceded || e.Why == rules.LostWithCarrier:
	case e.Why.LeavesMap(), st.before.Units[e.Unit].Design.IsTroops():
		st.caption(at, e.Why.String(), chalk)
	default:
		st.burst(at, 5, sound.Explosion)
		st.clock = st.next() + blastTicks/2
		st.addEffect(st.clock, 2*captionTicks, dust(at, 6))
	}
}
