package ui

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/record"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// format is the shape of a match.
type format uint8

const (
	oneOnOne format = iota
	tagTeam
	teams
	freeForAll
)

func formatOf(s *game.Setup) format {
	switch {
	case s.TagTeam:
		return tagTeam
	case len(s.Entrants) == 2:
		return oneOnOne
	case len(s.Teams()) == len(s.Entrants):
		return freeForAll
	}
	return teams
}

// The MechWarriors and 'Mechs that each new seat starts with.
var (
	stockNames  = [game.MaxUnits]string{"Yates", "Wilson", "Okafor", "Brandt", "Sato", "Moreau", "Ivanova", "Quinn"}
	stockModels = [game.MaxUnits]string{"BJ-2", "SHD-2H", "HBK-4G", "CPLT-C1", "WHM-6R", "MAD-3R", "JR7-D", "AS7-D"}
)

func (a *App) stockEntrant(seat int, team game.Team) game.Entrant {
	return game.Entrant{Name: stockNames[seat], Player: team.String(), Team: team, Mech: rules.NewMech(a.roster.Find(stockModels[seat]), rules.DefaultPilot())}
}

func (a *App) defaultSetup() game.Setup {
	return game.Setup{Sheet: maps.BuiltIn("steiner"), TimeLimit: game.DefaultTimeLimit, Entrants: []game.Entrant{a.stockEntrant(0, 0), a.stockEntrant(1, 1)}}
}

type setupScreen struct {
	*App
	format format
	// viewed is the entrant whose record sheet shows.
	viewed int
	sheet  sheet.Sheet
	odds   odds
	// unkept counts down the ticks until the set-up, which may have changed, is stored.
	unkept int
}

// Tick stores the set-up once it has rested, and follows the odds.
func (s *setupScreen) Tick(bool) bool {
	s.unkept--
	if s.unkept == 0 {
		s.keep()
	}
	return s.odds.changed()
}

// Release stores the set-up, and stops working out the odds.
func (s *setupScreen) Release() {
	s.keep()
	s.odds.stop()
}

// Acted is told that the player has done something, here or in a dialog.
func (s *setupScreen) Acted() {
	const restTicks = 30
	s.unkept = restTicks
}

func (s *setupScreen) keep() {
	_ = s.library.KeepSetup(&s.draft) // the duel itself reports a store that is failing
}

func (a *App) showSetup() {
	a.show(&setupScreen{App: a, format: formatOf(&a.draft), odds: odds{duels: 60}})
}

// page lays out a screen that has a record sheet at its right, and returns the room for each.
func page(u *widget.UI, title string, footer ...widget.Action) (main, side, bottom rect) {
	main = u.Bounds().Inset(widget.Margin, widget.Margin)
	side = main.CutRight(sheet.Width)
	main.CutRight(widget.Margin)
	u.Text(main.CutTop(widget.Row), title, widget.Heading)
	main.CutTop(widget.Gap)
	bottom = main.CutBottom(widget.Row + 2*widget.Gap)
	main.CutBottom(widget.Gap + 2)
	u.Trailing(&bottom, footer...)
	return main, side, bottom
}

func (s *setupScreen) Frame(u *widget.UI) {
	d := &s.draft
	main, side, bottom := page(u, "Set up a duel",
		widget.Action{Button: widget.Button{Label: "Print…", Key: "P"}, Do: func() { s.showPrint(record.Before(d), d.Preview()) }},
		widget.Action{Button: widget.Button{Label: "Back", Key: widget.Escape}, Do: s.showTitle},
		widget.Action{Button: widget.Button{Label: "START THE DUEL", Key: widget.Enter, Look: widget.Primary, Refusal: d.Validate()}, Do: s.begin},
	)
	s.drawOdds(u, bottom)
	s.matchRows(u, &main)
	s.entrants(u, main)

	s.viewed = min(s.viewed, len(d.Entrants)-1)
	e := &d.Entrants[s.viewed]
	s.sheet.Draw(u, side, sheet.View{
		Name: e.Name, Player: sheet.PlayerOf(e), Team: e.Team, Mech: new(d.Fitted(&e.Mech)), Variant: d.Variant(),
		Cursor: -1, Note: "Tick A, B or C to link a weapon",
		Link: func(mount int, tic rules.TIC) {
			links := &e.Mech.Weapons[mount].TICs
			*links = links.With(tic, !links.Has(tic))
		},
	})
}

func (s *setupScreen) begin() {
	for i := range s.draft.Entrants {
		if e := &s.draft.Entrants[i]; strings.TrimSpace(e.Name) == "" {
			e.Name = stockNames[i]
		}
	}
	s.start(s.draft)
}

