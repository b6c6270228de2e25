package career

import (
	"fmt"
	"slices"

	"mechduel/game/force"
	"mechduel/rules"
)

// openSize is how many rivals the Open Class has under its champions. Those past rank 20 wait at the foot.
const openSize = 22

// tendCast passes a month for the rivals: they heal, improve, move up, grow old and are replaced.
func (c *Career) tendCast() {
	const promotionMonths = 6
	for _, p := range c.Cast {
		p.Hurt = max(0, p.Hurt-1)
	}
	if c.Month > 1 && c.Month%monthsInYear == 1 {
		c.passYear()
	}
	if c.Month > 1 && c.Month%promotionMonths == 1 {
		c.promoteBeltHolders()
	}
	for _, p := range c.Cast {
		c.improve(p)
	}
	c.followPlayer()
	c.hearFromFriend()
	c.fillTables()
}

// passYear has everybody train, and some of the old retire.
func (c *Career) passYear() {
	const yearsTraining, retiringAge = 6, 35
	for _, p := range slices.Clone(c.Cast) {
		if p.Gone() {
			continue
		}
		p.Experience += yearsTraining
		if c.AgeOf(p) >= retiringAge && c.canLeave(p) && c.office().lot(3) == 0 {
			c.retireRival(p)
		}
	}
}

// canLeave reports whether the story can do without a rival.
func (c *Career) canLeave(p *Person) bool {
	l := &c.Ladder
	needed := slices.Contains(l.Holders, p.Name) || slices.Contains(l.Field, p.Name)
	return !needed && p.Name != c.Nemesis && !isSister(p.Name) && p.Stable != OwnStable
}

func (c *Career) retireRival(p *Person) {
	rank, ranked := c.RankOf(p.Name)
	if p.Memory.Met() > 0 || ranked {
		text := fmt.Sprintf("%s has had enough of the arenas, at %d.", p.Name, c.AgeOf(p))
		if ranked {
			text += fmt.Sprintf(" That frees rank %d.", rank)
		}
		c.headlineOn(p.Name, inside, Surname(p.Name)+" retires", text)
	}
	p.Retired = true
	c.unlist(p)
	// Only those whom the player has met, or the paper may still show, are remembered.
	if p.Memory.Met() == 0 && !ranked {
		c.Cast = slices.DeleteFunc(c.Cast, func(other *Person) bool { return other == p })
	}
}

// promoteBeltHolders moves the best of each class up. The nemesis waits for the player.
func (c *Career) promoteBeltHolders() {
	for class := classFive; class >= classOne; class-- {
		holder := c.Person((*c.Ladder.table(class))[0])
		waits := holder == nil || holder.Name == c.Nemesis
		if waits || class == c.Class && c.place() == beltReach {
			continue // a challenger who has earned a shot is not handed the belt
		}
		c.enter(holder, class+1)
		c.placeNewcomer(holder)
		if class == c.Class || class+1 == c.Class || holder.Stable == OwnStable {
			text := fmt.Sprintf("%s gives up the belt of %s, and joins %s.", holder.Name, class, class+1)
			c.headlineOn(holder.Name, inside, Surname(holder.Name)+" moves up", text)
		}
	}
}

// placeNewcomer puts one who has moved up just above the last rival, who is then the first to be dropped.
func (c *Career) placeNewcomer(p *Person) {
	table := c.Ladder.table(p.Class)
	if len(*table) > 2 && (*table)[len(*table)-2] != You {
		shift(table, p.Name, -1)
	}
}

// fillTables keeps each class at its size, by dropping its last rivals or by finding new ones.
func (c *Career) fillTables() {
	for class := classOne; class <= rules.OpenClass; class++ {
		size := classSize
		if class == rules.OpenClass {
			size = openSize
		}
		rivals := c.Ladder.rivals(class)
		for _, name := range rivals[min(size, len(rivals)):] {
			if p := c.Person(name); c.canLeave(p) {
				c.retireRival(p)
			}
		}
		for range size - len(rivals) {
			c.castNewcomer(class, classes[class].leastReputation)
		}
	}
}

