package mapview

import (
	"slices"

	"mechduel/maps"
	"mechduel/ui/widget"
)

// fight is what a tilted camera frames, and how it last did.
type fight struct {
	fighters []maps.Position
	smoothly bool
	// framed is the fighters as they were when the camera was last placed, in a view and on a sheet.
	framed []maps.Position
	view   rect
	sheet  *maps.Sheet
}

// Film has a tilted camera frame some fighters, unless the player has steered it. With none, it shows the whole map.
func (v *View) Film(fighters []maps.Position, smoothly bool) {
	v.fight.fighters = fighters
	v.fight.smoothly = smoothly
}

func (v *View) frameFight(r rect, s *maps.Sheet) {
	f := &v.fight
	sameStage := f.view == r && f.sheet == s
	if !v.Tilted() || v.steered || sameStage && slices.Equal(f.framed, f.fighters) {
		return
	}
	v.FrameFight(f.fighters, f.smoothly && sameStage)
	f.framed = f.fighters
	f.view = r
	f.sheet = s
}

// reframe has the next frame place the camera afresh, unless the player has steered it.
func (v *View) reframe() { v.fight.sheet = nil }

// resume gives the camera back to the game.
func (v *View) resume() {
	v.steered = false
	v.reframe()
}

// Choose shows the Broadcast view, or else the Mapsheet one.
func (v *View) Choose(broadcast bool) {
	if broadcast != v.Tilted() {
		v.Tilt(broadcast)
		v.closedIn = false
		v.resume()
	}
}

// TiltedButtons puts those of the Broadcast view at the right of r, and cuts them off it.
func (v *View) TiltedButtons(u *widget.UI, r *rect) {
	for _, a := range slices.Backward(v.tiltedActions(u)) {
		v.Button(u, r, a)
	}
}

func (v *View) tiltedActions(u *widget.UI) (actions []widget.Action) {
	if !v.Tilted() {
		return nil
	}
	if v.steered {
		follow := widget.NewAction("Follow", widget.EndKey, v.resume)
		actions = append(actions, follow.WithTip("Let the camera frame the fight again"))
	}
	turn := func(label string, key widget.Key, hexsides int) widget.Action {
		return widget.NewAction(label, key, func() {
			v.Turn(hexsides)
			v.reframe()
		})
	}
	left := "‹" // beside its key, and its fellow
	if u.Compact() {
		left = "‹ Orbit"
	}
	return append(actions,
		turn(left, ",", -1).Named("Orbit left").WithTip("Look from one hexside farther to the left"),
		turn("Orbit ›", ".", 1).Named("Orbit right").WithTip("Look from one hexside farther to the right"),
	)
}
