package generate

import (
	"fmt"
	"hash/crc32"
	"testing"

	"mechduel/maps"
)

func TestEachInstallationHasItsPrintedSize(t *testing.T) {
	type hall struct {
		hexes  int
		levels maps.Level
	}
	for what, want := range map[Installation]hall{
		OpenCountry:    {},
		Spaceport:      {hexes: 2, levels: 3},
		ResourceCenter: {hexes: 4, levels: 2},
		Factory:        {hexes: 6, levels: 3},
	} {
		for seed := range uint64(10) {
			sheet, lot := NewSite(what, seed).Battlefield(Occasion{Units: int(6 * seed), TurnedRound: seed%2 == 1})
			var got hall
			for h := range sheet.Hexes() {
				if c := sheet.At(h); c.Impassable {
					got = hall{hexes: got.hexes + 1, levels: c.Height}
				}
			}
			if got != want || what != OpenCountry && sheet.At(lot).Terrain != maps.Pavement {
				t.Errorf("installation %d, seed %d: %+v, with its lot on %s", what, seed, got, sheet.At(lot))
			}
		}
	}
}

// A campaign keeps only the seed of each site's map. This detects a change, and says nothing of what is right.
func TestASeedStillGivesTheSameSite(t *testing.T) {
	sum := crc32.NewIEEE()
	for what := range Factory + 1 {
		sheet, _ := NewSite(what, 7).Battlefield(Occasion{Units: 64})
		for h := range sheet.Hexes() {
			_, _ = fmt.Fprint(sum, sheet.At(h))
		}
	}
	if got := sum.Sum32(); got != 1517353793 {
		t.Errorf("stored campaigns would get new maps: the sum is now %d", got)
	}
}
