package setup

import (
	"mechduel/game"
	"mechduel/ui/widget"
)

func (s *screen) limitsAction() widget.Action {
	limits := widget.NewAction("Limits", "L", s.showLimits)
	limits.Selected = s.draft.Limits != game.Limits{}
	return limits.WithTip("What each design must meet. Now: " + s.draft.Limits.String() + ".")
}

func (s *screen) showLimits() {
	sh := s.lobby.shell
	sh.Dialog(func(u *widget.UI) widget.Dialog {
		none := widget.NewAction("No limits", "", func() { s.draft.Limits = game.Limits{} })
		return widget.Dialog{
			Title:   "Limits on each design",
			Width:   560,
			Body:    func(r *rect) { s.drawLimits(u, r) },
			Buttons: []widget.Action{none, sh.Dismiss("Done").AsPrimary()},
		}
	})
}

func (s *screen) drawLimits(u *widget.UI, r *rect) {
	const mostBV, mostRating = 5000, 3000
	limits := &s.draft.Limits
	field := u.CaptionedHeight() + widget.Margin
	u.Option(r, "Legal designs only", "One whose equipment is not all modelled cannot be checked, and is barred.",
		&limits.Legal)
	r.CutTop(widget.Margin)
	widget.Choice(u, "allowed era", u.Captioned(r.CutTop(field), "TECHNOLOGY"), &limits.Era, "Any", "No Clan", "3025")
	u.Text(r.CutTop(widget.Row), "THE MOST, OR 0 FOR NO CAP", widget.Caption)
	nextCap := widget.Cells(r, widget.Across(*r, widget.StepperWidth, 3), field, widget.Gap)
	u.Stepper("most tons", u.Captioned(nextCap(), "TONS"), &limits.Tons, 0, 100, 5)
	u.Stepper("most value", u.Captioned(nextCap(), "BATTLE VALUE"), &limits.BV, 0, mostBV, 100)
	u.Stepper("most rating", u.Captioned(nextCap(), "RATING"), &limits.Rating, 0, mostRating, 50)

	for _, e := range s.draft.Entrants {
		if err := s.admissions.of(*limits, e.Mech.Design); err != nil {
			u.Paragraph(r, widget.Sentence(err.Error()), widget.Body.In(widget.Bad))
		} else {
			u.Paragraph(r, "The "+e.Mech.Design.Name()+" is within them.", widget.Body.In(widget.Good))
		}
	}
}
