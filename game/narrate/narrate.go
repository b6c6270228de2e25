// Package narrate puts a duel's events into words, with every die.
package narrate

import (
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/rules"
)

// Tone is how a span should look.
type Tone uint8

// The tones. A Name is a MechWarrior's, and a Die is one face.
const (
	Plain Tone = iota
	Quiet
	Strong
	Good
	Bad
	Name
	Die
)

// Span is a run of text in one tone.
type Span struct {
	Text string
	Tone Tone
	Team game.Team
}

// Line is one entry of the log: an action, and what directly came of it.
type Line struct {
	Turn  int
	Spans []Span
	// Topics are what to look up for the rules behind it.
	Topics []string
}

// String is the line as plain text, with dice in brackets.
func (l Line) String() string {
	var text strings.Builder
	for _, s := range l.Spans {
		if s.Tone == Die {
			text.WriteString("[" + s.Text + "]")
		} else {
			text.WriteString(s.Text)
		}
	}
	return text.String()
}

// topics names the rules that an event rests on, in the engine's own words.
func topics(event game.Event) []string {
	throw := func(t game.Throw, first ...string) []string {
		for _, m := range t.Modifiers {
			first = append(first, m.Name)
		}
		return first
	}
	switch e := event.(type) {
	case game.Shot:
		return throw(e.Throw, "shot", e.Weapon)
	case game.Struck:
		return throw(e.Throw, e.Kind.String())
	case game.Rolled:
		return throw(e.Throw, e.For)
	case game.Moved:
		return []string{e.Mode.String(), "move"}
	case game.Counted:
		return []string{e.What}
	case game.Noted:
		what, _ := e.What.MarshalText()
		return []string{string(what)}
	}
	return []string{game.KindOf(event)}
}

// Lines tells some events of the duel that s belongs to.
func Lines(s *game.State, records []game.Record) []Line {
	t := teller{setup: s.Setup()}
	var wasted []rules.Roll
	for _, r := range records {
		if slot, is := r.Event.(game.Critical); is && slot.Part == "" {
			wasted = append(wasted, slot.Dice)
			continue
		}
		t.rerolls(wasted)
		wasted = nil
		t.closeLocation(r.Event)
		t.turn = r.Turn
		t.tell(r.Event)
		t.last = r.Event
		if len(t.lines) > 0 {
			l := &t.lines[len(t.lines)-1]
			l.Topics = append(l.Topics, topics(r.Event)...)
		}
	}
	t.rerolls(wasted)
	return t.lines
}

// teller builds the lines of the log, an event at a time. Its methods that add words can be chained.
type teller struct {
	setup *game.Setup
	lines []Line
	turn  int
	last  game.Event
	// victim is the unit whose damage the present line is about.
	victim game.UnitID
}

// line starts a new line.
func (t *teller) line() *teller {
	t.lines = append(t.lines, Line{Turn: t.turn})
	t.victim = game.NoUnit
	return t
}

// more goes on with the present line.
func (t *teller) more() *teller {
	if len(t.lines) == 0 || t.lines[len(t.lines)-1].Turn != t.turn || t.listing() {
		return t.line()
	}
	return t.say(" ")
}

func (t *teller) span(s Span) *teller {
	if len(t.lines) == 0 {
		t.line()
	}
	l := &t.lines[len(t.lines)-1]
	l.Spans = append(l.Spans, s)
	return t
}

func (t *teller) say(text string) *teller           { return t.span(Span{Text: text}) }
func (t *teller) as(tone Tone, text string) *teller { return t.span(Span{Text: text, Tone: tone}) }

func (t *teller) name(id game.UnitID) *teller {
	if id == game.NoUnit {
		return t.say("The arena")
	}
	e := &t.setup.Entrants[id]
	return t.span(Span{Text: e.Name, Tone: Name, Team: e.Team})
}

// nameOrSide names a unit or, where it rolls for its whole side, that side.
func (t *teller) nameOrSide(id game.UnitID) *teller {
	if !t.setup.Rules().Battle {
		return t.name(id)
	}
	team := t.setup.Entrants[id].Team
	return t.span(Span{Text: team.String(), Tone: Name, Team: team})
}

func (t *teller) design(id game.UnitID) *rules.Design { return t.setup.Entrants[id].Mech.Design }

func (t *teller) dice(roll rules.Roll) *teller {
	for _, face := range roll.Faces() {
		t.as(Die, fmt.Sprint(face))
	}
	return t
}

func (t *teller) part(id game.UnitID, at rules.Location) string {
	return t.setup.Entrants[id].Mech.Design.PartName(at)
}

// throw tells a roll: "needs 7 (4, range +1, heat +2): [3][5] hit."
func (t *teller) throw(th game.Throw, made bool, success, failure string) {
	switch {
	case th.Dice != rules.Roll{}:
		t.say(fmt.Sprintf("needs %d", th.Need))
		if len(th.Modifiers) > 0 {
			t.as(Quiet, " ("+Working(rules.Target{Base: th.Base, Modifiers: th.Modifiers})+")")
		}
		t.say(": ").dice(th.Dice).say(" ")
	case made:
		t.say("no roll needed: ")
	default:
		t.say("no chance: ")
	}
	if made {
		t.as(Good, success).say(".")
	} else {
		t.as(Bad, failure).say(".")
	}
}

// Working spells a target number out: "4, range +1, heat +2".
func Working(target rules.Target) string {
	text := fmt.Sprint(target.Base)
	for _, m := range target.Modifiers {
		text += fmt.Sprintf(", %s %+d", m.Name, m.Value)
	}
	return text
}

// Count is a number and its noun: "1 hex", "3 hexes".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// Capital is text with its first letter in upper case.
func Capital(text string) string {
	for i := range text {
		if i > 0 {
			return strings.ToUpper(text[:i]) + text[i:]
		}
	}
	return strings.ToUpper(text)
}

// Side names a team: by its MechWarrior, if it has only one.
func Side(setup *game.Setup, team game.Team) string {
	var names []string
	for _, e := range setup.Entrants {
		if e.Team == team {
			names = append(names, e.Name)
		}
	}
	if len(names) == 1 {
		return names[0]
	}
	return team.String() + " team"
}
