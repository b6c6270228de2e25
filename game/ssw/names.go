package ssw

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"mechduel/game/unmodelled"
	"mechduel/maps/names"
	"mechduel/rules"
	"mechduel/rules/construct"
)

// itemName is a name such as "(R) (IS) Medium Laser", taken apart.
type itemName struct {
	name   string
	tech   rules.Tech
	marked bool // whether the name gives a technology
	rear   bool
	turret bool
	bin    bool
}

func (n itemName) techOr(otherwise rules.Tech) rules.Tech {
	if n.marked {
		return n.tech
	}
	return otherwise
}

var namePrefix = regexp.MustCompile(`(?i)^(\((?:R|T|IS|CL)\)|@)\s*`)

// parseName takes the prefixes off a name. One with no technology has the chassis's.
func (r *reader) parseName(text string) itemName {
	n := itemName{name: text, tech: r.b.Tech}
	for {
		m := namePrefix.FindStringSubmatch(n.name)
		if m == nil {
			return n
		}
		n.name = n.name[len(m[0]):]
		switch strings.ToUpper(m[1]) {
		case "(R)":
			n.rear = true
		case "(T)":
			n.turret = true
		case "@":
			n.bin = true
		case "(IS)":
			n.tech = rules.InnerSphere
			n.marked = true
		case "(CL)":
			n.tech = rules.Clan
			n.marked = true
		}
	}
}

// fitting is an entry of a blueprint, and how many slots it fills.
type fitting struct {
	entry string
	size  int
	// loose is set where the size is not certain.
	loose          bool
	directFireTons float64
	weapon         *rules.Weapon
}

// parts holds the squashed names of the equipment that we model and that is not a weapon.
var parts = map[string]fitting{
	"case":              {entry: rules.CASE.String(), size: 1},
	"guardianecmsuite":  {entry: rules.ECM.String(), size: 2},
	"ecmsuite":          {entry: rules.ECM.String(), size: 1},
	"beagleactiveprobe": {entry: rules.ActiveProbe.String(), size: 2},
	"activeprobe":       {entry: rules.ActiveProbe.String(), size: 1},
}

// tonsPerSlot sizes the weapons that grow with the 'Mech.
var tonsPerSlot = map[string]int{"hatchet": 15, "sword": 15, "claws": 15, "mace": 10, "lance": 20}

var lastBracket = regexp.MustCompile(`^(.*?)\s*\(([^()]*)\)$`)

// cutBracket splits "LRM-15 (Swarm)" in two.
func cutBracket(name string) (base, bracket string) {
	if m := lastBracket.FindStringSubmatch(name); m != nil {
		return m[1], m[2]
	}
	return name, ""
}

// fittingOf translates anything but ammunition. What we do not know is never taken for its nearest kin.
func (r *reader) fittingOf(n itemName) fitting {
	key := names.Squash(n.name)
	if part, ok := parts[key]; ok {
		return part
	}
	if w, oneShot := r.launcherOrGun(n); w != nil {
		f := fitting{entry: r.withTech(w.Name, w.Tech), size: w.Slots, directFireTons: directFireTons(w), weapon: w}
		if n.rear {
			f.entry += " (rear)"
		}
		if oneShot {
			f.entry += " (one-shot)"
		}
		return f
	}
	f := r.deadWeight(n.name, n.tech)
	if tons, ok := tonsPerSlot[key]; ok {
		f.size = ceilDiv(r.b.Tons, tons)
	}
	switch key {
	case "hatchet":
		f.entry = rules.HatchetPart.String()
	case "retractableblade":
		f.size = ceilDiv(r.b.Tons, 20) + 1
	}
	return f
}

// directFireTons is the weight that a weapon adds to what a targeting computer must aim.
func directFireTons(w *rules.Weapon) float64 {
	aimed := []rules.Family{
		rules.Laser, rules.PulseLaser, rules.PPC, rules.Autocannon, rules.Ultra, rules.LBX, rules.Gauss,
	}
	if !slices.Contains(aimed, w.Family) {
		return 0
	}
	return new(construct.Draft).TonsOf(construct.Item{Part: rules.WeaponPart, Weapon: w})
}

