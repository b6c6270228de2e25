package narrate

import (
	"fmt"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

func (t *teller) hydraulics(e game.Hydraulics) {
	if _, again := t.last.(game.Hydraulics); again {
		t.say("; ")
	} else if e.Dice == (rules.Roll{}) {
		t.more().say("Now")
	} else {
		t.line().say("The arena master rolls ")
	}
	t.dice(e.Dice)
	what := fmt.Sprintf(" wall %d", e.Group)
	if e.Pylons {
		what = fmt.Sprintf(" pylon group %d", e.Group)
	}
	switch {
	case e.Group == 0:
		t.as(Quiet, " nothing")
	case e.Ruined:
		t.say(what + " is in ruins")
	case e.Raised:
		t.as(Strong, what+" rises")
	default:
		t.as(Strong, what+" sinks")
	}
}

func (t *teller) terrain(e game.TerrainChanged) {
	t.more().say(fmt.Sprintf("The %s in %s ", e.What, e.Hex))
	switch {
	case e.Ignited:
		t.as(Bad, "is set on fire").say(".")
	case e.Destroyed:
		t.as(Bad, destruction(e.Terrain)).say(".")
	default:
		t.say(fmt.Sprintf("takes %d", e.Damage)).as(Quiet, fmt.Sprintf(" (CF %d left)", e.CF)).say(".")
	}
}

// destruction is the verb for the end of some terrain.
func destruction(terrain maps.Terrain) string {
	switch terrain {
	case maps.PressureTank:
		return "explodes"
	case maps.Crates:
		return "are smashed"
	default:
		return "collapses"
	}
}

func (t *teller) laidOut(e game.LaidOut) {
	t.line()
	if e.Dice == (rules.Roll{}) {
		t.name(e.Unit)
	} else {
		t.say("The arena master rolls ").dice(e.Dice).say(" and")
	}
	face := e.Section.Face
	switch {
	case e.Without != 0:
		t.say(" shuts off the " + maps.ThirdName(e.Without) + " third.")
	case e.Turned:
		t.say(fmt.Sprintf(" takes up the %s, and turns it over to lay the %s.", face.Back(), face))
	case e.Side != "":
		t.say(fmt.Sprintf(" lays the %s to the %s.", face, e.Side))
	default:
		t.say(fmt.Sprintf(" lays the %s.", face))
	}
}

// tunnelFinds has the words for each hazard that a tunnel may hold.
var tunnelFinds = map[maps.Counter]string{
	maps.MinesCounter:       " mines",
	maps.PitCounter:         " a pit",
	maps.ObstructionCounter: " an obstruction",
}

func (t *teller) found(e game.Found) {
	t.line().name(e.Unit).say(" checks " + e.Hex.String() + ": ").dice(e.Dice)
	if e.Counter == maps.ClearTunnelCounter {
		t.as(Good, " clear").say(".")
		return
	}
	t.as(Bad, tunnelFinds[e.Counter]).say(".")
}

func (t *teller) detonated(e game.Detonated) {
	bomb := "the vibrabomb"
	if e.Hidden {
		bomb = "a hidden vibrabomb"
	}
	t.line().name(e.Unit).as(Bad, fmt.Sprintf(" sets off %s in %s", bomb, e.Hex))
	if e.Range > 0 {
		t.say(", " + Count(e.Range, "hex", "hexes") + " away")
	}
	t.as(Quiet, fmt.Sprintf(" (set to %d tons, and it feels %d)", e.Setting, e.Tons)).say(".")
	t.victim = e.Unit
}

func (t *teller) shelled(e game.Shelled) {
	t.line().span(Span{Text: e.Team.String(), Tone: Name, Team: e.Team})
	t.say(fmt.Sprintf("'s %s shell comes down on %s, ", e.Piece, e.Aimed)).throw(e.Throw, e.Hit, "hit", "miss")
	switch {
	case e.Hit:
	case e.Hex == maps.Hex{}:
		t.say(" ").dice(e.Scatter).say(" It falls off the map.")
	default:
		t.say(" ").dice(e.Scatter).say(" It bursts in " + e.Hex.String() + ".")
	}
}
