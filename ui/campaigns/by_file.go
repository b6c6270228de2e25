package campaigns

import (
	"mechduel/game/campaign"
	"mechduel/game/campaign/staff"
	"mechduel/game/library"
	"mechduel/ui/widget"
)

func (v view) drawAwaitedOrders(r *rect) {
	note(v.u, r, "Send each of these its briefing. They open it in their own game, and send you a file of orders. "+
		"The turn goes on when the last is in.")
	for _, side := range v.awaited(campaign.ByFile) {
		brief := widget.NewAction("Briefing", "", func() { v.export(v.whole.SeenBy(side)) })
		brief.Name = "Briefing for " + v.Name(side)
		standIn := widget.NewAction("Staff", "", func() { v.standIn(side) }).Named("Staff for " + v.Name(side))
		line(v.u, r, v.Name(side), "No orders yet", brief, standIn.WithTip("Its staff gives its orders for this turn."))
	}
}

func (s *screen) showAwaitedOrders() {
	s.form(func(v view) widget.Dialog {
		take := widget.NewAction("Take orders…", "Ctrl+O", v.pickFiles)
		actions := []widget.Action{take, v.shell.Dismiss("Close")}
		return widget.Dialog{Title: "Orders by file", Width: 520, Body: v.drawAwaitedOrders, Buttons: actions}
	})
}

// standIn has the staff play a turn for somebody whose orders have not come.
func (s *screen) standIn(side campaign.SideID) {
	if s.change(func(c *campaign.Campaign) error { return staff.StandIn(c, side) }) {
		s.carryOn()
	}
}

func (s *screen) export(c *campaign.Campaign) {
	data, err := c.Write()
	s.shell.Export(library.CampaignTitle(c), campaign.Extension, data, err)
}

func (s *screen) exportCopy() { s.export(s.whole) }

func (s *screen) exportOrders() {
	data, err := s.whole.WriteOrders(s.side)
	s.shell.Export(library.CampaignTitle(s.whole), campaign.OrdersExtension, data, err)
}
