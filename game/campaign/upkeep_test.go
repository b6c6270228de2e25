package campaign

import (
	"testing"

	"mechduel/rules"
)

// hitPPC marks some of the three slots of the PPC in a 'Mech's right arm.
func hitPPC(slots int) func(*rules.Mech) {
	return func(m *rules.Mech) {
		for i, slot := range m.Design.Layout[rules.RA] {
			if slot.Name == "PPC" && slots > 0 {
				m.MarkCritical(rules.RA, i)
				slots--
			}
		}
	}
}

// Two thirds of seven tons is 4.67, and weights round up to the half ton.
func TestAPPCWithOneSlotLeftCostsFiveTons(test *testing.T) {
	t := newTable(test)
	id := t.post(kurita, "Luthien", warhammer)[0]
	t.harm(id, hitPPC(2))
	t.Sides[kurita].Stores.Parts = 4.5
	t.Dice.Give(3, 3)
	t.repair()
	equal(t, "still broken, with 4.5 tons", t.Unit(id).Damage != nil, true)
	t.Sides[kurita].Stores.Parts = 6
	t.Dice.Give(6, 6)
	t.repair()
	equal(t, "dice left, since a failed repair is not tried again", t.Dice.Unused(), 2)
	equal(t, "whole", t.Unit(id).Damage, nil)
	equal(t, "parts left", t.Sides[kurita].Stores.Parts, 1)
}

func TestRepairRolls(test *testing.T) {
	t := newTable(test)
	own := t.post(kurita, "Luthien", warhammer)[0]
	hired := t.post(tidewatch, "Terra", warhammer)[0]
	t.harm(own, hitPPC(3))
	t.harm(hired, hitPPC(3))
	t.Dice.Give(3, 4, 4, 4)
	t.repair()
	equal(t, "a House's, on a 7", t.Unit(own).Damage, nil)
	equal(t, "a mercenary's, on an 8", t.Needs(t.Unit(hired)).Parts, 7)
}

func TestWhatRepairsTake(test *testing.T) {
	t := newTable(test)
	ids := t.post(kurita, "Luthien", atlas, rifles, enforcer, atlas)
	t.harm(ids[0], func(m *rules.Mech) {
		m.Armor[rules.CT] -= 17
		m.Ammo[0].Shots = 0
	})
	t.harm(ids[1], func(m *rules.Mech) { m.Structure[rules.Troopers] = 21 })
	t.harm(ids[2], func(m *rules.Mech) { m.Armor[rules.CT] -= 16 })
	t.harm(ids[3], func(m *rules.Mech) { m.MarkCritical(rules.CT, 0) })
	needs := func(i int) Stores { return t.Needs(t.Unit(ids[i])) }
	equal(t, "17 points of armor", needs(0).Parts, 1.5)
	equal(t, "a bin", needs(0).Ammunition, 1)
	equal(t, "a quarter of a platoon of 7 tons", needs(1).Parts, 2)
	equal(t, "a ton and a tenth, on another House's design", needs(2).Parts, 1.5)
	equal(t, "a 300 engine, from the assault factory", needs(3).Limbs[AssaultFactory], 19)
	t.Sides[kurita].Stores = Stores{Parts: 100, Spares: map[string]int{"Engine 300": 1}}
	t.Dice.Give(4, 4)
	t.repair()
	equal(t, "with a salvaged engine", t.Unit(ids[3]).Damage, nil)
	equal(t, "spares left", len(t.Sides[kurita].Stores.Spares), 0)
	equal(t, "the one that waits for ammunition has its armor", t.Unit(ids[0]).Intact(), 100)
}

func TestPlatoonsCombine(test *testing.T) {
	t := newTable(test)
	ids := t.post(kurita, "Luthien", rifles, rifles, "Foot Platoon (MG)")
	for i, left := range []int16{20, 8, 5} {
		t.harm(ids[i], func(m *rules.Mech) { m.Structure[rules.Troopers] = left })
	}
	t.refuses(kurita, Combine{Into: ids[0], From: ids[2]}, Infantry, "same type")
	t.give(kurita, Combine{Into: ids[0], From: ids[1]})
	equal(t, "platoons", t.count(kurita, rifles), 1)
	equal(t, "at full strength", t.Unit(ids[0]).Damage, nil)
}

