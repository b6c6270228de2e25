package construct

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/rules"
)

// Flaw is a way in which a design breaks the rules, and how to mend it. Each is a sentence.
type Flaw struct{ Fault, Mend string }

func (f Flaw) String() string { return f.Fault + " " + f.Mend }

// Appraisal is a design's figures.
type Appraisal struct {
	// Weight is the tons used.
	Weight   float64
	BV, Cost int
	// Flaws is empty if it is legal. Doubts names the unmodelled equipment that the figures leave out.
	Flaws  []Flaw
	Doubts []string
}

// Appraise works out a design's figures.
func Appraise(design *rules.Design) Appraisal {
	switch design.Kind {
	case rules.MechKind:
		return new(TakeApart(design)).Appraise()
	case rules.VehicleKind:
		return appraiseVehicle(design)
	default:
		return Appraisal{Weight: float64(design.Tons), BV: otherValue(design)}
	}
}

// Appraise works out the draft's figures.
func (d *Draft) Appraise() Appraisal {
	check := inspection{Draft: d}
	// With a frame or armor of a kind that is not modelled, its weight and its slots cannot be judged.
	if len(d.oddities()) == 0 {
		check.weight()
		check.framework()
		check.sinksAndJets()
	}
	check.armor()
	check.placement()
	check.equipment()
	check.ammunition()
	return Appraisal{Weight: d.Load().Total(), BV: d.BattleValue(), Cost: d.Cost(), Flaws: check.flaws, Doubts: d.doubts()}
}

// Verdict is a word for whether it is legal.
func (a Appraisal) Verdict() string {
	switch {
	case len(a.Flaws) > 0:
		return "illegal"
	case len(a.Doubts) > 0:
		return "unchecked"
	default:
		return "legal"
	}
}

// Caveat says why the figures are uncertain, or is empty.
func (a Appraisal) Caveat() string {
	if len(a.Doubts) == 0 {
		return ""
	}
	return "Weight, cost, Battle Value and legality are uncertain, since they leave out: " +
		strings.Join(a.Doubts, ", ") + "."
}

// oddities is what an import could not model and that takes no slot, apart from notes that bear on no figure.
func (d *Draft) oddities() []string {
	return slices.DeleteFunc(slices.Clone(d.Ignored), func(note string) bool {
		return strings.HasPrefix(note, rules.OtherLoadouts)
	})
}

func (d *Draft) doubts() []string {
	doubts := d.oddities()
	for _, it := range d.Items {
		key, _ := gearKey(it.Name)
		_, known := knownGear[key]
		if it.Part == rules.Unmodelled && !known && !slices.Contains(doubts, it.Name) {
			doubts = append(doubts, it.Name)
		}
	}
	return doubts
}

// inspection gathers a draft's flaws.
type inspection struct {
	*Draft
	flaws []Flaw
}

// require notes a flaw, once, unless something holds.
func (c *inspection) require(holds bool, mend, fault string, figures ...any) {
	if holds {
		return
	}
	flaw := Flaw{Fault: fmt.Sprintf(fault, figures...), Mend: mend}
	if !slices.Contains(c.flaws, flaw) {
		c.flaws = append(c.flaws, flaw)
	}
}

// Tons is a weight in words: "1 ton", "2.5 tons".
func Tons(weight float64) string {
	if weight == 1 {
		return "1 ton"
	}
	return fmt.Sprintf("%g tons", weight)
}

func (c *inspection) where(at rules.Location) string { return strings.ToLower(c.PartName(at)) }

func (c *inspection) weight() {
	c.require(c.Spare() >= 0, "Take off armor, sinks or weapons, or walk slower.", "It is %s overweight.",
		Tons(-c.Spare()))
	c.require(c.Rating() <= MaxRating, "Walk slower.", "It needs an engine of %d, and the largest is 400.", c.Rating())
}

