package rules

import (
	"cmp"
	"iter"
	"slices"

	"mechduel/maps"
)

// Reach is every place that one gait can take a 'Mech, with the best path to each.
type Reach struct {
	Gait  Gait
	nodes []node
	// spots has an entry for each facing in each hex of a square about the 'Mech.
	spots  []spot
	corner maps.Hex
	side   int
}

// spot holds the numbers, from 1, of the best node that ends with some hex and
// facing, and of the last that was searched on from.
type spot struct{ best, searched int32 }

type node struct {
	Leg
	// parent is an index, and sibling the number of the node searched before it in its spot.
	parent, sibling int32
	// risk adds up how many rolls in 36 would fail along the way.
	risk int16
}

// better prefers the safer path, then the one that is harder to hit, then the cheaper.
func (n *node) better(than *node) bool {
	if n.risk != than.risk {
		return n.risk < than.risk
	}
	a := TargetMovement(int(n.Hexes))
	b := TargetMovement(int(than.Hexes))
	if a != b {
		return a > b
	}
	return n.MP < than.MP
}

// covers reports whether searching on from n makes it needless to from another in its spot.
func (n *node) covers(other *node) bool {
	return n.risk <= other.risk && n.At.Level == other.At.Level && n.Reversing == other.Reversing &&
		(!n.drive.governed || n.drive == other.drive && n.Entered == other.Entered) &&
		(n.turnPaid || !other.turnPaid) && (!n.offRoad || other.offRoad) &&
		(n.Facing != n.Heading) == (other.Facing != other.Heading)
}

func (r *Reach) spot(h maps.Hex, f maps.Facing) *spot {
	col := int(h.Col - r.corner.Col)
	row := int(h.Row - r.corner.Row)
	if col < 0 || row < 0 || col >= r.side || row >= r.side || !f.Valid() {
		return &spot{}
	}
	return &r.spots[(row*r.side+col)*int(maps.Facings)+int(f)]
}

func (r *Reach) covered(n *node) bool {
	for i := r.spot(n.At.Hex, n.Facing).searched; i != 0; i = r.nodes[i-1].sibling {
		if r.nodes[i-1].covers(n) {
			return true
		}
	}
	return false
}

// Reach searches in order of MP, keeping a dearer path only if it is safer.
func (f Field) Reach(m *Mech, g Gait) Reach {
	r := Reach{Gait: g}
	allowance, err := m.Allowance(g)
	if err != nil {
		return r
	}
	first := f.firstLeg(m)
	farthest := max(1, first.limit(m, allowance))
	r.side = 2*farthest + 1
	r.corner = maps.Hex{Col: m.At.Hex.Col - int16(farthest), Row: m.At.Hex.Row - int16(farthest)}
	r.spots = make([]spot, r.side*r.side*int(maps.Facings))
	r.nodes = append(make([]node, 0, len(r.spots)/2), node{Leg: first, parent: -1})
	byMP := make([][]int32, farthest+1)
	byMP[0] = []int32{0}
	skill := m.PilotingTarget(g.Mode).Need()
	paces := m.pacesFor(g.Mode)
	if m.Governed(g.Mode) {
		paces = drivingPaces
		byMP[0] = r.startAtEachSpeed(m)
	}
	for mp := range byMP {
		slices.SortFunc(byMP[mp], func(a, b int32) int {
			x, y := &r.nodes[a], &r.nodes[b]
			return cmp.Or(int(x.risk-y.risk), int(y.Hexes-x.Hexes), int(a-b))
		})
		// A free turn adds to this list while it is being read.
		for k := 0; k < len(byMP[mp]); k++ {
			i := byMP[mp][k]
			n := r.nodes[i]
			if r.covered(&n) {
				continue
			}
			at := r.spot(n.At.Hex, n.Facing)
			r.nodes[i].sibling = at.searched
			at.searched = i + 1
			r.offer(i)
			if mp == n.limit(m, allowance) && !n.turnPaid {
				continue
			}
			for _, pace := range paces {
				leg, refusal := f.advance(m, g.Mode, &n.Leg, pace)
				if refusal != "" || int(leg.MP) > leg.limit(m, allowance) {
					continue
				}
				next := node{Leg: leg, parent: i, risk: n.risk + leg.risk(skill)}
				if !r.covered(&next) {
					byMP[leg.MP] = append(byMP[leg.MP], int32(len(r.nodes)))
					r.nodes = append(r.nodes, next)
				}
			}
		}
	}
	if f.minimumMove(m, g, Path(Forward)) && !m.Governed(g.Mode) {
		leg, _ := f.advance(m, Walk, &r.nodes[0].Leg, Forward)
		r.nodes = append(r.nodes, node{Leg: leg, risk: leg.risk(skill)})
		r.offer(int32(len(r.nodes) - 1))
	}
	return r
}

