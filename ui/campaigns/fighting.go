package campaigns

import (
	"errors"
	"fmt"

	"mechduel/game"
	"mechduel/game/campaign"
	"mechduel/game/campaign/staff"
	"mechduel/ui/widget"
)

// begun is the duel in which people have been fighting a battle, or nil if they have not or its file is gone.
func (s *screen) begun(b *campaign.Battle) *game.Duel {
	if !s.files.Library.HasFixture(b.Duel) {
		return nil
	}
	d, err := s.files.Library.OpenFixture(b.Duel)
	if err != nil {
		s.shell.Warn("That battle's file could not be read, so it begins again. " + widget.Sentence(err.Error()))
	}
	return d
}

func (s *screen) fightHere(b *campaign.Battle) {
	d := s.begun(b)
	if d == nil {
		var err error
		if d, err = s.beginDuel(b); err != nil {
			s.shell.Report("The battle could not be begun", err)
			return
		}
	}
	s.fights.Resume(d, battleStakes{screen: s, number: b.Number})
}

func (s *screen) beginDuel(b *campaign.Battle) (*game.Duel, error) {
	d, err := game.NewDuel(s.whole.Setup(b), s.whole.BattleDice(b))
	if err != nil {
		return nil, err
	}
	file, err := s.files.Library.AddFixture(d, fmt.Sprintf("%s, turn %d", s.whole.Terms.Name, s.whole.Turn))
	if err != nil {
		return nil, err
	}
	next := s.whole.Clone()
	next.BeginDuel(b, file)
	s.past = nil
	s.replace(next)
	return s.files.Library.OpenFixture(file)
}

// leaveToComputer has it fight some battles, each from wherever people left off.
func (s *screen) leaveToComputer(battles ...*campaign.Battle) {
	var fresh []*campaign.Battle
	begun := map[*campaign.Battle]*game.Duel{}
	for _, b := range battles {
		if d := s.begun(b); d != nil {
			begun[b] = d
			_ = s.files.Library.ArchiveFixture(b.Duel) // at worst it is not listed
		} else {
			fresh = append(fresh, b)
		}
	}
	s.advance(func(c *campaign.Campaign) (err error) {
		for _, b := range battles {
			if d := begun[b]; d != nil {
				err = errors.Join(err, finish(c, b, d))
			}
		}
		return errors.Join(err, staff.Fight(c, fresh...))
	})
}

func finish(c *campaign.Campaign, b *campaign.Battle, d *game.Duel) error {
	end, err := staff.PlayOut(d.State(), d.Dice)
	if err != nil {
		return err
	}
	return c.Conclude(b, campaign.ResultOf(b, end))
}

// battleStakes is those of a campaign's battle that is being fought here.
type battleStakes struct {
	screen *screen
	number int
}

func (b battleStakes) Keep(d *game.Duel) { b.screen.files.Library.KeepFixture(d) }

func (b battleStakes) Exits() []widget.Action {
	back := widget.NewAction("Back to the campaign", "T", b.leave)
	return []widget.Action{back.WithTip("The battle is saved. You can resume it, or have the computer finish it.")}
}

func (b battleStakes) Sequels(*game.Duel) []widget.Action {
	return []widget.Action{widget.NewAction("Back to the campaign", widget.Enter, b.leave).AsPrimary()}
}

// leave takes the result from the duel in hand, if it has one.
func (b battleStakes) leave() {
	s := b.screen
	d := s.fights.Screen().Duel()
	s.shell.Show(s)
	for _, battle := range s.whole.Battles() {
		if battle.Number != b.number || d.State().Result == nil {
			continue
		}
		// The result is stored before the duel is moved, so that a stop between the two loses nothing.
		if s.change(func(c *campaign.Campaign) error { return finish(c, battle, d) }) {
			_ = s.files.Library.ArchiveFixture(battle.Duel) // at worst it is not listed
			s.advance(nil)
		}
	}
}
