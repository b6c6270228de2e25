// Package sim has bots fight many duels.
package sim

import (
	"fmt"
	"io"
	"runtime"

	"golang.org/x/sync/errgroup"

	"mechduel/game"
	"mechduel/game/bot"
)

// Config is a run of duels. Each has dice of its own, so the outcome does not
// depend on how many cores play them.
type Config struct {
	Setup game.Setup
	// Bots names a bot for each team.
	Bots  []string
	Games int
	Seed  uint64
	// Events, if not nil, gets every event as a line of JSON, in order.
	Events io.Writer
}

// Tally is the outcome of a run. Wins is by team, and Turns is the total.
type Tally struct {
	Games int   `json:"games"`
	Wins  []int `json:"wins"`
	Draws int   `json:"draws"`
	Turns int   `json:"turns"`
}

type outcome struct {
	end    *game.State
	events []byte
}

// batch is how many duels are in hand at once, which bounds memory.
const batch = 64

// Run plays the duels.
func Run(c Config) (Tally, error) {
	tally := Tally{Games: c.Games, Wins: make([]int, len(c.Bots))}
	for first := 0; first < c.Games; first += batch {
		outcomes := make([]outcome, min(batch, c.Games-first))
		var workers errgroup.Group
		workers.SetLimit(runtime.GOMAXPROCS(0))
		for i := range outcomes {
			workers.Go(func() (err error) {
				outcomes[i], err = c.play(first + i)
				return err
			})
		}
		if err := workers.Wait(); err != nil {
			return tally, err
		}
		for _, o := range outcomes {
			if tally.Turns += o.end.Turn; o.end.Result.Winner == nil {
				tally.Draws++
			} else {
				tally.Wins[*o.end.Result.Winner]++
			}
			if c.Events == nil {
				continue
			}
			if _, err := c.Events.Write(o.events); err != nil {
				return tally, err
			}
		}
	}
	return tally, nil
}

func (c Config) play(number int) (o outcome, err error) {
	bots := make([]bot.Bot, len(c.Bots))
	for team, name := range c.Bots {
		if bots[team], err = bot.New(name, c.Seed, uint64(number*game.MaxUnits+team)); err != nil {
			return o, err
		}
	}
	dice := game.Seeded(c.Seed, uint64(number))
	s, log, err := game.Start(c.Setup, &dice)
	for err == nil {
		if c.Events != nil {
			o.events, err = AppendEvents(o.events, number, log)
		}
		if err != nil || s.Result != nil {
			break
		}
		if log, err = s.Apply(bots[s.Actor().Team].Choose(s), &dice, log[:0]); err != nil {
			err = fmt.Errorf("game %d, turn %d: the bot's command was refused: %w", number, s.Turn, err)
		}
	}
	o.end = s
	return o, err
}

// AppendEvents writes records as lines of JSON, each with its game's number.
func AppendEvents(out []byte, number int, log []game.Record) ([]byte, error) {
	for _, record := range log {
		object, err := record.MarshalJSON()
		if err != nil {
			return out, err
		}
		out = append(append(fmt.Appendf(out, `{"game":%d,`, number), object[1:]...), '\n')
	}
	return out, nil
}
