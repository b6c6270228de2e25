package duel

import (
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// This file is the duel for a player who cannot see the map: words for what it shows, and controls for what is
// done on it.

// offerer is a decider with actions that others have on the map, or only as keys.
type offerer interface{ offered() []widget.Action }

// speakSituation tells where everybody stands, and offers the map's part in the decision.
func (sc *Screen) speakSituation(u *widget.UI) {
	if !u.Assisted() {
		return
	}
	for id := range game.UnitID(len(sc.state().Units)) {
		u.Speak(sc.whereabouts(id))
	}
	if chooser, chooses := sc.decider.(hexChooser); chooses {
		sc.offerHexField(u, chooser)
	}
	if d, offers := sc.decider.(offerer); offers {
		u.Offer(d.offered()...)
	}
}

// whereabouts is a unit's place and, for any but the acting one, its range and direction from that.
func (sc *Screen) whereabouts(id game.UnitID) string {
	s := sc.state()
	unit := &s.Units[id]
	who := s.Name(id) + "'s " + unit.Design.Chassis
	switch {
	case sc.show.Untold() > 0:
		return ""
	case unit.Out != "":
		return who + " is out: " + unit.Out + "."
	case unit.Ride.Carried:
		return who + " is carried by " + s.Name(unit.Ride.On) + "."
	case !unit.Placed():
		return who + " has yet to enter."
	}
	facts := []string{
		fmt.Sprintf("%s is in hex %s (%s)", who, unit.At.Hex, narrate.Hex(s.Board.At(unit.At.Hex).Public())),
		"facing " + unit.Facing.String(),
	}
	if unit.Prone {
		facts = append(facts, "prone")
	}
	if unit.Airborne() {
		facts = append(facts, "in the air")
	}
	if actor := s.Actor(); id != s.Pending.Unit && actor.Placed() {
		distance := narrate.Count(actor.At.Hex.Distance(unit.At.Hex), "hex", "hexes")
		facts = append(facts, fmt.Sprintf("%s %s of %s", distance, actor.At.Hex.Toward(unit.At.Hex), s.Name(s.Pending.Unit)))
		if !s.Sees(s.Pending.Unit, game.Target{Unit: id}) {
			facts = append(facts, "out of sight")
		}
	}
	return strings.Join(facts, ", ") + "."
}

// offerHexField lets a hex be chosen by its number, as a first tap would choose it.
func (sc *Screen) offerHexField(u *widget.UI, chooser hexChooser) {
	const digits = len("0101")
	typed, changed := u.OfferField("Choose a hex", sc.typedHex, "Its number: two digits of column, and two of row")
	if !changed {
		return
	}
	sc.typedHex = typed
	if len(typed) < digits {
		return
	}
	h, err := maps.ParseHex(typed)
	if err != nil || !sc.state().Board.At(h).InArena() {
		sc.refuse(rules.Refusal("the arena has no hex of that number"))
		return
	}
	sc.later(func() { chooser.choose(h) })
}

// speakProgress fills in what a screen reader announces unasked: the prompt, the preview and the log.
func (sc *Screen) speakProgress(u *widget.UI) {
	const mostLines = 60
	readout := u.Readout()
	if readout == nil {
		return
	}
	for i := max(0, len(sc.log.lines)-mostLines); i < len(sc.log.lines); i++ {
		readout.Log = append(readout.Log, widget.LogLine{Number: i, Text: sc.log.lines[i].String()})
	}
	// Whose turn comes next would give away how the shots that are in flight end.
	if sc.show.Untold() > 0 {
		return
	}
	readout.Prompt = sc.Status() + ". " + u.Keyed(sc.decider.prompt())
	if sc.watching() {
		readout.Prompt = sc.state().Name(sc.state().Pending.Unit) + " " + sc.decider.prompt()
	}
	if sc.Coach != nil {
		readout.Prompt += " " + u.Keyed(sc.Coach.Note().Text)
	}
	var preview []string
	if card, ok := sc.decider.card(); ok {
		preview = append(preview, card.Words())
	}
	if f, faces := sc.decider.(facer); faces && (len(preview) > 0 || !sc.state().Actor().Placed()) {
		h, facing, _ := f.pivot()
		preview = append(preview, fmt.Sprintf("Ends in hex %s, facing %s.", h, facing))
	}
	readout.Preview = strings.TrimSpace(strings.Join(append(preview, u.Keyed(sc.notices.advice)), " "))
}

// offered is the steps of a path or, for a jump, of its counter.
func (m *movePlanner) offered() []widget.Action {
	var actions []widget.Action
	offer := func(label string, do func()) {
		actions = append(actions, widget.NewAction(label, "", func() { m.later(do) }))
	}
	if m.pinned == rules.Jump {
		for facing := range maps.Facings {
			offer("Land one hex farther "+facing.String(), func() { m.adopt(m.planner.Jump(m.landing().Neighbor(facing))) })
		}
		return actions
	}
	path := m.path()
	offer("Step forward", func() { m.follow(path.Then(rules.Forward)) })
	offer("Step back", func() { m.follow(path.Then(rules.Backward)) })
	offer("Turn left", func() { m.follow(path.Then(rules.TurnLeft)) })
	offer("Turn right", func() { m.follow(path.Then(rules.TurnRight)) })
	offer("Take back a step", func() { m.follow(path[:max(0, len(path)-1)]) })
	return actions
}
