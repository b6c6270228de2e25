package ui

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mechduel/game/shelf"
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/ui/widget"
)

func arenaForSeed(seed uint64) *maps.Sheet {
	return maps.BuiltIn(maps.Keys()[int(seed)%len(maps.Keys())])
}

func TestEveryScreenFitsAtEverySize(t *testing.T) {
	densities := map[image.Point]float64{
		{1280, 720}: 1, {1440, 900}: 1, {1920, 1080}: 1, {2560, 1440}: 2, {3840, 2160}: 1.5,
	}
	for size, density := range densities {
		p := newPlayer(t)
		p.Resize(size, density)
		p.Tick()
		for _, name := range []string{
			"Rules", "How to play, and the keys", "Close", "Close",
			"Settings", "Done", "Learn to play", "Back", "Load", "Cancel",
			"New duel", "Optional rules", "Done", "mech 1", "Cancel", "START THE DUEL",
			"sheet critical slots", "More", "Back", "Menu", "Save", "Cancel", "Wilson concedes", "Result",
		} {
			p.click(name)
			p.mustFit(p.store.Where())
			if name == "Wilson concedes" {
				p.wait()
				p.click("See the arena")
			}
		}
	}
}

func TestEveryDesignsSheetFits(t *testing.T) {
	p := newPlayer(t)
	p.click("New duel", "mech 1")
	p.press(widget.PageUp, widget.PageUp, widget.PageUp, widget.PageUp)
	for range p.files.Roster.Entries {
		for _, page := range []string{"sheet critical slots", "sheet armor"} {
			p.click(page)
			p.mustFit("Shots ·", ", ")
		}
		p.press(widget.Down)
	}
}

func TestSetUpCarriesIntoTheDuel(t *testing.T) {
	p := newPlayer(t)
	p.click("New duel", "Fair fight", "piloting 2 −", "reflexes 2 +", "mech 2", "class: Assault", "era: 3025")
	p.click("search")
	p.write("goliath")
	p.click("CHOOSE", "TIC B 1", "START THE DUEL")
	e := p.state().Setup().Entrants[1]
	if e.Mech.Design.Model != "GOL-1H" || e.Mech.Pilot != (rules.Pilot{Gunnery: 4, Piloting: 4, Reflexes: 5}) ||
		!e.Mech.Weapons[0].TICs.Has(rules.TICB) || p.state().Variant().EngineHeat != 5 {
		t.Errorf("got %s with %+v", e.Mech.Design.Name(), e.Mech.Pilot)
	}
}

func TestContinueAndLoad(t *testing.T) {
	p := newPlayer(t)
	if p.live("Continue") {
		t.Error("there is something to continue before any duel")
	}
	p.press("Q", "C", widget.Enter, widget.Escape, "S")
	p.write("../first")
	p.press(widget.Enter, "C", widget.Enter)
	p.Close()

	again := playerIn(t, p.store)
	again.click("Continue")
	if again.state().Pending.Question != p.state().Pending.Question || len(again.fights.Screen().Duel().Commands()) != 2 {
		t.Fatal("Continue did not go on from the last command")
	}
	again.press(widget.Escape, "L", widget.Down, widget.Enter)
	if got := len(again.fights.Screen().Duel().Commands()); got != 1 || !again.live("Undo") {
		t.Errorf("the loaded duel has %d commands", got)
	}
	again.press(widget.Escape, "L")
	again.mustShow("../first", "Yates (Blackjack) v Wilson (Shadow Hawk)")
	again.mustShow("Steiner Stadium · Unfinished, at turn 1", "2 duels")
}

func TestAnUnreadableAutosaveIsNeverReplaced(t *testing.T) {
	for contents, message := range map[string]string{
		`{"kind":"mechduel duel","format":1,"set`: "damaged",
		`{"kind":"mechduel duel","format":99}`:    "newer version",
	} {
		p := newPlayer(t)
		if err := p.store.Write(shelf.Autosave, []byte(contents)); err != nil {
			t.Fatal(err)
		}
		p = playerIn(t, p.store)
		p.click("Continue")
		p.mustShow(message)
		p.click("Close", "Quick duel")
		p.Close()
		kept, _ := os.ReadFile(filepath.Join(p.store.Where(), "saves", "Autosave.duel"))
		if string(kept) != contents {
			t.Errorf("what is kept is %q", kept)
		}
	}
}

func TestImportThroughTheFilePicker(t *testing.T) {
	p := newPlayer(t)
	rig, _ := filepath.Abs("../game/roster/testdata/rig.mtf")
	p.click("New duel", "mech 1", "Import…")
	p.write(rig)
	p.press(widget.Enter)
	p.mustShow("Proving Rig PR-1", "Not modelled: Arrow IV")
	p.click("CHOOSE", "START THE DUEL")
	if got := p.state().Units[0].Design.Model; got != "PR-1" {
		t.Errorf("the duel is with a %s", got)
	}
	if playerIn(t, p.store).files.Roster.Find("PR-1") == nil {
		t.Error("the import was not kept")
	}

	broken := filepath.Join(t.TempDir(), "b.mtf")
	text, _ := os.ReadFile(rig)
	_ = os.WriteFile(broken, []byte(strings.Replace(string(text), "Mass:60", "Mass:x", 1)), 0o600)
	p.Open(OnDisk(broken))
	p.Tick()
	p.mustShow(":9: Mass must be a whole number")
}

func TestTheGameRestsWhenNothingMoves(t *testing.T) {
	p := newPlayer(t)
	p.press("Q", "C", widget.Enter)
	if !p.Tick() {
		t.Error("the move is not animated")
	}
	p.press("F9")
	p.Tick()
	if p.Tick(widget.Input{Mouse: p.mouse}) {
		t.Error("a key did not skip the animation, or an idle tick drew a frame")
	}
}
