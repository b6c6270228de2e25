package duel

import (
	"fmt"
	"reflect"
	"slices"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/bot"
	"mechduel/game/narrate"
	"mechduel/game/review"
	"mechduel/game/task"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// study is one decision of a replay, with what was played beside what a master would have.
type study struct {
	review.Decision
	// weighing is set until the best is known.
	weighing     *task.Job[review.Decision]
	played, best sketch
}

// sketch is an answer, as the map shows it. A move has a preview, and an attack a target.
type sketch struct {
	command game.Command
	preview *advice.Preview
}

func sketchOf(s *game.State, commands []game.Command) (sk sketch) {
	if len(commands) == 0 {
		return sk
	}
	sk.command = commands[len(commands)-1]
	if s.Pending.Question != game.HowToMove {
		return sk
	}
	if preview, err := advice.PreviewMove(s, sk.command, s.Enemies(s.Pending.Unit)[0]); err == nil {
		sk.preview = &preview
	}
	return sk
}

// examine shows a decision as its player saw it. One that has not been weighed is, in the background.
func (p *replayPanel) examine(d review.Decision) {
	past, err := p.whole.Before(d.Number, game.Dice{})
	if err != nil {
		p.refuse(err)
		return
	}
	p.running = false
	p.seek(d.State.Turn)
	p.past = past
	p.study = &study{}
	p.study.show(d)
	if d.Best.Commands == nil {
		p.study.weighing = task.Start(d.Weighed)
	}
	p.viewed = d.State.Pending.Unit
	p.tab = mapTab
	p.arena.Follow(d.State.Board.Sheet, d.State.Actor().At)
	p.refresh()
}

// studied is the decision that is being looked at, or nil.
func (sc *Screen) studied() *study {
	if sc.replay == nil {
		return nil
	}
	return sc.replay.study
}

func (st *study) show(d review.Decision) {
	st.Decision = d
	st.played = sketchOf(d.State, d.Played.Commands)
	st.best = sketchOf(d.State, d.Best.Commands)
}

func (st *study) thinking() bool { return st != nil && st.weighing != nil }

// catchUp takes in the best answer if it has just been found, and reports whether it had.
func (st *study) catchUp() bool {
	if !st.thinking() {
		return false
	}
	weighed, done := st.weighing.Result()
	if done {
		st.weighing = nil
		st.show(weighed)
	}
	return done
}

// hasBetter reports whether the best differs from what was played by enough to tell.
func (st *study) hasBetter() bool {
	return !st.thinking() && st.Loss() >= review.Negligible && !reflect.DeepEqual(st.Best.Commands, st.Played.Commands)
}

// ends lists where its moves would end.
func (st *study) ends() (positions []maps.Position) {
	if st == nil {
		return nil
	}
	for _, sk := range []sketch{st.played, st.best} {
		if sk.preview != nil {
			positions = append(positions, sk.preview.After.Actor().At)
		}
	}
	return positions
}

func (st *study) prompt() string {
	s := st.State
	return fmt.Sprintf("Turn %d, as %s was to %s.", s.Turn, s.Name(s.Pending.Unit), s.Pending.Question)
}

// suggestAction examines the next decision.
func (p *replayPanel) suggestAction() widget.Action {
	action := widget.NewAction("Suggest", "K", func() { p.later(p.examineNext) })
	action.Repeats = true
	if p.study != nil {
		action.Label = "Next choice"
	}
	refusal := p.MayReview()
	if len(p.state().Units) > review.MostUnits {
		refusal = rules.Refusal("there are too many units to weigh a decision")
	}
	return action.Named("Suggest").WithTip("Go to the next decision, and see what a master would have done.").
		Unless(refusal)
}

func (p *replayPanel) examineNext() {
	after := -1
	if p.study != nil {
		after = p.study.Number
	}
	for turn := p.turn; turn < p.last(); turn++ {
		decisions := review.Decisions(p.whole, turn)
		if i := slices.IndexFunc(decisions, func(d review.Decision) bool { return d.Number > after }); i >= 0 {
			p.examine(decisions[i])
			return
		}
	}
	p.host.Say("No decision comes after this. Go back to an earlier turn.")
}

func (p *replayPanel) tryAgainAction() widget.Action {
	number := p.study.Number
	again := widget.NewAction("Try it again from here", "O", func() { p.later(func() { p.TryAgain(number) }) })
	again.Tip = "Make this decision again, in a duel of its own, with new dice. The computer plays the other side."
	switch {
	case p.TryAgain == nil:
		again.Refusal = rules.Refusal("no other duel can be begun from here")
	case p.Final && p.whole.State().Result == nil:
		again.Refusal = rules.Refusal("this duel counts, so it must be finished first")
	}
	return again.AsPrimary()
}

func (p *replayPanel) card() (widget.Card, bool) {
	st := p.study
	if st == nil {
		return widget.Card{}, false
	}
	card := widget.Card{Title: "Played: " + st.Did()}
	switch {
	case st.thinking():
		card.Text = "A master is thinking…"
	case st.hasBetter():
		card.Title = "Better: " + st.Better()
		chances := narrate.Percent(st.Best.Chance) + ", against " + narrate.Percent(st.Played.Chance)
		card.Add("Chance of winning", chances, widget.Good)
		card.Text = widget.Sentence(st.Reason()) + "\nPlayed: " + st.Did() + "."
	default:
		card.Add("Chance of winning", narrate.Percent(st.Played.Chance), widget.Good)
		card.Text = "A master finds nothing better."
	}
	return card, true
}

func (p *replayPanel) marks(u *widget.UI, _ maps.Hex) {
	switch st := p.study; {
	case st == nil:
	case st.hasBetter():
		p.drawSketch(u, st.played, widget.Bad, 0.4)
		p.drawSketch(u, st.best, widget.Good, 0.85)
	default:
		p.drawSketch(u, st.played, widget.Good, 0.85)
	}
}

func (p *replayPanel) drawSketch(u *widget.UI, sk sketch, color canvas.Color, opacity float64) {
	s := p.study.State
	if sk.preview != nil {
		after := sk.preview.After.Actor()
		p.arena.Region(u.Canvas, []maps.Hex{after.At.Hex}, color, 0.35)
		p.arena.Trail(u.Canvas, sk.preview.Course, color)
		if jump, jumps := sk.command.(game.Jump); jumps {
			p.arena.JumpCounter(u.Canvas, jump.To, after.Team)
		}
		p.arena.Ghost(u.Canvas, after, opacity)
	}
	if target, attacks := targetOf(sk.command); attacks {
		p.arena.Trail(u.Canvas, []maps.Hex{s.Actor().At.Hex, s.HexOf(target)}, color)
		p.arena.Reticle(u.Canvas, s.HexOf(target))
	}
}

func targetOf(c game.Command) (target game.Target, attacks bool) {
	switch c := c.(type) {
	case game.Fire:
		return c.Target, true
	case game.Strike:
		return c.Target, true
	}
	return target, false
}

// drawTags names the two answers where they end. It goes over the units, which would hide it.
func (p *replayPanel) drawTags(u *widget.UI) {
	st := p.study
	if st == nil || st.thinking() {
		return
	}
	tagged := map[maps.Hex]float64{}
	tag := func(sk sketch, word string, appraisal bot.Appraisal, color canvas.Color) {
		h := st.State.Actor().At.Hex
		if sk.preview != nil {
			h = sk.preview.After.Actor().At.Hex
		} else {
			word += ": " + review.Words(st.State, appraisal.Commands)
		}
		const lineHeight = 19
		foot := p.arena.Center(h).Add(pt{Y: p.arena.Radius()*0.7 + tagged[h]})
		tagged[h] += lineHeight
		render.Tag(u.Canvas, foot, word, tagSize+1, color)
	}
	if !st.hasBetter() {
		tag(st.played, "played", st.Played, widget.Good)
		return
	}
	tag(st.best, "better", st.Best, widget.Good)
	tag(st.played, "played", st.Played, widget.Bad)
}

// adjust picks out the weapons of the better volley.
func (p *replayPanel) adjust(v *sheet.View) {
	if p.study == nil {
		return
	}
	if fire, fires := p.study.best.command.(game.Fire); fires {
		v.Picked = fire.Trigger.Mounts(&p.study.State.Actor().Mech)
	}
}
