package career

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/narrate"
	"mechduel/game/world"
	"mechduel/maps"
	"mechduel/maps/generate"
	"mechduel/maps/names"
	"mechduel/rules"
	"mechduel/rules/livery"
)

// Ride names a 'Mech to fight in: an index into the hangar, or one of these.
type Ride int

// The 'Mechs that are not the player's own: a patron's, and the wreck that any arena keeps for the penniless.
const (
	Borrowed Ride = -1 - iota
	HouseMech
)

// Machine is the 'Mech that a ride names, or nil.
func (c *Career) Machine(ride Ride) *Machine {
	switch {
	case ride == Borrowed:
		return c.Now.Loaner
	case ride == HouseMech:
		return new(worn(c.Design("COM-2D")))
	case ride >= 0 && int(ride) < len(c.Hangar):
		return &c.Hangar[ride]
	}
	return nil
}

// Rides lists the 'Mechs to choose from. The arena's is there only when no other can fight.
func (c *Career) Rides() (rides []Ride) {
	for ride := Borrowed; int(ride) < len(c.Hangar); ride++ {
		if c.Machine(ride) != nil {
			rides = append(rides, ride)
		}
	}
	if !slices.ContainsFunc(rides, func(r Ride) bool { return c.Machine(r).Unfit() == nil }) {
		rides = append(rides, HouseMech)
	}
	return rides
}

// Billing is the kind of a bout.
type Billing uint8

// The billings.
const (
	OpenNight Billing = iota
	Match
	TagTeam
	Challenge
	TournamentRound
	TitleBout
)

var billingNames = names.Of[Billing]{"Open night", "Match", "Tag team", "Challenge", "Tournament", "Title bout"}

func (b Billing) String() string { return billingNames.Name(b) }

// MarshalText writes the billing's words.
func (b Billing) MarshalText() ([]byte, error) { return billingNames.Text(b) }

// UnmarshalText reads the billing's words.
func (b *Billing) UnmarshalText(text []byte) error { return billingNames.Parse(b, text) }

// Offer is a bout on offer.
type Offer struct {
	Billing  Billing `json:"billing"`
	Opponent Fighter `json:"opponent"`
	// Seconds are, in a tag team bout, the player's partner and then the opponent's.
	Seconds []Fighter `json:"seconds,omitempty"`
	// Map is a built-in or generated one's name, and Venue what the posters say.
	Map   string           `json:"map"`
	Venue string           `json:"venue"`
	Class rules.ArenaClass `json:"class"`
	Purse rules.CBills     `json:"purse"`
}

// The Reputations at which doors open.
const (
	tagTeamReputation   = 4
	openClassReputation = 12
	RankedReputation    = 15
)

// mostMatches is as many as are worth comparing, since only one can be fought.
const mostMatches = 3

var greatArenas = []string{"steiner", "davion", "factory", "ishiyama", "jungle"}

// offer bills a bout: in a great arena if it has been earned, and otherwise in a town of the 'Mechs' class.
func (c *Career) offer(billing Billing, f Fighter, tons int) Offer {
	o := Offer{
		Billing:  billing,
		Opponent: f,
		Class:    rules.ClassFor(max(tons, c.Design(f.Model).Tons)),
		Purse:    rules.Purse(c.Reputation, f.Reputation),
	}
	office := c.office()
	switch {
	case billing >= Challenge, billing != OpenNight && c.Reputation >= openClassReputation:
		o.Map = pick(office, greatArenas)
		o.Class = rules.OpenClass
		o.Venue = maps.BuiltIn(o.Map).Name
	case o.Class == rules.OpenClass-1:
		o.Map = "city"
		o.Venue = maps.BuiltIn(o.Map).Name
	default:
		// Each town keeps its own arena, generated with the town's number as the seed. Every third is built up.
		town := office.lot(len(world.Names().Towns))
		kind := generate.Country
		if town%3 == 2 {
			kind = generate.Town
		}
		o.Map = fmt.Sprintf("%s-%d", kind, town)
		o.Venue = world.Names().Towns[town]
	}
	return o
}

// CanBook says why matches cannot be sought for a 'Mech, if they cannot.
func (c *Career) CanBook(ride Ride) error {
	switch {
	case c.Hospital > 0:
		return errInHospital
	case c.Now.Fought:
		return rules.Refusal("you have fought this month")
	case c.Now.Offers != nil:
		return rules.Refusal("this month's offers are in")
	case !slices.Contains(c.Rides(), ride):
		return rules.Refusal("there is no such 'Mech")
	}
	return cmp.Or(c.Machine(ride).Unfit(), c.checkIdle())
}

