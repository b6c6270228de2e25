package campaign

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"mechduel/game"
	"mechduel/game/world"
	"mechduel/rules"
)

// Skills is a pilot's. Lower is better.
type Skills struct {
	Gunnery  int `json:"gunnery"`
	Piloting int `json:"piloting"`
}

// The bounds on a new pilot's skills.
const (
	RecruitSkill = 4
	EliteSkill   = 2
)

// Recruit is the skills of a pilot who has cost nothing.
func Recruit() Skills { return Skills{Gunnery: RecruitSkill, Piloting: RecruitSkill} }

func (s Skills) String() string { return fmt.Sprintf("%d/%d", s.Gunnery, s.Piloting) }

// Edge is how many points better than a recruit's they are.
func (s Skills) Edge() int { return 2*RecruitSkill - s.Gunnery - s.Piloting }

// elite reports whether they are the sort that a side may train only one of in a turn.
func (s Skills) elite() bool { return min(s.Gunnery, s.Piloting) <= EliteSkill }

func (s Skills) within(low, high int) bool {
	return min(s.Gunnery, s.Piloting) >= low && max(s.Gunnery, s.Piloting) <= high
}

func (s Skills) crew() rules.Pilot {
	p := rules.DefaultPilot()
	p.Gunnery = s.Gunnery
	p.Piloting = s.Piloting
	return p
}

// PilotID tells a pilot from all others. It is 0 for nobody.
type PilotID int

// Pilot is a MechWarrior, or a vehicle's crew.
type Pilot struct {
	ID   PilotID `json:"id"`
	Name string  `json:"name"`
	Skills
	// Trained is the model that the skills are for. It is empty for a leader who has yet to be given one.
	Trained string `json:"trained,omitempty"`
}

func (c *Campaign) newPilot(skills Skills, model string) Pilot {
	id := c.nextSerial()
	lots := rand.New(rand.NewPCG(c.ID, uint64(id)))
	stock := world.Names()
	name := stock.Given[lots.IntN(len(stock.Given))] + " " + stock.Family[lots.IntN(len(stock.Family))]
	return Pilot{ID: PilotID(id), Name: name, Skills: skills, Trained: model}
}

// swapPenalty is the levels of each skill that a pilot loses in going from one model to another.
func swapPenalty(from, to *Model) int {
	switch {
	case from == nil || from.Chassis == to.Chassis && from.Kind == to.Kind:
		return 0
	case from.Kind != to.Kind:
		return 3
	case from.IsMech() && from.Class() == to.Class(), !from.IsMech() && from.Motion == to.Motion:
		return 1
	}
	return 2
}

// Seated is a pilot as they would be in a model.
func (c *Campaign) Seated(p Pilot, model string) Pilot {
	penalty := swapPenalty(c.Model(p.Trained), c.Model(model))
	p.Gunnery = min(game.MaxSkill, p.Gunnery+penalty)
	p.Piloting = min(game.MaxSkill, p.Piloting+penalty)
	p.Trained = model
	return p
}

// findPilot is the best of the reserve for a model, if any would be better than a recruit, or else a recruit.
func (c *Campaign) findPilot(side SideID, model string) Pilot {
	s := &c.Sides[side]
	best, bestEdge := -1, 0
	for i, p := range s.Reserve {
		if edge := c.Seated(p, model).Edge(); edge > bestEdge {
			best, bestEdge = i, edge
		}
	}
	if best < 0 {
		return c.newPilot(Recruit(), model)
	}
	p := c.Seated(s.Reserve[best], model)
	s.Reserve = slices.Delete(s.Reserve, best, best+1)
	return p
}

// dismount takes a unit's pilot out of it, for the reserve or for a captor. One no better than a recruit goes home.
func (c *Campaign) dismount(u *Unit, captor SideID) {
	p := u.Pilot
	u.Pilot = Pilot{}
	s := &c.Sides[u.Side]
	switch {
	case p.ID == 0 || p.Edge() <= 0:
	case captor == Nobody:
		s.Reserve = append(s.Reserve, p)
	default:
		s.Prisoners = append(s.Prisoners, Prisoner{Pilot: p, Captor: captor})
	}
}

// Swap puts a pilot in a unit. One from the reserve sends the unit's own there, and one from another unit on the same
// world changes places with them.
type Swap struct {
	Unit  UnitID  `json:"unit"`
	Pilot PilotID `json:"pilot"`
}

func (o Swap) plan(c *Campaign, side SideID) (func(), error) {
	u, err := c.ownUnit(side, o.Unit)
	if err != nil {
		return nil, err
	}
	s := &c.Sides[side]
	spare := slices.IndexFunc(s.Reserve, func(p Pilot) bool { return p.ID == o.Pilot })
	seated := slices.IndexFunc(c.Units, func(other Unit) bool { return other.Side == side && other.Pilot.ID == o.Pilot })
	switch {
	case u.Pilot.ID == 0:
		return nil, breach(Pilots, "the %s has no pilot's seat", u.Model)
	case u.Guard || seated >= 0 && c.Units[seated].Guard:
		return nil, breach(HomeGuard, "its pilots are never transferred")
	case spare >= 0:
		return func() {
			p := c.Seated(s.Reserve[spare], u.Model)
			s.Reserve = slices.Delete(s.Reserve, spare, spare+1)
			c.dismount(u, Nobody)
			u.Pilot = p
		}, nil
	case o.Pilot == 0 || seated < 0 || o.Pilot == u.Pilot.ID:
		return nil, breach(Pilots, "you have no such other pilot")
	case c.Units[seated].World != u.World:
		return nil, breach(Pilots, "the two must be on the same world")
	}
	return func() {
		other := &c.Units[seated]
		u.Pilot, other.Pilot = c.Seated(other.Pilot, u.Model), c.Seated(u.Pilot, other.Model)
	}, nil
}

// Prisoner is a pilot whom another side holds.
type Prisoner struct {
	Pilot
	Captor SideID `json:"captor"`
}

// Price is the ransom: what the pilot's training would cost.
func (p Prisoner) Price() Tons { return TrainingCost * Tons(p.Edge()) }

// Ransom buys a prisoner back, for the reserve.
type Ransom struct {
	Pilot PilotID `json:"pilot"`
}

func (o Ransom) plan(c *Campaign, side SideID) (func(), error) {
	s := &c.Sides[side]
	i := slices.IndexFunc(s.Prisoners, func(p Prisoner) bool { return p.ID == o.Pilot })
	if i < 0 {
		return nil, breach(Pilots, "nobody holds that pilot")
	}
	p := s.Prisoners[i]
	return func() {
		c.pay(side, p.Captor, p.Price())
		s.Prisoners = slices.Delete(s.Prisoners, i, i+1)
		s.Reserve = append(s.Reserve, p.Pilot)
		c.tell(setOf(side, p.Captor), NoWorld, "%s pays %s %s for %s.", s.Name, c.Name(p.Captor), p.Price(), p.Name)
	}, c.canAfford(side, p.Price())
}
