package roster

import (
	"iter"
	"strings"

	"mechduel/maps/names"
	"mechduel/rules"
)

// All yields every design, the 'Mechs first.
func (r *Roster) All() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for _, list := range [...][]Entry{r.Entries, r.Others} {
			for _, e := range list {
				if !yield(e) {
					return
				}
			}
		}
	}
}

// OfKind lists the designs of one kind, lightest first.
func (r *Roster) OfKind(kind rules.Kind) (found []Entry) {
	for _, e := range *r.listFor(kind) {
		if e.Kind == kind {
			found = append(found, e)
		}
	}
	return found
}

func (r *Roster) listFor(kind rules.Kind) *[]Entry {
	if kind == rules.MechKind {
		return &r.Entries
	}
	return &r.Others
}

// ShortName is the least that Find needs: a 'Mech's model, or another unit's whole name.
func (e Entry) ShortName() string {
	if e.IsMech() && e.Model != "" {
		return e.Model
	}
	return e.Name()
}

// answersLoosely ignores spaces and punctuation, so that "harasser-lrm" finds the Harasser (LRM).
// A model alone will do only where it is a designation, such as H-7.
func (e Entry) answersLoosely(name string) bool {
	key := names.Squash(name)
	switch {
	case strings.EqualFold(e.Name(), name):
		return true
	case key == "":
		return false
	case key == names.Squash(e.Name()), e.Alias != "" && key == names.Squash(e.Alias+e.Model):
		return true
	}
	return strings.EqualFold(e.Model, name) && !strings.HasPrefix(e.Model, "(")
}

// platoonModels names a platoon by its weapon.
var platoonModels = map[string]string{
	rules.Rifles: "Rifle", rules.MachineGuns: "MG", rules.Flamers: "Flamer", rules.Lasers: "Laser", rules.SRMs: "SRM",
}

// standardPlatoons is one for each motion and weapon and, of those that can climb a 'Mech, one trained to.
func standardPlatoons(armory rules.Armory) (entries []Entry) {
	add := func(b rules.Blueprint, model string) {
		b.Model = "(" + model + ")"
		d, err := rules.Build(b, armory)
		if err != nil {
			panic(err) // fixed, and checked by a test
		}
		entries = append(entries, Entry{Design: d})
	}
	for _, motion := range []rules.Motion{rules.OnFoot, rules.Motorized, rules.JumpPacks} {
		for _, weapon := range rules.PlatoonWeapons() {
			b := rules.Platoon(motion, weapon)
			add(b, platoonModels[weapon])
			if motion != rules.Motorized {
				b.AntiMech = true
				add(b, platoonModels[weapon]+", Anti-'Mech")
			}
		}
	}
	return entries
}
