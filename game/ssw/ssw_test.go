package ssw

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"mechduel/maps/textfile"
	"mechduel/rules"
)

// mule is the sample file, with each of some texts replaced by the one after it.
func mule(t testing.TB, replacements ...string) textfile.File {
	t.Helper()
	f, err := textfile.Open("testdata/mule.ssw")
	if err != nil {
		t.Fatal(err)
	}
	for pair := range slices.Chunk(replacements, 2) {
		if !strings.Contains(f.Text, pair[0]) {
			t.Fatalf("the sample has no %q", pair[0])
		}
		f.Text = strings.Replace(f.Text, pair[0], pair[1], 1)
	}
	return f
}

// bare is the sample with a standard engine, no MASC, and nothing in its base loadout but what is given.
func bare(t testing.TB, equipment string, replacements ...string) textfile.File {
	t.Helper()
	text := mule(t).Text
	between := func(from, to string) string { return text[strings.Index(text, from):strings.LastIndex(text, to)] }
	stripped := []string{
		between("<equipment>", "</baseloadout>"), equipment,
		between("<enhancement", "<armor "), "",
		"XL Engine", "Fusion Engine",
		`fcsa4="TRUE"`, `fcsa4="FALSE"`,
	}
	return mule(t, append(stripped, replacements...)...)
}

func fitted(name, location string, index int) string {
	return fmt.Sprintf(`<equipment><name>%s</name><location index="%d">%s</location></equipment>`, name, index, location)
}

func mustRead(t *testing.T, f textfile.File) *rules.Design {
	t.Helper()
	d, err := Read(f, rules.StandardArmory())
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func wantSlots(t *testing.T, d *rules.Design, location, want string) {
	t.Helper()
	if got := strings.Join(d.Slots[location], ", "); got != want {
		t.Errorf("the %s holds\n%s, not\n%s", location, got, want)
	}
}

var asClan = []string{"Inner Sphere<", "Clan<", "<clancase>FALSE", "<clancase>TRUE", `"10" techbase="0"`, `"10"`}

func TestADesignHasWhatItsFileSays(t *testing.T) {
	want := rules.Blueprint{
		Chassis: "Pack Mule", Model: "PM-1", Era: 3052, Tons: 60, Walk: 4, Jump: 2, HeatSinks: 10, DoubleSinks: true,
		Armor: map[string]int{
			"HD": 9, "CT": 20, "CTR": 5, "LT": 13, "LTR": 3, "RT": 14, "RTR": 4, "LA": 11, "RA": 12, "LL": 15, "RL": 16,
		},
		Slots: map[string][]string{
			"HD": {"Life Support", "Sensors", "Cockpit", "Empty", "Sensors", "Life Support"},
			"CT": {"Engine x3", "Gyro x4", "Engine x3", "Medium Laser (rear)"},
			"LT": {"Engine x3", "LRM 10 x2", "Artemis IV", "LRM 10 Ammo", "CASE", "Empty", "MASC x3"},
			"RT": {"AC/20 x2", "Engine x3", "AC/20 Ammo", "Empty x3", "Double Heat Sink x3"},
			"LA": {"Shoulder", "Upper Arm", "Lower Arm", "Hand", "Hatchet x4"},
			"RA": {"Shoulder", "Upper Arm", "AC/20 x8"},
			"LL": {"Hip", "Upper Leg", "Lower Leg", "Foot", "Jump Jet"},
			"RL": {"Hip", "Upper Leg", "Lower Leg", "Foot", "Jump Jet"},
		},
	}
	if got := mustRead(t, mule(t)).Blueprint; !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%+v, not\n%+v", got, want)
	}
}

func TestEquipmentHasOurNameAndItsSize(t *testing.T) {
	for name, want := range map[string]string{
		"(IS) SRM-6 (OS)":                "SRM 6 (one-shot) x2",
		"(R) (IS) Streak SRM-2 (OS)":     "Streak SRM 2 (rear) (one-shot)",
		"(IS) Narc Missile Beacon":       "Narc x2",
		"(IS) Anti-Missile System":       "AMS",
		"(CL) ER PPC":                    "Clan ER PPC x2",
		"Guardian ECM Suite":             "ECM Suite x2",
		"@ Machine Gun (1/2)":            "Machine Gun Ammo (half)",
		"@ SRM-4 (Inferno)":              "SRM 4 Ammo (inferno)",
		"(IS) @ LRM-5 (Narc Capable)":    "LRM 5 Ammo (narc)",
		"(IS) @ LB 10-X AC (Cluster)":    "LB 10-X AC Ammo (cluster)",
		"(IS) @ LRM-5 (Swarm)":           "LRM 5 Swarm Ammo (not modelled)",
		"C3 Computer (Master)":           "C3 Master (not modelled) x5",
		"C3 Computer (Slave)":            "C3 Slave (not modelled)",
		"A-Pod":                          "A-Pod (not modelled)",
		"(CL) Arrow IV Missile":          "Arrow IV (not modelled) x12",
		"(IS) @ Arrow IV (Non-Homing)":   "Arrow IV Ammo (not modelled)",
		"@ Vehicle Flamer":               "Vehicle Flamer Ammo (not modelled)",
		"(IS) ER Medium Laser":           "ER Medium Laser (not modelled)",
		"(IS) Ultra AC/20":               "Ultra AC/20 (not modelled) x10",
		"(IS) @ Ultra AC/20":             "Ultra AC/20 Ammo (not modelled)",
		"(IS) LRM-15 (iOS)":              "LRM-15 (iOS) (not modelled) x3",
		"(IS) PPC + PPC Capacitor":       "PPC x3, PPC Capacitor (not modelled)",
		"(IS) MG Array (3 Machine Gun)":  "MG Array (not modelled), Machine Gun x3",
		"Mace":                           "Mace (not modelled) x6",
		"Something that nobody has made": "Something that nobody has made (not modelled)",
	} {
		wantSlots(t, mustRead(t, bare(t, fitted(name, "LT", 0))), "LT", want)
	}
}

