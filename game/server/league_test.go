package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mechduel/game/client"
	"mechduel/game/league"
	"mechduel/game/league/remote"
	"mechduel/game/online"
	"mechduel/game/server/ledger"
	"mechduel/game/server/servertest"
)

// fourMembers has Ash meet Cedar and <b>Birch meet the computer, once it has begun.
const fourMembers = `name = "Club"
system = "Swiss"
match = { limits = { tons = 55 } }
member = [
	{ name = "Ash", model = "BJ-2" }, { name = "<b>Birch", model = "SHD-2H" },
	{ name = "=Cedar", model = "HBK-4G" }, { name = "Machine", model = "JR7-D", computer = "rookie" },
]`

const ash, birch, cedar league.MemberID = 1, 2, 3

// keptLeague is a league on a server under test.
type keptLeague struct {
	host
	id, path, organiser string
	secrets             map[league.MemberID]string
}

func uploadOf(text string) string {
	body, _ := json.Marshal(remote.Upload{League: text})
	return string(body)
}

func (h host) foundLeague() keptLeague {
	h.Helper()
	var founded remote.Founding
	answer := h.ask(http.StatusOK, "/api/leagues", "", uploadOf(fourMembers))
	if err := json.Unmarshal([]byte(answer.Text), &founded); err != nil {
		h.Fatal(err)
	}
	k := keptLeague{host: h, id: founded.ID, path: "/api/leagues/" + founded.ID, organiser: founded.Organiser}
	k.secrets = k.seenBy(k.organiser).Secrets
	return k
}

func (h host) begunLeague() keptLeague {
	k := h.foundLeague()
	k.order(http.StatusOK, k.organiser, `"do":"begin"`)
	return k
}

func (k keptLeague) seenBy(secret string) remote.View {
	k.Helper()
	seen, err := remote.Look(k.Context(), remote.Link{Server: k.url, ID: k.id, Secret: secret}, 0)
	if err != nil {
		k.Fatal(err)
	}
	return seen
}

func (k keptLeague) current() league.League {
	k.Helper()
	l, err := k.seenBy(k.organiser).Read(k.designs)
	if err != nil {
		k.Fatal(err)
	}
	return l
}

// atRevision makes a request at the league's present revision, with some more fields.
func (k keptLeague) atRevision(want int, route, secret, fields string) {
	k.Helper()
	k.ask(want, k.path+route, secret, fmt.Sprintf(`{"revision":%d,%s}`, k.seenBy(k.organiser).Revision, fields))
}

func (k keptLeague) order(want int, secret, fields string) {
	k.Helper()
	k.atRevision(want, "/changes", secret, fields)
}

// openDuel has a member open their fixture, and gives its path.
func (k keptLeague) openDuel(member league.MemberID, fixture league.FixtureID) string {
	k.Helper()
	k.atRevision(http.StatusOK, "/duels", k.secrets[member], fmt.Sprint(`"fixture":`, fixture))
	return "/api/duels/" + k.current().Fixtures[fixture].Duel.ID
}

// concede has the members of a duel ready, and the first of them give up.
func (k keptLeague) concede(duel string, members ...league.MemberID) {
	k.Helper()
	for _, member := range members {
		k.ask(http.StatusOK, duel+"/seat", k.secrets[member], `{"ready":true}`)
	}
	loser := k.secrets[members[0]]
	// The computer may move in between.
	for range 100 {
		order := servertest.Order(k.ask(http.StatusOK, duel, loser, "").Revision, "concede")
		if answer, _ := servertest.Ask(k.url+duel+"/commands", loser, order); answer.Status == http.StatusOK {
			return
		}
	}
	k.Fatal("the concession is refused")
}

