package bylink

import (
	"cmp"
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/online"
	"mechduel/game/roster"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/paintshop"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// entrant is a unit's as this player has chosen it, or else as the server has it.
func (l *lobby) entrant(id game.UnitID) *game.Entrant {
	if l.editable(id) {
		return l.own[id]
	}
	return &l.latest().Lobby.Entrants[id]
}

func (l *lobby) editable(id game.UnitID) bool { return l.own[id] != nil && !l.ready() }

// send tells the server of the player's choices.
func (l *lobby) send(ready bool) {
	chosen := online.Sitting{Ready: ready}
	for _, id := range l.ownUnits() {
		// Another device may have chosen for this seat, so what it was ready with is what is now edited.
		if l.ready() {
			*l.own[id] = l.latest().Lobby.Entrants[id]
			l.own[id].Mech = l.own[id].Mech.Clone()
		}
		choice, err := choiceOf(l.own[id], l.latest().Lobby.Entrants[id].Mech.Design)
		if err != nil {
			l.Refused(err)
			return
		}
		chosen.Mechs = append(chosen.Mechs, choice)
	}
	l.remote.Sit(chosen)
}

// choiceOf leaves out a design that the server has already.
func choiceOf(e *game.Entrant, known *rules.Design) (choice online.Choice, err error) {
	choice = online.Choice{Name: e.Name, Paint: new(e.Mech.Paint)}
	for _, weapon := range e.Mech.Weapons {
		choice.TICs = append(choice.TICs, weapon.TICs.Letters())
	}
	if !roster.Same(e.Mech.Design, known) {
		choice.Design, err = roster.Code(e.Mech.Design)
	}
	return choice, err
}

// drawCards has one for each unit, with the player's own first.
func (l *lobby) drawCards(u *widget.UI, r *rect) {
	order := slices.Clone(l.ownUnits())
	for id := range game.UnitID(len(l.latest().Lobby.Entrants)) {
		if l.own[id] == nil {
			order = append(order, id)
		}
	}
	for _, id := range order {
		contents := func(r *rect) { l.drawCard(u, r, id) }
		const padding = 2 * widget.Margin
		card := r.CutTop(u.HeightOf(r.W-padding, contents) + 2*widget.Gap)
		u.Fill(card, widget.Corner, widget.Panel)
		if l.own[id] != nil {
			u.Stroke(card, widget.Corner, 1.5, render.TeamColor(l.entrant(id).Team))
		}
		contents(new(card.Inset(padding/2, widget.Gap)))
		r.CutTop(widget.Gap)
	}
}

func (l *lobby) drawCard(u *widget.UI, r *rect, id game.UnitID) {
	const height = 64
	e := l.entrant(id)
	top := r.CutTop(height)
	render.PortraitOf(&e.Mech, e.Team).Draw(u.Canvas, top.CutLeft(height))
	top.CutLeft(widget.Gap)
	buttons := top.Inset(0, (height-u.Row())/2)
	u.Trailing(&buttons, l.sheetAction(u, id))
	top.W = buttons.W
	lines := top.Inset(0, 2)
	render.FlowName(u.Canvas, new(lines.CutTop(lines.H/3)), e.Team, e.Name, widget.Label.In(render.TeamText(e.Team)))
	design, pilot := e.Mech.Design, e.Mech.Pilot
	u.Text(lines.CutTop(lines.H/2), fmt.Sprintf("%s · %d t", design.Name(), design.Tons), widget.Small)
	standing, style := l.standingOf(id)
	u.Flow(&lines, standing, style)
	u.Text(lines, fmt.Sprintf(" · skills %d/%d", pilot.Gunnery, pilot.Piloting), widget.Small)
	if !l.editable(id) {
		return
	}
	r.CutTop(widget.Gap)
	name := widget.Column{Weight: 1, Draw: func(r *rect) {
		u.TextField(fmt.Sprint("name ", id+1), r.CutTop(u.Row()), &e.Name, "Your name", online.LongestName)
	}}
	changes := widget.Column{Weight: 1.3, Draw: func(r *rect) { u.Toolbars(r, widget.Row, l.changeActions(id)...) }}
	u.Columns(r, widget.Gap, name, changes)
	r.CutTop(widget.Gap)
}

func (l *lobby) standingOf(id game.UnitID) (words string, style canvas.Style) {
	seat := l.room().SeatOf(id)
	if seat == online.Nobody {
		return "Computer " + l.entrant(id).Computer.Level.String(), widget.Small.Strong()
	}
	words, style = "Not ready", widget.Small.Strong()
	if l.room().Seats[seat].Ready {
		words, style = "Ready", style.In(widget.Good)
	}
	if seat == l.seat() {
		words = "You · " + words
	}
	return words, style
}

func (l *lobby) changeActions(id game.UnitID) []widget.Action {
	e := l.own[id]
	var fixed error
	if l.room().Terms.FixedMechs {
		fixed = rules.Refusal("in this duel, the 'Mechs cannot be changed")
	}
	named := func(label string, do func()) widget.Action {
		return widget.NewAction(label, "", do).Named(fmt.Sprint(label, " ", id+1))
	}
	actions := []widget.Action{
		named("Change 'Mech", func() { l.pickMech(id) }).Unless(fixed),
		named("Paint", func() { paintshop.Show(l.host.shell, e.Mech.Design, e.Team, &e.Mech.Paint) }),
	}
	if inspect.HasLoadout(e.Mech.Design) {
		actions = append(actions, named("Ammo", func() { l.host.setups.PickAmmunition(&e.Mech) }).Unless(fixed))
	}
	return widget.Centered(actions)
}

func (l *lobby) pickMech(id game.UnitID) {
	e := l.own[id]
	entrants := l.latest().Lobby.Entrants
	rival := entrants[max(0, slices.IndexFunc(entrants, func(other game.Entrant) bool { return other.Team != e.Team }))]
	l.viewed = id
	l.host.setups.PickMechWithin(l.room().Limits, *e, rival.Mech.Design, func(picked game.Entrant) {
		*e = picked
		l.barred = nil
		for _, own := range l.ownUnits() {
			l.barred = cmp.Or(l.barred, roster.Admit(l.room().Limits, l.own[own].Mech.Design))
		}
		if l.barred == nil {
			l.send(false)
		}
	})
}

// sheetAction turns the record sheet to a unit. A compact layout has it in a dialog.
func (l *lobby) sheetAction(u *widget.UI, id game.UnitID) widget.Action {
	show := widget.NewAction("Sheet", widget.NumberKey(int(id)), func() {
		l.viewed = id
		if u.Compact() {
			l.host.setups.ShowSheet(&l.sheet, l.sheetView)
		}
	})
	show.Selected = id == l.viewed && !u.Compact()
	return show.Named(fmt.Sprint("sheet ", id+1))
}

func (l *lobby) sheetView() sheet.View {
	setup := l.latest().Lobby
	e := l.entrant(l.viewed)
	view := sheet.View{
		Name:    e.Name,
		Player:  sheet.PlayerOf(e),
		Team:    e.Team,
		Mech:    new(setup.Fitted(&e.Mech)),
		Variant: setup.Variant(),
		Cursor:  -1,
	}
	if l.editable(l.viewed) {
		view.Note = "Tick A, B or C to link a weapon"
		view.Link = func(mount int, tic rules.TIC) {
			links := &e.Mech.Weapons[mount].TICs
			*links = links.With(tic, !links.Has(tic))
		}
	}
	return view
}
