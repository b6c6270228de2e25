package world

// NameLists is the stock from which minor people and places are drawn.
type NameLists struct {
	Given     []string `toml:"given"`
	Family    []string `toml:"family"`
	Nicknames []string `toml:"nicknames"`
	// Towns are the small towns that have an arena, which goes by the town's name.
	Towns   []string `toml:"towns"`
	Patrons []Patron `toml:"patron"`
}

// Patron is a backer too small to count among the major stables.
type Patron struct {
	Name string `toml:"name"`
	// Status is the Status Modifier, from 1 (poor) to 5 (sinfully wealthy).
	Status int    `toml:"status"`
	About  string `toml:"about"`
}

var names = lazyTOML[NameLists]("names.toml")

// Names returns the stock of names.
func Names() NameLists { return names() }
