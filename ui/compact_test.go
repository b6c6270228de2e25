package ui

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/lesson"
	"mechduel/maps"
	"mechduel/ui/widget"
)

func TestTheTitleAndItsDialogsSuitFingers(t *testing.T) {
	for _, size := range phoneSizes {
		p := playerOnAPhone(t, size)
		p.mustSuitFingers("opening")
		p.walkByFinger("Learn to play", "Back", "Load", "Cancel", "Settings", "Your files", "Close", "Done")
	}
}

func TestTheOtherDialogsOfTheTitleSuitFingers(t *testing.T) {
	for _, size := range phoneSizes {
		playerOnAPhone(t, size).walkByFinger(
			"Rules", "How to play, and the keys", "Close", "Close", "Career", "Back", "Back", "Gamemaster's table", "Cancel")
	}
}

func TestTheSetUpSuitsFingers(t *testing.T) {
	for _, size := range phoneSizes {
		playerOnAPhone(t, size).walkByFinger(
			"New duel", "Arena", "Your maps…", "Back", "Davion Arena", "Done", "Optional rules", "Done", "Limits", "Done",
			"mech 1", "Filters", "Sheet", "Cancel", "sheet 1", "sheet critical slots", "Done", "paint 1", "Done",
			"seat 2", "level: Veteran", "Done", "ammo 2", "Done", "format: Teams", "Add a 'Mech", "remove 5",
			"Print…", "Close", "START THE DUEL", "show: Sheet", "sheet 4",
		)
	}
}

// clockStrip stands for an online duel's row.
type clockStrip struct{}

func (clockStrip) Tick(bool) bool { return false }

func (clockStrip) Draw(u *widget.UI, r *rect) {
	row := r.CutTop(u.Row())
	u.Trailing(&row, widget.NewAction("Chat", "", func() {}))
}

func TestTheDuelSuitsFingersAndLeavesTheMapHalfTheScreen(t *testing.T) {
	for _, size := range phoneSizes {
		p := playerOnAPhone(t, size)
		p.fights.Start(p.lobby.Default())
		p.fights.Screen().Strip = clockStrip{}
		p.wait()
		p.walkByFinger(
			"Hint", "Got it", "View", "Change the view", "Change the view", "View", "Close in", "preview", "Back",
			"show: Sheet", "TIC A 1", "sheet structure", "sheet critical slots", "Cancel", "show: Log", "show: Map",
			"More", "Back", "Menu", "Save", "Cancel", "Back to the duel",
		)
		for p.state().Turn < 4 {
			p.playTheSuggestion()
			p.inputs++
			p.mustSuitFingers(p.state().Pending.Question.String())
			// The plates are part of the view of the fight. Only they may take from the map's half.
			area := p.bounds("map")
			if plate, shows := p.control("plate 1"); shows {
				area.H += area.Y - plate.Bounds.Y
			}
			if share := area.W * area.H / float64(size.X*size.Y); share < 0.49 {
				t.Errorf("at %v the map has %.2f of the screen", size, share)
			}
		}
		for p.state().Pending.Question != game.WhatToFire {
			p.playTheSuggestion()
		}
		p.walkByFinger("show: Sheet", "weapon 2", "More", "Aimed shot", "Done", "show: Map", "Menu", "Wilson concedes")
		p.wait()
		p.mustSuitFingers("the result")
		p.walkByFinger("Statistics", "Replay", "Leave")
	}
}

func TestEveryArenasSetUpAndTheGamemastersToolsSuitFingers(t *testing.T) {
	for _, size := range phoneSizes[:2] {
		for _, arena := range maps.Keys() {
			p := playerOnAPhone(t, size)
			p.lobby.UseSheet(maps.BuiltIn(arena))
			p.lobby.Draft.PickStarts = true
			p.lobby.Draft.Gamemaster = true
			p.fights.Start(p.lobby.Draft)
			for p.wait(); p.state().Phase == game.SetUpPhase; p.wait() {
				p.mustSuitFingers(arena + " set-up")
				p.press(widget.Enter)
			}
			p.walkByFinger("View", "View", "Gamemaster", "show: Tools", "Correct", "Cancel")
		}
	}
}

func TestACareerAndTheGeneratorsSuitFingers(t *testing.T) {
	for _, size := range phoneSizes[:2] {
		p := newPlayer(t)
		c := p.enlist("Yates")
		c.CBills = 2_000_000
		c.Reputation = 15
		p.holdPhone(size)
		p.walkByFinger(
			"You", "Borrow…", "Cancel", "Hangar", "Hire", "Market", "lot 1", "Backing", "stable 1", "Rivals", "rival 1",
			"Bets", "fixture 1", "back 1", "sum 1", "Journal", "Month",
		)
		steps := []string{"choice 1", "Go on", "Read it", "Sign", "Find a match", "Next month", "End it"}
		for _, name := range slices.Repeat(steps, 4) {
			if p.live(name) {
				p.walkByFinger(name)
			}
		}
		if c.Month < 4 {
			t.Errorf("at %v it has got only to month %d", size, c.Month)
		}
		p = playerOnAPhone(t, size)
		p.walkByFinger("Gamemaster's table", "Generators")
		for _, tool := range career.Tools() {
			p.walkByFinger(tool.Name, "Add to the notes")
		}
	}
}

func TestTheLessonsAndRealDiceSuitFingers(t *testing.T) {
	for _, size := range phoneSizes[:2] {
		p := playerOnAPhone(t, size)
		for number := range lesson.All() {
			p.fights.Teach(number)
			p.wait()
			p.mustSuitFingers(fmt.Sprint("lesson ", number+1))
		}
		setup := p.lobby.Default()
		setup.OwnDice = true
		p.fights.Start(setup)
		p.Tick()
		p.walkByFinger("die 3")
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
