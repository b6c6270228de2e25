package career

import (
	"errors"
	"mechduel/maps/names"
	"mechduel/rules"
	"slices"
	"strings"
)

// Attribute is one of a MechWarrior's five.
type Attribute uint8

// The attributes.
const (
	Build Attribute = iota
	Reflexes
	Intuition
	Learn
	Charisma
	Attributes
)

var attributeNames = names.Of[Attribute]{"Build", "Reflexes", "Intuition", "Learn", "Charisma"}

func (a Attribute) String() string { return attributeNames.Name(a) }

// Warrior is a MechWarrior as created, and as trained since.
type Warrior struct {
	Name       string          `json:"name"`
	Attributes [Attributes]int `json:"attributes"`
	Gunnery    int             `json:"gunnery"`
	Piloting   int             `json:"piloting"`
	// Traits are the abilities learned, and the injuries that have lasted.
	Traits rules.Traits `json:"traits,omitempty"`
}

// The limits on a new MechWarrior.
const (
	CreationPoints                = 10
	LeastAttribute, MostAttribute = 3, 6
	WorstGunnery, WorstPiloting   = 5, 6
	BestGunnery, BestPiloting     = 3, 4
)

// Newcomer is a MechWarrior with the points spread evenly.
func Newcomer(name string) Warrior {
	return Warrior{Name: name, Attributes: [Attributes]int{4, 4, 4, 4, 5}, Gunnery: 4, Piloting: 5}
}

// SkillPoints is what a step of Gunnery or Piloting costs a new MechWarrior. A step of an attribute costs one point.
const SkillPoints = 2

// PointsLeft is what a new MechWarrior has still to spend.
func (w Warrior) PointsLeft() int {
	left := CreationPoints - SkillPoints*(WorstGunnery-w.Gunnery+WorstPiloting-w.Piloting)
	for _, value := range w.Attributes {
		left -= value - LeastAttribute
	}
	return left
}

// Pilot is the MechWarrior as a duel knows them, young and unwounded.
func (w Warrior) Pilot() rules.Pilot {
	return rules.Pilot{Gunnery: w.Gunnery, Piloting: w.Piloting, Reflexes: w.Attributes[Reflexes], Traits: w.Traits}
}

// InitialReputation is what the MechWarrior arrives with.
func (w Warrior) InitialReputation() rules.Reputation {
	return rules.InitialReputation(w.Attributes[Charisma], w.Pilot())
}

// CanBegin says why a career cannot begin with the MechWarrior, if it cannot.
func (w Warrior) CanBegin() error {
	switch {
	case strings.TrimSpace(w.Name) == "":
		return rules.Refusal("a MechWarrior needs a name")
	case w.PointsLeft() < 0:
		return rules.Refusal("that spends more points than there are")
	}
	return w.validate()
}

func (w Warrior) validate() error {
	attributesOK := slices.Min(w.Attributes[:]) >= LeastAttribute && slices.Max(w.Attributes[:]) <= MostAttribute
	skillsOK := within(w.Gunnery, 0, WorstGunnery) && within(w.Piloting, 0, WorstPiloting)
	if !attributesOK || !skillsOK {
		return errors.New("an attribute or a skill is out of range")
	}
	return nil
}
