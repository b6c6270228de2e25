package settings

import (
	"reflect"
	"strings"
	"testing"

	"mechduel/game/store"
	"mechduel/maps/textfile"
)

func TestFormat1OpensWholeAndSurvivesSaving(t *testing.T) {
	f, _ := textfile.Open("testdata/settings1.toml")
	got, err := Read(f)
	want := Settings{
		Format:        1,
		Scale:         120,
		FullScreen:    true,
		Volume:        30,
		Speed:         Fast,
		ReducedMotion: true,
		Announcer:     false,
		Hints:         false,
		Paper:         "Letter",
		SeenHints:     []string{"move"},
		Lessons:       []string{"heat"},
		Keys: map[string]string{
			"W": "Z",
			"Z": "W",
		},
		Sets: map[string][]string{"Friday night": {"hot-load", "physical-delay"}},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("%+v, %v", got, err)
	}
	files := store.Dir(t.TempDir())
	if err := got.Save(files); err != nil {
		t.Fatal(err)
	}
	if again, err := Load(files); err != nil || !reflect.DeepEqual(again, want) {
		t.Errorf("%+v, %v", again, err)
	}
}

func TestBindingSwapsSoThatNoKeyHasTwoJobs(t *testing.T) {
	s := Default()
	for _, pair := range [][2]string{{"W", "A"}, {"R", "A"}} {
		if err := s.Bind(pair[0], pair[1]); err != nil {
			t.Fatal(err)
		}
	}
	want := map[string]string{"R": "A", "W": "R", "A": "W"}
	if !reflect.DeepEqual(s.Keys, want) || s.Bind("W", "Enter") == nil {
		t.Errorf("the keys are %v", s.Keys)
	}
}

func TestABadFileIsBlamedAndKept(t *testing.T) {
	files := store.Dir(t.TempDir())
	_ = files.Write(File, []byte("format = 1\nvolume = 900\n"))
	s, err := Load(files)
	if err == nil || !strings.Contains(err.Error(), "settings.toml:2: the volume") || s.Save(files) != nil {
		t.Fatal(err)
	}
	kept, err := store.ReadText(files, "unreadable/settings.toml", textfile.Small)
	if err != nil || !strings.Contains(kept.Text, "900") {
		t.Errorf("the old file is gone: %v", err)
	}
}

func FuzzRead(f *testing.F) {
	sample, _ := textfile.Open("testdata/settings1.toml")
	f.Add(sample.Text)
	f.Fuzz(func(t *testing.T, text string) {
		s, _ := Read(textfile.File{Text: text})
		if s.Scale < LeastScale || s.Scale > MostScale || s.Speed > Instant {
			t.Errorf("%+v", s)
		}
	})
}
