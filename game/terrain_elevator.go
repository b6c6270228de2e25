package game

import (
	"fmt"
	"mechduel/maps"
	"mechduel/rules"
	"slices"
)

// elevators carry out the turn's orders in the End Phase, on any map that has them.
var elevators = hooks{
	menu: elevatorOffers,
	// A 'Mech that has just stepped on is asked, so that it can ride at once.
	asks: func(s *State, id UnitID) bool {
		u := &s.Units[id]
		return !s.match.variant.NearestWorksLifts && u.Moved.Hexes > 0 && !u.Airborne() && len(u.Orders.Lifts) == 0 &&
			s.Board.At(u.At.Hex).Terrain == maps.Elevator
	},
	endPhase: func(r *referee) {
		for _, id := range r.Order {
			if u := &r.Units[id]; u.Out == "" && !u.Immobile() {
				for _, order := range u.Orders.Lifts {
					r.workElevator(order)
				}
			}
		}
	},
}

// elevatorOffers is an order each way for the few elevators that are nearest.
func elevatorOffers(s *State) []Offer {
	const mostElevators = 3
	here := s.Actor().At.Hex
	nearest := slices.Clone(s.Board.Elevators())
	slices.SortStableFunc(nearest, func(a, b maps.Hex) int { return here.Distance(a) - here.Distance(b) })
	wording := "A Simple Action. It is at level %d, and moves in the End Phase."
	if s.match.variant.NearestWorksLifts {
		wording = "Free. At level %d, it obeys whoever is nearest once all have moved."
	}
	var offers []Offer
	for _, h := range nearest[:min(len(nearest), mostElevators)] {
		name := "Elevator " + h.String()
		detail := fmt.Sprintf(wording, s.Board.At(h).Top())
		offers = append(offers,
			Offer{Label: name + " up", Detail: detail, Command: Elevate{Hex: h, Up: true}},
			Offer{Label: name + " down", Detail: detail, Command: Elevate{Hex: h}},
		)
	}
	return offers
}

// Elevate is a Simple Action that sends any elevator one storey up or down, in the End Phase.
type Elevate struct {
	Hex maps.Hex `json:"hex"`
	Up  bool     `json:"up"`
}

func (Elevate) commandName() string { return "elevator" }

// from is where the order takes an elevator, or why it cannot.
func (c Elevate) from(cell maps.Cell) (maps.Cell, error) {
	switch {
	case cell.Terrain != maps.Elevator || !cell.InArena():
		return cell, rules.Refusal("there is no elevator in that hex")
	case c.Up && cell.Lift == cell.Height:
		return cell, rules.Refusal("it is at the top")
	case c.Up:
		cell.Lift = min(cell.Height, cell.Lift+maps.Storey)
	case cell.Lift == 0:
		return cell, rules.Refusal("it is at the bottom")
	default:
		cell.Lift = max(0, cell.Lift-maps.Storey)
	}
	return cell, nil
}

func (c Elevate) plan(s *State) (func(*referee), error) {
	id := s.Pending.Unit
	cell := s.Board.At(c.Hex)
	for _, earlier := range s.Actor().Orders.Lifts {
		if earlier.Hex == c.Hex {
			cell, _ = earlier.from(cell)
		}
	}
	if _, err := c.from(cell); err != nil {
		return nil, err
	}
	cost := 1
	refusal := s.needsSimpleAction()
	if s.match.variant.NearestWorksLifts {
		cost = 0
		refusal = s.onlyWhenAsked(HowToMove)
		if len(s.Actor().Orders.Lifts) > 0 {
			refusal = rules.Refusal("it can work only one lift a turn")
		}
	}
	return func(r *referee) {
		u, way := &r.Units[id], " down"
		u.Orders.Actions -= cost
		if c.Up {
			way = " up"
		}
		u.Orders.Lifts = appended(u.Orders.Lifts, c)
		r.note(id, Declared, "the elevator in "+c.Hex.String()+way)
	}, refusal
}

// workElevator moves an elevator, and whatever is on it.
func (r *referee) workElevator(order Elevate) {
	cell, err := order.from(r.Board.At(order.Hex))
	if err != nil {
		return
	}
	r.Board.Set(order.Hex, cell)
	r.emit(Lifted{Hex: order.Hex, Level: cell.Top()})
	for i := range r.Units {
		u := &r.Units[i]
		switch {
		case u.At.Hex != order.Hex, u.Aloft:
		case u.Airborne():
			u.At.Level = u.Flight.Over(cell)
		default:
			u.At.Level = cell.Top()
		}
	}
}
