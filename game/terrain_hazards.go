package game

import (
	"mechduel/maps"
	"mechduel/rules"
)

// hazards are the perils that go with the terrain, on any map that has it.
var hazards = hooks{
	entered: func(r *referee, id UnitID, landing bool) {
		u := &r.Units[id]
		if !u.Design.IsMech() && r.inFlames(u) {
			r.braveFire(id)
		}
		if !r.Board.At(u.At.Hex).OnDeck(u.At.Level) && !u.Aloft {
			r.meetDragon(id)
			r.meetMines(id)
			r.shakeVibrabombs(id)
			r.tryIce(id, landing)
		}
		r.lookAround(id)
	},
	openPhase: func(r *referee) {
		for i := range r.Units {
			if r.Phase == InitiativePhase {
				r.lookAround(UnitID(i))
			}
		}
	},
	endPhase: func(r *referee) {
		for i := range r.Units {
			if u := &r.Units[i]; u.Fighting() && !u.Airborne() && !u.Prone && u.UnderFalls(&r.Board) {
				u.owe(rules.UnderTheFalls.Check())
			}
		}
	},
}

// enter tells the hooks that a unit has come into its hex.
func (r *referee) enter(id UnitID, landing bool) {
	for _, h := range r.match.hooks {
		if h.entered != nil && r.Units[id].Out == "" {
			h.entered(r, id, landing)
		}
	}
}

// meetDragon rolls for what lies under a dragon mark.
func (r *referee) meetDragon(id UnitID) {
	h := r.Units[id].At.Hex
	cell := r.Board.At(h)
	if cell.Mark != maps.Dragon {
		return
	}
	dice := r.dice.Roll(1, "the dragon mark")
	var found maps.Counter
	switch dice[0] {
	case 1:
		found = maps.MinesCounter
	case 6:
		found = maps.PitCounter
	}
	r.Board.Set(h, cell.With(found))
	r.emit(Found{Of: Of{id}, Hex: h, Dice: dice, Counter: found})
	if found == maps.PitCounter && !r.Units[id].Prone {
		r.keepFooting(id, rules.EnteringPit.Check())
	}
}

// meetMines rolls for a minefield to go off. The roll for hidden mines is logged only if they do.
func (r *referee) meetMines(id UnitID) {
	h := r.Units[id].At.Hex
	cell := r.Board.At(h)
	if !cell.Mines || cell.Vibrabomb > 0 {
		return
	}
	need, _ := r.Units[id].Mines()
	throw, blast := r.throwForMines(id, need, cell.Hidden)
	if !blast && cell.Hidden {
		return
	}
	r.emit(rolled(id, ToSetOffMines, throw, blast))
	if blast {
		cell.Hidden = false
		r.Board.Set(h, cell)
		r.blastFromBelow(id, rules.MinesDamage)
	}
}

// blastFromBelow deals a mine's damage as one hit, which never strikes the head.
func (r *referee) blastFromBelow(id UnitID, damage int) {
	_, table := r.Units[id].Mines()
	r.applyHits(impact{id: id, table: table, hidden: rules.SetOf(rules.HD), reroll: true}, damage, damage)
}

// shakeVibrabombs sets off each bomb that feels a unit come into its hex. Whoever is over one takes the blast.
func (r *referee) shakeVibrabombs(id UnitID) {
	u := &r.Units[id]
	for _, h := range r.Board.Vibrabombs() {
		bomb := r.Board.At(h)
		hexes := u.At.Hex.Distance(h)
		if !u.SetsOff(bomb, hexes) {
			continue
		}
		r.Board.Set(h, bomb.Without())
		r.emit(Detonated{
			Of:      Of{id},
			Hex:     h,
			Setting: int(bomb.Vibrabomb),
			Tons:    u.Tread(),
			Range:   hexes,
			Hidden:  bomb.Hidden,
		})
		for i := range r.Units {
			over := &r.Units[i]
			if over.Fighting() && !over.Airborne() && !over.Aloft && over.At.Hex == h && !bomb.OnDeck(over.At.Level) {
				r.blastFromBelow(UnitID(i), rules.VibrabombDamage)
			}
		}
	}
}

