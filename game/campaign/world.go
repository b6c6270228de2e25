package campaign

import (
	"math"
	"slices"

	"mechduel/maps/names"
)

// WorldID is a world's place among a campaign's.
type WorldID int

// NoWorld stands where something concerns none.
const NoWorld WorldID = -1

// SiteKind is a kind of ground that is fought over.
type SiteKind uint8

// The kinds, in the order that an invader meets them. A FactoryCity is the factories, and the city beside them.
const (
	Perimeter SiteKind = iota
	Spaceport
	ResourceCenter
	FactoryCity
)

var siteKindNames = names.Of[SiteKind]{"perimeter", "spaceport", "resource center", "factory city"}

func (k SiteKind) String() string { return siteKindNames.Name(k) }

// MarshalText writes the kind's words.
func (k SiteKind) MarshalText() ([]byte, error) { return siteKindNames.Text(k) }

// UnmarshalText reads the kind's words.
func (k *SiteKind) UnmarshalText(text []byte) error { return siteKindNames.Parse(k, text) }

// Site is an installation, or the perimeter round a factory. Each is one board, with a map of its own.
type Site struct {
	Kind SiteKind `json:"kind"`
	// Number tells a second of a kind from the first.
	Number int    `json:"number,omitempty"`
	Holder SideID `json:"holder"`
	// Stock is the resources that lie there.
	Stock Tons `json:"stock,omitempty"`
	// Taken is the turn in which it last changed hands, or 0.
	Taken int `json:"taken,omitempty"`
}

// Works reports whether the site mines or builds in a turn. One that is captured stands idle for the next.
func (s *Site) Works(turn int) bool { return s.Holder != Nobody && (s.Taken == 0 || turn > s.Taken+1) }

// World is a star on the map.
type World struct {
	Name string `json:"name"`
	// X and Y are in parsecs, east and south of the middle.
	X int `json:"x"`
	Y int `json:"y"`
	// Yield is what its resource center gives each turn.
	Yield Tons `json:"yield,omitempty"`
	// Sites is in the order that an invader must take them. It is empty for Terra, which nobody may attack.
	Sites []Site `json:"sites,omitempty"`
}

func newWorld(name string, x, y int, holder SideID, yield Tons) World {
	w := World{Name: name, X: x, Y: y, Yield: yield, Sites: []Site{{Kind: Spaceport, Holder: holder}}}
	if yield > 0 {
		w.Sites = append(w.Sites, Site{Kind: ResourceCenter, Holder: holder})
	}
	return w
}

// industrialise gives a world a factory city and its perimeter, unless it has them.
func (w *World) industrialise(holder SideID) {
	if w.Site(FactoryCity) == nil {
		w.Sites = slices.Insert(w.Sites, 0, Site{Kind: Perimeter, Holder: holder})
		w.Sites = append(w.Sites, Site{Kind: FactoryCity, Holder: holder})
	}
}

// Site is the world's first of a kind, or nil.
func (w *World) Site(kind SiteKind) *Site {
	if i := slices.IndexFunc(w.Sites, func(s Site) bool { return s.Kind == kind }); i >= 0 {
		return &w.Sites[i]
	}
	return nil
}

// Owner is whoever holds its last site, where its fixed defenses stand.
func (w *World) Owner() SideID {
	if len(w.Sites) == 0 {
		return Nobody
	}
	return w.Sites[len(w.Sites)-1].Holder
}

// Holds reports whether a side has a site of some kind there.
func (w *World) Holds(side SideID, kind SiteKind) bool {
	return slices.ContainsFunc(w.Sites, func(s Site) bool { return s.Holder == side && s.Kind == kind })
}

// HasFoothold reports whether a side has any site there.
func (w *World) HasFoothold(side SideID) bool {
	return slices.ContainsFunc(w.Sites, func(s Site) bool { return s.Holder == side })
}

// NextToTake is the place of the first site that a side does not hold, or -1.
func (w *World) NextToTake(side SideID) int {
	return slices.IndexFunc(w.Sites, func(s Site) bool { return s.Holder != side })
}

// Contested reports whether its sites are in more than one side's hands.
func (w *World) Contested() bool { return w.NextToTake(w.Owner()) >= 0 }

// Distance is in parsecs, rounded up.
func (c *Campaign) Distance(a, b WorldID) int {
	east := c.Worlds[a].X - c.Worlds[b].X
	south := c.Worlds[a].Y - c.Worlds[b].Y
	return int(math.Ceil(math.Sqrt(float64(east*east + south*south))))
}

// Friendly reports whether a world is a side's own territory: it has a spaceport there, or it is a mercenary's Terra.
func (c *Campaign) Friendly(side SideID, at WorldID) bool {
	return c.Worlds[at].Holds(side, Spaceport) || c.Sides[side].Kind == Mercenary && at == c.Sides[side].Capital
}

// WorldsWhere lists those that pass a test.
func (c *Campaign) WorldsWhere(test func(WorldID) bool) (worlds []WorldID) {
	for id := range WorldID(len(c.Worlds)) {
		if test(id) {
			worlds = append(worlds, id)
		}
	}
	return worlds
}

// WorldsOf lists those that a side owns.
func (c *Campaign) WorldsOf(side SideID) []WorldID {
	return c.WorldsWhere(func(id WorldID) bool { return c.Worlds[id].Owner() == side })
}

// Targets lists the worlds that a side could invade from one of its own.
func (c *Campaign) Targets(side SideID, from WorldID) []WorldID {
	return c.WorldsWhere(func(to WorldID) bool {
		return to != from && c.Distance(from, to) <= AttackRange && c.Worlds[to].NextToTake(side) >= 0
	})
}

// nearestRefuge is the closest other world where a side has a spaceport or, failing that, any site.
func (c *Campaign) nearestRefuge(side SideID, from WorldID) WorldID {
	refuges := c.WorldsWhere(func(id WorldID) bool { return id != from && c.Friendly(side, id) })
	if len(refuges) == 0 {
		refuges = c.WorldsWhere(func(id WorldID) bool { return id != from && c.Worlds[id].HasFoothold(side) })
	}
	if len(refuges) == 0 {
		return NoWorld
	}
	return slices.MinFunc(refuges, func(a, b WorldID) int { return c.Distance(from, a) - c.Distance(from, b) })
}

// IsCapital reports whether a side that still stands would fall with a world.
func (c *Campaign) IsCapital(at WorldID) bool {
	owner := c.Worlds[at].Owner()
	return owner != Nobody && c.Sides[owner].Capital == at
}
