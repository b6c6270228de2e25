package rules_test

import (
	"testing"

	. "mechduel/rules"
)

func TestEveryBodyIsWhole(t *testing.T) {
	for _, blueprint := range []Blueprint{{}, {Quad: true}} {
		d := &Design{Blueprint: blueprint}
		if d.Legs()&d.Arms() != 0 || d.Motive().KicksBehind&^d.Legs() != 0 {
			t.Errorf("%T has its limbs mixed up", d.Body())
		}
		for at := range Locations {
			// Damage passes inward at most twice: from a limb to its side torso, and from there to the center.
			next, _ := d.Inward(at)
			next, _ = d.Inward(next)
			if _, more := d.Inward(next); more || d.PartName(at) == "" {
				t.Errorf("%T's %s leads nowhere, or has no name", d.Body(), at)
			}
		}
	}
}

func TestAQuadsForelegsAreBuiltAsLegs(t *testing.T) {
	// At 55 tons an arm has 9 points of structure and 12 slots, and a leg 13 and 6.
	for blueprint, want := range map[*Blueprint][2]int{{}: {9, 12}, {Quad: true}: {13, 6}} {
		body := blueprint.Body()
		if got := [2]int{body.Structure(55)[LA], body.Sections()[LA].Slots}; got != want {
			t.Errorf("%T has %v, not %v", body, got, want)
		}
	}
}