// throwForMines rolls for mines. For hidden ones it leaves the duel's dice alone, so that neither
// undo, nor later rolls, nor a request for real dice gives them away. A text duel's dice are all given.
func (r *referee) throwForMines(id UnitID, need int, hidden bool) (Throw, bool) {
	secret, canHide := r.dice.(rules.SecretDice)
	listed, isListed := r.dice.(interface{ Unused() int })
	scripted := isListed && listed.Unused() > 0 && !r.match.OwnDice
	if !hidden || !canHide || scripted {
		return r.throw(rules.Target{Base: need}, ForMines)
	}
	u := &r.Units[id]
	occasion := uint64(r.Turn)
	for _, part := range []int{int(id), int(u.At.Hex.Col), int(u.At.Hex.Row), u.Moved.MP} {
		occasion = occasion<<8 + uint64(part)
	}
	dice := secret.RollSecret(2, occasion)
	return Throw{Base: need, Need: need, Roll: dice.Total(), Dice: dice}, dice.Total() >= need
}

// tryIce rolls for the ice to bear a unit, and drops it to the bottom if it does not.
func (r *referee) tryIce(id UnitID, landing bool) {
	u := &r.Units[id]
	cell := r.Board.At(u.At.Hex)
	breaks := rules.IceBreaks
	if !cell.Frozen() || u.At.Level != cell.Level || !u.BreaksIce() {
		return
	}
	if landing {
		breaks = rules.IceBreaksLanding
	}
	dice := r.dice.Roll(1, ForIce)
	broke := dice.Total() >= breaks
	r.emit(rolled(id, ToBreakIce, Throw{Base: breaks, Need: breaks, Roll: dice.Total(), Dice: dice}, broke))
	if broke {
		cell.Ice = false
		r.Board.Set(u.At.Hex, cell)
		r.fallInto(id, u.At.Hex, u.At.Level)
	}
}

// lookAround rolls for each symbol that a unit can now see.
func (r *referee) lookAround(id UnitID) {
	u := &r.Units[id]
	if !u.Fighting() || !u.Placed() {
		return
	}
	for _, h := range r.Board.Symbols() {
		if rules.Look(&r.Board, u.Viewpoint(), rules.StandingAt(&r.Board, h), r.match.variant).Blocked != "" {
			continue
		}
		event := Found{Of: Of{id}, Hex: h}
		if r.UnitAt(Ground(&r.Board, h)) == NoUnit {
			event.Dice = r.dice.Roll(1, "the symbol")
			if event.Dice[0] == 1 || event.Dice[0] == 6 {
				event.Counter = maps.ObstructionCounter
			}
		}
		r.Board.Set(h, r.Board.At(h).With(event.Counter))
		r.emit(event)
	}
}

// wallDamage is the extra for a fall, while moving, against the rock in the hex that the unit now faces.
func (s *State) wallDamage(u *Unit) int {
	if s.Phase == MovementPhase && s.Board.At(u.At.Hex.Neighbor(u.Facing)).Terrain == maps.Rock {
		return rules.Tenth(u.Design.Tons)
	}
	return 0
}

// squeeze has a unit and the friend in its hex each roll to stay up.
func (r *referee) squeeze(id UnitID) {
	for i := range r.Units {
		friend := &r.Units[i]
		if UnitID(i) != id && friend.Fighting() && friend.Design.IsMech() && !friend.Prone &&
			rules.Crowds(friend.At, r.Units[id].At) {
			r.keepFooting(UnitID(i), rules.SqueezingPast.Check())
		}
	}
	r.keepFooting(id, rules.SqueezingPast.Check())
}