func TestPilotSwaps(test *testing.T) {
	t := newTable(test)
	for _, each := range []struct {
		from, to string
		lost     int
	}{
		{"Scorpion SCP-1N", "Scorpion SCP-1T", 0}, {wasp, locust, 1}, {wasp, griffin, 2}, {"Vedette", "Bulldog", 1},
		{"Harasser", "Bulldog", 2}, {wasp, "Bulldog", 3}, {"Bulldog", wasp, 3},
	} {
		ids := t.post(kurita, "Luthien", each.from, each.to)
		moved := t.Unit(ids[0]).Pilot.ID
		t.give(kurita, Swap{Unit: ids[1], Pilot: moved})
		equal(t, "who is in the "+each.to, t.Unit(ids[1]).Pilot.ID, moved)
		want := Skills{Gunnery: 3 + each.lost, Piloting: 3 + each.lost}
		equal(t, each.from+" to "+each.to, t.Unit(ids[1]).Pilot.Skills, want)
	}
	far := t.post(kurita, "Pesht", wasp)[0]
	t.refuses(kurita, Swap{Unit: far, Pilot: t.Units[0].Pilot.ID}, Pilots, "same world")
}

// prize is a unit that Kurita has just captured on Pesht.
func (t table) prize(model string) UnitID {
	const world = "Pesht"
	id := t.post(davion, world, model)[0]
	t.takePrize(t.Unit(id), kurita, t.world(world))
	t.Step = Repairing
	t.askForSalvage()
	return id
}

func TestKeepingAPrizeCostsATenthOrAFifth(test *testing.T) {
	t := newTable(test)
	common, own := t.prize(warhammer), t.prize(enforcer)
	t.give(kurita, Dispose{Unit: common, Fate: Kept}, Dispose{Unit: own, Fate: Kept})
	t.refuses(kurita, Dispose{Unit: common, Fate: Studied}, HouseDesigns, "already")
	t.Sides[kurita].Stores.Parts = 16.5
	t.runTo(Planning)
	equal(t, "left after 7 tons", t.Sides[kurita].Stores.Parts, 9.5)
	equal(t, "the Warhammer is fit", t.Unfit(t.Unit(common)), "")
	equal(t, "the Enforcer waits for 10", t.Unit(own).Prize, Refitting)
	equal(t, "Davion's pilots held", len(t.Sides[davion].Prisoners), 2)
	t.site("New Avalon", FactoryCity).Stock = 100
	before := t.Wealth(kurita)
	t.give(davion, Ransom{Pilot: t.Sides[davion].Prisoners[0].ID})
	equal(t, "the ransom of a 3/3", t.Wealth(kurita)-before, 10)
	equal(t, "Davion's reserve", len(t.Sides[davion].Reserve), 1)
}

func TestSalvageHelpsOnlyItsOwnWorldInItsTurn(test *testing.T) {
	t := newTable(test)
	far, near := t.post(kurita, "Luthien", atlas)[0], t.post(kurita, "Pesht", griffin)[0]
	t.harm(far, func(m *rules.Mech) { m.Armor[rules.CT] -= 16 })
	t.harm(near, func(m *rules.Mech) { m.Armor[rules.CT] -= 16 })
	t.prize(warhammer)
	t.runTo(Planning)
	equal(t, "the one beside it", t.Unit(near).Damage, nil)
	equal(t, "the other is still damaged", t.Unit(far).Damage != nil, true)
	stores := t.Sides[kurita].Stores
	equal(t, "half of 10 tons of armor, less one", stores.Parts, 4)
	equal(t, "its two tons of ammunition", stores.Ammunition, 2)
	equal(t, "PPCs", stores.Spares["PPC"], 2)
	equal(t, "engines", stores.Spares["Engine 280"], 1)
}

func TestStudyTakesFiveTurnsAndUpToThreeRolls(t *testing.T) {
	for name, each := range map[string]struct {
		dice  []rules.Die
		turns int
		knows bool
	}{
		"at once": {[]rules.Die{4, 5}, 5, true},
		"third":   {[]rules.Die{4, 4, 1, 1, 6, 3}, 7, true},
		"never":   {[]rules.Die{4, 4, 4, 4, 4, 4}, 7, false},
	} {
		t.Run(name, func(test *testing.T) {
			t := newTable(test)
			t.give(kurita, Dispose{Unit: t.prize(enforcer), Fate: Studied})
			t.runTo(Planning)
			t.site("Dieron", FactoryCity).Stock = 100
			t.Dice.Give(each.dice...)
			for range 9 {
				t.produce()
			}
			equal(t, "tons spent, at 5 a turn", 100-t.site("Dieron", FactoryCity).Stock, Tons(5*each.turns))
			equal(t, "can build it", t.Knows(kurita, t.Model(enforcer)), each.knows)
		})
	}
}

