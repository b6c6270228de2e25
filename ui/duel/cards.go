package duel

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/narrate"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

var plain canvas.Color

func percent(odds float64) string { return fmt.Sprintf("%.0f%%", 100*odds) }

func oddsColor(odds float64) canvas.Color {
	switch {
	case odds >= 0.55:
		return widget.Good
	case odds >= 0.27:
		return widget.Accent
	}
	return widget.Bad
}

// modifierLabel words a modifier for the player whose attack it is.
func modifierLabel(m rules.Modifier, attacker, target *rules.Mech) string {
	switch m.Code {
	case rules.ModAttackerMovement:
		return "You " + [...]string{rules.Walk: "walked", rules.Run: "ran", rules.Sprint: "sprinted", rules.Evade: "evaded", rules.Jump: "jumped", rules.Stand: "tried to stand"}[attacker.Moved.Mode]
	case rules.ModTargetMovement:
		return fmt.Sprintf("Target moved %d hexes", target.Moved.Hexes)
	case rules.ModHeat:
		return fmt.Sprintf("Your heat is %d", attacker.Heat)
	}
	return narrate.Capital(m.Name)
}

// addHeat adds the heat that the turn would end with, and what that heat would do.
func addHeat(card *widget.Card, m *rules.Mech, after rules.Heat) {
	effects := m.EffectsOf(after)
	var drags []string
	if effects.MP > 0 {
		drags = append(drags, fmt.Sprintf("−%d MP", effects.MP))
	}
	if effects.Fire > 0 {
		drags = append(drags, fmt.Sprintf("+%d to fire", effects.Fire))
	}
	title := fmt.Sprintf("Heat %d → %d", m.Heat, after)
	if len(drags) == 0 {
		card.Sum(title, "no effect", widget.Good)
	} else {
		card.Sum(title, strings.Join(drags, ", "), widget.Accent)
	}
	if effects.Shutdown > 0 {
		card.Add("Chance of shutdown", percent(advice.Risk(effects.Shutdown)), widget.Bad)
	}
	if effects.Ammo > 0 && m.WorstBin() >= 0 {
		card.Add("Chance that ammunition explodes", percent(advice.Risk(effects.Ammo)), widget.Bad)
	}
}

func targetName(s *game.State, t game.Target) string {
	if cell := s.Board.At(t.Hex); t.Terrain() && cell.Bridge > 0 && !cell.Structure() {
		return "bridge " + t.Hex.String()
	}
	if t.Terrain() {
		return s.Board.At(t.Hex).Terrain.String() + " " + t.Hex.String()
	}
	return s.Units[t.Unit].Design.Chassis
}

// shotCard lays a volley's sum out: what all its weapons share, then each kind's own part and odds.
func shotCard(s *game.State, shot advice.Shot) widget.Card {
	v := &shot.Volley
	m := &s.Actor().Mech
	card := widget.Card{Title: shot.Fire.Trigger.Name(m.Design) + " → " + targetName(s, shot.Fire.Target)}
	if v.Attacker != nil {
		card.Title += fmt.Sprint(", range ", v.Sight.Range)
	}
	if shot.Err != nil {
		card.Text = "No shot: " + shot.Err.Error() + "."
		return card
	}
	firing := slices.DeleteFunc(slices.Clone(v.Shots), func(each rules.Shot) bool { return each.Held != "" })
	shared := slices.DeleteFunc(slices.Clone(firing[0].Target.Modifiers), func(mod rules.Modifier) bool {
		return slices.ContainsFunc(firing, func(each rules.Shot) bool {
			return !slices.Contains(each.Target.Modifiers, mod)
		})
	})
	card.Add("Gunnery", fmt.Sprint(firing[0].Target.Base), plain)
	for _, mod := range shared {
		card.Add(modifierLabel(mod, m, v.Mark.Mech), narrate.Signed(mod.Value), plain)
	}
	addWeapons(&card, firing, shared)
	card.Add("Expected damage", fmt.Sprintf("%.1f", shot.Expected), plain)
	addHeat(&card, m, shot.Heat)
	card.Text = strings.Join(shotNotes(s, shot), " ")
	return card
}

