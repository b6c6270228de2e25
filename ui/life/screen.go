// Package life is the career's screen: everything between one bout and the next.
package life

import (
	"errors"
	"fmt"

	"mechduel/game/career"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

// Host is what the screen needs of the program around it.
type Host interface {
	Say(message string)
	// Changed is called after each step.
	Changed()
	// Fight opens the bout that has just begun, and Delegate leaves it to the computer.
	Fight()
	Delegate()
	// Odds is how often trial duels of one of the month's offers are won, in words, or empty.
	Odds(offer int) string
	LookUp(phrases ...string)
	Export()
	Leave()
}

// Links is where else the screen leads. A button whose link is nil is grey.
type Links struct {
	// Refit opens the workshop on a 'Mech in the hangar, and Replay the bout that an entry of the journal tells of.
	Refit  func(index int)
	Replay func(career.Entry)
	Hall   func()
}

// unlinked is the refusal of a button that leads nowhere.
func unlinked(missing bool) error {
	if missing {
		return rules.Refusal("that cannot be reached from here")
	}
	return nil
}

type page uint8

const (
	monthPage page = iota
	warriorPage
	hangarPage
	marketPage
	backingPage
	rivalsPage
	bookmakerPage
	journalPage
)

// Screen is one career.
type Screen struct {
	Links Links

	career *career.Career
	host   Host
	page   page
	// The rows selected on each page. A ride of -1 stands for the best, until the list is next drawn.
	ride, offer, machine, lot, stable, rival, fixture, prospect, past int
	// class is the one whose standings are shown, or 0 for the player's.
	class rules.ArenaClass
	// popup, if set, is a dialog of the screen's own.
	popup func(*widget.UI)
	sheet sheet.Sheet
	// told is what came of an encounter, under its title, until it has been read.
	told, toldTitle string
	// arena is the map of the offer last shown, by its name.
	arena     *maps.Sheet
	arenaName string
	// quotes are for the refits of the 'Mech last shown.
	quotes    []quoted
	quotesKey quotesKey
	// queued is the step that the frame asked for. It runs once the frame is drawn.
	queued func() error
}

// New opens a career on the screen.
func New(c *career.Career, host Host) *Screen { return &Screen{career: c, host: host, ride: -1} }

// step is a button for a step of the career. One that only lacks the money offers to borrow it, if the lender would.
func (s *Screen) step(label string, key widget.Key, refusal error, do func() error) widget.Action {
	short, lacksMoney := errors.AsType[career.Shortfall](refusal)
	loan := short.Price - short.Cash
	if lacksMoney && s.career.CanBorrow(loan) == nil {
		refusal, do = nil, s.onCredit(loan, do)
	}
	step := widget.NewAction(label, key, func() { s.queued = do }).Unless(refusal)
	step.Centered = true
	return step
}

// onCredit is a step that asks before borrowing a sum, and then takes another.
func (s *Screen) onCredit(loan rules.CBills, do func() error) func() error {
	c := s.career
	const wording = "You are %s short. %s will lend that, at %d%% a month. You would owe her %s, of a limit of %s."
	text := fmt.Sprintf(wording, loan, career.Lender, career.InterestPercent, c.Debt+loan, c.CreditLimit())
	return s.askFirst(question{title: "Borrow for it?", text: text, no: "Do without", yes: "Borrow it"}, func() error {
		if err := c.Borrow(loan); err != nil {
			return err
		}
		return do()
	})
}

// open is a button for something that changes nothing by itself, such as a dialog.
func (s *Screen) open(label string, key widget.Key, refusal error, show func()) widget.Action {
	return s.step(label, key, refusal, func() error {
		show()
		return nil
	})
}

// Frame draws the screen, and handles the player's input.
func (s *Screen) Frame(u *widget.UI) {
	dialog := s.dialog()
	u.Inert(dialog != nil, func() {
		if u.Compact() {
			s.compactLayout(u)
		} else {
			s.wideLayout(u)
		}
	})
	if dialog != nil {
		dialog(u)
	}
	if do := s.queued; do != nil {
		s.queued = nil
		if err := do(); err != nil {
			s.host.Say(widget.Sentence(err.Error()))
		}
		s.host.Changed()
		u.Focus("")
	}
}

// HasCompactLayout says that the screen can be laid out for a phone.
func (s *Screen) HasCompactLayout() {}

func (s *Screen) wideLayout(u *widget.UI) {
	const widestTabs = 900
	r := u.Bounds()
	s.banner(u, r.CutTop(84))
	r = r.Inset(widget.Margin, widget.Gap)
	row := r.CutTop(widget.Row)
	links := s.links(u)
	for i := range links {
		links[i].Look = widget.Flat
	}
	u.Trailing(&row, links...)
	tabs := s.tabs("This month", "You", "Hangar", "Market", "Backing", "Rivals", "Bookmaker", "Journal")
	u.Toolbar(row.CutLeft(min(row.W, widestTabs)), tabs...)
	r.CutTop(widget.Gap + 2)
	r.CutBottom(widget.Gap)
	s.drawPage(u, &r)
}

// compactLayout keeps the tabs in view, over a page that scrolls.
func (s *Screen) compactLayout(u *widget.UI) {
	r := u.Bounds().Inset(widget.Gap, widget.Gap)
	tabs := s.tabs("Month", "You", "Hangar", "Market", "Backing", "Rivals", "Bets", "Journal")
	across := len(tabs) / 2
	if u.Sideways() {
		across = len(tabs)
	}
	u.Grid(&r, across, widget.Target, tabs...)
	// Each stage of a month starts at the top of its page.
	c := s.career
	u.Page(fmt.Sprint("page ", s.page, c.Month, c.Bouts, len(c.Now.Offers)), r, func(r *rect) {
		s.compactBanner(u, r)
		s.drawPage(u, r)
		u.Toolbars(r, widget.Row, widget.Centered(s.links(u))...)
	})
}

func (s *Screen) drawPage(u *widget.UI, r *rect) {
	switch s.page {
	case monthPage:
		s.month(u, r)
	case warriorPage:
		s.warrior(u, r)
	case hangarPage:
		s.hangar(u, r)
	case marketPage:
		s.market(u, r)
	case backingPage:
		s.backing(u, r)
	case rivalsPage:
		s.rivals(u, r)
	case bookmakerPage:
		s.bookmaker(u, r)
	case journalPage:
		s.journal(u, r)
	}
}

func (s *Screen) links(u *widget.UI) []widget.Action {
	lookUp := func() { s.host.LookUp(append(u.Topics(), "Reputation")...) }
	return []widget.Action{
		widget.NewAction("Export", "", s.host.Export),
		widget.NewAction("Rules", widget.Help, lookUp),
		widget.NewAction("Title screen", widget.Escape, s.host.Leave),
	}
}

// tabs is a button for each page, given their labels.
func (s *Screen) tabs(labels ...string) []widget.Action {
	var tabs []widget.Action
	for i, label := range labels {
		tab := widget.NewAction(label, widget.NumberKey(i), func() { s.page = page(i) })
		tab.Selected = s.page == page(i)
		tabs = append(tabs, tab)
	}
	return widget.Centered(tabs)
}
