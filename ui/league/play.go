package league

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/league"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

// startDuel begins a fixture's duel on this device and stores it, and then calls back.
func (s *screen) startDuel(id league.FixtureID, then func()) {
	file, err := s.newDuel(id)
	if err != nil {
		s.shell.Report("The duel could not be begun", err)
		return
	}
	s.change(league.Start{Fixture: id, Duel: league.Duel{File: file}}, then)
}

func (s *screen) newDuel(id league.FixtureID) (file string, err error) {
	setup, err := s.now.Setup(id)
	if err != nil {
		return "", err
	}
	d, err := game.NewDuel(setup, game.Seeded(s.shell.Platform.Seed(), 0))
	if err != nil {
		return "", err
	}
	return s.files.Library.AddFixture(d, s.now.Occasion(id))
}

func (s *screen) playHere(id league.FixtureID) { s.startDuel(id, func() { s.resume(id) }) }

func (s *screen) resume(id league.FixtureID) {
	d, err := s.files.Library.OpenFixture(s.now.Fixtures[id].Duel.File)
	if err != nil {
		s.shell.Message("The duel could not be opened", err.Error()+"\nAbandon it to fight the fixture afresh.")
		return
	}
	s.fights.Resume(d, fixtureStakes{s, id})
}

// collectResults takes the result of each duel on this device that has ended. In a league on a server, which takes one
// change at a time, resuming the duel does that.
func (s *screen) collectResults() {
	for id, f := range s.now.Fixtures {
		if !f.UnderWay() || f.Duel.File == "" {
			continue
		}
		// One that cannot be read says so when it is resumed.
		if d, err := s.files.Library.ReadFixture(f.Duel.File); err == nil {
			s.conclude(league.FixtureID(id), d, "", stay)
		}
	}
}

// conclude takes a duel's result and then calls done, if it has one and the fixture still waits for it.
func (s *screen) conclude(id league.FixtureID, d *game.Duel, copied string, done func()) {
	result := league.ResultOf(d)
	if f, _ := s.now.Fixture(id); result != nil && f.UnderWay() {
		s.change(league.Conclude{Fixture: id, Result: *result, File: copied}, done)
	}
}

// fixtureStakes is those of a fixture that is being fought here.
type fixtureStakes struct {
	screen *screen
	id     league.FixtureID
}

func (f fixtureStakes) Keep(d *game.Duel) { f.screen.files.Library.KeepFixture(d) }

func (f fixtureStakes) Exits() []widget.Action {
	back := widget.NewAction("Back to the league", "T", f.leave)
	return []widget.Action{back.WithTip("The duel is saved, and its fixture resumes it.")}
}

func (f fixtureStakes) Sequels(*game.Duel) []widget.Action {
	return []widget.Action{widget.NewAction("Back to the league", widget.Enter, f.leave).AsPrimary()}
}

// leave takes the result from the duel in hand, which may not have been stored if the disk is full.
func (f fixtureStakes) leave() {
	s := f.screen
	d := s.fights.Screen().Duel()
	s.shell.Show(s)
	s.conclude(f.id, d, "", func() { s.showFixture(f.id) })
}

func (s *screen) replay(duel league.Duel) {
	if duel.Online() && !s.files.Library.HasFixture(duel.File) {
		s.join(s.watchLink(duel))
		return
	}
	d, err := s.files.Library.ReadFixture(duel.File)
	if err != nil {
		s.shell.Report("The replay could not be opened", err)
		return
	}
	s.fights.Resume(d, replayStakes{s})
	if len(d.Turns()) > 0 {
		s.fights.Screen().Replay()
	}
}

// replayStakes is those of a duel that is only watched again.
type replayStakes struct{ screen *screen }

func (replayStakes) Keep(*game.Duel) {}

func (r replayStakes) Exits() []widget.Action {
	return []widget.Action{r.screen.fights.SaveAction(), widget.NewAction("Back to the league", "T", r.screen.enter)}
}

func (r replayStakes) Sequels(*game.Duel) []widget.Action {
	back := widget.NewAction("Back to the league", widget.Enter, r.screen.enter).AsPrimary()
	return []widget.Action{r.screen.fights.SaveAction(), back}
}

func (now snapshot) betweenComputers(f league.Fixture) bool {
	red, _ := now.Member(f.Members[league.Red])
	blue, _ := now.Member(f.Members[league.Blue])
	return red.Level != game.Human && blue.Level != game.Human
}

// computersFixtures lists those of a round that could be fought now with nobody watching.
func (now snapshot) computersFixtures(round int) (ids []league.FixtureID) {
	for _, id := range now.Round(round) {
		if now.CanPlay(id) == nil && now.betweenComputers(now.Fixtures[id]) {
			ids = append(ids, id)
		}
	}
	return ids
}

// playOut has the computer fight some fixtures one after another, off the window's goroutine.
func (s *screen) playOut(ids []league.FixtureID) {
	if len(ids) == 0 {
		return
	}
	id := ids[0]
	setup, err := s.now.Setup(id)
	if err != nil {
		s.shell.Report("The duel could not be begun", err)
		return
	}
	dice := game.Seeded(s.shell.Platform.Seed(), 0)
	stopped := false
	dialog := s.showWait(fmt.Sprintf("%s and %s are fighting…", setup.Entrants[0].Name, setup.Entrants[1].Name), &stopped)
	s.shell.Background(func() func() {
		d, err := game.NewDuel(setup, dice)
		if err == nil {
			d, err = career.PlayOut(*d, game.Veteran)
		}
		return func() {
			s.shell.RemoveDialog(dialog)
			s.shell.Report("The duel could not be finished", err)
			if err == nil && !stopped {
				s.keepPlayedOut(id, d, func() { s.playOut(ids[1:]) })
			}
		}
	})
}

func (s *screen) keepPlayedOut(id league.FixtureID, d *game.Duel, then func()) {
	if s.now.CanPlay(id) != nil {
		return
	}
	file, err := s.files.Library.AddFixture(d, s.now.Occasion(id))
	if err != nil {
		s.shell.Report("The duel could not be kept", err)
		return
	}
	s.change(league.Start{Fixture: id, Duel: league.Duel{File: file}}, func() { s.conclude(id, d, "", then) })
}

// showWait covers the screen while some work goes on. Its button closes it, and sets stopped.
func (h *Host) showWait(text string, stopped *bool) shell.View {
	stop := widget.NewAction("Stop", widget.Escape, func() {
		*stopped = true
		h.shell.CloseDialog()
	})
	return h.shell.Dialog(func(u *widget.UI) widget.Dialog {
		body := func(r *rect) { u.Paragraph(r, text, widget.Body) }
		return widget.Dialog{Title: "One moment", Width: 420, Body: body, Buttons: []widget.Action{stop}}
	})
}
