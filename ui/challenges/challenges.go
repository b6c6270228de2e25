// Package challenges is the screen for ten minutes of play: the daily duel, the gauntlet and the puzzles.
package challenges

import (
	"time"

	"mechduel/game/challenge"
	"mechduel/render/canvas"
	"mechduel/ui/fight"
	"mechduel/ui/files"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

// Screen lists the challenges, and is the host of their duels.
type Screen struct {
	shell  *shell.Shell
	files  *files.Manager
	fights *fight.Host
	back   func()

	record   challenge.Record
	daily    daily
	gauntlet gauntlet
}

// New makes the screen. Back leaves it.
func New(sh *shell.Shell, userFiles *files.Manager, fights *fight.Host, back func()) *Screen {
	return &Screen{shell: sh, files: userFiles, fights: fights, back: back}
}

// Show puts the screen up, with the player's record as it is stored.
func (sc *Screen) Show() {
	record, err := challenge.Load(sc.shell.Platform.Files)
	sc.record = record
	sc.daily = dailyOn(challenge.DateOf(time.Now()))
	sc.shell.Show(sc)
	sc.shell.Report("Your record could not be read, and is left as it is", err)
	sc.catchUpWithGauntlet()
}

// update changes the player's record, and reports whether that was stored.
func (sc *Screen) update(change func(*challenge.Record)) bool {
	record, err := challenge.Update(sc.shell.Platform.Files, change)
	if err != nil {
		sc.shell.Report("Your record could not be saved", err)
		return false
	}
	sc.record = record
	return true
}

// HasCompactLayout says that the screen can be laid out for a phone.
func (sc *Screen) HasCompactLayout() {}

// Frame draws the screen, and handles the player's input.
func (sc *Screen) Frame(u *widget.UI) {
	const widest = 1240
	r := u.Bounds().Inset(widget.Margin, widget.Margin)
	r = canvas.Around(r.Center(), min(r.W, widest), r.H)
	top := r.CutTop(u.Row())
	u.Trailing(&top, widget.NewAction("Title screen", widget.Escape, sc.back))
	u.Text(top, "Challenges", widget.Heading)
	r.CutTop(widget.Gap)
	u.Page("challenges", r, func(r *rect) {
		u.Columns(r, widget.Margin, panel(u, "THE DAILY DUEL", sc.drawDaily), panel(u, "THE GAUNTLET", sc.drawGauntlet))
		r.CutTop(widget.Margin)
		panel(u, "PUZZLES", sc.drawPuzzles).Draw(r)
	})
}

// panel is a titled box, as tall as its contents.
func panel(u *widget.UI, title string, contents func(*widget.UI, *rect)) widget.Column {
	return widget.Column{Weight: 1, Draw: func(r *rect) {
		titled := func(r *rect) {
			u.Text(r.CutTop(widget.Caption.Leading()+widget.Gap), title, widget.Caption.In(widget.Accent))
			contents(u, r)
		}
		box := r.CutTop(u.HeightOf(r.W-2*widget.Margin, titled) + 2*widget.Margin)
		u.Fill(box, widget.Corner, widget.Panel)
		titled(new(box.Inset(widget.Margin, widget.Margin)))
	}}
}

// returnAction is the button that comes back here from a duel.
func (sc *Screen) returnAction() widget.Action { return widget.NewAction("Challenges", "C", sc.Show) }