func TestDeadWeightStopsShortOfItsNeighbor(t *testing.T) {
	d := mustRead(t, bare(t, fitted("C3 Computer (Master)", "LT", 0)+fitted("CASE", "LT", 2)))
	wantSlots(t, d, "LT", "C3 Master (not modelled) x2, CASE")
}

func TestSharedAmmunitionFeedsTheWeaponThatIsThere(t *testing.T) {
	d := mustRead(t, bare(t, fitted("@ Gauss Rifle", "LT", 6)+fitted("(CL) Gauss Rifle", "LT", 0)))
	wantSlots(t, d, "LT", "Clan Gauss Rifle x6, Clan Gauss Rifle Ammo")
}

func TestAQuadHasFourLegs(t *testing.T) {
	d := mustRead(t, bare(t, fitted("(IS) Small Laser", "FRL", 5), "Biped", "Quad", ">LL<", ">RLL<", ">RL<", ">RRL<"))
	wantSlots(t, d, "RA", "Hip, Upper Leg, Lower Leg, Foot, Empty, Small Laser")
	wantSlots(t, d, "LL", "Hip, Upper Leg, Lower Leg, Foot, Jump Jet")
}

func TestAClanMechHasTheSmallerParts(t *testing.T) {
	const masc = `<enhancement techbase="1"><type>MASC</type><location index="10">CT</location></enhancement>`
	// Two ER PPCs weigh 12 tons, for a computer of three slots. The launcher does not count.
	equipment := fitted("(CL) Targeting Computer", "LT", 2) + fitted("(CL) ER PPC", "RA", 2) +
		fitted("(CL) ER PPC", "RA", 4) + fitted("(CL) LRM-20", "RA", 6)
	changes := append([]string{`techbase="0">Fusion`, `techbase="1">XL`, "<armor ", masc + "<armor "}, asClan...)
	d := mustRead(t, bare(t, equipment, changes...))
	wantSlots(t, d, "LT", "Engine x2, Targeting Computer x3")
	wantSlots(t, d, "RT", "Empty x2, Engine x2, Empty x5, Double Heat Sink x2")
	wantSlots(t, d, "CT", "Engine x3, Gyro x4, Engine x3, MASC x2")
}

func TestSpreadEquipmentListsEachSlot(t *testing.T) {
	at := func(index int) string { return fmt.Sprintf(`<location index="%d">LT</location>`, index) }
	d := mustRead(t, bare(t, "",
		"Standard Structure</type>", "Endo-Steel</type>"+at(0)+at(2),
		"Standard Armor</type>", "Ferro-Fibrous</type>"+at(1),
		"<armor ", "<enhancement><type>TSM</type>"+at(3)+at(5)+"</enhancement><armor "))
	wantSlots(t, d, "LT", "Endo Steel, Ferro-Fibrous, Endo Steel, Triple-Strength Myomer, Empty, Triple-Strength Myomer")
}

func TestAnOmniMechHasItsFirstLoadout(t *testing.T) {
	loadouts := `<loadout name="Prime"><loadout_year>3055</loadout_year><actuators lla="FALSE" rla="TRUE"/>` +
		`<heatsinks number="11"><type>Double Heat Sink</type><location index="2">LA</location></heatsinks>` +
		`<jumpjets number="3"><type>Standard Jump Jet</type><location index="2">LT</location></jumpjets>` +
		fitted("CASE", "LT", 0) + fitted("(IS) PPC", "RA", 3) +
		`</loadout><loadout name="A">` + fitted("(IS) Flamer", "RA", 3) + "</loadout></mech>"
	fixed := fitted("CASE", "LT", 0) + fitted("(IS) Small Laser", "LT", 1)
	d := mustRead(t, bare(t, fixed, `omnimech="FALSE"`, `omnimech="TRUE"`, "</mech>", loadouts))
	if !d.Omni || d.Model != "PM-1 Prime" || d.Era != 3055 || d.HeatSinks != 11 || d.Jump != 3 {
		t.Errorf("got %+v", d.Blueprint)
	}
	wantSlots(t, d, "LT", "CASE, Small Laser, Jump Jet")
	wantSlots(t, d, "LA", "Shoulder, Upper Arm, Double Heat Sink x3")
	wantSlots(t, d, "RA", "Shoulder, Upper Arm, Lower Arm, PPC x3")
	if len(d.Ignored) != 1 || !strings.Contains(d.Ignored[0], "only Prime, the first of 2") {
		t.Errorf("its notes are %q", d.Ignored)
	}
}

