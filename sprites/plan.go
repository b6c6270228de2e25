package sprites

import (
	"hash/fnv"
	"slices"
	"strings"
)

type hullKind uint8

const (
	slab hullKind = iota
	wedge
	barrel
	egg
	bullet
	crab
	drum
)

type headKind uint8

const (
	visor headKind = iota
	helmet
	bubble
	skull
	oneEye
	saucer
	canopy // glazing let into the nose
	slit   // a narrow window let into the nose
)

type armKind uint8

const (
	squareArms armKind = iota // jointed arms, named for their shoulder armour
	roundArms
	flaredArms
	podArms    // a gauntlet on a thin strut
	turretArms // guns straight off the shoulder
	clawArms
)

// trim is a set of distinguishing features.
type trim uint16

const (
	birdLegs trim = 1 << iota
	aerials
	searchlight
	radar
	wings
	baffles // upright guards beside the head
	shield
	bigRacks
	crest
)

// plan is a body plan. Lengths are in 'Mech units, before scaling for tonnage.
type plan struct {
	hull              hullKind
	width, nose, tail float64 // reach of the hull to the side, front and rear
	head              headKind
	arms              armKind
	trim              trim
}

func (p plan) has(t trim) bool { return p.trim&t != 0 }

var plans = map[string]plan{
	"archer":       {wedge, 25, 25, 18, canopy, roundArms, bigRacks},
	"assassin":     {wedge, 19, 21, 16, canopy, flaredArms, crest},
	"atlas":        {barrel, 25, 17, 22, skull, roundArms, 0},
	"awesome":      {slab, 25, 17, 20, visor, flaredArms, baffles},
	"banshee":      {barrel, 23, 16, 19, skull, squareArms, crest},
	"battlemaster": {wedge, 24, 20, 20, bubble, squareArms, aerials},
	"blackjack":    {barrel, 22, 18, 18, visor, turretArms, 0},
	"catapult":     {bullet, 18, 35, 20, canopy, turretArms, birdLegs | bigRacks},
	"centurion":    {wedge, 21, 16, 17, helmet, squareArms, crest | shield},
	"cicada":       {bullet, 20, 28, 20, slit, turretArms, birdLegs},
	"commando":     {barrel, 20, 14, 15, helmet, squareArms, 0},
	"crab":         {egg, 19, 32, 20, slit, clawArms, birdLegs},
	"crusader":     {slab, 22, 15, 18, helmet, roundArms, aerials},
	"cyclops":      {wedge, 24, 17, 19, oneEye, roundArms, aerials},
	"daishi":       {bullet, 25, 31, 24, canopy, turretArms, birdLegs | bigRacks},
	"dragon":       {bullet, 23, 30, 18, visor, squareArms, 0},
	"enforcer":     {slab, 21, 15, 17, helmet, roundArms, 0},
	"goliath":      {slab, 22, 24, 24, slit, turretArms, aerials},
	"grasshopper":  {barrel, 22, 15, 17, saucer, squareArms, 0},
	"griffin":      {wedge, 21, 16, 18, bubble, roundArms, baffles},
	"hatchetman":   {barrel, 19, 14, 16, saucer, flaredArms, crest},
	"hunchback":    {slab, 24, 15, 19, visor, roundArms, 0},
	"jagermech":    {drum, 22, 22, 22, slit, turretArms, radar},
	"javelin":      {barrel, 23, 18, 15, visor, roundArms, 0},
	"jenner":       {barrel, 19, 20, 22, saucer, turretArms, birdLegs},
	"king crab":    {crab, 27, 21, 24, slit, clawArms, birdLegs},
	"locust":       {egg, 15, 33, 20, canopy, turretArms, birdLegs | aerials},
	"mad cat":      {bullet, 22, 36, 20, canopy, podArms, birdLegs | bigRacks},
	"marauder":     {egg, 20, 31, 25, slit, podArms, birdLegs | aerials},
	"orion":        {slab, 24, 19, 20, visor, squareArms, 0},
	"panther":      {wedge, 20, 15, 16, helmet, roundArms, crest},
	"phoenix hawk": {wedge, 20, 17, 15, helmet, flaredArms, wings},
	"rifleman":     {wedge, 21, 23, 17, canopy, turretArms, radar},
	"scorpion":     {egg, 19, 29, 27, canopy, turretArms, 0},
	"shadow hawk":  {wedge, 22, 17, 19, visor, squareArms, wings},
	"spider":       {wedge, 17, 14, 14, oneEye, roundArms, wings},
	"stalker":      {bullet, 23, 40, 27, slit, turretArms, birdLegs},
	"stinger":      {wedge, 18, 14, 15, visor, roundArms, aerials},
	"thunderbolt":  {barrel, 25, 18, 20, slit, squareArms, bigRacks},
	"urbanmech":    {drum, 23, 23, 23, slit, turretArms, aerials},
	"victor":       {wedge, 23, 17, 19, helmet, flaredArms, baffles},
	"vulture":      {bullet, 23, 32, 20, slit, turretArms, birdLegs | bigRacks},
	"warhammer":    {slab, 23, 17, 18, visor, squareArms, searchlight | bigRacks},
	"wasp":         {barrel, 18, 13, 15, helmet, flaredArms, aerials},
	"wolverine":    {barrel, 22, 17, 18, oneEye, squareArms, 0},
	"zeus":         {barrel, 24, 18, 19, visor, flaredArms, crest},
}

// clanNames maps the Clans' own names to the Inner Sphere's.
var clanNames = map[string]string{"timber wolf": "mad cat", "mad dog": "vulture", "dire wolf": "daishi"}

func planFor(b Build) plan {
	// Imported designs often carry a second name in brackets.
	name, _, _ := strings.Cut(strings.ToLower(b.Chassis), "(")
	name = strings.TrimSpace(name)
	if other, ok := clanNames[name]; ok {
		name = other
	}
	if p, ok := plans[name]; ok {
		return p
	}
	return inventPlan(b, name)
}

// inventPlan makes up a plan that suits the build, seeded by its name so
// that variants of one chassis resemble each other.
func inventPlan(b Build, name string) plan {
	d := &dice{seed: nameSeed(name)}
	p := plan{width: 18 + 5*heft(b) + d.between(0, 2), tail: d.between(16, 22)}
	p.trim = pick(d, 0, aerials, crest, baffles, radar)
	hunched := d.between(0, 1) < 0.6
	if b.Quad || hunched && !b.LeftHand && !b.RightHand {
		p.hull, p.nose = pick(d, egg, bullet, crab), d.between(23, 33)
		p.head, p.arms = pick(d, canopy, slit), pick(d, podArms, turretArms)
		p.trim = p.trim&^(crest|baffles) | birdLegs
	} else {
		p.hull, p.nose = pick(d, slab, wedge, barrel), d.between(14, 19)
		p.head, p.arms = pick(d, visor, helmet, bubble, oneEye), pick(d, squareArms, roundArms, flaredArms)
		if b.Jets && d.between(0, 1) < 0.4 {
			p.trim |= wings
		}
	}
	if slices.ContainsFunc(b.Guns, func(g Gun) bool { return g.Kind == LRM && g.Size >= 3 }) {
		p.trim |= bigRacks
	}
	return p
}

func nameSeed(name string) int {
	h := fnv.New32a()
	_, _ = h.Write([]byte(name)) // a hash never fails to write
	return int(h.Sum32() >> 1)
}

// heft runs from 0 at 20 tons to 1 at 100.
func heft(b Build) float64 { return clamp(float64(b.Tons-20) / 80) }
