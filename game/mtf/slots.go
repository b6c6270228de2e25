package mtf

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"mechduel/game/unmodelled"
	"mechduel/maps/names"
	"mechduel/rules"
)

func squash(name string) string { return names.Squash(name) }

// parts gives our name for each squashed spelling of something that is not a weapon.
var parts = sync.OnceValue(func() map[string]string {
	names := map[string]string{
		"none": "Empty", "upperarmactuator": "Upper Arm", "lowerarmactuator": "Lower Arm", "handactuator": "Hand",
		"upperlegactuator": "Upper Leg", "lowerlegactuator": "Lower Leg", "footactuator": "Foot",
		"fusionengine": "Engine", "singleheatsink": "Heat Sink", "tsm": "Triple-Strength Myomer",
		"artemisivfcs": "Artemis IV", "guardianecm": "ECM Suite", "guardianecmsuite": "ECM Suite",
		"beagleactiveprobe": "Active Probe", "ferrofibrousarmor": "Ferro-Fibrous",
	}
	for p := rules.Empty; p < rules.WeaponPart; p++ {
		names[squash(p.String())] = p.String()
	}
	return names
})

// weapons gives our name for each squashed spelling of a weapon.
var weapons = sync.OnceValue(func() map[string]string {
	names := map[string]string{
		"particlecannon": "PPC", "mg": "Machine Gun", "gauss": "Gauss Rifle", "antimissilesystem": "AMS",
		"narcbeacon": "Narc", "narcmissilebeacon": "Narc",
	}
	for _, size := range []string{"2", "5", "10", "20"} {
		names["autocannon"+size] = "AC/" + size
		names["lbxac"+size] = "LB " + size + "-X AC"
		names["lb"+size+"x"] = "LB " + size + "-X AC"
	}
	for _, w := range rules.StandardArmory() {
		names[squash(w.Name)] = w.Name
	}
	return names
})

var (
	marks      = regexp.MustCompile(`(?i)\s*\((r|omnipod|split|armored|t|os)\)`)
	techPrefix = regexp.MustCompile(`^(?:(?i:clan |is )|CL|IS|Clan)\s*`)
	wordBreaks = regexp.MustCompile(`([a-z])([A-Z0-9])|([A-Z]{2,}|[0-9])([A-Z][a-z])|([A-Z]{2,})([0-9])`)
)

// translate turns a slot's line into an entry of our own. What we do not know
// keeps its name, and is never taken for its nearest kin. With turrets, a quad's turret is read as one of ours.
func translate(line string, chassis rules.Tech, turrets bool) (entry string, notes []string) {
	if strings.HasSuffix(line, rules.NotModelled) {
		return line, nil
	}
	flags := ""
	for _, mark := range marks.FindAllStringSubmatch(line, -1) {
		switch strings.ToLower(mark[1]) {
		case "r":
			flags += " (rear)"
		case "os":
			flags += " (one-shot)"
		case "armored":
			notes = append(notes, "Armored components")
		case "t":
			if turrets {
				flags += " (turret)"
			} else {
				notes = append(notes, "Turret mounting")
			}
		}
	}
	name := strings.TrimSpace(marks.ReplaceAllString(line, ""))
	key := squash(name)
	if turrets && strings.HasSuffix(key, "quadturret") {
		return rules.Turret.String(), notes
	}
	if entry, ok := known(key, flags, rules.InnerSphere, chassis); ok && !strings.HasPrefix(key, "clan") {
		return entry, notes
	}
	for _, prefix := range []struct {
		text string
		tech rules.Tech
	}{{"is", rules.InnerSphere}, {"clan", rules.Clan}, {"cl", rules.Clan}} {
		if rest, ok := strings.CutPrefix(key, prefix.text); ok {
			if entry, ok := known(rest, flags, prefix.tech, chassis); ok {
				return entry, notes
			}
		}
	}
	return deadWeight(name, chassis) + rules.NotModelled, notes
}

// deadWeight is our name for a slot that is not modelled.
func deadWeight(name string, chassis rules.Tech) string {
	name = readable(name)
	if e := unmodelled.Find(name, chassis); e != nil {
		return e.Name
	}
	isBin := strings.Contains(name, "Ammo") || strings.HasSuffix(name, "Pods")
	if e := unmodelled.FindByBin(name, chassis); e != nil && isBin {
		return e.Bin()
	}
	return name
}

// known finds our entry for a squashed part, weapon or bin of some technology. The flags go after a weapon's name.
func known(key, flags string, tech, chassis rules.Tech) (string, bool) {
	if part, ok := parts()[key]; ok {
		return part, true
	}
	if strings.Contains(key, "ammo") || key == "narcpods" {
		return ammunition(key, tech, chassis)
	}
	if rest, ok := strings.CutSuffix(key, "os"); ok {
		key = rest
		flags += " (one-shot)"
	}
	w := rules.StandardArmory().Find(weapons()[key], tech)
	if w == nil || strings.Contains(flags, "one-shot") && w.Shots == 0 {
		return "", false
	}
	return weaponName(w, chassis) + flags, true
}

