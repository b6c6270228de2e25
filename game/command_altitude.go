package game

import (
	"fmt"
	"strings"

	"mechduel/rules"
)

// flight lets a VTOL choose its height before it flies anywhere. On the way it climbs only as far as it must.
var flight = hooks{offers: func(s *State) (offers []Offer) {
	u := s.Actor()
	if !u.Design.Motive().Flies || s.Pending.Question != HowToMove {
		return nil
	}
	height := int(u.At.Level - s.Board.At(u.At.Hex).Under(u.At.Level))
	detail := fmt.Sprintf("1 MP, before it moves. It is at level %d.", u.At.Level)
	offers = append(offers, Offer{Label: "Climb", Detail: detail, Command: ChangeAltitude{Levels: 1}})
	if height > 1 {
		offers = append(offers, Offer{Label: "Descend", Detail: detail, Command: ChangeAltitude{Levels: -1}})
	}
	if u.Aloft {
		detail := fmt.Sprintf("%d MP, onto clear ground, pavement or a roof.", height)
		offers = append(offers, Offer{Label: "Land", Detail: detail, Command: ChangeAltitude{Levels: -height}})
	}
	return offers
}}

// ChangeAltitude takes a VTOL up or down, and leaves it the rest of its move.
type ChangeAltitude struct {
	Levels int `json:"levels"`
}

func (ChangeAltitude) commandName() string { return "altitude" }

func (c ChangeAltitude) plan(s *State) (func(*referee), error) {
	if err := s.onlyWhenAsked(HowToMove); err != nil {
		return nil, err
	}
	levels := max(c.Levels, -c.Levels)
	if !within(levels, 1, int(rules.MostAltitude)) {
		return nil, rules.Refusal(fmt.Sprintf("it climbs or descends from 1 to %d levels", rules.MostAltitude))
	}
	pace := rules.Climb
	if c.Levels < 0 {
		pace = rules.Descend
	}
	id := s.Pending.Unit
	path := rules.Path(strings.Repeat(string(pace), levels))
	route, err := s.Field(id).Trace(&s.Actor().Mech, rules.Gait{Mode: rules.Run}, path)
	return func(r *referee) {
		u := &r.Units[id]
		end := route.End()
		u.spend(int(end.MP))
		u.At = end.At
		u.Aloft = end.Aloft
		if u.Aloft {
			r.note(id, ChangedAltitude, fmt.Sprint("hovers at level ", u.At.Level))
			return
		}
		r.note(id, ChangedAltitude, "lands")
		r.arrive(id, true)
		r.Unsettled = true
	}, err
}
