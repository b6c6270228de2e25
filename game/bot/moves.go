package bot

import (
	"mechduel/game"
	"mechduel/game/task"
	"mechduel/maps"
	"mechduel/rules"
)

// option is one way to spend the Movement Phase.
type option struct {
	stance
	// bound is where it will next stand: the same place, unless it is in the air.
	bound maps.Position
	// reach has its path, if it goes along the ground; otherwise it is the command.
	reach   *rules.Reach
	command game.Command
	// cost is what it risks on the way.
	cost float64

	mine   attack
	theirs float64
	// placing is the worth of where it ends, and score that of the whole.
	placing, score float64
}

// options lists what a fighter could do on the ground, from standing still to a sprint.
func (m *mind) options(f, enemy *fighter, sprint bool) []option {
	still := f.now()
	all := make([]option, 1, 256)
	all[0] = option{stance: still, bound: f.At, command: game.Pass{}}
	if f.Prone && f.CanStand() == nil {
		return append(all, m.risings(f, enemy)...)
	}
	modes := []rules.Mode{rules.Walk, rules.Run, rules.Sprint}
	if !sprint || f.Orders.Actions < game.ComplexAction {
		modes = modes[:2]
	}
	second := m.s.HasMoved(enemy.id) || f != m.me
	for _, mode := range modes {
		task.Yield()
		gait := rules.Gait{Mode: mode}
		allowance, _ := f.Allowance(gait)
		reach := new(m.s.Field(f.id).Reach(&f.Mech, gait))
		unsteady := 0.0
		if check, due := f.Unsteady(mode); due {
			unsteady = f.toppling(check.Cause)
		}
		for leg, falls := range reach.Ends() {
			if leg.MP == 0 || mode == rules.Sprint && int(leg.MP) < allowance-2 {
				continue
			}
			o := option{bound: leg.At, reach: reach, cost: unsteady + 1.2*falls*f.falling(), stance: stance{
				at:      leg.At,
				facing:  leg.Facing,
				mode:    mode,
				hexes:   int8(leg.Hexes),
				heat:    still.heat + mode.Heat(),
				prone:   leg.Prone,
				attacks: still.attacks && !mode.Complex() && f.Orders.Actions >= game.ComplexAction,
			}}
			o.charges = second && o.attacks && int(leg.MP) < allowance && leg.Pace != rules.Backward
			all = append(all, o)
			if mode == rules.Run && f == m.me && o.attacks && leg.Hexes > 2 && m.level > game.Rookie {
				o.mode = rules.Evade
				o.attacks = false
				o.charges = false
				all = append(all, o)
			}
		}
	}
	return all
}

func (m *mind) risings(f, enemy *fighter) (all []option) {
	o := option{stance: f.now(), bound: f.At}
	o.mode = rules.Stand
	o.prone = false
	o.aim = 0
	o.heat = o.heat + rules.StandingHeat
	o.attacks = o.attacks && f.Orders.Actions >= game.ComplexAction
	if !f.StandsFreely() {
		o.cost = f.toppling(rules.StandingUp)
	}
	for turn := range int(maps.Facings) {
		o.facing = f.At.Hex.Toward(enemy.At.Hex).Turn(turn)
		o.command = game.StandUp{Facing: o.facing}
		all = append(all, o)
	}
	return all
}

// jumps lists some jumps: every hop to its full reach or next to the enemy, and a spread of longer ones.
func (m *mind) jumps() (all []option) {
	me, foe := m.me, m.foes[0]
	var goals []maps.Hex
	ring := func(center maps.Hex, radius, every int) {
		n := 0
		for h := range center.Ring(radius) {
			n++
			if n%every == 0 {
				goals = append(goals, h)
			}
		}
	}
	if me.Airborne() {
		goals = append(goals, me.Flight.To)
		for radius := 1; radius <= me.Flight.Speed/2; radius++ {
			ring(me.Flight.To, radius, 1)
		}
	} else {
		mp := me.JumpMP(&m.s.Board)
		if me.CanJump(&m.s.Board) == nil {
			goals = append(goals, foe.At.Hex)
			ring(me.At.Hex, mp, 1)
			ring(me.At.Hex, mp+1, 1)
			ring(me.At.Hex, 2*mp, 2)
			ring(me.At.Hex, 3*mp, 3)
			for _, at := range m.route().Ahead(me.At, me.Design.Scales().Hexes*mp) {
				goals = append(goals, at.Hex)
			}
		}
	}
	for _, h := range goals {
		if o, ok := m.jump(h); ok {
			all = append(all, o)
		}
	}
	return all
}

func (m *mind) jump(to maps.Hex) (o option, ok bool) {
	me := m.me
	foe := m.foes[0]
	c := game.Jump{To: to}
	leap, err := m.s.Leap(c)
	if err != nil {
		return o, false
	}
	c.Facing = leap.End.Hex.Toward(foe.At.Hex)
	if leap.End.Hex == foe.At.Hex {
		c.Facing = me.At.Hex.Toward(foe.At.Hex)
	}
	o = option{bound: leap.Landing, command: c, cost: -m.w.jumping, stance: stance{
		at: leap.End, facing: c.Facing, mode: rules.Jump, hexes: int8(len(leap.Course)), heat: me.Orders.Heat + leap.Heat,
		airborne: !leap.Lands(), attacks: !leap.Hop() && me.Orders.Actions >= game.ComplexAction,
	}}
	for _, risk := range me.LandingRisks(&m.s.Board, leap.Landing) {
		o.cost += (1 - risk.Odds()) * me.falling()
		if risk.Cause == rules.Flooding {
			o.cost += rules.FloodingFalls * me.falling()
		}
	}
	if m.s.UnitAt(leap.Landing) == game.NoUnit || me.Airborne() {
		return o, true
	}
	after, err := m.s.Suppose(c)
	if err != nil || after.Actor().Orders.Strike == nil {
		return o, false
	}
	dive := *after.Actor().Orders.Strike
	strike, err := after.PlanStrike(me.id, dive)
	if err != nil || dive.Target.Unit != foe.id {
		return o, false
	}
	o.at = after.Actor().At
	o.airborne = true
	o.mine = me.weigh(strike, foe, foe.Prone, foe.brink(foe.At, c.Facing))
	return o, true
}

// commands gives the ways to make an option, the best first.
func (o *option) commands(foe game.UnitID) []game.Command {
	if o.reach == nil {
		return []game.Command{o.command}
	}
	path, _ := o.reach.Path(o.at.Hex, o.facing)
	move := game.Move{Gait: rules.Gait{Mode: o.mode}, Path: path}
	if o.mine.blow == nil || *o.mine.blow != rules.Charge {
		return []game.Command{move}
	}
	charge := move
	charge.Charge = true
	charge.Target = game.Target{Unit: foe}
	return []game.Command{charge, move}
}
