package duel

import (
	"cmp"
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/ui/mapview"
	"mechduel/ui/widget"
)

// path is that of the move in hand, or empty.
func (m *movePlanner) path() rules.Path {
	move, _ := m.plan.(game.Move)
	return cmp.Or(m.stepped, move.Path)
}

var paceKeys = []struct {
	key  widget.Key
	pace rules.Pace
}{
	{widget.Up, rules.Forward},
	{widget.Down, rules.Backward},
	{widget.Left, rules.TurnLeft},
	{widget.Right, rules.TurnRight},
	{"Z", rules.StepLeft},
	{"X", rules.StepRight},
}

func (m *movePlanner) keys(u *widget.UI) {
	m.pointed, m.refusal = nil, nil
	m.facingKeys(u, m)
	enemies := m.s.Enemies(m.s.Pending.Unit)
	if len(enemies) > 1 && u.Pressed(nextTargetKey) {
		m.rivals[m.s.Pending.Unit] = nextAfter(enemies, m.enemy)
		m.setEnemy(m.rivals[m.s.Pending.Unit])
	}
	if m.pinned == rules.Jump {
		m.counterKeys(u)
		return
	}
	for _, each := range paceKeys {
		if u.Pressed(each.key) {
			m.follow(m.path().Then(each.pace))
		}
	}
	for n := 1; n <= digitKeys; n++ {
		if u.Pressed(widget.Key(fmt.Sprint(n))) {
			m.follow(m.path() + rules.Path(strings.Repeat(string(rules.Forward), n)))
		}
	}
	path := m.path()
	if u.Pressed(widget.Backspace) {
		m.follow(path[:max(0, len(path)-1)])
	}
}

// undoings are the pairs of paces where the second only takes back the first.
var undoings = strings.NewReplacer("LR", "", "RL", "", "FB", "", "BF", "", "<>", "", "><", "")

// follow plans a path that was stepped by key.
func (m *movePlanner) follow(path rules.Path) {
	if keep := len(path) - 2; keep >= 0 {
		path = path[:keep] + rules.Path(undoings.Replace(string(path[keep:])))
	}
	if path == "" {
		m.adopt(game.Pass{}, nil)
		return
	}
	if m.s.Actor().Momentum.Binds {
		m.steer(path)
		return
	}
	m.adopt(m.planner.Along(path, m.gaits()))
}

// landing is where the Jump Destination counter lies: on the unit itself, until a jump is planned.
func (m *movePlanner) landing() maps.Hex {
	if jump, ok := m.plan.(game.Jump); ok {
		return jump.To
	}
	return m.s.Actor().At.Hex
}

// counterKeys moves the Jump Destination counter, skipping any hexes where it cannot lie.
func (m *movePlanner) counterKeys(u *widget.UI) {
	const farthestSkip = 6
	for _, arrow := range mapview.ArrowSteps {
		if !u.Pressed(arrow.Key) {
			continue
		}
		h := m.landing()
		var first error
		for range farthestSkip {
			h = m.arena.Beside(h, arrow.Cols, arrow.Rows)
			jump, err := m.planner.Jump(h)
			if err == nil {
				m.adopt(jump, nil)
				m.arena.Reveal(h)
				return
			}
			first = cmp.Or(first, err)
		}
		m.refuse(first)
	}
}

func (m *movePlanner) pivot() (maps.Hex, maps.Facing, bool) {
	u := m.s.Actor()
	if m.plan != nil {
		u = m.preview(m.plan).After.Actor()
	}
	awaitsLanding := m.plan == nil && m.pinned == rules.Jump
	return u.At.Hex, u.Facing, u.Orders.Strike == nil && !awaitsLanding && !u.Design.Motive().Swarms
}

// facing is the plan in hand, ending with another facing.
func (m *movePlanner) facing(f maps.Facing) (game.Command, error) {
	switch c := m.plan.(type) {
	case game.Jump:
		c.Facing = f
		return c, nil
	case game.StandUp:
		return game.StandUp{Facing: f}, nil
	}
	h, _, _ := m.pivot()
	if u := m.s.Actor(); h == u.At.Hex && f == u.Facing && !u.Coasts() {
		return game.Pass{}, nil
	}
	if move, ok := m.planner.Facing(h, f, m.gaits()); ok {
		return move, nil
	}
	return nil, rules.Refusal("it has not the MP to end there facing " + f.String())
}

func (m *movePlanner) canFace(f maps.Facing) error {
	_, err := m.facing(f)
	return err
}

func (m *movePlanner) face(f maps.Facing) { m.adopt(m.facing(f)) }
