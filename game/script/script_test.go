package script

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/maps/textfile"
)

var designs = roster.Open(nil)

func scripts(t testing.TB) []string {
	examples, _ := filepath.Glob("../../docs/examples/*.txt")
	cases, _ := filepath.Glob("testdata/*.txt")
	grouped, _ := filepath.Glob("testdata/*/*.txt")
	if len(examples) == 0 || len(cases) == 0 || len(grouped) == 0 {
		t.Fatal("the scripts are missing")
	}
	return slices.Concat(examples, cases, grouped)
}

// Each script states what the book or arithmetic says must happen, in its
// expect and refused lines.
func TestScripts(t *testing.T) {
	for _, path := range scripts(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			f, err := textfile.Open(path)
			if err != nil {
				t.Fatal(err)
			}
			if !strings.Contains(f.Text, "\nexpect ") && !strings.Contains(f.Text, "\nrefused ") {
				t.Fatal("it asserts nothing")
			}
			duel, err := Run(f, designs)
			if err != nil {
				t.Fatal(err)
			}
			if err := duel.State().Validate(); err != nil {
				t.Error(err)
			}
			saved, err := duel.Save()
			if err != nil {
				t.Fatal(err)
			}
			if _, err := game.Load(path, bytes.NewReader(saved)); err != nil {
				t.Error(err)
			}
		})
	}
}

const opening = "map blank 9 9\nunit A BJ-2 at 0505\nunit B BJ-2 at 0501\ndice 11 66\n"

func TestFaultsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"\nunit A NOPE-1":                   "duel.txt:2: NOPE-1: no such model",
		"dice 7":                            "duel.txt:1: a die shows 1 to 6",
		"unit A BJ-2":                       "duel.txt:1: a duel needs at least two sides",
		"format 2":                          "duel.txt:1: this script is for a newer version",
		opening + "B: still":                "duel.txt:5: the duel is waiting for A",
		opening + "A: walk FFFFF":           "duel.txt:5: another 'Mech stands there",
		opening + "A: dance":                `duel.txt:5: "dance" is not a command`,
		opening + "A: still\nlimit 3":       `duel.txt:6: "limit" belongs before the first command`,
		opening + "expect a miracle":        `duel.txt:5: the log does not go on to say "a miracle"`,
		opening + `refused "why" A: walk F`: "duel.txt:5: the command was not refused",
	} {
		_, err := Run(textfile.File{Name: "duel.txt", Text: text}, designs)
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestReadsAsPeopleSaveIt(t *testing.T) {
	untidy := strings.ReplaceAll(strings.ToUpper(opening), "\n", " \r\n\r\n")
	saved := "\ufeff" + untidy + "a: Walk ff\r\nexpect walks 2 hexes to 0503"
	f := textfile.File{Name: "duel.txt", Text: textfile.Clean([]byte(saved))}
	if _, err := Run(f, designs); err != nil {
		t.Error(err)
	}
}

func FuzzRun(f *testing.F) {
	for _, path := range scripts(f) {
		data, _ := os.ReadFile(path)
		f.Add(string(data))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if strings.ContainsAny(text, `/\`) {
			t.Skip("a script can name files, and this one might name any")
		}
		duel, _ := Run(textfile.File{Name: "testdata/none/fuzz.txt", Text: text}, designs)
		if duel != nil {
			if err := duel.State().Validate(); err != nil {
				t.Error(err)
			}
		}
	})
}
