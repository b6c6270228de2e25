package career

import (
	"errors"
	"math"
	"slices"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/world"
	"mechduel/maps/names"
	"mechduel/rules"
)

// Fighting finishes a bout, and returns it over.
type Fighting func(bout game.Duel) (*game.Duel, error)

// At has the computer fight each bout at a level.
func At(level game.Level) Fighting {
	return func(bout game.Duel) (*game.Duel, error) { return PlayOut(bout, level) }
}

// Strategy is a way for the computer to live a career.
type Strategy uint8

// The strategies. Sensible takes whichever patron comes; the next three are Sensible but for what they are named after.
// Blind takes the first choice on every screen, and never goes shopping.
const (
	Sensible Strategy = iota
	Freelance
	Loyal
	Gambler
	Blind
)

var strategyNames = names.Of[Strategy]{"sensible", "freelance", "loyal", "gambler", "blind"}

func (s Strategy) String() string { return strategyNames.Name(s) }

// UnmarshalText reads the strategy's word.
func (s *Strategy) UnmarshalText(text []byte) error { return strategyNames.Parse(s, text) }

// PlayMonth lives the month in hand as a sensible player would, and goes on to the next unless the career has ended.
func (c *Career) PlayMonth(fight Fighting) error { return c.PlayMonthAs(Sensible, fight) }

// PlayMonthAs is PlayMonth, by some strategy.
func (c *Career) PlayMonthAs(strategy Strategy, fight Fighting) error {
	return autopilot{c, strategy}.playMonth(func(offer int) error {
		err := c.Fight(offer)
		if err == nil {
			c.Bout, err = fight(*c.Bout)
		}
		return errors.Join(err, c.Settle())
	})
}

// RetireOnTop answers any encounter and retires, if the lender allows it.
func (c *Career) RetireOnTop() {
	autopilot{c, Sensible}.answerScene()
	_ = c.Retire()
}

// autopilot makes a career's decisions. It takes only the steps that a player could, and lets any be refused.
type autopilot struct {
	*Career
	strategy Strategy
}

// playMonth is given the way to fight and settle one of the month's offers.
func (a autopilot) playMonth(fight func(offer int) error) error {
	switch {
	case a.Dead:
		return nil
	case a.Over():
		return errOver
	}
	a.answerScene()
	a.seeToBacking()
	a.prepare()
	ride := a.pickRide()
	if a.CanBook(ride) == nil && !a.rests() {
		if m := a.Machine(ride); m.Mech.Design.IsMech() {
			m.Mech = bot.Rigged(&m.Mech)
		}
		_ = a.Book(ride)
	}
	for a.CanFight() == nil {
		offer := a.pickOffer()
		a.placeBets(offer)
		if err := fight(offer); err != nil {
			return err
		}
	}
	if a.Over() {
		return nil
	}
	a.tidyUp()
	return a.EndMonth()
}

// rests reports whether to sit out the month before the tournament, so as to be sure of entering it whole.
func (a autopilot) rests() bool {
	l := &a.Ladder
	safe := l.Challenger == "" && l.Shot == 0 && l.Idle == 0 && a.Debt == 0
	return a.strategy != Blind && a.isSeeded() && a.monthsToTournament() == 1 && safe
}

func (a autopilot) answerScene() {
	scene, open := a.Scene()
	if !open {
		return
	}
	best, bestValue := 0, math.Inf(-1)
	for i, choice := range scene.Choices {
		value := a.worth(choice.Success) - a.worthOfMoney(choice.Cost)
		if choice.Test != nil {
			failureOdds := 1 - a.Trial(choice.Test).Odds()
			value -= failureOdds * (a.worth(choice.Success) - a.worth(choice.Failure))
		}
		if a.strategy == Blind {
			value = float64(-i)
		}
		if a.CanChoose(i) == nil && value > bestValue {
			best, bestValue = i, value
		}
	}
	_, _ = a.Choose(best)
}

// worthOfMoney is a sum in tenths of a purse.
func (a autopilot) worthOfMoney(sum int) float64 {
	return 10 * float64(sum) / float64(2000+a.usualPurse())
}

