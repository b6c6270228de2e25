package setup

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/roster"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/files"
	"mechduel/ui/inspect"
	"mechduel/ui/sheet"
	"mechduel/ui/shell"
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
	switch e {
	case era3025:
		return !entry.Advanced()
	case era3050:
		return entry.Advanced()
	case clanOnly:
		return entry.Tech == rules.Clan
	case importedOnly:
		return entry.File != ""
	default:
		return true
	}
}

// weight is a filter on the roster: 0 for any, and otherwise one more than the weight class.
type weight int

func (w weight) admits(entry roster.Entry) bool { return w == 0 || entry.Class() == rules.Class(w-1) }

// pickerScreen chooses a design for an entrant.
type pickerScreen struct {
	shell   *shell.Shell
	files   *files.Manager
	back    shell.View
	entrant game.Entrant
	// rival is what a fair opponent is matched against.
	rival  *rules.Design
	picked func(game.Entrant)
	title  string
	// customise is nil where the workshop itself is asking.
	customise  func(d *rules.Design, use func(*rules.Design), back func())
	limits     game.Limits
	appraisals inspect.Appraisals
	admissions admissions

	// anyKind is set where more than 'Mechs may be chosen, and kind is the one that is listed.
	anyKind bool
	kind    rules.Kind
	// again lets the design that it opened on be chosen.
	again    bool
	query    string
	weight   weight
	era      era
	shown    []roster.Entry
	selected int
	// offered counts the fair opponents suggested so far.
	offered int
	sheet   sheet.Sheet
	// sheetInFront is set when a compact layout shows the record sheet in place of the list.
	sheetInFront bool
	// filtersOpen is set when a compact layout gives the filters some of the list's room.
	filtersOpen bool
}

// PickMech lets the player choose another 'Mech for an entrant, and then returns to the screen that is showing.
func (l *Lobby) PickMech(e game.Entrant, rival *rules.Design, picked func(game.Entrant)) {
	var limits game.Limits
	if l.Showing() {
		limits = l.Draft.Limits
	}
	p := l.pickerFor(limits, e, rival, picked)
	p.anyKind = true
	l.showPicker(p)
}

// pickAnyUnit lets the player choose a design of any kind, and then returns to the screen that is showing.
func (l *Lobby) pickAnyUnit(title string, team game.Team, from *rules.Design, picked func(*rules.Design)) {
	p := &pickerScreen{title: title, anyKind: true, again: true, picked: func(e game.Entrant) { picked(e.Mech.Design) }}
	p.customise = l.Links.Customise
	p.entrant = game.Entrant{Team: team, Mech: rules.NewMech(from, rules.DefaultPilot())}
	l.showPicker(p)
}

// PickMechWithin is PickMech for a match that has limits of its own.
func (l *Lobby) PickMechWithin(limits game.Limits, e game.Entrant, rival *rules.Design, picked func(game.Entrant)) {
	l.showPicker(l.pickerFor(limits, e, rival, picked))
}

func (l *Lobby) pickerFor(limits game.Limits, e game.Entrant, rival *rules.Design,
	picked func(game.Entrant)) *pickerScreen {
	p := &pickerScreen{entrant: e, rival: rival, picked: picked, customise: l.Links.Customise, limits: limits}
	p.title = "Choose a 'Mech for " + e.Name
	return p
}

// PickStock lets the player choose a design to work on, and then returns to the screen that is showing.
func (l *Lobby) PickStock(from *rules.Design, picked func(*rules.Design)) {
	title := "Choose a " + from.Kind.Noun() + " to start from"
	p := &pickerScreen{title: title, kind: from.Kind, picked: func(e game.Entrant) { picked(e.Mech.Design) }}
	p.entrant.Mech = rules.NewMech(from, rules.DefaultPilot())
	l.showPicker(p)
}

func (l *Lobby) showPicker(p *pickerScreen) {
	p.shell = l.shell
	p.files = l.files
	p.back = l.shell.Screen()
	p.reveal(p.entrant.Mech.Design)
	l.shell.Show(p)
	l.shell.UI.Focus("search")
}

// HasCompactLayout says that the screen can be laid out for a phone.
func (p *pickerScreen) HasCompactLayout() {}

