package game

import (
	"errors"
	"fmt"
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// A save is checked here, once, so that the rest of the game can trust its figures.

func within[T ~int | ~int8 | ~int16](n T, low, high int) bool { return int(n) >= low && int(n) <= high }

// attachAndCheck ties a loaded duel's states to their match, and checks the whole.
// They share the sheet of another state, if given, that is laid out alike.
func (d *Duel) attachAndCheck(m *match, like *State) error {
	if err := d.state.attachAndCheck(m, like, true); err != nil {
		return err
	}
	d.state.restoreCodes()
	last := d.state
	for i, past := range slices.Concat(d.undo, d.turns) {
		if err := past.State.attachAndCheck(m, last, i < len(d.undo)); err != nil {
			return fmt.Errorf("in its history: %w", err)
		}
		past.State.restoreCodes()
		last = past.State
		if i >= len(d.undo) && (last.Phase != InitiativePhase || last.Result != nil || len(last.Shoves) > 0) {
			return errors.New("its history is out of order")
		}
		if !within(past.Commands, 0, len(d.commands)) || !within(past.Events, 0, len(d.log)) {
			return errors.New("its history is cut short")
		}
	}
	for i := 1; i < len(d.undo); i++ {
		if d.undo[i].Commands < d.undo[i-1].Commands || d.undo[i].Events < d.undo[i-1].Events {
			return errors.New("its history is out of order")
		}
	}
	for _, record := range d.log {
		if record.Event == nil || !d.state.validEvent(record.Event) {
			return errors.New("its log names a 'Mech that is not in the duel")
		}
	}
	if slices.ContainsFunc(d.commands, func(g Given) bool { return g.Command == nil }) {
		return errors.New("a command is missing")
	}
	if d.rolling != nil && !d.validRolling() {
		return errors.New("the dice being entered are for no command")
	}
	return nil
}

func (d *Duel) validRolling() bool {
	impossible := func(face rules.Die) bool { return face < 1 || face > 6 }
	command := d.rolling.Given.Command
	return command != nil && d.state.Check(command) == nil &&
		!slices.ContainsFunc(slices.Concat(d.rolling.Rolls...), impossible)
}

func (s *State) hasWeapon(id UnitID, mount int) bool {
	return s.exists(id) && within(mount, 0, len(s.Units[id].Weapons)-1)
}

// validEvent reports whether all that an event names is in the duel.
func (s *State) validEvent(e Event) bool {
	subjects := e.Subjects()
	switch e := e.(type) {
	case Rolled, Counted, Hydraulics, TerrainChanged, Lifted, Ruled, Shelled:
		if subjects[0] == NoUnit {
			return true
		}
	case Result:
		return e.Winner == nil || within(*e.Winner, 0, MaxTeams-1)
	case Shot:
		return s.hasWeapon(e.Unit, e.Mount) && s.exists(e.Target)
	case TerrainShot:
		return s.hasWeapon(e.Unit, e.Mount) && (e.Target == NoUnit || s.exists(e.Target))
	}
	return s.exists(subjects[0]) && (subjects[1] == NoUnit || s.exists(subjects[1]))
}

// attachAndCheck ties a state to its match and checks it. One that is waiting must be at a decision or over.
// It shares the sheet of another, if given, that is laid out alike.
func (s *State) attachAndCheck(m *match, like *State, waiting bool) error {
	if s == nil || len(s.Units) != len(m.Entrants) {
		return errors.New("its 'Mechs are missing")
	}
	s.match = m
	switch {
	case !s.validLayout():
		return errors.New("its sections do not fit together")
	case like != nil && like.Layout.Without == s.Layout.Without && slices.Equal(like.Layout.Sections, s.Layout.Sections):
		s.Board.Sheet = like.Board.Sheet
	default:
		s.Board.Sheet = s.Layout.sheet(m.ground)
	}
	// What a state shares with the other has been checked with it.
	checked := &maps.Board{}
	if like != nil && like.Board.Sheet == s.Board.Sheet {
		checked = &like.Board
	}
	for _, c := range s.Board.Since(checked).Set {
		if !s.Board.Sheet.Contains(c.Hex) {
			return fmt.Errorf("hex %s does not fit the map", c.Hex)
		}
	}
	for i := range s.Units {
		s.Units[i].Design = m.Entrants[i].Mech.Design
	}
	for i := range s.Units {
		if err := s.validUnit(UnitID(i)); err != nil {
			return fmt.Errorf("%s: %w", s.Name(UnitID(i)), err)
		}
	}
	if !s.validTurn() || waiting && !s.validDecision() {
		return errors.New("it does not say whose turn it is")
	}
	return nil
}

func (s *State) validLayout() bool {
	l := s.Layout
	modular := s.match.ground.Modular()
	beingLaid := s.Phase == SetUpPhase && len(s.Order) > 0
	switch {
	case len(l.Sections) > maps.Faces/2, len(l.Sections) > 0 && !modular:
		return false
	case modular && len(l.Sections) < 2 && s.Result == nil && !beingLaid:
		return false
	case l.Wanted != nil && (!l.Wanted.OnTable() || !within(s.Next, 0, len(s.Order)-1)):
		return false
	}
	impossible := func(d maps.Section) bool { return !d.OnTable() || !within(d.Face, 0, maps.Faces-1) }
	return !slices.ContainsFunc(l.Sections, impossible)
}

func (s *State) validTurn() bool {
	for _, shove := range s.Shoves {
		if !s.exists(shove.Unit) || !s.exists(shove.Target) || !shove.Direction.Valid() || !s.Board.At(shove.Hex).InArena() {
			return false
		}
	}
	unknown := func(id UnitID) bool { return !s.exists(id) }
	switch {
	case !within(s.Turn, 0, s.match.TimeLimit), !within(s.Next, 0, len(s.Order)):
		return false
	case len(s.Order) > 2*s.Rules().MostUnits, slices.ContainsFunc(s.Order, unknown), unknown(s.Pending.Unit):
		return false
	case s.Wind != nil && !s.Wind.Valid():
		return false
	case s.Result != nil:
		return s.validEvent(*s.Result)
	}
	return len(s.teamsLeft()) >= 2 && len(s.fighters()) >= 1 && s.validBattle()
}

func (s *State) validBattle() bool {
	noSuchTeam := func(team Team) bool { return !within(team, 0, MaxTeams-1) }
	noSuchGun := func(shell Shell) bool { return !within(shell.Battery, 0, len(s.Guns)-1) }
	return len(s.Guns) == len(s.match.Batteries) &&
		!slices.ContainsFunc(s.Sides, noSuchTeam) && !slices.ContainsFunc(s.Shells, noSuchGun)
}

func (s *State) validDecision() bool {
	p := s.Pending
	switch {
	case s.Result != nil:
		return p.Question == Nothing
	case slices.ContainsFunc(p.Hexes, func(h maps.Hex) bool { return !s.Board.At(h).InArena() }):
		return false
	case p.Question == WhereToStep:
		return len(s.Shoves) > 0 && len(p.Hexes) > 0
	case p.Question == WhereToStart && len(p.Hexes) == 0:
		return false
	case p.Question == HowToLayOut:
		if s.match.arena.layouts == nil || len(s.Order) == 0 {
			return false
		}
		_, due := s.match.arena.layouts(s)
		return len(due) > 0 && slices.Equal(due, p.Layouts)
	}
	phase := [...]Phase{
		WhereToStart:    SetUpPhase,
		HowToMove:       MovementPhase,
		WhetherToTwist:  ReactionPhase,
		WhatToFire:      WeaponPhase,
		WhetherToStrike: PhysicalPhase,
	}
	return p.Question != Nothing && s.Phase == phase[p.Question] && s.Next < len(s.Order) && s.Order[s.Next] == p.Unit
}

func (s *State) validUnit(id UnitID) error {
	u := &s.Units[id]
	if err := validMech(&u.Mech); err != nil {
		return err
	}
	target := func(t Target) bool { return t.Terrain() || s.exists(t.Unit) }
	senseless := func(c Fire) bool { return !target(c.Target) || len(c.Trigger.Mounts(&u.Mech)) == 0 }
	strike := u.Orders.Strike
	rewire := u.Orders.Reconfigure
	switch {
	case u.Team != s.match.Entrants[id].Team:
		return errors.New("it is on the wrong team")
	case !s.Board.Sheet.Contains(u.At.Hex) && u.Out == "" && (u.Placed() || s.Phase != SetUpPhase),
		u.Airborne() && (!s.Board.Sheet.Contains(u.Flight.To) || !s.Board.Sheet.Contains(u.Flight.From)):
		return errors.New("it is off the map")
	case !within(u.Orders.Actions, 0, s.Rules().Actions),
		!within(u.Orders.Heat, 0, maxHeat),
		!within(u.Aim.Turns, 0, rules.MaxCarefulAim),
		!target(u.Aim.Target),
		strike != nil && !target(strike.Target),
		rewire != nil && rewire.TIC >= rules.TICs,
		u.Orders.Assault != nil && (!s.exists(u.Orders.Assault.Target) || !s.Units[u.Orders.Assault.Target].Design.IsMech()),
		u.HandedTo >= LevelCount,
		u.Riding() && !s.validRide(u),
		slices.ContainsFunc(u.Orders.fires(), senseless):
		return errors.New("its orders make no sense")
	}
	return nil
}

func (s *State) validRide(u *Unit) bool {
	if !u.Design.IsTroops() || !s.exists(u.Ride.On) || u.Ride.Carried == u.Ride.Swarming {
		return false
	}
	host := &s.Units[u.Ride.On]
	return !host.Design.IsTroops() && host.Design.IsMech() == u.Ride.Swarming && (host.Out == "" || u.Out != "")
}

// maxHeat is far beyond any heat that play can reach.
const maxHeat = 1 << 20

func validMech(m *rules.Mech) error {
	d, p := m.Design, m.Pilot
	switch {
	case d == nil:
		return errors.New("it has no design")
	case !within(p.Gunnery, 0, MaxSkill) || !within(p.Piloting, 0, MaxSkill) || !within(p.Reflexes, 0, MaxSkill):
		//nolint:staticcheck // the book's names have capitals
		return fmt.Errorf("Gunnery, Piloting and Reflexes must be from 0 to %d", MaxSkill)
	case len(m.Weapons) != len(d.Mounts) || len(m.Ammo) != len(d.Bins):
		return errors.New("its weapons do not match its design")
	case !within(m.CollarLost, 0, d.Collar):
		return fmt.Errorf("its collar does not match its design, which has %d points there", d.Collar)
	case !figuresInRange(m):
		return errors.New("a figure on its record sheet is out of range")
	}
	for at := range rules.Locations {
		if !within(m.Armor[at], 0, d.Plate[at]) || !within(m.RearArmor[at], 0, d.RearPlate[at]) ||
			!within(m.Structure[at], 0, d.Structure[at]) || m.Lost.Has(at) != (m.Structure[at] == 0 && d.HasPoints(at)) {
			const wording = "its %s does not match its design, which has at most %d armor, %d rear armor " +
				"and %d structure there"
			return fmt.Errorf(wording, d.PartName(at), d.Plate[at], d.RearPlate[at], d.Structure[at])
		}
	}
	for i, w := range m.Weapons {
		if !within(w.Delay, 0, rules.MaxDelay) {
			return fmt.Errorf("the delay of its %s is off the track", d.Mounts[i].Name)
		}
	}
	for i, bin := range m.Ammo {
		if !within(bin.Shots, 0, d.Bins[i].Shots) {
			return fmt.Errorf("its %s ammunition does not fit the bin", d.Bins[i].Weapon.Name)
		}
	}
	return nil
}

// figuresInRange checks those of a 'Mech's figures that do not depend on its design.
func figuresInRange(m *rules.Mech) bool {
	return within(m.Pilot.Hits, 0, rules.PilotDead) &&
		m.Facing.Valid() &&
		slices.Contains(m.Design.Body().Twists(), m.Twist) &&
		within(m.Hull.MPLost, 0, 99) &&
		within(m.Moved.Spent, 0, 99) &&
		within(m.Moved.Earlier, 0, 99) &&
		(!m.Aloft || m.Design.Motive().Flies) &&
		(m.Hull == rules.Hull{} || !m.Design.IsMech()) &&
		within(m.Heat, 0, maxHeat) &&
		within(m.MASCStrain, 0, 4) &&
		within(m.At.Level, -60, 100) &&
		within(m.Flight.Speed, 0, 20) &&
		within(m.Flight.Flown, 0, MaxTimeLimit) &&
		within(m.Moved.Hexes, 0, 99) &&
		within(m.Moved.Handling, 0, 99) &&
		m.Club <= rules.Tree &&
		within(m.Posture, -1, 1) &&
		!slices.ContainsFunc(m.Turrets[:], func(t rules.TurretState) bool { return !t.Facing.Valid() }) &&
		within(m.Crate, 0, maps.CrateCF)
}

// Validate checks that a state is one that play could have reached.
func (s *State) Validate() error {
	blank := *s
	blank.Board = maps.Board{Sheet: s.Board.Sheet}
	return s.Clone().attachAndCheck(s.match, &blank, true)
}
