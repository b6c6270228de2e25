package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"mechduel/game/store"
	"mechduel/render/paper"
)

// pdfRequest is the flags that ask for a PDF.
type pdfRequest struct{ file, size *string }

func pdfFlags(flags *pflag.FlagSet, usage string) pdfRequest {
	return pdfRequest{
		file: flags.String("pdf", "", usage),
		size: flags.String("paper", "A4", "the paper `SIZE`: A4 or Letter"),
	}
}

// write makes the PDF, if one was asked for.
func (p pdfRequest) write(print func(io.Writer, paper.Size) error) error {
	size, err := paper.ParseSize(*p.size)
	switch {
	case err != nil:
		return usageError{err}
	case *p.file == "":
		return nil
	}
	return store.WriteFile(*p.file, func(w io.Writer) error { return print(w, size) })
}

func printSheet(flags *pflag.FlagSet) action {
	pdf := pdfFlags(flags, "the `FILE` to write")
	pilot := flags.String("pilot", "", "the MechWarrior's `NAME`")
	return func(s *invocation, args []string) error {
		if *pdf.file == "" {
			return usageError{errors.New("sheet needs --pdf FILE")}
		}
		if len(args) == 0 {
			return pdf.write(paper.BlankSheet)
		}
		d, err := s.design(args[0])
		if err != nil {
			return err
		}
		e := paper.Undamaged(d)
		e.Name = *pilot
		s.warnOfLettering(e.Name, d.Name())
		return pdf.write(func(w io.Writer, size paper.Size) error { return paper.RecordSheets(w, size, e) })
	}
}

func (s *invocation) warnOfLettering(names ...string) {
	if warning := paper.LetteringWarning(names...); warning != "" {
		_, _ = fmt.Fprintln(s.errs, "mechduel-cli:", warning)
	}
}
