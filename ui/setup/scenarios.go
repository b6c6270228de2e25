package setup

import (
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/game/setpiece"
	"mechduel/render"
	"mechduel/ui/widget"
)

// scenarioDialog offers the scenarios that come with the game.
type scenarioDialog struct {
	lobby    *Lobby
	setups   []game.Setup
	selected int
}

// ShowScenarios lists them, to be fought as they are or changed first.
func (l *Lobby) ShowScenarios() {
	d := &scenarioDialog{lobby: l}
	for _, piece := range setpiece.All() {
		setup, err := piece.Setup(l.files.Roster)
		if err != nil {
			l.shell.Report("The scenarios could not be set up", err)
			return
		}
		d.setups = append(d.setups, setup)
	}
	l.shell.Dialog(d.describe)
}

func (d *scenarioDialog) fight() { d.lobby.Links.Start(d.setups[d.selected]) }

// change opens the scenario on the screen that sets up its kind of fight.
func (d *scenarioDialog) change() {
	l := d.lobby
	setup := d.setups[d.selected]
	if setup.Rules().Battle {
		l.battle = &setup
		l.ShowBattle()
		return
	}
	l.Draft = setup
	l.Show()
}

func (d *scenarioDialog) describe(u *widget.UI) widget.Dialog {
	const rowHeight = 46
	pieces := setpiece.All()
	height := rowHeight * float64(len(pieces))
	if u.Compact() {
		height = 4.5 * rowHeight
	}
	list := widget.Column{Weight: 2, Draw: func(r *rect) {
		opened := u.List("scenario", r.CutTop(height), len(pieces), rowHeight, &d.selected, func(i int, row rect) {
			row = row.Inset(0, 3)
			u.Text(row.CutTop(row.H/2), pieces[i].Title, widget.Label)
			u.Text(row, kindOfFight(&d.setups[i]), widget.Small)
		})
		if opened {
			d.fight()
		}
	}}
	briefing := widget.Column{Weight: 3, Draw: func(r *rect) { d.drawBriefing(u, r) }}
	return widget.Dialog{
		Title: "Battles and scenarios",
		Width: 1000,
		Body:  func(r *rect) { u.Columns(r, 2*widget.Margin, list, briefing) },
		Buttons: []widget.Action{
			d.lobby.shell.Dismiss("Back"),
			widget.NewAction("Your own battle", "N", d.lobby.ShowBattle).WithTip("Any forces, map and goal."),
			widget.NewAction("Change it", "C", d.change).WithTip("Swap sides, play a friend, or alter the forces."),
			widget.NewAction("FIGHT", widget.Enter, d.fight).AsPrimary(),
		},
	}
}

func kindOfFight(s *game.Setup) string {
	scale := "Duel scale"
	if s.Rules().Scales.Standard {
		scale = "Standard"
	}
	var sizes []string
	for _, team := range s.Teams() {
		sizes = append(sizes, fmt.Sprint(s.SideSize(team)))
	}
	return fmt.Sprintf("%s · %s · %s", scale, strings.Join(sizes, " v "), s.Mission.Goal)
}

func (d *scenarioDialog) drawBriefing(u *widget.UI, r *rect) {
	const briefingLines, portraitSize, fewestTeams = 2, 46, 2
	setup := &d.setups[d.selected]
	briefing := setpiece.All()[d.selected].Briefing
	room := r.CutTop(max(briefingLines*widget.Body.Leading(), u.ParagraphHeight(briefing, r.W, widget.Body)))
	u.Paragraph(&room, briefing, widget.Body)
	r.CutTop(widget.Gap)
	for _, team := range setup.Teams() {
		row := r.CutTop(portraitSize)
		side := min(portraitSize, row.W/float64(setup.SideSize(team)))
		for i := range setup.Entrants {
			if e := &setup.Entrants[i]; e.Team == team {
				place := row.CutLeft(side)
				render.PortraitOf(&e.Mech, team).Draw(u.Canvas, place)
				u.Explain(place, func() widget.Card {
					return widget.Card{Title: e.Mech.Design.Name(), Text: e.Mech.Design.Armament()}
				})
			}
		}
	}
	r.CutTop(widget.Gap)
	mapHeight := min(310, 0.6*r.W) - portraitSize*float64(len(setup.Teams())-fewestTeams)
	render.Thumbnail(u.Canvas, r.CutTop(mapHeight), setup.Sheet)
}
