package campaign

import (
	"fmt"
	"slices"

	"mechduel/maps/names"
)

// Product is a kind of work for a factory.
type Product uint8

// The products. Limbs is limbs and drives, for the sort of unit that the factory builds.
const (
	NewUnit Product = iota
	NewShip
	Parts
	Limbs
	Ammunition
	MoreCapacity
	NewFactory
	Research
)

var productNames = names.Of[Product]{
	"unit", "DropShip", "parts", "limbs and drives", "ammunition", "expansion", "new factory", "study",
}

func (p Product) String() string { return productNames.Name(p) }

// MarshalText writes the product's words.
func (p Product) MarshalText() ([]byte, error) { return productNames.Text(p) }

// UnmarshalText reads the product's words.
func (p *Product) UnmarshalText(text []byte) error { return productNames.Parse(p, text) }

// isStores reports whether it is made by the ton.
func (p Product) isStores() bool { return p == Parts || p == Limbs || p == Ammunition }

// IsProject reports whether it takes a fixed sum in each of several turns.
func (p Product) IsProject() bool { return p >= MoreCapacity }

// Job is a line of a factory's queue.
type Job struct {
	Product Product   `json:"product"`
	Model   string    `json:"model,omitempty"`
	Ship    ShipClass `json:"ship,omitzero"`
	// Skills is those that a unit's pilot is trained to. Miniature has one point of them come free.
	Skills    Skills `json:"skills,omitzero"`
	Miniature bool   `json:"miniature,omitempty"`
	// Tons is how much of some stores to make, or what a project takes in each turn.
	Tons Tons `json:"tons,omitempty"`
	// World is where a new factory or fixed defenses go, and Kind is the new factory's.
	World WorldID     `json:"world,omitempty"`
	Kind  FactoryKind `json:"kind,omitzero"`
	// Count is how many to make or, for a project, its turns. Repeat makes it a standing order, for each turn.
	Count  int  `json:"count"`
	Repeat bool `json:"repeat,omitempty"`

	// Made is how many of Count are finished, and Done the work on the next.
	Made int  `json:"made,omitempty"`
	Done Tons `json:"done,omitempty"`
}

// TrainingCost buys one point of one skill.
const TrainingCost Tons = 5

// The limits on jobs.
const (
	MostCount = 99
	mostJobs  = 60
	// A project takes so many turns, and twice that to build where there is no factory.
	projectTurns = 5
)

// UnitJob is one unit of a model, with a recruit.
func UnitJob(model string) Job {
	return Job{Product: NewUnit, Model: model, Skills: Recruit(), Count: 1}
}

// ShipJob is one DropShip.
func ShipJob(class ShipClass) Job { return Job{Product: NewShip, Ship: class, Count: 1} }

// StoresJob is some tons of parts, limbs or ammunition.
func StoresJob(what Product, tons Tons) Job { return Job{Product: what, Tons: tons, Count: 1} }

// ExpansionJob puts so many tons a turn into the factory's own capacity.
func ExpansionJob(tons Tons) Job { return Job{Product: MoreCapacity, Tons: tons, Count: projectTurns} }

// FactoryJob puts so many tons a turn into a new factory, which gets half that as its capacity.
func (c *Campaign) FactoryJob(kind FactoryKind, at WorldID, tons Tons) Job {
	job := Job{Product: NewFactory, Kind: kind, World: at, Tons: tons, Count: projectTurns}
	if inRange(at, c.Worlds) && c.Worlds[at].Site(FactoryCity) == nil {
		job.Count *= 2
	}
	return job
}

// Training is what a job's pilot costs.
func (j *Job) Training() Tons {
	points := j.Skills.Edge()
	if j.Miniature {
		points--
	}
	return TrainingCost * Tons(max(0, points))
}

// Price is that of each of a job's Count.
func (c *Campaign) Price(j *Job) Tons {
	switch j.Product {
	case NewUnit:
		return c.Model(j.Model).Cost + j.Training()
	case NewShip:
		return j.Ship.Cost()
	}
	return j.Tons
}

