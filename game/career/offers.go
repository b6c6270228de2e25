package career

import (
	"cmp"
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/maps/names"
	"mechduel/rules"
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
		return new(worn(c.Design(spares[c.Class])))
	case ride >= 0 && int(ride) < len(c.Hangar):
		return &c.Hangar[ride]
	}
	return nil
}

// spares has the model that each class's arenas keep.
var spares = [...]string{1: "Sandhog", 2: "COM-2D", 3: "ENF-4R", 4: "MAD-3R", 5: "VTR-9B", rules.OpenClass: "AWS-9M"}

// Unfit says why a ride cannot fight in the player's class this month, if it cannot.
func (c *Career) Unfit(ride Ride) error {
	m := c.Machine(ride)
	return cmp.Or(admits(c.Class, m.Mech.Design), m.Unfit())
}

// Rides lists the 'Mechs to choose from. The arena's is there only when no other of the class's weight can fight.
func (c *Career) Rides() (rides []Ride) {
	for ride := Borrowed; int(ride) < len(c.Hangar); ride++ {
		if c.Machine(ride) != nil {
			rides = append(rides, ride)
		}
	}
	willDo := func(r Ride) bool { return c.Unfit(r) == nil && belongsIn(c.Class, c.Machine(r).Mech.Design) }
	if !slices.ContainsFunc(rides, willDo) || c.Now.Ride == HouseMech {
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
	BeltBout
	GrudgeMatch
	// Defence is of a rank, against somebody below.
	Defence
	TitleDefence
)

var billingNames = names.Of[Billing]{
	"Open night", "Match", "Tag team", "Challenge", "Tournament", "Title bout",
	"Belt bout", "Grudge match", "Defence", "Title defence",
}

// IsRanked reports whether a rank in the Top 20, or the title, hangs on it.
func (b Billing) IsRanked() bool { return b >= Challenge && b != BeltBout && b != GrudgeMatch }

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
	// Remark is what the opponent has told the paper, and Taunted is set once the player has answered it.
	Remark  string `json:"remark,omitempty"`
	Taunted bool   `json:"taunted,omitempty"`
	// Stake is what the player bets on winning, which is paid as the bout begins.
	Stake rules.CBills `json:"stake,omitempty"`
}

// The Reputations at which doors open.
const (
	tagTeamReputation = 4

	RankedReputation = 15
)

// mostMatches is as many as are worth comparing, since only one can be fought.
const mostMatches = 3

// pursePercent is what a promoter pays for a billing, as a percentage of the book's purse.
func (c *Career) pursePercent(billing Billing) int {
	switch {
	case billing == OpenNight && c.Overdue == 0:
		return 50
	case billing == BeltBout || billing == GrudgeMatch || billing == TitleBout || billing == TitleDefence:
		return 150
	}
	return 100
}

// leastPurse is what any bout pays.
const leastPurse = 1500

// offer bills a bout in one of the class's arenas. One who bears a grudge will fight it to the end.
func (c *Career) offer(billing Billing, p *Person) Offer {
	o := Offer{Billing: billing, Opponent: p.Fighter, Class: c.Class, Remark: c.drawRemark(p)}
	o.Purse = max(leastPurse, percentOf(rules.Purse(c.Reputation, p.Reputation), c.pursePercent(billing)))
	if billing == OpenNight && c.isLastChance() {
		o.Purse = max(o.Purse, c.lastChancePurse())
	}
	o.Map, o.Venue = c.drawVenue(c.Class)
	if c.FeelingOf(p) == Bitter {
		o.Opponent.Seat.Concedes = false
	}
	return o
}

