package world

// Press is the stock of headlines and of MechWarriors' remarks.
type Press struct {
	// Headlines have {winner}, {loser} and {venue} to be filled in.
	Headlines struct {
		Win    []string `toml:"win"`
		Rout   []string `toml:"rout"`
		Upset  []string `toml:"upset"`
		Grudge []string `toml:"grudge"`
		Draw   []string `toml:"draw"`
	} `toml:"headlines"`
	// Remarks are about the player, by how the speaker stands with them.
	Remarks struct {
		Stranger []string `toml:"stranger"`
		Nemesis  []string `toml:"nemesis"`
		Behind   []string `toml:"behind"`
		Ahead    []string `toml:"ahead"`
		Even     []string `toml:"even"`
		Spared   []string `toml:"spared"`
		Savaged  []string `toml:"savaged"`
		Bereaved []string `toml:"bereaved"`
	} `toml:"remarks"`
}

var press = lazyTOML[Press]("press.toml")

// ThePress returns the stock of headlines and remarks.
func ThePress() Press { return press() }
