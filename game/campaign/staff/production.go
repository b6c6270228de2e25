package staff

import (
	"cmp"
	"slices"

	"mechduel/game/campaign"
	"mechduel/rules"
)

// plant is a factory, and the tons that it has yet to be given work for.
type plant struct {
	*campaign.Factory
	id   campaign.FactoryID
	free campaign.Tons
}

// planProduction gives each factory a turn's work: supplies, then growth, then units.
func (o *officer) planProduction() {
	o.clearScrapyard()
	plants := o.plants()
	o.orderSupplies(plants)
	for _, p := range plants {
		if p.Kind == campaign.Shipyard {
			o.orderShips(p)
			continue
		}
		o.invest(p)
		o.orderUnits(p)
	}
}

// plants shares each world's stockpile among its factories, in the order that they draw on it.
func (o *officer) plants() (plants []*plant) {
	claimed := map[campaign.WorldID]campaign.Tons{}
	for _, id := range o.FactoriesOf(o.side) {
		f := &o.Factories[id]
		room := min(o.Room(f), o.Stockpile(f)-claimed[f.World])
		if o.Mustering() && o.Terms.Short {
			// An even share leaves some for vehicles, which are all that an oreship can carry.
			room = min(room, o.Stockpile(f).Percent(20))
		}
		claimed[f.World] += room
		for _, job := range f.Queue {
			if job.Product.IsProject() {
				room -= job.Tons
			} else {
				room -= o.Remaining(&job)
			}
		}
		plants = append(plants, &plant{Factory: f, id: id, free: room})
	}
	return plants
}

func (o *officer) order(p *plant, job campaign.Job, urgent bool) bool {
	if !o.give(campaign.Build{Factory: p.id, Job: job, Urgent: urgent}) {
		return false
	}
	if job.Product.IsProject() {
		p.free -= job.Tons
	} else {
		p.free -= o.Remaining(&job)
	}
	return true
}

// orderSupplies keeps the stores at what the damaged units need, and enough for the next battles.
func (o *officer) orderSupplies(plants []*plant) {
	const leastBatch = 5
	if len(plants) == 0 {
		return
	}
	buffer := campaign.Stores{Parts: 120, Ammunition: 60}
	spareLimbs := campaign.Tons(15)
	if o.own().Kind != campaign.House {
		buffer = campaign.Stores{Parts: 40, Ammunition: 15}
		spareLimbs = leastBatch
	}
	have := o.own().Stores
	backlog := o.Backlog(o.side)
	restock := func(p *plant, what campaign.Product, wanted campaign.Tons) {
		queued := slices.ContainsFunc(p.Queue, func(j campaign.Job) bool { return j.Product == what })
		tons := min(wanted, o.Room(p.Factory).Percent(40))
		if tons >= leastBatch && !queued {
			o.order(p, campaign.StoresJob(what, tons), true)
		}
	}
	// A DropShip factory has capacity to spare, if it has the resources.
	general := plants[len(plants)-1]
	if general.Kind != campaign.Shipyard || o.Stockpile(general.Factory) < general.Capacity/2 || o.Terms.Short {
		general = plants[0]
	}
	restock(general, campaign.Parts, buffer.Parts+backlog.Parts-have.Parts)
	restock(general, campaign.Ammunition, buffer.Ammunition+backlog.Ammunition-have.Ammunition)
	for _, p := range plants {
		if p.Kind != campaign.Shipyard && (p.free > 0 || backlog.Limbs[p.Kind] > 0) {
			restock(p, campaign.Limbs, spareLimbs+backlog.Limbs[p.Kind]-have.Limbs[p.Kind])
		}
	}
}

// invest expands a factory while there are resources for it, and time for it to tell.
func (o *officer) invest(p *plant) {
	const leastTurnsLeft = 6
	capacity := o.Output(o.side) - o.Income(o.side)
	if p.Investment() == 0 && p.free > 0 && o.turnsLeft() >= leastTurnsLeft && o.Income(o.side) > capacity.Percent(125) {
		o.order(p, campaign.ExpansionJob(p.MostInvestment()), true)
	}
}

