package rules

import (
	"cmp"
	"iter"
	"slices"

	"mechduel/maps"
)

// Field is the ground that a unit moves over, and where others stand on it.
type Field struct {
	Board *maps.Board
	// Motive is the mover's, for Free and NearestFree. Without it they are for a 'Mech.
	Motive *Motive
	// Occupied is the places that it cannot enter.
	Occupied []maps.Position
	// Friends is those of Occupied that a 'Mech may squeeze past in a tunnel.
	Friends []maps.Position
	// Tall is those of Occupied that no jump from a ramp can clear.
	Tall []maps.Position
	// Full is the places that it may cross but not stop in, and Contested those whose entry ends its move.
	Full, Contested []maps.Position
	// Mixed is set when not all are 'Mechs.
	Mixed bool
}

func (f Field) motive() *Motive { return cmp.Or(f.Motive, &bipedMotive) }

// Crowds reports whether two 'Mechs at these positions would be in each other's way.
func Crowds(a, b maps.Position) bool {
	return a.Hex == b.Hex && a.Level-b.Level < 2 && b.Level-a.Level < 2
}

func crowded(others []maps.Position, at maps.Position) bool {
	return slices.ContainsFunc(others, func(other maps.Position) bool { return Crowds(other, at) })
}

// Free reports whether the unit could come to stand at a position.
func (f Field) Free(at maps.Position) bool {
	return f.motive().Barred(f.Board.At(at.Hex), at.Level) == "" && !f.Crowded(at)
}

// Crowded reports whether other units leave this one no room at a position.
func (f Field) Crowded(at maps.Position) bool { return crowded(f.Occupied, at) || crowded(f.Full, at) }

// NearestFree finds the free place, no higher than ceiling, nearest to h, and of
// those the nearest to toward. If none is low enough it takes any free one.
func (f Field) NearestFree(h, toward maps.Hex, ceiling maps.Level) (best maps.Position) {
	for _, anyHeight := range [...]bool{false, true} {
		for radius := range f.Board.Sheet.Width + f.Board.Sheet.Height {
			for next := range h.Ring(radius) {
				at := f.restingPlace(next, ceiling)
				if f.Free(at) && (at.Level <= ceiling || anyHeight) &&
					(best.Hex == maps.Hex{} || next.Distance(toward) < best.Hex.Distance(toward)) {
					best = at
				}
			}
			if best.Hex != (maps.Hex{}) {
				return best
			}
		}
	}
	return f.restingPlace(h, ceiling)
}

// restingPlace is where the unit comes to rest in a hex, from a level.
func (f Field) restingPlace(h maps.Hex, ceiling maps.Level) maps.Position {
	c := f.Board.At(h)
	level := c.Under(ceiling)
	if f.motive().Floats && c.Wet(level) {
		level = c.Level
	}
	return maps.Position{Hex: h, Level: level}
}

// Footing is the level at which a 'Mech coming from some level stands in a hex:
// the nearest that it has, or of two as near, the higher.
func Footing(c maps.Cell, from maps.Level) maps.Level {
	best := c.Top()
	if indoors(c, from) {
		return max(c.Level, from)
	}
	for surface := range c.Surfaces {
		// Shallow water leaves no room to stand under its ice.
		gap := int(surface) - int(from)
		bestGap := int(best) - int(from)
		if gap*gap <= bestGap*bestGap || c.Frozen() && surface == c.Level && c.Depth == 1 {
			best = surface
		}
	}
	return best
}

// Barred says why no 'Mech can stand in a hex at a level, if none can.
func Barred(c maps.Cell, level maps.Level) Refusal {
	switch {
	case !c.InArena():
		return "that is outside the arena"
	case c.OnDeck(level):
	case c.Terrain == maps.Pylon && c.Raised:
		return "a raised pylon fills that hex"
	case c.Terrain == maps.Rock:
		return "that is solid rock"
	case c.Terrain == maps.Obstruction:
		return "an obstruction fills that hex"
	case c.Terrain == maps.Warehouse && c.Impassable:
		return "a 'Mech would slide off that rounded roof"
	case c.Terrain == maps.Tank, c.Terrain == maps.PressureTank:
		return "a tank will not bear a 'Mech"
	case c.Impassable:
		return "that hex is impassable"
	}
	return ""
}

// inTunnel reports whether a hex is underground, with rock close on two or more sides.
func inTunnel(b *maps.Board, h maps.Hex) bool {
	if !b.Sheet.Roofed {
		return false
	}
	walls := 0
	for f := range maps.Facings {
		if b.At(h.Neighbor(f)).Terrain == maps.Rock {
			walls++
		}
	}
	return walls >= 2
}

