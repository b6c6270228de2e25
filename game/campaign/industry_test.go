package campaign

import (
	"slices"
	"testing"

	"mechduel/game/roster"
	"mechduel/rules"
	"mechduel/rules/construct"
)

// The example's lines come to 975 tons with a Panther of 30. It weighs 35, so they come to 980.
func TestTheThousandTonProductionTurn(test *testing.T) {
	t := newTable(test)
	t.site("Luthien", FactoryCity).Stock = 100 + 520 + 20 + 20 + 20
	t.site("Benjamin", FactoryCity).Stock = 75
	t.site("Dieron", FactoryCity).Stock = 100
	t.site("Rasalhague", FactoryCity).Stock = 85
	t.site("Pesht", FactoryCity).Stock = 60
	equal(t, "resources", t.Wealth(kurita), 1000)
	grasshopper := UnitJob("Grasshopper GHR-5H")
	grasshopper.Skills.Gunnery = 3
	t.build(kurita, AssaultFactory, UnitJob(atlas))
	t.build(kurita, HeavyFactory, grasshopper)
	t.build(kurita, MediumFactory, UnitJob("Phoenix Hawk PXH-1"), UnitJob("Shadow Hawk SHD-2H"))
	t.build(kurita, LightFactory, times(2, UnitJob(locust)), UnitJob(panther), ExpansionJob(10))
	t.build(kurita, VehicleFactory, UnitJob("LRM Carrier"))
	t.build(kurita, Shipyard, StoresJob(Ammunition, 20), StoresJob(Parts, 20), ShipJob(Leopard))
	t.give(kurita, Allot{Factory: t.factory(kurita, Shipyard), Tons: 560})
	t.produce()
	equal(t, "stockpiled", t.Wealth(kurita), 20)
	equal(t, "units", t.CensusOf(kurita), Census{Units: 8, Tons: 100 + 70 + 45 + 55 + 40 + 35 + 60})
	equal(t, "the Grasshopper's pilot", t.Units[1].Pilot.Skills, Skills{Gunnery: 3, Piloting: 4})
	equal(t, "the Atlas's pilot", t.Units[0].Pilot.Skills, Skills{Gunnery: 4, Piloting: 4})
	equal(t, "work on the Leopard", t.Factories[t.factory(kurita, Shipyard)].Queue[0].Done, 520)
	equal(t, "ships", len(t.Ships), 0)
	equal(t, "turns of expansion", t.Factories[t.factory(kurita, LightFactory)].Queue[0].Made, 1)
	equal(t, "parts", t.Sides[kurita].Stores.Parts, 20)
	equal(t, "ammunition", t.Sides[kurita].Stores.Ammunition, 20)
}

func TestTenTonsForFiveTurnsMakeA110TonFactory(test *testing.T) {
	t := newTable(test)
	heavy := t.factory(kurita, HeavyFactory)
	t.supply(kurita)
	t.refuses(kurita, Build{Factory: heavy, Job: ExpansionJob(10.5)}, Expansion, "10 t a turn")
	t.build(kurita, HeavyFactory, ExpansionJob(10))
	t.refuses(kurita, Build{Factory: heavy, Job: ExpansionJob(1)}, Expansion, "a tenth")
	t.playTurns(4)
	equal(t, "after four turns", t.Factories[heavy].Capacity, 100)
	t.playTurns(1)
	equal(t, "after five", t.Factories[heavy].Capacity, 110)
}

func TestANewFactoryHasHalfItsInvestment(test *testing.T) {
	t := newTable(test)
	t.supply(kurita)
	t.build(kurita, HeavyFactory, t.FactoryJob(LightFactory, t.world("Benjamin"), 10))
	t.build(kurita, MediumFactory, t.FactoryJob(VehicleFactory, t.world("Gunzburg"), 12))
	abroad := Build{Factory: t.factory(kurita, LightFactory), Job: t.FactoryJob(LightFactory, t.world("Skye"), 5)}
	t.refuses(kurita, abroad, Expansion, "spaceport")
	t.playTurns(5)
	equal(t, "the example's light factory", t.factoryAt(t.world("Benjamin"), LightFactory).Capacity, 5)
	t.playTurns(4)
	equal(t, "a city on a bare world, after nine turns", t.site("Gunzburg", FactoryCity), nil)
	t.playTurns(1)
	equal(t, "its factory, after ten", t.factoryAt(t.world("Gunzburg"), VehicleFactory).Capacity, 6)
	equal(t, "its sites", len(t.Worlds[t.world("Gunzburg")].Sites), 3)
}

