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
	"archer":       {hull: wedge, width: 25, nose: 25, tail: 18, head: canopy, arms: roundArms, trim: bigRacks},
	"assassin":     {hull: wedge, width: 19, nose: 21, tail: 16, head: canopy, arms: flaredArms, trim: crest},
	"atlas":        {hull: barrel, width: 25, nose: 17, tail: 22, head: skull, arms: roundArms},
	"awesome":      {hull: slab, width: 25, nose: 17, tail: 20, head: visor, arms: flaredArms, trim: baffles},
	"banshee":      {hull: barrel, width: 23, nose: 16, tail: 19, head: skull, arms: squareArms, trim: crest},
	"battlemaster": {hull: wedge, width: 24, nose: 20, tail: 20, head: bubble, arms: squareArms, trim: aerials},
	"blackjack":    {hull: barrel, width: 22, nose: 18, tail: 18, head: visor, arms: turretArms},
	"catapult": {
		hull:  bullet,
		width: 18,
		nose:  35,
		tail:  20,
		head:  canopy,
		arms:  turretArms,
		trim:  birdLegs | bigRacks,
	},
	"centurion": {hull: wedge, width: 21, nose: 16, tail: 17, head: helmet, arms: squareArms, trim: crest | shield},
	"cicada":    {hull: bullet, width: 20, nose: 28, tail: 20, head: slit, arms: turretArms, trim: birdLegs},
	"commando":  {hull: barrel, width: 20, nose: 14, tail: 15, head: helmet, arms: squareArms},
	"crab":      {hull: egg, width: 19, nose: 32, tail: 20, head: slit, arms: clawArms, trim: birdLegs},
	"crusader":  {hull: slab, width: 22, nose: 15, tail: 18, head: helmet, arms: roundArms, trim: aerials},
	"cyclops":   {hull: wedge, width: 24, nose: 17, tail: 19, head: oneEye, arms: roundArms, trim: aerials},
	"daishi": {
		hull:  bullet,
		width: 25,
		nose:  31,
		tail:  24,
		head:  canopy,
		arms:  turretArms,
		trim:  birdLegs | bigRacks,
	},
	"dragon":       {hull: bullet, width: 23, nose: 30, tail: 18, head: visor, arms: squareArms},
	"enforcer":     {hull: slab, width: 21, nose: 15, tail: 17, head: helmet, arms: roundArms},
	"goliath":      {hull: slab, width: 22, nose: 24, tail: 24, head: slit, arms: turretArms, trim: aerials},
	"grasshopper":  {hull: barrel, width: 22, nose: 15, tail: 17, head: saucer, arms: squareArms},
	"griffin":      {hull: wedge, width: 21, nose: 16, tail: 18, head: bubble, arms: roundArms, trim: baffles},
	"hatchetman":   {hull: barrel, width: 19, nose: 14, tail: 16, head: saucer, arms: flaredArms, trim: crest},
	"hunchback":    {hull: slab, width: 24, nose: 15, tail: 19, head: visor, arms: roundArms},
	"jagermech":    {hull: drum, width: 22, nose: 22, tail: 22, head: slit, arms: turretArms, trim: radar},
	"javelin":      {hull: barrel, width: 23, nose: 18, tail: 15, head: visor, arms: roundArms},
	"jenner":       {hull: barrel, width: 19, nose: 20, tail: 22, head: saucer, arms: turretArms, trim: birdLegs},
	"king crab":    {hull: crab, width: 27, nose: 21, tail: 24, head: slit, arms: clawArms, trim: birdLegs},
	"locust":       {hull: egg, width: 15, nose: 33, tail: 20, head: canopy, arms: turretArms, trim: birdLegs | aerials},
	"mad cat":      {hull: bullet, width: 22, nose: 36, tail: 20, head: canopy, arms: podArms, trim: birdLegs | bigRacks},
	"marauder":     {hull: egg, width: 20, nose: 31, tail: 25, head: slit, arms: podArms, trim: birdLegs | aerials},
	"orion":        {hull: slab, width: 24, nose: 19, tail: 20, head: visor, arms: squareArms},
	"panther":      {hull: wedge, width: 20, nose: 15, tail: 16, head: helmet, arms: roundArms, trim: crest},
	"phoenix hawk": {hull: wedge, width: 20, nose: 17, tail: 15, head: helmet, arms: flaredArms, trim: wings},
	"rifleman":     {hull: wedge, width: 21, nose: 23, tail: 17, head: canopy, arms: turretArms, trim: radar},
	"scorpion":     {hull: egg, width: 19, nose: 29, tail: 27, head: canopy, arms: turretArms},
	"shadow hawk":  {hull: wedge, width: 22, nose: 17, tail: 19, head: visor, arms: squareArms, trim: wings},
	"spider":       {hull: wedge, width: 17, nose: 14, tail: 14, head: oneEye, arms: roundArms, trim: wings},
	"stalker":      {hull: bullet, width: 23, nose: 40, tail: 27, head: slit, arms: turretArms, trim: birdLegs},
	"stinger":      {hull: wedge, width: 18, nose: 14, tail: 15, head: visor, arms: roundArms, trim: aerials},
	"thunderbolt":  {hull: barrel, width: 25, nose: 18, tail: 20, head: slit, arms: squareArms, trim: bigRacks},
	"urbanmech":    {hull: drum, width: 23, nose: 23, tail: 23, head: slit, arms: turretArms, trim: aerials},
	"victor":       {hull: wedge, width: 23, nose: 17, tail: 19, head: helmet, arms: flaredArms, trim: baffles},
	"vulture":      {hull: bullet, width: 23, nose: 32, tail: 20, head: slit, arms: turretArms, trim: birdLegs | bigRacks},
	"warhammer": {
		hull:  slab,
		width: 23,
		nose:  17,
		tail:  18,
		head:  visor,
		arms:  squareArms,
		trim:  searchlight | bigRacks,
	},
	"wasp":      {hull: barrel, width: 18, nose: 13, tail: 15, head: helmet, arms: flaredArms, trim: aerials},
	"wolverine": {hull: barrel, width: 22, nose: 17, tail: 18, head: oneEye, arms: squareArms},
	"zeus":      {hull: barrel, width: 24, nose: 18, tail: 19, head: visor, arms: flaredArms, trim: crest},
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
	d := &rng{seed: nameSeed(name)}
	p := plan{width: 18 + 5*weightShare(b) + d.between(0, 2), tail: d.between(16, 22)}
	p.trim = pick(d, 0, aerials, crest, baffles, radar)
	hunched := d.between(0, 1) < 0.6
	if b.Quad || hunched && !b.LeftHand && !b.RightHand {
		p.hull = pick(d, egg, bullet, crab)
		p.nose = d.between(23, 33)
		p.head = pick(d, canopy, slit)
		p.arms = pick(d, podArms, turretArms)
		p.trim = p.trim&^(crest|baffles) | birdLegs
	} else {
		p.hull = pick(d, slab, wedge, barrel)
		p.nose = d.between(14, 19)
		p.head = pick(d, visor, helmet, bubble, oneEye)
		p.arms = pick(d, squareArms, roundArms, flaredArms)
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

// weightShare runs from 0 at 20 tons to 1 at 100.
func weightShare(b Build) float64 { return clamp(float64(b.Tons-20) / 80) }
