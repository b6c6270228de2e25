package life

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game/career"
	"mechduel/game/narrate"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

// month is the page of the news, and of what there is to do now.
func (s *Screen) month(u *widget.UI, r *rect) {
	paper := widget.Column{Weight: 1, Draw: func(r *rect) { s.frontPage(u, r) }}
	business := widget.Column{Weight: 1, Draw: func(r *rect) {
		if !s.career.Over() {
			s.notices(u, r)
		}
		s.agenda(u).draw(u, r, r.H)
	}}
	if u.Compact() {
		business.Draw(r)
		paper.Draw(r)
		return
	}
	u.Columns(r, widget.Margin, paper, business)
}

// notices is what must not be missed this month, each with a button if there is something to do about it.
func (s *Screen) notices(u *widget.UI, r *rect) {
	c := s.career
	goTo := func(label string, p page) *widget.Action {
		return new(s.open(label, "", nil, func() { s.page = p }).Named("notice: " + label))
	}
	unbooked := len(c.Now.Offers) == 0
	beforeTheBout := unbooked && !c.Now.Fought && c.Hospital == 0
	var next *widget.Action
	if c.HoldsBelt() {
		next = new(s.moveUp())
	}
	notice(u, r, c.Goal(), widget.Good, next)
	if warning := c.DebtWarning(); warning != "" {
		notice(u, r, warning, widget.Bad, goTo("Your money", warriorPage))
	}
	if c.Debt > 0 && c.CBills > c.Debt+c.Bills().Total() && unbooked {
		payOff := s.step("Pay it off", "", c.CanRepay(c.Debt), func() error { return c.Repay(c.Debt) })
		text := fmt.Sprintf("You owe %s at %d%% a month, and have the money.", c.Debt, career.InterestPercent)
		notice(u, r, text, widget.Accent, &payOff)
	}
	if p := c.Now.Suitor; p != nil {
		read := s.open("Read it", "S", nil, func() { s.popup = func(u *widget.UI) { s.suitor(u, p) } })
		notice(u, r, "An offer of backing from "+p.Name+".", widget.Accent, &read)
	}
	if w := c.Plots.Wager; w != nil {
		notice(u, r, "Somebody is counting on you to "+w.Demand+" your next bout.", widget.Accent, nil)
	}
	if p := c.Patron; p != nil && p.Delivered < p.Contract.Quota {
		notice(u, r, "Your contract: "+p.Progress(), widget.Dim, nil)
	}
	if c.Wounds > 0 && beforeTheBout {
		clinic := s.step("Clinic, for "+c.ClinicPrice().String(), "H", c.CanVisitClinic(), c.VisitClinic)
		text := "You would fight with " + narrate.Count(c.Wounds, "wound", "wounds") + ". Three may leave a lasting injury."
		notice(u, r, text, widget.Bad, new(clinic.Named("notice: Clinic")))
	}
	if !c.OwnsOneForClass() && unbooked {
		text := "You own nothing of the weight that " + c.Class.String() + " fights at."
		notice(u, r, text, widget.Accent, goTo("Market", marketPage))
	}
	damaged := s.firstToRepair()
	if damaged >= 0 && beforeTheBout {
		s.repairNotice(u, r, damaged)
	}
	if s.canImprove() && unbooked {
		notice(u, r, "You have the experience to learn something.", widget.Accent, goTo("Train", warriorPage))
	}
}

// firstToRepair is the index of the 'Mech that has just fought or else of the first, among the damaged. It may be -1.
func (s *Screen) firstToRepair() int {
	c := s.career
	damaged := func(m career.Machine) bool { return len(c.Estimate(&m, career.Overhaul).Items) > 0 }
	if c.Now.Fought && c.Now.Ride >= 0 && int(c.Now.Ride) < len(c.Hangar) && damaged(c.Hangar[c.Now.Ride]) {
		return int(c.Now.Ride)
	}
	return slices.IndexFunc(c.Hangar, damaged)
}

func (s *Screen) repairNotice(u *widget.UI, r *rect, index int) {
	m := &s.career.Hangar[index]
	estimate := s.career.Estimate(m, career.Overhaul)
	const wording = "Your %s needs %s C-bills of repairs, which take %s."
	text := fmt.Sprintf(wording, m.Design.Chassis, estimate.Price, estimate.Time())
	if m.Days+estimate.MostDays > career.FightNight {
		text += " It would miss this month's bout."
	}
	repair := s.repair(index, career.Overhaul).WithDetail("").Named("notice: Repair")
	repair.Label = "Repair"
	notice(u, r, text, widget.Accent, &repair)
}

func (s *Screen) canImprove() bool {
	c := s.career
	for ability := range c.Teachable.All() {
		if c.CanLearn(ability) == nil {
			return true
		}
	}
	return c.CanTrain(career.Gunnery) == nil || c.CanTrain(career.Piloting) == nil
}