func (r *reader) launcherOrGun(n itemName) (w *rules.Weapon, oneShot bool) {
	base, bracket := cutBracket(n.name)
	if !strings.EqualFold(bracket, "OS") {
		return r.findWeapon(n.name, n.tech), false
	}
	w = r.findWeapon(base, n.tech)
	if w != nil && w.Shots > 0 {
		return w, true
	}
	return nil, false
}

var weaponWords = strings.NewReplacer("autocannon", "ac", "antimissilesystem", "ams", "narcmissilebeacon", "narc")

func (r *reader) findWeapon(name string, tech rules.Tech) *rules.Weapon {
	key := weaponWords.Replace(names.Squash(name))
	for i := range r.armory {
		if w := &r.armory[i]; w.Tech == tech && names.Squash(w.Name) == key {
			return w
		}
	}
	return nil
}

// withTech names a technology only where that is not the chassis's.
func (r *reader) withTech(name string, tech rules.Tech) string {
	if tech != r.b.Tech {
		return tech.String() + " " + name
	}
	return name
}

// deadWeight is something that we do not model. It has one slot, unless we know better.
func (r *reader) deadWeight(name string, tech rules.Tech) fitting {
	if e := unmodelled.Find(name, tech); e != nil {
		return fitting{entry: e.Name + rules.NotModelled, size: e.Slots, loose: true, directFireTons: e.DirectFireTons}
	}
	f := fitting{entry: short(name) + rules.NotModelled, size: 1, loose: true}
	// A variant, such as a one-shot launcher, is the size of the plain thing.
	base, _ := cutBracket(name)
	if e := unmodelled.Find(base, tech); e != nil {
		f.size = e.Slots
	}
	if w := r.findWeapon(base, tech); w != nil {
		f.size = w.Slots
	}
	return f
}

// short bounds a name that the file makes up.
func short(name string) string {
	const longest = 60
	if letters := []rune(name); len(letters) > longest {
		return strings.TrimSpace(string(letters[:longest]))
	}
	return cmp.Or(name, "Unnamed")
}

// plainRounds are the squashed munitions that play as the standard one.
var plainRounds = []string{"", "slug", "homing", "artemisivcapable", "artemisv"}

var specialRounds = map[string]rules.Munition{
	"cluster": rules.Cluster, "inferno": rules.Inferno, "narccapable": rules.NarcCapable,
}

// binEntry translates ammunition, given the weapons that the 'Mech has.
func (r *reader) binEntry(n itemName, mounted []*rules.Weapon) string {
	base, bracket := cutBracket(n.name)
	w := r.findWeapon(base, n.tech)
	// Ammunition that both technologies use has no prefix.
	for _, tech := range []rules.Tech{rules.InnerSphere, rules.Clan} {
		fed := r.findWeapon(base, tech)
		if !n.marked && !slices.Contains(mounted, w) && slices.Contains(mounted, fed) {
			w = fed
		}
	}
	if w == nil || w.Shots == 0 {
		if e := unmodelled.FindByBin(n.name, n.tech); e != nil {
			return e.Bin() + rules.NotModelled
		}
		return short(tidy(base+" "+bracket)) + " Ammo" + rules.NotModelled
	}
	entry := r.withTech(w.Name, w.Tech) + " Ammo"
	round := names.Squash(bracket)
	munition, isSpecial := specialRounds[round]
	switch {
	case slices.Contains(plainRounds, round):
		return entry
	case bracket == "1/2":
		return entry + " (half)"
	case isSpecial && slices.Contains(w.Munitions(), munition):
		return entry + " (" + munition.String() + ")"
	}
	return short(w.Name+" "+bracket) + " Ammo" + rules.NotModelled
}
