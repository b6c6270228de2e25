package rules

// WeaponSet is some of a design's first MostWeapons weapons. JSON holds it as a bit mask, the first lowest.
type WeaponSet uint64

// WeaponsOf gathers weapons.
func WeaponsOf(mounts ...int) (set WeaponSet) {
	for _, mount := range mounts {
		set = set.With(mount, true)
	}
	return set
}

// Has reports whether a weapon is in the set.
func (s WeaponSet) Has(mount int) bool { return mount >= 0 && s>>mount&1 != 0 }

// With puts a weapon into the set, or takes it out.
func (s WeaponSet) With(mount int, in bool) WeaponSet {
	switch {
	case mount < 0:
		return s
	case in:
		return s | 1<<mount
	}
	return s &^ (1 << mount)
}

// Mounts lists those of a unit's weapons that are in the set.
func (s WeaponSet) Mounts(m *Mech) (mounts []int) {
	for mount := range m.Weapons {
		if s.Has(mount) {
			mounts = append(mounts, mount)
		}
	}
	return mounts
}

// RoundsPromised is the ammunition for a weapon that fire at other targets has first call on.
func (a *Attack) RoundsPromised(mount int) (rounds int) {
	mounts := a.Attacker.Design.Mounts
	for _, other := range a.Promised.Mounts(a.Attacker) {
		if mounts[other].Weapon != mounts[mount].Weapon || mounts[other].OneShot {
			continue
		}
		rounds++
		if a.Attacker.Weapons[other].Setting == DoubleRate {
			rounds++
		}
	}
	return rounds
}

// armPromised reports whether a weapon in an arm is firing at another target.
func (a *Attack) armPromised(arm Location) bool {
	for _, mount := range a.Promised.Mounts(a.Attacker) {
		if a.Attacker.Design.Mounts[mount].outermost() == arm {
			return true
		}
	}
	return false
}

// AllWeapons is every one that the unit has.
func (m *Mech) AllWeapons() WeaponSet { return WeaponSet(1)<<len(m.Weapons) - 1 }
