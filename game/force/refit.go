package force

import (
	"slices"

	"mechduel/game/narrate"
	"mechduel/maps/names"
	"mechduel/rules"
	"mechduel/rules/construct"
)

// Grade is how skilled a tech is.
type Grade uint8

// The grades. Anybody can hire day labor.
const (
	DayLabor Grade = iota
	Apprentice
	Journeyman
	Master
)

var gradeNames = names.Of[Grade]{"day labor", "apprentice", "journeyman", "master"}

func (g Grade) String() string { return gradeNames.Name(g) }

// MarshalText writes the grade's words.
func (g Grade) MarshalText() ([]byte, error) { return gradeNames.Text(g) }

// UnmarshalText reads the grade's words.
func (g *Grade) UnmarshalText(text []byte) error { return gradeNames.Parse(g, text) }

// CanFit says what a tech of the grade adds to a refit.
func (g Grade) CanFit() string {
	return [...]string{
		DayLabor:   "armor and ammunition",
		Apprentice: "weapons, equipment, heat sinks and jump jets",
		Journeyman: "engines and double heat sinks",
		Master:     "XL engines, Endo Steel, Ferro-Fibrous armor, myomers and MASC",
	}[g]
}

// Refit is what it takes to make one design of another.
type Refit struct {
	// Fitted is the weapons that go on, and Removed those that come off.
	Fitted, Removed []Part
	// Labor leaves out the price of the weapons.
	Labor Bill
	Days  int
	// Needs is the least grade of tech who can do it, and Because what calls for that.
	Needs   Grade
	Because string
}

// PlanRefit works a refit out, or says why none makes the one design of the other.
func PlanRefit(from, to *rules.Design) (r Refit, err error) {
	switch {
	case !from.IsMech() || !to.IsMech():
		return r, rules.Refusal("only a 'Mech can be refitted")
	case from.Tons != to.Tons || from.Quad != to.Quad || from.Tech != to.Tech:
		return r, rules.Refusal("a refit keeps the 'Mech's tonnage, legs and technology")
	}
	if flaws := construct.Appraise(to).Flaws; len(flaws) > 0 {
		return r, rules.Refusal("no tech will build an illegal design. " + flaws[0].Fault)
	}
	r.Fitted = weaponsBeyond(to, from)
	r.Removed = weaponsBeyond(from, to)
	for _, task := range tasksOf(from, to, len(r.Fitted)+len(r.Removed)) {
		if task.days == 0 {
			continue
		}
		r.Days += task.days
		if task.needs > r.Needs {
			r.Needs, r.Because = task.needs, task.name
		}
	}
	const perTonDay = 10
	// Charging for what it adds to the price keeps a refit from being a cheap way to a dear 'Mech.
	r.Labor = Bill(nil).
		With(narrate.Count(r.Days, "day's", "days'")+" labor", rules.CBills(r.Days*from.Tons*perTonDay)).
		With("Fittings, at what they add to its price", Rounded(max(0, Price(to)-Price(from))))
	return r, nil
}

type refitTask struct {
	name  string
	needs Grade
	days  int
}

func tasksOf(from, to *rules.Design, weapons int) []refitTask {
	daysIf := func(changed bool, days int) int {
		if changed {
			return days
		}
		return 0
	}
	differs := func(part rules.Part) bool { return from.Has(part) != to.Has(part) }
	added := func(part rules.Part) bool { return to.Has(part) && !from.Has(part) }
	xl := func(d *rules.Design) bool { return d.HasIn(rules.Engine, rules.LT) }
	frame := []rules.Part{rules.EndoSteel, rules.FerroFibrous, rules.MASC, rules.TripleStrength}
	equipment := []rules.Part{
		rules.CASE, rules.Artemis, rules.TargetingComputer, rules.ECM, rules.ActiveProbe, rules.HatchetPart, rules.Turret,
	}
	rearmored := from.Plate != to.Plate || from.RearPlate != to.RearPlate || from.Collar != to.Collar
	rearranged := !slices.EqualFunc(from.Layout[:], to.Layout[:], slices.Equal)
	return []refitTask{
		{name: "armor", needs: DayLabor, days: daysIf(rearmored, 2)},
		{name: "moving parts", needs: DayLabor, days: daysIf(rearranged, 2)},
		{name: "rearming", needs: Apprentice, days: weapons},
		{name: "new equipment", needs: Apprentice, days: daysIf(slices.ContainsFunc(equipment, added), 3)},
		{name: "work on heat sinks", needs: Apprentice, days: daysIf(from.HeatSinks != to.HeatSinks, 2)},
		{name: "work on jump jets", needs: Apprentice, days: daysIf(from.Jump != to.Jump, 4)},
		{name: "a new kind of sink", needs: Journeyman, days: daysIf(from.DoubleSinks != to.DoubleSinks, 12)},
		{name: "a new engine", needs: Journeyman, days: daysIf(from.Walk != to.Walk, 20)},
		{name: "a new kind of engine", needs: Master, days: daysIf(xl(from) != xl(to), 20)},
		{name: "a new frame", needs: Master, days: daysIf(slices.ContainsFunc(frame, differs), 30)},
	}
}

// weaponsBeyond lists the weapons that one design has and another lacks.
func weaponsBeyond(d, other *rules.Design) (parts []Part) {
	for _, w := range d.Mounts {
		parts = append(parts, PartOf(w.Weapon))
	}
	for _, w := range other.Mounts {
		parts, _ = Take(parts, PartOf(w.Weapon))
	}
	return parts
}

// Take returns a list with one of a part fewer, and reports whether it had one.
func Take(parts []Part, p Part) (left []Part, had bool) {
	i := slices.Index(parts, p)
	if i < 0 {
		return parts, false
	}
	return slices.Delete(slices.Clone(parts), i, i+1), true
}
