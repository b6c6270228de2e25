package life

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/narrate"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/widget"
)

func (s *Screen) month(u *widget.UI, r rect) {
	columns := r.Columns(widget.Margin, 5, 11)
	left, right := columns[0], columns[1]
	s.warrior(u, left.CutTop(236))
	left.CutTop(widget.Margin)
	s.news(u, left)
	if p := s.c.Now.Suitor; p != nil {
		s.suitor(u, right.CutTop(132), p)
		right.CutTop(widget.Margin)
	}
	s.card(u, right)
}

func (s *Screen) warrior(u *widget.UI, r rect) {
	c := s.c
	r = box(u, r, "YOU")
	var attributes []string
	for a, value := range c.Warrior.Attributes {
		attributes = append(attributes, fmt.Sprint(career.Attribute(a), " ", value))
	}
	u.Text(r.CutTop(widget.Small.Leading()+widget.Gap), strings.Join(attributes, " · "), widget.Small)
	row := func(text string, a widget.Action) {
		line := r.CutTop(widget.Row+4).Inset(0, 2)
		u.Act(line.CutRight(190), a)
		u.Text(line, text, widget.Label)
	}
	for skill, value := range []int{c.Warrior.Gunnery, c.Warrior.Piloting} {
		skill := career.Skill(skill)
		train := s.step(
			"Train, for "+c.TrainingPrice(skill).String(),
			[]widget.Key{"G", "P"}[skill],
			c.CanTrain(skill),
			func() error { return c.Train(skill) },
		)
		train.Name = "Train " + skill.String()
		train.Tip = "A course takes 1 off the number that you must roll."
		if c.Mastered(skill) {
			train.Label = "Mastered"
		}
		row(fmt.Sprint(skill, " ", value), train)
	}
	clinic := s.step("Clinic, for "+c.ClinicPrice().String(), "H", c.CanVisitClinic(), c.VisitClinic)
	clinic.Name, clinic.Tip = "Clinic", fmt.Sprintf(
		"Mends one wound now. Left alone, %d mend each month.",
		c.HealsInAMonth(),
	)
	row(narrate.Count(c.Wounds, "wound", "wounds"), clinic)
	r.CutTop(widget.Gap)
	u.Paragraph(&r, c.Goal(), widget.Body.In(widget.Good))
}

func (s *Screen) news(u *widget.UI, r rect) {
	c := s.c
	var lines []string
	if w := c.Plots.Wager; w != nil {
		lines = append(lines, "Somebody is counting on you to "+w.Demand+" your next bout.")
	}
	for _, e := range slices.Backward(c.Journal) {
		if e.Month == c.Month {
			lines = append(lines, e.Text)
		}
	}
	u.Prose("news", box(u, r, "THIS MONTH, LATEST FIRST"), strings.Join(lines, "\n\n"), widget.Small.In(widget.Bright))
}

func (s *Screen) suitor(u *widget.UI, r rect, p *career.Patron) {
	c := s.c
	r = box(u, r, "AN OFFER OF BACKING")
	buttons := r.CutRight(150)
	r.CutRight(widget.Margin)
	sign := s.step("Sign", "S", c.CanSign(), c.Sign)
	refuse := s.step("Turn it down", "D", nil, c.Refuse)
	gain := c.LoanWords(p.Status)
	if p.Status > 0 {
		gain += " Promoters listen to them."
	}
	if c.Patron != nil {
		sign = s.step("Switch to them", "S", c.CanSign(), s.askFirst(s.leaving("Switch"), c.Sign))
	}
	sign.Name, sign.Tip = "Sign", "If you later leave "+p.Name+": "+p.Parting().String()
	refuse.Tip = "Each refusal takes 1 off your Patron Rolls, until you sign with somebody."
	buttons.Y -= widget.Margin
	u.Grid(&rect{X: buttons.X, Y: buttons.Y, W: buttons.W, H: 2 * widget.Tall}, 1, widget.Row, sign, refuse)
	if p.Stable != "" {
		render.Crest(u.Canvas, r.CutLeft(r.H).Center(), r.H, p.Stable)
		r.CutLeft(widget.Margin)
	}
	u.Text(r.CutTop(widget.Label.Leading()), fmt.Sprintf("%s · %s", p.Name, p.Terms()), widget.Label)
	u.Paragraph(&r, fmt.Sprintf("Status: %s, %d of 5. %s", p.Status, p.Status, gain), widget.Small.In(widget.Accent))
	u.Paragraph(&r, p.About, widget.Small)
}

