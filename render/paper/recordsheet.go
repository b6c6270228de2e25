package paper

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/record"
	"mechduel/rules"
)

const (
	recordTitle = "Duel Record Sheet"
	gap         = 1.6
	fieldHeight = 6.8
	// The body gives way to the weapons, down to where its slots are still legible.
	minBodyHeight, maxBodyHeight = 126, 150
)

// Undamaged is a design as it leaves the factory, with a regular MechWarrior yet to be named.
func Undamaged(d *rules.Design) game.Entrant {
	return game.Entrant{Mech: rules.NewMech(d, rules.DefaultPilot())}
}

// InDuel lists the 'Mechs of a duel as they now stand.
func InDuel(s *game.State) []game.Entrant {
	all := slices.Clone(s.Setup().Entrants)
	for i := range all {
		all[i].Mech = s.Units[i].Clone()
	}
	return all
}

// RecordSheets is Records for 'Mechs as they are given, under the book's rules.
func RecordSheets(w io.Writer, size Size, entrants ...game.Entrant) error {
	var sheets []record.Sheet
	for i := range entrants {
		e := &entrants[i]
		sheets = append(sheets, record.Sheet{Name: e.Name, Player: record.PlayerOf(e), Mech: &e.Mech})
	}
	return Records(w, size, sheets...)
}

// Records writes a PDF of filled-in record sheets. Each is one page,
// unless it has so many weapons and so much ammunition that the list must run on to a second.
func Records(w io.Writer, size Size, sheets ...record.Sheet) error {
	if err := size.check(); err != nil {
		return err
	}
	if len(sheets) == 0 {
		return errors.New("there is no 'Mech to print a record sheet for")
	}
	d := newDocument(size, recordTitle)
	for i, sheet := range sheets {
		if sheet.Mech == nil || sheet.Mech.Design == nil {
			return fmt.Errorf("record sheet %d has no design", i+1)
		}
		named := game.Entrant{Name: cmp.Or(sheet.Name, sheet.Mech.Design.Name()), Mech: *sheet.Mech}
		if err := named.Validate(); err != nil {
			return err
		}
		d.recordSheet(formOf(sheet))
	}
	return d.write(w)
}

// BlankSheet writes a PDF of one record sheet, to be filled in by hand.
func BlankSheet(w io.Writer, size Size) error {
	if err := size.check(); err != nil {
		return err
	}
	d := newDocument(size, recordTitle)
	d.recordSheet(blankForm())
	return d.write(w)
}

func (d *document) recordSheet(f *form) {
	page := d.newPage(false)
	header := page.cutTop(bannerHeight + 2*fieldHeight)
	page.cutTop(gap)
	if f.design != nil {
		d.portrait(header.cutLeft(header.h), f.design)
	}
	title := recordTitle
	if !f.kind().IsMech() || f.kind().Scales().Standard {
		title = f.title
	}
	d.banner(&header, title)
	d.headerFields(&header, f)
	for _, q := range f.quirks {
		d.paragraph(&page, "Quirk, "+q.Name+": "+q.Summary, aside.in(ink))
	}
	if f.collar.Points > 0 {
		d.collar(&page, f.collar)
	}
	all := arsenal{design: f.kind(), weapons: f.weapons, ammo: f.ammo}
	if f.kind().IsMech() {
		d.heatScale(page.cutBottom(heatHeight), f.kind().Scales(), f.heat)
		page.cutBottom(gap)
		body := max(minBodyHeight, min(maxBodyHeight, page.h-gap-all.height(usualRow)))
		d.body(page.cutBottom(body), f)
	} else {
		d.hull(page.cutBottom(maxBodyHeight), f)
	}
	page.cutBottom(gap)

	first, rest := all.split(page.h)
	d.arsenal(page, first, f.note, !rest.empty())
	for !rest.empty() {
		page = d.newPage(false)
		d.banner(&page, f.mech+", continued")
		page.cutTop(gap)
		first, rest = rest.split(page.h)
		d.arsenal(page.cutTop(min(page.h, first.height(tallestRow))), first, f.name, !rest.empty())
	}
}

// collar cuts a line from the page for an armor collar, with a pip for each of its points.
func (d *document) collar(page *box, c record.Collar) {
	const pipsWidth = 12 * widestPitch
	row := page.cutTop(widestPitch + 1)
	label := fmt.Sprintf("Collar, %d of %d:", c.Left, c.Points)
	d.text(row.cutLeft(d.measure(label, aside)+gap), label, aside.in(ink))
	d.pips(row.cutLeft(pipsWidth).inset(0, 0.5), tallyOf(c.Points, int16(c.Left)))
	d.text(row, c.Effect, aside.in(ink))
}

// field is a captioned line to write on, with its share of the page's width.
type field struct {
	caption, text string
	percent       float64
}

// headerFields writes the two rows under the banner, and cuts them off the page.
func (d *document) headerFields(page *box, f *form) {
	if !f.kind().IsMech() {
		d.hullFields(page, f)
		return
	}
	names := []field{
		{"'Mech", f.mech, 37.5},
		{"MechWarrior", f.name, 40.5},
		{"Player", f.player, 22},
	}
	figures := []field{
		{"Tons", f.tons, 5},
		{"Gunnery", f.gunnery, 7},
		{"Piloting", f.piloting, 7},
		{"Reflexes", f.reflexes, 7},
	}
	for i, mode := range record.GaitsOf(f.kind()) {
		caption := fmt.Sprintf("%s MP · %d heat", mode, mode.Heat())
		figures = append(figures, field{caption, f.speeds[i], 11.5})
	}
	jumpCaption := fmt.Sprintf("Jump · 1 heat a hex, min %d", f.kind().LeastJumpHeat())
	figures = append(figures, field{jumpCaption, f.jump, 17.5}, field{"Heat sinks", f.sinks, 22})

	d.fieldRow(page.cutTop(fieldHeight), names)
	d.fieldRow(page.cutTop(fieldHeight), figures)
}

func (d *document) fieldRow(row box, fields []field) {
	row.w += gap // the last field's gap falls in the margin
	onePercent := row.w / 100
	for _, f := range fields {
		b := row.cutLeft(f.percent * onePercent)
		b.cutRight(gap)
		b.cutTop(0.5)
		d.underline(b, faint)
		d.text(b.cutTop(2.2), strings.ToUpper(f.caption), label.sized(5.4))
		d.text(b, f.text, entry.sized(10).strong())
	}
}
