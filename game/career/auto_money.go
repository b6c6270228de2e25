package career

import (
	"slices"

	"mechduel/game/force"
	"mechduel/game/roster"
	"mechduel/rules"
)

// spare is the money beyond any debt, next month's bills and the repairs after a defeat.
func (a autopilot) spare() rules.CBills {
	const repairPercent = 12
	reserve := a.Debt + a.Bills().Total()
	for i := range a.Hangar {
		reserve += percentOf(Price(a.Hangar[i].Mech.Design), repairPercent)
	}
	return a.CBills - reserve
}

// raise borrows whatever is short of a price, and reports whether that could be done.
func (a autopilot) raise(price rules.CBills) bool {
	return price <= a.CBills || a.Borrow(price-a.CBills) == nil
}

// prepare is all that is done before looking for a match.
func (a autopilot) prepare() {
	a.train()
	if a.strategy == Blind {
		return
	}
	for a.Wounds > 0 && a.spare() > a.ClinicPrice() && a.Hospital == 0 {
		if a.VisitClinic() != nil {
			break
		}
	}
	a.buyForClass(a.Class)
}

// tidyUp is all that is done once the month's fighting is over.
func (a autopilot) tidyUp() {
	if a.strategy == Blind {
		for i := range a.Hangar {
			_ = a.Repair(i, Overhaul)
		}
		_ = a.MoveUp()
		return
	}
	if a.HoldsBelt() {
		a.buyForClass(a.Class + 1)
		if a.Class == classOne || a.bestOwned(a.Class+1) >= 0 {
			_ = a.MoveUp()
		}
	}
	a.sellWhatIsIdle()
	a.seeToTech()
	a.refit()
	a.repair()
	a.seeToInjuries()
	_ = a.Repay(min(a.Debt, a.CBills))
	a.chooseLiving()
}

// train takes whichever of the two skills and an ability needs the least experience.
func (a autopilot) train() {
	open := slices.DeleteFunc([]Skill{Gunnery, Piloting}, a.Mastered)
	slices.SortStableFunc(open, func(s, other Skill) int { return a.TrainingExperience(s) - a.TrainingExperience(other) })
	if a.Teachable != 0 && (len(open) == 0 || a.AbilityExperience() < a.TrainingExperience(open[0])) {
		_ = a.LearnAbility(slices.Collect(a.Teachable.All())[0])
		return
	}
	if len(open) > 0 && (a.strategy == Blind || a.spare() > a.TrainingPrice(open[0])) {
		_ = a.Train(open[0])
	}
}

// bestOwned is the index of the strongest 'Mech of a class's own weight, once repaired. It is -1 if there is none.
func (a autopilot) bestOwned(class rules.ArenaClass) (best int) {
	best = -1
	for i := range a.Hangar {
		d := a.Hangar[i].Mech.Design
		if belongsIn(class, d) && (best < 0 || designStrength(d) > designStrength(a.Hangar[best].Mech.Design)) {
			best = i
		}
	}
	return best
}

// buyForClass buys the market's strongest 'Mech for a class, if it is clearly better than any in the hangar.
// For a first one, it will go halfway to the lender's limit.
func (a autopilot) buyForClass(class rules.ArenaClass) {
	const clearly = 40
	budget, toBeat := a.CBills-a.Debt+a.Credit()/2, strength(0)
	if class > a.Class && a.Ladder.Reign < longestReign-3 {
		toBeat = designStrength(a.MiddlingMech(class)) - clearly // there is time to save for better
	}
	if own := a.bestOwned(class); own >= 0 {
		budget, toBeat = a.spare(), designStrength(a.Hangar[own].Mech.Design)+clearly
	}
	best := -1
	for lot, model := range a.Now.Market {
		if d := a.Design(model); belongsIn(class, d) && Price(d) <= budget && designStrength(d) > toBeat {
			best, toBeat = lot, designStrength(d)
		}
	}
	if best >= 0 && len(a.Hangar) < mostMechs && a.raise(Price(a.Design(a.Now.Market[best]))) {
		_ = a.Buy(best)
	}
}

// sellWhatIsIdle sells the stores, and each 'Mech but the best once there is one of the class's weight.
func (a autopilot) sellWhatIsIdle() {
	for _, part := range a.Stores {
		if !isPulseLaser(part) {
			_ = a.SellPart(part)
		}
	}
	for i := len(a.Hangar) - 1; i >= 0; i-- {
		best := a.bestOwned(a.Class)
		if best >= 0 && i != best && a.Hangar[i].Design.Tons <= classes[a.Class].mostTons {
			_ = a.Sell(i)
		}
	}
}

func isPulseLaser(part force.Part) bool { return part.Name == "Medium Pulse Laser" }

// seeToTech keeps the best tech whose wage is a small part of a purse, up to a journeyman.
func (a autopilot) seeToTech() {
	const pursePerWage = 15
	if t := a.Now.Applicant; t != nil && a.TechGrade() < force.Journeyman && t.Grade > a.TechGrade() {
		if pursePerWage*t.Wage() < a.usualPurse() {
			_ = a.Hire()
		}
	}
}

// refit takes the tech's best suggestion that there is money and time for.
func (a autopilot) refit() {
	own := a.bestOwned(a.Class)
	if own < 0 || a.HoldsBelt() || a.spare() <= 0 {
		return
	}
	m := &a.Hangar[own]
	for _, s := range a.Suggestions(own) {
		worthwhile := roster.Rating(s.Design) > roster.Rating(m.Mech.Design)*104/100
		q, err := a.QuoteRefit(own, s.Design)
		if err == nil && worthwhile && q.Bill.Total() <= a.spare() && m.Days+q.Days <= daysInMonth+FightNight {
			_ = a.Refit(own, s.Design)
			return
		}
	}
}

// repair overhauls each 'Mech, on credit if need be, or failing that patches one that can fight.
func (a autopilot) repair() {
	for i := range a.Hangar {
		m := &a.Hangar[i]
		if a.raise(a.Estimate(m, Overhaul).Price) {
			_ = a.Repair(i, Overhaul)
		} else if m.Unfit() == nil {
			_ = a.Repair(i, Patch)
		}
	}
}

// seeToInjuries has surgery when there is money to spare, and the month in hospital would cost nothing that matters.
func (a autopilot) seeToInjuries() {
	inSeason := a.Ladder.Shot > 0 || a.IsChampion() || a.isSeeded() && a.monthsToTournament() == 1
	for injury := range (a.Warrior.Traits & rules.Injuries).All() {
		if a.spare() > 2*a.SurgeryPrice() && !inSeason {
			_ = a.HaveSurgery(injury)
			return
		}
	}
}

func (a autopilot) chooseLiving() {
	const monthsInHand = 6
	living := Comfortable
	switch {
	case a.Debt > a.CreditLimit()/3 || a.Hospital > 1:
		living = Frugal
	case a.spare() > monthsInHand*a.Upkeep(Lavish):
		living = Lavish
	}
	_ = a.Live(living)
}
