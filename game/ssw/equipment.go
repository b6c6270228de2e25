package ssw

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mechduel/maps/names"
	"mechduel/rules"
)

// item is an equipment element, and the loadout that lists it.
type item struct {
	*element
	itemName
	loadout *element
}

// items lists the equipment. Pods list the base loadout's CASE and the like again.
func (r *reader) items() (items []item) {
	fixed := map[string]bool{}
	for _, loadout := range r.loadouts {
		for _, e := range loadout.all("equipment") {
			name := r.need(e, "name").text()
			location := e.child("location")
			key := name + "|" + location.text() + "|" + location.attribute("index")
			if loadout == r.loadouts[0] {
				fixed[key] = true
			} else if fixed[key] && e.has("location") {
				continue
			}
			items = append(items, item{element: e, itemName: r.parseName(name), loadout: loadout})
		}
	}
	return items
}

// equipment places the weapons before the bins and the targeting computer, which depend on them.
func (r *reader) equipment() {
	var bins, computers []item
	var mounted []*rules.Weapon
	directFire := 0.0
	for _, it := range r.items() {
		switch {
		case r.err != nil:
			return
		case it.bin:
			bins = append(bins, it)
		case mentions(it.itemName.name, "targetingcomputer"):
			computers = append(computers, it)
		default:
			fittings := r.fittingsOf(it)
			r.install(it, fittings...)
			for _, f := range fittings {
				directFire += f.directFireTons
				if f.weapon != nil && !slices.Contains(mounted, f.weapon) {
					mounted = append(mounted, f.weapon)
				}
			}
		}
	}
	for _, it := range bins {
		r.install(it, fitting{entry: r.binEntry(it.itemName, mounted), size: 1})
	}
	// There is one at most, and pods may move it.
	if len(computers) > 0 {
		it := computers[len(computers)-1]
		r.install(it, fitting{entry: rules.TargetingComputer.String(), size: computerSlots(directFire, it.tech), loose: true})
	}
}

// computerSlots is a slot for each four tons of direct-fire weapons, or for each five if it is a Clan computer.
func computerSlots(directFireTons float64, tech rules.Tech) int {
	tonsPerSlot := 4.0
	if tech == rules.Clan {
		tonsPerSlot = 5
	}
	return max(1, int(math.Ceil(directFireTons/tonsPerSlot)))
}

var (
	gunArray = regexp.MustCompile(`(?i)^MG Array \(([2-4]) ((.*)Machine Gun)\)$`)
	addOn    = regexp.MustCompile(`(?i)^(.*?)\s*(?:(\+ PPC Capacitor)|\(Insulated\))$`)
	// takesArtemis matches the squashed names of launchers.
	takesArtemis = regexp.MustCompile(`^((enhanced)?lrm|srm|lrt|srt|mml)\d`)
)

// fittingsOf is an item, and then what the file leaves unlisted in the slots after it.
func (r *reader) fittingsOf(it item) []fitting {
	n := it.itemName
	if n.turret {
		r.note("Turret mounting")
	}
	if m := gunArray.FindStringSubmatch(n.name); m != nil {
		guns, _ := strconv.Atoi(m[1])
		n.name = m[2]
		array := r.deadWeight(m[3]+"MG Array", n.tech)
		return append([]fitting{array}, slices.Repeat([]fitting{r.fittingOf(n)}, guns)...)
	}
	if m := addOn.FindStringSubmatch(n.name); m != nil {
		n.name = m[1]
		if m[2] != "" {
			return []fitting{r.fittingOf(n), r.deadWeight("PPC Capacitor", n.tech)}
		}
		return []fitting{r.fittingOf(n), r.deadWeight("Laser Insulator", n.tech)}
	}
	fittings := []fitting{r.fittingOf(n)}
	key := names.Squash(n.name)
	switch {
	case takesArtemis.MatchString(key) && r.flag(it.loadout, "fcsa4"):
		return append(fittings, fitting{entry: rules.Artemis.String(), size: 1})
	case takesArtemis.MatchString(key) && r.flag(it.loadout, "fcsa5"):
		return append(fittings, r.deadWeight("Artemis V", n.tech))
	case strings.HasPrefix(key, "mrm") && r.flag(it.loadout, "fcsapollo"):
		return append(fittings, r.deadWeight("Apollo", n.tech))
	}
	return fittings
}

// install places an item, and whatever follows it.
func (r *reader) install(it item, fittings ...fitting) {
	first := fittings[0]
	places := r.placesOf(it.element)
	var next place
	switch {
	case it.has("splitlocation"):
		for _, e := range it.all("splitlocation") {
			next = r.put(r.placeOf(e), first.entry, r.number(e, "number"))
		}
	case len(places) > 1:
		// What is spread about lists every slot.
		for _, p := range places {
			next = r.put(p, first.entry, 1)
		}
	case len(places) == 1 && first.loose:
		next = r.putLoosely(places[0], first.entry, first.size)
	case len(places) == 1:
		next = r.put(places[0], first.entry, first.size)
	case strings.HasSuffix(first.entry, rules.NotModelled):
		r.note(strings.TrimSuffix(first.entry, rules.NotModelled))
		return
	default:
		r.fail(it.element, "the %s has no <location>", first.entry)
		return
	}
	for _, f := range fittings[1:] {
		if first.loose || f.loose {
			next = r.putIfFree(next, f.entry, f.size)
		} else {
			next = r.put(next, f.entry, f.size)
		}
	}
}