func TestTheHomeGuardHasFortyTonsATurn(test *testing.T) {
	t := newTable(test)
	t.Sides[kurita].Guard = []string{griffin, wasp}
	id := t.post(kurita, "Luthien", wasp)[0]
	t.Unit(id).Guard = true
	t.harm(id, func(m *rules.Mech) { m.Armor[rules.CT] = 0 })
	t.refuses(kurita, Move{From: t.world("Luthien"), To: t.world("Pesht"), Units: []UnitID{id}}, HomeGuard, "never")
	t.playTurns(1)
	equal(t, "mended with no parts", t.Unit(id).Damage, nil)
	equal(t, "toward the Griffin", t.Sides[kurita].Rebuilt, 39.5)
	t.playTurns(1)
	equal(t, "Griffins", t.count(kurita, griffin), 1)
}

func (t table) hireTidewatch(house SideID, post string, pay Tons) {
	t.Helper()
	t.receive(house, 500)
	t.give(house, Proposal{To: tidewatch, Pay: pay, Turns: 3, Post: t.world(post)})
}

func TestTheBestBidWinsAndIsPaid(test *testing.T) {
	t := newTable(test)
	t.Sides[tidewatch].Seat = Computer
	id := t.post(tidewatch, "Terra", many(10, atlas)...)[0]
	t.gatherIntelligence()
	equal(t, "4% of 1,000 tons", t.AskingPay(tidewatch, kurita), 40)
	t.hireTidewatch(liao, "Sian", 39.5)
	t.playTurns(1)
	equal(t, "employer, after a low bid", t.Banner(tidewatch), tidewatch)
	t.hireTidewatch(liao, "Sian", 45)
	t.hireTidewatch(kurita, "Pesht", 50)
	t.playTurns(1)
	equal(t, "employer", t.Banner(tidewatch), kurita)
	equal(t, "post", t.Unit(id).World, t.world("Pesht"))
	t.give(kurita, Move{From: t.world("Pesht"), To: t.world("Alya"), Units: []UnitID{id}})
	t.playTurns(2)
	equal(t, "three turns' pay", t.Wealth(tidewatch), 150)
	equal(t, "afterwards", t.Unit(id).World, t.world("Terra"))
	equal(t, "Reputation", t.Sides[tidewatch].Reputation, 1)
}

func TestABrokenContractStrandsTheOrders(test *testing.T) {
	t := newTable(test)
	id := t.post(tidewatch, "Terra", atlas)[0]
	t.hireTidewatch(kurita, "Gunzburg", 20)
	t.refuses(tidewatch, Answer{From: kurita, Yes: true}, Contracts, "no such offer")
	equal(t, "offers that it can see", len(t.SeenBy(tidewatch).Proposals), 0)
	t.playTurns(1)
	t.give(tidewatch, Answer{From: kurita, Yes: true})
	t.hireTidewatch(liao, "Sian", 30)
	t.playTurns(1)
	gunzburg := t.world("Gunzburg")
	t.give(kurita, Move{From: gunzburg, To: t.Targets(kurita, gunzburg)[0], Units: []UnitID{id}})
	t.give(tidewatch, Answer{From: liao, Yes: true})
	t.playTurns(1)
	equal(t, "where it went", t.Unit(id).World, t.world("Sian"))
	equal(t, "Kurita is told", t.logged("is called off"), true)
	equal(t, "Reputation", t.Sides[tidewatch].Reputation, -3)
	t.refuses(kurita, Proposal{To: tidewatch, Pay: 100, Turns: 1}, Contracts, "broken")
}

func TestPlansAreSoldOnlyByTheirHouse(test *testing.T) {
	t := newTable(test)
	t.Sides[davion].Seat = Computer
	t.receive(kurita, 1000)
	t.refuses(tidewatch, Gift{To: kurita, Chassis: "Enforcer"}, HouseDesigns, "only the House")
	t.give(kurita, Proposal{To: davion, Chassis: "Enforcer", Pay: 1000})
	t.runTo(Moving)
	equal(t, "Kurita can build it", t.Knows(kurita, t.Model(enforcer)), true)
	equal(t, "Davion has its income and the price", t.Wealth(davion), 1350+1000)
	t.runTo(Planning)
	t.refuses(kurita, Gift{To: liao, Chassis: "Enforcer"}, HouseDesigns, "only the House")
}