// Remaining is what a job has yet to take.
func (c *Campaign) Remaining(j *Job) Tons { return Tons(j.Count-j.Made)*c.Price(j) - j.Done }

// Title is what one of a job's Count is.
func (c *Campaign) Title(j *Job) string {
	switch j.Product {
	case NewUnit:
		if c.Model(j.Model).IsDefense() {
			return j.Model + " for " + c.Worlds[j.World].Name
		}
		return j.Model
	case NewShip:
		return j.Ship.String() + " DropShip"
	case MoreCapacity:
		return fmt.Sprint("Expansion by ", j.Tons)
	case NewFactory:
		return fmt.Sprintf("New %s factory on %s", j.Kind, c.Worlds[j.World].Name)
	case Research:
		return "Study of the " + c.Model(j.Model).Chassis
	}
	return fmt.Sprint(j.Tons, " of ", j.Product)
}

// Build adds a job to a factory's queue: at its end or, if it is Urgent, at its head.
type Build struct {
	Factory FactoryID `json:"factory"`
	Job     Job       `json:"job"`
	Urgent  bool      `json:"urgent,omitempty"`
}

func (o Build) plan(c *Campaign, side SideID) (func(), error) {
	f, err := c.ownFactory(side, o.Factory)
	if err != nil {
		return nil, err
	}
	job := o.Job
	switch {
	case job.Product == NewUnit && c.Model(job.Model) == nil:
		err = breach(Production, "the campaign has no design called %q", job.Model)
	case !c.soundJob(&job) || job.Made != 0 || job.Done != 0 || job.Product == Research:
		err = breach(Production, "a factory cannot make sense of that job")
	case len(f.Queue) >= mostJobs:
		err = breach(Production, "a queue holds at most %d jobs", mostJobs)
	case job.Product == NewUnit:
		err = c.mayBuildUnit(f, &job)
	case job.Product == NewShip && (f.Kind != Shipyard || job.Ship == Oreship):
		err = breach(Production, "only a DropShip factory builds Leopards, Unions and Overlords")
	case job.Product == Limbs && f.Kind == Shipyard:
		err = breach(Production, "limbs and drives must come from the factory that builds their unit")
	case job.Product.IsProject():
		err = c.mayInvest(f, &job)
	}
	return func() {
		place := len(f.Queue)
		if o.Urgent {
			place = 0
		}
		f.Queue = slices.Insert(f.Queue, place, job)
	}, err
}

// soundJob reports whether a job from an order or a file names only things that exist.
func (c *Campaign) soundJob(j *Job) bool {
	needsModel := j.Product == NewUnit || j.Product == Research
	byTheTon := j.Product != NewUnit && j.Product != NewShip
	return j.Product <= Research && j.Ship < shipClasses && j.Kind < FactoryKinds && inRange(j.World, c.Worlds) &&
		(!needsModel || c.Model(j.Model) != nil) && (!byTheTon || j.Tons > 0) && j.Tons.Valid() && j.Done.Valid() &&
		j.Count >= 1 && j.Count <= MostCount && j.Made >= 0 && j.Made < j.Count && j.Done < c.Price(j) &&
		j.Skills.within(0, RecruitSkill)
}

