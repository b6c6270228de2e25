package game_test

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	. "mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/narrate"
	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/maps/textfile"
)

func reload(t testing.TB, d *Duel) *Duel {
	t.Helper()
	data, err := d.Save()
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := Load("save", bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestSavingAfterEveryCommandChangesNoEvent(t *testing.T) {
	midJump := 0
	for seed := range uint64(16) {
		setup := randomSetup(seed)
		setup.TimeLimit = 40 / len(setup.Entrants) // each save holds all the turns before it
		unbroken, player := begin(t, setup, seed)
		broken, _ := begin(t, setup, seed)
		playOut(t, unbroken, player, func(before *State, _ []Record) {
			broken = reload(t, broken)
			given := unbroken.Commands()
			if _, err := broken.Do(given[len(given)-1].Command); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			if before.Actor().Airborne() {
				midJump++
			}
		})
		want, _ := unbroken.Save()
		got, _ := broken.Save()
		if !bytes.Equal(got, want) || !bytes.Equal(asJSON(t, broken.Log()), asJSON(t, unbroken.Log())) {
			t.Fatalf("seed %d: the duels differ", seed)
		}
	}
	if midJump == 0 {
		t.Error("no save was made in mid-jump")
	}
}

func TestASaveCarriesItsDelays(t *testing.T) {
	corrected := roster.Open(nil)
	if err := corrected.UseDelays(textfile.File{Text: "[delay]\nPPC = 1"}); err != nil {
		t.Fatal(err)
	}
	d, _ := begin(t, OneOnOne(maps.BuiltIn("steiner"), corrected.Find("MAD-3R"), corrected.Find("BJ-2")), 1)
	if got := reload(t, d).State().Units[0].Design.Mounts[0]; got.Name != "PPC" || got.Delay != 1 {
		t.Errorf("got %+v", got.Weapon)
	}
}

func sample(t testing.TB) string {
	data, err := os.ReadFile("testdata/format1.duel")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// The sample was saved in mid-jump, on the second turn of docs/examples/long-jump.txt.
func TestFormat1StillOpens(t *testing.T) {
	d, err := Load("sample", strings.NewReader("\ufeff"+sample(t)+"\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	s := d.State()
	u := s.Units[0]
	if s.Turn != 2 || s.Name(0) != "Yates" || u.Design.Name() != "Blackjack BJ-2" || u.At.Hex.String() != "0516" ||
		u.Flight.To.String() != "0509" || u.Flight.Turns != 3 || len(d.Turns()) != 2 || len(d.Commands()) != 4 {
		t.Errorf("got %+v", s)
	}
	player, _ := bot.New("random", 1, 0)
	playOut(t, d, player, func(*State, []Record) {})
}

func TestBadSavesSayWhatIsWrong(t *testing.T) {
	good := sample(t)
	edit := func(old, new string) string {
		if !strings.Contains(good, old) {
			t.Fatalf("the sample has no %s", old)
		}
		return strings.ReplaceAll(good, old, new)
	}
	for text, want := range map[string]string{
		"":                 "damaged",
		good[:len(good)/2]: "x.duel:1: the save is damaged",
		`{"a":1}`:          "not a saved duel",
		edit(`"format":1,"setup"`, `"format":99,"setup"`): "newer version",
		edit(`"facing":0`, `"facing":9`):                  "out of range",
		edit(`"hex":"0516"`, `"hex":"9999"`):              "off the map",
		edit(`"event":"move"`, `"event":"dance"`):         `"dance" is not known`,
		edit(`"order":[0,1]`, `"order":[0,5]`):            "whose turn",
		edit(`"state":{`, `"state":null,"x":{`):           "missing",
		strings.Repeat("[", 20000):                        "damaged",
	} {
		_, err := Load("x.duel", strings.NewReader(text))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// The sample is a save and then a line for each later command, of which one was taken back.
func TestFormat2StillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/format2.duel")
	if err != nil {
		t.Fatal(err)
	}
	torn := append(slices.Clone(data), `{"keep":{"undo":0,"tur`...)
	for _, text := range [][]byte{data, torn, bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n\r\n"))} {
		d, err := Load("sample", bytes.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		s := d.State()
		if d.Label.Title != "A sample" || s.Units[0].At.Hex.String() != "0508" || len(d.Commands()) != 1 ||
			d.CanUndo() != nil {
			t.Errorf("got %+v", s)
		}
	}
	_, err = Load(
		"x.duel",
		bytes.NewReader(bytes.Replace(data, []byte(`"keep":{"undo":0`), []byte(`"keep":{"undo":7`), 1)),
	)
	if err == nil || !strings.HasPrefix(err.Error(), "x.duel:2: the save is damaged") {
		t.Errorf("got %v", err)
	}
}

// Whatever loads must be safe to tell and to play on.
func FuzzLoad(f *testing.F) {
	f.Add(sample(f))
	newer, _ := os.ReadFile("testdata/format2.duel")
	f.Add(string(newer))
	f.Fuzz(func(t *testing.T, text string) {
		d, err := Load("fuzz", strings.NewReader(text))
		if err != nil {
			return
		}
		narrate.Lines(d.State(), d.Log())
		player, _ := bot.New("random", 1, 0)
		for i := 0; i < 30 && d.State().Result == nil; i++ {
			if _, err := d.Do(player.Choose(d.State())); err != nil {
				t.Fatal(err)
			}
		}
	})
}
