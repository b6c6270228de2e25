package duel

import (
	"slices"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/bot"
	"mechduel/game/narrate"
	"mechduel/game/task"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// autopilot answers the decisions that no person is asked: the computer's, a lesson's, and those of a unit that waits.
type autopilot struct {
	// plan brings the computer's thoughts on this decision, while it is thinking.
	plan   chan thought
	waits  map[game.UnitID]advice.Wait
	paused bool
	// suggested is what a champion would do with this decision, once it has been asked.
	suggested []game.Command
}

// thought is the computer's advice, or the panic that it met in giving it.
type thought struct {
	bot.Advice
	fault error
}

func (sc *Screen) anyHuman() bool {
	return slices.ContainsFunc(sc.state().Setup().Entrants, func(e game.Entrant) bool { return !e.Computer.Taken() })
}

// automatic reports whether the pending decision is the autopilot's. A wait that is over ends here.
func (sc *Screen) automatic() bool {
	s := sc.state()
	if s.Result != nil {
		return false
	}
	if wait, waiting := sc.pilot.waits[s.Pending.Unit]; waiting {
		why := wait.Over(s)
		if why == "" {
			return true
		}
		delete(sc.pilot.waits, s.Pending.Unit)
		sc.host.Say("The wait is over: " + why + ".")
	}
	if sc.Coach != nil {
		_, unasked := sc.Coach.Unasked(s)
		return unasked
	}
	return s.Seat().Taken()
}

// Busy reports whether the duel will go on with no input.
func (sc *Screen) Busy() bool {
	_, watching := sc.decider.(onlooker)
	return !sc.pilot.paused && (watching || sc.pilot.plan != nil)
}

// think sets the computer to work on the decision, off the window's goroutine. A state never changes, so it is safe to share.
func (sc *Screen) think(level game.Level) {
	s, plan := sc.state(), make(chan thought, 1)
	sc.pilot.plan = plan
	go func() {
		var t thought
		t.fault = task.Try(func() error {
			t.Advice = bot.Advise(s, level)
			return nil
		})
		plan <- t
	}()
}

// fly makes an automatic decision, or takes in a suggestion, once there is one. It reports whether it did.
func (sc *Screen) fly() bool {
	s := sc.state()
	_, watching := sc.decider.(onlooker)
	_, waiting := sc.pilot.waits[s.Pending.Unit]
	_, reeling := sc.show.Struck()
	switch {
	case watching && (sc.pilot.paused || reeling):
	case sc.pilot.plan != nil:
		select {
		case plan := <-sc.pilot.plan:
			task.Rethrow(plan.fault)
			sc.pilot.plan = nil
			if watching {
				sc.Do(plan.Commands...)
			} else {
				sc.suggest(plan.Advice)
			}
			return true
		default:
		}
	case !watching:
	case waiting:
		sc.Do(game.Pass{})
		return true
	case sc.Coach != nil:
		if c, unasked := sc.Coach.Unasked(s); unasked {
			sc.Do(c)
		} else {
			sc.refresh()
		}
		return true
	default:
		sc.think(s.Seat().Level)
	}
	return false
}

// wait has the acting unit stand and hold its fire until something changes.
func (sc *Screen) wait() {
	sc.pilot.waits[sc.state().Pending.Unit] = advice.BeginWait(sc.state())
	sc.Do(game.Pass{})
}

// onlooker is the screen while the autopilot has the decision.
type onlooker struct{ undecided }

func (o onlooker) prompt() string {
	switch s := o.state(); {
	case o.pilot.paused:
		return "is paused."
	case s.Seat().Taken():
		return "is played by the computer, as a " + s.Seat().Level.String() + "."
	}
	return "waits."
}

func (o onlooker) actions() []widget.Action {
	if len(o.pilot.waits) > 0 {
		return []widget.Action{{Button: widget.Button{Label: "Stop waiting", Key: widget.Space, Centered: true}, Do: func() {
			o.later(func() { clear(o.pilot.waits); o.refresh() })
		}}}
	}
	if o.anyHuman() {
		return []widget.Action{{Button: widget.Button{Label: "Your opponent is deciding", Centered: true, Refusal: rules.Refusal("it is not your decision")}}}
	}
	label := "Pause"
	if o.pilot.paused {
		label = "Go on"
	}
	return []widget.Action{{
		Button: widget.Button{Name: "Pause", Label: label, Key: widget.Space, Centered: true, Selected: o.pilot.paused},
		Do:     func() { o.pilot.paused = !o.pilot.paused },
	}}
}

// suggest puts the computer's choice in the player's hand, unconfirmed, and says why.
func (sc *Screen) suggest(a bot.Advice) {
	s, c := sc.state(), a.Commands[len(a.Commands)-1]
	switch d := sc.decider.(type) {
	case *mover:
		d.takeUp(c)
	case *gunner:
		if fire, ok := c.(game.Fire); ok {
			d.fire, d.holds = fire, false
		}
	case *striker:
		if strike, ok := c.(game.Strike); ok {
			d.aimAt(strike.Target)
			if i := slices.IndexFunc(d.blows, func(b advice.Blow) bool { return b.Command == strike }); i >= 0 {
				d.chosen = i
			}
		}
	}
	sc.pilot.suggested = a.Commands
	sc.notices.advice = narrate.Capital(narrate.Command(s, c)) + ": " + a.Why + ". {K} again does it."
}

func (m *mover) takeUp(c game.Command) {
	switch c.(type) {
	case game.Jump:
		m.pinned = rules.Jump
	case game.Move, game.StandUp, game.Pass:
		m.pinned = rules.Still
	default:
		return
	}
	m.zones = nil
	m.adopt(c, nil)
}
