package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"mechduel/game/proving"
	"mechduel/game/puzzle"
	"mechduel/game/task"
)

// perTheme is how many puzzles of each theme are kept.
const perTheme = 16

// minePuzzles searches so many duels for puzzles, and writes the clearest.
func minePuzzles(duels int, path string) error {
	found := make([][]puzzle.Puzzle, duels)
	faults := make([]error, duels)
	task.Each(duels, func(_, number int) {
		setup := proving.Judging(number).Setup
		source := puzzle.Source{Arena: proving.ArenaKey(number), Seed: uint64(number)}
		for i, e := range setup.Entrants {
			source.Models[i] = e.Mech.Design.Name()
		}
		found[number], faults[number] = puzzle.Mine(source)
	})
	if err := cmp.Or(faults...); err != nil {
		return err
	}
	var lines [][]byte
	for _, p := range pickPuzzles(slices.Concat(found...)) {
		line, err := json.Marshal(p)
		if err != nil {
			return err
		}
		lines = append(lines, line)
	}
	return writeLines(path, []byte("["), bytes.Join(lines, []byte(",\n")), []byte("]"))
}

// pickPuzzles takes the clearest of each theme, from each grade in turn, and no two of a theme from one duel.
// It lists them by grade, with the themes mixed.
func pickPuzzles(all []puzzle.Puzzle) (picked []puzzle.Puzzle) {
	slices.SortStableFunc(all, func(a, b puzzle.Puzzle) int { return cmp.Compare(b.Margin, a.Margin) })
	var counts [puzzle.Themes]int
	for range perTheme {
		for grade := range puzzle.Hard + 1 {
			for theme := range puzzle.Themes {
				i := slices.IndexFunc(all, func(p puzzle.Puzzle) bool { return p.Theme == theme && p.Grade == grade })
				if i < 0 || counts[theme] == perTheme {
					continue
				}
				next := all[i]
				picked = append(picked, next)
				counts[theme]++
				all = slices.DeleteFunc(all, func(p puzzle.Puzzle) bool { return p.Seed == next.Seed && p.Theme == theme })
			}
		}
	}
	fmt.Println("puzzles by theme:", counts)
	slices.SortStableFunc(picked, func(a, b puzzle.Puzzle) int { return cmp.Compare(a.Grade, b.Grade) })
	return picked
}
