package bulletin

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"mechduel/game/league"
	"mechduel/game/roster"
)

func sample(t *testing.T) league.League {
	text, err := league.Limit.Open("../testdata/format1.league")
	if err != nil {
		t.Fatal(err)
	}
	f, err := league.Read(text, roster.Open(nil))
	if err != nil {
		t.Fatal(err)
	}
	return f.League
}

func rowsOf(t *testing.T, data []byte) [][]string {
	text, marked := strings.CutPrefix(string(data), "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked {
		t.Fatalf("%v in %q", err, data)
	}
	return rows
}

func replayLink(d league.Duel) string { return "https://example.org/" + d.File + d.ID }

func TestTheTablesHoldTheStandingsAndFixtures(t *testing.T) {
	l := sample(t)
	// Ash needed 2, -1 for tonnage, -6 for the arena, +1 for the defeat and +2 for the 'Mech, and so gained a point.
	last := "3,Ash,Blackjack BJ-2,45,1,0,0,1,0,0,2,-1,1484,3,Promising Newcomer,no"
	if got := strings.Join(rowsOf(t, StandingsCSV(l))[3], ","); got != last {
		t.Errorf("the last row is %s", got)
	}
	rows := rowsOf(t, FixturesCSV(l, replayLink))
	first := []string{
		"1", "Ash", "Blackjack BJ-2", "Brûlé", "Shadow Hawk SHD-2H", "Brûlé", "Marginal victory in turn 31: conceded",
		"https://example.org/5f1d2c3b4a596877",
	}
	if !slices.Equal(rows[1], first) || rows[3][7] != "" {
		t.Errorf("the rows are %q", rows)
	}
}

func TestANameIsNeverAFormula(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@A1": "'@A1", "\t=1": "'\t=1", "\rx": "'\rx", " =1": "' =1",
		"A;=1": "A;'=1", `Smith-Jones, "Ace"`: `Smith-Jones, "Ace"`,
	} {
		l := sample(t)
		l.Members[1].Name = name
		// A reader gives a quoted line break back as it likes.
		plain := strings.NewReplacer("\r", "", "\n", "").Replace
		standing := rowsOf(t, StandingsCSV(l))[1]
		fixture := rowsOf(t, FixturesCSV(l, replayLink))[1]
		for _, got := range []string{standing[1], fixture[3], fixture[5]} {
			if plain(got) != plain(want) {
				t.Errorf("%q is written as %q", name, got)
			}
		}
	}
}

func TestThePageKeepsNamesAsTextAndLinksOnlyFinishedDuels(t *testing.T) {
	l := sample(t)
	l.Name = "</title><script>"
	l.Members[0].Name = `<img src=x onerror="a">`
	l.Fixtures[0].Result.Reason = "<iframe>"
	data, err := Page(l, Extras{Replay: replayLink, Portraits: map[league.MemberID][]byte{1: []byte("png")}})
	if err != nil {
		t.Fatal(err)
	}
	page := string(data)
	for _, wanted := range []string{
		"&lt;img src=x", `href="https://example.org/5f1d2c3b4a596877"`, "data:image/png;base64,cG5n", "#2f8fe8 62%", "1516",
	} {
		if !strings.Contains(page, wanted) {
			t.Errorf("the page lacks %s", wanted)
		}
	}
	for _, unwanted := range []string{"<script", "<img", "<iframe", "AAAAAAAA", "CCCCCCCC", "ZgotmplZ"} {
		if strings.Contains(page, unwanted) {
			t.Errorf("the page has %s", unwanted)
		}
	}
}
