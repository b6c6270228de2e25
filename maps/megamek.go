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
	label string
	line  int
	cell  Cell
	// exits has a bit for each side on which a building goes on.
	exits int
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
	last, ended := 1, false
	for i, line := range f.Lines() {
		words := boardWord.FindAllString(line, 6)
		if len(words) == 0 || ended {
			continue
		}
		var err error
		switch last = i + 1; strings.ToLower(words[0]) {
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
	switch want := r.plan.Width * r.plan.Height; {
	case want == 0:
		return nil, f.Fault(1, "this is not a MegaMek .board file: it has no size line")
	case len(r.hexes) < want && !ended:
		return nil, f.Fault(last, fmt.Sprintf("the file stops after %d of its %d hexes", len(r.hexes), want))
	}
	return r.build()
}

func (r *boardReader) size(words []string, line int) error {
	words = append(words, "", "")
	width, _ := strconv.Atoi(words[0])
	height, _ := strconv.Atoi(words[1])
	if width < 1 || height < 1 || width > MaxSide || height > MaxSide {
		return r.Fault(line, fmt.Sprintf("a map is from 1 by 1 to %d by %d hexes, not %s by %s", MaxSide, MaxSide, words[0], words[1]))
	}
	r.plan.Width, r.plan.Height = width, height
	return nil
}

func (r *boardReader) hex(words []string, line int) error {
	words = append(words, "", "", "")
	level, err := strconv.Atoi(words[1])
	switch {
	case len(r.hexes) >= r.plan.Width*r.plan.Height:
		return r.Fault(line, "this hex is more than the size line allows for")
	case err != nil || level < -MaxLevel || level > MaxLevel:
		return r.Fault(line, fmt.Sprintf("a hex's level must be a whole number from %d to %d, not %q", -MaxLevel, MaxLevel, words[1]))
	}
	h, has := boardHex{label: words[0], line: line}, map[string]int{}
	for item := range strings.SplitSeq(strings.ToLower(strings.Trim(words[2], `"`)), ";") {
		fields := append(strings.Split(strings.TrimSpace(item), ":"), "0", "0")
		if fields[0] == "" {
			continue
		}
		if has[fields[0]], err = strconv.Atoi(strings.TrimSpace(fields[1])); !slices.Contains(boardTerrain, fields[0]) {
			r.note(fields[0])
		} else if err != nil {
			return r.Fault(line, fmt.Sprintf("the level of %s must be a whole number, not %q", fields[0], fields[1]))
		}
		if fields[0] == "building" {
			h.exits, _ = strconv.Atoi(fields[2])
		}
	}
	h.cell = boardCell(Level(level), has)
	r.hexes = append(r.hexes, h)
	return nil
}

func (r *boardReader) note(what string) {
	const most = 100
	if !slices.Contains(r.plan.Unmodelled, what) && len(r.plan.Unmodelled) < most {
		r.plan.Unmodelled = append(r.plan.Unmodelled, what)
	}
}

// boardTerrain is what we read, and what is only artwork or detail of something that we read.
var boardTerrain = strings.Fields(`woods jungle water ice rough rubble pavement road building bldg_cf bldg_elev bridge bridge_elev
	fuel_tank fuel_tank_elev impassable fire smoke arms legs
	foliage_elev bridge_cf fuel_tank_cf fuel_tank_magn fluff bldg_fluff road_fluff bldg_class`)

func boardCell(level Level, has map[string]int) Cell {
	is := func(name string) bool { _, ok := has[name]; return ok }
	figure := func(name string, low, high int) int { return max(low, min(high, has[name])) }
	c := Cell{Terrain: Clear, Level: level, Ice: is("ice"), Fire: is("fire"), Smoke: is("smoke"), Impassable: is("impassable")}
	c.Limbs = int8(figure("arms", 0, 9) + figure("legs", 0, 9))
	switch woods := max(has["woods"], has["jungle"]); {
	case is("building"):
		usual := [...]int{15, 40, 90, 120}[figure("building", 1, 4)-1]
		c.Terrain, c.Height, c.CF = Building, Level(figure("bldg_elev", 1, MaxLevel)), int16(cmp.Or(figure("bldg_cf", 0, MaxCF), usual))
	case is("fuel_tank"):
		c.Terrain, c.Height = Tank, Level(figure("fuel_tank_elev", 0, MaxLevel))
	case has["water"] > 0, is("water") && woods < 1:
		c.Terrain, c.Depth = Water, Level(figure("water", 0, MaxLevel))
	case woods > 1:
		c.Terrain = HeavyWoods
	case woods == 1:
		c.Terrain = LightWoods
	case is("rubble"):
		c.Terrain = Rubble
	case is("rough"):
		c.Terrain = Rough
	case is("pavement") || is("road"):
		c.Terrain = Pavement
	}
	if is("bridge") {
		c.Decks = 1 << figure("bridge_elev", 0, MaxDeck)
	}
	return c
}

// place puts the hexes in order when they are all there, since labels can be
// wrong, and by label when some are missing, since order then is.
func (r *boardReader) place() (map[Hex]boardHex, error) {
	placed, width, next := map[Hex]boardHex{}, r.plan.Width, 0
	complete := len(r.hexes) == width*r.plan.Height
	for _, h := range r.hexes {
		at := -1
		// Beyond 99 a label has no separator, so take the reading nearest to where it should be.
		for cut := 2; cut <= len(h.label)-2 && !complete; cut++ {
			col, _ := strconv.Atoi(h.label[:cut])
			row, _ := strconv.Atoi(h.label[cut:])
			if i := (row-1)*width + col - 1; col >= 1 && col <= width && row >= 1 && row <= r.plan.Height && (at < 0 || abs(i-next) < abs(at-next)) {
				at = i
			}
		}
		if complete {
			at = next
		} else if at < 0 {
			return nil, r.Fault(h.line, fmt.Sprintf("%q is not a hex of this board", h.label))
		}
		placed[Hex{int16(at%width + 1), int16(at/width + 1)}], next = h, at+1
	}
	if missing := width*r.plan.Height - len(placed); missing > 0 {
		r.note(fmt.Sprintf("missing hexes (%d, left clear)", missing))
	}
	return placed, nil
}

func (r *boardReader) build() (*Sheet, error) {
	placed, err := r.place()
	if err != nil {
		return nil, err
	}
	groups, count := map[Hex]int16{}, int16(0)
	for start := range r.plan.Hexes() {
		if placed[start].cell.Terrain != Building || groups[start] != 0 {
			continue
		}
		count = count%MaxGroup + 1
		groups[start] = count
		for queue := []Hex{start}; len(queue) > 0; queue = queue[1:] {
			for f := range Facings {
				next := queue[0].Neighbor(f)
				if placed[queue[0]].exits>>f&1 != 0 && placed[next].cell.Terrain == Building && groups[next] == 0 {
					groups[next], queue = count, append(queue, next)
				}
			}
		}
	}
	sheet := NewSheet(r.plan, func(h Hex) Cell {
		c := cmp.Or(placed[h].cell, Cell{Terrain: Clear})
		c.Group = groups[h]
		return c
	})
	sheet.Starts = sheet.findStarts()
	return sheet, nil
}

// findStarts picks opposite pairs of hexes in the largest stretch of ground that a 'Mech can walk.
func (s *Sheet) findStarts() (starts []Hex) {
	open := func(c Cell) bool {
		return c.InArena() && !c.Impassable && c.Top() == c.Level && c.Terrain != Tank && !c.Fire
	}
	seen, largest := map[Hex]bool{}, []Hex(nil)
	for start := range s.Hexes() {
		if seen[start] || !open(s.At(start)) {
			continue
		}
		region := []Hex{start}
		seen[start] = true
		for i := 0; i < len(region); i++ {
			for next := range region[i].Ring(1) {
				if c := s.At(next); !seen[next] && open(c) && abs(int(c.Level-s.At(region[i]).Level)) <= 2 {
					seen[next], region = true, append(region, next)
				}
			}
		}
		if len(region) > len(largest) {
			largest = region
		}
	}
	// In eighths of the sheet: west and east, north and south, and the diagonals.
	for _, at := range [][2]int{{1, 4}, {7, 4}, {4, 1}, {4, 7}, {1, 1}, {7, 7}, {7, 1}, {1, 7}} {
		goal := Hex{int16(1 + (s.Width-1)*at[0]/8), int16(1 + (s.Height-1)*at[1]/8)}
		if len(largest) > 0 {
			nearest := slices.MinFunc(largest, func(a, b Hex) int { return a.Distance(goal) - b.Distance(goal) })
			starts, largest = append(starts, nearest), slices.DeleteFunc(largest, func(h Hex) bool { return h == nearest })
		}
	}
	return starts
}
