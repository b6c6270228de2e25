package game

import (
	"strings"

	"mechduel/maps"
	"mechduel/rules"
)

// A save holds words, and not the codes that go with them. Here alone are the codes worked out from the words.

// withCodes is an event that has just been read, with its codes.
func withCodes(event Event) Event {
	switch e := event.(type) {
	case Rolled:
		e.Purpose = storedPurpose(e)
		return e
	case Retired:
		e.Why = rules.StoredReason(e.Reason)
		return e
	case Result:
		e.restoreCodes()
		return e
	case TerrainChanged:
		e.Terrain = storedTerrain(e.What)
		return e
	}
	return event
}

func (s *State) restoreCodes() {
	for i := range s.Units {
		s.Units[i].Why = rules.StoredReason(s.Units[i].Out)
	}
	if s.Result != nil {
		s.Result.restoreCodes()
	}
}

func (r *Result) restoreCodes() {
	r.Why = rules.StoredReason(r.Reason)
	r.By, _ = marginWords.Find(r.Margin)
}

func storedPurpose(e Rolled) Purpose {
	purpose, known := purposeWords.Find(e.For)
	switch {
	case known:
		return purpose
	case e.Piloting:
		return ToPilot
	case strings.HasPrefix(e.For, fireIn):
		return ToIgnite
	case strings.HasPrefix(e.For, mishapOf):
		return ToSufferMishap
	}
	return ToKeepWeaponsCool
}

// storedTerrain is zero for a bridge or a roof, which is only part of a hex.
func storedTerrain(word string) maps.Terrain {
	terrain, _ := maps.TerrainNamed(word)
	return terrain
}
