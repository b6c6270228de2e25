package ui

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/rules"
	"mechduel/ui/widget"
)

func (p *player) dragTo(from, to string) {
	p.Helper()
	p.pointAt(p.bounds(from).Center())
	p.Tick(widget.Input{Mouse: p.mouse, Held: true, Pressed: true})
	goal := p.bounds(to).Center().Mul(p.shell.UI.Scale)
	p.mouse = image.Pt(int(goal.X), int(goal.Y))
	p.Tick(widget.Input{Mouse: p.mouse, Held: true})
	p.Tick(widget.Input{Mouse: p.mouse, Released: true})
}

// customise opens the workshop on a model, from the set-up screen's picker.
func (p *player) customise(model string) {
	p.click("New duel", "mech 1")
	p.write(model)
	p.click("Customise")
}

// The rows of an Inner Sphere catalog.
const (
	catalogPPC  = "catalog 3"
	catalogAC10 = "catalog 11"
	catalogAmmo = "catalog 12"
)

func TestAHunchbacksCannonIsReplacedAndFoundAgain(t *testing.T) {
	p := newPlayer(t)
	p.customise("HBK-4G")
	p.mustShow("50 of 50", "Legal")
	p.click("slot RT 1", "Take off")
	p.dragTo(catalogAC10, "slot RT 3")
	p.mustShow("48 of 50", "Illegal", "The AC/10 has no ammunition. Add a ton.", "Nothing fires the AC/20 ammunition.")
	p.mustFit()
	for _, bin := range []string{"slot LT 1", "slot LT 2"} {
		p.click(bin)
		p.press(widget.Delete)
		p.click(catalogAmmo)
		if !p.live("waiting AC/10 Ammo") {
			p.click("Add it")
		}
		p.click(bin)
	}
	p.press("F")
	p.mustShow("Legal", "It has 1 ton to spare.") // its armor is at the limit of 169 points, which is 11 tons
	p.click("CHOOSE IT", "START THE DUEL")
	p.followAdvice()
	if got := p.state().Units[0].Design; got.Armament() != "AC/10, 2 Medium Laser, Small Laser" || len(got.Bins) != 2 {
		t.Fatalf("it fought with %s", got.Armament())
	}

	p = p.restart()
	p.click("New duel", "mech 2", "era: Yours")
	p.mustShow("Hunchback HBK-4G Custom", "legal", "1 of")
}

func TestUnfinishedWorkIsKeptAndEverythingCanBeUndone(t *testing.T) {
	p := newPlayer(t)
	p.click("Workshop", "technology: Clan", "legs: Four legs", "Start bare", "engine: XL", "structure: Endo Steel")
	p.mustFit()
	p.click("chassis")
	for _, letter := range `O'Neil "Ü"` {
		p.write(string(letter))
	}
	p.press(widget.Enter, "A")
	p.mustShow("Strip it all")
	p = p.restart()
	p.click("Workshop")
	// Structure 2.5, an XL engine of 200 4.5, gyro 2 and cockpit 3.
	p.mustShow(`O'Neil "Ü"`, "12 of 50", "7 × Endo Steel", "Not yet placed")
	p.press("L", "F")
	p.mustShow("Legal")
	p.press("Ctrl+Z", "Ctrl+Z")
	p.mustShow("12 of 50", "7 × Endo Steel")
	p.press("Ctrl+Y")
	p.mustShow("12 of 50", "Legal")
	for _, tab := range []widget.Key{"A", "T", "D", "W"} {
		p.press(tab)
		p.mustFit()
	}
	p.click("New…", "Start bare")
	if p.files.Roster.Find(`O'Neil "Ü"`) == nil {
		t.Error("starting afresh lost the unfinished design")
	}
}

func TestARemovedDesignDoesNotComeBack(t *testing.T) {
	p := newPlayer(t)
	p.customise("HBK-4G")
	p.press("F", "Ctrl+S")
	saved := slices.IndexFunc(p.files.Roster.Entries, func(e roster.Entry) bool { return e.File != "" })
	if err := p.files.Roster.Remove(p.files.Roster.Entries[saved]); err != nil {
		t.Fatal(err)
	}
	p = p.restart()
	p.click("Workshop", "Start bare")
	if p.files.Roster.Find("HBK-4G Custom") != nil {
		t.Error("it is back")
	}
}

func TestPartsArePlacedByKeyboardAndTICsAreKept(t *testing.T) {
	p := newPlayer(t)
	p.press("W", widget.Enter, "W", widget.Down, widget.Down, widget.Down, widget.Enter, "8", "T")
	p.click("TIC B 1", "FIGHT WITH IT")
	mech := p.lobby.Draft.Entrants[0].Mech
	// A lone weapon starts on all three.
	if w := mech.Design.Mounts[0]; w.Name != "PPC" || w.Location != rules.RA || mech.Weapons[0].TICs.Letters() != "AC" {
		t.Errorf("it has a %s in the %s, on %q", w.Name, w.Location, mech.Weapons[0].TICs.Letters())
	}
}

func TestADesignIsPassedOnAsACode(t *testing.T) {
	clipboard := ""
	sender := newPlayer(t)
	sender.shell.Platform.Copy = func(text string) error {
		clipboard = text
		return nil
	}
	sender.customise("AS7-D")
	sender.dragTo(catalogPPC, "slot LA 9")
	sender.click("Share…", "Copy the code")
	receiver := newPlayer(t)
	receiver.shell.Platform.Paste = func() (string, error) { return clipboard, nil }
	receiver.click("Workshop", "A code or link")
	receiver.mustShow("AS7-D Custom", "107 of 100", "It is 7 tons overweight.")
}

func TestTheGauntletReportsAWinRate(t *testing.T) {
	p := newPlayer(t)
	p.click("Workshop", "Start bare")
	p.press("D", "G")
	for !p.shows("over 72 duels") {
		p.Tick()
		time.Sleep(time.Millisecond)
	}
	p.mustShow("It wins 0%") // with no armor and no weapons
	p.mustFit()
}

func TestAMatchCanBarADesign(t *testing.T) {
	p := newPlayer(t)
	p.click("New duel", "Limits", "allowed era: 3025")
	p.mustShow("The Blackjack BJ-2 is not of 3025.")
	p.mustFit()
	p.click("Done")
	if start, _ := p.control("START THE DUEL"); !strings.Contains(start.Refusal, "not of 3025") {
		t.Errorf("starting says %q", start.Refusal)
	}
	if p.restart().lobby.Draft.Limits.Era != game.Era3025 {
		t.Error("the limits were not kept")
	}
}
