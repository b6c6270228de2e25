// Package paper makes the PDFs for playing at a table: record sheets,
// mapsheets and counters. It needs no display.
//
// Lengths are in millimetres, and type sizes in points.
package paper

import (
	"fmt"
	"strings"
)

// Size is a size of paper.
type Size uint8

// The sizes.
const (
	A4 Size = iota
	Letter
)

var sizes = [...]struct {
	name          string
	width, height float64
}{
	A4:     {"A4", 210, 297},
	Letter: {"Letter", 215.9, 279.4},
}

func (s Size) String() string {
	if s.check() != nil {
		return fmt.Sprintf("Size(%d)", uint8(s))
	}
	return sizes[s].name
}

// ParseSize reads a size's name, in any letter case.
func ParseSize(name string) (Size, error) {
	for s, each := range sizes {
		if strings.EqualFold(strings.TrimSpace(name), each.name) {
			return Size(s), nil
		}
	}
	return A4, fmt.Errorf("%q is not a paper size: use A4 or Letter", name)
}

func (s Size) check() error {
	if int(s) >= len(sizes) {
		return fmt.Errorf("there is no paper size %d", uint8(s))
	}
	return nil
}

// page is the whole of the paper, upright or on its side.
func (s Size) page(landscape bool) box {
	if landscape {
		return box{w: sizes[s].height, h: sizes[s].width}
	}
	return box{w: sizes[s].width, h: sizes[s].height}
}
