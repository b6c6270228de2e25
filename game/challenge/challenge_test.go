package challenge

import (
	"cmp"
	"fmt"
	"os"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/roster"
	"mechduel/game/store"
	"mechduel/game/task"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

func TestADatesDuelIsAlwaysTheSameAndFair(t *testing.T) {
	pairs := map[string]bool{}
	for days := range 60 {
		date := Date("2027-01-04").plusDays(days) // a Monday
		setup, dice := Daily(date)
		again, sameDice := Daily(date)
		if !reflect.DeepEqual(setup.Entrants, again.Entrants) || dice.Roll(3, "") != sameDice.Roll(3, "") {
			t.Fatalf("%s gives two duels", date)
		}
		own, enemy := setup.Entrants[0], setup.Entrants[1]
		ratio := float64(roster.Rating(own.Mech.Design)) / float64(roster.Rating(enemy.Mech.Design))
		if setup.Validate() != nil || own.Computer.Taken() || ratio < 0.6 || ratio > 1.6 {
			t.Errorf("%s: %s against %s", date, own.Mech.Design.Name(), enemy.Mech.Design.Name())
		}
		if isWeekend := days%7 >= 5; isWeekend != (enemy.Computer.Level == game.Master) {
			t.Errorf("%s has a %s", date, enemy.Computer.Level)
		}
		pairs[own.Mech.Design.Name()+enemy.Mech.Design.Name()] = true
	}
	if len(pairs) < 50 {
		t.Errorf("sixty days have %d pairs", len(pairs))
	}
}

func TestAStreakRunsBackFromTodayOrYesterday(t *testing.T) {
	fought := Day{Turns: 9}
	r := Record{Days: map[Date]Day{"2027-02-26": fought, "2027-02-28": fought, "2027-03-01": fought}}
	for today, want := range map[Date]int{"2027-03-01": 2, "2027-03-02": 2, "2027-03-03": 0, "2027-02-27": 1} {
		if got := r.Streak(today); got != want {
			t.Errorf("on %s it is %d, not %d", today, got, want)
		}
	}
}

func TestAPitStopMendsOneThingAndCarriesTheRest(t *testing.T) {
	setup, dice := Bout(1, 1, Fresh(roster.Open(nil).Find("AS7-D")))
	s, _, _ := game.Start(setup, &dice)
	m := &s.Units[0].Mech
	m.Armor[rules.CT] = 7 // of 47
	m.Structure[rules.LL] = 5
	m.MarkCritical(rules.LL, 1)
	m.Sever(rules.RA)
	m.Pilot.Hits = 2
	m.Heat = 50
	m.Ammo[0].Shots = 0

	patched, mended := AfterPitStop(s, PatchArmor), AfterPitStop(s, MendInsides)
	if patched.Armor[rules.CT] != 27 || patched.Structure[rules.LL] != 5 || patched.Pilot.Hits != 2 ||
		!patched.SlotOut(rules.LL, 1) {
		t.Errorf("patched: %+v", patched.Condition())
	}
	if mended.Armor[rules.CT] != 7 || mended.Structure[rules.LL] != 21 || mended.Pilot.Hits != 0 ||
		mended.SlotOut(rules.LL, 1) {
		t.Errorf("mended: %+v", mended.Condition())
	}
	for _, next := range []rules.Mech{patched, mended} {
		setup, _ := Bout(1, 2, next)
		if !next.Lost.Has(rules.RA) || next.Armor[rules.RA] != 0 || next.Heat != 0 || next.Ammo[0].Shots == 0 ||
			setup.Validate() != nil {
			t.Errorf("%+v: %v", next.Condition(), setup.Validate())
		}
	}
}

func TestARunEndsAtALossOrAtTheFifthWin(t *testing.T) {
	r := Record{Gauntlet: &Gauntlet{Bout: 3}}
	if !r.NoteBout(true) || r.Furthest != 3 {
		t.Errorf("after a third win: %+v", r)
	}
	if r.NoteBout(false) || r.Gauntlet != nil || r.Cleared != 0 {
		t.Errorf("after a loss: %+v", r)
	}
	r.Gauntlet = &Gauntlet{Bout: Bouts}
	if r.NoteBout(true) || r.Gauntlet != nil || r.Cleared != 1 || r.Furthest != Bouts {
		t.Errorf("after a fifth win: %+v", r)
	}
}

func sample(t testing.TB) string {
	data, err := os.ReadFile("testdata/format1.toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheFirstFormatOpensAndIsWrittenBackWhole(t *testing.T) {
	want := Record{
		Format: 1, Solved: []string{"7-31"}, Stumbled: []string{"7-31", "9-40"}, Furthest: 2,
		Gauntlet: &Gauntlet{Seed: 99, Bout: 2, Duel: "00000000000000aa"},
		Days: map[Date]Day{
			"2026-12-30": {Turns: 14, Won: true, Intact: 61},
			"2026-12-31": {Duel: "00000000000000bb"},
		},
	}
	brought, err := Read(textfile.File{Name: "sample", Text: sample(t)})
	if err != nil || !reflect.DeepEqual(brought, want) {
		t.Fatalf("%+v: %v", brought, err)
	}
	files := store.Dir(t.TempDir())
	if _, err := Update(files, func(r *Record) { r.Take(brought) }); err != nil {
		t.Fatal(err)
	}
	if stored, err := Load(files); err != nil || !reflect.DeepEqual(stored, want) {
		t.Errorf("%+v: %v", stored, err)
	}
}

func TestADamagedRecordNamesItsLineAndIsLeftAlone(t *testing.T) {
	faults := []struct{ from, to, want string }{
		{"bout = 2", "bout = 6", ":9: a gauntlet has five bouts"},
		{"00000000000000aa", "../settings", ":10: that is not the name"},
		{"days.2026-12-31", "days.tomorrow", "a day is written as"},
		{"format = 1", "format = 2", "newer"},
	}
	for _, fault := range faults {
		files := store.Dir(t.TempDir())
		damaged := strings.Replace(sample(t), fault.from, fault.to, 1)
		if err := files.Write(File, []byte(damaged)); err != nil {
			t.Fatal(err)
		}
		_, err := Update(files, func(*Record) {})
		left, _ := store.Read(files, File)
		if err == nil || !strings.Contains(err.Error(), fault.want) || string(left) != damaged {
			t.Errorf("with %s: %v", fault.to, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample(f))
	f.Fuzz(func(t *testing.T, text string) {
		r, err := Read(textfile.File{Name: "fuzz", Text: text})
		if err == nil && r.Streak("2026-12-31") > len(r.Days) {
			t.Error("the streak is longer than the record")
		}
	})
}

// BenchmarkGauntlet has a champion run one for each iteration, in the first ride, patching the armor at each stop.
func BenchmarkGauntlet(b *testing.B) {
	var won [Bouts]atomic.Int64
	task.Each(b.N, func(_, n int) {
		own := Fresh(Rides(int64(n))[0])
		for bout := range Bouts {
			setup, dice := Bout(int64(n), bout+1, own)
			s, _, err := game.Start(setup, &dice)
			for err == nil && s.Result == nil {
				_, err = s.Apply(bot.At(cmp.Or(s.Seat().Level, game.Champion)).Choose(s), &dice, nil)
			}
			if err != nil {
				b.Error(err)
			}
			if err != nil || !Won(s) {
				return
			}
			won[bout].Add(1)
			own = AfterPitStop(s, PatchArmor)
		}
	})
	for bout := range won {
		b.ReportMetric(100*float64(won[bout].Load())/float64(b.N), fmt.Sprint("%won-", bout+1))
	}
}
