package rules

import (
	"slices"
	"strings"

	"mechduel/maps"
)

// The paces of stunt driving. A bootlegger is Spin, followed by its turns. A jump is named for the hexes of its gap.
const (
	HardLeft  Pace = '['
	HardRight Pace = ']'
	HardBrake Pace = 'X'
	Spin      Pace = 'S'
	JumpOne   Pace = '1'
	JumpTwo   Pace = '2'
	JumpThree Pace = '3'
)

// The figures of stunt driving.
const (
	// RollOverMargin is how badly a roll for control must fail, for the unit to overturn.
	RollOverMargin = 4
	// RampBonus comes off the roll for a jump from a ramp.
	RampBonus = 2
)

// drivingPaces is those that a search for a path tries.
var drivingPaces = []Pace{Forward, TurnLeft, TurnRight, Backward, HardLeft, HardRight, JumpOne, JumpTwo, JumpThree}

// gap is how many hexes a jump clears. It is 0 for any other pace.
func (p Pace) gap() int {
	if p < JumpOne || p > JumpThree {
		return 0
	}
	return int(p-JumpOne) + 1
}

// hexes is how far a pace carries a unit under momentum.
func (p Pace) hexes() int {
	if p == Forward || p == Backward || p.gap() > 0 {
		return p.gap() + 1
	}
	return 0
}

// forDifficulty converts a Difficulty Class into a modifier.
func forDifficulty(class int) int { return (class - 15) / 5 }

// Debris is the size of what litters a hex at a level: 1 for limbs, 2 for crates and 3 for wreckage. It is 0 if none.
func Debris(c maps.Cell, level maps.Level) int {
	switch {
	case level != c.Level:
		return 0
	case c.Terrain == maps.Wreckage:
		return 3
	case c.Terrain == maps.Crates:
		return 2
	}
	return min(1, int(c.Limbs))
}

// Oily reports whether a level of a hex has an oil slick.
func Oily(c maps.Cell, level maps.Level) bool { return c.Mark == maps.Oil && level == c.Level }

// CollisionDamage is what a unit takes for hitting debris of some size. The far side of a gap is the largest.
func CollisionDamage(tons int, speed Speed, size int) int {
	const largest = 3
	return ceilDiv(Tenth(tons)*speed.TurnNumber()*size, largest)
}

const oneStunt Refusal = "it has an action for only one stunt"

// steer is advance for a path that obeys momentum.
func (f Field) steer(m *Mech, mode Mode, from *Leg, pace Pace) (Leg, Refusal) {
	d := from.drive
	isTurn := pace == TurnLeft || pace == TurnRight
	switch {
	case d.braked, d.spinning && !isTurn:
		return Leg{}, "that stunt is the end of the move"
	case d.spinning:
		leg, refusal := f.plainly(m, mode, from, pace)
		leg.MP = from.MP
		return leg, refusal
	case isTurn, pace == HardLeft, pace == HardRight:
		return f.corner(m, mode, from, pace)
	case pace == HardBrake, pace == Spin:
		return from.stop(pace)
	case pace == Drop:
		return f.plainly(m, mode, from, pace)
	case pace.hexes() == 0:
		return Leg{}, "a stunt driver's path is made of F, B, L, R, [, ], X, S, 1, 2 and 3"
	case SpeedOf(int(from.Entered)+pace.hexes()) > d.speed:
		return Leg{}, "that is too far for its speed"
	case pace == Backward && (d.speed > Slow || m.Momentum.Speed > Slow), from.Entered > 0 &&
		from.Reversing != (pace == Backward):
		return Leg{}, "it must stop before it reverses, and reverses only slowly"
	}
	leg, refusal := f.roll(m, mode, from, pace)
	leg.drive.straight = min(int8(Extreme.TurnNumber()), d.straight+int8(pace.hexes()))
	return leg, refusal
}

