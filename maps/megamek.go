package maps

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mechduel/maps/textfile"
)

var (
	boardWord    = regexp.MustCompile(`"[^"]*"|[^\s"]+`)
	boardOpening = regexp.MustCompile(`(?im)^\s*size\s+-?\d`)
)

// IsBoard reports whether a file is a MegaMek .board.
func IsBoard(f textfile.File) bool {
	return strings.EqualFold(path.Ext(f.Name), ".board") || boardOpening.MatchString(f.Text)
}

// boardHex is one hex line of a board.
type boardHex struct {
	label   string
	line    int
	cell    Cell
	terrain boardTerrain
}

type boardReader struct {
	textfile.File
	plan  Sheet
	hexes []boardHex
}

// ParseBoard reads a MegaMek .board. Terrain that we do not model is listed in
// the sheet's Unmodelled, and the hex keeps the rest of what it has.
func ParseBoard(f textfile.File) (*Sheet, error) {
	name := path.Base(strings.ReplaceAll(f.Name, `\`, "/"))
	r := boardReader{File: f, plan: Sheet{Name: strings.TrimSuffix(name, path.Ext(name)), Theme: "country"}}
	last := 1 // the last line that was read
	ended := false
	for i, line := range f.Lines() {
		words := boardWord.FindAllString(line, 6)
		if len(words) == 0 || ended {
			continue
		}
		var err error
		last = i + 1
		switch strings.ToLower(words[0]) {
		case "size":
			err = r.size(words[1:], last)
		case "hex":
			err = r.hex(words[1:], last)
		case "end":
			ended = true
		}
		if err != nil {
			return nil, err
		}
	}
	want := r.plan.Width * r.plan.Height
	switch {
	case want == 0:
		return nil, f.Fault(1, "this is not a MegaMek .board file: it has no size line")
	case len(r.hexes) < want && !ended:
		return nil, f.Fault(last, fmt.Sprintf("the file stops after %d of its %d hexes", len(r.hexes), want))
	}
	return r.build()
}

// size reads the words of a size line: width and height.
func (r *boardReader) size(words []string, line int) error {
	words = append(words, "", "") // any that are missing read as empty
	width, _ := strconv.Atoi(words[0])
	height, _ := strconv.Atoi(words[1])
	if width < 1 || height < 1 || width > MaxSide || height > MaxSide {
		const wording = "a map is from 1 by 1 to %d by %d hexes, not %s by %s"
		return r.Fault(line, fmt.Sprintf(wording, MaxSide, MaxSide, words[0], words[1]))
	}
	r.plan.Width = width
	r.plan.Height = height
	return nil
}

// hex reads the words of a hex line: label, level and terrain list.
func (r *boardReader) hex(words []string, line int) error {
	words = append(words, "", "", "") // any that are missing read as empty
	level, err := strconv.Atoi(words[1])
	switch {
	case len(r.hexes) >= r.plan.Width*r.plan.Height:
		return r.Fault(line, "this hex is more than the size line allows for")
	case err != nil || level < -MaxLevel || level > MaxLevel:
		const wording = "a hex's level must be a whole number from %d to %d, not %q"
		return r.Fault(line, fmt.Sprintf(wording, -MaxLevel, MaxLevel, words[1]))
	}
	h := boardHex{label: words[0], line: line, terrain: boardTerrain{}}
	for item := range strings.SplitSeq(strings.ToLower(strings.Trim(words[2], `"`)), ";") {
		name, rest, _ := strings.Cut(strings.TrimSpace(item), ":")
		if name == "" {
			continue
		}
		if !slices.Contains(knownTerrain, name) {
			r.note(name)
			continue
		}
		figure, exits, hasExits := strings.Cut(rest, ":")
		feature := boardFeature{hasExits: hasExits}
		feature.level, err = strconv.Atoi(cmp.Or(strings.TrimSpace(figure), "0"))
		if err != nil {
			return r.Fault(line, fmt.Sprintf("the level of %s must be a whole number, not %q", name, figure))
		}
		mask, _ := strconv.Atoi(strings.TrimSpace(exits))
		feature.exits = Sides(mask) & AllSides
		h.terrain[name] = feature
	}
	h.cell = h.terrain.cell(Level(level))
	for _, change := range h.terrain.changes(h.cell) {
		r.note(change)
	}
	r.hexes = append(r.hexes, h)
	return nil
}

// note lists something as not modelled, once.
func (r *boardReader) note(what string) {
	const most = 100
	if !slices.Contains(r.plan.Unmodelled, what) && len(r.plan.Unmodelled) < most {
		r.plan.Unmodelled = append(r.plan.Unmodelled, what)
	}
}

// place puts the hexes in order when they are all there, since labels can be
// wrong, and by label when some are missing, since order then is.
func (r *boardReader) place() (map[Hex]boardHex, error) {
	placed := map[Hex]boardHex{}
	width := r.plan.Width
	next := 0
	complete := len(r.hexes) == width*r.plan.Height
	for _, h := range r.hexes {
		at := next
		if !complete {
			at = r.indexOfLabel(h.label, next)
		}
		if at < 0 {
			return nil, r.Fault(h.line, fmt.Sprintf("%q is not a hex of this board", h.label))
		}
		placed[Hex{int16(at%width + 1), int16(at/width + 1)}] = h
		next = at + 1
	}
	if missing := width*r.plan.Height - len(placed); missing > 0 {
		r.note(fmt.Sprintf("missing hexes (%d, left clear)", missing))
	}
	return placed, nil
}

// indexOfLabel is the place of a labelled hex, counted row by row, or -1 if it is off the board.
// Beyond 99 a label can be cut into column and row in several ways, so the one nearest the expected place wins.
func (r *boardReader) indexOfLabel(label string, expected int) int {
	best := -1
	for cut := 2; cut <= len(label)-2; cut++ {
		col, _ := strconv.Atoi(label[:cut])
		row, _ := strconv.Atoi(label[cut:])
		onBoard := col >= 1 && col <= r.plan.Width && row >= 1 && row <= r.plan.Height
		i := (row-1)*r.plan.Width + col - 1
		if onBoard && (best < 0 || abs(i-expected) < abs(best-expected)) {
			best = i
		}
	}
	return best
}

// numberBuildings gives the hexes of each building a group number of their own.
func (r *boardReader) numberBuildings(placed map[Hex]boardHex) map[Hex]int16 {
	groups := map[Hex]int16{}
	group := int16(0)
	for start := range r.plan.Hexes() {
		if placed[start].cell.Terrain != Building || groups[start] != 0 {
			continue
		}
		group = group%MaxGroup + 1
		groups[start] = group
		for queue := []Hex{start}; len(queue) > 0; queue = queue[1:] {
			here := queue[0]
			for f := range Facings {
				next := here.Neighbor(f)
				if groups[next] == 0 && oneBuilding(placed[here].terrain, placed[next].terrain, f) {
					groups[next] = group
					queue = append(queue, next)
				}
			}
		}
	}
	return groups
}

// build makes the sheet from the hexes that were read.
func (r *boardReader) build() (*Sheet, error) {
	placed, err := r.place()
	if err != nil {
		return nil, err
	}
	groups := r.numberBuildings(placed)
	sheet := NewSheet(r.plan, func(h Hex) Cell {
		c := cmp.Or(placed[h].cell, Cell{Terrain: Clear})
		c.Group = groups[h]
		if c.Wooded() || c.Terrain == Rough || c.Terrain == Rubble {
			c.Road = roadExits(placed, h)
		}
		return c
	})
	sheet.Starts = sheet.findStarts()
	return sheet, nil
}
