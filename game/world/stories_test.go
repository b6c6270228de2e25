package world

import (
	"slices"
	"testing"
)

// leads lists the keys of the scenes that can follow an outcome.
func leads(o Outcome) []string {
	var keys []string
	if o.Next != "" {
		keys = append(keys, o.Next)
	}
	if o.Wager != nil {
		keys = append(keys, o.Wager.Kept, o.Wager.Broken)
	}
	return keys
}

// endings lists every outcome of a scene.
func endings(s Scene) []Outcome {
	var all []Outcome
	for _, c := range s.Choices {
		all = append(all, outcomes(c)...)
	}
	return all
}

func TestStories(t *testing.T) {
	within(t, "the number of stories", len(Stories()), 5, 5)
	var keys []string
	below := 0
	for _, story := range Stories() {
		keys = append(keys, story.Key)
		filled(t, story.Key, story.Title)
		within(t, story.Key+"'s least Reputation", story.MinReputation, below, 14)
		below = story.MinReputation
		within(t, story.Key+"'s scenes", len(story.Scenes), 3, 6)
		reached := map[string]bool{}
		for i, s := range story.Scenes {
			oneOf(t, s.Key+"'s kind", s.Kind, "story")
			if i > 0 && !reached[s.Key] {
				t.Errorf("nothing leads to %s", s.Key)
			}
			for _, o := range endings(s) {
				oneOf(t, s.Key+": the story begun", o.Story, "")
				if o.Wager != nil {
					oneOf(t, s.Key+": the demand", o.Wager.Demand, "win", "lose")
					oneOf(t, s.Key+": Next beside a wager", o.Next, "")
				}
				for _, key := range leads(o) {
					reached[key] = true
					if !slices.ContainsFunc(story.Scenes[i+1:], func(s Scene) bool { return s.Key == key }) {
						t.Errorf("%s leads to %q, which is not later in its story", s.Key, key)
					}
				}
			}
		}
	}
	distinct(t, "story keys", keys)
}

func TestEncountersBeginEveryStory(t *testing.T) {
	begun := map[string]bool{}
	for _, s := range encounters().Scenes {
		for _, o := range endings(s) {
			if len(leads(o)) > 0 {
				t.Errorf("%s leads on, but is not in a story", s.Key)
			}
			if _, ok := StoryByKey(o.Story); !ok && o.Story != "" {
				t.Errorf("%s: no story %q", s.Key, o.Story)
			}
			begun[o.Story] = true
		}
	}
	for _, story := range Stories() {
		if !begun[story.Key] {
			t.Errorf("no encounter begins %s", story.Key)
		}
	}
}
