package duel

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/narrate"
	"mechduel/game/record"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// plain leaves a card's line in its usual colour.
var plain canvas.Color

// oddsColor is green for a likely roll, amber for a fair one, and red for a long shot.
func oddsColor(odds float64) canvas.Color {
	const likely, fair = 0.55, 0.27
	switch {
	case odds >= likely:
		return widget.Good
	case odds >= fair:
		return widget.Accent
	}
	return widget.Bad
}

// safetyColor is for the odds of avoiding a mishap, which must be better than a shot's to look good.
func safetyColor(odds float64) canvas.Color {
	const stricter = 0.3
	return oddsColor(odds - stricter)
}

// threatColor is oddsColor turned round, for the enemy's shot.
func threatColor(odds float64) canvas.Color {
	const bothThresholds = 0.82
	return oddsColor(bothThresholds - odds)
}

var movedWords = map[rules.Mode]string{
	rules.Walk:   "walked",
	rules.Run:    "ran",
	rules.Sprint: "sprinted",
	rules.Evade:  "evaded",
	rules.Jump:   "jumped",
	rules.Stand:  "tried to stand",
}

// modifierLabel words a modifier for the player whose attack it is.
func modifierLabel(m rules.Modifier, attacker, target *rules.Mech) string {
	switch m.Code {
	case rules.ModAttackerMovement:
		if attacker.Moved.Governed {
			return "Your speed: " + attacker.Moved.Speed.String()
		}
		if attacker.Design.Kind == rules.VehicleKind {
			return "Your speed: " + attacker.Design.ModeName(attacker.Moved.Mode)
		}
		return "You " + movedWords[attacker.Moved.Mode]
	case rules.ModTargetMovement:
		return fmt.Sprintf("Target moved %d hexes", target.Moved.Hexes)
	case rules.ModHeat:
		return fmt.Sprintf("Your heat is %d", attacker.Heat)
	}
	return narrate.Capital(m.Name)
}

// addHeat adds the heat that the turn would end with, and what that heat would do.
func addHeat(card *widget.Card, m *rules.Mech, after rules.Heat) {
	if !m.Design.IsMech() {
		return
	}
	effects := m.EffectsOf(after)
	var penalties []string
	if effects.MP > 0 {
		penalties = append(penalties, fmt.Sprintf("−%d MP", effects.MP))
	}
	if effects.Fire > 0 {
		penalties = append(penalties, fmt.Sprintf("+%d to fire", effects.Fire))
	}
	title := fmt.Sprintf("Heat %d → %d", m.Heat, after)
	if len(penalties) == 0 {
		card.Sum(title, "no effect", widget.Good)
	} else {
		card.Sum(title, strings.Join(penalties, ", "), widget.Accent)
	}
	if effects.Shutdown > 0 {
		card.Add("Chance of shutdown", narrate.Percent(advice.Risk(effects.Shutdown)), widget.Bad)
	}
	if effects.Ammo > 0 && m.WorstBin() >= 0 {
		card.Add("Chance that ammunition explodes", narrate.Percent(advice.Risk(effects.Ammo)), widget.Bad)
	}
}

