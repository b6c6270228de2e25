package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/spf13/pflag"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/muster"
	"mechduel/game/narrate"
	"mechduel/game/script"
	"mechduel/game/settings"
	"mechduel/game/sim"
	"mechduel/game/store"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

func play(flags *pflag.FlagSet) action {
	save := flags.String("save", "", "write the duel as it stands at the end to this `FILE`, for the game to open")
	return func(s *invocation, args []string) error {
		r, err := s.roster()
		if err != nil {
			return err
		}
		var f textfile.File
		if len(args) == 0 || args[0] == "-" {
			f, err = textfile.Small.Read("stdin", s.in)
		} else {
			f, err = textfile.Open(args[0])
		}
		if err != nil {
			return err
		}
		duel, err := script.Run(f, r)
		if duel != nil {
			err = errors.Join(err, s.printLog(duel))
		}
		if err != nil || *save == "" {
			return err
		}
		return store.WriteFile(*save, func(w io.Writer) error {
			data, err := duel.Save()
			if err == nil {
				_, err = w.Write(data)
			}
			return err
		})
	}
}

// printLog prints a duel's events: as JSON, or in words by turn.
func (s *invocation) printLog(duel *game.Duel) error {
	if s.json {
		lines, err := sim.AppendEvents(nil, 0, duel.Log())
		return errors.Join(err, s.print(string(lines)))
	}
	var text strings.Builder
	state := duel.State()
	turn := 0
	for _, line := range narrate.Lines(state, duel.Log()) {
		if line.Turn != turn {
			turn = line.Turn
			fmt.Fprintf(&text, "Turn %d\n", turn)
		}
		fmt.Fprintf(&text, "  %s\n", line)
	}
	if state.Result == nil {
		fmt.Fprintf(&text, "Waiting for %s, in the %s phase.\n", state.Name(state.Pending.Unit), state.Phase)
	}
	return s.print(text.String())
}

func simulate(flags *pflag.FlagSet) action {
	var c sim.Config
	mapName := flags.String("map", "steiner", "a built-in `MAP`, or the path of a map file")
	botsHelp := "the two bots, as `A,B`: " + strings.Join(bot.Names(), ", ")
	flags.StringSliceVar(&c.Bots, "bots", []string{"veteran", "veteran"}, botsHelp)
	flags.IntVar(&c.Games, "games", 100, "how many duels")
	seed := flags.Int64("seed", 1, "the same seed gives the same duels")
	options := flags.StringSlice("option", nil, "switch on the optional rule or preset with this `NAME`")
	cold := flags.Int("cold", 0, "the temperature, from -20 to -60 `DEGREES`")
	scale := flags.String("rules", "duel", "the `RULES`: duel or standard")
	events := flags.String("events", "", "write every event to this `FILE`, one JSON object a line")
	return func(s *invocation, args []string) (err error) {
		if c.Games < 1 || len(c.Bots) != 2 {
			return usageError{errors.New("--games must be at least 1, and --bots must name two bots")}
		}
		for _, name := range c.Bots {
			if _, err := bot.New(name, 0, 0); err != nil {
				return usageError{err}
			}
		}
		if *options, err = s.expand(*options); err != nil {
			return err
		}
		ruleset, err := game.RulesetNamed(*scale)
		if err != nil {
			return usageError{err}
		}
		if c.Setup, err = s.opposing(*mapName, ruleset, args); err != nil {
			return err
		}
		c.Seed = uint64(*seed)
		c.Setup.Options = append(c.Setup.Options, *options...)
		c.Setup.Celsius = cmp.Or(*cold, c.Setup.Celsius)
		c.Progress = s.progress(c.Games)
		tally, err := runSim(c, *events)
		if err != nil {
			return err
		}
		report := simJSON{Tally: tally}
		for _, wins := range tally.Wins {
			report.Margins = append(report.Margins, math.Round(1e4*tally.Margin(wins))/1e4)
		}
		return answer(s, report, simText(c, tally))
	}
}

