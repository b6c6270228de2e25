package career

import (
	"cmp"
	"slices"

	"mechduel/game/roster"
	"mechduel/game/store"
)

// Honored is a career in the hall of fame.
type Honored struct {
	*Career
	// File is the name that it is stored under.
	File string
}

// Hall lists the stored careers that have ended or have won the title, the most famous first.
// It leaves out any that cannot be read, which the list of careers reports.
func Hall(files store.Store, designs *roster.Roster) (hall []Honored, err error) {
	entries, err := List(files)
	for _, e := range entries {
		text, unread := store.ReadText(files, e.Name, Limit)
		if unread != nil {
			continue
		}
		c, unread := Read(text, designs)
		if unread == nil && (c.Over() || c.Ladder.Crowned > 0) {
			hall = append(hall, Honored{Career: c, File: e.Name})
		}
	}
	slices.SortStableFunc(hall, func(a, b Honored) int { return cmp.Compare(b.Fame().Total(), a.Fame().Total()) })
	return hall, err
}