// AtTheEdge reports whether one step from a hex would leave an arena that has no wall.
func AtTheEdge(b *maps.Board, h maps.Hex) bool {
	for f := maps.Facing(0); f < maps.Facings && !b.Sheet.Walled; f++ {
		if !b.At(h.Neighbor(f)).InArena() {
			return true
		}
	}
	return false
}

// skidModifier is added to the roll for turning on a slippery surface, after so many hexes.
func skidModifier(hexes int) int {
	modifiers := [...]int{-1, 0, 1, 2, 4}
	return modifiers[thresholdsReached(hexes, 3, 5, 8, 11)]
}

// enter finishes a leg that steps into the next hex, with its cost and its risks, or says why it cannot.
// The leg has already been charged 1 MP.
func (f Field) enter(m *Mech, mode Mode, from *Leg, leg Leg, direction maps.Facing) (Leg, Refusal) {
	motive := m.Design.Motive()
	if motive.Flies {
		return f.fly(mode, from, leg, direction)
	}
	to := from.At.Hex.Neighbor(direction)
	here := f.Board.At(from.At.Hex)
	there := f.Board.At(to)
	if alongRoad(here, there, direction) {
		there.Terrain = maps.Pavement
	}
	leg.At = maps.Position{Hex: to, Level: motive.Footing(there, from.At.Level)}
	squeezing := f.Board.Sheet.Roofed && crowded(f.Friends, leg.At)
	rise := int(leg.At.Level - from.At.Level)
	steppingOff := rise < -motive.MaxStep && here.Raised && motive.Strides
	// However deep a pit is, a unit can clamber back up to the level of its rim.
	clambering := here.Terrain == maps.Pit && rise > 0 && leg.At.Level <= here.Level
	climb := max(rise, -rise)
	if here.Ramp || there.Ramp {
		climb = 0
	}
	barred := motive.Barred(there, leg.At.Level)
	crawling := barred != "" && m.crawlsOver(there, leg.At.Level)
	switch {
	case from.Prone:
		return leg, "it must stand up first"
	case barred != "" && !crawling:
		return leg, barred
	case crowded(f.Occupied, leg.At) && !squeezing:
		return leg, f.occupied()
	case climb != 0 && leg.Pace == Backward:
		return leg, m.Design.Motive().noBackwardClimb()
	case rise > motive.MaxStep && !clambering || rise < -motive.MaxStep && !steppingOff:
		return leg, motive.tooSteep()
	case there.Wet(leg.At.Level) && mode.Running():
		return leg, "only a walking 'Mech can enter water"
	}
	if cause, slippery := slips(here, from.At.Level, mode); slippery && motive.Skids && from.Facing != from.Heading {
		leg.owe(cause, skidModifier(int(from.Entered)))
	}
	f.countHex(&leg, from, direction)
	leg.Squeezing = leg.Squeezing || squeezing
	leg.offRoad = leg.offRoad || !paved(there, leg.At.Level)
	if steppingOff {
		leg.Prone = true
		leg.owe(SteppingOff, 0)
		return leg, ""
	}
	cost := motive.hexMP(f.Board, there, leg.At) + m.quadTerrainMP(there, leg.At.Level)
	if crawling {
		cost = crawlingMP
	}
	leg.MP += int16(cost - 1 + climb*motive.LevelMP)
	if mode.Running() && motive.Strides {
		leg.oweForRunning(m, there)
	}
	if squeezing {
		leg.owe(SqueezingPast, 0)
	}
	leg.oweForTerrain(m, f.Board, here, there, from.At)
	return leg, ""
}

func (f Field) occupied() Refusal {
	if f.Mixed {
		return "another unit stands there"
	}
	return "another 'Mech stands there"
}

func (m *Motive) noBackwardClimb() Refusal {
	if m.Strides {
		return "a 'Mech cannot change level going backward"
	}
	return "it cannot change level going backward"
}

func (m *Motive) tooSteep() Refusal {
	if m.MaxStep == maxStep {
		return "a 'Mech can change level by only two in a hex"
	}
	return "it can change level by only one in a hex"
}

// countHex adds the hex that a leg has entered to its running totals.
func (f Field) countHex(leg, from *Leg, direction maps.Facing) {
	if reversing := leg.Pace == Backward; reversing != from.Reversing {
		leg.Hexes, leg.Reversing = 0, reversing
	}
	leg.Hexes++
	leg.Entered++
	leg.Heading = leg.Facing
	leg.Course = direction
	leg.Squeezing = crowded(f.Full, leg.At)
	leg.halted = crowded(f.Contested, leg.At)
}

// paved reports whether a level of a hex is pavement or a bridge.
func paved(c maps.Cell, level maps.Level) bool {
	return c.OnDeck(level) || c.Terrain == maps.Pavement && level == c.Level
}

