package main

import (
	"errors"
	"fmt"
	"strings"

	"mechduel/game/library"
	"mechduel/game/narrate"
)

// importFiles stores what it can. It fails only if nothing could be.
func importFiles(s *invocation, paths []string) error {
	r, err := s.roster()
	if err != nil {
		return err
	}
	var sources []library.Source
	for _, path := range paths {
		sources = append(sources, library.OnDisk(path)...)
	}
	report := library.New(s.files, r).Import(sources, s.progressBar)
	if s.terminal {
		s.wipeProgress()
	}
	var text strings.Builder
	for _, remark := range report.Remarks {
		fmt.Fprintf(&text, "%s: %s\n", remark.File, remark.Text)
	}
	for _, refusal := range report.Refused {
		fmt.Fprintf(&text, "Refused %s\n", refusal)
	}
	imported := narrate.Count(report.Imported, "file", "files")
	fmt.Fprintf(&text, "Imported %s, and refused %d.\n", imported, len(report.Refused))
	if err := answer(s, report, text.String()); err != nil || report.Imported > 0 {
		return err
	}
	if len(report.Refused) > 0 {
		return fmt.Errorf("nothing was imported: %s", report.Refused[0])
	}
	return errors.New("nothing was imported: there is no design, map, duel or career there")
}

// progressBar draws on one line of a terminal.
func (s *invocation) progressBar(done, total int) bool {
	const width, updates = 30, 200
	if s.terminal && done%max(1, total/updates) == 0 {
		filled := width * done / total
		bar := strings.Repeat("#", filled) + strings.Repeat("-", width-filled)
		_, _ = fmt.Fprintf(s.errs, "\r[%s] %d of %d", bar, done, total)
	}
	return true
}

// wipeProgress blanks the terminal's line.
func (s *invocation) wipeProgress() { _, _ = fmt.Fprintf(s.errs, "\r%60s\r", "") }