func (c *inspection) framework() {
	for at := range rules.Locations {
		needed := map[rules.Part]int{}
		for _, part := range c.frame(at) {
			needed[part]++
			optional := part == rules.Empty || part == rules.LowerArm || part == rules.Hand
			there := c.slotsOf(part, at) >= needed[part]
			c.require(optional || there, "Start again from a bare chassis.", "The %s lacks its %s.", c.where(at), part)
		}
		handless := c.slotsOf(rules.Hand, at) == 0
		c.require(handless || c.slotsOf(rules.LowerArm, at) > 0, "Choose its actuators again.",
			"The %s has a hand but no lower arm.", c.where(at))
	}
	xlSlots := byTech(c.Tech, 3, 2)
	bothSides := c.slotsOf(rules.Engine, rules.LT) == xlSlots && c.slotsOf(rules.Engine, rules.RT) == xlSlots
	c.require(!c.XL() || bothSides, "Choose the engine again.", "An XL engine takes %d slots in each side torso.", xlSlots)
	for _, part := range []rules.Part{rules.EndoSteel, rules.FerroFibrous, rules.TripleStrength} {
		c.require(!c.Has(part) || c.count(part) == c.FillerSlots(part), "Choose it again.",
			"%s takes %d slots, not %d.", part, c.FillerSlots(part), c.count(part))
	}
}

// FillerSlots is how many Endo Steel, Ferro-Fibrous armor or triple-strength myomer takes.
func (d *Draft) FillerSlots(part rules.Part) int {
	if part == rules.TripleStrength {
		return 6
	}
	return byTech(d.Tech, 14, 7)
}

// sinkParts is the kind that it has, and the other.
func (d *Draft) sinkParts() (own, other rules.Part) {
	if d.DoubleSinks {
		return rules.DoubleHeatSink, rules.HeatSink
	}
	return rules.HeatSink, rules.DoubleHeatSink
}

// sinksOutside is how many do not fit in the engine.
func (d *Draft) sinksOutside() int { return max(0, d.HeatSinks-d.Rating()/25) }

func (c *inspection) sinksAndJets() {
	own, other := c.sinkParts()
	const recount = "Set their number again."
	c.require(c.HeatSinks >= freeSinks, "Add more.", "It has %d heat sinks, and needs at least 10.", c.HeatSinks)
	c.require(!c.Has(other), recount, "Its heat sinks are of two types.")
	c.require(c.count(own) >= c.sinksOutside(), recount,
		"%d heat sinks do not fit in the engine, but only %d have slots.", c.sinksOutside(), c.count(own))
	c.require(c.count(rules.JumpJet) <= c.Walk, "Take some off.",
		"It has %d jump jets, and may have only its Walk MP of %d.", c.count(rules.JumpJet), c.Walk)
	c.require(c.count(rules.JumpJet) == c.Jump || len(c.doubts()) > 0, recount,
		"It jumps %d with %d jump jets.", c.Jump, c.count(rules.JumpJet))
}

func (c *inspection) armor() {
	for at := range rules.Locations {
		c.require(c.pointsIn(at) <= c.ArmorLimit(at), "Lower it, or fill the armor afresh.",
			"The %s has %d points of armor, and can carry %d.", c.where(at), c.pointsIn(at), c.ArmorLimit(at))
	}
}

func (c *inspection) placement() {
	var waiting []string
	for _, it := range c.Items {
		if !it.Placed() && !slices.Contains(waiting, it.Label()) {
			waiting = append(waiting, it.Label())
		}
		for _, p := range it.Places {
			why := c.bars(it, p.At)
			c.require(why == "", "Move it.", "The %s cannot be in the %s: %s.", it.Label(), c.where(p.At), why)
		}
		split := it.Placed() && it.Places[0].At != it.Places[len(it.Places)-1].At
		c.require(!split || it.splits(), "Move it.", "The %s cannot be split between two locations.", it.Label())
	}
	needed, all := c.SlotsNeeded()
	c.require(needed <= all, "Take something off.", "It needs %d more critical slots than it has.", needed-all)
	c.require(len(waiting) == 0, "Drag each into a slot, or place the leftovers.", "Not yet placed: %s.",
		strings.Join(waiting, ", "))
}

// splits reports whether the item may lie across two locations.
func (it Item) splits() bool {
	const artillerySlots = 12
	isAC20 := it.Part == rules.WeaponPart && it.Weapon.Damage == 20
	return isAC20 || it.Part == rules.Unmodelled && it.Size >= artillerySlots
}

