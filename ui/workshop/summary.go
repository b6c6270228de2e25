package workshop

import (
	"fmt"
	"strings"

	"mechduel/game/narrate"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/rules/construct"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

// drawSummary is the model, its figures and its flaws, which show whatever is being worked on.
func (s *Screen) drawSummary(u *widget.UI, r rect) {
	r = u.Box(r)
	render.Portrait{Design: s.design, Paint: s.draft.Paint}.Draw(u.Canvas, r.CutTop(min(r.W, 0.3*r.H)))
	needed, all := s.draft.SlotsNeeded()
	drawGauge(u, &r, "Tons", s.figures.Weight, float64(s.draft.Tons), s.loadCard)
	drawGauge(u, &r, "Slots", float64(needed), float64(all), func() widget.Card {
		return widget.Card{Text: "Critical slots, with those that the frame itself fills."}
	})
	s.drawFigures(u, &r)
	drawVerdict(u, r, s.figures, s.draft.Waste())
}

func drawGauge(u *widget.UI, r *rect, label string, used, most float64, explain func() widget.Card) {
	row := r.CutTop(34)
	u.Explain(row, explain)
	color := widget.Good
	if used > most {
		color = widget.Bad
	}
	words := row.CutTop(20)
	u.Text(words, label, widget.Body.In(widget.Dim))
	u.Text(words, fmt.Sprintf("%g of %g", used, most), widget.Label.Right())
	bar := row.CutTop(6)
	u.Fill(bar, 2, widget.Raised)
	bar.W *= min(1, used/most)
	u.Fill(bar, 2, color)
}

// weighed is a line of a card of weights.
type weighed struct {
	label string
	tons  float64
}

func weightsCard(total float64, parts []weighed) widget.Card {
	card := widget.Card{Title: "Where the tons go"}
	for _, part := range parts {
		if part.tons > 0 {
			card.Add(part.label, fmt.Sprint(part.tons), widget.Bright)
		}
	}
	card.Sum("In all", fmt.Sprint(total), widget.Bright)
	return card
}

func (s *Screen) loadCard() widget.Card {
	l := s.draft.Load()
	return weightsCard(l.Total(), []weighed{
		{"Structure", l.Structure}, {fmt.Sprint("Engine, rated ", s.draft.Rating()), l.Engine}, {"Gyro", l.Gyro},
		{"Cockpit", l.Cockpit}, {"Armor", l.Armor}, {"Heat sinks past ten", l.Sinks}, {"Jump jets", l.Jets},
		{"Weapons", l.Weapons}, {"Ammunition", l.Ammunition}, {"Equipment", l.Equipment},
	})
}

// comparisons are the figures that are set against the stock design's. The price is the last.
var comparisons = []struct {
	label, about string
	of           func(*rules.Design, construct.Appraisal) float64
}{
	{
		"Duel rating", "Our measure of strength in a duel, fitted to the simulator. It knows the weapons' delays.",
		func(d *rules.Design, _ construct.Appraisal) float64 { return ratingOf(d) },
	},
	{
		"Battle Value", "The measure of standard BattleTech, for a regular pilot.",
		func(_ *rules.Design, a construct.Appraisal) float64 { return float64(a.BV) },
	},
	{
		"C-bills", "Its price new, with ammunition.",
		func(_ *rules.Design, a construct.Appraisal) float64 { return float64(a.Cost) },
	},
}

func (s *Screen) drawFigures(u *widget.UI, r *rect) {
	const changeWidth = 84
	shown := comparisons
	if s.refit != nil {
		shown = shown[:len(shown)-1] // a refit has its own price
	}
	for _, each := range shown {
		row := r.CutTop(22)
		u.Explain(row, func() widget.Card { return widget.Card{Text: each.about} })
		value := each.of(s.design, s.figures)
		u.Text(row, each.label, widget.Body.In(widget.Dim))
		if s.stock != nil {
			change := value - each.of(s.stock, s.trials.appraisals.Of(s.stock))
			u.Text(row.CutRight(changeWidth), signed(change), widget.Small.Right())
		}
		u.Text(row, grouped(value), widget.Label.Right())
	}
	if s.stock != nil {
		u.Text(r.CutTop(widget.Small.Leading()), "against the "+s.stock.Name(), widget.Small.In(widget.Faint).Right())
	}
}

// grouped is a whole number with its thousands marked.
func grouped(value float64) string { return rules.CBills(value).String() }

func signed(change float64) string {
	switch {
	case change > 0:
		return "+" + grouped(change)
	case change < 0:
		return "−" + grouped(-change)
	default:
		return "same"
	}
}

// drawVerdict says whether a design is legal and, if not, why. It ends with anything that is merely wasteful.
func drawVerdict(u *widget.UI, r rect, figures construct.Appraisal, waste []string) {
	r.CutTop(widget.Gap)
	verdict := widget.Label.In(inspect.VerdictColor(figures))
	u.Text(r.CutTop(verdict.Leading()), narrate.Capital(figures.Verdict()), verdict)
	u.Page("flaws", r, func(r *rect) {
		say := func(text string, color canvas.Color) { u.Paragraph(r, text, widget.Small.In(color)) }
		for _, flaw := range figures.Flaws {
			say(flaw.Fault, widget.Bright)
			say(flaw.Mend, widget.Dim)
			r.CutTop(widget.Gap)
		}
		if caveat := figures.Caveat(); caveat != "" {
			say(caveat, widget.Accent)
		}
		say(strings.Join(waste, " "), widget.Dim)
		if len(figures.Flaws) > 0 {
			say("An illegal design still saves and plays, unless the match bars it.", widget.Faint)
		}
	})
}
