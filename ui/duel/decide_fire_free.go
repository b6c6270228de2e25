package duel

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/narrate"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// This file is the Weapon Attack Phase where any weapons may fire, at several targets.

// mostOfferButtons is how many special attacks get a button of their own. All are under More.
const mostOfferButtons = 2

// toggle adds a weapon to those picked, or takes it away. The last one stays.
func (f *firePlanner) toggle(mount int) {
	picked := rules.WeaponsOf(f.fire.Trigger.Mounts(&f.s.Actor().Mech)...)
	if f.holds {
		picked = 0
	}
	picked = picked.With(mount, !picked.Has(mount))
	f.holds = picked == 0
	if picked != 0 {
		f.fire.Trigger = game.Trigger{Picked: picked}
	}
}

// presetAction picks some weapons at once.
func (f *firePlanner) presetAction(label string, key widget.Key, trigger game.Trigger) widget.Action {
	shot := f.shot(trigger)
	detail := narrate.Count(shot.Volley.Firing(), "weapon", "weapons")
	if f.s.Actor().Design.IsMech() {
		detail = fmt.Sprintf("%d · heat to %d", shot.Volley.Firing(), shot.Heat)
	}
	preset := widget.NewAction(label, key, func() { f.pick(trigger) })
	preset.Selected = f.fire.Trigger == trigger && !f.holds
	preset.Hover = func() { f.pointed = &trigger }
	return preset.WithDetail(detail).Unless(shot.Err)
}

func (f *firePlanner) freeFireActions(shot advice.Shot) []widget.Action {
	next := widget.NewAction("Target", nextTargetKey, f.nextTarget).WithDetail("the next")
	next.Repeats = true
	if len(f.s.Actor().Weapons) < 2 {
		return []widget.Action{next}
	}
	more := f.fire
	more.More = true
	split := widget.NewAction("Split fire", "M", func() { f.give(f.twistThen(shot.Twist, more)...) }).
		WithDetail("then another").
		WithTip("Declare the weapons that are ticked, and go on to give the rest another target, at +1.").
		Unless(shot.Err)
	return []widget.Action{
		f.presetAction("Best", "B", f.advised).WithTip("The weapons that are worth their heat and ammunition."),
		f.presetAction("All", "A", advice.EveryWeapon(f.s.Actor())).WithTip("Every weapon that can fire."),
		next,
		split,
	}
}

// spotterActions chooses among those who could spot for indirect fire.
func (f *firePlanner) spotterActions() (actions []widget.Action) {
	const mostOffered = 4
	spotters := f.s.Spotters(f.s.Pending.Unit, f.fire.Target)
	for _, spotter := range spotters[:min(len(spotters), mostOffered)] {
		if spotter == game.NoUnit {
			continue
		}
		choose := widget.NewAction("Have "+f.s.Name(spotter)+" spot", "", func() { f.fire.Spotter = spotter })
		choose.Selected = f.fire.Spotter == spotter
		choose.Detail = "It gives up its own attack."
		if f.s.SpotsFreely(spotter) {
			choose.Detail = "It loses no shot by it."
		}
		actions = append(actions, choose)
	}
	return actions
}
