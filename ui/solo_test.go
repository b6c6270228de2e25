package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/settings"
	"mechduel/maps"
	"mechduel/sprites/sound"
	"mechduel/ui/widget"
)

// act presses keys, and lets the duel run on to the player's next decision after each.
func (p *player) act(keys ...widget.Key) {
	for _, key := range keys {
		p.press(key)
		p.wait()
	}
}

// until repeats something until the screen shows some text.
func (p *player) until(text string, do func()) {
	p.Helper()
	for range 40 {
		p.wait()
		if p.shows(text) {
			p.mustFit()
			return
		}
		do()
	}
	p.mustShow(text)
}

// goTo plans a move to a hex, or as near as it can get, and makes it.
func (p *player) goTo(goal maps.Hex) {
	for radius := range 8 {
		for h := range goal.Ring(radius) {
			p.clickHex(h)
			if p.live("MOVE") {
				p.act(widget.Enter)
				return
			}
		}
	}
}

func (p *player) closeIn() { p.act("C", widget.Enter) }

// fireOrStay fires if it is asked to, and otherwise passes.
func (p *player) fireOrStay() {
	if p.live("FIRE") {
		p.act(widget.Enter)
	} else {
		p.act(widget.Space)
	}
}

// followAdvice plays the duel out with the suggest key alone.
func (p *player) followAdvice() {
	p.wait()
	for p.state().Result == nil {
		p.act("K")
		p.mustShow("A CHAMPION WOULD")
		p.act("K")
	}
}

func TestEachLessonCanBeFinishedByDoingAsItSays(t *testing.T) {
	p := newPlayer(t)
	p.click("Learn to play", "Moving and facing")
	p.until("2 OF 3", func() { p.goTo(hex("0606")) })
	p.until("3 OF 3", func() { p.goTo(hex("1108")) })
	p.until("WELL DONE", func() { p.goTo(hex("1604")) })

	p.click("Next lesson")
	p.until("SHOOTING AND RANGE · 2 OF 3", func() { p.click("FIRE") })
	p.until("3 OF 3", p.closeIn)
	p.until("WELL DONE", p.fireOrStay)

	p.click("Next lesson")
	p.until("DELAY AND TICS · 2 OF 4", func() { p.act("C", widget.Enter) })
	p.until("3 OF 4", func() { p.act("B", widget.Enter) })
	p.until("4 OF 4", func() { p.act("P") })
	p.until("WELL DONE", func() { p.click("TIC B 1", "RECONFIGURE") })

	p.click("Next lesson")
	p.until("HEAT · 2 OF 3", func() { p.click("weapon 1", "FIRE") })
	p.until("3 OF 3", func() { p.act("A", widget.Enter) })
	p.until("WELL DONE", func() { p.act("P") })

	p.click("Next lesson")
	p.wait()
	p.press("J")
	p.clickHex(hex("1105"))
	p.until("JUMPING AND MELEE · 2 OF 3", func() { p.click("MOVE") })
	p.until("3 OF 3", p.closeIn)
	p.until("WELL DONE", func() {
		if p.live("STRIKE") {
			p.click("STRIKE")
		} else if p.state().Actor().Prone {
			p.act(widget.Enter)
		} else {
			p.act(widget.Space)
		}
	})
	p.click("Menu", "Other lessons", "Vehicles")
	p.until("VEHICLES · 2 OF 3", func() { p.goTo(hex("0909")) })
	p.until("WELL DONE", p.fireOrStay)

	p.click("Next lesson")
	p.until("STANDARD BATTLETECH · 2 OF 3", func() { p.goTo(hex("0707")) })
	p.until("3 OF 3", func() { p.click("FIRE") })
	p.until("WELL DONE", func() {
		for mount := 1; mount <= len(p.state().Actor().Weapons); mount++ {
			name := fmt.Sprint("weapon ", mount)
			if row, _ := p.control(name); (row.Value == "on") != (mount == 1) {
				p.click(name)
			}
		}
		first := p.state().Turn
		p.act("M")
		if p.state().Turn == first && p.state().Actor().Orders.Fire != nil {
			p.clickHex(p.state().Units[3-p.state().Actor().Orders.Fire.Target.Unit].At.Hex)
			p.act("A", widget.Enter)
		}
	})
	if again := playerIn(t, p.store); len(again.Settings().Lessons) != 7 || again.live("Continue") {
		t.Errorf("the lessons remembered are %v, or one was autosaved", again.Settings().Lessons)
	}
}

