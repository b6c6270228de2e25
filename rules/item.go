package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// NotModelled ends the name of equipment that only takes up slots.
const NotModelled = " (not modelled)"

// OtherLoadouts begins the note that an OmniMech's file had more configurations than the one that was read.
const OtherLoadouts = "Other loadouts"

// item is one entry of a blueprint's slot list, understood.
type item struct {
	part     Part
	name     string
	tech     Tech
	weapon   *Weapon
	munition Munition
	rear     bool
	oneShot  bool
	turret   bool
	half     bool
}

var (
	slotCount = regexp.MustCompile(`(?i)\s+[x×]\s?(\d{1,3})$`)
	lastFlag  = regexp.MustCompile(`\s*\(([^()]*)\)$`)
)

// parseItem reads an entry such as "Clan ER Large Laser (rear) x2".
func parseItem(entry string, tech Tech, armory Armory) (it item, count int, err error) {
	name, count := cutSlotCount(entry)
	if rest, ok := cutSuffixFold(name, NotModelled); ok {
		return item{part: Unmodelled, name: rest}, count, nil
	}
	var flags []string
	for m := lastFlag.FindStringSubmatch(name); m != nil; m = lastFlag.FindStringSubmatch(name) {
		flags = append(flags, strings.ToLower(m[1]))
		name = strings.TrimSuffix(name, m[0])
	}
	// An entry takes the design's technology, unless it names the other.
	if first, rest, _ := strings.Cut(name, " "); rest != "" {
		if named, ok := techNames.Find(first); ok {
			tech, name = named, rest
		}
	}
	if it, err = findItem(name, tech, armory); err != nil {
		return it, 0, err
	}
	for _, flag := range flags {
		if !it.set(flag) {
			return it, 0, fmt.Errorf("%q cannot be marked (%s)", name, flag)
		}
	}
	return it, count, nil
}

// cutSlotCount splits an entry from the "x3" that repeats it.
func cutSlotCount(entry string) (name string, count int) {
	name = strings.Join(strings.Fields(entry), " ")
	m := slotCount.FindStringSubmatch(name)
	if m == nil {
		return name, 1
	}
	count, _ = strconv.Atoi(m[1])
	return strings.TrimSuffix(name, m[0]), count
}

func findItem(name string, tech Tech, armory Armory) (item, error) {
	if part, ok := partNames.Find(name); ok {
		return item{part: part, name: part.String(), tech: tech}, nil
	}
	gun, isAmmo := cutSuffixFold(name, " Ammo")
	w := armory.Find(gun, tech)
	switch {
	case w != nil && !isAmmo:
		return item{part: WeaponPart, name: w.Name, weapon: w}, nil
	case w != nil && w.Shots > 0:
		return item{part: AmmoPart, name: w.Name + " Ammo", weapon: w}, nil
	}
	return item{}, fmt.Errorf("no %s equipment is called %q; to keep it as dead weight, add%s", tech, name, NotModelled)
}

func (it *item) set(flag string) bool {
	isGun := it.part == WeaponPart
	isAmmo := it.part == AmmoPart
	munition, isMunition := munitionNames.Find(flag)
	switch {
	case flag == "rear" && isGun:
		it.rear = true
	case flag == "turret" && isGun:
		it.turret = true
	case flag == "one-shot" && isGun && it.weapon.Shots > 0:
		it.oneShot = true
	case flag == "half" && isAmmo:
		it.half = true
	case isAmmo && isMunition && munition != Standard && slices.Contains(it.weapon.Munitions(), munition):
		it.munition = munition
	default:
		return false
	}
	it.name += " (" + flag + ")"
	return true
}

func cutSuffixFold(s, suffix string) (string, bool) {
	if cut := len(s) - len(suffix); cut > 0 && strings.EqualFold(s[cut:], suffix) {
		return s[:cut], true
	}
	return s, false
}
