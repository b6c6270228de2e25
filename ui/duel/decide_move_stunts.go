package duel

import (
	"cmp"
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// This file is stunt driving. A path that is clicked has any hard turn or jump that it needs.

// stuntActions each add a stunt to the end of the path in hand.
func (m *movePlanner) stuntActions() (actions []widget.Action) {
	for _, stunt := range []struct {
		label, detail string
		paces         rules.Path
	}{
		{"Hard brake", "Lose two more rows of speed.", "X"},
		{"Bootlegger: about face", "Spin right round, and stop.", "SRRR"},
		{"Bootlegger: two left", "Spin two hexsides, and stop.", "SLL"},
		{"Bootlegger: two right", "Spin two hexsides, and stop.", "SRR"},
		{"Bootlegger: one left", "Spin one hexside, and stop.", "SL"},
		{"Bootlegger: one right", "Spin one hexside, and stop.", "SR"},
	} {
		move, err := m.planner.Along(m.path()+stunt.paces, m.gaits())
		actions = append(actions, m.planAction(stunt.label, stunt.detail, move).Unless(err))
	}
	return actions
}

func (m *movePlanner) stuntsAction() widget.Action {
	open := func() { m.openMenu("End the move with a stunt", m.stuntActions()) }
	const tip = "Brake hard, or spin to a stop. Hard turns and jumps are made for you, where a path needs them."
	return widget.NewAction("Stunts", "T", open).WithDetail(m.s.Actor().Momentum.Speed.String()).WithTip(tip)
}

// steer follows a path that was stepped by key. One that is still short of its speed is carried straight on.
// A turn that comes too soon is made a hard one.
func (m *movePlanner) steer(path rules.Path) {
	hard := strings.NewReplacer("L", string(rules.HardLeft), "R", string(rules.HardRight))
	last := len(path) - 1
	var refusal error
	for _, try := range []rules.Path{path, path[:last] + rules.Path(hard.Replace(string(path[last:])))} {
		move, err := m.planner.Along(try, m.gaits())
		short := m.s.Actor().Momentum.Speed.Slower(1).Least()
		for more := 1; err != nil && more <= short; more++ {
			longer, tooLong := m.planner.Along(try+rules.Path(strings.Repeat(string(rules.Forward), more)), m.gaits())
			if tooLong == nil {
				move, err = longer, nil
			}
		}
		if err == nil {
			m.adopt(move, nil)
			m.stepped = try
			return
		}
		refusal = cmp.Or(refusal, err)
	}
	m.refuse(refusal)
}

// coastAction takes the place of Stay, for a unit that is too fast to.
func (m *movePlanner) coastAction() widget.Action {
	coast := widget.NewAction("Coast", widget.Space, m.pass).Named("Stay").WithDetail("straight on")
	if _, crashes := m.s.CoastEnd(); crashes {
		coast.Detail = "and crash"
		coast.Swatch = widget.Bad
	}
	return coast.WithTip("It is too fast to stop. It rolls straight on, one speed slower.")
}

func (m *movePlanner) momentumPrompt() string {
	now := m.s.Actor().Momentum.Speed
	slowest := now.Slower(1)
	if slowest == rules.Stationary {
		return fmt.Sprintf("Speed: %s. It can speed up one row a turn. %s a hex.", now, m.worded("Click", "Tap"))
	}
	return fmt.Sprintf("Speed: %s. It must cover %s or more. %s a hex.",
		now, narrate.Count(slowest.Least(), "hex", "hexes"), m.worded("Click", "Tap"))
}

// addMomentum adds a move's speed to its card, and what would come of its stunt's failing.
func addMomentum(card *widget.Card, s *game.State, p *advice.Preview) {
	if len(p.Route.Legs) == 0 {
		return
	}
	end := p.Route.End()
	speed, governed := end.Speed()
	if !governed {
		return
	}
	figures := fmt.Sprintf("turns after %d · %s to rolls, shots", speed.TurnNumber(), narrate.Signed(speed.Modifier()))
	card.Add("Speed: "+speed.String(), figures, plain)
	if slowest := end.SpeedAfter().Slower(1); slowest > rules.Stationary {
		ink := plain
		next := narrate.Count(slowest.Least(), "hex", "hexes") + " or more"
		if _, blocked := s.Field(s.Pending.Unit).RunOut(end.At, end.Facing, slowest.Least()); blocked {
			ink = widget.Bad
			next += ", and it must turn"
		}
		card.Add("Next turn", next, ink)
	}
	mishap, stunts := s.MishapOf(p.Route)
	switch {
	case !stunts:
	case mishap.Crashes:
		card.Add("If it fails", "crashes, in "+mishap.Fails.String(), widget.Bad)
	case mishap.Skids == maps.Hex{}:
		card.Add("If it fails", "the mines are rolled for", widget.Accent)
	case mishap.Skids == mishap.Fails:
		card.Add("If it fails", "it ends in "+mishap.Fails.String(), widget.Accent)
	default:
		card.Add("If it fails", fmt.Sprintf("%s, or a skid to %s", mishap.Fails, mishap.Skids), widget.Accent)
	}
}

// drawMishap marks where a plan's stunt would leave the unit, if it failed.
func (m *movePlanner) drawMishap(u *widget.UI, p *advice.Preview) {
	mishap, stunts := m.s.MishapOf(p.Route)
	if !stunts {
		return
	}
	mark := func(h maps.Hex, word string) {
		m.arena.Rim(u.Canvas, h, widget.Bad)
		render.Tag(u.Canvas, m.arena.Center(h).Sub(pt{Y: m.arena.Radius() * 0.5}), word, tagSize, widget.Bad)
	}
	if mishap.Skids != (maps.Hex{}) && mishap.Skids != mishap.Fails {
		mark(mishap.Skids, "skid")
	}
	mark(mishap.Fails, "fail")
}
