package proving

import "testing"

func TestFittingAndJudgingShareNoDesignOrMap(t *testing.T) {
	fitted := map[string]bool{}
	for n := range 300 {
		setup := Fitting(n).Setup
		fitted[setup.Sheet.Name] = true
		for _, e := range setup.Entrants {
			fitted[e.Mech.Design.Name()] = true
		}
	}
	for n := range 300 {
		for _, match := range []Match{Judging(n), JudgingMirror(n)} {
			for _, e := range match.Setup.Entrants {
				if fitted[e.Mech.Design.Name()] || fitted[match.Setup.Sheet.Name] {
					t.Fatalf("match %d has the %s in %s", n, e.Mech.Design.Name(), match.Setup.Sheet.Name)
				}
			}
		}
	}
}