func TestWhatHoldsAFactoryBack(test *testing.T) {
	t := newTable(test)
	t.supply(kurita)
	t.supply(steiner)
	ace := UnitJob(griffin)
	ace.Skills = Skills{Gunnery: 2, Piloting: 4}
	other := UnitJob(warhammer)
	other.Skills = Skills{Gunnery: 2, Piloting: 2}
	t.build(kurita, LightFactory, times(3, UnitJob(locust)), UnitJob(wasp))
	t.build(kurita, HeavyFactory, other)
	t.build(kurita, MediumFactory, ace)
	t.build(kurita, VehicleFactory, times(3, UnitJob("Harasser")), UnitJob("Hetzer"))
	t.build(steiner, VehicleFactory, times(9, UnitJob("Savannah Master")), UnitJob(rifles))
	t.produce()
	equal(t, "Locusts", t.count(kurita, locust), 2)
	equal(t, "the Wasp after them", t.count(kurita, wasp), 1)
	equal(t, "the first elite's 'Mech, at 70 + 20 tons", t.count(kurita, warhammer), 1)
	equal(t, "the second elite's", t.count(kurita, griffin), 0)
	equal(t, "hovercraft of 25 tons, in 40% of 125", t.count(kurita, "Harasser"), 2)
	equal(t, "the Hetzer after them", t.count(kurita, "Hetzer"), 1)
	equal(t, "vehicles of 5 tons", t.count(steiner, "Savannah Master"), 5)
	equal(t, "infantry, which is no vehicle", t.count(steiner, rifles), 1)

	other.Skills.Gunnery = 1
	t.refuses(kurita, Build{Factory: t.factory(kurita, HeavyFactory), Job: other}, Pilots, "2/2")
	t.refuses(kurita, Build{Factory: t.factory(kurita, HeavyFactory), Job: UnitJob(atlas)}, Production, "assault")
	t.refuses(kurita, Build{Factory: t.factory(kurita, MediumFactory), Job: UnitJob(enforcer)}, HouseDesigns, "Davion")
	t.refuses(kurita, Build{Factory: t.factory(liao, HeavyFactory), Job: UnitJob(warhammer)}, Production, "not one of")
	t.refuses(kurita, Build{Factory: t.factory(kurita, Shipyard), Job: StoresJob(Limbs, 5)}, Production, "limbs")
}

func TestAStandingOrderIsMadeEachTurn(test *testing.T) {
	t := newTable(test)
	t.supply(kurita)
	job := UnitJob(wasp)
	job.Repeat = true
	t.build(kurita, LightFactory, job)
	t.playTurns(3)
	equal(t, "Wasps", t.count(kurita, wasp), 3)
}

func TestAMiniatureIsWorthAPoint(test *testing.T) {
	terms := UsualTerms(false)
	terms.Miniatures = true
	t := tableFor(test, terms, Houses)
	job := UnitJob(wasp)
	job.Skills = Skills{Gunnery: 3, Piloting: 3}
	equal(t, "two points", t.Price(&job), 30)
	job.Miniature = true
	equal(t, "one of them free", t.Price(&job), 25)
	t.build(kurita, LightFactory, job)
}

func modifiedWasp(model string) rules.Blueprint {
	b := catalog()[wasp].Blueprint
	b.Model = model
	return b
}

