package campaigns

import (
	"slices"

	"mechduel/game/campaign"
	"mechduel/game/library"
	"mechduel/maps"
	"mechduel/render/starmap"
	"mechduel/rules"
	"mechduel/ui/shell"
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
	stored library.StoredCampaign
	// whole is never changed, only replaced, since it is being stored. seen is what the screen may show of it.
	whole, seen *campaign.Campaign
	// side is whose eyes it is seen with: a person's, a Spectator's, or for the judge Nobody's.
	side campaign.SideID
	// curtain hides the side's orders until its player is alone at the screen.
	curtain bool
	// past is what Undo brings back: the moments of this sitting.
	past []*campaign.Campaign
	// busy is set while the computer goes on with the turn, at busyStep. waiting is the dialog that says so.
	busy     bool
	busyStep campaign.Step
	waiting  shell.View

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

func newScreen(h *Host, c *campaign.Campaign, stored library.StoredCampaign) *screen {
	s := &screen{Host: h, stored: stored, whole: c}
	s.grounds = map[int]*maps.Sheet{}
	s.tabletops = map[int]*tabletopDialog{}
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
	here := slices.DeleteFunc(c.SideIDs(), func(id campaign.SideID) bool { return c.Sides[id].Seat != campaign.AtScreen })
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
	s.stored.Keep(next)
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

func (s *screen) leave() {
	s.Links.Title()
	s.ShowList()
}
