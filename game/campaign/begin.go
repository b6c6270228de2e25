package campaign

import (
	"embed"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/maps/textfile"
)

//go:embed houses.toml
var housesFile embed.FS

type directory struct {
	Houses []struct {
		Name    string   `toml:"name"`
		Designs []string `toml:"designs"`
		Worlds  []struct {
			Name string `toml:"name"`
			X    int    `toml:"x"`
			Y    int    `toml:"y"`
		} `toml:"worlds"`
	} `toml:"house"`
}

var readDirectory = textfile.Embedded[directory](housesFile, "houses.toml")

// directoryRows is what each of a House's worlds has, in the directory's order. The rest are strategic.
var directoryRows = []struct {
	yield     Tons
	factories []FactoryKind
}{
	{500, []FactoryKind{AssaultFactory, Shipyard}},
	{150, []FactoryKind{HeavyFactory}},
	{100, []FactoryKind{MediumFactory}},
	{50, []FactoryKind{LightFactory}},
	{50, []FactoryKind{VehicleFactory}},
	{yield: 200}, {yield: 100}, {yield: 100}, {yield: 100}, {}, {}, {},
}

func houseThatBuilds(chassis string) string {
	for _, house := range readDirectory().Houses {
		if slices.Contains(house.Designs, chassis) {
			return house.Name
		}
	}
	return ""
}

// The mercenaries are our own. The first are the short campaign's, each with its world; the last three are for hire.
var (
	companyNames = [MostSides]string{
		"Red Ledger", "Blue Herons", "Green Reavers", "Gold Standard", "Night Irises", "Tidewatch", "Rose Dragoons",
		"Pale Riders",
	}
	homeNames = [MostSides]string{"Cinder", "Mere", "Thicket", "Bullion", "Vesper", "Shoal", "Briar", "Chalk"}
	lodeNames = [MostSides / 2]string{"Lode", "Gangue", "Slag", "Tailings"}
)

// SideNames lists those of a campaign of some terms, as far as it has sides.
func (t Terms) SideNames() []string {
	names := slices.Clone(companyNames[:])
	if !t.Short {
		for i, house := range readDirectory().Houses {
			names[i] = house.Name
		}
	}
	return names
}

// New begins a campaign, at the choice of starting forces. There is a seat for each side.
func New(terms Terms, seats []Seat, seed uint64) (*Campaign, error) {
	if err := terms.Validate(seats); err != nil {
		return nil, err
	}
	terms.Name = strings.TrimSpace(terms.Name)
	c := &Campaign{Terms: terms, Winner: Nobody, Viewer: Nobody, Seed: seed, Dice: game.Seeded(seed, 0)}
	c.ID = rand.NewPCG(seed, math.MaxUint64).Uint64()
	for i, seat := range seats {
		c.Sides = append(c.Sides, Side{Name: terms.SideNames()[i], Seat: seat})
	}
	if terms.Short {
		c.laySystem()
	} else {
		c.layInnerSphere()
	}
	for _, id := range c.SideIDs() {
		c.Sides[id].Depot = c.Sides[id].Capital
		c.endow(id)
	}
	return c, nil
}

var landFactories = []FactoryKind{AssaultFactory, HeavyFactory, MediumFactory, LightFactory, VehicleFactory}

func (c *Campaign) layInnerSphere() {
	for i, house := range readDirectory().Houses {
		side := SideID(i)
		c.Sides[side].Capital = WorldID(len(c.Worlds))
		c.Sides[side].Knows = slices.Clone(house.Designs)
		for row, star := range house.Worlds {
			c.addWorld(newWorld(star.Name, star.X, star.Y, side, directoryRows[row].yield), directoryRows[row].factories)
		}
	}
	terra := WorldID(len(c.Worlds))
	c.Worlds = append(c.Worlds, World{Name: "Terra"})
	for _, side := range c.SideIDs()[Houses:] {
		c.Sides[side].Kind = Mercenary
		c.Sides[side].Capital = terra
		for _, kind := range landFactories {
			c.Factories = append(c.Factories, Factory{Kind: kind, World: terra, Owner: side, Capacity: kind.UsualCapacity()})
		}
	}
}

// laySystem puts the companies' worlds in two rings round one star, and a resource planet between each pair.
// Each is within an attack of all the others.
func (c *Campaign) laySystem() {
	const inner, middle, outer = 11, 17, 23
	const homeYield, lodeYield = 300, 700
	place := func(radius, position float64) (x, y int) {
		sin, cos := math.Sincos(2 * math.Pi * position / float64(len(c.Sides)))
		return int(math.Round(radius * sin)), int(math.Round(-radius * cos))
	}
	for _, side := range c.SideIDs() {
		c.Sides[side].Kind = Company
		c.Sides[side].Capital = WorldID(len(c.Worlds))
		x, y := place([...]float64{outer, inner}[side%2], float64(side))
		home := newWorld(homeNames[side], x, y, side, homeYield)
		home.Sites = slices.Insert(home.Sites, 1, Site{Kind: Spaceport, Number: 1, Holder: side})
		c.addWorld(home, append(slices.Clone(landFactories), Shipyard))
	}
	for pair := range len(c.Sides) / 2 {
		x, y := place(middle, float64(2*pair)+0.5)
		c.addWorld(newWorld(lodeNames[pair], x, y, Nobody, lodeYield), nil)
	}
}

func (c *Campaign) addWorld(w World, factories []FactoryKind) {
	c.Worlds = append(c.Worlds, w)
	for _, kind := range factories {
		c.addFactory(w.Owner(), WorldID(len(c.Worlds)-1), kind, kind.UsualCapacity())
	}
}
