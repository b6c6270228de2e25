package career

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/crowd"
	"mechduel/game/force"
	"mechduel/game/narrate"
	"mechduel/game/world"
	"mechduel/rules"
)

// The player's unit, and the opponent's.
const (
	playerUnit game.UnitID = iota
	opponentUnit
)

// Report is what a bout came to.
type Report struct {
	Offer   Offer         `json:"offer"`
	Outcome rules.Outcome `json:"outcome"`
	Reason  string        `json:"reason"`
	// Share is the player's part of the purse, and Kept what that comes to after the crowd and the patron.
	Share rules.CBills `json:"share"`
	Kept  rules.CBills `json:"kept"`
	// Takings is every sum that the night made or cost.
	Takings force.Bill `json:"takings,omitempty"`
	// Target and Dice are the roll to improve Reputation.
	Target   rules.Target `json:"target"`
	Dice     rules.Roll   `json:"dice"`
	Improved bool         `json:"improved"`
	// Experience is what was learned, and from what.
	Experience rules.Modifiers `json:"experience,omitempty"`
	// Notes are all else that followed.
	Notes []string `json:"notes"`
}

// verdict is all of a finished duel that a career goes by.
type verdict struct {
	showing rules.Showing
	conduct conduct
	reason  string
	turns   int
	gaveUp  bool
	// crowd is the percentage of it that was the player's.
	crowd int
	// entered and after are the player's 'Mech before and after, and theirs is the opponent's after.
	entered, after, theirs *rules.Mech
}

func (v *verdict) won() bool { return v.showing.Outcome < rules.Drawn }

func verdictOf(d *game.Duel) *verdict {
	s := d.State()
	share := crowd.Watch(s.Setup(), d.Log()).Share(s.Units[playerUnit].Team)
	return &verdict{
		showing: ShowingOf(d, playerUnit),
		conduct: conductOf(d, playerUnit),
		reason:  s.Result.Reason,
		turns:   s.Turn,
		gaveUp:  GaveUpEarly(s, playerUnit),
		crowd:   int(math.Round(100 * share)),
		entered: &s.Setup().Entrants[playerUnit].Mech,
		after:   &s.Units[playerUnit].Mech,
		theirs:  &s.Units[opponentUnit].Mech,
	}
}

// Settle ends the bout in hand, once its duel is over: purse, damage, wounds, Reputation and rank.
func (c *Career) Settle() error {
	if c.Bout == nil || c.Bout.State().Result == nil {
		return rules.Refusal("the bout is not over")
	}
	c.settle(verdictOf(c.Bout))
	return nil
}

func (c *Career) settle(v *verdict) {
	offer := c.Booked
	chance := c.Chance(offer)
	r := &Report{Offer: *offer, Outcome: v.showing.Outcome, Reason: v.reason, Notes: []string{}}
	r.Target = c.reputationRoll(offer, v.showing)
	c.takePhoto(offer, v)
	c.closeBout(r, v.won())
	if v.gaveUp {
		r.note("Whoever gives up barely scratched gains no money, Reputation or experience, whatever the dice say.")
	} else {
		c.payOut(r, v.crowd)
		r.Experience = c.experienceFrom(offer, v.won())
		c.Experience += r.Experience.Total()
		c.learnForm(chance, v.won())
		r.note(c.countTowardContract(v, chance))
	}
	c.payBet(r, chance)
	r.Dice = c.Dice.Roll(2, "improving Reputation")
	shamed := offer.Taunted && r.Outcome > rules.Drawn
	r.Improved = r.Dice.Total() >= r.Target.Need() && !v.gaveUp && !shamed
	if r.Improved {
		c.gainReputation(r)
	}
	if shamed {
		c.Reputation = max(0, c.Reputation-1)
		r.note(fmt.Sprintf("After all that you said, your Reputation falls to %d whatever the dice say.", c.Reputation))
	}
	idle := c.Ladder.Idle
	r.note(c.updateRankings(offer, r.Outcome))
	if v.gaveUp {
		c.Ladder.Idle = idle // that was not fighting for a place
	}
	// A tournament's own techs and doctors see to everyone between its rounds.
	if offer.Billing != TournamentRound || !v.won() {
		c.Machine(c.Now.Ride).keepDamage(v.entered, v.after)
		c.returnLoan(r, v.won())
		r.note(c.takeWounds(v.after.Pilot.Hits)...)
	}
	r.note(c.salvage(v))
	if p := c.Person(offer.Opponent.Name); p != nil {
		r.note(c.remember(p, v)...)
	}
	c.settleWager(v.won())
	c.keepBests()
	c.writeReport(r, v, chance)
	if c.Dead {
		c.end(Killed)
	}
}

func (c *Career) reputationRoll(o *Offer, showing rules.Showing) rules.Target {
	showing.Own = c.Reputation
	showing.Opponent = o.Opponent.Reputation
	showing.Class = o.Class
	showing.Performance = showing.Performance.
		With("the talk of the town", -c.Favors.Buzz).
		With(c.Living.String()+" living", -livings[c.Living].edge)
	return showing.Target()
}

// note adds to the report's notes, leaving out any that is empty.
func (r *Report) note(texts ...string) {
	r.Notes = append(r.Notes, slices.DeleteFunc(texts, func(text string) bool { return text == "" })...)
}

