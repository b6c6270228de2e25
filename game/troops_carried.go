package game

import (
	"fmt"
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// Ride is how troops come to go wherever another unit goes. The zero value is for those on their own feet.
type Ride struct {
	On UnitID `json:"on"`
	// One of these is set: they are in its bay, or clinging to its armor.
	Carried  bool `json:"carried,omitempty"`
	Swarming bool `json:"swarming,omitempty"`
}

// Riding reports whether the unit is carried by another, or swarming it.
func (u *Unit) Riding() bool { return u.Ride != Ride{} }

// Passengers lists the troops in a unit's bay.
func (s *State) Passengers(id UnitID) []UnitID { return s.riders(Ride{On: id, Carried: true}) }

func (s *State) riders(ride Ride) (ids []UnitID) {
	if !s.match.mixed {
		return nil
	}
	for i := range s.Units {
		if s.Units[i].Ride == ride && s.Units[i].Out == "" {
			ids = append(ids, UnitID(i))
		}
	}
	return ids
}

// bayLeft is the tons of troops that a unit still has room for.
func (s *State) bayLeft(id UnitID) int {
	tons := s.Units[id].Design.Bay
	for _, troops := range s.Passengers(id) {
		tons -= s.Units[troops].Design.Tons
	}
	return tons
}

// carryRiders brings troops to wherever they have been taken.
func (r *referee) carryRiders() {
	for i := range r.Units {
		u := &r.Units[i]
		if u.Riding() && u.Out == "" {
			u.At = r.Units[u.Ride.On].At
		}
	}
}

// transport lets vehicles carry troops.
var transport = hooks{
	setUp:   (*referee).boardCarriers,
	offers:  transportOffers,
	moved:   (*referee).unload,
	unitOut: (*referee).loseCarrier,
}

// boardCarriers puts the troops that start mounted into the first of their side's bays with room.
func (r *referee) boardCarriers() {
	for i, e := range r.match.Entrants {
		troops := &r.Units[i]
		for carrier := UnitID(0); e.Mounted && !troops.Riding() && r.exists(carrier); carrier++ {
			if r.Units[carrier].Team == e.Team && r.bayLeft(carrier) >= troops.Design.Tons {
				troops.Ride = Ride{On: carrier, Carried: true}
			}
		}
	}
	r.carryRiders()
}

func transportOffers(s *State) (offers []Offer) {
	id, u := s.Pending.Unit, s.Actor()
	if u.Design.Bay == 0 || s.Pending.Question != HowToMove {
		return nil
	}
	for _, troops := range s.Passengers(id) {
		const detail = "1 MP. They get out where this move ends, and may fire."
		if !u.Orders.Unloading.Has(troops) {
			offers = append(offers, Offer{Label: "Unload " + s.Name(troops), Detail: detail, Command: Disembark{troops}})
		}
	}
	for i := range s.Units {
		troops := &s.Units[i]
		if troops.Design.IsTroops() && troops.Team == u.Team && troops.At.Hex == u.At.Hex && troops.Fighting() {
			label := "Load " + s.Name(UnitID(i))
			offers = append(offers, Offer{Label: label, Detail: "1 MP, before it moves.", Command: Embark{UnitID(i)}})
		}
	}
	return offers
}

// Embark takes troops from the carrier's own hex into its bay, before it moves.
type Embark struct {
	Troops UnitID `json:"troops"`
}

func (Embark) commandName() string { return "embark" }

func (c Embark) plan(s *State) (func(*referee), error) {
	if err := s.onlyWhenAsked(HowToMove); err != nil {
		return nil, err
	}
	id, u := s.Pending.Unit, s.Actor()
	if !s.exists(c.Troops) || s.Units[c.Troops].Team != u.Team || !s.Units[c.Troops].Design.IsTroops() {
		return nil, rules.Refusal("it carries only the troops of its own side")
	}
	troops := &s.Units[c.Troops]
	switch {
	case !troops.onGround() || troops.Waiting || troops.At != u.At:
		return nil, rules.Refusal("they must be in its own hex, and it must be on the ground")
	case troops.Moved.Hexes > 0 || troops.Orders.Halted:
		return nil, rules.Refusal("they have already moved this turn")
	case s.bayLeft(id) < troops.Design.Tons:
		const wording = "they weigh %d tons, and its bay has room for %d"
		return nil, rules.Refusal(fmt.Sprintf(wording, troops.Design.Tons, s.bayLeft(id)))
	case u.mpLeft() < 1:
		return nil, rules.Refusal("that takes 1 MP")
	}
	return func(r *referee) {
		r.Units[id].spend(1)
		r.Units[c.Troops].Ride = Ride{On: id, Carried: true}
		r.Units[c.Troops].Aim = CarefulAim{}
		r.note(c.Troops, Embarked, r.Name(id))
	}, nil
}

// Disembark sets 1 MP aside, for troops to get out where the carrier's move ends.
type Disembark struct {
	Troops UnitID `json:"troops"`
}

func (Disembark) commandName() string { return "disembark" }

func (c Disembark) plan(s *State) (func(*referee), error) {
	if err := s.onlyWhenAsked(HowToMove); err != nil {
		return nil, err
	}
	id, u := s.Pending.Unit, s.Actor()
	stranded := u.WalkMP() == 0 // then it costs nothing
	switch {
	case !slices.Contains(s.Passengers(id), c.Troops):
		return nil, rules.Refusal("it is not carrying those troops")
	case u.Orders.Unloading.Has(c.Troops):
		return nil, rules.Refusal("they will get out when it stops")
	case u.mpLeft() < 1 && !stranded:
		return nil, rules.Refusal("that takes 1 MP")
	}
	return func(r *referee) {
		u := &r.Units[id]
		if !stranded {
			u.spend(1)
		}
		u.Orders.Unloading = u.Orders.Unloading.With(c.Troops)
		r.note(id, Declared, "that "+r.Name(c.Troops)+" will get out")
	}, nil
}

// unload lets out those who were told to, if the hex will have them.
func (r *referee) unload(id UnitID) {
	u := &r.Units[id]
	if u.Orders.Unloading == 0 || u.WreckedBy() != rules.NoReason {
		return
	}
	for _, troops := range r.Passengers(id) {
		at := maps.Position{Hex: u.At.Hex, Level: r.Board.At(u.At.Hex).Under(u.At.Level)}
		switch {
		case !u.Orders.Unloading.Has(troops):
		case u.Aloft && r.Units[troops].Design.Jump == 0:
			r.note(id, CalledOff, "unloading "+r.Name(troops)+": only jump troops can leave a VTOL in the air")
		case !r.Field(troops).Free(at):
			r.note(id, CalledOff, "unloading "+r.Name(troops)+": they cannot stand in that hex")
		default:
			r.setDown(troops, at)
		}
	}
	u.Orders.Unloading = 0
}

// setDown ends a ride. The troops move no further this turn.
func (r *referee) setDown(id UnitID, at maps.Position) {
	u := &r.Units[id]
	u.Ride = Ride{}
	u.At = at
	u.Orders.Halted = true
	if !slices.Contains(r.Order, id) {
		r.Order = appended(r.Order, id)
	}
	r.note(id, Alighted, at.Hex.String())
	r.arrive(id, false)
}

// setDownNear ends a ride as near as can be to whatever the troops were on.
func (r *referee) setDownNear(id UnitID) {
	from := r.Units[r.Units[id].Ride.On].At
	r.setDown(id, r.Field(id).NearestFree(from.Hex, from.Hex, from.Level))
}

// loseCarrier is what becomes of the passengers of a unit that is out.
func (r *referee) loseCarrier(id UnitID) {
	u := &r.Units[id]
	for _, troops := range r.Passengers(id) {
		switch {
		case u.Why == rules.CannotAttack:
			r.setDownNear(troops)
		case u.Escaped() || u.Why == rules.Conceded:
			r.retire(troops, u.Why)
		default:
			r.retire(troops, rules.LostWithCarrier)
		}
	}
}