// ceiling is as far as a rival can improve, where they stand.
type ceiling struct {
	reputation          rules.Reputation
	upgrades, abilities int
}

// ceilingOf goes by the class and, in the Open, by the rank.
func (c *Career) ceilingOf(p *Person) ceiling {
	top := ceiling{reputation: classes[p.Class].mostReputation, upgrades: c.mostUpgrades(p.Class)}
	rank, ranked := c.RankOf(p.Name)
	if !ranked {
		rank = lastRank
	}
	switch {
	case isSister(p.Name):
		top.abilities = MostAbilities
		top.upgrades = int(force.Upgrades)
	case p.Class == rules.OpenClass:
		top.reputation -= rules.Reputation(rank * 9 / lastRank)
		top.upgrades -= rank / 10
		top.abilities = 1 - min(1, rank/6)
	}
	top.upgrades = min(top.upgrades, int(force.Upgrades))
	return top
}

// improve spends a rival's experience: on a skill, their 'Mech or an ability, up to their ceiling.
func (c *Career) improve(p *Person) {
	const cost, usualRoll = 14, 7
	if p.Experience < cost || p.Gone() {
		return
	}
	p.Experience -= cost
	ceiling := c.ceilingOf(p)
	bestPiloting, bestGunnery := rules.OpponentSkills(usualRoll + int(p.Reputation))
	stock := c.Design(p.Stock)
	canUpgrade := stock != nil && p.Stable != OwnStable && p.Upgrades < ceiling.upgrades
	gain := ""
	switch {
	case canUpgrade && c.office().lot(3) > 0:
		before := p.Model
		c.equip(p, stock, p.Upgrades+1)
		if p.Model != before {
			gain = "rolls out a rebuilt " + c.Design(p.Model).Name()
		}
	case p.Pilot.Gunnery > bestGunnery:
		p.Pilot.Gunnery--
		gain = fmt.Sprint("is now a Gunnery ", p.Pilot.Gunnery, " shot")
	case p.Pilot.Piloting > bestPiloting:
		p.Pilot.Piloting--
		gain = fmt.Sprint("now has Piloting ", p.Pilot.Piloting)
	case p.Pilot.Traits.Count() < ceiling.abilities:
		ability := pick(c.office(), slices.Collect((rules.Abilities &^ p.Pilot.Traits).All()))
		p.Pilot.Traits = p.Pilot.Traits.With(ability)
		gain = "has a new ability, " + ability.String()
	}
	if gain != "" && (p.Name == c.Nemesis || isSister(p.Name) || p.Class == c.Class && p.Memory.Met() > 0) {
		c.headlineOn(p.Name, inBrief, Surname(p.Name)+" has been working", p.Name+" "+gain+".")
	}
}

// followPlayer keeps the nemesis in the player's class, as good as they are, and never far below.
func (c *Career) followPlayer() {
	const lag = 3 // places
	p := c.Person(c.Nemesis)
	if p.Class < c.Class {
		c.enter(p, c.Class)
		c.armNemesis()
		table := c.Ladder.table(p.Class)
		shift(table, p.Name, -lag)
		text := fmt.Sprintf("%s has bought a place in %s, and a %s. “%s”",
			p.Name, p.Class, c.Design(p.Model).Name(), c.drawRemark(p))
		c.headlineOn(p.Name, frontPage, Surname(p.Name)+" follows "+c.surname()+" up", text)
	}
	p.Pilot.Gunnery = min(p.Pilot.Gunnery, c.Warrior.Gunnery+1)
	p.Pilot.Piloting = min(p.Pilot.Piloting, c.Warrior.Piloting+1)
	p.Reputation = max(p.Reputation, min(c.Reputation-1, c.ceilingOf(p).reputation))
	table := c.Ladder.table(p.Class)
	ahead := c.place() >= 0 || c.IsChampion()
	if ahead && p.Class == c.Class && slices.Index(*table, p.Name) > c.place()+lag {
		shift(table, p.Name, -1)
	}
}
