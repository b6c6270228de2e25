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
func (m *mind) move() Advice {
	me, foe := m.me, m.foes[0]
	var options []option
	if !me.Airborne() {
		options = m.options(me, foe, m.route().From(me.At, me.Facing) > float64(2*me.Design.Walk+2))
	}
	options = append(options, m.jumps()...)
	expected := make([]stance, len(m.foes))
	for i, each := range m.foes {
		expected[i] = m.expect(each)
	}
	ranked := make([]*option, len(options))
	for i := range options {
		ranked[i] = &options[i]
		if i%64 == 0 {
			task.Yield()
		}
		m.score(ranked[i], expected)
	}
	rank(ranked)
	if m.level == game.Champion && !m.s.HasMoved(foe.id) && !foe.Airborne() {
		ranked = append(m.searchReplies(ranked), ranked...)
	}
	for _, o := range ranked {
		for _, c := range o.commands(foe.id) {
			if m.s.Check(c) == nil {
				return advise(m.explain(o), c)
			}
		}
	}
	return advise("it has no move to make", game.Pass{})
}

func rank(options []*option) {
	slices.SortStableFunc(options, func(a, b *option) int { return cmp.Compare(b.score, a.score) })
}

// expect is the stance that an enemy is in or, if it has yet to move, is likely to take.
func (m *mind) expect(foe *fighter) stance {
	st := foe.now()
	if !m.s.HasMoved(foe.id) && foe.WalkMP() > 0 && !foe.Prone {
		st.mode, st.aim, st.hexes = rules.Walk, 0, int8(foe.WalkMP()-1)
		st.facing = foe.At.Hex.Toward(m.me.At.Hex)
	}
	return st
}

// score weighs an option against where the enemies are expected to be.
func (m *mind) score(o *option, expected []stance) {
	for i, foe := range m.foes {
		st := &expected[i]
		moved := m.s.HasMoved(foe.id)
		mine := m.attack(m.me, &o.stance, foe, st)
		if !moved && m.level > game.Rookie {
			mine.worth *= m.w.hope
		}
		if mine.worth > o.mine.worth && (o.mine.blow == nil || o.attacks) {
			o.mine = mine
		}
		if m.w.caution == 0 {
			continue
		}
		theirs := m.attack(foe, st, m.me, &o.stance).worth
		if !moved {
			theirs = max(theirs, m.rush(foe, &o.stance))
		}
		o.theirs += theirs
	}
	o.placing = m.placing(o, &expected[0]) - o.cost - m.me.fever(m.me.Heat+o.heat-m.me.cooling)
	o.score = o.placing + o.mine.worth - m.w.caution*o.theirs
}

// rush guesses at the worth of the kick that an enemy could run in to give.
func (m *mind) rush(foe *fighter, to *stance) float64 {
	run, _ := foe.Allowance(rules.Gait{Mode: rules.Run})
	need := float64(
		foe.At.Hex.Distance(to.at.Hex)-1,
	) + math.Floor(
		way.OffAxis(foe.At.Hex.Bearing(0, to.at.Hex), foe.Facing),
	)
	if to.airborne || foe.Prone || foe.Recovering > 0 || need > float64(run) {
		return 0
	}
	from := stance{at: to.at, facing: to.facing.Reverse(), mode: rules.Walk, attacks: true}
	from.at.Hex = to.at.Hex.Neighbor(to.facing)
	if need > float64(foe.WalkMP()) {
		from.mode = rules.Run
	}
	ahead := maps.Bearing(4 * to.facing)
	return m.w.dread * foe.bestBlow(
		&from,
		m.me,
		to,
		&line{hexes: 1, out: (ahead + bearings/2) % bearings, back: ahead},
	).worth
}

