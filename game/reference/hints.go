package reference

// Tip is a hint for the first time that a player meets something.
type Tip struct {
	Key string `toml:"key"`
	// Text is at most 170 characters.
	Text string `toml:"text"`
	// Entry is the key of the entry that says more.
	Entry string `toml:"entry"`
}

var hintsFile = lazyTOML[struct {
	Tips []Tip `toml:"hint"`
}]("hints.toml")

// Hints lists every hint.
func Hints() []Tip { return hintsFile().Tips }

// Hint finds a hint by its key.
func Hint(key string) (Tip, bool) {
	for _, tip := range Hints() {
		if tip.Key == key {
			return tip, true
		}
	}
	return Tip{}, false
}
