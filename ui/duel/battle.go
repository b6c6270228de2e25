package duel

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/ui/widget"
)

// This file is what a battle adds to the screen: choosing among units, handing them over, and the goal.

const nextUnitKey widget.Key = "0"

// chooseFriendIn has a unit in a hex act in place of the acting one, and reports whether there was one that could.
func (sc *Screen) chooseFriendIn(h maps.Hex) bool {
	s := sc.state()
	i := slices.IndexFunc(sc.choices, func(id game.UnitID) bool { return s.Units[id].At.Hex == h })
	if i < 0 || h == s.Actor().At.Hex {
		return false
	}
	sc.give(game.Choose{Unit: sc.choices[i]})
	return true
}

// battleActions are the buttons over the map for the next unit, and for artillery.
func (sc *Screen) battleActions() (actions []widget.Action) {
	s := sc.state()
	if _, moving := sc.decider.(*movePlanner); moving && len(s.ReadyBatteries()) > 0 {
		call := widget.NewAction("Artillery", "A", func() { sc.later(sc.planShell) })
		call.Swatch = render.Alarm
		actions = append(actions, call.WithTip("Give a battery a hex to shell. It is free, and open until your last move."))
	}
	if len(sc.choices) > 0 {
		inTurn := slices.Sorted(slices.Values(append([]game.UnitID{s.Pending.Unit}, sc.choices...)))
		choice := nextAfter(inTurn, s.Pending.Unit)
		next := widget.NewAction("Next unit", nextUnitKey, func() { sc.give(game.Choose{Unit: choice}) })
		next.Repeats = true
		actions = append(actions, next.WithTip("Have "+s.Name(choice)+" act first. Or click any of yours that has yet to."))
	}
	return actions
}

// handOvers is the commands that would give all the players' units to the computer or, with Human, take them back.
func (sc *Screen) handOvers(level game.Level) (commands []game.Command) {
	s := sc.state()
	if !s.Rules().Battle {
		return nil
	}
	for id := range game.UnitID(len(s.Units)) {
		c := game.HandOver{Unit: id, Level: level}
		concerned := level == game.Human || s.Units[id].Team == s.Actor().Team
		if concerned && sc.MayGive(c) {
			commands = append(commands, c)
		}
	}
	return commands
}

func (sc *Screen) handOverActions() []widget.Action {
	s := sc.state()
	if !s.Rules().Battle || sc.Coach != nil {
		return nil
	}
	one := game.HandOver{Unit: s.Pending.Unit, Level: game.Veteran}
	all := widget.NewAction("Hand over the whole side", "", func() { sc.give(sc.handOvers(game.Veteran)...) })
	actions := []widget.Action{
		sc.commandAction("Hand this unit to the computer", "A veteran plays it until you take it back.", one),
		all.WithDetail("Watch the computer fight on. You can take it back."),
	}
	if back := sc.handOvers(game.Human); len(back) > 0 {
		takeBack := widget.NewAction("Take back command", "", func() { sc.give(back...) })
		actions = append(actions, takeBack.WithDetail("Of "+narrate.Count(len(back), "unit",
			"units")+" that you handed over."))
	}
	return actions
}

// mapNames is what each unit's plate on the map calls it. In a crowd, only those that matter now have one.
func (sc *Screen) mapNames(pointed maps.Hex) []string {
	s := sc.state()
	if !s.Rules().Battle {
		return nil
	}
	crowded := len(s.Units) > game.MaxUnits || sc.compact
	rival := sc.rival(s.Pending.Unit)
	names := make([]string, len(s.Units))
	for id := range game.UnitID(len(s.Units)) {
		unit := &s.Units[id]
		matters := id == s.Pending.Unit || id == rival || id == sc.shown() || unit.At.Hex == pointed
		if unit.Out == "" && (matters || !crowded) {
			names[id] = s.Name(id)
		}
	}
	return names
}

// goalLine says what the battle is for and how that stands, in a line that it cuts off r.
func (sc *Screen) goalLine(u *widget.UI, r *rect) {
	s := sc.stateAsShown()
	if s.Setup().Mission.Goal == game.Destroy {
		return
	}
	text := s.Setup().DescribeMission() + " " + narrate.Progress(s)
	style := widget.Small.In(widget.Bright).Centered()
	room := r.CutTop(u.ParagraphHeight(text, r.W-2*widget.Gap, style)+widget.Gap).Inset(widget.Gap, widget.Gap/2)
	u.Paragraph(&room, text, style)
}

func (sc *Screen) hexesWithin(center maps.Hex, radius int) (hexes []maps.Hex) {
	for ring := range radius + 1 {
		for h := range center.Ring(ring) {
			if sc.state().Board.At(h).InArena() {
				hexes = append(hexes, h)
			}
		}
	}
	return hexes
}

// drawGoal marks the ground that the battle is for, and where the players' shells are bound.
func (sc *Screen) drawGoal(u *widget.UI) {
	s := sc.state()
	mission := s.Setup().Mission
	switch mission.Goal {
	case game.Hold:
		sc.arena.Region(u.Canvas, sc.hexesWithin(mission.Hex, game.HoldRadius), widget.Accent, 0.2)
		sc.drawFlag(u, mission.Hex)
	case game.CarryOff:
		sc.drawFlag(u, s.GoalHex())
		if s.Score.Bearer != 0 {
			sc.drawEdge(u, s.HomeEdge(mission.Attacker))
		}
	case game.BreakThrough:
		sc.drawEdge(u, s.HomeEdge(mission.Attacker).Opposite())
	default:
	}
	for _, shell := range s.Shells {
		if shell.Hex != (maps.Hex{}) {
			sc.arena.Region(u.Canvas, sc.hexesWithin(shell.Hex, 1), render.Alarm, 0.2)
			render.Tag(u.Canvas, sc.arena.Center(shell.Hex), fmt.Sprint("shell, turn ", shell.Lands), tagSize, widget.Bad)
		}
	}
}

func (sc *Screen) drawEdge(u *widget.UI, edge game.Edge) {
	s := sc.state()
	var hexes []maps.Hex
	for h := range s.Board.Sheet.Hexes() {
		if s.Board.At(h).InArena() && s.AtEdge(h, edge) {
			hexes = append(hexes, h)
		}
	}
	sc.arena.Region(u.Canvas, hexes, widget.Accent, 0.3)
}
