package game

import (
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// ishiyama is laid by the players, a section each. Its tunnels' perils go with
// the terrain, wherever that is used: see hazards.
var ishiyama = hooks{
	layouts: func(s *State) (UnitID, []Lay) {
		down := s.Layout.Sections
		switch {
		case !s.match.ground.Modular():
		case len(down) == 0:
			return s.Order[0], s.facesFor(maps.Slot{Col: maps.TableWidth/2 - 1, Row: maps.TableHeight / 2})
		case len(down) == 1:
			beside := down[0].Beside()
			return s.Order[1%len(s.Order)], s.facesFor(beside[:]...)
		case s.Layout.Wanted != nil:
			if enemies := s.Enemies(s.Order[s.Next]); len(enemies) > 0 {
				return enemies[0], s.facesFor(*s.Layout.Wanted)
			}
		}
		return NoUnit, nil
	},
	starts: edgeStarts,
	bars:   (*State).separates,
}

// facesFor lists the faces that could go in some slots: those of the sections
// not yet down or, if there are none, the backs of those that can be taken up.
func (s *State) facesFor(slots ...maps.Slot) (choices []Lay) {
	down := s.Layout.Sections
	for face := range maps.Face(maps.Faces) {
		i := slices.IndexFunc(down, func(d maps.Section) bool { return d.Face == face || d.Face == face.Back() })
		for _, slot := range slots {
			if i < 0 || len(down) == maps.Faces/2 && down[i].Face != face && s.canTakeUp(i, slot) {
				choices = append(choices, Lay{Section: maps.Section{Face: face, Slot: slot}})
			}
		}
	}
	return choices
}

// canTakeUp reports whether a section is free of 'Mechs, and links none of them to another or to a new slot.
func (s *State) canTakeUp(index int, to maps.Slot) bool {
	left := append(slices.Delete(slices.Clone(s.Layout.Sections), index, index+1), maps.Section{Slot: to})
	for i := range s.Units {
		if u := &s.Units[i]; u.Out == "" && sectionsApart(left, to, maps.SlotOf(u.At.Hex)) == unlinked {
			return false
		}
	}
	return true
}

const unlinked = maps.Faces

// sectionsApart counts the steps from one slot to another over the sections that are down.
func sectionsApart(down []maps.Section, from, to maps.Slot) int {
	reached := []maps.Slot{from}
	for steps := range unlinked {
		if slices.Contains(reached, to) {
			return steps
		}
		for _, at := range reached {
			beside := at.Beside()
			for _, d := range down {
				if slices.Contains(beside[:], d.Slot) && !slices.Contains(reached, d.Slot) {
					reached = append(reached, d.Slot)
				}
			}
		}
	}
	return unlinked
}

// separates bars the move that would forfeit a running battle.
func (s *State) separates(id UnitID, to maps.Hex) rules.Refusal {
	const oneBetween = 2
	if len(s.Layout.Sections) <= oneBetween+1 {
		return ""
	}
	apart := func(h maps.Hex) int {
		least := unlinked
		for _, enemy := range s.Enemies(id) {
			least = min(least, sectionsApart(s.Layout.Sections, maps.SlotOf(h), maps.SlotOf(s.Units[enemy].At.Hex)))
		}
		return least
	}
	if apart(to) > max(oneBetween, apart(s.Units[id].At.Hex)) {
		return "more than one section would lie between the 'Mechs, which forfeits the match"
	}
	return ""
}

// runningBattle lets the players add sections as they go.
var runningBattle = hooks{arena: "ishiyama", menu: extensionOffers}

func extensionOffers(s *State) []Offer {
	const detail = "Free. Your opponent picks the section."
	if len(s.Layout.Sections) == 0 {
		return nil
	}
	here := maps.SlotOf(s.Actor().At.Hex)
	var offers []Offer
	for _, way := range s.Extensions() {
		offers = append(offers, Offer{Label: "Ask for a section to the " + way.From(here), Detail: detail, Command: way})
	}
	if len(offers) == 0 {
		return []Offer{{Label: "Ask for another section", Detail: detail, Command: Extend{}}}
	}
	return offers
}

// Extend asks for another section beyond an edge that is in sight. It is free, and the opponent picks the face.
type Extend struct {
	maps.Slot
}

func (Extend) commandName() string { return "extend" }

func (c Extend) plan(s *State) (func(*referee), error) {
	err := s.needs(OptionRunningBattle)
	switch {
	case err != nil:
		return nil, err
	case s.onlyWhenAsked(HowToMove) != nil:
		return nil, s.onlyWhenAsked(HowToMove)
	case !slices.Contains(s.Extensions(), c):
		return nil, rules.Refusal("it sees no tunnel that leaves the map that way")
	case !c.OnTable():
		return nil, rules.Refusal("the mountain ends there")
	case len(s.facesFor(c.Slot)) == 0:
		return nil, rules.Refusal("every section has a 'Mech on it, or links them")
	}
	return func(r *referee) { r.Layout.Wanted = &c.Slot }, nil
}

// Extensions lists the empty slots that the acting unit can see a tunnel leave by.
func (s *State) Extensions() (slots []Extend) {
	down := s.Layout.Sections
	eye := s.Actor().Viewpoint()
	inSight := func(h maps.Hex) bool {
		return rules.Look(&s.Board, eye, rules.StandingAt(&s.Board, h), s.match.variant).Blocked == ""
	}
	for _, section := range down {
		for side, slot := range section.Beside() {
			filled := slices.ContainsFunc(down, func(other maps.Section) bool { return other.Slot == slot })
			listed := slices.Contains(slots, Extend{slot})
			if !filled && !listed && slices.ContainsFunc(edgeOf(section.Slot, side), inSight) {
				slots = append(slots, Extend{slot})
			}
		}
	}
	return slots
}

// edgeOf lists the hexes along one side of a section. The sides are in the order that Beside gives.
func edgeOf(slot maps.Slot, side int) []maps.Hex {
	const east, south, west, north = 0, 1, 2, 3
	first := maps.Hex{Col: int16(slot.Col)*maps.SectionWidth + 1, Row: int16(slot.Row)*maps.SectionHeight + 1}
	last := maps.Hex{Col: first.Col + maps.SectionWidth - 1, Row: first.Row + maps.SectionHeight - 1}
	switch side {
	case east:
		first.Col = last.Col
	case south:
		first.Row = last.Row
	case west:
		last.Col = first.Col
	case north:
		last.Row = first.Row
	}
	var edge []maps.Hex
	for col := first.Col; col <= last.Col; col++ {
		for row := first.Row; row <= last.Row; row++ {
			edge = append(edge, maps.Hex{Col: col, Row: row})
		}
	}
	return edge
}
