package mtf_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"mechduel/game/mtf"
	"mechduel/game/roster"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

const corpus = "../../../shared/corpus"

var stock = sync.OnceValue(func() *roster.Roster { return roster.Open(nil) })

// facts lists all that an .mtf file should keep of a design, a line each.
func facts(d *rules.Design) []string {
	lines := []string{
		fmt.Sprintf("%q %q %q", d.Chassis, d.Model, d.Alias),
		fmt.Sprintln(d.Tech, d.Era, d.Tons, d.Walk, d.Jump, d.HeatSinks, d.DoubleSinks, d.Quad, d.Omni),
		fmt.Sprintln(d.Plate, d.RearPlate),
		fmt.Sprintf("%q", d.Unsupported),
	}
	for at, slots := range d.Layout {
		for i, slot := range slots {
			name := slot.Part.String()
			if slot.Part == rules.Unmodelled {
				name = slot.Name
			}
			lines = append(lines, fmt.Sprintln(rules.Location(at), i, name, slot.Index))
		}
	}
	for _, m := range d.Mounts {
		lines = append(lines, fmt.Sprintln(m.Tech, m.Name, m.Where(), m.OneShot, m.InTurret))
	}
	for _, b := range d.Bins {
		lines = append(lines, fmt.Sprintln(b.Weapon.Tech, b.Weapon.Name, b.Munition, b.Shots, b.Location, b.Slot))
	}
	return lines
}

func readBack(t *testing.T, d *rules.Design) *rules.Design {
	t.Helper()
	back, err := mtf.Read(textfile.File{Name: d.Name(), Text: textfile.Clean(mtf.Write(d))}, rules.StandardArmory())
	if err != nil {
		t.Fatal(err)
	}
	return back
}

func checkSurvives(t *testing.T, d *rules.Design) {
	t.Helper()
	want := facts(d)
	got := facts(readBack(t, d))
	for i := range min(len(want), len(got)) {
		if got[i] != want[i] {
			t.Errorf("%s: %s comes back as %s", d.Name(), want[i], got[i])
			return
		}
	}
	if len(got) != len(want) {
		t.Errorf("%s comes back with other weapons or bins", d.Name())
	}
}

