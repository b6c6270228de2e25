package advice

import (
	"math"
	"testing"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/script"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

func TestDangerIsTheDamageToExpectInEachHex(t *testing.T) {
	d := scripted(t,
		"map blank 20 20",
		"unit A BJ-2 at 0520 facing 0",
		"unit B BZK-F3 at 0502 facing 3",
		"dice 11 66")
	got := map[string]float64{}
	for _, danger := range NewPlanner(d.State(), 1).Dangers([]rules.Gait{{Mode: rules.Walk}}) {
		got[danger.Hex.String()] = danger.Damage
	}
	// Its one weapon is a Gauss rifle, of 15 damage. It needs Gunnery 4, +1 for range and −1 for standing to aim,
	// and +1 more once the target has moved three hexes.
	for label, want := range map[string]float64{"0520": 15 * 33.0 / 36, "0519": 15 * 33.0 / 36, "0517": 15 * 30.0 / 36} {
		if math.Abs(got[label]-want) > 1e-9 {
			t.Errorf("%s has %.2f, want %.2f", label, got[label], want)
		}
	}
	if _, listed := got["0515"]; listed {
		t.Error("0515 is listed, though it is 5 hexes off and the 'Mech has 4 MP")
	}
}

func BenchmarkDangers(b *testing.B) {
	text := "unit A SDR-5V at 1510 facing 1\nunit B AS7-D at 2510 facing 4\ndice 11 66"
	d, err := script.Run(textfile.File{Name: "script", Text: text}, roster.Open(nil))
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		planner := NewPlanner(d.State(), game.UnitID(1))
		planner.Dangers([]rules.Gait{{Mode: rules.Walk}, {Mode: rules.Run}, {Mode: rules.Sprint}})
	}
}
