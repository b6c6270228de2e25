// Package title is the first screen.
package title

import (
	"mechduel/game/roster"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

const fanNotice = "An unofficial fan work. BattleTech, 'Mech and MechWarrior are trademarks of The Topps Company, Inc."

// Menu is where the screen leads.
type Menu struct {
	Lessons, SoloDuel, Careers, QuickDuel, NewDuel, Table, Workshop, Rules, Settings, Files func()
	Online, Leagues, Battles, Challenges, Campaigns                                         func()
	// Continue is nil if there is no duel to go on with, and Quit where there is no window to close.
	Continue, Quit func()
	Archive        widget.Action
	// Newcomer has the lessons stand out, and not the duel.
	Newcomer bool
	// Warning is anything that must be said about the player's files, or empty.
	Warning func() string
}

// Screen is the game's name and its menu, beside a picture.
type Screen struct {
	menu    Menu
	picture *picture
}

// New makes the screen. The picture's 'Mechs come from the roster.
func New(menu Menu, designs *roster.Roster) *Screen {
	return &Screen{menu: menu, picture: newPicture(designs)}
}

// Release gives back the picture's video memory.
func (s *Screen) Release() { s.picture.arena.Release() }

// HasCompactLayout says that the screen can be laid out for a phone.
func (s *Screen) HasCompactLayout() {}

// Frame draws the screen, and handles the player's input.
func (s *Screen) Frame(u *widget.UI) {
	const menuWidth, pad = 470, 44
	r := u.Bounds()
	menu := r.Inset(widget.Margin, widget.Margin)
	if u.Compact() {
		s.picture.draw(u, r)
		u.Fill(r, 0, canvas.Fade(widget.Backdrop, 0.75))

		menu = canvas.Around(menu.Center(), min(menu.W, menuWidth), menu.H)
	} else {
		menu = r.CutLeft(menuWidth).Inset(pad, pad/2)
		s.picture.draw(u, r)
		s.drawWarning(u, new(r.Inset(widget.Margin, widget.Margin)).CutBottom)
	}
	small := widget.Small.In(widget.Faint)
	var notice rect
	if !u.Compact() {
		notice = menu.CutBottom(u.ParagraphHeight(fanNotice, menu.W, small))
	}
	contents := func(r *rect) {
		drawName(u, r)
		s.drawMenu(u, r)
		if u.Compact() {
			s.drawWarning(u, r.CutTop)
			u.Paragraph(r, fanNotice, small)
		}
	}
	height := min(menu.H, u.HeightOf(menu.W, contents)+1)
	u.Page("title", canvas.Around(menu.Center(), menu.W, height), contents)
	if !u.Compact() {
		u.Paragraph(&notice, fanNotice, small)
	}
}

func drawName(u *widget.UI, r *rect) {
	logo := canvas.Style{Size: 70, Bold: true, Color: widget.Bright}
	subtitle := canvas.Style{Size: 40, Bold: true, Color: widget.Accent}
	space := float64(widget.Gap)
	if u.Compact() {
		logo.Size, subtitle.Size, space = 48, 28, 0
	}
	u.Text(r.CutTop(logo.Size), "SOLARIS VII", logo)
	u.Text(r.CutTop(subtitle.Leading()), "'MECH DUEL", subtitle)
	u.Text(r.CutTop(widget.Row), "Arena combat, two and a half seconds at a time.", widget.Body.In(widget.Dim))
	r.CutTop(space)
}

// drawMenu has the duel first, then the longer games, and then the tools.
func (s *Screen) drawMenu(u *widget.UI, r *rect) {
	const height = widget.Tall
	m := s.menu
	u.ArrowsMoveFocus()
	caption := func(text string) { u.Text(r.CutTop(widget.Caption.Leading()+widget.Gap), text, widget.Caption) }
	caption("THE DUEL")
	u.Grid(r, 2, height, s.duelActions()...)
	caption("MORE TO PLAY")
	u.Grid(r, 2, height,
		widget.NewAction("Career", "R", m.Careers).WithDetail("From nobody to champion"),
		widget.NewAction("Challenges", "P", m.Challenges).WithDetail("Puzzles and a daily duel"),
		widget.NewAction("Battles", "B", m.Battles).WithDetail("Lances, tanks, a derby"),
		widget.NewAction("Campaign", "H", m.Campaigns).WithDetail("Five Houses, sixty worlds"),
	)
	caption("TOOLS")
	tools := []widget.Action{
		widget.NewAction("Workshop", "W", m.Workshop).WithTip("Build or customise a 'Mech."),
		widget.NewAction("Leagues", "E", m.Leagues).WithTip("Run a club's season."),
		widget.NewAction("Gamemaster's table", "G", m.Table).WithTip("Make maps and scenarios."),
	}
	minor := []widget.Action{
		m.Archive,
		widget.NewAction("Rules", widget.Help, m.Rules),
		widget.NewAction("Settings", "S", m.Settings),
	}
	if m.Quit != nil {
		minor = append(minor, widget.NewAction("Quit", "X", m.Quit))
	}
	for _, row := range [][]widget.Action{tools, minor} {
		u.Toolbar(r.CutTop(u.Row()), widget.Centered(row)...)
		r.CutTop(widget.Gap)
	}
}

func (s *Screen) duelActions() []widget.Action {
	m := s.menu
	lessons := widget.NewAction("Learn to play", "T", m.Lessons).WithDetail("No rulebook needed")
	solo := widget.NewAction("Duel the computer", "D", m.SoloDuel).WithDetail("A Blackjack against a rookie")
	if m.Newcomer {
		lessons = lessons.AsPrimary()
	} else {
		solo = solo.AsPrimary()
	}
	resume := widget.NewAction("Continue", "C", m.Continue).WithDetail("The duel last played")
	if m.Continue == nil {
		resume.Refusal = rules.Refusal("no duel has been played yet")
	}
	return []widget.Action{
		solo,
		lessons,
		widget.NewAction("Quick duel", "Q", m.QuickDuel).WithDetail("For two at one screen"),
		widget.NewAction("Play by link", "O", m.Online).WithDetail("Against a friend, anywhere"),
		widget.NewAction("New duel", "N", m.NewDuel).WithDetail("Any 'Mechs, arena, rules"),
		resume,
	}
}

// drawWarning takes its room by calling cut, if there is a warning.
func (s *Screen) drawWarning(u *widget.UI, cut func(height float64) rect) {
	warning := s.menu.Warning()
	if warning == "" {
		return
	}
	height := float64(widget.Tall + widget.Margin)
	if u.Compact() {
		height += widget.Small.Leading()
	}
	box := u.Box(cut(height))
	u.Trailing(&box, widget.NewAction("Your files", "F", s.menu.Files))
	u.Paragraph(&box, warning, widget.Small.In(widget.Bright))
}
