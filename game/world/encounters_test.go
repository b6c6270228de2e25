package world

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestAreas(t *testing.T) {
	// The master tables, one word for each roll from 2 to 12.
	tables := map[string]string{
		"high-class":   "police police tech noble pilot mechwarrior tourist stablemaster stablemaster media media",
		"middle-class": "police police noble tech mechwarrior pilot stablemaster criminal criminal tourist tourist",
		"slums":        "gang gang police mechwarrior mechwarrior criminal tourist tourist tourist media media",
		"arena": "noble stablemaster stablemaster criminal mechwarrior mechwarrior tourist tourist " +
			"media wannabe wannabe",
	}
	within(t, "the number of areas", len(Areas()), 4, 4)
	var keys, kinds []string
	for _, a := range Areas() {
		keys = append(keys, a.Key)
		filled(t, a.Key, a.Name, a.About)
		oneOf(t, a.Key+"'s dice", a.Dice, "2D6")
		var rolls []string
		for _, r := range a.Rows {
			next := 2 + len(rolls)
			within(t, a.Key+": the start of a row", r.From, next, next)
			within(t, a.Key+": the end of a row", r.To, r.From, 12)
			within(t, "the number of "+r.Kind+" scenes", len(Scenes(r.Kind)), 2, 11)
			for range r.To - r.From + 1 {
				rolls = append(rolls, r.Kind)
			}
		}
		oneOf(t, a.Key+"'s table", strings.Join(rolls, " "), tables[a.Key])
		kinds = append(kinds, rolls...)
	}
	distinct(t, "area keys", keys)
	for _, s := range encounters().Scenes {
		oneOf(t, s.Key+"'s kind", s.Kind, kinds...)
	}
}

// outcomes lists what can come of a choice.
func outcomes(c Choice) []Outcome {
	if c.Test == nil {
		return []Outcome{c.Success}
	}
	return []Outcome{c.Success, c.Failure}
}

// safe reports whether a choice is free, certain and does no lasting harm.
func safe(c Choice) bool {
	o := c.Success
	return c.Cost == 0 && c.Test == nil && o.Wounds == 0 && o.Sabotage == 0 && o.CBills >= 0 && o.Reputation >= 0
}

// outclasses reports whether a is no worse than b however the dice fall, and
// leads to the same place.
func outclasses(a, b Choice) bool {
	gains := func(c Choice, o Outcome) []int {
		return []int{o.CBills - c.Cost, o.Reputation, o.Buzz, -o.Wounds, -o.Sabotage, o.Repair, o.Edge, o.Training, o.Patron}
	}
	for _, x := range outcomes(a) {
		for _, y := range outcomes(b) {
			if x.Story != y.Story || !slices.Equal(leads(x), leads(y)) {
				return false
			}
			theirs := gains(b, y)
			for i, gain := range gains(a, x) {
				if gain < theirs[i] {
					return false
				}
			}
		}
	}
	return true
}

func TestScenes(t *testing.T) {
	var keys []string
	for _, s := range allScenes() {
		keys = append(keys, s.Key)
		if got, ok := SceneByKey(s.Key); !ok || got.Text != s.Text {
			t.Errorf("%s is not found by its key", s.Key)
		}
		filled(t, s.Key, s.Title, s.Text)
		within(t, s.Key+"'s choices", len(s.Choices), 2, 3)
		if !slices.ContainsFunc(s.Choices, safe) {
			t.Errorf("%s has no free, safe choice", s.Key)
		}
		for i, c := range s.Choices {
			checkChoice(t, s.Key+": "+c.Label, c)
			for j, other := range s.Choices {
				if i != j && outclasses(c, other) {
					t.Errorf("%s: %q leaves no reason to choose %q", s.Key, c.Label, other.Label)
				}
			}
		}
	}
	distinct(t, "scene keys", keys)
	if _, ok := SceneByKey(""); ok {
		t.Error("the empty key finds a scene")
	}
}

func checkChoice(t *testing.T, what string, c Choice) {
	t.Helper()
	within(t, what+": the label's length", utf8.RuneCountInString(c.Label), 1, 40)
	within(t, what+": Cost", c.Cost, 0, 10000)
	if c.Test != nil {
		attributes := []string{"build", "reflexes", "intuition", "learn", "charisma", "reputation"}
		oneOf(t, what+": the attribute", c.Test.Attribute, attributes...)
		within(t, what+": the modifier", c.Test.Modifier, -3, 3)
	} else if c.Failure != (Outcome{}) {
		t.Errorf("%s has a failure but no test", what)
	}
	for _, o := range outcomes(c) {
		filled(t, what, o.Text)
		within(t, what+": Reputation", o.Reputation, -1, 1)
		within(t, what+": Buzz", o.Buzz, -2, 2)
		within(t, what+": CBills", o.CBills, -2000, 25000)
		within(t, what+": Wounds", o.Wounds, 0, 2)
		within(t, what+": Sabotage", o.Sabotage, 0, 20)
		within(t, what+": Repair", o.Repair, 0, 50)
		within(t, what+": Edge", o.Edge, -1, 2)
		within(t, what+": Training", o.Training, 0, 2)
		within(t, what+": Patron", o.Patron, -2, 2)
	}
}
