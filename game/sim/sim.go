// Package sim has bots fight many duels.
package sim

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"runtime"
	"slices"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/task"
)

// Config is a run of duels. Each has dice of its own, so the outcome does not
// depend on how many cores play them.
type Config struct {
	Setup game.Setup
	// Bots names a bot for each team. Without it each seat plays at its own level, and a person's as a veteran.
	Bots  []string
	Games int
	Seed  uint64
	// Events, if not nil, gets every event as a line of JSON, in order.
	Events io.Writer
	// Cores limits how many are used; 0 is all of them.
	Cores int
	// Progress, if not nil, is told the tally as it grows, and stops the run by returning false.
	Progress func(Tally) bool
}

// Tally is the outcome of a run. Wins is by team, and Turns is the total.
type Tally struct {
	Games int   `json:"games"`
	Wins  []int `json:"wins"`
	Draws int   `json:"draws"`
	Turns int   `json:"turns"`
}

// Share is the part of the games that some count is.
func (t Tally) Share(count int) float64 { return float64(count) / float64(max(1, t.Games)) }

// Margin is half the width of the 95% Wilson interval for a count's share.
func (t Tally) Margin(count int) float64 {
	const z = 1.96
	n := float64(max(1, t.Games))
	p := t.Share(count)
	return z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n)) / (1 + z*z/n)
}

// outcome is how one duel ended.
type outcome struct {
	end    *game.State
	events []byte
	err    error
}

// Run plays the duels. Only a few are in hand at once, which bounds memory.
func Run(c Config) (Tally, error) {
	if err := c.seatBots(); err != nil {
		return Tally{}, err
	}
	stop := make(chan struct{})
	defer close(stop)
	tally := Tally{Wins: make([]int, slices.Max(c.Setup.Teams())+1)}
	for result := range c.startGames(stop) {
		o := <-result
		if o.err == nil && c.Events != nil {
			_, o.err = c.Events.Write(o.events)
		}
		if o.err != nil {
			return tally, o.err
		}
		tally.add(o.end)
		if c.Progress != nil && !c.Progress(tally.clone()) {
			break
		}
	}
	return tally, nil
}

// add counts a finished duel.
func (t *Tally) add(end *game.State) {
	t.Games++
	t.Turns += end.Turn
	if end.Result.Winner == nil {
		t.Draws++
	} else {
		t.Wins[*end.Result.Winner]++
	}
}

func (t Tally) clone() Tally {
	t.Wins = slices.Clone(t.Wins)
	return t
}

// startGames plays the duels in the background until stop is closed.
// It queues a channel for each one's outcome, in the order of the games.
func (c Config) startGames(stop <-chan struct{}) <-chan chan outcome {
	const aheadPerCore = 8
	cores := cmp.Or(c.Cores, runtime.GOMAXPROCS(0))
	queue := make(chan chan outcome, cores*aheadPerCore)
	busy := make(chan struct{}, cores)
	go func() {
		defer close(queue)
		for number := range c.Games {
			result := make(chan outcome, 1)
			select {
			case queue <- result:
				busy <- struct{}{}
			case <-stop:
				return
			}
			go func() {
				var o outcome
				o.err = task.Try(func() error {
					o = c.play(number, stop)
					return o.err
				})
				result <- o
				<-busy
			}()
		}
	}()
	return queue
}

// seatBots gives every seat its bot's level, and lets the duelists set their TICs.
func (c *Config) seatBots() error {
	c.Setup.Entrants = slices.Clone(c.Setup.Entrants)
	for i := range c.Setup.Entrants {
		if e := &c.Setup.Entrants[i]; int(e.Team) < len(c.Bots) {
			e.Computer.Level = game.Human // as the random bot's stays
			_ = e.Computer.Level.UnmarshalText([]byte(c.Bots[e.Team]))
		}
	}
	c.Setup = bot.Prepare(c.Setup)
	return c.Setup.Validate()
}

// play fights one duel to its end, or until stop is closed.
func (c Config) play(number int, stop <-chan struct{}) (o outcome) {
	bots := make([]bot.Bot, len(c.Setup.Entrants))
	for i, e := range c.Setup.Entrants {
		bots[i] = bot.At(cmp.Or(e.Computer.Level, game.Veteran))
		if int(e.Team) < len(c.Bots) {
			stream := uint64(number*c.Setup.Rules().MostUnits + i)
			bots[i], o.err = bot.New(c.Bots[e.Team], c.Seed, stream)
			if o.err != nil {
				return o
			}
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
		select {
		case <-stop:
			return o
		default:
		}
		command := bots[s.Pending.Unit].Choose(s)
		log, err = s.Apply(command, &dice, log[:0])
		if err != nil {
			err = fmt.Errorf("game %d, turn %d: the bot's command was refused: %w", number, s.Turn, err)
		}
	}
	o.end = s
	o.err = err
	return o
}

// AppendEvents writes records as lines of JSON, each with its game's number.
func AppendEvents(out []byte, number int, log []game.Record) ([]byte, error) {
	for _, record := range log {
		object, err := record.MarshalJSON()
		if err != nil {
			return out, err
		}
		fields := object[1:] // all after the opening brace
		out = fmt.Appendf(out, `{"game":%d,`, number)
		out = append(out, fields...)
		out = append(out, '\n')
	}
	return out, nil
}
