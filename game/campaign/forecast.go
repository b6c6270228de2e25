package campaign

import (
	"math"
	"slices"
)

// Forecast is what a side's staff expects of an attack, from what the side knows.
type Forecast struct {
	// Ours and Theirs are strengths. Theirs is the scouts' guess, if the world is Scouted.
	Ours, Theirs int
	Enemies      int
	Scouted      bool
	// Odds is the chance of beating those forces. The enemy may move others there in the same turn.
	Odds float64
	// Carry is the most that a raid could take away.
	Carry Tons
}

// Odds is the chance that one strength beats another. It only advises, and decides nothing.
func Odds(ours, theirs int) float64 {
	// steepness is fitted to the computer's battles.
	const steepness = 8
	if ours == 0 || theirs == 0 {
		return float64(min(1, ours))
	}
	return 1 / (1 + math.Pow(float64(theirs)/float64(ours), steepness))
}

// ForecastOf is that of an invasion or a raid. An invasion counts the side's other forces there, and on their way.
func (c *Campaign) ForecastOf(side SideID, m *Move) Forecast {
	seen, scouted := c.Sighted(side, m.To)
	f := Forecast{Ours: c.StrengthOf(m.Units), Theirs: seen.Strength, Enemies: seen.Units, Scouted: scouted}
	if m.Booty != NoRaid {
		f.Carry = c.Carry(m.Units)
	} else {
		f.Ours += c.StrengthOf(c.UnitsWhere(func(u *Unit) bool {
			return c.Mobile(u) && c.Banner(u.Side) == side && c.BoundFor(side, u) == m.To && !slices.Contains(m.Units, u.ID)
		}))
	}
	f.Odds = Odds(f.Ours, f.Theirs)
	return f
}

// BoundFor is where a unit will be once a side's moves have been made. A raider comes back to where it is.
func (c *Campaign) BoundFor(side SideID, u *Unit) WorldID {
	for _, m := range c.Sides[side].Moves {
		if m.Booty == NoRaid && slices.Contains(m.Units, u.ID) {
			return m.To
		}
	}
	return u.World
}

// StrengthIn is that of a side's units in a battle, with its support.
func (c *Campaign) StrengthIn(b *Battle, role Role) int {
	// Fire from off the board is indirect, or late.
	const supportShare = 3
	return c.StrengthOf(b.Forces[role].Units) + c.StrengthOf(b.Forces[role].Support)/supportShare
}

// OddsIn is the chance that a side wins a battle.
func (c *Campaign) OddsIn(b *Battle, role Role) float64 {
	return Odds(c.StrengthIn(b, role), c.StrengthIn(b, role.Opponent()))
}

// Danger is a world that the scouts think could be taken this turn, as a side's moves stand.
type Danger struct {
	World, From WorldID
	// Odds is the enemy's, if all that is on From were to come.
	Odds float64
}

// Dangers lists a side's worlds that are more likely than not to fall if attacked: its capital first, then the richest.
func (c *Campaign) Dangers(side SideID) (dangers []Danger) {
	for _, at := range c.WorldsOf(side) {
		garrison := c.UnitsWhere(func(u *Unit) bool { return c.Banner(u.Side) == side && c.BoundFor(side, u) == at })
		defense := c.StrengthOf(garrison)
		worst := Danger{World: at}
		for _, from := range append(c.Targets(side, at), at) {
			seen, _ := c.Sighted(side, from)
			if odds := Odds(seen.Strength, defense); odds > worst.Odds {
				worst.From, worst.Odds = from, odds
			}
		}
		if worst.Odds > 0.5 {
			dangers = append(dangers, worst)
		}
	}
	worth := func(d Danger) int {
		if c.IsCapital(d.World) {
			return math.MaxInt32
		}
		return int(c.Worlds[d.World].Yield) * len(c.Worlds[d.World].Sites)
	}
	slices.SortStableFunc(dangers, func(a, b Danger) int { return worth(b) - worth(a) })
	return dangers
}
