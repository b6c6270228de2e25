package game

import (
	"errors"
	"fmt"
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// Battery is one piece of artillery, off the map beyond its side's edge.
type Battery struct {
	Team  Team        `toml:"team" json:"team"`
	Piece rules.Piece `toml:"piece" json:"piece"`
	// Mapsheets is how far away it is.
	Mapsheets int `toml:"mapsheets" json:"mapsheets"`
	Gunnery   int `toml:"gunnery" json:"gunnery"`
	Rounds    int `toml:"rounds" json:"rounds"`
	// Plotted is the hexes that it ranged on before the battle, and cannot miss.
	Plotted []maps.Hex `toml:"plotted,omitempty" json:"plotted,omitempty"`
	// Racks, if it lists the sizes of any LRMs, makes the battery those. Its Piece and Mapsheets then mean nothing.
	Racks []int `toml:"racks,omitempty" json:"racks,omitempty"`
}

// The limits on artillery.
const (
	MostBatteries = 8
	MostRounds    = 40
)

// NewBattery is a piece with a regular crew and ten rounds, two mapsheets away.
func NewBattery(team Team, piece rules.Piece) Battery {
	return Battery{Team: team, Piece: piece, Mapsheets: 2, Gunnery: rules.DefaultPilot().Gunnery, Rounds: 10}
}

func (s *Setup) validBatteries() error {
	if len(s.Batteries) > 0 && !s.Rules().FreeFire {
		return errors.New("artillery needs the standard rules")
	}
	if len(s.Batteries) > MostBatteries {
		return fmt.Errorf("a battle has at most %d batteries", MostBatteries)
	}
	for _, b := range s.Batteries {
		switch {
		case b.Piece >= rules.Pieces || s.SideSize(b.Team) == 0:
			return errors.New("a battery belongs to no side")
		case !within(b.Mapsheets, 1, b.Piece.Reach()):
			return fmt.Errorf("a %s fires from 1 to %d mapsheets away", b.Piece, b.Piece.Reach())
		case !within(b.Gunnery, 0, MaxSkill) || !within(b.Rounds, 1, MostRounds):
			return fmt.Errorf("a battery has Gunnery from 0 to %d, and 1 to %d rounds", MaxSkill, MostRounds)
		case !b.hasSoundRacks():
			return fmt.Errorf("a battery has up to %d racks, each of 5, 10, 15 or 20 missiles", MostRacks)
		case len(b.Plotted) > rules.MostPlotted:
			return fmt.Errorf("a battery can have %d hexes plotted", rules.MostPlotted)
		}
	}
	return nil
}

// Gun is what a battery has done so far. Its slices are never written in place.
type Gun struct {
	Fired int `json:"fired,omitempty"`
	// LastTurn is when it last fired.
	LastTurn int `json:"last_turn,omitempty"`
	// Ranged is the hexes that it has hit, and Missed has a hex for each miss that a spotter watched.
	Ranged []maps.Hex `json:"ranged,omitempty"`
	Missed []maps.Hex `json:"missed,omitempty"`
}

// Shell is one in the air. Only its own side knows its Hex.
type Shell struct {
	Battery int      `json:"battery"`
	Hex     maps.Hex `json:"hex,omitzero"`
	// Lands is the turn after whose movement it comes down.
	Lands int `json:"lands"`
	// Watchers is those of its side that could see the hex when it was fired.
	Watchers UnitSet `json:"watchers,omitempty"`
}

var artillery = hooks{
	setUp: func(r *referee) { r.Guns = make([]Gun, len(r.match.Batteries)) },
	openPhase: func(r *referee) {
		if r.Phase == WeaponPhase {
			r.landShells()
			r.fireLaunchers()
		}
	},
}

// CallFire has one of the acting unit's batteries fire at a hex. It is free.
type CallFire struct {
	Battery int      `json:"battery"`
	Hex     maps.Hex `json:"hex,omitzero"`
}

func (CallFire) commandName() string { return "call fire" }

// ReadyBatteries lists those that the acting unit could call on now.
func (s *State) ReadyBatteries() (ready []int) {
	for i := range s.Guns {
		if s.canCall(i) == nil {
			ready = append(ready, i)
		}
	}
	return ready
}

func (s *State) canCall(battery int) error {
	switch {
	case s.onlyWhenAsked(HowToMove) != nil:
		return s.onlyWhenAsked(HowToMove)
	case !within(battery, 0, len(s.Guns)-1) || s.match.Batteries[battery].Team != s.Actor().Team:
		return rules.Refusal("its side has no such battery")
	case s.match.Batteries[battery].IsLauncher():
		return rules.Refusal("LRMs off the map pick their own targets")
	case s.Guns[battery].Fired >= s.match.Batteries[battery].Rounds:
		return rules.Refusal("that battery has no rounds left")
	case s.Guns[battery].LastTurn == s.Turn:
		return rules.Refusal("that battery has fired this turn")
	}
	return nil
}

// PlanShell is the shell that a call would put in the air.
func (s *State) PlanShell(c CallFire) Shell {
	b := s.match.Batteries[c.Battery]
	shell := Shell{Battery: c.Battery, Hex: c.Hex, Lands: s.Turn + rules.ShellFlight(b.Mapsheets)}
	for _, id := range s.fighters() {
		if s.Units[id].Team == b.Team && s.watches(id, c.Hex) {
			shell.Watchers = shell.Watchers.With(id)
		}
	}
	return shell
}

func (s *State) watches(id UnitID, h maps.Hex) bool {
	u := &s.Units[id]
	return u.Fighting() && !u.Immobile() && s.Sees(id, AtHex(h))
}

// ShellTarget is the roll for a shell to land in its hex, as things stand. One that is sure needs none.
func (s *State) ShellTarget(shell Shell) (target rules.Target, sure bool) {
	b, gun := s.match.Batteries[shell.Battery], s.Guns[shell.Battery]
	misses := 0
	for _, h := range gun.Missed {
		if h == shell.Hex {
			misses++
		}
	}
	sure = slices.Contains(b.Plotted, shell.Hex) || slices.Contains(gun.Ranged, shell.Hex)
	return rules.ArtilleryTarget(b.Gunnery, s.spotterOf(shell), misses), sure
}

// spotterOf is the best gunner who saw a shell's hex when it was fired and still does, or nil.
func (s *State) spotterOf(shell Shell) (best *rules.Pilot) {
	for _, id := range s.fighters() {
		pilot := &s.Units[id].Pilot
		if shell.Watchers.Has(id) && s.watches(id, shell.Hex) && (best == nil || pilot.Gunnery < best.Gunnery) {
			best = pilot
		}
	}
	return best
}

func (c CallFire) plan(s *State) (func(*referee), error) {
	if err := s.canCall(c.Battery); err != nil {
		return nil, err
	}
	if !s.Board.At(c.Hex).InArena() || s.Board.Sheet.Roofed {
		return nil, rules.Refusal("no shell can fall there")
	}
	id := s.Pending.Unit
	return func(r *referee) {
		shell := r.PlanShell(c)
		r.Shells = appended(r.Shells, shell)
		r.Guns = slices.Clone(r.Guns)
		r.Guns[c.Battery].Fired++
		r.Guns[c.Battery].LastTurn = r.Turn
		r.note(id, Declared, fmt.Sprintf("a %s shell, to land in turn %d", r.match.Batteries[c.Battery].Piece, shell.Lands))
	}, nil
}

func (r *referee) landShells() {
	inTheAir := r.Shells
	r.Shells = nil
	for _, shell := range inTheAir {
		if shell.Lands > r.Turn {
			r.Shells = append(r.Shells, shell)
			continue
		}
		r.burst(r.match.Batteries[shell.Battery], r.rollForShell(shell))
		r.Unsettled = true
	}
}

// rollForShell finds where a shell comes down.
func (r *referee) rollForShell(shell Shell) maps.Hex {
	b := r.match.Batteries[shell.Battery]
	event := Shelled{Team: b.Team, Piece: b.Piece, Aimed: shell.Hex, Hex: shell.Hex}
	target, sure := r.ShellTarget(shell)
	event.Hit = sure
	if !sure {
		event.Throw, event.Hit = r.throw(target, "the shell")
	}
	r.Guns = slices.Clone(r.Guns)
	gun := &r.Guns[shell.Battery]
	switch {
	case event.Hit && !sure:
		gun.Ranged = appended(gun.Ranged, shell.Hex)
	case !event.Hit && r.spotterOf(shell) != nil:
		gun.Missed = appended(gun.Missed, shell.Hex)
	}
	landing := shell.Hex
	if !event.Hit {
		event.Scatter = r.dice.Roll(2, "the shell's direction and distance")
		for range event.Scatter[1] {
			landing = landing.Neighbor(maps.Facing(event.Scatter[0] - 1))
		}
		event.Hex = landing
	}
	if !r.Board.At(landing).InArena() {
		event.Hex = maps.Hex{}
	}
	r.emit(event)
	return landing
}

// burst damages all that is in and next to a hex, friend or foe.
func (r *referee) burst(b Battery, center maps.Hex) {
	toGun := r.HomeEdge(b.Team).Outward()
	for _, id := range r.inPlay() {
		u := &r.Units[id]
		sheltered := u.Design.IsTroops() && u.Inside(&r.Board) // they take their share of the building's
		if u.onGround() && !u.Aloft && !sheltered {
			side := u.SideFacing(u.At.Hex.Neighbor(toGun))
			r.damageInGroups(id, rules.BodyTable, side, b.Piece.Damage(u.At.Hex.Distance(center)))
		}
	}
	r.damageStructure(center, b.Piece.Damage(0))
	for h := range center.Ring(1) {
		r.damageStructure(h, b.Piece.Damage(1))
	}
}

// hidesShells reports whether any shell in the air is not of a viewer's side.
func (s *State) hidesShells(viewer Actor) bool {
	return slices.ContainsFunc(s.Shells, func(shell Shell) bool { return !s.commandsBattery(viewer, shell.Battery) })
}

func (s *State) commandsBattery(viewer Actor, battery int) bool {
	return viewer.Gamemaster || slices.ContainsFunc(s.everyone(), func(id UnitID) bool {
		return viewer.Units.Has(id) && within(battery, 0, len(s.Guns)-1) &&
			s.Units[id].Team == s.match.Batteries[battery].Team
	})
}

// shellsSeenBy is those in the air, without where the enemy's are bound.
func (s *State) shellsSeenBy(viewer Actor) []Shell {
	shells := slices.Clone(s.Shells)
	for i, shell := range shells {
		if !s.commandsBattery(viewer, shell.Battery) {
			shells[i] = Shell{Battery: shell.Battery, Lands: shell.Lands}
		}
	}
	return shells
}
