package blk_test

import (
	"math"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/blk"
	"mechduel/game/roster"
	"mechduel/game/sim"
	"mechduel/maps"
	"mechduel/maps/textfile"
	"mechduel/rules"
	"mechduel/rules/construct"
)

func block(tag string, lines ...string) string {
	return "<" + tag + ">\n" + strings.Join(lines, "\n") + "\n</" + tag + ">\n"
}

var tank = block("UnitType", "Tank") + block("Name", "Badger") + block("type", "IS Level 1") +
	block("motion_type", "Tracked") + block("cruiseMP", "4") + block("engine_type", "1") +
	block("armor", "20", "16", "15", "8", "12") + block("transporters", "TroopSpace: 3.5", "cargobay:2:1") +
	block("Turret Equipment", "Autocannon/5") + block("Body Equipment", "IS Ammo AC/5:OMNI", "Hitch") +
	block("tonnage", "35.0")

func read(text string) (*rules.Design, error) {
	return blk.Read(textfile.File{Name: "unit.blk", Text: text}, rules.StandardArmory())
}

func TestAVehicleHasItsFilesFigures(t *testing.T) {
	d, err := read(tank)
	if err != nil {
		t.Fatal(err)
	}
	plate := [rules.Locations]int{20, 16, 15, 8, 12}
	switch {
	case d.Motion != rules.Tracked || d.Power != rules.Combustion || d.Tons != 35 || d.Walk != 4 || d.Bay != 5:
		t.Errorf("%+v", d.Blueprint)
	case d.Plate != plate || d.Structure[rules.HullTurret] != 4:
		t.Errorf("armor %v, structure %v", d.Plate, d.Structure)
	case len(d.Mounts) != 1 || d.Mounts[0].Location != rules.HullTurret || d.Bins[0].Shots != 20:
		t.Errorf("weapons %v, bins %v", d.Mounts, d.Bins)
	case len(d.Unsupported) != 1 || d.Unsupported[0] != "Hitch":
		t.Errorf("not modelled: %v", d.Unsupported)
	}
}

func TestAnEmplacementHasItsWallsAndTurret(t *testing.T) {
	d, err := read(block("UnitType", "GunEmplacement") + block("Name", "Tower") + block("ConstructionFactor", "60") +
		block("Height", "2") + block("Turret", "30") + block("North Equipment", "ISMediumLaser") +
		block("Turret Equipment", "ISPPC"))
	if err != nil {
		t.Fatal(err)
	}
	if d.Structure[rules.Bunker] != 60 || d.Structure[rules.BunkerTurret] != 30 || d.Height != 2 || len(d.Mounts) != 2 {
		t.Errorf("%+v", d.Blueprint)
	}
}

func TestAFaultNamesItsLineAndCause(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"Tracked", "Submarine", "unit.blk:11: a unit of type “Submarine” cannot be played"},
		{"Tank", "Aero", "unit.blk:2: a unit of type “Aero” cannot be played"},
		{"35.0", "heavy", `unit.blk:38: "heavy" is not a number`},
		{"35.0", "500", "unit.blk:38: tons must be from 1 to 200"},
		{"</tonnage>", "", "unit.blk:37: this block is never closed"},
		{"</armor>", "", "unit.blk:26: this tag comes inside another block"},
		{"8\n12\n", "", "unit.blk:20: the armor block needs"},
	} {
		_, err := read(strings.Replace(tank, c.from, c.to, 1))
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s as %q: %v, want %s", c.from, c.to, err, c.want)
		}
	}
}

// corpus reads the community's files in the folders of some name.
func corpus(t *testing.T, folder string) (files []textfile.File) {
	t.Helper()
	paths, _ := filepath.Glob("../../../shared/corpus/blk/*/" + folder + "/*")
	if len(paths) == 0 {
		t.Skip("the community's .blk files are not beside this checkout")
	}
	for _, path := range paths {
		f, err := textfile.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, f)
	}
	return files
}

