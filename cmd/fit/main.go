// Command fit makes what the game learns from duels that the computer plays against itself: the network that
// estimates the chance of winning, and the puzzles.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"

	"mechduel/game"
	"mechduel/game/store"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "fit:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 5 && args[0] == "play":
		var level game.Level
		first, badFirst := strconv.Atoi(args[2])
		count, badCount := strconv.Atoi(args[3])
		if err := errors.Join(level.UnmarshalText([]byte(args[1])), badFirst, badCount); err != nil {
			return err
		}
		return playDuels(level, first, count, args[4])
	case len(args) >= 3 && args[0] == "train":
		return trainOn(args[2:], args[1])
	case len(args) == 3 && args[0] == "puzzles":
		count, err := strconv.Atoi(args[1])
		if err != nil {
			return err
		}
		return minePuzzles(count, args[2])
	}
	return errors.New("usage: fit play LEVEL FIRST COUNT DUELS, fit train NETWORK DUELS [DUELS], " +
		"or fit puzzles COUNT PUZZLES")
}

// trainOn fits a network to the duels in some files, and writes it.
func trainOn(files []string, path string) error {
	var duels []experience
	for _, file := range files {
		more, err := readDuels(file)
		if err != nil {
			return err
		}
		duels = append(duels, more...)
	}
	data, err := json.Marshal(train(duels, os.Stdout))
	if err != nil {
		return err
	}
	return writeLines(path, data)
}

func writeLines(path string, lines ...[]byte) error {
	return store.WriteFile(path, func(w io.Writer) error {
		_, err := fmt.Fprintf(w, "%s\n", bytes.Join(lines, []byte("\n")))
		return err
	})
}
