package mtf

import (
	"cmp"
	"slices"
	"strings"

	"mechduel/game/unmodelled"
	"mechduel/rules"
)

const emptySlot = "-Empty-"

// slotLines names every slot. Each location has twelve lines, as MegaMek writes them.
func (w *writer) slotLines() (lines [rules.Locations][]string) {
	for at := range rules.Locations {
		lines[at] = slices.Repeat([]string{emptySlot}, maxSlots)
		for i, slot := range w.Layout[at] {
			lines[at][i] = w.slotLine(slot)
		}
	}
	return lines
}

func (w *writer) slotLine(slot rules.Slot) string {
	switch slot.Part {
	case rules.WeaponPart:
		return w.mountLine(&w.Mounts[slot.Index]) + w.podMark()
	case rules.AmmoPart:
		return w.binLine(w.Bins[slot.Index]) + w.podMark()
	case rules.Unmodelled:
		return w.deadWeightLine(slot.Name)
	}
	return w.partLine(slot.Part)
}

// podMark follows an OmniMech's weapons and bins. A design does not say which are fixed, and few are.
func (w *writer) podMark() string {
	if w.Omni {
		return " (OMNIPOD)"
	}
	return ""
}

// byTech picks one of a thing's two names.
func (w *writer) byTech(tech rules.Tech, innerSphere, clan string) string {
	w.mixed = w.mixed || tech != w.Tech
	if tech == rules.Clan {
		return clan
	}
	return innerSphere
}

// sharedParts holds MegaMek's name for a part, where it is not ours and both technologies have the same.
var sharedParts = map[rules.Part]string{
	rules.Empty:          emptySlot,
	rules.UpperArm:       "Upper Arm Actuator",
	rules.LowerArm:       "Lower Arm Actuator",
	rules.Hand:           "Hand Actuator",
	rules.UpperLeg:       "Upper Leg Actuator",
	rules.LowerLeg:       "Lower Leg Actuator",
	rules.Foot:           "Foot Actuator",
	rules.Engine:         "Fusion Engine",
	rules.TripleStrength: "TSM",
	rules.CASE:           "ISCASE",
	rules.Turret:         "ISQuadTurret",
}

func (w *writer) partLine(part rules.Part) string {
	switch part {
	case rules.DoubleHeatSink:
		return w.byTech(w.sinkTech(), "ISDoubleHeatSink", "CLDoubleHeatSink")
	case rules.EndoSteel:
		return w.byTech(w.bulkTech(part), "IS Endo Steel", "Clan Endo Steel")
	case rules.FerroFibrous:
		return w.byTech(w.bulkTech(part), "IS Ferro-Fibrous", "Clan Ferro-Fibrous")
	case rules.MASC:
		return w.byTech(w.Tech, "ISMASC", "CLMASC")
	case rules.Artemis:
		return w.byTech(w.Tech, "ISArtemisIV", "CLArtemisIV")
	case rules.TargetingComputer:
		return w.byTech(w.Tech, "ISTargeting Computer", "CLTargeting Computer")
	case rules.ECM:
		return w.byTech(w.pairTech(part), "ISGuardianECMSuite", "CLECMSuite")
	case rules.ActiveProbe:
		return w.byTech(w.pairTech(part), "BeagleActiveProbe", "CLActiveProbe")
	}
	return cmp.Or(sharedParts[part], part.String())
}

// pairTech tells whose ECM suite or probe the design has: the Inner Sphere's fills a pair of slots.
func (w *writer) pairTech(part rules.Part) rules.Tech {
	if w.count(part, blockOrder...)%2 == 1 {
		return rules.Clan
	}
	return w.Tech
}

// shortName is MegaMek's name for a weapon, without the prefix of its technology.
func shortName(weapon *rules.Weapon) string {
	switch weapon.Family {
	case rules.MachineGun:
		if weapon.Tech == rules.Clan {
			return "MG"
		}
		return weapon.Name
	case rules.LBX:
		return "LBXAC" + strings.TrimSuffix(strings.TrimPrefix(weapon.Name, "LB "), "-X AC")
	case rules.Narc:
		return "NarcBeacon"
	case rules.AMS:
		return "AntiMissileSystem"
	}
	return strings.NewReplacer(" ", "", "/", "").Replace(weapon.Name)
}

func (w *writer) mountLine(m *rules.Mount) string {
	line := w.byTech(m.Tech, "IS", "CL") + shortName(m.Weapon)
	// MegaMek takes the marks off from the end, and only in this order.
	if m.OneShot {
		line += " (OS)"
	}
	if m.Rear {
		line += " (R)"
	}
	if m.InTurret {
		line += " (T)"
	}
	return line
}

func (w *writer) binLine(bin rules.Bin) string {
	weapon := bin.Weapon
	tech := w.byTech(weapon.Tech, "IS", "Clan")
	prefix := w.byTech(weapon.Tech, "IS", "CL")
	switch weapon.Family {
	case rules.Autocannon:
		return tech + " Ammo " + weapon.Name
	case rules.LRM, rules.SRM:
		return tech + " Ammo " + strings.ReplaceAll(weapon.Name, " ", "-") + w.missileKind(bin)
	case rules.Gauss:
		return tech + " Gauss Ammo"
	case rules.Narc:
		return prefix + "Narc Pods"
	case rules.AMS:
		return prefix + "AMS Ammo"
	case rules.MachineGun:
		if bin.Shots < weapon.Shots {
			return tech + " Machine Gun Ammo - Half"
		}
		return w.byTech(weapon.Tech, "IS Ammo MG - Full", "Clan Machine Gun Ammo - Full")
	}
	if bin.Munition == rules.Cluster {
		return tech + " " + strings.TrimSuffix(weapon.Name, "AC") + "Cluster Ammo"
	}
	return tech + " " + weapon.Name + " Ammo"
}

// missileKind ends the name of a bin of missiles. MegaMek's Artemis works only with missiles made for it.
func (w *writer) missileKind(bin rules.Bin) string {
	guided := func(m rules.Mount) bool { return m.Weapon == bin.Weapon && w.HasIn(rules.Artemis, m.Location) }
	maker := w.byTech(bin.Weapon.Tech, "", " (Clan)")
	switch {
	case bin.Munition == rules.Inferno:
		return maker + " Inferno"
	case bin.Munition == rules.NarcCapable:
		return maker + " Narc-capable"
	case slices.ContainsFunc(w.Mounts, guided):
		return maker + " Artemis-capable"
	}
	return ""
}

// slotSyntax is what would make a slot's line a key, a comment or two items. MegaMek also takes any line with
// "Actuator" in it for one of a limb's own.
var slotSyntax = strings.NewReplacer(":", " ", "#", " ", "|", " ", "Actuator", "actuator")

// deadWeightLine is MegaMek's name for equipment that we do not model, or failing that our own.
func (w *writer) deadWeightLine(name string) string {
	weapon, isBin := strings.CutSuffix(name, " Ammo")
	e := unmodelled.Find(weapon, w.Tech)
	if e != nil && (!isBin || e.MegaMekAmmo != "") {
		w.mixed = w.mixed || !e.Shared && e.Tech != w.Tech
		if isBin {
			return e.MegaMekAmmo
		}
		return e.MegaMek
	}
	name = cmp.Or(oneLine(slotSyntax.Replace(name)), "Unnamed equipment")
	marked := name + rules.NotModelled
	// A bare name may be one that MegaMek knows, but it must not come back as something else.
	if entry, _ := translate(name, w.Tech, false); entry == marked {
		return name
	}
	return marked
}
