package scenario

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/sim"
	"mechduel/game/store"
	"mechduel/maps"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

var designs = roster.Open(nil)

func sample(t testing.TB, name string) textfile.File {
	f, err := textfile.Open("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestFormat1StillOpensAndSurvivesBeingWritten(t *testing.T) {
	s, err := Read(sample(t, "format1.scenario"), designs)
	if err != nil || s.Validate() != nil {
		t.Fatal(err, s.Validate())
	}
	m := s.Entrants[0].Mech
	if m.Pilot.Gunnery != 3 || m.Heat != 12 || m.Weapons[1].TICs.Has(rules.TICA) {
		t.Errorf("the pilot, heat or TICs are wrong: %+v", m)
	}
	if m.Armor[rules.LT] != 4 || m.RearArmor[rules.CT] != 0 || !m.Lost.Has(rules.LA) || m.PartHits(rules.Engine) != 1 {
		t.Errorf("the damage is wrong: %+v", m)
	}
	if !s.Gamemaster || s.TimeLimit != 30 || !s.Sheet.At(maps.Hex{Col: 4, Row: 1}).Hidden {
		t.Errorf("got %+v", s)
	}
	data, _ := Write(&s)
	again, err := Read(textfile.File{Text: string(data)}, &roster.Roster{Armory: rules.StandardArmory()})
	if err != nil || !reflect.DeepEqual(again, s) {
		t.Errorf("with no roster it came back changed: %v\n%s", err, data)
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for _, c := range []struct{ file, old, new, want string }{
		{"format1.scenario", "HBK-4G", "NOPE", `:41: the roster has no model "NOPE"`},
		{"format1.scenario", `"0202"`, `"0909"`, ":21: hex 0909 is off the map"},
		{"format1.scenario", "LT = 4", "LT = 99", ":21: Yates: its left torso does not match"},
		{"format1.scenario", "hot-load", "hot-dog", `:17: "hot-dog" is not an option`},
		{"yard.board", "size 3 2", "size 3 201", ":1: a map is from 1 by 1 to 200 by 200"},
		{"yard.board", "0201 2", "0201 x", ":4: a hex's level must be"},
		{"yard.board", "size 3 2", "size 2 2", ":7: this hex is more than"},
	} {
		f := sample(t, c.file)
		f.Text = strings.Replace(f.Text, c.old, c.new, 1)
		if _, err := Read(f, designs); !strings.Contains(fmt.Sprint(err), c.file+c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestBoard(t *testing.T) {
	s, err := Read(sample(t, "yard.board"), designs)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for h := range s.Sheet.Hexes() {
		got = append(got, s.Sheet.At(h).String())
	}
	const building = "building, height 3, cf 45, group 1"
	want := []string{"clear", "light woods, level 2", "pavement", "water, level -1, depth 2, ice", building, building}
	if !slices.Equal(got, want) || !slices.Equal(s.Sheet.Unmodelled, []string{"geyser"}) {
		t.Errorf("got %q without %q", got, s.Sheet.Unmodelled)
	}
}

func TestEveryCorpusBoardImportsAndIsFoughtOn(t *testing.T) {
	const corpus = "../../../shared/corpus/board"
	if _, err := os.Stat(corpus); err != nil {
		t.Skip("no community files beside the checkout, in shared/corpus")
	}
	size := regexp.MustCompile(`size (\d+ \d+)`)
	large := 0
	_ = filepath.WalkDir(corpus, func(path string, entry fs.DirEntry, _ error) error {
		if entry.IsDir() {
			return nil
		}
		s, err := Open(path, designs)
		if err != nil {
			t.Error(err)
			return nil
		}
		text, _ := os.ReadFile(path)
		got := fmt.Sprint(s.Sheet.Width, s.Sheet.Height)
		if got != size.FindStringSubmatch(string(text))[1] {
			t.Errorf("%s is %s", path, got)
		}
		if max(s.Sheet.Width, s.Sheet.Height) > 99 {
			large++
		}
		setup := game.OneOnOne(s.Sheet, designs.Find("BJ-2"), designs.Find("SHD-2H"))
		setup.TimeLimit = 20
		if _, err := sim.Run(sim.Config{Setup: setup, Bots: []string{"random", "random"}, Games: 1}); err != nil {
			t.Errorf("%s: %v", path, err)
		}
		return nil
	})
	if large == 0 {
		t.Error("no board of over 99 rows or columns was tried")
	}
}

func TestWorkIsNeverWrittenOver(t *testing.T) {
	files := store.Dir(t.TempDir())
	s := On(maps.Blank("Yard", 5, 5))
	first := WorkOn(files, "")
	second := WorkOn(files, "")
	_ = first.Keep(&s)
	_ = second.Keep(&s)
	_, _, _ = first.Save(&s)
	_, _, _ = first.Save(&s)
	var titles []string
	saved, _ := List(files)
	for _, e := range saved {
		titles = append(titles, Title(e.Name))
	}
	slices.Sort(titles)
	if !slices.Equal(titles, []string{"Unsaved - Yard (2)", "Yard"}) {
		t.Errorf("got %q", titles)
	}
}

// Whatever is read can be written and, if it validates, played.
func FuzzRead(f *testing.F) {
	f.Add(sample(f, "format1.scenario").Text)
	f.Add(sample(f, "yard.board").Text)
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Read(textfile.File{Text: text}, designs)
		if err != nil {
			return
		}
		if _, err := Write(&s); err != nil {
			t.Fatal(err)
		}
		s.TimeLimit = 5
		if s.Validate() == nil {
			bots := slices.Repeat([]string{"random"}, game.MaxUnits)
			if _, err := sim.Run(sim.Config{Setup: s, Bots: bots, Games: 1}); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestFormat3HoldsVibrabombsAndCollars(t *testing.T) {
	s, err := Read(sample(t, "format3.scenario"), designs)
	if err != nil {
		t.Fatal(err)
	}
	written, err := Write(&s)
	if err != nil {
		t.Fatal(err)
	}
	s, err = Read(textfile.File{Name: "again.scenario", Text: string(written)}, designs)
	if err != nil {
		t.Fatal(err)
	}
	if s.Entrants[1].Mech.CollarLeft() != 3 || s.Sheet.At(maps.Hex{Col: 3, Row: 2}).Vibrabomb != 75 {
		t.Errorf("it is written as %s", written)
	}
	bombsAlone := On(s.Sheet)
	bombsAlone.OwnDice = true
	collarAlone := On(maps.Blank("", 4, 4))
	collarAlone.Entrants = s.Entrants
	diceAlone := On(collarAlone.Sheet)
	diceAlone.OwnDice = true
	for setup, want := range map[*game.Setup]string{&bombsAlone: "3", &collarAlone: "3", &diceAlone: "2"} {
		written, _ := Write(setup)
		if !strings.HasPrefix(string(written), "format = "+want) {
			t.Errorf("want format %s for %s", want, written)
		}
	}
}

func TestFormat5HoldsAMaster(t *testing.T) {
	s, err := Read(sample(t, "format5.scenario"), designs)
	if err != nil {
		t.Fatal(err)
	}
	written, err := Write(&s)
	if err != nil || s.Entrants[1].Computer.Level != game.Master || !strings.HasPrefix(string(written), "format = 5") {
		t.Errorf("it is written as %s: %v", written, err)
	}
}

func TestFormat6HoldsTheCampaignsRules(t *testing.T) {
	s, err := Read(sample(t, "format6.scenario"), designs)
	if err != nil {
		t.Fatal(err)
	}
	written, err := Write(&s)
	if err != nil || !s.Variant().Clarified || !strings.HasPrefix(string(written), "format = 6") {
		t.Errorf("it is written as %s: %v", written, err)
	}
}

func TestFormat4HoldsABattle(t *testing.T) {
	s, err := Read(sample(t, "format4.scenario"), designs)
	if err != nil {
		t.Fatal(err)
	}
	written, err := Write(&s)
	if err != nil || !strings.HasPrefix(string(written), "format = 4") {
		t.Fatalf("it is written as %s: %v", written, err)
	}
	s, err = Read(textfile.File{Name: "again.scenario", Text: string(written)}, designs)
	if err != nil {
		t.Fatal(err)
	}
	hold := game.Mission{Goal: game.Hold, Hex: maps.Hex{Col: 3, Row: 2}, Count: 3}
	if s.Rules() != game.StandardBattle() || s.Mission != hold || !s.Entrants[2].Mounted {
		t.Errorf("the battle is written as %s", written)
	}
	if len(s.Batteries) != 1 || s.Batteries[0].Rounds != 6 || len(s.Batteries[0].Plotted) != 1 {
		t.Errorf("its artillery is %+v", s.Batteries)
	}
	tank := s.Entrants[0].Mech
	if tank.Armor[rules.HullFront] != 11 || tank.Hull.MPLost != 2 || !tank.Hull.TurretLocked {
		t.Errorf("the tank has armor %v and harm %+v", tank.Armor, tank.Hull)
	}
}
