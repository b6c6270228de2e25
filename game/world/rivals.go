package world

import "mechduel/game"

// Rival is a ranked MechWarrior of the Unlimited Class.
type Rival struct {
	// Rank runs from 1, the champions, to 20.
	Rank int    `toml:"rank"`
	Name string `toml:"name"`
	Age  int    `toml:"age"`
	// Stable is the key of a stable or a cooperative, or empty for a freelancer.
	Stable string `toml:"stable"`
	// Mech is a model in the roster.
	Mech string `toml:"mech"`
	// Gunnery and Piloting are target numbers: lower is better.
	Gunnery  int `toml:"gunnery"`
	Piloting int `toml:"piloting"`
	// Reflexes and Reputation are ratings: higher is better.
	Reflexes   int        `toml:"reflexes"`
	Reputation int        `toml:"reputation"`
	About      string     `toml:"about"`
	Tactics    string     `toml:"tactics"`
	Style      game.Style `toml:"style"`
}

var ladder = lazyTOML[struct {
	Rivals []Rival `toml:"rival"`
}]("top20.toml")

// Top20 lists the ranked MechWarriors, best first. There are twenty-one of
// them, since the O'Bannon sisters share rank 1.
func Top20() []Rival { return ladder().Rivals }

// Champions lists the O'Bannon sisters, who are also the first two of [Top20].
func Champions() []Rival { return Top20()[:2:2] }
