package online

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/store"
	"mechduel/maps"
)

const (
	someID     = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	someSecret = "234567ABCDEFGHIJKLMNOPQRST"
	someMark   = "#duel=" + someID + "." + someSecret
)

func TestALinkIsFoundAsPeopleReallySendIt(t *testing.T) {
	for text, server := range map[string]string{
		"https://duels.example/" + someMark:                           "https://duels.example",
		"Fight me (https://duels.example/club/" + someMark + ").\r\n": "https://duels.example/club",
		"<http://[::1]:8025/index.html" + someMark + ">":              "http://[::1]:8025",
		"192.168.1.20:8025/" + strings.ToLower(someMark):              "http://192.168.1.20:8025",
		"duels.example/?from=chat" + someMark:                         "https://duels.example",
	} {
		link, err := ParseLink(text)
		if want := (Link{Server: server, ID: someID, Secret: someSecret}); link != want || err != nil {
			t.Errorf("%q gives %+v, %v", text, link, err)
		}
	}
	for text, cause := range map[string]string{
		"https://duels.example/":                        "not a duel's link",
		"https://duels.example/" + someMark[:50]:        "missing",
		"file:///games/" + someMark:                     "a server's address",
		"https://bank.example@evil.example/" + someMark: "a server's address",
	} {
		if _, err := ParseLink(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func FuzzLinks(f *testing.F) {
	f.Add("see http://host:80/a%20b/" + someMark)
	f.Fuzz(func(t *testing.T, text string) {
		link, err := ParseLink(text)
		if err != nil {
			return
		}
		if again, err := ParseLink(link.String()); again != link {
			t.Errorf("%q gives %v, and that gives %v, %v", text, link, again, err)
		}
	})
}

func TestDiceCheckOnlyAgainstThePromisedSeedAndTheLogThatWasSeen(t *testing.T) {
	designs := roster.Open(nil)
	play := func(seed Seed) *game.Duel {
		d, err := game.NewDuel(game.OneOnOne(maps.BuiltIn("steiner"), designs.Find("BJ-2"), designs.Find("SHD-2H")),
			seed.Dice())
		for err == nil && d.State().Turn < 4 {
			_, err = d.Do(game.Pass{})
		}
		if err != nil {
			t.Fatal(err)
		}
		return d
	}
	// The SHA-256 of sixteen zero bytes.
	const promised = "374708fff7719dd5979ec875d56cd2286f6d3cf7ec317a3b25632aab28ec37bb"
	honest, other := Seed{}, Seed{1}
	fair, loaded := play(honest), play(other)
	if err := Verify(fair, fair.Log(), honest.String(), promised); err != nil {
		t.Error(err)
	}
	for cheat, err := range map[string]error{
		"another seed":            Verify(loaded, loaded.Log(), other.String(), promised),
		"other dice":              Verify(loaded, loaded.Log(), honest.String(), promised),
		"another duel at the end": Verify(fair, loaded.Log(), honest.String(), promised),
		"a short seed":            Verify(fair, fair.Log(), "00", promised),
	} {
		if err == nil {
			t.Errorf("%s passes", cheat)
		}
	}
}

func TestATicketOfTheFirstFormatOpensAndFollowsItsServer(t *testing.T) {
	files := store.Dir(t.TempDir())
	sample, err := os.ReadFile("testdata/format1.ticket")
	if err != nil {
		t.Fatal(err)
	}
	link := Link{Server: "http://192.168.1.20:8025", ID: someID, Secret: someSecret}
	_ = files.Write(fileOf(link), sample)
	_ = files.Write(Folder+"/broken.ticket", []byte("format = 1\nlink = 'nonsense'\n"))
	want := Ticket{
		Format:   1,
		Link:     link,
		Title:    "Yates v Wilson, in Steiner Stadium",
		SeedHash: "00ff",
		Hosted:   true,
		Invites:  []Invite{{For: "Wilson", Link: Link{Server: link.Server, ID: someID, Secret: someID}}},
	}
	tickets, problems := Tickets(files)
	if !reflect.DeepEqual(tickets, []Ticket{want}) || problems == nil ||
		!strings.Contains(problems.Error(), "broken.ticket:2") {
		t.Errorf("got %+v, and %v", tickets, problems)
	}
	link.Server = "http://10.0.0.5:8025"
	if moved, err := TicketFor(files, link); err != nil || moved.SeedHash != "00ff" ||
		moved.Invites[0].Link.Server != link.Server {
		t.Errorf("at another address it is %+v, %v", moved, err)
	}
}

// A game would preview, and check dice, by other rules than its server's.
func TestTheProtocolIsRaisedWhenPlayChanges(t *testing.T) {
	fingerprints := map[int]string{1: "39754deb4adba040"}
	now, err := os.ReadFile("../testdata/fingerprint.txt")
	if want, known := fingerprints[Protocol]; err != nil || !known || !strings.HasPrefix(string(now), want) {
		t.Errorf("raise Protocol, and list it here with the new fingerprint: %s %v", now, err)
	}
}

func TestALinkToThisComputerIsKnownForOne(t *testing.T) {
	for server, want := range map[string]bool{
		"http://127.0.0.1:8080": true, "http://LocalHost:8080": true, "http://[::1]:8080": true,
		"http://192.168.1.20:8080": false, "https://localhost.example.org": false,
	} {
		got := IsLoopback(server + "/#duel=A.B")
		if got != want {
			t.Errorf("%s: %v, want %v", server, got, want)
		}
	}
}
