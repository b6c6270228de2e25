// Package setup is where a duel is agreed: its format, arena and rules, and who fights in what.
package setup

import (
	"slices"

	"mechduel/game"
	"mechduel/game/library"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/files"
	"mechduel/ui/shell"
)

type (
	pt   = canvas.Pt
	rect = canvas.Rect
)

// Links is where the set-up screen leads.
type Links struct {
	Start func(game.Setup)
	// Invite puts the duel on a server, in place of starting it here.
	Invite func(game.Setup)
	Back   func()
	// Customise opens the workshop on a design. It ends by using what was made, or by going back.
	Customise func(d *rules.Design, use func(*rules.Design), back func())
}

// Lobby keeps the set-up last worked on, and opens the screens and dialogs that edit one.
type Lobby struct {
	Draft game.Setup
	Links Links

	// battle is the one being set up. It is nil until there has been one.
	battle *game.Setup
	// inviting is set while the duel is being set up to be played by link.
	inviting bool
	shell    *shell.Shell
	files    *files.Manager
}

// New begins with the set-up that was last stored, or else the default. Set its Links before showing it.
func New(sh *shell.Shell, userFiles *files.Manager) *Lobby {
	l := &Lobby{shell: sh, files: userFiles}
	l.Draft = l.Default()
	if last, found := userFiles.Library.LastSetup(); found {
		l.Draft = last
	}
	return l
}

// stockEntrant is the MechWarrior and 'Mech that a new seat starts with.
type stockEntrant struct{ name, model string }

var stock = []stockEntrant{
	{"Yates", "BJ-2"}, {"Wilson", "SHD-2H"}, {"Okafor", "HBK-4G"}, {"Brandt", "CPLT-C1"},
	{"Sato", "WHM-6R"}, {"Moreau", "MAD-3R"}, {"Ivanova", "JR7-D"}, {"Quinn", "AS7-D"},
}

func stockFor(seat int) stockEntrant { return stock[seat%len(stock)] }

// Recruit is a new entrant on a team, with the first stock name that none of some others has.
func (l *Lobby) Recruit(others []game.Entrant, team game.Team) game.Entrant {
	unused := func(each stockEntrant) bool {
		return !slices.ContainsFunc(others, func(e game.Entrant) bool { return e.Name == each.name })
	}
	chosen := stock[max(0, slices.IndexFunc(stock, unused))]
	mech := rules.NewMech(l.files.Roster.Find(chosen.model), rules.DefaultPilot())
	return game.Entrant{Name: chosen.name, Player: team.String(), Team: team, Mech: mech}
}

// ShowWith opens the set-up screen with a design in the first seat.
func (l *Lobby) ShowWith(d *rules.Design) {
	first := &l.Draft.Entrants[0]
	first.Mech = first.Mech.Remounted(d)
	l.Show()
}

// Default is a duel for two people, by the book.
func (l *Lobby) Default() game.Setup {
	s := game.Setup{Sheet: maps.BuiltIn("steiner"), TimeLimit: game.DefaultTimeLimit}
	for team := range game.Team(2) {
		s.Entrants = append(s.Entrants, l.Recruit(s.Entrants, team))
	}
	return s
}

// Solo is a first duel against the computer.
func (l *Lobby) Solo() game.Setup {
	s := l.Default()
	player := &s.Entrants[0]
	opponent := &s.Entrants[1]
	player.Name = "Cadet"
	player.Player = "You"
	opponent.Computer.Level = game.Rookie
	opponent.Mech.Pilot = rules.Pilot{Gunnery: 5, Piloting: 6, Reflexes: 3}
	return s
}

// Showing reports whether the set-up screen is the one that is showing.
func (l *Lobby) Showing() bool {
	_, showing := l.shell.Screen().(*screen)
	return showing
}

// UseSheet moves the set-up to another map, where nobody has a hex yet.
func (l *Lobby) UseSheet(sheet *maps.Sheet) {
	d := &l.Draft
	traits := game.TraitsOf(sheet)
	d.Sheet = sheet
	d.Celsius = 0
	d.Simulated = d.Simulated && traits.UsualCold == 0
	d.PickStarts = traits.PlayersSetUp
	d.Entrants = slices.Clone(d.Entrants)
	for i := range d.Entrants {
		d.Entrants[i].Mech.At = maps.Position{}
	}
}

// UseMapOf moves the set-up to the map of a stored scenario, and reports whether that could be read.
func (l *Lobby) UseMapOf(item library.Item) bool {
	scenario, ok := l.files.LoadScenario(item)
	if ok {
		l.UseSheet(scenario.Sheet)
	}
	return ok
}

// Imported catches up with any new designs or weapon delays.
func (l *Lobby) Imported(report library.Report) {
	if report.Delays {
		l.rearm()
	}
	picker, picking := l.shell.Screen().(*pickerScreen)
	switch {
	case picking && len(report.Designs) > 0:
		picker.reveal(report.Designs[len(report.Designs)-1])
	case picking && report.Delays:
		picker.filter()
	}
}

// rearm gives the set-up's 'Mechs the roster's new weapons table.
func (l *Lobby) rearm() {
	for i := range l.Draft.Entrants {
		m := &l.Draft.Entrants[i].Mech
		if design, err := rules.Build(m.Design.Blueprint, l.files.Roster.Armory); err == nil {
			m.Design = design
		}
	}
}
