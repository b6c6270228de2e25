package rules

import (
	"fmt"
	"slices"

	"mechduel/maps"
)

// Pace is one element of a path. Its value is its letter in a written path.
type Pace byte

// The paces. Only a quad can side-step.
const (
	Forward   Pace = 'F'
	Backward  Pace = 'B'
	TurnLeft  Pace = 'L'
	TurnRight Pace = 'R'
	StepLeft  Pace = '<'
	StepRight Pace = '>'
	Drop      Pace = 'D'
)

// Path is a move as the letters of its paces: "FFRF".
type Path string

// Then is the path with one more pace.
func (p Path) Then(next Pace) Path { return p + Path(rune(next)) }

// maxStep is the most levels that a 'Mech can climb or descend in one hex.
const maxStep = 2

// Field is the ground that a 'Mech moves over, and the hexes where others stand.
type Field struct {
	Board    *maps.Board
	Occupied []maps.Hex
}

// Leg is where a path has got to after one pace.
type Leg struct {
	Pace   Pace
	At     maps.Position
	Facing maps.Facing
	// Heading is the facing with which the hex was entered.
	Heading maps.Facing
	// MP, Entered and Hexes are running totals. Hexes starts again when the
	// 'Mech switches between forward and backward.
	MP, Entered, Hexes int16
	Prone              bool
	reversing          bool
	checks             [4]Check
	checkCount         uint8
}

// Checks lists the Piloting Rolls that the pace calls for, in order.
func (l *Leg) Checks() []Check { return l.checks[:l.checkCount] }

func (l *Leg) owe(cause Cause, modifier int) {
	l.checks[l.checkCount] = Check{cause, int8(modifier)}
	l.checkCount++
}

// over reports whether nothing can follow the leg.
func (l *Leg) over() bool {
	return l.Pace == Drop || l.checkCount > 0 && l.checks[l.checkCount-1].Cause.Certain()
}

// Route is a legal path, worked out.
type Route struct {
	Gait Gait
	Path Path
	// Legs begins with where the 'Mech starts.
	Legs []Leg
	// Allowance is the MP that the gait gives.
	Allowance int
}

// End is the last leg.
func (r Route) End() Leg { return r.Legs[len(r.Legs)-1] }

func (m *Mech) firstLeg() Leg {
	return Leg{At: m.At, Facing: m.Facing, Heading: m.Facing, Prone: m.Prone}
}

// Trace works a path out, or says why the 'Mech cannot take it.
func (f Field) Trace(m *Mech, g Gait, path Path) (Route, error) {
	allowance, err := m.Allowance(g)
	if err != nil {
		return Route{}, err
	}
	route := Route{Gait: g, Path: path, Allowance: allowance, Legs: append(make([]Leg, 0, min(len(path), 64)+1), m.firstLeg())}
	mode, least := g.Mode, f.minimumMove(m, g, path)
	if least {
		mode = Walk
	}
	for i := range len(path) {
		leg, refusal := f.advance(m, mode, &route.Legs[i], Pace(path[i]))
		if refusal != "" {
			return Route{}, refusal
		}
		if int(leg.MP) > allowance && !least {
			return Route{}, Refusal(fmt.Sprintf("that takes more than the %d MP it has to %s", allowance, g.Mode))
		}
		route.Legs = append(route.Legs, leg)
	}
	if g.Mode.Complex() && (route.End().Entered == 0 || route.End().Prone) {
		return Route{}, Refusal("to " + g.Mode.String() + " it must enter a hex, and leaves no action to drop")
	}
	return route, nil
}

// minimumMove reports whether the path is the one hex ahead that a 'Mech with
// any MP at all may enter, whatever it costs. That counts as running, if it can run.
func (f Field) minimumMove(m *Mech, g Gait, path Path) bool {
	if path != Path(Forward) {
		return false
	}
	if _, cannotRun := m.Allowance(Gait{Mode: Run}); g.Mode != Run && (g.Mode != Walk || cannotRun == nil) {
		return false
	}
	first := m.firstLeg()
	leg, refusal := f.advance(m, Walk, &first, Forward)
	return refusal == "" && int(leg.MP) > m.WalkMP()
}

// advance is the one statement of what a pace costs and risks.
func (f Field) advance(m *Mech, mode Mode, from *Leg, pace Pace) (Leg, Refusal) {
	if from.over() {
		return Leg{}, "the move is over once the 'Mech is down"
	}
	leg := *from
	leg.Pace, leg.checkCount = pace, 0
	leg.MP++
	switch pace {
	case TurnLeft:
		leg.Facing = leg.Facing.Turn(-1)
	case TurnRight:
		leg.Facing = leg.Facing.Turn(1)
	case Drop:
		if from.Prone {
			return leg, "it is already prone"
		}
		leg.Prone = true
	case Forward:
		return f.enter(m, mode, from, leg, leg.Facing)
	case Backward:
		if mode.Running() {
			return leg, "only a walking 'Mech can move backward"
		}
		return f.enter(m, mode, from, leg, leg.Facing.Reverse())
	case StepLeft, StepRight:
		if !m.sureFooted() {
			return leg, "only a quad on all four legs can side-step"
		}
		leg.MP++
		if pace == StepLeft {
			return f.enter(m, mode, from, leg, leg.Facing.Turn(-1))
		}
		return f.enter(m, mode, from, leg, leg.Facing.Turn(1))
	default:
		return leg, "a path is made of F, B, L, R, <, > and D"
	}
	return leg, ""
}

