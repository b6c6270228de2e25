// Package odds has the simulator fight a match in the background, to tell the player the chances.
package odds

import (
	"slices"
	"sync/atomic"

	"mechduel/game"
	"mechduel/game/sim"
	"mechduel/game/task"
)

// fewest is how many duels make a tally worth showing, and how many more make it worth showing again.
const fewest = 6

// Estimate follows one match at a time, for as long as that stays the same.
type Estimate struct {
	// Duels is how many to fight, if there are two entrants. Larger fights get fewer.
	Duels int

	match string
	run   *run
	// shown counts the tallies worth showing that have come. It is -1 once the last has.
	shown int
}

// run is shared with the goroutine that fights the duels.
type run struct {
	tally         atomic.Pointer[sim.Tally]
	stopped, over atomic.Bool
	// fault may be read once it is over.
	fault error
}

// Follow starts again if the match, as some text sums it up, has changed.
// It gives the tally so far, or nil while that has too few duels to go by.
func (e *Estimate) Follow(match string, setUp func() game.Setup) *sim.Tally {
	if e.run == nil || match != e.match {
		e.Stop()
		e.match = match
		e.run = start(setUp(), e.Duels)
	}
	tally := e.run.tally.Load()
	if tally == nil || tally.Games < fewest {
		return nil
	}
	return tally
}

func start(setup game.Setup, duels int) *run {
	// The player may go on editing the entrants.
	setup.Entrants = slices.Clone(setup.Entrants)
	for i := range setup.Entrants {
		e := &setup.Entrants[i]
		e.Mech = e.Mech.Clone()
		// A master would keep every core busy for minutes.
		e.Computer.Level = min(e.Computer.Level, game.Champion)
	}
	r := &run{}
	config := sim.Config{Setup: setup, Games: 2 * duels / len(setup.Entrants), Seed: 1, Cores: 1}
	config.Progress = func(t sim.Tally) bool {
		r.tally.Store(&t)
		return !r.stopped.Load()
	}
	go func() {
		r.fault = task.Try(func() error {
			_, err := sim.Run(config)
			return err
		})
		r.over.Store(true)
	}()
	return r
}

// Stop gives up on the match.
func (e *Estimate) Stop() {
	if e.run != nil {
		e.run.stopped.Store(true)
		e.run = nil
	}
}

// Done reports whether every duel has been fought.
func (e *Estimate) Done() bool { return e.run != nil && e.run.over.Load() }

// Changed reports whether there are enough new duels to be worth showing.
func (e *Estimate) Changed() bool {
	before := e.shown
	if e.Done() {
		task.Rethrow(e.run.fault) // any other error is a match that cannot be fought, and has no odds
		e.shown = -1
	} else if e.run != nil && e.run.tally.Load() != nil {
		e.shown = e.run.tally.Load().Games / fewest
	}
	return e.shown != before
}
