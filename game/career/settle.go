package career

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/rules"
)

// The player's unit, and the opponent's.
const (
	own game.UnitID = iota
	foe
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

func outcomeOf(r *game.Result) rules.Outcome {
	if r.Winner == nil {
		return rules.Drawn
	}
	size := cmp.Or(
		map[game.Margin]rules.Outcome{game.Decisive: rules.DecisiveDefeat, game.Marginal: rules.MarginalDefeat}[r.By],
		rules.Defeat,
	)
	if *r.Winner == 0 {
		return -size
	}
	return size
}

// quit reports whether the player conceded with no cause that a crowd would accept.
func quit(s *game.State) bool {
	lost, of := s.UnitLosses(own)
	me := &s.Units[own]
	return me.Why == rules.Conceded && 8*lost < of && me.LegsLost() == 0 && !me.Immobile() && !bot.Hopeless(s, own)
}

// Performance is the gamemaster's judgement of how the player fought, each part with its reason.
func Performance(d *game.Duel) (mods rules.Modifiers) {
	s := d.State()
	attacked, daring := map[int]bool{}, 0
	for _, r := range d.Log() {
		switch e := r.Event.(type) {
		case game.Shot:
			attacked[r.Turn] = attacked[r.Turn] || e.Unit == own
		case game.Struck:
			attacked[r.Turn] = attacked[r.Turn] || e.Unit == own
			if e.Unit == own && e.Hit && e.Kind.Moving() {
				daring++
			}
		}
	}
	spared := false
	savaged := false
	inRing := 0
	active := 0
	for _, then := range d.Turns() {
		t := then.State
		if me := &t.Units[own]; me.Fighting() && !me.Immobile() {
			inRing++
			if attacked[t.Turn] {
				active++
			}
			them := &t.Units[foe]
			if them.Fighting() && them.Immobile() && t.Sees(own, game.Target{Unit: foe}) {
				spared = spared || !attacked[t.Turn]
				savaged = savaged || attacked[t.Turn]
			}
		}
	}
	lost, of := s.UnitLosses(own)
	won := outcomeOf(s.Result) < rules.Drawn
	for _, each := range []struct {
		applies bool
		why     string
		value   int
	}{
		{s.Units[foe].Pilot.Hits >= rules.PilotDead, "your opponent was killed", 3},
		{savaged, "brutality: you attacked a helpless 'Mech", 2},
		{spared && !savaged, "mercy: you spared a helpless 'Mech", -2},
		{daring > 0, "daring: a charge or Death From Above", -min(2, daring)},
		{won && 3*lost > of, "bravery: you fought on, badly hurt, and won", -1},
		{won && s.Turn <= 8, "showmanship: it was over in 20 seconds", -1},
		{quit(s), "cowardice: you gave up barely scratched", 5},
		{inRing >= 20 && 6*active < inRing, "cowardice: you hardly attacked", 2},
	} {
		if each.applies {
			mods = mods.With(each.why, each.value)
		}
	}
	return mods
}

// Settle ends the bout in hand, once its duel is over: purse, damage, wounds, Reputation and rank.
func (c *Career) Settle() error {
	if c.Bout == nil || c.Bout.State().Result == nil {
		return rules.Refusal("the bout is not over")
	}
	s := c.Bout.State()
	o := *c.Booked
	entered := &s.Setup().Entrants[own].Mech
	after := &s.Units[own].Mech
	r := &Report{Offer: o, Outcome: outcomeOf(s.Result), Reason: s.Result.Reason}
	won := r.Outcome < rules.Drawn
	r.Target = rules.Showing{
		Own:          c.Reputation,
		Opponent:     o.Opponent.Reputation,
		Tons:         after.Design.Tons,
		OpponentTons: s.Units[foe].Design.Tons,
		Class:        o.Class,
		Outcome:      r.Outcome,
		Wear:         rules.WearOf(entered, after),
		Performance:  Performance(c.Bout).With("the talk of the town", -c.Favors.Buzz),
	}.Target()
	c.Bouts = c.Bouts + 1
	c.Bout = nil
	c.Booked = nil
	c.Report = r
	c.Now.Offers = nil
	c.Now.Fought = true
	c.Favors.Buzz, c.Favors.Edge = 0, 0
	if won {
		c.Wins++
	}
	if quit(s) {
		r.Notes = append(
			r.Notes,
			"Whoever gives up barely scratched gains neither money nor Reputation, whatever the dice say.",
		)
	} else {
		c.payOut(r)
	}
	r.Dice = c.Dice.Roll(2, "improving Reputation")
	r.Improved = r.Dice.Total() >= r.Target.Need() && !quit(s)
	if r.Improved {
		before := c.Standing()
		c.Reputation++
		if c.Standing() != before {
			r.Notes = append(r.Notes, "Your standing is now: "+c.Standing()+".")
		}
		r.Notes = append(r.Notes, c.askForRaise())
	}
	// A tournament's own techs and doctors see to everyone between its rounds.
	if o.Billing != TournamentRound || !won {
		c.Machine(c.Now.Ride).comeHome(entered, after)
		r.Notes = append(r.Notes, c.nurse(after.Pilot.Hits))
	}
	r.Notes = append(r.Notes, c.climb(&o, won, after.Design.Tons))
	c.settleWager(won)
	r.Notes = slices.DeleteFunc(r.Notes, func(note string) bool { return note == "" })
	c.write(fmt.Sprintf(
		"%s in %s against %s: %s, for %s. Reputation needs %d, rolls %s: now %d. %s",
		o.Billing,
		o.Venue,
		o.Opponent.Name,
		r.Outcome,
		r.Kept,
		r.Target.Need(),
		faces(r.Dice),
		c.Reputation,
		strings.Join(r.Notes, " "),
	))
	return nil
}

// payOut gives the winner the purse. A draw splits it, and so do partners.
func (c *Career) payOut(r *Report) {
	r.Share = r.Offer.Purse / rules.CBills(1+len(r.Offer.Seconds)/2)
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

// nurse takes the player's wounds home, and tells of any that need more than time.
func (c *Career) nurse(hits int) string {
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
	return fmt.Sprintf(
		"That should have killed you. The hospital keeps you for %d months, and takes %s.",
		c.Hospital-1,
		bill,
	)
}

// CloseReport puts the last bout's report away.
func (c *Career) CloseReport() { c.Report = nil }
