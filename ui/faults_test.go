package ui

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"mechduel/game/shelf"
	"mechduel/game/store"
	"mechduel/ui/widget"
)

// failing is a store whose writes fail while it is told to.
type failing struct {
	store.Dir
	cause atomic.Pointer[error]
}

func (f *failing) Write(name string, data []byte) error {
	if cause := f.cause.Load(); cause != nil {
		return *cause
	}
	return f.Dir.Write(name, data)
}

// flush waits for the saves in progress, and lets the screen tell how they went.
func (p *player) flush() {
	p.files.Library.Flush()
	p.careers.Flush()
	p.Tick()
}

func TestAFullDiskOrReadOnlyFolderIsToldAndCostsNoSave(t *testing.T) {
	for _, cause := range []error{syscall.ENOSPC, syscall.EROFS} {
		files := &failing{Dir: store.Dir(t.TempDir())}
		p := &player{TB: t, store: files.Dir, App: New(Platform{Files: files, Seed: func() uint64 { return 1 }})}
		p.Tick()
		p.act("Q", "C", widget.Enter)
		p.flush()
		files.cause.Store(&cause)
		p.press("C", widget.Enter)
		p.flush()
		p.mustShow("The autosave failed: " + cause.Error())
		p.press(widget.Escape, "S", widget.Enter)
		p.mustShow("The duel was not saved")
		last, _ := p.files.Library.LastPlayed()
		if kept, err := shelf.New(files).Load(last.Name); err != nil || len(kept.Commands()) != 1 {
			t.Fatalf("the earlier autosave is gone: %v", err)
		}

		p.showTitle()
		files.cause.Store(nil)
		p.Tick()
		p.enlist("Dana")
		p.flush()
		files.cause.Store(&cause)
		p.click("Find a match")
		p.flush()
		p.mustShow("The autosave failed")
		// Once there is room again, the next step saves all.
		files.cause.Store(nil)
		p.click("Next month", "End it")
		p.Close()
		again := playerIn(t, p.store)
		again.click("Career", "Open")
		if again.careers.Career().Month != 2 {
			t.Errorf("the career is in month %d", again.careers.Career().Month)
		}
	}
}

func TestAFolderThatCannotBeMadeStillLetsOnePlay(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "file")
	_ = os.WriteFile(blocked, nil, 0o644)
	p := playerIn(t, store.Dir(filepath.Join(blocked, "mechduel")))
	p.shell.CloseDialogs()
	p.act("Q")
	p.flush()
	p.mustShow("The autosave failed")
	if p.fights.Screen() == nil {
		t.Error("no duel began")
	}
}

func TestASecondCopyOfTheGameWritesOverNothing(t *testing.T) {
	first := newPlayer(t)
	first.enlist("Dana")
	first.flush()
	second := playerIn(t, first.store)
	second.click("Career", "Open", "Next month", "End it")
	second.flush()
	first.click("Find a match")
	first.flush()
	first.mustShow("Another copy of the game", "goes on as a copy")

	first.act(widget.Escape, "Q", "C", widget.Enter)
	first.flush()
	second.showTitle()
	second.Tick()
	second.act("C", widget.Space)
	second.flush()
	first.act("C", widget.Enter)
	first.flush()
	careers, _ := first.store.List("careers")
	duels, _ := first.store.List("archive")
	if len(careers) != 2 || len(duels) != 2 {
		t.Fatalf("the files are %v and %v", careers, duels)
	}
	for _, file := range duels {
		if d, err := shelf.New(first.store).Load(file.Name); err != nil || len(d.Commands()) != 2 {
			t.Errorf("%s does not hold the first move and one answer: %v", file.Name, err)
		}
	}
}

func TestACrashLeavesAReportAndTheNextStartGoesOn(t *testing.T) {
	p := newPlayer(t)
	p.act("Q", "C", widget.Enter)
	if err := p.guard(func() { panic("the test's own") }); !errors.Is(err, ErrCrashed) {
		t.Fatal(err)
	}
	again := playerIn(t, p.store)
	again.click("Go on where I was")
	reports, _ := p.store.List("reports")
	text, _ := os.ReadFile(p.shell.Where(reports[0].Name))
	if got := len(again.fights.Screen().Duel().Commands()); got != 1 {
		t.Errorf("the duel goes on from %d commands", got)
	}
	if !strings.Contains(string(text), "the test's own") {
		t.Errorf("the report is %s", text)
	}
	if playerIn(t, p.store).shows("unexpectedly") {
		t.Error("the crash is told of a second time")
	}
}

func TestAFingerTapsScrollsAndTypes(t *testing.T) {
	p := newPlayer(t)
	f := &finger{}
	p.shell.UI.AskText = func(string) (string, bool) { return "atlas", true }
	touch := func(at pt, down bool) { p.Tick(f.feel(image.Pt(int(at.X), int(at.Y)), down, 8)...) }
	tap := func(name string) {
		at := p.bounds(name).Center()
		touch(at, true)
		touch(at, false)
	}
	tap("New duel")
	tap("mech 1")
	before := p.selectedRow("design")
	row := p.bounds(fmt.Sprint("design ", before-1))
	// The finger comes to rest before it lifts, so nothing is flung.
	for step := range 20 {
		touch(row.Center().Sub(pt{Y: 30 * float64(min(4, step))}), true)
	}
	touch(pt{}, false)
	moved := row.Y - p.bounds(fmt.Sprint("design ", before-1)).Y
	if p.selectedRow("design") != before || moved != 120 {
		t.Errorf("a swipe of 120 moved the list by %.0f, and selected %d", moved, p.selectedRow("design"))
	}
	tap("search")
	p.mustShow("3 of")
}
