package rules

import (
	"slices"

	"mechduel/maps/names"
)

// Setting is the way that a weapon is set to fire.
type Setting uint8

// The settings. Each but Normal belongs to one family.
const (
	Normal Setting = iota
	DoubleRate
	ClusterShot
	InfernoShot
	HeatShot
)

var settingNames = names.Of[Setting]{"normal", "double", "cluster", "inferno", "heat"}

func (s Setting) String() string { return settingNames.Name(s) }

// MarshalText writes the setting's word.
func (s Setting) MarshalText() ([]byte, error) { return settingNames.Text(s) }

// UnmarshalText reads the setting's word.
func (s *Setting) UnmarshalText(text []byte) error { return settingNames.Parse(s, text) }

// UltraJams is the to-hit roll that jams an Ultra autocannon at double rate.
const UltraJams = 2

// OtherSetting is the one setting besides Normal that a weapon has, if any.
func (d *Design) OtherSetting(mount int) (Setting, bool) {
	w := d.Mounts[mount].Weapon
	switch w.Family {
	case Ultra:
		return DoubleRate, true
	case Flamer:
		return HeatShot, true
	}
	for _, bin := range d.Bins {
		if setting := bin.Munition.setting(); bin.Weapon == w && setting != Normal {
			return setting, true
		}
	}
	return Normal, false
}

func (mu Munition) setting() Setting {
	switch mu {
	case Cluster:
		return ClusterShot
	case Inferno:
		return InfernoShot
	}
	return Normal
}

// WeaponOut reports whether a weapon has been put out of action.
func (m *Mech) WeaponOut(mount int) bool {
	return m.Weapons[mount].Disabled || m.countOut(&m.Design.Mounts[mount].slots) > 0
}

// usable is the shots that a bin can feed.
func (m *Mech) usable(bin int) int {
	if b := &m.Design.Bins[bin]; m.Ammo[bin].Eject == UnderWay || m.SlotOut(b.Location, b.Slot) {
		return 0
	}
	return int(m.Ammo[bin].Shots)
}

// ShotsLeft is the ammunition, of any munition, that can feed a kind of weapon.
func (m *Mech) ShotsLeft(w *Weapon) (shots int) {
	for i := range m.Design.Bins {
		if m.Design.Bins[i].Weapon == w {
			shots += m.usable(i)
		}
	}
	return shots
}

// ShotsOf is ShotsLeft for one munition.
func (m *Mech) ShotsOf(w *Weapon, munition Munition) (shots int) {
	for i, bin := range m.Design.Bins {
		if bin.Weapon == w && bin.Munition == munition {
			shots += m.usable(i)
		}
	}
	return shots
}

// Loaded reports whether a weapon has a shot left, or needs none.
func (m *Mech) Loaded(mount int) bool {
	w := &m.Design.Mounts[mount]
	if w.OneShot || m.Weapons[mount].Spent {
		return !m.Weapons[mount].Spent
	}
	return w.Shots == 0 || m.ShotsLeft(w.Weapon) > 0
}

// binToFeed is the bin that a weapon draws on, or -1. It prefers the munition that
// the weapon is set to, then Narc-capable missiles if they would help, then the
// emptiest bin, so that bins stop being explosive as early as they can.
func (m *Mech) binToFeed(mount int, narced bool) int {
	// The lowest rank wins. Each penalty outweighs all that comes after it.
	const wrongMunition, wrongGuidance = 1 << 20, 1 << 16
	best, bestRank := -1, 0
	for i := range m.Design.Bins {
		bin := &m.Design.Bins[i]
		shots := m.usable(i)
		if bin.Weapon != m.Design.Mounts[mount].Weapon || shots == 0 {
			continue
		}
		rank := shots
		if bin.Munition.setting() != m.Weapons[mount].Setting {
			rank += wrongMunition
		}
		if (bin.Munition == NarcCapable) != narced {
			rank += wrongGuidance
		}
		if best < 0 || rank < bestRank {
			best, bestRank = i, rank
		}
	}
	return best
}

// Spend takes a weapon's shots from its bins, as far as they go, and any hot load with them.
func (m *Mech) Spend(mount, shots int, narced bool) {
	if m.Weapons[mount].HotLoad == UnderWay {
		m.Weapons[mount].HotLoad = NotOrdered
	}
	if m.Design.Mounts[mount].OneShot {
		m.Weapons[mount].Spent = true
		return
	}
	m.Weapons[mount].Spent = m.Weapons[mount].Jammed
	for range shots {
		if bin := m.binToFeed(mount, narced); bin >= 0 {
			m.Ammo[bin].Shots--
		}
	}
}

// Blast is the damage that a bin would do by exploding now.
func (m *Mech) Blast(bin int) int {
	if b := &m.Design.Bins[bin]; !m.SlotOut(b.Location, b.Slot) {
		return int(m.Ammo[bin].Shots) * b.Weapon.blast()
	}
	return 0
}

// WorstBin is the bin that heat sets off: the most damage a shot, then the
// most shots. It is -1 when nothing can explode.
func (m *Mech) WorstBin() int {
	worst := -1
	for i := range m.Design.Bins {
		if m.Blast(i) == 0 {
			continue
		}
		if worst < 0 {
			worst = i
		}
		each := m.Design.Bins[i].Weapon.blast()
		worstEach := m.Design.Bins[worst].Weapon.blast()
		if each > worstEach || each == worstEach && m.Ammo[i].Shots > m.Ammo[worst].Shots {
			worst = i
		}
	}
	return worst
}

// ejecting reports whether ammunition is on its way out of the rear hatches.
func (m *Mech) ejecting() bool {
	for _, bin := range m.Ammo {
		if bin.Eject == UnderWay {
			return true
		}
	}
	return false
}

// willEjectNextTurn reports whether ammunition will be leaving by the next turn, when it cannot be in the air.
func (m *Mech) willEjectNextTurn() bool {
	return slices.ContainsFunc(m.Ammo, func(bin BinState) bool { return bin.Eject == Ordered })
}

// InterceptDice is how many dice of missiles an anti-missile system shoots down.
func InterceptDice(ams *Weapon) int {
	if ams.Tech == Clan {
		return 2
	}
	return 1
}

// InterceptRounds reads the die for an anti-missile system's use of ammunition.
func InterceptRounds(die Roll) int { return 2 * die.Total() }
