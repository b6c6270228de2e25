package settings

import (
	"os"
	"testing"

	"mechduel/game/store"
	"mechduel/maps/textfile"
)

func TestTheSecondFormatIsWrittenOnlyWhileItIsNeeded(t *testing.T) {
	sample, err := os.ReadFile("testdata/format2.toml")
	if err != nil {
		t.Fatal(err)
	}
	s, err := Read(textfile.File{Name: File, Text: string(sample)})
	if err != nil || !s.Mapsheet || !s.SheetFolded || s.Scale != 120 {
		t.Fatalf("the sample reads as %+v, %v", s, err)
	}
	files := store.Dir(t.TempDir())
	for _, want := range []int{2, 1} {
		if err := s.Save(files); err != nil {
			t.Fatal(err)
		}
		if stored, err := Load(files); err != nil || stored.Format != want || stored.Mapsheet != s.Mapsheet {
			t.Errorf("want format %d, got %+v, %v", want, stored, err)
		}
		s.Mapsheet, s.SheetFolded = false, false
	}
}
