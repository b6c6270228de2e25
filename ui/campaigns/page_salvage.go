package campaigns

import (
	"fmt"

	"mechduel/game/campaign"
	"mechduel/game/narrate"
	"mechduel/render"
	"mechduel/ui/widget"
)

func (v view) drawSalvage(r *rect) {
	v.drawStaff(r, campaign.SalvageDuty, v.Check(v.side, campaign.Seal{}))
	note(v.u, r, "You have captured these. Your staff has marked what it would do with each.")
	for _, id := range v.Prizes(v.side) {
		panel(v.u, r, func(r *rect) { v.drawPrize(r, v.Unit(id)) })
	}
}

func (v view) drawPrize(r *rect, u *campaign.Unit) {
	m := v.Model(u.Model)
	row := r.CutTop(widget.Tall)
	v.u.Explain(row, func() widget.Card { return v.bill(u) })
	portrait := render.PortraitOf(new(v.Sheet(u)), v.side.Team())
	if v.u.Visible(row).H > 0 {
		portrait.Draw(v.u.Canvas, row.CutLeft(row.H))
	}
	row.CutLeft(widget.Gap)
	detail := fmt.Sprintf("%d%% intact, on %s · %s new", u.Intact(), v.Worlds[u.World].Name, m.Cost)
	twoLines(v.u, row, u.Model, detail, widget.Small)
	needs := v.Needs(u)
	outcomes := map[campaign.Fate]string{
		campaign.Kept:     fmt.Sprintf("It takes up to %s from your stores to make it whole and yours.", needs.Weight()),
		campaign.Scrapped: "It gives " + describeScrap(v.Campaign, u) + ".",
		campaign.Studied:  fmt.Sprintf("It takes %s a turn. From the fifth, three rolls of 9+ may teach it.", m.StudyCost()),
	}
	var choices []widget.Action
	for _, fate := range []campaign.Fate{campaign.Kept, campaign.Scrapped, campaign.Studied} {
		choose := v.orderAction(narrate.Capital(fate.String()), "", campaign.Dispose{Unit: u.ID, Fate: fate})
		choices = append(choices, selected(choose, u.Prize == fate).Named(fmt.Sprint(fate, " ", u.ID)))
	}
	buttons(v.u, r, choices...)
	v.u.Paragraph(r, outcomes[u.Prize], widget.Small)
}
