package settings

import (
	"maps"
	"slices"
)

// Merge is a player's own settings, after somebody's have been brought in. Nothing that the player has chosen changes:
// the other's choices are taken only where the player's own are still the defaults.
// The other's sets and lessons are added.
func Merge(own, other Settings) Settings {
	usual := Default()
	merged := own
	takeIfUnchosen(&merged.Scale, usual.Scale, other.Scale)
	takeIfUnchosen(&merged.FullScreen, usual.FullScreen, other.FullScreen)
	takeIfUnchosen(&merged.Volume, usual.Volume, other.Volume)
	takeIfUnchosen(&merged.Speed, usual.Speed, other.Speed)
	takeIfUnchosen(&merged.ReducedMotion, usual.ReducedMotion, other.ReducedMotion)
	takeIfUnchosen(&merged.Announcer, usual.Announcer, other.Announcer)
	takeIfUnchosen(&merged.Hints, usual.Hints, other.Hints)
	takeIfUnchosen(&merged.Mapsheet, usual.Mapsheet, other.Mapsheet)
	takeIfUnchosen(&merged.SheetFolded, usual.SheetFolded, other.SheetFolded)
	takeIfUnchosen(&merged.Paper, usual.Paper, other.Paper)
	if len(own.Keys) == 0 {
		merged.Keys = other.Keys
	}
	merged.SeenHints = union(own.SeenHints, other.SeenHints)
	merged.Lessons = union(own.Lessons, other.Lessons)
	merged.Sets = map[string][]string{}
	maps.Copy(merged.Sets, other.Sets)
	maps.Copy(merged.Sets, own.Sets)
	return merged
}

func takeIfUnchosen[T comparable](own *T, usual, other T) {
	if *own == usual {
		*own = other
	}
}

func union(first, second []string) []string {
	all := slices.Clone(first)
	for _, key := range second {
		if !slices.Contains(all, key) {
			all = append(all, key)
		}
	}
	return all
}
