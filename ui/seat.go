package ui

import (
	"fmt"
	"slices"
	"sync/atomic"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/sim"
	"mechduel/game/world"
	"mechduel/render"
	"mechduel/ui/widget"
)

var levelBlurbs = [game.Levels]string{
	"Somebody at this screen plays it.",
	"Sound but greedy: it takes the best shot going, and gives no thought to yours.",
	"It plans its heat, watches your delay track, and guards its back.",
	"A veteran that also tries every move that you could answer with.",
}

// showSeat edits who plays an entrant, and calls done when that is over.
func (a *App) showSeat(e *game.Entrant, done func()) {
	const width, height = 760, 500
	rivals := world.Top20()
	selected := 1 + slices.IndexFunc(rivals, func(r world.Rival) bool { return r.Style == e.Computer.Style && r.Style != game.Style{} })
	a.openDialog(viewFunc(func(u *widget.UI) {
		r := u.Modal("Who plays "+e.Name+"?", width, height)
		footer := r.CutBottom(widget.Row)
		r.CutBottom(widget.Margin)
		widget.Choice(u, "level", r.CutTop(widget.Row+widget.Gap), &e.Computer.Level, "Human", "Rookie", "Veteran", "Champion")
		u.Text(r.CutTop(widget.Row), levelBlurbs[e.Computer.Level], widget.Body)
		u.Trailing(&footer, primary("Done", widget.Escape, func() { a.closeDialog(); done() }))
		if !e.Computer.Taken() {
			return
		}
		u.Text(footer, "The computer sets its own TICs when the duel starts.", widget.Small)
		u.Text(r.CutTop(widget.Row), "IN THE STYLE OF", widget.Caption)
		before := selected
		u.List("style", r, len(rivals)+1, 46, &selected, func(i int, row rect) {
			name, tactics := "Nobody", "Whatever suits the 'Mech."
			if i > 0 {
				name, tactics = fmt.Sprintf("%d. %s", rivals[i-1].Rank, rivals[i-1].Name), rivals[i-1].Tactics
			}
			row = row.Inset(0, 3)
			u.Text(row.CutTop(row.H/2), name, widget.Label)
			u.Text(row, tactics, widget.Small)
		})
		if selected != before {
			if e.Computer.Style = (game.Style{}); selected > 0 {
				e.Computer.Style = rivals[selected-1].Style
			}
		}
	}))
}

// odds has the simulator fight a match in the background, for as long as the match stays the same.
type odds struct {
	match string
	// run is the tally so far. Replacing it stops the simulator that writes to it.
	run   atomic.Pointer[atomic.Pointer[sim.Tally]]
	shown int
}

// follow starts again if the match has changed, and gives the tally so far.
func (o *odds) follow(setup game.Setup) *sim.Tally {
	const duels = 60
	match := fmt.Sprintf("%p %v %v %v %v", setup.Sheet, setup.Options, setup.TimeLimit, setup.TagTeam, setup.Celsius)
	setup.Entrants = slices.Clone(setup.Entrants)
	for i, e := range setup.Entrants {
		match += fmt.Sprintf("%p %v %v %v %v", e.Mech.Design, e.Team, e.Computer, e.Mech.Pilot, e.Mech.Weapons)
		setup.Entrants[i].Mech = e.Mech.Clone()
	}
	if match != o.match || o.run.Load() == nil {
		run := new(atomic.Pointer[sim.Tally])
		o.match = match
		o.run.Store(run)
		go func() {
			_, _ = sim.Run(sim.Config{Setup: setup, Games: 2 * duels / len(setup.Entrants), Seed: 1, Cores: 1, Progress: func(t sim.Tally) bool {
				run.Store(&t)
				return o.run.Load() == run
			}})
		}()
	}
	return o.run.Load().Load()
}

// changed reports whether there are enough new duels to be worth showing.
func (o *odds) changed() bool {
	const every = 5
	run, before := o.run.Load(), o.shown
	if run != nil && run.Load() != nil {
		o.shown = run.Load().Games / every
	}
	return o.shown != before
}

func (s *setupScreen) Tick(bool) bool { return s.odds.changed() }

func (s *setupScreen) Release() { s.odds.run.Store(nil) }

func (s *setupScreen) drawOdds(u *widget.UI, r rect) {
	const fewest = 5
	if !s.platform.Odds || s.draft.Validate() != nil {
		return
	}
	tally := s.odds.follow(s.draft)
	if tally == nil || tally.Games < fewest {
		u.Text(r, "Working out the odds…", widget.Small)
		return
	}
	u.Explain(r, func() widget.Card {
		return widget.Card{Text: "The computer fights this match against itself, playing any person's seat as a veteran. The margin is for 95% confidence."}
	})
	line, margin := r.CutTop(r.H*0.55), 0.0
	for _, team := range s.draft.Teams() {
		wins := tally.Wins[team]
		margin = max(margin, tally.Margin(wins))
		render.FlowName(u.Canvas, &line, team, fmt.Sprintf("%.0f%%  ", 100*tally.Share(wins)), widget.Label.In(render.TeamText(team)))
	}
	u.Text(r, fmt.Sprintf("Odds, ± %.0f, over %s", 100*margin, narrate.Count(tally.Games, "duel", "duels")), widget.Small)
}
