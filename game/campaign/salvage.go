package campaign

import (
	"slices"

	"mechduel/game/force"
	"mechduel/maps/names"
)

// Fate is what is to become of a captured unit.
type Fate uint8

// The fates. A unit that is to be kept is Refitting once the choice can no longer be changed.
const (
	NotAPrize Fate = iota
	Scrapped
	Kept
	Studied
	Refitting
)

var fateNames = names.Of[Fate]{"none", "scrap", "keep", "study", "refitting"}

func (f Fate) String() string { return fateNames.Name(f) }

// MarshalText writes the fate's word.
func (f Fate) MarshalText() ([]byte, error) { return fateNames.Text(f) }

// UnmarshalText reads the fate's word.
func (f *Fate) UnmarshalText(text []byte) error { return fateNames.Parse(f, text) }

func (c *Campaign) takePrize(u *Unit, captor SideID, at WorldID) {
	c.dismount(u, captor)
	u.Side = captor
	u.World = at
	u.Guard = false
	u.Prize = Scrapped
	u.Rolled = false
	u.Bill = nil
}

// Prizes lists the units that a side has captured this turn, the heaviest first.
func (c *Campaign) Prizes(side SideID) []UnitID {
	prizes := c.UnitsWhere(func(u *Unit) bool { return u.Side == side && u.Prize != NotAPrize && u.Prize != Refitting })
	tons := func(id UnitID) int { return c.Model(c.Unit(id).Model).Tons }
	slices.SortStableFunc(prizes, func(a, b UnitID) int { return tons(b) - tons(a) })
	return prizes
}

func (c *Campaign) askForSalvage() {
	for _, id := range c.SideIDs() {
		c.Sides[id].Ready = len(c.Prizes(id)) == 0
	}
}

// Fee is what a side pays, in parts, to take a captured unit into service: a tenth of its weight, or a fifth for
// another House's own design. Mercenaries pay nothing.
func (c *Campaign) Fee(side SideID, m *Model) Tons {
	switch {
	case c.Sides[side].Kind != House:
		return 0
	case c.Knows(side, m):
		return Tons(m.Tons).Percent(10)
	}
	return Tons(m.Tons).Percent(20)
}

// Dispose chooses what becomes of one of this turn's prizes.
type Dispose struct {
	Unit UnitID `json:"unit"`
	Fate Fate   `json:"fate"`
}

func (o Dispose) plan(c *Campaign, side SideID) (func(), error) {
	u := c.Unit(o.Unit)
	if u == nil || u.Side != side || u.Prize == NotAPrize || u.Prize == Refitting {
		return nil, breach(Salvage, "that is not one of this turn's prizes")
	}
	m := c.Model(u.Model)
	switch {
	case o.Fate == NotAPrize || o.Fate > Studied:
		return nil, breach(Salvage, "a prize is kept, scrapped or studied")
	case o.Fate == Kept && !m.NeedsPilot():
		return nil, breach(Salvage, "infantry will not change sides")
	case o.Fate != Studied:
	case c.Knows(side, m):
		return nil, breach(HouseDesigns, "you can build the %s already", m.Chassis)
	case c.factoryFor(side, m.Maker) == nil:
		return nil, breach(HouseDesigns, "studying it takes a %s factory", m.Maker)
	case c.studying(side, m.Chassis, u.ID):
		return nil, breach(HouseDesigns, "you are studying a %s already", m.Chassis)
	}
	return func() { u.Prize = o.Fate }, nil
}

// studying reports whether a side has a chassis under study, or has chosen to with another prize than some one.
func (c *Campaign) studying(side SideID, chassis string, except UnitID) bool {
	for _, id := range c.FactoriesOf(side) {
		isStudy := func(j Job) bool { return j.Product == Research && c.Model(j.Model).Chassis == chassis }
		if slices.ContainsFunc(c.Factories[id].Queue, isStudy) {
			return true
		}
	}
	return slices.ContainsFunc(c.Units, func(u Unit) bool {
		return u.Side == side && u.ID != except && u.Prize == Studied && c.Model(u.Model).Chassis == chassis
	})
}

// A study takes five turns before its first roll, and may have three in all.
const (
	studyRolls = 3
	studyNeed  = 9
)

// StudyCost is what studying a model takes in each turn.
func (m *Model) StudyCost() Tons { return Tons(m.Tons).Percent(10) }

// studyOn follows a turn's work on a study, with a roll if one is due.
func (c *Campaign) studyOn(side SideID, job *Job) {
	if job.Made < projectTurns {
		return
	}
	chassis := c.Model(job.Model).Chassis
	roll := c.Dice.Roll(2, "the study").Total()
	outcome := "It goes on."
	if roll >= studyNeed {
		c.teach(side, chassis)
		job.Made = job.Count
		outcome = "You can now build it."
	} else if job.Made == job.Count {
		outcome = "It has failed."
	}
	c.tell(setOf(side), NoWorld, "The study of the %s rolls %d, and needs %d. %s", chassis, roll, studyNeed, outcome)
}

// disposeOfPrizes does what a side has chosen, and returns what was stripped on each world.
func (c *Campaign) disposeOfPrizes(side SideID) map[WorldID]*Stores {
	piles := map[WorldID]*Stores{}
	var fates [Refitting]int
	for _, id := range c.Prizes(side) {
		u := c.Unit(id)
		m := c.Model(u.Model)
		laboratory := c.factoryFor(side, m.Maker)
		fates[u.Prize]++
		switch {
		case u.Prize == Kept:
			u.Prize = Refitting
			continue
		case u.Prize == Studied && laboratory != nil:
			study := Job{Product: Research, Model: u.Model, Tons: m.StudyCost(), Count: projectTurns + studyRolls - 1}
			laboratory.Queue = slices.Insert(laboratory.Queue, 0, study)
		default:
			if piles[u.World] == nil {
				piles[u.World] = &Stores{}
			}
			piles[u.World].addScrap(force.Strip(new(c.Sheet(u))))
		}
		c.removeUnits(id)
	}
	if fates != [Refitting]int{} {
		const wording = "Salvage: %d kept, %d scrapped and %d sent for study."
		c.tell(setOf(side), NoWorld, wording, fates[Kept], fates[Scrapped], fates[Studied])
	}
	return piles
}

// Scrap breaks one of a side's own units up, for the stores. Its pilot joins the reserve.
type Scrap struct {
	Unit UnitID `json:"unit"`
}

func (o Scrap) plan(c *Campaign, side SideID) (func(), error) {
	u, err := c.spareUnit(side, o.Unit)
	return func() {
		c.tell(setOf(side), u.World, "Scrapped on %s: %s.", c.Worlds[u.World].Name, u.Model)
		c.Sides[side].Stores.addScrap(force.Strip(new(c.Sheet(u))))
		c.dismount(u, Nobody)
		c.removeUnits(o.Unit)
	}, err
}
