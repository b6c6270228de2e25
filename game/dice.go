package game

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"

	"mechduel/rules"
)

// Dice is a duel's dice: any given in a list first, and then a seeded sequence.
// It is a value, and a copy rolls the same.
type Dice struct {
	given  []rules.Die
	pcg    rand.PCG
	rolled int
}

// Seeded is the dice for a seed. Each stream of a seed is a different sequence.
func Seeded(seed, stream uint64) Dice {
	// Mixed, since a PCG's first outputs are alike for seeds that are alike.
	mixer := rand.NewPCG(seed, stream^0x9e3779b97f4a7c15)
	mixer.Uint64()
	return Dice{pcg: *rand.NewPCG(mixer.Uint64(), mixer.Uint64())}
}

// Give puts faces at the end of the list.
func (d *Dice) Give(faces ...rules.Die) { d.given = appended(d.given, faces...) }

// Unused is how many given dice have not been rolled.
func (d *Dice) Unused() int { return len(d.given) }

// Rolled is how many dice have been thrown.
func (d *Dice) Rolled() int { return d.rolled }

// Roll throws count dice.
func (d *Dice) Roll(count int, _ string) (roll rules.Roll) {
	for i := range count {
		if len(d.given) > 0 {
			roll[i] = d.given[0]
			d.given = d.given[1:]
		} else {
			roll[i] = rules.Die(d.pcg.Uint64()%6) + 1
		}
	}
	d.rolled += count
	return roll
}

// RollSecret throws count dice that follow from the seed, and leaves those to come as they were.
func (d *Dice) RollSecret(count int, occasion uint64) rules.Roll {
	ahead := d.pcg
	// Two steps on, so that it has nothing in common with the next open die.
	ahead.Uint64()
	secret := Seeded(ahead.Uint64(), occasion)
	return secret.Roll(count, "")
}

type savedDice struct {
	Given  []rules.Die `json:"given,omitempty"`
	PCG    []byte      `json:"pcg"`
	Rolled int         `json:"rolled"`
}

// MarshalJSON writes all that decides the dice to come.
func (d Dice) MarshalJSON() ([]byte, error) {
	pcg, err := d.pcg.MarshalBinary()
	if err != nil {
		return nil, err
	}
	return json.Marshal(savedDice{Given: d.given, PCG: pcg, Rolled: d.rolled})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (d *Dice) UnmarshalJSON(data []byte) error {
	var saved savedDice
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	if slices.ContainsFunc(saved.Given, func(face rules.Die) bool { return face < 1 || face > 6 }) {
		return errors.New("a die shows 1 to 6")
	}
	d.given = saved.Given
	d.rolled = saved.Rolled
	return d.pcg.UnmarshalBinary(saved.PCG)
}
