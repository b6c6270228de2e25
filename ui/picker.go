package ui

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// era is a filter on the roster.
type era uint8

const (
	anyEra era = iota
	era3025
	era3050
	clanOnly
	importedOnly
)

func (e era) admits(entry roster.Entry) bool {
	return [...]bool{true, !entry.Advanced(), entry.Advanced(), entry.Tech == rules.Clan, entry.File != ""}[e]
}

// pickerScreen chooses a design for an entrant.
type pickerScreen struct {
	*App
	back    view
	entrant game.Entrant
	// rival is what a fair opponent is matched against.
	rival  *rules.Design
	picked func(game.Entrant)

	query string
	// class is 0 for any, and otherwise one more than the weight class.
	class    int
	era      era
	shown    []roster.Entry
	selected int
	// offered counts the fair opponents suggested so far.
	offered int
	sheet   sheet.Sheet
}

func (a *App) showPicker(e game.Entrant, rival *rules.Design, picked func(game.Entrant)) {
	p := &pickerScreen{App: a, back: a.screen, entrant: e, rival: rival, picked: picked}
	p.reveal(e.Mech.Design)
	a.show(p)
	a.ui.Focus("search")
}

// filter lists the designs that match, keeping the selection on the same one if it can.
func (p *pickerScreen) filter() {
	var was *rules.Design
	if p.selected < len(p.shown) {
		was = p.shown[p.selected].Design
	}
	p.shown = slices.DeleteFunc(p.roster.Search(p.query), func(e roster.Entry) bool {
		return !p.era.admits(e) || p.class > 0 && e.Class() != rules.Class(p.class-1)
	})
	p.selectDesign(was)
}

func (p *pickerScreen) selectDesign(d *rules.Design) {
	p.selected = slices.IndexFunc(p.shown, func(e roster.Entry) bool { return e.Design == d })
	if p.selected < 0 && d != nil {
		// One with other ammunition, or from a scenario, is a copy.
		p.selected = slices.IndexFunc(p.shown, func(e roster.Entry) bool { return e.Name() == d.Name() })
	}
	p.selected = max(0, p.selected)
}

// reveal clears the filters, and selects a design.
func (p *pickerScreen) reveal(d *rules.Design) {
	p.query, p.class, p.era = "", 0, anyEra
	p.filter()
	p.selectDesign(d)
	p.ui.Rescroll("design")
}

func (p *pickerScreen) offerFair() {
	const closest = 6
	p.reveal(p.roster.FairOpponents(p.rival)[p.offered%closest].Design)
	p.offered++
}

func (p *pickerScreen) choose() {
	if e, d := p.entrant, p.shown[p.selected].Design; d != e.Mech.Design {
		e.Mech = rules.NewMech(d, e.Mech.Pilot)
		e.Mech.At, e.Mech.Facing = p.entrant.Mech.At, p.entrant.Mech.Facing
		p.picked(e)
	}
	p.leave()
}

func (p *pickerScreen) leave() {
	p.show(p.back)
}

func (p *pickerScreen) remove() {
	p.report("The design could not be removed", p.roster.Remove(p.shown[p.selected]))
	p.filter()
}

func (p *pickerScreen) Frame(u *widget.UI) {
	e := &p.entrant
	var none error
	if len(p.shown) == 0 {
		none = rules.Refusal("no design matches")
	}
	footer := []widget.Action{
		{Button: widget.Button{Label: "Import…", Key: "Ctrl+O", Tip: "Add MegaMek .mtf files, a zip of them, or designs of your own. You can also drop them on the window."}, Do: p.importDesigns},
		{Button: widget.Button{Label: "Folder…", Tip: "Import every design in a folder."}, Do: p.pickFolder},
		{Button: widget.Button{Label: "Fair opponent", Key: "F2", Repeats: true, Tip: "Suggest a match for the " + p.rival.Name() + ". Press again for another."}, Do: p.offerFair},
		{Button: widget.Button{Label: "Cancel", Key: widget.Escape}, Do: p.leave},
		{Button: widget.Button{Label: "CHOOSE", Key: widget.Enter, Look: widget.Primary, Refusal: none}, Do: p.choose},
	}
	if none == nil && p.shown[p.selected].File != "" {
		remove := widget.Action{Button: widget.Button{Label: "Remove"}, Do: func() { p.confirmRemoval(p.shown[p.selected].Name(), p.remove) }}
		footer = append([]widget.Action{remove}, footer...)
	}
	main, side, bottom := page(u, "Choose a 'Mech for "+e.Name, footer...)
	u.Text(bottom, fmt.Sprintf("%d of %d", len(p.shown), len(p.roster.Entries)), widget.Small)

	changed := u.TextField("search", main.CutTop(widget.Row), &p.query, "Search by name, model or weapon", 40)
	filters := main.CutTop(widget.Row+2*widget.Gap).Inset(0, widget.Gap).Split(2*widget.Margin, 2)
	changed = widget.Choice(u, "class", filters[0], &p.class, "Any", "Light", "Medium", "Heavy", "Assault") || changed
	if widget.Choice(u, "era", filters[1], &p.era, "Any", "3025", "3050", "Clan", "Yours") || changed {
		p.filter()
	}
	if len(p.shown) == 0 {
		u.Text(main.CutTop(widget.Tall), "No design matches. Import… adds your own.", widget.Body.In(widget.Dim).Centered())
		u.Box(side)
		return
	}
	opened := u.List("design", main, len(p.shown), 58, &p.selected, func(i int, row rect) { p.row(u, row, p.shown[i]) })
	mech := rules.NewMech(p.shown[p.selected].Design, e.Mech.Pilot)
	if p.sheet.Draw(u, side, sheet.View{Name: e.Name, Player: e.Player, Team: e.Team, Mech: &mech, Cursor: -1}); opened {
		p.choose()
	}
}

func (p *pickerScreen) row(u *widget.UI, r rect, e roster.Entry) {
	icon := r.CutLeft(r.H)
	render.Figure{Design: e.Design, Team: p.entrant.Team, At: icon.Center(), Size: icon.H}.Draw(u.Canvas)
	r = r.Inset(widget.Gap, widget.Gap+2)
	top, origin := r.CutTop(r.H/2), fmt.Sprint(e.Era)
	if e.Tech == rules.Clan {
		origin = "Clan"
	}
	if e.File != "" {
		origin = "yours"
	}
	top.CutRight(u.Text(top, fmt.Sprintf("%d t · walk %d · jump %d · %s", e.Tons, e.Walk, rules.Scale*e.Jump, origin), widget.Small.In(widget.Bright).Right()) + widget.Gap)
	name := e.Name()
	if e.Alias != "" {
		name += " (" + e.Alias + ")"
	}
	u.Text(top, name, widget.Label)
	r.CutRight(u.Text(r, fmt.Sprint("rating ", roster.Rating(e.Design)), widget.Small.Right()) + widget.Margin)
	u.Text(r, e.Armament(), widget.Small)
}