// bars says why an item may not be in a location, or is empty.
func (d *Draft) bars(it Item, at rules.Location) string {
	switch {
	case it.Part == rules.JumpJet && !at.Torso() && !d.isLeg(at):
		return "jets go in legs and torsos"
	case it.Part == rules.CASE && d.Tech == rules.InnerSphere && !at.Torso():
		return "it goes in a torso"
	case it.Part == rules.HatchetPart && d.slotsOf(rules.Hand, at) == 0:
		return "it needs an arm with a hand"
	case it.Part == rules.Turret && (!d.Quad || !at.Torso()):
		return "it goes in a quad's torso"
	case (it.Part == rules.HatchetPart || it.Part == rules.Turret) && d.slotsOf(it.Part, at) > len(it.Places):
		return "there is one there already"
	case it.Rear && it.InTurret:
		return "a turret's weapons do not face the rear"
	case it.Rear && d.isArm(at):
		return "an arm's weapons cannot face the rear"
	default:
		return ""
	}
}

func (c *inspection) equipment() {
	const remove = "Take it off."
	c.require(!c.Has(rules.MASC) || !c.Has(rules.TripleStrength), "Choose one.",
		"It has both MASC and triple-strength myomer.")
	c.require(c.Tech == rules.InnerSphere || !c.Has(rules.TripleStrength), remove,
		"The Clans have no triple-strength myomer.")
	c.require(c.Tech == rules.InnerSphere || !c.Has(rules.HatchetPart), remove, "The Clans have no hatchets.")
	central := c.slotsOf(rules.Turret, rules.CT) > 0
	c.require(!central || c.count(rules.Turret) == 1, "Keep one, or one on each side.",
		"A central turret allows no other.")
	for _, it := range c.Items {
		if it.Weapon != nil {
			c.require(it.Weapon.Tech == c.Tech, "Replace it.", "The %s is not of the chassis's technology.", it.Label())
		} else if it.Part != rules.Unmodelled && len(c.doubts()) == 0 {
			c.require(it.Size == c.sizeOf(it.Part), "Take it off, and add it again.",
				"The %s fills %d slots, and needs %d.", it.Label(), it.Size, c.sizeOf(it.Part))
		}
	}
	for at := range rules.Locations {
		c.require(!c.Has(rules.Artemis) || c.slotsOf(rules.Artemis, at) == c.launchersIn(at) || len(c.doubts()) > 0,
			"Put one beside every launcher, or have none.",
			"The %s has %d Artemis IV for %d missile launchers.", c.where(at), c.slotsOf(rules.Artemis, at), c.launchersIn(at))
	}
}

func (d *Draft) launchersIn(at rules.Location) (n int) {
	for _, it := range d.Items {
		if it.takesArtemis() && it.In(at) {
			n++
		}
	}
	return n
}

// carries reports whether any item is of a part, and for a weapon.
func (d *Draft) carries(part rules.Part, w *rules.Weapon) bool {
	return slices.ContainsFunc(d.Items, func(it Item) bool {
		return it.Part == part && it.Weapon.Name == w.Name && it.Weapon.Tech == w.Tech
	})
}

func (c *inspection) ammunition() {
	for _, it := range c.Items {
		switch {
		case it.Part == rules.WeaponPart && it.Weapon.Shots > 0 && !it.OneShot:
			c.require(c.carries(rules.AmmoPart, it.Weapon) || len(c.doubts()) > 0, "Add a ton.",
				"The %s has no ammunition.", it.Weapon.Name)
		case it.Part == rules.AmmoPart:
			c.require(!it.Half || it.Weapon.Family == rules.MachineGun, "Make it a whole ton.",
				"Only a machine gun's ammunition comes in half tons, and not the %s's.", it.Weapon.Name)
		}
	}
}

// Waste lists, in sentences, what is legal but of no use.
func (d *Draft) Waste() (notes []string) {
	for _, it := range d.Items {
		if it.Part != rules.AmmoPart || d.carries(rules.WeaponPart, it.Weapon) {
			continue
		}
		if note := "Nothing fires the " + it.Weapon.Name + " ammunition."; !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	if d.Spare() > 0 && len(d.doubts()) == 0 {
		notes = append(notes, "It has "+Tons(d.Spare())+" to spare.")
	}
	return notes
}
