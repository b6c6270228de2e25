package life

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/narrate"
	"mechduel/game/world"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// agenda is the month's business: pick a 'Mech, pick a bout, and go on.
func (s *Screen) agenda(u *widget.UI) section {
	c := s.career
	endMonth := func() error {
		s.ride = -1
		s.offer = 0
		return c.EndMonth()
	}
	if forfeit := c.Forfeit(); forfeit != "" {
		endMonth = s.askFirst(question{title: "End the month?", text: forfeit, no: "Stay", yes: "End it"}, endMonth)
	}
	next := s.step("Next month", "N", c.CanEndMonth(), endMonth)
	switch {
	case len(c.Now.Offers) > 0:
		return s.offers(u, next)
	case !c.Now.Fought && c.Hospital == 0 && !c.Dead:
		return s.rides(u, next)
	default:
		next.Key = widget.Enter
		body := func(r *rect) { s.afterwards(u, r) }
		return section{caption: "THE REST OF THE MONTH", body: body, buttons: []widget.Action{next.AsPrimary()}}
	}
}

const portraitRow = 68

// The teams whose colours a portrait takes.
const (
	playerTeam   game.Team = 0
	opponentTeam game.Team = 1
	dealerTeam   game.Team = 7
)

func nameAndTons(d *rules.Design) string { return fmt.Sprintf("%s · %d t", d.Name(), d.Tons) }

// portrait draws a 'Mech at the left of r, and cuts it off r.
func portrait(u *widget.UI, r *rect, d *rules.Design, team game.Team, lost rules.LocationSet) {
	icon := r.CutLeft(r.H)
	render.Portrait{Design: d, Team: team, Lost: lost}.Draw(u.Canvas, icon)
	r.CutLeft(widget.Margin)
}

func (s *Screen) machineRow(u *widget.UI, r rect, ride career.Ride) {
	m := s.career.Machine(ride)
	d := m.Mech.Design
	state := fmt.Sprintf("%d%% sound", m.Soundness())
	portrait(u, &r, d, playerTeam, m.Mech.Lost)
	if err := m.Unfit(); err != nil {
		state = narrate.Capital(err.Error())
	}
	summary(u, r, nameAndTons(d), ownership(ride), d.Armament(), state)
}

func ownership(ride career.Ride) string {
	switch ride {
	case career.Borrowed:
		return "on loan"
	case career.HouseMech:
		return "the arena's spare"
	default:
		return "yours"
	}
}

// rides has the player pick a 'Mech to seek a match with.
func (s *Screen) rides(u *widget.UI, next widget.Action) section {
	c := s.career
	rides := c.Rides()
	if s.ride < 0 {
		s.ride = slices.Index(rides, c.BestRide())
	}
	s.ride = max(0, min(s.ride, len(rides)-1))
	ride := rides[s.ride]
	m := &c.Machine(ride).Mech
	body := func(r *rect) {
		r.CutTop(widget.Gap)
		rows := r.CutTop(min(r.H-widget.Gap, float64(len(rides))*portraitRow))
		r.CutTop(widget.Gap)
		u.List("ride", rows, len(rides), portraitRow, &s.ride, func(i int, row rect) { s.machineRow(u, row, rides[i]) })
		if r.H > 2*portraitRow && !u.Compact() {
			side := min(r.W, r.H, 320)
			render.Portrait{Design: m.Design, Lost: m.Lost}.Draw(u.Canvas, canvas.Around(r.Center(), side, side))
		}
	}
	book := s.step("Find a match", widget.Enter, c.CanBook(ride), func() error { return c.Book(ride) })
	need := rules.MatchRoll(c.Reputation, c.Status(), m.Design.Tons, 0).Need()
	const mostOnTwoDice = 12
	chance := fmt.Sprintf("A promoter books you on %d or more. An open night is always on offer.", max(2, need))
	if need > mostOnTwoDice {
		chance = "No promoter knows you yet, but anyone may fight at an open night."
	}
	buttons := []widget.Action{next, book.AsPrimary()}
	return section{caption: "WHICH 'MECH WILL YOU FIGHT IN?", body: body, buttons: buttons, note: chance}
}

// offers has the player pick one of the month's bouts.
func (s *Screen) offers(u *widget.UI, next widget.Action) section {
	c := s.career
	begin := func(then func()) func() error {
		return func() error {
			err := c.Fight(s.offer)
			if err == nil {
				then()
			}
			return err
		}
	}
	delegate := s.step("Leave it to the computer", "C", c.CanFight(), begin(s.host.Delegate))
	fight := s.step("FIGHT", widget.Enter, c.CanFight(), begin(s.host.Fight))
	return section{
		caption: "MATCH OFFERS · you may take one",
		body:    func(r *rect) { s.listOffers(u, r) },
		buttons: []widget.Action{next, delegate, fight.AsPrimary()},
		note:    "You ride the " + c.Machine(c.Now.Ride).Mech.Design.Name() + ".",
	}
}

