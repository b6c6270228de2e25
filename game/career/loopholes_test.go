package career

import (
	"testing"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/world"
	"mechduel/rules"
)

func TestGivingUpAtOnceEarnsNothing(t *testing.T) {
	for seed := range uint64(30) {
		c := begin(t, seed)
		c.Plots.Scene = ""
		c.Reputation = 4
		must(t, c.Book(0), c.Fight(0))
		for id := range c.Bout.State().Units {
			_, _ = c.Bout.Do(game.Concede{Unit: game.UnitID(id)})
		}
		must(t, c.Settle())
		if c.Reputation != 4 || c.CBills != Normal.terms().cash {
			t.Errorf("seed %d: Reputation %d and %d C-bills", seed, c.Reputation, c.CBills)
		}
	}
}

func TestABookingHoldsThePatronAndTheMech(t *testing.T) {
	c := begin(t, 4)
	c.Reputation = 20
	c.CBills = 1e6
	c.Patron = &Patron{Status: 3}
	c.Now.Suitor = &Patron{Status: 4}
	// 11 parts at a day each are a day more than there are before the night.
	c.Hangar[0].Mech.Seized = 11
	must(t, c.CanLeave(), c.CanSign(), c.CanRepair(0, Overhaul))
	c.Now.Offers = []Offer{{}}
	if c.CanLeave() == nil || c.CanSign() == nil || c.CanRepair(0, Overhaul) == nil || c.CanRepair(0, Patch) != nil {
		t.Error("a booking should bar leaving, changing patron and a long repair, and allow a short one")
	}
	c.Now = Month{}
	must(t, c.Leave())
	if c.CanSeek(world.Stables()[0]) == nil {
		t.Error("a stable will see one who has just walked out on a patron")
	}
}

func TestAnUndamagedZeusCanBeServiced(t *testing.T) {
	c := begin(t, 1)
	c.Options = []string{game.OptionQuirks}
	c.Hangar[0] = newMachine(c.Design("ZEU-6S"))
	c.Hangar[0].Neglect = 2
	must(t, c.Repair(0, Patch))
	if c.Hangar[0].Neglect != 0 || c.CBills != Normal.terms().cash-80 {
		t.Errorf("neglect %d, with %d C-bills", c.Hangar[0].Neglect, c.CBills)
	}
}

func TestOnlyAnAdvancedLoanIsLighter(t *testing.T) {
	for die := range uint8(6) {
		dice := game.Seeded(uint64(die), 0)
		dice.Give(rules.Die(die+1), 1)
		d, _ := Office{&dice, designs}.Loan(12, 3, "", true)
		// (12 + die) × (3 + 1), to a multiple of 5.
		allowed := (13 + int(die)) * 4 / 5 * 5
		advanced := (roster.Entry{Design: d}).Advanced()
		if d.Tech != rules.InnerSphere || advanced && d.Tons > allowed-10 || !advanced && d.Tons != allowed {
			t.Errorf("%d tons lends the %s", allowed, d.Name())
		}
	}
}
