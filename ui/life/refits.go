package life

import (
	"cmp"
	"fmt"

	"mechduel/game/career"
	"mechduel/game/force"
	"mechduel/game/narrate"
	"mechduel/game/roster"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// refits offers the workshop, and what any tech would suggest.
func (s *Screen) refits(u *widget.UI, r *rect, ride career.Ride) {
	c := s.career
	if ride < 0 {
		u.Paragraph(r, "It is not yours to refit. "+s.rideTerms(ride), widget.Body)
		return
	}
	index := int(ride)
	d := c.Hangar[index].Mech.Design
	if !d.IsMech() {
		u.Paragraph(r, "The rules allow no changes to an exoskeleton. Whoever wins the belt of Class One is sent on "+
			"with a light 'Mech, and that can be rebuilt as you like.", widget.Body)
		return
	}
	refusal := cmp.Or(unlinked(s.Links.Refit == nil), c.CanEndMonth())
	workshop := s.open("Refit it in the workshop…", "W", refusal, func() { s.Links.Refit(index) })
	u.Grid(r, 1, u.Row(), workshop.Named("Workshop"))
	for _, suggestion := range s.suggestionsFor(index) {
		order := s.askFirst(suggestion.question, func() error { return c.Refit(index, suggestion.Design) })
		label := fmt.Sprintf("%s: rating %d", suggestion.Upgrade, roster.Rating(suggestion.Design))
		button := s.step(label, "", suggestion.refusal, order).Named("refit: " + suggestion.Upgrade.String())
		u.Grid(r, 1, widget.Tall-widget.Gap, button.WithDetail(suggestion.price))
	}
}

// quoted is a suggestion as things stand.
type quoted struct {
	career.Suggestion
	price    string
	question question
	refusal  error
}

// quotesKey changes with any step that could change a quote, since each writes to the journal or moves money.
type quotesKey struct {
	design                 *rules.Design
	index, entries, offers int
	cash                   rules.CBills
}

// suggestionsFor is too much work for every frame, so it is kept until something changes.
func (s *Screen) suggestionsFor(index int) []quoted {
	c := s.career
	key := quotesKey{
		design: c.Hangar[index].Mech.Design, index: index, entries: len(c.Journal), offers: len(c.Now.Offers), cash: c.CBills,
	}
	if key != s.quotesKey {
		s.quotesKey, s.quotes = key, s.quoteSuggestions(index)
	}
	return s.quotes
}

func (s *Screen) quoteSuggestions(index int) (list []quoted) {
	c := s.career
	for _, suggestion := range c.Suggestions(index) {
		each := quoted{Suggestion: suggestion, refusal: c.CanRefit(index, suggestion.Design)}
		q, err := c.QuoteRefit(index, suggestion.Design)
		if err != nil {
			each.price = narrate.Capital(err.Error())
		} else {
			each.price = QuoteSummary(q)
			each.question = question{title: suggestion.Upgrade.String() + "?", no: "Not now", yes: "Order it"}
			each.question.text = "It would carry: " + suggestion.Design.Armament() + "."
			each.question.card = QuoteCard(q)
		}
		list = append(list, each)
	}
	return list
}

func (s *Screen) tech(u *widget.UI, r *rect) {
	const width = 92
	c := s.career
	person := func(t *career.Tech, action widget.Action) {
		row := r.CutTop(max(u.Row(), 40))
		u.Act(canvas.Around(row.CutRight(width).Center(), width, u.Row()), action)
		s.face(u, &row, t.Name)
		u.Text(row.CutTop(row.H/2), t.Name, widget.Label)
		terms := fmt.Sprintf("%s · %s a month", narrate.Capital(t.Grade.String()), t.Wage())
		u.Text(row, terms, widget.Small.In(widget.Accent))
		u.Paragraph(r, t.Summary(), widget.Small)
	}
	if c.Tech == nil {
		u.Paragraph(r, "You have none. Day labor does repairs, and can refit only "+force.DayLabor.CanFit()+".", widget.Small)
	} else {
		ask := question{title: "Let " + c.Tech.Name + " go?", text: "Another as good may be months in coming."}
		ask.no, ask.yes = "Keep them", "Let them go"
		person(c.Tech, s.step("Dismiss", "", c.CanDismiss(), s.askFirst(ask, c.Dismiss)))
	}
	if t := c.Now.Applicant; t != nil {
		heading(u, r, "LOOKING FOR WORK")
		person(t, s.step("Hire", "", c.CanHire(), c.Hire).WithTip("This month's wage is due at once."))
	}
	heading(u, r, "WHAT EACH GRADE ADDS TO A REFIT")
	for grade := force.Apprentice; grade <= force.Master; grade++ {
		u.Paragraph(r, narrate.Capital(grade.String())+": "+grade.CanFit()+".", widget.Small)
	}
}