// weaponName names a weapon's technology only where that is not the chassis's.
func weaponName(w *rules.Weapon, chassis rules.Tech) string {
	if w.Tech != chassis {
		return w.Tech.String() + " " + w.Name
	}
	return w.Name
}

// munitions are the endings of an ammunition name, and the families that each can apply to.
var munitions = []struct {
	ending, flag string
	families     []rules.Family
}{
	{"artemiscapable", "", []rules.Family{rules.LRM, rules.SRM}},
	{"narccapable", " (narc)", []rules.Family{rules.LRM, rules.SRM}},
	{"inferno", " (inferno)", []rules.Family{rules.SRM}},
	{"cluster", " (cluster)", []rules.Family{rules.LBX}},
	{"cl", " (cluster)", []rules.Family{rules.LBX}},
	{"half", " (half)", []rules.Family{rules.MachineGun}},
	{"100", " (half)", []rules.Family{rules.MachineGun}},
	{"full", "", []rules.Family{rules.MachineGun}},
	{"200", "", []rules.Family{rules.MachineGun}},
}

func ammunition(key string, tech, chassis rules.Tech) (string, bool) {
	key = strings.NewReplacer("ammo", "", "pods", "", "clan", "").Replace(key)
	find := func(key string) *rules.Weapon { return rules.StandardArmory().Find(weapons()[key], tech) }
	if w := find(key); w != nil && w.Shots > 0 {
		return weaponName(w, chassis) + " Ammo", true
	}
	for _, m := range munitions {
		rest, ok := strings.CutSuffix(key, m.ending)
		if w := find(rest); ok && w != nil && slices.Contains(m.families, w.Family) {
			return weaponName(w, chassis) + " Ammo" + m.flag, true
		}
	}
	return "", false
}

// readable spaces out a run-together name: ISERMediumLaser is "ER Medium Laser".
func readable(name string) string {
	name, _, _ = strings.Cut(name, ":")
	name = techPrefix.ReplaceAllString(name, "")
	for range 2 { // twice, since matches cannot overlap
		name = wordBreaks.ReplaceAllString(name, "$1$3$5 $2$4$6")
	}
	if rest, ok := strings.CutPrefix(name, "Ammo "); ok {
		name = rest + " Ammo"
	}
	name = strings.Join(strings.Fields(strings.Replace(name, "Arrow IV System", "Arrow IV", 1)), " ")
	const longest = 60
	if letters := []rune(name); len(letters) > longest {
		return string(letters[:longest])
	}
	return cmp.Or(name, "Unnamed equipment")
}

// doubleSink is the entry for a slot of a double heat sink, whose technology decides its size.
func doubleSink(line string, chassis rules.Tech) string {
	tech := chassis
	key := squash(line)
	if strings.HasPrefix(key, "cl") {
		tech = rules.Clan
	} else if strings.HasPrefix(key, "is") {
		tech = rules.InnerSphere
	}
	if tech == chassis {
		return rules.DoubleHeatSink.String()
	}
	return tech.String() + " " + rules.DoubleHeatSink.String()
}

var thruster = regexp.MustCompile(`^(is|cl|clan)?umu`)

// isThruster reports whether a squashed slot is an underwater maneuvering unit.
func isThruster(key string) bool { return thruster.MatchString(key) }

// feedFromOtherTech relabels the bins that feed nothing, where a weapon of the same name and
// the other technology has none. It reports whether it did, and leaves a note on the blueprint.
func feedFromOtherTech(b *rules.Blueprint, d *rules.Design) (changed bool) {
	for _, unfed := range d.Mounts {
		hasBin := slices.ContainsFunc(d.Bins, func(bin rules.Bin) bool { return bin.Weapon == unfed.Weapon })
		if unfed.Shots == 0 || unfed.OneShot || hasBin {
			continue
		}
		for _, bin := range d.Bins {
			inUse := slices.ContainsFunc(d.Mounts, func(w rules.Mount) bool { return w.Weapon == bin.Weapon })
			if inUse || bin.Weapon.Name != unfed.Name {
				continue
			}
			from := weaponName(bin.Weapon, d.Tech) + " Ammo"
			to := weaponName(unfed.Weapon, d.Tech) + " Ammo"
			entries := b.Slots[bin.Location.String()]
			for i, entry := range entries {
				if rest, isBin := strings.CutPrefix(entry, from); isBin {
					entries[i] = to + rest
				}
			}
			mismatch := fmt.Sprintf("%s ammunition for its %s %s", bin.Weapon.Tech, unfed.Tech, unfed.Name)
			noteIgnored(b, mismatch+" (it feeds the weapon all the same)")
			changed = true
		}
	}
	return changed
}

// Entry is our own for the name that MegaMek gives one item, on a design of some technology.
func Entry(name string, chassis rules.Tech) string {
	entry, _ := translate(name, chassis, false)
	return entry
}
