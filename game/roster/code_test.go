package roster

import (
	"os"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/rules"
)

func TestEveryDesignTravelsAsAShortCode(t *testing.T) {
	const longest = 400
	r := Open(nil)
	for _, e := range r.Entries {
		code, err := Code(e.Design)
		if err != nil || len(code) > longest {
			t.Fatalf("%s has a code of %d letters, %v", e.Name(), len(code), err)
		}
		asSent := "Try this: https://example.com/play/#" + code[:40] + "\r\n" + code[40:] + " and tell me."
		if read, err := ReadCode(asSent, r.Armory); err != nil || !Same(read, e.Design) {
			t.Errorf("%s comes back as %v, %v", e.Name(), read, err)
		}
		if _, err := ReadCode(code[:len(code)-8], r.Armory); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("%s, cut short, gives %v", e.Name(), err)
		}
	}
}

func TestTheFirstCodeAndTheThirdFormatGoOnOpening(t *testing.T) {
	r := Open(nil)
	code, err := os.ReadFile("testdata/code1.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, source := range []string{string(code), "testdata/format3.toml"} {
		d, err := r.Resolve(source)
		if err != nil {
			t.Fatal(err)
		}
		m := rules.NewMech(d, rules.DefaultPilot())
		if !d.Omni || m.Paint.Main != 0x24407e || m.Weapons[0].TICs.Letters() != "BC" || d.Spares[0].Weapon.Name != "PPC" {
			t.Errorf("%.20s opens as %+v", source, d.Blueprint)
		}
	}
}

func FuzzReadCode(f *testing.F) {
	r := Open(nil)
	code, _ := Code(r.Find("BJ-2"))
	f.Add(code)
	f.Fuzz(func(t *testing.T, text string) {
		if d, err := ReadCode(text, r.Armory); (d == nil) == (err == nil) {
			t.Errorf("got %v and %v", d, err)
		}
	})
}

func TestAMatchsLimits(t *testing.T) {
	r := Open(nil)
	illegal, err := r.Resolve("testdata/too-much-armor.toml")
	if err != nil {
		t.Fatal(err)
	}
	if told := strings.Join(Remarks(illegal), " "); !strings.Contains(told, "not legal") {
		t.Errorf("importing it says %q", told)
	}
	for _, each := range []struct {
		limits           game.Limits
		admitted, barred *rules.Design
	}{
		{game.Limits{Legal: true}, r.Find("HBK-4G"), illegal},
		{game.Limits{Era: game.Era3025}, r.Find("BJ-1"), r.Find("BJ-2")},
		{game.Limits{Era: game.Era3050}, r.Find("BJ-2"), r.Find("Mad Cat Prime")},
		{game.Limits{Tons: 50}, r.Find("HBK-4G"), r.Find("WVR-6M")},
		{game.Limits{BV: 1291}, r.Find("WVR-6M"), r.Find("AS7-D")},
		{game.Limits{Rating: Rating(r.Find("LCT-1V"))}, r.Find("LCT-1V"), r.Find("AS7-D")},
	} {
		if err := Admit(each.limits, each.admitted); err != nil || Admit(each.limits, each.barred) == nil {
			t.Errorf("%+v admits the %s, or: %v", each.limits, each.barred.Name(), err)
		}
	}
}
