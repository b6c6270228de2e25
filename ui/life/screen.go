// Package life is the career's screen: everything between one bout and the next.
package life

import (
	"fmt"

	"mechduel/game/career"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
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
	// Odds is the player's chance in one of the month's offers, in words, or empty.
	Odds(offer int) string
	LookUp(phrases ...string)
	Export()
	Leave()
}

type page uint8

const (
	monthPage page = iota
	hangarPage
	patronsPage
	rankingsPage
	journalPage
)

// Screen is one career.
type Screen struct {
	career *career.Career
	host   Host
	page   page
	// The rows selected on each page. A ride of -1 stands for the best, until the list is next drawn.
	ride, offer, machine, stable, rival, past int
	// popup, if set, is a dialog of the screen's own.
	popup func(*widget.UI)
	sheet sheet.Sheet
	// told is what came of an encounter, under its title, until it has been read.
	told, toldTitle string
	// arena is the map of the offer last shown, by its name.
	arena     *maps.Sheet
	arenaName string
	// queued is the step that the frame asked for. It runs once the frame is drawn.
	queued func() error
}

// New opens a career on the screen.
func New(c *career.Career, host Host) *Screen { return &Screen{career: c, host: host, ride: -1} }

// step is a button for a step of the career.
func (s *Screen) step(label string, key widget.Key, refusal error, do func() error) widget.Action {
	step := widget.NewAction(label, key, func() { s.queued = do }).Unless(refusal)
	step.Centered = true
	return step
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
	const widestTabs = 720
	r := u.Bounds()
	s.banner(u, r.CutTop(104))
	r = r.Inset(widget.Margin, widget.Gap)
	row := r.CutTop(widget.Row)
	links := s.links(u)
	for i := range links {
		links[i].Look = widget.Flat
	}
	u.Trailing(&row, links...)
	tabs := s.tabs("This month", "Hangar and market", "Patrons", "Rankings", "Journal")
	u.Toolbar(row.CutLeft(min(row.W, widestTabs)), tabs...)
	r.CutTop(widget.Margin)
	r.CutBottom(widget.Gap)
	s.drawPage(u, &r)
}

// compactLayout keeps the tabs in view, over a page that scrolls.
func (s *Screen) compactLayout(u *widget.UI) {
	r := u.Bounds().Inset(widget.Gap, widget.Gap)
	u.Toolbar(r.CutTop(widget.Target), s.tabs("Month", "Hangar", "Patrons", "Rankings", "Journal")...)
	r.CutTop(widget.Gap)
	u.Page(fmt.Sprint("page ", s.page), r, func(r *rect) {
		s.compactBanner(u, r)
		s.drawPage(u, r)
		u.Toolbars(r, widget.Row, widget.Centered(s.links(u))...)
	})
}

func (s *Screen) drawPage(u *widget.UI, r *rect) {
	switch s.page {
	case monthPage:
		s.month(u, r)
	case hangarPage:
		s.hangar(u, r)
	case patronsPage:
		s.patrons(u, r)
	case rankingsPage:
		s.rankings(u, r)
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

// compactBanner is banner in a few lines, which it cuts off r.
func (s *Screen) compactBanner(u *widget.UI, r *rect) {
	c := s.career
	backing := "Freelance"
	if c.Patron != nil {
		backing = c.Patron.Name
	}
	record := fmt.Sprintf("Reputation %d, %s · won %d of %d", int(c.Reputation), c.Standing(), c.Wins, c.Bouts)
	if place, ranked := c.Rank(); ranked {
		record += fmt.Sprint(" · rank ", place)
	}
	top := r.CutTop(widget.Heading.Leading())
	money := c.CBills.String() + " C-bills"
	top.CutRight(u.Text(top, money, widget.Label.In(widget.Accent).Right()) + widget.Gap)
	u.Text(top, c.Warrior.Name, widget.Heading)
	u.Paragraph(r, c.Date()+" · "+backing+"\n"+record, widget.Small)
	r.CutTop(widget.Gap)
}

// banner has who the player is, and the figures that matter every month.
func (s *Screen) banner(u *widget.UI, r rect) {
	c := s.career
	render.Skyline(u.Canvas, r)
	u.Fill(r, 0, canvas.Fade(widget.Backdrop, 0.5))
	r = r.Inset(2*widget.Margin, widget.Margin+2)
	rank := "–"
	if place, ranked := c.Rank(); ranked {
		rank = fmt.Sprint(place)
	}
	tile(u, &r, "C-BILLS", c.CBills.String(), "")
	tile(u, &r, "RANK", rank, "of the Top 20")
	tile(u, &r, "BOUTS WON", fmt.Sprintf("%d of %d", c.Wins, c.Bouts), "")
	tile(u, &r, "REPUTATION", fmt.Sprint(int(c.Reputation)), c.Standing())
	backing := "Freelance"
	if p := c.Patron; p != nil {
		backing = p.Name
		if p.Stable != "" {
			render.Crest(u.Canvas, r.CutLeft(r.H).Center(), r.H, p.Stable)
			r.CutLeft(widget.Margin)
		}
	}
	u.Text(r.CutTop(r.H*0.6), c.Warrior.Name, canvas.Style{Size: 32, Bold: true, Color: widget.Bright})
	u.Text(r, c.Date()+" · "+backing, widget.Label)
}

// tile draws one of the banner's figures at the right of r, and cuts it off r.
func tile(u *widget.UI, r *rect, caption, figure, footnote string) {
	cell := r.CutRight(130)
	r.CutRight(widget.Gap)
	u.Fill(cell, widget.Corner, canvas.Fade(widget.Backdrop, 0.82))
	cell = cell.Inset(widget.Gap, widget.Gap)
	u.Text(cell.CutTop(widget.Caption.Leading()), caption, widget.Caption.Centered())
	u.Text(cell.CutBottom(widget.Small.Leading()), footnote, widget.Small.Centered())
	u.Text(cell, figure, widget.Heading.In(widget.Accent).Centered())
}
