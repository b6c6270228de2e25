package unmodelled

import (
	"testing"

	"mechduel/rules"
)

func TestEveryRowIsWholeAndFoundByItsName(t *testing.T) {
	for name, makes := range load().makes {
		for _, e := range makes {
			if e.Slots < 1 || e.MegaMek == "" || Find(name, e.Tech) != e {
				t.Errorf("%+v is not", e)
			}
			if !e.Shared && rules.StandardArmory().Find(name, e.Tech) != nil {
				t.Errorf("the %s %s is modelled", e.Tech, name)
			}
		}
	}
}

func TestABinIsFoundByItsWholeNumber(t *testing.T) {
	for spelling, want := range map[string]string{
		"Ultra AC/2 Ammo":        "Ultra AC/2",
		"Ultra AC/20 Ammo":       "Ultra AC/20",
		"Ammo ATM-12 HE":         "ATM 12",
		"Sniper Cannon Ammo":     "Sniper Cannon",
		"Arrow IV (Non-Homing)":  "Arrow IV",
		"LB 20-X Cluster Ammo":   "LB 20-X AC",
		"Thunderbolt 50 Ammo":    "",
		"Searchlight Spare Ammo": "",
	} {
		got := ""
		if e := FindByBin(spelling, rules.InnerSphere); e != nil {
			got = e.Name
		}
		if got != want {
			t.Errorf("%s feeds %q, not %q", spelling, got, want)
		}
	}
}
