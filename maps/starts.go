package maps

import "slices"

// findStarts picks opposite pairs of hexes in the largest stretch of ground that a 'Mech can walk or wade.
func (s *Sheet) findStarts() (starts []Hex) {
	free := s.largestRegion()
	dry := slices.DeleteFunc(slices.Clone(free), func(h Hex) bool { return s.At(h).Depth > 0 })
	if len(dry) >= 2 {
		free = dry
	}
	// In eighths of the sheet: west and east, north and south, and the diagonals.
	for _, at := range [][2]int{{1, 4}, {7, 4}, {4, 1}, {4, 7}, {1, 1}, {7, 7}, {7, 1}, {1, 7}} {
		if len(free) == 0 {
			break
		}
		goal := Hex{int16(1 + (s.Width-1)*at[0]/8), int16(1 + (s.Height-1)*at[1]/8)}
		nearest := slices.MinFunc(free, func(a, b Hex) int { return a.Distance(goal) - b.Distance(goal) })
		starts = append(starts, nearest)
		free = slices.DeleteFunc(free, func(h Hex) bool { return h == nearest })
	}
	return starts
}

// largestRegion is the most hexes that all lie within a walk of each other.
func (s *Sheet) largestRegion() (largest []Hex) {
	const greatestStep = 2
	walkable := func(c Cell) bool {
		return c.InArena() && !c.Impassable && c.Top() <= c.Level && c.Terrain != Tank && !c.Fire && c.Depth <= 1
	}
	seen := map[Hex]bool{}
	for first := range s.Hexes() {
		if seen[first] || !walkable(s.At(first)) {
			continue
		}
		region := []Hex{first}
		seen[first] = true
		for i := 0; i < len(region); i++ {
			here := s.At(region[i])
			for next := range region[i].Ring(1) {
				there := s.At(next)
				if !seen[next] && walkable(there) && abs(int(there.Top()-here.Top())) <= greatestStep {
					seen[next] = true
					region = append(region, next)
				}
			}
		}
		if len(region) > len(largest) {
			largest = region
		}
	}
	return largest
}
