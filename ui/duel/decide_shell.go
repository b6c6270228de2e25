package duel

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/ui/widget"
)

// shellPlanner gives a battery its hex, before the move that is being planned.
type shellPlanner struct {
	baseDecider
	back decider
	call game.CallFire
}

func (sc *Screen) planShell() {
	s := sc.state()
	call := game.CallFire{Battery: s.ReadyBatteries()[0], Hex: s.Units[sc.rival(s.Pending.Unit)].At.Hex}
	sc.decider = &shellPlanner{baseDecider: baseDecider{sc}, back: sc.decider, call: call}
}

func (p *shellPlanner) prompt() string {
	return p.worded("Click the hex to shell, or use the arrows. The enemy is not told which.", "Tap the hex to shell.")
}

func (p *shellPlanner) keys(u *widget.UI) { p.arena.Steer(u, p.state().Board.Sheet, &p.call.Hex) }

func (p *shellPlanner) choose(h maps.Hex) {
	if p.state().Board.At(h).InArena() {
		p.call.Hex = h
	}
}

func (p *shellPlanner) chosen(h maps.Hex) bool { return h == p.call.Hex }
func (p *shellPlanner) confirm()               { p.give(p.call) }
func (p *shellPlanner) click(h maps.Hex)       { p.choose(h) }

func (p *shellPlanner) actions() (actions []widget.Action) {
	s := p.state()
	for i, ready := range s.ReadyBatteries() {
		battery := s.Setup().Batteries[ready]
		pick := widget.NewAction(battery.Piece.String(), widget.NumberKey(i), func() { p.call.Battery = ready })
		pick.Selected = ready == p.call.Battery
		left := narrate.Count(battery.Rounds-s.Guns[ready].Fired, "round", "rounds")
		actions = append(actions, pick.WithDetail(left).Named(fmt.Sprint("battery ", ready+1)))
	}
	cancel := widget.NewAction("Cancel", widget.Escape, func() { p.later(func() { p.decider = p.back }) })
	return append(actions, cancel.WithDetail("back to moving"),
		confirmAction("SHELL IT", p.confirm).Unless(s.Check(p.call)))
}

func (p *shellPlanner) marks(u *widget.UI, _ maps.Hex) {
	s := p.state()
	for _, h := range slices.Concat(s.Setup().Batteries[p.call.Battery].Plotted, s.Guns[p.call.Battery].Ranged) {
		p.arena.Rim(u.Canvas, h, widget.Good)
		render.Tag(u.Canvas, p.arena.Center(h), "ranged", tagSize, widget.Good)
	}
	p.arena.Region(u.Canvas, p.hexesWithin(p.call.Hex, 1), render.Alarm, 0.3)
	p.arena.Reticle(u.Canvas, p.call.Hex)
}

func (p *shellPlanner) card() (widget.Card, bool) {
	s := p.state()
	piece := s.Setup().Batteries[p.call.Battery].Piece
	shell := s.PlanShell(p.call)
	card := widget.Card{Title: fmt.Sprintf("%s → hex %s", piece, p.call.Hex)}
	card.Add("Lands after Movement", fmt.Sprint("in turn ", shell.Lands), plain)
	card.Add("Damage there, and next to it", fmt.Sprintf("%d and %d", piece.Damage(0), piece.Damage(1)), plain)
	target, sure := s.ShellTarget(shell)
	if sure {
		card.Sum("Ranged: cannot miss", "100%", widget.Good)
		return card, true
	}
	card.Add("Gunnery + 7", fmt.Sprint(target.Base), plain)
	for _, mod := range target.Modifiers {
		card.Add(narrate.Capital(mod.Name), narrate.Signed(mod.Value), plain)
	}
	card.Sum(fmt.Sprint("Needs ", target.Need()), narrate.Percent(target.Odds()), oddsColor(target.Odds()))
	card.Text = "A miss lands 1 to 6 hexes off, on friend or foe."
	if shell.Watchers == 0 {
		card.Text += " None of yours can see this hex, so a miss would teach the gun nothing."
	}
	return card, true
}
