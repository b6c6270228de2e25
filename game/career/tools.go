package career

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"mechduel/game/narrate"
	"mechduel/game/world"
	"mechduel/rules"
)

// Tool is one generator standing alone, for a gamemaster.
type Tool struct {
	Name, About string
	Inputs      []Input
	// Run is given a value for each input.
	Run func(o Office, in []int) []Finding
}

// Input is a figure that a tool needs. Word, if set, says what a value means.
type Input struct {
	Name             string
	Usual, Low, High int
	Step             int
	Word             func(int) string
}

// Finding is one result of a tool.
type Finding struct{ Label, Value string }

var (
	reputationInput   = Input{Name: "Reputation", Usual: 6, Low: 0, High: 30, Step: 1, Word: standingWord}
	opponentInput     = Input{Name: "Opponent's Reputation", Usual: 7, Low: 0, High: 30, Step: 1, Word: standingWord}
	statusInput       = Input{Name: "Patron's status", Usual: 3, Low: 0, High: 5, Step: 1, Word: statusWord}
	refusalsInput     = Input{Name: "Patrons refused", Usual: 0, Low: 0, High: 12, Step: 1}
	advancedInput     = Input{Name: "State of the art", Usual: 0, Low: 0, High: 1, Step: 1, Word: advancedWord}
	cutInput          = Input{Name: "Patron's cut, percent", Usual: 15, Low: 0, High: 100, Step: 5}
	tonsInput         = Input{Name: "Tons", Usual: 50, Low: 20, High: 100, Step: 5}
	opponentTonsInput = Input{Name: "Opponent's tons", Usual: 50, Low: 20, High: 100, Step: 5}
	classInput        = Input{Name: "Arena class", Usual: 3, Low: 1, High: 6, Step: 1, Word: classWord}
	outcomeInput      = Input{Name: "Outcome", Usual: -2, Low: -3, High: 3, Step: 1, Word: outcomeWord}
	conditionInput    = Input{Name: "Condition", Usual: -1, Low: -3, High: 3, Step: 1, Word: wearWord}
	performanceInput  = Input{Name: "Performance", Usual: 0, Low: -5, High: 5, Step: 1}
)

func standingWord(n int) string { return rules.Reputation(n).Standing() }
func statusWord(n int) string   { return rules.Status(n).String() }
func classWord(n int) string    { return rules.ArenaClass(n).String() }
func outcomeWord(n int) string  { return rules.Outcome(n).String() }
func wearWord(n int) string     { return rules.Wear(n).String() }
func areaWord(n int) string     { return world.Areas()[n-1].Name }

func advancedWord(n int) string {
	if n == 1 {
		return "yes: 10 tons less"
	}
	return "no"
}

// Tools lists them, in the book's order.
func Tools() []Tool {
	areaInput := Input{Name: "Area", Usual: 1, Low: 1, High: len(world.Areas()), Step: 1, Word: areaWord}
	return []Tool{
		{
			Name:   "Patron",
			About:  "2D6 plus Reputation, less 1 for each patron refused.",
			Inputs: []Input{reputationInput, refusalsInput},
			Run:    patronTool,
		},
		{
			Name:   "Salary",
			About:  "2D6 plus status, times ten times Reputation.",
			Inputs: []Input{reputationInput, statusInput},
			Run:    salaryTool,
		},
		{
			Name:   "'Mech",
			About:  "What a patron will lend this month.",
			Inputs: []Input{reputationInput, statusInput, advancedInput},
			Run:    loanTool,
		},
		{
			Name:   "Match",
			About:  "A Reputation Roll, and more while each is made well.",
			Inputs: []Input{reputationInput, statusInput, tonsInput},
			Run:    matchTool,
		},
		{
			Name:   "Opponent",
			About:  "Somebody within 5 of the challenger's Reputation.",
			Inputs: []Input{reputationInput, tonsInput},
			Run:    opponentTool,
		},
		{
			Name:   "Purse",
			About:  "The two Reputations multiplied, in thousands.",
			Inputs: []Input{reputationInput, opponentInput, cutInput},
			Run:    purseTool,
		},
		{
			Name:  "Reputation",
			About: "The roll to gain a point after a bout.",
			Inputs: []Input{
				reputationInput, opponentInput, tonsInput, opponentTonsInput,
				classInput, outcomeInput, conditionInput, performanceInput,
			},
			Run: reputationTool,
		},
		{
			Name:   "Encounter",
			About:  "2D6 on the master table for a part of town.",
			Inputs: []Input{areaInput},
			Run:    encounterTool,
		},
	}
}

