package campaign

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"mechduel/rules"
)

const (
	kurita SideID = iota
	steiner
	liao
	davion
	marik
	tidewatch
)

// table is a campaign at its first turn, with people in every seat, no starting forces and empty stockpiles.
type table struct {
	*testing.T
	*Campaign
}

func newTable(t *testing.T) table { return tableFor(t, UsualTerms(false), MostSides) }

func tableFor(t *testing.T, terms Terms, sides int) table {
	t.Parallel()
	c, err := New(terms, slices.Repeat([]Seat{AtScreen}, sides), 7)
	if err != nil {
		t.Fatal(err)
	}
	c.Units = nil
	c.Ships = nil
	for _, side := range c.SideIDs() {
		c.Sides[side].Guard = nil
		for _, pile := range c.stockpiles(side) {
			*pile = 0
		}
	}
	c.beginTurn()
	return table{t, c}
}

func (t table) world(name string) WorldID {
	return WorldID(slices.IndexFunc(t.Worlds, func(w World) bool { return w.Name == name }))
}

func (t table) site(world string, kind SiteKind) *Site { return t.Worlds[t.world(world)].Site(kind) }

func (t table) factory(side SideID, kind FactoryKind) FactoryID {
	return FactoryID(slices.IndexFunc(t.Factories, func(f Factory) bool { return f.Owner == side && f.Kind == kind }))
}

// supply gives each of a side's factories all that it could use.
func (t table) supply(side SideID) {
	for _, id := range t.FactoriesOf(side) {
		*t.stockpile(&t.Factories[id]) += t.Factories[id].Capacity
	}
}

func (t table) give(side SideID, orders ...Order) {
	t.Helper()
	for _, o := range orders {
		if err := t.Give(side, o); err != nil {
			t.Fatalf("%+v: %v", o, err)
		}
	}
}

func (t table) build(side SideID, kind FactoryKind, jobs ...Job) {
	t.Helper()
	for _, job := range jobs {
		t.give(side, Build{Factory: t.factory(side, kind), Job: job})
	}
}

// refuses checks that an order breaks a rule, and that the refusal has some words.
func (t table) refuses(side SideID, o Order, rule Rule, words string) {
	t.Helper()
	err := t.Give(side, o)
	if b, is := errors.AsType[*Breach](err); !is || b.Rule != rule || !strings.Contains(err.Error(), words) {
		t.Errorf("%+v gives %v, and should break %q with %q", o, err, rule, words)
	}
}

func (t table) post(side SideID, world string, models ...string) (ids []UnitID) {
	for _, model := range models {
		var pilot Pilot
		if t.Model(model).NeedsPilot() {
			pilot = t.newPilot(Skills{Gunnery: 3, Piloting: 3}, model)
		}
		ids = append(ids, t.addUnit(side, t.world(world), model, pilot).ID)
	}
	return ids
}

func (t table) dock(side SideID, world string, classes ...ShipClass) (ids []ShipID) {
	for _, class := range classes {
		t.addShips(side, t.world(world), class)
		ids = append(ids, ShipID(t.Serial))
	}
	return ids
}

func (t table) harm(id UnitID, do func(*rules.Mech)) {
	m := t.Sheet(t.Unit(id))
	do(&m)
	t.keepDamage(t.Unit(id), &m)
}

// runTo seals all orders and proceeds, until some step or a battle.
func (t table) runTo(step Step) {
	for {
		for _, side := range t.Waiting() {
			t.give(side, Seal{})
		}
		if !t.Proceed() || t.Step == step {
			return
		}
	}
}

func (t table) playTurns(count int) {
	for range count {
		t.runTo(Planning)
	}
}

func (t table) count(side SideID, model string) int {
	return len(t.UnitsWhere(func(u *Unit) bool { return u.Side == side && u.Model == model }))
}

// unharmed is a result in which nobody was hit.
func (t table) unharmed(b *Battle, winner Role) Result {
	setup := t.Setup(b)
	r := Result{Winner: winner, Fired: make([]int, len(setup.Batteries))}
	for _, e := range setup.Entrants {
		r.Units = append(r.Units, Ending{Mech: e.Mech})
	}
	return r
}

func (t table) conclude(b *Battle, r Result) {
	t.Helper()
	if err := t.Conclude(b, r); err != nil {
		t.Fatal(err)
	}
}

// win settles the one battle that waits, with no harm done.
func (t table) win(winner Role) {
	t.Helper()
	b := t.battle()
	t.conclude(b, t.unharmed(b, winner))
}

func (t table) battle() *Battle {
	t.Helper()
	if len(t.Battles()) != 1 {
		t.Fatalf("%d battles wait", len(t.Battles()))
	}
	return t.Battles()[0]
}

func (t table) logged(words string) bool {
	return slices.ContainsFunc(t.Log, func(e Entry) bool { return strings.Contains(e.Text, words) })
}

func equal[T comparable](t table, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func times(count int, job Job) Job {
	job.Count = count
	return job
}

const (
	atlas     = "Atlas AS7-D"
	locust    = "Locust LCT-1V"
	wasp      = "Wasp WSP-1A"
	griffin   = "Griffin GRF-1N"
	panther   = "Panther PNT-9R"
	enforcer  = "Enforcer ENF-4R"
	warhammer = "Warhammer WHM-6R"
	rifles    = "Foot Platoon (Rifle)"
)

func many(count int, model string) []string { return slices.Repeat([]string{model}, count) }
