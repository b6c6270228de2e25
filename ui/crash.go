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
var ErrCrashed = errors.New("the game has hit a fault of its own. Your duel or career is saved: start it again to go on")

// CrashReport is a name for a new report, in the user's files. An empty one counts for nothing.
func CrashReport() string {
	return fmt.Sprintf("%s/crash %s %04x.txt", freshCrashes, time.Now().Format("2006-01-02 150405"), rand.Uint32()&0xffff)
}

// guard runs a step of the game. If that panics, it finishes the saves and leaves a report.
func (a *App) guard(step func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			a.library.Flush()
			a.career.flush()
			stack := debug.Stack()
			if elsewhere, is := cause.(*task.Panic); is {
				cause, stack = elsewhere.Cause, elsewhere.Stack
			}
			report := fmt.Appendf(nil, "%s %s\npanic: %v\n\n%s", Title, game.Version, cause, stack)
			if err = ErrCrashed; a.platform.Files.Write(CrashReport(), report) != nil {
				err = fmt.Errorf("%w\n%s", ErrCrashed, report)
			}
		}
	}()
	step()
	return nil
}

// mentionCrash offers to go on, if the last run left a report.
func (a *App) mentionCrash() {
	files, kept := a.platform.Files, ""
	reports, _ := files.List(freshCrashes)
	for _, report := range reports {
		if text, err := store.ReadText(files, report.Name, textfile.Small); err != nil || text.Text != "" {
			kept = path.Join(oldCrashes, path.Base(report.Name))
			_ = files.Rename(report.Name, kept) // at worst it is mentioned again
		} else if time.Since(report.Modified) > 7*24*time.Hour {
			_ = files.Remove(report.Name) // left by a run that was killed, and not one that is still going
		}
	}
	if kept == "" {
		return
	}
	buttons := []widget.Action{a.dismiss("Not now")}
	if goOn := a.lastPlayed(); goOn != nil {
		buttons = append(buttons, primary("Go on where I was", widget.Enter, func() { a.closeDialog(); goOn() }))
	}
	a.message("The game stopped unexpectedly", "Sorry. Everything up to your last command was saved. There is a report in "+a.where(kept)+".", buttons...)
}

// lastPlayed opens a duel or a career, whichever is newest. It is nil if there is neither.
func (a *App) lastPlayed() (open func()) {
	var newest time.Time
	if careers, _ := career.List(a.platform.Files); len(careers) > 0 {
		newest, open = careers[0].Modified, func() { a.openCareer(careers[0].Name) }
	}
	if duel, found := a.library.LastPlayed(); found && duel.Modified.After(newest) {
		open = func() { a.load(duel.Name) }
	}
	return open
}