// startAtEachSpeed replaces the first node with one for each speed that is open to the unit, and lists them.
func (r *Reach) startAtEachSpeed(m *Mech) (starts []int32) {
	first := r.nodes[0]
	r.nodes = r.nodes[:0]
	slowest, fastest := m.speedsOpen()
	for speed := slowest; speed <= fastest; speed++ {
		first.driveAt(m, speed)
		starts = append(starts, int32(len(r.nodes)))
		r.nodes = append(r.nodes, first)
	}
	return starts
}

// pacesFor lists the paces that are worth trying in a mode.
func (m *Mech) pacesFor(mode Mode) []Pace {
	switch {
	case m.sureFooted():
		return []Pace{Forward, TurnLeft, TurnRight, Backward, StepLeft, StepRight}
	case mode.Running(), m.Design.Motive().Swarms:
		return []Pace{Forward, TurnLeft, TurnRight}
	}
	return []Pace{Forward, TurnLeft, TurnRight, Backward}
}

// FloodingFalls is how many falls a flooded location counts as, when paths are compared.
const FloodingFalls = 8

// risk is how many rolls in 36 would fail, summed over the leg's checks.
func (l *Leg) risk(skill int) (ways int16) {
	for _, c := range l.Checks() {
		ways += int16(36 - c.Cause.ways(skill+l.drive.speed.Modifier()+int(c.Modifier), MinesNeed))
		if c.Cause.IsStunt() {
			ways++ // even one that cannot fail costs the attack
		}
		if c.Cause == Flooding || c.Cause == Flames {
			ways += 36 * (FloodingFalls - 1)
		}
	}
	return ways
}

// offer makes a node the best way to its hex and facing, if a move may end there and no better way is known.
func (r *Reach) offer(i int32) {
	n := &r.nodes[i]
	tooShort := n.drive.governed && int(n.Entered) < n.drive.speed.Least()
	if n.Squeezing || tooShort || r.Gait.Mode.Complex() && n.Entered == 0 {
		return
	}
	if at := r.spot(n.At.Hex, n.Facing); at.best == 0 || n.better(&r.nodes[at.best-1]) {
		at.best = i + 1
	}
}

// Path is the best path that ends in a hex with a facing.
func (r *Reach) Path(h maps.Hex, facing maps.Facing) (Path, bool) {
	i := r.spot(h, facing).best - 1
	var paces []byte
	for ; i >= 0 && r.nodes[i].parent >= 0; i = r.nodes[i].parent {
		paces = append(paces, byte(r.nodes[i].Pace))
	}
	slices.Reverse(paces)
	return Path(paces), i >= 0
}

// Ends yields the last leg of each best path, and how many of its rolls would fail on average.
func (r *Reach) Ends() iter.Seq2[*Leg, float64] {
	return func(yield func(*Leg, float64) bool) {
		for i := range r.nodes {
			n := &r.nodes[i]
			if int(r.spot(n.At.Hex, n.Facing).best) == i+1 && !yield(&n.Leg, float64(n.risk)/36) {
				return
			}
		}
	}
}

// Hexes lists the hexes that can be reached, nearest first.
func (r *Reach) Hexes() (hexes []maps.Hex) {
	listed := map[maps.Hex]bool{}
	for leg := range r.Ends() {
		if !listed[leg.At.Hex] {
			listed[leg.At.Hex] = true
			hexes = append(hexes, leg.At.Hex)
		}
	}
	return hexes
}

// Stride is one hex walked straight ahead from anywhere, for planning beyond this turn.
func (f Field) Stride(m *Mech, from maps.Position, direction maps.Facing) (Leg, bool) {
	leg, refusal := f.advance(m, Walk, &Leg{At: from, Facing: direction, Heading: direction, Aloft: m.Aloft}, Forward)
	return leg, refusal == ""
}