// card is the month's business: pick a 'Mech, pick a bout, and go on.
func (s *Screen) card(u *widget.UI, r rect) {
	c := s.c
	endMonth := func() error {
		s.ride, s.offer = -1, 0
		return c.EndMonth()
	}
	if forfeit := c.Forfeit(); forfeit != "" {
		endMonth = s.askFirst(question{title: "End the month?", text: forfeit, no: "Stay", yes: "End it"}, endMonth)
	}
	next := s.step("Next month", "N", c.CanEndMonth(), endMonth)
	switch {
	case len(c.Now.Offers) > 0:
		s.offers(u, box(u, r, "MATCH OFFERS · you may take one"), next)
	case !c.Now.Fought && c.Hospital == 0 && !c.Dead:
		s.rides(u, box(u, r, "WHICH 'MECH WILL YOU FIGHT IN?"), next)
	default:
		s.afterwards(u, box(u, r, "THE REST OF THE MONTH"), next)
	}
}

const portraitRow = 68

func portrait(u *widget.UI, r *rect, d *rules.Design, team game.Team, lost rules.LocationSet) {
	icon := r.CutLeft(r.H)
	render.Figure{Design: d, Team: team, At: icon.Center(), Size: icon.H, Lost: lost}.Draw(u.Canvas)
	r.CutLeft(widget.Margin)
}

func (s *Screen) machineRow(u *widget.UI, r rect, ride career.Ride) {
	m := s.c.Machine(ride)
	d := m.Mech.Design
	state := fmt.Sprintf("%d%% sound", m.Soundness())
	portrait(u, &r, d, 0, m.Mech.Lost)
	if err := m.Unfit(); err != nil {
		state = narrate.Capital(err.Error())
	}
	whose := cmp.Or(
		map[career.Ride]string{career.Borrowed: "on loan", career.HouseMech: "the arena's spare"}[ride],
		"yours",
	)
	twoLines(u, r, fmt.Sprintf("%s · %d t", d.Name(), d.Tons), whose, d.Armament(), state)
}

func (s *Screen) rides(u *widget.UI, r rect, next widget.Action) {
	c := s.c
	footer := r.CutBottom(widget.Row + widget.Gap)
	rides := c.Rides()
	if s.ride < 0 {
		s.ride = slices.Index(rides, c.BestRide())
	}
	list := r.CutTop(min(r.H, float64(len(rides))*portraitRow+2*widget.Gap))
	u.List(
		"ride",
		list.Inset(0, widget.Gap),
		len(rides),
		portraitRow,
		&s.ride,
		func(i int, row rect) { s.machineRow(u, row, rides[i]) },
	)
	ride := rides[s.ride]
	m := &c.Machine(ride).Mech
	if r.H > 2*portraitRow {
		render.Figure{Design: m.Design, At: r.Center(), Size: math.Floor(min(r.H, 320)), Lost: m.Lost}.Draw(u.Canvas)
	}
	u.Trailing(
		&footer,
		next,
		foremost(s.step("Find a match", widget.Enter, c.CanBook(ride), func() error { return c.Book(ride) })),
	)
	need := rules.MatchRoll(c.Reputation, c.Status(), c.Machine(ride).Mech.Design.Tons, 0).Need()
	const mostOnTwoDice = 12
	chance := fmt.Sprintf("A promoter books you on %d or more. An open night is always on offer.", max(2, need))
	if need > mostOnTwoDice {
		chance = "No promoter knows you yet, but anyone may fight at an open night."
	}
	u.Text(footer, chance, widget.Small)
}

