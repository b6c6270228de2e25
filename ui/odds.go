package ui

import (
	"fmt"
	"slices"
	"sync/atomic"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/sim"
	"mechduel/game/task"
	"mechduel/render"
	"mechduel/ui/widget"
)

// odds has the simulator fight a match in the background, for as long as the match stays the same.
type odds struct {
	duels int
	match string
	run   *oddsRun
	shown int
}

type oddsRun struct {
	tally         atomic.Pointer[sim.Tally]
	stopped, over atomic.Bool
	// fault may be read once it is over.
	fault error
}

// follow starts again if the match, as some text sums it up, has changed. It gives the tally so far.
func (o *odds) follow(match string, setUp func() game.Setup) *sim.Tally {
	if o.run == nil || match != o.match {
		o.stop()
		run, setup := &oddsRun{}, setUp()
		o.match, o.run, setup.Entrants = match, run, slices.Clone(setup.Entrants)
		for i := range setup.Entrants {
			setup.Entrants[i].Mech = setup.Entrants[i].Mech.Clone()
		}
		config := sim.Config{Setup: setup, Games: 2 * o.duels / len(setup.Entrants), Seed: 1, Cores: 1, Progress: func(t sim.Tally) bool {
			run.tally.Store(&t)
			return !run.stopped.Load()
		}}
		go func() {
			run.fault = task.Try(func() error {
				_, err := sim.Run(config)
				return err
			})
			run.over.Store(true)
		}()
	}
	return o.run.tally.Load()
}

func (o *odds) stop() {
	if o.run != nil {
		o.run.stopped.Store(true)
		o.run = nil
	}
}

func (o *odds) done() bool { return o.run != nil && o.run.over.Load() }

// changed reports whether there are enough new duels to be worth showing.
func (o *odds) changed() bool {
	const every = 6
	before := o.shown
	if o.done() {
		task.Rethrow(o.run.fault) // any other error is a match that cannot be fought, and has no odds
		o.shown = -1
	} else if o.run != nil && o.run.tally.Load() != nil {
		o.shown = o.run.tally.Load().Games / every
	}
	return o.shown != before
}

func (s *setupScreen) drawOdds(u *widget.UI, r rect) {
	const fewest = 6
	d := &s.draft
	if !s.platform.Odds || d.Validate() != nil {
		return
	}
	match := fmt.Sprintf("%p %v %v %v %v", d.Sheet, d.Options, d.TimeLimit, d.TagTeam, d.Celsius)
	for _, e := range d.Entrants {
		match += fmt.Sprintf("%p %v %v %v %v", e.Mech.Design, e.Team, e.Computer, e.Mech.Pilot, e.Mech.Weapons)
	}
	tally := s.odds.follow(match, func() game.Setup { return *d })
	if tally == nil || tally.Games < fewest {
		u.Text(r, "Working out the odds…", widget.Small)
		return
	}
	u.Explain(r, func() widget.Card {
		return widget.Card{Text: "The computer fights this match against itself, playing any person's seat as a veteran. The margin is for 95% confidence."}
	})
	line, margin := r.CutTop(r.H*0.55), 0.0
	for _, team := range d.Teams() {
		wins := tally.Wins[team]
		margin = max(margin, tally.Margin(wins))
		render.FlowName(u.Canvas, &line, team, fmt.Sprintf("%.0f%%  ", 100*tally.Share(wins)), widget.Label.In(render.TeamText(team)))
	}
	u.Text(r, fmt.Sprintf("Odds, ± %.0f, over %s", 100*margin, narrate.Count(tally.Games, "duel", "duels")), widget.Small)
}
