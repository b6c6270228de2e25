// Package looks says what a design looks like, for the screen and for paper alike.
package looks

import (
	"mechduel/rules"
	"mechduel/sprites/model"
)

var gunKinds = map[rules.Family]model.GunKind{
	rules.Laser:      model.Laser,
	rules.PulseLaser: model.Laser,
	rules.PPC:        model.PPC,
	rules.Flamer:     model.Flamer,
	rules.MachineGun: model.MachineGun,
	rules.Autocannon: model.Cannon,
	rules.Ultra:      model.Cannon,
	rules.LBX:        model.Cannon,
	rules.Gauss:      model.Gauss,
	rules.LRM:        model.LRM,
	rules.SRM:        model.SRM,
	rules.Streak:     model.SRM,
	rules.Narc:       model.SRM,
}

var places = [rules.Locations]model.Place{
	rules.HD: model.Head,
	rules.CT: model.Center,
	rules.LT: model.LeftTorso,
	rules.RT: model.RightTorso,
	rules.LA: model.LeftArm,
	rules.RA: model.RightArm,
	rules.LL: model.Leg,
	rules.RL: model.Leg,
}

// Of is what decides a design's looks. Weapons that face the rear are not drawn.
func Of(d *rules.Design) model.Build {
	b := model.Build{
		Chassis:   d.Chassis,
		Tons:      d.Tons,
		Quad:      d.Quad,
		Jets:      d.Jump > 0,
		LeftHand:  d.HasIn(rules.Hand, rules.LA),
		RightHand: d.HasIn(rules.Hand, rules.RA),
	}
	for _, m := range d.Mounts {
		if kind, shows := gunKinds[m.Family]; shows && !m.Rear {
			b.Guns = append(b.Guns, model.Gun{Kind: kind, Place: places[m.Location], Size: m.Slots})
		}
	}
	for _, arm := range []rules.Location{rules.LA, rules.RA} {
		if d.HasIn(rules.HatchetPart, arm) {
			b.Guns = append(b.Guns, model.Gun{Kind: model.Hatchet, Place: places[arm], Size: 3})
		}
	}
	return b
}