func (s *setupScreen) matchRows(u *widget.UI, r *rect) {
	d, height := &s.draft, widget.Caption.Leading()+widget.Row+widget.Gap+2
	top := r.CutTop(height).Columns(2*widget.Margin, 11, 9)
	defer func() {
		table := r.CutTop(widget.Row+widget.Gap).Inset(0, 2).Split(widget.Gap, 3)
		u.Checkbox(table[0], "Roll, then pick starts", "", &d.PickStarts)
		u.Checkbox(table[1], "We roll our own dice", "", &d.OwnDice)
		u.Checkbox(table[2], "With a GM", "", &d.Gamemaster)
	}()
	if widget.Choice(u, "format", u.Captioned(top[0], "FORMAT"), &s.format, "One on one", "Tag team", "Teams", "Free-for-all") {
		s.reseat()
	}
	arena := u.Captioned(top[1], "ARENA")
	if u.Button(arena, widget.Button{Name: "Arena", Label: d.Sheet.Name, Key: "A", Tip: "Choose the arena, and its own options."}) {
		s.openDialog(viewFunc(s.arenaDialog))
	}

	next := r.CutTop(height-widget.Gap).Columns(2*widget.Margin, 16, 4)
	var presets []widget.Action
	for _, p := range game.Presets() {
		options, _ := game.ExpandOptions(p.Options)
		presets = append(presets, widget.Action{
			Button: widget.Button{Label: p.Title, Tip: p.Summary, Centered: true, Selected: slices.Equal(options, d.Options)},
			Do:     func() { d.Options = options },
		})
	}
	presets = append(presets, widget.Action{
		Button: widget.Button{Name: "Optional rules", Label: fmt.Sprintf("Optional rules (%d)", len(d.Options)), Key: "O", Centered: true},
		Do:     func() { s.showOptions(d, func() {}) },
	})
	u.Toolbar(u.Captioned(next[0], "RULES"), presets...)
	u.Stepper("time limit", u.Captioned(next[1], "TURNS ALLOWED"), &d.TimeLimit, 20, game.MaxTimeLimit, 20)
}

// reseat fits the entrants to a new format.
func (s *setupScreen) reseat() {
	d := &s.draft
	count := [...]int{oneOnOne: 2, tagTeam: 4, teams: max(4, len(d.Entrants)), freeForAll: max(3, len(d.Entrants))}[s.format]
	for d.Entrants = d.Entrants[:min(count, len(d.Entrants))]; len(d.Entrants) < count; {
		s.addEntrant()
	}
	d.TagTeam = s.format == tagTeam
	for i := range d.Entrants {
		setTeam(&d.Entrants[i], s.teamOfSeat(i))
	}
}

func (s *setupScreen) teamOfSeat(seat int) game.Team {
	if s.format == freeForAll {
		return game.Team(seat)
	}
	return game.Team(seat % 2)
}

// setTeam moves an entrant, and with it a player's name that was only the team's colour.
func setTeam(e *game.Entrant, team game.Team) {
	if e.Player == e.Team.String() {
		e.Player = team.String()
	}
	e.Team = team
}

func (s *setupScreen) addEntrant() {
	d := &s.draft
	s.viewed = len(d.Entrants)
	d.Entrants = append(d.Entrants, s.stockEntrant(unusedSeat(d.Entrants), s.teamOfSeat(len(d.Entrants))))
}

// unusedSeat is the first whose stock name nobody has.
func unusedSeat(entrants []game.Entrant) int {
	return max(0, slices.IndexFunc(stockNames[:], func(name string) bool {
		return !slices.ContainsFunc(entrants, func(e game.Entrant) bool { return e.Name == name })
	}))
}

func (s *setupScreen) removeEntrant(i int) {
	if s.draft.Entrants = slices.Delete(s.draft.Entrants, i, i+1); s.format == freeForAll {
		s.reseat()
	}
}

func (s *setupScreen) entrants(u *widget.UI, r rect) {
	const least, most = 126, 250
	count := len(s.draft.Entrants)
	if s.format >= teams {
		add := widget.Button{Label: "Add a 'Mech", Key: "+", Repeats: true, Centered: true}
		if count == game.MaxUnits {
			add.Refusal = rules.Refusal("a fight holds at most eight")
		}
		if u.Button(r.CutBottom(widget.Row), add) {
			defer s.addEntrant()
		}
	}
	height, removed := max(least, min(most, r.H/float64(count))), -1
	u.Scroll("entrants", r, height*float64(count), func(r rect) {
		for i := range count {
			card := r.CutTop(height).Inset(0, widget.Gap/2)
			if i == s.viewed {
				u.Reveal("entrants", i, card)
			}
			if s.entrantCard(u, card, i) {
				removed = i
			}
		}
	})
	if removed >= 0 {
		s.removeEntrant(removed)
	}
}

