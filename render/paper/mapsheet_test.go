package paper

import (
	"bytes"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"mechduel/maps"
)

// draftDensity keeps the painting quick. It changes nothing but the pictures.
const draftDensity = 0.75

func draftOf(t *testing.T, size Size, sheet *maps.Sheet) []byte {
	t.Helper()
	return produce(t, func(w io.Writer) error { return writeMapsheet(w, size, sheet, draftDensity) })
}

func TestEveryMapsheetPrints(t *testing.T) {
	for i, key := range maps.Keys() {
		t.Run(key, func(t *testing.T) {
			size := Size(i % len(sizes))
			sheet := maps.BuiltIn(key)
			_, pages := piecesOf(sheet, size)
			wantPages(t, draftOf(t, size, sheet), pages)
		})
	}
}

func TestPageCounts(t *testing.T) {
	// Less the overlap, a tile advances by 186 x 268 mm on A4, or 273 x 181 on its side,
	// and by 191.9 x 250.4 on Letter, or 255.4 x 186.9.
	for _, c := range []struct {
		sheet *maps.Sheet
		size  Size
		tiles int
	}{
		{maps.Blank("", 1, 1), A4, 1},
		{maps.Blank("", 9, 5), A4, 1},           // 263 x 180 mm, on its side
		{maps.Blank("", 32, 18), A4, 5 * 3},     // 900 x 596 mm
		{maps.Blank("", 32, 18), Letter, 5 * 3}, // likewise
		{maps.Blank("", 64, 36), A4, 7 * 7},     // 1787 x 1172 mm, on its side
		{maps.BuiltIn("ishiyama"), A4, maps.Faces * 2 * 4},
	} {
		if _, pages := piecesOf(c.sheet, c.size); pages != c.tiles+otherPages {
			t.Errorf("%d x %d on %s: %d pages, want %d", c.sheet.Width, c.sheet.Height, c.size, pages, c.tiles+otherPages)
		}
	}
}

// slack allows for rounding, in millimetres.
const slack = 1e-6

func cornersAreOnTiles(b box, tiles []tile) bool {
	for _, x := range []float64{b.x, b.right()} {
		for _, y := range []float64{b.y, b.bottom()} {
			corner := around(x, y, slack, slack)
			if !slices.ContainsFunc(tiles, func(on tile) bool { return on.area.meets(corner) }) {
				return false
			}
		}
	}
	return true
}

func TestTilesFitThePageAndCoverEveryHex(t *testing.T) {
	for _, key := range maps.Keys() {
		for _, size := range []Size{A4, Letter} {
			pieces, pages := piecesOf(maps.BuiltIn(key), size)
			if pages > MaxPages {
				t.Errorf("%s takes %d pages of %s", key, pages, size)
			}
			for _, p := range pieces {
				room := tileRoom(size, p.landscape)
				for _, each := range p.tiles {
					if each.area.w > room.w+slack || each.area.h > room.h+slack {
						t.Errorf("%s: page %d overflows %s", key, each.page, size)
					}
					next, ok := p.beside(each, 1, 0)
					if ok && math.Abs(each.area.right()-next.area.x-overlap) > slack {
						t.Errorf("%s: page %d does not overlap the next", key, each.page)
					}
				}
				for _, h := range p.hexes {
					if !cornersAreOnTiles(hexBox(h), p.tiles) {
						t.Errorf("%s: part of hex %s is on no page", key, h)
					}
				}
			}
		}
	}
}

func TestHexesAreAtMiniatureScale(t *testing.T) {
	h := maps.Hex{Col: 3, Row: 3}
	for f := range maps.Facings {
		from := hexBox(h)
		to := hexBox(h.Neighbor(f))
		if apart := math.Hypot(to.x-from.x, to.y-from.y); math.Abs(apart-32) > 1e-6 {
			t.Errorf("the hex to the %s is %.3f mm away", f, apart)
		}
	}
}

func TestUpperFloorsHaveTheirOwnTiles(t *testing.T) {
	pieces, _ := piecesOf(maps.BuiltIn("factory"), A4)
	if len(pieces) != 3 || pieces[1].floor != 4 || pieces[2].floor != 8 || len(pieces[2].tiles) >= len(pieces[0].tiles) {
		t.Errorf("The Factory is in %d pieces, want the ground and two smaller floors", len(pieces))
	}
}

func TestAMapsheetReadsBack(t *testing.T) {
	pdf := produce(t, func(w io.Writer) error { return Mapsheet(w, Letter, maps.Blank("Арена Ωμέγα", 4, 3)) })
	wantPages(t, pdf, 3)
	text := readBack(t, pdf)
	wantText(t, text, "Арена Ωμέγα", "0101", "0403", "Page 2", "Vibrabomb")
	for _, name := range []string{
		"Clear Tunnel", "Elevator", "Indicator", "Jump Destination", "Machinery", "Mines",
		"Obstruction", "Pit", "Pylon", "Wall", "Wreckage",
	} {
		if count := strings.Count(text, name); count < countersAcross {
			t.Errorf("there are %d %s counters", count, name)
		}
	}
}

func TestMapsheetRefusesWhatCannotBePrinted(t *testing.T) {
	allStands := maps.NewSheet(maps.Sheet{Name: "Void", Width: 2, Height: 2}, func(maps.Hex) maps.Cell {
		return maps.Cell{}
	})
	for want, sheet := range map[string]*maps.Sheet{
		"the most that can be printed is 100": maps.Blank("Plain", maps.MaxSide, maps.MaxSide),
		"no hexes":                            allStands,
		"no map":                              nil,
	} {
		var out bytes.Buffer
		err := Mapsheet(&out, A4, sheet)
		if err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("error %v with %d bytes written, want %q", err, out.Len(), want)
		}
	}
}
