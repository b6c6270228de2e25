package client

import (
	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/bot"
)

// Assistant passes turns for a player who is waiting, and fetches suggestions. It knows only what its client does.
type Assistant struct {
	client Client
	waits  map[game.UnitID]advice.Wait
	// askedAbout is the state for which a suggestion is wanted, if one is.
	askedAbout *game.State
	champion   thinker
}

// NewAssistant helps the players of a client.
func NewAssistant(c Client) *Assistant {
	return &Assistant{client: c, waits: map[game.UnitID]advice.Wait{}}
}

// Wait has the acting unit stand and hold its fire until something changes.
func (a *Assistant) Wait() {
	s := a.client.State()
	a.waits[s.Pending.Unit] = advice.BeginWait(s)
	a.client.Submit(game.Pass{})
}

// AnyWaiting reports whether any unit is waiting.
func (a *Assistant) AnyWaiting() bool { return len(a.waits) > 0 }

// StopWaiting ends every wait.
func (a *Assistant) StopWaiting() { clear(a.waits) }

// Waiting reports whether the acting unit is waiting.
func (a *Assistant) Waiting() bool {
	s := a.client.State()
	_, waiting := a.waits[s.Pending.Unit]
	return waiting && s.Result == nil
}

// ReviewWait ends the acting unit's wait if there is cause to, and says what the cause is.
// Call it at each new decision.
func (a *Assistant) ReviewWait() (cause string) {
	if !a.Waiting() {
		return ""
	}
	s := a.client.State()
	cause = a.waits[s.Pending.Unit].Over(s)
	if cause != "" {
		delete(a.waits, s.Pending.Unit)
	}
	return cause
}

// Poll passes for a waiting unit, or else lets the others play. It reports whether anything changed.
func (a *Assistant) Poll() bool {
	if a.client.Poll() {
		return true
	}
	if !a.Waiting() || a.client.Paused() {
		return false
	}
	a.client.Submit(game.Pass{})
	return true
}

// AskForSuggestion sets a champion thinking about the pending decision.
func (a *Assistant) AskForSuggestion() { a.askedAbout = a.client.State() }

// Thinking reports whether a suggestion for the pending decision is on its way.
func (a *Assistant) Thinking() bool { return a.askedAbout == a.client.State() }

// Suggestion is what a champion would do. It is ready once, some time after it was asked for.
func (a *Assistant) Suggestion() (suggestion bot.Advice, ready bool) {
	if !a.Thinking() {
		return bot.Advice{}, false
	}
	suggestion, ready = a.champion.advise(a.askedAbout, game.Champion)
	if ready {
		a.askedAbout = nil
	}
	return suggestion, ready
}
