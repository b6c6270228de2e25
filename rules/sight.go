package rules

import "mechduel/maps"

// Viewpoint is one end of a line of sight.
type Viewpoint struct {
	Hex maps.Hex
	// Feet and Top are the lowest and highest levels filled.
	Feet, Top maps.Level
}

// Viewpoint is where the 'Mech sees from and is seen.
func (m *Mech) Viewpoint() Viewpoint { return Viewpoint{Hex: m.At.Hex, Feet: m.At.Level, Top: m.Top()} }

// StandingAt is the viewpoint of a 'Mech that stands in a hex.
func StandingAt(b *maps.Board, h maps.Hex) Viewpoint {
	c := b.At(h)
	feet := Footing(c, c.Level)
	if feet > c.Level+maps.MaxLevel {
		feet = c.Level // inside rock
	}
	return Viewpoint{Hex: h, Feet: feet, Top: feet + 1}
}

// Sight is what one viewpoint can see of another.
type Sight struct {
	Range int
	// Blocked says why there is no shot, or is empty.
	Blocked Refusal
	// Obstacle is what blocks the centre line or gives cover, if anything solid does.
	Obstacle maps.Hex
	// Woods is the modifier for woods and smoke, those in the target's hex included.
	Woods int
	// Shoulder is the hand, as the attacker looks, on which sight passes the obstacle.
	Shoulder maps.Hand
	// LowCover and Wading hide the target's legs.
	LowCover, Wading bool
	// OwnLegsHidden is set when the attacker is itself behind such cover.
	OwnLegsHidden bool
}

// PartialCover reports whether some of the target is hidden.
func (s Sight) PartialCover() bool {
	return s.Blocked == "" && (s.Shoulder != maps.OnLine || s.LowCover || s.Wading)
}

// Cover is all that the ground between adds to a shot at a 'Mech.
func (s Sight) Cover() int { return s.cover(make(Modifiers, 0, 3)).Total() }

func (s Sight) cover(mods Modifiers) Modifiers {
	return mods.Add(ModWoods, s.Woods).addIf(s.PartialCover(), ModPartialCover, 3).addIf(s.Wading, ModTargetInWater, -1)
}

// Hidden is the set of a target's locations that cover hides from an attacker.
func (s Sight) Hidden(attacker maps.Hex, target *Mech) (hidden LocationSet) {
	if s.Shoulder != maps.OnLine {
		// Face to face, the attacker's left is the target's right.
		b := target.At.Hex.Bearing(target.Facing, attacker).Degrees()
		if faceToFace := b <= 90 || b >= 270; faceToFace == (s.Shoulder == maps.LeftHand) {
			hidden = ^SetOf(RA, RT, RL)
		} else {
			hidden = ^SetOf(LA, LT, LL)
		}
	}
	if s.LowCover || s.Wading {
		hidden |= target.Design.Legs()
	}
	return hidden
}

// The height of woods and smoke, and how much of them cannot be seen through.
const (
	woodsHeight = 2
	opaqueWoods = 3
)

// foliage is a hex's worth of woods or smoke.
func foliage(c maps.Cell) int {
	switch {
	case c.Smoke || c.Terrain == maps.HeavyWoods:
		return 2
	case c.Terrain == maps.LightWoods:
		return 1
	}
	return 0
}

// foliageAround is the modifier for the woods or smoke that a viewpoint stands in.
func foliageAround(b *maps.Board, v Viewpoint) int {
	c := b.At(v.Hex)
	switch {
	case underFalls(c, v.Feet):
		return foliage(maps.Cell{Terrain: maps.HeavyWoods})
	case v.Feet < c.Level+woodsHeight:
		return foliage(c)
	}
	return 0
}

// wades reports whether water gives cover at a level. The falls give their own, in its place.
func wades(c maps.Cell, feet maps.Level) bool { return c.Wet(feet) && !underFalls(c, feet) }

type sightLine struct {
	board *maps.Board
	a, t  Viewpoint
}

func (l sightLine) intervenes(h maps.Hex, top maps.Level) bool {
	overA := top > l.a.Top
	overT := top > l.t.Top
	return overA && overT || overA && h.Distance(l.a.Hex) == 1 || overT && h.Distance(l.t.Hex) == 1
}

// solid reports whether a hex stops the line. The arena's edge stops nothing.
func (l sightLine) solid(h maps.Hex, c maps.Cell) bool {
	switch {
	case !c.InArena():
		return false
	case c.Decks != 0 && l.floored(h, c):
		return true
	case c.Terrain == maps.Masonry || c.Terrain == maps.Elevator:
		// Where there are floors over floors, only the line's true height will do.
		height, scale := l.height(h)
		return height < scale*int(c.Top())
	}
	return l.intervenes(h, c.Top())
}

