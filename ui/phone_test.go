package ui

import (
	"image"
	"slices"
	"testing"

	"mechduel/ui/widget"
)

// phoneSizes are in points.
var phoneSizes = []image.Point{{360, 640}, {640, 360}, {390, 844}, {844, 390}}

func playerOnAPhone(t *testing.T, size image.Point) *player {
	p := newPlayer(t)
	p.holdPhone(size)
	return p
}

// holdPhone gives the player's window a phone's size: the smaller at a density of 3, and the larger at 2.
func (p *player) holdPhone(size image.Point) {
	density := 3
	if min(size.X, size.Y) > 360 {
		density = 2
	}
	p.Resize(size.Mul(density), float64(density))
	p.Tick()
}

// scrollTo brings a control into view, by turning the wheel near the edge of whatever scrolls.
func (p *player) scrollTo(name string) {
	p.Helper()
	const enough = 20
	isBar := func(c widget.Control) bool { return c.Role == widget.ScrollBarRole }
	for _, turn := range slices.Concat(slices.Repeat([]float64{-1}, 60), slices.Repeat([]float64{1}, 120)) {
		p.Tick(widget.Input{Mouse: p.mouse}) // only a mouse has bars
		c, _ := p.control(name)
		bar := slices.IndexFunc(p.shell.UI.Controls(), isBar)
		if c.Bounds.H >= enough || bar < 0 {
			return
		}
		p.pointAt(p.shell.UI.Controls()[bar].Bounds.Center())
		p.Tick(widget.Input{Mouse: p.mouse, Wheel: turn})
	}
}

// mustBeWhole checks that the layout is compact, and that no button that shows has its label cut.
func (p *player) mustBeWhole(after string) {
	p.Helper()
	u := p.shell.UI
	if !u.Compact() {
		p.Fatalf("after %q the layout is not compact", after)
	}
	for _, c := range u.Controls() {
		if c.Role == widget.ButtonRole && c.Bounds.H > 0 && slices.Contains(u.Shortened, c.Label) {
			p.Errorf("after %q the label %q is cut", after, c.Label)
		}
	}
}

// mustSuitFingers is mustBeWhole, and also checks that every control is 44 points each way, overlaps no other and
// is not cut off, and that no text is under 11 points.
func (p *player) mustSuitFingers(after string) {
	p.Helper()
	const leastTarget, leastText, rounding = 44, 11, 0.5
	p.photographIfAsked(after)
	p.mustBeWhole(after)
	u := p.shell.UI
	window := u.Bounds()
	fault := func(format string, args ...any) {
		p.Helper()
		p.Errorf("at %.0fx%.0f, after %q: "+format, append([]any{window.W, window.H, after}, args...)...)
	}
	points := u.Scale / p.shell.Density()
	// A finger swipes what scrolls, and not its bar. An action that is only offered has no place.
	targets := slices.DeleteFunc(slices.Clone(u.Controls()), func(c widget.Control) bool {
		return c.Role == widget.ScrollBarRole || c.Whole == rect{}
	})
	for i, c := range targets {
		if min(c.Whole.W, c.Whole.H)*points < leastTarget-0.01 {
			fault("%q is %.1f by %.1f points", c.Name, c.Whole.W*points, c.Whole.H*points)
		}
		scrolledAway := c.Scrolls && c.Bounds.H == 0
		if !scrolledAway && c.Bounds.W < c.Whole.W-rounding || !c.Scrolls && c.Bounds.H < c.Whole.H-rounding {
			fault("%q is cut off: %v of %v", c.Name, c.Bounds, c.Whole)
		}
		for _, earlier := range targets[:i] {
			shared := c.Bounds.Intersect(earlier.Bounds)
			// The map comes after the buttons that lie on it.
			if min(shared.W, shared.H) > rounding && c.Name != "map" {
				fault("%q overlaps %q", c.Name, earlier.Name)
			}
		}
	}
	if text, pixels := u.SmallestText(); pixels/p.shell.Density() < leastText {
		fault("%q is in %.1f points", text, pixels/p.shell.Density())
	}
}

// tapAt touches a point of the screen, and lifts the finger.
func (p *player) tapAt(at pt) {
	p.mouse = image.Pt(int(at.X*p.shell.UI.Scale), int(at.Y*p.shell.UI.Scale))
	p.Tick(widget.Input{Mouse: p.mouse, Touch: true, Held: true, Pressed: true},
		widget.Input{Mouse: p.mouse, Touch: true, Released: true})
	p.inputs++
}

// walkByFinger scrolls to and taps each control in turn, and checks that whatever then shows suits fingers.
func (p *player) walkByFinger(names ...string) {
	p.Helper()
	for _, name := range names {
		p.scrollTo(name)
		p.tapAt(p.bounds(name).Center())
		p.mustSuitFingers(name)
	}
}

func TestTheWorkshopsStartsAreWholeOnAPhone(t *testing.T) {
	t.Parallel()
	p := playerOnAPhone(t, phoneSizes[0])
	p.walkByFinger("Workshop")
	cut := p.shell.UI.Shortened
	if slices.Contains(cut, "Inner Sphere") || slices.Contains(cut, "Tank, hovercraft or VTOL") {
		t.Errorf("these are cut: %q", cut)
	}
}