func TestADuelAgainstTheComputerAndItsReplay(t *testing.T) {
	p := newPlayer(t)
	var heard []sound.Cue
	p.shell.Platform.Sound = func(c sound.Cue, _ float64) { heard = append(heard, c) }
	p.click("Duel the computer")
	p.wait()
	p.mustShow("HINT", "Click a hex to plan")
	p.followAdvice()
	p.mustShow("THE WINNER", "THE CROWD")
	p.mustFit()
	p.press("I")
	p.mustShow("DAMAGE TAKEN, BY TURN", "expected")
	p.mustFit()
	if !slices.Contains(heard, sound.Hit) || !slices.Contains(heard, sound.Horn) {
		t.Errorf("the duel sounded like %v", heard)
	}
	ended := p.fights.Screen().Duel()
	p.click("Replay", "Play")
	p.press(widget.Right, widget.Right, widget.Left)
	p.mustShow(fmt.Sprintf("turn 2 of %d", ended.State().Turn))
	p.mustFit()
	p.click("Play on from here")
	p.wait()
	if p.state().Turn != 2 || p.state().Result != nil || ended.State().Result == nil {
		t.Errorf("it plays on from turn %d", p.state().Turn)
	}
}

func TestTwoComputersCanBeWatchedAndPaused(t *testing.T) {
	p := newPlayer(t)
	p.click("New duel", "seat 1", "level: Champion", "style 3")
	p.mustFit("")
	p.click("Done", "seat 2", "level: Rookie", "Done", "START THE DUEL", "Pause")
	p.wait()
	if len(p.fights.Screen().Duel().Commands()) > 1 || p.state().Setup().Entrants[0].Computer.Style == (game.Style{}) {
		t.Fatal("it did not pause, or lost its style")
	}
	p.click("Pause")
	p.wait()
	if p.state().Result == nil {
		t.Error("the duel did not run to its end")
	}
}

func TestTheSetUpShowsTheOdds(t *testing.T) {
	p := newPlayer(t)
	p.shell.Platform.Odds = true
	p.click("New duel")
	for !p.shows("Odds, ±") {
		p.Tick()
	}
	p.mustFit()
}

func TestOwnDice(t *testing.T) {
	p := newPlayer(t)
	p.lobby.Draft.Sheet = maps.BuiltIn("practice")
	p.click("New duel", "We roll our own dice", "START THE DUEL")
	p.mustShow("Yates rolls 2 dice for Initiative.")
	p.press("6", "6", widget.Backspace, "1", "1")
	p.mustShow("Wilson rolls 2 dice for Initiative.")
	p.mustFit()
	p.press("6", "5")
	first := p.fights.Screen().Duel().Log()[2].Event.(game.Initiative)
	if first.Dice.Total() != 2 || p.state().Pending.Unit != 0 {
		t.Errorf("the Initiative was %+v", first)
	}
}

func TestAnythingLeadsToItsRule(t *testing.T) {
	p := playerAt(t,
		"map blank 20 20",
		"unit A WHM-6R at 0510",
		"unit B SHD-2H at 0505",
		"dice 11 66",
		"A: walk F",
		"B: still",
	)
	p.press("C", widget.Help)
	p.mustShow("you asked", "Minimum range")
	p.write("careful aim")
	p.mustShow("Careful aim")
	p.mustFit()
	p.press(widget.Escape)
	log := p.bounds("log line")
	p.clickAt(log.At(0.3, 0.5))
	p.mustShow("you asked")
}

func TestWaitingEndsWhenAWeaponIsReady(t *testing.T) {
	p := playerAt(t,
		"map blank 30 20",
		"unit A BJ-2 at 0310 facing 1 reflexes 0",
		"unit B HBK-4G at 2810 facing 1 reflexes 8",
		"dice 11 66",
		"A: still",
		"B: still",
		"dice 11 11 66",
		"A: fire 1",
		"B: hold",
	)
	p.act("P")
	for p.state().Pending.Unit == 1 {
		p.act(widget.Space)
	}
	// Fired on turn 1 with a delay of 3, it is ready on turn 5.
	p.mustShow("the ER Large Laser is ready")
	if p.state().Turn != 5 {
		t.Errorf("the wait ended on turn %d", p.state().Turn)
	}
}

func TestSettingsAreRememberedAndKeysFollowThem(t *testing.T) {
	p := newPlayer(t)
	p.click("Settings", "speed: Instant", "Hints", "key C")
	p.press("H")
	p.mustFit()
	p = playerIn(t, p.store)
	p.click("Quick duel")
	p.press("C")
	if p.live("MOVE") || p.shows("HINT") || p.Settings().Speed != settings.Instant {
		t.Fatalf("the settings are %+v", p.Settings())
	}
	p.press("H")
	if !p.live("MOVE") {
		t.Error("the new key does not close in")
	}
}

func TestPrinting(t *testing.T) {
	p := newPlayer(t)
	p.click("New duel", "Print…", "paper: Letter", "Record sheets")
	for !p.shows("Written to") {
		p.Tick()
	}
	files, _ := p.store.List("exports")
	if len(files) != 1 || !strings.HasSuffix(files[0].Name, "Record sheets.pdf") {
		t.Errorf("the exports are %v", files)
	}
}

func TestEnterBeginsTheNextLesson(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.click("Learn to play")
	p.press(widget.Enter)
	if !p.fights.Showing() {
		t.Error("no lesson has begun")
	}
}
