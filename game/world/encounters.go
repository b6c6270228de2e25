package world

// Area is a part of Solaris City, with its table of chance encounters.
type Area struct {
	Key   string `toml:"key"`
	Name  string `toml:"name"`
	About string `toml:"about"`
	// Dice is the roll made on Rows, which is "2D6" everywhere.
	Dice string `toml:"dice"`
	Rows []Row  `toml:"rows"`
}

// Row gives the kind of encounter for the rolls From to To, inclusive.
type Row struct {
	From int    `toml:"from"`
	To   int    `toml:"to"`
	Kind string `toml:"kind"`
}

// Scene is a moment that asks the player to choose. One of its choices is
// always free, needs no roll, and costs no blood, armor, money or Reputation.
type Scene struct {
	Key string `toml:"key"`
	// Kind is that of a [Row], or "story" for a scene of a story line.
	Kind    string   `toml:"kind"`
	Title   string   `toml:"title"`
	Text    string   `toml:"text"`
	Choices []Choice `toml:"choice"`
}

// Choice is one way to answer a scene.
type Choice struct {
	// Label is at most 40 characters long, and does not mention the Cost.
	Label string `toml:"label"`
	// Cost is the C-bills needed, and spent whatever the outcome.
	Cost int `toml:"cost"`
	// Test is nil if the choice always leads to Success.
	Test    *Test   `toml:"test"`
	Success Outcome `toml:"success"`
	Failure Outcome `toml:"failure"`
}

// Test is a roll that decides a choice.
type Test struct {
	// Attribute is "build", "reflexes", "intuition", "learn", "charisma" or "reputation".
	Attribute string `toml:"attribute"`
	// Modifier is added to the target number: positive is harder.
	Modifier int `toml:"modifier"`
}

// Outcome is what comes of a choice. Positive figures are good for the player,
// except for Wounds and Sabotage.
type Outcome struct {
	Text string `toml:"text"`
	// Reputation is gained or lost outright, from -1 to +1.
	Reputation int `toml:"reputation"`
	// Buzz helps the next roll to improve Reputation, from -2 to +2.
	Buzz int `toml:"buzz"`
	// CBills are gained or lost on top of the Cost. A loss may be more than the player has.
	CBills int `toml:"cbills"`
	// Wounds are taken by the MechWarrior, up to 2.
	Wounds int `toml:"wounds"`
	// Sabotage is armor points lost from the player's 'Mech.
	Sabotage int `toml:"sabotage"`
	// Repair is the percentage off the next repair.
	Repair int `toml:"repair"`
	// Edge is a bonus to Initiative in the next bout, from -1 to +2.
	Edge int `toml:"edge"`
	// Training is training points gained.
	Training int `toml:"training"`
	// Patron helps the next roll for a patron, from -2 to +2.
	Patron int `toml:"patron"`
	// Story is the key of a story line that begins, if the player is ready for
	// it. The Text reads as well if it does not.
	Story string `toml:"story"`
	// Next is the key of the story's next scene, shown next month. An outcome
	// with neither Next nor Wager ends the story.
	Next string `toml:"next"`
	// Wager, in place of Next, hangs the story on the player's next bout.
	Wager *Wager `toml:"wager"`
}

// Wager is a demand on the result of the player's next bout.
type Wager struct {
	// Demand is "win" or "lose".
	Demand string `toml:"demand"`
	// Kept and Broken are the keys of the scene shown after the bout, if it
	// went as demanded and if it did not.
	Kept   string `toml:"kept"`
	Broken string `toml:"broken"`
}

var (
	city = lazyTOML[struct {
		Areas []Area `toml:"area"`
	}]("areas.toml")
	encounters = lazyTOML[struct {
		Scenes []Scene `toml:"scene"`
	}]("encounters.toml")
)

// Areas lists the four parts of the city.
func Areas() []Area { return city().Areas }

// Scenes lists the chance encounters of one kind.
func Scenes(kind string) []Scene {
	var scenes []Scene
	for _, s := range encounters().Scenes {
		if s.Kind == kind {
			scenes = append(scenes, s)
		}
	}
	return scenes
}