// plainly takes a pace by the ordinary rules. The turn number has taken the place of skids on pavement.
func (f Field) plainly(m *Mech, mode Mode, from *Leg, pace Pace) (Leg, Refusal) {
	plain := *from
	plain.drive.governed = false
	if !f.Board.At(from.At.Hex).Icy(from.At.Level) {
		plain.Heading = plain.Facing
	}
	leg, refusal := f.advance(m, mode, &plain, pace)
	leg.drive.governed = true
	return leg, refusal
}

// corner turns one hexside: after the turn number in a straight line or, as a hard turn, after half of it.
func (f Field) corner(m *Mech, mode Mode, from *Leg, pace Pace) (Leg, Refusal) {
	d := from.drive
	hard := pace == HardLeft || pace == HardRight
	needed := d.speed.TurnNumber()
	switch {
	case hard && d.stunted:
		return Leg{}, oneStunt
	case hard && int(d.straight) >= needed:
		return Leg{}, "it has room for an ordinary turn"
	case hard && int(d.straight) < needed/2:
		return Leg{}, "even a hard turn needs half its turn number in a straight line first"
	case !hard && int(d.straight) < needed:
		return Leg{}, "it needs its turn number in a straight line before it can turn"
	case d.speed == Extreme && d.turns > 0:
		return Leg{}, "at extreme speed it turns only once"
	}
	turn := TurnRight
	if pace == TurnLeft || pace == HardLeft {
		turn = TurnLeft
	}
	leg, refusal := f.plainly(m, mode, from, turn)
	leg.Pace = pace
	leg.drive.straight = 0
	leg.drive.turns = 1
	if hard {
		leg.attempt(HardTurning, forDifficulty(15))
	}
	return leg, refusal
}

// next is a copy of the leg, ready for a pace of some MP.
func (l *Leg) next(pace Pace, mp int) Leg {
	leg := *l
	leg.Pace = pace
	leg.checkCount = 0
	leg.MP += int16(mp)
	return leg
}

func (l *Leg) attempt(stunt Cause, modifier int) {
	l.drive.stunted = true
	l.owe(stunt, modifier)
}

// stop begins a hard brake or a bootlegger.
func (l *Leg) stop(pace Pace) (Leg, Refusal) {
	d := l.drive
	leg := l.next(pace, 0)
	switch {
	case d.stunted:
		return leg, oneStunt
	case d.speed == Stationary || l.Reversing:
		return leg, "it must be moving forward"
	case pace == HardBrake:
		leg.drive.braked = true
		leg.attempt(HardBraking, forDifficulty(15))
	case d.speed == Extreme:
		return leg, "there is no bootlegger at extreme speed"
	case int(d.straight) < d.speed.TurnNumber():
		return leg, "a bootlegger needs its turn number in a straight line first"
	default:
		leg.drive.spinning = true
		leg.drive.stunted = true
	}
	return leg, ""
}

// finishDrive checks the end of a route that obeys momentum, and adds the roll for any bootlegger.
func (r *Route) finishDrive() Refusal {
	end := &r.Legs[len(r.Legs)-1]
	if _, turns, spins := strings.Cut(string(r.Path), string(Spin)); spins {
		if !slices.Contains([]string{"L", "LL", "LLL", "R", "RR", "RRR"}, turns) {
			return "a bootlegger is of one, two or three hexsides, all one way"
		}
		end.owe(Bootlegging, forDifficulty(5+5*len(turns)))
	}
	return end.shortOfSpeed()
}

