package plate

import (
	"slices"
	"testing"

	"mechduel/game/roster"
	"mechduel/rules"
)

func TestNamesAreAbbreviated(t *testing.T) {
	for name, want := range map[string]string{
		"Medium Laser": "ML", "ER Large Laser": "ERLL", "Streak SRM 2": "SSRM2", "AC/20": "AC/20", "Flamer": "Flamer",
	} {
		if got := abbreviated(name); got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
}

func TestWeaponsAreGroupedOnlyWhileTheyStandAlike(t *testing.T) {
	m := rules.NewMech(roster.Open(nil).Find("AWS-9M"), rules.DefaultPilot())
	ppcs := func() (told []string) {
		for _, w := range weaponsOf(&m) {
			if w.name == "ER PPC" {
				told = append(told, w.label()+" "+w.state())
			}
		}
		return told
	}
	if got := ppcs(); !slices.Equal(got, []string{"ERPPC ×3 ready"}) {
		t.Errorf("at the start: %q", got)
	}
	first := slices.IndexFunc(m.Design.Mounts, func(w rules.Mount) bool { return w.Name == "ER PPC" })
	m.Weapons[first].Delay = 2
	if got := ppcs(); !slices.Equal(got, []string{"ERPPC delay 2", "ERPPC ×2 ready"}) {
		t.Errorf("with one recycling: %q", got)
	}
	m.RuinWeapon(first)
	if got := ppcs(); !slices.Equal(got, []string{"ERPPC out of action", "ERPPC ×2 ready"}) {
		t.Errorf("with that one ruined: %q", got)
	}
}
