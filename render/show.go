package render

import (
	"math"
	"slices"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/sprites/sound"
)

// span is when something plays, in ticks of a sixtieth of a second at normal speed.
type span struct{ start, ticks float64 }

// progress is 0 before the span, 1 after it, and in between while it plays.
func (s span) progress(now float64) float64 { return max(0, min(1, (now-s.start)/s.ticks)) }

func (s span) playing(now float64) bool { return now >= s.start && now < s.start+s.ticks }

type walk struct {
	span
	unit game.UnitID
	// course begins with the hex that it leaves.
	course []maps.Hex
	jumps  bool
}

// gesture is a unit's own motion on the spot: a lunge toward a hex, or with none a fall.
type gesture struct {
	span
	unit   game.UnitID
	toward maps.Hex
}

// flash is damage landing on a record sheet.
type flash struct {
	span
	unit game.UnitID
	at   rules.Location
}

// effect is anything drawn over the units for a while.
type effect struct {
	span
	draw func(c *canvas.Canvas, a *Arena, t float64)
}

type cue struct {
	at    float64
	sound sound.Cue
}

// Show plays the events of one command. The zero Show has nothing to play.
type Show struct {
	now, end float64
	before   *game.State
	// settled is when the units stop being drawn as they were before, and reshaped when the ground does.
	settled, reshaped float64

	walks    []walk
	gestures []gesture
	flashes  []flash
	effects  []effect
	cues     []cue
}

// Playing reports whether there is more to see.
func (sh *Show) Playing() bool { return sh.now < sh.end }

// Moving reports whether the units have yet to reach where they now are.
func (sh *Show) Moving() bool { return sh.now < sh.settled }

// Advance moves the show on by some ticks, and returns the sounds that have come due.
func (sh *Show) Advance(ticks float64) (due []sound.Cue) {
	for _, c := range sh.cues {
		if c.at >= sh.now && c.at < sh.now+ticks && !slices.Contains(due, c.sound) {
			due = append(due, c.sound)
		}
	}
	sh.now += ticks
	return due
}

// Skip ends the show.
func (sh *Show) Skip() { *sh = Show{} }

// After lets what is left of an earlier show's effects fade out during this one.
func (sh *Show) After(earlier *Show) {
	for _, e := range earlier.effects {
		if e.playing(earlier.now) {
			e.start -= earlier.now
			sh.effects = append(sh.effects, e)
			sh.end = max(sh.end, e.start+e.ticks)
		}
	}
}

// Board is the map as the show has it, given how it ends up.
func (sh *Show) Board(final *maps.Board) *maps.Board {
	if sh.now < sh.reshaped && sh.before.Board.Sheet == final.Sheet {
		return &sh.before.Board
	}
	return final
}

// Struck is the unit whose sheet was last hit, for as long as that flashes.
func (sh *Show) Struck() (game.UnitID, bool) {
	for _, f := range slices.Backward(sh.flashes) {
		if f.playing(sh.now) {
			return f.unit, true
		}
	}
	return game.NoUnit, false
}

// Flashes is how brightly, from 0 to 1, each of a unit's locations shows a hit.
func (sh *Show) Flashes(id game.UnitID) (glow [rules.Locations]float64) {
	for _, f := range sh.flashes {
		if f.unit == id && f.playing(sh.now) {
			glow[f.at] = max(glow[f.at], 1-f.progress(sh.now))
		}
	}
	return glow
}

// turned is part of the shorter way from one angle to another.
func turned(from, to, t float64) float64 { return from + math.Remainder(to-from, 2*math.Pi)*t }

// pose is a unit's figure at this moment of the show.
func (sh *Show) pose(a *Arena, id game.UnitID, u *game.Unit) Figure {
	f := a.figure(u)
	if sh.now >= sh.settled || !sh.before.Units[id].Placed() {
		return f
	}
	was := a.figure(&sh.before.Units[id])
	final := f
	f.Wrecked = was.Wrecked
	f.Prone = was.Prone
	f.Lost = was.Lost
	f.Tint = was.Tint
	f.Heat = was.Heat
	ease := min(1, sh.now/turnTicks)
	f.Legs, f.Torso = turned(was.Legs, f.Legs, ease), turned(was.Torso, f.Torso, ease)
	if final.Prone && !was.Prone {
		f.Legs, f.Torso = was.Legs, was.Torso // it is the fall that turns it
	}
	for _, w := range sh.walks {
		if t := w.progress(sh.now); w.unit == id && t < 1 {
			w.carry(a, &f, was.Lift, t)
			break
		}
	}
	for _, g := range sh.gestures {
		t := g.progress(sh.now)
		switch {
		case g.unit != id || t == 0:
		case g.toward != maps.Hex{}:
			heading := a.Center(g.toward).Sub(f.At).Angle()
			f.At, f.Torso = f.At.Add(
				canvas.Polar(a.Radius()*0.7*math.Sin(t*math.Pi), heading),
			), turned(
				f.Torso,
				heading,
				math.Sin(t*math.Pi),
			)
		default:
			f.Legs, f.Torso = turned(f.Legs, final.Legs, t)+0.4*math.Sin(t*2*math.Pi)*(1-t), turned(f.Torso, final.Legs, t)
			f.Prone = f.Prone || t > 0.55
			f.At.Y += a.Radius() * 0.2 * math.Sin(t*3*math.Pi) * (1 - t)
		}
	}
	return f
}

func (w walk) carry(a *Arena, f *Figure, lift, t float64) {
	along := t * float64(len(w.course)-1)
	from := a.Center(w.course[int(along)])
	to := a.Center(w.course[int(along)+1])
	f.At = from.Lerp(to, along-math.Floor(along))
	if w.jumps {
		f.Lift = max(lift+(f.Lift-lift)*t, math.Sin(t*math.Pi))
	} else if heading := to.Sub(from).Angle(); len(w.course) > 2 && t > 0 && math.Cos(heading-f.Legs) > -0.9 {
		f.Legs, f.Torso = heading+0.2*math.Sin(along*2*math.Pi), heading-0.06*math.Sin(along*2*math.Pi)
	}
}

func (sh *Show) draw(c *canvas.Canvas, a *Arena) {
	for _, e := range sh.effects {
		if e.playing(sh.now) {
			e.draw(c, a, e.progress(sh.now))
		}
	}
}