// roll covers ground: over a gap, round a hazard, or in the ordinary way.
func (f Field) roll(m *Mech, mode Mode, from *Leg, pace Pace) (Leg, Refusal) {
	if pace.gap() > 0 {
		return f.jumpGap(m, mode, from, pace)
	}
	at := maps.Position{Hex: from.At.Hex.Neighbor(from.Facing), Level: from.At.Level}
	cell := f.Board.At(at.Hex)
	debris := Debris(cell, at.Level)
	mined := cell.Mines && !cell.Hidden && cell.Vibrabomb == 0 && at.Level == cell.Level
	switch {
	case pace == Backward || debris == 0 && !mined && !Oily(cell, at.Level), crowded(f.Occupied, at), !cell.InArena():
		return f.plainly(m, mode, from, pace)
	case debris > 0 && from.drive.stunted:
		return Leg{}, oneStunt + ", and so could not avoid the debris"
	case debris > 0:
		leg := from.next(pace, 1)
		leg.At = at
		leg.offRoad = true
		f.countHex(&leg, from, from.Facing)
		leg.Squeezing = leg.Squeezing || m.Design.Motive().Barred(cell, at.Level) != ""
		leg.attempt(AvoidingHazard, forDifficulty(5*debris))
		return leg, ""
	}
	leg, refusal := f.plainly(m, mode, from, pace)
	switch {
	case !from.drive.stunted:
		others := slices.DeleteFunc(slices.Clone(leg.Checks()), func(c Check) bool { return c.Cause == Minefield })
		leg.checkCount = uint8(copy(leg.checks[:], others))
		leg.attempt(AvoidingHazard, forDifficulty(15))
	case Oily(cell, at.Level):
		leg.owe(KeepingControl, 0)
	}
	return leg, refusal
}

// jumpGap clears some hexes, and lands in the next. From a ramp it also clears what stands one level high.
func (f Field) jumpGap(m *Mech, mode Mode, from *Leg, pace Pace) (Leg, Refusal) {
	d := from.drive
	switch {
	case d.stunted:
		return Leg{}, oneStunt
	case int(d.straight) < d.speed.TurnNumber():
		return Leg{}, "a jump needs its turn number in a straight line first"
	}
	here := f.Board.At(from.At.Hex)
	modifier := forDifficulty(15+10*pace.gap()) + [...]int{Slow: 2, Moderate: 1, Fast: 0, Extreme: -1}[d.speed]
	clears := from.At.Level
	if here.Mark == maps.Launch && from.At.Level == here.Level {
		modifier -= RampBonus
		clears++
	}
	over := from.next(pace, pace.gap())
	for range pace.gap() {
		over.At.Hex = over.At.Hex.Neighbor(from.Facing)
		cell := f.Board.At(over.At.Hex)
		inTheWay := crowded(f.Occupied, over.At) && (clears == from.At.Level || crowded(f.Tall, over.At))
		if !cell.InArena() || inTheWay || cell.Top() > clears || cell.Wooded() {
			return Leg{}, "something stands in the way of that jump"
		}
		if pace == JumpOne && cell.Terrain == maps.Pit {
			modifier += forDifficulty(20) - forDifficulty(25)
		}
	}
	over.Hexes += int16(pace.gap())
	over.Entered += int16(pace.gap())
	over.Heading = over.Facing
	leg, refusal := f.plainly(m, mode, &over, Forward)
	switch {
	case refusal != "":
		return leg, refusal
	case leg.At.Level > from.At.Level || indoors(f.Board.At(leg.At.Hex), leg.At.Level):
		return leg, "it cannot land there"
	}
	landing := slices.Clone(leg.Checks())
	leg.Pace = pace
	leg.checkCount = 0
	leg.attempt(JumpingGap, modifier)
	leg.checkCount += uint8(copy(leg.checks[1:], landing))
	return leg, ""
}

// IsStunt reports whether a roll is for a stunt, or for control after one.
func (c Cause) IsStunt() bool { return c >= HardTurning && c <= KeepingControl }

// Overrun is how many hexes a unit goes straight on, when a stunt that follows this leg fails.
func (l *Leg) Overrun(stunt Cause) int {
	switch stunt {
	case HardTurning:
		return l.drive.speed.TurnNumber() - int(l.drive.straight)
	case HardBraking:
		return max(0, l.drive.speed.Least()-int(l.Entered))
	default:
		return 0
	}
}

// SkidLength is how many hexes a unit slides, when it loses control at the leg.
func (l *Leg) SkidLength() int { return max(1, l.drive.speed.TurnNumber()) }
