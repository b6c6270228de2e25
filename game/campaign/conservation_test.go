package campaign_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	. "mechduel/game/campaign"
	"mechduel/game/campaign/staff"
	"mechduel/game/force"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

// books is everything that a campaign holds, counted from its state and from nothing that it reports.
type books struct {
	*Campaign
	// resources includes work on unfinished jobs.
	resources, stores Tons
	pilots            map[PilotID]Pilot
}

func count(t *testing.T, c *Campaign) books {
	b := books{Campaign: c.Clone(), pilots: map[PilotID]Pilot{}}
	enrol := func(p Pilot) {
		if _, twice := b.pilots[p.ID]; twice {
			t.Fatalf("%s is in two places", p.Name)
		}
		if p.ID != 0 {
			b.pilots[p.ID] = p
		}
	}
	for _, w := range c.Worlds {
		for _, site := range w.Sites {
			b.resources += site.Stock
		}
	}
	for _, f := range c.Factories {
		for _, job := range f.Queue {
			b.resources += job.Done
		}
	}
	for _, s := range c.Sides {
		b.resources += s.Treasury
		b.stores += s.Stores.Weight()
		for _, p := range s.Reserve {
			enrol(p)
		}
		for _, p := range s.Prisoners {
			enrol(p.Pilot)
		}
	}
	for _, u := range c.Units {
		enrol(u.Pilot)
	}
	return b
}

// allowed is what the rules let one event do.
type allowed struct {
	// resources is the change in them, less up to mayLose.
	resources, mayLose Tons
	// stores is the most that they may grow by. They may shrink only if mayUse is set.
	stores  Tons
	mayUse  bool
	newUnit func(*Unit) bool
	gone    func(*Unit) bool
	// builds allows new ships and trained pilots, and sinks lets ships be lost.
	builds, sinks bool
	// dead lists the pilots who may die in a unit that is not lost.
	dead []PilotID
}

// auditor plays a campaign with the staff's orders, some random ones and random battles, and checks each event.
type auditor struct {
	*testing.T
	*rand.Rand
	c *Campaign
	// seen counts the kinds of thing that have happened, to show that the checks had something to check.
	seen map[string]int
}

func (a *auditor) audit(event string, do func(), expect func(before, after books) allowed) {
	before := count(a.T, a.c)
	do()
	after := count(a.T, a.c)
	may := expect(before, after)
	fail := func(format string, values ...any) {
		a.Fatalf("turn %d, %s: %s", before.Turn, event, fmt.Sprintf(format, values...))
	}
	change := after.resources - before.resources
	if change > may.resources || change < may.resources-may.mayLose {
		fail("resources changed by %v, and should by %v", change, may.resources)
	}
	if change := after.stores - before.stores; change > may.stores || change < may.stores && !may.mayUse {
		fail("stores changed by %v, and should by %v", change, may.stores)
	}
	for _, u := range after.Units {
		if before.Unit(u.ID) == nil && (may.newUnit == nil || !may.newUnit(&u)) {
			fail("a %s has come from nowhere", u.Model)
		}
	}
	for _, u := range before.Units {
		now := after.Unit(u.ID)
		if now == nil && !after.Fallen(u.Side) && (may.gone == nil || !may.gone(&u)) {
			fail("a %s has vanished", u.Model)
		}
		_, lives := after.pilots[u.Pilot.ID]
		excused := now == nil || u.Pilot.Edge() <= 0 || slices.Contains(may.dead, u.Pilot.ID)
		if u.Pilot.ID != 0 && !lives && !excused {
			fail("%s has vanished", u.Pilot.Name)
		}
	}
	for id, p := range after.pilots {
		was, known := before.pilots[id]
		if !known && may.newUnit == nil || known && p.Edge() > was.Edge() {
			fail("%s has come from nowhere, or has improved", p.Name)
		}
	}
	for id, p := range before.pilots {
		_, lives := after.pilots[id]
		if !lives && !slices.ContainsFunc(before.Units, func(u Unit) bool { return u.Pilot.ID == id }) {
			fail("%s has vanished from a reserve or a prison", p.Name)
		}
	}
	for _, s := range before.Ships {
		if after.Ship(s.ID) == nil && !may.sinks && !after.Fallen(s.Side) {
			fail("a %s has vanished", s.Class)
		}
	}
	if len(after.Ships) > len(before.Ships) && !may.builds {
		fail("a ship has come from nowhere")
	}
}

// stripped is the stores that some units could be broken up for.
func stripped(c *Campaign, which func(*Unit) bool) (tons Tons) {
	for _, id := range c.UnitsWhere(which) {
		scrap := force.Strip(new(c.Sheet(c.Unit(id))))
		tons += scrap.Armor + scrap.Ammunition
	}
	return tons
}

func (a *auditor) plan() {
	for _, side := range a.c.Waiting() {
		for duty := range BattlesDuty {
			for range 8 {
				a.give(side, a.randomOrder(side))
			}
			a.audit("the staff's orders", func() {
				if _, err := staff.SeeTo(a.c, side, duty); err != nil {
					a.Fatal(err)
				}
			}, scrapping(side))
		}
		a.give(side, Seal{})
	}
}

