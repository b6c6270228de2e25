package game

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/maps"
	"mechduel/rules"
)

// gamemasterMayAct says why the gamemaster cannot act now, if that is so. The duel must have one, and must be past
// its set-up. A gamemaster's command interrupts the pending decision, which is then asked again.
func (s *State) gamemasterMayAct() error {
	switch {
	case !s.match.Gamemaster:
		return rules.Refusal("this duel has no gamemaster")
	case s.Phase == SetUpPhase || s.Pending.Question == HowToLayOut || s.Pending.Question == WhereToStep:
		return rules.Refusal("let the players finish this choice first")
	}
	return nil
}

// IsRuling reports whether a command is the gamemaster's.
func IsRuling(c Command) bool {
	switch c.(type) {
	case Pause, Work, Rework, Correct:
		return true
	}
	return false
}

// Paused reports whether the gamemaster has paused the duel, and nobody has played since.
func (d *Duel) Paused() bool {
	for _, given := range slices.Backward(d.commands) {
		if pause, is := given.Command.(Pause); is {
			return !pause.Over
		}
		if !IsRuling(given.Command) {
			break
		}
	}
	return false
}

// logRuling logs a gamemaster's act, and has whatever follows from it settled.
func (r *referee) logRuling(what string) {
	r.emit(Ruled{What: what})
	r.Unsettled = true
}

// Pause puts a gamemaster's halt, or its end, on the record.
type Pause struct {
	Over bool `json:"over,omitempty"`
}

func (Pause) commandName() string { return "pause" }

func (c Pause) plan(s *State) (func(*referee), error) {
	return func(r *referee) {
		if c.Over {
			r.emit(Ruled{What: "lets the duel go on"})
		} else {
			r.emit(Ruled{What: "pauses the duel"})
		}
	}, s.gamemasterMayAct()
}

// Work has the gamemaster raise or lower the wall section, pylon group or elevator in a hex.
type Work struct {
	Hex maps.Hex `json:"hex"`
	// Up is for an elevator.
	Up bool `json:"up,omitempty"`
}

func (Work) commandName() string { return "work" }

func (c Work) plan(s *State) (func(*referee), error) {
	cell := s.Board.At(c.Hex)
	if cell.Hydraulic() {
		return func(r *referee) {
			r.logRuling("works the hydraulics")
			r.workGroup(cell.Terrain, cell.Group, !cell.Raised, rules.Roll{})
		}, s.gamemasterMayAct()
	}
	if _, err := Elevate(c).from(cell); err != nil {
		return nil, err
	}
	return func(r *referee) {
		r.logRuling("works an elevator")
		r.workElevator(Elevate(c))
	}, s.gamemasterMayAct()
}

// Rework has the gamemaster change what a hex holds. With From, the counter there is moved to it.
type Rework struct {
	Hex  maps.Hex  `json:"hex"`
	Cell maps.Cell `json:"cell,omitzero"`
	From maps.Hex  `json:"from,omitzero"`
}

func (Rework) commandName() string { return "rework" }

func (c Rework) changes(b *maps.Board) []maps.Change {
	if c.From == (maps.Hex{}) {
		return []maps.Change{{Hex: c.Hex, Cell: c.Cell}}
	}
	return []maps.Change{{Hex: c.Hex, Cell: b.At(c.Hex).Taking(b.At(c.From))}, {Hex: c.From, Cell: b.At(c.From).Without()}}
}

func (c Rework) plan(s *State) (func(*referee), error) {
	changes := c.changes(&s.Board)
	if _, has := s.Board.At(c.From).Counter(); len(changes) > 1 && (!has || c.From == c.Hex) {
		return nil, rules.Refusal("there is no counter to move")
	}
	for _, change := range changes {
		if !s.Board.At(change.Hex).InArena() || !change.Cell.InArena() {
			return nil, rules.Refusal("that is outside the arena")
		}
		if err := change.Cell.Validate(); err != nil {
			return nil, err
		}
		after := s.Board
		after.Set(change.Hex, change.Cell)
		for i := range s.Units {
			u := &s.Units[i]
			field := s.Field(UnitID(i))
			field.Board = &after
			if u.onGround() && u.At.Hex == change.Hex &&
				!field.Free(maps.Position{Hex: change.Hex, Level: field.Motive.Footing(change.Cell, u.At.Level)}) {
				return nil, rules.Refusal("a " + u.Design.Kind.Noun() + " is in hex " + change.Hex.String())
			}
		}
	}
	return func(r *referee) {
		r.logRuling(c.words(&r.Board))
		for _, change := range changes {
			r.rework(change)
		}
	}, s.gamemasterMayAct()
}

