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
	kind    overlayKind
	subject overlaySubject
	zones   []zone
}

type overlaySubject struct {
	state *game.State
	eye   rules.Viewpoint
}

var overlayLegends = [...]string{
	threatOverlay: threatLegend,
	sightOverlay:  "You can be seen from the red hexes, and partly from the yellow. It follows the move that you plan.",
}

// aidsHeight is that of the row of buttons at the top right of the map.
const aidsHeight = 24

// offersAids reports whether the duel is at a point where the buttons that help with a decision show.
func (sc *Screen) offersAids() bool {
	s := sc.state()
	return sc.replay != nil || s.Result == nil && s.Phase != game.SetUpPhase && sc.gmPanel == nil
}

// notYours says so if the decision is not the players'.
func (sc *Screen) notYours() error {
	if sc.watching() || sc.replay != nil {
		return rules.Refusal("it is not your decision")
	}
	return nil
}

// ridingActions work the elevator under a unit of the players'.
func (sc *Screen) ridingActions() []widget.Action {
	if sc.notYours() != nil {
		return nil
	}
	return sc.elevatorActions()
}

func (sc *Screen) overlayActions() []widget.Action {
	return []widget.Action{sc.overlayAction("Threat", "I", threatOverlay), sc.overlayAction("Sight", "Y", sightOverlay)}
}

func (sc *Screen) assistantActions() []widget.Action {
	if sc.replay != nil {
		return []widget.Action{sc.replay.reviewAction(), sc.replay.suggestAction()}
	}
	if sc.Unaided {
		return nil
	}
	if sc.state().Rules().FreeFire {
		return []widget.Action{sc.suggestAction(sc.notYours())} // there are no delays to wait out
	}
	return []widget.Action{sc.waitAction(sc.notYours()), sc.suggestAction(sc.notYours())}
}

// drawAids puts the buttons that help with a decision at the top right of the map, and cuts them off r.
func (sc *Screen) drawAids(u *widget.UI, r *rect) {
	actions := slices.Concat(sc.ridingActions(), sc.battleActions(), sc.overlayActions(), sc.assistantActions())
	row := r.CutTop(aidsHeight)
	r.CutTop(widget.Gap)
	for _, a := range slices.Backward(actions) {
		a.Look = widget.Flat
		button := row.CutRight(u.ButtonWidth(a.Button))
		mapview.Plate(u, button)
		u.Act(button, a)
		row.CutRight(2)
	}
}

// overlayAction turns an overlay on, or off if it is on.
func (sc *Screen) overlayAction(label string, key widget.Key, kind overlayKind) widget.Action {
	toggle := widget.NewAction(label, key, func() {
		if sc.overlay.kind == kind {
			sc.overlay.kind = noOverlay
		} else {
			sc.overlay.kind = kind
		}
	})
	toggle.Selected = sc.overlay.kind == kind
	return toggle.WithTip(overlayLegends[kind])
}

func (sc *Screen) waitAction(notYours error) widget.Action {
	s := sc.state()
	movesOrFires := s.Pending.Question == game.HowToMove || s.Pending.Question == game.WhatToFire
	var cannotWait error
	if !movesOrFires || s.Actor().Airborne() {
		cannotWait = rules.Refusal("this decision cannot be waited out")
	}
	return widget.NewAction("Wait", "P", func() { sc.later(sc.assistant.Wait) }).
		WithTip("Stand and hold fire until a weapon is ready, you have cooled, or something changes.").
		Unless(cmp.Or(notYours, cannotWait))
}

const errNoSuggestions = rules.Refusal("this duel is played without suggestions")

// suggestAction asks for a suggestion or, once there is one, follows it.
func (sc *Screen) suggestAction(notYours error) widget.Action {
	if sc.NoSuggestions {
		return widget.NewAction("Suggest", "K", nil).Unless(errNoSuggestions)
	}
	if suggested := sc.suggested; suggested != nil {
		follow := widget.NewAction("Do that", "K", func() { sc.give(suggested...) })
		follow.Selected = true
		return follow
	}
	return widget.NewAction("Suggest", "K", sc.assistant.AskForSuggestion).
		WithTip("Show what a champion would do, and why. Nothing is done until you confirm it.").
		Unless(notYours)
}

// drawOverlay explains the overlay that is on and, for Sight, tints the map. The move planner draws Threat.
func (sc *Screen) drawOverlay(u *widget.UI) {
	s := sc.state()
	if s.Result != nil || sc.overlay.kind == noOverlay || !s.Units[sc.viewed].Placed() {
		return
	}
	_, moving := sc.decider.(*movePlanner)
	if sc.overlay.kind == sightOverlay {
		sc.drawSight(u)
	} else if !moving {
		return
	}
	if sc.Coach == nil {
		sc.notices.legend = overlayLegends[sc.overlay.kind]
	}
}

// drawSight tints the hexes that can see the unit whose sheet is open.
func (sc *Screen) drawSight(u *widget.UI) {
	s := sc.state()
	subject := overlaySubject{state: s, eye: s.Units[sc.viewed].Viewpoint()}
	m, moving := sc.decider.(*movePlanner)
	if moving && m.plan != nil && sc.viewed == s.Pending.Unit {
		subject.eye = m.preview(m.plan).After.Actor().Viewpoint()
	}
	if subject != sc.overlay.subject {
		whole, partly := advice.SeenFrom(s, subject.eye)
		sc.overlay.subject = subject
		sc.overlay.zones = []zone{{whole, render.Alarm}, {partly, canvas.RGB(0xffe066)}}
	}
	for _, z := range sc.overlay.zones {
		sc.arena.Region(u.Canvas, z.hexes, z.color, 0.3)
	}
}

// drawFlag marks the hex that a lesson asks for.
func (sc *Screen) drawFlag(u *widget.UI, h maps.Hex) {
	at := sc.arena.Center(h)
	r := sc.arena.Radius()
	sc.arena.Rim(u.Canvas, h, widget.Accent)
	top := at.Sub(pt{Y: r * 1.2})
	u.Line(at, top, 2, render.Night)
	u.Polygon([]pt{top, top.Add(pt{X: r * 0.85, Y: r * 0.28}), top.Add(pt{Y: r * 0.56})}, render.Alarm)
}
