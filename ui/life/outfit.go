package life

import (
	"fmt"

	"mechduel/game/career"
	"mechduel/game/narrate"
	"mechduel/ui/widget"
)

// found is the button that asks for a stable's name, and founds it.
func (s *Screen) found() widget.Action {
	const nameField, longestName = "stable's name", 32
	c := s.career
	const wording = "It costs %s. You sign up to %d pilots, pay their wages and repairs, buy their 'Mechs and " +
		"book their bouts, and keep %d%% of what they win. You go on fighting, and no patron will back you again."
	about := fmt.Sprintf(wording, career.FoundingPrice, career.MostSignings, career.OwnersPercent)
	return s.open("Found a stable…", "", c.CanFound(), func() {
		name := ""
		focused := false
		s.popup = func(u *widget.UI) {
			if !focused {
				u.Focus(nameField)
				focused = true
			}
			do := s.step("Found it", widget.Enter, nil, s.closing(func() error { return c.Found(name) }))
			buttons := []widget.Action{s.step("Not now", widget.Escape, nil, s.closing(nothing)), do.AsPrimary()}
			u.Dialog(widget.Dialog{Title: "A stable of your own", Width: dialogWidth, Buttons: buttons, Body: func(r *rect) {
				u.Paragraph(r, about, widget.Body)
				r.CutTop(widget.Gap)
				u.TextField(nameField, r.CutTop(u.Row()), &name, career.Surname(c.Warrior.Name)+" Stables", longestName)
			}})
		}
	}).WithTip(about)
}

// outfit is the page of the player's own stable: its pilots, and those who would join.
func (s *Screen) outfit(u *widget.UI, r *rect) {
	c := s.career
	o := c.Outfit
	pilots := section{caption: "YOUR PILOTS", scrolls: true, body: func(r *rect) {
		const wording = "%s has won %d and lost %d, and made %s before wages."
		u.Paragraph(r, fmt.Sprintf(wording, o.Name, o.Wins, o.Losses, o.Takings), widget.Body)
		for i, p := range c.Signings() {
			r.CutTop(widget.Margin)
			s.signing(u, r, i, p)
		}
		for range career.MostSignings - len(c.Signings()) {
			r.CutTop(widget.Margin)
			place := r.CutTop(132)
			u.Stroke(place, widget.Corner, 1, widget.Edge)
			u.Text(place, "An empty bay: sign a pilot from the list.", widget.Small.Centered())
		}
	}}
	prospects := c.Prospects()
	hiring := section{caption: "WHO WOULD SIGN", body: func(r *rect) {
		list(u, "prospect", r, len(prospects), summaryRow(u, 50), &s.prospect, func(i int, row rect) {
			p := prospects[i]
			s.face(u, &row, p.Name)
			skills := fmt.Sprintf("%d/%d", p.Pilot.Gunnery, p.Pilot.Piloting)
			detail := joined(c.Position(p.Name), c.Design(p.Model).Chassis, skills)
			summary(u, row, p.Name, c.SigningFee(p).String(), detail, career.WageOf(p).String()+" a month")
		})
	}}
	if len(prospects) > 0 {
		p := prospects[min(s.prospect, len(prospects)-1)]
		ask := question{title: "Sign " + p.Name + "?", no: "Not now", yes: "Sign"}
		ask.text = fmt.Sprintf("The fee is %s, and the wage %s a month.", c.SigningFee(p), career.WageOf(p))
		sign := s.step("Sign them", "S", c.CanRecruit(p), s.askFirst(ask, func() error { return c.Recruit(p) }))
		hiring.buttons = []widget.Action{sign.AsPrimary()}
	}
	u.Columns(r, widget.Margin,
		widget.Column{Weight: 3, Draw: func(r *rect) { pilots.draw(u, r, r.H) }},
		widget.Column{Weight: 2, Draw: func(r *rect) { hiring.draw(u, r, r.H) }},
	)
}

// signing is one of the stable's pilots, and what can be done for them.
func (s *Screen) signing(u *widget.UI, r *rect, number int, p *career.Person) {
	c := s.career
	row := r.CutTop(summaryRow(u, 92))
	s.face(u, &row, p.Name)
	if !u.Compact() {
		s.fighterPortrait(p.Fighter).Draw(u.Canvas, row.CutRight(row.H))
	}
	state := "no bout booked"
	if against := c.BookedAgainst(p); against != "" {
		state = "fights " + against
	} else if p.Hurt > 0 {
		state = "hurt"
	}
	summary(u, row, p.Name, state, joined(c.Position(p.Name), c.Design(p.Model).Name()), skillsOf(p.Pilot))
	ask := question{title: "Let " + p.Name + " go?", text: "They take their 'Mech with them."}
	ask.no, ask.yes = "Keep them", "Let them go"
	release := s.askFirst(ask, func() error { return c.Release(p) })
	u.Toolbars(r, u.Row(),
		s.step("Release", "", c.CanRelease(p), release).Named(fmt.Sprint("release ", number+1)),
		s.open("Buy a 'Mech…", "", c.CanRelease(p), func() { s.shopFor(p) }).Named(fmt.Sprint("equip ", number+1)),
		s.open("Book a bout…", "", c.CanBookFor(p), func() { s.bookFor(p) }).Named(fmt.Sprint("book ", number+1)),
	)
}

func (s *Screen) shopFor(p *career.Person) {
	c := s.career
	var choices []widget.Action
	for lot, model := range c.Now.Market {
		d := c.Design(model)
		buy := s.step(nameAndTons(d), "", c.CanBuyFor(p, lot), s.closing(func() error { return c.BuyFor(p, lot) }))
		choices = append(choices, buy.WithDetail(joined(c.PriceFor(p, lot).String(), ratingWords(d))))
	}
	own := c.Design(p.Model)
	s.choose("A 'Mech for "+p.Name, "The prices allow for their "+own.Name()+", "+ratingWords(own)+".", choices)
}

func (s *Screen) bookFor(p *career.Person) {
	c := s.career
	var choices []widget.Action
	for i, pairing := range c.Pairings(p) {
		book := s.closing(func() error { return c.BookFor(p, pairing.Opponent) })
		label := pairing.Opponent.Name
		detail := fmt.Sprintf("%d%% for %s, or else %s", pairing.Chance, pairing.Gain.Signed(), -pairing.Loss)
		choice := s.step(label, widget.NumberKey(i), nil, book).Named(fmt.Sprint("pairing ", i+1))
		choices = append(choices, choice.WithDetail(detail).WithTip(narrate.Capital(c.Position(label))+"."))
	}
	s.choose("A bout for "+p.Name, "Dice decide it as the month ends. Beating somebody higher takes their place.", choices)
}

// choose opens a dialog of some choices.
func (s *Screen) choose(title, text string, choices []widget.Action) {
	s.popup = func(u *widget.UI) {
		buttons := []widget.Action{s.step("Cancel", widget.Escape, nil, s.closing(nothing))}
		u.Dialog(widget.Dialog{Title: title, Width: dialogWidth, Buttons: buttons, Body: func(r *rect) {
			u.Paragraph(r, text, widget.Body)
			r.CutTop(widget.Gap)
			u.Grid(r, widget.Across(*r, 280, 2), widget.Tall, choices...)
		}})
	}
}
