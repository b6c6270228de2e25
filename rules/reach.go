package rules

import (
	"slices"

	"mechduel/maps"
)

// Reach is every place that one gait can take a 'Mech, with the best path to each.
type Reach struct {
	Gait  Gait
	nodes []node
	best  map[stance]int32
}

type stance struct {
	hex    maps.Hex
	facing maps.Facing
}

type node struct {
	Leg
	parent int32
	// risk adds up how many rolls in 36 would fail along the way.
	risk int16
}

// better prefers the safer path, then the one that is harder to hit, then the cheaper.
func (n *node) better(than *node) bool {
	if n.risk != than.risk {
		return n.risk < than.risk
	}
	if a, b := TargetMovement(int(n.Hexes)), TargetMovement(int(than.Hexes)); a != b {
		return a > b
	}
	return n.MP < than.MP
}

// Reach searches in order of MP, keeping a dearer path only if it is safer.
func (f Field) Reach(m *Mech, g Gait) Reach {
	r := Reach{Gait: g, best: map[stance]int32{}}
	allowance, err := m.Allowance(g)
	if err != nil {
		return r
	}
	type state struct {
		stance
		level             maps.Level
		turned, reversing bool
	}
	leastRisk := map[state]int16{}
	byMP := make([][]int32, allowance+1)
	r.nodes, byMP[0] = []node{{Leg: m.firstLeg(), parent: -1}}, []int32{0}
	skill := m.PilotingTarget(g.Mode).Need()
	for mp := range byMP {
		slices.SortStableFunc(byMP[mp], func(a, b int32) int {
			return int(r.nodes[a].risk-r.nodes[b].risk)<<8 + int(r.nodes[b].Hexes-r.nodes[a].Hexes)
		})
		for _, i := range byMP[mp] {
			n := r.nodes[i]
			key := state{stance{n.At.Hex, n.Facing}, n.At.Level, n.Facing != n.Heading, n.reversing}
			if old, ok := leastRisk[key]; ok && old <= n.risk {
				continue
			}
			leastRisk[key] = n.risk
			r.offer(i)
			for _, pace := range [...]Pace{Forward, TurnLeft, TurnRight, Backward, StepLeft, StepRight} {
				if leg, refusal := f.advance(m, g.Mode, &n.Leg, pace); refusal == "" && int(leg.MP) <= allowance {
					byMP[leg.MP] = append(byMP[leg.MP], int32(len(r.nodes)))
					r.nodes = append(r.nodes, node{leg, i, n.risk + leg.risk(skill)})
				}
			}
		}
	}
	if f.minimumMove(m, g, Path(Forward)) {
		leg, _ := f.advance(m, Walk, &r.nodes[0].Leg, Forward)
		r.nodes = append(r.nodes, node{leg, 0, leg.risk(skill)})
		r.offer(int32(len(r.nodes) - 1))
	}
	return r
}

func (l *Leg) risk(skill int) (ways int16) {
	for _, c := range l.Checks() {
		ways += int16(36 - c.Cause.ways(skill+int(c.Modifier)))
	}
	return ways
}

func (r *Reach) offer(i int32) {
	n := &r.nodes[i]
	if n.Squeezing || r.Gait.Mode.Complex() && n.Entered == 0 {
		return
	}
	at := stance{n.At.Hex, n.Facing}
	if old, ok := r.best[at]; !ok || n.better(&r.nodes[old]) {
		r.best[at] = i
	}
}

// Path is the best path that ends in a hex with a facing.
func (r *Reach) Path(h maps.Hex, facing maps.Facing) (Path, bool) {
	i, ok := r.best[stance{h, facing}]
	var paces []byte
	for ; ok && r.nodes[i].parent >= 0; i = r.nodes[i].parent {
		paces = append(paces, byte(r.nodes[i].Pace))
	}
	slices.Reverse(paces)
	return Path(paces), ok
}

// Hexes lists the hexes that can be reached, nearest first.
func (r *Reach) Hexes() (hexes []maps.Hex) {
	listed := map[maps.Hex]bool{}
	for i := range r.nodes {
		at := stance{r.nodes[i].At.Hex, r.nodes[i].Facing}
		if _, ok := r.best[at]; ok && !listed[at.hex] {
			listed[at.hex] = true
			hexes = append(hexes, at.hex)
		}
	}
	return hexes
}
