package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"mechduel/game/sim"
	"mechduel/game/store"
)

func call(t *testing.T, stdin string, args ...string) (out, errs string, status int) {
	var stdout, stderr strings.Builder
	files := store.Dir(t.TempDir())
	status = run(args, &invocation{in: strings.NewReader(stdin), out: &stdout, errs: &stderr, files: files})
	return stdout.String(), stderr.String(), status
}

func TestOutput(t *testing.T) {
	for _, c := range []struct{ line, want string }{
		{
			"weapons --json",
			`{"name":"ER Large Laser","tech":"IS","family":"laser","heat":48,"damage":8,"min":0,"delay":3,` +
				`"bands":[14,28,42,56,66,76]`,
		},
		{"unit --json bj-2", `"tons":45,"walk":4,"jump":4,"heat_sinks":11,"double_sinks":true,"quad":false`},
		{"unit AS7-D --json", `{"name":"Medium Laser","tech":"IS","location":"CT","rear":true}],"unsupported":[]`},
		{"unit bj-2 --mtf", "chassis:Blackjack\nmodel:BJ-2\n"},
		{"unit ../../game/ssw/testdata/mule.ssw", "Pack Mule PM-1: IS, 60 tons, walk 4, jump 2"},
		{"units", "2 ER Large Laser, 4 Streak SRM 2"},
		{"options --json", `{"name":"override-delay"`},
		{"los steiner 0509 0516 --json", `{"range":7,"blocked":false,"partial_cover":false,"woods":0}`},
		{"play ../../docs/examples/punch.txt", "needs 6"},
		{"map davion --json", `"name":"Davion Arena","width":32,"height":18`},
		{"sim --help", "--games"},
		{"campaign --turns 1 --short --json", `{"turns":1,"battles":`},
		{"campaign --turns 1 --short", "has the most production at the end of the last turn"},
		{"review ../../game/testdata/format1.duel", "chance  Dice  Choices"},
		// Its two 'Mechs are alike, and start alike.
		{"review ../../game/testdata/format6.duel --json", `{"chances":[0.5,`},
		{
			"weapons --json --delays ../../game/roster/testdata/delays1.toml",
			`"name":"AC/20","tech":"IS","family":"autocannon","heat":28,"damage":20,"min":0,"delay":3`,
		},
	} {
		out, errs, status := call(t, "", strings.Fields(c.line)...)
		if status != exitOK || !strings.Contains(out, c.want) {
			t.Errorf("%s: status %d, %s%s", c.line, status, out, errs)
		}
	}
}

func TestFaults(t *testing.T) {
	for line, want := range map[string]struct {
		status int
		says   string
	}{
		"":                             {exitBadUsage, "usage"},
		"review nowhere.duel":          {exitBadInput, "nowhere.duel"},
		"dance":                        {exitBadUsage, "not a command"},
		"unit":                         {exitBadUsage, "wrong number"},
		"weapons --loud":               {exitBadUsage, "unknown flag"},
		"sim BJ-2 BJ-2 --games 0":      {exitBadUsage, "--games"},
		"sim BJ-2 BJ-2 --option magic": {exitBadUsage, `"magic" is not an option`},
		"unit BJ-2 --mtf --design":     {exitBadUsage, "only one of"},
		"unit atlas":                   {exitBadInput, "did you mean AS7-D?"},
		"unit gone.mtf":                {exitBadInput, "gone.mtf: no such file"},
		"los steiner 0101 9999":        {exitBadInput, "off Steiner Stadium"},
		"los nowhere 0101 0102":        {exitBadInput, "the built-in maps are"},
		"play":                         {exitBadInput, "stdin:2:"},
	} {
		out, errs, status := call(t, "\nnonsense", strings.Fields(line)...)
		if status != want.status || !strings.Contains(errs, want.says) || out != "" {
			t.Errorf("%q: status %d, %s%s", line, status, out, errs)
		}
	}
}

func TestSimAgreesWithItsEventsOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var logs []string
	for _, cores := range []int{1, 4} {
		runtime.GOMAXPROCS(cores)
		path := filepath.Join(t.TempDir(), "events")
		args := strings.Fields("sim LCT-1V AS7-D --games 70 --seed 3 --bots random,veteran --json --events")
		out, errs, _ := call(t, "", append(args, path)...)
		var tally sim.Tally
		if err := json.Unmarshal([]byte(out), &tally); err != nil {
			t.Fatal(err, errs)
		}
		data, _ := os.ReadFile(path)
		logs = append(logs, string(data))
		games := 0
		turns := 0
		wins := [2]int{}
		for line := range strings.Lines(string(data)) {
			var e struct {
				Game, Turn int
				Event      string
				Winner     *int
			}
			if err := json.Unmarshal([]byte(line), &e); err != nil || e.Game != games || e.Turn < 1 {
				t.Fatalf("%s: %v", line, err)
			}
			if e.Event == "result" {
				games++
				turns += e.Turn
				if e.Winner != nil {
					wins[*e.Winner]++
				}
			}
		}
		if games != 70 || turns != tally.Turns || wins != [2]int(tally.Wins) || wins[0]+wins[1]+tally.Draws != 70 ||
			wins[1] <= wins[0] {
			t.Errorf("the events give %d games, %d turns and %v, and the tally is %+v", games, turns, wins, tally)
		}
	}
	if logs[0] != logs[1] {
		t.Error("the duels depend on the number of cores")
	}
}
