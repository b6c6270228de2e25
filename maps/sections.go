package maps

import "slices"

// Ishiyama is printed as eight faces, four to a row. Those of the lower row are
// the backs of those above them.
const (
	SectionWidth  = 16
	SectionHeight = 18
	Faces         = 8
)

// The room that a running battle has, in sections.
const (
	TableWidth  = 6
	TableHeight = 5
)

// Face is one side of a section.
type Face int8

// Back is the face on the other side of the same section.
func (f Face) Back() Face { return (f + Faces/2) % Faces }

var faceNames = [Faces]string{
	"Great Cavern", "Four Ways", "Iron Ring", "Serpent Road",
	"Long Gallery", "Rat Warren", "Black Pool", "Fallen Hall",
}

func (f Face) String() string { return faceNames[uint(f)%Faces] }

// Slot is a place for a section, counted in sections from 0.
type Slot struct {
	Col int8 `json:"col"`
	Row int8 `json:"row"`
}

// SlotOf is the slot that holds a hex.
func SlotOf(h Hex) Slot {
	return Slot{int8((h.Col - 1) / SectionWidth), int8((h.Row - 1) / SectionHeight)}
}

// Beside lists the slots to the east, south, west and north.
func (s Slot) Beside() [4]Slot {
	return [4]Slot{{s.Col + 1, s.Row}, {s.Col, s.Row + 1}, {s.Col - 1, s.Row}, {s.Col, s.Row - 1}}
}

// From says which way the slot lies from another.
func (s Slot) From(other Slot) string {
	switch {
	case s.Col > other.Col:
		return "east"
	case s.Col < other.Col:
		return "west"
	case s.Row > other.Row:
		return "south"
	}
	return "north"
}

// OnTable reports whether there is room for a section in the slot.
func (s Slot) OnTable() bool {
	return s.Col >= 0 && s.Row >= 0 && s.Col < TableWidth && s.Row < TableHeight
}

// Section is a face, laid.
type Section struct {
	Face Face `json:"face"`
	Slot
}

// Modular reports whether the sheet is faces, to be laid before anyone fights on it.
func (s *Sheet) Modular() bool {
	return s.Arena == "ishiyama" && s.Width == Faces/2*SectionWidth && s.Height == 2*SectionHeight
}

// Lay is the sheet that some faces make. It reaches from slot 0, 0 as far as they do.
func (s *Sheet) Lay(sections []Section) *Sheet {
	plan := Sheet{Name: s.Name, Arena: s.Arena, Theme: s.Theme, Roofed: s.Roofed, Walls: s.Walls}
	for _, each := range sections {
		plan.Width = max(plan.Width, int(each.Col+1)*SectionWidth)
		plan.Height = max(plan.Height, int(each.Row+1)*SectionHeight)
	}
	if plan.Modular() {
		plan.Height++ // so that it cannot be taken for the faces themselves
	}
	return NewSheet(plan, func(h Hex) Cell {
		i := slices.IndexFunc(sections, func(each Section) bool { return each.Slot == SlotOf(h) })
		if i < 0 {
			return Cell{}
		}
		const facesPerRow = Faces / 2
		face := int16(sections[i].Face)
		left := face % facesPerRow * SectionWidth
		top := face / facesPerRow * SectionHeight
		return s.At(Hex{Col: left + (h.Col-1)%SectionWidth + 1, Row: top + (h.Row-1)%SectionHeight + 1})
	})
}

// Usual is the sheet as it is shown before anyone has set it up: itself, or its first two faces side by side.
func (s *Sheet) Usual() *Sheet {
	if !s.Modular() {
		return s
	}
	laid := s.Lay([]Section{{0, Slot{0, 0}}, {1, Slot{1, 0}}})
	laid.Starts = s.Starts
	return laid
}

// Thirds is how many areas The Jungle has.
const Thirds = 3

var thirdNames = [Thirds]string{"north-west", "north-east", "south"}

// ThirdName says where an area of The Jungle lies.
func ThirdName(area int8) string {
	return thirdNames[uint8(area-1)%Thirds]
}

// Divided reports whether the sheet has areas, of which one has yet to be shut off.
func (s *Sheet) Divided() bool { return s.index.areas && !s.index.beyond }

// Without is the sheet with one area beyond the beacons.
func (s *Sheet) Without(area int8) *Sheet {
	return NewSheet(*s, func(h Hex) Cell {
		c := s.At(h)
		c.Beyond = c.Area != 0 && c.Area == area
		return c
	})
}
