package ui

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path"
	"runtime/debug"
	"time"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/store"
	"mechduel/game/task"
	"mechduel/maps/textfile"
	"mechduel/ui/widget"
)

// A report is in the first folder until the player has been told of it.
const (
	freshCrashes = "crashes"
	oldCrashes   = "reports"
)

// ErrCrashed ends the game after a fault of our own.
var ErrCrashed = errors.New("the game has hit a fault of its own. " +
	"Your duel or career is saved: start it again to go on")

// CrashReport is a name for a new report, in the user's files. An empty one counts for nothing.
func CrashReport() string {
	return fmt.Sprintf("%s/crash %s %04x.txt", freshCrashes, time.Now().Format("2006-01-02 150405"), rand.Uint32()&0xffff)
}

// guard runs a step of the game. If that panics, it finishes the saves and leaves a report.
func (a *App) guard(step func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			a.flush()
			err = a.reportCrash(cause, debug.Stack())
		}
	}()
	step()
	return nil
}

// reportCrash stores a report. If it cannot, the error that it returns holds the report too.
func (a *App) reportCrash(cause any, stack []byte) error {
	if elsewhere, inBackground := cause.(*task.Panic); inBackground {
		cause = elsewhere.Cause
		stack = elsewhere.Stack
	}
	report := fmt.Appendf(nil, "%s %s\npanic: %v\n\n%s", Title, game.Version, cause, stack)
	if a.shell.Platform.Files.Write(CrashReport(), report) != nil {
		return fmt.Errorf("%w\n%s", ErrCrashed, report)
	}
	return ErrCrashed
}

// mentionCrash offers to go on, if the last run left a report.
func (a *App) mentionCrash() {
	report := fileAwayReports(a.shell.Platform.Files)
	if report == "" {
		return
	}
	buttons := []widget.Action{a.shell.Dismiss("Not now")}
	if reopen := a.lastPlayed(); reopen != nil {
		goOn := widget.NewAction("Go on where I was", widget.Enter, func() {
			a.shell.CloseDialog()
			reopen()
		})
		buttons = append(buttons, goOn.AsPrimary())
	}
	text := "Sorry. Everything up to your last command was saved. There is a report in " + a.shell.Where(report) + "."
	a.shell.Message("The game stopped unexpectedly", text, buttons...)
}

// fileAwayReports moves any fresh reports among the old ones, and returns the new name of one of them.
func fileAwayReports(files store.Store) (moved string) {
	const week = 7 * 24 * time.Hour
	reports, _ := files.List(freshCrashes)
	for _, report := range reports {
		text, err := store.ReadText(files, report.Name, textfile.Small)
		switch {
		case err != nil || text.Text != "":
			moved = path.Join(oldCrashes, path.Base(report.Name))
			_ = files.Rename(report.Name, moved) // at worst it is mentioned again
		case time.Since(report.Modified) > week:
			_ = files.Remove(report.Name) // left by a run that was killed, and not one that is still going
		}
	}
	return moved
}

// lastPlayed opens a duel or a career, whichever is newest. It is nil if there is neither.
func (a *App) lastPlayed() (open func()) {
	var newest time.Time
	if careers, _ := career.List(a.shell.Platform.Files); len(careers) > 0 {
		newest = careers[0].Modified
		open = func() { a.careers.Open(careers[0].Name) }
	}
	if duel, found := a.files.Library.LastPlayed(); found && duel.Modified.After(newest) {
		open = func() { a.fights.Load(duel.Name) }
	}
	return open
}
