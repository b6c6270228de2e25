package ui

import (
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/muster"
	"mechduel/game/narrate"
	"mechduel/game/setpiece"
	"mechduel/maps"
	"mechduel/render/paper"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// fightScenario starts one of the game's own, from the title screen.
func (p *player) fightScenario(key string) {
	place := slices.IndexFunc(setpiece.All(), func(piece setpiece.Piece) bool { return piece.Key == key })
	p.click("Battles")
	for range place {
		p.press(widget.Down)
	}
	p.mustFit()
	p.click("FIGHT")
	p.wait()
}

// logged reports whether some line of the fight's log holds a phrase.
func (p *player) logged(phrase string) bool {
	lines := narrate.Lines(p.state(), p.fights.Screen().Duel().Log())
	return slices.ContainsFunc(lines, func(line narrate.Line) bool { return strings.Contains(line.String(), phrase) })
}

func TestALanceFightsTanksToTheEndAndGoesOnAfterARestart(t *testing.T) {
	p := newPlayer(t)
	p.fightScenario("tanks")
	p.mustShow("STANDARD RECORD SHEET")
	first := p.state().Pending.Unit
	p.click("Next unit")
	if now := p.state().Pending.Unit; now == first || p.state().Units[now].Team != 0 {
		t.Fatalf("unit %d is to act, after unit %d", now, first)
	}
	p.clickHex(p.state().Units[first].At.Hex)
	if p.state().Pending.Unit != first {
		t.Fatal("a click on the first unit did not choose it again")
	}
	for p.state().Turn < 4 {
		p.act("K", "K")
		p.mustFit()
	}
	p.click("plate 5")
	p.mustShow("VEHICLE RECORD SHEET", "TURRET")

	p = p.restart()
	p.click("Continue")
	p.wait()
	p.click("More", "Hand over the whole side")
	p.wait()
	p.mustShow("THE WINNERS' BEST SHOT", "Blue lost")
	p.press("I")
	p.mustFit("·")
}

func TestAClassOneBoutIsFoughtWithTools(t *testing.T) {
	p := newPlayer(t)
	p.fightScenario("class-one")
	p.mustShow("EXOSKELETON RECORD SHEET")
	p.followAdvice()
	if !p.logged("Saw") || !p.logged("suit") {
		t.Errorf("it ended with %q", p.state().Result.Reason)
	}
}

func TestAStuntShowsItsOddsAndWhereFailureEnds(t *testing.T) {
	p := playerAt(t, "map blank 30 11", "option stunts", "unit Flint Packrat at 0211 facing 1 piloting 3 reflexes 8",
		"unit Rook Packrat at 2902 facing 4 reflexes 0", "Rook: pass", "Flint: cruise FFF")
	for p.state().Pending.Question != game.HowToMove || p.state().Pending.Unit != 0 {
		p.act(widget.Space)
	}
	p.mustShow("Speed: slow")
	p.press("4", widget.Right, widget.Up, widget.Left)
	// Driving 3, +1 at moderate speed: 4 or more is 33 in 36.
	p.mustShow("Speed: moderate", "a hard turn: needs 4", "92%", "If it fails")
	p.mustFit()
	p.press(widget.Backspace, widget.Backspace, widget.Backspace)
	p.click("Stunts", "Bootlegger: about face")
	p.mustShow("a bootlegger: needs 5")
	p.click("MOVE")
	if !p.logged("a bootlegger") {
		t.Error("the stunt was not rolled for")
	}
}

func TestABattleIsBuiltToABudgetAndKept(t *testing.T) {
	p := newPlayer(t)
	p.click("Battles", "Your own battle", "Red add", "kind: Vehicles", "search")
	p.write("schrek")
	p.mustFit()
	p.click("CHOOSE")
	p.mustShow("over the budget", "VEHICLE RECORD SHEET")
	if p.live("START THE BATTLE") {
		t.Error("a force over the budget can start")
	}
	p.click("Red muster", "mix: Combined arms", "Units +")
	p.mustFit()
	p.click("Make it", "goal: Hold", "The goal…", "Turns to hold it +")
	p.mustFit()
	p.click("Done", "Artillery", "Red Sniper, 10/5 +")
	p.mustFit()
	p.click("Done", "Back")

	p = p.restart()
	p.click("Battles", "Your own battle", "START THE BATTLE")
	p.wait()
	setup := p.state().Setup()
	if setup.SideSize(0) != 6 || !setup.Mixed() || setup.Mission.Count != 4 || len(setup.Batteries) != 1 {
		t.Fatalf("got %d units, %+v and %+v", setup.SideSize(0), setup.Mission, setup.Batteries)
	}
	p.click("Artillery")
	p.wait()
	p.clickHex(hex("1609"))
	p.mustShow("hex 1609", "Needs 11")
	p.click("SHELL IT")
	p.wait()
	p.mustShow("shell, turn 2")
}

func TestTheScreenCopesWithRandomBattlesOfEveryKind(t *testing.T) {
	for seed := range uint64(12) {
		p := newPlayer(t)
		r := rand.New(rand.NewPCG(seed, 5))
		ruleset := []*game.Ruleset{game.StandardBattle(), game.DuelBattle(), game.ArenaDuel()}[seed%3]
		setup := game.Setup{Ruleset: ruleset, Sheet: maps.BuiltIn("scrapyard"), TimeLimit: 30, PickStarts: seed%2 == 0}
		setup.Options = []string{game.OptionStunts, game.OptionMechStunts}[:seed/3%3]
		for i := range 4 + 3*int(seed%3%2) {
			pool := p.files.Roster.OfKind(rules.Kind((i + int(seed)) % int(rules.Kinds)))
			muster.Enlist(&setup, game.Team(i%2), pool[r.IntN(len(pool))].Design)
		}
		if ruleset.Battle {
			setup.Mission = muster.UsualMission(&setup, game.Goal(seed%uint64(game.Goals)))
		}
		names := []string{"Shots ·"} // a narrow plate cuts a long name short
		for _, e := range setup.Entrants {
			names = append(names, e.Name)
		}
		p.fights.Start(setup)
		computer, _ := bot.New("random", seed, 0)
		for i := 0; i < 70 && p.state().Result == nil; i++ {
			p.fights.Screen().Do(computer.Choose(p.state()))
			p.Tick()
			p.press("F9")
			p.pointAt(p.fights.Screen().HexCenter(p.state().Units[i%len(setup.Entrants)].At.Hex))
			p.mustFit(names...)
			if i%5 == 0 && p.live("More") {
				p.click("More", "Back")
			}
		}
	}
}

func TestEveryUnitsSheetFitsAndPrintsAtBothScales(t *testing.T) {
	p := newPlayer(t)
	p.click("New duel", "mech 1")
	for kind, name := range []string{"Vehicles", "Infantry", "Suits", "Guns"} {
		p.click("kind: " + name)
		for _, e := range p.files.Roster.OfKind(rules.Kind(kind + 1)) {
			p.mustFit("Shots ·", ", ")
			p.press(widget.Down)
			for _, scales := range []*rules.Scales{rules.DuelScales(), rules.StandardScales()} {
				if err := paper.RecordSheets(io.Discard, paper.A4, paper.Undamaged(e.OnScales(scales))); err != nil {
					t.Error(err)
				}
			}
		}
	}
}

func TestAVehicleIsBuiltSavedAndFoughtWith(t *testing.T) {
	p := newPlayer(t)
	p.click("Workshop", "A vehicle", "motion: Hover", "Add it", "Fill armor")
	p.mustShow("50 of 50", "hover")
	p.mustFit()
	p.click("Undo")
	p = p.restart()
	p.click("Workshop", "A vehicle", "Fill armor", "FIGHT WITH IT", "START THE DUEL")
	d := p.state().Units[0].Design
	if d.Motion != rules.Hover || len(d.Mounts) != 1 || d.Mounts[0].Location != rules.HullTurret ||
		d.Plate[rules.HullFront] == 0 {
		t.Errorf("got %+v", d.Blueprint)
	}
}

func TestBattlesSuitFingers(t *testing.T) {
	for _, size := range phoneSizes[:2] {
		p := playerOnAPhone(t, size)
		p.walkByFinger("Battles", "Your own battle", "unit 1", "Done", "Red muster", "mix: Combined arms", "Make it",
			"goal: Hold", "The goal…", "Done", "Artillery", "Red Sniper, 10/5 +", "Done", "Red add", "kind: Infantry", "Cancel",
			"START THE BATTLE")
		for p.wait(); p.state().Turn < 4; p.wait() {
			p.mustSuitFingers("a decision")
			p.act("K", "K")
		}
		p.walkByFinger("show: Sheet", "Next sheet", "Next sheet", "Next sheet", "Next sheet")
	}
}
