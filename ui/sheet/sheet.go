// Package sheet is the 'Mech Duel Record Sheet, as a control panel.
package sheet

import (
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/record"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

// Width is the room that the sheet is designed for.
const Width = 484

// The room for the parts that both of the sheet's forms have.
const (
	systemsHeight = 36
	pilotHeight   = 38
	slotHeight    = 19
)

var (
	heading = canvas.Style{Size: 11, Bold: true, Color: render.Ink}
	entry   = canvas.Style{Size: 14, Color: render.Ink}
	aside   = canvas.Style{Size: 12, Color: render.FaintInk}
)

// plain leaves a card's line in its usual colour.
var plain canvas.Color

// View is what the sheet is to show, and what clicking it does.
type View struct {
	Name, Player string
	Team         game.Team
	Mech         *rules.Mech
	// Board is nil outside a duel.
	Board   *maps.Board
	Variant rules.Variant
	// Forecast is the heat at the end of the turn.
	Forecast rules.Heat
	// Range is to the target, or 0 if there is none.
	Range int
	// Picked lists the weapons to highlight, and Cursor is the one to keep in view.
	Picked []int
	Cursor int
	// Flashes is how brightly each location shows a fresh hit.
	Flashes [rules.Locations]float64
	// Note is a few words under the weapons.
	Note string

	// Held, if set, says why a weapon cannot fire.
	Held func(mount int) rules.Refusal
	// Link, if set, makes the TIC boxes live, unless LinkRefusal says why they are not.
	Link        func(mount int, tic rules.TIC)
	LinkRefusal error
	// Pick, if set, makes the weapons live, and Hover is told of the one pointed at.
	Pick  func(mount int)
	Hover func(mount int)
}

// PlayerOf is who plays an entrant, as its sheet says.
func PlayerOf(e *game.Entrant) string { return record.PlayerOf(e) }

func (v View) figures() record.Sheet {
	return record.Sheet{Name: v.Name, Player: v.Player, Mech: v.Mech, Board: v.Board, Variant: v.Variant}
}

type page uint8

const (
	armorPage page = iota
	structurePage
	slotsPage
	pages
)

// Sheet is a record sheet, open at one of its pages.
type Sheet struct{ page page }

// PageKey turns the sheet's page.
const PageKey widget.Key = "V"

// Draw fits the sheet into r, and handles what the player does to it.
func (s *Sheet) Draw(u *widget.UI, r rect, v View) {
	u.Unspoken(func() { s.drawFitted(u, r, v) })
	speak(u, v)
}

// speak tells a screen reader what the sheet's own explanations leave out.
func speak(u *widget.UI, v View) {
	if u.Readout() == nil {
		return
	}
	u.Speak(speeds(v))
	if !v.Mech.Design.IsMech() {
		for _, fact := range v.figures().Facts() {
			u.Speak(fact.Name + ": " + fact.Value + ".")
		}
		return
	}
	for _, system := range v.figures().Systems() {
		u.Speak(fmt.Sprintf("%s: %d of %d hits.", system.Name, system.Hits, system.Boxes))
	}
	u.Speak(fmt.Sprintf("MechWarrior: %d of %d hits.", v.Mech.Pilot.Hits, rules.PilotDead))
}

func (s *Sheet) drawFitted(u *widget.UI, r rect, v View) {
	u.Fill(r, widget.Corner, render.Paper)
	r = r.Inset(widget.Margin, widget.Margin-3)
	header(u, r.CutTop(46), v)
	divider(u, &r)
	weapons(u, &r, v)
	remarks(u, &r, v)
	divider(u, &r)
	if !v.Mech.Design.IsMech() {
		facts(u, new(r.CutRight(178)), v)
		r.CutRight(widget.Margin)
		doll(u, r.Inset(0, 4), v, false)
		return
	}
	if s.page == slotsPage {
		s.tabs(u, r.CutTop(20))
		slots(u, r, v.Mech)
		return
	}
	heat(u, r.CutRight(178), v)
	r.CutRight(widget.Gap)
	s.tabs(u, r.CutTop(20))
	pilot(u, r.CutBottom(pilotHeight), v.Mech.Pilot)
	systems(u, r.CutBottom(systemsHeight), v.figures().Systems())
	doll(u, r.Inset(0, 4), v, s.page == structurePage)
}

// remarks draws a line for each thing that is unusual about the design, and cuts them off r.
func remarks(u *widget.UI, r *rect, v View) {
	if unfed := v.Mech.Design.Unfed(); len(unfed) > 0 {
		u.Text(r.CutTop(aside.Leading()), "No usable ammunition for: "+strings.Join(unfed, ", "), aside.In(render.RedInk))
	}
	if names := v.Mech.Design.Unsupported; len(names) > 0 {
		row := r.CutTop(aside.Leading())
		text := "Not modelled: " + strings.Join(names, ", ")
		u.Text(row, text, aside.In(render.RedInk))
		u.Explain(row, func() widget.Card {
			return widget.Card{Text: text + ". These take up their slots, and do nothing."}
		})
	}
	quirks(u, r, v.Mech.Design.Quirks)
	collar(u, r, v.figures())
}

func quirks(u *widget.UI, r *rect, all []rules.Quirk) {
	if len(all) == 0 {
		return
	}
	row := r.CutTop(aside.Leading())
	u.Flow(&row, "QUIRKS  ", heading)
	for _, q := range all {
		cell := row.CutLeft(u.Text(row, q.Name, aside.In(render.Ink)) + widget.Margin)
		u.Explain(cell, func() widget.Card { return widget.Card{Title: narrate.Capital(q.Name), Text: q.Summary} })
	}
}

// collar draws what is left of an armor collar, if there is one.
func collar(u *widget.UI, r *rect, figures record.Sheet) {
	armor, fitted := figures.Collar()
	if !fitted {
		return
	}
	row := r.CutTop(aside.Leading())
	u.Explain(row, func() widget.Card { return widget.Card{Title: "Armor collar", Text: armor.Effect} })
	u.Flow(&row, "COLLAR  ", heading)
	style := aside.In(render.Ink)
	if armor.Left < armor.Points {
		style = aside.In(render.RedInk)
	}
	u.Text(row, fmt.Sprintf("%d of %d points left", armor.Left, armor.Points), style)
}

// divider draws a line across the top of r, and cuts it off r.
func divider(u *widget.UI, r *rect) {
	strip := r.CutTop(7)
	u.Fill(canvas.Around(strip.Center(), strip.W, 1.5), 0, render.Ink)
}

func header(u *widget.UI, r rect, v View) {
	m := v.Mech
	top := r.CutTop(r.H / 2)
	top.CutLeft(u.Text(top, strings.ToUpper(v.figures().Title()), canvas.Style{Size: 17, Bold: true, Color: render.Ink}))
	u.Text(top, speeds(v), aside.Right())

	columns := r.Columns(widget.Gap, 34, 42, 24)
	nameField(u, columns[0], v)
	designField(u, columns[1], m.Design)
	field(u, columns[2], "PLAYER  ", v.Player)
}

// nameField is the MechWarrior's name and skills. Where room is short, it is the name that gives way.
func nameField(u *widget.UI, r rect, v View) {
	name, p := v.Name, v.Mech.Pilot
	u.Explain(r, func() widget.Card {
		const wording = "%s\nGunnery %d, %s %d, Reflexes %d"
		text := fmt.Sprintf(wording, name, p.Gunnery, record.PilotingName(v.Mech.Design), p.Piloting, p.Reflexes)
		for trait := range p.Traits.All() {
			text += "\n" + narrate.Capital(trait.String()) + ": " + trait.Summary()
		}
		return widget.Card{Text: text}
	})
	u.Flow(&r, "NAME  ", heading.In(render.FaintInk))
	skills := fmt.Sprintf("  %d/%d", p.Gunnery, p.Piloting)
	if p.Traits != 0 {
		skills += "*"
	}
	skillsWidth := u.Measure(skills, entry)
	r.W -= skillsWidth
	u.Flow(&r, name, entry)
	r.W += skillsWidth
	u.Text(r, skills, entry)
}

// designField is a design's name. Where room is short, the model stands for it.
func designField(u *widget.UI, r rect, d *rules.Design) {
	name := d.Name()
	u.Explain(r, func() widget.Card { return widget.Card{Text: d.Name()} })
	caption := "MECH "
	if !d.IsMech() {
		caption = "TYPE "
	}
	u.Flow(&r, caption, heading.In(render.FaintInk))
	if d.IsMech() && d.Model != "" && u.Measure(name, entry) > r.W {
		name = d.Model
	}
	u.Text(r, name, entry)
}

func field(u *widget.UI, r rect, label, text string) {
	u.Explain(r, func() widget.Card { return widget.Card{Text: text} })
	u.Flow(&r, label, heading.In(render.FaintInk))
	u.Text(r, text, entry)
}

func (s *Sheet) tabs(u *widget.UI, r rect) {
	if u.Pressed(PageKey) {
		s.page = (s.page + 1) % pages
	}
	for p, name := range []string{"ARMOR", "STRUCTURE", "CRITICAL SLOTS"} {
		width := u.Measure(name, heading) + widget.Margin
		if u.Compact() {
			width = r.W / float64(int(pages)-p)
		}
		tab := r.CutLeft(width)
		control := widget.Control{Name: "sheet " + strings.ToLower(name), Role: widget.ButtonRole}
		control.Value = widget.OnOrOff(s.page == page(p))
		t := u.HitAs(control, tab, nil)
		style := heading.In(render.FaintInk).Centered()
		if t.Used {
			s.page = page(p)
		}
		if s.page == page(p) {
			u.Fill(tab.Inset(0, 1), 4, render.Ink)
			style.Color = render.Paper
		} else if t.Hovered {
			u.Fill(tab.Inset(0, 1), 4, render.PaperEdge)
		}
		u.FocusRing(tab, t, render.Ink)
		u.Text(tab, name, style)
	}
	r.CutLeft(widget.Gap)
	u.KeyCap(&r, PageKey, render.FaintInk)
}

func heat(u *widget.UI, r rect, v View) {
	m := v.Mech
	kind := "sinks"
	sunk := v.figures().Shed()
	if m.Design.DoubleSinks {
		kind = "double sinks"
	}

	u.Text(r.CutTop(20), fmt.Sprintf("HEAT · %d %s, %d a turn", m.WorkingSinks(), kind, sunk), heading.Right())
	render.HeatScaleOf(u.Canvas, r, m.Design.Scales(), m.Heat, v.Forecast)
	u.Explain(r, func() widget.Card {
		card := widget.Card{
			Title: "Heat",
			Text: "Each turn's heat is added, and the sinks' rating taken off. " +
				"The benchmarks in red are those that the forecast reaches.",
		}
		card.Add("Now", fmt.Sprint(m.Heat), plain)
		card.Add("Sinks shed", fmt.Sprint(sunk), plain)
		card.Add("Forecast for the end of the turn", fmt.Sprint(v.Forecast), plain)
		return card
	})
}