func (s *Screen) listOffers(u *widget.UI, r *rect) {
	offers := s.career.Now.Offers
	// Every row is asked for its odds, in view or not, since they are worked out in order.
	odds := make([]string, len(offers))
	for i := range odds {
		odds[i] = s.host.Odds(i)
		if odds[i] != "" {
			odds[i] = "you win " + odds[i]
		}
	}
	drawRow := func(i int, row rect) { s.offerRow(u, row, &offers[i], odds[i]) }
	if u.Compact() {
		list(u, "offer", r, len(offers), portraitRow, &s.offer, drawRow)
		r.CutTop(widget.Gap)
		// A row has room for only the start of the particulars.
		u.Paragraph(r, s.particulars(&offers[s.offer])+". "+s.describe(&offers[s.offer]), widget.Small)
		return
	}
	const leastPoster = 150
	about := r.CutBottom(3 * widget.Small.Leading())
	if spare := r.H - float64(len(odds))*portraitRow - 2*widget.Gap; spare >= leastPoster {
		s.poster(u, r.CutBottom(spare).Inset(0, widget.Gap), &offers[min(s.offer, len(odds)-1)])
	}
	u.List("offer", r.Inset(0, widget.Gap), len(odds), portraitRow, &s.offer, drawRow)
	u.Paragraph(&about, s.describe(&offers[s.offer]), widget.Small)
}

func (s *Screen) offerRow(u *widget.UI, r rect, offer *career.Offer, odds string) {
	portrait(u, &r, s.career.Design(offer.Opponent.Model), opponentTeam, 0)
	title := fmt.Sprintf("%s: %s", offer.Billing, offer.Opponent.Name)
	summary(u, r, title, offer.Purse.String()+" C-bills", s.particulars(offer), odds)
}

// particulars is the opponent's 'Mech and skills, and the venue.
func (s *Screen) particulars(offer *career.Offer) string {
	opponent := offer.Opponent
	d := s.career.Design(opponent.Model)
	mech := fmt.Sprintf("%s, %d t", d.Name(), d.Tons)
	skills := fmt.Sprintf("Gunnery %d, Piloting %d", opponent.Pilot.Gunnery, opponent.Pilot.Piloting)
	return fmt.Sprintf("%s · Reputation %d · %s · %s, %s", mech, opponent.Reputation, skills, offer.Venue, offer.Class)
}

// poster shows a bout's arena, between its two 'Mechs.
func (s *Screen) poster(u *widget.UI, r rect, o *career.Offer) {
	if s.arena == nil || s.arenaName != o.Map {
		s.arena = s.career.Setup(o).Sheet.Usual()
		s.arenaName = o.Map
	}
	cells := r.Columns(widget.Gap, 1, 2, 1)
	render.Thumbnail(u.Canvas, cells[1], s.arena)
	own := render.Portrait{Design: s.career.Machine(s.career.Now.Ride).Mech.Design, Team: playerTeam}
	own.Paint = s.career.Livery()
	own.Draw(u.Canvas, cells[0])
	opponent := render.Portrait{Design: s.career.Design(o.Opponent.Model), Team: opponentTeam, FacesLeft: true}
	opponent.Paint = world.LiveryOf(o.Opponent.Stable)
	opponent.Draw(u.Canvas, cells[2])
}

func (s *Screen) describe(o *career.Offer) string {
	text := "Their weapons: " + s.career.Design(o.Opponent.Model).Armament() + ". "
	if r, ranked := career.Rival(o.Opponent.Name); ranked {
		text += r.Tactics + " "
	}
	if len(o.Seconds) == 2 {
		ours, theirs := o.Seconds[0], o.Seconds[1]
		text += fmt.Sprintf("Your partner is %s (%s), and theirs %s (%s). Partners split the purse. ",
			ours.Name, s.career.Design(ours.Model).Chassis, theirs.Name, s.career.Design(theirs.Model).Chassis)
	}
	return text + "The winner takes the purse."
}

// afterwards offers repairs, once there is no more fighting this month.
func (s *Screen) afterwards(u *widget.UI, r *rect) {
	c := s.career
	text := "You have fought this month. Order any repairs now, and the techs will have the rest of it to work in."
	if c.Dead {
		text = c.Warrior.Name + " died in the arena. The journal keeps the story."
	} else if c.Hospital > 0 {
		text = "You are in hospital, and cannot fight. Repairs go on without you."
	}
	r.CutTop(widget.Gap)
	u.Paragraph(r, text, widget.Body)
	r.CutTop(widget.Gap)
	for i := range c.Hangar {
		row := r.CutTop(portraitRow).Inset(0, 2)
		if e := c.Estimate(&c.Hangar[i], career.Overhaul); len(e.Items) > 0 {
			repair := s.repair(i, career.Overhaul)
			repair.Name = fmt.Sprint("repair ", i+1)
			repair.Key = ""
			if int(c.Now.Ride) == i && c.Now.Fought {
				repair.Key = "R"
			}
			if u.Compact() {
				u.Act(r.CutTop(widget.Tall), repair)
			} else {
				u.Act(row.CutRight(210).Inset(0, widget.Gap), repair)
				row.CutRight(widget.Margin)
			}
		}
		s.machineRow(u, row, career.Ride(i))
	}

}
