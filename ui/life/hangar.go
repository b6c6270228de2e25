package life

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// repair is the button for a job, with its price.
func (s *Screen) repair(index int, job career.Job) widget.Action {
	c := s.career
	label, key := "Armor and ammo", widget.Key("A")
	if job == career.Overhaul {
		label, key = "Repair everything", "R"
	}
	estimate := c.Estimate(&c.Hangar[index], job)
	var tip []string
	for _, item := range estimate.Items {
		tip = append(tip, item.What+": "+item.Price.String())
	}
	tip = append(tip, readyInTime)
	repair := func() error {
		s.ride = -1
		return c.Repair(index, job)
	}
	return s.step(label, key, c.CanRepair(index, job), repair).
		WithDetail(fmt.Sprintf("%s C-bills, %s", estimate.Price, estimate.Time())).
		WithTip(strings.Join(tip, "\n"))
}

// showRide puts one of the player's 'Mechs on a sheet, where its TICs can be changed.
func (s *Screen) showRide(view *sheet.View, ride career.Ride) {
	view.Mech = new(s.career.Machine(ride).Mech)
	view.Mech.Pilot = s.career.Pilot()
	view.Note = "Tick A, B or C to link a weapon"
	view.Link = func(mount int, tic rules.TIC) {
		s.queued = func() error {
			s.career.Link(ride, mount, tic)
			return nil
		}
	}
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

// hangar shows the player's 'Mechs in their bays, what can be done with the one selected, and its sheet.
func (s *Screen) hangar(u *widget.UI, r *rect) {
	const bayHeight = 216
	c := s.career
	rides := slices.DeleteFunc(c.Rides(), func(ride career.Ride) bool { return ride == career.HouseMech })
	if len(rides) == 0 {
		rides = []career.Ride{career.HouseMech}
	}
	if u.Pressed(widget.Right) {
		s.machine++
	} else if u.Pressed(widget.Left) {
		s.machine--
	}
	s.machine = max(0, min(s.machine, len(rides)-1))
	view := sheet.View{Name: c.Warrior.Name, Player: "You", Cursor: -1}
	s.showRide(&view, rides[s.machine])
	s.besideSheet(u, r, view, func(r *rect) {
		ride := rides[s.machine]
		if u.Compact() {
			list(u, "machine", r, len(rides), summaryRow(u, portraitRow), &s.machine, func(i int, row rect) {
				s.machineRow(u, row, rides[i])
			})
		} else {
			s.bays(u, r.CutTop(bayHeight), rides)
		}
		r.CutTop(widget.Gap)
		u.Toolbars(r, widget.Tall, s.rideButtons(ride)...)
		r.CutTop(widget.Gap)
		refits := section{caption: "REFITS", body: func(r *rect) { s.refits(u, r, ride) }, scrolls: true}
		tech := section{caption: "YOUR TECH", body: func(r *rect) { s.tech(u, r) }, scrolls: true}
		u.Columns(r, widget.Gap,
			widget.Column{Weight: 1, Draw: func(r *rect) { refits.draw(u, r, r.H) }},
			widget.Column{Weight: 1, Draw: func(r *rect) { tech.draw(u, r, r.H) }},
		)
	})
}

// besideSheet draws a page with a record sheet at its right or, on a phone, under it.
func (s *Screen) besideSheet(u *widget.UI, r *rect, view sheet.View, page func(*rect)) {
	inForce := &game.Setup{Options: s.career.Options, Sheet: &maps.Sheet{}}
	view.Mech = new(inForce.Fitted(view.Mech))
	view.Variant = inForce.Variant()
	if u.Compact() {
		page(r)
		s.sheet.DrawWhole(u, r, view)
		r.CutTop(widget.Margin)
		return
	}
	side := r.CutRight(sheet.Width)
	r.CutRight(widget.Margin)
	page(r)
	s.sheet.Draw(u, side, view)
}

// bays draws each 'Mech in its own. They share the room.
func (s *Screen) bays(u *widget.UI, r rect, rides []career.Ride) {
	for i, cell := range r.Split(widget.Gap, len(rides)) {
		d := s.career.Machine(rides[i]).Mech.Design
		control := widget.Control{Name: fmt.Sprint("machine ", i), Role: widget.RowRole, Label: d.Name()}
		control.Value = widget.OnOrOff(i == s.machine)
		if u.HitAs(control, cell, nil).Used {
			s.machine = i
		}
		s.bay(u, cell, rides[i])
		plate := new(cell).CutBottom(widget.Label.Leading() + widget.Small.Leading() + 4)
		u.Fill(plate, widget.Corner, canvas.Fade(widget.Backdrop, 0.85))
		plate = plate.Inset(widget.Gap, 2)
		u.Text(plate.CutTop(widget.Label.Leading()), d.Name(), widget.Label.Centered())
		u.Text(plate, joined(s.condition(rides[i]), ownership(rides[i])), widget.Small.Centered())
		if i == s.machine {
			u.Stroke(cell, widget.Corner, 1.5, widget.Accent)
		}
	}
}

// bay is a 'Mech standing in a gantry, with a diagram of its damage.
func (s *Screen) bay(u *widget.UI, r rect, ride career.Ride) {
	const girder, dollWidth = 6, 60
	u.Fill(r, widget.Corner, canvas.RGB(0x1f2530))
	u.Clipped(r, func() {
		u.Fill(rect{X: r.X, Y: r.Y + 0.7*r.H, W: r.W, H: 0.3 * r.H}, widget.Corner, canvas.RGB(0x2c3340))
		for x := r.Center().X - 0.42*r.H - 4*0.84*r.H; x < r.Right(); x += 0.84 * r.H {
			u.Fill(rect{X: x - girder/2, Y: r.Y, W: girder, H: 0.72 * r.H}, 0, widget.Lit)
		}
		u.Fill(rect{X: r.X, Y: r.Y + 0.22*r.H, W: r.W, H: girder / 2}, 0, canvas.Fade(widget.Accent, 0.35))
		render.Glow(u.Canvas, r.At(0.5, 0.45), 1.2*r.H, canvas.Fade(widget.Accent, 0.22))
		s.ridePortrait(ride).Draw(u.Canvas, rect{X: r.X, Y: r.Y, W: r.W, H: 0.9 * r.H})
	})
	render.SmallDoll(u.Canvas, rect{X: r.Right() - dollWidth - 4, Y: r.Y + 4, W: dollWidth, H: 1.1 * dollWidth},
		&s.career.Machine(ride).Mech)
}

// rideButtons is what can be done with one of the player's 'Mechs.
func (s *Screen) rideButtons(ride career.Ride) (buttons []widget.Action) {
	if ride != career.HouseMech && inspect.HasLoadout(s.career.Machine(ride).Mech.Design) {
		ammo := s.step("Ammo", "", nil, func() error { return s.showLoadout(ride) })
		buttons = append(buttons, ammo.WithDetail("What to load"))
	}
	if ride < 0 {
		return buttons
	}
	return append(buttons, s.sell(ride), s.repair(int(ride), career.Patch), s.repair(int(ride), career.Overhaul))
}
