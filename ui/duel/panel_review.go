package duel

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/review"
	"mechduel/game/task"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// reviewer works a duel's review out in the background.
type reviewer struct {
	// shown is as much as the screen has taken in, and latest as much as is known.
	shown  *review.Review
	latest atomic.Pointer[review.Review]
	work   *task.Job[review.Review]
	stop   context.CancelFunc
	// commands is how many the duel had.
	commands int
	finished bool
}

func startReviewing(d *game.Duel) *reviewer {
	r := &reviewer{shown: new(review.Begin(d)), commands: len(d.Commands())}
	r.latest.Store(r.shown)
	ctx, stop := context.WithCancel(context.Background())
	r.stop = stop
	r.work = task.Start(func() review.Review {
		return review.Run(ctx, d, func(sofar review.Review) { r.latest.Store(&sofar) })
	})
	return r
}

// catchUp takes in whatever has been worked out since the last tick, and reports whether there was anything.
func (r *reviewer) catchUp() bool {
	_, r.finished = r.work.Result()
	before := r.shown
	r.shown = r.latest.Load()
	return r.shown != before
}

// stopReviewing drops a review that is not finished. One that is can be shown again.
func (sc *Screen) stopReviewing() {
	if sc.reviewer != nil && !sc.reviewer.finished {
		sc.reviewer.stop()
		sc.reviewer = nil
	}
}

// MayReview says why the duel cannot be reviewed yet, if it cannot.
func (sc *Screen) MayReview() error {
	switch s := sc.client.State(); {
	case s.Turn == 0 || s.Turn == 1 && s.Result == nil:
		return rules.Refusal("no turn has been finished")
	case sc.NoSuggestions && s.Result == nil:
		return errNoSuggestions
	}
	return nil
}

// Review opens a replay with the review beside it.
func (sc *Screen) Review() {
	sc.Replay()
	sc.replay.running = false
	sc.replay.openReview()
}

func (sc *Screen) showsReview() bool {
	return sc.replay != nil && sc.replay.reviewing && sc.reviewer != nil
}

func (p *replayPanel) openReview() {
	if p.reviewer == nil || p.reviewer.commands != len(p.whole.Commands()) {
		p.stopReviewing()
		p.reviewer = startReviewing(p.whole)
	}
	p.reviewing = true
	p.tab = sheetTab
}

// reviewAction puts the review in the record sheet's place, or takes it away.
func (p *replayPanel) reviewAction() widget.Action {
	toggle := widget.NewAction("Review", "R", func() { p.later(p.openReview) })
	if p.showsReview() {
		toggle.Selected = true
		toggle.Do = func() { p.later(func() { p.reviewing = false }) }
	}
	return toggle.WithTip("The chance of winning by turn, and the costliest decisions, in the record sheet's place.").
		Unless(p.MayReview())
}

func (p *replayPanel) drawReview(u *widget.UI, room rect) {
	reviewed := *p.reviewer.shown
	setup := p.state().Setup()
	u.Page("review", room, func(r *rect) {
		p.drawSwings(u, r, reviewed)
		for _, caveat := range reviewed.Caveats() {
			u.Paragraph(r, caveat, widget.Small)
		}
		for _, team := range setup.Teams() {
			if reviewed.Weighed {
				p.drawMistakes(u, r, reviewed, team)
			}
		}
	})
}

const swingsExplained = "The line is the chance of winning as each turn began. Under it, each turn's change is split " +
	"in two. Dice is how much better or worse it went than the same decisions usually would, Initiative included. " +
	"Choices is the rest: what both sides' decisions did. Up is good for %s. Pick a turn to go to it."

func (p *replayPanel) drawSwings(u *widget.UI, r *rect, reviewed review.Review) {
	const graphHeight = 196
	setup := p.state().Setup()
	side := narrate.Side(setup, reviewed.Team)
	heading := r.CutTop(widget.Label.Leading() + widget.Gap/2)
	if p.turn <= len(reviewed.Turns) {
		heading.CutRight(u.Text(heading, narrate.Percent(reviewed.ChanceAt(p.turn-1)), widget.Label.Right()) + widget.Gap)
	}
	u.Text(heading, side+"'s chance of winning", widget.Label)

	graph := render.Swings{Review: reviewed, Other: setup.Teams()[1], Turn: p.turn}
	area := r.CutTop(graphHeight)
	u.Unspoken(func() { graph.Draw(u.Canvas, area) })
	if u.Tapped("graph", area) {
		turn := graph.TurnAt(area, u.Mouse())
		p.later(func() {
			p.running = false
			p.seek(turn)
		})
	}
	key := r.CutTop(widget.Label.Leading() + widget.Gap)
	u.Explain(key, func() widget.Card { return widget.Card{Text: fmt.Sprintf(swingsExplained, side)} })
	status := fmt.Sprintf("%d of %d turns…", reviewed.Done(), len(reviewed.Turns))
	if reviewed.Done() == len(reviewed.Turns) {
		status = ""
		if p.turn <= len(reviewed.Turns) {
			turn := reviewed.Turns[p.turn-1]
			status = fmt.Sprintf("Turn %d: %s and %s", p.turn, review.Points(turn.Dice), review.Points(turn.Choices))
		}
	}
	key.CutRight(u.Text(key, status, widget.Small.Right()))
	render.SwingsKey(u.Canvas, key, reviewed, widget.Body.Strong())
}

func (p *replayPanel) drawMistakes(u *widget.UI, r *rect, reviewed review.Review, team game.Team) {
	const rowHeight = 46
	r.CutTop(widget.Gap)
	heading := r.CutTop(widget.Label.Leading() + widget.Gap)
	title := narrate.Side(p.state().Setup(), team) + "'s costliest decisions"
	render.FlowName(u.Canvas, &heading, team, title, widget.Label.In(render.TeamText(team)))
	mistakes := reviewed.Mistakes(team)
	if len(mistakes) == 0 {
		words := "None cost as much as a point."
		if reviewed.Done() < len(reviewed.Turns) {
			words = "None so far."
		}
		u.Paragraph(r, words, widget.Body.In(widget.Dim))
	}
	for place, m := range mistakes {
		var key widget.Key
		if number := review.Named*slices.Index(p.state().Setup().Teams(), team) + place; number < 9 {
			key = widget.NumberKey(number)
		}
		label := fmt.Sprintf("Turn %d: %s", m.State.Turn, m.Did())
		cost := narrate.Count(int(math.Round(100*m.Loss())), "point", "points")
		open := widget.NewAction(label, key, func() { p.later(func() { p.examine(m) }) })
		open = open.Named(fmt.Sprintf("%s's mistake %d", team, place+1))
		open.Detail = "It cost " + cost + p.worded(". Better: "+m.Better(), "")
		open.Selected = p.study != nil && p.study.Number == m.Number
		u.Grid(r, 1, rowHeight, open)
	}
}
