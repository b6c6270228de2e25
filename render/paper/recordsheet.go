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
	leastBody, mostBody = 126, 150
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

func (d *document) recordSheet(r *form) {
	page := d.newPage(false)
	d.banner(&page, recordTitle)
	d.particulars(&page, r)
	for _, q := range r.quirks {
		d.paragraph(&page, "Quirk, "+q.Name+": "+q.Summary, aside.in(ink))
	}
	d.heatScale(page.cutBottom(heatHeight), r.heat)
	page.cutBottom(gap)

	all := arsenal{r.weapons, r.ammo}
	body := max(leastBody, min(mostBody, page.h-gap-all.height(usualRow)))
	d.body(page.cutBottom(body), r)
	page.cutBottom(gap)

	first, rest := all.split(page.h)
	d.arsenal(page, first, r.note, !rest.empty())
	for !rest.empty() {
		page = d.newPage(false)
		d.banner(&page, r.mech+", continued")
		page.cutTop(gap)
		first, rest = rest.split(page.h)
		d.arsenal(page.cutTop(min(page.h, first.height(tallestRow))), first, r.name, !rest.empty())
	}
}

// field is a captioned line to write on, with its share of the page's width.
type field struct {
	caption, text string
	share         float64
}

func (d *document) particulars(page *box, r *form) {
	second := []field{
		{"Tons", r.tons, 5},
		{"Gunnery", r.gunnery, 7},
		{"Piloting", r.piloting, 7},
		{"Reflexes", r.reflexes, 7},
	}
	for i, mode := range gaits {
		second = append(
			second,
			field{caption: fmt.Sprintf("%s MP · %d heat", mode, mode.Heat()), text: r.speeds[i], share: 11.5},
		)
	}
	second = append(
		second,
		field{
			caption: fmt.Sprintf("Jump · 1 heat a hex, min %d", rules.MinJumpHeat),
			text:    r.jump,
			share:   17.5,
		},
		field{caption: "Heat sinks", text: r.sinks, share: 22},
	)
	for _, fields := range [][]field{{{"'Mech", r.mech, 37.5}, {"MechWarrior", r.name, 40.5}, {"Player", r.player, 22}}, second} {
		row := page.cutTop(fieldHeight)
		row.w += gap
		percent := row.w / 100
		for _, f := range fields {
			b := row.cutLeft(f.share * percent)
			b.cutRight(gap)
			b.cutTop(0.5)
			d.underline(b, faint)
			d.text(b.cutTop(2.2), strings.ToUpper(f.caption), label.sized(5.4))
			d.text(b, f.text, entry.sized(10).strong())
		}
	}
	page.cutTop(gap)
}
