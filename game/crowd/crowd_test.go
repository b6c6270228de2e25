package crowd

import (
	"testing"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

const red, blue = 0, 1

// watch has Red start in 0101 and Blue in 0110. Each list of events is a turn.
func watch(turns ...[]game.Event) Meter {
	setup := &game.Setup{Entrants: []game.Entrant{{Team: red}, {Team: blue}}}
	setup.Entrants[red].Mech.At.Hex = maps.Hex{Col: 1, Row: 1}
	setup.Entrants[blue].Mech.At.Hex = maps.Hex{Col: 1, Row: 10}
	var log []game.Record
	for i, events := range turns {
		log = append(log, game.Record{Turn: i + 1, Event: game.Initiative{}})
		for _, e := range events {
			log = append(log, game.Record{Turn: i + 1, Event: e})
		}
	}
	return Watch(setup, log)
}

var (
	redOnBlue = game.Between{Unit: red, Target: blue}
	redHits   = game.Shot{Between: redOnBlue, Hit: true}
	blueStops = game.Noted{Of: game.Of{Unit: blue}, What: game.ShutDown}
)

func TestDaringWinsTheCrowd(t *testing.T) {
	m := watch([]game.Event{
		game.Moved{Of: game.Of{Unit: red}, To: maps.Hex{Col: 1, Row: 5}},
		game.Moved{Of: game.Of{Unit: blue}, To: maps.Hex{Col: 1, Row: 12}},
		game.Struck{Between: redOnBlue, Blow: rules.Blow{Kind: rules.Charge}, Hit: true},
	})
	favorite, has := m.Favorite()
	// Red has 12 + 1 + 10 + 1 against Blue's 12.
	if m.Favor[red] != (Favor{Hitting: 1, Daring: 11}) || m.Share(red) != 24.0/36 || !has || favorite != red {
		t.Errorf("the crowd thinks %+v", m)
	}
}

func TestStallingCostsFromTheFifthTurn(t *testing.T) {
	if m := watch(nil, nil, nil, nil, nil); m.Restless || m.Points(Stalling) != 0 {
		t.Errorf("after four turns the crowd thinks %+v", m)
	}
	m := watch(nil, nil, nil, nil, nil, nil, nil)
	if !m.Restless || m.Favor[red][Stalling] != -6 || m.Favor[blue][Stalling] != -6 {
		t.Errorf("after six turns the crowd thinks %+v", m)
	}
}

func TestTheHelpless(t *testing.T) {
	for name, each := range map[string]struct {
		meter Meter
		want  Favor
	}{
		"spared for five turns":  {watch([]game.Event{blueStops}, nil, nil, nil, nil, nil, nil), Favor{Mercy: 8}},
		"attacked with two guns": {watch([]game.Event{blueStops}, []game.Event{redHits, redHits}, nil), Favor{Cruelty: -6}},
		"hit as it goes down":    {watch([]game.Event{blueStops, redHits}), Favor{Hitting: 1}},
	} {
		if each.meter.Favor[red] != each.want || each.meter.Favor[blue] != (Favor{}) {
			t.Errorf("%s: the crowd thinks %+v", name, each.meter)
		}
	}
}
