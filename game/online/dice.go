package online

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	"mechduel/game"
	"mechduel/game/task"
)

// Seed decides all of a duel's dice.
type Seed [16]byte

// Dice is those that the seed gives.
func (s Seed) Dice() game.Dice {
	return game.Seeded(binary.BigEndian.Uint64(s[:]), binary.BigEndian.Uint64(s[len(s)/2:]))
}

func (s Seed) String() string { return hex.EncodeToString(s[:]) }

// Hash is what a server shows from the start, so that it cannot change the seed afterwards.
func (s Seed) Hash() string {
	hash := sha256.Sum256(s[:])
	return hex.EncodeToString(hash[:])
}

// Verify plays a whole duel again from its revealed seed. It says what is amiss unless the seed has the hash that was
// promised, and gives the very log that was seen.
func Verify(whole *game.Duel, seen []game.Record, revealed, promised string) error {
	var seed Seed
	raw, err := hex.DecodeString(revealed)
	copy(seed[:], raw)
	if err != nil || len(raw) != len(seed) || seed.Hash() != promised {
		return errors.New("the seed is not the one that the server committed to")
	}
	again, err := game.NewDuel(*whole.State().Setup(), seed.Dice())
	if err != nil {
		return err
	}
	for _, given := range whole.Commands() {
		task.Yield()
		if _, err := again.Do(given.Command); err != nil {
			return fmt.Errorf("with the seed's dice, a command of turn %d is refused: %w", given.Turn, err)
		}
	}
	rolled, errRolled := json.Marshal(again.Log())
	shown, errShown := json.Marshal(seen)
	if !bytes.Equal(rolled, shown) {
		return errors.New("the seed's dice are not those in the log")
	}
	return errors.Join(errRolled, errShown)
}