func TestOddSystemsAreNotedAndTakeTheirSlots(t *testing.T) {
	const torsoCockpit = `Torso-Mounted Cockpit</type><location index="10">CT</location>` +
		`<location index="11">CT</location><location index="0">LT</location><location index="0">RT</location>`
	for _, c := range []struct{ from, to, note, location, slots string }{
		{"Standard Gyro", "Extra-Light Gyro", "XL Gyro", "CT", "Engine x3, Gyro x6, Engine x3"},
		{"Standard Gyro", "Compact Gyro", "Compact Gyro", "CT", "Engine x3, Gyro x2, Engine x3"},
		{"Fusion Engine", "Compact Fusion Engine", "Compact Fusion Engine", "CT", "Engine x3, Gyro x4"},
		{"Fusion Engine", "Light Fusion Engine", "Light Fusion Engine", "LT", "Engine x2"},
		{"Fusion Engine", "XXL Engine", "XXL Engine", "LT", "Engine x6"},
		{"Standard Armor", "Hardened Armor", "Hardened Armor", "LT", ""},
		{"Standard Cockpit", "Small Cockpit", "Small Cockpit", "HD", "Life Support, Sensors, Cockpit, Sensors"},
		{
			"Standard Cockpit</type>", torsoCockpit, "Torso-Mounted Cockpit",
			"CT", "Engine x3, Gyro x4, Engine x3, Cockpit, Sensors",
		},
	} {
		d := mustRead(t, bare(t, "", c.from, c.to))
		wantSlots(t, d, c.location, c.slots)
		if !slices.Equal(d.Ignored, []string{c.note}) {
			t.Errorf("%s is noted as %q", c.to, d.Ignored)
		}
	}
}

func TestTheDeclaredEncodingIsNotAppliedTwice(t *testing.T) {
	d := mustRead(t, mule(t, `encoding ="UTF-8"`, `encoding="windows-1252"`, "Pack Mule", "Mulé"))
	if d.Chassis != "Mulé" {
		t.Errorf("its name is %q", d.Chassis)
	}
}

func TestAFaultNamesItsLineAndCause(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{`tons="60"`, `tons="heavy"`, `:2: the tons of <mech> must be a whole number, not "heavy"`},
		{`tons="60"`, `tons="0"`, ":2: the Pack Mule PM-1 weighs 0 tons"},
		{`name="Pack Mule"`, "", ":2: a design needs a chassis name"},
		{"Inner Sphere", "Periphery", ":3: <techbase> must be"},
		{"Biped", "Tripod", `:5: only a Biped or a Quad can duel, not "Tripod"`},
		{`rating="240"`, `rating="250"`, ":9: an engine's rating"},
		{"</gyro>", "</giro>", ":10: the XML is broken"},
		{"<hd>9</hd>", "", ":18: <armor> has no <hd>"},
		{"<ct>20", "<ct>-1", ":21: CT armor must be from 0 to 99"},
		{`lh="TRUE"`, `lh="maybe"`, ":33: the lh of <actuators> must be TRUE or FALSE"},
		{">LL<", ">Tail<", `:37: "Tail" is not a location`},
		{`"9">RT`, `"10">RT`, ":42: the Double Heat Sink needs index 12 of the right torso"},
		{`"3">LT`, `"2">LT`, ":53: the LRM 10 and the Engine both need index 2 of the left torso"},
		{`number="8"`, `number="7"`, "fills 9 slots, and needs 10"},
		{"</mech>", "", "the file is cut short"},
		{"<year", strings.Repeat("<a>", 40), ":4: elements are nested more than 32 deep"},
		{"<mech ", "<combatvehicle/><mech ", ":2: this is not a Skunk Werks 'Mech"},
	} {
		_, err := Read(mule(t, c.from, c.to), rules.StandardArmory())
		if err == nil || !strings.HasPrefix(err.Error(), "testdata/mule.ssw:") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q gives %v, not %s", c.to, err, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(mule(f).Text)
	f.Add(bare(f, fitted("(CL) Targeting Computer", "LT", 2)+`<partialwing/><turret index="4"/>`, asClan...).Text)
	f.Fuzz(func(t *testing.T, text string) {
		d, err := Read(textfile.File{Name: "fuzz.ssw", Text: text}, rules.StandardArmory())
		if err != nil {
			if !strings.HasPrefix(err.Error(), "fuzz.ssw:") {
				t.Errorf("the fault names no file: %v", err)
			}
			return
		}
		if mech := rules.NewMech(d, rules.DefaultPilot()); mech.Wrecked() != "" {
			t.Errorf("a new one is a wreck: %s", mech.Wrecked())
		}
	})
}
