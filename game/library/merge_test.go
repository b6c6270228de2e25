package library

import (
	"io"
	"slices"
	"strings"
	"testing"

	"mechduel/game/roster"
	"mechduel/game/settings"
	"mechduel/game/store"
	"mechduel/rules"
)

func textSource(name, text string) Source {
	return Source{Name: name, Open: func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }}
}

func TestAFriendsFilesChangeNothingThatThePlayerHasChosen(t *testing.T) {
	files := store.Dir(t.TempDir())
	own := settings.Default()
	own.Volume = 20
	own.Sets = map[string][]string{"Friday night": {"quirks"}}
	if err := own.Save(files); err != nil {
		t.Fatal(err)
	}
	designs := roster.Open(files)
	l := New(files, designs)
	l.Import([]Source{textSource("delays.toml", "format = 1\n[delay]\n\"ER PPC\" = 2\n")}, nil)

	report := l.Import([]Source{
		textSource("friend/settings.toml", "format = 1\nvolume = 90\npaper = \"Letter\"\n[sets]\n"+
			"Theirs = [\"hot-load\"]\n"),
		textSource("friend/delays.toml", "format = 1\n[delay]\n\"ER PPC\" = 1\n"),
	}, nil)

	merged, err := settings.Load(files)
	if err != nil || merged.Volume != 20 || merged.Paper != "Letter" {
		t.Errorf("the settings are %+v (%v)", merged, err)
	}
	if !slices.Equal(merged.Sets["Friday night"], []string{"quirks"}) || len(merged.Sets["Theirs"]) != 1 {
		t.Errorf("the sets are %v", merged.Sets)
	}
	delay := designs.Armory.Find("ER PPC", rules.InnerSphere).Delay
	if delay != 2 || len(report.Remarks) != 1 {
		t.Errorf("the ER PPC's delay is %d, and the report is %+v", delay, report)
	}
}
