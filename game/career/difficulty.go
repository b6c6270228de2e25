package career

import (
	"fmt"

	"mechduel/maps/names"
	"mechduel/rules"
)

// Difficulty is how hard a career is. It never changes a die of a duel.
type Difficulty uint8

// The difficulties.
const (
	Normal Difficulty = iota
	Easy
	Hard
)

var difficultyNames = names.Of[Difficulty]{"normal", "easy", "hard"}

func (d Difficulty) String() string { return difficultyNames.Name(d) }

// MarshalText writes the difficulty's word.
func (d Difficulty) MarshalText() ([]byte, error) { return difficultyNames.Text(d) }

// UnmarshalText reads the difficulty's word.
func (d *Difficulty) UnmarshalText(text []byte) error { return difficultyNames.Parse(d, text) }

type difficultyTerms struct {
	cash          rules.CBills
	upkeepPercent int
	// patience is the months that the lender lets a debt stay over the limit.
	patience int
	// upgrades is added to the number that rivals' 'Mechs may have.
	upgrades int
	// veteransFrom is the lowest class in which rivals are played by the veteran, and not the rookie.
	veteransFrom rules.ArenaClass
}

var difficulties = [...]difficultyTerms{
	Easy:   {cash: 20_000, upkeepPercent: 60, patience: 6, upgrades: -1, veteransFrom: 5},
	Normal: {cash: 6000, upkeepPercent: 100, patience: 4, upgrades: 0, veteransFrom: 3},
	Hard:   {cash: 2500, upkeepPercent: 130, patience: 3, upgrades: 1, veteransFrom: 1},
}

func (d Difficulty) terms() difficultyTerms { return difficulties[d] }

// Summary says what the difficulty changes.
func (d Difficulty) Summary() string {
	t := d.terms()
	return fmt.Sprintf("%s C-bills to begin with, upkeep at %d%%, and a lender who waits %s. Rivals fight well from %s.",
		t.cash, t.upkeepPercent, months(t.patience), t.veteransFrom)
}
