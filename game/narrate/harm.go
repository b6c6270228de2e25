package narrate

import (
	"fmt"

	"mechduel/game"
	"mechduel/rules"
)

// harm tells the events that follow from a hit.
func (t *teller) harm(event game.Event) {
	if id := event.Subjects()[0]; id != t.victim {
		t.turnTo(id, event)
	}
	switch e := event.(type) {
	case game.HitLocation:
		t.more().dice(e.Dice).say(" " + Capital(t.part(e.Unit, e.Location)))
		if e.Covered {
			t.as(Quiet, ": the cover stops it.")
		}
	case game.Damaged:
		t.damaged(e)
	case game.CriticalRoll:
		t.more().say("Critical roll ").dice(e.Dice)
		switch {
		case e.BlownOff:
			t.as(Bad, " blown off.")
		case e.Count == 0:
			t.as(Quiet, " none.")
		default:
			t.as(Bad, " "+Count(e.Count, "hit", "hits")+":")
		}
	case game.Critical:
		t.more().dice(e.Dice).as(Bad, " "+e.Part).as(Quiet, " ("+e.Location.String()+")").say(".")
	case game.Severed:
		fate := " is destroyed."
		if e.Flooded {
			fate = " floods."
		}
		t.more().as(Bad, "The "+t.part(e.Unit, e.Location)+fate)
	case game.Afflicted:
		t.afflicted(e)
	case game.Exploded:
		t.line().name(e.Unit).as(Bad, fmt.Sprintf("'s %s explodes for %d.", e.What, e.Damage))
		t.victim = e.Unit
	case game.Wounded:
		t.more().name(e.Unit).as(Bad, " is hurt").say(fmt.Sprintf(" by %s (%s).", e.Cause, Count(e.Hits, "hit", "hits")))
	}
}

func (t *teller) afflicted(e game.Afflicted) {
	t.more()
	if e.Dice != (rules.Roll{}) {
		t.dice(e.Dice).say(" ")
	}
	if e.Spared {
		t.as(Quiet, "It has no crew to harm.")
		return
	}
	t.as(Bad, Capital(e.Effect.String())+".")
}

func (t *teller) damaged(e game.Damaged) {
	if t.design(e.Unit).Kind == rules.InfantryKind {
		t.more().as(Strong, Count(e.Structure, "trooper falls", "troopers fall"))
		t.as(Quiet, fmt.Sprintf(" (%d left)", e.StructureLeft)).say(".")
		return
	}
	if _, named := t.last.(game.HitLocation); !named || !e.Rolled {
		t.more().say("Into the " + t.part(e.Unit, e.Location))
	}
	t.say(", ").as(Strong, fmt.Sprintf("%d damage", e.Armor+e.Structure))
	figures := ""
	if e.Armor > 0 {
		figures = fmt.Sprintf("armor %d → %d", e.ArmorLeft+e.Armor, e.ArmorLeft)
		if e.Rear {
			figures = "rear " + figures
		}
		if e.Structure > 0 {
			figures += ", "
		}
	}
	if e.Structure > 0 {
		figures += fmt.Sprintf("structure %d → %d", e.StructureLeft+e.Structure, e.StructureLeft)
	}
	t.as(Quiet, " ("+figures+")").say(".")
}

// turnTo starts a line for harm to a unit other than the one that the present line is about.
func (t *teller) turnTo(id game.UnitID, event game.Event) {
	switch event.(type) {
	case game.Exploded, game.Wounded: // these name the unit themselves
	default:
		opening := " is hit:"
		if lost, isLoss := event.(game.Severed); isLoss && lost.Flooded {
			opening = " takes on water."
		}
		t.line().name(id).say(opening)
		t.victim = id
	}
}

// rerolls tells the rolls for a critical slot that found nothing to hit. More than a few are only counted.
func (t *teller) rerolls(rolls []rules.Roll) {
	const mostTold = 3
	if len(rolls) > mostTold {
		t.more().as(Quiet, fmt.Sprintf("%d rolls find nothing to hit, then", len(rolls)))
		return
	}
	for _, dice := range rolls {
		t.more().dice(dice).as(Quiet, " again,")
	}
}

// closeLocation ends the words for a hit location, if the next event is not the damage there.
func (t *teller) closeLocation(next game.Event) {
	rolled, open := t.last.(game.HitLocation)
	damage, damages := next.(game.Damaged)
	switch {
	case !open || rolled.Covered || damages && damage.Rolled:
	case damages && damage.Location != rolled.Location:
		t.as(Quiet, " is already gone.")
	default:
		t.say(".")
	}
}
