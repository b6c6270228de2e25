package main

import (
	"errors"
	"fmt"
	"mechduel/game/library"
	"mechduel/game/narrate"
	"strings"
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
		_, _ = fmt.Fprintf(s.errs, "\r%60s\r", "")
	}
	var text strings.Builder
	for _, remark := range report.Remarks {
		fmt.Fprintf(&text, "%s: %s\n", remark.File, remark.Text)
	}
	for _, refusal := range report.Refused {
		fmt.Fprintf(&text, "Refused %s\n", refusal)
	}
	fmt.Fprintf(
		&text,
		"Imported %s, and refused %d.\n",
		narrate.Count(report.Imported, "file", "files"),
		len(report.Refused),
	)
	if err := answer(s, report, text.String()); err != nil || report.Imported > 0 {
		return err
	}
	if len(report.Refused) > 0 {
		return fmt.Errorf("nothing was imported: %s", report.Refused[0])
	}
	return errors.New("nothing was imported: there is no design, map, duel or career there")
}

// progressBar draws on one line of a terminal.
func (s *invocation) progressBar(done, of int) bool {
	const width, updates = 30, 200
	if s.terminal && done%max(1, of/updates) == 0 {
		filled := width * done / of
		_, _ = fmt.Fprintf(
			s.errs,
			"\r[%s%s] %d of %d",
			strings.Repeat("#", filled),
			strings.Repeat("-", width-filled),
			done,
			of,
		)
	}
	return true
}