// entrantCard edits one entrant, and reports whether it is to be removed.
func (s *setupScreen) entrantCard(u *widget.UI, card rect, i int) (remove bool) {
	e, seat := &s.draft.Entrants[i], fmt.Sprint(i+1)
	before := e.Mech.Pilot
	r := u.Box(card)
	if i == s.viewed {
		u.Stroke(card, widget.Corner, 1.5, render.TeamColor(e.Team))
	}
	portrait := r.CutLeft(min(r.H, 190))
	render.Figure{Design: e.Mech.Design, Team: e.Team, At: portrait.Center(), Size: portrait.W}.Draw(u.Canvas)
	render.Badge(u.Canvas, card.At(0, 0).Add(pt{X: 16, Y: 16}), 13, e.Team, render.TeamText(e.Team))
	r.CutLeft(widget.Margin)
	r = canvas.Around(r.Center(), r.W, min(r.H, widget.Tall+widget.Margin+widget.Caption.Leading()+widget.Row))
	fields := r.CutBottom(widget.Caption.Leading()+widget.Row).Columns(widget.Gap, 30, 22, 17, 17, 17)

	top := r.CutTop(min(widget.Tall, r.H-2))
	extras := []widget.Action{{
		Button: widget.Button{Name: "sheet " + seat, Label: "Sheet", Key: widget.Key(seat), Selected: i == s.viewed, Tip: "Show this 'Mech's record sheet, to set its TICs."},
		Do:     func() { s.viewed = i },
	}}
	extras = append(extras, widget.Action{
		Button: widget.Button{Name: "seat " + seat, Label: narrate.Capital(e.Computer.Level.String()), Selected: e.Computer.Taken(), Tip: "Who plays it: a person, or the computer at some level and in some style."},
		Do:     func() { s.viewed = i; s.showSeat(e, func() {}) },
	})
	if inspect.HasLoadout(e.Mech.Design) {
		extras = append(extras, widget.Action{
			Button: widget.Button{Name: "ammo " + seat, Label: "Ammo", Tip: "Choose what each ton of ammunition holds."},
			Do:     func() { s.showLoadout(i) },
		})
	}
	if s.format == teams {
		extras = append(extras, widget.Action{
			Button: widget.Button{Name: "team " + seat, Label: e.Team.String(), Repeats: true, Swatch: render.TeamColor(e.Team), Tip: "Move it to the next team."},
			Do:     func() { setTeam(e, (e.Team+1)%(game.MaxUnits/2)) },
		})
	}
	if s.format >= teams && len(s.draft.Entrants) > 3 {
		extras = append(extras, widget.Action{Button: widget.Button{Name: "remove " + seat, Label: "×", Tip: "Take it out of the fight."}, Do: func() { remove = true }})
	}
	u.Trailing(&top, extras...)
	design := e.Mech.Design
	if u.Button(top, widget.Button{Name: "mech " + seat, Label: fmt.Sprintf("%s · %d t", design.Name(), design.Tons), Detail: "Click to choose another 'Mech"}) {
		s.viewed = i
		rival := slices.IndexFunc(s.draft.Entrants, func(other game.Entrant) bool { return other.Team != e.Team })
		s.showPicker(*e, s.draft.Entrants[max(0, rival)].Mech.Design, func(picked game.Entrant) { s.draft.Entrants[i] = picked })
	}

	const longestName = 40
	u.TextField("name "+seat, u.Captioned(fields[0], "MECHWARRIOR"), &e.Name, stockNames[i], longestName)
	u.TextField("player "+seat, u.Captioned(fields[1], "PLAYER"), &e.Player, "", longestName)
	for n, skill := range []*int{&e.Mech.Pilot.Gunnery, &e.Mech.Pilot.Piloting, &e.Mech.Pilot.Reflexes} {
		name := []string{"gunnery", "piloting", "reflexes"}[n]
		u.Stepper(name+" "+seat, u.Captioned(fields[2+n], strings.ToUpper(name)), skill, 0, game.MaxSkill, 1)
		u.Explain(fields[2+n], func() widget.Card {
			return widget.Card{Text: []string{"The base number for every shot. Lower is better.", "The base number for staying upright and for physical attacks. Lower is better.", "Added to Initiative rolls. Higher is better."}[n]}
		})
	}
	if e.Mech.Pilot != before || strings.HasSuffix(u.Focused(), "name "+seat) {
		s.viewed = i
	}
	return remove
}

func (s *setupScreen) showLoadout(entrant int) {
	s.viewed = entrant
	s.openDialog(viewFunc(func(u *widget.UI) {
		m := &s.draft.Entrants[entrant].Mech
		footer := inspect.Loadout(u, m, func(reloaded rules.Mech) { *m = reloaded })
		u.Trailing(&footer, primary("Done", widget.Escape, s.closeDialog))
	}))
}