func (l *Leg) oweForRunning(m *Mech, there maps.Cell) {
	if !l.stumbled && m.stumbles(there, l.At.Level) {
		l.stumbled = true
		l.owe(Stumbling, 0)
	}
	for range CratesIn(there, l.At.Level) {
		l.owe(ThroughCrates, 0)
	}
}

// alongRoad reports whether a step into a hex keeps to the road through it.
func alongRoad(here, there maps.Cell, direction maps.Facing) bool {
	comesFromRoad := here.Road.Has(direction) || here.Terrain == maps.Pavement || here.Decks != 0
	return there.Road.Has(direction.Reverse()) && comesFromRoad
}

// slips reports whether turning on a surface and then moving on risks a skid.
func slips(c maps.Cell, level maps.Level, mode Mode) (Cause, bool) {
	if c.Icy(level) {
		return SkiddingOnIce, true
	}
	if Oily(c, level) {
		return SkiddingOnOil, true
	}
	return Skidding, mode.Running() && c.Terrain == maps.Pavement && level == c.Level
}

func (l *Leg) oweForTerrain(m *Mech, b *maps.Board, here, there maps.Cell, from maps.Position) {
	wasIn := indoors(here, from.Level)
	isIn := indoors(there, l.At.Level)
	crossesWall := (!wasIn || !isIn || here.Group != there.Group) && !m.Design.IsTroops()
	if wasIn && crossesWall {
		l.owe(LeavingBuilding, WallModifier(b, from.Hex, int(l.Entered)))
	}
	if isIn && crossesWall {
		l.owe(EnteringBuilding, WallModifier(b, l.At.Hex, int(l.Entered)))
	}
	if check, ok := TerrainCheck(there, l.At.Level); ok && m.Design.IsMech() {
		l.owe(check.Cause, int(check.Modifier))
	}
	for hazard := range knownHazards(there, l.At.Level) {
		if hazard != ThinIce || m.BreaksIce() {
			l.owe(hazard, 0)
		}
	}
	if !m.Design.IsMech() && InFlames(there, l.At.Level) {
		l.owe(Flames, 0)
	}
	walkedUp := l.Entered > 1 && !here.OnDeck(from.Level)
	if m.meetsVibrabomb(there, l.At.Level, walkedUp) {
		l.owe(Vibrabomb, 0)
	}
	if m.WouldFlood(there, l.At.Level)&^m.WouldFlood(here, from.Level) != 0 {
		l.owe(Flooding, 0)
	}
	if Overloads(there, l.At.Level, m.Design.Tons) {
		l.owe(Overloading, 0)
	}
	if BreaksBridge(there, l.At.Level, m.Design.Tons) {
		l.owe(BreakingBridge, 0)
	}
}

// knownHazards yields what the players can see might go wrong in a hex, beyond any Piloting Roll.
func knownHazards(c maps.Cell, level maps.Level) iter.Seq[Cause] {
	return func(yield func(Cause) bool) {
		if c.OnDeck(level) {
			return
		}
		if c.Mines && c.Vibrabomb == 0 && !c.Hidden && !yield(Minefield) {
			return
		}
		if c.Frozen() && level == c.Level && !yield(ThinIce) {
			return
		}
		if c.Mark == maps.Dragon {
			yield(DragonMark)
		}
	}
}

// TerrainCheck is the Piloting Roll, if any, for coming into a hex at a level.
func TerrainCheck(c maps.Cell, level maps.Level) (Check, bool) {
	switch {
	case c.Holed(level):
		return EnteringPit.Check(), true
	case c.Wet(level):
		return Check{EnteringWater, int8(min(c.Depth, 3)) - 2}, true
	}
	return EnteringRubble.Check(), (c.Terrain == maps.Rubble || c.Terrain == maps.Wreckage) && level == c.Level
}

// CratesIn counts the crates that a 'Mech at a level meets in a hex. A stack is at most three.
func CratesIn(c maps.Cell, level maps.Level) int {
	if c.Terrain != maps.Crates || level != c.Level {
		return 0
	}
	return min(3, ceilDiv(int(c.CF), maps.CrateCF))
}

// LandingCheck is TerrainCheck for a 'Mech that does not walk in.
func LandingCheck(c maps.Cell, level maps.Level) (Check, bool) {
	if CratesIn(c, level) > 0 {
		return ThroughCrates.Check(), true
	}
	return TerrainCheck(c, level)
}

// BreaksIce reports whether the unit is heavy enough, and rests on the ice enough, to go through it.
func (m *Mech) BreaksIce() bool { return !m.Design.Motive().Floats && !m.Design.IsTroops() }

// InFlames reports whether a level of a hex is in its fire.
func InFlames(c maps.Cell, level maps.Level) bool {
	return c.Fire && !c.OnDeck(level) && level < Clearance(c)
}
