package workshop

import (
	"strings"

	"mechduel/game/roster"
	"mechduel/rules"
	"mechduel/rules/construct"
	"mechduel/ui/widget"
)

func (s *Screen) showStarts() {
	const leastWidth = 190
	tech, tons, legs := rules.InnerSphere, 50, 0
	s.shell.Dialog(func(u *widget.UI) widget.Dialog {
		body := func(r *rect) {
			stock := widget.NewAction("A stock 'Mech", "S", func() { s.links.PickStock(s.design, s.startFrom) })
			code := widget.NewAction("A code or link", "V", s.pasteCode)
			vehicle := widget.NewAction("A vehicle", "T", func() { showVehicle(s.shell, s.files, s.links, nil) })
			across := widget.Across(*r, leastWidth, 3)
			u.Grid(r, across, widget.Tall+widget.Gap,
				stock.WithDetail("The game's, or one of yours"),
				vehicle.WithDetail("Tank, hovercraft or VTOL"),
				code.WithDetail("One that you have been sent"),
			)
			u.Text(r.CutTop(widget.Row), "OR A BARE 'MECH CHASSIS", widget.Caption)
			nextCell := widget.Cells(r, across, u.Row()+widget.Gap, widget.Gap)
			field := func() rect { return nextCell().Inset(0, widget.Gap/2) }
			widget.Choice(u, "technology", field(), &tech, "Inner Sphere", "Clan")
			widget.Choice(u, "legs", field(), &legs, "Two legs", "Four legs")
			u.Stepper("bare tons", field(), &tons, construct.LeastTons, construct.MostTons, 5)
			tons = tons / 5 * 5
		}
		bare := widget.NewAction("Start bare", widget.Enter, func() {
			s.shell.CloseDialog()
			s.begin(work{draft: construct.Bare(tech, tons, legs == 1)})
			s.tab = chassisTab
		})
		buttons := []widget.Action{s.shell.Dismiss("Cancel"), bare.AsPrimary()}
		return widget.Dialog{Title: "Start from", Width: 640, Body: body, Buttons: buttons}
	})
}

// startFrom takes a design apart. One of the game's own is given a model name of its own.
func (s *Screen) startFrom(d *rules.Design) {
	if !d.IsMech() {
		Customise(s.shell, s.files, s.links, d)
		return
	}
	d = d.Stock()
	next := work{draft: construct.TakeApart(d), stock: s.files.Roster.StockOf(d)}
	if s.files.Roster.IsBuiltIn(d.Name()) {
		next.draft.Model = strings.TrimSpace(d.Model + roster.CustomSuffix)
	}
	s.begin(next)
	s.saved = d
	s.tab = partsTab
}

// begin starts on other work. Any that is unsaved goes into the roster, so that it is not lost.
func (s *Screen) begin(next work) {
	if s.touched && !s.files.Roster.Holds(s.design) {
		kept, err := s.files.Roster.AddRenamed(s.design)
		if err != nil {
			s.shell.Report("Your unfinished design could not be saved", err)
			return
		}
		s.shell.Say("Your unfinished " + kept.Name() + " is now in your roster, under Yours.")
	}
	s.saved = nil
	s.parts.selected = construct.NoItem
	if len(s.done) == 0 {
		s.moveTo(next) // there is nothing yet to undo to
	} else {
		s.advance(next)
	}
}

func (s *Screen) pasteCode() {
	text, err := s.shell.Paste()
	var d *rules.Design
	if err == nil {
		d, err = roster.ReadCode(text, s.files.Roster.Armory)
	}
	if err != nil {
		s.shell.Say(widget.Sentence(err.Error()))
		return
	}
	s.shell.CloseDialogs()
	s.startFrom(d)
}
