package ui

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"mechduel/game"
	"mechduel/game/scenario"
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/ui/table"
	"mechduel/ui/widget"
)

func (p *player) table() *table.Table { return p.shell.Screen().(*table.Table) }

func (p *player) onTable(label string) pt { return p.table().HexCenter(hex(label)) }

func (p *player) dragBetween(from, to pt) {
	p.pointAt(from)
	p.Tick(widget.Input{Mouse: p.mouse, Held: true, Pressed: true})
	p.mouse = image.Pt(int(to.X*p.shell.UI.Scale), int(to.Y*p.shell.UI.Scale))
	p.Tick(widget.Input{Mouse: p.mouse, Held: true})
	p.Tick(widget.Input{Mouse: p.mouse, Released: true})
}

func (p *player) mustHold(label, want string) {
	p.Helper()
	if got := p.table().Scenario().Sheet.At(hex(label)).String(); got != want {
		p.Fatalf("%s holds %q, want %q", label, got, want)
	}
}

func TestAScenarioByMouse(t *testing.T) {
	p := newPlayer(t)
	p.click("Gamemaster's table", "Blank map")
	p.mustFit()
	p.dragBetween(p.bounds("Machinery counter").Center(), p.onTable("1005"))
	p.click("CF +", "Elevation +")
	p.dragBetween(p.onTable("1005"), p.onTable("1208"))
	p.mustHold("1005", "clear")
	p.mustHold("1208", "machinery, height 2, cf 35")
	p.click("Woods")
	p.dragBetween(p.onTable("2003"), p.onTable("2007"))
	p.mustHold("2005", "light woods")
	p.click("Undo")
	p.mustHold("2003", "clear")
	p.click("Redo", "Ruler")
	p.clickAt(p.onTable("1205"))
	p.pointAt(p.onTable("1211"))
	p.mustShow("Range 6, no shot: the line of sight is blocked (machinery, height 2, CF 35 in 1208)")

	for _, label := range []string{"0505", "2505"} {
		p.click("Unit")
		p.clickAt(p.onTable(label))
	}
	p.click("Damage and heat…", "CT Armor −", "Heat +", "CT slot 1")
	p.mustFit()
	p.click("Apply", "With a GM", "Export PNG", "Save", "Leave", "Gamemaster's table", "Play")
	u := p.state().Units[1]
	if u.At.Hex != hex("2505") || int(u.Armor[rules.CT]) != u.Design.Plate[rules.CT]-1 || u.Heat != 1 ||
		u.PartHits(rules.Engine) != 1 {
		t.Errorf("got %+v", u)
	}
	pictures, _ := filepath.Glob(filepath.Join(p.store.Where(), "exports", "*.png"))
	if len(pictures) != 1 {
		t.Errorf("got %v", pictures)
	}

	p.click("Gamemaster")
	p.mustFit()
	p.clickHex(hex("1208"))
	p.click("Move")
	p.clickHex(hex("1310"))
	p.click("Correct", "Heat +", "Apply", "RESUME")
	p.mustLog("moves the Machinery counter from 1208 to 1310")
	p.mustLog("'s sheet: heat")
	p.mustLog("lets the duel go on")
}

func TestAScenarioByKeyboardIsKeptUnsaved(t *testing.T) {
	p := newPlayer(t)
	p.press("G", "B", "U", widget.Enter, widget.Enter, widget.Right)
	for p.shell.UI.Focused() != "Mines counter" {
		p.press(widget.Tab)
	}
	p.press(widget.Enter, widget.Enter, "M", widget.Down, widget.Enter, widget.Delete, "Ctrl+Z")
	p.Close()
	p = playerIn(t, p.store)
	p.press("G", "E")
	p.mustHold("1609", "clear, level 2")
	p.mustHold("1710", "clear, mines")
}

func TestAScenarioThatCannotBePlayedSaysWhy(t *testing.T) {
	p := newPlayer(t)
	p.click("Gamemaster's table", "Blank map", "Rock")
	p.clickAt(p.onTable("0309"))
	p.click("PLAY")
	p.mustShow("start in hex 0309: that is solid rock")

	board := filepath.Join(t.TempDir(), "odd.board")
	_ = os.WriteFile(board, []byte("size 1 1\nhex 0101 0 \"treacle:1\" \"\"\nend"), 0o600)
	p.Open(OnDisk(board))
	p.Tick()
	p.mustShow("treacle")
}

func TestEachArenasOwnSetUp(t *testing.T) {
	for arena, keys := range map[string][]widget.Key{
		"Ishiyama":    {"3", widget.Enter, "2", "E", widget.Enter, widget.Right, widget.Enter, widget.Enter},
		"The Jungle":  {"2", widget.Enter, widget.Space},
		"The Factory": {"3", widget.Enter, widget.Enter},
	} {
		p := newPlayer(t)
		p.click("New duel", "Arena", arena)
		p.mustFit()
		p.click("Done", "START THE DUEL")
		for _, key := range keys {
			p.mustFit()
			p.press(key)
		}
		if s := p.state(); s.Pending.Question != game.HowToMove {
			t.Errorf("%s is still asking %s", arena, s.Pending.Question)
		}
	}
}

func TestRidingAnElevatorAndLookingAtFloors(t *testing.T) {
	p := playerAt(t, "map factory", "unit A BJ-2 at 1605 facing 3", "unit B BJ-2 at 3311", "dice 11 66")
	p.press("]", widget.Space, widget.Space)
	p.wait()
	if got := p.state().Units[0].At; got != (maps.Position{Hex: hex("1605"), Level: 4}) {
		t.Errorf("got %v", got)
	}
	p.click("Floor 3")
	p.mustShow("· floor 2", "· ground")
}

func TestTheTablesSwitchesKeepAnArenasOwnRules(t *testing.T) {
	p := newPlayer(t)
	p.click("Gamemaster's table", "The Jungle", "Dice work the walls", "Dice work the walls", "Real dice", "Turns allowed")
	p.press("3", "0", widget.Enter)
	p.mustFit()
	s := p.table().Scenario()
	if s.Sheet.Arena != "jungle" || s.Sheet.DiceWorkWalls() || !s.OwnDice || s.TimeLimit != 30 {
		t.Errorf("got %+v under the rules of %q", s, s.Sheet.Arena)
	}
}

func TestARenamedScenarioLeavesTheFirstAlone(t *testing.T) {
	p := newPlayer(t)
	p.click("Gamemaster's table", "Blank map")
	for _, name := range []string{"Pit (night)", "Pit"} {
		p.click("map name")
		p.write(name)
		p.click("Save")
	}
	p.click("Leave", "Gamemaster's table")
	if saved, _ := scenario.List(p.store); len(saved) != 2 || !p.shows("Pit (night)") {
		t.Errorf("the files are %v", saved)
	}
}
