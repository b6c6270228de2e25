package bot

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"mechduel/rules"
)

// batchSize is how many samples share out the faces of each roll between them. Three batches in a row make each of
// the 36 throws of two dice exactly once.
const (
	batchSize     = 12
	throwsPerSlot = 36 / batchSize
)

// evenDice rolls for one sample of a turn. Across a batch, each roll has its fair share of high and low throws, so that
// a few samples say as much as many random ones. The nth roll for a purpose is the same whichever choice is being
// tried, so that no choice looks better for having had better dice.
type evenDice struct {
	seed   uint64
	sample int
	rolls  []purposeCount
}

type purposeCount struct {
	purpose string
	next    uint64
}

// throws lists the throws of two dice, lowest total first.
var throws = func() (all []rules.Roll) {
	for i := range 36 {
		all = append(all, rules.Roll{rules.Die(i/6 + 1), rules.Die(i%6 + 1)})
	}
	slices.SortStableFunc(all, func(a, b rules.Roll) int { return a.Total() - b.Total() })
	return all
}()

// shuffles has some ways to deal a batch's slots to its samples.
var shuffles = func() (all [1024][]int) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range all {
		all[i] = random.Perm(batchSize)
	}
	return all
}()

// restart makes the dice those of another sample.
func (d *evenDice) restart(sample int) {
	d.sample = sample
	d.rolls = d.rolls[:0]
}

func (d *evenDice) Roll(count int, purpose string) rules.Roll {
	occasion := d.nextOccasion(purpose)
	batch := uint64(d.sample / batchSize)
	deal := scramble(occasion, batch+1)
	slot := shuffles[deal%uint64(len(shuffles))][d.sample%batchSize]
	within := (scramble(occasion, uint64(slot)<<32)%throwsPerSlot + batch) % throwsPerSlot
	index := slot*throwsPerSlot + int(within)
	switch count {
	case 1:
		return rules.Roll{rules.Die(index/6 + 1)}
	case 2:
		return throws[index]
	}
	roll := throws[index]
	roll[2] = rules.Die(scramble(deal, uint64(index))%6 + 1)
	return roll
}

// nextOccasion is a number for the next roll with some purpose, which is the same in every sample.
func (d *evenDice) nextOccasion(purpose string) uint64 {
	i := slices.IndexFunc(d.rolls, func(c purposeCount) bool { return c.purpose == purpose })
	if i < 0 {
		hash := fnv.New64a()
		_, _ = hash.Write([]byte(purpose)) // a hash takes anything
		i = len(d.rolls)
		d.rolls = append(d.rolls, purposeCount{purpose: purpose, next: hash.Sum64()})
	}
	d.rolls[i].next++
	return scramble(d.seed, d.rolls[i].next)
}

// scramble makes one well-mixed number of two.
func scramble(a, b uint64) uint64 {
	const spread = 0x9e3779b97f4a7c15 // so that small numbers differ in every bit
	var mixer rand.PCG
	mixer.Seed(a*spread+b, b*spread+a)
	return mixer.Uint64()
}

// watchedDice only notes that a roll was asked for.
type watchedDice struct {
	evenDice
	rolled bool
}

func (d *watchedDice) Roll(count int, purpose string) rules.Roll {
	d.rolled = true
	return d.evenDice.Roll(count, purpose)
}
