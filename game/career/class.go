package career

import (
	"fmt"
	"slices"

	"mechduel/game/roster"
	"mechduel/game/world"
	"mechduel/maps"
	"mechduel/maps/generate"
	"mechduel/rules"
)

// The classes under the Open that have rules of their own.
const (
	classOne  rules.ArenaClass = 1
	classTwo  rules.ArenaClass = 2
	classFive rules.ArenaClass = 5
)

// classTerms is who fights in a class, in what, and where.
type classTerms struct {
	leastTons, mostTons             int
	leastReputation, mostReputation rules.Reputation
	// upgrades is the most that its regulars' 'Mechs have.
	upgrades int
	towns    []string
}

var classes = [...]classTerms{
	1: {mostReputation: 3, towns: []string{"Nowhere", "Gannet Bay", "Vacaville"}},
	2: {
		leastTons: 20, mostTons: 35, leastReputation: 2, mostReputation: 6, upgrades: 1,
		towns: []string{"Sophia", "Mitchell", "Barrow Flats", "Cinder Gap", "Tin Cup"},
	},
	3: {
		leastTons: 40, mostTons: 55, leastReputation: 6, mostReputation: 10, upgrades: 1,
		towns: []string{"Chiba", "Aerlan", "Coldwater", "Dunmore Quarry", "Mudlark", "Tailings"},
	},
	4: {
		leastTons: 60, mostTons: 75, leastReputation: 9, mostReputation: 13, upgrades: 1,
		towns: []string{"Xolara", "Kessler's Ford", "New Tampico", "Pitchpine", "Saltmarsh", "Widow's Landing"},
	},
	5:               {leastTons: 80, mostTons: 100, leastReputation: 12, mostReputation: 15, upgrades: 1},
	rules.OpenClass: {leastTons: 75, mostTons: 100, leastReputation: 14, mostReputation: 24, upgrades: 2},
}

const (
	// classSize is how many rivals each class under the Open has.
	classSize = 7
	// beltReach is the lowest place, from 0, that may challenge for a belt.
	beltReach = 1
	// longestReign is the months after which the promoters move a belt's holder up.
	longestReign = 9
)

// Weights says what fights in a class.
func Weights(class rules.ArenaClass) string {
	if class == classOne {
		return "exoskeletons"
	}
	return fmt.Sprintf("'Mechs of up to %d tons", classes[class].mostTons)
}

// AboutClass says how a class is climbed.
func AboutClass(class rules.ArenaClass) string {
	decay := fmt.Sprintf(" After %s without fighting for your place, you drop one each month.", months(idleMonths))
	if class == rules.OpenClass {
		const wording = "From Reputation %d you may challenge up to two ranks above your own. The best eight under the " +
			"champions meet each December, and the winner has until the next, or %d defeats, to beat each champion."
		return fmt.Sprintf(wording, RankedReputation, mostDefeats) + decay
	}
	const wording = "It is for %s. A win lifts you a place, or two if it is a booked match against somebody above you, " +
		"and a defeat drops you one. From 2nd you may fight for the belt, and whoever holds that may move up."
	return fmt.Sprintf(wording, Weights(class)) + decay
}

// admits says why a class does not take a design, if it does not.
func admits(class rules.ArenaClass, d *rules.Design) error {
	if d.IsMech() == (class == classOne) || d.IsMech() && d.Tons > classes[class].mostTons {
		return rules.Refusal(fmt.Sprintf("%s is for %s", class, Weights(class)))
	}
	return nil
}

// belongsIn reports whether a design is of a class's own weight, and not merely allowed in it.
func belongsIn(class rules.ArenaClass, d *rules.Design) bool {
	return admits(class, d) == nil && d.Tons >= classes[class].leastTons
}

func (c *Career) exoskeletons() (suits []*rules.Design) {
	for _, e := range c.designs.OfKind(rules.ExoskeletonKind) {
		if e.File == "" && e.IsLoneSuit() {
			suits = append(suits, e.Design)
		}
	}
	return suits
}

// drawFor picks a stock design of a class's weight. The newest are seen only from Class Four, and no Clan's at all.
func (c *Career) drawFor(class rules.ArenaClass) *rules.Design {
	if class == classOne {
		return pick(c.office(), c.exoskeletons())
	}
	return c.office().draw(func(e roster.Entry) bool {
		return belongsIn(class, e.Design) && e.Tech == rules.InnerSphere && (class >= 4 || !e.Advanced())
	})
}

var greatArenas = []string{"steiner", "davion", "factory", "ishiyama", "jungle"}

// drawVenue picks one of a class's arenas, and gives its map's name and what the posters call it.
func (c *Career) drawVenue(class rules.ArenaClass) (sheet, venue string) {
	switch class {
	case rules.OpenClass:
		sheet = pick(c.office(), greatArenas)
		return sheet, maps.BuiltIn(sheet).Name
	case classFive:
		return "city", maps.BuiltIn("city").Name
	case classOne:
		town := c.office().lot(len(classes[class].towns))
		return maps.SmallKeys()[town], classes[class].towns[town]
	}
	// Each town keeps its own arena, generated with the town's number as the seed. Every third is built up.
	venue = pick(c.office(), classes[class].towns)
	town := slices.Index(world.Names().Towns, venue)
	kind := generate.Country
	if town%3 == 2 {
		kind = generate.Town
	}
	return fmt.Sprintf("%s-%d", kind, town), venue
}

