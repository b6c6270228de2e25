package duel

import (
	"fmt"

	"mechduel/game"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// replayPanel is the screen while a duel's past is looked at. It shows what was recorded, and re-runs nothing.
type replayPanel struct {
	baseDecider
	// whole is the duel as it stands, and past is the moment shown.
	whole, past *game.Duel
	// turn is the one about to begin. One beyond the last is the duel as it stands.
	turn    int
	running bool
	// rest counts the ticks since a turn finished playing.
	rest int
}

// Replay goes back to the first turn, and plays the duel from there.
func (sc *Screen) Replay() {
	sc.replay = &replayPanel{baseDecider: baseDecider{sc}, whole: sc.client.History(), running: true}
	sc.replay.seek(1)
}

// Resume leaves any replay, for the duel as it stands.
func (sc *Screen) Resume() {
	if sc.replay != nil {
		sc.replay = nil
		sc.log = logView{tall: sc.log.tall}
		sc.show.Skip()
		sc.refresh()
	}
}

func (r *replayPanel) last() int { return len(r.whole.Turns()) + 1 }

func (r *replayPanel) seek(turn int) {
	turn = max(1, min(r.last(), turn))
	if turn < r.turn || r.turn == 0 {
		r.log = logView{tall: r.log.tall, revision: r.log.revision}
	}
	r.turn, r.rest, r.past = turn, 0, r.whole.Until(turn)
	r.show.Skip()
	r.refresh()
}

// forward plays one turn.
func (r *replayPanel) forward() {
	before := r.state()
	logged := len(r.past.Log())
	if r.turn < r.last() {
		r.seek(r.turn + 1)
		r.animate(before, logged)
	}
	r.running = r.running && r.turn < r.last()
}

func (r *replayPanel) tick() bool {
	const pause = 30
	r.rest++
	if !r.running || float64(r.rest)*r.pace() < pause {
		return false
	}
	r.forward()
	return true
}

func (r *replayPanel) prompt() string {
	if r.turn == r.last() {
		return "Replay: the end. Drag the slider, or use the arrows."
	}
	return fmt.Sprintf("Replay: turn %d of %d is about to begin.", r.turn, r.last()-1)
}

func (r *replayPanel) scrubber(u *widget.UI, room rect) {
	if turn := r.turn; u.Slider("turn", room.Inset(widget.Gap, widget.Margin), &turn, 1, r.last()) {
		r.later(func() {
			r.running = false
			r.seek(turn)
		})
	}
}

func (r *replayPanel) actions() []widget.Action {
	button := func(label string, key widget.Key, refusal error, do func()) widget.Action {
		return widget.Action{
			Button: widget.Button{
				Label:    label,
				Key:      key,
				Centered: true,
				Refusal:  refusal,
				Repeats:  key == widget.Left || key == widget.Right,
			},
			Do: func() { r.later(do) },
		}
	}
	var noFork error
	if r.Final {
		noFork = rules.Refusal("this duel counts, and cannot be fought again")
	} else if r.turn == r.last() {
		noFork = rules.Refusal("go back to an earlier turn first")
	}
	play := button("Play", widget.Space, nil, func() {
		r.running = !r.running
		if r.turn == r.last() {
			r.seek(1)
		}
	})
	play.Name = "Play"
	if r.running {
		play.Label = "Pause"
	}
	return []widget.Action{
		button("Back", widget.Left, nil, func() {
			r.running = false
			r.seek(r.turn - 1)
		}), play,
		button("Next", widget.Right, nil, func() {
			r.running = false
			r.forward()
		}),
		button("Play on from here", "O", noFork, func() { r.host.PlayOn(r.turn) }),
		button("Leave", widget.Enter, nil, r.Resume),
	}
}
