package world

import (
	"regexp"
	"slices"
	"testing"
)

// distinct fails the test if any of the texts is empty or appears twice.
func distinct(t *testing.T, what string, texts []string) {
	t.Helper()
	filled(t, what, texts...)
	for i, text := range texts {
		if slices.Contains(texts[:i], text) {
			t.Errorf("%s: %q appears twice", what, text)
		}
	}
}

// oneOf fails the test unless got is among the allowed values.
func oneOf(t *testing.T, what, got string, allowed ...string) {
	t.Helper()
	if !slices.Contains(allowed, got) {
		t.Errorf("%s is %q, want one of %q", what, got, allowed)
	}
}

func TestStables(t *testing.T) {
	within(t, "the number of stables", len(Stables()), 12, 12)
	within(t, "the number of cooperatives", len(Cooperatives()), 4, 4)
	color := regexp.MustCompile(`^#[0-9a-f]{6}$`)
	var keys []string
	for i, s := range slices.Concat(Stables(), Cooperatives()) {
		keys = append(keys, s.Key)
		if got, ok := StableByKey(s.Key); !ok || got != s {
			t.Errorf("%s is not found by its key", s.Key)
		}
		if want := i >= len(Stables()); s.Cooperative != want {
			t.Errorf("%s: Cooperative is %v", s.Key, s.Cooperative)
		}
		if !color.MatchString(s.Colors[0]) || !color.MatchString(s.Colors[1]) {
			t.Errorf("%s has colors %q", s.Key, s.Colors)
		}
		filled(t, s.Key, s.Name, s.Owner, s.About, s.Terms)
		within(t, s.Key+"'s least Reputation", s.MinReputation, 0, 14)
		within(t, s.Key+"'s cut", s.Cut, 15, 25)
		within(t, s.Key+"'s 'Mechs", s.Mechs, 17, 38)
		within(t, s.Key+"'s warriors", s.Warriors, 18, 46)
		within(t, s.Key+"'s salary percentage", s.SalaryPercent, s.Salary/10, s.Salary/10)
		if s.Cooperative {
			within(t, s.Key+"'s salary", s.Salary, 0, 0)
			within(t, s.Key+"'s fee", s.Fee, 500, 1000)
			oneOf(t, s.Key+"'s House", s.House, "")
			continue
		}
		filled(t, s.Key, s.Badge)
		within(t, s.Key+"'s salary", s.Salary, 750, 1200)
		within(t, s.Key+"'s fee", s.Fee, 0, 0)
		oneOf(t, s.Key+"'s House", s.House, "Davion", "Steiner", "Kurita", "Liao", "Marik")
		oneOf(t, s.Key+"'s rating", s.Rating, "AA", "A", "B", "")
	}
	distinct(t, "stable keys", keys)
	if _, ok := StableByKey(""); ok {
		t.Error("the empty key finds a stable")
	}
}

func TestRivalsBelongToKnownStables(t *testing.T) {
	for _, r := range Top20() {
		if _, ok := StableByKey(r.Stable); !ok && r.Stable != "" {
			t.Errorf("%s: no stable %q", r.Name, r.Stable)
		}
	}
}
