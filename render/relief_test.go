package render

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"mechduel/maps"
	"mechduel/sprites/prop"
)

var testView = rect{X: 10, Y: 120, W: 900, H: 500}

func tiltedOn(b *maps.Board, floor maps.Level, turn, zoom int) *Arena {
	a := &Arena{}
	a.Tilt(true)
	a.Floor = floor
	a.Turn(turn)
	a.Survey(testView, b)
	a.Zoom(zoom, testView.At(0.4, 0.45))
	return a
}

// followRay comes down the line of sight through a point of the screen in small steps, until it meets something.
func followRay(a *Arena, b *maps.Board, p pt) maps.Hex {
	const highest, lowest, step = 12, -8, 0.004
	sin, cos := math.Sincos(-float64(a.turn) * math.Pi / 3)
	onScreen := p.Sub(testView.Center()).Mul(1 / a.Radius())
	for height := float64(highest); height > lowest; height -= step {
		depth := (onScreen.Y + height*math.Cos(prop.Pitch)) / math.Sin(prop.Pitch)
		h := nearestHex(a.middle.Add(a.offset).Add(pt{X: onScreen.X*cos - depth*sin, Y: onScreen.X*sin + depth*cos}))
		column := a.relief.Column(h)
		if column == nil {
			continue
		}
		top := column.Surface
		if c := b.At(h); c.Terrain == maps.Rock || c.Terrain == maps.Stands {
			top = column.Ground
		}
		if height <= top {
			return h
		}
	}
	return maps.Hex{}
}

func TestAClickLandsOnWhatIsUnderItAtEveryZoomAndTurn(t *testing.T) {
	chance := rand.New(rand.NewPCG(7, 7))
	for _, key := range maps.Keys() {
		b := &maps.Board{Sheet: maps.BuiltIn(key)}
		floors := append([]maps.Level{0}, b.Sheet.Floors()...)
		for turn := range 6 {
			for zoom := range 8 {
				a := tiltedOn(b, floors[zoom%len(floors)], turn, zoom)
				for range 4 {
					p := testView.At(chance.Float64(), chance.Float64())
					want := followRay(a, b, p)
					// The ray's steps can pass over the very edge of a hex.
					onAnEdge := followRay(a, b, p.Sub(pt{Y: 0.5})) != want || followRay(a, b, p.Add(pt{Y: 0.5})) != want
					if got := a.HexAt(p); b.At(want).InArena() && got != want && !onAnEdge {
						t.Errorf("%s, turned %d, zoom %d: %v is over %v, but picks %v", key, turn, zoom, p, want, got)
					}
				}
			}
		}
	}
}

func TestEachPlaceToStandIsDrawnAtItsLevel(t *testing.T) {
	standable := []maps.Terrain{maps.Clear, maps.Rough, maps.LightWoods, maps.Building, maps.Machinery, maps.Elevator}
	for _, key := range maps.Keys() {
		b := &maps.Board{Sheet: maps.BuiltIn(key)}
		for _, floor := range append([]maps.Level{0}, b.Sheet.Floors()...) {
			a := tiltedOn(b, floor, 1, 2)
			for h := range b.Sheet.Hexes() {
				feet := a.feet(maps.Position{Hex: h, Level: a.Showing(b.At(h))})
				if slices.Contains(standable, b.At(h).Terrain) && a.Center(h).Sub(feet).Len() > 0.01 {
					t.Fatalf("%s, floor %d: %v is marked at %v, but stood on at %v", key, floor, h, a.Center(h), feet)
				}
			}
		}
	}
}

// tower is a blank map with a building of six levels in 0506.
func tower() (b *maps.Board, building maps.Hex) {
	b = &maps.Board{Sheet: maps.Blank("tower", 9, 9)}
	building = maps.Hex{Col: 5, Row: 6}
	b.Set(building, maps.Cell{Terrain: maps.Building, Height: 6, CF: 40, Group: 1})
	return b, building
}

func TestWhatHidesAUnitIsCutAway(t *testing.T) {
	b, building := tower()
	north := maps.Hex{Col: 5, Row: 5}
	for turn, hides := range []bool{true, true, false, false, false, true} {
		a := tiltedOn(b, 0, turn, 0)
		a.Watch([]maps.Position{{Hex: north}})
		a.Survey(testView, b)
		if slices.Contains(a.faint(), building) != hides || a.HexAt(a.Center(north)) != north {
			t.Errorf("turned %d, %v is cut away, and a click on the unit picks %v", turn, a.faint(), a.HexAt(a.Center(north)))
		}
	}
	a := tiltedOn(b, 0, 0, 0)
	a.Watch([]maps.Position{{Hex: north}, {Hex: building, Level: 6}})
	a.Survey(testView, b)
	if len(a.faint()) > 0 {
		t.Error("a roof is cut from under a unit")
	}
}

func TestWhatHidesThePointedHexIsGhosted(t *testing.T) {
	b, building := tower()
	north := maps.Hex{Col: 5, Row: 5}
	a := tiltedOn(b, 0, 0, 0)
	if got := a.HexAt(a.Center(north)); got != building || !slices.Contains(a.HexesAt(a.Center(north)), north) {
		t.Fatalf("a click on the tower picks %v", got)
	}
	a.PointAt(north)
	if !slices.Contains(a.faint(), building) || a.HexAt(a.Center(north)) != north {
		t.Errorf("the ghosts are %v", a.faint())
	}
}

func TestTheCameraKeepsBothFightersInViewAndClosesIn(t *testing.T) {
	b := &maps.Board{Sheet: maps.BuiltIn("steiner")}
	for turn := range 6 {
		a := tiltedOn(b, 0, turn, 0)
		var radii []float64
		for _, apart := range []int16{12, 6, 1} {
			fighters := []maps.Position{{Hex: maps.Hex{Col: 16 - apart, Row: 9}}, {Hex: maps.Hex{Col: 16 + apart, Row: 10}}}
			a.FrameFight(fighters, true)
			for a.Glide() {
				continue
			}
			radii = append(radii, a.Radius())
			for _, at := range fighters {
				if !testView.Contains(a.Center(at.Hex)) {
					t.Errorf("turned %d, %v is out of view", turn, at.Hex)
				}
			}
		}
		if !slices.IsSorted(radii) || radii[2] < 1.5*radii[0] {
			t.Errorf("turned %d, the hexes grow %v", turn, radii)
		}
	}
}

func TestArrowKeysMoveAcrossTheScreenHoweverTheMapIsTurned(t *testing.T) {
	b := &maps.Board{Sheet: maps.Blank("flat", 9, 9)}
	from := maps.Hex{Col: 4, Row: 5}
	for turn := range 6 {
		a := tiltedOn(b, 0, turn, 0)
		right := a.Center(a.Beside(a.Beside(from, 1, 0), 1, 0)).Sub(a.Center(from))
		up := a.Center(a.Beside(from, 0, -1)).Sub(a.Center(from))
		if right.Sub(pt{X: 3 * a.Radius()}).Len() > 0.01 || math.Abs(up.X) > 0.01 || up.Y >= 0 {
			t.Errorf("turned %d, two steps right go %v and one up %v", turn, right, up)
		}
	}
}
