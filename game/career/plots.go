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
}

// Scene is the encounter that waits for an answer, if one does.
func (c *Career) Scene() (world.Scene, bool) { return world.SceneByKey(c.Plots.Scene) }

// canBegin reports whether a story is free to begin: one runs at a time, and each only once.
func (c *Career) canBegin(s world.Story) bool {
	p := &c.Plots
	return p.Next == "" && p.Wager == nil && !slices.Contains(p.Told, s.Key) &&
		c.Reputation >= rules.Reputation(s.MinReputation)
}

// meetSomebody opens most months after the first with a scene: a story's, or one from a master table.
func (c *Career) meetSomebody() {
	const remembered, storyOdds = 8, 8
	p := &c.Plots
	office := c.office()
	story := pick(office, world.Stories())
	p.Where = ""
	switch {
	case p.Next != "":
		p.Scene, p.Next = p.Next, ""
	case c.Month == 1 || office.lot(3) == 0:
	case office.lot(storyOdds) == 0 && c.canBegin(story):
		p.Scene = story.Scenes[0].Key
		p.Told = append(p.Told, story.Key)
	default:
		// The better known move in better circles, and everyone is at the arena.
		areas := world.Areas()
		area := areas[2-min(2, (int(c.Reputation)+office.lot(6))/7)]
		if office.lot(3) == 0 {
			area = areas[3]
		}
		if scene, dice := office.Encounter(area); !slices.Contains(p.Recent, scene.Key) {
			p.Scene, p.Where = scene.Key, fmt.Sprintf("%s, %s: %s", area.Name, faces(dice), scene.Kind)
			p.Recent = append(p.Recent[max(0, len(p.Recent)-remembered):], scene.Key)
		}
	}
}

// Trial is the roll that a choice takes: a Reputation Roll, or 11 less an attribute.
func (c *Career) Trial(t *world.Test) rules.Target {
	target := c.Reputation.Roll()
	if a, is := attributeNames.Find(t.Attribute); is {
		target.Base = 11 - c.Warrior.Attributes[a]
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
	c.CBills = c.CBills - rules.CBills(choice.Cost)
	if choice.Test != nil {
		margin, roll := c.office().attempt(c.Trial(choice.Test), choice.Test.Attribute)
		told = narrate.Capital(choice.Test.Attribute) + " " + roll + ". "
		if margin < 0 {
			outcome = choice.Failure
		}
	}
	told += strings.TrimSpace(outcome.Text + " " + Effects(c.befall(outcome)))
	c.write(scene.Title + ": " + told)
	return told, nil
}

// Effects puts an outcome's figures in words.
func Effects(o world.Outcome) string {
	var parts []string
	for _, each := range []struct {
		value  int
		format string
	}{
		{o.Reputation, "Reputation %+d"}, {o.CBills, "%+d C-bills"}, {o.Wounds, "wounds %+d"}, {-o.Sabotage, "armor %+d"},
		{o.Buzz, "%+d on your next roll for Reputation"}, {o.Edge, "Initiative %+d in your next bout"}, {o.Patron, "%+d on your next Patron Roll"},
		{o.Repair, "%d%% off your next repair"}, {10 * o.Training, "%d%% off your next course"},
	} {
		if each.value != 0 {
			parts = append(parts, fmt.Sprintf(each.format, each.value))
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return "(" + narrate.Capital(strings.Join(parts, "; ")) + ".)"
}

// befall applies an outcome, and returns it with the figures that really changed: nobody loses what they do not have.
func (c *Career) befall(o world.Outcome) (actual world.Outcome) {
	const mostRepair = 90
	f, p := &c.Favors, &c.Plots
	actual = o
	actual.Reputation = max(o.Reputation, -int(c.Reputation))
	actual.CBills = max(o.CBills, -int(c.CBills))
	actual.Wounds = max(-c.Wounds, min(o.Wounds, max(0, rules.PilotDead-2-c.Wounds)))
	actual.Repair = min(o.Repair, mostRepair-f.Repair)
	actual.Training = min(o.Training, max(0, mostTraining-f.Training))
	actual.Sabotage = c.sabotage(o.Sabotage)
	c.Reputation += rules.Reputation(actual.Reputation)
	c.CBills += rules.CBills(actual.CBills)
	c.Wounds += actual.Wounds
	f.Buzz += o.Buzz
	f.Edge += o.Edge
	f.Patron += o.Patron
	f.Repair += actual.Repair
	f.Training += actual.Training
	if story, exists := world.StoryByKey(o.Story); exists && c.canBegin(story) {
		p.Next = story.Scenes[0].Key
		p.Told = append(p.Told, story.Key)
	}
	p.Next, p.Wager = cmp.Or(o.Next, p.Next), cmp.Or(o.Wager, p.Wager)
	return actual
}

// mostTraining is the most tenths that favors take off a course.
const mostTraining = 5

func (c *Career) settleWager(won bool) {
	if w := c.Plots.Wager; w != nil {
		c.Plots.Wager = nil
		c.Plots.Next = w.Broken
		if won == (w.Demand == "win") {
			c.Plots.Next = w.Kept
		}
	}
}
