package campaigns

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"mechduel/game/campaign"
	"mechduel/ui/widget"
)

func (v view) drawForces(r *rect) {
	own := v.own()
	heading(v.u, r, "BY WORLD")
	for at := range campaign.WorldID(len(v.Worlds)) {
		units := v.unitsOn(at)
		ships := v.shipsAt(at)
		if len(units)+len(ships) == 0 {
			continue
		}
		detail := fmt.Sprint(campaign.CountUnits(len(units)), ", strength ", strength(v.StrengthOf(units)))
		if len(ships) > 0 {
			detail += " · " + v.DescribeShips(ships)
		}
		name := v.Worlds[at].Name
		line(v.u, r, name, detail, widget.NewAction("Units…", "", func() { v.showUnits(at) }).Named("Units on "+name))
	}
	heading(v.u, r, "STORES")
	v.u.Paragraph(r, widget.Sentence(describeStores(own.Stores)), widget.Body)
	var spares []string
	for _, name := range slices.Sorted(maps.Keys(own.Stores.Spares)) {
		spares = append(spares, fmt.Sprint(own.Stores.Spares[name], " × ", name))
	}
	if len(spares) > 0 {
		note(v.u, r, "Salvaged: "+strings.Join(spares, ", ")+".")
	}
	note(v.u, r, "Your damaged units and prizes need "+describeStores(v.Backlog(v.side))+
		". Repairs are made after each turn's battles, the strongest unit first.")
	heading(v.u, r, "PILOTS IN RESERVE")
	note(v.u, r, "A unit with no pilot takes the best of these who would be better in it than a recruit.")
	for _, p := range own.Reserve {
		v.u.Text(r.CutTop(widget.Body.Leading()), fmt.Sprint(p.Name, " ", p.Skills, " · ", p.Trained), widget.Body)
	}
}

// unitsOn lists a world's: all for the judge, and otherwise those that the side owns or commands.
func (v view) unitsOn(at campaign.WorldID) []campaign.UnitID {
	return v.UnitsWhere(func(u *campaign.Unit) bool {
		return u.World == at && (v.judging() || u.Side == v.side || v.Banner(u.Side) == v.side)
	})
}

func (s *screen) showUnits(at campaign.WorldID) {
	s.form(func(v view) widget.Dialog {
		body := func(r *rect) {
			nextCell := unitCells(r)
			for _, id := range v.unitsOn(at) {
				if unitRow(v.u, nextCell(), v.Campaign, v.Unit(id), false) {
					v.showUnit(id)
				}
			}
		}
		dismiss := []widget.Action{v.shell.Dismiss("Close")}
		return widget.Dialog{Title: "On " + v.Worlds[at].Name, Width: 1000, Body: body, Buttons: dismiss}
	})
}