func simText(c sim.Config, tally sim.Tally) string {
	duels := narrate.Count(tally.Games, "duel", "duels")
	meanTurns := float64(tally.Turns) / float64(tally.Games)
	text := fmt.Sprintf("%s in %s, %.1f turns each\n", duels, c.Setup.Sheet.Name, meanTurns)
	share := func(n int) string {
		return fmt.Sprintf("%d\t%.1f%% ± %.1f\n", n, 100*tally.Share(n), 100*tally.Margin(n))
	}
	for i, team := range c.Setup.Teams() {
		var force []string
		for _, e := range c.Setup.Entrants {
			if e.Team == team {
				force = append(force, e.Mech.Design.Name())
			}
		}
		text += fmt.Sprintf("%s (%s)\t%s", strings.Join(force, " + "), c.Bots[i], share(tally.Wins[i]))
	}
	return text + "Draws\t" + share(tally.Draws) + "The margins are for 95% confidence.\n"
}

// expand turns the names of options, presets and the user's own sets into options.
func (s *invocation) expand(names []string) ([]string, error) {
	chosen, unread := settings.Load(s.files)
	var all []string
	for _, name := range names {
		if set, theirs := chosen.Sets[name]; theirs {
			all = append(all, set...)
		} else {
			all = append(all, name)
		}
	}
	options, err := game.ExpandOptions(all)
	switch {
	case err == nil:
		return options, nil
	case unread != nil:
		// The name may be that of a set in the file.
		return nil, unread
	}
	return nil, usageError{err}
}

type simJSON struct {
	sim.Tally
	Margins []float64 `json:"margins"`
}

// progress counts the duels off on one line of a terminal, and wipes it at the end. Elsewhere it is nil.
func (s *invocation) progress(games int) func(sim.Tally) bool {
	if !s.terminal {
		return nil
	}
	return func(t sim.Tally) bool {
		if t.Games == games {
			s.wipeProgress()
		} else if t.Games%max(1, games/200) == 0 {
			_, _ = fmt.Fprintf(s.errs, "\r%d of %d duels: %d to %d", t.Games, games, t.Wins[0], t.Wins[1])
		}
		return true
	}
}

// opposing sets two forces against each other. More than one unit to a side makes a duel a battle.
func (s *invocation) opposing(mapName string, ruleset *game.Ruleset, args []string) (game.Setup, error) {
	var forces [2][]*rules.Design
	for i, arg := range args {
		var err error
		if forces[i], err = s.force(arg); err != nil {
			return game.Setup{}, err
		}
	}
	setup, err := s.openMap(mapName)
	setup.TagTeam = false
	setup.PickStarts = false
	if !ruleset.Battle && len(forces[0])+len(forces[1]) == 2 {
		setup.Ruleset, setup.Mission, setup.Batteries = nil, game.Mission{}, nil
		setup.Entrants = game.OneOnOne(setup.Sheet, forces[0][0], forces[1][0]).Entrants
		return setup, err
	}
	if !ruleset.Battle {
		ruleset = game.DuelBattle()
	}
	if !setup.Rules().Battle {
		setup.TimeLimit = muster.UsualTimeLimit(ruleset)
	}
	setup.Ruleset = ruleset
	return muster.Battle(setup, forces[:]...), err
}

// force reads a FORCE argument. One unit's name or path may have a + of its own.
func (s *invocation) force(arg string) (force []*rules.Design, err error) {
	d, err := s.design(arg)
	if err == nil || !strings.Contains(arg, "+") {
		return []*rules.Design{d}, err
	}
	for name := range strings.SplitSeq(arg, "+") {
		if d, err = s.design(strings.TrimSpace(name)); err != nil {
			return nil, err
		}
		force = append(force, d)
	}
	return force, nil
}

func runSim(c sim.Config, eventsFile string) (tally sim.Tally, err error) {
	if eventsFile == "" {
		return sim.Run(c)
	}
	err = store.WriteFile(eventsFile, func(w io.Writer) error {
		buffered := bufio.NewWriter(w)
		c.Events = buffered
		tally, err = sim.Run(c)
		return errors.Join(err, buffered.Flush())
	})
	return tally, err
}
