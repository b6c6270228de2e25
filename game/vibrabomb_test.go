package game_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	. "mechduel/game"
	"mechduel/game/script"
	"mechduel/maps"
	"mechduel/maps/textfile"
)

// nearABomb has a 45-ton 'Mech about to move, two hexes south of 0506.
func nearABomb(t *testing.T, ground string, more ...string) *Duel {
	t.Helper()
	text := "map blank 9 9\ngamemaster\nhex 0506 is " + ground +
		"\nunit A BJ-2 at 0508 facing 0\nunit B BJ-2 at 0101\ndice 11 66\n" + strings.Join(more, "\n")
	d, err := script.Run(textfile.File{Name: "script", Text: text}, designs)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestAHiddenVibrabombIsSecretUntilItIsSpentForGood(t *testing.T) {
	hidden := nearABomb(t, "clear, vibrabomb 30, hidden")
	if len(hidden.State().SeenBy(PlayerOf(0)).Board.Vibrabombs()) > 0 {
		t.Error("a player can see it")
	}
	hidden = nearABomb(t, "clear, vibrabomb 30, hidden", "A: walk F")
	if got := hidden.State().Board.At(maps.Hex{Col: 5, Row: 6}); got != (maps.Cell{Terrain: maps.Clear}) {
		t.Errorf("it leaves %v", got)
	}
	if hidden.CanUndo() == nil {
		t.Error("the move that found it can be taken back")
	}
	if err := nearABomb(t, "clear, vibrabomb 30", "A: walk F").CanUndo(); err != nil {
		t.Errorf("setting off a known one from afar cannot be taken back: %v", err)
	}
}

func TestASaveBecomesFormat3WhenAVibrabombIsLaid(t *testing.T) {
	d := nearABomb(t, "clear", "GM: pause")
	var recorder Recorder
	piece, _, err := recorder.Next(new(*d), false)
	if err != nil || !bytes.HasPrefix(piece, []byte(`{"kind":"mechduel duel","format":2`)) {
		t.Fatalf("got %.40s: %v", piece, err)
	}
	h := maps.Hex{Col: 5, Row: 6}
	if _, err := d.Do(Rework{Hex: h, Cell: d.State().Board.CellWith(h, maps.VibrabombCounter)}); err != nil {
		t.Fatal(err)
	}
	piece, whole, err := recorder.Next(new(*d), false)
	if err != nil || !whole || !bytes.HasPrefix(piece, []byte(`{"kind":"mechduel duel","format":3`)) {
		t.Fatalf("got %.40s: %v", piece, err)
	}
	mustHold(t, 0, piece, d)
}

// In the sample one bomb has gone off and one is left, and a collar of 8 has stopped 5.
func TestFormat3StillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/format3.duel")
	if err != nil {
		t.Fatal(err)
	}
	d, err := Load("sample", bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if s := d.State(); len(s.Board.Vibrabombs()) != 1 || s.Units[1].CollarLeft() != 3 {
		t.Errorf("got %+v", s)
	}
	tooMuch := bytes.ReplaceAll(data, []byte(`"collar_lost":5`), []byte(`"collar_lost":9`))
	if _, err := Load("sample", bytes.NewReader(tooMuch)); err == nil {
		t.Error("a collar can lose more than it has")
	}
}
