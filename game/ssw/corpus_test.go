package ssw

import (
	"encoding/xml"
	"math"
	"path/filepath"
	"testing"

	"mechduel/maps/textfile"
	"mechduel/rules/construct"
)

// published is the figures that Skunk Werks worked out and put in a file.
type published struct {
	Tons float64 `xml:"tons,attr"`
	BV   int     `xml:"battle_value"`
	Cost float64 `xml:"cost"`
	// An OmniMech has them for each loadout.
	Loadouts []published `xml:"loadout"`
}

func TestCorpusFiguresAreThoseThatItsFilesGive(t *testing.T) {
	paths, _ := filepath.Glob("../../../shared/corpus/ssw/*/*.ssw")
	if len(paths) == 0 {
		t.Skip("no community files beside the checkout, in shared/corpus")
	}
	agreed := map[string]int{}
	for _, path := range paths {
		f, err := textfile.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		var want published
		if err := xml.Unmarshal([]byte(f.Text), &want); err != nil {
			t.Fatal(err)
		}
		if len(want.Loadouts) > 0 {
			want.BV = want.Loadouts[0].BV
			want.Cost = want.Loadouts[0].Cost
		}
		got := construct.Appraise(mustRead(t, f))
		for figure, agrees := range map[string]bool{
			"tonnage":      got.Weight <= want.Tons,
			"Battle Value": got.BV == want.BV,
			"cost":         math.Abs(float64(got.Cost)-want.Cost) <= 1,
			"legality":     len(got.Flaws) == 0,
		} {
			if agrees {
				agreed[figure]++
			} else {
				t.Logf("%s: its %s differs: %+v, not %+v", filepath.Base(path), figure, got, want)
			}
		}
		if got.Weight == want.Tons {
			agreed["exact tonnage"]++
		}
	}
	t.Logf("of %d files: %v", len(paths), agreed)
	for _, figure := range []string{"tonnage", "Battle Value", "cost"} {
		if 100*agreed[figure] < 97*len(paths) {
			t.Errorf("the %s agrees in only %d of %d files", figure, agreed[figure], len(paths))
		}
	}
}
