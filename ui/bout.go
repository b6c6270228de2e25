package ui

import (
	"fmt"
	"math"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/store"
	"mechduel/ui/life"
	"mechduel/ui/widget"
)

// careerScreen is an open career: its screen, its file, and the stakes of its bouts.
type careerScreen struct {
	*App
	*life.Screen
	life     *career.Career
	keeper   *store.Keeper
	recorder career.Recorder
	odds     []*odds
}

func (a *App) liveCareer(c *career.Career, name string) {
	a.career.flush()
	s := &careerScreen{App: a, life: c, keeper: store.Keep(a.platform.Files, name, true)}
	s.Screen, a.career = life.New(c, s), s
	if a.show(s); c.Bout != nil {
		s.Fight()
	}
}

func (s *careerScreen) flush() {
	if s != nil {
		s.keeper.Flush()
	}
}

func (s *careerScreen) trouble() error {
	if s == nil {
		return nil
	}
	return s.keeper.Trouble()
}

// Changed saves the career.
func (s *careerScreen) Changed() { s.keeper.PutPiece(s.recorder.Changed(s.life)) }

func (s *careerScreen) keep(*game.Duel) { s.keeper.PutPiece(s.recorder.BoutChanged(s.life)) }

// Leave goes to the title screen.
func (s *careerScreen) Leave() { s.showTitle() }

// Export hands the player the career's file.
func (s *careerScreen) Export() {
	data, err := s.life.Snapshot()()
	s.export(s.life.Warrior.Name, career.Extension, data, err)
}

// Fight puts the career's bout on the screen.
func (s *careerScreen) Fight() { s.resume(s.life.Bout, s) }

// Delegate has the computer fight the rest of the bout, off the window's goroutine.
func (s *careerScreen) Delegate() {
	bout := *s.life.Bout
	s.show(s)
	s.openDialog(viewFunc(func(u *widget.UI) {
		u.Text(u.Modal("The bout is on", 380, widget.Row), "The computer is fighting it for you…", widget.Body)
	}))
	s.background(func() func() {
		fought, err := career.PlayOut(bout, game.Veteran)
		return func() {
			s.life.Bout = fought
			s.Changed()
			s.Fight()
			s.report("The bout could not be finished", err)
		}
	})
}

func (s *careerScreen) settle() {
	unkept := s.library.KeepBout(s.life)
	err := s.life.Settle()
	s.Changed()
	s.show(s)
	s.report("The bout could not be put in the archive", unkept)
	s.report("The bout could not be settled", err)
}

func (s *careerScreen) exits() []widget.Action {
	leave := action("Title screen", "T", s.showTitle)
	if leave.Tip = "The career is saved, with this bout. Career brings it back."; s.life.Bout.State().Result != nil {
		return append(s.sequels(nil), leave)
	}
	return []widget.Action{action("Save", "S", s.showSave), action("Leave it to the computer", "C", s.Delegate), leave}
}

func (s *careerScreen) sequels(*game.Duel) []widget.Action {
	return []widget.Action{action("Save", "S", s.showSave), primary("Purse and Reputation", widget.Enter, s.settle)}
}

// Odds is the player's chance in one of the month's offers, as far as it has been worked out.
func (s *careerScreen) Odds(offer int) string {
	const duels, fewest = 24, 6
	if !s.platform.Odds {
		return ""
	}
	for len(s.odds) <= offer {
		s.odds = append(s.odds, &odds{duels: duels})
	}
	// One at a time, so that they take one core between them.
	if offer > 0 && !s.odds[offer-1].done() {
		s.odds[offer].stop()
		return "…"
	}
	o := &s.life.Now.Offers[offer]
	tally := s.odds[offer].follow(fmt.Sprintf("%v %v %v %v %v", *o, s.life.Warrior, s.life.Wounds, s.life.Month, s.life.Machine(s.life.Now.Ride).Mech), func() game.Setup { return s.life.Setup(o) })
	if tally == nil || tally.Games < fewest {
		return "…"
	}
	// A few trial duels cannot give more than tens.
	return fmt.Sprintf("about %d in 10", max(1, min(9, int(math.Round(10*tally.Share(tally.Wins[0]))))))
}

func (s *careerScreen) Tick(bool) (changed bool) {
	for _, o := range s.odds {
		changed = o.changed() || changed
	}
	return changed
}

func (s *careerScreen) Release() {
	for _, o := range s.odds {
		o.stop()
	}
}
