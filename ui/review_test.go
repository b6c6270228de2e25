package ui

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"mechduel/game"
	"mechduel/game/challenge"
	"mechduel/game/puzzle"
	"mechduel/game/store"
)

// backTurned is a duel of two turns. In the first, Red turns its back and is lucky. In the second it loses its head.
var backTurned = []string{
	"map blank 15 15", "unit Red HBK-4G at 0810 facing 0", "unit Blue HBK-4G at 0807 facing 3", "dice 11 66",
	"Red: walk RRR", "Blue: still", "Red: hold", "dice 11 11 66", "Blue: fire 1",
	"Red: walk RRR", "Blue: still", "Red: hold", "dice 66 66", "Blue: fire 3",
}

// waitFor ticks until some work in the background has put a text on the screen.
func (p *player) waitFor(text string) {
	p.Helper()
	for began := time.Now(); !p.shows(text) && time.Since(began) < time.Minute; runtime.Gosched() {
		p.Tick()
	}
	p.mustShow(text)
}

func TestAMistakeIsReviewedAndTriedAgain(t *testing.T) {
	p := playerAt(t, backTurned...)
	first := p.fights.Screen().Duel()
	p.wait()
	p.click("Review")
	p.mustShow("Red's chance of winning") // before any of it is worked out
	p.wait()
	p.click("Red's mistake 1")
	p.mustShow("Turn 1, as Red was to move.", "Played: walk to 0810, facing south.", "better", "played")

	p.click("Try it again from here")
	s := p.state()
	if s.Turn != 1 || s.Pending.Unit != 0 || s.Actor().Facing != 0 || s.Setup().Entrants[1].Computer.Level != game.Master {
		t.Fatalf("it is turn %d, for %+v", s.Turn, s.Pending)
	}
	p.playTheSuggestion()
	p = p.restart()
	p.click("Continue")
	if len(p.fights.Screen().Duel().Commands()) == 0 || p.state().Result != nil || first.State().Result == nil {
		t.Error("the second try was not kept, or has changed the first")
	}
}

func TestSuggestStepsThroughAReplaysDecisions(t *testing.T) {
	p := playerAt(t, backTurned...)
	p.wait()
	p.click("Replay")
	for _, want := range []string{"Turn 1, as Red was to move", "Turn 1, as Blue was to move", "as Red was to fire"} {
		p.press("K")
		p.mustShow(want)
		p.wait()
		p.mustShow("Chance of winning")
	}
	p.press("←")
	p.mustShow("turn 1 of 2 is about to begin")
}

func TestADuelWithoutSuggestionsIsNotReviewedUntilItIsOver(t *testing.T) {
	p := playerAt(t, backTurned[:9]...)
	p.fights.Screen().NoSuggestions = true
	p.click("Menu")
	if p.live("Review") {
		t.Error("the menu offers a review")
	}
	p.click("Replay")
	if p.live("Review") || p.live("Suggest") {
		t.Error("the replay offers help")
	}
}

func TestADuelIsSharedAsAGIFAndAPage(t *testing.T) {
	p := playerAt(t, backTurned...)
	p.wait()
	for button, begins := range map[string]string{"The highlight": ".gif GIF89a", "The whole duel": ".html <!doctype"} {
		extension, magic, _ := strings.Cut(begins, " ")
		p.click("Share", button)
		p.mustShow("Drawing the duel")
		for p.shows("Drawing the duel") {
			runtime.Gosched()
			p.Tick()
		}
		data, err := store.Read(p.store, "exports/Red against Blue"+extension)
		if err != nil || !strings.HasPrefix(string(data), magic) {
			t.Errorf("%s: %.20q, %v", button, data, err)
		}
	}
}

func TestAPuzzleIsFailedShownAndSolvedWithNoDieRolled(t *testing.T) {
	p := newPlayer(t)
	p.click("Challenges", "Next puzzle")
	first := puzzle.All()[0]
	posed := p.state()
	p.fights.Screen().Do(puzzle.Commands(first.Tempting)...)
	p.waitFor("TRY AGAIN")
	p.click("Show the answer")
	p.mustShow("THE ANSWER", "It is tempting to")
	p.fights.Screen().Do(puzzle.Commands(first.Solution)...)
	p.waitFor("SOLVED")
	if p.state() != posed {
		t.Error("the position has changed")
	}
	p.click("Next puzzle")
	p.mustShow("PUZZLE 2")

	p = p.restart()
	p.click("Challenges")
	p.mustShow("solved 1 of", "0 at the first try")
}

// endDuelAgainst has a unit concede. The computer's does so in the gauntlet's stored duel, behind the screen's back.
func (p *player) endDuelAgainst(loser game.UnitID) {
	p.Helper()
	p.wait()
	if loser == 0 {
		p.click("Menu", "Red concedes")
	} else {
		d, _ := p.files.Library.OpenFixture(p.record().Gauntlet.Duel)
		if _, err := d.Do(game.Concede{Unit: loser}); err != nil {
			p.Fatal(err)
		}
		p.files.Library.KeepFixture(d)
	}
	p.wait()
}

func (p *player) record() challenge.Record {
	r, err := challenge.Load(p.store)
	if err != nil {
		p.Fatal(err)
	}
	return r
}

func TestTheDailyDuelSurvivesARestartAndCountsOnce(t *testing.T) {
	p := newPlayer(t)
	p.click("Challenges")
	p.doubleClick("Fight today's duel")
	p.wait()
	p.press("Space")
	p.wait()
	commands := len(p.fights.Screen().Duel().Commands())

	p = p.restart()
	p.click("Challenges", "Go on with today's duel")
	if got := len(p.fights.Screen().Duel().Commands()); got != commands || commands == 0 || p.live("Suggest") {
		t.Fatalf("it has %d of %d commands, or allows suggestions", got, commands)
	}
	p.endDuelAgainst(0)
	p.click("Challenges")
	p.mustShow("Today you lost in", "1 day in a row", "Again, for practice")
	p.click("Title screen", "Load")
	p.waitFor("Daily duel of")
}

func TestAGauntletGoesOnFromAWinAndEndsAtALoss(t *testing.T) {
	p := newPlayer(t)
	p.click("Challenges", "ride 2")
	ride := p.state().Units[0].Design.Name()
	p.endDuelAgainst(1)

	p = p.restart()
	p.click("Challenges", "To the pit stop", "Patch the armor")
	if r := p.record(); r.Gauntlet.Bout != 2 || r.Furthest != 1 || p.state().Units[0].Design.Name() != ride {
		t.Fatalf("the record is %+v, at %+v", r, r.Gauntlet)
	}
	p.endDuelAgainst(0)
	p.click("Challenges")
	p.mustShow("You won 1 of its 5 bouts", "Your best is 1 win")
}

func TestReviewsAndChallengesSuitFingers(t *testing.T) {
	for _, size := range phoneSizes {
		p := playerAt(t, backTurned...)
		p.holdPhone(size)
		p.wait()
		p.walkByFinger("Share", "Back", "Review")
		p.wait()
		p.walkByFinger("Red's mistake 1", "show: Review", "Menu", "Title screen", "Challenges", "puzzle 60", "Menu",
			"Challenges", "ride 1", "Menu", "Challenges", "Give up", "Keep going")
	}
}
