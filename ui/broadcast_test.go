package ui

import (
	"fmt"
	"slices"
	"testing"

	"mechduel/game"
	"mechduel/game/settings"
	"mechduel/maps"
	"mechduel/rules/livery"
	"mechduel/sprites/sound"
	"mechduel/ui/widget"
)

func TestAClickMovesToThatHexAndFloorInEveryView(t *testing.T) {
	for _, goal := range []maps.Position{{Hex: hex("1009")}, {Hex: hex("1009"), Level: 4}} {
		for turn := range 6 {
			for _, zooms := range [][]widget.Key{{widget.Home}, nil, {"+", "+"}} {
				p := playerAt(t,
					"map factory",
					fmt.Sprint("unit A BJ-2 at 0809 facing 2 level ", goal.Level),
					"unit B AS7-D at 1410",
					"dice 11 66",
				)
				p.press(slices.Repeat([]widget.Key{","}, turn)...)
				p.press(zooms...)
				p.clickHex(goal.Hex)
				p.click("MOVE")
				if got := p.state().Units[0].At; got != goal {
					t.Errorf("turned %d, after %v, a click on %v goes to %v", turn, zooms, goal, got)
				}
			}
		}
	}
}

func TestTheViewAndTheFoldedSheetAreRemembered(t *testing.T) {
	p := newPlayer(t)
	p.click("Quick duel")
	p.mustShow("Mapsheet", "'MECH DUEL RECORD SHEET")
	p.press("F3", "F4")
	p = p.restart()
	p.click("Continue")
	p.mustShow("Broadcast")
	if p.shows("'MECH DUEL RECORD SHEET") || p.live("Orbit left") {
		t.Error("the sheet is back, or the flat map can be turned")
	}
}

// lastShot has Wilson about to destroy a Locust's center torso.
var lastShot = []string{
	"map blank 20 20",
	"unit Yates LCT-1V at 0515 facing 0",
	"armor Yates CT 0 structure 1",
	"unit Wilson BJ-2 at 0503 facing 3 gunnery 0",
	"dice 11 66",
	"Yates: still",
	"Wilson: still",
	"Yates: hold",
	"dice 66 34 11",
}

func TestTheEndIsTheLastBlowAgainAndThenTheWinnersCard(t *testing.T) {
	p := playerAt(t, lastShot...)
	p.click("weapon 1", "FIRE")
	if p.live("Result") || p.shows("wins") {
		t.Error("the end is told while the shot is in flight")
	}
	repeated := false
	for p.Tick() {
		repeated = repeated || p.shows("The last blow, again.") && !p.shows("THE WINNER")
	}
	p.mustShow("THE WINNER Wilson Blackjack BJ-2")
	if !repeated {
		t.Error("the last blow was not shown again")
	}
}

func TestAReplayHasItsOwnSpeed(t *testing.T) {
	ticksToReplay := func(presses int) (ticks int) {
		p := playerAt(t, lastShot...)
		p.ChangeSettings(func(s *settings.Settings) { s.Speed = settings.Instant })
		p.click("weapon 1", "FIRE")
		p.wait()
		p.click("Replay")
		p.press(slices.Repeat([]widget.Key{"S"}, presses)...)
		for !p.shows("HIT") && ticks < 1000 {
			p.Tick()
			ticks++
		}
		return ticks
	}
	if usual, double := ticksToReplay(0), ticksToReplay(1); usual < 30 || double > usual*6/10 {
		t.Errorf("the shot lands after %d ticks, and %d at double speed", usual, double)
	}
}

func TestTheCrowdIsHeardWhenItGrowsRestless(t *testing.T) {
	p := playerAt(t, "map blank 20 20", "unit A LCT-1V at 0202", "unit B LCT-1V at 1818")
	var heard []sound.Cue
	p.shell.Platform.Sound = func(c sound.Cue, _ float64) { heard = append(heard, c) }
	p.until("THE CROWD is restless", func() { p.act(widget.Space) })
	if p.state().Turn != 6 || !slices.Contains(heard, sound.Boo) {
		t.Errorf("by turn %d it has sounded like %v", p.state().Turn, heard)
	}
}

func TestTheComputerConcedesAHopelessExhibition(t *testing.T) {
	p := newPlayer(t)
	setup := p.lobby.Solo()
	beaten := &setup.Entrants[1].Mech
	for at := range beaten.Armor {
		beaten.Armor[at] = 0
		beaten.Structure[at] = 1
	}
	p.fights.Start(setup)
	p.until("THE WINNER Cadet", func() { p.act(widget.Space) })
	if p.state().Result.Reason != game.Conceded {
		t.Errorf("it ends with %q", p.state().Result.Reason)
	}
}

func TestPaintIsChosenKeptAndChangedIfItClashes(t *testing.T) {
	p := newPlayer(t)
	for _, card := range []string{"paint 1", "paint 2"} {
		if !p.lobby.Showing() {
			p.click("New duel")
		}
		p.click(card, "main #24407e", "second #e6e2d8", "pattern: Bands")
		p.mustFit()
		p.click("Done")
	}
	p.click("START THE DUEL")
	p = p.restart()
	p.click("Continue")
	home := livery.Livery{Main: 0x24407e, Trim: 0xe6e2d8, Pattern: livery.Bands}
	away := livery.Livery{Main: 0xe6e2d8, Trim: 0x24407e, Pattern: livery.Bands}
	if units := p.state().Units; units[0].Paint != home || units[1].Paint != away {
		t.Errorf("they wear %v and %v", units[0].Paint, units[1].Paint)
	}
}
