package mtf

import (
	"cmp"
	"slices"
	"strings"

	"mechduel/rules"
)

// systems is the header's kinds of engine, armor and so on. A design shows them only in its slots and its notes.
type systems struct {
	engine, structure, myomer, cockpit, gyro, sinks, armor string
}

// The kinds that MegaMek knows and we do not model, in its spelling. Each comes before any that it contains.
var (
	oddEngines    = []string{"XXL", "Light", "Compact", "Fuel Cell", "Fission", "ICE"}
	oddStructures = []string{"Endo Steel Prototype", "Endo-Composite", "Composite", "Reinforced", "Industrial"}
	oddMyomers    = []string{"Industrial Triple-Strength", "Super-Cooled"}
	oddCockpits   = []string{"Small", "Torso-Mounted", "Primitive Industrial", "Primitive", "Industrial", "Interface"}
	oddGyros      = []string{"XL", "Compact", "Heavy Duty"}
	oddSinks      = []string{"Laser", "Compact"}
	oddArmors     = []string{
		"Light Ferro-Fibrous", "Heavy Ferro-Fibrous", "Ferro-Fibrous Prototype", "Ferro-Lamellor", "Stealth",
		"Hardened", "Reactive", "Reflective", "Heavy Industrial", "Industrial", "Commercial", "Primitive",
		"Heat-Dissipating", "Impact-Resistant", "Ballistic-Reinforced", "Anti-Penetrative Ablation",
	}
)

// noted is the first of some kinds that the design's notes give a system, or "".
func (w *writer) noted(system string, kinds []string) string {
	for _, note := range w.Ignored {
		rest, _, isAbout := strings.Cut(squash(note), squash(system))
		for _, kind := range kinds {
			if isAbout && strings.Contains(rest, squash(kind)) {
				return kind
			}
		}
	}
	return ""
}

func (w *writer) systems() systems {
	s := systems{
		engine:    w.engine(),
		structure: w.Tech.String() + " " + cmp.Or(w.noted("structure", oddStructures), "Standard"),
		myomer:    cmp.Or(w.noted("myomer", oddMyomers), "Standard"),
		sinks:     "Single",
		armor:     cmp.Or(w.noted("armor", oddArmors), "Standard") + "(" + techInFull(w.Tech) + ")",
	}
	if w.Has(rules.EndoSteel) {
		s.structure = w.bulkTech(rules.EndoSteel).String() + " Endo Steel"
	}
	if w.Has(rules.FerroFibrous) && w.noted("armor", oddArmors) == "" {
		s.armor = "Ferro-Fibrous(" + techInFull(w.bulkTech(rules.FerroFibrous)) + ")"
	}
	if w.Has(rules.TripleStrength) {
		s.myomer = "Triple-Strength"
	}
	if w.DoubleSinks {
		s.sinks = w.sinkTech().String() + " Double"
	}
	s.sinks = cmp.Or(w.noted("heat sink", oddSinks), s.sinks)
	if kind := w.noted("cockpit", oddCockpits); kind != "" {
		s.cockpit = kind + " Cockpit"
	}
	if w.noted("console", []string{"Command"}) != "" {
		s.cockpit = "Command Console"
	}
	if kind := w.noted("gyro", oddGyros); kind != "" {
		s.gyro = kind + " Gyro"
	}
	return s
}

// engine goes by the slots in a side torso: an XL has three there, or two if it is a Clan one.
func (w *writer) engine() string {
	const clanXLSlots = 2
	if kind := w.noted("engine", oddEngines); kind != "" {
		return kind + " Engine"
	}
	slots := w.count(rules.Engine, rules.LT)
	if slots == 0 {
		return "Fusion Engine"
	}
	tech := rules.InnerSphere
	if slots == clanXLSlots {
		tech = rules.Clan
	}
	if tech == w.Tech {
		return "XL Engine"
	}
	w.mixed = true
	return "XL (" + tech.String() + ") Engine"
}

func (w *writer) count(part rules.Part, locations ...rules.Location) (slots int) {
	for _, at := range locations {
		for _, slot := range w.Layout[at] {
			if slot.Part == part {
				slots++
			}
		}
	}
	return slots
}

// bulkTech tells whose Endo Steel or Ferro-Fibrous the design has, by the slots that it takes.
func (w *writer) bulkTech(part rules.Part) rules.Tech {
	const clanSlots, innerSphereSlots = 7, 14
	switch w.count(part, blockOrder...) {
	case clanSlots:
		return rules.Clan
	case innerSphereSlots:
		return rules.InnerSphere
	}
	return w.Tech
}

// sinkTech is whose double heat sinks the design has. Only its blueprint's entries say.
func (w *writer) sinkTech() rules.Tech {
	other := rules.Clan
	if w.Tech == rules.Clan {
		other = rules.InnerSphere
	}
	marked := squash(other.String() + rules.DoubleHeatSink.String())
	for _, entries := range w.Slots {
		if slices.ContainsFunc(entries, func(entry string) bool { return strings.HasPrefix(squash(entry), marked) }) {
			return other
		}
	}
	return w.Tech
}

// rulesLevel is MegaMek's 1 for the equipment of 3025, 2 for that of 3050, and 3 for what may be later still.
func (w *writer) rulesLevel() int {
	if w.mixed || w.Has(rules.Turret) || w.Has(rules.Unmodelled) {
		return 3
	}
	laterParts := []rules.Part{
		rules.EndoSteel, rules.FerroFibrous, rules.CASE, rules.MASC, rules.TripleStrength, rules.Artemis,
		rules.TargetingComputer, rules.ECM, rules.ActiveProbe,
	}
	laterChassis := w.Tech == rules.Clan || w.Omni || w.DoubleSinks || w.HasIn(rules.Engine, rules.LT)
	laterEquipment := slices.ContainsFunc(laterParts, w.Has) || slices.ContainsFunc(w.Mounts, isLaterWeapon)
	if laterChassis || laterEquipment || len(w.Ignored) > 0 {
		return 2
	}
	return 1
}

func isLaterWeapon(m rules.Mount) bool {
	early := []rules.Family{rules.Laser, rules.PPC, rules.Flamer, rules.MachineGun, rules.Autocannon, rules.LRM, rules.SRM}
	return !slices.Contains(early, m.Family) || m.OneShot || strings.HasPrefix(m.Name, "ER ")
}
