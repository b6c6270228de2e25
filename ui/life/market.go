package life

import (
	"fmt"
	"slices"

	"mechduel/game/career"
	"mechduel/game/force"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// market lists the dealers' 'Mechs and parts, and the player's stores, with the sheet of the 'Mech selected.
func (s *Screen) market(u *widget.UI, r *rect) {
	const partsHeight = 226
	c := s.career
	trade := func(r *rect) {
		parts := section{caption: "PARTS ON SALE THIS MONTH", body: func(r *rect) { s.parts(u, r) }, scrolls: true}
		stores := section{caption: "YOUR STORES · click to sell", body: func(r *rect) { s.stores(u, r) }, scrolls: true}
		u.Columns(r, widget.Gap,
			widget.Column{Weight: 5, Draw: func(r *rect) { parts.draw(u, r, r.H) }},
			widget.Column{Weight: 3, Draw: func(r *rect) { stores.draw(u, r, r.H) }},
		)
	}
	if len(c.Now.Market) == 0 {
		trade(r)
		return
	}
	s.lot = max(0, min(s.lot, len(c.Now.Market)-1))
	d := c.Design(c.Now.Market[s.lot])
	view := sheet.View{Name: c.Warrior.Name, Player: "You", Cursor: -1, Mech: new(rules.NewMech(d, c.Pilot()))}
	s.besideSheet(u, r, view, func(r *rect) {
		mechs := section{caption: "'MECHS ON SALE THIS MONTH", buttons: []widget.Action{s.buy(s.lot)}}
		mechs.note = s.competition(c.Class)
		if d.IsMech() {
			mechs.note = s.competition(max(c.Class, rules.ClassFor(d.Tons)))
		}
		mechs.body = func(r *rect) {
			list(u, "lot", r, len(c.Now.Market), summaryRow(u, 44), &s.lot, func(i int, row rect) {
				forSaleRow(u, row, c.Design(c.Now.Market[i]))
			})
		}
		mechs.draw(u, r, r.H-partsHeight)
		trade(r)
	})
}

// competition says what a class takes, and what its rivals ride.
func (s *Screen) competition(class rules.ArenaClass) string {
	text := fmt.Sprintf("%s is for %s.", class, career.Weights(class))
	if d := s.career.MiddlingMech(class); d.IsMech() {
		text += fmt.Sprintf(" A middling rival there has %d t and %s.", d.Tons, ratingWords(d))
	}
	return text
}

func forSaleRow(u *widget.UI, r rect, d *rules.Design) {
	cutPortrait(u, &r, render.Portrait{Design: d, Team: dealerTeam})
	summary(u, r, nameAndTons(d), career.Price(d).String(), d.Armament(), ratingWords(d))
}

func (s *Screen) buy(lot int) widget.Action {
	c := s.career
	d := c.Design(c.Now.Market[lot])
	buy := s.step("Buy it, for "+career.Price(d).String(), "B", c.CanBuy(lot), func() error {
		// The page follows the 'Mech, so that a second press cannot buy the next.
		err := c.Buy(lot)
		s.page = hangarPage
		s.machine = slices.Index(c.Rides(), career.Ride(len(c.Hangar)-1))
		s.ride = -1
		return err
	})
	return buy.Named("Buy it").AsPrimary()
}

func (s *Screen) parts(u *widget.UI, r *rect) {
	c := s.career
	var buttons []widget.Action
	for _, lot := range c.Now.Parts {
		price, _ := c.PartPrice(lot.Part)
		buy := s.step(lot.String(), "", c.CanBuyPart(lot.Part), func() error { return c.BuyPart(lot.Part) })
		buy.Detail = fmt.Sprintf("%s · usually %s", price, lot.Price())
		buttons = append(buttons, buy.Named("buy "+lot.String()).WithTip("Buy one for your stores, to fit in a later month."))
	}
	u.Grid(r, widget.Across(*r, 145, 3), widget.Tall-widget.Gap, buttons...)
	u.Paragraph(r, "A refit takes its weapons from your stores, and buys the rest if they are on sale. "+
		"Small and medium lasers, machine guns and flamers always are.", widget.Small)
}

func (s *Screen) stores(u *widget.UI, r *rect) {
	c := s.career
	if len(c.Stores) == 0 {
		u.Paragraph(r, "Empty. Salvage from a win in your own 'Mech comes here, and so does whatever a refit takes off.",
			widget.Small)
	}
	counts := map[force.Part]int{}
	for _, part := range c.Stores {
		counts[part]++
	}
	for i, part := range c.Stores {
		if slices.Index(c.Stores, part) < i {
			continue
		}
		label := fmt.Sprintf("%d × %s: %s", counts[part], part, career.PartResale(part))
		sell := s.step(label, "", c.CanSellPart(part), func() error { return c.SellPart(part) })
		u.Grid(r, 1, u.Row(), sell.Named("sell "+part.String()).WithTip("Sell one, for half its usual price."))
	}
}
