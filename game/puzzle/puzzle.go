// Package puzzle is positions from simulated duels in which one answer is clearly best. An answer is judged by its
// chance of winning, and no die is rolled for it.
package puzzle

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"sync"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/maps/names"
)

// Theme is what a puzzle is about.
type Theme uint8

// The themes.
const (
	Finish Theme = iota
	GetBehind
	Survive
	TimeTheDelay
	Themes
)

var themeNames = names.Of[Theme]{"finish it", "get behind it", "survive the volley", "time its delay"}

func (t Theme) String() string { return themeNames.Name(t) }

// MarshalText writes the theme's words.
func (t Theme) MarshalText() ([]byte, error) { return themeNames.Text(t) }

// UnmarshalText reads the theme's words.
func (t *Theme) UnmarshalText(text []byte) error { return themeNames.Parse(t, text) }

// Grade is how hard a puzzle is.
type Grade uint8

// A rookie solves an easy puzzle, and a champion one that is not hard.
const (
	Easy Grade = iota
	Medium
	Hard
)

var gradeNames = names.Of[Grade]{"easy", "medium", "hard"}

func (g Grade) String() string { return gradeNames.Name(g) }

// MarshalText writes the grade's word.
func (g Grade) MarshalText() ([]byte, error) { return gradeNames.Text(g) }

// UnmarshalText reads the grade's word.
func (g *Grade) UnmarshalText(text []byte) error { return gradeNames.Parse(g, text) }

// Source is a duel between two of the roster's designs, from which puzzles may come.
type Source struct {
	Arena  string    `json:"arena"`
	Models [2]string `json:"models"`
	Seed   uint64    `json:"seed"`
}

// Puzzle is a duel up to one decision, and two ways to answer that.
type Puzzle struct {
	Source
	Theme Theme `json:"theme"`
	Grade Grade `json:"grade"`
	// Solution is the best answer, and Tempting the likeliest wrong one.
	Solution []game.Given `json:"solution"`
	Tempting []game.Given `json:"tempting"`
	// Margin is how much more often the solution wins than the best answer that is unlike it.
	Margin  float64      `json:"margin"`
	History []game.Given `json:"history"`
}

//go:embed puzzles.json
var puzzlesFile []byte

// All lists the puzzles, the easiest first. The caller must not alter them.
var All = sync.OnceValue(func() (all []Puzzle) {
	if err := json.Unmarshal(puzzlesFile, &all); err != nil {
		panic("puzzle: " + err.Error())
	}
	return all
})

// designs is the roster as it comes, since a player's own weapon delays would make another position.
var designs = sync.OnceValue(func() *roster.Roster { return roster.Open(nil) })

// Key names a puzzle in a player's records, whatever its place in the list.
func (p *Puzzle) Key() string { return fmt.Sprint(p.Seed, "-", len(p.History)) }

// Begin sets the duel up.
func (s Source) Begin() (*game.Duel, error) {
	setup := game.OneOnOne(maps.BuiltIn(s.Arena), designs().Find(s.Models[0]), designs().Find(s.Models[1]))
	for i := range setup.Entrants {
		setup.Entrants[i].Computer.Level = game.Master
	}
	return game.NewDuel(bot.Prepare(setup), game.Seeded(s.Seed, 0))
}

// Position is the duel at the puzzle's decision, with a person to make it.
func (p *Puzzle) Position() (*game.Duel, error) {
	d, err := p.Begin()
	if err != nil {
		return nil, err
	}
	for _, given := range p.History {
		if _, err := d.Do(given.Command); err != nil {
			return nil, fmt.Errorf("turn %d: %w", given.Turn, err)
		}
	}
	return d.ForPractice(d.State().Actor().Team, game.Master), nil
}

// Commands is some given commands, without when and by whom.
func Commands(given []game.Given) (commands []game.Command) {
	for _, each := range given {
		commands = append(commands, each.Command)
	}
	return commands
}

// Task says what is asked, in the puzzle's position.
func (p *Puzzle) Task(s *game.State) string {
	task := [Themes]string{
		Finish:       "You have a chance to end it this turn.",
		GetBehind:    "There is a way to the enemy's back.",
		Survive:      "You are about to be hit hard, unless you see to it.",
		TimeTheDelay: "Look at the enemy's delay track: what cannot fire this turn?",
	}[p.Theme]
	switch s.Pending.Question {
	case game.HowToMove:
		return task + " You move second. Find your best move."
	case game.WhatToFire:
		return task + " Choose what to fire, or hold."
	}
	return task + " Choose your blow, or hold."
}
