package ui

import (
	"cmp"
	"fmt"
	"mechduel/game"
	"mechduel/game/library"
	"mechduel/game/narrate"
	"mechduel/game/settings"
	"mechduel/rules"
	"mechduel/ui/widget"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
)

// bringIn imports files: a few at once, and any more behind a progress bar.
func (a *App) bringIn(sources []library.Source) {
	const few = 12
	isZip := func(s library.Source) bool { return strings.EqualFold(filepath.Ext(s.Name), ".zip") }
	a.library.Flush()
	a.career.flush()
	switch {
	case len(sources) == 0:
		a.Say("There is no design, map, duel or career there.")
	case a.importing:
		a.toImport = append(a.toImport, sources...)
	case len(sources) > few || slices.ContainsFunc(sources, isZip):
		a.importMany(sources)
	default:
		a.imported(a.library.Import(sources, nil), len(sources) == 1)
	}
}

// importDialog is the progress bar. Its figures are written from another goroutine.
type importDialog struct {
	done, of atomic.Int64
	stopped  atomic.Bool
}

func (d *importDialog) Frame(u *widget.UI) {
	const width = 520
	r := u.Modal("Importing", width, 2*widget.Row+widget.Margin)
	footer := r.CutBottom(widget.Row)
	done, of := d.done.Load(), max(1, d.of.Load())
	bar := r.CutTop(widget.Row).Inset(0, widget.Gap)
	u.Fill(bar, widget.Corner, widget.Backdrop)
	bar.W *= float64(done) / float64(of)
	u.Fill(bar, widget.Corner, widget.Accent)
	u.Trailing(&footer, action("Stop", widget.Escape, func() { d.stopped.Store(true) }))
	u.Text(footer, fmt.Sprintf("%d of %d files", done, of), widget.Body)
}

// importMany works on a copy of the roster, which takes its place at the end.
func (a *App) importMany(sources []library.Source) {
	bar, designs := &importDialog{}, a.roster.Clone()
	a.importing = true
	a.openDialog(bar)
	a.background(func() func() {
		report := library.New(a.platform.Files, designs).Import(sources, func(done, of int) bool {
			bar.done.Store(int64(done))
			bar.of.Store(int64(of))
			return !bar.stopped.Load()
		})
		return func() {
			*a.roster, a.importing = *designs, false
			a.dialogs = slices.DeleteFunc(a.dialogs, func(dialog view) bool { return dialog == view(bar) })
			a.imported(report, false)
			if more := a.toImport; more != nil {
				a.toImport = nil
				a.bringIn(more)
			}
		}
	})
}

// imported shows what an import came to. A duel, career or map that came alone is opened.
func (a *App) imported(report library.Report, alone bool) {
	a.stale = true
	if report.Settings {
		a.settings, _ = settings.Load(a.platform.Files) // it has just been checked
	}
	if report.Delays {
		a.rearm()
	}
	if p, picking := a.screen.(*pickerScreen); picking && len(report.Designs) > 0 {
		p.reveal(report.Designs[len(report.Designs)-1])
	}
	if _, atTitle := a.screen.(*titleScreen); atTitle && len(report.Items) > 0 {
		a.showTitle()
	}
	if !alone || report.Imported == 0 {
		a.tellOfImport(report)
		return
	}
	var remarks string
	for _, remark := range report.Remarks {
		remarks += " " + remark.Text
	}
	switch {
	case len(report.Designs) > 0:
		a.Say("The " + report.Designs[0].Name() + " is now in your roster." + remarks)
	case len(report.Items) > 0:
		a.openImported(report.Items[0], remarks)
	case report.Delays:
		a.Say("Those weapon delays now apply to new duels.")
	default:
		a.Say("Imported.")
	}
}

// openImported opens an item but, while a duel is being set up, takes a scenario's map for that.
func (a *App) openImported(item library.Item, remarks string) {
	if _, settingUp := a.screen.(*setupScreen); settingUp && item.Kind == library.Scenarios {
		a.withScenario(item, func(s game.Setup, _ string) { a.useSheet(s.Sheet) })
	} else {
		a.openItem(item)
	}
	if remarks != "" {
		text := strings.TrimSpace(remarks) + " Those hexes keep the rest of what they have."
		a.message("Some terrain is not modelled", text, a.dismiss("Close"))
	}
}

func (a *App) tellOfImport(report library.Report) {
	const mostLines = 200
	var lines []string
	for _, refusal := range report.Refused {
		lines = append(lines, "• "+refusal.String())
	}
	for _, remark := range report.Remarks {
		lines = append(lines, "• "+filepath.Base(remark.File)+": "+remark.Text)
	}
	if len(lines) > mostLines {
		lines = append(lines[:mostLines], fmt.Sprintf("… and %d more.", len(lines)-mostLines))
	}
	counts := map[library.Kind]int{library.Designs: len(report.Designs)}
	for _, item := range report.Items {
		counts[item.Kind]++
	}
	var sentences []string
	tell := func(kind library.Kind, one, many, where string) {
		if counts[kind] > 0 {
			sentences = append(sentences, narrate.Count(counts[kind], one+" is", many+" are")+" now "+where+".")
		}
	}
	tell(library.Designs, "design", "designs", "in your roster, under Yours")
	tell(library.Scenarios, "map", "maps", "at the gamemaster's table, and among the arenas")
	tell(library.Duels, "duel", "duels", "in the archive")
	tell(library.Careers, "career", "careers", "under Career")
	if report.Settings || report.Delays {
		sentences = append(sentences, "The imported settings now apply.")
	}
	summary := strings.Join(sentences, " ")
	switch {
	case len(report.Refused) > 0:
		a.message("Not everything could be opened", strings.TrimSpace(summary+"\n\n"+strings.Join(lines, "\n")), a.dismiss("Close"))
	case len(lines) > 0:
		a.message("Imported", summary+"\n\n"+strings.Join(lines, "\n"), a.dismiss("Close"))
	default:
		a.Say(cmp.Or(summary, "Nothing was imported."))
	}
}

// rearm gives the set-up's 'Mechs the roster's new weapons table.
func (a *App) rearm() {
	for i := range a.draft.Entrants {
		m := &a.draft.Entrants[i].Mech
		if design, err := rules.Build(m.Design.Blueprint, a.roster.Armory); err == nil {
			m.Design = design
		}
	}
	if p, picking := a.screen.(*pickerScreen); picking {
		p.filter()
	}
}
