package campaigns

import (
	"slices"

	"mechduel/game/campaign"
	"mechduel/game/campaign/staff"
	"mechduel/maps"
	"mechduel/render/starmap"
	"mechduel/rules"
	"mechduel/ui/widget"
)

type tab int

// The first three are the steps that orders are given for.
const (
	buildTab tab = iota
	hireTab
	moveTab
	forcesTab
	reportTab
)

// screen is one campaign.
type screen struct {
	*Host
	// whole is never changed, only replaced, since it is being stored. seen is what the screen may show of it.
	whole, seen *campaign.Campaign
	// side is whose eyes it is seen with: a person's, a Spectator's, or for the judge Nobody's.
	side campaign.SideID
	// curtain hides the side's orders until its player is alone at the screen.
	curtain bool
	// past is what Undo brings back: the moments of this sitting.
	past []*campaign.Campaign
	busy bool

	tab        tab
	world      campaign.WorldID
	reportTurn int
	camera     starmap.Camera
	// reframe has the camera bring the selected world into view.
	reframe bool
	surface widget.Surface

	// These are too slow to work out in every frame.
	labels     map[campaign.WorldID]starmap.Label
	production map[campaign.FactoryID][]campaign.Progress
	dangers    []campaign.Danger
	// grounds and tabletops are by a battle's number.
	grounds   map[int]*maps.Sheet
	tabletops map[int]*tabletopDialog
}

func newScreen(h *Host, c *campaign.Campaign) *screen {
	s := &screen{Host: h, whole: c, grounds: map[int]*maps.Sheet{}, tabletops: map[int]*tabletopDialog{}}
	s.seat()
	return s
}

// HasCompactLayout says that the screen can be laid out for a phone.
func (s *screen) HasCompactLayout() {}

// people lists the sides that still stand and have one of some seats.
func people(c *campaign.Campaign, seats ...campaign.Seat) []campaign.SideID {
	otherwiseSeated := func(id campaign.SideID) bool { return !slices.Contains(seats, c.Sides[id].Seat) }
	return slices.DeleteFunc(c.Standing(), otherwiseSeated)
}

// awaited lists those with some seat whose orders the campaign waits for.
func (s *screen) awaited(seat campaign.Seat) []campaign.SideID {
	return slices.DeleteFunc(s.whole.Waiting(), func(id campaign.SideID) bool { return s.whole.Sides[id].Seat != seat })
}

// seat gives the screen to whoever should have it now, open at what they need.
func (s *screen) seat() {
	c := s.whole
	here := people(c, campaign.AtScreen)
	s.side = campaign.Spectator
	s.curtain = false
	switch {
	case c.Viewer != campaign.Nobody:
		s.side = c.Viewer
	case len(here) == 1:
		s.side = here[0]
	case len(s.awaited(campaign.AtScreen)) > 0:
		s.side = s.awaited(campaign.AtScreen)[0]
		s.curtain = true
	}
	s.past = nil
	s.refresh()
	s.turnToPresent()
}

func (s *screen) turnToPresent() {
	c := s.seen
	s.reportTurn = c.Turn
	s.tab = moveTab
	switch {
	case c.Step != campaign.Planning, s.waitsForFiles():
	case c.Mustering() && s.playing():
		s.tab = buildTab
	case c.Turn > 1:
		s.tab = reportTab
		s.reportTurn--
	}
	s.world = 0
	if s.playing() {
		s.world = s.home()
	}
	// A short campaign opens on its first prize.
	unheld := c.WorldsOf(campaign.Nobody)
	if c.Terms.Short && c.Turn == 1 && len(unheld) > 0 {
		home := s.world
		s.world = slices.MinFunc(unheld, func(a, b campaign.WorldID) int { return c.Distance(home, a) - c.Distance(home, b) })
	}
	if battles := s.whole.Battles(); len(battles) > 0 {
		s.world = battles[0].World
	}
	s.reframe = true
}

