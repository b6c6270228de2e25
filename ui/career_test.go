package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/world"
	"mechduel/rules"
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
	p.mustShow("January 3052", "Virtually Unknown", "WHAT WILL YOU FIGHT IN", "THE CROSSHAIR", "picks a fight")
	p.click("Find a match")
	p.mustShow("Open night", "never met", "% to win")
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

var careerPages = []string{"You", "Hangar", "Market", "Backing", "Rivals", "Bookmaker", "Journal", "This month"}

// clickAny presses whichever of some controls are live, in turn.
func (p *player) clickAny(names ...string) {
	for _, name := range names {
		if p.live(name) {
			p.click(name)
			p.mustFit(", ", "Wolfeschlegel")
		}
	}
}

// delegateBout leaves the offer selected to the computer, and reads its report.
func (p *player) delegateBout() {
	p.click("Leave it to the computer")
	for !p.live("Purse and Reputation") {
		p.Tick()
	}
	p.click("Purse and Reputation")
	p.mustFit(", ")
	p.click("Go on")
}

func TestEveryPageOfACareerFitsAsItGoesOn(t *testing.T) {
	p := newPlayer(t)
	c := p.enlist("Wolfeschlegelsteinhausenbergerdorff, Jr.")
	c.CBills = 2_000_000
	c.Reputation = 15
	c.Experience = 60
	for range 5 {
		p.Tick()
		p.clickAny("choice 1", "Go on", "Read it", "Sign")
		p.clickAny("You", "Train Gunnery", "Hangar", "Hire", "Repair everything")
		p.clickAny(careerPages...)
		p.clickAny("Find a match")
		if p.live("Leave it to the computer") {
			p.delegateBout()
		}
		p.clickAny("Next month", "End it")
	}
	if c.Bouts < 2 || c.Patron == nil || c.Warrior.Gunnery >= 4 || c.Tech == nil {
		t.Errorf("after %d bouts: %+v, backed by %v", c.Bouts, c.Warrior, c.Patron)
	}
}

func TestABoutInTheJournalOpensItsReplay(t *testing.T) {
	p := newPlayer(t)
	c := p.enlist("Dana")
	p.click("Find a match")
	opponent := c.Now.Offers[0].Opponent.Name
	p.delegateBout()
	p.Close()
	p = playerIn(t, p.store)
	p.click("Career", "Open", "Journal", "replay 1")
	p.mustShow("Replay: turn")
	if fought := p.fights.Screen().Duel().State().Setup().Entrants[1].Name; fought != opponent {
		t.Errorf("the replay is against %s, and not %s", fought, opponent)
	}
	p.click("Leave")
	p.wait()
	p.click("Back to the career")
	if c := p.careers.Career(); c.Bouts != 1 || !p.live("replay 1") {
		t.Errorf("it has had %d bouts", c.Bouts)
	}
}

func TestARefitIsOrderedFromTheWorkshopOnCreditOrNot(t *testing.T) {
	p := newPlayer(t)
	c := p.enlist("Dana")
	was := c.Hangar[0].Mech.Design
	p.click("Hangar", "Workshop")
	p.mustShow("Change it, and the price shows here")
	p.click("Armor", "armor LL −")
	p.mustShow("C-bills, 3 days") // two for the armor, and one for the wear that it came with
	p.mustFit()
	p.click("ORDER THE REFIT")
	now := c.Hangar[0].Mech.Design
	if now.Model != was.Model+" Mk 2" || now.Points() != was.Points()-1 || p.files.Roster.Holds(now) {
		t.Errorf("the hangar has the %s, with %d points", now.Name(), now.Points())
	}
	c.CBills = 100
	p.click("Hire")
	p.mustShow("You are 500 short")
	p.click("Borrow it")
	if c.Tech == nil || c.Debt != 500 || c.CBills != 0 {
		t.Errorf("it has %v, and owes %s", c.Tech, c.Debt)
	}
}

func TestBetsAreMadeAndTakenBack(t *testing.T) {
	p := newPlayer(t)
	c := p.enlist("Dana")
	before := c.CBills
	p.click("Bookmaker", "back 2", "sum 4")
	if f := c.Now.Card[0]; f.Stake != 4000 || f.Backed != career.ChallengerCorner || c.CBills != before-4000 {
		t.Errorf("the bet is %+v", f)
	}
	p.click("back 1", "No bet", "This month", "Find a match", "Bet on yourself", "sum 3", "Taunt", "Say it", "FIGHT")
	if c.CBills != before-2000 || !c.Booked.Taunted {
		t.Errorf("that leaves %s, on %+v", c.CBills, c.Booked)
	}
}

func TestAChampionFoundsAStableAndRetiresToTheHall(t *testing.T) {
	p := newPlayer(t)
	sample, err := os.ReadFile("../game/career/testdata/format2-champion.career")
	if err := errors.Join(err, p.store.Write("careers/Old.career", sample)); err != nil {
		t.Fatal(err)
	}
	p.click("Career", "Open")
	c := p.careers.Career()
	p.clickAny("choice 1", "Go on")
	p.clickAny(careerPages...)
	p.mustShow("You are Champion of Solaris")
	p.click("Backing", "Go freelance", "Leave", "Found a stable…")
	p.write("<b>Ünder</b> & Sons")
	p.click("Found it", "Sign them", "Sign", "This month", "Next month")
	p.clickAny("End it", "choice 1", "Go on")
	p.click("Backing", "book 1", "pairing 1")
	p.mustShow("<b>Ünder</b> & Sons has won", "fights ")
	p.mustFit(", ")
	p.click("You", "Retire…", "Retire for good")
	p.mustShow("GOES OUT ON TOP", "Valhalla")
	p.clickAny(careerPages...)
	p.click("Hall of fame")
	p.mustShow("Retired as champion", fmt.Sprint("fame ", c.Fame().Total()))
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
	p.click("Market")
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
	c.Class = rules.OpenClass
	c.Ladder.Ranks = append([]string{career.You}, c.Ladder.Ranks...)
	p.press("N")
	p.mustShow("You would forfeit your place")
	p.click("Stay", "Backing", "Go freelance")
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