func targetName(s *game.State, t game.Target) string {
	switch {
	case t.Terrain():
	case s.Rules().Battle:
		return s.Name(t.Unit)
	default:
		return s.Units[t.Unit].Design.Chassis
	}
	cell := s.Board.At(t.Hex)
	if cell.Bridge > 0 && !cell.Structure() {
		return "bridge " + t.Hex.String()
	}
	return cell.Terrain.String() + " " + t.Hex.String()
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
	shared := sharedModifiers(firing)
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

// sharedModifiers is those that apply to every one of some shots.
func sharedModifiers(shots []rules.Shot) rules.Modifiers {
	var shared rules.Modifiers
	for _, mod := range shots[0].Target.Modifiers {
		lacksIt := func(shot rules.Shot) bool { return !slices.Contains(shot.Target.Modifiers, mod) }
		if !slices.ContainsFunc(shots, lacksIt) {
			shared = append(shared, mod)
		}
	}
	return shared
}

// addWeapons adds a line for each group of like weapons, with the modifiers that are its own. It uses firing up.
func addWeapons(card *widget.Card, firing []rules.Shot, shared rules.Modifiers) {
	for first := true; len(firing) > 0; first = false {
		kind := firing[0]
		before := len(firing)
		firing = slices.DeleteFunc(firing, func(each rules.Shot) bool {
			return each.Weapon == kind.Weapon && slices.Equal(each.Target.Modifiers, kind.Target.Modifiers)
		})
		name := kind.Weapon.Name
		need := fmt.Sprintf("needs %d · %s", kind.Target.Need(), narrate.Percent(kind.Odds()))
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

// shotNotes is the sentences under a shot's sum, each said once.
func shotNotes(s *game.State, shot advice.Shot) (notes []string) {
	v := &shot.Volley
	m := &s.Actor().Mech
	note := func(text string) {
		if !slices.Contains(notes, text) {
			notes = append(notes, text)
		}
	}
	switch {
	case m.Design.IsMech() && shot.Twist != 0:
		note("Twists " + game.TwistWord(shot.Twist) + ".")
	case shot.Twist != m.Twist && !m.Design.IsMech():
		note("Turns its turret: " + game.TwistWord(shot.Twist) + ".")
	}
	if shot.Fire.Indirect && shot.Fire.Spotter != game.NoUnit {
		note("Indirect: " + s.Name(shot.Fire.Spotter) + " spots, and makes no attack of its own.")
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
			note(each.Weapon.Name + record.PlaceOf(m.Design, &m.Design.Mounts[each.Mount]) + ": " + string(each.Held) + ".")
		case state.Delay > 0:
			burnOut := advice.Risk(rules.OverrideNeed(state))
			note(fmt.Sprintf("%s fires early: %s to burn out.", each.Weapon.Name, narrate.Percent(burnOut)))
		case state.Uninhibited && feedback > 2:
			note(fmt.Sprintf("PPC feedback: %s to explode.", narrate.Percent(advice.Risk(feedback))))
		case each.Weapon.Family == rules.Streak:
			note("A Streak that misses builds no heat.")
		case each.Setting == rules.DoubleRate:
			note(fmt.Sprintf("At double rate, a roll of %d jams it.", rules.UltraJams))
		}
	}
	return notes
}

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
		part := target.Layout[fire.Aim.In][fire.Aim.Slot]
		words = append(words, "at the "+part.Name+" in the "+target.PartName(fire.Aim.In))
	}
	if fire.Aim.AtRing {
		words = append(words, "at the torso ring")
	}
	if fire.Aim.AtLocation {
		words = append(words, "at the "+s.Units[fire.Target.Unit].Design.PartName(fire.Aim.Location))
	}
	return strings.Join(words, ", ")
}

var blowDamageLabels = map[rules.Table]string{
	rules.BodyTable:  "Damage",
	rules.PunchTable: "Damage, to the upper body",
	rules.KickTable:  "Damage, to the legs",
}

// addBlow lays a physical attack's sum out.
func addBlow(card *widget.Card, s *game.State, blow advice.Blow) {
	strike := blow.Strike
	m := &s.Actor().Mech
	if strike.Automatic {
		card.Sum("Cannot miss", "100%", widget.Good)
	} else {
		base := record.PilotingName(m.Design)
		if m.AtStandardScale() {
			base = "Base number"
		}
		card.Add(base, fmt.Sprint(strike.Target.Base), plain)
		for _, mod := range strike.Target.Modifiers {
			card.Add(modifierLabel(mod, m, &s.Units[blow.Command.Target.Unit].Mech), narrate.Signed(mod.Value), plain)
		}
		card.Sum(fmt.Sprint("Needs ", strike.Target.Need()), narrate.Percent(strike.Odds()), oddsColor(strike.Odds()))
	}
	if strike.Damage > 0 {
		damage := fmt.Sprint(strike.Damage)
		if times := strike.Hits * strike.Rolls; times != 1 {
			damage = fmt.Sprintf("%d × %d", times, strike.Damage)
		}
		label := blowDamageLabels[strike.Table]
		if t := blow.Command.Target; !t.Terrain() && !s.Units[t.Unit].Design.IsMech() {
			label = blowDamageLabels[rules.BodyTable]
		}
		card.Add(label, damage, plain)
	}
	if strike.Recoil > 0 {
		card.Add("Damage to you, if it hits", fmt.Sprint(strike.Recoil), widget.Accent)
	}
	if second, both := s.SecondPunch(s.Pending.Unit, blow.Command); both {
		card.Add("And the other arm", fmt.Sprintf("%s for %d", narrate.Percent(second.Odds()), second.Damage), plain)
	}
	if !strike.Automatic {
		card.Text = narrate.BlowEffectsBetween(m.Design, s.Units[blow.Command.Target.Unit].Design, strike)
	}
}

// shotSummary is a shot in a few words: its trigger, its best odds and its average damage.
func shotSummary(m *rules.Mech, shot advice.Shot) (string, float64) {
	if shot.Err != nil {
		return shot.Err.Error(), 0
	}
	best := bestOdds(shot)
	trigger := shot.Fire.Trigger.Name(m.Design)
	return fmt.Sprintf("%s · %s · %.1f damage", trigger, narrate.Percent(best), shot.Expected), best
}

func bestOdds(shot advice.Shot) (best float64) {
	for i := range shot.Volley.Shots {
		best = max(best, shot.Volley.Shots[i].Odds())
	}
	return best
}