func salaryTool(o Office, in []int) []Finding {
	reputation, status := rules.Reputation(in[0]), rules.Status(in[1])
	salary, told := o.Salary(status, reputation)
	return []Finding{
		{"Working", told},
		{"C-bills a month", salary.String()},
		{"Patron's cut", fmt.Sprint(status.Cut(), "%")},
	}
}

func matchTool(o Office, in []int) (found []Finding) {
	reputation, status, tons := rules.Reputation(in[0]), rules.Status(in[1]), in[2]
	offers, told := o.Matches(reputation, status, tons, math.MaxInt)
	for i, roll := range told {
		found = append(found, Finding{fmt.Sprint("Roll ", i+1), roll})
	}
	return append(found, Finding{"Matches offered", fmt.Sprint(offers)})
}

func purseTool(_ Office, in []int) []Finding {
	own, opponent, cut := rules.Reputation(in[0]), rules.Reputation(in[1]), in[2]
	purse := rules.Purse(own, opponent)
	return []Finding{{"Purse", purse.String()}, {"The winner keeps", purse.Less(cut).String()}}
}

func patronTool(o Office, in []int) []Finding {
	reputation, refusals := rules.Reputation(in[0]), in[1]
	p, told := o.Patron(reputation, -refusals)
	if p == nil {
		return []Finding{{"Working", told}, {"Patron", "No offers"}}
	}
	return []Finding{
		{"Working", told},
		{"Patron", p.Name},
		{"Status", fmt.Sprintf("%s (%d)", p.Status, p.Status)},
		{"Terms", p.Terms()},
		{"About", p.About},
	}
}

func loanTool(o Office, in []int) []Finding {
	reputation, status, advanced := rules.Reputation(in[0]), rules.Status(in[1]), in[2] == 1
	d, told := o.Loan(reputation, status, "", advanced)
	if d == nil {
		return []Finding{{"Working", told}, {"'Mech", "None this month"}}
	}
	return []Finding{{"Working", told}, {"'Mech", fmt.Sprintf("%s, %d tons", d.Name(), d.Tons)}, {"Weapons", d.Armament()}}
}

func opponentTool(o Office, in []int) []Finding {
	reputation, tons := rules.Reputation(in[0]), in[1]
	f := o.Opponent(reputation, tons)
	d := o.Designs.Find(f.Model)
	stable, _ := world.StableByKey(f.Stable)
	return []Finding{
		{"Name", f.Name},
		{"Reputation", fmt.Sprint(int(f.Reputation))},
		{"Piloting", fmt.Sprint(f.Pilot.Piloting)},
		{"Gunnery", fmt.Sprint(f.Pilot.Gunnery)},
		{"'Mech", fmt.Sprintf("%s, %d tons", d.Name(), d.Tons)},
		{"Stable", cmp.Or(stable.Name, "Freelance")},
	}
}

func reputationTool(o Office, in []int) []Finding {
	own := rules.Reputation(in[0])
	t := rules.Showing{
		Own:          own,
		Opponent:     rules.Reputation(in[1]),
		Tons:         in[2],
		OpponentTons: in[3],
		Class:        rules.ArenaClass(in[4]),
		Outcome:      rules.Outcome(in[5]),
		Wear:         rules.Wear(in[6]),
		Performance:  rules.Modifiers(nil).With("performance", in[7]),
	}.Target()
	if o.Dice.Roll(2, "improving Reputation").Total() >= t.Need() {
		own++
	}
	return []Finding{
		{"Working", narrate.Working(t)},
		{"Needs", fmt.Sprint(t.Need())},
		{"Reputation now", fmt.Sprintf("%d, %s", own, own.Standing())},
	}
}

func encounterTool(o Office, in []int) []Finding {
	scene, _ := o.Encounter(world.Areas()[in[0]-1])
	found := []Finding{{"Kind", narrate.Capital(scene.Kind)}, {scene.Title, scene.Text}}
	for i, c := range scene.Choices {
		found = append(found, Finding{fmt.Sprint("Choice ", i+1), describeChoice(c)})
	}
	return found
}

func describeChoice(c world.Choice) string {
	outcome := func(o world.Outcome) string { return strings.TrimSpace(o.Text + " " + Effects(o)) }
	text := c.Label
	if c.Cost > 0 {
		text += fmt.Sprintf(", for %s C-bills", rules.CBills(c.Cost))
	}
	if c.Test == nil {
		return text + ". " + outcome(c.Success)
	}
	roll := fmt.Sprintf("Roll %s at %+d", narrate.Capital(c.Test.Attribute), c.Test.Modifier)
	return fmt.Sprintf("%s. %s. Success: %s Failure: %s", text, roll, outcome(c.Success), outcome(c.Failure))
}
