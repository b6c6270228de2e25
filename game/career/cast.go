package career

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"mechduel/game"
	"mechduel/game/force"
	"mechduel/game/world"
	"mechduel/rules"
	"mechduel/rules/livery"
)

// Person is one of the standing cast: a rival who has a career too.
type Person struct {
	Fighter
	Class rules.ArenaClass `json:"class"`
	// Born is a month of the career, long before the first.
	Born int `json:"born"`
	// Stock is the model that their 'Mech was built from, and Upgrades how many of the usual ones they have tried on it.
	Stock    string `json:"stock"`
	Upgrades int    `json:"upgrades,omitempty"`

	Wins       int `json:"wins,omitempty"`
	Losses     int `json:"losses,omitempty"`
	Experience int `json:"experience,omitempty"`
	// Hurt is the months until they fight again.
	Hurt    int    `json:"hurt,omitempty"`
	Retired bool   `json:"retired,omitempty"`
	Killed  bool   `json:"killed,omitempty"`
	Memory  Memory `json:"memory,omitzero"`
}

// Gone reports whether they will never fight again.
func (p *Person) Gone() bool { return p.Retired || p.Killed }

// Person finds one of the cast by name. It is nil for anybody else.
func (c *Career) Person(name string) *Person {
	i := slices.IndexFunc(c.Cast, func(p *Person) bool { return p.Name == name })
	if i < 0 {
		return nil
	}
	return c.Cast[i]
}

// AgeOf is a rival's, in years.
func (c *Career) AgeOf(p *Person) int { return ageAt(c.Month, p.Born) }

func isSister(name string) bool {
	return slices.ContainsFunc(world.Champions(), func(r world.Rival) bool { return r.Name == name })
}

// LiveryOf is a fighter's paint: their stable's, or else their own.
func (c *Career) LiveryOf(f Fighter) livery.Livery {
	if f.Stable == OwnStable && c.Outfit != nil {
		return c.Outfit.Paint
	}
	if f.Stable == "" {
		return f.Paint
	}
	return world.LiveryOf(f.Stable)
}

// castEverybody peoples the Top 20 and each class, puts the player last in theirs, and finds them a nemesis.
func (c *Career) castEverybody() {
	for _, r := range world.Top20() {
		c.castRanked(r)
	}
	if c.Ladder.Crowned == 0 {
		for _, sister := range world.Champions() {
			c.Ladder.Holders = append(c.Ladder.Holders, sister.Name)
		}
	}
	for class := classOne; class < rules.OpenClass; class++ {
		terms := classes[class]
		for place := range rules.Reputation(classSize) {
			span := terms.mostReputation - terms.leastReputation
			p := c.castNewcomer(class, terms.mostReputation-span*place/(classSize-1))
			c.equip(p, c.Design(p.Stock), c.mostUpgrades(class)-int(place)/4)
		}
	}
	c.fillTables()
	table := c.Ladder.table(c.Class)
	rivals := without(*table, You)
	c.Nemesis = rivals[len(rivals)-2]
	c.armNemesis()
	if c.Class < rules.OpenClass {
		*table = append(*table, You)
	}
}

// armNemesis makes the nemesis as dangerous as anybody in their class, with the best of a few 'Mechs.
func (c *Career) armNemesis() {
	const choices = 4
	p := c.Person(c.Nemesis)
	best := c.drawFor(p.Class)
	for range choices - 1 {
		d := c.drawFor(p.Class)
		if designStrength(d) > designStrength(best) {
			best = d
		}
	}
	c.equip(p, best, c.mostUpgrades(p.Class))
	if c.Difficulty != Easy {
		p.Seat.Level = max(p.Seat.Level, game.Veteran)
	}
}

// castRanked adds one of the book's Top 20. The higher they stand, the more has been done to their 'Mech.
func (c *Career) castRanked(r world.Rival) {
	p := &Person{Fighter: fighterOf(r), Class: rules.OpenClass, Born: c.Month + 1 - r.Age*monthsInYear}
	c.Cast = append(c.Cast, p)
	upgrades := 1 - r.Rank/15
	if isSister(r.Name) {
		upgrades = int(force.Upgrades)
		p.Pilot.Traits = p.Pilot.Traits.With(rules.RunAndGun).With(rules.CoolHead)
	}
	c.equip(p, c.Design(r.Mech), upgrades+c.Difficulty.terms().upgrades)
}

func fighterOf(r world.Rival) Fighter {
	const championsDownTo = 3 // the lowest rank that the computer plays at its best
	f := Fighter{
		Name:       r.Name,
		Model:      r.Mech,
		Reputation: rules.Reputation(r.Reputation),
		Pilot:      rules.Pilot{Gunnery: r.Gunnery, Piloting: r.Piloting, Reflexes: r.Reflexes},
		Seat:       game.Seat{Level: game.Veteran, Style: r.Style, Concedes: true},
		Stable:     r.Stable,
	}
	if r.Rank <= championsDownTo {
		f.Seat.Level = game.Champion
	}
	return f
}

