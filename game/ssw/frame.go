package ssw

import (
	"cmp"
	"slices"
	"strings"

	"mechduel/maps/names"
	"mechduel/rules"
)

// frame places what every 'Mech has. A file leaves out the slots that the rules fix.
func (r *reader) frame() {
	r.spread(r.mech.child("armor"), "Armor", rules.FerroFibrous)
	r.spread(r.mech.child("structure"), "Structure", rules.EndoSteel)
	r.engine()
	r.cockpit()
	r.myomer()
	r.limbs()
}

// noteKind notes a kind of system that plays as the standard kind does.
func (r *reader) noteKind(kind, system string) {
	if !strings.Contains(names.Squash(kind), names.Squash(system)) {
		kind += " " + system
	}
	r.note(short(kind))
}

func isStandard(kind string) bool { return kind == "" || mentions(kind, "standard") }

func mentions(kind, squashed string) bool { return strings.Contains(names.Squash(kind), squashed) }

// spread places armor or structure, which lists every slot that it takes.
func (r *reader) spread(e *element, system string, modelled rules.Part) {
	kind := r.parseName(e.child("type").text()).name
	entry := modelled.String()
	if names.Squash(kind) != names.Squash(entry) {
		entry = r.deadWeight(kind, r.b.Tech).entry
		if !isStandard(kind) {
			r.noteKind(kind, system)
		}
	}
	for _, p := range r.placesOf(e) {
		r.put(p, entry, 1)
	}
}

func (r *reader) engine() {
	const block, largestRating, largeSlots = 3, 400, 2
	e := r.mech.child("engine")
	name := r.parseName(e.kind())
	if !slices.Contains([]string{"", "fusionengine", "xlengine", "xlfusionengine"}, names.Squash(name.name)) {
		r.noteKind(name.name, "Engine")
	}
	entry := rules.Engine.String()
	next := r.put(place{at: rules.CT, from: e}, entry, block)
	next = r.put(next, rules.Gyro.String(), r.gyroSlots())
	if !mentions(name.name, "compact") {
		next = r.put(next, entry, block)
	}
	if r.b.Walk*r.b.Tons > largestRating {
		r.putIfFree(next, entry, largeSlots)
	}
	size := sideSlots(name.name, name.techOr(r.techOf(e)))
	r.put(r.sideStart(e, rules.LT, "lsstart"), entry, size)
	r.put(r.sideStart(e, rules.RT, "rsstart"), entry, size)
}

// sideSlots is how many slots a kind of engine takes in each side torso.
func sideSlots(kind string, tech rules.Tech) int {
	xl := 3
	if tech == rules.Clan {
		xl = 2
	}
	switch {
	case mentions(kind, "xxl"):
		return 2 * xl
	case mentions(kind, "xl"), mentions(kind, "extralight"):
		return xl
	case mentions(kind, "light"):
		return 2
	}
	return 0
}

// sideStart is where something begins in a side torso: at the top, unless an attribute says otherwise.
func (r *reader) sideStart(e *element, at rules.Location, attribute string) place {
	p := place{at: at, from: e}
	if e.attribute(attribute) != "" {
		p.index = max(0, r.number(e, attribute))
	}
	return p
}

func (r *reader) gyroSlots() int {
	kind := r.parseName(r.mech.child("gyro").kind()).name
	if mentions(kind, "extralight") || mentions(kind, "xl") {
		r.note("XL Gyro")
		return 6
	}
	if !isStandard(kind) {
		r.noteKind(kind, "Gyro")
	}
	switch {
	case mentions(kind, "compact"):
		return 2
	case mentions(kind, "nogyro"), mentions(kind, "none"):
		return 0
	}
	return 4
}

func (r *reader) cockpit() {
	e := r.mech.child("cockpit")
	kind := r.parseName(e.kind()).name
	if !isStandard(kind) {
		r.noteKind(kind, "Cockpit")
	}
	head := place{at: rules.HD, from: e}
	fourth := place{at: rules.HD, index: 3, from: e}
	fifth := place{at: rules.HD, index: 4, from: e}
	switch {
	case e.has("location"):
		// A cockpit in the torso lists itself, its third sensor, and then its life support.
		r.putParts(head, rules.Sensors, rules.Sensors)
		parts := []rules.Part{rules.Cockpit, rules.Sensors, rules.LifeSupport}
		for i, p := range r.placesOf(e) {
			r.putParts(p, parts[min(i, len(parts)-1)])
		}
	case mentions(kind, "small"):
		r.putParts(head, rules.LifeSupport, rules.Sensors, rules.Cockpit, rules.Sensors)
	default:
		r.putParts(head, rules.LifeSupport, rules.Sensors, rules.Cockpit)
		r.putParts(fifth, rules.Sensors, rules.LifeSupport)
	}
	if mentions(kind, "interface") {
		r.putIfFree(fourth, rules.Cockpit.String(), 1)
	}
	if r.flag(e.child("type"), "commandconsole") {
		r.putIfFree(fourth, "Command Console"+rules.NotModelled, 1)
	}
}

