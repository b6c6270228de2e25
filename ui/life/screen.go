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
		r := u.Bounds()
		s.banner(u, r.CutTop(104))
		r = r.Inset(widget.Margin, widget.Gap)
		s.tabs(u, r.CutTop(widget.Row))
		r.CutTop(widget.Margin)
		r.CutBottom(widget.Gap)
		s.drawPage(u, r)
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

func (s *Screen) drawPage(u *widget.UI, r rect) {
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

func (s *Screen) tabs(u *widget.UI, r rect) {
	lookUp := func() { s.host.LookUp(append(u.Topics(), "Reputation")...) }
	links := []widget.Action{
		widget.NewAction("Export", "", s.host.Export),
		widget.NewAction("Rules", widget.Help, lookUp),
		widget.NewAction("Title screen", widget.Escape, s.host.Leave),
	}
	for i := range links {
		links[i].Look = widget.Flat
	}
	u.Trailing(&r, links...)
	var tabs []widget.Action
	for i, name := range []string{"This month", "Hangar and market", "Patrons", "Rankings", "Journal"} {
		tab := widget.NewAction(name, widget.NumberKey(i), func() { s.page = page(i) })
		tab.Selected = s.page == page(i)
		tabs = append(tabs, tab)
	}
	u.Toolbar(r.CutLeft(min(r.W, 720)), widget.Centered(tabs)...)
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

// box draws a captioned panel, and returns the room inside it.
func box(u *widget.UI, r rect, caption string) rect {
	r = u.Box(r)
	u.Text(r.CutTop(widget.Caption.Leading()+widget.Gap), caption, widget.Caption.In(widget.Accent))
	return r
}

// twoLines fills a row of a list: a title over a detail, each with something at its right.
func twoLines(u *widget.UI, r rect, title, aside, detail, footnote string) {
	r = canvas.Around(r.Center(), r.W, widget.Label.Leading()+widget.Small.Leading()+2)
	top := r.CutTop(widget.Label.Leading() + 2)
	top.CutRight(u.Text(top, aside, widget.Label.In(widget.Accent).Right()) + widget.Margin)
	u.Text(top, title, widget.Label)
	r.CutRight(u.Text(r, footnote, widget.Small.In(widget.Bright).Right()) + widget.Margin)
	u.Text(r, detail, widget.Small)
}
