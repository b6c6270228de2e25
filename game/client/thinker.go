package client

import (
	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/task"
)

// thinker has the computer think off the caller's goroutine. A state never changes, so it is safe to share.
type thinker struct {
	about  *game.State
	answer chan thought
}

// thought is the computer's advice, or the panic that it met in giving it.
type thought struct {
	advice bot.Advice
	fault  error
}

// advise gives the advice for a state, if that is ready, and otherwise sees that it is being worked out.
func (t *thinker) advise(s *game.State, level game.Level) (advice bot.Advice, ready bool) {
	if t.about != s {
		t.begin(s, level)
	}
	select {
	case done := <-t.answer:
		t.about = nil
		task.Rethrow(done.fault)
		return done.advice, true
	default:
		return bot.Advice{}, false
	}
}

func (t *thinker) begin(s *game.State, level game.Level) {
	answer := make(chan thought, 1)
	t.about = s
	t.answer = answer
	go func() {
		var done thought
		done.fault = task.Try(func() error {
			done.advice = bot.Advise(s, level)
			return nil
		})
		answer <- done
	}()
}