// figures is the numbers of a block, found without the reader.
func figures(f textfile.File, tag string) (numbers []int) {
	found := regexp.MustCompile(`(?is)<` + tag + `>(.*?)</`).FindStringSubmatch(f.Text)
	for _, word := range strings.Fields(found[1]) {
		n, _ := strconv.ParseFloat(word, 64)
		numbers = append(numbers, int(math.Ceil(n)))
	}
	return numbers
}

func TestTheCommunitysVehiclesImportWithTheirFiguresAndFight(t *testing.T) {
	files := corpus(t, "upto3055")
	exact := 0
	for _, f := range files {
		d, err := blk.Read(f, rules.StandardArmory())
		if err != nil {
			t.Error(err)
			continue
		}
		armor := figures(f, "armor")
		fifth := append(armor, 0)[4]
		sides := [4]int(d.Plate[:4]) == [4]int(armor) && max(d.Plate[rules.HullTurret], d.Plate[rules.Rotor]) == fifth
		if !sides || d.Tons != figures(f, "tonnage")[0] || d.Walk != figures(f, "cruiseMP")[0] || len(d.Unfed()) > 0 {
			t.Errorf("%s: %+v", f.Name, d.Blueprint)
		}
		if construct.Appraise(d).Weight == float64(d.Tons) {
			exact++
		}
		fight(t, d)
	}
	// The construction rules give the exact tonnage of 143 of these.
	if exact < 135 {
		t.Errorf("only %d of %d weigh just what they should", exact, len(files))
	}
}

func fight(t *testing.T, d *rules.Design) {
	t.Helper()
	setup := game.OneOnOne(maps.Blank("Field", 12, 12), d, d)
	setup.Ruleset = game.StandardBattle()
	setup.TimeLimit = 4
	if _, err := sim.Run(sim.Config{Setup: setup, Games: 1}); err != nil {
		t.Errorf("%s: %v", d.Name(), err)
	}
	written, _ := roster.WriteDesign(d)
	again, err := roster.ReadDesign(textfile.File{Name: "stored.toml", Text: string(written)}, rules.StandardArmory())
	if err != nil || !roster.Same(d, again) {
		t.Errorf("%s is not stored as it was read: %v", d.Name(), err)
	}
}

func TestTheCommunitysTroopsImportAndItsBoatsAreRefusedByName(t *testing.T) {
	for _, f := range append(corpus(t, "infantry"), corpus(t, "exotic")...) {
		d, err := blk.Read(f, rules.StandardArmory())
		isBoat := strings.Contains(f.Name, "Naval") || strings.Contains(f.Name, "Submarine")
		switch {
		case isBoat != (err != nil), isBoat && !regexp.MustCompile("“(Naval|Submarine)”").MatchString(err.Error()):
			t.Errorf("%s: %v", f.Name, err)
		case !isBoat:
			fight(t, d)
		}
		if strings.HasSuffix(f.Name, "Jump Platoon (SRM).blk") &&
			(d.Troopers != 18 || d.Jump != 2 || d.Mounts[0].Name != rules.SRMs) {
			t.Errorf("%+v", d.Blueprint)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(tank)
	f.Add(block("UnitType", "Infantry") + block("Name", "Guards") + block("motion_type", "Leg") +
		block("squad_size", "7") + block("squadn", "4") + block("Primary", "Auto-Rifle"))
	f.Add(block("UnitType", "BattleArmor") + block("Name", "Loader") + block("Trooper Count", "4") +
		block("cruiseMP", "1") + block("armor", "2") + block("Squad Equipment", "BACargoLifter:LA"))
	f.Fuzz(func(t *testing.T, text string) {
		d, err := read(text)
		switch {
		case err == nil:
			construct.Appraise(d)
			fight(t, d)
		case !strings.HasPrefix(err.Error(), "unit.blk:"):
			t.Errorf("the fault does not name the file: %v", err)
		}
	})
}
