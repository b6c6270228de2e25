package career

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/game/narrate"
	"mechduel/game/world"
	"mechduel/rules"
)

// Plots is the encounter in hand, and the story lines.
type Plots struct {
	// Scene is the key of one that waits for an answer, and Where the part of town.
	Scene string `json:"scene,omitempty"`
	Where string `json:"where,omitempty"`
	// Next is the scene that opens next month, and Wager what the next bout will decide.
	Next  string       `json:"next,omitempty"`
	Wager *world.Wager `json:"wager,omitempty"`
	// Told lists the stories that have begun, and Recent the last few scenes.
	Told   []string `json:"told,omitempty"`
	Recent []string `json:"recent,omitempty"`
	// Scale multiplies the sums of a chance encounter, and StoryScale those of the story under way.
	Scale      int `json:"scale,omitempty"`
	StoryScale int `json:"story_scale,omitempty"`
}

// Scene is the encounter that waits for an answer, if one does. Its sums have grown with the player's purses.
func (c *Career) Scene() (world.Scene, bool) {
	scene, open := world.SceneByKey(c.Plots.Scene)
	scale := max(1, c.Plots.Scale)
	if scene.Kind == storyKind {
		scale = max(1, c.Plots.StoryScale)
	}
	scene.Choices = slices.Clone(scene.Choices)
	for i := range scene.Choices {
		choice := &scene.Choices[i]
		choice.Cost *= scale
		choice.Success.CBills *= scale
		choice.Failure.CBills *= scale
	}
	return scene, open
}

const storyKind = "story"

// scaleFrom is how many times larger the player's purses are than at the Reputation that some sums were written for.
func (c *Career) scaleFrom(written rules.Reputation) int {
	return max(1, int(c.usualPurse()/rules.Purse(written, written)))
}

// beginStory marks a story as told, and returns its first scene.
func (c *Career) beginStory(s world.Story) string {
	const leastWrittenFor = 3
	c.Plots.Told = append(c.Plots.Told, s.Key)
	c.Plots.StoryScale = c.scaleFrom(rules.Reputation(max(leastWrittenFor, s.MinReputation)))
	return s.Scenes[0].Key
}

// canBeginStory reports whether a story is free to begin: one runs at a time, and each only once.
func (c *Career) canBeginStory(s world.Story) bool {
	p := &c.Plots
	return p.Next == "" && p.Wager == nil && !slices.Contains(p.Told, s.Key) &&
		c.Reputation >= rules.Reputation(s.MinReputation)
}

// openScene opens most months after the first with a scene: a story's, or one from a master table.
func (c *Career) openScene() {
	const quietOdds, storyOdds = 3, 8 // one month in so many
	p := &c.Plots
	office := c.office()
	story := pick(office, world.Stories())
	p.Where = ""
	switch {
	case p.Next != "":
		p.Scene = p.Next
		p.Next = ""
	case c.Month == 1 || office.lot(quietOdds) == 0:
		// Nothing happens this month.
	case office.lot(storyOdds) == 0 && c.canBeginStory(story):
		p.Scene = c.beginStory(story)
	default:
		c.rollEncounter()
	}
}

// rollEncounter opens a scene from a master table, unless that scene was met recently.
func (c *Career) rollEncounter() {
	const remembered, writtenFor = 8, 2
	area := c.rollArea()
	scene, _ := c.office().Encounter(area)
	p := &c.Plots
	if slices.Contains(p.Recent, scene.Key) {
		return
	}
	p.Scene = scene.Key
	p.Scale = c.scaleFrom(writtenFor)
	p.Where = area.Name
	p.Recent = append(p.Recent[max(0, len(p.Recent)-remembered):], scene.Key)
}

// rollArea picks a part of town. The better known move in better circles, and one time in three it is the arena.
func (c *Career) rollArea() world.Area {
	// Indexes into world.Areas, which runs from the best part of town to the worst, and then has the arena.
	const worst, arena = 2, 3
	stepsUp := min(worst, (int(c.Reputation)+c.office().lot(6))/7)
	if c.office().lot(3) == 0 {
		return world.Areas()[arena]
	}
	return world.Areas()[worst-stepsUp]
}

// Trial is the roll that a choice takes: a Reputation Roll, or 11 less an attribute.
func (c *Career) Trial(t *world.Test) rules.Target {
	target := c.Reputation.Roll()
	if attribute, found := attributeNames.Find(t.Attribute); found {
		target.Base = 11 - c.Warrior.Attributes[attribute]
	}
	target.Modifiers = target.Modifiers.With("difficulty", t.Modifier)
	return target
}

// CanChoose says why one of the scene's choices cannot be made, if it cannot.
func (c *Career) CanChoose(index int) error {
	scene, open := c.Scene()
	switch {
	case !open || index < 0 || index >= len(scene.Choices):
		return rules.Refusal("there is no such choice")
	case rules.CBills(scene.Choices[index].Cost) > c.CBills:
		return rules.Refusal("you cannot afford that")
	}
	return nil
}

