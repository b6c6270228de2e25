package bot

import (
	"math/rand/v2"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

// random tries commands by chance until one is legal. It can give any command
// but Concede, and leans toward the enemy just enough that fights happen.
type random struct{ *rand.Rand }

func newRandom(seed, stream uint64) random {
	return random{rand.New(rand.NewPCG(seed^0x5bd1e995, stream*0x9e3779b97f4a7c15+1))}
}

// tries is how many commands are proposed before it passes.
const tries = 6

// The tables that a move is drawn from. What is listed more often is likelier.
var (
	randomModes = []rules.Mode{
		rules.Walk, rules.Walk, rules.Walk, rules.Run, rules.Run, rules.Run, rules.Sprint, rules.Evade,
	}
	randomPaces = []rules.Pace{
		rules.Forward, rules.Forward, rules.Forward, rules.Forward, rules.Forward,
		rules.TurnLeft, rules.TurnRight, rules.Backward,
	}
)

// paceToward is the pace that heads for a goal.
func paceToward(at maps.Hex, facing maps.Facing, goal maps.Hex) rules.Pace {
	switch at.Toward(goal) {
	case facing:
		return rules.Forward
	case facing.Turn(1), facing.Turn(2):
		return rules.TurnRight
	default:
		return rules.TurnLeft
	}
}

func (r random) Choose(s *game.State) game.Command {
	p := s.Pending
	switch p.Question {
	case game.WhereToStart:
		return game.Deploy{Hex: pick(r, p.Hexes), Facing: r.facing()}
	case game.HowToLayOut:
		return pick(r, p.Layouts)
	case game.WhereToStep:
		if p.Optional && r.oneIn(3) {
			return game.Pass{}
		}
		return game.Step{Hex: pick(r, p.Hexes)}
	default:
	}
	for range tries {
		if c := r.propose(s); s.Check(c) == nil {
			return c
		}
	}
	return game.Pass{}
}

func pick[T any](r random, from []T) T { return from[r.IntN(len(from))] }
func (r random) oneIn(n int) bool      { return r.IntN(n) == 0 }
func (r random) facing() maps.Facing   { return maps.Facing(r.IntN(int(maps.Facings))) }

// propose makes up a command for the pending decision, which may not be legal.
func (r random) propose(s *game.State) game.Command {
	id := s.Pending.Unit
	enemies := s.Enemies(s.Pending.Unit)
	if len(enemies) == 0 || r.oneIn(12) {
		return game.Pass{}
	}
	if r.oneIn(12) {
		return r.minorAction(s.Actor())
	}
	if (s.Rules().Battle || s.Setup().Mixed()) && r.oneIn(4) {
		return r.battleAction(s)
	}
	if offers := s.Offers(); len(offers) > 0 && r.oneIn(8) {
		offered := pick(r, offers).Command
		if offered != (game.Leave{}) || s.Turn > 1 {
			return offered
		}
	}
	if lifts := s.Board.Elevators(); len(lifts) > 0 && r.oneIn(12) {
		return game.Elevate{Hex: pick(r, lifts), Up: r.oneIn(2)}
	}
	if len(s.Layout.Sections) > 0 && s.Uses(game.OptionRunningBattle) && r.oneIn(12) {
		return pick(r, append(s.Extensions(), game.Extend{}))
	}
	q := s.Pending.Question
	twist := game.Twist{Hexsides: int8(r.IntN(3) - 1)}
	switch {
	case q == game.HowToMove:
		return r.move(s, enemies[0])
	case q == game.WhetherToTwist || r.oneIn(5):
		return twist
	case q == game.WhatToFire:
		return r.fire(s, pick(r, s.Targets(id)))
	}
	targets := s.StrikeTargets(id)
	if len(targets) == 0 || !s.Actor().Design.IsMech() {
		return game.Pass{}
	}
	return game.Strike{Target: pick(r, targets), Blow: pick(r, s.Actor().Design.Blows())}
}

// battleAction proposes one of the commands that a duel between 'Mechs does not have.
func (r random) battleAction(s *game.State) game.Command {
	id := s.Pending.Unit
	anyone := game.UnitID(r.IntN(len(s.Units)))
	special := s.SpecialAttacks(id)
	switch {
	case len(special) > 0:
		return pick(r, special).Command
	case len(s.ReadyBatteries()) > 0:
		return game.CallFire{Battery: pick(r, s.ReadyBatteries()), Hex: s.Units[anyone].At.Hex}
	}
	return pick(r, []game.Command{
		game.Choose{Unit: anyone},
		game.Twist{Hexsides: pick(r, s.Twists(id))},
		game.Jump{To: s.Units[anyone].At.Hex, Dive: r.oneIn(2)},
	})
}

// freeFire gives some fire any of the unit's weapons, and a spotter if it needs one.
func (r random) freeFire(s *game.State, c game.Fire) game.Fire {
	all := s.Actor().AllWeapons()
	c.Trigger = game.Trigger{Picked: all & rules.WeaponSet(r.Uint64()|r.Uint64())}
	c.More = r.oneIn(2)
	if spotters := s.Spotters(s.Pending.Unit, c.Target); len(spotters) > 0 {
		c.Indirect = true
		c.Spotter = pick(r, spotters)
	}
	return c
}

// minorAction proposes one of the small actions.
func (r random) minorAction(u *game.Unit) game.Command {
	if len(u.Weapons) == 0 {
		return game.PickUpClub{}
	}
	mount := r.IntN(len(u.Weapons))
	if r.oneIn(30) {
		return game.Eject{Mount: mount}
	}
	if r.oneIn(15) {
		return game.Reconfigure{TIC: rules.TIC(r.IntN(int(rules.TICs))), Mounts: r.Perm(len(u.Weapons))[:mount+1]}
	}
	setting, has := u.Design.OtherSetting(mount)
	if has && r.oneIn(2) {
		return game.SetWeapon{Mount: mount, Setting: pick(r, []rules.Setting{rules.Normal, setting})}
	}
	return pick(r, []game.Command{
		game.PickUpClub{}, game.Tag{},
		game.Override{Mount: mount}, game.Inhibitor{Mount: mount}, game.HotLoad{Mount: mount},
	})
}

func (r random) move(s *game.State, enemy game.UnitID) game.Command {
	u := s.Actor()
	goal := s.Units[enemy].At.Hex
	switch {
	case u.Prone && !r.oneIn(4):
		return game.StandUp{Facing: r.facing()}
	case u.Airborne():
		return game.Jump{To: u.Flight.To.Neighbor(r.facing()), Facing: u.At.Hex.Toward(goal)}
	case u.Design.Jump > 0 && r.oneIn(8):
		to := goal
		for range r.IntN(2 * u.Design.Jump) {
			to = to.Neighbor(r.facing())
		}
		return game.Jump{To: to, Facing: r.facing()}
	}
	return r.groundMove(s, enemy)
}

// groundMove proposes a path that either wanders or heads for the enemy, and may end in a charge.
func (r random) groundMove(s *game.State, enemy game.UnitID) game.Command {
	u := s.Actor()
	goal := s.Units[enemy].At.Hex
	c := game.Move{Gait: rules.Gait{Mode: pick(r, randomModes)}}
	c.MASC = c.Mode != rules.Walk && u.Design.Has(rules.MASC) && r.oneIn(4)
	allowance, _ := u.Allowance(c.Gait)
	path := make([]byte, 0, 16)
	at := u.At.Hex
	facing := u.Facing
	seeking := !r.oneIn(3)
	for range 1 + r.IntN(max(1, allowance)) {
		pace := pick(r, randomPaces)
		if seeking {
			pace = paceToward(at, facing, goal)
		}
		if pace == rules.Forward && at.Neighbor(facing) == goal {
			c.Charge = r.oneIn(2)
			c.Target = game.Target{Unit: enemy}
			break
		}
		path = append(path, byte(pace))
		switch pace {
		case rules.Forward:
			at = at.Neighbor(facing)
		case rules.Backward:
			at = at.Neighbor(facing.Reverse())
		case rules.TurnLeft:
			facing = facing.Turn(-1)
		default:
			facing = facing.Turn(1)
		}
	}
	c.Path = rules.Path(path)
	if r.oneIn(20) {
		c.Path = c.Path.Then(pick(r, []rules.Pace{rules.Drop, rules.StepLeft, rules.StepRight}))
	}
	return c
}

func (r random) fire(s *game.State, target game.Target) game.Command {
	c := game.Fire{Target: target, Trigger: game.Trigger{TIC: rules.TIC(r.IntN(int(rules.TICs)))}}
	if weapons := len(s.Actor().Weapons); weapons > 0 && !r.oneIn(3) {
		c.Trigger = game.OneWeapon(r.IntN(weapons))
	}
	// The hotter it is, the likelier it holds its fire.
	if rules.Heat(r.IntN(60)) < s.Actor().Heat {
		return game.Pass{}
	}
	switch r.IntN(30) {
	case 0:
		c.Aim.Area = rules.Area(r.IntN(int(rules.Areas)))
	case 1:
		c.Aim = rules.AimedShot{AtWeapon: true, Mount: r.IntN(4)}
	case 2:
		c.Aim = rules.AimedShot{AtLocation: true, Location: rules.Location(r.IntN(int(rules.Locations)))}
	case 3:
		return game.TakeAim{Target: target}
	}
	c.Interlock = s.Uses(game.OptionInterlock) && r.oneIn(2)
	if s.Rules().FreeFire {
		return r.freeFire(s, c)
	}
	return c
}
