package blk

import (
	"cmp"
	"slices"
	"strings"

	"mechduel/game/mtf"
	"mechduel/maps/names"
	"mechduel/rules"
)

var platoonMotions = map[string]rules.Motion{"leg": rules.OnFoot, "motorized": rules.Motorized, "jump": rules.JumpPacks}

// spelling is part of a squashed name, and what we call anything that has it.
type spelling struct{ part, ours string }

func lookUp(spellings []spelling, name string) (string, bool) {
	i := slices.IndexFunc(spellings, func(s spelling) bool { return strings.Contains(names.Squash(name), s.part) })
	return spellings[max(0, i)].ours, i >= 0
}

var smallArms = []spelling{
	{"machinegun", rules.MachineGuns}, {"mg", rules.MachineGuns}, {"flamer", rules.Flamers},
	{"srm", rules.SRMs}, {"laser", rules.Lasers}, {"rifle", rules.Rifles},
}

func (d *document) readPlatoon(b *rules.Blueprint) {
	const untrained = 8
	motion, known := platoonMotions[d.word("motion_type")]
	if !known {
		d.refuse("motion_type")
	}
	named := cmp.Or(d.first("Secondary").text, d.first("Primary").text)
	weapon, known := lookUp(smallArms, named)
	platoon := rules.Platoon(motion, cmp.Or(when(known, weapon), rules.Rifles))
	platoon.Chassis, platoon.Model, platoon.Tech, platoon.Era = b.Chassis, b.Model, b.Tech, b.Era
	*b = platoon
	if !known {
		b.Ignored = append(b.Ignored, cmp.Or(named, "Its weapon")+" (played as rifles)")
	}
	if len(d.values("Field Guns Equipment")) > 0 {
		b.Ignored = append(b.Ignored, "Field guns")
	}
	b.Troopers = d.needed("squad_size") * d.needed("squadn")
	b.AntiMech = d.first("antimek").text != "" && d.optional("antimek") < untrained && motion != rules.Motorized
}

func when(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}

// suitGear is a suit's tools, and its weapons as the nearest that a 'Mech carries.
var suitGear = []spelling{
	{"drill", "Drill"}, {"cuttingtorch", "Saw"}, {"salvagearm", "Claw"}, {"battleclaw", "Claw"}, {"cargolifter", "Ram"},
	{"basmalllaser", "IS Small Laser"}, {"bamachinegun", "Machine Gun"}, {"bamg", "Machine Gun"},
	{"baflamer", "Flamer"}, {"basrm2", "SRM 2"},
}

func (d *document) readSuits(b *rules.Blueprint) {
	b.Kind = rules.ExoskeletonKind
	b.Troopers = d.needed("Trooper Count")
	b.Tons = b.Troopers
	b.Walk = d.needed("cruiseMP")
	b.Armor["SUIT"] = d.needed("armor")
	switch d.word("motion_type") {
	case "jump":
		b.Jump = d.optional("jumpingMP")
	case "leg", "":
	default:
		b.Ignored = append(b.Ignored, d.first("motion_type").text+" movement")
	}
	for _, v := range slices.Concat(d.values("Squad Equipment"), d.values("Point Equipment")) {
		name, _, _ := strings.Cut(v.text, ":")
		key := names.Squash(name)
		entry, known := lookUp(suitGear, name)
		switch {
		case key == "legattack" || strings.Contains(key, "swarm"):
			b.AntiMech = true
			continue
		case strings.Contains(key, "ammo"):
			continue
		case !known:
			entry = mtf.Entry(strings.TrimPrefix(name, "BA"), b.Tech)
		}
		if slices.Contains(mechParts, entry) || entry == rules.Hand.String() {
			entry += rules.NotModelled
		}
		b.Slots["SUIT"] = append(b.Slots["SUIT"], entry)
	}
}
