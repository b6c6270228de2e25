package chance

import (
	"testing"

	"mechduel/game"
	"mechduel/game/proving"
)

// One too many would be lost without a word, and one too few would leave the rest out of step with the network.
func TestThereAreAsManyFeaturesAsTheNetworkHasInputs(t *testing.T) {
	match := proving.Fitting(0)
	s, _, err := game.Start(match.Setup, &match.Dice)
	if err != nil {
		t.Fatal(err)
	}
	if got := len(describe(s, &s.Units[0], &s.Units[1], nil)); got != FeatureCount {
		t.Errorf("there are %d", got)
	}
}