func (a *auditor) give(side SideID, order Order) {
	kind := fmt.Sprintf("%T", order)
	if a.c.Check(side, order) == nil {
		a.seen[kind]++
		a.audit(kind, func() { _ = a.c.Give(side, order) }, scrapping(side))
	}
}

// scrapping is all that a side's orders may do to the books at once.
func scrapping(side SideID) func(before, after books) allowed {
	return func(before, after books) allowed {
		scrapped := func(u *Unit) bool { return u.Side == side && after.Unit(u.ID) == nil }
		return allowed{stores: stripped(before.Campaign, scrapped), gone: scrapped}
	}
}

func pick[T any](a *auditor, all []T) (one T) {
	if len(all) == 0 {
		return one
	}
	return all[a.IntN(len(all))]
}

func (a *auditor) randomOrder(side SideID) Order {
	c := a.c
	u := c.Unit(pick(a, c.UnitsWhere(func(u *Unit) bool { return u.Side == side })))
	if u == nil {
		return Recall{}
	}
	anywhere := WorldID(a.IntN(len(c.Worlds)))
	factory := pick(a, c.FactoriesOf(side))
	raid := Move{From: u.World, To: anywhere, Booty: Booty(1 + a.IntN(3))}
	raid.Units = c.Load(c.FreeShips(side, &raid), c.FreeUnits(side, &raid))
	raid.Ships = c.PickShips(side, &raid)
	return pick(a, []Order{
		raid,
		Scrap{Unit: u.ID},
		Swap{Unit: u.ID, Pilot: pick(a, c.Units).Pilot.ID},
		Swap{Unit: u.ID, Pilot: pick(a, c.Sides[side].Reserve).ID},
		Ransom{Pilot: pick(a, c.Sides[side].Prisoners).ID},
		Gift{To: pick(a, c.SideIDs()), Tons: Tons(a.IntN(40)) / 2},
		Gift{To: pick(a, c.SideIDs()), Unit: u.ID},
		Cancel{Factory: factory},
		SetDepot{World: anywhere},
		Build{Factory: factory, Job: UnitJob(pick(a, c.Catalog(side, FactoryKind(a.IntN(5)))).Name())},
		Build{Factory: factory, Job: c.FactoryJob(LightFactory, u.World, 2), Urgent: true},
	})
}

// spent is the price of all that is new, and of each project that has had its turn.
func spent(before, after books) (tons Tons) {
	for _, u := range after.Units {
		if before.Unit(u.ID) == nil {
			tons += after.Model(u.Model).Cost
		}
	}
	for id, p := range after.pilots {
		if _, known := before.pilots[id]; !known {
			tons += TrainingCost * Tons(p.Edge())
		}
	}
	for _, s := range after.Ships {
		if before.Ship(s.ID) == nil {
			tons += s.Class.Cost()
		}
	}
	for i, f := range before.Factories {
		for _, job := range f.Queue {
			if job.Product.IsProject() {
				tons += job.Tons * Tons(job.Count-job.Made)
			}
		}
		for _, job := range after.Factories[i].Queue {
			if job.Product.IsProject() {
				tons -= job.Tons * Tons(job.Count-job.Made)
			}
		}
	}
	return tons + after.stores - before.stores
}

func production(before, after books) allowed {
	may := allowed{resources: -spent(before, after), stores: after.stores - before.stores, builds: true}
	may.newUnit = func(*Unit) bool { return true }
	for _, w := range before.Worlds {
		center := w.Site(ResourceCenter)
		if center != nil && center.Holder != Nobody && (center.Taken == 0 || before.Turn >= center.Taken+2) {
			may.resources += w.Yield
		}
	}
	// A study that succeeds is spared its last two turns.
	for _, f := range before.Factories {
		for _, job := range f.Queue {
			if job.Product == Research && job.Made >= 4 {
				may.resources += job.Tons * Tons(job.Count-job.Made-1)
				may.mayLose += job.Tons * Tons(job.Count-job.Made-1)
			}
		}
	}
	return may
}

// fighting is what may follow from the moves or a battle: defenses fall with their site, and raids take their toll.
func fighting(before, after books) allowed {
	var raids []Move
	for _, assault := range before.Assaults {
		if assault.Raid != nil {
			raids = append(raids, assault.Raid.Move)
		}
	}
	for _, s := range before.Sides {
		raids = append(raids, slices.DeleteFunc(slices.Clone(s.Moves), func(m Move) bool { return m.Booty == NoRaid })...)
	}
	may := allowed{sinks: len(raids) > 0, mayUse: len(raids) > 0}
	for _, raid := range raids {
		may.mayLose += 10 * Tons(len(raid.Units))
	}
	for i, f := range before.Factories {
		for _, job := range f.Queue {
			if after.Factories[i].Owner != f.Owner && job.Product > NewShip {
				may.mayLose += job.Done
			}
		}
	}
	may.gone = func(u *Unit) bool {
		raider := slices.ContainsFunc(raids, func(m Move) bool { return slices.Contains(m.Units, u.ID) })
		return raider || before.Model(u.Model).IsDefense() && after.Worlds[u.World].Owner() != u.Side
	}
	return may
}