// variant is a roster design with some of its blueprint changed.
func variant(t *testing.T, model string, change func(b *rules.Blueprint)) *rules.Design {
	t.Helper()
	b := stock().Find(model).Blueprint
	slots := map[string][]string{}
	for at, entries := range b.Slots {
		slots[at] = slices.Clone(entries)
	}
	b.Slots = slots
	change(&b)
	d, err := rules.Build(b, rules.StandardArmory())
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// carrying is a Marauder whose left torso holds some entries.
func carrying(t *testing.T, entries ...string) *rules.Design {
	t.Helper()
	return variant(t, "MAD-3R", func(b *rules.Blueprint) { b.Slots["LT"] = entries })
}

func wantLines(t *testing.T, d *rules.Design, lines ...string) {
	t.Helper()
	written := strings.Split(string(mtf.Write(d)), "\n")
	for _, line := range lines {
		if !slices.Contains(written, line) {
			t.Errorf("the file of the %s has no line %q", d.Name(), line)
		}
	}
}

func TestEveryRosterDesignSurvives(t *testing.T) {
	for _, e := range stock().Entries {
		checkSurvives(t, e.Design)
	}
}

// everyEntry lists each weapon and each of its munitions.
func everyEntry() (entries []string) {
	for _, w := range rules.StandardArmory() {
		name := w.Tech.String() + " " + w.Name
		entries = append(entries, fmt.Sprintf("%s x%d", name, w.Slots))
		if w.Shots > 0 {
			entries = append(entries, name+" Ammo")
		}
		for _, munition := range w.Munitions()[1:] {
			entries = append(entries, fmt.Sprintf("%s Ammo (%s)", name, munition))
		}
	}
	return entries
}

func TestEveryWeaponAndMunitionSurvives(t *testing.T) {
	for _, entry := range everyEntry() {
		checkSurvives(t, carrying(t, entry))
	}
	checkSurvives(t, carrying(t, "SRM 4 (rear) (one-shot)", "Machine Gun Ammo (half)", "Clan Machine Gun Ammo (half)"))
}

func TestTheLinesAreMegaMeks(t *testing.T) {
	r := stock()
	wantLines(t, r.Find("AS7-D"), "chassis:Atlas", "model:AS7-D", "Config:Biped", "techbase:Inner Sphere",
		"rules level:1", "mass:100", "engine:300 Fusion Engine", "heat sinks:20 Single", "RTC armor:14",
		"armor:Standard(Inner Sphere)", "ISMediumLaser (R)", "IS Ammo AC/20", "IS Ammo LRM-20")
	wantLines(t, r.Find("Mad Cat Prime"), "techbase:Clan", "rules level:2", "engine:375 XL Engine",
		"structure:Clan Endo Steel", "armor:Ferro-Fibrous(Clan)", "heat sinks:17 Clan Double", "CLDoubleHeatSink")
	wantLines(t, r.Find("SCP-1T"), "Config:Quad", "FLL armor:8", "Rear Left Leg:", "ISQuadTurret", "ISPPC (T)")
	wantLines(t, carrying(t, "Clan ER PPC x2"), "techbase:Mixed (IS Chassis)", "CLERPPC")
	wantLines(t, carrying(t, "LRM 5", "Artemis IV", "LRM 5 Ammo"), "ISArtemisIV", "IS Ammo LRM-5 Artemis-capable")
	wantLines(t, carrying(t, "C3 Slave (not modelled)", "Sniper Ammo (not modelled)"), "ISC3SlaveUnit", "ISSniperAmmo")
}

func TestOddSystemsGoInTheHeader(t *testing.T) {
	d := variant(t, "MAD-3R", func(b *rules.Blueprint) {
		b.Omni = true
		b.Ignored = []string{"Light Fusion Engine", "Heavy-Duty Gyro", "Hardened armor", "A lucky charm"}
	})
	wantLines(t, d, "Config:Biped OmniMek", "engine:300 Light Engine", "gyro:Heavy Duty Gyro",
		"armor:Hardened(Inner Sphere)", "ISPPC (OMNIPOD)")
	checkSurvives(t, d)
}

func TestDeadWeightStaysDead(t *testing.T) {
	checkSurvives(t, carrying(t, "Medium Laser (not modelled)", "Cockpit (not modelled)", "Horn (R) (not modelled)"))
}

func TestATurretThatBreaksOurRuleIsDeadWeight(t *testing.T) {
	text := string(mtf.Write(stock().Find("SCP-1T")))
	text = strings.Replace(text, "Config:Quad", "Config:Biped", 1)
	d, err := mtf.Read(textfile.File{Text: text}, rules.StandardArmory())
	if err != nil || !slices.Equal(d.Unsupported, []string{"Turret mounting", "Quad Turret"}) {
		t.Errorf("got %+v (%v)", d, err)
	}
}

func FuzzANameAddsNoLineOrKey(f *testing.F) {
	for _, name := range []string{"A\nmass:20", "A\rmass:20", "A\u2028B", "SIZE:3", "Head:", "# A", "A|B", "\x1a"} {
		f.Add(name)
	}
	plain := stock().Find("MAD-3R")
	build := func(name string) (*rules.Design, error) {
		b := plain.Blueprint
		b.Chassis = name
		b.Model = name
		b.Alias = "A" + name
		b.Ignored = []string{"A" + name}
		b.Slots = map[string][]string{"HD": {"Cockpit"}, "CT": {"Engine"}, "LT": {name + rules.NotModelled, "Flamer"}}
		return rules.Build(b, rules.StandardArmory())
	}
	tame, _ := build("Tame")
	f.Fuzz(func(t *testing.T, name string) {
		d, err := build(name)
		if err != nil {
			return
		}
		if textfile.Clean(mtf.Write(d)) != string(mtf.Write(d)) {
			t.Error("the file is not plain UTF-8 with LF line ends")
		}
		if strings.Count(string(mtf.Write(d)), "\n") != strings.Count(string(mtf.Write(tame)), "\n") {
			t.Error("the name changes the number of lines")
		}
		back := readBack(t, d)
		if back.Tons != 75 || back.Layout[rules.LT][0].Part != rules.Unmodelled || back.Layout[rules.LT][1].Name != "Flamer" {
			t.Errorf("it comes back as %+v", back.Blueprint)
		}
	})
}

// corpusDesigns reads every community 'Mech that can duel.
func corpusDesigns(t *testing.T) (designs []*rules.Design) {
	if _, err := os.Stat(corpus); err != nil {
		t.Skip("no community files beside the checkout, in shared/corpus")
	}
	err := filepath.WalkDir(corpus, func(path string, _ fs.DirEntry, err error) error {
		if !slices.Contains([]string{".mtf", ".ssw"}, strings.ToLower(filepath.Ext(path))) {
			return err
		}
		f, _ := textfile.Open(path)
		if d, err := roster.ReadDesign(f, rules.StandardArmory()); err == nil {
			designs = append(designs, d)
		}
		return nil
	})
	if err != nil || len(designs) == 0 {
		t.Fatalf("%d designs (%v)", len(designs), err)
	}
	return designs
}

func TestEveryCorpusDesignSurvives(t *testing.T) {
	designs := corpusDesigns(t)
	for _, d := range designs {
		checkSurvives(t, d)
	}
	t.Logf("%d designs", len(designs))
}

// The corpus lists the slot names in MegaMek's own files.
func TestOurNamesForRosterSlotsAreInMegaMeksFiles(t *testing.T) {
	list, err := os.ReadFile(corpus + "/slot-names.tsv")
	if err != nil {
		t.Skip("no community files beside the checkout, in shared/corpus")
	}
	marks := strings.NewReplacer(" (R)", "", " (T)", "", " (OMNIPOD)", "", " (omnipod)", "")
	known := marks.Replace(string(list))
	for _, e := range stock().Entries {
		_, blocks, _ := strings.Cut(string(mtf.Write(e.Design)), "Weapons:")
		_, blocks, _ = strings.Cut(blocks, "\n\n")
		for line := range strings.Lines(marks.Replace(blocks)) {
			isSlot := line != "\n" && !strings.HasSuffix(line, ":\n")
			// No file that the list was made from has a turret.
			if isSlot && line != "ISQuadTurret\n" && !strings.Contains(known, "\t"+line) {
				t.Errorf("%s: MegaMek's files have no %q", e.Name(), line)
			}
		}
	}
}
