package world

import "mechduel/rules/livery"

// Stable is an outfit that a MechWarrior can fight for: a major stable, or a
// cooperative owned by its members.
type Stable struct {
	Key  string `toml:"key"`
	Name string `toml:"name"`
	// Owner is the stablemaster, or whoever speaks for a cooperative.
	Owner string `toml:"owner"`
	// House is Davion, Steiner, Kurita, Liao or Marik, or empty for a cooperative.
	House string `toml:"house"`
	// Colors are the two main colors of the livery, as "#rrggbb".
	Colors [2]string `toml:"colors"`
	// Badge describes a stable's arms. Cooperatives have none.
	Badge string `toml:"badge"`
	// Rating is Warrior magazine's grade, from AA down to D, or empty if unrated.
	Rating      string `toml:"rating"`
	About       string `toml:"about"`
	Terms       string `toml:"terms"`
	Cooperative bool   `toml:"cooperative"`
	// MinReputation is the least Reputation that gets a hearing.
	MinReputation int `toml:"min_reputation"`
	// Salary is the standard contract in C-bills a month. Cooperatives pay none.
	Salary int `toml:"salary"`
	// SalaryPercent is Salary as a percentage of the usual 1,000 C-bills.
	SalaryPercent int `toml:"salary_percent"`
	// Cut is the percentage of each purse that the outfit keeps.
	Cut int `toml:"cut"`
	// Fee is a cooperative's initiation fee in C-bills, paid once on joining.
	Fee int `toml:"fee"`
	// ExitSalaries is what leaving costs, in months of salary.
	ExitSalaries int `toml:"exit_salaries"`
	// GrudgeMonths is how long the outfit holds leaving against a MechWarrior, if not for the usual time.
	GrudgeMonths *int `toml:"grudge_months"`
	// Mechs and Warriors count the machines and the MechWarriors on the books.
	Mechs    int `toml:"mechs"`
	Warriors int `toml:"warriors"`
	// Contract is zero for a cooperative.
	Contract Contract `toml:"contract"`
}

var outfits = lazyTOML[struct {
	Stables      []Stable `toml:"stable"`
	Cooperatives []Stable `toml:"cooperative"`
}]("stables.toml")

// Stables lists the twelve major stables.
func Stables() []Stable { return outfits().Stables }

// Cooperatives lists the four major cooperatives.
func Cooperatives() []Stable { return outfits().Cooperatives }

// StableByKey finds a stable or a cooperative.
func StableByKey(key string) (Stable, bool) {
	for _, list := range [][]Stable{Stables(), Cooperatives()} {
		for _, s := range list {
			if s.Key == key {
				return s, true
			}
		}
	}
	return Stable{}, false
}

// Livery is the paint of the stable's 'Mechs. Its pattern goes by its House.
func (s Stable) Livery() livery.Livery {
	patterns := map[string]livery.Pattern{
		"Davion": livery.Bands, "Steiner": livery.Boots, "Kurita": livery.Halves, "Liao": livery.Splinter,
	}
	// The colours are checked by a test. Those of no stable are empty, and give the zero livery.
	main, _ := livery.ParseColor(s.Colors[0])
	trim, _ := livery.ParseColor(s.Colors[1])
	return livery.Livery{Main: main, Trim: trim, Pattern: patterns[s.House]}
}

// LiveryOf is that of the stable with some key. It is zero if there is none.
func LiveryOf(key string) livery.Livery {
	stable, _ := StableByKey(key)
	return stable.Livery()
}

// Contract is what a patron expects within a term, and what it gives besides a salary.
type Contract struct {
	Months int    `toml:"months" json:"months"`
	Demand Demand `toml:"demand" json:"demand"`
	Quota  int    `toml:"quota" json:"quota"`
	Perk   Perk   `toml:"perk" json:"perk,omitempty"`
}

// Demand is the kind of bout that a contract counts.
type Demand string

// The demands. A show is a bout that wins the crowd, and an upset is a win against the odds.
const (
	Wins   Demand = "wins"
	Bouts  Demand = "bouts"
	Shows  Demand = "shows"
	Upsets Demand = "upsets"
)

// Perk is what a stable is good at.
type Perk string

// The perks.
const (
	Simulators Perk = "simulators"
	Techs      Perk = "techs"
	Lodging    Perk = "lodging"
	Doctors    Perk = "doctors"
	Promoters  Perk = "promoters"
	Stores     Perk = "stores"
)
