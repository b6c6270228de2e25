// Package bot holds the computer players. They see a state, never its dice.
package bot

import (
	"fmt"
	"strings"

	"mechduel/game"
)

// Bot answers the pending decision with a legal command.
type Bot interface {
	Choose(s *game.State) game.Command
}

// Names lists the bots.
func Names() []string { return []string{"random"} }

// New makes a bot by name. The same seed and stream always give the same play.
func New(name string, seed, stream uint64) (Bot, error) {
	if strings.EqualFold(name, "random") {
		return newRandom(seed, stream), nil
	}
	return nil, fmt.Errorf("%q is not a bot; the bots are: %s", name, strings.Join(Names(), ", "))
}
