package reference_test

import (
	"bytes"
	"encoding"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"mechduel/game"
	"mechduel/game/campaign"
	"mechduel/game/reference"
	"mechduel/game/roster"
	"mechduel/game/sim"
	"mechduel/maps"
	"mechduel/rules"
)

func explained(t *testing.T, kind string, names ...string) {
	t.Helper()
	for _, name := range names {
		if _, ok := reference.For(name); !ok {
			t.Errorf("no entry for the %s %q: add it to an entry's terms", kind, name)
		}
	}
}

// namesOf lists an enumeration's names, up to the first value that has none.
func namesOf[T interface {
	~uint8
	encoding.TextMarshaler
}]() (names []string) {
	for value := range T(255) {
		text, err := value.MarshalText()
		if err != nil || string(text) == "unknown" {
			break
		}
		names = append(names, string(text))
	}
	return names
}

func TestTheEnginesNamesHaveEntries(t *testing.T) {
	explained(t, "cause of a Piloting Roll", namesOf[rules.Cause]()...)
	explained(t, "physical attack", namesOf[rules.BlowKind]()...)
	explained(t, "happening", namesOf[game.Happening]()...)
	explained(t, "counter", namesOf[maps.Counter]()...)
	for _, o := range game.Options() {
		explained(t, "option", o.Name, o.Title)
	}
	for rule := range campaign.Rules {
		explained(t, "campaign's rule", rule.String())
	}
	for _, p := range game.Presets() {
		explained(t, "preset", p.Name, p.Title)
	}
	for _, b := range rules.HeatScale() {
		explained(t, "benchmark", b.String())
	}
	// These are too rare for random duels to be sure of meeting.
	explained(t, "event",
		"terrain_shot", "terrain", "explosion", "displaced", "laid_out", "found", "elevator", "gamemaster")
	explained(t, "modifier", "aimed at the head", "named location", "targeting computer", "cluster shot", "kicking behind",
		"interlocked Streaks", "four legs", "target skidded", "attacker in water", "target in water", "levels fallen")
}

func TestTheRecordSheetsLabelsHaveEntries(t *testing.T) {
	explained(t, "label",
		"'MECH DUEL RECORD SHEET", "NAME", "MECH", "PLAYER", "WEAPON", "A", "B", "C", "Ht", "Dm", "Mn", "Dly",
		"+0", "+1", "+2", "+3", "+4", "+5", "3", "2", "1",
		"ARMOR", "STRUCTURE", "CRITICAL SLOTS", "HEAT", "ENGINE", "GYRO", "SENSORS", "LIFE SUPPORT", "MECHWARRIOR",
		"Dead", "Rear armor", "Shots", "Shots left", "No ammunition carried", "Not modelled", "Status", "Most damage",
		"Turns between shots", "Sinks shed", "Gunnery", "Piloting", "Reflexes", "walk", "run", "sprint", "jump")
}

func TestWhatDuelsLogHasEntries(t *testing.T) {
	const duels = 48
	designs := roster.Open(nil).Stock()
	sheets := maps.Keys()
	met := map[[2]string]bool{}
	for seed := range uint64(duels) {
		r := rand.New(rand.NewPCG(seed, 1))
		setup := game.Setup{
			Sheet:      maps.BuiltIn(sheets[int(seed)%len(sheets)]),
			TimeLimit:  game.DefaultTimeLimit,
			PickStarts: r.IntN(2) == 0,
		}
		for team := range game.Team(2) {
			pilot := rules.Pilot{Gunnery: r.IntN(5), Piloting: 2 + r.IntN(4), Reflexes: 4}
			setup.Entrants = append(setup.Entrants, game.Entrant{
				Name: fmt.Sprint("Pilot", team), Team: team, Mech: rules.NewMech(designs[r.IntN(len(designs))].Design, pilot),
			})
		}
		for _, o := range game.Options() {
			if r.IntN(3) == 0 {
				setup.Options = append(setup.Options, o.Name)
			}
		}
		var log bytes.Buffer
		_, err := sim.Run(sim.Config{Setup: setup, Bots: []string{"random", "random"}, Games: 1, Seed: seed, Events: &log})
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for line := range bytes.Lines(log.Bytes()) {
			var record struct {
				Event, For string
				Modifiers  map[string]int
			}
			if err := json.Unmarshal(line, &record); err != nil {
				t.Fatal(err)
			}
			met[[2]string{"event", record.Event}] = true
			if record.For != "" {
				met[[2]string{"roll", record.For}] = true
			}
			for name := range record.Modifiers {
				met[[2]string{"modifier", name}] = true
			}
		}
	}
	if len(met) < 60 {
		t.Errorf("the duels met only %d names, too few to prove much", len(met))
	}
	for name := range met {
		explained(t, name[0], name[1])
	}
}
