package diorama

import "mechduel/maps"

// Outskirts is how many hexes of scenery surround a map, fading into the dark.
const Outskirts = 6

// site is the lie of a mapsheet's land.
type site struct {
	// datum is the usual level of the ground. Nothing is drawn below lowest or above highest.
	datum, lowest, highest maps.Level
	outside                map[maps.Hex]outside
}

// outside is a hex of the outskirts: how far it is from the map, and the level of the map's nearest hex.
type outside struct {
	distance int
	level    maps.Level
}

func survey(sheet *maps.Sheet) *site {
	const headroom = Outskirts + 1 // for the stands, and for whatever is put on the map later
	s := &site{outside: map[maps.Hex]outside{}}
	var frontier []maps.Hex
	total := 0
	for h := range sheet.Hexes() {
		c := sheet.At(h)
		if c.Terrain == maps.Stands {
			continue
		}
		frontier = append(frontier, h)
		total += int(c.Level)
		s.lowest = min(s.lowest, c.Floor()-maps.PitDepth)
		s.highest = max(s.highest, c.Level+c.Height+headroom)
		for above := range c.Decks.All {
			s.highest = max(s.highest, c.Level+above+1)
		}
	}
	s.datum = maps.Level(total / max(1, len(frontier)))
	for distance := 1; distance <= Outskirts; distance++ {
		frontier = s.spread(sheet, frontier, distance)
	}
	return s
}

// spread adds the hexes just beyond a frontier to the outskirts, and returns them.
func (s *site) spread(sheet *maps.Sheet, frontier []maps.Hex, distance int) (reached []maps.Hex) {
	for _, from := range frontier {
		level := s.outside[from].level
		if distance == 1 {
			level = sheet.At(from).Level
		}
		for f := range maps.Facings {
			h := from.Neighbor(f)
			if sheet.At(h).Terrain == maps.Stands && s.outside[h].distance == 0 {
				s.outside[h] = outside{distance: distance, level: level}
				reached = append(reached, h)
			}
		}
	}
	return reached
}
