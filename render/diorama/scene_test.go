package diorama

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"mechduel/maps"
	"mechduel/maps/generate"
	"mechduel/maps/textfile"
	"mechduel/render/terrain"
)

// checkEveryHexShows holds a sheet's columns within the heights that a camera searches, seen from one side.
func checkEveryHexShows(t *testing.T, sheet *maps.Sheet, turn int) {
	t.Helper()
	var s Scene
	s.Show(&maps.Board{Sheet: sheet}, terrain.View{Floor: terrain.FloorOf(sheet, maps.MaxLevel)}, turn)
	lowest, highest := s.Heights()
	for h := range sheet.Hexes() {
		if sheet.At(h).Terrain == maps.Stands {
			continue
		}
		column := s.Column(h)
		if column == nil || len(column.Parts) == 0 || column.Ground < lowest || max(column.Surface, column.Crown) > highest {
			t.Fatalf("%s, between %v and %v: %v is %+v", sheet.Name, lowest, highest, h, column)
		}
	}
}

func TestOurOwnAndGeneratedMapsShowWhole(t *testing.T) {
	for turn := range hexsides {
		for _, key := range maps.Keys() {
			checkEveryHexShows(t, maps.BuiltIn(key), turn)
		}
		checkEveryHexShows(t, generate.Named(fmt.Sprint("town-", turn+1)), turn)
		checkEveryHexShows(t, generate.Named(fmt.Sprint("country-", turn+1)), turn)
	}
}

func TestImportedBoardsShowWhole(t *testing.T) {
	const corpus = "../../../shared/corpus/board"
	if _, err := os.Stat(corpus); err != nil {
		t.Skip("no community files beside the checkout, in shared/corpus")
	}
	shown := 0
	err := filepath.WalkDir(corpus, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		f, err := textfile.Large.Open(path)
		if sheet, refused := maps.ParseBoard(f); err == nil && refused == nil {
			checkEveryHexShows(t, sheet, shown%hexsides)
			shown++
		}
		return err
	})
	if err != nil || shown == 0 {
		t.Errorf("%d boards were shown: %v", shown, err)
	}
}
