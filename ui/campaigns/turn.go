package campaigns

import (
	"mechduel/game/campaign"
	"mechduel/game/campaign/staff"
	"mechduel/ui/widget"
)

// seal ends the side's sitting.
func (s *screen) seal() {
	if !s.give(campaign.Seal{}) {
		return
	}
	if s.whole.Viewer != campaign.Nobody {
		s.exportOrders()
		return
	}
	s.seat()
	s.carryOn()
}

// carryOn has the computer go on with the turn, unless a person is needed or nobody is playing.
func (s *screen) carryOn() {
	c := s.whole
	watchedOnly := len(people(c, campaign.AtScreen, campaign.ByFile)) == 0 && c.Step == campaign.Planning && !c.Mustering()
	needed := c.Step == campaign.Planning && len(s.awaited(campaign.AtScreen))+len(s.awaited(campaign.ByFile)) > 0
	if c.Viewer == campaign.Nobody && !c.Over() && !watchedOnly && !needed {
		s.advance(nil)
	}
}

// advance does some work and then the steps that follow, off the window's goroutine. Each step is stored.
func (s *screen) advance(work func(*campaign.Campaign) error) {
	if s.busy {
		return
	}
	s.busy = true
	next := s.whole.Clone()
	s.busyStep = next.Step
	s.showWaiting()
	stepped := func() {
		moment := next.Clone()
		s.stored.Keep(moment)
		s.shell.Post(func() {
			s.busyStep = moment.Step
			s.shell.Redraw()
		})
	}
	s.shell.Background(func() func() {
		var err error
		if work != nil {
			err = work(next)
		}
		if err == nil {
			err = staff.Advance(next, stepped)
		}
		return func() {
			s.busy = false
			s.shell.RemoveDialog(s.waiting)
			s.replace(next)
			s.seat()
			s.shell.Report("The turn could not go on", err)
		}
	})
}

func (s *screen) showWaiting() {
	s.shell.Show(s)
	s.waiting = s.shell.Dialog(func(u *widget.UI) widget.Dialog {
		body := func(r *rect) { u.Paragraph(r, busyWords[s.busyStep], widget.Body) }
		return widget.Dialog{Title: "One moment", Width: 420, Body: body}
	})
}

var busyWords = [campaign.Steps]string{
	campaign.Planning:  "The other sides are giving their orders…",
	campaign.Producing: "The factories are at work…",
	campaign.Hiring:    "The bids are being opened…",
	campaign.Moving:    "The DropShips are on their way…",
	campaign.Fighting:  "The computer is fighting the battles that are left to it…",
	campaign.Repairing: "The techs are at work…",
	campaign.Shipping:  "The resources are being shipped…",
}

func (s *screen) askStaff(duty campaign.Duty) {
	if len(staff.Orders(s.seen, s.side, duty)) == 0 {
		s.shell.Say("Your staff has nothing to add.")
		return
	}
	s.change(func(c *campaign.Campaign) error {
		_, err := staff.SeeTo(c, s.side, duty)
		return err
	})
}

// delegate gives or ends a standing order. The staff starts on a new one at once, if it can.
func (s *screen) delegate(duty campaign.Duty, on bool) {
	s.change(func(c *campaign.Campaign) error {
		if err := c.Give(s.side, campaign.Delegate{Duty: duty, On: on}); err != nil || !on {
			return err
		}
		_, err := staff.SeeTo(c, s.side, duty)
		return err
	})
}
