package review

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/narrate"
)

// Words puts the commands of one decision into a phrase: "twist left, and fire TIC A".
func Words(s *game.State, commands []game.Command) string {
	var phrases []string
	for _, c := range commands {
		switch c := c.(type) {
		case game.WatchTerrain:
		case game.Pass:
			phrases = append(phrases, passWords(s))
		case game.Strike:
			phrases = append(phrases, s.Actor().Design.BlowName(c.Kind))
		case game.StandUp:
			phrases = append(phrases, "stand up, facing "+c.Facing.String())
		case game.TakeAim:
			phrases = append(phrases, "take aim")
		case game.Reconfigure:
			phrases = append(phrases, "change TIC "+c.TIC.String())
		default:
			phrase, _ := narrate.Deed(s, c)
			phrases = append(phrases, phrase)
		}
	}
	return strings.Join(phrases, ", and ")
}

func passWords(s *game.State) string {
	switch {
	case s.Pending.Question == game.WhatToFire:
		return "hold fire"
	case s.Pending.Question != game.HowToMove:
		return "strike no blow"
	case s.Actor().Airborne():
		return "fly on"
	case s.Actor().Prone:
		return "stay down"
	}
	return "stand still"
}

// Points writes a change in a chance, with its sign.
func Points(change float64) string {
	points := int(math.Round(100 * change))
	if points == 0 {
		return "0"
	}
	return narrate.Signed(points)
}

// advantage is one way in which a plan differs from another, and about what that is worth in points of damage.
type advantage struct {
	worth  float64
	phrase string
}

// Contrast says in a phrase what one plan has over another. It names the difference that is worth most.
func Contrast(s *game.State, better, worse bot.Appraisal) string {
	const (
		ending, fall, shutdown, back = 90, 18, 25, 7
		perHeat                      = 0.25
		worthTelling                 = 1.5
	)
	odds := func(wording string, this, that float64) string {
		return fmt.Sprintf(wording, narrate.Percent(this), narrate.Percent(that))
	}
	amounts := func(wording string, this, that float64) string { return fmt.Sprintf(wording, this, that) }
	b, w := better.Outlook, worse.Outlook
	advantages := []advantage{
		{ending * (b.Finishes - w.Finishes), odds("it finishes them %s of the time, against %s", b.Finishes, w.Finishes)},
		{ending * (w.Lost - b.Lost), odds("the risk of being put out this turn is %s, against %s", b.Lost, w.Lost)},
		{b.Dealt - w.Dealt, amounts("it deals %.0f damage on average, against %.0f", b.Dealt, w.Dealt)},
		{w.Taken - b.Taken, amounts("it takes %.0f damage on average, against %.0f", b.Taken, w.Taken)},
		{fall * (b.Topples - w.Topples), odds("it knocks them down %s of the time, against %s", b.Topples, w.Topples)},
		{fall * (w.Falls - b.Falls), odds("the risk of a fall is %s, against %s", b.Falls, w.Falls)},
		{
			shutdown * (w.ShutsDown - b.ShutsDown),
			odds("the risk of a shutdown is %s, against %s", b.ShutsDown, w.ShutsDown),
		},
		{perHeat * (w.Heat - b.Heat), amounts("it ends the turn at %.0f heat, against %.0f", b.Heat, w.Heat)},
		{back * (b.Behind - w.Behind), "it gets behind them, where their armor is thin"},
		{back * (w.BackShown - b.BackShown), "it keeps its thin rear armor away from them"},
	}
	greatest := slices.MaxFunc(advantages, func(a, b advantage) int { return cmp.Compare(a.worth, b.worth) })
	switch {
	case greatest.worth >= worthTelling:
		return greatest.phrase
	case s.Pending.Question == game.HowToMove:
		return "it is better placed for the next turn"
	case s.Pending.Question == game.WhatToFire && b.Dealt < w.Dealt:
		return "it keeps weapons ready for the next turn"
	}
	return "it leaves a little the better fight"
}

// Caveats lists, in sentences, what the review cannot be trusted for.
func (r Review) Caveats() (sentences []string) {
	if r.Rough {
		sentences = append(sentences, "Unless it is one 'Mech against another, the chance is a rough one: "+
			"it compares firepower and armor, and knows nothing of position or goals.")
	}
	if !r.Weighed {
		sentences = append(sentences, fmt.Sprintf("With more than %d units, decisions are not weighed.", MostUnits))
	}
	if slices.ContainsFunc(r.Turns, func(t Turn) bool { return t.Skipped }) {
		sentences = append(sentences, "Some turns could not be gone through again, since the rules have changed or "+
			"something was hidden. They count for neither dice nor choices.")
	}
	return sentences
}