// table points to a class's standings, best first. The Open's is those under the champions.
func (l *Ladder) table(class rules.ArenaClass) *[]string {
	if class == rules.OpenClass {
		return &l.Ranks
	}
	return &l.Classes[class-classOne]
}

// rivals is a copy of a class's standings, without the player.
func (l *Ladder) rivals(class rules.ArenaClass) []string { return without(*l.table(class), You) }

// place is the player's in their class's table, from 0. It is -1 for a champion, or one not yet ranked in the Open.
func (c *Career) place() int { return slices.Index(*c.Ladder.table(c.Class), You) }

// OwnsOneForClass reports whether the hangar has something of the class's own weight, fit or not.
func (c *Career) OwnsOneForClass() bool {
	return slices.ContainsFunc(c.Hangar, func(m Machine) bool { return belongsIn(c.Class, m.Mech.Design) })
}

// Neighbors lists up to so many of the rivals who stand nearest the player, best first. Most are above.
func (c *Career) Neighbors(most int) (rivals []*Person) {
	own := len(c.Rankings())
	for _, line := range c.Standings(c.Class) {
		if line.Name == You {
			own = len(rivals)
		} else {
			rivals = append(rivals, c.Person(line.Name))
		}
	}
	count := max(0, min(most, len(rivals)))
	first := max(0, min(own-count*2/3, len(rivals)-count))
	return rivals[first : first+count]
}

// MiddlingMech is the median, by strength, of those that a class's rivals ride.
func (c *Career) MiddlingMech(class rules.ArenaClass) *rules.Design {
	var all []*rules.Design
	for _, name := range c.Ladder.rivals(class) {
		all = append(all, c.Design(c.Person(name).Model))
	}
	slices.SortStableFunc(all, func(a, b *rules.Design) int { return int(designStrength(a) - designStrength(b)) })
	return all[len(all)/2]
}

// shift moves a name down a table by some places, or up if negative. Nobody is shifted into the top place.
func shift(table *[]string, name string, by int) {
	if place := slices.Index(*table, name); place > 0 {
		moveTo(table, name, max(1, place+by))
	}
}

// moveTo puts a name at a place in a table, or as near as the table reaches.
func moveTo(table *[]string, name string, place int) {
	others := without(*table, name)
	*table = slices.Insert(others, max(0, min(place, len(others))), name)
}

// HoldsBelt reports whether the player is top of a class under the Open.
func (c *Career) HoldsBelt() bool { return c.Class < rules.OpenClass && c.place() == 0 }

// beltOffers has the bout for the class's belt, if the player has earned one.
func (c *Career) beltOffers() []Offer {
	holder := c.Person((*c.Ladder.table(c.Class))[0])
	if c.place() != beltReach || holder.Hurt > 0 {
		return nil
	}
	return []Offer{c.offer(BeltBout, holder)}
}

// updateClass applies a bout to the standings of a class under the Open, and tells what changed.
func (c *Career) updateClass(o *Offer, outcome rules.Outcome) string {
	table := c.Ladder.table(c.Class)
	before := c.place()
	switch {
	case outcome == rules.Drawn || before == 0:
		return ""
	case outcome > rules.Drawn:
		shift(table, You, 1)
	case o.Billing == BeltBout:
		return c.winBelt()
	default:
		shift(table, You, -c.placesAtStake(o))
	}
	if c.place() == before {
		return ""
	}
	return fmt.Sprintf("You are now %s in %s.", Ordinal(c.place()+1), c.Class)
}

// placesAtStake is how far winning an offer would lift the player, short of the belt.
func (c *Career) placesAtStake(o *Offer) int {
	theirs := slices.Index(*c.Ladder.table(c.Class), o.Opponent.Name)
	places := 1
	if within(theirs, 0, c.place()-1) && o.Billing != OpenNight {
		places = 2
	}
	return min(places, c.place()-beltReach)
}

func (c *Career) winBelt() string {
	moveTo(c.Ladder.table(c.Class), You, 0)
	return fmt.Sprintf("The belt of %s is yours. You may move up when you are ready.", c.Class)
}

// CanMoveUp says why the player cannot go on to the next class, if they cannot.
func (c *Career) CanMoveUp() error {
	switch {
	case !c.HoldsBelt():
		return rules.Refusal("only the holder of a class's belt moves up")
	case len(c.Now.Offers) > 0:
		return errBooked
	}
	return c.checkIdle()
}

// MoveUp gives up the belt, for the last place in the next class. There is no way back down.
func (c *Career) MoveUp() error {
	if err := c.CanMoveUp(); err != nil {
		return err
	}
	c.moveUp()
	return nil
}

func (c *Career) moveUp() {
	l := &c.Ladder
	*l.table(c.Class) = without(*l.table(c.Class), You)
	c.Class++
	l.Reign = 0
	l.Idle = 0
	if c.Class < rules.OpenClass {
		*l.table(c.Class) = append(*l.table(c.Class), You)
	}
	text := fmt.Sprintf("%s is for %s, and its purses are larger.", c.Class, Weights(c.Class))
	c.Best.Belts++
	if c.Class == classTwo && len(c.Hangar) < mostMechs {
		prize := c.drawFirstMech()
		c.Hangar = append(c.Hangar, worn(prize))
		text += " The towns club together to send you off with a worn " + prize.Name() + "."
	}
	c.headline(inside, c.surname()+" steps up to "+c.Class.String(), text)
}

// Ordinal is a place in words: "1st".
func Ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(n, suffix)
}
