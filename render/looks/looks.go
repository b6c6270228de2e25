// Package looks says what a design looks like, for the screen and for paper alike.
package looks

import (
	"image/color"

	"mechduel/rules"
	"mechduel/rules/livery"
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
	if !d.IsMech() {
		return ofOtherKind(d)
	}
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

// Paint is a livery, as a model wears it. The darkest paints are lightened, so that their shapes still show.
func Paint(l livery.Livery) model.Paint {
	const darkest = 0x34
	lightened := func(c livery.Color) color.RGBA {
		rgb := c.RGBA()
		lift := darkest - min(darkest, max(rgb.R, rgb.G, rgb.B))
		return color.RGBA{R: rgb.R + lift, G: rgb.G + lift, B: rgb.B + lift, A: 0xff}
	}
	return model.Paint{Main: lightened(l.Main), Trim: lightened(l.Trim), Pattern: patterns[l.Pattern]}
}

var patterns = [livery.Patterns]model.Pattern{
	livery.Halves:   model.Halves,
	livery.Boots:    model.Boots,
	livery.Bands:    model.Bands,
	livery.Splinter: model.Splinter,
}

// Marks is the wear that a 'Mech shows.
func Marks(m *rules.Mech) model.Marks {
	if !m.Design.IsMech() {
		return marksOfOtherKind(m)
	}
	wear := func(at rules.Location) model.Wear {
		switch {
		case int(m.Structure[at]) < m.Design.Structure[at]:
			return model.Gutted
		case 2*int(m.Armor[at]) < m.Design.Plate[at]:
			return model.Scorched
		}
		return model.Fresh
	}
	return model.Marks{
		Torso:    max(wear(rules.CT), wear(rules.LT), wear(rules.RT)),
		LeftArm:  wear(rules.LA),
		RightArm: wear(rules.RA),
		LeftLeg:  wear(rules.LL),
		RightLeg: wear(rules.RL),
	}
}
