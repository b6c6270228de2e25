package campaign

import (
	"mechduel/game/force"
)

// Stores is what a side has for repairs.
type Stores struct {
	// Parts will do for anything but ammunition, limbs and drives.
	Parts      Tons `json:"parts,omitempty"`
	Ammunition Tons `json:"ammunition,omitempty"`
	// Limbs is limbs and drives, by the kind of factory whose units they fit.
	Limbs [Shipyard]Tons `json:"limbs,omitzero"`
	// Spares counts salvaged weapons and engines, by name.
	Spares map[string]int `json:"spares,omitempty"`
}

// of is the part of the stores that some product of a kind of factory goes to.
func (s *Stores) of(what Product, kind FactoryKind) *Tons {
	switch {
	case what == Ammunition:
		return &s.Ammunition
	case what == Limbs && kind < Shipyard:
		return &s.Limbs[kind]
	}
	return &s.Parts
}

// bins lists all that is kept by the ton, always in the same order.
func (s *Stores) bins() []*Tons {
	all := []*Tons{&s.Parts, &s.Ammunition}
	for kind := range s.Limbs {
		all = append(all, &s.Limbs[kind])
	}
	return all
}

// Weight is that of all but the spares.
func (s *Stores) Weight() (tons Tons) {
	for _, bin := range s.bins() {
		tons += *bin
	}
	return tons
}

func (s *Stores) add(more *Stores) {
	bins := s.bins()
	for i, bin := range more.bins() {
		*bins[i] += *bin
	}
	for name, count := range more.Spares {
		s.addSpares(name, count)
	}
}

func (s *Stores) addSpares(name string, count int) {
	if s.Spares == nil {
		s.Spares = map[string]int{}
	}
	s.Spares[name] += count
	if s.Spares[name] == 0 {
		delete(s.Spares, name)
	}
}

func (s *Stores) addScrap(scrap force.Scrap) {
	s.Parts += scrap.Armor
	s.Ammunition += scrap.Ammunition
	for _, name := range scrap.Spares {
		s.addSpares(name, 1)
	}
}

// drawFrom takes what is needed out of some stores, each in turn. It takes nothing unless there is enough.
func drawFrom(sources []*Stores, needed Stores) (paid bool) {
	var all Stores
	for _, source := range sources {
		all.add(source)
	}
	for i, bin := range needed.bins() {
		if *bin > *all.bins()[i] {
			return false
		}
	}
	for _, source := range sources {
		for i, bin := range needed.bins() {
			taken := min(*bin, *source.bins()[i])
			*source.bins()[i] -= taken
			*bin -= taken
		}
	}
	return true
}

// takeSpare reports whether any of some stores had one, and uses it up.
func takeSpare(sources []*Stores, name string) bool {
	for _, source := range sources {
		if source.Spares[name] > 0 {
			source.addSpares(name, -1)
			return true
		}
	}
	return false
}
