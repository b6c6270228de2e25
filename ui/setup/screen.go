package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/record"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/odds"
	"mechduel/ui/printing"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// screen edits the lobby's draft.
type screen struct {
	lobby  *Lobby
	draft  *game.Setup
	format format
	// viewed is the entrant whose record sheet shows.
	viewed int
	sheet  sheet.Sheet
	odds   odds.Estimate

	appraisals inspect.Appraisals
	admissions admissions
	// ticksToStoring counts down until the draft, which may have changed, is stored.
	ticksToStoring int
}

// Show opens the set-up screen.
func (l *Lobby) Show() { l.show(false) }

// ShowToInvite opens the set-up screen for a duel that will be played by link.
func (l *Lobby) ShowToInvite() { l.show(true) }

func (l *Lobby) show(inviting bool) {
	l.inviting = inviting
	l.shell.Show(&screen{lobby: l, draft: &l.Draft, format: formatOf(&l.Draft), odds: odds.Estimate{Duels: 60}})
}

// HasCompactLayout says that the screen can be laid out for a phone.
func (s *screen) HasCompactLayout() {}

// Tick stores the draft once it has rested, and follows the odds.
func (s *screen) Tick(bool) bool {
	s.ticksToStoring--
	if s.ticksToStoring == 0 {
		s.store()
	}
	return s.odds.Changed()
}

// Release stores the draft, and stops working out the odds.
func (s *screen) Release() {
	s.store()
	s.odds.Stop()
}

// Acted is told that the player has done something, here or in a dialog.
func (s *screen) Acted() { s.ticksToStoring = restTicks }

// restTicks is how long a draft lies unchanged before it is stored.
const restTicks = 30

func (s *screen) store() {
	_ = s.lobby.files.Library.KeepSetup(s.draft) // the duel itself reports a store that is failing
}

func (s *screen) Frame(u *widget.UI) {
	d := s.draft
	cannotStart := cmp.Or(d.Validate(), s.admissions.ofAll(d))
	title := "Set up a duel"
	start := widget.NewAction("START THE DUEL", widget.Enter, func() { s.begin(s.lobby.Links.Start) })
	if s.lobby.inviting {
		title = "Set up a duel by link"
		start = widget.NewAction("GET THE LINKS", widget.Enter, func() { s.begin(s.lobby.Links.Invite) })
	}
	p := layOutPage(u, title,
		widget.NewAction("Print…", "P", func() { printing.Show(s.lobby.shell, record.Before(d), d.Preview()) }),
		widget.NewAction("Back", widget.Escape, s.lobby.Links.Back),
		start.AsPrimary().Unless(cannotStart),
	)
	s.drawOdds(u, p.status)
	if u.Compact() {
		u.Page("set-up", p.main, func(r *rect) {
			s.drawMatch(u, r)
			s.drawCards(func(c card) { c.drawCompact(u, r) })
			s.drawAddButton(u, r.CutTop)
		})
		return
	}
	s.drawMatch(u, &p.main)
	s.drawEntrants(u, p.main)
	s.sheet.Draw(u, p.side, s.sheetView())
}

func (s *screen) begin(start func(game.Setup)) {
	for i := range s.draft.Entrants {
		if e := &s.draft.Entrants[i]; strings.TrimSpace(e.Name) == "" {
			e.Name = stockFor(i).name
		}
	}
	start(*s.draft)
}

func (s *screen) sheetView() sheet.View {
	s.viewed = min(s.viewed, len(s.draft.Entrants)-1)
	return entrantSheet(s.draft, s.viewed)
}

// entrantSheet is the record sheet of an entrant in a draft, with any TICs live.
func entrantSheet(draft *game.Setup, index int) sheet.View {
	e := &draft.Entrants[index]
	note := "Tick A, B or C to link a weapon"
	if draft.Rules().FreeFire {
		note = ""
	}
	return sheet.View{
		Name:    e.Name,
		Player:  sheet.PlayerOf(e),
		Team:    e.Team,
		Mech:    new(draft.Fitted(&e.Mech)),
		Variant: draft.Variant(),
		Cursor:  -1,
		Note:    note,
		Link: func(mount int, tic rules.TIC) {
			links := &e.Mech.Weapons[mount].TICs
			*links = links.With(tic, !links.Has(tic))
		},
	}
}

// captioned is a column with one row of controls, under a caption.
func captioned(u *widget.UI, weight float64, caption string, draw func(row rect)) widget.Column {
	return widget.Column{Weight: weight, Draw: func(r *rect) { draw(u.Captioned(r.CutTop(u.CaptionedHeight()), caption)) }}
}

