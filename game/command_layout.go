package game

import (
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// Layout is how the players have set the mapsheet up. Its slice is never written in place.
type Layout struct {
	// Without is the area of The Jungle that lies beyond the beacons.
	Without  int8           `json:"without,omitempty"`
	Sections []maps.Section `json:"sections,omitempty"`
	// Wanted is where a player has asked for another section.
	Wanted *maps.Slot `json:"wanted,omitempty"`
	// Automatic is set once the dice are to make the set-up's choices.
	Automatic bool `json:"automatic,omitempty"`
}

// sheet is what a layout makes of the printed sheet.
func (l Layout) sheet(printed *maps.Sheet) *maps.Sheet {
	switch {
	case len(l.Sections) > 0:
		return printed.Lay(l.Sections)
	case l.Without != 0:
		return printed.Without(l.Without)
	}
	return printed.Usual()
}

// Lay makes one of the layout choices offered: an area to shut off, or a section to put down.
type Lay struct {
	Without int8         `json:"without,omitempty"`
	Section maps.Section `json:"section,omitzero"`
}

func (Lay) commandName() string { return "lay" }

func (c Lay) plan(s *State) (func(*referee), error) {
	if err := s.onlyWhenAsked(HowToLayOut); err != nil {
		return nil, err
	}
	if !slices.Contains(s.Pending.Layouts, c) {
		return nil, rules.Refusal("that is not one of the ways that it can be laid")
	}
	id := s.Pending.Unit
	return func(r *referee) { r.lay(id, c, rules.Roll{}) }, nil
}

// Laid is the board as a choice would leave it.
func (s *State) Laid(c Lay) maps.Board { return s.Board.On(s.layoutAfter(c).sheet(s.match.ground)) }

func (s *State) layoutAfter(c Lay) Layout {
	l := s.Layout
	l.Wanted = nil
	if c.Without != 0 {
		l.Without = c.Without
		return l
	}
	// A section that is already down is taken up and turned over.
	l.Sections = append(slices.DeleteFunc(slices.Clone(l.Sections), func(down maps.Section) bool {
		return down.Face == c.Section.Face.Back()
	}), c.Section)
	if !s.Uses(OptionRunningBattle) {
		corner := maps.Slot{Col: min(l.Sections[0].Col, c.Section.Col), Row: min(l.Sections[0].Row, c.Section.Row)}
		for i := range l.Sections {
			l.Sections[i].Col -= corner.Col
			l.Sections[i].Row -= corner.Row
		}
	}
	return l
}

func (r *referee) lay(id UnitID, c Lay, dice rules.Roll) {
	event := LaidOut{Of: Of{id}, Dice: dice, Lay: c}
	if down := r.Layout.Sections; len(down) > 0 {
		event.Side = c.Section.From(down[0].Slot)
		if r.Layout.Wanted != nil {
			event.Side = ""
		}
		event.Turned = slices.ContainsFunc(down, func(s maps.Section) bool { return s.Face == c.Section.Face.Back() })
	}
	r.Board, r.Layout = r.Laid(c), r.layoutAfter(c)
	r.before = r.Board
	r.emit(event)
	for i := range r.Units {
		r.lookAround(UnitID(i))
	}
}

// offerLayout asks for any layout choice that is due, and reports whether one was.
func (r *referee) offerLayout() bool {
	if r.match.arena.layouts == nil {
		return false
	}
	id, choices := r.match.arena.layouts(r.State)
	switch {
	case len(choices) == 0:
		return false
	case r.Phase == SetUpPhase && r.Layout.Automatic:
		i, dice := r.drawLot(len(choices), "the arena's layout")
		r.lay(id, choices[i], dice)
	default:
		r.Pending = Decision{Question: HowToLayOut, Unit: id, Layouts: choices}
	}
	return true
}

// drawLot picks one of up to 216 things by dice, as evenly as three of them allow.
func (r *referee) drawLot(count int, purpose string) (int, rules.Roll) {
	throws := 1
	for faces := 6; faces%count != 0 && throws < len(rules.Roll{}); faces *= 6 {
		throws++
	}
	dice := r.dice.Roll(throws, purpose)
	return dice.Lot(count), dice
}

// SetUpForMe leaves the rest of the arena's set-up to the dice.
type SetUpForMe struct{}

func (SetUpForMe) commandName() string { return "set up for me" }

func (SetUpForMe) plan(s *State) (func(*referee), error) {
	if s.Phase != SetUpPhase {
		return nil, rules.Refusal("the arena is already set up")
	}
	return func(r *referee) { r.Layout.Automatic = true }, nil
}

// SuggestStart is the start that would be taken for the acting unit, of those offered.
func (s *State) SuggestStart() Deploy {
	return Deploy{s.Pending.Hexes[0], s.FacingInward(s.Pending.Hexes[0])}
}
