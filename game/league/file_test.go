package league

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/maps/generate"
	"mechduel/maps/textfile"
)

func sample(t testing.TB) string {
	data, err := os.ReadFile("testdata/format1.league")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func readText(text string) (File, error) {
	return Read(textfile.File{Name: "club.league", Text: textfile.Clean([]byte(text))}, designs)
}

func mustRead(t testing.TB, text string) *club {
	t.Helper()
	f, err := readText(text)
	if err != nil {
		t.Fatal(err)
	}
	return &club{TB: t, League: f.League}
}

func TestTheFirstFormatStillOpens(t *testing.T) {
	for _, text := range []string{sample(t), "\ufeff" + strings.ReplaceAll(sample(t), "\n", "\r\n")} {
		c := mustRead(t, text)
		// Cinder has rested, and Brûlé has beaten Ash, who has no points to give as opposition.
		c.mustStand(points, "Brûlé2 Cinder2 Ash0")
		c.mustStand(rating, "Brûlé1516 Cinder1500 Ash1484")
		if c.Billing(2).Status != "Under way, by link" || c.DescribeLimits() != "Designs: legal, up to 55 tons." {
			t.Errorf("%s. %s", c.Billing(2).Status, c.DescribeLimits())
		}
	}
}

func TestAShortFileWrittenByHandHasTheUsualValues(t *testing.T) {
	c := mustRead(t, `name = "Cup"
		system = "Knockout"
		member = [{ name = "A", model = "as7-d", gunnery = 3 }, { name = "B", model = "BJ-2", computer = "Rookie" }]`)
	c.do(Begin{})
	c.mustPair(1, "AB")
	c.mustStand(func(s Standing) int { return s.Design.Tons + s.Pilot.Gunnery }, "A103 B49")
}

func TestAFaultIsBlamedOnItsLine(t *testing.T) {
	text := sample(t)
	lineOf := func(words string) int { return 1 + strings.Count(text[:strings.Index(text, words)], "\n") }
	secondMember, firstFixture := lineOf("id = 2")-1, lineOf("[[fixture]]")
	linked := lineOf("round = 2") - 1
	for _, each := range []struct {
		from, to string
		line     int
		cause    string
	}{
		{"format = 1", "format = 3", 1, "newer version"},
		{"'Swiss'", "'ladder'", lineOf("system"), "round robin"},
		{"last_member = 3", "rounds = 13", lineOf("last_member"), "at most 12 rounds"},
		{"last_member", "lastmember", lineOf("last_member"), "unknown key"},
		{"'steiner'", "'moon'", lineOf("arena"), "the arenas are"},
		{"'hot-load'", "'cold-load'", lineOf("options"), "cold-load"},
		{"time_limit = 240", "time_limit = 9999", lineOf("[match]"), "time limit"},
		{"id = 2", "id = 1", secondMember, "another member has the id 1"},
		{"'Brûlé'", "'ASH'", secondMember, "already a member"},
		{"tons = 55\nwalk", "tons = 5\nwalk", secondMember, "tons"},
		{"blue = 2", "blue = 9", firstFixture, "no member has the id 9"},
		{"blue = 2", "blue = 1", firstFixture, "only one place"},
		{"[2, 7]", "[2, 13]", firstFixture, "from 2 to 12"},
		{"winner = 'blue'", "winner = 'green'", firstFixture, "green"},
		{"'5f1d2c3b4a596877'", "'../settings'", firstFixture, "letters and digits"},
		{"https://duels.example.org", "javascript:alert(1)", linked, "http"},
		{"round = 2", "round = 3", linked, "in order"},
		{"'Swiss'", "'knockout'", lineOf("round = 2\nred = 1") - 1, "has 3 fixtures"},
	} {
		_, err := readText(strings.Replace(text, each.from, each.to, 1))
		fault, is := errors.AsType[*textfile.Error](err)
		if !is || fault.File != "club.league" || fault.Line != each.line || !strings.Contains(fault.Cause, each.cause) {
			t.Errorf("with %s, the fault is %v, and not %q on line %d", each.to, err, each.cause, each.line)
		}
	}
}

func TestAMapOfOnesOwnIsKeptInTheFile(t *testing.T) {
	c := enrol(t, Swiss, 2)
	terms := c.Terms
	terms.Match.Sheet = generate.Battlefield(generate.Town, 7)
	c.do(SetTerms{terms})
	if !mustRead(t, string(c.written())).Match.Sheet.Equal(terms.Match.Sheet) {
		t.Error("the map has changed")
	}
}

func TestALeagueThatCouldNotBeReadIsNotWritten(t *testing.T) {
	c := enrol(t, Swiss, 2)
	c.Terms.Name = strings.Repeat("[", MaxName)
	if _, err := Write(File{League: c.League}); err == nil {
		t.Error("it was written")
	}
}

func TestAFileForOthersHasNoSeatOrLink(t *testing.T) {
	own, err := readText("link = 'https://duels.example.org/#league=ID.SECRET'\n" + sample(t))
	if err != nil {
		t.Fatal(err)
	}
	data, err := Write(own.ForOthers())
	if err != nil || strings.Contains(string(data), "_seat") || strings.Contains(string(data), "SECRET") {
		t.Errorf("%v\n%s", err, data)
	}
	if own.Fixtures[2].Duel.RedSeat == "" {
		t.Error("the organiser's own has lost its seats")
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample(f))
	const members = "member = [{name='A',model='BJ-2'},{name='B',model='BJ-2'},{name='C',model='BJ-2',withdrawn=true}]\n"
	const bracket = "fixture = [{round=1,red=1,bye=true},{round=1,red=2,blue=3},{round=2}]"
	f.Add("name='x'\nsystem='knockout'\n" + members + bracket)
	f.Add("name='x'\nsystem='swiss'\nrounds=3\n" + members + "fixture = [{round=1,red=1,blue=3}]")
	f.Fuzz(func(t *testing.T, text string) {
		read, err := readText(text)
		if err != nil {
			return
		}
		c := &club{TB: t, League: read.League}
		c.mustBeSound()
		c.Progress()
		for id := range FixtureID(len(c.Fixtures)) {
			c.Billing(id)
			_, _ = c.Setup(id)
			_ = c.Check(Record{Fixture: id, Winner: new(Red)})
			_ = c.Check(Clear{id})
		}
		if _, err := Write(read); err == nil {
			c.mustReadBack()
		}
	})
}

func TestTheSecondFormatHoldsAMaster(t *testing.T) {
	data, err := os.ReadFile("testdata/format2.league")
	if err != nil {
		t.Fatal(err)
	}
	f, err := readText(string(data))
	if err != nil {
		t.Fatal(err)
	}
	written, err := Write(f)
	isMaster := func(m Member) bool { return m.Level == game.Master }
	if err != nil || !slices.ContainsFunc(f.Members, isMaster) || !strings.HasPrefix(string(written), "format = 2") {
		t.Errorf("it is written as %.40s: %v", written, err)
	}
}
