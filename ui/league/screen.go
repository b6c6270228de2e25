package league

import (
	"context"
	"mechduel/game"
	"mechduel/game/league"
	"mechduel/game/league/remote"
	"mechduel/game/library"
	"mechduel/maps"
	"mechduel/ui/widget"
	"time"
)

type tab int

const (
	fixturesTab tab = iota
	standingsTab
	membersTab
)

// screen is one league.
type screen struct {
	*Host
	stored *library.StoredLeague
	now    snapshot
	tab    tab
	// round is the one whose fixtures show.
	round int
	// onReturn, if set, is done when the screen next shows after another has.
	onReturn func()

	server connection
	// ownServer is this computer's address, while it hosts any of the league's duels.
	ownServer string
	// duelTroubles is why each duel by link was last not heard of, by its id.
	duelTroubles map[string]error
	polling      bool
	nextPoll     time.Time
	// editing is set while the uppermost dialog has a copy of something that news from a server would put out of date.
	editing bool
}

// snapshot is the league as one frame shows it. A change makes a new one, so a frame never sees it half changed.
type snapshot struct {
	league.League
	table  league.Table
	barred barredMembers
	// arena is the map as it is shown.
	arena *maps.Sheet
}

func (now snapshot) standingOf(id league.MemberID) league.Standing {
	for _, standing := range now.table.Standings {
		if standing.ID == id {
			return standing
		}
	}
	return league.Standing{}
}

// HasCompactLayout says that the screen can be laid out for a phone.
func (s *screen) HasCompactLayout() {}

// enter puts the screen up, and takes in any duel that has ended since it was last.
func (s *screen) enter() {
	s.byLink.Leave()
	s.shell.Show(s)
	s.nextPoll = time.Time{}
	if !s.onServer() {
		s.collectResults()
	}
}

// refresh catches up with the stored league.
func (s *screen) refresh() {
	was := s.now
	l := s.stored.League
	s.now = snapshot{League: l, table: l.Table(), barred: barredIn(l), arena: l.Match.Sheet.Usual()}
	s.round = max(1, min(s.round, s.now.RoundsDrawn()))
	switch {
	case was.Begun() != s.now.Begun() || was.Over() != s.now.Over():
		s.turnToPresent()
	case s.round == was.CurrentRound():
		s.round = s.now.CurrentRound()
	}
	s.shell.Redraw()
}

// turnToPresent shows what matters now: the members, the round in play, or the outcome.
func (s *screen) turnToPresent() {
	s.round = s.now.CurrentRound()
	switch {
	case !s.now.Begun():
		s.tab = membersTab
	case s.now.Over() && s.now.Format != league.Knockout:
		s.tab = standingsTab
	default:
		s.tab = fixturesTab
	}
}

// change makes a change and stores it, and then calls done. If it cannot, it says why instead.
func (s *screen) change(c league.Change, done func()) {
	if s.onServer() {
		s.send(func(ctx context.Context, link remote.Link, revision remote.Revision) (remote.View, error) {
			return remote.Change(ctx, link, revision, c)
		}, done)
		return
	}
	next := s.stored.File
	var err error
	next.League, err = next.Apply(c, new(game.Seeded(s.shell.Platform.Seed(), 0)))
	if err == nil {
		err = s.stored.Put(next)
	}
	s.refresh()
	if err != nil {
		s.shell.Warn(widget.Sentence(err.Error()))
		return
	}
	done()
}

func stay() {}

// changeAction is a button that makes a change, and is grey if that would be refused.
func (s *screen) changeAction(label string, key widget.Key, c league.Change, done func()) widget.Action {
	return widget.NewAction(label, key, func() { s.change(c, done) }).Unless(s.now.Check(c))
}

// Tick listens to any server, and does whatever was put off while another screen showed.
func (s *screen) Tick(bool) (changed bool) {
	do := s.onReturn
	if do != nil {
		s.onReturn = nil
		do()
		return true
	}
	if !s.editing || s.server.revision == 0 {
		s.poll()
	}
	return false
}

// view draws one frame.
type view struct {
	*screen
	snapshot
	u *widget.UI
}

// Frame draws the screen, and handles the player's input.
func (s *screen) Frame(u *widget.UI) {
	v := view{screen: s, snapshot: s.now, u: u}
	s.editing = false
	r := u.Bounds()
	v.drawBanner(&r)
	r = r.Inset(widget.Margin, widget.Gap)
	v.drawTabs(&r)
	r.CutTop(widget.Gap)
	switch {
	case s.tab == membersTab:
		v.drawMembers(r)
	case s.tab == standingsTab:
		u.Page("standings", r, v.drawStandings)
	case v.Format == league.Knockout && !u.Compact() && v.Begun():
		v.drawBracket(r)
	default:
		v.drawFixtures(r)
	}
}

// sideways reports whether the layout is a phone's on its side, which has width to spare and no height.
func sideways(u *widget.UI) bool { return u.Compact() && u.Bounds().W > u.Bounds().H }

func (v view) drawTabs(r *rect) {
	const widestTabs = 520
	row := r.CutTop(v.u.Row())
	if !v.u.Compact() {
		v.u.Trailing(&row, v.menuActions()...)
		row = row.CutLeft(min(row.W, widestTabs))
	}
	labels := []string{"Fixtures", "Standings", "Members"}
	if v.Format == league.Knockout && !v.u.Compact() {
		labels[fixturesTab] = "Bracket"
	}
	var tabs []widget.Action
	for i, label := range labels {
		choose := widget.NewAction(label, widget.NumberKey(i), func() { v.tab = tab(i) })
		choose.Selected = v.tab == tab(i)
		tabs = append(tabs, choose)
	}
	if !v.Begun() {
		tabs[fixturesTab] = tabs[fixturesTab].Unless(errNotDrawn)
	}
	v.u.Toolbar(row, widget.Centered(tabs)...)
}