// worth values an outcome, in tenths of a purse. A promise to lose a bout counts heavily against it.
func (a autopilot) worth(o world.Outcome) float64 {
	personal := float64(8*o.Reputation+o.Buzz+o.Edge-2*o.Wounds) / 2
	hangar := float64(o.Repair-o.Sabotage) / 40
	value := personal + a.worthOfMoney(o.CBills) + hangar + float64(o.Patron+o.Training)/5
	if o.Wager != nil && o.Wager.Demand != demandWin {
		value -= 50
	}
	return value
}

func (a autopilot) seeToBacking() {
	if a.strategy == Loyal && a.Patron == nil {
		a.seekStable()
	}
	p := a.Now.Suitor
	if p == nil {
		return
	}
	wants := map[Strategy]bool{
		Sensible: p.Status >= a.Status()+2,
		Gambler:  p.Status >= a.Status()+2,
		Loyal:    a.Patron == nil && p.Stable != "" && p.Status > 0,
		Blind:    true,
	}
	if wants[a.strategy] {
		_ = a.Sign()
	}
}

// seekStable tries the best that would give a hearing.
func (a autopilot) seekStable() {
	open := slices.DeleteFunc(slices.Clone(world.Stables()), func(s world.Stable) bool { return a.CanSeek(s) != nil })
	if len(open) > 0 {
		_ = a.Seek(slices.MaxFunc(open, func(s, other world.Stable) int { return s.MinReputation - other.MinReputation }))
	}
}

func (a autopilot) pickRide() Ride {
	if a.strategy == Blind {
		rides := a.Rides()
		return rides[slices.IndexFunc(rides, func(r Ride) bool { return a.Unfit(r) == nil })]
	}
	return a.BestRide()
}

// BestRide is the strongest 'Mech that can fight, allowing for a loan's strings and the spare's poor pickings.
func (c *Career) BestRide() Ride {
	drawbacks := map[Ride]strength{Borrowed: 40, HouseMech: 80}
	worth := func(r Ride) strength { return c.strengthIn(c.Machine(r)) - drawbacks[r] }
	fit := slices.DeleteFunc(c.Rides(), func(r Ride) bool { return c.Unfit(r) != nil })
	return slices.MaxFunc(fit, func(r, other Ride) int { return int(worth(r) - worth(other)) })
}

// pickOffer is the one with the most to gain for its risk, in money and in places.
func (a autopilot) pickOffer() (best int) {
	if a.strategy == Blind {
		return 0
	}
	// What a win does for the career, and what a defeat does to it, in usual purses.
	gains := map[Billing]float64{
		Match: 0.7, TagTeam: 0.7, GrudgeMatch: 0.7, OpenNight: 0.5,
		BeltBout: 4, Challenge: 3, Defence: 4, TournamentRound: 20, TitleBout: 20, TitleDefence: 20,
	}
	const loss = 0.8
	bestValue := math.Inf(-1)
	for i := range a.Now.Offers {
		o := &a.Now.Offers[i]
		odds := float64(a.Chance(o)) / 100
		gain := gains[o.Billing]
		if a.Class == rules.OpenClass && !o.Billing.IsRanked() {
			gain = 0
		}
		purse := float64(o.Purse) / float64(a.usualPurse()) / float64(1+len(o.Seconds)/2)
		value := odds*(purse+gain) - (1-odds)*loss
		if value > bestValue {
			best, bestValue = i, value
		}
	}
	return best
}

// placeBets has a gambler taunt an opponent, back themselves and follow every tip.
func (a autopilot) placeBets(offer int) {
	if a.strategy != Gambler {
		return
	}
	stake := func() rules.CBills { return max(0, min(a.BetLimit(), a.spare()/3)) }
	if a.Chance(&a.Now.Offers[offer]) >= 50 {
		_ = a.Taunt(offer)
	}
	for i, f := range a.Now.Card {
		if f.Tipped && f.Stake == 0 {
			_ = a.Bet(i, f.favored(), stake())
		}
	}
	_ = a.BackYourself(offer, stake())
}
