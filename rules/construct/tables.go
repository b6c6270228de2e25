package construct

import (
	_ "embed"
	"encoding/csv"
	"errors"
	"math"
	"strconv"
	"strings"
	"sync"

	"mechduel/rules"
)

// listing is what the tables say of one weapon. The figures for its ammunition are for a ton.
type listing struct {
	tons, cost, bv                float64
	ammoCost, ammoBV, clusterCost float64
}

type listingKey struct {
	name string
	tech rules.Tech
}

//go:embed prices.csv
var pricesCSV string

var listings = sync.OnceValue(func() map[listingKey]listing {
	rows, err := csv.NewReader(strings.NewReader(pricesCSV)).ReadAll()
	all := map[listingKey]listing{}
	for _, row := range rows[1:] {
		figure := func(column int) float64 {
			n, bad := strconv.ParseFloat(row[column], 64)
			err = errors.Join(err, bad)
			return n
		}
		key := listingKey{name: row[0]}
		err = errors.Join(err, key.tech.UnmarshalText([]byte(row[1])))
		all[key] = listing{figure(2), figure(3), figure(4), figure(5), figure(6), figure(7)}
	}
	if err != nil {
		panic(err) // embedded, and checked by a test
	}
	return all
})

func listingOf(w *rules.Weapon) listing { return listings()[listingKey{w.Name, w.Tech}] }

// gear is equipment that does nothing in a duel, but whose weight, price and value are known.
type gear struct {
	listing
	slots int
	// heat is set for a weapon. Defensive gear counts toward the other half of a Battle Value.
	heat      float64
	defensive bool
}

// knownGear is by the name in lower case, without spaces or hyphens. Arrow IV is the Inner Sphere's.
var knownGear = map[string]gear{
	"c3master":      {listing: listing{tons: 5, cost: 1_500_000}, slots: 5},
	"c3slave":       {listing: listing{tons: 1, cost: 250_000}, slots: 1},
	"apod":          {listing: listing{tons: 0.5, cost: 1500, bv: 1}, slots: 1, defensive: true},
	"searchlight":   {listing: listing{tons: 0.5, cost: 2000}, slots: 1},
	"vehicleflamer": {listing: listing{tons: 0.5, cost: 7500, bv: 5, ammoCost: 1000, ammoBV: 1}, slots: 1, heat: 3},
	"arrowiv": {listing: listing{tons: 15, cost: 450_000, bv: 240, ammoCost: 10_000, ammoBV: 30}, slots: 15,
		heat: 10},
	"thumper": {listing: listing{tons: 15, cost: 187_500, bv: 43, ammoCost: 4500, ammoBV: 5}, slots: 15, heat: 6},
	"sniper":  {listing: listing{tons: 20, cost: 300_000, bv: 85, ammoCost: 6000, ammoBV: 11}, slots: 20, heat: 10},
}

var gearSpellings = strings.NewReplacer(
	" ", "", "-", "", "unit", "", "computer", "", "system", "", "antipersonnelpod", "apod", "anti personnel pod", "apod",
)

// gearKey is the name by which knownGear may list some equipment, and whether this is its ammunition.
func gearKey(name string) (key string, isAmmo bool) {
	return strings.CutSuffix(gearSpellings.Replace(strings.ToLower(name)), "ammo")
}

func gearNamed(key string, tech rules.Tech) (gear, bool) {
	g, known := knownGear[key]
	if key == "arrowiv" && tech == rules.Clan {
		g.tons, g.slots = 12, 12
	}
	return g, known
}

// MaxRating is that of the largest engine.
const MaxRating = 400

// engineTons is a standard fusion engine's, for each rating from 10 in fives.
var engineTons = [...]float64{
	0.5, 0.5, 0.5, 0.5, 1, 1, 1, 1,
	1.5, 1.5, 1.5, 2, 2, 2, 2.5, 2.5, 3, 3,
	3, 3.5, 3.5, 4, 4, 4, 4.5, 4.5, 5, 5,
	5.5, 5.5, 6, 6, 6, 7, 7, 7.5, 7.5, 8,
	8.5, 8.5, 9, 9.5, 10, 10, 10.5, 11, 11.5, 12,
	12.5, 13, 13.5, 14, 14.5, 15.5, 16, 16.5, 17.5, 18,
	19, 19.5, 20.5, 21.5, 22.5, 23.5, 24.5, 25.5, 27, 28.5,
	29.5, 31.5, 33, 34.5, 36.5, 38.5, 41, 43.5, 46, 49,
	52.5,
}

// halfTonsUp raises a weight to the next half ton. It allows for a quotient that is a hair over.
func halfTonsUp(tons float64) float64 { return math.Ceil(max(0, 2*tons-1e-9)) / 2 }

func divideUp(n, by int) int { return (n + by - 1) / by }

// byTech picks the Inner Sphere's figure or the Clans'.
func byTech[T any](tech rules.Tech, innerSphere, clan T) T {
	if tech == rules.Clan {
		return clan
	}
	return innerSphere
}
