package roster

import (
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/sim"
	"mechduel/game/store"
	"mechduel/maps"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

func open(t testing.TB, name string) textfile.File {
	f, err := textfile.Open("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestOurDesignsAreLegal(t *testing.T) {
	r := Open(nil)
	if len(r.Problems) > 0 || len(r.Entries) < 60 {
		t.Fatalf("%d designs, with problems %v", len(r.Entries), r.Problems)
	}
	var classes [rules.Classes]int
	for _, e := range r.Entries {
		classes[e.Class()]++
		if r.Find(strings.ToLower(e.Model)) != e.Design || len(e.Unsupported) > 0 {
			t.Errorf("%s is not found by its model, or has equipment that is not modelled", e.Name())
		}
		m := rules.NewMech(e.Design, rules.DefaultPilot())
		for at := rules.CT; at < rules.Locations; at++ {
			if e.Plate[at]+e.RearPlate[at] > 2*e.Structure[at] || e.Plate[rules.HD] > 9 {
				t.Errorf("%s has too much armor on its %s or head", e.Name(), at)
			}
		}
		var heat [rules.TICs]rules.Heat
		var linked [rules.TICs]int
		for i, w := range e.Mounts {
			if !m.Loaded(i) {
				t.Errorf("%s's %s has no ammunition", e.Name(), w.Name)
			}
			for tic := range rules.TICs {
				if m.Weapons[i].TICs.Has(tic) && !w.Rear {
					heat[tic] += w.Heat
					linked[tic]++
				}
			}
		}
		// At 120 a reactor shuts down with no roll.
		if linked[rules.TICA] == 0 || slices.Max(heat[:])-e.SinkRating() >= 120 {
			t.Errorf("%s's TICs hold %v weapons, and build %v heat", e.Name(), linked, heat)
		}
	}
	if slices.Min(classes[:]) < 15 {
		t.Errorf("the classes have %v designs", classes)
	}
	for _, chassis := range []string{
		"Marauder II", "Atlas", "Stalker", "Mauler", "BattleMaster", "Victor", "Banshee", "Katana", "Zeus",
		"Marauder", "Hatamoto", "Shogun", "Goliath", "Charger", "Awesome", "Javelin", "Clint", "Blackjack",
	} {
		if len(r.Search(chassis)) == 0 {
			t.Errorf("the book's %s is missing", chassis)
		}
	}
}

func TestBothFormatsReadTheRig(t *testing.T) {
	oldDialect := open(t, "rig.mtf")
	newDialect := oldDialect
	const oldOpening, newOpening = "Version:1.0\nProving Rig\nPR-1", "chassis:Proving Rig\nmodel:PR-1"
	newDialect.Text = "# a licence\n\n" + strings.Replace(oldDialect.Text, oldOpening, newOpening, 1)
	spaced := textfile.File{
		Name: "rig.MTF",
		Text: textfile.Clean([]byte("\ufeff" + strings.ReplaceAll(oldDialect.Text, "\n", " \r\n\r\n"))),
	}
	for _, f := range []textfile.File{open(t, "format1.toml"), oldDialect, newDialect, spaced} {
		d, err := ReadDesign(f, rules.StandardArmory())
		if err != nil {
			t.Fatal(err)
		}
		var mounts []string
		for _, m := range d.Mounts {
			mounts = append(mounts, m.Tech.String()+" "+m.Name+" "+m.Where())
		}
		want := []string{
			"IS AC/20 RA",
			"IS Machine Gun LA",
			"IS SRM 2 LT",
			"IS SRM 4 LT",
			"IS Medium Laser CT (R)",
			"Clan ER Small Laser CT",
			"IS Flamer HD",
		}
		if !slices.Equal(mounts, want) ||
			!slices.Equal(d.Unsupported, []string{"Arrow IV"}) ||
			d.Name() != "Proving Rig PR-1" || d.Tons != 60 ||
			d.RearPlate != [rules.Locations]int{rules.CT: 8, rules.LT: 5, rules.RT: 6} ||
			d.Bins[0].Shots != 100 ||
			!d.Mounts[3].OneShot {
			t.Errorf("%s: got %v and %+v", f.Name, mounts, d.Blueprint)
		}
	}
}

func TestClanAmmunitionFeedsClanWeapons(t *testing.T) {
	for _, spelling := range []string{"Clan Ammo SRM-2", "CLSRM2 Ammo", "Clan Ammo SRM-2 (Clan) Narc-capable"} {
		f := open(t, "rig.mtf")
		f.Text = strings.NewReplacer("SRM 2\n", "CLSRM2\n", "IS Ammo SRM-2 Inferno", spelling).Replace(f.Text)
		d, _ := ReadDesign(f, rules.StandardArmory())
		m := rules.NewMech(d, rules.DefaultPilot())
		if d.Mounts[2].Tech != rules.Clan || m.ShotsLeft(d.Mounts[2].Weapon) != 50 {
			t.Errorf("%s does not feed a Clan SRM 2", spelling)
		}
	}
}

func TestASplitGunIsOneWeapon(t *testing.T) {
	d, _ := ReadDesign(open(t, "rig.mtf"), rules.StandardArmory())
	m := rules.NewMech(d, rules.DefaultPilot())
	m.At.Hex = maps.Hex{Col: 5, Row: 5}
	if m.Bears(0, maps.Hex{Col: 7, Row: 5}) {
		t.Error("a gun that is partly in the torso has the arm's arc")
	}
	m.Hits[rules.RT] = 1
	if !m.WeaponOut(0) {
		t.Error("a hit on its slot in the torso left it working")
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for _, c := range []struct{ file, old, new, want string }{
		{"rig.mtf", "Biped", "LAM", ":5: the Proving Rig PR-1 is a LAM"},
		{"rig.mtf", "Biped", "Tripod Omnimech", ":5: the Proving Rig PR-1 is a tripod"},
		{"rig.mtf", "Mass:60", "Mass:135", ":9: the Proving Rig PR-1 is a superheavy"},
		{"rig.mtf", "Walk MP:4", "Walk MP:four", `:12: Walk MP must be a whole number, not "four"`},
		{"rig.mtf", "CT Armor:20", "CT Armor:-1", ":20: CT armor must be from 0 to 99"},
		{"rig.mtf", "ISAC20\n", "-Empty-\n", "the AC/20 in the right arm fills 9 slots, and needs 10"},
		{"rig.mtf", "Right Leg:", "history:", "no list of slots for the right leg"},
		{"rig.mtf", "Version:1.0", "hello", ":1: this is not a MegaMek .mtf file"},
		{"format1.toml", "tons = 60", "tons = 61", ":6: a 'Mech weighs 20 to 100 tons in fives"},
		{"format1.toml", "tons = 60", `tons = "big"`, ":6: this is the wrong kind of value"},
		{"format1.toml", "Flamer", "Blaster", `:25: no IS equipment is called "Blaster"`},
		{"format1.toml", "AC/20 x8", "AC/20 x11", ":30: the right arm has only 12 slots"},
		{"format1.toml", "CTR = 8\n", "", ":11: armor needs each of"},
	} {
		f := open(t, c.file)
		f.Text = strings.Replace(f.Text, c.old, c.new, 1)
		_, err := ReadDesign(f, rules.StandardArmory())
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestImportsAndDelaysStay(t *testing.T) {
	files := store.Dir(t.TempDir())
	r := Open(files)
	rig := open(t, "rig.mtf")
	variant := rig
	variant.Text = strings.NewReplacer("Walk MP:4", "Walk MP:5").Replace(rig.Text)
	hostile := rig
	hostile.Text = strings.Replace(rig.Text, "Proving Rig", "../../<b>", 1)
	for _, f := range []textfile.File{rig, rig, variant, hostile, open(t, "delays1.toml")} {
		if _, err := r.Import(f); err != nil {
			t.Fatal(err)
		}
	}
	again := Open(files)
	stored, _ := files.List(designsFolder)
	if len(stored) != 3 || len(again.Entries) != len(r.Entries) || len(again.Problems) > 0 {
		t.Errorf("stored %v, with problems %v", stored, again.Problems)
	}
	got := [3]int{
		again.Armory.Find("ER PPC", rules.InnerSphere).Delay,
		again.Armory.Find("ER PPC", rules.Clan).Delay,
		again.Find("PR-1").Mounts[0].Delay,
	}
	if got != [3]int{2, 1, 3} || rules.StandardArmory().Find("AC/20", rules.InnerSphere).Delay != 2 {
		t.Errorf("the delays are %v", got)
	}
	_, err := ReadDelays(textfile.File{Name: "d", Text: "[delay]\nPPC = 4"})
	if err == nil || err.Error() != "d:2: a delay is from 0 to 3, not 4" {
		t.Errorf("got %v", err)
	}
}

func TestFairOpponentsAreNotMismatches(t *testing.T) {
	r := Open(nil)
	for model, classes := range map[string][]rules.Class{"LCT-1V": {rules.Light}, "AS7-D": {rules.Heavy, rules.Assault}} {
		if got := r.FairOpponents(r.Find(model))[0]; !slices.Contains(classes, got.Class()) {
			t.Errorf("%s was offered %s", model, got.Name())
		}
	}
}

// Every community file of the duel's era imports, is stored whole, and fights to the end.
func TestCorpus(t *testing.T) {
	const corpus = "../../../shared/corpus/mtf"
	if _, err := os.Stat(corpus); err != nil {
		t.Skip("no community files beside the checkout, in shared/corpus")
	}
	opponent := Open(nil).Find("SHD-2H")
	imported := 0
	err := filepath.WalkDir(corpus, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		f, _ := textfile.Open(path)
		d, err := ReadDesign(f, rules.StandardArmory())
		if err != nil {
			if strings.Contains(path, "upto3055") || !strings.Contains(err.Error(), "20 to 100 tons") {
				t.Error(err)
			}
			return nil
		}
		imported++
		m := rules.NewMech(d, rules.DefaultPilot())
		for i := range d.Mounts {
			if !m.Loaded(i) && slices.ContainsFunc(d.Bins, func(b rules.Bin) bool { return b.Weapon.Name == d.Mounts[i].Name }) {
				t.Errorf("%s: its %s ammunition was read as the wrong technology's", path, d.Mounts[i].Name)
			}
		}
		written, _ := WriteDesign(d)
		back, err := ReadDesign(textfile.File{Text: string(written)}, rules.StandardArmory())
		if err != nil || !reflect.DeepEqual(back, d) {
			t.Errorf("%s changes when stored: %v", path, err)
		}
		setup := game.OneOnOne(maps.BuiltIn("steiner"), d, opponent)
		_, err = sim.Run(sim.Config{Setup: setup, Bots: []string{"random", "random"}, Games: 1, Seed: uint64(imported)})
		return err
	})
	t.Logf("%d files imported", imported)
	if err != nil || imported == 0 {
		t.Error(err)
	}
}

func FuzzReadDesign(f *testing.F) {
	f.Add(open(f, "rig.mtf").Text)
	f.Add(open(f, "format1.toml").Text)
	f.Fuzz(func(t *testing.T, text string) {
		d, err := ReadDesign(textfile.File{Text: textfile.Clean([]byte(text))}, rules.StandardArmory())
		if err != nil {
			return
		}
		setup := game.OneOnOne(maps.BuiltIn("steiner"), d, d)
		if _, err := sim.Run(sim.Config{Setup: setup, Bots: []string{"random", "random"}, Games: 1}); err != nil {
			t.Error(err)
		}
	})
}

func FuzzReadDelays(f *testing.F) {
	f.Add(open(f, "delays1.toml").Text)
	f.Fuzz(func(t *testing.T, text string) {
		armory, _ := ReadDelays(textfile.File{Text: text})
		for _, w := range armory {
			if err := w.Validate(); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestMTFOddities(t *testing.T) {
	rig := open(t, "rig.mtf")
	with := func(pairs ...string) *rules.Design {
		t.Helper()
		text := rig.Text
		for pair := range slices.Chunk(pairs, 2) {
			text = strings.Replace(text, pair[0], pair[1], 1)
		}
		d, err := ReadDesign(textfile.File{Name: "odd.mtf", Text: text}, rules.StandardArmory())
		if err != nil {
			t.Fatal(err)
		}
		return d
	}
	if d := with("Jump MP:0", "Jump MP:2", "-Empty-\n-Empty-", "ISUMU\nISUMU"); d.Jump != 0 {
		t.Errorf("two underwater thrusters give a Jump MP of %d", d.Jump)
	}
	d := with("ISMG Ammo (100)", "-Empty-")
	if !strings.Contains(strings.Join(Remarks(d), " "), "No usable ammunition for: Machine Gun") {
		t.Errorf("the remarks are %q", Remarks(d))
	}
	// Six slots are three Clan sinks, and a hit on each end destroys two of them.
	clanSinks := with("10 Single", "13 Double", strings.Repeat("-Empty-\n", 6), strings.Repeat("CLDoubleHeatSink\n", 6))
	m := rules.NewMech(clanSinks, rules.DefaultPilot())
	m.Hits[rules.LA] = 1<<6 | 1<<8
	if got := m.WorkingSinks(); got != 11 {
		t.Errorf("%d of 13 sinks work", got)
	}

	files := store.Dir(t.TempDir())
	if _, err := Open(files).Add(with("Config:", "clanname:Quasar\nConfig:")); err != nil {
		t.Fatal(err)
	}
	if r := Open(files); len(r.Search("quasar")) != 1 || r.Find("Quasar PR-1") == nil {
		t.Error("the Clan name finds nothing")
	}
}

func TestACollarTakesFormat3(t *testing.T) {
	b := Open(nil).Find("MAD-3R").Blueprint
	b.Collar = 7
	d, err := rules.Build(b, rules.StandardArmory())
	if err != nil {
		t.Fatal(err)
	}
	written, _ := WriteDesign(d)
	again, err := ReadDesign(textfile.File{Name: "mine.toml", Text: string(written)}, rules.StandardArmory())
	if err != nil || again.Collar != 7 || FileOf(d).Format != 3 {
		t.Errorf("it is written as %s: %v", written, err)
	}
}
