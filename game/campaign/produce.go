package campaign

import (
	"slices"

	"mechduel/rules"
)

// shortCampaignLimit is the most that a company of the short campaign may build in a turn.
const shortCampaignLimit Tons = 1000

// unlimited is more tons than any factory has.
const unlimited Tons = 1e9

// Progress is what a turn's work does for one job.
type Progress struct {
	Tons     Tons
	Finished int
	// Held says what stopped it, if it was not finished.
	Held string
}

// quota is what a side's factories together may still do this turn.
type quota struct {
	tons   Tons
	elites int
}

// shift is one factory's work in one turn.
type shift struct {
	c     *Campaign
	id    FactoryID
	quota *quota
	// room is the capacity left, of which modified and exotic units may take only so much.
	room, modified, exotic Tons
	vehicles               int
	// built lists what has been finished, by title.
	built []string
}

func (c *Campaign) produce() {
	for _, side := range c.Standing() {
		c.produceFor(side)
	}
}

// ForecastProduction is what this turn would do for each job of each of a side's factories, as its orders stand.
func (c *Campaign) ForecastProduction(side SideID) map[FactoryID][]Progress {
	return c.Clone().produceFor(side)
}

func (c *Campaign) produceFor(side SideID) map[FactoryID][]Progress {
	q := &quota{tons: unlimited, elites: 1}
	if c.Mustering() {
		q.elites = c.buildup(side)
	} else if c.Terms.Short {
		q.tons = shortCampaignLimit
	}
	progress := map[FactoryID][]Progress{}
	for _, id := range c.FactoriesOf(side) {
		progress[id] = c.newShift(id, q).run()
	}
	return progress
}

func (c *Campaign) newShift(id FactoryID, q *quota) *shift {
	f := &c.Factories[id]
	s := &shift{c: c, id: id, quota: q, room: c.Room(f), modified: unlimited, exotic: unlimited, vehicles: int(unlimited)}
	if !c.Mustering() {
		s.modified = f.Capacity.Percent(modifiedShare)
		s.exotic = f.Capacity.Percent(exoticShare)
		s.vehicles = f.mostVehicles()
	}
	return s
}

// factory is good only until the next is founded.
func (s *shift) factory() *Factory { return &s.c.Factories[s.id] }

// run works down the queue. A job that is held up lets those after it go on.
func (s *shift) run() (progress []Progress) {
	var kept []Job
	var used Tons
	for _, job := range s.factory().Queue {
		p := s.work(&job)
		progress = append(progress, p)
		used += p.Tons
		if job.Made == job.Count && job.Repeat {
			job.Made = 0
		}
		if job.Made < job.Count {
			kept = append(kept, job)
		}
	}
	f := s.factory()
	f.Queue = kept
	if used > 0 {
		finished := "finishes nothing yet"
		if len(s.built) > 0 {
			finished = "finishes " + listed(s.built)
		}
		const wording = "%s's %s factory works %s, and %s."
		s.c.tell(setOf(f.Owner), f.World, wording, s.c.Worlds[f.World].Name, f.Kind, used, finished)
	}
	return progress
}

func (s *shift) work(job *Job) (p Progress) {
	for job.Made < job.Count {
		wanted := s.c.Price(job) - job.Done
		tons, held := s.allow(job, wanted)
		if tons < wanted && job.Product.IsProject() {
			tons = 0
		}
		s.spend(job, tons)
		p.Tons += tons
		if tons < wanted {
			job.Done += tons
			p.Held = held
			return p
		}
		job.Done = 0
		job.Made++
		p.Finished++
		s.finish(job)
		if job.Product.IsProject() {
			break
		}
	}
	return p
}

// allow is how much of some tons may go to a job now and, if that is not all of them, why not.
func (s *shift) allow(job *Job, wanted Tons) (tons Tons, held string) {
	c, f := s.c, s.factory()
	tons = wanted
	limit := func(applies bool, most Tons, why string) {
		if applies && most < tons {
			tons, held = most, why
		}
	}
	limit(!c.Working(f), 0, "the factory has only just been captured")
	limit(true, s.room, "no capacity left")
	limit(true, c.Stockpile(f), "no resources left")
	limit(true, s.quota.tons, "a company builds at most 1,000 t a turn")
	destination := &c.Worlds[job.World]
	if job.Product == NewFactory {
		lost := destination.Owner() != f.Owner || !destination.Holds(f.Owner, Spaceport)
		limit(lost, 0, "you no longer hold its world and spaceport")
	}
	if job.Product != NewUnit {
		return tons, held
	}
	m := c.Model(job.Model)
	alike := len(slices.DeleteFunc(slices.Clone(s.built), func(title string) bool { return title != job.Model }))
	limit(m.Modified, s.modified, "modified units get a tenth of the capacity")
	limit(m.Modified && !c.modified(job.Model).Approved, 0, "the judge has yet to approve it")
	limit(m.exotic(), s.exotic, "fusion, hover and VTOL get 40% of the capacity")
	limit(m.Kind == rules.VehicleKind && s.vehicles == 0, 0, "no more vehicles this turn")
	limit(f.Kind == LightFactory && alike >= 2 && !c.Mustering(), 0, "only two of a light model a turn")
	limit(job.Skills.elite() && s.quota.elites == 0, 0, "only one pilot with a skill of 2 a turn")
	limit(m.IsDefense() && destination.Owner() != f.Owner, 0, "you no longer hold its world")
	return tons, held
}

func (s *shift) spend(job *Job, tons Tons) {
	*s.c.stockpile(s.factory()) -= tons
	s.room -= tons
	s.quota.tons -= tons
	if job.Product != NewUnit {
		return
	}
	m := s.c.Model(job.Model)
	if m.Modified {
		s.modified -= tons
	}
	if m.exotic() {
		s.exotic -= tons
	}
}

// finish delivers one of a job's Count.
func (s *shift) finish(job *Job) {
	c, f := s.c, s.factory()
	switch {
	case job.Product == Research:
		c.studyOn(f.Owner, job)
		return
	case job.Product.IsProject() && job.Made < job.Count:
		return
	case job.Product == NewUnit:
		s.deliverUnit(job)
	case job.Product == NewShip:
		c.addShips(f.Owner, f.World, job.Ship)
	case job.Product.isStores():
		*c.Sides[f.Owner].Stores.of(job.Product, f.Kind) += job.Tons
	case job.Product == MoreCapacity:
		f.Capacity += job.Tons
	case c.factoryAt(job.World, job.Kind) != nil:
		c.factoryAt(job.World, job.Kind).Capacity += job.Tons.Percent(50)
	default:
		c.addFactory(f.Owner, job.World, job.Kind, job.Tons.Percent(50))
	}
	s.built = append(s.built, c.Title(job))
}

func (s *shift) deliverUnit(job *Job) {
	c, f := s.c, s.factory()
	m := c.Model(job.Model)
	var pilot Pilot
	switch {
	case !m.NeedsPilot():
	case job.Skills == Recruit():
		pilot = c.findPilot(f.Owner, job.Model)
	default:
		pilot = c.newPilot(job.Skills, job.Model)
	}
	if job.Skills.elite() {
		s.quota.elites--
	}
	if m.Kind == rules.VehicleKind {
		s.vehicles--
	}
	at := f.World
	if m.IsDefense() {
		at = job.World
	}
	c.addUnit(f.Owner, at, job.Model, pilot)
}
