package duel

import (
	"cmp"
	"slices"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/mapview"
	"mechduel/ui/widget"
)

type overlayKind uint8

const (
	noOverlay overlayKind = iota
	threatOverlay
	sightOverlay
)

// overlay is the tinting that the player has asked for, with what it was last worked out for.
type overlay struct {
	kind  overlayKind
	of    overlaySubject
	zones []zone
}

type overlaySubject struct {
	kind  overlayKind
	state *game.State
	eye   rules.Viewpoint
	enemy game.UnitID
}

var overlayKeys = [...]string{
	threatOverlay: "Their walk is crimson, their run violet and their kick's reach navy. " +
		"White outlines their forward arc, and pale blue their back.",
	sightOverlay: "You can be seen from the red hexes, and partly from the yellow. It follows the move that you plan.",
}

// aids puts the buttons that help with a decision at the top right of the map, and cuts them off r.
func (sc *Screen) aids(u *widget.UI, r *rect) {
	s := sc.state()
	if s.Result != nil || s.Phase == game.SetUpPhase {
		return
	}
	toggle := func(label string, key widget.Key, kind overlayKind) widget.Action {
		return widget.Action{
			Button: widget.Button{Label: label, Key: key, Tip: overlayKeys[kind], Selected: sc.overlay.kind == kind},
			Do: func() {
				if sc.overlay.kind == kind {
					kind = noOverlay
				}
				sc.overlay.kind = kind
			},
		}
	}
	var notYours, cannotWait error
	if sc.watching() || sc.replay != nil {
		notYours = rules.Refusal("it is not your decision")
	}
	if q := s.Pending.Question; q != game.HowToMove && q != game.WhatToFire || s.Actor().Airborne() {
		cannotWait = rules.Refusal("this decision cannot be waited out")
	}
	actions := []widget.Action{
		toggle("Threat", "I", threatOverlay),
		toggle("Sight", "Y", sightOverlay),
		{
			Button: widget.Button{
				Label:   "Wait",
				Key:     "P",
				Refusal: cmp.Or(notYours, cannotWait),
				Tip:     "Stand and hold fire until a weapon is ready, you have cooled, or something changes.",
			},
			Do: func() { sc.later(sc.assistant.Wait) },
		},
		{
			Button: widget.Button{
				Label:   "Suggest",
				Key:     "K",
				Refusal: notYours,
				Tip:     "Show what a champion would do, and why. Nothing is done until you confirm it.",
			},
			Do: sc.assistant.AskForSuggestion,
		},
	}
	if suggested := sc.suggested; suggested != nil {
		actions[len(actions)-1] = widget.Action{
			Button: widget.Button{Label: "Do that", Key: "K", Selected: true},
			Do:     func() { sc.give(suggested...) },
		}
	}
	if notYours == nil {
		actions = append(sc.rides(), actions...)
	}
	row := r.CutTop(24)
	r.CutTop(widget.Gap)
	for _, a := range slices.Backward(actions) {
		a.Look = widget.Flat
		button := row.CutRight(u.ButtonWidth(a.Button))
		mapview.Plate(u, button)
		u.Act(button, a)
		row.CutRight(2)
	}
}

// drawOverlay tints the map for the unit whose sheet is open.
func (sc *Screen) drawOverlay(u *widget.UI) {
	s := sc.state()
	id := sc.viewed
	o := &sc.overlay
	if s.Result != nil || o.kind == noOverlay || !s.Units[id].Placed() || sc.rival(id) == game.NoUnit {
		return
	}
	of := overlaySubject{kind: o.kind, state: s, eye: s.Units[id].Viewpoint(), enemy: sc.rival(id)}
	if m, moving := sc.decider.(*movePlanner); moving && m.plan != nil && id == s.Pending.Unit {
		of.eye = m.preview(m.plan).After.Actor().Viewpoint()
	}
	if of != o.of && o.kind == threatOverlay {
		t := advice.Threatens(s, of.enemy)
		o.zones = []zone{
			{t.Walk, canvas.RGB(0xc2185b)},
			{t.Run, canvas.RGB(0x8e44ff)},
			{t.Kick, canvas.RGB(0x3040a0)},
			{t.Front, canvas.White},
			{t.Rear, canvas.RGB(0x5ab8ff)},
		}
	} else if of != o.of {
		whole, partly := advice.SeenFrom(s, of.eye)
		o.zones = []zone{{whole, render.Alarm}, {partly, canvas.RGB(0xffe066)}}
	}
	o.of = of
	const tinted = 3 // the zones after these are only outlined
	for i, z := range o.zones {
		wash := 0.3
		if i >= tinted {
			wash = 0
		}
		sc.arena.Region(u.Canvas, z.hexes, z.color, wash)
	}
	if sc.Coach == nil {
		sc.notices.legend = overlayKeys[o.kind]
	}
}

// flag marks the hex that a lesson asks for.
func (sc *Screen) flag(u *widget.UI, h maps.Hex) {
	at := sc.arena.Center(h)
	r := sc.arena.Radius()
	sc.arena.Rim(u.Canvas, h, widget.Accent)
	top := at.Sub(pt{Y: r * 1.2})
	u.Line(at, top, 2, render.Night)
	u.Polygon([]pt{top, top.Add(pt{X: r * 0.85, Y: r * 0.28}), top.Add(pt{Y: r * 0.56})}, render.Alarm)
}