// castNewcomer adds somebody to the foot of a class, with skills from the book's table.
func (c *Career) castNewcomer(class rules.ArenaClass, fame rules.Reputation) *Person {
	office := c.office()
	p := &Person{Class: class}
	p.Name = c.drawName()
	p.Reputation = fame
	p.Pilot = office.skills(fame)
	p.Seat = game.Seat{Level: game.Rookie, Style: pick(office, world.Top20()).Style, Concedes: true}
	p.Born = c.Month - (18+int(class)+office.lot(12))*monthsInYear - office.lot(monthsInYear)
	p.Paint = c.drawPaint()
	c.Cast = append(c.Cast, p)
	c.enter(p, class)
	return p
}

// enter puts a rival at the foot of a class, with the 'Mech, the backing and the skill to belong there.
func (c *Career) enter(p *Person, class rules.ArenaClass) {
	office := c.office()
	c.unlist(p)
	p.Class = class
	*c.Ladder.table(class) = append(*c.Ladder.table(class), p.Name)
	p.Reputation = max(p.Reputation, classes[class].leastReputation)
	rolled := office.skills(p.Reputation)
	p.Pilot.Gunnery = min(p.Pilot.Gunnery, rolled.Gunnery)
	p.Pilot.Piloting = min(p.Pilot.Piloting, rolled.Piloting)
	if class >= c.Difficulty.terms().veteransFrom {
		p.Seat.Level = max(p.Seat.Level, game.Veteran)
	}
	if p.Stable == OwnStable {
		return // their 'Mech is for the player to buy
	}
	stable := pick(office, slices.Concat(world.Stables(), world.Cooperatives()))
	if p.Stable == "" && int(p.Reputation) >= stable.MinReputation {
		p.Stable = stable.Key
	}
	if p.Stock == "" || !belongsIn(class, c.Design(p.Model)) {
		c.equip(p, c.drawFor(class), min(p.Upgrades, c.mostUpgrades(class)))
	}
}

// unlist takes a rival out of their class's table.
func (c *Career) unlist(p *Person) {
	table := c.Ladder.table(p.Class)
	*table = without(*table, p.Name)
}

// drawName finds a name that nobody has had, with a family name that no rival now has if it can.
func (c *Career) drawName() string {
	const tries = 20
	lists := world.Names()
	for try := 0; ; try++ {
		family := pick(c.office(), lists.Family)
		name := pick(c.office(), lists.Given) + " " + family
		namesake := func(p *Person) bool { return !p.Gone() && strings.HasSuffix(p.Name, " "+family) }
		familyFree := family != c.surname() && !slices.ContainsFunc(c.Cast, namesake)
		if c.Person(name) == nil && name != c.Warrior.Name && (familyFree || try >= tries) {
			return name
		}
	}
}

var (
	mainColors = []livery.Color{0xb5342a, 0x2f6fb5, 0x2f8a5b, 0xd9a92b, 0x6a3fa0, 0xd86a2b, 0x2a8f96, 0xc2477f, 0x55606e}
	trimColors = []livery.Color{0xe6e2d8, 0x1c1e24, 0xf0cf2e, 0xb87333}
)

func (c *Career) drawPaint() livery.Livery {
	office := c.office()
	return livery.Livery{
		Main:    pick(office, mainColors),
		Trim:    pick(office, trimColors),
		Pattern: livery.Pattern(office.lot(int(livery.Patterns))),
	}
}

func (c *Career) mostUpgrades(class rules.ArenaClass) int {
	return classes[class].upgrades + c.Difficulty.terms().upgrades
}

// equip gives a rival a 'Mech of their own: a stock design, after the first so many of the usual upgrades.
func (c *Career) equip(p *Person, stock *rules.Design, upgrades int) {
	p.Stock = keyOf(stock)
	p.Upgrades = max(0, min(upgrades, int(force.Upgrades)))
	d := stock
	for upgrade := range force.Upgrade(p.Upgrades) {
		d = upgraded(d, upgrade, c.designs.Armory)
	}
	p.Model = keyOf(d)
	c.named[p.Model] = d
}

// keyOf is what Design finds a design by. An exoskeleton has no model.
func keyOf(d *rules.Design) string {
	if d.Model == "" {
		return d.Chassis
	}
	return d.Model
}

type upgradeKey struct {
	design  *rules.Design
	upgrade force.Upgrade
}

// upgradedDesigns saves every career from working out the same few designs again.
var upgradedDesigns sync.Map

// upgraded is a design after an upgrade, or as it was if that would do it no good.
func upgraded(d *rules.Design, upgrade force.Upgrade, armory rules.Armory) *rules.Design {
	key := upgradeKey{d, upgrade}
	known, found := upgradedDesigns.Load(key)
	if !found {
		known, _ = upgradedDesigns.LoadOrStore(key, cmp.Or(upgrade.Apply(d, armory), d))
	}
	return known.(*rules.Design)
}