// home is where the side's largest force is, or else its capital.
func (s *screen) home() campaign.WorldID {
	home, most := s.seen.Sides[s.side].Capital, 0
	for at := range campaign.WorldID(len(s.seen.Worlds)) {
		if count := len(s.seen.FreeUnits(s.side, &campaign.Move{From: at, To: at})); count > most {
			home, most = at, count
		}
	}
	return home
}

// playing reports whether the screen is some side's.
func (s *screen) playing() bool { return s.side >= 0 }

func (s *screen) judging() bool { return s.side == campaign.Nobody }

// waitsForFiles reports whether everybody here has sealed their orders, and others have yet to send theirs.
func (s *screen) waitsForFiles() bool {
	nobodyHere := len(s.awaited(campaign.AtScreen)) == 0
	return s.whole.Viewer == campaign.Nobody && nobodyHere && len(s.awaited(campaign.ByFile)) > 0
}

func (s *screen) refresh() {
	s.seen = s.whole
	if !s.judging() {
		s.seen = s.whole.SeenBy(s.side)
	}
	s.labels = labelsOf(s.seen, s.side)
	s.production = nil
	s.dangers = nil
	if s.playing() {
		s.production = s.seen.ForecastProduction(s.side)
	}
	// In the short campaign all are within reach of all, and ships matter more than numbers.
	if s.playing() && s.mayOrder() == nil && !s.seen.Terms.Short {
		s.dangers = s.seen.Dangers(s.side)
	}
	s.shell.Redraw()
}

// change makes a change and stores it, and reports whether it could. If not, it says why.
func (s *screen) change(do func(*campaign.Campaign) error) bool {
	next := s.whole.Clone()
	if err := do(next); err != nil {
		s.shell.Warn(widget.Sentence(err.Error()))
		return false
	}
	s.past = append(s.past, s.whole)
	s.replace(next)
	return true
}

func (s *screen) replace(next *campaign.Campaign) {
	s.whole = next
	s.files.Library.KeepCampaign(next)
	s.refresh()
}

func (s *screen) give(order campaign.Order) bool {
	return s.change(func(c *campaign.Campaign) error { return c.Give(s.side, order) })
}

// orderAction is a button that gives an order, and is grey if that would break a rule.
func (s *screen) orderAction(label string, key widget.Key, order campaign.Order) widget.Action {
	return widget.NewAction(label, key, func() { s.give(order) }).Unless(s.seen.Check(s.side, order))
}

// confirmOrder is orderAction for a dialog, which it closes.
func (s *screen) confirmOrder(label string, key widget.Key, order campaign.Order) widget.Action {
	action := s.orderAction(label, key, order)
	action.Do = func() {
		if s.give(order) {
			s.shell.CloseDialog()
		}
	}
	return action
}

// mayOrder says why the side can give no orders now, if it cannot.
func (s *screen) mayOrder() error {
	if s.seen.Step != campaign.Planning {
		return rules.Refusal("orders are given at the start of a turn")
	}
	return s.seen.Check(s.side, campaign.Seal{})
}

func (s *screen) undoAction() widget.Action {
	undo := widget.NewAction("Undo", "Ctrl+Z", func() {
		last := len(s.past) - 1
		s.replace(s.past[last])
		s.past = s.past[:last]
	})
	undo.Repeats = true
	if len(s.past) == 0 {
		undo.Refusal = rules.Refusal("there is nothing to undo")
	}
	return undo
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
	step := next.Step
	waiting := s.shell.Dialog(func(u *widget.UI) widget.Dialog {
		return widget.Dialog{Title: "One moment", Width: 420, Body: func(r *rect) {
			u.Paragraph(r, busyWords[step], widget.Body)
		}}
	})
	stepped := func() {
		moment := next.Clone()
		s.files.Library.KeepCampaign(moment)
		s.shell.Post(func() {
			step = moment.Step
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
			s.shell.RemoveDialog(waiting)
			s.replace(next)
			s.seat()
			s.shell.Report("The turn could not go on", err)
		}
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

func (s *screen) leave() {
	s.Links.Title()
	s.ShowList()
}
