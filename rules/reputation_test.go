package rules

import "testing"

func TestTheCampaignsWorkedExamples(t *testing.T) {
	javelin := Showing{
		Own:          6,
		Opponent:     4,
		Tons:         30,
		OpponentTons: 40,
		Class:        3,
		Outcome:      DecisiveVictory,
		Wear:         NoDamage,
		Performance:  Modifiers{{Name: "a kill", Value: 3}},
	}
	for what, pair := range map[string][2]int{
		"Charisma 4, skills 4 and 5": {int(InitialReputation(4, Pilot{Gunnery: 4, Piloting: 5})), 1},
		"Charisma 5, skills 3 and 4": {int(InitialReputation(5, Pilot{Gunnery: 3, Piloting: 4})), 4},
		"never below nothing":        {int(InitialReputation(3, Pilot{Gunnery: 5, Piloting: 6})), 0},
		"the Javelin's target":       {javelin.Target().Need(), 1},
		"the purse":                  {int(Purse(6, 7)), 42_000},
		"less 15 percent":            {int(Purse(6, 7).Less(15)), 35_700},
		"an unknown's purse":         {int(Purse(0, 0)), 1000},
		// (8 + 3) x (3 + 4) is 77.
		"Sharon Lewis's loan":    {LoanTons(8, 3, Roll{3, 4}, false), 75},
		"state of the art":       {LoanTons(8, 3, Roll{3, 4}, true), 65},
		"20 tons is a 'Mech":     {LoanTons(2, 1, Roll{3, 3}, false), 20},
		"18 is none":             {LoanTons(3, 0, Roll{3, 3}, false), 0},
		"a salary":               {int(Salary(7, 3, 6)), 600},
		"a second match":         {MatchRoll(6, 2, 45, 1).Need(), 18 - 6 - 2 - 5 + 2},
		"5 tons more rounds up":  {Showing{Tons: 35, OpponentTons: 30}.Target().Need(), 1},
		"15 tons less rounds up": {Showing{Tons: 20, OpponentTons: 35}.Target().Need(), -1},
		"performance is capped":  {Showing{Performance: Modifiers{{Value: 5}, {Value: 3}}}.Target().Need(), 5},
		"the weakest opponent":   {int(OpponentReputation(2, 9)), 4},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s: %d, not %d", what, pair[0], pair[1])
		}
	}
	got := CBills(-1234567).String()
	if got != "−1,234,567" || RollsAgain(1, 0) || !RollsAgain(2, 0) || RollsAgain(3, 1) || !RollsAgain(4, 1) {
		t.Error(got)
	}
}

func TestTheCampaignsTablesAtTheirBoundaries(t *testing.T) {
	for r, want := range map[Reputation]string{
		0: "Virtually Unknown", 2: "Virtually Unknown", 3: "Promising Newcomer", 5: "Promising Newcomer",
		6: "Minor League", 8: "Minor League", 9: "Contender", 11: "Contender",
		12: "Big League", 14: "Big League", 15: "Champion", 17: "Champion", 18: "Legend",
	} {
		if r.Standing() != want {
			t.Errorf("%d is %s", r, r.Standing())
		}
	}
	patrons := map[int]Status{8: -1, 9: 0, 11: 0, 12: 1, 14: 1, 15: 2, 17: 2, 18: 3, 20: 3, 21: 4, 23: 4, 24: 5, 40: 5}
	for total, want := range patrons {
		if got, offered := PatronFor(7, total-7); offered != (want >= 0) || offered && got != want {
			t.Errorf("%d brings %s", total, got)
		}
	}
	if _, offered := PatronFor(2, 30); offered {
		t.Error("a natural 2 brings a patron")
	}
	pilotingAndGunnery := map[int][2]int{
		3: {6, 5}, 4: {6, 4}, 9: {6, 4}, 10: {5, 4}, 15: {5, 4}, 16: {4, 3},
		21: {4, 3}, 22: {3, 2}, 24: {3, 2}, 25: {2, 2}, 27: {2, 2}, 28: {2, 1},
	}
	for total, want := range pilotingAndGunnery {
		if p, g := OpponentSkills(total); [2]int{p, g} != want {
			t.Errorf("%d gives %d and %d", total, p, g)
		}
	}
	for tons, want := range map[int]ArenaClass{35: 2, 40: 3, 55: 3, 60: 4, 75: 4, 80: 5} {
		if ClassFor(tons) != want {
			t.Errorf("%d tons is %s", tons, ClassFor(tons))
		}
	}
}
