package career

import (
	"math/rand/v2"

	"mechduel/game"
	"mechduel/rules"
)

// onPaper fights a career's bouts with no duel, so that a test can live many long careers.
// The winner goes by the odds, with some lead added, and the harm is about what real bouts do.
type onPaper struct {
	*rand.Rand
	career *Career
	lead   strength
}

func paperFor(c *Career, seed uint64, lead strength) onPaper {
	return onPaper{Rand: rand.New(rand.NewPCG(seed, 0)), career: c, lead: lead}
}

func (p onPaper) playMonth(strategy Strategy) error {
	return autopilot{p.career, strategy}.playMonth(func(offer int) error {
		p.fight(offer)
		return nil
	})
}

func (p onPaper) fight(offer int) {
	c := p.career
	c.accept(offer)
	lead := c.strengthIn(c.Machine(c.Now.Ride)) - c.fighterStrength(c.Booked.Opponent)
	c.settle(p.verdict(p.IntN(100) < chanceWith(lead+p.lead)))
}

func (p onPaper) verdict(won bool) *verdict {
	c := p.career
	v := verdictOn(c, won)
	p.batter(v.after, won)
	p.batter(v.theirs, !won)
	v.showing.Wear = rules.WearOf(v.entered, v.after)
	v.crowd = 35 + p.IntN(25)
	if won {
		v.crowd += 7
	}
	v.conduct.attackedHelpless = won && p.IntN(8) == 0
	v.conduct.sparedHelpless = won && p.IntN(30) == 0
	return v
}

// verdictOn is the booked bout, won or lost without a scratch to either, before a crowd that is evenly split.
func verdictOn(c *Career, won bool) *verdict {
	entered := c.Machine(c.Now.Ride).Mech.Clone()
	entered.Pilot = c.Pilot()
	theirs := c.entrant(c.Booked.Opponent, 1).Mech
	v := &verdict{reason: game.Conceded, turns: 20, crowd: 50}
	v.entered, v.after, v.theirs = &entered, new(entered.Clone()), &theirs
	v.showing = rules.Showing{Tons: entered.Design.Tons, OpponentTons: theirs.Design.Tons, Outcome: rules.DecisiveDefeat}
	if won {
		v.showing.Outcome = rules.DecisiveVictory
	}
	return v
}

func (p onPaper) batter(m *rules.Mech, won bool) {
	armorPercent, structurePercent, parts := 20+p.IntN(20), p.IntN(12), p.IntN(3)
	hits := []int{0, 0, 0, 0, 0, 0, 0, 1, 1, 2}
	if !won {
		armorPercent, structurePercent, parts = 35+p.IntN(35), 5+p.IntN(20), p.IntN(10)
		hits = []int{0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4}
		if p.IntN(400) < m.Design.Tons*m.Design.Tons/85 {
			hits = []int{rules.PilotDead}
		}
	}
	for at := range rules.Locations {
		m.Armor[at] -= m.Armor[at] * int16(armorPercent) / 100
		m.Structure[at] -= m.Structure[at] * int16(structurePercent) / 100
	}
	if !m.Design.IsMech() {
		return
	}
	m.Pilot.Hits = min(rules.PilotDead, m.Pilot.Hits+hits[p.IntN(len(hits))])
	for i := range min(parts/2, len(m.Design.Layout[rules.LA])) {
		m.Hits[rules.LA] |= 1 << i
		m.Hits[rules.RA] |= 1 << i
	}
	if !won && p.IntN(4) == 0 {
		m.Sever(rules.LL)
	}
}