func (r *reader) myomer() {
	e := r.mech.child("enhancement")
	name := r.parseName(e.child("type").text())
	places := r.placesOf(e)
	entry := r.deadWeight(name.name, r.b.Tech).entry
	size := 1
	switch names.Squash(name.name) {
	case "tsm":
		entry = rules.TripleStrength.String()
	case "masc":
		entry = rules.MASC.String()
		if len(places) == 1 {
			size = mascSlots(r.b.Tons, name.techOr(r.techOf(e)))
		}
	}
	for _, p := range places {
		r.putLoosely(p, entry, size)
	}
}

// mascSlots is a twentieth of the 'Mech's tons, or a Clan's twenty-fifth, to the nearest.
func mascSlots(tons int, tech rules.Tech) int {
	share := 20
	if tech == rules.Clan {
		share = 25
	}
	return (tons + share/2) / share
}

func (r *reader) limbs() {
	for at := range rules.Locations {
		if r.b.Body().Legs().Has(at) {
			r.putParts(place{at: at, from: r.mech}, rules.Hip, rules.UpperLeg, rules.LowerLeg, rules.Foot)
		}
	}
	if r.b.Quad {
		return
	}
	r.need(r.loadouts[0], "actuators")
	r.arm(rules.LA, "lla", "lh")
	r.arm(rules.RA, "rla", "rh")
}

func (r *reader) arm(at rules.Location, lowerArm, hand string) {
	e := r.latest("actuators")
	parts := []rules.Part{rules.Shoulder, rules.UpperArm}
	if r.flag(e, lowerArm) {
		parts = append(parts, rules.LowerArm)
	}
	if r.flag(e, lowerArm) && r.flag(e, hand) {
		parts = append(parts, rules.Hand)
	}
	r.putParts(place{at: at, from: e}, parts...)
}

// sinks reads the heat sinks. An OmniMech's pods give the whole number, but only their own slots.
func (r *reader) sinks() {
	r.need(r.loadouts[0], "heatsinks")
	e := r.latest("heatsinks")
	r.b.HeatSinks = r.number(e, "number")
	r.lines[".heat_sinks"] = e.line
	name := r.parseName(r.need(e, "type").text())
	tech := name.techOr(r.techOf(e))
	r.b.DoubleSinks = mentions(name.name, "double") || mentions(name.name, "laser")
	sink := fitting{entry: rules.HeatSink.String(), size: 1}
	switch {
	case mentions(name.name, "double") && tech == rules.Clan:
		sink = fitting{entry: r.withTech(rules.DoubleHeatSink.String(), tech), size: 2}
	case mentions(name.name, "double"):
		sink = fitting{entry: r.withTech(rules.DoubleHeatSink.String(), tech), size: 3}
	case !mentions(name.name, "single"):
		sink = r.deadWeight(name.name, tech)
	}
	for _, loadout := range r.loadouts {
		for _, p := range r.placesOf(loadout.child("heatsinks")) {
			if sink.loose {
				// Compact sinks share a slot.
				r.putIfFree(p, sink.entry, sink.size)
			} else {
				r.put(p, sink.entry, sink.size)
			}
		}
	}
	if !slices.Contains([]string{"singleheatsink", "doubleheatsink"}, names.Squash(name.name)) {
		r.noteKind(name.name, "Heat Sink")
	}
}

// jets reads the jump jets, which pods add to as they do to the heat sinks.
func (r *reader) jets() {
	for _, loadout := range r.loadouts {
		for _, e := range loadout.all("jumpjets") {
			kind := cmp.Or(r.parseName(e.child("type").text()).name, "Standard")
			jet := fitting{entry: rules.JumpJet.String(), size: 1}
			if !isStandard(kind) {
				jet = r.deadWeight(kind, r.b.Tech)
			}
			// Underwater thrusters are listed as jets.
			if !mentions(kind, "umu") {
				r.b.Jump = r.number(e, "number")
				r.lines[".jump"] = e.line
			}
			for _, p := range r.placesOf(e) {
				r.putLoosely(p, jet.entry, jet.size)
			}
		}
	}
}
