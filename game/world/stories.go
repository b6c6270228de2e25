package world

// Story is a short story line that plays out over a few months.
type Story struct {
	Key   string `toml:"key"`
	Title string `toml:"title"`
	// MinReputation is the least Reputation at which the story can begin.
	MinReputation int `toml:"min_reputation"`
	// Scenes begins with the opening scene, which needs no encounter before it.
	// Outcomes lead only to later scenes.
	Scenes []Scene `toml:"scene"`
}

var stories = lazyTOML[struct {
	Stories []Story `toml:"story"`
}]("stories.toml")

// Stories lists the story lines, from the least Reputation needed to the most.
func Stories() []Story { return stories().Stories }

// StoryByKey finds a story line.
func StoryByKey(key string) (Story, bool) {
	for _, s := range Stories() {
		if s.Key == key {
			return s, true
		}
	}
	return Story{}, false
}

// SceneByKey finds a chance encounter or a scene of a story line.
func SceneByKey(key string) (Scene, bool) {
	for _, s := range allScenes() {
		if s.Key == key {
			return s, true
		}
	}
	return Scene{}, false
}

func allScenes() []Scene {
	all := append([]Scene(nil), encounters().Scenes...)
	for _, s := range Stories() {
		all = append(all, s.Scenes...)
	}
	return all
}