// height is the line's level over a hex, times scale. An eye is half a level above a viewpoint's top.
func (l sightLine) height(h maps.Hex) (height, scale int) {
	fromA := h.Distance(l.a.Hex)
	fromT := h.Distance(l.t.Hex)
	return 2 * ((2*int(l.a.Top)+1)*fromT + (2*int(l.t.Top)+1)*fromA), 4 * (fromA + fromT)
}

// floored reports whether the line passes through a floor or bridge within a hex.
func (l sightLine) floored(h maps.Hex, c maps.Cell) bool {
	low := min(l.a.Top, l.t.Top)
	high := max(l.a.Top, l.t.Top)
	height, scale := l.height(h)
	for above := range (c.Decks &^ c.Holes).All {
		deck := c.Level + above
		off := height - scale*int(deck)
		if low < deck && deck <= high && max(off, -off) <= 2*int(high-low) {
			return true
		}
	}
	return false
}

// shields reports whether a hex is low cover for the viewpoint next to it.
func shields(h maps.Hex, c maps.Cell, covered, other Viewpoint) bool {
	top := c.Top()
	if c.Terrain == maps.Crates {
		top++
	}
	standing := covered.Top > covered.Feet
	hidesLegs := standing && top == covered.Top
	seenOver := other.Top > covered.Top
	return hidesLegs && !seenOver && c.InArena() && h.Distance(covered.Hex) == 1
}

// Look traces sight from a to t. Whether it is blocked never depends on which
// way round it is asked. It allocates nothing.
func Look(b *maps.Board, a, t Viewpoint, v Variant) Sight {
	s := Sight{Range: a.Hex.Distance(t.Hex)}
	line := sightLine{board: b, a: a, t: t}
	from := b.At(a.Hex)
	to := b.At(t.Hex)
	switch {
	case !from.InArena() || !to.InArena():
		s.Blocked = "that is outside the arena"
		return s
	case from.Terrain == maps.Rock || to.Terrain == maps.Rock:
		s.Blocked = "that is solid rock"
		return s
	case from.Decks != 0 && line.floored(a.Hex, from), to.Decks != 0 && line.floored(t.Hex, to):
		s.Blocked = "a floor is in the way"
		return s
	case from.Wet(a.Top), to.Wet(t.Top):
		s.Blocked = "nothing fires into or out of deep water"
		return s
	}
	s.Wading, s.OwnLegsHidden = wades(to, t.Feet), from.Wet(a.Feet)
	// Woods that the line only grazes count on whichever hand suits the defender.
	var woods [3]int
	var solid maps.Hex
	for touch := range maps.CenterLine(a.Hex, t.Hex).Touches {
		h := touch.Hex
		c := b.At(touch.Hex)
		if line.solid(h, c) {
			solid = h
		} else if shields(h, c, t, a) {
			s.LowCover, s.Obstacle = true, h
		}
		s.OwnLegsHidden = s.OwnLegsHidden || shields(h, c, a, t)
		if n := foliage(c); n > 0 && line.intervenes(h, c.Level+woodsHeight) {
			woods[touch.Graze+1] += n
		}
	}
	between := woods[1] + max(woods[0], woods[2])
	s.Woods = between + foliageAround(b, t)
	if solid != (maps.Hex{}) {
		s.Obstacle = solid
		if !v.StandardCover {
			s.Shoulder = line.shoulder()
		}
		if s.Shoulder == maps.OnLine {
			s.Blocked = "the line of sight is blocked"
		}
	}
	if s.Blocked == "" && between >= opaqueWoods {
		s.Blocked = "too much woods or smoke is in the way"
	}
	return s
}

// shoulder finds a hand on which either centre sees past the obstacle to the other's shoulder.
func (l sightLine) shoulder() maps.Hand {
	for corner := range 6 {
		line, hand := maps.ShoulderLine(l.a.Hex, l.t.Hex, corner)
		if hand != maps.OnLine && l.clear(line) {
			return hand
		}
	}
	for corner := range 6 {
		line, hand := maps.ShoulderLine(l.t.Hex, l.a.Hex, corner)
		if hand != maps.OnLine && l.clear(line) {
			return -hand
		}
	}
	return maps.OnLine
}

func (l sightLine) clear(line maps.Line) bool {
	for touch := range line.Touches {
		if l.solid(touch.Hex, l.board.At(touch.Hex)) {
			return false
		}
	}
	return true
}