func TestALeaguesResultsComeInByThemselvesAndItsPageLinksToTheReplays(t *testing.T) {
	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		k := start(t, database, DefaultLimits()).begunLeague()
		k.order(http.StatusOK, k.secrets[ash], `"do":"remount","member":1,"design":"CLNT-2-3T"`)
		duel := k.openDuel(cedar, 0)
		if again := k.openDuel(ash, 0); again != duel {
			t.Fatalf("the two members have the duels %s and %s", duel, again)
		}
		k.ask(http.StatusUnauthorized, duel, k.secrets[birch], "")
		k.ask(http.StatusUnauthorized, duel, k.organiser, "")
		k.ask(http.StatusUnprocessableEntity, duel+"/seat", k.secrets[ash], `{"mechs":[{"design":"BJ-2"}]}`)
		if page := k.ask(http.StatusOK, "/leagues/"+k.id, "", "").Text; strings.Contains(page, "#duel=") {
			t.Error("the page links to a duel that goes on")
		}
		k.concede(duel, ash, cedar)
		k.concede(k.openDuel(birch, 1), birch)

		// Nobody has looked at the league since the second duel ended. This is another server, with nothing in memory.
		other := start(t, database, DefaultLimits())
		page := other.ask(http.StatusOK, "/leagues/"+k.id, "", "").Text
		replays := regexp.MustCompile(`href="\.\.(/#duel=[^"]+)"`).FindAllStringSubmatch(page, -1)
		if len(replays) != 2 || !strings.Contains(page, "Round 2 of 2") || strings.Contains(page, "<b><b>") {
			t.Fatalf("the page is\n%s", page)
		}
		link, _ := online.ParseLink(other.url + replays[0][1])
		whole, _, err := client.FetchSave(t.Context(), link)
		if err != nil || whole.State().Units[0].Design.Model != "CLNT-2-3T" {
			t.Errorf("the replay is not of the 'Mech that was chosen: %v", err)
		}
		standings := other.ask(http.StatusOK, "/leagues/"+k.id+"/standings.csv", "", "").Text
		if !strings.Contains(standings, "1,'=Cedar,Hunchback HBK-4G,50,1,1,0,0,0,2,0,3,1516,3,") {
			t.Errorf("the standings are\n%s", standings)
		}
		fixtures := other.ask(http.StatusOK, "/leagues/"+k.id+"/fixtures.csv", "", "").Text
		if !strings.Contains(fixtures, link.String()) {
			t.Errorf("the fixtures are\n%s", fixtures)
		}
	})
}

func TestOnlyALeaguesOwnSecretsOpenIt(t *testing.T) {
	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		h := start(t, database, DefaultLimits())
		k, another := h.foundLeague(), h.begunLeague()
		k.order(http.StatusOK, k.organiser, `"do":"remove","member":3`)
		k.order(http.StatusOK, k.organiser, `"do":"join","name":"Damson","design":"BJ-2"`)
		another.openDuel(ash, 0)
		watcher := another.current().Fixtures[0].Duel.Watch
		for _, wrong := range []string{"", k.id, k.organiser[1:], another.organiser, another.secrets[ash], k.secrets[cedar]} {
			k.ask(http.StatusUnauthorized, k.path, wrong, "")
			for _, route := range []string{"/changes", "/duels", "/close"} {
				k.atRevision(http.StatusUnauthorized, route, wrong, `"do":"begin","fixture":0`)
			}
		}
		k.ask(http.StatusUnauthorized, another.path, watcher, "")
		k.ask(http.StatusUnauthorized, "/api/leagues/A%00A", k.organiser, "")
		k.ask(http.StatusNotFound, "/leagues/A%00A", "", "")
		k.ask(http.StatusNotFound, "/leagues/"+k.organiser+"/standings.csv", "", "")
		if newcomer := k.seenBy(k.seenBy(k.organiser).Secrets[5]); newcomer.You != 5 {
			t.Errorf("the newcomer's link is that of member %d", newcomer.You)
		}
	})
}

func TestAMemberCanChangeOnlyTheirOwnMechAndOpenOnlyTheirOwnFixture(t *testing.T) {
	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		k := start(t, database, DefaultLimits()).begunLeague()
		own := k.secrets[ash]
		for _, do := range []string{
			"terms", "join", "edit", "remove", "withdraw", "reinstate", "reseed", "begin", "undraw", "clear", "start",
			"conclude", "record", "anything else",
		} {
			k.order(http.StatusForbidden, own, `"member":1,"design":"BJ-2","name":"Ash","winner":"red","do":"`+do+`"`)
		}
		k.order(http.StatusForbidden, own, `"do":"remount","member":2,"design":"BJ-2"`)
		k.order(http.StatusUnprocessableEntity, own, `"do":"remount","member":1,"design":"AS7-D"`)
		k.order(http.StatusUnprocessableEntity, own, `"do":"remount","member":1,"design":"MECH1-abc"`)
		for _, fixture := range []string{"1", "-1", "99"} {
			k.atRevision(http.StatusForbidden, "/duels", own, `"fixture":`+fixture)
		}
		k.atRevision(http.StatusForbidden, "/close", own, `"":0`)
		k.order(http.StatusOK, own, `"do":"remount","member":1,"design":"JR7-D","name":"Other","pilot":{"gunnery":0}`)
		if m := k.current().Members[0]; m.Name != "Ash" || m.Pilot.Gunnery != 4 || m.Design.Model != "JR7-D" {
			t.Errorf("the member is now %+v", m)
		}

		k.order(http.StatusOK, k.organiser, `"do":"record","fixture":1,"winner":"blue"`)
		k.atRevision(http.StatusUnprocessableEntity, "/duels", k.secrets[birch], `"fixture":1`)
		k.openDuel(ash, 0)
		const faked = `{"winner":"red","source":"played","class":1,"red":{"tons":9},"blue":{"tons":9}}`
		k.order(http.StatusUnprocessableEntity, k.organiser, `"do":"conclude","result":`+faked)
	})
}

