package table

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/terrain"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

// panel edits the selected hex, or the 'Mech in it, and under that the map as a whole.
func (t *Table) panel(u *widget.UI, r rect) {
	r = u.Box(r)
	t.mapPanel(u, r.CutBottom(8.5*inspect.Row))
	if i := t.mechIn(t.cursor); i >= 0 {
		t.mechPanel(u, r, i)
		return
	}
	was := t.board.At(t.cursor)
	u.Text(r.CutTop(widget.Row), t.cursor.String()+" · "+narrate.Capital(was.Terrain.String()), widget.Label)
	if was.Terrain == maps.Stands {
		u.Paragraph(&r, "This hex is outside the arena. Paint any terrain on it to bring it in.", widget.Small)
		return
	}
	if now := inspect.Cell(u, &r, was); now != was {
		t.edit(func(d *draft) { d.set(t.cursor, now) })
	}
	if t.movable(t.cursor) {
		t.removeButton(u, &r)
	}
	u.Paragraph(&r, narrate.Peril(was), widget.Small)
}

// cutRow cuts the room for one row of controls off the top of r.
func cutRow(r *rect) rect { return r.CutTop(widget.Row+widget.Gap).Inset(0, widget.Gap/2) }

func (t *Table) removeButton(u *widget.UI, r *rect) {
	remove := widget.Button{Label: "Remove", Centered: true, Tip: "Or right-click it, or press Del."}
	if u.Button(cutRow(r), remove) {
		t.edit(func(d *draft) { d.remove(t.cursor) })
	}
}

// mechPanel edits the entrant at an index.
func (t *Table) mechPanel(u *widget.UI, r rect, index int) {
	e := t.Entrants[index]
	replace := func(now game.Entrant) {
		t.edit(func(d *draft) { d.changeMech(index, func(e *game.Entrant) { *e = now }) })
	}
	design := widget.Button{Name: "design", Label: e.Mech.Design.Name(), Detail: "Click to choose another unit"}
	if u.Button(r.CutTop(widget.Tall), design) {
		t.host.PickMech(e, replace)
	}
	r.CutTop(widget.Gap / 2)
	if editEntrant(u, &r, &e) {
		replace(e)
	}
	pair := cutRow(&r).Columns(widget.Gap, 3, 2)
	player := narrate.Capital(e.Computer.Level.String())
	if u.Button(pair[1], widget.Button{Name: "seat", Label: player, Centered: true, Tip: "Who plays it."}) {
		t.host.PickSeat(e, replace)
	}
	if u.Button(pair[0], widget.Button{Name: "Damage and heat…", Label: "Damage…", Key: "C", Centered: true}) {
		t.editCondition(e, replace)
	}
	if inspect.HasLoadout(e.Mech.Design) && u.Button(cutRow(&r), widget.Button{Label: "Ammunition…", Centered: true}) {
		t.editLoadout(index)
	}
	t.removeButton(u, &r)
}

// editEntrant edits a name, team, facing, skills and posture, in rows cut from r. It reports whether any changed.
func editEntrant(u *widget.UI, r *rect, e *game.Entrant) (changed bool) {
	changed = u.TextField("pilot name", cutRow(r), &e.Name, "MechWarrior", 40)
	pair := cutRow(r).Split(widget.Gap, 2)
	team := widget.Button{
		Name:     "team",
		Label:    e.Team.String() + " team",
		Swatch:   render.TeamColor(e.Team),
		Centered: true,
		Repeats:  true,
	}
	if u.Button(pair[0], team) {
		e.Team = (e.Team + 1) % game.MaxTeams
		e.Player = e.Team.String()
		changed = true
	}
	if u.Button(pair[1], widget.Button{Label: "Turn", Key: "E", Centered: true, Repeats: true}) {
		e.Mech.Facing = e.Mech.Facing.Turn(1)
		changed = true
	}
	editSkill := func(name string, skill *int) {
		if inspect.Figure(u, r, name, skill, 0, game.MaxSkill, 1) {
			changed = true
		}
	}
	editSkill("Gunnery", &e.Mech.Pilot.Gunnery)
	editSkill("Piloting", &e.Mech.Pilot.Piloting)
	editSkill("Reflexes", &e.Mech.Pilot.Reflexes)
	if e.Mech.Design.IsMech() && u.Checkbox(r.CutTop(inspect.Row), "Prone", "", &e.Mech.Prone) {
		changed = true
	}
	return changed
}

func (t *Table) editLoadout(i int) {
	t.popup = func(u *widget.UI) {
		dialog := inspect.Loadout(u, &t.Entrants[i].Mech, func(reloaded rules.Mech) {
			t.edit(func(d *draft) { d.changeMech(i, func(e *game.Entrant) { e.Mech = reloaded }) })
		})
		dialog.Buttons = []widget.Action{widget.NewAction("Done", widget.Escape, func() { t.popup = nil }).AsPrimary()}
		u.Dialog(dialog)
	}
}

