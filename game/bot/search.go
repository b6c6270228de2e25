package bot

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"mechduel/game"
	"mechduel/game/task"
	"mechduel/game/way"
	"mechduel/maps"
	"mechduel/rules"
)

// searchWidth is how many of its own options a champion tries the enemy's replies to.
const searchWidth = 28

// move weighs every option, and gives the best that the engine accepts.
func (p *planner) move() Advice {
	ranked := p.rankedMoves()
	onlyStays := !slices.ContainsFunc(ranked, func(o *option) bool { return o.stance != ranked[0].stance })
	if p.me.Coasts() && onlyStays {
		if brake, ok := p.emergencyStop(); ok {
			return advise("it is about to crash", brake)
		}
	}
	for _, o := range ranked {
		if c, legal := p.commandFor(o); legal {
			return advise(p.explain(o), c)
		}
	}
	return advise("it has no move to make", game.Pass{})
}

// commandFor is the best way to make an option, if the engine accepts any.
func (p *planner) commandFor(o *option) (c game.Command, legal bool) {
	for _, c := range o.commands(p.foes[0].id) {
		if p.s.Check(c) == nil {
			return c, true
		}
	}
	return nil, false
}

// rankedMoves lists every option, the best first. Those that replies were tried against come twice.
func (p *planner) rankedMoves() []*option {
	me := p.me
	foe := p.foes[0]
	var options []option
	if !me.Airborne() {
		farEnoughToSprint := p.mpToEnemy(me.At, me.Facing) > float64(2*me.Design.Walk+2)
		options = p.options(me, foe, farEnoughToSprint)
	}
	options = append(options, p.jumps()...)

	expected := make([]stance, len(p.foes))
	for i, each := range p.foes {
		expected[i] = p.expectedStance(each)
	}
	ranked := make([]*option, len(options))
	for i := range options {
		ranked[i] = &options[i]
		if i%64 == 0 {
			task.Yield()
		}
		p.score(ranked[i], expected)
	}
	rank(ranked)
	const fastestToSearch = 6 // in a battle, where there are many decisions to wait for
	affordable := !p.s.Rules().Battle || len(p.foes) == 1 && foe.WalkMP() <= fastestToSearch
	if p.level >= game.Champion && affordable && !p.hasMoved(foe.id) && !foe.Airborne() {
		ranked = append(p.searchReplies(ranked), ranked...)
	}
	return ranked
}

// rank sorts options, the best first.
func rank(options []*option) {
	slices.SortStableFunc(options, func(a, b *option) int { return cmp.Compare(b.score, a.score) })
}

// expectedStance is the stance that an enemy is in or, if it has yet to move, is likely to take.
func (p *planner) expectedStance(foe *fighter) stance {
	st := foe.currentStance()
	if !p.hasMoved(foe.id) && foe.WalkMP() > 0 && !foe.Prone {
		st.mode = rules.Walk
		st.aim = 0
		st.hexes = int8(foe.WalkMP() - 1)
		st.facing = foe.At.Hex.Toward(p.me.At.Hex)
	}
	return st
}

// score weighs an option against where the enemies are expected to be.
func (p *planner) score(o *option, expected []stance) {
	for i, foe := range p.foes {
		st := &expected[i]
		moved := p.hasMoved(foe.id)
		mine := p.attack(p.me, &o.stance, foe, st)
		if !moved && p.level > game.Rookie {
			mine.worth *= p.w.firstMoveShare
		}
		if mine.worth > o.mine.worth && (o.mine.blow == nil || o.attacks) {
			o.mine = mine
		}
		if p.w.caution == 0 {
			continue
		}
		theirs := p.attack(foe, st, p.me, &o.stance).worth
		if !moved {
			theirs = max(theirs, p.rushThreat(foe, &o.stance))
		}
		o.theirs += theirs
	}
	heatAfter := p.me.Heat + o.heat - p.me.cooling
	o.position = p.positionWorth(o, &expected[0]) - o.cost - p.me.heatCost(heatAfter)
	if p.goal != nil {
		o.position += p.goalWorth(o)
	}
	o.score = o.position + o.mine.worth - p.w.caution*o.theirs
}

