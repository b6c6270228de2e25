package mtf

import (
	"strings"
	"testing"

	"mechduel/maps/textfile"
	"mechduel/rules"
)

func slots(location string, count int, entries ...string) string {
	empty := strings.Repeat("-Empty-\n", count-len(entries))
	return "\n" + location + ":\n" + strings.Join(entries, "\n") + "\n" + empty
}

// sample is a 50-ton 'Mech of our own, with a laser each way and an autocannon.
var sample = `chassis:Sample
model:SM-1
Config:Biped
TechBase:Inner Sphere
Era:3025
Mass:50
Heat Sinks:10 Single
Walk MP:4
Jump MP:0
LA Armor:11
RA Armor:12
LT Armor:13
RT Armor:14
CT Armor:20
HD Armor:9
LL Armor:15
RL Armor:16
RTL Armor:3
RTR Armor:4
RTC Armor:5
` +
	slots("Left Arm", 12, "Shoulder", "Upper Arm Actuator", "Medium Laser") +
	slots("Right Arm", 12, "Shoulder", "Upper Arm Actuator") +
	slots("Left Torso", 12, "IS Ammo AC/5") +
	slots("Right Torso", 12, "Autocannon/5", "Autocannon/5", "Autocannon/5", "Autocannon/5") +
	slots("Center Torso", 12, "Fusion Engine", "Fusion Engine", "Fusion Engine", "Gyro", "Gyro", "Gyro", "Gyro",
		"Fusion Engine", "Fusion Engine", "Fusion Engine", "Medium Laser (R)") +
	slots("Head", 6, "Life Support", "Sensors", "Cockpit", "-Empty-", "Sensors", "Life Support") +
	slots("Left Leg", 6, "Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator") +
	slots("Right Leg", 6, "Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator")

// read reads the sample, with each of some texts replaced by the one after it.
func read(replacements ...string) (*rules.Design, error) {
	text := strings.NewReplacer(replacements...).Replace(sample)
	return Read(textfile.File{Name: "sample.mtf", Text: text}, rules.StandardArmory())
}

func TestADesignHasWhatItsFileSays(t *testing.T) {
	d, err := read()
	if err != nil {
		t.Fatal(err)
	}
	if d.Name() != "Sample SM-1" || d.Tons != 50 || d.Armament() != "2 Medium Laser, AC/5" {
		t.Errorf("it is the %s, of %d tons, with %s", d.Name(), d.Tons, d.Armament())
	}
	front := [rules.Locations]int{9, 20, 13, 14, 11, 12, 15, 16}
	rear := [rules.Locations]int{rules.CT: 5, rules.LT: 3, rules.RT: 4}
	if d.Plate != front || d.RearPlate != rear {
		t.Errorf("its armor is %v, and %v behind", d.Plate, d.RearPlate)
	}
	if last := d.Mounts[2]; last.Where() != "CT (R)" || len(d.Bins) != 1 || d.Bins[0].Shots != 20 {
		t.Errorf("its last weapon is in %s, and its bins are %+v", last.Where(), d.Bins)
	}
}

func TestUnknownEquipmentKeepsItsSlotAndIsNamed(t *testing.T) {
	d, err := read("IS Ammo AC/5", "Chameleon Shield")
	if err != nil || len(d.Unsupported) != 1 || d.Layout[rules.LT][0].Part != rules.Unmodelled {
		t.Fatalf("got %+v (%v)", d, err)
	}
}

func TestAFaultNamesItsLine(t *testing.T) {
	for want, change := range map[string][]string{
		"sample.mtf:3:":  {"Config:Biped", "Config:LAM"},
		"sample.mtf:6:":  {"Mass:50", "Mass:heavy"},
		"sample.mtf:14:": {"CT Armor:20", "CT Armor:-1"},
	} {
		if _, err := read(change...); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v", change[1], err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		d, err := Read(textfile.File{Name: "fuzz.mtf", Text: text}, rules.StandardArmory())
		if err != nil {
			return
		}
		if mech := rules.NewMech(d, rules.DefaultPilot()); mech.Wrecked() != "" {
			t.Errorf("a new one is a wreck: %s", mech.Wrecked())
		}
	})
}