func (c *Campaign) mayBuildUnit(f *Factory, j *Job) error {
	m := c.Model(j.Model)
	design := c.modified(j.Model)
	switch {
	case m.Maker != f.Kind:
		return breach(Production, "the %s is built by a %s factory", j.Model, m.Maker)
	case !c.Knows(f.Owner, m):
		return breach(HouseDesigns, "the %s is House %s's own: study a captured one, or buy the plans", m.Chassis, m.House)
	case !m.NeedsPilot() && j.Skills != Recruit():
		return breach(Pilots, "only 'Mechs and vehicles have a pilot to train")
	case !j.Skills.within(EliteSkill, RecruitSkill):
		return breach(Pilots, "no new pilot is better than 2/2")
	case j.Miniature && !c.Terms.Miniatures:
		return breach(Pilots, "this campaign gives no skill for miniatures")
	case m.IsDefense() && c.Mustering():
		return breach(StartingForces, "none may be added to the free fixed defenses")
	case m.IsDefense() && c.Worlds[j.World].Owner() != f.Owner:
		return breach(FixedDefenses, "they can only go to a world of your own")
	case m.Modified && (design == nil || design.Owner != f.Owner):
		return breach(ModifiedUnits, "the %s is somebody else's design", j.Model)
	case m.Modified && c.Mustering() && c.modifiedInQueue(f)+j.Count > c.ModifiedAllowance(f.Owner, f.Kind):
		return breach(StartingForces, "at most %d from this factory may be modified", c.ModifiedAllowance(f.Owner, f.Kind))
	}
	return nil
}

func (c *Campaign) modifiedInQueue(f *Factory) (count int) {
	for _, j := range f.Queue {
		if j.Product == NewUnit && c.Model(j.Model).Modified {
			count += j.Count
		}
	}
	return count
}

// Investment is what a factory's expansion and new factories take in each turn.
func (f *Factory) Investment() (tons Tons) {
	for _, j := range f.Queue {
		if j.Product == MoreCapacity || j.Product == NewFactory {
			tons += j.Tons
		}
	}
	return tons
}

func (c *Campaign) mayInvest(f *Factory, j *Job) error {
	turns := projectTurns
	if j.Product == NewFactory {
		turns = c.FactoryJob(j.Kind, j.World, j.Tons).Count
	}
	site := &c.Worlds[j.World]
	switch {
	case c.Mustering():
		return breach(StartingForces, "no factory may grow before the first turn")
	case c.Sides[f.Owner].Kind == Mercenary:
		return breach(Expansion, "a mercenary only rents its factories")
	case j.Count != turns || j.Repeat:
		return breach(Expansion, "that takes %d turns", turns)
	case f.Investment()+j.Tons > f.MostInvestment():
		return breach(Expansion, "this factory may invest a tenth of its capacity, which is %s a turn", f.MostInvestment())
	case j.Product == MoreCapacity:
		return nil
	case site.Owner() != f.Owner || !site.Holds(f.Owner, Spaceport):
		return breach(Expansion, "you must hold %s, and its spaceport", site.Name)
	case c.factoryAt(j.World, j.Kind) != nil:
		return breach(Expansion, "%s has such a factory already: expand that", site.Name)
	}
	return nil
}

// Cancel takes a job off a queue. Work on an unfinished unit goes back to the stockpile; a project's is lost.
type Cancel struct {
	Factory FactoryID `json:"factory"`
	Place   int       `json:"place"`
}

func (o Cancel) plan(c *Campaign, side SideID) (func(), error) {
	f, err := c.ownJob(side, o.Factory, o.Place)
	return func() {
		*c.stockpile(f) += f.Queue[o.Place].Done
		f.Queue = slices.Delete(f.Queue, o.Place, o.Place+1)
	}, err
}

// Hasten puts a job at the head of its queue.
type Hasten struct {
	Factory FactoryID `json:"factory"`
	Place   int       `json:"place"`
}

func (o Hasten) plan(c *Campaign, side SideID) (func(), error) {
	f, err := c.ownJob(side, o.Factory, o.Place)
	return func() {
		job := f.Queue[o.Place]
		f.Queue = slices.Insert(slices.Delete(f.Queue, o.Place, o.Place+1), 0, job)
	}, err
}

func (c *Campaign) ownJob(side SideID, id FactoryID, place int) (*Factory, error) {
	f, err := c.ownFactory(side, id)
	if err == nil && !inRange(place, f.Queue) {
		err = breach(Production, "its queue has no such job")
	}
	return f, err
}
