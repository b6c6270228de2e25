package roster

import (
	"os"
	"slices"
	"strings"
	"testing"

	"mechduel/rules/construct"
)

func isRefit(e Entry) bool { return e.Refit }

func TestEveryDesignObeysTheConstructionRules(t *testing.T) {
	// docs/refits.md explains these.
	spareTons := map[string]float64{"CN9-L Campaign": 4, "TBT-S Campaign": 1, "SCP-1T": 0.5}
	for _, e := range Open(nil).Entries {
		appraisal := construct.Appraise(e.Design)
		if len(appraisal.Flaws) > 0 || len(appraisal.Doubts) > 0 {
			t.Errorf("%s has flaws %v and doubts %v", e.Name(), appraisal.Flaws, appraisal.Doubts)
		}
		if want := float64(e.Tons) - spareTons[e.Model]; appraisal.Weight != want {
			t.Errorf("%s weighs %v tons, want %v", e.Name(), appraisal.Weight, want)
		}
	}
}

func TestRefitsAreNamedFoundAndDocumented(t *testing.T) {
	page, err := os.ReadFile("../../docs/refits.md")
	if err != nil {
		t.Fatal(err)
	}
	r := Open(nil)
	found := r.Search("Refit")
	if len(found) == 0 {
		t.Fatal("the search found no refits")
	}
	for _, e := range r.Entries {
		if e.Refit != strings.HasSuffix(e.Model, " Campaign") || e.Refit != slices.Contains(found, e) {
			t.Errorf("%s has Refit %v, but its name or the search says otherwise", e.Name(), e.Refit)
		}
		if e.Refit && !strings.Contains(string(page), "| "+e.Model+" |") {
			t.Errorf("%s is not in the table of refits", e.Name())
		}
	}
}

func TestRefitsAreNeitherStockNorFairOpponents(t *testing.T) {
	r := Open(nil)
	if slices.ContainsFunc(r.Stock(), isRefit) {
		t.Error("a refit is among the stock designs")
	}
	for _, model := range []string{"BJ-2", "MAD-D Campaign"} {
		if others := r.FairOpponents(r.Find(model)); len(others) == 0 || slices.ContainsFunc(others, isRefit) {
			t.Errorf("the %s is offered a refit, or nothing", model)
		}
	}
}
