package career

import (
	"cmp"
	"fmt"
	"mechduel/game/world"
	"mechduel/rules"
	"slices"
)

// Skill is one that can be trained.
type Skill uint8

// The skills.
const (
	Gunnery Skill = iota
	Piloting
)

// skillTable has, for each skill, its limits and the factors in the price and the experience that its courses take.
var skillTable = [...]struct {
	name                                   string
	worst, best, basePrice, baseExperience int
}{
	Gunnery:  {name: "Gunnery", worst: WorstGunnery, best: 0, basePrice: 150, baseExperience: 4},
	Piloting: {name: "Piloting", worst: WorstPiloting, best: 1, basePrice: 100, baseExperience: 3},
}

func (s Skill) String() string { return skillTable[s].name }

// skill points to the MechWarrior's target number for a skill.
func (c *Career) skill(s Skill) *int {
	if s == Gunnery {
		return &c.Warrior.Gunnery
	}
	return &c.Warrior.Piloting
}

// grade counts a skill's courses, the next included.
func (c *Career) grade(s Skill) int { return max(1, skillTable[s].worst+1-*c.skill(s)) }

// slowness is in tenths. An average Learn of 4 gives 10.
func (c *Career) slowness() int { return 14 - c.Warrior.Attributes[Learn] }

// TrainingPrice is what taking 1 off a skill costs. It rises with the cube of the grade, and Learn lowers it.
func (c *Career) TrainingPrice(s Skill) rules.CBills {
	grade := c.grade(s)
	price := rules.CBills(skillTable[s].basePrice * grade * grade * grade * c.slowness())
	percentOff := 10 * min(mostTraining, c.Favors.Training)
	return price.Less(percentOff)
}

// TrainingExperience is what a course uses up. It rises with the square of the grade, and Learn lowers it.
func (c *Career) TrainingExperience(s Skill) int {
	grade := c.grade(s)
	return skillTable[s].baseExperience * grade * grade * c.slowness() / 10
}

// Mastered reports whether a skill is as good as it can be: Gunnery 0, or Piloting 1.
func (c *Career) Mastered(s Skill) bool { return *c.skill(s) <= skillTable[s].best }

// CanTrain says why a skill cannot be trained, if it cannot.
func (c *Career) CanTrain(s Skill) error {
	if c.Mastered(s) {
		return rules.Refusal("nobody can teach you more")
	}
	return cmp.Or(c.checkCourse(c.TrainingExperience(s)), c.checkPurchase(c.TrainingPrice(s)))
}

func (c *Career) checkCourse(experience int) error {
	switch {
	case experience > c.Experience:
		return rules.Refusal(fmt.Sprintf("that takes %d experience, and you have %d: fight more", experience, c.Experience))
	case c.Now.Trained:
		return rules.Refusal("a course takes the rest of the month's spare time")
	case c.Hospital > 0:
		return errInHospital
	}
	return c.checkIdle()
}

const errInHospital = rules.Refusal("you are in hospital")

// Train takes 1 off a skill's target number.
func (c *Career) Train(s Skill) error {
	if err := c.CanTrain(s); err != nil {
		return err
	}
	price := c.TrainingPrice(s)
	c.Experience -= c.TrainingExperience(s)
	*c.skill(s)--
	c.CBills -= price
	c.Favors.Training = 0
	c.Now.Trained = true
	c.writef("A course brings %s to %d, for %s.", s, *c.skill(s), price)
	return nil
}

// MostAbilities is as many as one MechWarrior can learn.
const MostAbilities = 3

func (c *Career) abilities() int { return (c.Warrior.Traits & rules.Abilities).Count() }

// findTeachers draws the three abilities that the next one must be chosen from.
func (c *Career) findTeachers() {
	const choices = 3
	c.Teachable = 0
	for c.abilities() < MostAbilities && c.Teachable.Count() < choices {
		left := rules.Abilities &^ c.Warrior.Traits &^ c.Teachable
		c.Teachable = c.Teachable.With(pick(c.office(), slices.Collect(left.All())))
	}
}

// AbilityExperience is what the next ability uses up.
func (c *Career) AbilityExperience() int {
	const first, eachFurther = 20, 25
	return (first + eachFurther*c.abilities()) * c.slowness() / 10
}

// CanLearn says why an ability cannot be learned, if it cannot.
func (c *Career) CanLearn(ability rules.Trait) error {
	if !c.Teachable.Has(ability) {
		return rules.Refusal("nobody is teaching that")
	}
	return c.checkCourse(c.AbilityExperience())
}

// LearnAbility takes one of those that are taught. The next is chosen from a fresh three.
func (c *Career) LearnAbility(ability rules.Trait) error {
	if err := c.CanLearn(ability); err != nil {
		return err
	}
	c.Experience -= c.AbilityExperience()
	c.Warrior.Traits = c.Warrior.Traits.With(ability)
	c.Now.Trained = true
	c.findTeachers()
	c.writef("You learn an ability, %s: %s", ability, ability.Summary())
	return nil
}

// experienceFrom is what a bout teaches, and why.
func (c *Career) experienceFrom(o *Offer, won bool) rules.Modifiers {
	gains := rules.Modifiers(nil).With("fighting", 2)
	if won {
		gains = gains.With("winning", 1)
	}
	if o.Opponent.Reputation > c.Reputation {
		gains = gains.With("a better-known opponent", 1)
	}
	if o.Billing.IsRanked() {
		gains = gains.With("a bout in the Top 20", 1)
	}
	if c.hasPerk(world.Simulators) {
		gains = gains.With("your stable's simulators", 1)
	}
	return gains.With(c.Living.String()+" living", livings[c.Living].edge)
}
