package reference

import (
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Entry explains one rule.
type Entry struct {
	Key     string `toml:"key"`
	Title   string `toml:"title"`
	Chapter string `toml:"-"`
	// Text is one to three short paragraphs.
	Text []string `toml:"text"`
	// Table, if any, has at most 4 columns and 14 rows. The first row is the heading.
	Table [][]string `toml:"table"`
	// Ruled says which of it is our ruling, and not printed in the book.
	Ruled string `toml:"ruled"`
	// Terms are the phrases that lead here, besides the title. No two entries share one.
	Terms []string `toml:"terms"`
	// See has the keys of related entries.
	See []string `toml:"see"`
}

var entriesFile = lazyTOML[struct {
	Chapters []struct {
		Name    string  `toml:"name"`
		Entries []Entry `toml:"entry"`
	} `toml:"chapter"`
}]("entries.toml")

var entries = sync.OnceValue(func() (all []Entry) {
	for _, chapter := range entriesFile().Chapters {
		for _, e := range chapter.Entries {
			e.Chapter = chapter.Name
			all = append(all, e)
		}
	}
	return slices.Clip(all)
})

// ByKey finds an entry by its key.
func ByKey(key string) (Entry, bool) {
	for _, e := range entries() {
		if e.Key == key {
			return e, true
		}
	}
	return Entry{}, false
}

// words splits text into lower-case words, so that "Hit_Location" and
// "hit-location" read alike. A plus sign stays, to tell "+1" from "1".
func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '+'
	})
}

// fold gives the words of some texts with a space on both sides of each, so
// that one folded text contains another only as whole words.
func fold(texts ...string) string {
	return " " + strings.Join(words(strings.Join(texts, " ")), " ") + " "
}

// folded is an entry made ready for matching. Each of title, labels and all includes the one before.
type folded struct {
	terms              []string
	title, labels, all string
}

// index runs parallel to entries.
var index = sync.OnceValue(func() (all []folded) {
	for _, e := range entries() {
		f := folded{title: fold(e.Title)}
		f.terms = []string{f.title}
		for _, term := range e.Terms {
			f.terms = append(f.terms, fold(term))
		}
		f.labels = strings.Join(f.terms, "")
		f.all = f.labels + fold(e.Chapter, e.Ruled) + fold(e.Text...) + fold(slices.Concat(e.Table...)...)
		all = append(all, f)
	}
	return all
})

// Search lists the entries in which every word of the query begins some word,
// whatever the case. First comes the entry that has the query as a term, then
// matches in titles, in terms and in the rest. An empty query gives them all.
func Search(query string) []Entry {
	wanted := words(query)
	whole := fold(query)
	within := func(text string) bool {
		return !slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(text, " "+word) })
	}
	var exact, titles, terms, rest []Entry
	for i, f := range index() {
		e := entries()[i]
		switch {
		case slices.Contains(f.terms, whole):
			exact = append(exact, e)
		case within(f.title):
			titles = append(titles, e)
		case within(f.labels):
			terms = append(terms, e)
		case within(f.all):
			rest = append(rest, e)
		}
	}
	return slices.Concat(exact, titles, terms, rest)
}

// For finds the entry for a modifier, an event, a label or any phrase: the one
// with that very term, or else with the longest term that occurs in the text as
// whole words. Case and punctuation do not count. Column heads such as "A" and
// "+2" match only on their own.
func For(text string) (Entry, bool) {
	text = fold(text)
	best, longest := -1, 0
	for i, f := range index() {
		for _, term := range f.terms {
			if term == text {
				return entries()[i], true
			}
			if len(term) > longest && strings.Contains(text, term) && meaningful(term) {
				best, longest = i, len(term)
			}
		}
	}
	if best < 0 {
		return Entry{}, false
	}
	return entries()[best], true
}

// meaningful reports whether a folded term still means something inside a sentence.
func meaningful(term string) bool {
	return len(strings.TrimSpace(term)) > 1 && strings.ContainsFunc(term, unicode.IsLetter)
}
