package force

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"mechduel/game/roster"
	"mechduel/rules"
	"mechduel/rules/construct"
)

// Upgrade is a refit that any arena tech would think of.
type Upgrade uint8

// The upgrades, in the order that rivals come to them.
const (
	MoreArmor Upgrade = iota
	CloseQuarters
	DoubleSinks
	PulseLasers
	Upgrades
)

func (u Upgrade) String() string {
	return [...]string{"More armor", "Lasers for close work", "Double heat sinks", "Pulse lasers"}[u]
}

// Apply is a design with the upgrade, under its next mark. It is nil if no legal way of doing it adds strength.
// The weight comes from whichever weapon is missed least, if from any.
func (u Upgrade) Apply(d *rules.Design, armory rules.Armory) (best *rules.Design) {
	if !d.IsMech() {
		return nil
	}
	whole := construct.TakeApart(d)
	whole.Model = NextMark(d.Model)
	whole.OwnTICs = false
	bestRating := roster.Rating(d) * 102 / 100 // less is not worth the trouble
	for _, draft := range u.startsFrom(whole) {
		if !u.fit(&draft, armory) {
			continue
		}
		spendSpareWeight(&draft)
		upgraded, err := draft.Design(armory)
		if err != nil || roster.Rating(upgraded) <= bestRating || len(draft.Appraise().Flaws) > 0 {
			continue
		}
		best, bestRating = upgraded, roster.Rating(upgraded)
	}
	return best
}

// startsFrom lists the draft as it is, and without each kind of weapon in turn.
func (u Upgrade) startsFrom(whole construct.Draft) []construct.Draft {
	drafts := []construct.Draft{whole.Clone()}
	if u == DoubleSinks {
		return drafts
	}
	var tried []*rules.Weapon
	for i, item := range whole.Items {
		if item.Part != rules.WeaponPart || slices.Contains(tried, item.Weapon) {
			continue
		}
		tried = append(tried, item.Weapon)
		lighter := whole.Clone()
		removeWeapon(&lighter, i)
		drafts = append(drafts, lighter)
	}
	return drafts
}

// removeWeapon takes one off, with its ammunition if it was the last of its kind.
func removeWeapon(d *construct.Draft, index int) {
	weapon := d.Items[index].Weapon
	_ = d.Remove(index) // a weapon is never part of the chassis
	for indexOf(d, rules.WeaponPart, weapon) < 0 && indexOf(d, rules.AmmoPart, weapon) >= 0 {
		_ = d.Remove(indexOf(d, rules.AmmoPart, weapon))
	}
}

func indexOf(d *construct.Draft, part rules.Part, w *rules.Weapon) int {
	return slices.IndexFunc(d.Items, func(it construct.Item) bool {
		return it.Part == part && it.Weapon != nil && it.Weapon.Name == w.Name
	})
}

// fit makes the upgrade's own change, and reports whether it could.
func (u Upgrade) fit(d *construct.Draft, armory rules.Armory) bool {
	switch u {
	case CloseQuarters:
		return addPair(d, armory.Find("Medium Laser", d.Tech))
	case PulseLasers:
		return addPair(d, armory.Find("Medium Pulse Laser", d.Tech))
	case DoubleSinks:
		return doubleTheSinks(d)
	default:
		points, limit := d.ArmorPoints()
		return points < limit
	}
}

// addPair adds two of a weapon, or one if there is weight for no more.
func addPair(d *construct.Draft, w *rules.Weapon) (added bool) {
	if w == nil {
		return false
	}
	item := construct.Item{Part: rules.WeaponPart, Weapon: w, Size: w.Slots}
	for range 2 {
		if d.Spare() >= d.TonsOf(item) && d.Add(item) == nil {
			added = true
		}
	}
	return added
}

// doubleTheSinks keeps only as many as the engine holds, or the ten that come with it.
func doubleTheSinks(d *construct.Draft) bool {
	const ratingPerSink = 25
	if d.DoubleSinks {
		return false
	}
	d.SetSinks(min(d.HeatSinks, d.Rating()/ratingPerSink), true)
	return true
}

// spendSpareWeight puts it into armor, and then into as many heat sinks as there are slots for.
func spendSpareWeight(d *construct.Draft) {
	if d.Spare() > 0 {
		d.FillArmor()
	}
	d.PlaceLeftovers()
	for d.Spare() >= 1 && d.HeatSinks < construct.MostSinks {
		cooler := d.Clone()
		cooler.SetSinks(d.HeatSinks+1, d.DoubleSinks)
		cooler.PlaceLeftovers()
		if slices.ContainsFunc(cooler.Items, func(it construct.Item) bool { return !it.Placed() }) {
			return
		}
		*d = cooler
	}
}

var markedModel = regexp.MustCompile(`^(.*) Mk (\d{1,4})$`)

// NextMark is a model's name after one more refit: "JR7-D" becomes "JR7-D Mk 2".
func NextMark(model string) string {
	parts := markedModel.FindStringSubmatch(model)
	if parts == nil {
		return model + " Mk 2"
	}
	mark, _ := strconv.Atoi(parts[2])
	return fmt.Sprintf("%s Mk %d", parts[1], mark+1)
}
