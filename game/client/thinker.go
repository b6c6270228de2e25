package client

import (
	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/task"
)

// thinker has the computer think off the caller's goroutine. A state never changes, so it is safe to share.
type thinker struct {
	about   *game.State
	thought *task.Job[bot.Advice]
}

// advise gives the advice for a state, if that is ready, and otherwise sees that it is being worked out.
func (t *thinker) advise(s *game.State, level game.Level) (advice bot.Advice, ready bool) {
	if t.about != s {
		t.about = s
		t.thought = task.Start(func() bot.Advice { return bot.Advise(s, level) })
	}
	advice, ready = t.thought.Result()
	if ready {
		t.about = nil
	}
	return advice, ready
}