// Choose answers the scene, and tells what came of it.
func (c *Career) Choose(index int) (told string, err error) {
	if err := c.CanChoose(index); err != nil {
		return "", err
	}
	scene, _ := c.Scene()
	choice := scene.Choices[index]
	outcome := choice.Success
	c.Plots.Scene = ""
	c.CBills -= rules.CBills(choice.Cost)
	working := ""
	if choice.Test != nil {
		margin, roll := c.office().attempt(c.Trial(choice.Test), choice.Test.Attribute)
		working = narrate.Capital(choice.Test.Attribute) + " " + roll + "."
		if margin < 0 {
			outcome = choice.Failure
		}
	}
	actual := c.applyOutcome(outcome)
	told = strings.TrimSpace(outcome.Text + " " + Effects(actual))
	c.writeWorked(scene.Title+": "+told, working)
	return told, nil
}

// Effects puts an outcome's figures in words.
func Effects(o world.Outcome) string {
	parts := effectsOf(o)
	if len(parts) == 0 {
		return ""
	}
	return "(" + narrate.Capital(strings.Join(parts, "; ")) + ".)"
}

func effectsOf(o world.Outcome) (parts []string) {
	add := func(format string, value int) {
		if value != 0 {
			parts = append(parts, fmt.Sprintf(format, value))
		}
	}
	add("Reputation %+d", o.Reputation)
	if o.CBills != 0 {
		parts = append(parts, rules.CBills(o.CBills).Signed()+" C-bills")
	}
	add("wounds %+d", o.Wounds)
	add("armor %+d", -o.Sabotage)
	add("%+d on your next roll for Reputation", o.Buzz)
	add("Initiative %+d in your next bout", o.Edge)
	add("%+d on your next Patron Roll", o.Patron)
	add("%d%% off your next repair", o.Repair)
	add("%d%% off your next course", 10*o.Training)
	return parts
}

// applyOutcome applies an outcome, and returns it with the figures that really changed:
// nobody loses what they do not have.
func (c *Career) applyOutcome(o world.Outcome) (actual world.Outcome) {
	const mostWounds = rules.PilotDead - 2 // an encounter wounds nobody past this
	favors, plots := &c.Favors, &c.Plots
	woundsToSpare := max(0, mostWounds-c.Wounds)
	actual = o
	actual.Reputation = max(o.Reputation, -int(c.Reputation))
	actual.CBills = max(o.CBills, -int(c.CBills))
	actual.Wounds = max(-c.Wounds, min(o.Wounds, woundsToSpare))
	actual.Repair = min(o.Repair, mostRepairDiscount-favors.Repair)
	actual.Training = min(o.Training, max(0, mostTraining-favors.Training))
	actual.Sabotage = c.sabotage(o.Sabotage)
	c.Reputation += rules.Reputation(actual.Reputation)
	c.CBills += rules.CBills(actual.CBills)
	c.Wounds += actual.Wounds
	favors.Buzz += o.Buzz
	favors.Edge += o.Edge
	favors.Patron += o.Patron
	favors.Repair += actual.Repair
	favors.Training += actual.Training
	if story, exists := world.StoryByKey(o.Story); exists && c.canBeginStory(story) {
		plots.Next = c.beginStory(story)
	}
	plots.Next = cmp.Or(o.Next, plots.Next)
	plots.Wager = cmp.Or(o.Wager, plots.Wager)
	return actual
}

// mostTraining is the most tenths that favors take off a course.
const mostTraining = 5

// demandWin is the Demand of a wager that is kept by winning. Any other is kept by not winning.
const demandWin = "win"

// settleWager picks next month's scene by whether the bout went as a wager demanded.
func (c *Career) settleWager(won bool) {
	wager := c.Plots.Wager
	if wager == nil {
		return
	}
	c.Plots.Wager = nil
	mustWin := wager.Demand == demandWin
	if won == mustWin {
		c.Plots.Next = wager.Kept
	} else {
		c.Plots.Next = wager.Broken
	}
}

// AtStake says what a choice costs, what it may bring, and at what odds.
func (c *Career) AtStake(choice world.Choice) string {
	var terms []string
	if choice.Cost > 0 {
		terms = append(terms, fmt.Sprintf("Costs %s.", rules.CBills(choice.Cost)))
	}
	if choice.Test == nil {
		return strings.Join(append(terms, narrate.Capital(prospect(choice.Success))), " ")
	}
	odds := fmt.Sprintf("%s, %.0f%%: ", narrate.Capital(choice.Test.Attribute), 100*c.Trial(choice.Test).Odds())
	return strings.Join(append(terms, odds+prospect(choice.Success), "Otherwise: "+prospect(choice.Failure)), " ")
}

// prospect is an outcome's figures, before it has happened.
func prospect(o world.Outcome) string {
	parts := effectsOf(o)
	switch {
	case o.Wager != nil:
		parts = append(parts, "you must "+o.Wager.Demand+" your next bout")
	case o.Next != "":
		parts = append(parts, "the story goes on")
	case len(parts) == 0:
		parts = append(parts, "nothing changes")
	}
	return strings.Join(parts, "; ") + "."
}
