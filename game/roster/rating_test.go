package roster

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/sim"
	"mechduel/maps"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

const (
	heldOutSeed  = 3055
	heldOutPairs = 150
	seriesLength = 21
)

// The boat is half the Atlas's weight, and beats it five times in six.
func TestAMachineGunBoatOutratesAnAtlas(t *testing.T) {
	d, err := ReadDesign(open(t, "machine-gun-boat.toml"), rules.StandardArmory())
	if err != nil {
		t.Fatal(err)
	}
	atlas := Rating(Open(nil).Find("AS7-D"))
	if Rating(d) < atlas*11/10 {
		t.Errorf("the boat rates %d, which is not a tenth above the Atlas's %d", Rating(d), atlas)
	}
}

func BenchmarkRating(b *testing.B) {
	entries := Open(nil).Entries
	for i := 0; b.Loop(); i++ {
		Rating(entries[i%len(entries)].Design)
	}
}

// BenchmarkHeldOutSeries measures how often the higher-rated of two designs wins a series between veterans.
func BenchmarkHeldOutSeries(b *testing.B) {
	designs := heldOutDesigns(b)
	for _, kind := range []struct {
		name    string
		tonsGap int
	}{{"random", 80}, {"close", 15}} {
		b.Run(kind.name, func(b *testing.B) {
			foretold := 0
			for number, pair := range drawPairs(designs, kind.tonsGap) {
				winner := seriesWinner(b, pair, number)
				if Rating(pair[winner]) > Rating(pair[1-winner]) {
					foretold++
				}
			}
			b.ReportMetric(100*float64(foretold)/heldOutPairs, "%foretold")
			b.ReportMetric(float64(len(designs)), "designs")
		})
	}
}

// heldOutDesigns has no chassis of the roster's, because Rating was fitted to those.
func heldOutDesigns(t testing.TB) []*rules.Design {
	ours := Open(nil).Entries
	designs := slices.DeleteFunc(corpusDesigns(t), func(d *rules.Design) bool {
		return slices.ContainsFunc(ours, func(e Entry) bool { return e.sharesChassis(d) })
	})
	hosts := slices.DeleteFunc(slices.Clone(designs), func(d *rules.Design) bool { return d.Tech == rules.Clan })
	random := rand.New(rand.NewPCG(heldOutSeed, 0))
	for _, weapon := range slices.Repeat(boatWeapons, 2) {
		designs = append(designs, boat(t, hosts[random.IntN(len(hosts))], weapon))
	}
	return designs
}

// sharesChassis matches loosely, because files write "Daishi", "Dire Wolf" and "Daishi (Dire Wolf)".
func (e Entry) sharesChassis(d *rules.Design) bool {
	family, _, _ := strings.Cut(e.Chassis, "-")
	names := d.Chassis + " " + d.Alias
	return strings.Contains(names, family) || e.Alias != "" && strings.Contains(names, e.Alias)
}

// corpusDesigns lists the community's designs that are modelled in full, one of each name.
func corpusDesigns(t testing.TB) (designs []*rules.Design) {
	const corpus = "../../../shared/corpus/mtf"
	if _, err := os.Stat(corpus); err != nil {
		t.Skip("no community files beside the checkout, in shared/corpus")
	}
	seen := map[string]bool{}
	err := filepath.WalkDir(corpus, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		f, err := textfile.Open(path)
		if err != nil {
			return err
		}
		d, refused := ReadDesign(f, rules.StandardArmory())
		if refused == nil && len(d.Unsupported) == 0 && !seen[d.Name()] {
			seen[d.Name()] = true
			designs = append(designs, d)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return designs
}

// boatWeapon is a weapon to fill a 'Mech with. Its tons include a share of the ammunition.
type boatWeapon struct {
	name        string
	tons        float64
	gunsForABin int
}

var boatWeapons = []boatWeapon{
	{"Machine Gun", 0.6, 10}, {"Small Laser", 0.5, 0}, {"Medium Laser", 1, 0}, {"AC/2", 6.5, 2},
	{"SRM 2", 1.25, 4}, {"LRM 5", 2.5, 2},
}

// boat is a design with its armament replaced by one kind of weapon, up to three tenths of its weight.
func boat(t testing.TB, host *rules.Design, weapon boatWeapon) *rules.Design {
	size := rules.StandardArmory().Find(weapon.name, host.Tech).Slots
	wanted := max(1, int(0.3*float64(host.Tons)/weapon.tons))
	b := host.Blueprint
	b.Model += " " + weapon.name + " boat"
	b.Slots = map[string][]string{}
	guns, bins := 0, 0
	for _, at := range []rules.Location{rules.RT, rules.LT, rules.RA, rules.LA, rules.CT, rules.HD, rules.RL, rules.LL} {
		slots := unarmedSlots(host, at)
		for len(slots)+size <= host.SlotCount(at) {
			if weapon.gunsForABin > 0 && guns > bins*weapon.gunsForABin {
				slots = append(slots, weapon.name+" Ammo")
				bins++
			} else if guns < wanted {
				slots = append(slots, slices.Repeat([]string{weapon.name}, size)...)
				guns++
			} else {
				break
			}
		}
		b.Slots[at.String()] = slots
	}
	d, err := rules.Build(b, rules.StandardArmory())
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// unarmedSlots names what a location holds apart from its armament.
func unarmedSlots(d *rules.Design, at rules.Location) (names []string) {
	stripped := []rules.Part{rules.Empty, rules.WeaponPart, rules.AmmoPart, rules.Artemis}
	for _, slot := range d.Layout[at] {
		if !slices.Contains(stripped, slot.Part) {
			names = append(names, slot.Part.String())
		}
	}
	return names
}

// drawPairs picks pairs of different designs that are at most so many tons apart.
func drawPairs(designs []*rules.Design, tonsGap int) (pairs [][2]*rules.Design) {
	random := rand.New(rand.NewPCG(heldOutSeed, uint64(tonsGap)))
	for len(pairs) < heldOutPairs {
		a := designs[random.IntN(len(designs))]
		b := designs[random.IntN(len(designs))]
		if a != b && max(a.Tons-b.Tons, b.Tons-a.Tons) <= tonsGap {
			pairs = append(pairs, [2]*rules.Design{a, b})
		}
	}
	return pairs
}

// seriesWinner is which of a pair first wins most of a series, with the seats swapped after each duel.
// A drawn duel does not count.
func seriesWinner(t testing.TB, pair [2]*rules.Design, number int) int {
	const mostDuels = 100
	var wins [2]int
	for duel := range mostDuels {
		first := duel % 2
		tally := veteransDuel(t, pair[first], pair[1-first], uint64(number*mostDuels+duel))
		wins[first] += tally.Wins[0]
		wins[1-first] += tally.Wins[1]
		if max(wins[0], wins[1]) > seriesLength/2 {
			break
		}
	}
	return slices.Index(wins[:], max(wins[0], wins[1]))
}

func veteransDuel(t testing.TB, a, b *rules.Design, seed uint64) sim.Tally {
	setup := game.OneOnOne(maps.BuiltIn("steiner"), a, b)
	tally, err := sim.Run(sim.Config{Setup: setup, Bots: []string{"veteran", "veteran"}, Games: 1, Seed: seed, Cores: 1})
	if err != nil {
		t.Fatal(err)
	}
	return tally
}
