package duel

import (
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// facer is a decider whose plan ends with a facing that the player can change.
type facer interface {
	// pivot is the hex and facing planned, if there is a plan.
	pivot() (maps.Hex, maps.Facing, bool)
	canFace(f maps.Facing) error
	face(f maps.Facing)
}

// facingHandles rings a planned hex with an arrow for each facing that it could end in.
func (sc *Screen) facingHandles(u *widget.UI) {
	f, ok := sc.decider.(facer)
	if !ok || sc.show.Moving() {
		return
	}
	h, now, planned := f.pivot()
	// Round a 'Mech that has planned nothing yet, they show only when the mouse is near.
	actor := sc.state().Actor()
	if h == actor.At.Hex && now == actor.Facing && u.Mouse().Sub(sc.arena.Center(h)).Len() > 2*sc.arena.Radius() {
		return
	}
	const handleReach = 1.15 // in hex radii
	for facing := range maps.Facings {
		if !planned || facing == now || f.canFace(facing) != nil {
			continue
		}
		size := max(6, min(11, sc.arena.Radius()*0.34))
		outward := sc.arena.Along(handleReach, sc.arena.Heading(facing))
		at := sc.arena.Center(h).Add(outward)
		box := canvas.Around(at, 2*size, 2*size)
		t := u.HitAs(widget.Control{Name: "face " + facing.String(), Role: widget.ButtonRole}, box, nil)
		color := canvas.Fade(canvas.White, 0.85)
		if t.Hovered {
			color = widget.Accent
			u.Tip(box, widget.Card{Text: "Face " + facing.String()})
		}
		u.Disc(at, size, canvas.Fade(render.Night, 0.75))
		render.Dart(u.Canvas, at, outward.Angle(), 0.8*size, color)
		if t.Used {
			sc.later(func() { f.face(facing) })
		}
	}
}

// facingActions do what the handles do, which would be too close together for a finger.
func (sc *Screen) facingActions() []widget.Action {
	f, faces := sc.decider.(facer)
	if !faces {
		return nil
	}
	_, now, planned := f.pivot()
	turn := func(label, name string, hexsides int) widget.Action {
		facing := now.Turn(hexsides)
		action := widget.NewAction(label, "", func() { sc.later(func() { sc.tryFacing(f, facing) }) })
		action.Repeats = true
		if !planned {
			action.Refusal = rules.Refusal("this plan leaves no choice of facing")
		}
		return action.Named(name).WithTip("End facing " + facing.String() + ".")
	}
	return []widget.Action{turn("‹ Face", "Face left", -1), turn("Face ›", "Face right", 1)}
}

func (sc *Screen) faceToward(h maps.Hex) {
	if f, ok := sc.decider.(facer); ok {
		if from, _, _ := f.pivot(); from != h {
			sc.tryFacing(f, from.Toward(h))
		}
	}
}

func (sc *Screen) tryFacing(f facer, facing maps.Facing) {
	if err := f.canFace(facing); err != nil {
		sc.refuse(err)
		return
	}
	f.face(facing)
}

// facingKeys turns a plan's last facing with Q and E.
func (sc *Screen) facingKeys(u *widget.UI, f facer) {
	_, now, _ := f.pivot()
	if u.Pressed("Q") {
		sc.tryFacing(f, now.Turn(-1))
	} else if u.Pressed("E") {
		sc.tryFacing(f, now.Turn(1))
	}
}
