package maps

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"mechduel/maps/textfile"
)

func TestSteinerStadium(t *testing.T) {
	s := BuiltIn("Steiner")
	b := Board{Sheet: s}
	for group := range int16(6) {
		walls := b.Group(Wall, group+1)
		pylons := b.Group(Pylon, group+1)
		if len(walls) == 0 || len(pylons) != 2 {
			t.Errorf("group %d has %d wall hexes and %d pylons", group+1, len(walls), len(pylons))
		}
	}
	for h := range s.Hexes() {
		c := s.At(h)
		if image := s.At(Hex{33 - h.Col, 19 - h.Row}); c.Terrain != image.Terrain {
			t.Errorf("%s is %s, and its image %s", h, c.Terrain, image.Terrain)
		}
		if c.Hydraulic() && (c.CF != 50 || c.Height != 3) {
			t.Errorf("%s is %s, want CF 50 and level 3", h, c)
		}
	}
}

func TestSheetsSurviveJSON(t *testing.T) {
	for _, key := range Keys() {
		data, _ := json.Marshal(BuiltIn(key))
		var back Sheet
		if err := json.Unmarshal(data, &back); err != nil || !reflect.DeepEqual(&back, BuiltIn(key)) {
			t.Errorf("%s came back changed: %v", key, err)
		}
	}
}

func TestFormat1StillOpens(t *testing.T) {
	f, _ := textfile.Open("testdata/format1.toml")
	s, err := ParseSheet(f)
	if err != nil {
		t.Fatal(err)
	}
	want := Cell{Terrain: Building, Level: 1, Height: 2, CF: 40, Group: 1}
	if s.Width != 4 || s.Height != 2 || s.At(Hex{3, 2}) != want {
		t.Errorf("got %d by %d with %s", s.Width, s.Height, s.At(Hex{3, 2}))
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	good, _ := textfile.Open("testdata/format1.toml")
	for _, c := range []struct{ old, new, want string }{
		{". . B .", ". ? B .", `:6: "?" is not in the legend`},
		{". . B .", ". . B", ":6: this row has 3 hexes"},
		{". . B .", strings.Repeat(". ", 201), ":6: a map is at most 200 by 200"},
		{"light woods", "treacle", `:10: "treacle" is not one of`},
		{", cf 40", "", ":11: a building needs a cf"},
		{"0402", "0902", ":3: start 0902 is off the map"},
		{"format = 1", "format = 9", ":1: format 9 is from a newer version"},
		{"name", "nmae", `:2: unknown key "nmae"`},
	} {
		_, err := ParseSheet(textfile.File{Name: "m", Text: strings.Replace(good.Text, c.old, c.new, 1)})
		if err == nil || !strings.HasPrefix(err.Error(), "m"+c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestBoardCopiesAreIndependent(t *testing.T) {
	a := Board{Sheet: BuiltIn("steiner")}
	h := Hex{16, 9}
	a.Set(h, Cell{Terrain: Rough})
	b := a
	b.Set(h, Cell{Terrain: Rubble})
	if a.At(h).Terrain != Rough || b.At(h).Terrain != Rubble || a.Sheet.At(h).Terrain != Clear {
		t.Errorf("got %s, %s and %s", a.At(h), b.At(h), a.Sheet.At(h))
	}
}

func FuzzParseSheet(f *testing.F) {
	good, _ := textfile.Open("testdata/format1.toml")
	f.Add(good.Text)
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := ParseSheet(textfile.File{Text: text}); err == nil {
			data, _ := json.Marshal(s)
			var back Sheet
			if err := json.Unmarshal(data, &back); err != nil || !reflect.DeepEqual(back.cells, s.cells) {
				t.Errorf("it came back changed: %v", err)
			}
		}
	})
}

func TestAMapWithNoNameTakesItsFiles(t *testing.T) {
	s, err := ParseSheet(textfile.File{Name: "maps/Back lot.toml", Text: "grid = \". .\"\n[legend]\n\".\" = \"clear\"\n"})
	if err != nil || s.Name != "Back lot" {
		t.Errorf("got %v, %v", s, err)
	}
}

func TestFormat3OpensAndIsWrittenOnlyForVibrabombs(t *testing.T) {
	f, _ := textfile.Open("testdata/format3.toml")
	sheet, err := ParseSheet(f)
	if err != nil {
		t.Fatal(err)
	}
	known := sheet.At(Hex{Col: 2, Row: 1})
	hidden := sheet.At(Hex{Col: 3, Row: 2})
	if known.Describe() != "clear, a vibrabomb set to 50 tons" || hidden.Vibrabomb != 75 || !hidden.Hidden {
		t.Errorf("got %v and %v", known, hidden)
	}
	again, err := sheet.File().Build(f)
	if err != nil || !again.Equal(sheet) || sheet.File().Format != 3 || Blank("", 4, 4).File().Format != 1 {
		t.Errorf("it is written as %+v: %v", sheet.File(), err)
	}
	for _, words := range []string{"clear, vibrabomb", "clear, vibrabomb 5", "clear, vibrabomb 101"} {
		if new(Cell).UnmarshalText([]byte(words)) == nil {
			t.Errorf("%q is accepted", words)
		}
	}
}

func TestAVibrabombKeepsItsSettingAndItsSecret(t *testing.T) {
	ground := Cell{Terrain: Clear}
	mines := ground.With(MinesCounter)
	bomb := Cell{Terrain: Clear, Mines: true, Vibrabomb: 75}
	hidden := bomb
	hidden.Hidden = true
	for name, pair := range map[string][2]Cell{
		"moved":                   {ground.Taking(bomb), bomb},
		"moved in secret":         {ground.Taking(hidden), hidden},
		"moved under known mines": {mines.Taking(hidden), mines},
		"replaced by mines":       {bomb.With(MinesCounter), mines},
		"taken off":               {hidden.Without(), ground},
		"as the players see it":   {hidden.Public(), ground},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s: got %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestFormat4OpensAndIsWrittenOnlyForOilAndRamps(t *testing.T) {
	f, _ := textfile.Open("testdata/format4.toml")
	sheet, err := ParseSheet(f)
	if err != nil {
		t.Fatal(err)
	}
	slick := sheet.At(Hex{Col: 2, Row: 1})
	ramp := sheet.At(Hex{Col: 3, Row: 2})
	if slick.Mark != Oil || ramp.Mark != Launch {
		t.Errorf("got %v and %v", slick, ramp)
	}
	again, err := sheet.File().Build(f)
	if err != nil || !again.Equal(sheet) || sheet.File().Format != 4 {
		t.Errorf("it is written as %+v: %v", sheet.File(), err)
	}
}
