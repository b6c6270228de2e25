package career

import (
	"fmt"
	"strings"

	"mechduel/game"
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
	// Share is the player's part of the purse, and Kept what the patron's cut leaves of it.
	Share rules.CBills `json:"share"`
	Kept  rules.CBills `json:"kept"`
	// Target and Dice are the roll to improve Reputation.
	Target   rules.Target `json:"target"`
	Dice     rules.Roll   `json:"dice"`
	Improved bool         `json:"improved"`
	// Notes are all else that followed.
	Notes []string `json:"notes"`
}

// Settle ends the bout in hand, once its duel is over: purse, damage, wounds, Reputation and rank.
func (c *Career) Settle() error {
	if c.Bout == nil || c.Bout.State().Result == nil {
		return rules.Refusal("the bout is not over")
	}
	s := c.Bout.State()
	offer := *c.Booked
	entered := &s.Setup().Entrants[playerUnit].Mech
	after := &s.Units[playerUnit].Mech
	showing := ShowingOf(c.Bout, playerUnit)
	showing.Own = c.Reputation
	showing.Opponent = offer.Opponent.Reputation
	showing.Class = offer.Class
	showing.Performance = showing.Performance.With("the talk of the town", -c.Favors.Buzz)
	report := &Report{Offer: offer, Outcome: showing.Outcome, Reason: s.Result.Reason, Notes: []string{}}
	report.Target = showing.Target()
	won := report.Outcome < rules.Drawn
	gaveUp := GaveUpEarly(s, playerUnit)
	c.closeBout(report, won)
	if gaveUp {
		report.note("Whoever gives up barely scratched gains neither money nor Reputation, whatever the dice say.")
	} else {
		c.payOut(report)
	}
	report.Dice = c.Dice.Roll(2, "improving Reputation")
	report.Improved = report.Dice.Total() >= report.Target.Need() && !gaveUp
	if report.Improved {
		c.gainReputation(report)
	}
	// A tournament's own techs and doctors see to everyone between its rounds.
	if offer.Billing != TournamentRound || !won {
		c.Machine(c.Now.Ride).keepDamage(entered, after)
		report.note(c.takeWounds(after.Pilot.Hits))
	}
	report.note(c.updateRankings(&offer, won, after.Design.Tons))
	c.settleWager(won)
	c.writeReport(report)
	return nil
}

// note adds to the report's notes, unless the text is empty.
func (r *Report) note(text string) {
	if text != "" {
		r.Notes = append(r.Notes, text)
	}
}

// closeBout counts the bout, and clears the booking and the favors that it used up.
func (c *Career) closeBout(report *Report, won bool) {
	c.Bouts++
	if won {
		c.Wins++
	}
	c.Bout = nil
	c.Booked = nil
	c.Report = report
	c.Now.Offers = nil
	c.Now.Fought = true
	c.Favors.Buzz = 0
	c.Favors.Edge = 0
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

func (c *Career) writeReport(r *Report) {
	bout := fmt.Sprintf("%s in %s against %s", r.Offer.Billing, r.Offer.Venue, r.Offer.Opponent.Name)
	roll := fmt.Sprintf("Reputation needs %d, rolls %s: now %d", r.Target.Need(), faces(r.Dice), c.Reputation)
	c.writef("%s: %s, for %s. %s. %s", bout, r.Outcome, r.Kept, roll, strings.Join(r.Notes, " "))
}

// payOut gives the winner the purse. A draw splits it, and so do partners.
func (c *Career) payOut(r *Report) {
	teamSize := 1 + len(r.Offer.Seconds)/2
	r.Share = r.Offer.Purse / rules.CBills(teamSize)
	if r.Outcome == rules.Drawn {
		r.Share /= 2
	} else if r.Outcome > rules.Drawn {
		r.Share = 0
	}
	r.Kept = r.Share
	if c.Patron != nil {
		r.Kept = r.Share.Less(c.Patron.Cut)
	}
	c.CBills += r.Kept
}

// takeWounds keeps a bout's pilot hits as wounds. Fatal ones end a mortal career, and put any other in hospital.
// It returns a note on either, or nothing.
func (c *Career) takeWounds(hits int) string {
	c.Wounds = min(hits, rules.PilotDead-1)
	switch {
	case hits < rules.PilotDead:
		return ""
	case c.Mortal:
		c.Dead = true
		return c.Warrior.Name + " was killed in the arena."
	}
	c.Hospital = 2 + (c.Dice.Roll(1, "months in hospital").Total()+1)/2
	bill := c.CBills / 5
	c.CBills -= bill
	months := c.Hospital - 1 // the count includes the rest of this month
	return fmt.Sprintf("That should have killed you. The hospital keeps you for %d months, and takes %s.", months, bill)
}

// CloseReport puts the last bout's report away.
func (c *Career) CloseReport() { c.Report = nil }
