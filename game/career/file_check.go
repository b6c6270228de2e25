package career

import (
	"errors"
	"slices"

	"mechduel/game"
	"mechduel/game/world"
	"mechduel/rules"
)

func within(n, least, most int) bool { return n >= least && n <= most }

var errRankings = errors.New("its rankings make no sense")

// finishLoading builds a loaded career's designs, brings it up to date, and checks all that the package trusts.
func (c *Career) finishLoading(written int) error {
	_, optionsErr := game.ExpandOptions(c.Options)
	if err := errors.Join(optionsErr, c.Warrior.validate(), c.buildDesigns()); err != nil {
		return err
	}
	if _, known := c.Scene(); !known {
		c.Plots.Scene = "" // a scene that a later version has dropped
	}
	if !c.figuresInRange() {
		return errors.New("a figure is out of range")
	}
	if written < format {
		if !c.isUnmigrated() {
			return errRankings
		}
		c.migrate()
	}
	offers := c.allOffers()
	unknownModel := func(model string) bool { return c.Design(model) == nil }
	switch {
	case !isClass(c.Class) || !c.castIsSound():
		return errors.New("its cast makes no sense")
	case slices.ContainsFunc(c.Now.Market, unknownModel), slices.ContainsFunc(offers, c.cannotBeFought):
		return errors.New("it names a 'Mech or an arena that there is not")
	case len(offers) > 0 && c.Machine(c.Now.Ride) == nil,
		(c.Booked == nil) != (c.Bout == nil),
		c.Bout != nil && !c.boutMatchesBooking():
		return errors.New("its bout does not match its booking")
	case !c.ladderIsSound() || slices.ContainsFunc(offers, c.contradictsLadder):
		return errRankings
	}
	return nil
}

func (c *Career) buildDesigns() (err error) {
	machines := []*Machine{c.Now.Loaner}
	for i := range c.Hangar {
		machines = append(machines, &c.Hangar[i])
	}
	if c.Photo != nil {
		machines = append(machines, &c.Photo.Sides[0].Machine, &c.Photo.Sides[1].Machine)
	}
	for _, m := range machines {
		if m != nil && err == nil {
			err = m.buildDesign(c.designs.Armory)
		}
	}
	return err
}

// buildDesign gives a loaded 'Mech its design, and checks its state against that.
func (m *Machine) buildDesign(armory rules.Armory) (err error) {
	m.Mech.Design, err = rules.Build(m.Design, armory)
	if err != nil {
		return err
	}
	entrant := game.Entrant{Name: m.Design.Chassis, Mech: m.Mech}
	return entrant.Validate()
}

const mostReputation = 1000

func (c *Career) figuresInRange() bool {
	const mostMonths = 12_000
	return within(c.Month, 1, mostMonths) &&
		within(int(c.Reputation), 0, mostReputation) &&
		within(c.Wounds, 0, rules.PilotDead-1) &&
		c.CBills >= 0 && c.Debt >= 0 &&
		len(c.Hangar) <= mostMechs &&

		len(c.Journal) > 0 && within(c.Journal[0].Month, 1, c.Month)
}

func isClass(class rules.ArenaClass) bool { return class >= classOne && class <= rules.OpenClass }

// isUnmigrated reports whether the career has the ladder of an older format: the book's rivals, and nobody else.
func (c *Career) isUnmigrated() bool {
	l := &c.Ladder
	inClasses := len(slices.Concat(l.Classes[:]...))
	rivals := slices.Sorted(slices.Values(without(l.Ranks, You)))
	return slices.Equal(rivals, slices.Sorted(slices.Values(firstRanks()))) &&
		len(c.Cast)+len(l.Holders)+inClasses+len(c.Now.Card) == 0
}

// castIsSound reports whether each of the cast can be found and fielded, and everybody on the card is among them.
func (c *Career) castIsSound() bool {
	named := map[string]bool{You: true}
	for _, p := range c.Cast {
		if p == nil || named[p.Name] || !isClass(p.Class) || !c.canField(p.Fighter) || p.Upgrades < 0 {
			return false
		}
		if p.Stable == OwnStable && c.Outfit == nil {
			return false
		}
		named[p.Name] = true
	}
	unsound := func(f Fixture) bool {
		return c.Person(f.Names[0]) == nil || c.Person(f.Names[1]) == nil || f.Names[0] == f.Names[1] ||
			!within(f.Chance, leastChance, mostChance) || f.Backed > ChallengerCorner || f.Stake < 0
	}
	return c.Person(c.Nemesis) != nil && !c.Person(c.Nemesis).Gone() && !slices.ContainsFunc(c.Now.Card, unsound)
}

func (c *Career) canField(f Fighter) bool {
	return c.Design(f.Model) != nil && within(int(f.Reputation), 0, mostReputation) &&
		f.Seat.Level <= game.Champion && new(c.entrant(f, 0)).Validate() == nil
}

// boutMatchesBooking reports whether the 'Mechs in the bout are the ones that were booked.
func (c *Career) boutMatchesBooking() bool {
	units := c.Bout.State().Units
	same := func(fielded, kept *rules.Design) bool {
		return fielded.Name() == kept.Name() && len(fielded.Mounts) == len(kept.Mounts) && len(fielded.Bins) == len(kept.Bins)
	}
	return len(units) > int(opponentUnit) &&
		same(units[playerUnit].Design, c.Machine(c.Now.Ride).Mech.Design) &&
		same(units[opponentUnit].Design, c.Design(c.Booked.Opponent.Model))
}

// cannotBeFought reports whether an offer has an unknown map, the wrong number of fighters or an invalid one.
func (c *Career) cannotBeFought(o Offer) bool {
	if sheetNamed(o.Map) == nil || len(o.Seconds) != 0 && len(o.Seconds) != 2 || o.Stake < 0 {
		return true
	}
	return slices.ContainsFunc(o.fighters(), func(f Fighter) bool { return !c.canField(f) })
}

// ladderIsSound reports whether each class lists enough of its own rivals, and nobody is listed twice.
func (c *Career) ladderIsSound() bool {
	l := &c.Ladder
	listed := map[string]bool{}
	for class := classOne; class <= rules.OpenClass; class++ {
		standings := c.Standings(class)
		for _, r := range standings {
			p := c.Person(r.Name)
			belongs := r.Name == You && class == c.Class || p != nil && p.Class == class && !p.Gone()
			if !belongs || listed[r.Name] {
				return false
			}
			listed[r.Name] = true
		}
		if len(standings) <= challengeReach {
			return false
		}
	}
	stranger := func(name string) bool { return name != You && c.Person(name) == nil }
	return (listed[You] || c.Class == rules.OpenClass) && listed[c.Nemesis] &&
		len(l.Ranks) > tournamentSize &&
		within(len(l.Holders), 1, len(world.Champions())) &&
		slices.Contains([]int{0, 1, 2, 4, tournamentSize}, len(l.Field)) &&
		!slices.ContainsFunc(l.Field, stranger) && !stranger(l.Challenger) &&
		len(l.Beaten) <= len(world.Champions())
}

// contradictsLadder reports whether an offer is for a place that the player or the opponent does not have.
func (c *Career) contradictsLadder(o Offer) bool {
	l := &c.Ladder
	switch o.Billing {
	case TournamentRound:
		return len(l.Field) < 2 || !slices.Contains(l.Field, You)
	case Challenge, Defence, TitleDefence:
		return o.Opponent.Name == You || !slices.Contains(l.Ranks, o.Opponent.Name) || c.Class != rules.OpenClass
	default:
		return false
	}
}
