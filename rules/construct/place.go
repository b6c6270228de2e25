package construct

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/rules"
)

// Place puts an item as near to a slot as it fits, moving the location's other items up if that makes room.
// If it cannot, nothing changes.
func (d *Draft) Place(i int, to Place) error {
	if d.Items[i].Fixed() {
		return rules.Refusal("the " + d.Items[i].Label() + " cannot be moved")
	}
	was := d.Items[i].Places
	d.Items[i].Places = nil
	if err := d.put(i, to); err != nil {
		d.Items[i].Places = was
		return err
	}
	d.settle()
	return nil
}

// Unplace takes an item out of its slots, to wait for others.
func (d *Draft) Unplace(i int) {
	if !d.Items[i].Fixed() {
		d.Items[i].Places = nil
		d.settle()
	}
}

func (d *Draft) free(at rules.Location) (slots []Place) {
	for slot, i := range d.Grid(at) {
		if i == NoItem {
			slots = append(slots, Place{At: at, Slot: slot})
		}
	}
	return slots
}

// put places an item that has no place.
func (d *Draft) put(i int, to Place) error {
	it := &d.Items[i]
	if why := d.bars(*it, to.At); why != "" {
		return rules.Refusal("the " + it.Label() + " cannot go there: " + why)
	}
	free := d.free(to.At)
	if len(free) >= it.Size {
		it.Places = d.claim(to, it.Size)
		return nil
	}
	inward, hasInward := to.At.Inward()
	overflow := it.Size - len(free)
	if it.splits() && hasInward && !d.isLeg(to.At) && len(free) > 0 && len(d.free(inward)) >= overflow {
		it.Places = slices.Concat(d.claim(to, len(free)), d.claim(Place{At: inward}, overflow))
		return nil
	}
	where := strings.ToLower(d.PartName(to.At))
	return rules.Refusal(fmt.Sprintf("the %s needs %d, and the %s has %d free", it.Label(), it.Size, where, len(free)))
}

// claim finds so many free slots in a row, beginning as near to one as it can. The location has at least that many.
func (d *Draft) claim(near Place, size int) []Place {
	run := func() (best []Place) {
		free := d.free(near.At)
		distance := func(slots []Place) int { return max(slots[0].Slot-near.Slot, near.Slot-slots[0].Slot) }
		for first := range len(free) - size + 1 {
			slots := free[first : first+size]
			inARow := slots[size-1].Slot-slots[0].Slot == size-1
			if inARow && (best == nil || distance(slots) < distance(best)) {
				best = slots
			}
		}
		return best
	}
	if slots := run(); slots != nil {
		return slices.Clip(slots)
	}
	d.closeGaps(near.At)
	if slots := run(); slots != nil {
		return slices.Clip(slots)
	}
	return d.free(near.At)[:size:size] // an imported frame has parts in the way
}

// closeGaps moves a location's items up, keeping their order.
func (d *Draft) closeGaps(at rules.Location) {
	var open, movers []int
	for slot, i := range d.Grid(at) {
		if i == NoItem || !d.Items[i].Fixed() {
			open = append(open, slot)
		}
		if i != NoItem && !d.Items[i].Fixed() && !slices.Contains(movers, i) {
			movers = append(movers, i)
		}
	}
	for _, i := range movers {
		places := slices.Clone(d.Items[i].Places)
		for n := range places {
			if places[n].At == at {
				places[n].Slot, open = open[0], open[1:]
			}
		}
		d.Items[i].Places = places
	}
}

// PlaceLeftovers finds a place for each item that has none, as far as there is room.
// If that is what it takes, it moves the slots of Endo Steel and the like.
func (d *Draft) PlaceLeftovers() {
	d.placeWaiting()
	if slices.ContainsFunc(d.Items, func(it Item) bool { return !it.Placed() && !it.filler() }) {
		for i, it := range d.Items {
			if it.filler() {
				d.Items[i].Places = nil
			}
		}
		d.placeWaiting()
	}
	d.settle()
}

// urgency orders items for placing: those with the fewest homes first, and those that follow others last.
func (it Item) urgency() int {
	switch {
	case it.filler():
		return -2
	case it.Part == rules.Artemis, it.Part == rules.CASE:
		return -1
	case it.Part == rules.HatchetPart, it.Part == rules.Turret:
		return 100
	case it.Part == rules.JumpJet:
		return 2
	default:
		return it.Size
	}
}

func (d *Draft) placeWaiting() {
	var waiting []int
	for i, it := range d.Items {
		if !it.Placed() {
			waiting = append(waiting, i)
		}
	}
	slices.SortStableFunc(waiting, func(a, b int) int { return cmp.Compare(d.Items[b].urgency(), d.Items[a].urgency()) })
	for _, i := range waiting {
		_ = d.placeAnywhere(i) // with no room, it goes on waiting
	}
}

// PlaceAnywhere puts an item that has no place where it is best kept.
func (d *Draft) PlaceAnywhere(i int) error {
	err := d.placeAnywhere(i)
	d.settle()
	return err
}

func (d *Draft) placeAnywhere(i int) error {
	it := d.Items[i]
	if it.Placed() {
		return nil
	}
	homes := []rules.Location{rules.RT, rules.LT, rules.RA, rules.LA, rules.CT, rules.RL, rules.LL, rules.HD}
	slices.SortStableFunc(homes, func(a, b rules.Location) int { return cmp.Compare(d.suits(it, b), d.suits(it, a)) })
	for _, at := range homes {
		if d.put(i, Place{At: at}) == nil {
			return nil
		}
	}
	return rules.Refusal("no location has room for the " + it.Label())
}

// suits scores a location as a home for an item. Other things being equal, the emptiest is best.
func (d *Draft) suits(it Item, at rules.Location) int {
	const favored = 20
	score := len(d.free(at))
	if score < it.Size {
		return -1 // it is split only if it must be
	}
	holdsExplosives := slices.ContainsFunc(d.Items, func(other Item) bool { return other.explosive() && other.In(at) })
	var apt bool
	switch it.Part {
	case rules.Artemis:
		apt = d.slotsOf(rules.Artemis, at) < d.launchersIn(at)
	case rules.CASE:
		apt = holdsExplosives && !d.cased(at)
	case rules.AmmoPart:
		apt = d.slotsOf(rules.CASE, at) > 0 || holdsExplosives && at != rules.CT
	case rules.Turret:
		apt = at == rules.CT
	case rules.JumpJet, rules.HeatSink:
		apt = d.isLeg(at)
	default:
	}
	if apt {
		score += favored
	}
	return score
}
