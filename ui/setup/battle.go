package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/muster"
	"mechduel/game/record"
	"mechduel/game/setpiece"
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/ui/printing"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// battleScreen edits the lobby's battle: its scale, map and goal, and two forces.
type battleScreen struct {
	lobby *Lobby
	draft *game.Setup

	measure muster.Measure
	// budget is the most that either side may come to.
	budget int
	// selected is the entrant whose record sheet shows.
	selected int
	sheet    sheet.Sheet
	// worths keeps what units count for, which is too slow to work out in every frame.
	worths map[worthKey]int
	// ticksToStoring counts down until the draft, which may have changed, is stored.
	ticksToStoring int
}

type worthKey struct {
	design  *rules.Design
	pilot   rules.Pilot
	measure muster.Measure
}

// battleSides is how many the screen sets up. The gamemaster's table can have more.
const battleSides game.Team = 2

// ShowBattle opens the screen that sets a battle up.
func (l *Lobby) ShowBattle() {
	if l.battle == nil {
		l.battle = new(l.firstBattle())
	}
	b := &battleScreen{lobby: l, draft: l.battle, worths: map[worthKey]int{}}
	b.fitBudget()
	l.shell.Show(b)
}

// firstBattle is the one that was last set up, or else a lance against a lance.
func (l *Lobby) firstBattle() game.Setup {
	if last, found := l.files.Library.LastBattle(); found && last.Rules().Battle {
		return last
	}
	lances, _ := setpiece.All()[0].Setup(l.files.Roster)
	lances.Sheet = maps.BuiltIn("practice")
	return lances
}

// HasCompactLayout says that the screen can be laid out for a phone.
func (b *battleScreen) HasCompactLayout() {}

// Tick stores the draft once it has rested.
func (b *battleScreen) Tick(bool) bool {
	b.ticksToStoring--
	if b.ticksToStoring == 0 {
		b.Release()
	}
	return false
}

// Release stores the draft.
func (b *battleScreen) Release() {
	_ = b.lobby.files.Library.KeepBattle(b.draft) // the battle itself reports a store that is failing
}

// Acted is told that the player has done something, here or in a dialog.
func (b *battleScreen) Acted() { b.ticksToStoring = restTicks }

func (b *battleScreen) worth(m *rules.Mech) int {
	key := worthKey{design: m.Design, pilot: m.Pilot, measure: b.measure}
	if _, known := b.worths[key]; !known {
		b.worths[key] = b.measure.Of(m)
	}
	return b.worths[key]
}

func (b *battleScreen) total(team game.Team) (total int) {
	for _, i := range b.force(team) {
		total += b.worth(&b.draft.Entrants[i].Mech)
	}
	return total
}

func (b *battleScreen) budgetStep() int {
	return map[muster.Measure]int{muster.BattleValue: 500, muster.Tonnage: 20}[b.measure]
}

// fitBudget sets it to the round figure that holds the larger force.
func (b *battleScreen) fitBudget() {
	step := b.budgetStep()
	b.budget = max(step, (max(b.total(0), b.total(1))+step-1)/step*step)
}

func (b *battleScreen) cannotStart() error {
	for team := range battleSides {
		switch over := b.total(team) - b.budget; {
		case b.draft.SideSize(team) == 0:
			return rules.Refusal(team.String() + " has no units")
		case over > 0:
			return rules.Refusal(fmt.Sprintf("%s is %d %s over the budget", team, over, b.measure))
		}
	}
	return b.draft.Validate()
}

func (b *battleScreen) start() {
	setup := *b.draft
	setup.Entrants = slices.Clone(setup.Entrants)
	for i := range setup.Entrants {
		e := &setup.Entrants[i]
		e.Name = cmp.Or(strings.TrimSpace(e.Name), e.Mech.Design.Chassis)
	}
	b.lobby.Links.Start(setup)
}

func (b *battleScreen) Frame(u *widget.UI) {
	d := b.draft
	b.keepGoalPossible()
	b.selected = max(0, min(b.selected, len(d.Entrants)-1))
	cannotStart := b.cannotStart()
	p := layOutPage(u, "Set up a battle",
		widget.NewAction("Scenarios…", "S", b.lobby.ShowScenarios),
		widget.NewAction("Print…", "P", func() { printing.Show(b.lobby.shell, record.Before(d), d.Preview()) }).
			Unless(d.Validate()),
		widget.NewAction("Back", widget.Escape, b.lobby.Links.Back),
		widget.NewAction("START THE BATTLE", widget.Enter, b.start).AsPrimary().Unless(cannotStart),
	)
	if u.Compact() {
		u.Page("battle", p.main, func(r *rect) {
			b.drawTerms(u, r, cannotStart)
			for team := range battleSides {
				r.CutTop(widget.Margin)
				b.drawForceWhole(u, r, team)
			}
		})
		return
	}
	b.drawTerms(u, &p.main, cannotStart)
	for team, column := range p.main.Split(widget.Margin, int(battleSides)) {
		b.drawForce(u, column, game.Team(team))
	}
	if len(d.Entrants) > 0 {
		b.drawCrew(u, &p.side)
		b.sheet.Draw(u, p.side, b.sheetView())
	}
}