// filter lists the designs that match, keeping the selection on the same one if it can.
func (p *pickerScreen) filter() {
	var was *rules.Design
	if p.selected < len(p.shown) {
		was = p.shown[p.selected].Design
	}
	leftOut := func(e roster.Entry) bool { return e.Kind != p.kind || !p.era.admits(e) || !p.weight.admits(e) }
	p.shown = slices.DeleteFunc(p.files.Roster.SearchAll(p.query), leftOut)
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
	p.query = ""
	p.weight = 0
	p.era = anyEra
	if p.anyKind {
		p.kind = d.Kind
	}
	p.filter()
	p.selectDesign(d)
	p.shell.UI.Rescroll("design")
}

func (p *pickerScreen) offerFairOpponent() {
	const closest = 6
	p.reveal(p.files.Roster.FairOpponents(p.rival)[p.offered%closest].Design)
	p.offered++
}

func (p *pickerScreen) choose() { p.use(p.shown[p.selected].Design) }

func (p *pickerScreen) use(design *rules.Design) {
	p.leave()
	if e := p.entrant; design != e.Mech.Design || p.again {
		e.Mech = e.Mech.Remounted(design)
		p.picked(e)
	}
}

func (p *pickerScreen) openWorkshop() {
	p.customise(p.shown[p.selected].Design, p.use, func() {
		p.shell.Show(p)
		p.filter() // it may have saved something
	})
}

func (p *pickerScreen) leave() { p.shell.Show(p.back) }

func (p *pickerScreen) confirmRemoval() {
	entry := p.shown[p.selected]
	p.shell.ConfirmRemoval(entry.Name(), func() {
		p.shell.Report("The design could not be removed", p.files.Roster.Remove(entry))
		p.filter()
	})
}

func (p *pickerScreen) buttons(compact bool) []widget.Action {
	var none error
	var buttons []widget.Action
	switch {
	case len(p.shown) == 0:
		none = rules.Refusal("no design matches")
	case p.shown[p.selected].File != "":
		buttons = append(buttons, widget.NewAction("Remove", "", p.confirmRemoval))
	}
	if compact {
		flip := widget.NewAction("Sheet", "", func() { p.sheetInFront = !p.sheetInFront })
		flip.Selected = p.sheetInFront
		buttons = append(buttons, flip.Unless(none))
	}
	if p.customise != nil && p.kind <= rules.VehicleKind {
		customise := widget.NewAction("Customise", "F3", p.openWorkshop).WithTip("Take it into the workshop.")
		buttons = append(buttons, customise.Unless(none))
	}
	if p.rival != nil && p.rival.IsMech() && p.kind == rules.MechKind {
		fair := widget.NewAction("Fair opponent", "F2", p.offerFairOpponent)
		fair.Repeats = true
		fair = fair.WithTip("Suggest a match for the " + p.rival.Name() + ". Press again for another.")
		buttons = append(buttons, fair)
	}
	return append(buttons,
		widget.NewAction("Import…", "Ctrl+O", func() {
			p.files.Pick("Import designs", ".mtf", ".blk", ".ssw", ".toml",
				".zip")
		}).
			WithTip("Add MegaMek .mtf and .blk or Skunk Werks .ssw files, a zip of them, or designs of your own. "+
				"You can also drop them on the window."),
		widget.NewAction("Folder…", "", p.files.PickFolder).WithTip("Import every design in a folder."),

		widget.NewAction("Cancel", widget.Escape, p.leave),
		widget.NewAction("CHOOSE", widget.Enter, p.choose).AsPrimary().Unless(none),
	)
}

func (p *pickerScreen) Frame(u *widget.UI) {
	const rowHeight = 58
	page := layOutPage(u, p.title, p.buttons(u.Compact())...)
	u.Text(page.status, fmt.Sprintf("%d of %d", len(p.shown), len(p.files.Roster.OfKind(p.kind))), widget.Small)
	if u.Compact() && p.sheetInFront && len(p.shown) > 0 {
		view := p.sheetView()
		u.Page("record sheet", page.main, func(r *rect) { p.sheet.DrawWhole(u, r, view) })
		return
	}
	p.drawFilters(u, &page.main)
	if len(p.shown) == 0 {
		hint := "No design matches. Import… adds your own."
		u.Text(page.main.CutTop(widget.Tall), hint, widget.Body.In(widget.Dim).Centered())
		u.Box(page.side)
		return
	}
	drawRow := func(i int, row rect) { p.drawRow(u, row, p.shown[i]) }
	opened := u.List("design", page.main, len(p.shown), rowHeight, &p.selected, drawRow)
	if !u.Compact() {
		p.sheet.Draw(u, page.side, p.sheetView())
	}
	if opened {
		p.choose()
	}
}

