package rules

import (
	"iter"
	"math/bits"
	"strings"

	"mechduel/maps/names"
)

// Trait is an ability that a MechWarrior has learned, or an injury that has lasted. They are this game's own.
type Trait uint8

// The abilities, and then the injuries.
const (
	Marksman Trait = iota
	KnifeFighter
	RunAndGun
	Brawler
	Slippery
	CoolHead
	CatsBalance
	BadEye
	Tremor
	BadShoulder
	ScarredLungs
	Vertigo
	traitCount
)

// Abilities and Injuries are every trait of each kind.
const (
	Abilities Traits = 1<<BadEye - 1
	Injuries  Traits = 1<<traitCount - 1 - Abilities
)

var traitNames = names.Of[Trait]{
	"marksman", "knife fighter", "run and gun", "brawler", "slippery", "cool head", "cat's balance",
	"bad eye", "tremor", "bad shoulder", "scarred lungs", "vertigo",
}

// occasion is a set of the circumstances in which a trait counts.
type occasion uint8

const (
	shootingFar occasion = 1 << iota
	shootingClose
	shootingOnTheRun
	shootingHot
	shotAtOnTheMove
	striking
	keepingBalance
)

// The hexes at which a shot is far or close, and that a slippery target must have moved.
const (
	farShot      = 10
	closeShot    = 3
	slipperyMove = 5
)

var traitTable = [traitCount]struct {
	on       occasion
	modifier int
	summary  string
}{
	Marksman:     {shootingFar, -1, "−1 on shots at 10 hexes or more."},
	KnifeFighter: {shootingClose, -1, "−1 on shots within 3 hexes."},
	RunAndGun:    {shootingOnTheRun, -1, "−1 on shots in a turn that you run or jump."},
	Brawler:      {striking, -2, "−2 on punches, kicks, charges and every other blow."},
	Slippery:     {shotAtOnTheMove, +1, "+1 on shots at you, in a turn that you move 5 hexes or more."},
	CoolHead:     {shootingHot, -1, "−1 on shots while heat spoils your aim."},
	CatsBalance:  {keepingBalance, -2, "−2 on Piloting Rolls."},
	BadEye:       {shootingFar, +1, "+1 on shots at 10 hexes or more."},
	Tremor:       {shootingOnTheRun, +1, "+1 on shots in a turn that you run or jump."},
	BadShoulder:  {striking, +2, "+2 on punches, kicks, charges and every other blow."},
	ScarredLungs: {shootingHot, +1, "+1 on shots while heat spoils your aim."},
	Vertigo:      {keepingBalance, +1, "+1 on Piloting Rolls."},
}

func (t Trait) String() string { return traitNames.Name(t) }

// Summary says what the trait does, in a sentence.
func (t Trait) Summary() string { return traitTable[t].summary }

// Traits is a set of them.
type Traits uint16

// Has reports whether a trait is in the set.
func (s Traits) Has(t Trait) bool { return s&(1<<t) != 0 }

// With is the set and one more.
func (s Traits) With(t Trait) Traits { return s | 1<<t }

// Without is the set less one.
func (s Traits) Without(t Trait) Traits { return s &^ (1 << t) }

// Count is how many there are.
func (s Traits) Count() int { return bits.OnesCount16(uint16(s)) }

// All goes through the set, the abilities first.
func (s Traits) All() iter.Seq[Trait] {
	return func(yield func(Trait) bool) {
		for left := s; left != 0; left &= left - 1 {
			if !yield(Trait(bits.TrailingZeros16(uint16(left)))) {
				return
			}
		}
	}
}

const traitSeparator = ", "

// String lists them by name.
func (s Traits) String() string {
	var words []string
	for t := range s.All() {
		words = append(words, t.String())
	}
	return strings.Join(words, traitSeparator)
}

// MarshalText lists them by name.
func (s Traits) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a list of names.
func (s *Traits) UnmarshalText(text []byte) error {
	*s = 0
	if len(text) == 0 {
		return nil
	}
	for word := range strings.SplitSeq(string(text), traitSeparator) {
		var t Trait
		if err := traitNames.Parse(&t, []byte(word)); err != nil {
			return err
		}
		*s = s.With(t)
	}
	return nil
}

// addTo adds, by name, each trait that counts in some circumstances.
func (s Traits) addTo(mods Modifiers, now occasion) Modifiers {
	for t := range s.All() {
		if traitTable[t].on&now != 0 {
			mods = mods.With(t.String(), traitTable[t].modifier)
		}
	}
	return mods
}

// sum is the total of what addTo adds.
func (s Traits) sum(now occasion) (total int) {
	for t := range s.All() {
		if traitTable[t].on&now != 0 {
			total += traitTable[t].modifier
		}
	}
	return total
}

// TraitShot is all of a shot that a trait depends on, but for heat.
type TraitShot struct {
	Attacker, Target Traits
	// Mode is how the attacker moved, and TargetMoved how many hexes the target did.
	Mode               Mode
	Range, TargetMoved int
}

func (s TraitShot) occasions() (attacker, target occasion) {
	if s.Range >= farShot {
		attacker |= shootingFar
	}
	if s.Range <= closeShot {
		attacker |= shootingClose
	}
	if s.Mode == Run || s.Mode == Jump {
		attacker |= shootingOnTheRun
	}
	if s.TargetMoved >= slipperyMove {
		target = shotAtOnTheMove
	}
	return attacker, target
}

func (s TraitShot) addTo(mods Modifiers) Modifiers {
	attacker, target := s.occasions()
	return s.Target.addTo(s.Attacker.addTo(mods, attacker), target)
}

// Total is what the two MechWarriors' traits add to the shot.
func (s TraitShot) Total() int {
	attacker, target := s.occasions()
	return s.Attacker.sum(attacker) + s.Target.sum(target)
}
