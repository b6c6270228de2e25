package ui

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"mechduel/game/store"
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/ui/widget"
)

func TestAFinishedDuelOutlivesItsRematch(t *testing.T) {
	p := newPlayer(t)
	p.act("Q", "C", widget.Enter, widget.Escape, "1")
	p.click("Save", "Save it")
	p.act(widget.Enter, "A")
	p.act("C", widget.Enter)
	p = p.restart()
	p.click("Load")
	p.mustShow("3 duels", "Wilson wins a decisive victory in turn 1 (conceded)", "Unfinished, at turn 1")
	p.mustFit()
}

func TestTheSetUpAndAnImportedMapSurviveARestart(t *testing.T) {
	p := newPlayer(t)
	p.click("New duel", "time limit")
	p.press("7", "5", widget.Enter)
	p.click("We roll our own dice", "ammo 2", "bin 3 inferno", "Done")
	p.Open(OnDisk("../game/scenario/testdata/yard.board"))
	name := p.lobby.Draft.Sheet.Name

	p = p.restart()
	d := p.lobby.Draft
	isInferno := func(b rules.Bin) bool { return b.Munition == rules.Inferno }
	infernos := slices.ContainsFunc(d.Entrants[1].Mech.Design.Bins, isInferno)
	if d.TimeLimit != 75 || !d.OwnDice || !infernos || d.Sheet.Name != name || name == "Steiner Stadium" {
		t.Fatalf("the set-up is %+v, on %s", d, d.Sheet.Name)
	}
	p.click("New duel", "Arena", "The Jungle", "Your maps…", "Fight here")
	if p.lobby.Draft.Sheet.Name != name {
		t.Errorf("the arena is %s", p.lobby.Draft.Sheet.Name)
	}
	p.click("Done", "Back", "Gamemaster's table")
	p.mustShow(name)
}

var withGamemaster = []string{
	"map blank 14 14",
	"gamemaster",
	"unit A BJ-2 at 0510",
	"unit B SHD-2H at 0504 facing 3",
	"dice 11 66",
}

func TestAPauseSurvivesARestartAndUndoesOneRulingAtATime(t *testing.T) {
	p := playerAt(t, withGamemaster...)
	p.press("G")
	for _, label := range []string{"0202", "0909"} {
		p.click("Wall counter")
		p.clickHex(hex(label))
	}
	p = p.restart()
	p.click("Continue")
	p.mustShow("Paused for the gamemaster")
	p.click("Undo")
	board := p.state().Board
	if board.At(hex("0202")).Terrain != maps.Wall || board.At(hex("0909")).Terrain == maps.Wall {
		t.Error("Undo did not take back the last ruling alone")
	}
	p.click("RESUME")
	if p.live("Undo") {
		t.Error("a player can undo a ruling")
	}
}

func TestRealDiceSurviveARestartInMidVolley(t *testing.T) {
	p := newPlayer(t)
	setup := p.lobby.Default()
	setup.Sheet = maps.Blank("Open", 14, 14)
	setup.OwnDice = true
	setup.Entrants[0].Mech.At.Hex, setup.Entrants[1].Mech.At.Hex = hex("0510"), hex("0506")
	p.fights.Start(setup)
	p.Tick()
	p.act("1", "1", "6", "6", widget.Space, widget.Space, "C", widget.Enter, widget.Space)
	p.press("6", "5")
	p.mustShow("where Wilson is hit")

	p = p.restart()
	p.click("Continue")
	p.Tick()
	p.mustShow("where Wilson is hit", "[6][5] hit")
}

func TestAllFilesGoOutAsAZipAndComeBack(t *testing.T) {
	p := newPlayer(t)
	p.enlist("Dana")
	p.act(widget.Escape, "Q", "C", widget.Enter)
	p.Open(OnDisk("../game/roster/testdata/rig.mtf"))
	var packed []byte
	p.shell.Platform.Download = func(_ string, data []byte) { packed = data }
	p.files.ShowFolder()
	p.Tick()
	p.click("Download all my files")
	for packed == nil {
		p.Tick()
	}

	other := newPlayer(t)
	other.Open(File{Name: "files.zip", Open: func() (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(packed)), nil
	}})
	for other.files.Importing() {
		other.Tick()
	}
	other.mustShow("1 design is now", "1 duel is now", "1 career is now")
	other.click("Close", "Continue")
	if len(other.fights.Screen().Duel().Commands()) != 1 || other.files.Roster.Find("PR-1") == nil {
		t.Error("the duel or the design did not come back")
	}
}

func TestAPanicInTheBackgroundMakesACrashReport(t *testing.T) {
	p := newPlayer(t)
	p.shell.Background(func() func() { panic("far away") })
	var err error
	for err == nil {
		err = p.guard(func() { p.Tick() })
	}
	reports, _ := p.store.List(freshCrashes)
	text, _ := store.Read(p.store, reports[0].Name)
	if !errors.Is(err, ErrCrashed) || !strings.Contains(string(text), "far away") ||
		!strings.Contains(string(text), "keeping_test.go") {
		t.Errorf("%v, with the report %s", err, text)
	}
}
