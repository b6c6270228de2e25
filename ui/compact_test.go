package ui

import (
	"image"
	"testing"

	"mechduel/game"
	"mechduel/ui/widget"
)

func TestTheTitleAndItsDialogsSuitFingers(t *testing.T) {
	for _, size := range phoneSizes {
		p := playerOnAPhone(t, size)
		p.mustSuitFingers("opening")
		p.walkByFinger("Learn to play", "Back", "Load", "Cancel", "Settings", "Your files", "Close", "Done")
	}
}

func TestEveryDialogAndTheDuelWorkOnAPhone(t *testing.T) {
	for _, size := range phoneSizes {
		p := playerOnAPhone(t, size)
		for _, name := range []string{
			"Rules", "How to play, and the keys", "Close", "Close",
			"Settings", "Your files", "Close", "Done",
			"Learn to play", "Back", "Load", "Cancel", "Career", "Back", "Back", "Gamemaster's table", "Cancel",
			"New duel", "Arena", "Your maps…", "Back", "Done", "Optional rules", "Done",
			"mech 1", "Sheet", "Cancel", "seat 2", "Done", "ammo 2", "Done", "START THE DUEL",
			"show: Sheet", "show: Log", "show: Map", "More", "Back", "Menu", "Print…", "Close", "Back to the duel",
		} {
			p.scrollTo(name)
			p.click(name)
			p.mustBeWhole(name)
		}
		for p.state().Turn < 3 {
			p.playTheSuggestion()
			p.mustBeWhole("a decision")
		}
		p.click("Menu", "Wilson concedes")
		p.wait()
		p.mustBeWhole("the result")
		p.click("Replay", "Leave")
	}
}

func (p *player) playTheSuggestion() {
	p.wait()
	p.click("Suggest")
	p.wait()
	p.click("Do that")
	p.wait()
}

func TestALongPressExplainsAndDoesNotPress(t *testing.T) {
	p := playerOnAPhone(t, phoneSizes[0])
	center := p.bounds("Load").Center().Mul(p.shell.UI.Scale)
	at := image.Pt(int(center.X), int(center.Y))
	var f finger
	for range longPressTicks + 1 {
		p.Tick(f.feel(at, true, 8)...)
	}
	p.Tick(f.feel(at, false, 8)...)
	p.mustShow("Every duel, finished or not")
	if p.shell.Covered() {
		t.Error("the archive has opened")
	}
}

func TestAReplayCannotBeEdited(t *testing.T) {
	p := newPlayer(t)
	setup := p.lobby.Default()
	setup.Gamemaster = true
	p.fights.Start(setup)
	p.Tick()
	p.click("Gamemaster")
	if !p.live("Hide mines here") {
		t.Fatal("the gamemaster has no tools")
	}
	p.click("Menu", "Replay")
	if p.live("Hide mines here") {
		t.Error("the tools stay in a replay")
	}
	p.click("Leave", "Hide mines here")
}

func TestWithRealDiceTheLastDecisionOfATurnCanBeUndone(t *testing.T) {
	p := newPlayer(t)
	setup := p.lobby.Default()
	setup.OwnDice = true
	p.fights.Start(setup)
	p.Tick()
	for p.shell.Covered() {
		p.click("Roll this one for us")
	}
	var last game.Decision
	for !p.shell.Covered() {
		last = p.state().Pending
		p.press(widget.Space)
	}
	p.click("Undo")
	p.wait()
	if now := p.state().Pending; p.shell.Covered() || now.Unit != last.Unit || now.Question != last.Question {
		t.Errorf("the decision is %+v, not %+v", now, last)
	}
}

func TestTheScreenCopesWithTwelveUnits(t *testing.T) {
	p := newPlayer(t)
	large := *game.ArenaDuel()
	large.MostUnits = 12
	setup := p.lobby.Default()
	setup.Ruleset = &large
	for len(setup.Entrants) < large.MostUnits {
		setup.Entrants = append(setup.Entrants, p.lobby.Recruit(setup.Entrants, game.Team(len(setup.Entrants)%2)))
	}
	p.fights.Start(setup)
	p.Tick()
	p.click("sheet 12")
	for p.state().Turn < 2 {
		p.press(widget.Space)
		p.wait()
	}
}
