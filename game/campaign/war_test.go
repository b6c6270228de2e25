package campaign

import (
	"slices"
	"testing"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

// invade has Kurita land some units on a world, from a base that it is given nearby.
func (t table) invade(world string, models ...string) {
	t.Helper()
	to := t.world(world)
	from := t.WorldsWhere(func(at WorldID) bool {
		return at != to && !t.IsCapital(at) && t.Distance(at, to) <= AttackRange && len(t.Worlds[at].Sites) > 0
	})[0]
	for place := range t.Worlds[from].Sites {
		t.handOver(from, place, kurita)
	}
	base := t.Worlds[from].Name
	units := t.post(kurita, base, models...)
	t.give(kurita, Move{From: from, To: to, Units: units, Ships: t.dock(kurita, base, Overlord)})
	t.runTo(Fighting)
}

func TestDropShipsAndJumpRange(test *testing.T) {
	t := newTable(test)
	luthien, gunzburg := t.world("Luthien"), t.world("Gunzburg")
	leopard := t.dock(kurita, "Pesht", Leopard)
	aboard := func(models ...string) int { return len(t.Load(leopard, t.post(kurita, "Alya", models...))) }
	equal(t, "'Mechs", aboard(many(9, wasp)...), 4)
	equal(t, "vehicles of 50 tons", aboard(many(9, "Vedette")...), 8)
	equal(t, "vehicles of 60 tons", aboard(many(9, "Bulldog")...), 4)
	equal(t, "'Mechs, and VTOLs in the fighter bays", aboard(slices.Concat(many(4, wasp), many(3, "Warrior H-7"))...), 6)

	home, border := t.post(kurita, "Luthien", many(5, wasp)...), t.post(kurita, "Gunzburg", wasp)
	target := t.Targets(kurita, gunzburg)[0]
	t.refuses(kurita, Move{From: luthien, To: gunzburg, Units: home, Ships: leopard}, DropShips, "4 of the 5")
	t.refuses(kurita, Move{From: luthien, To: target, Units: home[:1], Ships: leopard}, Movement, "reaches 48")
	t.refuses(kurita, Move{From: gunzburg, To: target, Units: border, Ships: leopard}, Movement, "must begin the turn")
	t.refuses(kurita, Move{From: gunzburg, To: t.world("Terra"), Units: border}, Invasions, "Terra")
	t.give(kurita, Move{From: luthien, To: gunzburg, Units: home[:4], Ships: leopard})
	t.refuses(kurita, Move{From: luthien, To: gunzburg, Units: home[4:], Ships: leopard}, DropShips, "one load")
	t.playTurns(1)
	equal(t, "on Gunzburg", len(t.Garrison(kurita, gunzburg)), 5)
	equal(t, "the ship", t.Ship(leopard[0]).World, gunzburg)
}

func TestAFactoryIsReachedThroughItsPerimeter(test *testing.T) {
	t := newTable(test)
	t.post(steiner, "Skye", griffin, "Gun Post")
	heavy := t.factory(steiner, HeavyFactory)
	t.site("Skye", FactoryCity).Stock = 40
	t.build(steiner, HeavyFactory, UnitJob(warhammer), StoresJob(Parts, 5))
	t.invade("Skye", atlas)
	for _, want := range []string{"perimeter", "spaceport", "resource center"} {
		equal(t, "place", t.Place(t.battle()), "Skye's "+want)
		equal(t, "defenders", len(t.battle().Forces[Defending].Units), 1)
		t.win(Attacking)
	}
	defenders := t.Setup(t.battle()).Entrants[1:]
	equal(t, "defenders of the city, with the post and the Warhammer", len(defenders), 3)
	half := defenders[2].Mech
	equal(t, "its armor", int(half.Armor[rules.CT]), half.Design.Plate[rules.CT]/2)
	equal(t, "one PPC in two", half.WeaponOut(0) != half.WeaponOut(1), true)
	t.win(Attacking)
	t.runTo(Repairing)
	equal(t, "owner", t.Worlds[t.world("Skye")].Owner(), kurita)
	equal(t, "the Griffin, with no ship to leave in", t.count(kurita, griffin), 1)
	equal(t, "what is left of the queue", len(t.Factories[heavy].Queue), 1)

	t.runTo(Planning)
	equal(t, "stock in the turn of capture, which is only what was mined", t.site("Skye", FactoryCity).Stock, 0)
	t.playTurns(1)
	equal(t, "stock in the turn after", t.site("Skye", FactoryCity).Stock, 100)
	equal(t, "Warhammers then", t.count(kurita, warhammer), 0)
	t.playTurns(1)
	equal(t, "Warhammers in the turn after that", t.count(kurita, warhammer), 1)
}

func TestStackingAndSupport(test *testing.T) {
	t := newTable(test)
	t.Sides[steiner].Stores.Ammunition = 10
	t.post(steiner, "Tharkad", many(26, wasp)...)
	for range 3 {
		t.post(steiner, "Tharkad", "Gun Post", "LRM Carrier", "Sniper Carrier")
	}
	for _, id := range t.post(steiner, "Tharkad", many(12, locust)...) {
		t.Unit(id).Guard = true
	}
	t.invade("Tharkad", many(30, wasp)...)
	for range 3 {
		t.give(steiner, Disengage{World: t.world("Tharkad")})
	}
	t.refuses(steiner, Disengage{World: t.world("Tharkad")}, HomeGuard, "capital")
	b := t.battle()
	attack, defense := b.Forces[Attacking], b.Forces[Defending]
	equal(t, "attackers, and those that wait", [...]int{len(attack.Units), len(attack.Waiting)}, [...]int{24, 6})
	equal(t, "defenders, with the Guard and two free posts", len(defense.Units), 24+12+2)
	equal(t, "support", len(defense.Support), 2+2)
	dice := t.BattleDice(b)
	if _, _, err := game.Start(t.Setup(b), &dice); err != nil {
		t.Fatal(err)
	}
	result := t.unharmed(b, Defending)
	result.Fired = []int{2, 2, 10, 5}
	t.conclude(b, result)
	equal(t, "ammunition, after 12 LRM 20 flights and 15 shells", t.Sides[steiner].Stores.Ammunition, 10-2-1-0.5)
	equal(t, "the second wave", len(t.battle().Forces[Attacking].Units), 6)
	t.win(Defending)
	t.runTo(Planning)
	equal(t, "contested", t.Worlds[t.world("Tharkad")].Contested(), true)
}

func TestWhatBecomesOfTheLosers(test *testing.T) {
	t := newTable(test)
	losers := t.post(steiner, "Zwenkau", many(9, griffin)...)
	t.dock(steiner, "Zwenkau", Leopard)
	t.invade("Zwenkau", atlas)
	b := t.battle()
	r := t.unharmed(b, Attacking)
	for slot := range 3 {
		r.Units[1].MarkCritical(rules.CT, slot)
	}
	r.Units[2].Sever(rules.HD)
	r.Units[3].Sever(rules.LL)
	r.Units[3].Sever(rules.RL)
	r.Units[0].Armor[rules.CT] = 1
	t.conclude(b, r)
	t.runTo(Repairing)
	equal(t, "three engine hits", t.Unit(losers[0]), nil)
	equal(t, "prizes: headless, legless, and two left behind", len(t.Prizes(kurita)), 4)
	equal(t, "lifted off", t.count(steiner, griffin), 4)
	equal(t, "prisoners, of five pilots lost", len(t.Sides[steiner].Prisoners), 4)
	equal(t, "the winner's damage", t.Unit(b.Forces[Attacking].Units[0]).Damage.Armor[rules.CT], 1)
	if t.Conclude(b, r) == nil {
		t.Error("a result was taken twice")
	}
}

func TestAHouseFallsWithItsCapital(test *testing.T) {
	t := newTable(test)
	t.post(steiner, "Zwenkau", wasp)
	t.invade("Tharkad", wasp)
	t.runTo(Planning)
	equal(t, "fallen", t.Fallen(steiner), true)
	equal(t, "its units", t.count(steiner, wasp), 0)
	equal(t, "its worlds", t.Worlds[t.world("Zwenkau")].Owner(), Nobody)
	t.Terms.Turns = t.Turn
	t.playTurns(1)
	equal(t, "the winner, by production", t.Winner, kurita)
}

func TestASiteKeepsItsMap(test *testing.T) {
	t := newTable(test)
	sheet := func(attacker SideID, number int) *maps.Sheet {
		b := &Battle{Number: number, World: t.world("Sian"), Site: 3, Sides: [...]SideID{attacker, liao}}
		return t.Setup(b).Sheet
	}
	first, again, turned := sheet(kurita, 1), sheet(steiner, 2), sheet(marik, 3)
	halls := 0
	for h := range first.Hexes() {
		opposite := maps.Hex{Col: int16(first.Width) + 1 - h.Col, Row: int16(first.Height) + 1 - h.Row}
		if first.At(h) != again.At(h) || first.At(h) != turned.At(opposite) {
			t.Fatalf("hex %s has changed", h)
		}
		if c := first.At(h); c.Impassable && !c.Targetable() && c.Height == 3 {
			halls++
		}
	}
	equal(t, "hexes of factory", halls, 6)
}

func (t table) raid(booty Booty, world string) Move {
	units := t.post(kurita, "Caldrea", atlas, atlas, griffin, locust)
	ships := t.dock(kurita, "Caldrea", Union, Union)
	return Move{From: t.world("Caldrea"), To: t.world(world), Units: units, Ships: ships, Booty: booty}
}

func TestWhatARaidNeeds(test *testing.T) {
	t := newTable(test)
	m := t.raid(Ore, "Skye")
	with := func(change func(*Move)) Move {
		changed := m
		change(&changed)
		return changed
	}
	t.refuses(kurita, with(func(m *Move) { m.Ships = m.Ships[:1] }), Raids, "24 cubicles")
	t.refuses(kurita, with(func(m *Move) { m.Ships = t.dock(kurita, "Caldrea", Overlord) }), Raids, "Overlord")
	t.refuses(kurita, with(func(m *Move) { m.To = t.world("Sian") }), Raids, "reaches 128")
	t.refuses(kurita, with(func(m *Move) { m.To = t.world("Zwenkau") }), Raids, "no resource center")
	equal(t, "two Atlases and a Griffin carry, and a Locust has no hands", t.Carry(m.Units), 10+10+5.5)
}

func TestTheRaidTables(t *testing.T) {
	for name, each := range map[string]struct {
		dice                   []rules.Die
		home, taken            Tons
		units, ships, captured int
	}{
		"as planned":            {[]rules.Die{2}, 25.5, 25.5, 4, 2, 0},
		"noticed, and escapes":  {[]rules.Die{6, 3}, 25.5, 25.5, 4, 2, 0},
		"destroyed going out":   {[]rules.Die{6, 4, 2}, 13, 25.5, 2, 1, 0},
		"surrenders going out":  {[]rules.Die{6, 6, 3}, 0, 0, 2, 1, 2},
		"destroyed on the way":  {[]rules.Die{1, 1}, 0, 0, 2, 1, 0},
		"surrenders on the way": {[]rules.Die{1, 6}, 0, 0, 2, 1, 2},
	} {
		t.Run(name, func(test *testing.T) {
			t := newTable(test)
			t.give(kurita, t.raid(Ore, "Skye"))
			t.runTo(Moving)
			t.Dice.Give(each.dice...)
			t.runTo(Repairing)
			equal(t, "brought home", t.Wealth(kurita)-1350, each.home)
			equal(t, "taken", 1350-t.Wealth(steiner), each.taken)
			equal(t, "raiders home", len(t.Garrison(kurita, t.world("Caldrea"))), each.units)
			equal(t, "ships home", len(t.ShipsWhere(func(s *Ship) bool { return s.Side == kurita })), each.ships)
			equal(t, "captured", len(t.Prizes(steiner)), each.captured)
			equal(t, "dice left", t.Dice.Unused(), 0)
		})
	}
}

func TestRaidersFightForPartsAndAnUnfinishedUnit(test *testing.T) {
	t := newTable(test)
	t.Sides[steiner].Stores.Parts = 100
	t.site("Skye", FactoryCity).Stock = 20
	t.build(steiner, HeavyFactory, UnitJob(warhammer))
	t.post(steiner, "Skye", wasp)
	t.give(kurita, t.raid(SpareParts, "Skye"))
	t.runTo(Moving)
	t.Dice.Give(3)
	t.runTo(Fighting)
	equal(t, "goal", t.Setup(t.battle()).Mission.Goal, game.CarryOff)
	t.win(Attacking)
	equal(t, "work carried off", t.Factories[t.factory(kurita, HeavyFactory)].Queue[0].Done, 20)
	equal(t, "work left", t.Factories[t.factory(steiner, HeavyFactory)].Queue[0].Done, 0)
	equal(t, "parts, in the room left", t.Sides[kurita].Stores.Parts, 5.5)
	equal(t, "the city's holder", t.site("Skye", FactoryCity).Holder, steiner)
}

func TestAWorldIsInDangerUntilHelpIsOnTheWay(test *testing.T) {
	t := newTable(test)
	gunzburg := t.world("Gunzburg")
	enemy := t.Targets(kurita, gunzburg)[0]
	t.post(davion, t.Worlds[enemy].Name, many(4, wasp)...)
	help := t.post(kurita, "Luthien", many(4, atlas)...)
	t.gatherIntelligence()
	isGunzburg := func(d Danger) bool { return d.World == gunzburg && d.From == enemy }
	equal(t, "in danger", slices.ContainsFunc(t.Dangers(kurita), isGunzburg), true)
	t.give(kurita, Move{From: t.world("Luthien"), To: gunzburg, Units: help, Ships: t.dock(kurita, "Luthien", Leopard)})
	equal(t, "with four Atlases coming", slices.ContainsFunc(t.Dangers(kurita), isGunzburg), false)
}

func TestFixedDefensesStandByTheirInstallation(test *testing.T) {
	t := newTable(test)
	t.post(steiner, "Zwenkau", "Gun Post", "Missile Post")
	t.invade("Zwenkau", atlas)
	setup := t.Setup(t.battle())
	for _, post := range setup.Entrants[1:] {
		near := false
		for h := range setup.Sheet.Hexes() {
			near = near || setup.Sheet.At(h).Impassable && h.Distance(post.Mech.At.Hex) <= 6
		}
		equal(t, post.Name+" is near the spaceport", near, true)
	}
}