func TestALeaguesSecretsAreNeitherStoredNorShownToOthers(t *testing.T) {
	database := filepath.Join(t.TempDir(), "leagues.db")
	k := start(t, database, DefaultLimits()).begunLeague()
	k.concede(k.openDuel(ash, 0), ash, cedar)
	seen := k.ask(http.StatusOK, k.path, k.secrets[birch], "").Text
	for _, route := range []string{"", "/standings.csv", "/fixtures.csv"} {
		seen += k.ask(http.StatusOK, "/leagues/"+k.id+route, "", "").Text
	}
	for _, suffix := range []string{"", "-wal"} {
		stored, _ := os.ReadFile(database + suffix)
		seen += string(stored)
	}
	if !strings.Contains(seen, "league_secrets") {
		t.Fatal("the database has not been read")
	}
	_ = k.ledger.Close()
	k.ask(http.StatusInternalServerError, k.path, k.organiser, "")
	seen += k.logged.String()
	for _, secret := range []string{k.organiser, k.secrets[ash], k.secrets[birch], k.secrets[cedar]} {
		if len(secret) != 26 || strings.Contains(seen, secret) {
			t.Errorf("the secret %q is short, or has got out", secret)
		}
	}
}

func TestALeagueTakesOneChangeAtEachRevisionFromAnyServer(t *testing.T) {
	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		k := start(t, database, DefaultLimits()).foundLeague()
		servers := []string{k.url, start(t, database, DefaultLimits()).url}
		var accepted atomic.Int32
		var racing sync.WaitGroup
		for i := range 8 {
			racing.Go(func() {
				body := fmt.Sprintf(`{"revision":1,"do":"join","name":"Racer %d","design":"BJ-2"}`, i)
				answer, err := servertest.Ask(servers[i%2]+k.path+"/changes", k.organiser, body)
				if answer.Status == http.StatusOK {
					accepted.Add(1)
				} else if answer.Status != http.StatusConflict {
					t.Errorf("a racer got %s, %v", answer.Text, err)
				}
			})
		}
		racing.Wait()
		if accepted.Load() != 1 || len(k.current().Members) != 5 {
			t.Fatalf("%d changes were accepted, for %d members", accepted.Load(), len(k.current().Members))
		}
		second := ledger.LeagueVersion{Revision: 2, File: []byte("a second writer's")}
		if err := k.ledger.UpdateLeague(t.Context(), k.id, second); !errors.Is(err, ledger.ErrTaken) {
			t.Errorf("the database answers a second writer with %v", err)
		}
		if err := k.ledger.DeleteLeague(t.Context(), k.id, 1); !errors.Is(err, ledger.ErrTaken) {
			t.Errorf("the database answers a stale deletion with %v", err)
		}

		k.order(http.StatusOK, k.organiser, `"do":"begin"`)
		for _, route := range []string{"/changes", "/duels", "/close"} {
			k.ask(http.StatusConflict, k.path+route, k.organiser, `{"revision":2,"do":"undraw","fixture":0}`)
			k.ask(http.StatusBadRequest, k.path+route, k.organiser, `{"do":"undraw","fixture":0}`)
			k.ask(http.StatusBadRequest, k.path+route, k.organiser, `{`)
		}
		k.atRevision(http.StatusBadRequest, "/duels", k.organiser, `"":0`)
		unchanged := k.ask(http.StatusOK, k.path+"?has=3", k.secrets[ash], "").Text
		if unchanged != `{"revision":3,"you":1}`+"\n" {
			t.Errorf("one who is up to date is sent %s", unchanged)
		}
	})
}

func TestAClosedLeagueIsGoneFromEveryServerAndItsDuelsStay(t *testing.T) {
	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		k := start(t, database, DefaultLimits()).begunLeague()
		other := start(t, database, DefaultLimits())
		duel := k.openDuel(ash, 0)
		other.ask(http.StatusOK, "/leagues/"+k.id, "", "")
		k.atRevision(http.StatusOK, "/close", k.organiser, `"":0`)
		other.ask(http.StatusNotFound, "/leagues/"+k.id, "", "")
		other.ask(http.StatusUnauthorized, k.path, k.organiser, "")
		other.ask(http.StatusOK, duel, k.secrets[ash], "")
	})
}

