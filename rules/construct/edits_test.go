package construct_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"mechduel/game/roster"
	"mechduel/maps/textfile"
	"mechduel/rules"
	"mechduel/rules/construct"
)

// editAtRandom makes one of the workshop's edits, and returns by how many it should change the loose items.
func editAtRandom(d *construct.Draft, chance *rand.Rand) (added int) {
	item := chance.IntN(len(d.Items))
	at := rules.Location(chance.IntN(int(rules.Locations)))
	yes := chance.IntN(2) == 0
	catalog := d.Catalog(designs.Armory)
	fittings := []rules.Part{rules.EndoSteel, rules.FerroFibrous, rules.MASC, rules.TripleStrength}
	countIf := func(n int, err error) {
		if err == nil {
			added = n
		}
	}
	place := func() { _ = d.Place(item, construct.Place{At: at, Slot: chance.IntN(12)}) }
	add := func() { countIf(1, d.Add(catalog[chance.IntN(len(catalog))])) }
	edits := []func(){
		add, add, place, place, place, d.PlaceLeftovers, d.FillArmor,
		func() { countIf(1, d.Add(catalog[len(catalog)-1])) },
		func() { countIf(-1, d.Remove(item)) },
		func() { d.Unplace(item) },
		func() { _ = d.PlaceAnywhere(item) },
		func() { d.SetTons(chance.IntN(120)) },
		func() { d.SetWalk(chance.IntN(25)) },
		func() { d.SetJump(chance.IntN(8)) },
		func() { d.SetSinks(chance.IntN(25), yes) },
		func() { d.SetXL(yes) },
		func() { d.Fit(fittings[chance.IntN(len(fittings))], yes) },
		func() { d.SetActuators(at, chance.IntN(3)) },
		func() { d.SetArmor(construct.Faces[chance.IntN(len(construct.Faces))], chance.IntN(120)) },
		func() {
			d.Adjust(item, func(it *construct.Item) {
				it.InTurret = true
				it.Rear = it.Part == rules.WeaponPart && yes
				it.OneShot = it.Part == rules.WeaponPart && it.Weapon.Missiles > 0 && !yes
			})
		},
		func() {
			if design, err := d.Design(designs.Armory); err == nil && len(design.Mounts) > 0 {
				d.Link(design, chance.IntN(len(design.Mounts)), rules.TICB)
			}
		},
	}
	edits[chance.IntN(len(edits))]()
	return added
}

func looseItems(d *construct.Draft) (count int) {
	for _, it := range d.Items {
		if it.Loose() {
			count++
		}
	}
	return count
}

// inventory is what fills each slot, and what waits for one.
func inventory(d *construct.Draft) (slots []string) {
	for _, it := range d.Items {
		for _, p := range it.Places {
			slots = append(slots, fmt.Sprint(it.Label(), p))
		}
		if !it.Placed() {
			slots = append(slots, fmt.Sprint(it.Label(), it.Size))
		}
	}
	slices.Sort(slots)
	return slots
}

func checkNoSlotIsShared(d *construct.Draft) error {
	taken := map[construct.Place]bool{}
	for _, it := range d.Items {
		if it.Placed() && len(it.Places) != it.Size {
			return fmt.Errorf("the %s has %d of its %d slots", it.Label(), len(it.Places), it.Size)
		}
		for _, p := range it.Places {
			if taken[p] {
				return fmt.Errorf("two items are in %v", p)
			}
			taken[p] = true
		}
	}
	return nil
}

func checkItSavesWhole(d *construct.Draft) error {
	design, err := d.Design(designs.Armory)
	if err != nil {
		return err
	}
	data, err := roster.WriteDesign(design)
	if err != nil {
		return err
	}
	read, err := roster.ReadDesign(textfile.File{Name: "saved.toml", Text: string(data)}, designs.Armory)
	if err != nil {
		return err
	}
	again := construct.TakeApart(read)
	if !slices.Equal(inventory(d), inventory(&again)) || again.Load() != d.Load() {
		return fmt.Errorf("it had %q, weighing %v, and comes back as\n%s", inventory(d), d.Load(), data)
	}
	return nil
}

func TestNoSequenceOfEditsLosesAPartOrFailsToSave(t *testing.T) {
	for seed := range uint64(150) {
		chance := rand.New(rand.NewPCG(seed, 15))
		d := construct.TakeApart(designs.Entries[chance.IntN(len(designs.Entries))].Design)
		if seed%3 == 0 {
			d = construct.Bare(rules.Tech(seed%2), 20+5*chance.IntN(17), chance.IntN(2) == 0)
		}
		for step := range 60 {
			before := d.Clone()
			had := inventory(&before)
			want := looseItems(&before) + editAtRandom(&d, chance)
			if looseItems(&d) != want || !slices.Equal(inventory(&before), had) {
				t.Fatalf("seed %d, step %d: %q became %q", seed, step, had, inventory(&d))
			}
			err := checkNoSlotIsShared(&d)
			if err == nil && step%4 == 3 {
				err = checkItSavesWhole(&d)
			}
			if err != nil {
				t.Fatalf("seed %d, step %d: %v", seed, step, err)
			}
		}
	}
}

func TestEveryRosterDesignComesApartAndBackTogether(t *testing.T) {
	for _, e := range designs.Entries {
		if err := checkItSavesWhole(new(construct.TakeApart(e.Design))); err != nil {
			t.Errorf("%s: %v", e.Name(), err)
		}
	}
}
