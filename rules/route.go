package rules

import (
	"cmp"
	"fmt"

	"mechduel/maps"
)

// Pace is one element of a path. Its value is its letter in a written path.
type Pace byte

// The paces. Only a quad can side-step, and only a VTOL climb and descend.
const (
	Forward   Pace = 'F'
	Backward  Pace = 'B'
	TurnLeft  Pace = 'L'
	TurnRight Pace = 'R'
	StepLeft  Pace = '<'
	StepRight Pace = '>'
	Drop      Pace = 'D'
	Climb     Pace = '+'
	Descend   Pace = '-'
)

// Path is a move as the letters of its paces: "FFRF".
type Path string

// Then is the path with one more pace.
func (p Path) Then(next Pace) Path { return p + Path(rune(next)) }

// Leg is where a path has got to after one pace.
type Leg struct {
	Pace   Pace
	At     maps.Position
	Facing maps.Facing
	// Heading is the facing with which the hex was entered, and Course the way that the 'Mech was travelling.
	Heading, Course maps.Facing
	// MP, Entered and Hexes are running totals. Hexes starts again when the
	// 'Mech switches between forward and backward.
	MP, Entered, Hexes int16
	Prone              bool
	// Reversing is set if the last hex was entered backward.
	Reversing bool
	// Squeezing is set in a friend's hex, where a move cannot end.
	Squeezing bool
	// Aloft is set while a VTOL is off the ground.
	Aloft bool
	// halted is set in an enemy's hex, where a move must end, and offRoad once the path has left the pavement.
	halted, offRoad bool
	// turnPaid is set when the last turn has paid for one more, and stumbled once a quirk has had its roll.
	turnPaid, stumbled bool
	spun               bool
	drive              drive
	checks             [12]Check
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

func (f Field) firstLeg(m *Mech) Leg {
	here := f.Board.At(m.At.Hex)
	return Leg{
		At:      m.At,
		Facing:  m.Facing,
		Heading: m.Facing,
		Course:  m.Facing,
		Hexes:   int16(m.Moved.Earlier),
		Prone:   m.Prone,
		Aloft:   m.Aloft,
		offRoad: m.Design.Motive().RoadBonus == 0 || !paved(here, m.At.Level) && here.Road == 0,
	}
}

// limit is the MP that a path may have taken by this leg, given what its gait allows.
func (l *Leg) limit(m *Mech, allowance int) int {
	if l.offRoad {
		return allowance
	}
	return allowance + m.Design.Motive().RoadBonus
}

// Trace works a path out, or says why the 'Mech cannot take it.
func (f Field) Trace(m *Mech, g Gait, path Path) (Route, error) {
	allowance, err := m.Allowance(g)
	if err != nil {
		return Route{}, err
	}
	route := Route{
		Gait:      g,
		Path:      path,
		Allowance: allowance,
		Legs:      append(make([]Leg, 0, min(len(path), 64)+1), f.firstLeg(m)),
	}
	if m.Governed(g.Mode) {
		if err := route.Legs[0].startDrive(m, path); err != nil {
			return Route{}, err
		}
	}
	mode := g.Mode
	least := f.minimumMove(m, g, path)
	if least {
		mode = Walk
	}
	for i := range len(path) {
		leg, refusal := f.advance(m, mode, &route.Legs[i], Pace(path[i]))
		if refusal != "" {
			return Route{}, refusal
		}
		route.Allowance = leg.limit(m, allowance)
		if int(leg.MP) > route.Allowance && !least {
			const wording = "that takes more than the %d MP it has to %s"
			return Route{}, Refusal(fmt.Sprintf(wording, route.Allowance, m.Design.ModeName(g.Mode)))
		}
		route.Legs = append(route.Legs, leg)
	}
	if m.Governed(g.Mode) {
		if refusal := route.finishDrive(); refusal != "" {
			return Route{}, refusal
		}
	}
	if route.End().Squeezing {
		return Route{}, Refusal("it can squeeze past a friend, but not stop in the same hex")
	}
	if g.Mode.Complex() && (route.End().Entered == 0 || route.End().Prone) {
		return Route{}, Refusal("to " + g.Mode.String() + " it must enter a hex, and leaves no action to drop")
	}
	return route, nil
}

// minimumMove reports whether the path is the one hex ahead that a 'Mech with
// any MP at all may enter, whatever it costs. That counts as running, if it can run.
func (f Field) minimumMove(m *Mech, g Gait, path Path) bool {
	if path != Path(Forward) || m.Coasts() || m.Moved.Handling > 0 || m.Moved.Spent > 0 {
		return false
	}
	_, cannotRun := m.Allowance(Gait{Mode: Run})
	if g.Mode != Run && (g.Mode != Walk || cannotRun == nil) {
		return false
	}
	first := f.firstLeg(m)
	leg, refusal := f.advance(m, Walk, &first, Forward)
	return refusal == "" && int(leg.MP) > m.WalkMP()
}

// advance is the one statement of what a pace costs and risks.
func (f Field) advance(m *Mech, mode Mode, from *Leg, pace Pace) (Leg, Refusal) {
	if from.halted {
		return Leg{}, "entering an enemy's hex ends the move"
	}
	if from.over() {
		return Leg{}, "the move is over once the 'Mech is down"
	}
	if from.drive.governed {
		return f.steer(m, mode, from, pace)
	}
	leg := *from
	leg.Pace, leg.checkCount = pace, 0
	leg.turnPaid = leg.turnPaid && (pace == TurnLeft || pace == TurnRight)
	leg.MP++
	switch pace {
	case TurnLeft:
		f.turn(m, &leg, -1)
	case TurnRight:
		f.turn(m, &leg, 1)
	case Climb:
		return f.changeAltitude(m, leg, 1)
	case Descend:
		return f.changeAltitude(m, leg, -1)
	case Drop:
		if !m.Design.IsMech() {
			return leg, "only a 'Mech can drop prone"
		}
		if from.Prone {
			return leg, "it is already prone"
		}
		leg.Prone = true
	case Forward:
		return f.enter(m, mode, from, leg, leg.Facing)
	case Backward:
		if mode.Running() && m.Design.IsMech() {
			return leg, "only a walking 'Mech can move backward"
		}
		if mode.Running() {
			return leg, "it can move backward only at its slower pace"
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
		return leg, "a path is made of F, B, L, R, <, > and D, with + and - for a VTOL"
	}
	return leg, ""
}

func (f Field) turn(m *Mech, leg *Leg, hexsides int) {
	leg.Facing = leg.Facing.Turn(hexsides)
	if m.Design.Motive().Swarms {
		leg.MP--
		return
	}
	if leg.turnPaid {
		leg.MP, leg.turnPaid = leg.MP-1, false
	} else {
		leg.turnPaid = m.Design.quirk(func(q *Quirk) bool { return q.TurnsPerMP > 1 }).TurnsPerMP > 1
	}
	if leg.Facing == m.Facing.Reverse() && !leg.spun && !leg.Prone && m.Design.IsMech() && inTunnel(f.Board, leg.At.Hex) {
		leg.spun = true
		leg.owe(TurningRound, 0)
	}
}

// Risk is a Piloting Roll that a move will call for, or a hazard that it will meet.
type Risk struct {
	Hex     maps.Hex
	Cause   Cause
	Target  Target
	landing bool
	mines   int
}

// Odds is the chance of coming through it.
func (r Risk) Odds() float64 {
	if r.landing && r.Cause == ThinIce {
		return (IceBreaksLanding - 1) / 6.0
	}
	return float64(r.Cause.ways(r.Target.Need(), r.mines)) / 36
}

// ways is how many rolls in 36 come through a cause whose Piloting Roll needs so much.
func (c Cause) ways(need, mines int) int {
	if ways, hazard := c.safeWays(cmp.Or(mines, MinesNeed)); hazard || c.Certain() || need > 12 {
		return ways
	}
	return waysAtLeast[max(0, need)]
}

// Risks lists every Piloting Roll of a route, in order.
func (m *Mech) Risks(r Route) (risks []Risk) {
	if len(r.Legs) > 0 && r.Legs[0].drive.governed {
		m = new(*m)
		m.Moved.Speed = r.Legs[0].drive.speed
	}
	add := func(h maps.Hex, c Check) {
		mines, _ := m.Mines()
		risks = append(risks, Risk{Hex: h, Cause: c.Cause, Target: m.PilotingTarget(r.Gait.Mode, c), mines: mines})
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