func (b *battleScreen) sheetView() sheet.View { return entrantSheet(b.draft, b.selected) }

var scales = []*game.Ruleset{game.StandardBattle(), game.DuelBattle()}

// drawTerms has all that is agreed apart from the forces, and under that the goal or what is amiss.
func (b *battleScreen) drawTerms(u *widget.UI, r *rect, amiss error) {
	d := b.draft
	scale := captioned(u, 11, "SCALE", func(row rect) {
		chosen := slices.Index(scales, d.Rules())
		if widget.Choice(u, "scale", row, &chosen, "Standard BattleTech", "Duel") {
			d.Ruleset = scales[chosen]
			d.TimeLimit = muster.UsualTimeLimit(d.Ruleset)
			d.Batteries = nil
		}
	})
	field := captioned(u, 9, "MAP", func(row rect) {
		u.Act(row, widget.NewAction(d.Sheet.Name, "A", b.pickMap).Named("Arena"))
	})
	turns := captioned(u, 4, "TURNS ALLOWED", func(row rect) {
		u.Stepper("time limit", row, &d.TimeLimit, 2, game.MaxTimeLimit, 2*d.Rules().Scales.Hexes)
	})
	goal := captioned(u, 15, "GOAL", func(row rect) {
		if widget.Choice(u, "goal", row, &d.Mission.Goal, "Destroy", "Hold", "Break through", "Carry off") {
			d.Mission = muster.UsualMission(d, d.Mission.Goal)
		}
	})
	budget := captioned(u, 9, "EACH SIDE'S BUDGET", func(row rect) {
		halves := row.Split(widget.Gap, 2)
		u.Stepper("budget", halves[0], &b.budget, b.budgetStep(), 200*b.budgetStep(), b.budgetStep())
		if widget.Choice(u, "measure", halves[1], &b.measure, "BV", "Tons") {
			b.fitBudget()
		}
	})
	u.Columns(r, widget.Margin, scale, field, turns)
	r.CutTop(widget.Gap)
	u.Columns(r, widget.Margin, goal, budget)
	r.CutTop(widget.Gap)

	nextCell := widget.Cells(r, widget.Across(*r, 164, 4), u.Row()+widget.Gap, widget.Gap)
	u.Checkbox(nextCell().Inset(0, 2), "We deploy by hand", "", &d.PickStarts)
	for _, a := range widget.Centered(b.termActions()) {
		u.Act(nextCell().Inset(0, 3), a)
	}
	if amiss != nil {
		u.Paragraph(r, widget.Sentence(amiss.Error()), widget.Small.In(widget.Bad))
	} else {
		u.Paragraph(r, d.DescribeMission(), widget.Small)
	}
	r.CutTop(widget.Gap)
}

func (b *battleScreen) termActions() []widget.Action {
	d := b.draft
	goal := widget.NewAction("The goal…", "G", b.showGoal)
	if d.Mission.Goal == game.Destroy {
		goal.Refusal = rules.Refusal("this goal has nothing to set")
	}
	guns := widget.NewAction(fmt.Sprintf("Artillery (%d)", len(d.Batteries)), "R", b.showArtillery).Named("Artillery")
	if !d.Rules().FreeFire {
		guns.Refusal = rules.Refusal("artillery needs the standard scale")
	}
	options := widget.NewAction("Optional rules", "O", func() { b.lobby.PickRules(d, func() {}) })
	return []widget.Action{goal, guns, options}
}

// pickMap lets the player choose another. What had a hex on the old one loses it.
func (b *battleScreen) pickMap() {
	d := b.draft
	was := d.Sheet
	byHand := d.PickStarts
	b.lobby.pickArena(d, func() {
		d.PickStarts = byHand
		if d.Sheet == was {
			return
		}
		d.Mission = muster.UsualMission(d, d.Mission.Goal)
		d.Batteries = slices.Clone(d.Batteries)
		for i := range d.Batteries {
			d.Batteries[i].Plotted = nil
		}
	})
}

// keepGoalPossible lowers a count that the turns or the force can no longer meet.
func (b *battleScreen) keepGoalPossible() {
	m := &b.draft.Mission
	if m.Count > 0 {
		m.Count = max(1, min(m.Count, b.mostCount()))
	}
}

func (b *battleScreen) mostCount() int {
	if b.draft.Mission.Goal == game.Hold {
		return b.draft.TimeLimit
	}
	return b.draft.SideSize(b.draft.Mission.Attacker)
}
