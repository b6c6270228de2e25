package world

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
	Reflexes   int    `toml:"reflexes"`
	Reputation int    `toml:"reputation"`
	About      string `toml:"about"`
	Tactics    string `toml:"tactics"`
	Style      Style  `toml:"style"`
}

// Style is how a MechWarrior likes to fight. The zero value has no leanings.
// Every field but Range runs from -2 (shuns it) to +2 (lives for it).
type Style struct {
	// Range is the preferred distance in duel hexes, four to a standard hex.
	// Zero means whatever suits the 'Mech.
	Range int `toml:"range" json:"range"`
	// Aggression is readiness to take damage in order to deal it.
	Aggression int `toml:"aggression" json:"aggression"`
	// Heat is readiness to run hot.
	Heat int `toml:"heat" json:"heat"`
	// Jumps is fondness for jump jets.
	Jumps int `toml:"jumps" json:"jumps"`
	// Melee is fondness for punches, kicks, charges and Death from Above.
	Melee int `toml:"melee" json:"melee"`
	// Ambush is fondness for cover, and for letting the enemy come.
	Ambush int `toml:"ambush" json:"ambush"`
	// Hoarding is reluctance to spend ammunition on a poor shot.
	Hoarding int `toml:"hoarding" json:"hoarding"`
}

var ladder = lazily[struct {
	Rivals []Rival `toml:"rival"`
}]("top20.toml")

// Top20 lists the ranked MechWarriors, best first. There are twenty-one of
// them, since the O'Bannon sisters share rank 1.
func Top20() []Rival { return ladder().Rivals }

// Champions lists the O'Bannon sisters, who are also the first two of [Top20].
func Champions() []Rival { return Top20()[:2:2] }