// drawMatch has all that is agreed apart from the entrants.
func (s *screen) drawMatch(u *widget.UI, r *rect) {
	d := s.draft

	format := captioned(u, 11, "FORMAT", func(row rect) {
		if widget.Choice(u, "format", row, &s.format, "One on one", "Tag team", "Teams", "Free-for-all") {
			s.reseat()
		}
	})
	arena := captioned(u, 9, "ARENA", func(row rect) {
		choose := widget.NewAction(d.Sheet.Name, "A", s.lobby.showArenas).Named("Arena")
		u.Act(row, choose.WithTip("Choose the arena, and its own options."))
	})
	ruleSets := captioned(u, 16, "RULES", func(row rect) { u.Toolbar(row, s.ruleActions()...) })
	if u.Compact() {
		ruleSets.Draw = func(r *rect) {
			u.Paragraph(r, "RULES", widget.Caption)
			u.Toolbars(r, widget.Row, s.ruleActions()...)
		}
	}
	turns := captioned(u, 4, "TURNS ALLOWED", func(row rect) {
		u.Stepper("time limit", row, &d.TimeLimit, 20, game.MaxTimeLimit, 20)
	})
	u.Columns(r, 2*widget.Margin, format, arena)
	r.CutTop(widget.Gap + 2)
	u.Columns(r, 2*widget.Margin, ruleSets, turns)
	r.CutTop(2)
	nextCell := widget.Cells(r, widget.Across(*r, 164, 4), u.Row()+widget.Gap, widget.Gap)
	u.Checkbox(nextCell().Inset(0, 2), "Roll, then pick starts", "", &d.PickStarts)
	// Online, only the server rolls.
	if !s.lobby.inviting {
		u.Checkbox(nextCell().Inset(0, 2), "We roll our own dice", "", &d.OwnDice)
	}
	u.Checkbox(nextCell().Inset(0, 2), "With a GM", "", &d.Gamemaster)
	u.Act(nextCell().Inset(0, 3), s.limitsAction())
}

// ruleActions is a button for each preset, and one for choosing rule by rule.
func (s *screen) ruleActions() []widget.Action {
	d := s.draft
	var actions []widget.Action
	for _, preset := range game.Presets() {
		options, _ := game.ExpandOptions(preset.Options)
		choose := widget.NewAction(preset.Title, "", func() { d.Options = options }).WithTip(preset.Summary)
		choose.Selected = slices.Equal(options, d.Options)
		actions = append(actions, choose)
	}
	label := fmt.Sprintf("Optional rules (%d)", len(d.Options))
	oneByOne := widget.NewAction(label, "O", func() { s.lobby.PickRules(d, func() {}) }).Named("Optional rules")
	return widget.Centered(append(actions, oneByOne))
}

func (s *screen) drawOdds(u *widget.UI, r rect) {
	d := s.draft
	if !s.lobby.shell.Platform.Odds || d.Validate() != nil {
		return
	}
	tally := s.odds.Follow(summarize(d), func() game.Setup { return *d })
	if tally == nil {
		u.Text(r, "Working out the odds…", widget.Small)
		return
	}
	u.Explain(r, func() widget.Card {
		return widget.Card{Text: "The computer fights this match against itself, playing any person's " +
			"seat as a veteran, and a master's as a champion. " +
			"The margin is for 95% confidence."}
	})
	line := r.CutTop(r.H * 0.55)
	margin := 0.0
	for _, team := range d.Teams() {
		wins := tally.Wins[team]
		margin = max(margin, tally.Margin(wins))
		share := fmt.Sprintf("%.0f%%  ", 100*tally.Share(wins))
		render.FlowName(u.Canvas, &line, team, share, widget.Label.In(render.TeamText(team)))
	}
	u.Text(r, fmt.Sprintf("Odds, ± %.0f, over %s", 100*margin, narrate.Count(tally.Games, "duel", "duels")), widget.Small)
}

// summarize is some text that changes whenever anything that bears on the odds does.
func summarize(d *game.Setup) string {
	match := fmt.Sprintf("%p %v %v %v %v", d.Sheet, d.Options, d.TimeLimit, d.TagTeam, d.Celsius)
	for _, e := range d.Entrants {
		match += fmt.Sprintf("%p %v %v %v %v", e.Mech.Design, e.Team, e.Computer, e.Mech.Pilot, e.Mech.Weapons)
	}
	return match
}
