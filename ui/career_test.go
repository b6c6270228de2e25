package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/world"
	"mechduel/ui/widget"
)

// enlist begins a career from the title screen.
func (p *player) enlist(name string) *career.Career {
	p.click("Career")
	p.write(name)
	p.mustFit()
	p.click("Begin the career")
	return p.careers.Career()
}

func TestAFirstMonthThroughTheScreens(t *testing.T) {
	p := newPlayer(t)
	p.enlist("Дана Γιέιτς")
	p.mustShow("January 3052", "Virtually Unknown", "WHICH 'MECH")
	p.click("Find a match")
	p.mustShow("Open night", "Class Two")
	p.click("FIGHT")
	p.wait()
	p.act("K", "K")
	commands := len(p.fights.Screen().Duel().Commands())
	p.Close()

	// The bout is still on after a restart.
	p = playerIn(t, p.store)
	p.click("Career", "Open")
	if kept := len(p.fights.Screen().Duel().Commands()); kept != commands || commands == 0 {
		t.Fatalf("the bout had %d commands, and now has %d", commands, kept)
	}
	p.followAdvice()
	p.click("Purse and Reputation")
	p.mustShow("The purse", "Class Two arena", "You roll")
	p.mustFit()
	p.click("Go on", "Next month")
	if c := p.careers.Career(); c.Month != 2 || c.Bouts != 1 || p.live("Continue") {
		t.Errorf("it is month %d, after %d bouts", c.Month, c.Bouts)
	}
}

func TestEveryPageOfACareerFitsAsItGoesOn(t *testing.T) {
	p := newPlayer(t)
	c := p.enlist("Wolfeschlegelsteinhausenbergerdorff, Jr.")
	c.CBills = 2_000_000
	c.Reputation = 15
	for range 8 {
		p.Tick()
		if p.live("choice 1") {
			p.mustFit()
			p.click("choice 1", "Go on")
		}
		for _, page := range []string{"Hangar and market", "Patrons", "Rankings", "Journal", "This month"} {
			p.click(page)
			p.mustFit(", ")
		}
		for _, name := range []string{"Sign", "Train Gunnery", "Find a match", "Leave it to the computer"} {
			if p.live(name) {
				p.click(name)
				if p.live("Switch") {
					p.click("Switch")
				}
				p.mustFit(", ")
			}
		}
		for c.Booked != nil && !p.live("Purse and Reputation") {
			p.Tick()
		}
		if c.Booked != nil {
			p.click("Purse and Reputation", "Go on")
		}
		p.click("Next month")
		if p.live("End it") {
			p.click("End it")
		}
	}
	if c.Bouts < 4 || c.Patron == nil || c.Warrior.Gunnery >= 4 {
		t.Errorf("after %d bouts: %+v, backed by %v", c.Bouts, c.Warrior, c.Patron)
	}
}

func TestEverySceneFits(t *testing.T) {
	p := newPlayer(t)
	c := p.enlist("Dana")
	for _, story := range world.Stories() {
		for _, scene := range story.Scenes {
			c.Plots.Scene = scene.Key
			p.shell.Redraw()
			p.Tick()
			p.mustShow(scene.Title)
			p.mustFit()
		}
	}
}

func TestABoutTellsWhenToConcede(t *testing.T) {
	p := playerAt(t,
		"map blank 9 9",
		"unit A LCT-1V at 0202",
		"armor A CT 0 structure 1",
		"armor A LL 0 structure 1",
		"armor A RL 0 structure 1",
		"armor A LT 0 structure 1",
		"unit B AS7-D at 0808",
		"dice 11 66",
	)
	p.fights.Screen().Final = true
	p.shell.Redraw()
	p.Tick()
	p.click("Throw in the towel")
	if p.state().Result == nil || p.state().Result.Reason != game.Conceded {
		t.Error("the bout goes on")
	}
}

func TestTheGeneratorsShowTheirDiceAndTakeRulings(t *testing.T) {
	p := newPlayer(t)
	p.click("Career", "Back", "GM's generators")
	for i := range career.Tools() {
		p.press(widget.NumberKey(i))
		p.mustFit()
	}
	p.click("Purse")
	p.mustShow("42,000", "35,700")
	p.click("Salary")
	for n := range 2 {
		die := fmt.Sprint("roll 1 die ", n+1)
		for p.shell.UI.TextAt(p.bounds(die).Center()) != "6" {
			p.click(die)
		}
	}
	p.mustShow("900") // (12 + 3) x 10 x 6
	p.click("result 2")
	p.write("9000")
	p.press(widget.Enter) // which ends the typing, and rolls nothing
	p.click("Add to the notes")
	p.mustShow("C-bills a month: 9000")
	p = playerIn(t, p.store)
	p.click("Career", "Back", "GM's generators", "Export")
	p.mustShow("C-bills a month: 9000", "Written to")
	notes, err := os.ReadFile(filepath.Join(string(p.store), "exports", "Gamemaster's notes.txt"))
	if err != nil || !strings.Contains(string(notes), "C-bills a month: 9000") {
		t.Errorf("the notes are %q: %v", notes, err)
	}
}

func TestADoubleClickDoesOneThing(t *testing.T) {
	p := newPlayer(t)
	c := p.enlist("Dana")
	c.CBills = 2_000_000
	p.click("Hangar and market", "machine 1")
	p.doubleClick("Buy it")
	p.click("This month")
	p.doubleClick("Find a match")
	if len(c.Hangar) != 2 || c.Booked != nil || len(c.Now.Offers) == 0 {
		t.Fatalf("there are %d 'Mechs and %d offers, and %v is booked", len(c.Hangar), len(c.Now.Offers), c.Booked)
	}
	p.press("N")
	p.mustShow("You have not fought this month")
	p.press(widget.Escape)
	if c.Month != 1 {
		t.Errorf("it is month %d", c.Month)
	}

	p = newPlayer(t)
	p.click("New duel")
	p.doubleClick("gunnery 1 +")
	if got := p.lobby.Draft.Entrants[0].Mech.Pilot.Gunnery; got != 6 {
		t.Errorf("two quick steps from 4 give %d", got)
	}
}

func TestTheTournamentAndAPatronAreNotLeftUnawares(t *testing.T) {
	p := newPlayer(t)
	c := p.enlist("Dana")
	oonthrax, _ := world.StableByKey("oonthrax")
	c.Month = 12
	c.Now.Suitor = nil
	c.Patron = new(career.TermsOf(oonthrax))
	c.CBills = 100_000
	c.Ladder.Ranks = append([]string{career.You}, c.Ladder.Ranks...)
	p.press("N")
	p.mustShow("You would forfeit your place")
	p.click("Stay", "Patrons", "Go freelance")
	buyOut := 12 * c.Patron.Salary
	p.mustShow("Leaving costs " + buyOut.String() + " C-bills, and they bear no grudge")
	p.click("Leave")
	if c.Patron != nil || c.Grudge != 0 || c.CBills != 100_000-buyOut {
		t.Errorf("left with %s C-bills, and a grudge of %d", c.CBills, c.Grudge)
	}
}

func TestEveryBoutIsInTheArchive(t *testing.T) {
	p := newPlayer(t)
	p.enlist("Dana")
	p.click("Find a match", "FIGHT")
	p.wait()
	p.Close()
	p = playerIn(t, p.store)
	p.click("Load")
	p.mustShow("Dana (", "Career, January 3052", "Unfinished")
	p.click("Open")
	p.wait()
	p.act(widget.Escape, "1")
	p.click("Purse and Reputation", "Go on", "Title screen", "Load")
	p.mustShow("Career, January 3052", "(conceded)", "1 duel")
}