func TestAFixtureWhoseDuelIsForgottenOrGivenUpCanBePlayedAgain(t *testing.T) {
	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		k := start(t, database, DefaultLimits()).begunLeague()
		k.openDuel(ash, 0)
		if _, err := k.ledger.Forget(t.Context(), time.Now().Add(time.Hour)); err != nil {
			t.Fatal(err)
		}
		if err := k.current().CanPlay(0); err != nil {
			t.Fatal(err)
		}
		abandoned := k.openDuel(ash, 0)
		k.order(http.StatusOK, k.organiser, `"do":"clear","fixture":0`)
		k.concede(abandoned, ash, cedar)
		if err := k.current().CanPlay(0); err != nil {
			t.Errorf("a duel that was given up has counted: %v", err)
		}
	})
}

func TestAnUploadCannotClaimADuelOrBreakItsOwnLimits(t *testing.T) {
	h := start(t, filepath.Join(t.TempDir(), "leagues.db"), DefaultLimits())
	const fixtures = "\nfixture = [{round=1,red=1,blue=3,duel={%s}}, {round=1,red=2,blue=4}]"
	for text, cause := range map[string]string{
		"name = 'x'\nsystem = 'ladder'":                                            "the league:2:",
		fourMembers + fmt.Sprintf(fixtures, "id='A'"):                              "address of its server",
		fourMembers + fmt.Sprintf(fixtures, "id='A',server='http://host.invalid'"): "under way by link",
		strings.Replace(fourMembers, "55", "50", 1) + fmt.Sprintf(fixtures, ""):    "needs another 'Mech",
	} {
		answer := h.ask(http.StatusUnprocessableEntity, "/api/leagues", "", uploadOf(text))
		if !strings.Contains(answer.Error, cause) {
			t.Errorf("%q is refused with %q", text, answer.Error)
		}
	}
}

func TestEachLimitOnLeaguesRefuses(t *testing.T) {
	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		limited := func(change func(*Limits)) host {
			limits := DefaultLimits()
			change(&limits)
			return start(t, database, limits)
		}
		k := limited(func(l *Limits) { l.Duels = 100 }).begunLeague()
		k.ask(http.StatusTooManyRequests, "/api/leagues", "", uploadOf(fourMembers))

		// A member's design takes about 800 bytes of the file, which may have 8,000, and half of that for designs.
		small := limited(func(l *Limits) { l.UploadBytes = 2000 }).foundLeague()
		padding := strings.Repeat(" ", 2000)
		small.ask(http.StatusRequestEntityTooLarge, "/api/leagues", "", uploadOf(fourMembers+padding))
		small.order(http.StatusRequestEntityTooLarge, small.organiser, `"do":"begin"`+padding)
		small.order(http.StatusRequestEntityTooLarge, small.organiser, `"do":"join","name":"Damson","design":"BJ-2"`)
		small.order(http.StatusOK, small.organiser, `"do":"begin"`)
		crowd := "name='x'\nsystem='swiss'\n"
		for i := range 12 {
			crowd += fmt.Sprintf("[[member]]\nname='%d'\nmodel='BJ-2'\n", i)
		}
		small.ask(http.StatusRequestEntityTooLarge, "/api/leagues", "", uploadOf(crowd))

		k.host = limited(func(l *Limits) { l.NewDuels = Pace{Burst: 1} })
		k.order(http.StatusOK, k.organiser, `"do":"withdraw","member":4`)
		k.order(http.StatusTooManyRequests, k.organiser, `"do":"reinstate","member":4`)
		k.ask(http.StatusTooManyRequests, "/api/leagues", "", uploadOf(fourMembers))
		k.ask(http.StatusOK, "/leagues/"+k.id, "", "")
		k.ask(http.StatusTooManyRequests, "/leagues/"+k.id+"/fixtures.csv", "", "")

		k.host = limited(func(l *Limits) { l.Requests = Pace{Burst: 1} })
		k.ask(http.StatusOK, k.path, k.secrets[ash], "")
		k.ask(http.StatusTooManyRequests, k.path, k.secrets[ash], "")
		k.ask(http.StatusOK, k.path, k.secrets[birch], "")

		k.host = limited(func(l *Limits) { l.Duels = 0 })
		k.atRevision(http.StatusTooManyRequests, "/duels", k.secrets[ash], `"fixture":0`)
	})
}
