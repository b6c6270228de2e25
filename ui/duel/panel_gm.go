package duel

import (
	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

// gmPanel is the screen while the gamemaster has paused the duel.
type gmPanel struct {
	baseDecider
	cursor maps.Hex
	// moving is the hex of a counter being moved, and inHand one taken from the tray.
	moving maps.Hex
	inHand *maps.Counter
}

func (sc *Screen) gmAction() widget.Action {
	pause := widget.NewAction("GM", "G", func() { sc.later(sc.togglePause) }).
		Named("Gamemaster").
		WithTip("Pause the duel, to work walls and elevators, move counters, or correct a sheet.").
		Unless(sc.state().Check(game.Pause{}))
	pause.Look = widget.Flat
	pause.Selected = sc.gmPanel != nil
	return pause
}

func (sc *Screen) togglePause() { sc.Do(game.Pause{Over: sc.gmPanel != nil}) }

func (p *gmPanel) prompt() string {
	if p.moving != (maps.Hex{}) || p.inHand != nil {
		return p.worded("Paused. Click where the counter goes, or move the amber hex and press Enter.",
			"Paused. Tap where the counter goes, and again.")
	}
	return p.worded("Paused for the gamemaster. Click a hex or a 'Mech, or use the arrows.",
		"Paused. Tap a hex, and edit it under Tools.")
}

func (p *gmPanel) keys(u *widget.UI) {
	p.arena.Steer(u, p.state().Board.Sheet, &p.cursor)
	if u.Pressed(widget.Enter) {
		p.click(p.cursor)
	}
}

func (p *gmPanel) marks(u *widget.UI, _ maps.Hex) { p.arena.Rim(u.Canvas, p.cursor, widget.Accent) }

func (p *gmPanel) click(h maps.Hex) {
	p.choose(h)
	if !p.chosen(h) {
		return
	}
	if p.moving != (maps.Hex{}) {
		p.give(game.Rework{Hex: h, From: p.moving})
	} else if p.inHand != nil {
		p.give(game.Rework{Hex: h, Cell: p.state().Board.CellWith(h, *p.inHand)})
	}

	p.moving = maps.Hex{}
	p.inHand = nil
}

// choose only moves the cursor, so that a finger places a counter with its second tap.
func (p *gmPanel) choose(h maps.Hex) {
	if !p.state().Board.At(h).InArena() {
		return
	}
	p.cursor = h
	if id := p.unitIn(h); id != game.NoUnit {
		p.viewed = id
	}
}

func (p *gmPanel) chosen(h maps.Hex) bool { return h == p.cursor }
func (p *gmPanel) confirm()               { p.click(p.cursor) }

func (p *gmPanel) actions() []widget.Action {
	s := p.state()
	cell := s.Board.At(p.cursor)
	var noCounter error
	if _, has := cell.Counter(); !has {
		noCounter = rules.Refusal("there is no counter in that hex")
	}
	move := widget.NewAction("Move", "M", func() {
		p.tapped = maps.Hex{}
		p.moving = p.cursor
		p.inHand = nil
	})
	move.Selected = p.moving != maps.Hex{}
	remove := widget.NewAction("Remove", widget.Delete, func() {
		p.give(game.Rework{Hex: p.cursor, Cell: cell.Without()})
	})
	correct := widget.NewAction("Correct", "C", p.correct).WithTip("{N} picks the next 'Mech.")
	resume := widget.NewAction("RESUME", widget.Space, func() { p.later(p.togglePause) }).AsPrimary()
	resume.Centered = true
	raise, lower := p.raiseAndLower(cell)
	return []widget.Action{
		raise,
		lower,
		move.WithDetail("the counter").Unless(noCounter),
		remove.WithDetail("the counter").Unless(noCounter),
		correct.WithDetail("the " + s.Units[p.viewed].Design.Chassis),
		resume,
	}
}

// raiseAndLower is the buttons that work the wall, pylon or elevator in the selected hex.
func (p *gmPanel) raiseAndLower(cell maps.Cell) (raise, lower widget.Action) {
	raise = p.commandAction("Raise", "wall or lift", game.Work{Hex: p.cursor, Up: true})
	lower = p.commandAction("Lower", "wall or lift", game.Work{Hex: p.cursor})
	raise.Key, lower.Key = "U", "D"
	switch {
	case cell.Hydraulic() && cell.Raised:
		raise.Refusal = rules.Refusal("it is already up")
	case cell.Hydraulic():
		lower.Refusal = rules.Refusal("it is already down")
	case cell.Terrain != maps.Elevator:
		raise.Refusal = rules.Refusal("pick a wall, pylon or elevator")
		lower.Refusal = raise.Refusal
	}
	return raise, lower
}

func (p *gmPanel) correct() {
	s := p.state()
	c := game.Correct{Unit: p.viewed, Condition: s.Units[p.viewed].Condition()}
	p.popup = func(u *widget.UI) {
		footer := inspect.Condition(u, "Correct "+s.Name(c.Unit)+"'s sheet", s.Units[c.Unit].Design, &c.Condition)
		apply := p.commandAction("Apply", "", c)
		apply.Key = widget.Enter
		u.Trailing(&footer, widget.NewAction("Cancel", widget.Escape, p.closePopup), apply.AsPrimary())
		note := p.worded("Click a slot to hit or mend it. The log will say what was changed.",
			"Tap a slot to hit or mend it.")
		u.Text(footer, note, widget.Small)
	}
}

// panel takes the place of the record sheet.
func (p *gmPanel) panel(u *widget.UI, r rect) {
	p.tools(u, new(u.Box(r.Inset(widget.Gap, widget.Gap))))
}

// tools is the tray of counters, and the selected hex's figures. It cuts them off r.
func (p *gmPanel) tools(u *widget.UI, r *rect) {
	s := p.state()
	if u.Pressed(nextTargetKey) {
		p.viewed = (p.viewed + 1) % game.UnitID(len(s.Units))
	}
	u.Text(r.CutTop(widget.Row), "COUNTERS · pick one, then a hex", widget.Caption)
	isInHand := func(counter maps.Counter) bool { return p.inHand != nil && *p.inHand == counter }
	if taken, ok := inspect.Tray(u, r, isInHand); ok {
		p.tapped = maps.Hex{}
		p.later(func() { p.tab = mapTab })
		p.inHand = &taken
		p.moving = maps.Hex{}
		u.Focus("")
	}
	was := s.Board.At(p.cursor)
	if !was.InArena() {
		return
	}
	u.Text(r.CutTop(widget.Row+widget.Gap), p.cursor.String()+" · "+narrate.Capital(was.Terrain.String()), widget.Label)
	if now := inspect.Cell(u, r, was); now != was {
		p.give(game.Rework{Hex: p.cursor, Cell: now})
	}
	if was.Mines {
		return
	}
	pair := r.CutTop(u.Row()+widget.Gap).Inset(0, widget.Gap/2).Split(widget.Gap, 2)
	hidden := was
	hidden.Mines, hidden.Hidden = true, true
	if u.Button(pair[0], widget.Button{Label: "Hide mines here", Centered: true}) {
		p.give(game.Rework{Hex: p.cursor, Cell: hidden})
	}
	if u.Button(pair[1], widget.Button{Label: "Hide a vibrabomb", Centered: true}) {
		hidden.Vibrabomb = maps.UsualVibrabomb
		p.give(game.Rework{Hex: p.cursor, Cell: hidden})
	}
}