// closeBout counts the bout, and clears the booking and the favors that it used up.
func (c *Career) closeBout(report *Report, won bool) {
	c.Bouts++
	if won {
		c.Wins++
		c.Drought = -1 // the end of this month makes it 0
	}
	if report.Outcome == rules.Drawn {
		c.Draws++
	}
	c.Bout = nil
	c.Booked = nil
	c.Report = report
	c.Now.Offers = nil
	c.Now.Fought = true
	c.Favors.Buzz = 0
	c.Favors.Edge = 0
}

func (c *Career) takePhoto(o *Offer, v *verdict) {
	lost := v.showing.Outcome > rules.Drawn
	c.Photo = &Photo{Month: c.Month, Venue: o.Venue, Sides: [2]Pictured{
		pictured(c.Warrior.Name, v.after, c.Machine(c.Now.Ride).Mech.Design, lost),
		pictured(o.Opponent.Name, v.theirs, c.Design(o.Opponent.Model), v.won()),
	}}
}

// gainReputation adds a point, which also earns a roll for a raise.
func (c *Career) gainReputation(report *Report) {
	before := c.Standing()
	c.Reputation++
	if c.Standing() != before {
		report.note("Your standing is now: " + c.Standing() + ".")
	}
	report.note(c.askForRaise())
}

// mostCrowdPercent is the most of a purse that the crowd adds or takes away.
const mostCrowdPercent = 25

// payOut gives the winner the purse. A draw splits it, and so do partners.
// Each point of the crowd beyond half is worth 1% of it, win or lose, and each point short costs a winner as much.
func (c *Career) payOut(r *Report, crowd int) {
	const promotersPercent = 10
	full := r.Offer.Purse / rules.CBills(1+len(r.Offer.Seconds)/2)
	switch {
	case r.Outcome < rules.Drawn:
		r.Share = full
	case r.Outcome == rules.Drawn:
		r.Share = full / 2
	}
	sway := max(-mostCrowdPercent, min(mostCrowdPercent, crowd-50))
	takings := force.Bill(nil).
		With("Your share of the purse", r.Share).
		With(fmt.Sprintf("The crowd was %d%% yours", crowd), max(-r.Share, percentOf(full, sway)))
	if c.hasPerk(world.Promoters) {
		takings = takings.With("Your stable's promoters", percentOf(r.Share, promotersPercent))
	}
	gross := takings.Total()
	if c.Patron != nil {
		takings = takings.With(fmt.Sprintf("Your patron's %d%%", c.Patron.Cut), -percentOf(gross, c.Patron.Cut))
	}
	if c.Now.Ride == Borrowed && c.Now.Strings == DeeperCut {
		takings = takings.With(fmt.Sprintf("The loan's %d%%", deeperCutPercent), -percentOf(gross, deeperCutPercent))
	}
	r.Takings = takings
	r.Kept = takings.Total()
	c.CBills += r.Kept
	c.Best.Earnings += r.Kept
}

// payBet settles what the player had on themselves. A draw returns the stake.
func (c *Career) payBet(r *Report, chance int) {
	stake := r.Offer.Stake
	var returned rules.CBills
	switch {
	case r.Outcome < rules.Drawn:
		returned = Payout(stake, chance)
	case r.Outcome == rules.Drawn:
		returned = stake
	}
	c.CBills += returned
	r.Takings = r.Takings.With("Your bet of "+stake.String(), returned-stake)
}

func (c *Career) writeReport(r *Report, v *verdict, chance int) {
	o := &r.Offer
	const wording = "%s in %s against %s: a %s in turn %d (%s)."
	text := fmt.Sprintf(wording, o.Billing, o.Venue, o.Opponent.Name, r.Outcome, v.turns, v.reason)
	if total := r.Takings.Total(); total > 0 {
		text += fmt.Sprintf(" You take home %s.", total)
	}
	if r.Improved {
		text += fmt.Sprintf(" Your Reputation rises to %d.", c.Reputation)
	}
	roll := fmt.Sprintf("Reputation needs %d (%s), rolls %s.", r.Target.Need(), narrate.Working(r.Target), faces(r.Dice))
	c.record(Entry{
		Headline:   c.boutHeadline(r, chance),
		Prominence: banner,
		Text:       strings.Join(append([]string{text}, r.Notes...), " "),
		Working:    strings.TrimSpace(itemized(r.Takings) + "\n" + roll),
		Who:        o.Opponent.Name,
		Bout:       true,
	})
}

func (c *Career) boutHeadline(r *Report, chance int) string {

	winner, loser := c.Warrior.Name, r.Offer.Opponent.Name
	if r.Outcome > rules.Drawn {
		winner, loser = loser, winner
		chance = 100 - chance
	}
	headlines := world.ThePress().Headlines
	stock := headlines.Win
	switch {
	case r.Offer.Billing == TitleBout && c.IsChampion():
		return c.surname() + " is Champion of Solaris!"
	case r.Outcome == rules.Drawn:
		stock = headlines.Draw
	case r.Offer.Billing == BeltBout && r.Outcome < rules.Drawn:
		return fmt.Sprintf("%s takes the belt from %s", Surname(winner), Surname(loser))
	case r.Offer.Billing == GrudgeMatch:
		stock = headlines.Grudge
	case chance <= upsetChance:
		stock = headlines.Upset
	case r.Outcome == rules.DecisiveVictory || r.Outcome == rules.DecisiveDefeat:
		stock = headlines.Rout
	}
	return c.headlineFrom(stock, winner, loser, r.Offer.Venue)
}

// CloseReport puts the last bout's report away.
func (c *Career) CloseReport() { c.Report = nil }
