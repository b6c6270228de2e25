package life

import (
	"fmt"
	"strings"

	"mechduel/game/career"
	"mechduel/game/narrate"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// warrior is the page of the player's skills, health and money.
func (s *Screen) warrior(u *widget.UI, r *rect) {
	column := func(caption string, body func(*widget.UI, *rect), buttons ...widget.Action) widget.Column {
		part := section{caption: caption, body: func(r *rect) { body(u, r) }, buttons: buttons, scrolls: true}
		return widget.Column{Weight: 1, Draw: func(r *rect) { part.draw(u, r, r.H) }}
	}
	u.Columns(r, widget.Margin,
		column("SKILLS", s.skills),
		column("BODY", s.health, s.retire()),
		column("MONEY", s.money, s.borrow(), s.repay()),
	)
}

func (s *Screen) skills(u *widget.UI, r *rect) {
	c := s.career
	u.Paragraph(r, fmt.Sprint(c.Experience, " experience to spend"), widget.Heading)
	const earning = "A bout gives 2. A win, a better-known opponent and a ranked bout each add 1. One course a month."
	u.Paragraph(r, earning, widget.Small)
	r.CutTop(widget.Margin)
	s.train(u, r, career.Gunnery, c.Warrior.Gunnery, "G", "What a shot needs, before modifiers.")
	s.train(u, r, career.Piloting, c.Warrior.Piloting, "P", "For staying upright, and for blows.")
	learned := c.Warrior.Traits & rules.Abilities
	heading(u, r, fmt.Sprintf("ABILITIES · %d of %d", learned.Count(), career.MostAbilities))
	for ability := range learned.All() {
		u.Paragraph(r, narrate.Capital(ability.String()), widget.Label.In(widget.Good))
		u.Paragraph(r, ability.Summary(), widget.Small)
		r.CutTop(widget.Gap)
	}
	for ability := range c.Teachable.All() {
		learn := s.step("Learn it", "", c.CanLearn(ability), func() error { return c.LearnAbility(ability) })
		learn = learn.Named("learn " + ability.String()).WithDetail(fmt.Sprint(c.AbilityExperience(), " experience"))
		beside(u, r, narrate.Capital(ability.String()), ability.Summary(), learn)
	}
	if c.Teachable != 0 {
		u.Paragraph(r, "Learn one, and three are drawn afresh. Each is named among the modifiers of a duel.", widget.Small)
	}
}

func (s *Screen) train(u *widget.UI, r *rect, skill career.Skill, value int, key widget.Key, use string) {
	c := s.career
	train := s.step("Mastered", key, c.CanTrain(skill), func() error { return c.Train(skill) })
	if !c.Mastered(skill) {
		train.Label = fmt.Sprint("Train to ", value-1)
		train.Detail = fmt.Sprintf("%d experience, %s", c.TrainingExperience(skill), c.TrainingPrice(skill))
	}
	beside(u, r, fmt.Sprint(skill, " ", value), use, train.Named("Train "+skill.String()))
}

func (s *Screen) health(u *widget.UI, r *rect) {
	c := s.career
	top := r.CutTop(min(150, r.W*0.4))
	s.face(u, &top, career.You)
	var attributes []string
	for a, value := range c.Warrior.Attributes {
		attributes = append(attributes, fmt.Sprint(career.Attribute(a), " ", value))
	}
	u.Paragraph(&top, fmt.Sprint("Aged ", c.Age()), widget.Heading)
	u.Paragraph(&top, strings.Join(attributes, " · "), widget.Small)
	initiative := c.Initiative()
	u.Explain(top, func() widget.Card {
		return sumCard("Initiative", "Added to the roll", append(rules.Modifiers{{Name: "Reflexes", Value: initiative.Base}},
			initiative.Modifiers...))
	})
	u.Paragraph(&top, fmt.Sprintf("Initiative %+d", c.Pilot().Reflexes), widget.Label)
	u.Paragraph(r, career.AboutAge, widget.Small)
	r.CutTop(widget.Margin)
	clinic := s.step("Clinic", "H", c.CanVisitClinic(), c.VisitClinic).WithDetail(c.ClinicPrice().String() + " a wound")
	healing := fmt.Sprintf("Left alone, %d heal each month.", c.HealsInAMonth())
	beside(u, r, narrate.Count(c.Wounds, "wound", "wounds"), healing, clinic)
	injuries := c.Warrior.Traits & rules.Injuries
	for injury := range injuries.All() {
		const stay = "You will be in hospital for the rest of this month and all of the next, or a month longer than now."
		ask := question{title: "Have surgery?", text: stay, no: "Not now", yes: "Operate"}
		operate := s.askFirst(ask, func() error { return c.HaveSurgery(injury) })
		surgery := s.step("Surgery", "", c.CanHaveSurgery(injury), operate).Named("cure " + injury.String())
		surgery.Detail = c.SurgeryPrice().String() + " and a month"
		beside(u, r, narrate.Capital(injury.String()), injury.Summary(), surgery)
	}
	if injuries == 0 {
		u.Paragraph(r, "No lasting injury. Three wounds may leave one, and a killing blow always does.", widget.Small)
	}
	r.CutTop(widget.Margin)
	s.feud(u, r)
	r.CutTop(widget.Margin)
	u.CardWords(r, FameCard(c))
}

// feud shows the nemesis.
func (s *Screen) feud(u *widget.UI, r *rect) {
	c := s.career
	p := c.Person(c.Nemesis)
	u.Text(r.CutTop(widget.Caption.Leading()+widget.Gap), "YOUR NEMESIS", widget.Caption.In(widget.Accent))
	row := r.CutTop(64)
	s.face(u, &row, p.Name)
	summary(u, row, p.Name, "", joined(c.Position(p.Name), p.Memory.Record()), "")
}

func (s *Screen) retire() widget.Action {
	c := s.career
	text := "The career ends for good, with an epilogue and a place in the hall of fame."
	ask := question{title: "Retire?", text: text, no: "Fight on", yes: "Retire for good"}
	return s.step("Retire…", "", c.CanRetire(), s.askFirst(ask, func() error {
		s.page = monthPage
		return c.Retire()
	}))
}

func (s *Screen) money(u *widget.UI, r *rect) {
	c := s.career
	u.CardWords(r, s.billsCard())
	s.outlook(u, r)
	heading(u, r, "HOW YOU LIVE, FROM NEXT MONTH")
	var ways []widget.Action
	for _, living := range []career.Living{career.Frugal, career.Comfortable, career.Lavish} {
		way := s.step(narrate.Capital(living.String()), "", c.CanLive(), func() error { return c.Live(living) })
		way.Selected = living == c.NextLiving
		ways = append(ways, way.WithDetail(c.Upkeep(living).String()).WithTip(living.Summary()))
	}
	u.Grid(r, len(ways), widget.Tall, ways...)
	const upkeep = " Upkeep goes by your purses, and takes a larger share of them as your fame grows."
	u.Paragraph(r, c.NextLiving.Summary()+upkeep, widget.Body.In(widget.Dim))
	heading(u, r, strings.ToUpper(career.Lender)+", MONEYLENDER")
	top := r.CutTop(84)
	s.face(u, &top, career.Lender)
	terms := fmt.Sprintf("%d%% a month, up to %s", career.InterestPercent, c.CreditLimit())
	summary(u, top, "You owe "+c.Debt.String(), "", terms, "")
	const about = "She covers any bill that you cannot. Her limit goes by your name and your hangar. " +
		"Past it she takes your cash, then your 'Mechs, and at last ruins you."
	u.Paragraph(r, about, widget.Body.In(widget.Dim))
	u.Paragraph(r, c.DebtWarning(), widget.Small.In(widget.Bad))
}

// outlook warns of bills that there is not the money for.
func (s *Screen) outlook(u *widget.UI, r *rect) {
	c := s.career
	short := c.Bills().Total() - c.CBills
	if short <= 0 || c.Over() {
		return
	}
	text := fmt.Sprintf("You are %s short, which %s will lend.", short, career.Lender)
	if short > c.Credit() {
		text = fmt.Sprintf("You are %s short, which will put your debt over %s's limit.", short, career.Lender)
	}
	u.Paragraph(r, text, widget.Small.In(widget.Bad))
}

func (s *Screen) borrow() widget.Action {
	c := s.career
	interest := func(sum rules.CBills) string {
		return fmt.Sprintf("%s a month in interest", sum*career.InterestPercent/100)
	}
	ask := sumQuestion{title: "Borrow from " + career.Lender, most: c.Credit(), about: interest, do: c.Borrow}
	return s.step("Borrow…", "B", c.CanBorrow(c.Credit()), s.askSum(ask))
}

func (s *Screen) repay() widget.Action {
	c := s.career
	most := min(c.Debt, c.CBills)
	left := func(sum rules.CBills) string { return "leaves you " + (c.CBills - sum).String() }
	ask := sumQuestion{title: "Pay " + career.Lender + " back", most: most, about: left, do: c.Repay}
	return s.step("Repay…", "R", c.CanRepay(most), s.askSum(ask))
}
