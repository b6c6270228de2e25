package narrate

import (
	"fmt"

	"mechduel/game"
)

// Request says who must make a roll, what it is for, and what it needs.
func Request(r *game.Request) string {
	who := "Anyone"
	what := r.Purpose
	if r.For != nil && r.For.Subjects()[0] != game.NoUnit {
		who = r.State.Name(r.For.Subjects()[0])
	}
	needs := func(t game.Throw) string { return fmt.Sprintf(": %d or more", t.Need) }
	switch e := r.For.(type) {
	case game.Shot:
		what = "the " + e.Weapon + " to hit" + needs(e.Throw)
	case game.TerrainShot:
		what = "the " + e.Weapon + " to hit" + needs(e.Throw)
	case game.Struck:
		what = "the " + e.Kind.String() + " to hit" + needs(e.Throw)
	case game.Rolled:
		what = e.For + needs(e.Throw)
	case game.HitLocation:
		what = fmt.Sprintf("where %s is hit (%s table)", who, e.Table)
		who = "The attacker"
	case game.CriticalRoll:
		part := r.State.Units[e.Unit].Design.PartName(e.Location)
		what = fmt.Sprintf("critical hits on %s's %s: 8 or more", who, part)
		who = "The attacker"
	case game.Critical:
		part := r.State.Units[e.Unit].Design.PartName(e.Location)
		what = fmt.Sprintf("the slot hit in %s's %s", who, part)
		who = "The attacker"
	}
	return fmt.Sprintf("%s rolls %s for %s.", who, Count(r.Count, "die", "dice"), what)
}
