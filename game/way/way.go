// Package way finds how a 'Mech can get to a place over many turns: round rock and water, up ramps and by elevator.
package way

import (
	"mechduel/game/task"
	"mechduel/maps"
	"mechduel/rules"
)

// Way is how far, in MP, each place is from a goal.
type Way struct {
	board *maps.Board
	mech  *rules.Mech
	// jets is how many levels the 'Mech can jump up.
	jets  maps.Level
	steps map[maps.Position]step
	// byMP lists the places still to be searched from, by their distance.
	byMP [][]maps.Position
	// beyond is more than any distance that was searched.
	beyond int
	goal   maps.Hex
}

// step is a place's distance, and the next place on from it.
type step struct {
	mp   int
	next maps.Position
}

// What the steps that are more than a walk count as, in MP.
const (
	riskMP     = 3
	elevatorMP = 5
	breachMP   = 14
	leapMP     = 6
	// ruinMP is for flooding a location or breaking a bridge, which almost any detour beats.
	ruinMP = 90
)

// standings lists the levels that a 'Mech might come to stand at in a hex.
func standings(c maps.Cell, floats bool, into []maps.Level) []maps.Level {
	switch {
	case !c.InArena() || c.Terrain == maps.Rock:
		return into
	case c.Terrain == maps.Elevator:
		for lift := maps.Level(0); lift < c.Height; lift += maps.Storey {
			into = append(into, c.Level+lift)
		}
		return append(into, c.Level+c.Height)
	case c.Terrain == maps.Obstruction:
		return append(into, c.Level)
	case c.Terrain == maps.Building:
		into = append(into, c.Level)
	}
	if c.Wet(c.Level-1) && floats {
		into = append(into, c.Level)
	}
	into = append(into, c.Top())
	for level := range c.Surfaces {
		into = append(into, level)
	}
	return into
}

// Find searches back from where a target stands or will land, until it is well past the 'Mech.
// With jumping, the way may use the 'Mech's jets.
func Find(board *maps.Board, mech, target *rules.Mech, jumping bool) *Way {
	goal := target.At
	if target.Airborne() {
		goal = maps.Position{Hex: target.Flight.To, Level: board.At(target.Flight.To).Under(target.At.Level)}
	}
	w := &Way{board: board, mech: mech, goal: goal.Hex, steps: make(map[maps.Position]step, 256)}
	if jumping && !board.Sheet.Roofed {
		w.jets = maps.Level(mech.JumpMP(board))
	}
	if mech.Design.Motive().Flies {
		return w // it goes straight there
	}
	if mech.Design.Motive().Floats && board.At(goal.Hex).Wet(goal.Level) {
		goal.Level = board.At(goal.Hex).Level
	}
	if target.Aloft {
		goal.Level = board.At(goal.Hex).Under(goal.Level)
	}
	w.offer(goal, 0, goal)
	limit := 4000 // MP; cut short once the 'Mech is reached
	for mp := 0; mp < len(w.byMP) && mp <= limit; mp++ {
		task.Yield()
		for _, to := range w.byMP[mp] {
			if w.steps[to].mp < mp {
				continue
			}
			if to == mech.At || to.Hex == mech.At.Hex && mech.Airborne() {
				limit = min(limit, mp+mech.Design.Walk+2)
			}
			w.searchFrom(to, mp)
		}
		w.beyond = mp + 1
	}
	return w
}

// offer records a way on from a place, unless one as short is known.
func (w *Way) offer(at maps.Position, mp int, next maps.Position) {
	if old, seen := w.steps[at]; seen && old.mp <= mp {
		return
	}
	w.steps[at] = step{mp: mp, next: next}
	for len(w.byMP) <= mp {
		w.byMP = append(w.byMP, nil)
	}
	w.byMP[mp] = append(w.byMP[mp], at)
}

// searchFrom offers each place from which one step leads to another.
func (w *Way) searchFrom(to maps.Position, mp int) {
	var levels [8]maps.Level
	there := w.board.At(to.Hex)
	if there.Terrain == maps.Elevator {
		for _, level := range standings(there, false, levels[:0]) {
			w.offer(maps.Position{Hex: to.Hex, Level: level}, mp+elevatorMP, to)
		}
	}
	for f := range maps.Facings {
		h := to.Hex.Neighbor(f)
		for _, level := range standings(w.board.At(h), w.mech.Design.Motive().Floats, levels[:0]) {
			from := maps.Position{Hex: h, Level: level}
			if old, seen := w.steps[from]; seen && old.mp <= mp+1 {
				continue
			}
			if cost, ok := w.stride(from, f.Reverse(), to, there); ok {
				w.offer(from, mp+cost, to)
			}
		}
	}
}

// stride is the cost of getting from one place to the next, by any means.
func (w *Way) stride(from maps.Position, direction maps.Facing, to maps.Position, there maps.Cell) (mp int, ok bool) {
	here := w.board.At(from.Hex)
	rise := to.Level - from.Level
	switch {
	case there.Terrain == maps.Elevator && there.Top() != to.Level:
		return elevatorMP, rise == 0
	case there.Terrain == maps.Obstruction:
		return breachMP, true
	case to.Hex == w.goal && w.mech.Design.Motive().Barred(there, to.Level) != "" && !w.mech.Design.IsMech():
		return 1, true // next to it is near enough
	}
	leg, walks := rules.Field{Board: w.board}.Stride(w.mech, from, direction)
	if walks && leg.At == to {
		mp = int(leg.MP)
		for _, check := range leg.Checks() {
			mp += riskMP
			if check.Cause == rules.Flooding || check.Cause == rules.BreakingBridge {
				mp += ruinMP
			}
		}
		return mp, true
	}
	_, roofedHere := here.Ceiling(from.Level)
	_, roofedThere := there.Ceiling(to.Level)
	inTheOpen := !roofedHere && !roofedThere && from.Level >= here.Top() && to.Level >= there.Top()
	return leapMP, w.jets > 0 && rise <= w.jets && inTheOpen && rules.Barred(there, to.Level) == ""
}

// LeadsFrom reports whether there is any way to the goal from a place.
func (w *Way) LeadsFrom(at maps.Position) bool {
	_, found := w.steps[at]
	return found || w.mech.Design.Motive().Flies
}

// From is the MP to the goal from a place and facing. Where no way leads, nearer is better all the same.
func (w *Way) From(at maps.Position, facing maps.Facing) float64 {
	step, found := w.steps[at]
	if !found {
		return float64(w.beyond + at.Hex.Distance(w.goal))
	}
	// Aiming two steps on smooths the zigzag of a path across the grain.
	ahead := w.steps[step.next].next.Hex
	if ahead == at.Hex {
		return float64(step.mp)
	}
	return float64(step.mp) + 0.9*OffAxis(at.Hex.Bearing(0, ahead), facing)
}

// Ahead lists the next few places on the way.
func (w *Way) Ahead(at maps.Position, count int) (places []maps.Position) {
	step, found := w.steps[at]
	for found && step.mp > 0 && len(places) < count {
		places = append(places, step.next)
		step = w.steps[step.next]
	}
	return places
}

// OffAxis is how many hexsides, from 0 to 3, a bearing is from straight ahead.
func OffAxis(b maps.Bearing, f maps.Facing) float64 {
	const bearings, perHexside = 24, 4
	r := b.From(f)
	return float64(min(r, bearings-r)) / perHexside
}
