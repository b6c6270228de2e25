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
	// destination is where it will next stand: the same place, unless it is in the air.
	destination maps.Position
	// reach has its path, if it goes along the ground; otherwise it is the command.
	reach   *rules.Reach
	command game.Command
	// cost is what it risks on the way.
	cost float64

	// mine is its best attack from there, and theirs the worth of the enemies' attacks on it.
	mine   attack
	theirs float64
	// position is the worth of where it ends, and score that of the whole.
	position, score float64
}

// options lists what a fighter could do on the ground, from standing still to a sprint.
func (p *planner) options(f, enemy *fighter, sprint bool) []option {
	still := f.currentStance()
	all := make([]option, 1, 256)
	all[0] = option{stance: still, destination: f.At, command: game.Pass{}}
	if f.Hull.Overturned {
		all[0].command = game.RightItself{}
	}
	if f.Coasts() {
		all[0].cost = win // it would not stay where it is, so this is a last resort
	}
	if f.Prone && f.CanStand() == nil {
		return append(all, p.standUpOptions(f, enemy)...)
	}
	modes := []rules.Mode{rules.Walk, rules.Run}
	if sprint && f.Orders.Actions >= game.ComplexAction {
		modes = append(modes, rules.Sprint)
	}
	movesSecond := p.s.HasMoved(enemy.id) || f != p.me
	for _, mode := range modes {
		task.Yield()
		gait := rules.Gait{Mode: mode}
		allowance, _ := f.Allowance(gait)
		field := p.s.Field(f.id)
		reach := p.reaches[mode]
		if reach == nil {
			reach = new(field.Reach(&f.Mech, gait))
		}
		unsteady := 0.0
		if check, due := f.Unsteady(mode); due {
			unsteady = f.pilotingRollCost(check.Cause)
		}
		for leg, falls := range reach.Ends() {
			facesAnyWay := f.Design.Motive().Swarms && leg.Pace != rules.Forward
			if leg.MP == 0 || facesAnyWay || mode == rules.Sprint && int(leg.MP) < allowance-2 {
				continue
			}
			o := option{destination: leg.At, reach: reach, cost: unsteady + 1.2*falls*f.fallCost()}
			o.cost += f.momentumCost(field, leg)
			o.stance = stance{
				at:      leg.At,
				facing:  leg.Facing,
				mode:    mode,
				hexes:   int8(leg.Hexes),
				heat:    still.heat + mode.Heat(),
				prone:   leg.Prone,
				low:     still.low,
				attacks: still.attacks && !mode.Complex() && !leg.Stunted() && f.Orders.Actions >= game.ComplexAction,
			}
			o.charges = movesSecond && o.attacks && int(leg.MP) < allowance && leg.Pace != rules.Backward
			all = append(all, o)
			canEvade := mode == rules.Run && f == p.me && !f.AtStandardScale()
			if canEvade && o.attacks && leg.Hexes > 2 && p.level > game.Rookie {
				o.mode = rules.Evade
				o.attacks = false
				o.charges = false
				all = append(all, o)
			}
		}
	}
	return all
}

// standUpOptions lists standing up in each facing, that toward the enemy first.
func (p *planner) standUpOptions(f, enemy *fighter) (all []option) {
	o := option{stance: f.currentStance(), destination: f.At}
	o.mode = rules.Stand
	o.prone = false
	o.aim = 0
	o.heat += f.Design.Scales().FromDuel(rules.StandingHeat)
	o.attacks = o.attacks && f.Orders.Actions >= game.ComplexAction
	if !f.StandsFreely() {
		o.cost = f.pilotingRollCost(rules.StandingUp)
	}
	for turn := range int(maps.Facings) {
		o.facing = f.At.Hex.Toward(enemy.At.Hex).Turn(turn)
		o.command = game.StandUp{Facing: o.facing}
		all = append(all, o)
	}
	return all
}

// jumps lists the jumps that are worth weighing.
func (p *planner) jumps() (all []option) {
	for _, h := range p.jumpGoals() {
		if o, ok := p.jump(h); ok {
			all = append(all, o)
		}
	}
	return all
}

// jumpGoals lists some hexes to jump for: the enemy's, all at a hop's full reach, a spread of farther ones and those
// on the way. In the air, they are the hexes around the present destination.
func (p *planner) jumpGoals() (goals []maps.Hex) {
	me, foe := p.me, p.foes[0]
	addRing := func(center maps.Hex, radius, everyNth int) {
		n := 0
		for h := range center.Ring(radius) {
			n++
			if n%everyNth == 0 {
				goals = append(goals, h)
			}
		}
	}
	if me.Airborne() {
		goals = append(goals, me.Flight.To)
		for radius := 1; radius <= me.Flight.Speed/2; radius++ {
			addRing(me.Flight.To, radius, 1)
		}
		return goals
	}
	if me.CanJump(&p.s.Board) != nil {
		return nil
	}
	mp := me.JumpMP(&p.s.Board)
	goals = append(goals, foe.At.Hex)
	addRing(me.At.Hex, mp, 1)
	if me.AtStandardScale() {
		for radius := max(1, mp-3); radius < mp; radius++ {
			addRing(me.At.Hex, radius, 1)
		}
		return goals
	}
	addRing(me.At.Hex, mp+1, 1)
	addRing(me.At.Hex, 2*mp, 2)
	addRing(me.At.Hex, 3*mp, 3)
	if p.goesStraight {
		return goals
	}
	for _, at := range p.route().Ahead(me.At, me.Design.Scales().Hexes*mp) {
		goals = append(goals, at.Hex)
	}
	return goals
}

// jump is the option of jumping for a hex, if that is legal.
func (p *planner) jump(to maps.Hex) (o option, ok bool) {
	me := p.me
	foe := p.foes[0]
	c := game.Jump{To: to}
	leap, err := p.s.Leap(c)
	if err != nil {
		return o, false
	}
	c.Facing = leap.End.Hex.Toward(foe.At.Hex)
	if leap.End.Hex == foe.At.Hex {
		c.Facing = me.At.Hex.Toward(foe.At.Hex)
	}
	o = option{destination: leap.Landing, command: c, cost: -p.w.jumping}
	o.stance = stance{
		at:       leap.End,
		facing:   c.Facing,
		mode:     rules.Jump,
		hexes:    int8(len(leap.Course)),
		heat:     me.Orders.Heat + leap.Heat,
		airborne: !leap.Lands(),
		low:      me.Design.Motive().Height == 1,
		attacks:  (!leap.Hop() || !p.s.Rules().CountsActions()) && me.Orders.Actions >= game.ComplexAction,
	}
	for _, risk := range me.LandingRisks(&p.s.Board, leap.Landing) {
		o.cost += (1 - risk.Odds()) * me.fallCost()
		if risk.Cause == rules.Flooding {
			o.cost += rules.FloodingFalls * me.fallCost()
		}
	}
	if p.s.Field(me.id).Free(leap.Landing) || p.s.UnitAt(leap.Landing) == game.NoUnit || me.Airborne() {
		return o, true
	}
	// Landing on a unit is Death From Above, which is tried on the nearest enemy alone.
	after, err := p.s.Suppose(c)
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
	o.attacks = false
	o.mine = me.weighStrike(strike, foe, foe.Prone, foe.displacementCost(foe.At, c.Facing))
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
