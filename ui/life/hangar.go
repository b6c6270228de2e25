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
	c := s.c
	e := c.Estimate(&c.Hangar[index], job)
	a := s.step(
		[]string{"Armor and ammunition", "Repair everything"}[job],
		[]widget.Key{"A", "R"}[job],
		c.CanRepair(index, job),
		func() error { return c.Repair(index, job) },
	)
	a.Detail = fmt.Sprintf("%s C-bills, %s", e.Price, e.Time())
	var items []string
	for _, item := range e.Items {
		items = append(items, item.What+": "+item.Price.String())
	}
	a.Tip = strings.Join(append(items, "Work of up to 10 days is done in time for this month's bout."), "\n")
	return a
}

// hangar lists the player's 'Mechs and then the dealers', with the sheet of the one selected.
func (s *Screen) hangar(u *widget.UI, r rect) {
	c := s.c
	side := r.CutRight(sheet.Width)
	r.CutRight(widget.Margin)
	footer := r.CutBottom(widget.Tall)
	r.CutBottom(widget.Gap)
	rides := slices.DeleteFunc(c.Rides(), func(r career.Ride) bool { return r == career.HouseMech })
	if len(rides)+len(c.Now.Market) == 0 {
		return
	}
	u.List("machine", r, len(rides)+len(c.Now.Market), 58, &s.machine, func(i int, row rect) {
		if i < len(rides) {
			s.machineRow(u, row, rides[i])
			return
		}
		d := c.Design(c.Now.Market[i-len(rides)])
		portrait(u, &row, d, 7, 0)
		twoLines(
			u,
			row,
			fmt.Sprintf("%s · %d t", d.Name(), d.Tons),
			"for sale: "+career.Price(d).String(),
			d.Armament(),
			fmt.Sprint("rating ", roster.Rating(d)),
		)
	})
	view := sheet.View{Name: c.Warrior.Name, Player: "You", Cursor: -1}
	var buttons []widget.Action
	if lot := s.machine - len(rides); lot >= 0 {
		d := c.Design(c.Now.Market[lot])
		view.Mech = new(rules.NewMech(d, c.Warrior.Pilot()))
		buy := foremost(s.step("Buy it", "B", c.CanBuy(lot), func() error {
			// The selection follows the 'Mech, so that a second press cannot buy the next.
			s.machine = len(rides)
			return c.Buy(lot)
		}))
		buy.Detail = career.Price(d).String() + " C-bills"
		buttons = append(buttons, buy)
	} else {
		ride := rides[s.machine]
		view.Mech = new(c.Machine(ride).Mech)
		view.Note = "Tick A, B or C to link a weapon"
		view.Mech.Pilot, view.Link = c.Warrior.Pilot(), func(mount int, tic rules.TIC) {
			s.queued = func() error {
				c.Link(ride, mount, tic)
				return nil
			}
		}
		view.Mech.Pilot.Hits = c.Wounds
		if ride != career.Borrowed {
			buttons = append(buttons, s.sell(ride), s.repair(int(ride), career.Patch), s.repair(int(ride), career.Overhaul))
		}
		if inspect.HasLoadout(view.Mech.Design) {
			u.Act(footer.CutLeft(90), s.step("Ammo", "", nil, func() error { return s.showLoadout(ride) }))
			footer.CutLeft(widget.Margin)
		}
	}
	u.Trailing(&footer, buttons...)
	if buttons == nil {
		u.Text(footer, "Your patron repairs it, and wants it back at the end of the month.", widget.Small)
	}
	inForce := &game.Setup{Options: c.Options, Sheet: &maps.Sheet{}}
	view.Mech, view.Variant = new(inForce.Fitted(view.Mech)), inForce.Variant()
	s.sheet.Draw(u, side, view)
}

func (s *Screen) sell(ride career.Ride) widget.Action {
	m := s.c.Machine(ride)
	sale := question{
		title: "Sell it?", no: "Keep it", yes: "Sell",
		text: fmt.Sprintf("The dealer will pay %s C-bills for the %s.", s.c.Resale(m), m.Mech.Design.Name()),
	}
	sell := s.step("Sell it", "", s.c.CanSell(int(ride)), s.askFirst(sale, func() error {
		s.ride = -1
		return s.c.Sell(int(ride))
	}))
	sell.Detail = s.c.Resale(m).String() + " C-bills"
	return sell
}

func (s *Screen) showLoadout(ride career.Ride) error {
	s.popup = func(u *widget.UI) {
		dialog := inspect.Loadout(u, &s.c.Machine(ride).Mech, func(reloaded rules.Mech) {
			s.queued = func() error { return s.c.Reload(ride, reloaded) }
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
