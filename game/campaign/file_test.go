package campaign

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"mechduel/maps/textfile"
)

func text(data []byte) textfile.File { return textfile.File{Name: "war", Text: textfile.Clean(data)} }

func written(t testing.TB, c *Campaign) []byte {
	t.Helper()
	data, err := c.Write()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func sample(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestASidesCopyHoldsNoSecrets(test *testing.T) {
	t := newTable(test)
	t.post(kurita, "Pesht", wasp)
	before := written(t.T, t.SeenBy(kurita))
	t.supply(steiner)
	t.Sides[steiner].Stores.Parts = 50
	t.build(steiner, HeavyFactory, UnitJob(warhammer))
	units, ships := t.post(steiner, "Skye", wasp), t.dock(steiner, "Skye", Union)
	t.give(steiner, Move{From: t.world("Skye"), To: t.world("Tamar"), Units: units, Ships: ships})
	t.give(steiner, Proposal{To: tidewatch, Pay: 20, Turns: 2, Post: t.world("Skye")})
	t.give(steiner, Proposal{To: kurita, Pay: 20, Chassis: "Panther"}, SetDepot{World: t.world("Skye")})
	t.give(steiner, Adopt{Design: modifiedWasp("Secret")})
	t.Dice.Roll(2, "")
	t.Seed++
	if !bytes.Equal(before, written(t.T, t.SeenBy(kurita))) {
		t.Error("Kurita's copy has changed with Steiner's secrets")
	}
	equal(t, "a copy can proceed", t.SeenBy(kurita).Proceed(), false)
}

func TestScoutsAreWithinAQuarter(test *testing.T) {
	t := newTable(test)
	strength := t.StrengthOf(t.post(steiner, "Zwenkau", many(10, atlas)...))
	guesses := map[int]bool{}
	for range 30 {
		t.beginTurn()
		seen, _ := t.Sighted(kurita, t.world("Zwenkau"))
		guesses[seen.Strength] = true
		if 4*seen.Strength < 3*strength || 4*(seen.Strength-100) > 5*strength {
			t.Errorf("%d is no fair guess at %d", seen.Strength, strength)
		}
	}
	_, inReach := t.Sighted(liao, t.world("Luthien"))
	equal(t, "the guess varies", len(guesses) > 10, true)
	equal(t, "a far capital is scouted", inReach, false)
}

func TestOrdersTravelAsFiles(test *testing.T) {
	t := newTable(test)
	t.Sides[liao].Seat = ByFile
	t.supply(liao)
	units, ships := t.post(liao, "Sian", wasp), t.dock(liao, "Sian", Union)
	copied, err := Read(text(written(t.T, t.SeenBy(liao))))
	if err != nil {
		t.Fatal(err)
	}
	away := table{test, copied}
	away.give(liao, Adopt{Design: modifiedWasp("Mine")})
	away.build(liao, LightFactory, UnitJob("Wasp Mine"), UnitJob(locust))
	away.give(liao, Move{From: t.world("Sian"), To: t.world("Sarna"), Units: units, Ships: ships}, Seal{})
	away.refuses(kurita, Seal{}, TurnSequence, "do not play")
	data, _ := away.WriteOrders(liao)
	take := func(data []byte) error {
		orders, err := ReadOrders(text(data))
		return errors.Join(err, t.TakeOrders(orders))
	}

	forged := bytes.Replace(data, []byte(locust), []byte(panther), 1)
	if err := take(forged); err == nil || !strings.Contains(err.Error(), "order 3 of Liao's") || len(t.Modified) > 0 {
		t.Errorf("an illegal order gives %v, and leaves %d designs", err, len(t.Modified))
	}
	if err := errors.Join(take(data), take(data)); err != nil {
		t.Fatal(err)
	}
	equal(t, "sealed", t.Sides[liao].Ready, true)
	t.playTurns(1)
	equal(t, "moved", t.Unit(units[0]).World, t.world("Sarna"))
	equal(t, "built once", t.count(liao, locust), 1)
	if err := take(data); err == nil || !strings.Contains(err.Error(), "for turn 1") {
		t.Errorf("stale orders give %v", err)
	}
}

func TestTheJudgeIsOnTheRecord(test *testing.T) {
	t := newTable(test)
	id := t.post(steiner, "Zwenkau", wasp)[0]
	t.invade("Zwenkau", atlas)
	before := written(t.T, t.Campaign)
	for _, wrong := range []Correction{
		SetSite{World: 0, Holder: kurita, Stock: -1}, SetUnit{Unit: id, Side: 99}, AddUnit{World: 999, Model: wasp},
		SetLength{Turns: 0}, SetCapacity{World: 0, Capacity: 0.3},
	} {
		if t.Correct(wrong) == nil || !bytes.Equal(before, written(t.T, t.Campaign)) {
			t.Errorf("%+v was allowed, or left a mark", wrong)
		}
	}
	if err := t.Correct(RemoveUnit{Unit: id}); err != nil {
		t.Fatal(err)
	}
	equal(t, "battles, with no defender left", len(t.Battles()), 0)
	equal(t, "a third House is told", table{test, t.SeenBy(marik)}.logged("The judge removes Steiner's Wasp"), true)
}

// The sample waits at a battle, with damage, a contract and a modified design. Its orders are for a later turn.
func TestFormat1StillOpens(t *testing.T) {
	c, err := Read(text(sample(t, "format1.campaign")))
	if err != nil {
		t.Fatal(err)
	}
	if len(c.Battles()) == 0 || c.Model("Wasp Mine") == nil || c.Banner(tidewatch) == tidewatch {
		t.Error("the sample has lost something")
	}
	if orders, err := ReadOrders(text(sample(t, "format1.orders"))); err != nil || len(orders.Given) == 0 {
		t.Errorf("the orders: %v", err)
	}
}

func TestDamagedFilesAreRefused(t *testing.T) {
	sound := string(sample(t, "format1.campaign"))
	for broken, words := range map[string]string{
		"":                   "war",
		sound[:len(sound)/2]: "war",
		`{"kind":"other"}`:   "does not hold a campaign",
		sound + "{}":         "more after",
		strings.Replace(sound, `"format":1`, `"format":2`, 1):    "newer version",
		strings.Replace(sound, `"holder":0`, `"holder":9`, 1):    "Luthien",
		strings.Replace(sound, `"capital":0`, `"capital":-4`, 1): "Kurita",
		strings.Replace(sound, `"model":"`, `"model":"None `, 1): "damaged",
	} {
		if _, err := Read(text([]byte(broken))); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
}

// Whatever is accepted must play on without a fault.
func FuzzRead(f *testing.F) {
	f.Add(sample(f, "format1.campaign"))
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := Read(text(data))
		if err != nil {
			return
		}
		for range 2 * Steps {
			for _, b := range c.Battles() {
				c.Setup(b)
				_ = c.Give(b.Sides[Attacking], Disengage{World: b.World})
			}
			for _, side := range c.Waiting() {
				_ = c.Give(side, Seal{})
			}
			c.Proceed()
		}
		written(t, c.SeenBy(0))
	})
}

func FuzzOrders(f *testing.F) {
	f.Add(sample(f, "format1.orders"))
	start, _ := New(UsualTerms(false), []Seat{ByFile, ByFile, ByFile, ByFile, ByFile, ByFile}, 7)
	start.beginTurn()
	f.Fuzz(func(t *testing.T, data []byte) {
		orders, err := ReadOrders(text(data))
		c := start.Clone()
		orders.Campaign, orders.Turn = c.ID, c.Turn
		if err != nil || c.TakeOrders(orders) != nil {
			return
		}
		if _, err := Read(text(written(t, c))); err != nil {
			t.Errorf("the orders leave a campaign that cannot be read: %v", err)
		}
	})
}
