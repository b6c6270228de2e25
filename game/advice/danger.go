package advice

import (
	"slices"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

// Danger is the damage to expect in a hex, from every enemy's best shot from where it now stands.
type Danger struct {
	Hex    maps.Hex
	Damage float64
}

// Survey works dangers out a hex at a time, so that a window need not wait for them all.
type Survey struct {
	Dangers []Danger

	state *game.State
	left  []maps.Hex
	plan  func(maps.Hex) (game.Command, error)
}

// Survey is of staying put, and of each hex that the gaits reach, by the move that To would plan.
func (p *Planner) Survey(gaits []rules.Gait) *Survey {
	own := p.s.Actor().At.Hex
	hexes := []maps.Hex{own}
	for _, g := range gaits {
		for _, h := range p.Hexes(g) {
			if !slices.Contains(hexes, h) {
				hexes = append(hexes, h)
			}
		}
	}
	return &Survey{state: p.s, left: hexes, plan: func(h maps.Hex) (game.Command, error) {
		if h == own {
			return game.Pass{}, nil
		}
		return p.To(h, gaits)
	}}
}

// JumpSurvey is of this turn's danger for each hex that a jump can be aimed at, though a long one is still in the air.
func (p *Planner) JumpSurvey() *Survey {
	return &Survey{state: p.s, left: p.JumpHexes(), plan: func(h maps.Hex) (game.Command, error) { return p.Jump(h) }}
}

// Done reports whether every hex has been looked at.
func (sv *Survey) Done() bool { return len(sv.left) == 0 }

// Step looks at the next hex, and adds its danger if the move there is allowed.
func (sv *Survey) Step() {
	danger := Danger{Hex: sv.left[0]}
	sv.left = sv.left[1:]
	move, err := sv.plan(danger.Hex)
	if err != nil {
		return
	}
	after, err := sv.state.Suppose(move)
	if err != nil {
		return
	}
	mover := sv.state.Pending.Unit
	for _, enemy := range after.Enemies(mover) {
		if shot := BestShot(after, enemy, game.Target{Unit: mover}); shot.Err == nil {
			danger.Damage += shot.Expected
		}
	}
	sv.Dangers = append(sv.Dangers, danger)
}

// Dangers is the whole of a Survey.
func (p *Planner) Dangers(gaits []rules.Gait) []Danger {
	survey := p.Survey(gaits)
	for !survey.Done() {
		survey.Step()
	}
	return survey.Dangers
}
