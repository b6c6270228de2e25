package reference

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/image/font/sfnt"

	"mechduel/sprites"
)

func keys(entries []Entry) (all []string) {
	for _, e := range entries {
		all = append(all, e.Key)
	}
	return all
}

func TestEntriesAreWellFormed(t *testing.T) {
	var chapters []string
	seen := map[string]bool{}
	owner := map[string]string{}
	for _, e := range entries() {
		chapters = append(chapters, e.Chapter)
		if e.Key == "" || seen[e.Key] || e.Title == "" {
			t.Errorf("%q needs a title and a key of its own", e.Key)
		}
		seen[e.Key] = true
		badParagraph := func(p string) bool { return p == "" || len(p) > 400 }
		if len(e.Text) < 1 || len(e.Text) > 3 || slices.ContainsFunc(e.Text, badParagraph) {
			t.Errorf("%s: want 1 to 3 short paragraphs", e.Key)
		}
		badRow := func(row []string) bool { return len(row) != len(e.Table[0]) || len(row) > 4 }
		if len(e.Table) == 1 || len(e.Table) > 14 || slices.ContainsFunc(e.Table, badRow) {
			t.Errorf("%s: the table is ragged, empty or too large", e.Key)
		}
		for _, key := range e.See {
			if _, ok := ByKey(key); !ok || key == e.Key {
				t.Errorf("%s: cannot see %q", e.Key, key)
			}
		}
		for _, term := range append([]string{e.Title}, e.Terms...) {
			if other, taken := owner[fold(term)]; taken || len(words(term)) == 0 {
				t.Errorf("%s: the term %q is empty, or %q has it already", e.Key, term, other)
			}
			owner[fold(term)] = e.Key
		}
	}
	want := []string{
		"The turn", "Moving", "Shooting", "Delay and TICs", "Heat", "Jumping", "Melee", "Damage", "Terrain", "Arenas",
		"Optional rules", "House rules", "Vehicles and troops", "Battles", "Winning", "Career", "Campaign",
	}
	if got := slices.Compact(chapters); !slices.Equal(got, want) {
		t.Errorf("the chapters are %q", got)
	}
	if _, ok := ByKey("no-such-key"); ok {
		t.Error("found an entry that is not there")
	}
}

func TestSearch(t *testing.T) {
	for _, query := range []string{"", " ", "?"} {
		if got := keys(Search(query)); !slices.Equal(got, keys(entries())) {
			t.Errorf("%q gives %q, want everything in order", query, got)
		}
	}
	for query, first := range map[string]string{
		"HEAT": "heat", "tic": "tic", "range minimum": "minimum-range", "shutd": "shutdown",
		"dead zone": "airborne", "blow-out panel": "explosion",
	} {
		if got := keys(Search(query)); len(got) == 0 || got[0] != first {
			t.Errorf("%q gives %q, want %s first", query, got, first)
		}
	}
	got := keys(Search("heat"))
	title := slices.Index(got, "mild-engine-heat")
	text := slices.Index(got, "basics")
	if title < 0 || title > text {
		t.Errorf("titles do not come before text: %q", got)
	}
	if got := Search("heat marmalade"); len(got) != 0 {
		t.Errorf("one word of two was enough for %q", keys(got))
	}
}

func TestFor(t *testing.T) {
	for text, want := range map[string]string{
		"range": "range", "Minimum Range +2": "minimum-range", "hit_location": "hit-location", "Dly": "delay",
		"A": "tic", "+2": "range", "2": "delay", "target sprinting": "sprint", "fire in 0712": "burning",
		"Shutdown, avoid 6+": "shutdown", "quirk: no arms": "quirks",
		"HEAT · 10 double sinks, 20 a turn": "heat-sinks", "MECHWARRIOR · hits, and roll to stay conscious": "wounds",
		"": "", "orange": "", "a marmalade +2": "",
	} {
		if e, ok := For(text); e.Key != want || ok != (want != "") {
			t.Errorf("%q leads to %q, want %q", text, e.Key, want)
		}
	}
}

func TestHints(t *testing.T) {
	want := strings.Fields(`move fire delay tic minimum-range heat hot shutdown prone jump melee rear critical cover aim
		ammunition wounded walls ice floors tunnels boundary concede battle free-fire`)
	if len(Hints()) != len(want) {
		t.Errorf("%d hints, want %d", len(Hints()), len(want))
	}
	for _, key := range want {
		tip, _ := Hint(key)
		if _, ok := ByKey(tip.Entry); !ok || tip.Text == "" || utf8.RuneCountInString(tip.Text) > 170 {
			t.Errorf("%s: %+v", key, tip)
		}
	}
	if _, ok := Hint("no-such-key"); ok {
		t.Error("found a hint that is not there")
	}
}

func TestCalls(t *testing.T) {
	const both, victim = "{a}{b}", "{b}"
	allowed := map[Moment]string{
		Opening:        both,
		FirstBlood:     both,
		HeadHit:        both,
		BigHit:         both,
		LimbOff:        victim,
		AmmoExplosion:  victim,
		Knockdown:      victim,
		Shutdown:       victim,
		Blackout:       victim,
		DeathFromAbove: both,
		Charge:         both,
		Kick:           both,
		LongShot:       both,
		AllMiss:        both,
		Kill:           both,
		Concession:     victim,
		Decision:       both,
		Draw:           "",
	}
	if len(calls()) != len(allowed) {
		t.Errorf("%d moments, want %d", len(calls()), len(allowed))
	}
	placeholder := regexp.MustCompile(`\{[^}]*\}?`)
	for moment, may := range allowed {
		lines := calls()[moment]
		if len(lines) < 5 || Call(moment, math.MinInt) == "" {
			t.Errorf("%s has %d lines", moment, len(lines))
		}
		for n, line := range lines {
			if Call(moment, n) != line || Call(moment, n+len(lines)) != line || Call(moment, n-len(lines)) != line {
				t.Errorf("%s: line %d does not come round", moment, n)
			}
			stray := slices.ContainsFunc(placeholder.FindAllString(line, -1), func(p string) bool {
				return len(p) != 3 || !strings.Contains(may, p)
			})
			if stray || utf8.RuneCountInString(line) > 80 {
				t.Errorf("%s: %q is too long, or has a wrong placeholder", moment, line)
			}
		}
	}
	if got := Call("no-such-moment", 1); got != "" {
		t.Errorf("an unknown moment gives %q", got)
	}
}

func TestTheFontHasEveryCharacter(t *testing.T) {
	font, err := sfnt.Parse(sprites.RegularFont())
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"entries.toml", "hints.toml", "announcer.toml"} {
		data, err := files.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		var buffer sfnt.Buffer
		for _, r := range string(data) {
			if glyph, err := font.GlyphIndex(&buffer, r); r != '\n' && (glyph == 0 || err != nil) {
				t.Errorf("%s: the font has no %q", name, r)
			}
		}
	}
}