// orderShips keeps enough cubicles for over half of the side's units.
func (o *officer) orderShips(p *plant) {
	const mostCubicles = 160
	wanted := min(mostCubicles, o.CensusOf(o.side).Units*3/5)
	if o.Mustering() {
		wanted = mostCubicles
	}
	cubicles := o.Cubicles(o.ShipsWhere(func(*campaign.Ship) bool { return true }))
	for p.free > 0 && cubicles < wanted {
		class := campaign.Union
		if p.free < p.Capacity/2 || o.Mustering() && p.free < class.Cost() {
			class = campaign.Leopard
		}
		if o.Mustering() && p.free < class.Cost() || !o.order(p, campaign.ShipJob(class), false) {
			return
		}
		cubicles += class.Cubicles()
	}
}

// orderUnits fills a factory's turn. What does not fit is finished in the next, but starting forces must fit exactly.
func (o *officer) orderUnits(p *plant) {
	const leastToBegin, mostTries, batches = 10, 40, 5
	choices := o.goodBuys(p)
	if p.Kind == campaign.VehicleFactory {
		o.orderSundries(p)
	}
	batchTons := p.free / batches
	shuffled := o.whim.Perm(len(choices))
	for try := range mostTries {
		if p.free < leastToBegin || len(choices) == 0 {
			return
		}
		job := choices[shuffled[try%len(choices)]]
		if !o.Mustering() {
			o.order(p, o.forAReservist(choices, job), false)
			continue
		}
		job.Count = int(min(p.free, max(batchTons, o.Price(&job))) / o.Price(&job))
		if job.Count > 0 {
			o.order(p, job, false)
		}
	}
}

// goodBuys lists the better third of what a factory can build, each with the pilot that suits it.
// A place on a board and in a DropShip is worth some tons, so larger units are the better buy.
func (o *officer) goodBuys(p *plant) (jobs []campaign.Job) {
	const placeTons = 30
	for _, m := range o.Catalog(o.side, p.Kind) {
		if m.NeedsPilot() && !m.IsArtillery && !m.Modified && o.Knows(o.side, m) && m.Motion != rules.VTOL {
			jobs = append(jobs, trained(m))
		}
	}
	worth := func(j campaign.Job) float64 {
		return float64(o.Model(j.Model).Value(j.Skills)) / float64(o.Price(&j)+placeTons)
	}
	slices.SortStableFunc(jobs, func(a, b campaign.Job) int { return cmp.Compare(worth(b), worth(a)) })
	return jobs[:(len(jobs)+2)/3]
}

func trained(m *campaign.Model) campaign.Job {
	const worthPiloting = 60
	job := campaign.UnitJob(m.Name())
	job.Skills.Gunnery--
	if m.IsMech() && m.Tons >= worthPiloting {
		job.Skills.Piloting--
	}
	return job
}

// forAReservist is a job for a chassis that a pilot in reserve is waiting for, if there is one, or else the job given.
func (o *officer) forAReservist(choices []campaign.Job, otherwise campaign.Job) campaign.Job {
	for _, job := range choices {
		waiting := 0
		for _, pilot := range o.own().Reserve {
			if o.Seated(pilot, job.Model).Edge() > 0 {
				waiting++
			}
		}
		if waiting > o.untrainedOnOrder(o.Model(job.Model).Chassis) {
			return campaign.UnitJob(job.Model)
		}
	}
	return otherwise
}

func (o *officer) untrainedOnOrder(chassis string) (count int) {
	for _, id := range o.FactoriesOf(o.side) {
		for _, j := range o.Factories[id].Queue {
			if j.Product == campaign.NewUnit && j.Training() == 0 && o.Model(j.Model).Chassis == chassis {
				count += j.Count - j.Made
			}
		}
	}
	return count
}

// orderSundries now and then adds artillery, infantry, or defenses for a border world that has none.
func (o *officer) orderSundries(p *plant) {
	if p.free < campaign.DefenseLot || o.own().Kind != campaign.House {
		return
	}
	if o.Mustering() || o.oneIn(8) {
		o.order(p, campaign.UnitJob("Sniper Carrier"), false)
		o.order(p, campaign.UnitJob("Foot Platoon (SRM)"), false)
	}
	for _, at := range o.WorldsOf(o.side) {
		isPost := func(id campaign.UnitID) bool { return o.Model(o.Unit(id).Model).IsDefense() }
		if len(o.Targets(o.side, at)) > 0 && !slices.ContainsFunc(o.Garrison(o.side, at), isPost) && o.oneIn(3) {
			post := campaign.UnitJob("Gun Post")
			post.World = at
			o.order(p, post, false)
			return
		}
	}
}
