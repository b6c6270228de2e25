package script

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

func (w *words) upOrDown() bool {
	up := w.take("up")
	if !up && !w.take("down") {
		w.fail(fmt.Errorf("an elevator goes up or down, not %q", w.next()))
	}
	return up
}

// parseLayout reads "shut 3", "lay 2 east" or "extend north".
func (r *runner) parseLayout(verb string, w *words) game.Command {
	s := r.duel.State()
	switch verb {
	case "shut":
		return game.Lay{Without: int8(w.number("a third", 1, maps.Thirds))}
	case "extend":
		return game.Extend{Slot: w.slotBeside(maps.SlotOf(s.Actor().At.Hex))}
	}
	c := game.Lay{Section: maps.Section{Face: maps.Face(w.number("a face", 1, maps.Faces) - 1)}}
	if len(s.Layout.Sections) == 1 {
		c.Section.Slot = w.slotBeside(s.Layout.Sections[0].Slot)
	} else if len(s.Pending.Layouts) > 0 {
		c.Section.Slot = s.Pending.Layouts[0].Section.Slot
	}
	return c
}

// slotBeside reads a compass direction, and returns the slot that lies that way from another.
func (w *words) slotBeside(from maps.Slot) maps.Slot {
	way := w.next()
	slots := from.Beside()
	i := slices.IndexFunc(slots[:], func(s maps.Slot) bool { return strings.EqualFold(s.From(from), way) })
	if i < 0 {
		w.fail(fmt.Errorf("a section goes north, east, south or west, not %q", way))
	}
	return slots[max(0, i)]
}

// ruling reads and gives a gamemaster's command.
func (r *runner) ruling(w *words) error {
	var c game.Command
	verb := strings.ToLower(w.next())
	switch verb {
	case "pause", "resume":
		c = game.Pause{Over: verb == "resume"}
	case "work":
		c = game.Work{Hex: w.hex(), Up: w.more() && w.upOrDown()}
	case "move":
		c = game.Rework{From: w.hex(), Hex: w.hex()}
	case "hex":
		rework := game.Rework{Hex: w.hex()}
		w.take("is")
		w.fail(rework.Cell.UnmarshalText([]byte(w.rest())))
		c = rework
	case "heat", "armor", "structure", "ammo":
		c = r.parseCorrection(verb, w)
	default:
		return fmt.Errorf("%q is not a gamemaster's command", verb)
	}
	if err := w.end(); err != nil {
		return err
	}
	return r.do(c)
}

func (r *runner) parseCorrection(verb string, w *words) game.Correct {
	id := r.unit(w.next(), w)
	c := game.Correct{Unit: id, Condition: r.duel.State().Units[id].Condition()}
	if verb == "heat" {
		c.Condition.Heat = rules.Heat(w.number("heat", 0, 999))
		return c
	}
	if verb == "ammo" {
		bin := w.number("a bin", 1, len(c.Condition.Shots)) - 1
		shots := w.number("the shots", 0, 999)
		if w.err == nil {
			c.Condition.Shots[bin] = int16(shots)
		}
		return c
	}
	at := w.location(r.duel.State().Units[id].Design)
	points := int16(w.number("the points", 0, 999))
	if verb == "armor" {
		c.Condition.Armor[at] = points
	} else {
		c.Condition.Structure[at] = points
	}
	return c
}
