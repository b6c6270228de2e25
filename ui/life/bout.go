package life

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game/career"
	"mechduel/game/narrate"
	"mechduel/game/roster"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

const portraitRow = 62

// condition says how fit a ride is, in a few words.
func (s *Screen) condition(ride career.Ride) string {
	if err := s.career.Unfit(ride); err != nil {
		return narrate.Capital(err.Error())
	}
	return fmt.Sprintf("%d%% sound", s.career.Machine(ride).Soundness())
}

func (s *Screen) machineRow(u *widget.UI, r rect, ride career.Ride) {
	d := s.career.Machine(ride).Mech.Design
	cutPortrait(u, &r, s.ridePortrait(ride))
	summary(u, r, nameAndTons(d), ownership(ride), s.condition(ride), ratingWords(d))
}

func ratingWords(d *rules.Design) string {
	if !d.IsMech() {
		return ""
	}
	return fmt.Sprint("rating ", roster.Rating(d))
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

// rideTerms is what comes with riding a 'Mech.
func (s *Screen) rideTerms(ride career.Ride) string {
	switch ride {
	case career.Borrowed:
		return s.career.LoanTerms()
	case career.HouseMech:
		return "The arena repairs it, but lends it only for an open night, and keeps any salvage."
	default:
		return "You pay for its repairs, and a win may bring salvage."
	}
}

// rides has the player pick a 'Mech to seek a match with.
func (s *Screen) rides(u *widget.UI, next widget.Action) section {
	const mostRows = 3
	c := s.career
	rides := c.Rides()
	if s.ride < 0 {
		s.ride = slices.Index(rides, c.BestRide())
	}
	s.ride = max(0, min(s.ride, len(rides)-1))
	body := func(r *rect) {
		rowHeight := summaryRow(u, portraitRow)
		height := float64(len(rides)) * rowHeight
		if !u.Compact() {
			height = min(height, mostRows*rowHeight, r.H/2)
		}
		rows := r.CutTop(height)
		u.List("ride", rows, len(rides), rowHeight, &s.ride, func(i int, row rect) { s.machineRow(u, row, rides[i]) })
		r.CutTop(widget.Gap)
		s.aboutRide(u, r, rides[s.ride])
	}
	book := s.step("Find a match", widget.Enter, c.CanBook(rides[s.ride]), func() error {
		s.offer = 0
		return c.Book(rides[s.ride])
	})
	return section{caption: "WHAT WILL YOU FIGHT IN?", body: body, buttons: []widget.Action{next, book.AsPrimary()}}
}

// aboutRide shows a 'Mech with its damage, and what riding it means.
func (s *Screen) aboutRide(u *widget.UI, r *rect, ride career.Ride) {
	const mostOnTwoDice = 12
	c := s.career
	m := &c.Machine(ride).Mech
	if !u.Compact() {
		stage := r.CutLeft(min(r.H, r.W/2))
		s.bay(u, stage.Inset(0, widget.Gap), ride)
		r.CutLeft(widget.Margin)
		r.CutTop(widget.Gap)
	}
	u.Paragraph(r, m.Design.Armament(), widget.Label)
	r.CutTop(widget.Gap)
	u.Paragraph(r, s.rideTerms(ride), widget.Body.In(widget.Accent))
	r.CutTop(widget.Gap)
	need := rules.MatchRoll(c.Reputation, c.Status(), m.Design.Tons, 0).Need()
	chance := fmt.Sprintf("A promoter books you on %d or more. An open night is always on offer.", max(2, need))
	if need > mostOnTwoDice {
		chance = "No promoter knows you yet, but anyone may fight at an open night."
	}
	if ride != career.HouseMech {
		u.Paragraph(r, chance, widget.Small)
	}

	if !u.Compact() && c.Unfit(ride) == nil {
		s.prospectsIn(u, r, ride)
	}
}

// prospectsIn lists the player's chance in a 'Mech against those nearest in the standings, as far as there is room.
func (s *Screen) prospectsIn(u *widget.UI, r *rect, ride career.Ride) {
	const rowHeight = 28
	c := s.career
	rivals := c.Neighbors(int((r.H - 2*widget.Row) / rowHeight))
	if len(rivals) > 0 {
		heading(u, r, "YOUR CHANCE IN IT, AGAINST")
	}
	for _, p := range rivals {
		row := r.CutTop(rowHeight)
		s.face(u, &row, p.Name)
		u.Text(row.CutRight(40), fmt.Sprint(c.ChanceAgainst(ride, p), "%"), widget.Label.Right())
		u.Text(row, p.Name, widget.Body)
	}
}

// offers has the player pick one of the month's bouts.
func (s *Screen) offers(u *widget.UI, next widget.Action) section {
	c := s.career
	s.offer = max(0, min(s.offer, len(c.Now.Offers)-1))
	begin := func(then func()) func() error {
		return func() error {
			err := c.Fight(s.offer)
			if err == nil {
				s.offer = 0
				then()
			}
			return err
		}
	}
	delegate := s.step("Leave it to the computer", "C", c.CanFight(), begin(s.host.Delegate))
	fight := s.step("FIGHT", widget.Enter, c.CanFight(), begin(s.host.Fight))
	return section{
		caption: "TAKE ONE OFFER · you ride the " + c.Machine(c.Now.Ride).Mech.Design.Name(),
		body:    func(r *rect) { s.listOffers(u, r) },
		buttons: []widget.Action{next, delegate, fight.AsPrimary()},
	}
}

func (s *Screen) listOffers(u *widget.UI, r *rect) {
	const wideRow, leastPoster = 48, 186
	offers := s.career.Now.Offers
	drawRow := func(i int, row rect) { s.offerRow(u, row, &offers[i]) }
	if u.Compact() {
		list(u, "offer", r, len(offers), summaryRow(u, wideRow), &s.offer, drawRow)
	} else {
		rows := r.CutTop(max(wideRow, min(float64(len(offers))*wideRow, r.H-leastPoster)))
		u.List("offer", rows, len(offers), wideRow, &s.offer, drawRow)
	}
	r.CutTop(widget.Gap)
	s.poster(u, r, &offers[s.offer])
}

func (s *Screen) offerRow(u *widget.UI, r rect, o *career.Offer) {
	c := s.career
	u.Explain(rect{X: r.Right() - r.W/4, Y: r.Y, W: r.W / 4, H: r.H}, func() widget.Card {
		const odds = "The chance is the bookmakers', from the 'Mechs, the skills and your results so far."
		return widget.Card{Text: c.PurseWorking(o) + "\n" + odds}
	})
	s.face(u, &r, o.Opponent.Name)
	detail := c.Design(o.Opponent.Model).Name()
	if p := c.Person(o.Opponent.Name); p != nil {
		detail = joined(detail, c.FeelingOf(p).String(), p.Memory.Record())
	}
	title := fmt.Sprintf("%s: %s", o.Billing, o.Opponent.Name)
	summary(u, r, title, o.Purse.String()+" C-bills", detail, fmt.Sprintf("%d%% to win", c.Chance(o)))
}

// joined sets out whichever of some phrases are not empty.
func joined(phrases ...string) string {
	return strings.Join(slices.DeleteFunc(phrases, func(phrase string) bool { return phrase == "" }), " · ")
}

// poster is all about one offer, with the ways to raise its stakes.
func (s *Screen) poster(u *widget.UI, r *rect, o *career.Offer) {
	if u.Compact() {
		s.particulars(u, r, o)
		u.Toolbars(r, widget.Tall, s.taunt(o), s.backYourself(o))
		return
	}
	if s.arena == nil || s.arenaName != o.Map {
		s.arena = s.career.Setup(o).Sheet.Usual()
		s.arenaName = o.Map
	}
	const leastPicture = 90
	r.CutBottom(widget.Gap)
	u.Toolbar(r.CutBottom(widget.Row), s.taunt(o), s.backYourself(o))
	r.CutBottom(widget.Gap)
	spare := r.H - u.HeightOf(r.W, func(r *rect) { s.particulars(u, r, o) }) - widget.Gap
	if spare >= leastPicture {
		cells := r.CutBottom(spare).Columns(widget.Gap, 3, 4, 3)
		s.ridePortrait(s.career.Now.Ride).Draw(u.Canvas, cells[0])
		render.Thumbnail(u.Canvas, cells[1], s.arena)
		s.fighterPortrait(o.Opponent).Draw(u.Canvas, cells[2])
	} else {
		s.fighterPortrait(o.Opponent).Draw(u.Canvas, r.CutRight(min(r.H, r.W/4)))
	}
	u.Page(fmt.Sprint("poster ", s.offer), *r, func(r *rect) { s.particulars(u, r, o) })
}

// trialOdds is for the offer selected. Those before it are asked for too, since they are worked out in order.
func (s *Screen) trialOdds() (odds string) {
	for offer := range s.offer + 1 {
		odds = s.host.Odds(offer)
	}
	return odds
}

var quotation = canvas.Style{Size: 15, Color: widget.Accent}

func (s *Screen) particulars(u *widget.UI, r *rect, o *career.Offer) {
	c := s.career
	d := c.Design(o.Opponent.Model)
	if o.Remark != "" {
		u.Paragraph(r, "“"+o.Remark+"”", quotation)
		r.CutTop(4)
	}
	u.Paragraph(r, "In "+o.Venue+". "+c.Stakes(o), widget.Body)
	r.CutTop(4)
	lines := []string{
		joined(fmt.Sprint("Reputation ", o.Opponent.Reputation), skillsOf(o.Opponent.Pilot), o.Opponent.Seat.Level.String()),
		joined(fmt.Sprint(d.Tons, " t"), ratingWords(d), d.Armament()),
		tacticsOf(o.Opponent),
	}
	if trials := s.trialOdds(); trials != "" {
		lines = append(lines, "Trial duels won here, with the computer in your seat: "+trials)
	}
	if c.Now.Ride == career.Borrowed {
		lines = append(lines, "Your loan: "+c.LoanTerms())
	}
	if !o.Opponent.Seat.Concedes {
		lines = append(lines, "They will not concede.")
	}
	if len(o.Seconds) == 2 {
		ours, theirs := o.Seconds[0], o.Seconds[1]
		lines = append(lines, fmt.Sprintf("Your partner is %s (%s), and theirs %s (%s). Partners split the purse.",
			ours.Name, c.Design(ours.Model).Chassis, theirs.Name, c.Design(theirs.Model).Chassis))
	}
	u.Paragraph(r, strings.Join(lines, "\n"), widget.Small)
	r.CutTop(widget.Gap)
}

func (s *Screen) taunt(o *career.Offer) widget.Action {
	c := s.career
	const wording = "The purse rises by %d%%. They gain 1 Initiative for the bout, and remember it. " +
		"If you then lose to them, you lose 1 Reputation."
	text := fmt.Sprintf(wording, career.TauntPercent)
	ask := question{title: "Taunt " + o.Opponent.Name + "?", text: text, no: "Say nothing", yes: "Say it"}
	label := "Taunt them"
	if o.Taunted {
		label = "Taunted"
	}
	do := s.askFirst(ask, func() error { return c.Taunt(s.offer) })
	return s.step(label, "T", c.CanTaunt(s.offer), do).Named("Taunt").WithTip(text)
}

func (s *Screen) backYourself(o *career.Offer) widget.Action {
	c := s.career
	label := "Bet on yourself"
	if o.Stake > 0 {
		label = "Your bet: " + o.Stake.String()
	}
	ask := s.askStake("Bet on yourself", c.Chance(o), 0, func(stake rules.CBills) error {
		return c.BackYourself(s.offer, stake)
	})
	return s.step(label, "B", c.CanBackYourself(0), ask).Named("Bet on yourself")
}
