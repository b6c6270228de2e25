package maps

import (
	"math"
	"slices"
	"testing"
)

func hex(t testing.TB, label string) Hex {
	t.Helper()
	h, err := ParseHex(label)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

// place is a hex's centre in the true plane, worked out apart from the lattice.
func place(h Hex) (x, y float64) {
	return 1.5 * float64(h.Col), math.Sqrt(3) * (float64(h.Row) + 0.5*float64(1-h.Col&1))
}

func TestEvenColumnsSitLower(t *testing.T) {
	for from, want := range map[string][6]string{
		"0505": {"0504", "0604", "0605", "0506", "0405", "0404"},
		"0605": {"0604", "0705", "0706", "0606", "0506", "0505"},
	} {
		for f := range Facings {
			if got := hex(t, from).Neighbor(f); got.String() != want[f] {
				t.Errorf("%s of %s is %s, want %s", f, from, got, want[f])
			}
		}
	}
}

func TestDistanceIsTheFewestSteps(t *testing.T) {
	origin := Hex{3, 2}
	steps := map[Hex]int{origin: 0}
	queue := []Hex{origin}
	for ; steps[queue[0]] < 12; queue = queue[1:] {
		for f := range Facings {
			if next := queue[0].Neighbor(f); next != origin && steps[next] == 0 {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	for h, want := range steps {
		if got := origin.Distance(h); got != want {
			t.Fatalf("distance to %v is %d, want %d", h, got, want)
		}
	}
}

func TestBearingMatchesTrigonometry(t *testing.T) {
	origin := Hex{20, 20}
	ox, oy := place(origin)
	for radius := range 9 {
		for h := range origin.Ring(radius + 1) {
			x, y := place(h)
			sectors := math.Mod(math.Atan2(x-ox, oy-y)*180/math.Pi+360, 360) / 30
			want := Bearing(2*int(sectors) + 1)
			if nearest := math.Round(sectors); math.Abs(sectors-nearest) < 1e-9 {
				want = Bearing(2*int(nearest)) % 24
			}
			if got := origin.Bearing(0, h); got != want || origin.Bearing(1, h) != (want+20)%24 {
				t.Fatalf("bearing of %s is %d, want %d", h, got, want)
			}
		}
	}
}

// inside is how far a point is within a hex of radius 1; it is negative outside.
func inside(h Hex, px, py float64) float64 {
	x, y := place(h)
	dx := math.Abs(px - x)
	dy := math.Abs(py - y)
	return math.Sqrt(3)/2 - max(dy, dx*math.Sqrt(3)/2+dy/2)
}

func TestLineTouchesWhatSamplingFinds(t *testing.T) {
	const samples = 2520 // every crossing of a corner at these ranges falls on a sample
	from := Hex{10, 10}
	ax, ay := place(from)
	for radius := range 5 {
		for to := range from.Ring(radius + 1) {
			bx, by := place(to)
			got := map[Hex]Hand{}
			for touch := range CenterLine(from, to).Touches {
				got[touch.Hex] = touch.Graze
			}
			for around := range 7 {
				for h := range from.Ring(around) {
					depth := -1.0
					for i := range 3*samples + 1 {
						k := float64(i) / (3 * samples)
						depth = max(depth, inside(h, ax+(bx-ax)*k, ay+(by-ay)*k))
					}
					graze, touched := got[h]
					want := depth > -1e-6 && h != from && h != to
					if touched != want || touched && (graze != OnLine) != (depth < 1e-6) {
						t.Fatalf("%s to %s: hex %s has depth %g, but touched is %v and graze %d",
							from, to, h, depth, touched, graze)
					}
				}
			}
		}
	}
}

func TestGrazesAreOnTheRightHands(t *testing.T) {
	got := slices.Collect(CenterLine(hex(t, "0105"), hex(t, "0305")).Touches)
	want := []Touch{{hex(t, "0204"), LeftHand}, {hex(t, "0205"), RightHand}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLabels(t *testing.T) {
	for h, label := range map[Hex]string{{5, 12}: "0512", {115, 90}: "115090", {30, 150}: "030150"} {
		if h.String() != label || hex(t, label) != h {
			t.Errorf("%v and %s do not match", h, label)
		}
	}
	for _, bad := range []string{"", "512", "05a2", "-512", "05 12"} {
		if _, err := ParseHex(bad); err == nil {
			t.Errorf("%q was taken for a hex", bad)
		}
	}
}