// notice is a line or two behind a coloured edge, which it cuts off r.
func notice(u *widget.UI, r *rect, text string, color canvas.Color, action *widget.Action) {
	const pad = 3
	style := widget.Body
	buttonWidth, least := 0.0, 0.0
	if action != nil {
		buttonWidth, least = u.ButtonWidth(action.Button)+widget.Gap, u.Row()
	}
	textHeight := u.ParagraphHeight(text, r.W-widget.Margin-widget.Gap-buttonWidth, style)
	box := r.CutTop(max(least, textHeight+2*pad))
	r.CutTop(4)
	u.Fill(box, widget.Corner, widget.Panel)
	u.Fill(box.CutLeft(4), 2, color)
	box.CutLeft(widget.Margin - 4)
	if action != nil {
		button := box.CutRight(buttonWidth)
		u.Act(canvas.Around(button.Center(), button.W, u.Row()), *action)
	}
	box.CutRight(widget.Gap)
	box.CutTop((box.H - textHeight) / 2)
	u.Paragraph(&box, text, style)
}

func (s *Screen) moveUp() widget.Action {
	c := s.career
	next := c.Class + 1
	text := fmt.Sprintf("%s Its purses are larger, and so is your upkeep. There is no way back down.", s.competition(next))
	ask := question{title: "Move up to " + next.String() + "?", text: text, no: "Not yet", yes: "Move up now"}
	return s.step("Move up", "U", c.CanMoveUp(), s.askFirst(ask, func() error {
		s.ride = -1
		return c.MoveUp()
	}))
}

// agenda is the month's business: pick a 'Mech, pick a bout, and go on.
func (s *Screen) agenda(u *widget.UI) section {
	c := s.career
	endMonth := func() error {
		s.ride = -1
		s.offer = 0
		s.fixture = 0
		return c.EndMonth()
	}
	if forfeit := c.Forfeit(); forfeit != "" {
		endMonth = s.askFirst(question{title: "End the month?", text: forfeit, no: "Stay", yes: "End it"}, endMonth)
	}
	next := s.step("Next month", "N", c.CanEndMonth(), endMonth)
	switch {
	case c.Over():
		return s.epilogue(u)
	case len(c.Now.Offers) > 0:
		return s.offers(u, next)
	case !c.Now.Fought && c.Hospital == 0:
		return s.rides(u, next)
	default:
		next.Key = widget.Enter

		body := func(r *rect) { s.afterwards(u, r) }
		buttons := []widget.Action{next.AsPrimary()}
		return section{caption: "THE REST OF THE MONTH", body: body, buttons: buttons, scrolls: true}
	}
}

// afterwards offers repairs, once there is no more fighting this month, and shows the bills to come.
// The 'Mech itself takes whatever room is left.
func (s *Screen) afterwards(u *widget.UI, r *rect) {
	c := s.career
	text := "Order any repairs now, and the techs will have the rest of the month to work in."
	if c.Hospital > 0 {
		text = "You are in hospital, and cannot fight. Repairs go on without you, and so do the bills."
	}
	u.Paragraph(r, text, widget.Body)
	r.CutTop(widget.Gap)
	for i := range c.Hangar {
		row := r.CutTop(portraitRow).Inset(0, 2)
		if e := c.Estimate(&c.Hangar[i], career.Overhaul); len(e.Items) > 0 {
			repair := s.repair(i, career.Overhaul)
			repair.Name = fmt.Sprint("repair ", i+1)
			repair.Key = ""
			if i == s.firstToRepair() {
				repair.Key = "R"
			}
			if u.Compact() {
				u.Act(r.CutTop(widget.Tall), repair)
			} else {
				u.Act(row.CutRight(200).Inset(0, 4), repair)
				row.CutRight(widget.Margin)
			}
		}
		s.machineRow(u, row, career.Ride(i))
	}
	r.CutTop(widget.Margin)
	u.CardWords(r, s.billsCard())
	s.outlook(u, r)
	const leastBay = 110
	if spare := r.H - widget.Margin - widget.Gap; spare >= leastBay && !u.Compact() {
		r.CutTop(widget.Margin)
		s.bay(u, r.CutTop(spare), s.lastRide())
	}
}

// lastRide is the 'Mech that has just fought if that is still there, and otherwise the best.
func (s *Screen) lastRide() career.Ride {
	c := s.career
	if c.Now.Fought && c.Now.Ride != career.HouseMech && c.Machine(c.Now.Ride) != nil {
		return c.Now.Ride
	}
	if len(c.Hangar) > 0 {
		return career.Ride(len(c.Hangar) - 1)
	}
	return c.BestRide()
}

func (s *Screen) epilogue(u *widget.UI) section {
	c := s.career
	body := func(r *rect) {
		row := r.CutTop(84)
		s.face(u, &row, career.You)
		summary(u, row, c.Warrior.Name, "", narrate.Capital(c.Ended.Phrase())+", "+c.Date(), "")
		r.CutTop(widget.Gap)
		u.Paragraph(r, strings.Join(c.Epilogue(), "\n\n"), widget.Body)
		r.CutTop(widget.Margin)
		u.CardWords(r, FameCard(c))
		if r.H > chartHeight/2+widget.Row {
			heading(u, r, "REPUTATION, BY THE MONTH")
			s.chart(u, r)
		}
	}
	hall := widget.NewAction("Hall of fame", "H", s.Links.Hall).Unless(unlinked(s.Links.Hall == nil))
	return section{caption: "EPILOGUE", body: body, buttons: []widget.Action{hall.AsPrimary()}, scrolls: true}
}
