package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/store"
	"mechduel/rules"
)

type careerJSON struct {
	Months     int              `json:"months"`
	Bouts      int              `json:"bouts"`
	Wins       int              `json:"wins"`
	Reputation rules.Reputation `json:"reputation"`
	CBills     rules.CBills     `json:"cbills"`
	Rank       *int             `json:"rank"`
	Dead       bool             `json:"dead"`
	// TitleBout is the number of the bout that won the title.
	TitleBout int `json:"title_bout,omitempty"`
	Gunnery   int `json:"gunnery"`
	Piloting  int `json:"piloting"`
	// Ended is null while the career goes on.
	Ended *career.Ending   `json:"ended"`
	Class rules.ArenaClass `json:"class"`
	Debt  rules.CBills     `json:"debt"`
}

func liveCareer(flags *pflag.FlagSet) action {
	months := flags.Int("months", 12, "how many months to live")
	seed := flags.Int64("seed", 1, "the same seed gives the same career")
	name := flags.String("bot", game.Veteran.String(), "the `LEVEL` that fights the bouts: rookie to master")
	difficulty := flags.String("difficulty", career.Normal.String(), "the `WORD` for it: easy, normal or hard")
	plan := flags.String("strategy", career.Sensible.String(),
		"the `WAY` to live it: sensible, freelance, loyal, gambler or blind")
	inClassOne := flags.Bool("class-one", false, "begin in an exoskeleton")
	defend := flags.Bool("defend", false, "go on after winning the title, and do not retire with it")
	mortal := flags.Bool("mortal", false, "let a death end the career")
	options := flags.StringSlice("option", nil, "switch on the optional rule or preset with this `NAME`")
	save := flags.String("save", "", "write the career to this `FILE`, for the game to open")
	return func(s *invocation, _ []string) error {
		var level game.Level
		if level.UnmarshalText([]byte(*name)) != nil || level == game.Human || *months < 0 {
			return usageError{errors.New("--months cannot be negative, and --bot is rookie, veteran, champion or master")}
		}
		start := career.Enlistment{Warrior: career.Newcomer("Dana Yates"), Mortal: *mortal, InClassOne: *inClassOne}
		var strategy career.Strategy
		err := errors.Join(start.Difficulty.UnmarshalText([]byte(*difficulty)), strategy.UnmarshalText([]byte(*plan)))
		if err != nil {
			return usageError{err}
		}
		start.Options, err = s.expand(*options)
		if err != nil {
			return err
		}
		r, err := s.roster()
		if err != nil {
			return err
		}
		c, err := start.Begin(uint64(*seed), r)
		lived := 0
		for ; err == nil && lived < *months && !c.Over(); lived++ {
			err = c.PlayMonthAs(strategy, career.At(level))
			if err == nil && c.IsChampion() && !*defend {
				c.RetireOnTop()
			}
		}
		if err == nil && *save != "" {
			err = store.WriteFile(*save, func(w io.Writer) error {
				data, err := c.Snapshot()()
				_, failed := w.Write(data)
				return errors.Join(err, failed)
			})
		}
		if err != nil {
			return err
		}
		report := careerJSON{
			Months:     lived,
			Bouts:      c.Bouts,
			Wins:       c.Wins,
			Reputation: c.Reputation,
			CBills:     c.CBills,
			Dead:       c.Dead,
			TitleBout:  c.Ladder.Crowned,
			Gunnery:    c.Warrior.Gunnery,
			Piloting:   c.Warrior.Piloting,
			Class:      c.Class,
			Debt:       c.Debt,
		}
		if c.Over() {
			report.Ended = &c.Ended
		}
		if rank, ranked := c.Rank(); ranked {
			report.Rank = &rank
		}
		return answer(s, report, careerText(c, lived))
	}
}

// careerText is the journal of the months lived, and then how the career stands.
func careerText(c *career.Career, lived int) (text string) {
	month := 0
	for _, e := range c.Journal {
		if e.Month > lived && !c.Over() {
			continue
		}
		if e.Month > month {
			month = e.Month
			text += career.DateOf(month) + "\n"
		}
		text += "  " + strings.TrimSpace(headline(e)+e.Text) + "\n"
	}
	text += fmt.Sprintf("\nWon %d of %d bouts. ", c.Wins, c.Bouts)
	return text + fmt.Sprintf("Reputation %d (%s), %s C-bills. %s\n", c.Reputation, c.Standing(), c.CBills, c.Goal())
}

func headline(e career.Entry) string {
	if e.Headline == "" {
		return ""
	}
	return strings.ToUpper(e.Headline) + ". "
}
