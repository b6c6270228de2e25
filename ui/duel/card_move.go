package duel

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/narrate"
	"mechduel/game/record"
	"mechduel/rules"
	"mechduel/ui/widget"
)

func moveTitle(p *advice.Preview, c game.Command) string {
	after := p.After.Actor()
	switch c := c.(type) {
	case game.Move:
		title := fmt.Sprintf("%s to %s", narrate.Capital(after.Design.ModeName(c.Mode)), after.At.Hex)
		if c.Charge {
			title = narrate.Capital(after.Design.BlowName(rules.Charge)) + " the " + targetName(p.After, p.Blow.Command.Target)
		} else if after.Prone {
			title += ", ending prone"
		}
		return fmt.Sprintf("%s · %d of %d MP", title, after.Moved.MP, p.Route.Allowance)
	case game.Jump:
		if after.Orders.Strike != nil {
			return "Death From Above"
		}
		if after.AtStandardScale() {
			return "Jump to " + c.To.String()
		}
		return fmt.Sprintf("Jump to %s · turn %d of %d", c.To, p.Leap.Flight.Flown, p.Leap.Flight.Turns)
	case game.StandUp:
		return "Stand up, facing " + c.Facing.String()
	}
	return "Stand still"
}

// moveCard shows what a move costs and risks, and the shots that both sides would then have.
func moveCard(s *game.State, p *advice.Preview, c game.Command, enemy game.UnitID) widget.Card {
	after := p.After.Actor()
	card := widget.Card{Title: moveTitle(p, c)}
	if after.Moved.MASC {
		need := s.Actor().MASCNeed()
		card.Add(fmt.Sprint("MASC holds on ", need, "+"), narrate.Percent(rules.Odds(need)), widget.Accent)
	}
	addRisks(&card, p)
	addMomentum(&card, s, p)
	addOwnAttacks(&card, p)

	label := "Theirs, if they stay"
	if s.HasMoved(enemy) {
		label = "Their shot"
	}
	if s.Rules().Battle {
		label = s.Name(enemy) + "'s shot"
	}
	theirs, odds := shotSummary(&s.Units[enemy].Mech, p.Theirs)
	card.Add(label, theirs, threatColor(odds))

	distance := after.At.Hex.Distance(s.Units[enemy].At.Hex)
	moved := narrate.Count(after.Moved.Hexes, "hex", "hexes")
	card.Add(fmt.Sprintf("Range %d, after %s", distance, moved), narrate.Signed(after.Elusiveness())+" to hit you", plain)
	addHeat(&card, &after.Mech, p.After.HeatForecast(s.Pending.Unit, 0))
	if warning := groundWarning(s, after); warning != "" {
		card.Text = warning
	}
	return card
}

// addRisks adds a line for each thing that may go wrong on the way.
func addRisks(card *widget.Card, p *advice.Preview) {
	for _, risk := range p.Risks {
		switch {
		case risk.Cause == rules.Flooding:
			card.Add("Water reaches a location with no armor", "it floods", widget.Bad)
		case risk.Cause == rules.Vibrabomb:
			label := fmt.Sprintf("The vibrabomb in %s goes off", risk.Hex)
			card.Add(label, fmt.Sprint(rules.VibrabombDamage, " damage"), widget.Bad)
		case risk.Cause.Certain(), risk.Cause == rules.BreakingBridge:
			card.Add(narrate.Capital(risk.Cause.String()), "a certain fall", widget.Bad)
		case risk.Cause.Hazard():
			label := fmt.Sprintf("Safely past %s in %s", risk.Cause, risk.Hex)
			card.Add(label, narrate.Percent(risk.Odds()), safetyColor(risk.Odds()))
		default:
			label := fmt.Sprintf("%s Roll, %s: needs %d", record.PilotingName(p.After.Actor().Design), risk.Cause,
				risk.Target.Need())
			card.Add(label, narrate.Percent(risk.Odds()), safetyColor(risk.Odds()))
		}
	}
}

// addOwnAttacks adds the charge or Death From Above that a move makes, or else the best attacks that it leaves open.
func addOwnAttacks(card *widget.Card, p *advice.Preview) {
	after := p.After.Actor()
	if after.Orders.Strike != nil {
		addBlow(card, p.After, p.Blow)
		return
	}
	shot, odds := shotSummary(&after.Mech, p.Mine)
	card.Add("Your shot", shot, oddsColor(odds))
	if p.Blow.Err == nil {
		strike := p.Blow.Strike
		blow := fmt.Sprintf("%s · %d damage", narrate.Percent(strike.Odds()), strike.Damage)
		joiner := "Or a "
		if p.After.Rules().FreeFire {
			joiner = "Then a "
		}
		card.Add(joiner+p.Blow.Command.Kind.String(), blow, oddsColor(strike.Odds()))
	}
}

// groundWarning is the danger of the hex that a unit stands in, or empty.
func groundWarning(s *game.State, unit *game.Unit) string {
	board := &s.Board
	cell := board.At(unit.At.Hex)
	switch {
	case unit.Airborne():
	case cell.Hydraulic() && !cell.Raised:
		return fmt.Sprintf("This %s may rise under you in the End Phase.", cell.Terrain)
	case unit.UnderFalls(board):
		return narrate.Peril(cell)
	case rules.AtTheEdge(board, unit.At.Hex) && s.Rules().Battle:
		return "This is the map's edge. A unit that is pushed or skids over it is lost."
	case rules.AtTheEdge(board, unit.At.Hex):
		return "This is the arena's edge. Being pushed or skidding over it forfeits the duel."
	}
	return ""
}
