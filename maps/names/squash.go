package names

import (
	"strings"
	"unicode"
)

// Squash reduces a name to its lower-case letters and digits, since spacing, hyphens and case all vary in files.
func Squash(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