// rework changes a hex. Anyone in it meets a new pit, water or weak floor as if just arrived.
func (r *referee) rework(change maps.Change) {
	was := r.Board.At(change.Hex)
	r.Board.Set(change.Hex, change.Cell)
	for i := range r.Units {
		id, u := UnitID(i), &r.Units[i]
		if u.At.Hex != change.Hex || u.Airborne() || u.Aloft || u.Riding() {
			continue
		}
		wasOverHole := was.Holed(u.At.Level)
		u.At.Level = u.Design.Motive().Footing(change.Cell, u.At.Level)
		u.standAt(&r.Board, u.At)
		if u.Out != "" {
			continue
		}
		if change.Cell.Holed(u.At.Level) && !wasOverHole {
			r.meetPit(id)
		}
		r.floodBare(id)
		r.collapseIfOverloaded(id)
	}
}

// meetPit has a unit roll to keep out of a pit that has opened under it. One that is lying down has no roll.
func (r *referee) meetPit(id UnitID) {
	if u := &r.Units[id]; u.Prone {
		r.fallInto(id, u.At.Hex, u.At.Level)
		return
	}
	r.keepFooting(id, rules.EnteringPit.Check())
}

// words tells the change as far as the players may know it. No hex is named whose look stays the same.
func (c Rework) words(b *maps.Board) string {
	seen := slices.DeleteFunc(c.changes(b), func(change maps.Change) bool {
		return change.Cell.Public() == b.At(change.Hex).Public()
	})
	if len(seen) == 0 {
		return "does something out of sight"
	}
	if len(seen) > 1 {
		moved, _ := b.At(c.From).Counter()
		return fmt.Sprintf("moves the %s counter from %s to %s", moved, c.From, c.Hex)
	}
	return fmt.Sprintf("makes hex %s: %s", seen[0].Hex, seen[0].Cell.Public().Describe())
}

// Correct has the gamemaster set a unit's damage, heat and delays.
type Correct struct {
	Unit      UnitID          `json:"unit"`
	Condition rules.Condition `json:"condition"`
}

func (Correct) commandName() string { return "correct" }

func (c Correct) plan(s *State) (func(*referee), error) {
	if !s.exists(c.Unit) || s.Units[c.Unit].Out != "" {
		return nil, rules.Refusal("that 'Mech is not in the fight")
	}
	was := &s.Units[c.Unit].Mech
	now := was.Clone()
	now.SetCondition(c.Condition)
	if err := validMech(&now); err != nil {
		return nil, err
	}
	what := differences(was, &now)
	if what == "" {
		return nil, rules.Refusal("that changes nothing")
	}
	return func(r *referee) {
		u := &r.Units[c.Unit]
		if now.LegsLost() > u.LegsLost() {
			u.owe(rules.LegDestroyed.Check())
		} else if now.CanStand() != nil {
			u.owe(rules.GyroDestroyed.Check())
		}
		u.SetCondition(c.Condition)
		r.logRuling("corrects " + r.Name(c.Unit) + "'s sheet: " + what)
	}, s.gamemasterMayAct()
}

func differences(was, now *rules.Mech) string {
	var list []string
	note := func(what string, from, to int) {
		if from != to {
			list = append(list, fmt.Sprintf("%s %d → %d", what, from, to))
		}
	}
	note("heat", int(was.Heat), int(now.Heat))
	note("pilot hits", was.Pilot.Hits, now.Pilot.Hits)
	note("collar", was.CollarLeft(), now.CollarLeft())
	note("MP lost", int(was.Hull.MPLost), int(now.Hull.MPLost))
	note("turns stunned", int(was.Hull.Stunned), int(now.Hull.Stunned))
	if was.Hull.Immobilized != now.Hull.Immobilized || was.Hull.TurretLocked != now.Hull.TurretLocked {
		list = append(list, "its drive or turret")
	}
	for at := range rules.Locations {
		part := now.Design.PartName(at)
		note(part+" armor", int(was.Armor[at]), int(now.Armor[at]))
		note(part+" rear armor", int(was.RearArmor[at]), int(now.RearArmor[at]))
		note(part+" structure", int(was.Structure[at]), int(now.Structure[at]))
		for i, slot := range now.Design.Layout[at] {
			bit := uint16(1) << i
			wasHit := was.Hits[at]&bit != 0
			isHit := now.Hits[at]&bit != 0
			if isHit && !wasHit {
				list = append(list, part+" "+slot.Name+" hit")
			} else if wasHit && !isHit {
				list = append(list, part+" "+slot.Name+" mended")
			}
		}
	}
	for i := range now.Weapons {
		note(now.Design.Mounts[i].Name+" delay", int(was.Weapons[i].Delay), int(now.Weapons[i].Delay))
	}
	for i, bin := range now.Design.Bins {
		note(bin.Weapon.Name+" shots", int(was.Ammo[i].Shots), int(now.Ammo[i].Shots))
	}
	return strings.Join(list, ", ")
}