func addWeapons(card *widget.Card, firing []rules.Shot, shared rules.Modifiers) {
	for first := true; len(firing) > 0; first = false {
		kind, before := firing[0], len(firing)
		firing = slices.DeleteFunc(firing, func(each rules.Shot) bool {
			return each.Weapon == kind.Weapon && slices.Equal(each.Target.Modifiers, kind.Target.Modifiers)
		})
		name := kind.Weapon.Name
		need := fmt.Sprintf("needs %d · %s", kind.Target.Need(), percent(kind.Odds()))
		if n := before - len(firing); n > 1 {
			name = fmt.Sprintf("%d × %s", n, name)
		}
		if kind.Automatic {
			need = "cannot miss"
		}
		var own []string
		for _, mod := range kind.Target.Modifiers {
			if !slices.Contains(shared, mod) {
				own = append(own, mod.Name+" "+narrate.Signed(mod.Value))
			}
		}
		if len(own) > 0 {
			name += " (" + strings.Join(own, ", ") + ")"
		}
		card.Lines = append(card.Lines, widget.Line{Label: name, Value: need, Color: oddsColor(kind.Odds()), Total: first})
	}
}

func shotNotes(s *game.State, shot advice.Shot) (notes []string) {
	v := &shot.Volley
	m := &s.Actor().Mech
	note := func(text string) {
		if !slices.Contains(notes, text) {
			notes = append(notes, text)
		}
	}
	if shot.Twist != 0 {
		note("Twists " + twistWord(shot.Twist) + ".")
	}
	if v.Side != rules.Front {
		note("Strikes its " + v.Side.String() + " side.")
	}
	if aim := aimWords(s, shot.Fire); aim != "" {
		note("Aimed " + aim + ".")
	}
	for _, each := range v.Shots {
		state := m.Weapons[each.Mount]
		feedback := rules.FeedbackNeed(each.Weapon, v.Sight.Range)
		switch {
		case each.Held != "":
			note(each.Weapon.Name + " " + m.Design.Mounts[each.Mount].Where() + ": " + string(each.Held) + ".")
		case state.Delay > 0:
			note(
				fmt.Sprintf("%s fires early: %s to burn out.", each.Weapon.Name, percent(advice.Risk(rules.OverrideNeed(state)))),
			)
		case state.Uninhibited && feedback > 2:
			note(fmt.Sprintf("PPC feedback: %s to explode.", percent(advice.Risk(feedback))))
		case each.Weapon.Family == rules.Streak:
			note("A Streak that misses builds no heat.")
		case each.Setting == rules.DoubleRate:
			note(fmt.Sprintf("At double rate, a roll of %d jams it.", rules.UltraJams))
		}
	}
	return notes
}

func twistWord(twist int8) string { return [...]string{"left", "forward", "right"}[twist+1] }

func aimWords(s *game.State, fire game.Fire) string {
	var words []string
	if fire.Aim.Area != rules.Anywhere {
		words = append(words, fire.Aim.Area.String())
	}
	if fire.Aim.AtWeapon {
		words = append(words, "at the "+s.Units[fire.Target.Unit].Design.Mounts[fire.Aim.Mount].Name)
	}
	if fire.Aim.AtPart {
		target := s.Units[fire.Target.Unit].Design
		words = append(
			words,
			"at the "+target.Layout[fire.Aim.In][fire.Aim.Slot].Name+" in the "+target.PartName(fire.Aim.In),
		)
	}
	if fire.Aim.AtLocation {
		words = append(words, "at the "+s.Units[fire.Target.Unit].Design.PartName(fire.Aim.Location))
	}
	return strings.Join(words, ", ")
}

// addBlow lays a physical attack's sum out.
func addBlow(card *widget.Card, s *game.State, blow advice.Blow) {
	strike := blow.Strike
	m := &s.Actor().Mech
	if strike.Automatic {
		card.Sum("Cannot miss", "100%", widget.Good)
	} else {
		card.Add("Piloting", fmt.Sprint(strike.Target.Base), plain)
		for _, mod := range strike.Target.Modifiers {
			card.Add(modifierLabel(mod, m, &s.Units[blow.Command.Target.Unit].Mech), narrate.Signed(mod.Value), plain)
		}
		card.Sum(fmt.Sprint("Needs ", strike.Target.Need()), percent(strike.Odds()), oddsColor(strike.Odds()))
	}
	if strike.Damage > 0 {
		card.Add(
			"Damage"+[...]string{"", ", to the upper body", ", to the legs"}[strike.Table],
			strings.TrimPrefix(fmt.Sprintf("%d × %d", strike.Hits*strike.Rolls, strike.Damage), "1 × "),
			plain,
		)
	}
	if strike.Recoil > 0 {
		card.Add("Damage to you, if it hits", fmt.Sprint(strike.Recoil), widget.Accent)
	}
	if !strike.Automatic {
		card.Text = narrate.BlowEffects(strike)
	}
}

