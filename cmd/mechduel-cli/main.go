// Command mechduel-cli looks up weapons, 'Mechs and sight lines, and plays duels, with no display.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/store"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

// The exit statuses.
const (
	exitOK = iota
	exitBadInput
	exitBadUsage
)

// usageError is a fault in how the program was called, not in what it was given to read.
type usageError struct{ error }

// action carries out a command, given the arguments that are not flags.
type action func(s *invocation, args []string) error

// command is one subcommand. Its setUp declares any flags, and returns what to do once they are parsed.
type command struct {
	name, args, summary string
	minArgs, maxArgs    int
	setUp               func(*pflag.FlagSet) action
}

// noFlags is the setUp of a command that has no flags of its own.
func noFlags(run action) func(*pflag.FlagSet) action {
	return func(*pflag.FlagSet) action { return run }
}

var commands = []command{
	{name: "weapons", summary: "the duel weapons table", setUp: noFlags(listWeapons)},
	{name: "units", summary: "the roster", setUp: listUnits},
	{
		name:    "unit",
		args:    "UNIT",
		summary: "one design: a roster model, or the path of a design, .mtf, .ssw or .blk file",
		minArgs: 1,
		maxArgs: 1,
		setUp:   showUnit,
	},
	{
		name:    "import",
		args:    "PATH...",
		summary: "keep designs, maps, duels and careers: files, folders or zips",
		minArgs: 1,
		maxArgs: math.MaxInt,
		setUp:   noFlags(importFiles),
	},
	{name: "options", summary: "the optional rules", setUp: noFlags(listOptions)},
	{
		name:    "map",
		args:    "MAP",
		summary: "one map: built in, or the path of a map, scenario or .board file",
		minArgs: 1,
		maxArgs: 1,
		setUp:   showMap,
	},
	{
		name:    "los",
		args:    "MAP HEX HEX",
		summary: "range and sight between two standing 'Mechs",
		minArgs: 3,
		maxArgs: 3,
		setUp:   noFlags(lineOfSight),
	},
	{
		name:    "sheet",
		args:    "[UNIT]",
		summary: "a record sheet as a PDF: filled in for a design, or else blank",
		minArgs: 0,
		maxArgs: 1,
		setUp:   printSheet,
	},
	{name: "career", summary: "a career played by the computer", setUp: liveCareer},
	{name: "campaign", summary: "a House campaign played by the computer", setUp: playCampaign},
	{
		name:    "play",
		args:    "[FILE]",
		summary: "run a duel written as text, from a file or standard input",
		minArgs: 0,
		maxArgs: 1,
		setUp:   play,
	},
	{
		name:    "sim",
		args:    "FORCE FORCE",
		summary: "have bots fight many duels or battles; a FORCE is units joined by +",
		minArgs: 2,
		maxArgs: 2,
		setUp:   simulate,
	},
	{
		name:    "review",
		args:    "FILE.duel",
		summary: "a saved duel's chances by turn, and each side's costliest decisions",
		minArgs: 1,
		maxArgs: 1,
		setUp:   noFlags(reviewDuel),
	},
}

// invocation is what a command runs with.
type invocation struct {
	in        io.Reader
	out, errs io.Writer
	files     store.Store
	json      bool
	delays    string
	// terminal is set when errs is a terminal.
	terminal bool
	// designs is the roster, once it has been read.
	designs *roster.Roster
}

func main() {
	info, err := os.Stderr.Stat()
	terminal := err == nil && info.Mode()&os.ModeCharDevice != 0
	s := &invocation{in: os.Stdin, out: os.Stdout, errs: os.Stderr, files: store.UserDir(), terminal: terminal}
	os.Exit(run(os.Args[1:], s))
}

func run(args []string, s *invocation) int {
	err := s.dispatch(args)
	if err == nil {
		return exitOK
	}
	_, _ = fmt.Fprintln(s.errs, "mechduel-cli:", err)
	if _, ok := errors.AsType[usageError](err); ok {
		return exitBadUsage
	}
	return exitBadInput
}

func usage() string {
	var text strings.Builder
	text.WriteString("usage: mechduel-cli COMMAND [--json] [--delays FILE]\n\n")
	for _, c := range commands {
		fmt.Fprintf(&text, "  %-18s %s\n", c.name+" "+c.args, c.summary)
	}
	return text.String() + "\nAdd --help to a command for its flags."
}

func (s *invocation) dispatch(args []string) error {
	if len(args) > 1 && args[0] == "--json" {
		args = append(slices.Clone(args[1:]), "--json")
	}
	if len(args) == 0 {
		return usageError{errors.New("no command given\n" + usage())}
	}
	if slices.Contains([]string{"help", "--help", "-h"}, args[0]) {
		return s.print(usage() + "\n")
	}
	if args[0] == "--version" {
		return s.print("mechduel-cli " + game.Version + "\n")
	}
	i := slices.IndexFunc(commands, func(c command) bool { return c.name == args[0] })
	if i < 0 {
		return usageError{fmt.Errorf("%q is not a command\n%s", args[0], usage())}
	}
	c := commands[i]
	flags := pflag.NewFlagSet(args[0], pflag.ContinueOnError)
	flags.Usage = func() {}
	flags.BoolVar(&s.json, "json", false, "write JSON")
	flags.StringVar(&s.delays, "delays", "", "use the weapon delays in this `FILE`")
	do := c.setUp(flags)
	help := fmt.Sprintf("usage: mechduel-cli %s %s\n%s", c.name, c.args, flags.FlagUsages())
	err := flags.Parse(args[1:])
	switch {
	case errors.Is(err, pflag.ErrHelp):
		return s.print(help)
	case err != nil:
		return usageError{fmt.Errorf("%w\n%s", err, help)}
	case flags.NArg() < c.minArgs || flags.NArg() > c.maxArgs:
		return usageError{errors.New("wrong number of arguments\n" + help)}
	}
	return do(s, flags.Args())
}

// roster loads the designs. A user's file that cannot be read is reported and passed over.
func (s *invocation) roster() (*roster.Roster, error) {
	if s.designs != nil {
		return s.designs, nil
	}
	r := roster.Open(s.files)
	if s.delays != "" {
		f, err := textfile.Open(s.delays)
		if err == nil {
			err = r.UseDelays(f)
		}
		if err != nil {
			return nil, err
		}
	}
	for _, problem := range r.Problems {
		_, _ = fmt.Fprintln(s.errs, "mechduel-cli: passing over", problem)
	}
	s.designs = r
	return r, nil
}

// design reads a UNIT argument.
func (s *invocation) design(unit string) (*rules.Design, error) {
	r, err := s.roster()
	if err != nil {
		return nil, err
	}
	return r.Resolve(unit)
}

func (s *invocation) print(text string) error {
	_, err := io.WriteString(s.out, text)
	return err
}

// answer writes value as JSON, or else the text for people, with its tabs lined up.
func answer[T any](s *invocation, value T, text string) error {
	if s.json {
		out := json.NewEncoder(s.out)
		out.SetEscapeHTML(false)
		return out.Encode(value)
	}
	table := tabwriter.NewWriter(s.out, 0, 0, 2, ' ', 0)
	_, err := io.WriteString(table, text)
	return errors.Join(err, table.Flush())
}