func TestModifiedUnitsGetATenthOfAFactory(test *testing.T) {
	terms := UsualTerms(false)
	terms.Judged = true
	t := tableFor(test, terms, Houses)
	t.supply(kurita)
	t.give(kurita, Adopt{Design: modifiedWasp("Mine")})
	t.refuses(kurita, Adopt{Design: modifiedWasp("Mine")}, ModifiedUnits, "already called")
	t.refuses(kurita, Adopt{Design: roster.Open(nil).Find("AS7-K").Blueprint}, ProhibitedItems, "Star League")
	overweight := modifiedWasp("Fat")
	overweight.Walk = 9
	t.refuses(kurita, Adopt{Design: overweight}, ModifiedUnits, "not a legal design")
	t.refuses(liao, Build{Factory: t.factory(liao, LightFactory), Job: UnitJob("Wasp Mine")}, ModifiedUnits, "else's")
	t.build(kurita, LightFactory, UnitJob("Wasp Mine"))
	t.playTurns(1)
	equal(t, "work before approval", t.Factories[t.factory(kurita, LightFactory)].Queue[0].Done, 0)
	if err := t.Correct(Approve{Model: "Wasp Mine"}); err != nil {
		t.Fatal(err)
	}
	t.playTurns(1)
	equal(t, "a turn's work", t.Factories[t.factory(kurita, LightFactory)].Queue[0].Done, 10)
	t.playTurns(1)
	equal(t, "after two", t.count(kurita, "Wasp Mine"), 1)
}

func TestResourcesNeedASpaceport(test *testing.T) {
	t := newTable(test)
	equal(t, "a House's income", t.Income(kurita), 500+150+100+50+50+200+3*100)
	t.site("Iljima", Spaceport).Holder = steiner
	t.give(kurita, SetDepot{World: t.world("Pesht")}, Allot{Factory: t.factory(kurita, Shipyard), Tons: 200})
	t.playTurns(1)
	equal(t, "left on Iljima", t.site("Iljima", ResourceCenter).Stock, 200)
	equal(t, "for the capital's two factories", t.site("Luthien", FactoryCity).Stock, 100+200)
	equal(t, "at the depot", t.site("Pesht", FactoryCity).Stock, 1350-200-300-100-120-100)
}

func TestInfantryCosts(t *testing.T) {
	for name, want := range map[string]Tons{
		rifles: 7, "Foot Platoon (SRM)": 14, "Motorized Platoon (MG)": 30, "Motorized Platoon (Laser)": 28,
		"Jump Platoon (SRM)": 33, "Foot Platoon (Flamer, Anti-'Mech)": 20,
	} {
		if got := catalog()[name].Cost; got != want {
			t.Errorf("%s costs %v, want %v", name, got, want)
		}
	}
}

func TestTheCatalog(t *testing.T) {
	var chassis []string
	for _, m := range catalog() {
		chassis = append(chassis, m.Chassis)
		if m.Tech == rules.Clan || m.DoubleSinks || m.Cost == 0 || m.Value(Recruit()) == 0 {
			t.Errorf("the %s should not be on offer", m.Name())
		}
	}
	for _, own := range HouseChassis() {
		if !slices.Contains(chassis, own) {
			t.Errorf("nobody can build the %s", own)
		}
	}
	for name, tons := range map[string]float64{
		"Dragon DRG-1N": 60, "Wolfhound WLF-1": 35, "Raven RVN-4X": 35, "Grasshopper GHR-5H": 70,
	} {
		if figures := construct.Appraise(catalog()[name].Design); len(figures.Flaws) > 0 || figures.Weight != tons {
			t.Errorf("the %s: %+v", name, figures)
		}
	}
	if !catalog()["Long Tom Carrier"].IsArtillery || catalog()["Sniper Carrier"].Piece != rules.Sniper {
		t.Error("the gun carriers are not artillery")
	}
}

func TestTheStarMap(test *testing.T) {
	t := newTable(test)
	equal(t, "worlds, with Terra", len(t.Worlds), 61)
	for _, house := range t.SideIDs()[:Houses] {
		var neighbours SideSet
		routes := 0
		for _, at := range t.WorldsOf(house) {
			for _, target := range t.Targets(house, at) {
				neighbours |= setOf(t.Worlds[target].Owner())
				routes++
			}
		}
		equal(t, "worlds", len(t.WorldsOf(house)), 12)
		equal(t, "neighbours", len(slices.DeleteFunc(t.SideIDs(), func(id SideID) bool { return !neighbours.Has(id) })), 2)
		equal(t, "routes to them, as for every House", routes, 8)
		equal(t, "enemies in reach of the capital", len(t.Targets(house, t.Sides[house].Capital)), 0)
		for _, near := range t.Targets(Nobody, t.Sides[house].Capital) {
			equal(t, "enemies in reach of its neighbour", len(t.Targets(house, near)), 0)
		}
	}
}

