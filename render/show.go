package render

import (
	"math"
	"slices"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/sprites/model"
	"mechduel/sprites/sound"
)

// span is when something plays, in ticks of a sixtieth of a second at normal speed.
type span struct{ start, ticks float64 }

// progress is 0 before the span, 1 after it, and in between while it plays.
func (s span) progress(now float64) float64 { return max(0, min(1, (now-s.start)/s.ticks)) }

func (s span) playing(now float64) bool { return now >= s.start && now < s.start+s.ticks }

// walk is a unit's move from hex to hex, on foot or by jumping.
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
	unit         game.UnitID
	from, toward maps.Hex
}

// stance is how a unit stands for a moment.
type stance struct {
	span
	unit game.UnitID
	model.Stance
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
	draw drawing
}

// cue is a sound, and the tick at which it is due.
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

	// beats has one for each event, in order.
	beats    []beat
	walks    []walk
	gestures []gesture
	stances  []stance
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
	if !sh.Playing() {
		sh.effects = nil // a show that was cut down ends before they do
	}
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
	for _, s := range sh.stances {
		if s.unit == id && s.playing(sh.now) {
			f.Stance = s.Stance
		}
	}
	if sh.now >= sh.settled || !sh.before.Units[id].Placed() {
		return f
	}
	was := a.figure(&sh.before.Units[id])
	final := f
	f.Wrecked = was.Wrecked
	f.Prone = was.Prone
	f.Lost = was.Lost
	f.Marks = was.Marks
	f.Tint = was.Tint
	f.Heat = was.Heat
	f.Hover = was.Hover + (final.Hover-was.Hover)*sh.now/sh.settled
	turnProgress := min(1, sh.now/turnTicks)
	f.Legs = turned(was.Legs, final.Legs, turnProgress)
	f.Torso = turned(was.Torso, final.Torso, turnProgress)
	if final.Prone && !was.Prone {
		f.Legs, f.Torso = was.Legs, was.Torso // it is the fall that turns it
	}
	for _, w := range sh.walks {
		t := w.progress(sh.now)
		if w.unit == id && t < 1 {
			w.moveFigure(a, &f, a.levelsAlong(w.course, a.footing(&sh.before.Units[id]), a.footing(u)), was.Lift, t)
			break
		}
	}
	for _, g := range sh.gestures {
		t := g.progress(sh.now)
		switch {
		case g.unit != id || t == 0:
		case g.toward != maps.Hex{}:
			f.lunge(a, a.bearing(g.from, g.toward), t)
		default:
			f.topple(a, final.Legs, t)
		}
	}
	return f
}

// lunge leans the figure on a heading and back, as t goes from 0 to 1.
func (f *Figure) lunge(a *Arena, heading, t float64) {
	reach := math.Sin(t * math.Pi)
	f.At = f.At.Add(a.Along(0.7*reach, heading))
	f.Torso = turned(f.Torso, heading, reach)
}

// topple staggers the figure and lays it down at an angle, as t goes from 0 to 1.
func (f *Figure) topple(a *Arena, angle, t float64) {
	const hitsGround = 0.55
	stagger := 0.4 * math.Sin(t*2*math.Pi) * (1 - t)
	bounce := a.Radius() * 0.2 * math.Sin(t*3*math.Pi) * (1 - t)
	f.Legs = turned(f.Legs, angle, t) + stagger
	f.Torso = turned(f.Torso, angle, t)
	f.Prone = f.Prone || t > hitsGround
	f.At.Y += bounce
}

// levelsAlong is the positions of a course, given where the unit stood before the show and where it stands after.
func (a *Arena) levelsAlong(course []maps.Hex, start, end maps.Position) []maps.Position {
	const greatestStep = 2
	positions := make([]maps.Position, len(course))
	level := start.Level
	for i, h := range course {
		switch {
		case i == 0 && h == start.Hex:
		case i == len(course)-1 && h == end.Hex:
			level = end.Level
		case a.inRelief():
			level = min(a.relief.Cell(h).Under(level+greatestStep), maps.MaxLevel)
		}
		positions[i] = maps.Position{Hex: h, Level: level}
	}
	return positions
}

// moveFigure puts a figure a share t of the way along the course.
func (w walk) moveFigure(a *Arena, f *Figure, course []maps.Position, startLift, t float64) {
	hexes := t * float64(len(course)-1)
	from := course[int(hexes)]
	to := course[int(hexes)+1]
	a.place(f, course[int(math.Round(hexes))])
	f.At = a.feet(from).Lerp(a.feet(to), hexes-math.Floor(hexes))
	if w.jumps {
		f.Lift = max(startLift+(f.Lift-startLift)*t, math.Sin(t*math.Pi))
		return
	}
	// It faces the way that it goes, unless it is backing up or takes only one step.
	heading := a.bearing(from.Hex, to.Hex)
	forward := math.Cos(heading-f.Legs) > -0.9
	if len(w.course) > 2 && t > 0 && forward {
		if f.Design.IsMech() {
			f.Torso = f.Legs
		}
		f.Torso += heading - f.Legs // a turret keeps its angle to the hull
		f.Legs = heading
		f.Stride = math.Sin(hexes * math.Pi)
	}
}

func (sh *Show) draw(c *canvas.Canvas, a *Arena) {
	for _, e := range sh.effects {
		if e.playing(sh.now) {
			e.draw(c, a, e.progress(sh.now))
		}
	}
}
