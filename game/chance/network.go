package chance

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"
)

// Hidden is how many neurons look at a pair from each side.
const Hidden = 24

// Layer has a figure for each neuron.
type Layer [Hidden]float32

// Network scores each 'Mech of a pair against the other. The difference is the log of the first's odds, so that it
// cannot matter which is named first.
type Network struct {
	// Own and Enemy weigh each feature of the 'Mech being scored, and of the other.
	Own   [FeatureCount]Layer `json:"own"`
	Enemy [FeatureCount]Layer `json:"enemy"`
	// MovesFirst is added for the 'Mech that has lost the Initiative.
	MovesFirst Layer `json:"moves_first"`
	Bias       Layer `json:"bias"`
	// Out weighs the neurons, and Direct the 'Mech's features themselves.
	Out    Layer    `json:"out"`
	Direct Features `json:"direct"`
}

//go:embed network.json
var networkFile []byte

// Fitted is the network that comes with the game. The caller must not alter it.
var Fitted = sync.OnceValue(func() *Network {
	var n Network
	if err := json.Unmarshal(networkFile, &n); err != nil {
		panic("chance: " + err.Error())
	}
	return &n
})

// Chance is the first 'Mech's chance of winning.
func (n *Network) Chance(p *Position) (chance float64) {
	sums, direct := n.Sums(p)
	for mover, odds := range [2]float64{p.FirstMovesFirst, 1 - p.FirstMovesFirst} {
		if odds > 0 {
			chance += odds * n.ChanceFrom(n.WithMover(sums, mover), direct)
		}
	}
	return chance
}

// Sums is what reaches each side's neurons, but for the Initiative, and the part of the score that passes them by.
func (n *Network) Sums(p *Position) (sums [2]Layer, direct float32) {
	sums = [2]Layer{n.Bias, n.Bias}
	for side := range sums {
		for feature, value := range &p.Features[side] {
			if value != 0 {
				sums[side].Add(&n.Own[feature], value)
				sums[1-side].Add(&n.Enemy[feature], value)
			}
		}
	}
	for feature, weight := range &n.Direct {
		direct += weight * (p.Features[0][feature] - p.Features[1][feature])
	}
	return sums, direct
}

// WithMover adds to some sums that one side moves first.
func (n *Network) WithMover(sums [2]Layer, side int) [2]Layer {
	sums[side].Add(&n.MovesFirst, 1)
	return sums
}

// ChanceFrom finishes what Sums began.
func (n *Network) ChanceFrom(sums [2]Layer, direct float32) float64 {
	score := direct
	for neuron, weight := range &n.Out {
		score += weight * (max(0, sums[0][neuron]) - max(0, sums[1][neuron]))
	}
	return 1 / (1 + math.Exp(-float64(score)))
}

// Add adds a multiple of another layer.
func (l *Layer) Add(other *Layer, times float32) {
	// Four at a time, since this loop is most of the network's cost.
	for i := 0; i < Hidden; i += 4 {
		l[i] += times * other[i]
		l[i+1] += times * other[i+1]
		l[i+2] += times * other[i+2]
		l[i+3] += times * other[i+3]
	}
}