// placing is what being somewhere is worth after this turn.
func (m *mind) placing(o *option, enemy *stance) float64 {
	me := m.me
	foe := m.foes[0]
	l := m.line(&o.stance, enemy)
	distance := m.route().From(o.bound, o.facing)
	worth := -m.peril(o.bound)
	if o.prone && me.CanStand() == nil {
		worth -= m.w.fall / max(0.6, 1.6-me.PilotingTarget(rules.Stand).Odds()) * 1.5
	}
	if !l.open {
		// Out of sight the way is all that matters, and it must be worth the heat and a roll or two.
		return worth - m.w.pull*(2*distance+2)
	}
	if liked := float64(m.style.Range); liked > 0 && m.w.outlook > 0 {
		worth -= 4 * m.w.pull * math.Abs(float64(l.hexes)-liked)
	} else {
		worth -= m.w.pull * (distance + min(distance, float64(l.hexes)))
	}
	worth += m.w.cover*float64(m.line(enemy, &o.stance).cover) - m.w.facing*max(0, way.OffAxis(l.out, o.facing)-0.5)
	near := max(0, 1-float64(l.hexes-1)/10)
	mine := max(me.sustained(l.hexes), near*m.w.melee*me.kick()) * foe.perPoint()
	theirs := max(foe.sustained(l.hexes), near*foe.kick()) * me.perPoint()
	return worth + m.w.outlook*(mine-theirs)
}

// peril is the cost of waiting in a place for the End Phase.
func (m *mind) peril(at maps.Position) (cost float64) {
	const brink, riseChance = 1.5, 1.0 / 18
	board, me := &m.s.Board, m.me
	c := board.At(at.Hex)
	switch {
	case c.Fire:
		cost = me.fever(me.Heat+rules.FireStayingHeat) - me.fever(me.Heat)
	case c.Falls:
		cost = me.toppling(rules.UnderTheFalls)
	case c.Hydraulic() && !c.Raised:
		cost = riseChance * me.falling()
	case c.Holed(at.Level):
		cost = brink
	}
	if m.level > game.Rookie && at.Hex.Distance(m.foes[0].At.Hex) <= 2*m.foes[0].Design.Walk &&
		rules.AtTheEdge(board, at.Hex) {
		cost += brink
	}
	return cost
}

// searchReplies scores the most promising options again, each against every move that the enemy could answer with.
func (m *mind) searchReplies(ranked []*option) (searched []*option) {
	const mostPerHex = 3
	me, foe := m.me, m.foes[0]
	replies := m.options(foe, me, false)
	perHex := map[maps.Hex]int{}
	for _, o := range ranked {
		perHex[o.at.Hex]++
		if perHex[o.at.Hex] > mostPerHex {
			continue
		}
		task.Yield()
		again := *o
		if o.mine.blow == nil || o.attacks {
			guess := o.score - o.placing
			again.score = o.placing + m.w.worstCase*m.worstReply(&again, replies) + (1-m.w.worstCase)*guess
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
func (m *mind) worstReply(o *option, replies []option) (outcome float64) {
	me := m.me
	foe := m.foes[0]
	best := math.Inf(-1)
	for i := range replies {
		r := &replies[i]
		if rules.Crowds(r.at, o.at) && !o.airborne {
			continue
		}
		theirs := m.attack(foe, &r.stance, me, &o.stance)
		gain := theirs.worth - r.cost
		if gain <= best {
			continue
		}
		mine := m.attack(me, &o.stance, foe, &r.stance)
		gain -= foe.w.caution * mine.worth
		if gain > best {
			best = gain
			outcome = mine.worth + r.cost - m.w.caution*theirs.worth
			o.mine = mine
			o.theirs = theirs.worth
		}
	}
	return outcome
}

// explain says in a phrase what an option is for.
func (m *mind) explain(o *option) string {
	foe := m.foes[0]
	enemy := foe.now()
	l := m.line(&o.stance, &enemy)
	recycling := !slices.ContainsFunc(m.me.guns, func(g gun) bool { return g.ready }) && len(m.me.guns) > 0
	behind := rules.SideAt(l.back.From(foe.Facing)) == rules.Rear && m.s.HasMoved(foe.id)
	switch {
	case o.mode == rules.Stand:
		return "a prone 'Mech is an easy mark"
	case o.mine.blow != nil && behind:
		return "it gets behind them for a " + o.mine.blow.String()
	case o.mine.blow != nil:
		return "it sets up a " + o.mine.blow.String()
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
	case m.me.HeatEffects() != rules.HeatEffects{}:
		return "it needs to cool, and this is the safest way"
	case o.bound.Hex.Distance(foe.At.Hex) < m.me.At.Hex.Distance(foe.At.Hex) || !l.open:
		return "there is no good shot yet, so it closes in"
	}
	return "it gives them the worst shot"
}
