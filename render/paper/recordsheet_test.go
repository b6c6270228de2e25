package paper

import (
	"bytes"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/record"
	"mechduel/game/roster"
	arenas "mechduel/maps"
	"mechduel/rules"
	"mechduel/sprites"
)

var designs = roster.Open(nil)

func sheetsOf(t *testing.T, size Size, entrants ...game.Entrant) []byte {
	t.Helper()
	return produce(t, func(w io.Writer) error { return RecordSheets(w, size, entrants...) })
}

// refitted is an Atlas with so many weapons and bins, which fill its arms and side torsos.
func refitted(t *testing.T, weapons, bins int) game.Entrant {
	t.Helper()
	const inCenterTorso = 2
	b := designs.Find("Atlas AS7-D").Blueprint
	b.Slots = maps.Clone(b.Slots)
	items := slices.Concat(
		slices.Repeat([]string{"Machine Gun"}, weapons-inCenterTorso),
		slices.Repeat([]string{"Machine Gun Ammo"}, bins),
	)
	for _, at := range []string{"LT", "RT", "LA", "RA"} {
		taken := min(12, len(items))
		b.Slots[at] = items[:taken]
		items = items[taken:]
	}
	d, err := rules.Build(b, designs.Armory)
	if err != nil {
		t.Fatal(err)
	}
	if len(d.Mounts) != weapons || len(d.Bins) != bins {
		t.Fatalf("built %d weapons and %d bins", len(d.Mounts), len(d.Bins))
	}
	return Undamaged(d)
}

func TestEveryDesignTakesOnePage(t *testing.T) {
	all := []game.Entrant{refitted(t, 16, 9)}
	for _, e := range designs.Entries {
		all = append(all, Undamaged(e.Design))
	}
	for _, size := range []Size{A4, Letter} {
		wantPages(t, sheetsOf(t, size, all...), len(all))
		wantPages(t, produce(t, func(w io.Writer) error { return BlankSheet(w, size) }), 1)
	}
}

func TestAnOutsizeArsenalRunsOn(t *testing.T) {
	pdf := sheetsOf(t, Letter, refitted(t, 38, 12))
	wantPages(t, pdf, 2)
	text := readBack(t, pdf)
	wantText(t, text, "Continued on the next page", "Atlas AS7-D, continued")
	if bins := strings.Count(text, "200 of 200 left"); bins != 12 {
		t.Errorf("%d bins are printed, want 12", bins)
	}
}

func TestNamesReadBack(t *testing.T) {
	e := Undamaged(designs.Find("Goliath GOL-1H"))
	e.Name = "Александра Щербакова Παπαδοπούλου-Żółtek"
	e.Player = `) Tj \ {nb} <b>%s`
	wantText(t, readBack(t, sheetsOf(t, A4, e)), e.Name, e.Player, "Goliath GOL-1H", "LEFT FRONT LEG", "RIGHT REAR LEG")
}

func TestDamageIsFilledIn(t *testing.T) {
	e := Undamaged(designs.Find("Atlas AS7-D"))
	m := &e.Mech
	m.Absorb(rules.CT, false, false, 23)
	m.Sever(rules.LA)
	m.Heat, m.Pilot.Hits = 58, 2
	m.Ammo[0].Shots -= 2
	r := formOf(record.Sheet{Mech: m})
	if r.locations[rules.CT].armor != (tally{47, 23}) || r.ammo[0].shots.lost != 2 || r.wounds != 2 ||
		!r.locations[rules.LA].slots[0].out {
		t.Errorf("the record does not show the damage: %+v", r)
	}
	printed := readBack(t, sheetsOf(t, A4, e))
	wantText(t, printed, "24 of 47", "LEFT ARM · lost", "Now 58", "3 (now 1)", "Shutdown, avoid 10+")
}

func TestACollarIsPrintedWithWhatIsLeftOfIt(t *testing.T) {
	b := designs.Find("MAD-3R").Blueprint
	b.Collar = 8
	d, err := rules.Build(b, designs.Armory)
	if err != nil {
		t.Fatal(err)
	}
	e := Undamaged(d)
	e.Mech.AbsorbOnCollar(5)
	wantText(t, readBack(t, sheetsOf(t, Letter, e)), "Collar, 3 of 8", "Piloting Rolls are at +2")
}

func TestInDuelReadsTheUnits(t *testing.T) {
	d := designs.Find("Atlas AS7-D")
	dice := game.Seeded(1, 1)
	s, _, err := game.Start(game.OneOnOne(arenas.BuiltIn("practice"), d, d), &dice)
	if err != nil {
		t.Fatal(err)
	}
	s.Units[1].Heat = 30
	all := InDuel(s)
	if all[1].Mech.Heat != 30 || all[1].Name != s.Name(1) || s.Setup().Entrants[1].Mech.Heat != 0 {
		t.Error("the entrants are not copies of the units")
	}
	wantPages(t, sheetsOf(t, A4, all...), 2)
}

func TestRecordSheetsRefuseWhatCannotBePrinted(t *testing.T) {
	mismatched := game.Entrant{Mech: rules.Mech{Design: designs.Entries[0].Design}}
	for name, entrants := range map[string][]game.Entrant{"nobody": nil, "no design": {{}}, "mismatched": {mismatched}} {
		var out bytes.Buffer
		if err := RecordSheets(&out, A4, entrants...); err == nil || out.Len() > 0 {
			t.Errorf("%s: error %v, and %d bytes written", name, err, out.Len())
		}
	}
}

func TestTheSharedFontsAreLeftAlone(t *testing.T) {
	before := slices.Concat(sprites.RegularFont(), sprites.BoldFont())
	e := Undamaged(designs.Entries[0].Design)
	e.Name = "Éloïse Ёж"
	sheetsOf(t, A4, e)
	if !bytes.Equal(before, slices.Concat(sprites.RegularFont(), sprites.BoldFont())) {
		t.Error("printing changed a font")
	}
}

func TestAbilitiesAndInjuriesArePrinted(t *testing.T) {
	e := refitted(t, 2, 1)
	e.Mech.Pilot.Traits = e.Mech.Pilot.Traits.With(rules.Brawler).With(rules.BadEye)
	wantText(t, readBack(t, sheetsOf(t, A4, e)), "MechWarrior: brawler, bad eye")
}
