package narrate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/rules"
)

func told(t *testing.T, events ...game.Event) (string, *game.State, []game.Record) {
	atlas := roster.Open(nil).Find("AS7-D")
	s, _, err := game.Start(game.OneOnOne(maps.BuiltIn("practice"), atlas, atlas), new(game.Seeded(1, 0)))
	if err != nil {
		t.Fatal(err)
	}
	log := []game.Record{{Turn: 1, Event: game.Shot{Between: game.Between{Unit: 1, Target: 0}, Hit: true}}}
	for _, e := range events {
		log = append(log, game.Record{Turn: 1, Event: e})
	}
	return fmt.Sprint(Lines(s, log)), s, log
}

func TestAHitOnALostLegSaysWhereItGoes(t *testing.T) {
	text, _, _ := told(t,
		game.HitLocation{Dice: rules.Roll{4, 5}, Location: rules.LL},
		game.Damaged{Impact: rules.Impact{Location: rules.LT, Armor: 5, ArmorLeft: 27}})
	want := "[4][5] Left leg is already gone. Into the left torso, 5 damage (armor 32 → 27)."
	if !strings.Contains(text, want) {
		t.Errorf("got %s", text)
	}
}

func TestManyRerollsAreCountedAndNotListed(t *testing.T) {
	events := slices.Repeat([]game.Event{game.Critical{Dice: rules.Roll{6, 6}}}, 21)
	text, _, _ := told(t, append(events, game.Critical{Dice: rules.Roll{1, 1}, Location: rules.LA, Part: "Shoulder"})...)
	if !strings.Contains(text, "21 rolls find nothing to hit, then [1][1] Shoulder") || strings.Contains(text, "[6]") {
		t.Errorf("got %s", text)
	}
}

func TestTheResultCountsShotsAtTerrain(t *testing.T) {
	_, s, log := told(t, game.TerrainShot{Shot: game.Shot{Between: game.Between{Target: game.NoUnit}, Hit: true}})
	if c := Courses(s, log)[0]; c.Attacks != 1 || c.Hits != 1 || c.Expected != 1 {
		t.Errorf("got %+v", c)
	}
}
