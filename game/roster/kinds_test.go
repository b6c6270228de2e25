package roster

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"mechduel/game/store"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

func TestEveryKindIsInTheRoster(t *testing.T) {
	r := Open(nil)
	for kind, least := range map[rules.Kind]int{
		rules.VehicleKind: 25, rules.InfantryKind: 25, rules.ExoskeletonKind: 11, rules.EmplacementKind: 4,
	} {
		if got := len(r.OfKind(kind)); got < least {
			t.Errorf("there are %d of kind %s", got, kind)
		}
	}
	if slices.ContainsFunc(slices.Concat(r.Stock(), r.Search("")), func(e Entry) bool { return !e.IsMech() }) {
		t.Error("a list of 'Mechs has something else in it")
	}
	for _, e := range r.Others {
		if r.Find(e.Name()) != e.Design || len(e.Unsupported)+len(e.Unfed()) > 0 {
			t.Errorf("%s is not found by its name, or has equipment that does nothing", e.Name())
		}
		written, _ := WriteDesign(e.Design)
		back, err := ReadDesign(textfile.File{Text: string(written)}, r.Armory)
		if err != nil || !Same(back, e.Design) || back.Points() != e.Points() || FileOf(back).Format != 4 {
			t.Errorf("%s changes when it is written: %v", e.Name(), err)
		}
	}
}

func TestTheArticlesThreeVehicles(t *testing.T) {
	r := Open(nil)
	for _, c := range []struct {
		name, armament string
		tons, cruise   int
		armor          [5]int
	}{
		{"Hetzer", "AC/20", 40, 4, [5]int{30, 22, 22, 22, 0}},
		{"hetzer-robotic", "AC/20", 40, 4, [5]int{30, 22, 22, 22, 0}},
		{"Harasser Missile Platform", "2 SRM 6", 25, 10, [5]int{7, 6, 6, 7, 6}},
		{"harasser lrm", "LRM 10", 25, 10, [5]int{7, 6, 6, 7, 6}},
		{"SCHREK", "3 PPC", 80, 3, [5]int{27, 20, 20, 20, 25}},
	} {
		d := r.Find(c.name)
		if d == nil || d.Armament() != c.armament || d.Tons != c.tons || d.Walk != c.cruise ||
			[5]int(d.Plate[:5]) != c.armor || d.Robotic != strings.Contains(c.name, "robotic") {
			t.Errorf("%s is %+v", c.name, d)
		}
	}
}

func TestClassOneSuitsKeepToTheirClass(t *testing.T) {
	suits := 0
	for _, e := range Open(nil).Others {
		if !e.IsLoneSuit() {
			continue
		}
		suits++
		tools := 0
		for _, w := range e.Mounts {
			if w.Family == rules.Tool {
				tools++
			}
		}
		guns := len(e.Mounts) - tools
		if e.Walk < 2 || e.Walk > 4 || e.Points() < 6 || e.Points() > 12 || tools < 1 || tools > 2 || guns > 1 {
			t.Errorf("%s has %d MP, %d points and %s", e.Name(), e.Walk, e.Points(), e.Armament())
		}
	}
	if suits != 5 {
		t.Errorf("there are %d", suits)
	}
}

func TestQuirksGoByKindAndChassis(t *testing.T) {
	r := Open(nil)
	for _, q := range rules.AllQuirks() {
		hasIt := func(e Entry) bool {
			return slices.ContainsFunc(e.Quirky().Quirks, func(own rules.Quirk) bool { return reflect.DeepEqual(own, q) })
		}
		if q.Kind != rules.MechKind && !slices.ContainsFunc(r.Others, hasIt) {
			t.Errorf("no unit has the %s's %s", q.Chassis, q.Name)
		}
	}
	for chassis, want := range map[string]int{"Patton Tank": 1, "Pattonesque": 0, "Scorpion": 0} {
		b := r.Find("Patton").Blueprint
		b.Chassis = chassis
		d, _ := rules.Build(b, r.Armory)
		if got := len(d.Quirky().Quirks); got != want {
			t.Errorf("a tank called %s has %d quirks", chassis, got)
		}
	}
}

func TestAFormat4VehicleIsKeptAndRemoved(t *testing.T) {
	files := store.Dir(t.TempDir())
	if _, err := Open(files).Import(open(t, "format4.toml")); err != nil {
		t.Fatal(err)
	}
	r := Open(files)
	d := r.Find("PC-1")
	if d == nil || d.Motion != rules.Hover || d.Power != rules.Combustion || d.Bay != 3 || !d.Robotic ||
		d.Plate != [rules.Locations]int{12, 9, 8, 6, 7} || d.Armament() != "SRM 4, 2 Machine Gun" || !r.Holds(d) {
		t.Fatalf("it is read as %+v", d)
	}
	mine := r.SearchAll("proving hover vehicle")
	if len(mine) != 1 || r.Remove(mine[0]) != nil || r.Find("PC-1") != nil || Open(files).Find("PC-1") != nil {
		t.Errorf("%v could not be removed", mine)
	}
}

func TestAVehiclesFaultsNameTheirLine(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`"hover"`, `"foot"`, ":7: a vehicle's motion is tracked"},
		{`"vehicle"`, `"boat"`, ":2: "},
		{"bay = 3", "bay = 30", ":11: bay must be from 0 to 25"},
		{"REAR = 6", "CT = 6", `:18: "CT" is not an armor location`},
		{"TURRET = 7\n", "", "it has no turret"},
		{"SRM 4\"", "Rifles\"", ":23: Rifles is for troops"},
	} {
		f := open(t, "format4.toml")
		f.Text = strings.Replace(f.Text, c.old, c.new, 1)
		_, err := ReadDesign(f, rules.StandardArmory())
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}