// rushThreat guesses at the worth of the kick that an enemy could run in to give.
func (p *planner) rushThreat(foe *fighter, to *stance) float64 {
	runMP, _ := foe.Allowance(rules.Gait{Mode: rules.Run})
	steps := float64(foe.At.Hex.Distance(to.at.Hex) - 1)
	turns := math.Floor(way.OffAxis(foe.At.Hex.Bearing(0, to.at.Hex), foe.Facing))
	neededMP := steps + turns
	if !foe.Design.IsMech() || to.airborne || foe.Prone || foe.Recovering > 0 || neededMP > float64(runMP) {
		return 0
	}
	// The enemy is taken to arrive face to face.
	from := stance{at: to.at, facing: to.facing.Reverse(), mode: rules.Walk, attacks: true}
	from.at.Hex = to.at.Hex.Neighbor(to.facing)
	if neededMP > float64(foe.WalkMP()) {
		from.mode = rules.Run
	}
	ahead := maps.Bearing(to.facing) * bearingsPerHexside
	faceToFace := &line{hexes: 1, out: (ahead + bearings/2) % bearings, back: ahead}
	return p.w.rushFear * foe.bestBlow(&from, p.me, to, faceToFace).worth
}

// positionWorth is what being somewhere is worth after this turn.
func (p *planner) positionWorth(o *option, enemy *stance) float64 {
	me := p.me
	foe := p.foes[0]
	sight := p.line(&o.stance, enemy)
	mpToEnemy := p.mpToEnemy(o.destination, o.facing)
	worth := -p.hazardCost(o.destination)
	if o.prone && me.CanStand() == nil {
		// Staying down costs more, the easier it would be to stand.
		standingOdds := me.PilotingTarget(rules.Stand).Odds()
		worth -= p.w.fall / max(0.6, 1.6-standingOdds) * 1.5
	}
	if !sight.open {
		// Out of sight the way is all that matters, and it must be worth the heat and a roll or two.
		return worth - p.w.closing*(2*mpToEnemy+2)
	}
	hexes := float64(sight.hexes)
	if likedRange := float64(p.style.Range); likedRange > 0 && p.w.futureFire > 0 {
		worth -= 4 * p.w.closing * math.Abs(hexes-likedRange)
	} else {
		worth -= p.w.closing * (mpToEnemy + min(mpToEnemy, hexes))
	}
	cover := float64(p.line(enemy, &o.stance).cover)
	turnedAway := max(0, way.OffAxis(sight.out, o.facing)-0.5)
	worth += p.w.cover*cover - p.w.facing*turnedAway

	// Kicks count in full from the next hex, and for nothing from ten hexes beyond it.
	nearness := max(0, 1-float64(sight.hexes-1)/10)
	dealt := max(me.sustainedDamage(sight.hexes), nearness*p.w.melee*me.sustainedKickDamage()) * foe.worthPerPoint()
	taken := max(foe.sustainedDamage(sight.hexes), nearness*foe.sustainedKickDamage()) * me.worthPerPoint()
	return worth + p.w.futureFire*(dealt-taken)
}

// hazardCost is the cost of waiting in a place for the End Phase.
func (p *planner) hazardCost(at maps.Position) (cost float64) {
	const (
		edgeCost   = 1.5      // of standing by a pit, or where a push would leave the arena
		riseChance = 1.0 / 18 // of a lowered wall or pylon
	)
	board := &p.s.Board
	me, foe := p.me, p.foes[0]
	c := board.At(at.Hex)
	switch {
	case c.Fire && !me.Design.IsMech():
		cost = me.value * win * failChance(rules.SurvivesFire)
	case c.Fire:
		cost = me.heatCost(me.Heat+me.Design.Scales().FromDuel(rules.FireStayingHeat)) - me.heatCost(me.Heat)
	case c.Falls:
		cost = me.pilotingRollCost(rules.UnderTheFalls)
	case c.Hydraulic() && !c.Raised:
		cost = riseChance * me.fallCost()
	case c.Holed(at.Level):
		cost = edgeCost
	}
	if me.Design.Kind == rules.InfantryKind && !(&rules.Mech{At: at}).Sheltered(board) {
		cost += edgeCost
	}
	foeIsNear := foe.Design.IsMech() && at.Hex.Distance(foe.At.Hex) <= 2*foe.Design.Walk
	if p.level > game.Rookie && foeIsNear && rules.AtTheEdge(board, at.Hex) {
		cost += edgeCost
	}
	return cost
}