// PurseWorking says how an offer's purse comes about.
func (c *Career) PurseWorking(o *Offer) string {
	text := fmt.Sprintf("Reputation %d × %d × 1,000", max(1, c.Reputation), max(1, o.Opponent.Reputation))
	if percent := c.pursePercent(o.Billing); percent != 100 {
		text += fmt.Sprintf(", at %d%% for this billing", percent)
	}
	if o.Billing == OpenNight && c.isLastChance() {
		text += ", and raised if need be to twice what " + Lender + " is waiting for"
	}
	if o.Taunted {
		text += fmt.Sprintf(", and %d%% more for the war of words", TauntPercent)
	}
	const wording = "%s. No purse is under %s. Each point of the crowd over half adds 1%% of it, win or lose, " +
		"and each point under costs a winner as much, up to %d%%."
	return fmt.Sprintf(wording, text, rules.CBills(leastPurse), mostCrowdPercent)
}

// Stakes says what an offer would do to the player's place.
func (c *Career) Stakes(o *Offer) string {

	switch {
	case o.Billing == OpenNight && c.isLastChance():
		return "This is your last chance. The purse is at least twice what " + Lender + " is waiting for."
	case o.Billing == BeltBout:
		return "Win, and the belt is yours. Lose, and you drop a place."
	case o.Billing == Challenge:
		return "Win, and you take their rank."
	case o.Billing == Defence:
		return "Lose, and they take your rank."
	case o.Billing == TitleDefence:
		return "Lose, and they take the title."
	case o.Billing == TournamentRound:
		return "Lose, and you are out."
	case o.Billing == TitleBout:
		return "For the title."
	case c.Ladder.Challenger != "":
		return "If you take this, " + c.Ladder.Challenger + " takes your rank unopposed."
	case len(c.Ladder.Field) > 0:
		return "If you take this, you forfeit your place in the tournament."
	case c.IsChampion() && c.Ladder.Idle >= idleMonths:
		return "If you take this, you are stripped of the title."
	case c.Class == rules.OpenClass || c.HoldsBelt():
		return "No place is at stake."
	case c.place() == beltReach:
		return "Lose, and you drop a place. Only a belt bout can take you higher."
	}
	stakes := "Win, and you climb a place."
	if c.placesAtStake(o) > 1 {
		stakes = "Win, and you climb two places."
	}
	if c.place() < len(*c.Ladder.table(c.Class))-1 {
		stakes += " Lose, and you drop one."
	}
	return stakes
}

// TauntPercent is what a war of words adds to a purse.
const TauntPercent = 20

// CanTaunt says why the opponent in one of the month's offers cannot be taunted, if they cannot.
func (c *Career) CanTaunt(index int) error {
	if slices.ContainsFunc(c.Now.Offers, func(o Offer) bool { return o.Taunted }) {
		return rules.Refusal("the paper has printed one taunt of yours already")
	}
	if c.Person(c.Now.Offers[index].Opponent.Name) == nil {
		return rules.Refusal("nobody has heard of them")
	}
	return c.checkIdle()
}

// Taunt sells tickets with an insult. The opponent gains a grudge, and a point of Initiative for the night.
// Losing to them then costs a point of Reputation.
func (c *Career) Taunt(index int) error {
	if err := c.CanTaunt(index); err != nil {
		return err
	}
	o := &c.Now.Offers[index]
	o.Taunted = true
	o.Purse += percentOf(o.Purse, TauntPercent)
	o.Opponent.Pilot.Reflexes = min(game.MaxSkill, o.Opponent.Pilot.Reflexes+1)
	c.Person(o.Opponent.Name).Memory.Grudge += 2
	text := fmt.Sprintf("The box office is delighted, and the purse rises to %s.", o.Purse)
	c.headlineOn(o.Opponent.Name, inside, c.surname()+" has words for "+Surname(o.Opponent.Name), text)
	return nil
}

// CanBackYourself says why a sum cannot be bet on winning one of the month's offers, if it cannot.
func (c *Career) CanBackYourself(stake rules.CBills) error { return c.checkStake(stake, 0) }

// BackYourself sets what is bet on winning an offer, if that is the one fought.
func (c *Career) BackYourself(index int, stake rules.CBills) error {
	if err := c.CanBackYourself(stake); err != nil {
		return err
	}
	c.Now.Offers[index].Stake = stake
	return nil
}
