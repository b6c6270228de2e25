package campaign

import (
	"math"
	"math/rand/v2"
	"slices"

	"mechduel/game"
)

// Census is the size of a side's forces, which the others' spies know. Where they are is secret.
type Census struct {
	Units int  `json:"units"`
	Tons  Tons `json:"tons"`
}

// CensusOf is a side's now or, in another's copy, as the turn began.
func (c *Campaign) CensusOf(side SideID) (census Census) {
	if c.Viewer != Nobody && c.Viewer != side {
		return c.Sides[side].Census
	}
	for i := range c.Units {
		if u := &c.Units[i]; u.Side == side {
			census.Units++
			census.Tons += c.Model(u.Model).Cost
		}
	}
	return census
}

// Sighting is the scouts' guess at the forces of others on a world, as the turn began.
type Sighting struct {
	World    WorldID `json:"world"`
	Units    int     `json:"units"`
	Strength int     `json:"strength"`
}

// ScoutError is the most, in percent, that a sighting is out by.
const ScoutError = 25

// gatherIntelligence takes the census, and has each side's scouts report on the worlds within a raid of its own.
func (c *Campaign) gatherIntelligence() {
	forces := make([][MostSides]Sighting, len(c.Worlds))
	for i := range c.Units {
		u := &c.Units[i]
		if strength := c.Strength(u); strength > 0 {
			forces[u.World][c.Banner(u.Side)].Units++
			forces[u.World][c.Banner(u.Side)].Strength += strength
		}
	}
	luck := rand.New(rand.NewPCG(c.Seed, math.MaxUint32+uint64(c.Turn)))
	for _, side := range c.SideIDs() {
		s := &c.Sides[side]
		s.Census = c.CensusOf(side)
		s.Sightings = nil
		banner := c.Banner(side)
		bases := c.WorldsWhere(func(at WorldID) bool { return c.Friendly(banner, at) || c.Worlds[at].HasFoothold(banner) })
		for at := range WorldID(len(c.Worlds)) {
			inReach := slices.ContainsFunc(bases, func(base WorldID) bool { return c.Distance(base, at) <= RaidRange })
			if inReach && c.Worlds[at].NextToTake(banner) >= 0 {
				percent := 100 - ScoutError + luck.IntN(2*ScoutError+1)
				s.Sightings = append(s.Sightings, sightingOf(at, forces[at], banner, percent))
			}
		}
	}
}

func sightingOf(at WorldID, forces [MostSides]Sighting, except SideID, percent int) Sighting {
	const roughly = 100
	var units, strength int
	for side, force := range forces {
		if SideID(side) != except {
			units += force.Units
			strength += force.Strength
		}
	}
	strength = strength * percent / 100
	return Sighting{World: at, Units: (units*percent + 50) / 100, Strength: (strength + roughly - 1) / roughly * roughly}
}

// Sighted is what a side's scouts say of a world, if it is within their reach.
func (c *Campaign) Sighted(side SideID, at WorldID) (Sighting, bool) {
	seen := c.Sides[side].Sightings
	if i := slices.IndexFunc(seen, func(s Sighting) bool { return s.World == at }); i >= 0 {
		return seen[i], true
	}
	return Sighting{World: at}, false
}

// SeenBy is the campaign as one side may know it: with no dice, and nothing of others' orders, stores or whereabouts.
// It sees the enemy's units only when they face it in a battle. The side's orders can be given to it, but it cannot
// Proceed.
func (c *Campaign) SeenBy(viewer SideID) *Campaign {
	v := c.Clone()
	v.Viewer = viewer
	v.Seed = 0
	v.Dice = game.Dice{}
	banner := viewer
	if viewer != Spectator {
		banner = c.Banner(viewer)
	}
	for i := range v.Sides {
		if SideID(i) != viewer {
			v.Sides[i] = v.Sides[i].public()
		}
	}
	v.Assaults = slices.DeleteFunc(v.Assaults, func(a Assault) bool {
		return a.Battle == nil || !slices.Contains(a.Battle.Sides[:], banner)
	})
	v.Units = slices.DeleteFunc(v.Units, func(u Unit) bool {
		facing := slices.ContainsFunc(v.Assaults, func(a Assault) bool { return a.Battle.involves(u.ID) })
		return u.Side != viewer && c.Banner(u.Side) != viewer && !facing
	})
	v.Ships = slices.DeleteFunc(v.Ships, func(s Ship) bool { return s.Side != viewer })
	v.Proposals = slices.DeleteFunc(v.Proposals, func(p Proposal) bool {
		return p.From != viewer && (p.To != viewer || p.Made == c.Turn)
	})
	for i := range v.Proposals {
		v.Proposals[i].Accepted = v.Proposals[i].Accepted && v.Proposals[i].To == viewer
	}
	v.Log = slices.DeleteFunc(slices.Clone(v.Log), func(e Entry) bool { return e.For != 0 && !e.For.Has(viewer) })
	v.hideIndustry()
	v.hideDesigns()
	// A count of all that has been made would tell of others' building.
	v.Serial = hiddenSerial
	return v
}

func (b *Battle) involves(id UnitID) bool {
	return slices.ContainsFunc(b.Forces[:], func(f Force) bool {
		return slices.Contains(f.Units, id) || slices.Contains(f.Support, id) || slices.Contains(f.Waiting, id)
	})
}

// public is what all know of a side.
func (s Side) public() Side {
	seen := Side{
		Name: s.Name, Kind: s.Kind, Seat: s.Seat, Capital: s.Capital, Depot: s.Capital, Knows: s.Knows,
		Reputation: s.Reputation, Feuds: s.Feuds, Ready: s.Ready, Census: s.Census, History: s.History,
	}
	if s.Contract != nil {
		contract := *s.Contract
		contract.Post = s.Capital
		seen.Contract = &contract
	}
	return seen
}

// hideIndustry leaves the viewer only its own stockpiles and queues.
func (c *Campaign) hideIndustry() {
	for i := range c.Worlds {
		for j := range c.Worlds[i].Sites {
			if site := &c.Worlds[i].Sites[j]; site.Holder != c.Viewer {
				site.Stock = 0
			}
		}
	}
	for i := range c.Factories {
		if f := &c.Factories[i]; f.Owner != c.Viewer {
			f.Queue = nil
			f.Idle = 0
		}
	}
}

// hiddenSerial is above any ID.
const hiddenSerial = 1 << 30

// hideDesigns leaves the viewer only those of others' modified designs that it has met.
func (c *Campaign) hideDesigns() {
	modified := c.Modified
	c.Modified = nil
	met := c.modelsInUse()
	c.Modified = slices.DeleteFunc(modified, func(m Modified) bool {
		return m.Owner != c.Viewer && !slices.Contains(met, m.Name)
	})
}
