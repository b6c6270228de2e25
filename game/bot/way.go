package bot

import (
	"mechduel/maps"
	"mechduel/rules"
)

// way is how far, in MP, each place is from the enemy: round rock, up ramps and by elevator.
type way struct {
	board *maps.Board
	steps map[maps.Position]step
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
)

// standings lists the levels that a 'Mech might come to stand at in a hex.
func standings(c maps.Cell, into []maps.Level) []maps.Level {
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
	into = append(into, c.Top())
	for level := range c.Surfaces {
		into = append(into, level)
	}
	return into
}

// route finds the way when it is first wanted, searching back from the enemy until it is well past the 'Mech.
func (m *mind) route() *way {
	if m.way != nil {
		return m.way
	}
	board, goal := &m.s.Board, m.foes[0].At
	if foe := m.foes[0]; foe.Airborne() {
		goal = maps.Position{Hex: foe.Flight.To, Level: board.At(foe.Flight.To).Under(foe.At.Level)}
	}
	w := &way{board: board, steps: make(map[maps.Position]step, 256), goal: goal.Hex}
	w.steps[goal] = step{0, goal}
	byMP, limit := [][]maps.Position{{goal}}, 4000
	offer := func(at maps.Position, mp int, next maps.Position) {
		if old, seen := w.steps[at]; !seen || mp < old.mp {
			w.steps[at] = step{mp, next}
			for len(byMP) <= mp {
				byMP = append(byMP, nil)
			}
			byMP[mp] = append(byMP[mp], at)
		}
	}
	jets, levels := maps.Level(m.me.JumpMP(board)), make([]maps.Level, 0, 8)
	if board.Sheet.Roofed {
		jets = 0
	}
	for mp := 0; mp < len(byMP) && mp <= limit; mp++ {
		breathe()
		for _, to := range byMP[mp] {
			if w.steps[to].mp < mp {
				continue
			}
			if to == m.me.At || to.Hex == m.me.At.Hex && m.me.Airborne() {
				limit = min(limit, mp+m.me.Design.Walk+2)
			}
			there := board.At(to.Hex)
			if there.Terrain == maps.Elevator {
				for _, level := range standings(there, levels) {
					offer(maps.Position{Hex: to.Hex, Level: level}, mp+elevatorMP, to)
				}
			}
			for f := range maps.Facings {
				h := to.Hex.Neighbor(f)
				for _, level := range standings(board.At(h), levels) {
					from := maps.Position{Hex: h, Level: level}
					if old, seen := w.steps[from]; seen && old.mp <= mp+1 {
						continue
					}
					if cost, ok := m.stride(from, f.Reverse(), to, there, jets); ok {
						offer(from, mp+cost, to)
					}
				}
			}
		}
		w.beyond = mp + 1
	}
	m.way = w
	return w
}

// stride is the cost of getting from one place to the next, by any means.
func (m *mind) stride(from maps.Position, direction maps.Facing, to maps.Position, there maps.Cell, jets maps.Level) (mp int, ok bool) {
	board := &m.s.Board
	here, rise := board.At(from.Hex), to.Level-from.Level
	switch {
	case there.Terrain == maps.Elevator && there.Top() != to.Level:
		return elevatorMP, rise == 0
	case there.Terrain == maps.Obstruction:
		return breachMP, true
	}
	if leg, ok := (rules.Field{Board: board}).Stride(&m.me.Mech, from, direction); ok && leg.At == to {
		return int(leg.MP) + riskMP*len(leg.Checks()), true
	}
	_, roofedHere := here.Ceiling(from.Level)
	_, roofedThere := there.Ceiling(to.Level)
	return leapMP, jets > 0 && rise <= jets && !roofedHere && !roofedThere && rules.Barred(there, to.Level) == "" &&
		from.Level >= here.Top() && to.Level >= there.Top()
}

// from is the MP to the enemy from a place and facing. Where no way leads, nearer is better all the same.
func (w *way) from(at maps.Position, facing maps.Facing) float64 {
	step, found := w.steps[at]
	if !found {
		return float64(w.beyond + at.Hex.Distance(w.goal))
	}
	// Aiming two steps on smooths the zigzag of a path across the grain.
	ahead := w.steps[step.next].next.Hex
	if ahead == at.Hex {
		return float64(step.mp)
	}
	return float64(step.mp) + 0.9*offAxis(at.Hex.Bearing(0, ahead), facing)
}

// ahead lists the next few places on the way.
func (w *way) ahead(at maps.Position, count int) (places []maps.Position) {
	for step, found := w.steps[at]; found && step.mp > 0 && len(places) < count; step = w.steps[step.next] {
		places = append(places, step.next)
	}
	return places
}
