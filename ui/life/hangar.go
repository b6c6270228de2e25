package life

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// repair is the button for a job, with its price.
func (s *Screen) repair(index int, job career.Job) widget.Action {
	c := s.career
	label, key := "Armor and ammunition", widget.Key("A")
	if job == career.Overhaul {
		label, key = "Repair everything", "R"
	}
	estimate := c.Estimate(&c.Hangar[index], job)
	var tip []string
	for _, item := range estimate.Items {
		tip = append(tip, item.What+": "+item.Price.String())
	}
	tip = append(tip, fmt.Sprintf("Work of up to %d days is done in time for this month's bout.", career.FightNight))
	return s.step(label, key, c.CanRepair(index, job), func() error { return c.Repair(index, job) }).
		WithDetail(fmt.Sprintf("%s C-bills, %s", estimate.Price, estimate.Time())).
		WithTip(strings.Join(tip, "\n"))
}

// hangar lists the player's 'Mechs and then the dealers', with the sheet of the one selected.
func (s *Screen) hangar(u *widget.UI, r *rect) {
	c := s.career
	rides := slices.DeleteFunc(c.Rides(), func(ride career.Ride) bool { return ride == career.HouseMech })
	count := len(rides) + len(c.Now.Market)
	if count == 0 {
		return
	}
	var side rect
	if !u.Compact() {
		side = r.CutRight(sheet.Width)
		r.CutRight(widget.Margin)
	}
	s.machine = max(0, min(s.machine, count-1))
	view := sheet.View{Name: c.Warrior.Name, Player: "You", Cursor: -1}
	var buttons []widget.Action
	note := ""
	if lot := s.machine - len(rides); lot >= 0 {
		view.Mech = new(rules.NewMech(c.Design(c.Now.Market[lot]), c.Warrior.Pilot()))
		buttons = []widget.Action{s.buy(lot, len(rides))}
	} else {
		s.showRide(&view, rides[s.machine])
		buttons, note = s.rideButtons(rides[s.machine])
	}
	machines := func(r *rect) {
		r.H -= widget.Gap
		list(u, "machine", r, count, summaryRow(u, 58), &s.machine, func(i int, row rect) {
			if i < len(rides) {
				s.machineRow(u, row, rides[i])
			} else {
				forSaleRow(u, row, c.Design(c.Now.Market[i-len(rides)]))
			}
		})
	}
	withFooter(u, r, widget.Tall, machines, note, buttons...)

	inForce := &game.Setup{Options: c.Options, Sheet: &maps.Sheet{}}
	view.Mech = new(inForce.Fitted(view.Mech))
	view.Variant = inForce.Variant()
	if !u.Compact() {
		s.sheet.Draw(u, side, view)
		return
	}
	r.CutTop(widget.Gap)
	s.sheet.DrawWhole(u, r, view)
	r.CutTop(widget.Margin)
}

func forSaleRow(u *widget.UI, r rect, d *rules.Design) {
	portrait(u, &r, d, dealerTeam, 0)
	price := "for sale: " + career.Price(d).String()
	summary(u, r, nameAndTons(d), price, d.Armament(), fmt.Sprint("rating ", roster.Rating(d)))
}

// showRide puts one of the player's 'Mechs on a sheet, where its TICs can be changed.
func (s *Screen) showRide(view *sheet.View, ride career.Ride) {
	view.Mech = new(s.career.Machine(ride).Mech)
	view.Mech.Pilot = s.career.Warrior.Pilot()
	view.Mech.Pilot.Hits = s.career.Wounds
	view.Note = "Tick A, B or C to link a weapon"
	view.Link = func(mount int, tic rules.TIC) {
		s.queued = func() error {
			s.career.Link(ride, mount, tic)
			return nil
		}
	}
}

// rideButtons is what can be done with one of the player's 'Mechs, and any note on that.
func (s *Screen) rideButtons(ride career.Ride) (buttons []widget.Action, note string) {
	if inspect.HasLoadout(s.career.Machine(ride).Mech.Design) {
		buttons = append(buttons, s.step("Ammo", "", nil, func() error { return s.showLoadout(ride) }))
	}
	if ride == career.Borrowed {
		return buttons, "Your patron repairs it, and wants it back at the end of the month."
	}
	return append(buttons, s.sell(ride), s.repair(int(ride), career.Patch), s.repair(int(ride), career.Overhaul)), ""
}

// buy is the button for one of the market's lots, which will then be listed at newRow.
func (s *Screen) buy(lot, newRow int) widget.Action {
	buy := s.step("Buy it", "B", s.career.CanBuy(lot), func() error {
		// The selection follows the 'Mech, so that a second press cannot buy the next.
		s.machine = newRow
		return s.career.Buy(lot)
	})
	price := career.Price(s.career.Design(s.career.Now.Market[lot]))
	return buy.WithDetail(price.String() + " C-bills").AsPrimary()
}

func (s *Screen) sell(ride career.Ride) widget.Action {
	m := s.career.Machine(ride)
	sale := question{
		title: "Sell it?", no: "Keep it", yes: "Sell",
		text: fmt.Sprintf("The dealer will pay %s C-bills for the %s.", s.career.Resale(m), m.Mech.Design.Name()),
	}
	sell := s.step("Sell it", "", s.career.CanSell(int(ride)), s.askFirst(sale, func() error {
		s.ride = -1
		return s.career.Sell(int(ride))
	}))
	sell.Detail = s.career.Resale(m).String() + " C-bills"
	return sell
}

func (s *Screen) showLoadout(ride career.Ride) error {
	s.popup = func(u *widget.UI) {
		dialog := inspect.Loadout(u, &s.career.Machine(ride).Mech, func(reloaded rules.Mech) {
			s.queued = func() error { return s.career.Reload(ride, reloaded) }
		})
		done := s.step("Done", widget.Escape, nil, func() error {
			s.popup = nil
			return nil
		})
		dialog.Buttons = []widget.Action{done.AsPrimary()}
		u.Dialog(dialog)
	}
	return nil
}
