package setup

import (
	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/rules"
)

// admissions keeps which designs a match's limits bar, which is too slow to work out in every frame.
// Its zero value is empty.
type admissions struct {
	limits game.Limits
	known  map[*rules.Design]error
}

// of says why limits bar a design, if they do.
func (a *admissions) of(limits game.Limits, d *rules.Design) error {
	if a.known == nil || a.limits != limits {
		*a = admissions{limits: limits, known: map[*rules.Design]error{}}
	}
	barred, known := a.known[d]
	if !known {
		barred = roster.Admit(limits, d)
		a.known[d] = barred
	}
	return barred
}

// ofAll says why a set-up's limits bar one of its entrants, if they do.
func (a *admissions) ofAll(s *game.Setup) error {
	for _, e := range s.Entrants {
		if err := a.of(s.Limits, e.Mech.Design); err != nil {
			return err
		}
	}
	return nil
}
