package workshop

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/sim"
	"mechduel/game/trial"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/odds"
	"mechduel/ui/widget"
)

// duelsEach is how many a gauntlet fights against each opponent.
const duelsEach = 12

// trials is what is known of how the design would do in a duel.
type trials struct {
	appraisals inspect.Appraisals
	// damage is by range, for the design and any stock one. It is nil until it is first shown.
	damage []render.Plot
	// bouts is the gauntlet, once one has been started.
	bouts []*bout
}

type bout struct {
	opponent *rules.Design
	setup    game.Setup
	estimate odds.Estimate
	tally    *sim.Tally
}

func (t *trials) stop() {
	for _, b := range t.bouts {
		b.estimate.Stop()
	}
	t.bouts = nil
	t.damage = nil
}

// tick keeps the first unfinished bout going, and reports whether there is anything new to show.
func (t *trials) tick() (changed bool) {
	for _, b := range t.bouts {
		done := b.estimate.Done() // before the tally is read, which is then the last
		b.tally = b.estimate.Follow("", func() game.Setup { return b.setup })
		changed = b.estimate.Changed() || changed
		if !done {
			break
		}
	}
	return changed
}

func (s *Screen) startGauntlet() {
	s.trials.stop()
	for _, opponent := range trial.Gauntlet(s.design, s.files.Roster) {
		next := &bout{opponent: opponent, setup: trial.Bout(s.design, opponent), estimate: odds.Estimate{Duels: duelsEach}}
		s.trials.bouts = append(s.trials.bouts, next)
	}
}

func (s *Screen) drawTrials(u *widget.UI, r rect) {
	const gauntletWidth = 330
	s.drawGauntlet(u, u.Box(r.CutRight(gauntletWidth)))
	r.CutRight(2 * widget.Margin)
	s.drawDamage(u, r.CutTop(r.H/2))
	r.CutTop(widget.Margin)
	s.drawHeat(u, r)
}

func (s *Screen) drawDamage(u *widget.UI, r rect) {
	if s.trials.damage == nil {
		s.trials.damage = []render.Plot{{Name: "This design", Team: 0, Values: trial.DamageByRange(s.design)}}
		if s.stock != nil {
			stock := render.Plot{Name: s.stock.Name(), Team: 1, Values: trial.DamageByRange(s.stock)}
			s.trials.damage = append(s.trials.damage, stock)
		}
	}
	u.Text(r.CutTop(widget.Caption.Leading()), "DAMAGE A TURN, BY RANGE IN HEXES", widget.Caption)
	u.Paragraph(&r, "Every forward weapon as often as its delay allows, heat aside. A regular gunner "+
		"walks, and the target stands.",
		widget.Small)
	render.Plots(u.Canvas, r, 1, s.trials.damage)
}

func (s *Screen) drawHeat(u *widget.UI, r rect) {
	const turns = 12
	var lines []render.Plot
	for tic := range rules.TICs {
		line := render.Plot{Name: "TIC " + tic.String(), Team: game.Team(2 + tic)}
		for _, heat := range trial.HeatByTurn(s.design, tic, turns) {
			line.Values = append(line.Values, float64(heat))
		}
		lines = append(lines, line)
	}
	u.Text(r.CutTop(widget.Caption.Leading()), "HEAT, TURN BY TURN", widget.Caption)
	about := fmt.Sprintf("Standing, and firing one TIC whenever any of it is ready. A line ends at %d, "+
		"a certain shutdown.",
		rules.AutoShutdown)
	u.Paragraph(&r, about, widget.Small)
	render.Plots(u.Canvas, r, 0, lines)
}

func (s *Screen) drawGauntlet(u *widget.UI, r rect) {
	const rowHeight = 44
	u.Text(r.CutTop(widget.Caption.Leading()), "THE GAUNTLET", widget.Caption)
	const about = "The computer fights it %d times against each of the %d 'Mechs nearest in weight, in Steiner Stadium."
	u.Paragraph(&r, fmt.Sprintf(about, duelsEach, trial.GauntletSize), widget.Small)
	test := widget.NewAction("Test it", "G", s.startGauntlet)
	test.Centered = true
	if len(s.trials.bouts) > 0 {
		test.Refusal = rules.Refusal("the same dice would give the same result: change the design first")
	}
	u.Act(r.CutBottom(widget.Row), test)
	r.CutTop(widget.Gap)
	var all sim.Tally
	wins := 0
	for _, b := range s.trials.bouts {
		row := r.CutTop(rowHeight)
		render.Portrait{Design: b.opponent, Team: 1}.Draw(u.Canvas, row.CutLeft(rowHeight))
		score := "…"
		if b.tally != nil {
			score = fmt.Sprintf("%d of %d", b.tally.Wins[0], b.tally.Games)
			wins += b.tally.Wins[0]
			all.Games += b.tally.Games
		}
		row.CutRight(u.Text(row, score, widget.Label.Right()) + widget.Gap)
		u.Text(row.Inset(widget.Gap, 0), b.opponent.Name(), widget.Body)
	}
	if all.Games == 0 {
		return
	}
	r.CutTop(widget.Gap)
	u.Text(r.CutTop(widget.Heading.Leading()), fmt.Sprintf("It wins %.0f%%", 100*all.Share(wins)), widget.Heading)
	margin := fmt.Sprintf("± %.0f, over %s", 100*all.Margin(wins), narrate.Count(all.Games, "duel", "duels"))
	if all.Games < duelsEach*len(s.trials.bouts) {
		margin += " so far"
	}
	u.Text(r.CutTop(widget.Small.Leading()), margin, widget.Small)
}
