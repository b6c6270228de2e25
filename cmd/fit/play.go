package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/proving"
	"mechduel/game/task"
)

// mostTurns is where a duel is left unfinished. The network's own estimate stands in for the rest.
const mostTurns = 60

// playedDuel is a line of a file of duels: all that is needed to go through one again.
type playedDuel struct {
	Number   int          `json:"number"`
	Commands []game.Given `json:"commands"`
	// Strayed lists the turns with a deliberately careless decision. They show the network bad places to be in.
	Strayed []int `json:"strayed"`
}

func start(number int) (*game.State, *game.Dice, error) {
	match := proving.Fitting(number).Seated(game.Veteran)
	s, _, err := game.Start(bot.Prepare(match.Setup), &match.Dice)
	return s, &match.Dice, err
}

// playDuels has a level play some of the duels for fitting, and writes them to a file.
func playDuels(level game.Level, first, count int, path string) error {
	lines := make([][]byte, count)
	faults := make([]error, count)
	task.Each(count, func(_, i int) {
		played, err := play(level, first+i)
		if err == nil {
			lines[i], err = json.Marshal(played)
		}
		faults[i] = err
	})
	if err := errors.Join(faults...); err != nil {
		return err
	}
	return writeLines(path, lines...)
}

func play(level game.Level, number int) (playedDuel, error) {
	const randomIn100, rookieIn100 = 2, 4
	played := playedDuel{Number: number}
	random := rand.New(rand.NewPCG(uint64(number), 0))
	careless, err := bot.New("random", uint64(number), 0)
	if err != nil {
		return played, err
	}
	s, dice, err := start(number)
	for err == nil && s.Result == nil && s.Turn <= mostTurns {
		chooser := bot.At(level)
		if draw := random.IntN(100); draw < randomIn100+rookieIn100 {
			played.Strayed = append(played.Strayed, s.Turn)
			chooser = bot.At(game.Rookie)
			if draw < randomIn100 {
				chooser = careless
			}
		}
		c := chooser.Choose(s)
		played.Commands = append(played.Commands, game.Given{Turn: s.Turn, By: s.Pending.Unit, Command: c})
		_, err = s.Apply(c, dice, nil)
	}
	return played, err
}

// readDuels goes through the duels of a file again.
func readDuels(path string) ([]experience, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	lines := bytes.Split(bytes.TrimSpace(data), []byte("\n"))
	duels := make([]experience, len(lines))
	faults := make([]error, len(lines))
	task.Each(len(lines), func(_, i int) {
		var played playedDuel
		err := json.Unmarshal(lines[i], &played)
		if err == nil {
			duels[i], err = relive(played)
		}
		if err != nil {
			faults[i] = fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
	})
	return duels, cmp.Or(faults...)
}
