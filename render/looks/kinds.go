package looks

import (
	"mechduel/rules"
	"mechduel/sprites/model"
)

var frames = map[rules.Motion]model.Frame{
	rules.Tracked:   model.Tracks,
	rules.Wheeled:   model.Wheels,
	rules.Hover:     model.Skirt,
	rules.VTOL:      model.Rotors,
	rules.OnFoot:    model.FootTroops,
	rules.JumpPacks: model.FootTroops,
	rules.Motorized: model.MountedTroops,
}

var hullPlaces = map[rules.Location]model.Place{
	rules.HullFront:  model.Center,
	rules.HullBody:   model.Center,
	rules.HullLeft:   model.LeftTorso,
	rules.HullRight:  model.RightTorso,
	rules.HullTurret: model.OnTop,
}

var tools = map[string]model.GunKind{"Drill": model.Drill, "Saw": model.Saw, "Claw": model.Claw, "Ram": model.Ram}

// ofOtherKind is Of for a unit that is not a 'Mech.
func ofOtherKind(d *rules.Design) model.Build {
	b := model.Build{Chassis: d.Chassis, Tons: d.Tons, Frame: frames[d.Motion], Jets: d.Jump > 0, Storeys: d.Height}
	b.Figures = figuresFor(d, d.Troopers)
	b.Turret = d.HasTurretOnTop()
	switch {
	case d.Kind == rules.EmplacementKind:
		b.Frame = model.Bunker

	case d.IsLoneSuit():
		b.Frame = model.LoneSuit
		b.Plating = min(10, d.Plate[0])
	case d.Kind == rules.ExoskeletonKind:
		b.Frame = model.ArmoredSquad

	}
	hands := []model.Place{model.RightArm, model.LeftArm}
	for _, w := range d.Mounts {
		kind, isGun := gunKinds[w.Family]
		place, shows := placeOn(d, w.Location)
		switch {
		case w.Family == rules.Tool && len(hands) > 0:
			b.Guns = append(b.Guns, model.Gun{Kind: tools[w.Name], Place: hands[0]})
			hands = hands[1:]
		case isGun && shows:
			b.Guns = append(b.Guns, model.Gun{Kind: kind, Place: place, Size: w.Slots})
		}
	}
	return b
}

func placeOn(d *rules.Design, at rules.Location) (place model.Place, shows bool) {
	switch {
	case d.Kind == rules.VehicleKind:
		place, shows = hullPlaces[at]
		return place, shows
	case d.Kind == rules.EmplacementKind && at == rules.BunkerTurret:
		return model.OnTop, true
	}
	return model.Center, true
}

// figuresFor is how many figures stand for some of a design's troopers.
func figuresFor(d *rules.Design, troopers int) int {
	const perFigure = 4
	if d.Kind == rules.InfantryKind {
		return min(model.MostFigures, (troopers+perFigure-1)/perFigure)
	}
	return troopers
}

// marksOfOtherKind is Marks for a unit that is not a 'Mech.
func marksOfOtherKind(m *rules.Mech) (marks model.Marks) {
	d := m.Design
	if d.Motive().Swarms {
		marks.Casualties = uint8(figuresFor(d, d.Troopers) - figuresFor(d, m.Strength()))
		return marks
	}
	switch {
	case m.Hull.Immobilized, 2*m.Points() < d.Points():
		marks.Torso = model.Gutted
	case 5*m.Points() < 4*d.Points():
		marks.Torso = model.Scorched
	}
	marks.Topless = m.Lost.Has(rules.Rotor) || m.Lost.Has(rules.HullTurret) ||
		d.Kind == rules.EmplacementKind && m.Lost.Has(rules.BunkerTurret)
	return marks
}
