package advice

import (
	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

// Danger is the damage to expect in a hex, from every enemy's best shot from where it now stands.
type Danger struct {
	Hex    maps.Hex
	Damage float64
}

// Dangers is that of staying put, and of each hex that the gaits reach, by the move that To would plan.
func (p *Planner) Dangers(gaits []rules.Gait) []Danger {
	own := p.s.Actor().At.Hex
	dangers := p.appendDanger(nil, own, game.Pass{})
	seen := map[maps.Hex]bool{own: true}
	for _, g := range gaits {
		for _, h := range p.Hexes(g) {
			if seen[h] {
				continue
			}
			seen[h] = true
			if move, err := p.To(h, gaits); err == nil {
				dangers = p.appendDanger(dangers, h, move)
			}
		}
	}
	return dangers
}

// JumpDangers is this turn's danger for each hex that a jump can be aimed at, though a long one is still in the air.
func (p *Planner) JumpDangers() (dangers []Danger) {
	for _, h := range p.JumpHexes() {
		if jump, err := p.Jump(h); err == nil {
			dangers = p.appendDanger(dangers, h, jump)
		}
	}
	return dangers
}

// appendDanger adds the danger that a command leads to, if the command is allowed.
func (p *Planner) appendDanger(dangers []Danger, h maps.Hex, c game.Command) []Danger {
	after, err := p.s.Suppose(c)
	if err != nil {
		return dangers
	}
	mover := p.s.Pending.Unit
	danger := Danger{Hex: h}
	for _, enemy := range after.Enemies(mover) {
		if shot := BestShot(after, enemy, game.Target{Unit: mover}); shot.Err == nil {
			danger.Damage += shot.Expected
		}
	}
	return append(dangers, danger)
}
