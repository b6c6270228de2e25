package setup

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/paintshop"
	"mechduel/ui/widget"
)

// drawEntrants shares r among the entrants' cards, which scroll if there are many.
func (s *screen) drawEntrants(u *widget.UI, r rect) {
	const leastHeight, mostHeight = 126, 250
	s.drawAddButton(u, r.CutBottom)
	count := float64(len(s.draft.Entrants))
	height := max(leastHeight, min(mostHeight, r.H/count))
	u.Scroll("entrants", r, height*count, func(r rect) {
		s.drawCards(func(c card) { c.drawWide(u, r.CutTop(height).Inset(0, widget.Gap/2)) })
	})
}

// drawAddButton takes its room by calling cut, if the format has such a button.
func (s *screen) drawAddButton(u *widget.UI, cut func(height float64) rect) {
	if !s.format.takesMore() {
		return
	}
	add := widget.NewAction("Add a 'Mech", "+", s.addEntrant)
	add.Repeats = true
	add.Centered = true
	if most := s.draft.Rules().MostUnits; len(s.draft.Entrants) >= most {
		add.Refusal = rules.Refusal(fmt.Sprint("a fight holds at most ", most))
	}
	u.Act(cut(u.Row()), add)
}

// drawCards calls draw with each entrant's card, and then takes out any that the player has removed.
func (s *screen) drawCards(draw func(card)) {
	removed := -1
	for i := range s.draft.Entrants {
		draw(card{screen: s, index: i, entrant: &s.draft.Entrants[i], remove: func() { removed = i }})
	}
	if removed >= 0 {
		s.removeEntrant(removed)
	}
}

// card edits one entrant.
type card struct {
	screen  *screen
	index   int
	entrant *game.Entrant
	remove  func()
}

// name is that of one of the card's controls: "gunnery 2".
func (c card) name(control string) string { return fmt.Sprint(control, " ", c.index+1) }

// view turns the record sheet to this entrant.
func (c card) view() { c.screen.viewed = c.index }

func (c card) drawWide(u *widget.UI, room rect) {
	const widestPortrait = 190
	e := c.entrant
	pilotBefore := e.Mech.Pilot
	r := u.Box(room)
	if c.index == c.screen.viewed {
		u.Reveal("entrants", c.index, room)
		u.Stroke(room, widget.Corner, 1.5, render.TeamColor(e.Team))
	}
	c.drawPortrait(u, r.CutLeft(min(r.H, widestPortrait)), room)
	r.CutLeft(widget.Margin)
	r = canvas.Around(r.Center(), r.W, min(r.H, widget.Tall+widget.Margin+u.CaptionedHeight()))
	fields := r.CutBottom(u.CaptionedHeight()).Columns(widget.Gap, 30, 22, 17, 17, 17)
	top := r.CutTop(min(widget.Tall, r.H-2))
	u.Trailing(&top, c.actions(u)...)
	u.Act(top, c.mechAction())
	c.drawNames(u, fields[:2])
	c.drawSkills(u, fields[2:])
	if e.Mech.Pilot != pilotBefore || u.Focused() == c.name("name") {
		c.view()
	}
}

// drawCompact makes the card as tall as it needs, and cuts it off r.
func (c card) drawCompact(u *widget.UI, r *rect) {
	const fieldCount = 5
	actions := widget.Centered(c.actions(u))
	inside := r.Inset(widget.Margin, 0)
	across := widget.Across(inside, widget.StepperWidth, 3)
	fieldHeight := u.CaptionedHeight() + widget.Gap
	fieldRows := math.Ceil(fieldCount / float64(across))
	buttonsHeight := u.ToolbarsHeight(inside.W, widget.Row, actions...)

	room := r.CutTop(widget.Tall + buttonsHeight + fieldRows*fieldHeight + 2*widget.Margin + widget.Gap)
	r.CutTop(widget.Gap)
	inside = u.Box(room)
	top := inside.CutTop(widget.Tall)
	c.drawPortrait(u, top.CutLeft(widget.Tall+widget.Gap), room)
	u.Act(top, c.mechAction())
	inside.CutTop(widget.Gap)
	u.Toolbars(&inside, widget.Row, actions...)
	inside.CutTop(widget.Gap)
	nextCell := widget.Cells(&inside, across, fieldHeight, widget.Gap)
	fields := make([]rect, fieldCount)
	for i := range fields {
		fields[i] = nextCell()
	}
	c.drawNames(u, fields[:2])
	c.drawSkills(u, fields[2:])
}

func (c card) drawPortrait(u *widget.UI, r, whole rect) {
	e := c.entrant
	render.PortraitOf(&e.Mech, e.Team).Draw(u.Canvas, r)
	if u.Hit(c.name("portrait"), r, "", nil).Used {
		c.pickPaint()
	}
	if !u.Compact() {
		c.screen.appraisals.Legality(u, new(r.CutBottom(widget.Small.Leading())), e.Mech.Design)
	}
	render.Badge(u.Canvas, whole.At(0, 0).Add(pt{X: 16, Y: 16}), 13, e.Team, render.TeamText(e.Team))
}