// Footing is the level at which a 'Mech coming from some level stands in a hex.
func Footing(c maps.Cell, from maps.Level) maps.Level {
	if indoors(c, from) {
		return max(c.Level, from)
	}
	return c.Top()
}

// Barred says why no 'Mech can stand in a hex, if none can.
func Barred(c maps.Cell) Refusal {
	switch {
	case !c.InArena():
		return "that is outside the arena"
	case c.Terrain == maps.Pylon && c.Raised:
		return "a raised pylon fills that hex"
	}
	return ""
}

func (f Field) enter(m *Mech, mode Mode, from *Leg, leg Leg, direction maps.Facing) (Leg, Refusal) {
	to := from.At.Hex.Neighbor(direction)
	here, there := f.Board.At(from.At.Hex), f.Board.At(to)
	leg.At = maps.Position{Hex: to, Level: Footing(there, from.At.Level)}
	rise := int(leg.At.Level - from.At.Level)
	steppingOff := rise < -maxStep && here.Raised
	switch barred := Barred(there); {
	case from.Prone:
		return leg, "it must stand up first"
	case barred != "":
		return leg, barred
	case slices.Contains(f.Occupied, to):
		return leg, "another 'Mech stands there"
	case rise != 0 && leg.Pace == Backward:
		return leg, "a 'Mech cannot change level going backward"
	case rise > maxStep || rise < -maxStep && !steppingOff:
		return leg, "a 'Mech can change level by only two in a hex"
	case there.Depth > 0 && mode.Running():
		return leg, "only a walking 'Mech can enter water"
	}
	if mode.Running() && here.Terrain == maps.Pavement && from.Facing != from.Heading {
		leg.owe(Skidding, [...]int{-1, 0, 1, 2, 4}[steps(int(from.Entered), 3, 5, 8, 11)])
	}
	if reversing := leg.Pace == Backward; reversing != from.reversing {
		leg.Hexes, leg.reversing = 0, reversing
	}
	leg.Hexes, leg.Entered, leg.Heading = leg.Hexes+1, leg.Entered+1, leg.Facing
	if steppingOff {
		leg.Prone = true
		leg.owe(SteppingOff, 0)
		return leg, ""
	}
	leg.MP += int16(terrainMP(f.Board, leg.At) - 1 + max(rise, -rise))
	leg.oweForTerrain(m, f.Board, from.At)
	return leg, ""
}

func (l *Leg) oweForTerrain(m *Mech, b *maps.Board, from maps.Position) {
	here, there := b.At(from.Hex), b.At(l.At.Hex)
	wasIn, isIn := indoors(here, from.Level), indoors(there, l.At.Level)
	crossesWall := !wasIn || !isIn || here.Group != there.Group
	if wasIn && crossesWall {
		l.owe(LeavingBuilding, WallModifier(b.Sheet, from.Hex, int(l.Entered)))
	}
	if isIn && crossesWall {
		l.owe(EnteringBuilding, WallModifier(b.Sheet, l.At.Hex, int(l.Entered)))
	}
	if check, ok := TerrainCheck(there); ok {
		l.owe(check.Cause, int(check.Modifier))
	}
	if Overloads(there, l.At.Level, m.Design.Tons) {
		l.owe(Overloading, 0)
	}
}

// TerrainCheck is the Piloting Roll, if any, for coming into a hex.
func TerrainCheck(c maps.Cell) (Check, bool) {
	if c.Depth > 0 {
		return Check{EnteringWater, int8(min(c.Depth, 3)) - 2}, true
	}
	return EnteringRubble.Check(), c.Terrain == maps.Rubble
}

func terrainMP(b *maps.Board, at maps.Position) int {
	switch c := b.At(at.Hex); {
	case indoors(c, at.Level):
		return 2 + int(ClassOfBuilding(b.Sheet, at.Hex))
	case c.Depth >= 2:
		return 4
	case c.Terrain == maps.HeavyWoods:
		return 3
	case c.Depth == 1, c.Terrain == maps.Rough, c.Terrain == maps.Rubble, c.Terrain == maps.LightWoods:
		return 2
	}
	return 1
}

// Risk is a Piloting Roll that a move will call for.
type Risk struct {
	Hex    maps.Hex
	Cause  Cause
	Target Target
}

// Odds is the chance of coming through it.
func (r Risk) Odds() float64 {
	if r.Cause.Certain() {
		return 0
	}
	return r.Target.Odds()
}

// Risks lists every Piloting Roll of a route, in order.
func (m *Mech) Risks(r Route) (risks []Risk) {
	add := func(h maps.Hex, c Check) {
		risks = append(risks, Risk{h, c.Cause, m.PilotingTarget(r.Gait.Mode, c)})
	}
	if r.Gait == (Gait{Sprint, true}) {
		add(m.At.Hex, SprintingWithMASC.Check())
	}
	for i := range r.Legs {
		for _, c := range r.Legs[i].Checks() {
			add(r.Legs[i].At.Hex, c)
		}
	}
	if c, ok := m.Unsteady(r.Gait.Mode); ok && (!r.End().Prone || r.End().Pace == Drop) {
		add(r.End().At.Hex, c)
	}
	return risks
}
