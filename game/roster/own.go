package roster

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"mechduel/rules"
)

// CustomSuffix ends the model name that a customised design starts with.
const CustomSuffix = " Custom"

// Same reports whether two designs would be written alike.
func Same(a, b *rules.Design) bool {
	first, errA := WriteDesign(a)
	second, errB := WriteDesign(b)
	return errA == nil && errB == nil && bytes.Equal(first, second)
}

// IsBuiltIn reports whether one of the game's own designs has a whole name, in any letter case.
func (r *Roster) IsBuiltIn(name string) bool {
	for e := range r.All() {
		if e.File == "" && strings.EqualFold(e.Name(), name) {
			return true
		}
	}
	return false
}

// Holds reports whether the very same design is in the roster.
func (r *Roster) Holds(d *rules.Design) bool {
	return slices.ContainsFunc(*r.listFor(d.Kind), func(e Entry) bool {
		return e.Chassis == d.Chassis && e.Model == d.Model && Same(e.Design, d)
	})
}

// StockOf is the game's own design that another was most likely made from, or nil if it has none of that chassis.
func (r *Roster) StockOf(d *rules.Design) (stock *rules.Design) {
	for _, e := range r.OfKind(d.Kind) {
		named := func(model *rules.Design) bool { return strings.HasPrefix(d.Model, model.Model) }
		if e.File != "" || !strings.EqualFold(e.Chassis, d.Chassis) || e.Refit && !named(e.Design) {
			continue
		}
		if stock == nil || named(e.Design) && (!named(stock) || len(e.Model) > len(stock.Model)) {
			stock = e.Design
		}
	}
	return stock
}

// Replace stores a design, and then removes the player's earlier one of the same name, if there is one.
func (r *Roster) Replace(d *rules.Design) (*rules.Design, error) {
	earlier := r.Find(d.Name())
	held := r.Holds(d)
	added, err := r.Add(d)
	if err != nil {
		return nil, err
	}
	alike := r.OfKind(d.Kind)
	i := slices.IndexFunc(alike, func(e Entry) bool { return e.Design == earlier && e.File != "" })
	if i >= 0 && !held && earlier.Name() == d.Name() {
		err = r.Remove(alike[i])
	}
	return added[0], err
}

// AddRenamed stores a design, with a number after its model if a different one has its name.
func (r *Roster) AddRenamed(d *rules.Design) (*rules.Design, error) {
	b := d.Blueprint
	for number := 2; r.Find(d.Name()) != nil && !r.Holds(d); number++ {
		renamed := b
		renamed.Model = strings.TrimSpace(fmt.Sprintf("%.190s %d", b.Model, number))
		var err error
		if d, err = rules.Build(renamed, r.Armory); err != nil {
			return nil, err
		}
	}
	added, err := r.Add(d)
	if err != nil {
		return nil, err
	}
	return added[0], nil
}
