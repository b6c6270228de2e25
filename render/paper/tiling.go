package paper

import (
	"fmt"
	"math"

	"mechduel/maps"
	"mechduel/render/terrain"
)

const (
	// hexFlats is a hex's size across the flats, which takes a miniature's base.
	hexFlats  = 32
	hexRadius = hexFlats / 1.7320508075688772
	// overlap is the strip that neighbouring tiles both print, to be glued.
	overlap = 6
	// tileLabel is the room under a tile for its name.
	tileLabel = 5
	// rim is the room round a map for the walls and treetops that overhang it.
	rim = 2
	// otherPages is the guide and the counters.
	otherPages = 2
)

// piece is something that is assembled whole: a map, an upper floor, or a face of a modular map.
type piece struct {
	name  string
	sheet *maps.Sheet
	floor maps.Level

	// hexes is what must be printed, and area the box round it, on the map.
	hexes     []maps.Hex
	area      box
	landscape bool
	tiles     []tile
}

// tile is the part of a piece that one page holds.
type tile struct {
	col, row int
	area     box
	page     int
}

// hexBox is the box round a hex, on the map.
func hexBox(h maps.Hex) box {
	x, y := terrain.Center(h)
	return around(x*hexRadius, y*hexRadius, 2*hexRadius, hexFlats)
}

// tileRoom is where on a page a tile goes.
func tileRoom(size Size, landscape bool) box {
	room := size.page(landscape).inset(margin, margin)
	room.cutBottom(tileLabel)
	return room
}

// piecesOf cuts a map up, and numbers the tiles' pages from the one after the guide.
func piecesOf(sheet *maps.Sheet, size Size) (pieces []piece, pages int) {
	wanted := floorsOf(sheet, "")
	if sheet.Modular() {
		wanted = nil
		for face := range maps.Face(maps.Faces) {
			wanted = append(wanted, floorsOf(sheet.Lay([]maps.Section{{Face: face}}), face.String())...)
		}
	}
	for _, p := range wanted {
		p.findHexes()
		if len(p.hexes) == 0 {
			continue
		}
		p.tiles = p.cut(tileRoom(size, false))
		if turned := p.cut(tileRoom(size, true)); len(turned) < len(p.tiles) {
			p.tiles = turned
			p.landscape = true
		}
		for i := range p.tiles {
			pages++
			p.tiles[i].page = pages + 1
		}
		pieces = append(pieces, p)
	}
	return pieces, pages + otherPages
}

func floorsOf(sheet *maps.Sheet, name string) []piece {
	all := []piece{{name: name, sheet: sheet}}
	for _, floor := range sheet.Floors() {
		all = append(all, piece{name: joined(name, fmt.Sprint("Floor at level ", floor)), sheet: sheet, floor: floor})
	}
	if name == "" && len(all) > 1 {
		all[0].name = "Ground floor"
	}
	return all
}

// findHexes fills in the hexes to print, and the area round them. An upper floor needs only those that reach it.
func (p *piece) findHexes() {
	upper := p.upper()
	for h := range p.sheet.Hexes() {
		c := p.sheet.At(h)
		needed := !upper || c.OnDeck(p.floor) || c.Holed(p.floor) || p.adjoins(h)
		if c.Terrain == maps.Stands || !needed {
			continue
		}
		b := hexBox(h).inset(-rim, -rim)
		p.hexes = append(p.hexes, h)
		if len(p.hexes) == 1 {
			p.area = b
		}
		p.area = p.area.union(b)
	}
}

func (p *piece) upper() bool { return p.floor != 0 }

// adjoins reports whether a hex is next to the floor, as its walls, ramps and elevators are.
func (p *piece) adjoins(h maps.Hex) bool {
	for f := range maps.Facings {
		if p.sheet.At(h.Neighbor(f)).OnDeck(p.floor) {
			return true
		}
	}
	return false
}

// tilesToCover is how many overlapping tiles of some length cover another.
func tilesToCover(length, tile float64) int {
	return max(1, int(math.Ceil((length-overlap)/(tile-overlap))))
}

// cut lists the tiles row by row, but for those with nothing on them.
func (p *piece) cut(room box) (tiles []tile) {
	cols := tilesToCover(p.area.w, room.w)
	rows := tilesToCover(p.area.h, room.h)
	// Equal shares leave no sliver for the last page.
	stepX := (p.area.w - overlap) / float64(cols)
	stepY := (p.area.h - overlap) / float64(rows)
	used := make([]bool, cols*rows)
	for _, h := range p.hexes {
		b := hexBox(h).moved(-p.area.x, -p.area.y)
		for _, y := range [...]float64{b.y, b.bottom()} {
			for _, x := range [...]float64{b.x, b.right()} {
				row := min(rows-1, int(y/stepY))
				col := min(cols-1, int(x/stepX))
				used[row*cols+col] = true
			}
		}
	}
	for i := range used {
		col, row := i%cols, i/cols
		if used[i] {
			area := box{p.area.x + float64(col)*stepX, p.area.y + float64(row)*stepY, stepX + overlap, stepY + overlap}
			tiles = append(tiles, tile{col: col, row: row, area: area})
		}
	}
	return tiles
}

// beside is the tile so many columns and rows from another, if there is one.
func (p *piece) beside(t tile, cols, rows int) (tile, bool) {
	for _, other := range p.tiles {
		if other.col == t.col+cols && other.row == t.row+rows {
			return other, true
		}
	}
	return tile{}, false
}

// joined runs two names together, either of which may be empty.
func joined(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + " · " + b
}