func TestStartingForces(test *testing.T) {
	c, err := New(UsualTerms(false), slices.Repeat([]Seat{AtScreen}, MostSides), 3)
	if err != nil {
		test.Fatal(err)
	}
	t := table{test, c}
	equal(t, "a House's resources", t.Wealth(kurita), 15*1350)
	equal(t, "a mercenary's", t.Wealth(tidewatch), 1600)
	fleet := t.ShipsWhere(func(s *Ship) bool { return s.Side == liao })
	equal(t, "free ships", t.DescribeShips(fleet), "Overlord, Union, 2 Leopard")
	light := t.factory(kurita, LightFactory)
	post := UnitJob("Gun Post")
	t.give(kurita, Adopt{Design: modifiedWasp("Mine")})
	t.refuses(kurita, Build{Factory: light, Job: ExpansionJob(5)}, StartingForces, "grow")
	t.refuses(kurita, Build{Factory: t.factory(kurita, VehicleFactory), Job: post}, StartingForces, "fixed defenses")
	t.refuses(kurita, Build{Factory: light, Job: times(9, UnitJob("Wasp Mine"))}, StartingForces, "at most 8")
	t.build(kurita, LightFactory, times(8, UnitJob("Wasp Mine")), times(99, UnitJob(locust)))
	t.build(kurita, AssaultFactory, times(3, UnitJob(atlas)))
	t.playTurns(1)
	equal(t, "turn", t.Turn, 1)
	equal(t, "modified", t.count(kurita, "Wasp Mine"), 8)
	inField := func(u *Unit) bool { return u.Side == kurita && u.Model == locust && !u.Guard }
	equal(t, "Locusts, in the rest of 1,500 tons", len(t.UnitsWhere(inField)), 67)
	for skill, id := range t.UnitsWhere(func(u *Unit) bool { return u.Model == atlas }) {
		equal(t, "a leader", t.Unit(id).Pilot.Skills, Skills{Gunnery: skill, Piloting: skill})
	}
	tons, edge := 0, 0
	guard := t.UnitsWhere(func(u *Unit) bool { return u.Side == marik && u.Guard && u.World == t.world("Atreus") })
	for _, id := range guard {
		tons += t.Model(t.Unit(id).Model).Tons
		edge += t.Unit(id).Pilot.Edge()
	}
	equal(t, "the Home Guard's 'Mechs", len(guard), 12)
	equal(t, "their tons", tons, 400)
	equal(t, "their points of skill", edge, 4+11*2)
	equal(t, "lots of defenses", t.count(marik, "Gun Post")+t.count(marik, "Missile Post"), 11+2)
}

func TestTheShortCampaign(test *testing.T) {
	c, err := New(UsualTerms(true), slices.Repeat([]Seat{AtScreen}, 6), 3)
	if err != nil {
		test.Fatal(err)
	}
	t := table{test, c}
	equal(t, "worlds", len(t.Worlds), 6+3)
	equal(t, "to start with", t.Wealth(0), 1600)
	equal(t, "a home's yield", t.Income(0), 300)
	equal(t, "a resource planet's", t.Worlds[t.world("Lode")].Yield, 700)
	equal(t, "factories", len(t.FactoriesOf(0)), 6)
	equal(t, "targets", len(t.Targets(0, 0)), 8)
	ships := t.ShipsWhere(func(s *Ship) bool { return s.Side == 0 })
	equal(t, "ships", t.DescribeShips(ships), "2 Leopard, Oreship")
	t.playTurns(1)
	equal(t, "'Mechs aboard", len(t.Load(ships, t.post(0, "Cinder", many(12, wasp)...))), 8)
	t.build(0, AssaultFactory, UnitJob("Zeus ZEU-6S"))
	t.build(0, Shipyard, ShipJob(Union))
	t.produce()
	equal(t, "left of 1,900 tons, after a turn's limit", t.Wealth(0), 900)
}