// searchReplies scores the most promising options again, each against every move that the enemy could answer with.
func (p *planner) searchReplies(ranked []*option) (searched []*option) {
	const mostPerHex = 3
	me, foe := p.me, p.foes[0]
	replies := p.options(foe, me, false)
	perHex := map[maps.Hex]int{}
	for _, o := range ranked {
		perHex[o.at.Hex]++
		if perHex[o.at.Hex] > mostPerHex {
			continue
		}
		task.Yield()
		again := *o
		if o.mine.blow == nil || o.attacks {
			guess := o.score - o.position
			again.score = o.position + p.w.worstCase*p.worstReply(&again, replies) + (1-p.w.worstCase)*guess
		}
		searched = append(searched, &again)
		if len(searched) == searchWidth {
			break
		}
	}
	rank(searched)
	return searched
}

// worstReply is what the turn's exchange comes to if the enemy does what is best for itself.
// It records both sides' attacks of that exchange in the option.
func (p *planner) worstReply(o *option, replies []option) (outcome float64) {
	me := p.me
	foe := p.foes[0]
	best := math.Inf(-1)
	for i := range replies {
		r := &replies[i]
		if rules.Crowds(r.at, o.at) && !o.airborne {
			continue
		}
		theirs := p.attack(foe, &r.stance, me, &o.stance)
		gain := theirs.worth - r.cost
		if gain <= best {
			continue
		}
		mine := p.attack(me, &o.stance, foe, &r.stance)
		gain -= foe.w.caution * mine.worth
		if gain > best {
			best = gain
			outcome = mine.worth + r.cost - p.w.caution*theirs.worth
			o.mine = mine
			o.theirs = theirs.worth
		}
	}
	return outcome
}

// explain says in a phrase what an option is for.
func (p *planner) explain(o *option) string {
	foe := p.foes[0]
	enemy := foe.currentStance()
	l := p.line(&o.stance, &enemy)
	recycling := !slices.ContainsFunc(p.me.guns, func(g gun) bool { return g.ready }) && len(p.me.guns) > 0
	behind := rules.SideAt(l.back.From(foe.Facing)) == rules.Rear && p.s.HasMoved(foe.id)
	switch {
	case o.mode == rules.Stand:
		return "a prone 'Mech is an easy mark"
	case p.goal != nil && o.mine.worth == 0:
		return "it makes for " + p.goal.Hex.String()
	case o.mine.blow != nil && behind:
		return "it gets behind them for a " + o.mine.blow.String()
	case o.mine.blow != nil:
		return "it sets up a " + p.me.Design.BlowName(*o.mine.blow)
	case o.mine.worth > 0 && behind:
		return "it has a shot at their thin rear armor"
	case o.mine.worth > 0 && o.mode == rules.Still:
		return "standing still gives the surest shot"
	case o.mine.worth > 0 && o.theirs == 0:
		return "it has a shot, and they have no good one"
	case o.mine.worth > 0:
		return fmt.Sprintf("it is the best trade of fire, at range %d", l.hexes)
	case recycling && o.theirs == 0:
		return "it keeps safe while its weapons recycle"
	case p.me.HeatEffects() != rules.HeatEffects{}:
		return "it needs to cool, and this is the safest way"
	case o.destination.Hex.Distance(foe.At.Hex) < p.me.At.Hex.Distance(foe.At.Hex) || !l.open:
		return "there is no good shot yet, so it closes in"
	}
	return "it gives them the worst shot"
}
