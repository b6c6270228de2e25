// Package unmodelled knows the equipment that the duel keeps only as dead weight: what we call it, what other
// programs call it, and how many slots it fills.
package unmodelled

import (
	_ "embed"
	"encoding/csv"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"mechduel/maps/names"
	"mechduel/rules"
)

// Equipment is one technology's make of something.
type Equipment struct {
	Name string
	// Tech means nothing if the make is Shared by both technologies.
	Tech   rules.Tech
	Shared bool
	Slots  int
	// DirectFireTons is the weight that it adds to what a targeting computer must aim.
	DirectFireTons float64
	// MegaMek and MegaMekAmmo are what an .mtf file calls it and its bins.
	MegaMek     string
	MegaMekAmmo string
}

// Bin is our name for a bin of its ammunition, whatever the munition.
func (e *Equipment) Bin() string { return e.Name + " Ammo" }

//go:embed equipment.csv
var equipmentCSV string

type catalogue struct {
	makes map[string][]*Equipment
	// spellings gives our name for each squashed spelling.
	spellings map[string]string
}

var load = sync.OnceValue(func() catalogue {
	rows, err := csv.NewReader(strings.NewReader(equipmentCSV)).ReadAll()
	if err != nil {
		panic(err) // embedded, and checked by a test
	}
	c := catalogue{makes: map[string][]*Equipment{}, spellings: map[string]string{}}
	for _, row := range rows[1:] {
		e := &Equipment{Name: row[0], Shared: row[1] == "", MegaMek: row[4], MegaMekAmmo: row[5]}
		if row[1] == rules.Clan.String() {
			e.Tech = rules.Clan
		}
		e.Slots, _ = strconv.Atoi(row[2])
		e.DirectFireTons, _ = strconv.ParseFloat(row[3], 64)
		c.makes[e.Name] = append(c.makes[e.Name], e)
		unprefixed := strings.TrimPrefix(strings.TrimPrefix(e.MegaMek, "IS"), "CL")
		for _, spelling := range append(strings.Split(row[6], ";"), e.Name, unprefixed) {
			c.spellings[names.Squash(spelling)] = e.Name
		}
	}
	delete(c.spellings, "")
	return c
})

// Find looks equipment up by any spelling that has no prefix of technology, and is nil if it is unknown.
// Where both technologies make it, tech decides.
func Find(spelling string, tech rules.Tech) *Equipment {
	c := load()
	var found *Equipment
	for _, e := range c.makes[c.spellings[names.Squash(spelling)]] {
		if found == nil || e.Tech == tech {
			found = e
		}
	}
	return found
}

var ammoWords = strings.NewReplacer("ammo", "", "pods", "")

// FindByBin looks up the weapon that a bin feeds. What follows the weapon's name is taken for a munition.
func FindByBin(spelling string, tech rules.Tech) *Equipment {
	const longestName = 40
	key := ammoWords.Replace(names.Squash(spelling))
	for end := min(len(key), longestName); end > 0; end-- {
		splitsNumber := end < len(key) && unicode.IsDigit(rune(key[end-1])) && unicode.IsDigit(rune(key[end]))
		e := Find(key[:end], tech)
		if e != nil && e.MegaMekAmmo != "" && !splitsNumber {
			return e
		}
	}
	return nil
}