func (c card) mechAction() widget.Action {
	design := c.entrant.Mech.Design
	label := design.Name()
	if design.IsMech() || design.Kind == rules.VehicleKind {
		label += fmt.Sprintf(" · %d t", design.Tons)
	}
	detail := "Choose or customise"
	if c.screen.admissions.of(c.screen.draft.Limits, design) != nil {
		detail = "Barred by the limits. Choose another"
	} else if verdict := c.screen.appraisals.Of(design).Verdict(); verdict != "legal" {
		detail = narrate.Capital(verdict) + ". " + detail
	}
	return widget.NewAction(label, "", c.pickMech).Named(c.name("mech")).WithDetail(detail)
}

func (c card) pickMech() {
	c.view()
	draft := c.screen.draft
	opposed := func(other game.Entrant) bool { return other.Team != c.entrant.Team }
	rival := draft.Entrants[max(0, slices.IndexFunc(draft.Entrants, opposed))]
	c.screen.lobby.PickMech(*c.entrant, rival.Mech.Design, func(picked game.Entrant) { draft.Entrants[c.index] = picked })
}

// actions is the card's small buttons.
func (c card) actions(u *widget.UI) []widget.Action {
	s, e := c.screen, c.entrant
	showSheet := widget.NewAction("Sheet", widget.NumberKey(c.index), c.view).Named(c.name("sheet"))
	showSheet.Selected = c.index == s.viewed && !u.Compact()
	if u.Compact() {
		showSheet.Do = func() {
			c.view()
			s.lobby.ShowSheet(&s.sheet, s.sheetView)
		}
	}
	seat := widget.NewAction(narrate.Capital(e.Computer.Level.String()), "", c.pickSeat).Named(c.name("seat"))
	seat.Selected = e.Computer.Taken()
	actions := []widget.Action{
		showSheet.WithTip("Show this 'Mech's record sheet, to set its TICs."),
		seat.WithTip("Who plays it: a person, or the computer at some level and in some style."),
	}
	paint := widget.NewAction("Paint", "", c.pickPaint).Named(c.name("paint"))
	actions = append(actions, paint.WithTip("Choose its colors and their pattern."))
	if inspect.HasLoadout(e.Mech.Design) {
		ammo := widget.NewAction("Ammo", "", c.pickAmmunition).Named(c.name("ammo"))
		actions = append(actions, ammo.WithTip("Choose what each ton of ammunition holds."))
	}
	if s.format == teams {
		const teamsOffered = 4
		team := widget.NewAction(e.Team.String(), "", func() { setTeam(e, (e.Team+1)%teamsOffered) })
		team.Repeats = true
		team.Swatch = render.TeamColor(e.Team)
		actions = append(actions, team.Named(c.name("team")).WithTip("Move it to the next team."))
	}
	if s.format.takesMore() && len(s.draft.Entrants) > 3 {
		remove := widget.NewAction("×", "", c.remove).Named(c.name("remove"))
		actions = append(actions, remove.WithTip("Take it out of the fight."))
	}
	return actions
}

func (c card) pickPaint() {
	c.view()
	paintshop.Show(c.screen.lobby.shell, c.entrant.Mech.Design, c.entrant.Team, &c.entrant.Mech.Paint)
}

func (c card) pickSeat() {
	c.view()
	c.screen.lobby.PickSeat(c.entrant, func() {})
}

func (c card) pickAmmunition() {
	c.view()
	c.screen.lobby.PickAmmunition(&c.entrant.Mech)
}

func (c card) drawNames(u *widget.UI, fields []rect) {
	const longestName = 40
	e := c.entrant
	u.TextField(c.name("name"), u.Captioned(fields[0], "MECHWARRIOR"), &e.Name, stockFor(c.index).name, longestName)
	u.TextField(c.name("player"), u.Captioned(fields[1], "PLAYER"), &e.Player, "", longestName)
}

func (c card) drawSkills(u *widget.UI, fields []rect) {
	skill := func(field rect, name string, value *int, use string) {
		u.Stepper(c.name(name), u.Captioned(field, strings.ToUpper(name)), value, 0, game.MaxSkill, 1)
		u.Explain(field, func() widget.Card { return widget.Card{Text: use} })
	}
	pilot := &c.entrant.Mech.Pilot
	skill(fields[0], "gunnery", &pilot.Gunnery, "The base number for every shot. Lower is better.")
	skill(fields[1], "piloting", &pilot.Piloting,
		"The base number for staying upright and for physical attacks. Lower is better.")
	skill(fields[2], "reflexes", &pilot.Reflexes, "Added to Initiative rolls. Higher is better.")
}