func (a *auditor) fight(b *Battle) {
	c := a.c
	setup := c.Setup(b)
	r := Result{Winner: Defending, Fired: slices.Repeat([]int{3}, len(setup.Batteries))}
	if a.Float64() < 0.1+0.8*c.OddsIn(b, Attacking) {
		r.Winner = Attacking
	}
	for _, e := range setup.Entrants {
		r.Units = append(r.Units, a.maul(e.Mech))
	}
	units := slices.Concat(b.Forces[Attacking].Units, b.Forces[Defending].Units)
	a.audit("a battle", func() {
		if err := c.Conclude(b, r); err != nil {
			a.Fatal(err)
		}
	}, func(before, after books) allowed {
		may := fighting(before, after)
		may.mayUse = true
		may.mayLose += 100 * Tons(len(b.Forces[Defending].Unfinished))
		otherwise := may.gone
		may.gone = func(u *Unit) bool {
			i := slices.Index(units, u.ID)
			return otherwise(u) || i >= 0 && (r.Units[i].Lost != 0 || before.Model(u.Model).IsDefense())
		}
		for i, id := range units {
			if r.Units[i].Pilot.Hits >= rules.PilotDead {
				may.dead = append(may.dead, before.Unit(id).Pilot.ID)
			}
		}
		return may
	})
	a.seen["battle"]++
}

func (a *auditor) maul(m rules.Mech) Ending {
	for range a.IntN(4) {
		at := pick(a, m.Design.HitLocations())
		if hit, _ := m.Absorb(at, false, false, a.IntN(40)); hit.StructureLeft == 0 && m.Design.HasPoints(at) {
			m.Sever(at)
		} else if hit.Structure > 0 && m.Design.IsMech() && at != rules.HD {
			m.MarkCritical(at, a.IntN(6))
		}
	}
	for i := range m.Ammo {
		m.Ammo[i].Shots /= 2
	}
	return Ending{Mech: m}
}

func repairs(before, after books) allowed {
	prize := func(u *Unit) bool { return u.Prize == Scrapped || u.Prize == Studied }
	may := allowed{mayUse: true, gone: prize, newUnit: func(u *Unit) bool { return u.Guard }}
	may.stores = stripped(before.Campaign, func(u *Unit) bool { return u.Prize == Scrapped })
	// Armor is always paid for, but by a Home Guard's allowance.
	for _, u := range before.Units {
		if now := after.Unit(u.ID); now != nil && !u.Guard && u.Damage != nil && now.Damage == nil {
			may.stores -= force.ToOverhaul(u.Damage).ArmorTons() + force.ToReload(u.Damage)
		}
	}
	return may
}

func (a *auditor) step() {
	c := a.c
	expect := func(_, _ books) allowed { return allowed{} }
	switch c.Step {
	case Planning:
		a.plan()
	case Producing:
		expect = production
	case Moving:
		expect = fighting
	case Fighting:
		for len(c.Battles()) > 0 {
			a.fight(c.Battles()[0])
		}
	case Repairing:
		for _, side := range c.Waiting() {
			a.seen["prize"] += len(c.Prizes(side))
			_, _ = staff.SeeTo(c, side, SalvageDuty)
			_ = c.Give(side, Seal{})
		}
		expect = repairs
	default:
	}
	a.audit(c.Step.String(), func() {
		if !c.Proceed() {
			a.Fatalf("turn %d is stuck at %s", c.Turn, c.Step)
		}
	}, expect)
}

// reload goes on from the campaign's file, which must hold all of it.
func (a *auditor) reload() {
	data, err := a.c.Write()
	if err == nil {
		a.c, err = Read(textfile.File{Name: "war", Text: string(data)})
	}
	if err != nil {
		a.Fatal(err)
	}
	if again, _ := a.c.Write(); !bytes.Equal(data, again) {
		a.Fatal("the file has changed in being read")
	}
}

func TestNothingIsMadeOrLostOutsideTheRules(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			terms := UsualTerms(seed == 0)
			terms.Buildup = 5
			terms.Turns = 12
			c, err := staff.Begin(terms, UsualSeats(terms.Short), seed)
			if err != nil || staff.PlayTurn(c) != nil {
				t.Fatal(err)
			}
			a := &auditor{T: t, Rand: rand.New(rand.NewPCG(seed, 1)), c: c, seen: map[string]int{}}
			for !a.c.Over() {
				a.step()
				if a.IntN(12) == 0 {
					a.reload()
				}
			}
			a.seen["raid"] = a.c.Tally.Raids
			for _, kind := range []string{"battle", "prize", "raid", "campaign.Scrap", "campaign.Swap", "campaign.Gift"} {
				if a.seen[kind] == 0 {
					t.Errorf("there was no %s to check", kind)
				}
			}
		})
	}
}