// shotSummary is a shot in a few words: its trigger, its best odds and its average damage.
func shotSummary(m *rules.Mech, shot advice.Shot) (string, float64) {
	if shot.Err != nil {
		return shot.Err.Error(), 0
	}
	best := bestOdds(shot)
	return fmt.Sprintf("%s · %s · %.1f damage", shot.Fire.Trigger.Name(m.Design), percent(best), shot.Expected), best
}

func bestOdds(shot advice.Shot) (best float64) {
	for i := range shot.Volley.Shots {
		best = max(best, shot.Volley.Shots[i].Odds())
	}
	return best
}

func moveTitle(p *advice.Preview, c game.Command) string {
	after := p.After.Actor()
	switch c := c.(type) {
	case game.Move:
		title := fmt.Sprintf("%s to %s", narrate.Capital(c.Mode.String()), after.At.Hex)
		if c.Charge {
			title = "Charge the " + targetName(p.After, p.Blow.Command.Target)
		} else if after.Prone {
			title += ", ending prone"
		}
		return fmt.Sprintf("%s · %d of %d MP", title, after.Moved.MP, p.Route.Allowance)
	case game.Jump:
		if after.Orders.Strike != nil {
			return "Death From Above"
		}
		return fmt.Sprintf("Jump to %s · turn %d of %d", c.To, p.Leap.Flight.Flown, p.Leap.Flight.Turns)
	case game.StandUp:
		return "Stand up, facing " + c.Facing.String()
	}
	return "Stand still"
}

// moveCard shows what a move costs and risks, and the shots that both sides would then have.
func moveCard(s *game.State, p *advice.Preview, c game.Command, enemy game.UnitID) widget.Card {
	id := s.Pending.Unit
	after := p.After.Actor()
	card := widget.Card{Title: moveTitle(p, c)}
	if after.Moved.MASC {
		need := s.Actor().MASCNeed()
		card.Add(fmt.Sprint("MASC holds on ", need, "+"), percent(rules.Odds(need)), widget.Accent)
	}
	for _, risk := range p.Risks {
		switch {
		case risk.Cause == rules.Flooding:
			card.Add("Water reaches a location with no armor", "it floods", widget.Bad)
		case risk.Cause.Certain(), risk.Cause == rules.BreakingBridge:
			card.Add(narrate.Capital(risk.Cause.String()), "a certain fall", widget.Bad)
		case risk.Cause.Hazard():
			card.Add(fmt.Sprintf("Safely past %s in %s", risk.Cause, risk.Hex), percent(risk.Odds()), oddsColor(risk.Odds()-0.3))
		default:
			card.Add(
				fmt.Sprintf("Piloting Roll, %s: needs %d", risk.Cause, risk.Target.Need()),
				percent(risk.Odds()),
				oddsColor(risk.Odds()-0.3),
			)
		}
	}
	if after.Orders.Strike != nil {
		addBlow(&card, p.After, p.Blow)
	} else {
		text, odds := shotSummary(&after.Mech, p.Mine)
		card.Add("Your shot", text, oddsColor(odds))
		if p.Blow.Err == nil {
			card.Add(
				"Or a "+p.Blow.Command.Kind.String(),
				fmt.Sprintf("%s · %d damage", percent(p.Blow.Strike.Odds()), p.Blow.Strike.Damage),
				oddsColor(p.Blow.Strike.Odds()),
			)
		}
	}
	text, odds := shotSummary(&s.Units[enemy].Mech, p.Theirs)
	if s.HasMoved(enemy) {
		card.Add("Their shot", text, oddsColor(0.82-odds))
	} else {
		card.Add("Theirs, if they stay", text, oddsColor(0.82-odds))
	}
	card.Add(
		fmt.Sprintf(
			"Range %d, after %s",
			after.At.Hex.Distance(s.Units[enemy].At.Hex),
			narrate.Count(after.Moved.Hexes, "hex", "hexes"),
		),
		narrate.Signed(after.Elusiveness())+" to hit you",
		plain,
	)
	addHeat(&card, &after.Mech, p.After.HeatForecast(id, 0))
	cell := s.Board.At(after.At.Hex)
	switch {
	case after.Airborne():
	case cell.Hydraulic() && !cell.Raised:
		card.Text = fmt.Sprintf("This %s may rise under you in the End Phase.", cell.Terrain)
	case after.UnderFalls(&s.Board):
		card.Text = narrate.Peril(cell)
	case rules.AtTheEdge(&s.Board, after.At.Hex):
		card.Text = "This is the arena's edge. Being pushed or skidding over it forfeits the duel."
	}
	return card
}
