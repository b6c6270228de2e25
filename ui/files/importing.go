package files

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"mechduel/game/library"
	"mechduel/game/narrate"
	"mechduel/ui/widget"
)

// Import brings files in: a few at once, and any more behind a progress bar.
func (m *Manager) Import(sources []library.Source) {
	const few = 12
	isZip := func(s library.Source) bool { return strings.EqualFold(filepath.Ext(s.Name), ".zip") }
	m.Hooks.Flush()
	switch {
	case len(sources) == 0:
		m.shell.Say("There is no design, map, duel or career there.")
	case m.importing:
		m.queued = append(m.queued, sources...)
	case len(sources) > few || slices.ContainsFunc(sources, isZip):
		m.importMany(sources)
	default:
		m.finishImport(m.Library.Import(sources, nil), len(sources) == 1)
	}
}

// Importing reports whether a progress bar is showing, which must be drawn again and again.
func (m *Manager) Importing() bool { return m.importing }

// progressBar has its figures written from another goroutine.
type progressBar struct {
	done, of atomic.Int64
	stopped  atomic.Bool
}

func (p *progressBar) advance(done, of int) (goOn bool) {
	p.done.Store(int64(done))
	p.of.Store(int64(of))
	return !p.stopped.Load()
}

func (p *progressBar) describe(u *widget.UI) widget.Dialog {
	done := p.done.Load()
	of := max(1, p.of.Load())
	body := func(r *rect) {
		bar := r.CutTop(widget.Row).Inset(0, widget.Gap)
		u.Fill(bar, widget.Corner, widget.Backdrop)
		bar.W *= float64(done) / float64(of)
		u.Fill(bar, widget.Corner, widget.Accent)
	}
	return widget.Dialog{
		Title:   "Importing",
		Width:   520,
		Body:    body,
		Buttons: []widget.Action{widget.NewAction("Stop", widget.Escape, func() { p.stopped.Store(true) })},
		Note:    fmt.Sprintf("%d of %d files", done, of),
	}
}

// importMany works on a copy of the roster, which takes its place at the end.
func (m *Manager) importMany(sources []library.Source) {
	bar := &progressBar{}
	dialog := m.shell.Dialog(bar.describe)
	designs := m.Roster.Clone()
	m.importing = true
	m.shell.Background(func() func() {
		report := library.New(m.shell.Platform.Files, designs).Import(sources, bar.advance)
		return func() {
			*m.Roster = *designs
			m.importing = false
			m.shell.RemoveDialog(dialog)
			m.finishImport(report, false)
			if more := m.queued; more != nil {
				m.queued = nil
				m.Import(more)
			}
		}
	})
}

// finishImport shows what an import came to.
func (m *Manager) finishImport(report library.Report, oneFile bool) {
	if report.Settings {
		_ = m.shell.LoadSettings() // they have just been checked
	}
	m.Hooks.Imported(report)
	if oneFile && report.Imported > 0 {
		m.tellOfOneFile(report)
	} else {
		m.tellOfMany(report)
	}
}

// tellOfOneFile opens a duel, career or map, and announces anything else.
func (m *Manager) tellOfOneFile(report library.Report) {
	var remarks string
	for _, remark := range report.Remarks {
		remarks += " " + remark.Text
	}
	switch {
	case len(report.Designs) > 0:
		m.shell.Say("The " + report.Designs[0].Name() + " is now in your roster." + remarks)
	case len(report.Items) > 0:
		m.Hooks.OpenImported(report.Items[0])
		if remarks != "" {
			text := strings.TrimSpace(remarks) + " Those hexes keep the rest of what they have."
			m.shell.Message("Some terrain is not modelled", text)
		}
	case report.Delays:
		m.shell.Say("Those weapon delays now apply to new duels.")
	default:
		m.shell.Say("Imported." + remarks)
	}
}

func (m *Manager) tellOfMany(report library.Report) {
	summary := summaryOf(report)
	findings := findingsOf(report)
	text := strings.TrimSpace(summary + "\n\n" + strings.Join(findings, "\n"))
	switch {
	case len(report.Refused) > 0:
		m.shell.Message("Not everything could be opened", text)
	case len(findings) > 0:
		m.shell.Message("Imported", text)
	default:
		m.shell.Say(cmp.Or(summary, "Nothing was imported."))
	}
}

// summaryOf says how many of each kind came in, and where to find them.
func summaryOf(report library.Report) string {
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
	if report.Settings {
		sentences = append(sentences, "The settings have been brought in.")
	}
	return strings.Join(sentences, " ")
}

// findingsOf has a line for each file that was refused or remarked on.
func findingsOf(report library.Report) []string {
	const mostLines = 200
	var lines []string
	for _, refusal := range report.Refused {
		refusal.File = filepath.Base(refusal.File)
		lines = append(lines, "• "+refusal.String())
	}
	for _, remark := range report.Remarks {
		lines = append(lines, "• "+filepath.Base(remark.File)+": "+remark.Text)
	}
	if len(lines) > mostLines {
		return append(lines[:mostLines], fmt.Sprintf("… and %d more.", len(lines)-mostLines))
	}
	return lines
}