// Book puts the word out for the month's matches, in a 'Mech. An open night is always among them.
func (c *Career) Book(ride Ride) error {
	if err := c.CanBook(ride); err != nil {
		return err
	}
	office := c.office()
	tons := c.Machine(ride).Mech.Design.Tons
	c.Now.Ride = ride
	c.Now.Offers = c.rankedOffers(tons)
	count, told := office.Matches(c.Reputation, c.Status(), tons, mostMatches)
	c.writef("Looking for a match %s: %s.", strings.Join(told, "; again "), narrate.Count(count, "offer", "offers"))
	for range count {
		o := c.offer(Match, office.Opponent(c.Reputation, tons), tons)
		if c.Reputation >= tagTeamReputation && !game.TraitsOf(sheetNamed(o.Map)).Cramped && office.lot(6) == 0 {
			o.Billing = TagTeam
			o.Seconds = []Fighter{office.Opponent(c.Reputation, tons), office.Opponent(c.Reputation, tons)}
		}
		c.Now.Offers = append(c.Now.Offers, o)
	}
	// Whoever turns up is a little less known, and the house keeps half of what a booked match would pay.
	open := c.offer(OpenNight, office.Opponent(max(0, c.Reputation-2), tons), tons)
	open.Purse = max(open.Purse/2, 1500)
	c.Now.Offers = append(c.Now.Offers, open)
	return nil
}

func (c *Career) entrant(f Fighter, team game.Team) game.Entrant {
	mech := rules.NewMech(c.Design(f.Model), f.Pilot)
	mech.Paint = world.LiveryOf(f.Stable)
	return game.Entrant{
		Name:     f.Name,
		Player:   f.Seat.Level.String(),
		Team:     team,
		Mech:     mech,
		Computer: f.Seat,
	}
}

func sheetNamed(name string) *maps.Sheet { return cmp.Or(maps.BuiltIn(name), generate.Named(name)) }

const boutTurns = 120

// Setup is the duel that an offer would be. The player is unit 0, and the opponent unit 1.
func (c *Career) Setup(o *Offer) game.Setup {
	sheet := *sheetNamed(o.Map)
	sheet.Name = o.Venue
	pilot := c.Warrior.Pilot()
	pilot.Hits = c.Wounds
	pilot.Reflexes = max(0, min(game.MaxSkill, pilot.Reflexes+c.Favors.Edge))
	own := game.Entrant{Name: c.Warrior.Name, Player: "You", Mech: c.Machine(c.Now.Ride).Mech.Clone()}
	own.Mech.Pilot = pilot
	own.Mech.Paint = c.Livery()
	setup := game.Setup{
		Sheet:     &sheet,
		Entrants:  []game.Entrant{own, c.entrant(o.Opponent, 1)},
		Options:   c.Options,
		TimeLimit: boutTurns,
		TagTeam:   len(o.Seconds) > 0,
	}
	for team, f := range o.Seconds {
		setup.Entrants = append(setup.Entrants, c.entrant(f, game.Team(team)))
	}
	return setup
}

// Livery is the paint of the player's stable. It is zero without one.
func (c *Career) Livery() livery.Livery {
	if c.Patron == nil {
		return livery.Livery{}
	}
	return world.LiveryOf(c.Patron.Stable)
}

// CanFight says why the month's offers cannot be taken up, if they cannot.
func (c *Career) CanFight() error {
	if len(c.Now.Offers) == 0 {
		return rules.Refusal("no bout is on offer")
	}
	return cmp.Or(c.Machine(c.Now.Ride).Unfit(), c.checkIdle())
}

// Fight begins one of the month's offers.
func (c *Career) Fight(index int) error {
	if err := c.CanFight(); err != nil {
		return err
	}
	offer := c.Now.Offers[index]
	setup := bot.Prepare(c.Setup(&offer))
	highByte := uint64(c.office().lot(mostLots))
	lowByte := uint64(c.office().lot(mostLots))
	bout, err := game.NewDuel(setup, game.Seeded(highByte<<8|lowByte, uint64(c.Bouts)))
	if err != nil {
		return err
	}
	c.Bout = bout
	c.Booked = &offer
	c.Report = nil
	return nil
}

// PlayOut has the computer finish a bout, with any person's seat played at some level. The duel given is unchanged.
func PlayOut(bout game.Duel, level game.Level) (*game.Duel, error) {
	d := bout.Fork()
	for s := d.State(); s.Result == nil; s = d.State() {
		var c game.Command = game.Concede{Unit: s.Pending.Unit}
		personGivesUp := !s.Seat().Taken() && s.Pending.Question == game.HowToMove && bot.Hopeless(s, s.Pending.Unit)
		if !personGivesUp {
			c = bot.At(cmp.Or(s.Seat().Level, level)).Choose(s)
		}
		if _, err := d.Do(c); err != nil {
			return d, err
		}
	}
	return d, nil
}