func (t *Table) editCondition(e game.Entrant, replace func(game.Entrant)) {
	condition := e.Mech.Condition()
	cancel := widget.NewAction("Cancel", widget.Escape, func() { t.popup = nil })
	apply := widget.NewAction("Apply", widget.Enter, func() {
		t.popup = nil
		e.Mech = e.Mech.Clone()
		e.Mech.SetCondition(condition)
		replace(e)
	})
	t.popup = func(u *widget.UI) {
		footer := inspect.Condition(u, "How "+e.Name+" starts", e.Mech.Design, &condition)
		u.Trailing(&footer, cancel, apply.AsPrimary())
		u.Text(footer, "Click a slot to give it a critical hit. A location with no inner structure is lost.", widget.Small)
	}
}

// mapPanel edits the map's look, and the rules that it is played by.
func (t *Table) mapPanel(u *widget.UI, r rect) {
	s := t.Sheet
	row := func() rect { return r.CutTop(inspect.Row+2).Inset(0, 1) }
	replan := func(change func(*maps.Sheet)) { t.edit(func(d *draft) { d.replan(change) }) }
	u.Text(r.CutTop(inspect.Row-4), fmt.Sprintf("THE MAP · %d by %d", s.Width, s.Height), widget.Caption)
	themes := terrain.Themes()
	look := max(0, slices.Index(themes, s.Theme))
	pair := row().Split(4, 2)
	nextLook := widget.Button{Name: "look", Label: narrate.Capital(themes[look]) + " look", Centered: true, Repeats: true}
	if u.Button(pair[0], nextLook) {
		replan(func(s *maps.Sheet) { s.Theme = themes[(look+1)%len(themes)] })
	}
	if u.Button(pair[1], widget.Button{Label: "Rules…", Centered: true}) {
		t.host.PickRules(t.Setup, func(now game.Setup) {
			t.edit(func(d *draft) {
				d.Options = now.Options
				d.Celsius = now.Celsius
			})
		})
	}
	walled := s.Walled
	roofed := s.Roofed
	byDice := s.DiceWorkWalls()
	pair = row().Split(0, 2)
	if u.Checkbox(pair[0], "Walled", "", &walled) || u.Checkbox(pair[1], "Tunnels", "", &roofed) {
		replan(func(s *maps.Sheet) { s.Walled, s.Roofed = walled, roofed })
	}
	if u.Checkbox(row(), "Dice work the walls", "", &byDice) {
		replan(func(s *maps.Sheet) { s.WorkWallsByDice(byDice) })
	}
	match := t.Setup
	pair = row().Split(0, 2)
	changed := u.Checkbox(pair[0], "With a GM", "", &match.Gamemaster)
	changed = u.Checkbox(pair[1], "Real dice", "", &match.OwnDice) || changed
	changed = inspect.Figure(u, &r, "Turns allowed", &match.TimeLimit, 1, game.MaxTimeLimit, 10) || changed
	if changed {
		t.edit(func(d *draft) { d.Setup = match })
	}
	t.rulesetButton(u, row())
	if game.TraitsOf(s).FoughtInThirds {
		t.thirds(u, row())
	}
}

var rulesets = []*game.Ruleset{game.ArenaDuel(), game.DuelBattle(), game.StandardBattle()}

// rulesetButton steps through the kinds of fight. A goal and artillery go with the rules that had them.
func (t *Table) rulesetButton(u *widget.UI, r rect) {
	now := slices.Index(rulesets, t.Rules())
	label := [...]string{"An arena duel", "A battle, duel scale", "A battle, standard scale"}[now]
	if u.Button(r, widget.Button{Name: "rule set", Label: label, Centered: true, Repeats: true}) {
		t.edit(func(d *draft) {
			d.Ruleset = rulesets[(now+1)%len(rulesets)]
			d.TagTeam = false
			d.Batteries = nil
			if !d.Ruleset.Battle {
				d.Mission = game.Mission{}
			}
		})
	}
}

// thirds lets the gamemaster decide which part of The Jungle is out of bounds.
func (t *Table) thirds(u *widget.UI, r rect) {
	var shut int8
	for h := range t.Sheet.Hexes() {
		if c := t.board.At(h); c.Beyond {
			shut = c.Area
		}
	}
	b := widget.Button{Name: "thirds", Label: "The players pick the thirds", Centered: true}
	if shut != 0 {
		b.Label = "Without the " + maps.ThirdName(shut)
	}
	b.Tip = "Click to shut a third off. A side that you have not placed starts on an edge, " +
		"unless you move or add a start: then only the lettered starts are used."
	if t.Sheet.Divided() && (len(t.Entrants) > 0 || t.Sheet.HasOwnStarts()) {
		b.Label = "All three thirds"
	}
	if u.Button(r, b) {
		t.edit(func(d *draft) {
			d.Sheet = d.board.Flatten(*d.Sheet).Without((shut + 1) % (maps.Thirds + 1))
			d.board = maps.Board{Sheet: d.Sheet}
		})
	}
}
