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
	a := widget.Action{
		Button: widget.Button{Name: "Gamemaster", Label: "GM", Key: "G", Look: widget.Flat, Selected: sc.gmPanel != nil,
			Tip: "Pause the duel, to work walls and elevators, move counters, or correct a sheet."},
	}
	a.Refusal = sc.state().Check(game.Pause{})
	a.Do = func() { sc.later(sc.togglePause) }
	return a
}

func (sc *Screen) togglePause() { sc.Do(game.Pause{Over: sc.gmPanel != nil}) }

func (p *gmPanel) prompt() string {
	switch {
	case p.moving != maps.Hex{}, p.inHand != nil:
		return "Paused. Click where the counter goes, or move the amber hex and press Enter."
	}
	return "Paused for the gamemaster. Click a hex or a 'Mech, or use the arrows."
}

func (p *gmPanel) keys(u *widget.UI) {
	p.arena.Steer(u, p.state().Board.Sheet, &p.cursor)
	if u.Pressed(widget.Enter) {
		p.click(p.cursor)
	}
}

func (p *gmPanel) marks(u *widget.UI, _ maps.Hex) { p.arena.Rim(u.Canvas, p.cursor, widget.Accent) }

func (p *gmPanel) click(h maps.Hex) {
	if !p.state().Board.At(h).InArena() {
		return
	}
	if p.moving != (maps.Hex{}) {
		p.give(game.Rework{Hex: h, From: p.moving})
	} else if p.inHand != nil {
		p.give(game.Rework{Hex: h, Cell: p.state().Board.CellWith(h, *p.inHand)})
	}
	if id := p.unitIn(h); id != game.NoUnit {
		p.viewed = id
	}
	p.cursor = h
	p.moving = maps.Hex{}
	p.inHand = nil
}

func (p *gmPanel) actions() []widget.Action {
	s := p.state()
	cell := s.Board.At(p.cursor)
	keyed := func(a widget.Action, key widget.Key) widget.Action {
		a.Key = key
		return a
	}
	var bare error
	if _, has := cell.Counter(); !has {
		bare = rules.Refusal("there is no counter in that hex")
	}
	up := p.commandAction("Raise", "wall or lift", game.Work{Hex: p.cursor, Up: true})
	down := p.commandAction("Lower", "wall or lift", game.Work{Hex: p.cursor})
	switch {
	case cell.Hydraulic() && cell.Raised:
		up.Refusal = rules.Refusal("it is already up")
	case cell.Hydraulic():
		down.Refusal = rules.Refusal("it is already down")
	case cell.Terrain != maps.Elevator:
		up.Refusal = rules.Refusal("pick a wall, pylon or elevator")
		down.Refusal = up.Refusal
	}
	return []widget.Action{
		keyed(up, "U"),
		keyed(down, "D"),
		{
			Button: widget.Button{
				Label:    "Move",
				Detail:   "the counter",
				Key:      "M",
				Refusal:  bare,
				Selected: p.moving != maps.Hex{},
			},
			Do: func() { p.moving, p.inHand = p.cursor, nil },
		},
		{Button: widget.Button{Label: "Remove", Detail: "the counter", Key: widget.Delete, Refusal: bare}, Do: func() {
			p.give(game.Rework{Hex: p.cursor, Cell: cell.Without()})
		}},
		{
			Button: widget.Button{
				Label:  "Correct",
				Detail: "the " + s.Units[p.viewed].Design.Chassis,
				Key:    "C",
				Tip:    "{N} picks the next 'Mech.",
			},
			Do: p.correct,
		},
		{
			Button: widget.Button{Label: "RESUME", Key: widget.Space, Look: widget.Primary, Centered: true},
			Do:     func() { p.later(p.togglePause) },
		},
	}
}

func (p *gmPanel) correct() {
	s := p.state()
	c := game.Correct{Unit: p.viewed, Condition: s.Units[p.viewed].Condition()}
	p.popup = func(u *widget.UI) {
		footer := inspect.Condition(u, "Correct "+s.Name(c.Unit)+"'s sheet", s.Units[c.Unit].Design, &c.Condition)
		apply := p.commandAction("Apply", "", c)
		apply.Key = widget.Enter
		apply.Look = widget.Primary
		u.Trailing(
			&footer,
			widget.Action{Button: widget.Button{Label: "Cancel", Key: widget.Escape}, Do: p.closePopup},
			apply,
		)
		u.Text(footer, "Click a slot to hit or mend it. The log will say what was changed.", widget.Small)
	}
}

// panel takes the place of the record sheet.
func (p *gmPanel) panel(u *widget.UI, r rect) {
	s := p.state()
	r = u.Box(r.Inset(widget.Gap, widget.Gap))
	if u.Pressed(nextTargetKey) {
		p.viewed = (p.viewed + 1) % game.UnitID(len(s.Units))
	}
	u.Text(r.CutTop(widget.Row), "COUNTERS · pick one, then a hex", widget.Caption)
	k, ok := inspect.Tray(u, &r, func(k maps.Counter) bool { return p.inHand != nil && *p.inHand == k })
	if ok {
		p.inHand, p.moving = &k, maps.Hex{}
		u.Focus("")
	}
	was := s.Board.At(p.cursor)
	if !was.InArena() {
		return
	}
	u.Text(r.CutTop(widget.Row+widget.Gap), p.cursor.String()+" · "+narrate.Capital(was.Terrain.String()), widget.Label)
	if now := inspect.Cell(u, &r, was); now != was {
		p.give(game.Rework{Hex: p.cursor, Cell: now})
	}
	if !was.Mines &&
		u.Button(
			r.CutTop(widget.Row+widget.Gap).Inset(0, widget.Gap/2),
			widget.Button{Label: "Hide mines here", Centered: true},
		) {
		was.Mines, was.Hidden = true, true
		p.give(game.Rework{Hex: p.cursor, Cell: was})
	}
}
