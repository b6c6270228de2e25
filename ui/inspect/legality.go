package inspect

import (
	"fmt"
	"strings"

	"mechduel/game/narrate"
	"mechduel/game/roster"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/rules/construct"
	"mechduel/ui/widget"
)

// Appraisals keeps designs' figures, which are too slow to work out in every frame. Its zero value is empty.
type Appraisals struct {
	known map[*rules.Design]construct.Appraisal
}

// Of is a design's figures.
func (a *Appraisals) Of(d *rules.Design) construct.Appraisal {
	figures, known := a.known[d]
	if !known {
		if a.known == nil {
			a.known = map[*rules.Design]construct.Appraisal{}
		}
		figures = construct.Appraise(d)
		a.known[d] = figures
	}
	return figures
}

// VerdictColor is green for a legal design, red for an illegal one, and amber for one that cannot be checked.
func VerdictColor(figures construct.Appraisal) canvas.Color {
	switch {
	case len(figures.Flaws) > 0:
		return widget.Bad
	case len(figures.Doubts) > 0:
		return widget.Accent
	default:
		return widget.Good
	}
}

// Legality writes whether a design is legal at the right of r, and cuts that off r. Pointing at it tells why.
func (a *Appraisals) Legality(u *widget.UI, r *canvas.Rect, d *rules.Design) {
	figures := a.Of(d)
	style := widget.Small.Strong().In(VerdictColor(figures))
	mark := r.CutRight(u.Measure(figures.Verdict(), style) + 1)
	r.CutRight(widget.Gap)
	u.Text(mark, figures.Verdict(), style)
	u.Explain(mark, func() widget.Card {
		card := widget.Card{Title: narrate.Capital(figures.Verdict()), Text: figures.Caveat()}
		for _, flaw := range figures.Flaws {
			card.Text += " " + flaw.Fault
		}
		card.Text = strings.TrimSpace(card.Text)
		if figures.Weight > 0 {
			card.Add("Tons used", fmt.Sprintf("%g of %d", figures.Weight, d.Tons), widget.Bright)
		}
		card.Add("Battle Value", fmt.Sprint(figures.BV), widget.Bright)
		if d.IsMech() {
			card.Add("Duel rating", fmt.Sprint(roster.Rating(d)), widget.Bright)
		}
		return card
	})
}
