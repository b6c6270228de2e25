package main

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"mechduel/game/chance"
	"mechduel/game/task"
)

// The schedule. Each round works the targets out afresh, and then passes over them twice.
const (
	rounds        = 14
	passesInRound = 2
	batchSize     = 128
	firstRate     = 0.003
	lastRate      = 0.0002
	weightDecay   = 0.05
	// A long reach carries the endings back to the openings quickly. A short one has less noise, for the details.
	firstReach = 1
	lastReach  = 0.6
	// oneHeldBackIn duels is not trained on, so that the report can say how well the rest carry over.
	oneHeldBackIn = 12
)

// train fits a network from nothing. The same duels always give the same network.
func train(duels []experience, report io.Writer) *chance.Network {
	random := rand.New(rand.NewPCG(1, 1))
	t := newTrainer(random)
	var examples []*turn
	var heldBack []experience
	for i := range duels {
		if i%oneHeldBackIn == 0 {
			heldBack = append(heldBack, duels[i])
			continue
		}
		for j := range duels[i].turns {
			if !duels[i].turns[j].strayed {
				examples = append(examples, &duels[i].turns[j])
			}
		}
	}
	for round := range rounds {
		progress := float64(round) / (rounds - 1)
		reach := firstReach + (lastReach-firstReach)*progress*progress
		task.Each(len(duels), func(_, i int) { duels[i].setTargets(&t.network, reach) })
		rate := firstRate * math.Pow(lastRate/firstRate, progress)
		for range passesInRound {
			random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
			for batch := range slices.Chunk(examples, batchSize) {
				t.step(batch, rate)
			}
		}
		loss, miss := judge(&t.network, heldBack)
		const line = "round %d, on %d turns: log loss %.4f, and %.2f points off target, in duels held back\n"
		_, _ = fmt.Fprintf(report, line, round+1, len(examples), loss, 100*miss)
	}
	for _, weight := range weightsOf(&t.network) {
		*weight = float32(math.Round(float64(*weight)*1000) / 1000) // more digits would only make the file longer
	}
	return &t.network
}

// judge is a network's mean log loss on how some duels ended, and its root mean square miss of their targets.
func judge(n *chance.Network, duels []experience) (loss, miss float64) {
	count := 0.0
	for _, duel := range duels {
		for _, t := range duel.turns {
			if duel.finished && !t.strayed {
				said := n.Chance(&t.start)
				loss -= duel.outcome*math.Log(said) + (1-duel.outcome)*math.Log(1-said)
				miss += (said - t.target) * (said - t.target)
				count++
			}
		}
	}
	return loss / count, math.Sqrt(miss / count)
}

// trainer descends the cross-entropy by Adam's method.
type trainer struct {
	network, gradient chance.Network
	weights, slopes   []*float32
	// drift and spread are running means of each slope, and of its square.
	drift, spread []float64
	steps         float64
}

func newTrainer(random *rand.Rand) *trainer {
	const firstSize = 0.05
	t := &trainer{}
	t.weights = weightsOf(&t.network)
	t.slopes = weightsOf(&t.gradient)
	t.drift = make([]float64, len(t.weights))
	t.spread = make([]float64, len(t.weights))
	for _, weight := range t.weights {
		*weight = float32(firstSize * random.NormFloat64())
	}
	return t
}

func weightsOf(n *chance.Network) (all []*float32) {
	rows := [][]float32{n.MovesFirst[:], n.Bias[:], n.Out[:], n.Direct[:]}
	for feature := range n.Own {
		rows = append(rows, n.Own[feature][:], n.Enemy[feature][:])
	}
	for _, row := range rows {
		for i := range row {
			all = append(all, &row[i])
		}
	}
	return all
}

func (t *trainer) step(batch []*turn, rate float64) {
	const driftMemory, spreadMemory, tiny = 0.9, 0.999, 1e-8
	t.gradient = chance.Network{}
	for _, example := range batch {
		t.addSlopes(example)
	}
	t.steps++
	driftSeen := 1 - math.Pow(driftMemory, t.steps)
	spreadSeen := 1 - math.Pow(spreadMemory, t.steps)
	for i, weight := range t.weights {
		slope := float64(*t.slopes[i]) / float64(len(batch))
		t.drift[i] += (1 - driftMemory) * (slope - t.drift[i])
		t.spread[i] += (1 - spreadMemory) * (slope*slope - t.spread[i])
		stride := t.drift[i] / driftSeen / (math.Sqrt(t.spread[i]/spreadSeen) + tiny)
		*weight -= float32(rate * (stride + weightDecay*float64(*weight)))
	}
}

// addSlopes adds one example's part of the gradient.
func (t *trainer) addSlopes(example *turn) {
	n, g, p := &t.network, &t.gradient, &example.start
	mover := 1 - int(p.FirstMovesFirst)
	sums, direct := n.Sums(p)
	sums = n.WithMover(sums, mover)
	miss := float32(n.ChanceFrom(sums, direct) - example.target)
	for side, pull := range [2]float32{miss, -miss} {
		var back chance.Layer
		for neuron, sum := range sums[side] {
			if sum > 0 {
				g.Out[neuron] += pull * sum
				back[neuron] = pull * n.Out[neuron]
			}
		}
		g.Bias.Add(&back, 1)
		if side == mover {
			g.MovesFirst.Add(&back, 1)
		}
		for feature := range n.Own {
			g.Direct[feature] += pull * p.Features[side][feature]
			g.Own[feature].Add(&back, p.Features[side][feature])
			g.Enemy[feature].Add(&back, p.Features[1-side][feature])
		}
	}
}
