// Package names gives enumerations their words, for files, JSON and people.
package names

import (
	"fmt"
	"strings"
)

// Of lists the word for each value of T, in order from zero.
type Of[T ~uint8] []string

// Name is the word for v.
func (n Of[T]) Name(v T) string {
	if int(v) >= len(n) {
		return "unknown"
	}
	return n[v]
}

// Text is Name in the shape that MarshalText wants.
func (n Of[T]) Text(v T) ([]byte, error) { return []byte(n.Name(v)), nil }

// Find looks a word up in any letter case.
func (n Of[T]) Find(word string) (T, bool) {
	for i, name := range n {
		if strings.EqualFold(name, word) {
			return T(i), true
		}
	}
	return 0, false
}

// Parse is Find in the shape that UnmarshalText wants.
func (n Of[T]) Parse(v *T, text []byte) error {
	found, ok := n.Find(strings.TrimSpace(string(text)))
	if !ok {
		return fmt.Errorf("%q is not one of: %s", text, strings.Join(n, ", "))
	}
	*v = found
	return nil
}
