package duel

import (
	"fmt"

	"mechduel/game"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// replayPanel is the screen while a duel's past is looked at. It shows each turn as it was recorded.
type replayPanel struct {
	baseDecider
	// whole is the duel as it stands, and past is the moment shown.
	whole, past *game.Duel
	// turn is the one about to begin. One beyond the last is the duel as it stands.
	turn    int
	running bool
	// rest counts the ticks since a turn finished playing.
	rest int
	// speed is which of replaySpeeds it plays at.
	speed int
	// study is set while one decision of the turn is being looked at, and reviewing while the review is open.
	study     *study
	reviewing bool
}

// replaySpeeds are in the order that the button steps through them.
var replaySpeeds = []struct {
	label string
	pace  float64
}{{"1×", 1}, {"2×", 2}, {"4×", 4}, {"½×", 0.5}}

// Replay goes back to the first turn, and plays the duel from there.
func (sc *Screen) Replay() {
	sc.replay = &replayPanel{baseDecider: baseDecider{sc}, whole: sc.client.History(), running: true}
	sc.replay.seek(1)
}

// Resume leaves any replay, for the duel as it stands.
func (sc *Screen) Resume() {
	if sc.replay != nil {
		sc.replay = nil
		sc.stopReviewing()
		sc.log = logView{tall: sc.log.tall}
		sc.abandonShow()
		sc.refresh()
	}
}

func (p *replayPanel) last() int { return len(p.whole.Turns()) + 1 }

// seek shows the start of a turn. Going back starts the log afresh.
func (p *replayPanel) seek(turn int) {
	turn = max(1, min(p.last(), turn))
	if turn < p.turn || p.turn == 0 || turn == p.turn && p.study != nil {
		p.log = logView{tall: p.log.tall, revision: p.log.revision}
	}
	p.turn = turn
	p.rest = 0
	p.study = nil
	p.past = p.whole.Until(turn)
	p.abandonShow()
	p.refresh()
}

// forward plays one turn.
func (p *replayPanel) forward() {
	before := p.state()
	logged := len(p.past.Log())
	if p.turn < p.last() {
		p.seek(p.turn + 1)
		p.animate(before, logged)
	}
	p.running = p.running && p.turn < p.last()
}

// tick plays the next turn after a pause, if the replay is running, and reports whether it did.
func (p *replayPanel) tick() bool {
	const pause = 30
	if p.study != nil {
		return p.study.catchUp()
	}
	p.rest++
	if !p.running || float64(p.rest)*p.pace() < pause {
		return false
	}
	p.forward()
	return true
}

func (p *replayPanel) prompt() string {
	if p.study != nil {
		return p.study.prompt()
	}
	if p.show.Untold() > 0 {
		return fmt.Sprintf("Replay: turn %d of %d.", p.turn-1, p.last()-1)
	}
	if p.turn == p.last() {
		return p.worded("Replay: the end. Drag the slider, or use the arrows.", "Replay: the end.")
	}
	return fmt.Sprintf("Replay: turn %d of %d is about to begin.", p.turn, p.last()-1)
}

func (p *replayPanel) scrubber(u *widget.UI, room rect) {
	turn := p.turn
	if u.Slider("turn", room, &turn, 1, p.last()) {
		p.later(func() {
			p.running = false
			p.seek(turn)
		})
	}
}

func (p *replayPanel) actions() []widget.Action {
	button := func(label string, key widget.Key, do func()) widget.Action {
		return widget.NewAction(label, key, func() { p.later(do) })
	}
	back := button("Back", widget.Left, func() {
		p.running = false
		if p.study != nil {
			p.seek(p.turn)
		} else {
			p.seek(p.turn - 1)
		}
	})
	next := button("Next", widget.Right, func() {
		p.running = false
		p.forward()
	})
	back.Repeats, next.Repeats = true, true
	play := button("Play", widget.Space, p.playOrPause).Named("Play")
	if p.running {
		play.Label = "Pause"
	}
	playOn := button("Play on from here", "O", func() { p.host.PlayOn(p.turn) })
	if p.Final {
		playOn.Refusal = rules.Refusal("this duel counts, and cannot be fought again")
	} else if p.turn == p.last() {
		playOn.Refusal = rules.Refusal("go back to an earlier turn first")
	}
	if p.study != nil {
		playOn = p.tryAgainAction()
	}
	speed := button(replaySpeeds[p.speed].label, "S", func() { p.speed = (p.speed + 1) % len(replaySpeeds) })
	speed = speed.Named("Replay speed").WithTip("The replay's own speed")
	speed.Repeats = true
	return widget.Centered([]widget.Action{back, play, next, speed, playOn, button("Leave", widget.Enter, p.Resume)})
}

// playOrPause also goes back to the first turn, if the replay is at its end.
func (p *replayPanel) playOrPause() {
	p.running = !p.running
	if p.turn == p.last() {
		p.seek(1)
	} else if p.study != nil {
		p.forward()
	}
}
