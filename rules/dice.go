// Package rules is what the book says, as tables and pure functions.
package rules

import (
	"encoding/json"
)

// Die is the face of one die, 1 to 6.
type Die int8

// Roll is up to three dice thrown together. Dice not thrown are 0.
type Roll [3]Die

// Dice is where every roll comes from.
type Dice interface {
	// Roll throws count dice. The purpose says what for, in a player's words.
	Roll(count int, purpose string) Roll
}

// SecretDice can roll where the players must not learn that there was a roll.
type SecretDice interface {
	// RollSecret throws count dice, and leaves those to come as they were.
	// The occasion tells apart the secret rolls made between one open roll and the next.
	RollSecret(count int, occasion uint64) Roll
}

// Total is the sum of the dice.
func (r Roll) Total() int { return int(r[0] + r[1] + r[2]) }

// Lot picks one of so many things, from 0, by reading the dice as digits in base 6.
func (r Roll) Lot(count int) int {
	index := 0
	for _, face := range r.Faces() {
		index = 6*index + int(face) - 1
	}
	return index % count
}

// Faces lists the dice that were thrown.
func (r Roll) Faces() []Die {
	n := 0
	for n < len(r) && r[n] != 0 {
		n++
	}
	return r[:n]
}

// MarshalJSON writes only the dice that were thrown.
func (r Roll) MarshalJSON() ([]byte, error) { return json.Marshal(r.Faces()) }

// waysAtLeast counts the 2D6 rolls, of 36, that reach each number.
var waysAtLeast = [13]int{36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1}

// Odds is the chance that 2D6 reaches need. It informs; it decides nothing.
func Odds(need int) float64 {
	if need > 12 {
		return 0
	}
	return float64(waysAtLeast[max(need, 0)]) / 36
}

// Target is a target number, with its working.
type Target struct {
	Base      int       `json:"base"`
	Modifiers Modifiers `json:"modifiers"`
}

// Need is the least 2D6 roll that succeeds.
func (t Target) Need() int { return t.Base + t.Modifiers.Total() }

// Odds is the chance of making the roll.
func (t Target) Odds() float64 { return Odds(t.Need()) }

// Refusal says, in a player's words, why the rules forbid something.
type Refusal string

func (r Refusal) Error() string { return string(r) }