func (s *Screen) offers(u *widget.UI, r rect, next widget.Action) {
	c := s.c
	footer := r.CutBottom(widget.Row + widget.Gap)
	about := r.CutBottom(3 * widget.Small.Leading())
	// Every row is asked for its odds, in view or not, since they are worked out in order.
	odds := make([]string, len(c.Now.Offers))
	for i := range odds {
		odds[i] = s.host.Odds(i)
		if odds[i] != "" {
			odds[i] = "you win " + odds[i]
		}
	}
	const leastPoster = 150
	if spare := r.H - float64(len(odds))*portraitRow - 2*widget.Gap; spare >= leastPoster {
		s.poster(u, r.CutBottom(spare).Inset(0, widget.Gap), &c.Now.Offers[min(s.offer, len(odds)-1)])
	}
	u.List("offer", r.Inset(0, widget.Gap), len(odds), portraitRow, &s.offer, func(i int, row rect) {
		o := &c.Now.Offers[i]
		f := o.Opponent
		d := c.Design(o.Opponent.Model)
		portrait(u, &row, d, 1, 0)
		twoLines(
			u,
			row,
			fmt.Sprintf("%s: %s", o.Billing, f.Name),
			o.Purse.String()+" C-bills",
			fmt.Sprintf(
				"%s, %d t · Reputation %d · Gunnery %d, Piloting %d · %s, %s",
				d.Name(),
				d.Tons,
				f.Reputation,
				f.Pilot.Gunnery,
				f.Pilot.Piloting,
				o.Venue,
				o.Class,
			),
			odds[i],
		)
	})
	u.Paragraph(&about, s.describe(&c.Now.Offers[s.offer]), widget.Small)
	begin := func(then func()) func() error {
		return func() error {
			err := c.Fight(s.offer)
			if err == nil {
				then()
			}
			return err
		}
	}
	u.Trailing(
		&footer,
		next,
		s.step("Leave it to the computer", "C", c.CanFight(), begin(s.host.Delegate)),
		foremost(s.step("FIGHT", widget.Enter, c.CanFight(), begin(s.host.Fight))),
	)
	u.Text(footer, "You ride the "+c.Machine(c.Now.Ride).Mech.Design.Name()+".", widget.Small)
}

// poster shows a bout's arena, between its two 'Mechs.
func (s *Screen) poster(u *widget.UI, r rect, o *career.Offer) {
	if s.arena == nil || s.arenaName != o.Map {
		s.arena = s.c.Setup(o).Sheet.Usual()
		s.arenaName = o.Map
	}
	cells := r.Columns(widget.Gap, 1, 2, 1)
	render.Thumbnail(u.Canvas, cells[1], s.arena)
	for team, d := range []*rules.Design{s.c.Machine(s.c.Now.Ride).Mech.Design, s.c.Design(o.Opponent.Model)} {
		cell := cells[2*team]
		angle := math.Pi/2 - math.Pi*float64(team)
		render.Figure{
			Design: d,
			Team:   game.Team(team),
			At:     cell.Center(),
			Size:   min(cell.W, cell.H),
			Legs:   angle,
			Torso:  angle,
		}.Draw(
			u.Canvas,
		)
	}
}

func (s *Screen) describe(o *career.Offer) string {
	text := "Their weapons: " + s.c.Design(o.Opponent.Model).Armament() + ". "
	if r, ranked := career.Rival(o.Opponent.Name); ranked {
		text += r.Tactics + " "
	}
	if len(o.Seconds) == 2 {
		text += fmt.Sprintf("Your partner is %s (%s), and theirs %s (%s). Partners split the purse. ",
			o.Seconds[0].Name, s.c.Design(o.Seconds[0].Model).Chassis, o.Seconds[1].Name, s.c.Design(o.Seconds[1].Model).Chassis)
	}
	return text + "The winner takes the purse."
}

func (s *Screen) afterwards(u *widget.UI, r rect, next widget.Action) {
	c := s.c
	footer := r.CutBottom(widget.Row + widget.Gap)
	text := "You have fought this month. Order any repairs now, and the techs will have the rest of it to work in."
	if c.Dead {
		text = c.Warrior.Name + " died in the arena. The journal keeps the story."
	} else if c.Hospital > 0 {
		text = "You are in hospital, and cannot fight. Repairs go on without you."
	}
	u.Text(r.CutTop(widget.Row), text, widget.Body)
	for i := range c.Hangar {
		row := r.CutTop(portraitRow).Inset(0, 2)
		if e := c.Estimate(&c.Hangar[i], career.Overhaul); len(e.Items) > 0 {
			repair := s.repair(i, career.Overhaul)
			repair.Name = fmt.Sprint("repair ", i+1)
			repair.Key = ""
			if ride := c.Now.Ride; int(ride) == i && c.Now.Fought {
				repair.Key = "R"
			}
			u.Act(row.CutRight(210).Inset(0, widget.Gap), repair)
			row.CutRight(widget.Margin)
		}
		s.machineRow(u, row, career.Ride(i))
	}
	next.Key = widget.Enter
	u.Trailing(&footer, foremost(next))
}