func (p *pickerScreen) drawFilters(u *widget.UI, r *rect) {
	if p.anyKind {
		was := p.kind
		u.Toolbar(r.CutTop(u.Row()), widget.Choices("kind", &p.kind, "'Mechs", "Vehicles", "Infantry", "Suits", "Guns")...)
		r.CutTop(widget.Gap)
		if p.kind != was {
			p.weight = 0
			p.filter()
			u.Rescroll("design")
		}
	}
	row := r.CutTop(u.Row())
	r.CutTop(widget.Gap)
	if u.Compact() {
		toggle := widget.NewAction("Filters", "", func() { p.filtersOpen = !p.filtersOpen })
		toggle.Selected = p.filtersOpen || p.weight != 0 || p.era != anyEra
		u.Trailing(&row, toggle)
	}
	if u.TextField("search", row, &p.query, "Search by name, model or weapon", 40) {
		p.filter()
	}
	if u.Compact() && !p.filtersOpen {
		return
	}
	nextCell := widget.Cells(r, widget.Across(*r, 290, 2), u.Row()+widget.Gap, 2*widget.Margin)
	nextRow := func() rect { return new(nextCell()).CutTop(u.Row()) }
	weightChosen := widget.Choice(u, "class", nextRow(), &p.weight, "Any", "Light", "Medium", "Heavy", "Assault")
	eraChosen := widget.Choice(u, "era", nextRow(), &p.era, "Any", "3025", "3050", "Clan", "Yours")
	if weightChosen || eraChosen {
		p.filter()
	}
}

func (p *pickerScreen) sheetView() sheet.View {
	e := &p.entrant
	mech := rules.NewMech(p.shown[p.selected].Design, e.Mech.Pilot)
	return sheet.View{Name: e.Name, Player: e.Player, Team: e.Team, Mech: &mech, Cursor: -1}
}

func (p *pickerScreen) drawRow(u *widget.UI, r rect, e roster.Entry) {
	icon := r.CutLeft(r.H)
	render.Portrait{Design: e.Design, Team: p.entrant.Team, Paint: e.Paint}.Draw(u.Canvas, icon)
	r = r.Inset(widget.Gap, widget.Gap+2)

	top := r.CutTop(r.H / 2)
	figures := fmt.Sprintf("%d t · walk %d · jump %d · %s", e.Tons, e.Walk, e.Scales().Hexes*e.Jump, originOf(e))
	if u.Compact() {
		figures = fmt.Sprintf("%d t · %s", e.Tons, originOf(e))
	}
	if !e.IsMech() && !u.Compact() {
		figures = narrate.Figures(e.Design)
	}
	figuresRoom := top.CutRight(u.Measure(figures, widget.Small) + widget.Gap)
	name := e.Name()
	if e.Alias != "" && e.IsMech() {
		name += " (" + e.Alias + ")"
	}
	u.Text(top, name, widget.Label)
	u.Text(figuresRoom, figures, widget.Small.In(widget.Bright).Right())

	p.appraisals.Legality(u, &r, e.Design)
	worth := fmt.Sprint("BV ", p.appraisals.Of(e.Design).BV)
	switch {
	case !e.IsMech():
	case u.Compact():
		worth = fmt.Sprint("rating ", roster.Rating(e.Design))
	default:
		worth += fmt.Sprint(" · rating ", roster.Rating(e.Design))
	}
	r.CutRight(u.Text(r, worth, widget.Small.Right()) + widget.Margin)
	if barred := p.admissions.of(p.limits, e.Design); barred != nil {
		u.Text(r, "Barred: it"+strings.TrimPrefix(barred.Error(), "the "+e.Name()), widget.Small.In(widget.Bad))
		return
	}
	u.Text(r, e.Armament(), widget.Small)
}

func originOf(e roster.Entry) string {
	switch {
	case e.File != "":
		return "yours"
	case e.Refit:
		return "refit"
	case e.Tech == rules.Clan:
		return "Clan"
	}
	return fmt.Sprint(e.Era)
}
