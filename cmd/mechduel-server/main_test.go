package main

import (
	"bufio"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/script"
	"mechduel/game/server/servertest"
	"mechduel/maps"
)

// program is the server, built once for all the tests.
var program string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "mechduel-server")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	program = filepath.Join(folder, "mechduel-server.exe")
	if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		log.Panicf("%v: %s", err, out)
	}
	m.Run()
}

// process is a running server.
type process struct {
	*exec.Cmd
	url string
}

func launch(t testing.TB, database string, flags ...string) *process {
	p := &process{Cmd: exec.Command(program, append(flags, "--listen", "127.0.0.1:0", "--db", database)...)}
	out, err := p.StdoutPipe()
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.kill)
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("the server did not start: ", err)
	}
	p.url = strings.TrimSpace(strings.TrimPrefix(line, "Listening on "))
	return p
}

func (p *process) kill() {
	_ = p.Process.Kill() // it may be dead already
	_ = p.Wait()
}

// stormy is a player whose two servers are killed at random, and whose messages are lost, repeated and late.
type stormy struct {
	*testing.T
	database string
	servers  [2]*process
	chance   *rand.Rand
	kills    int
}

// ask tries until it gets an answer that it does not lose.
func (s *stormy) ask(path, secret, body string) servertest.Answer {
	for {
		which := s.chance.IntN(2)
		server := s.servers[which]
		killed := make(chan bool, 1)
		kills := s.chance.IntN(25) == 0
		if kills {
			time.AfterFunc(time.Duration(s.chance.IntN(3000))*time.Microsecond, func() {
				server.kill()
				killed <- true
			})
		}
		answer, err := servertest.Ask(server.url+path, secret, body)
		if kills {
			<-killed
			s.kills++
			s.servers[which] = launch(s, s.database)
		}
		if err == nil && answer.Status >= 500 {
			s.Fatalf("%s gets %s", body, answer.Text)
		}
		if err == nil && answer.Status != 429 && s.chance.IntN(6) != 0 {
			return answer
		}
	}
}

func TestNoAcknowledgedCommandIsLostOrAppliedTwice(t *testing.T) {
	const commands = 120

	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		s := &stormy{T: t, database: database, chance: rand.New(rand.NewPCG(16, 1))}
		s.servers = [2]*process{launch(t, database), launch(t, database)}
		made := s.ask("/api/duels", "", `{"units":["AS7-D","BNC-3S"]}`)
		path := "/api/duels/" + made.ID
		var given, secrets []string
		for now := s.ask(path, made.Watch, ""); now.Result == nil; now = s.ask(path, made.Watch, "") {
			if now.Revision != len(given) {
				t.Fatalf("after %d commands the duel is at revision %d", len(given), now.Revision)
			}
			if len(given) > 0 && s.chance.IntN(4) == 0 {
				late := s.chance.IntN(len(given))
				if again := s.ask(path+"/commands", secrets[late], servertest.Order(late, given[late])); again.Status != 409 {
					t.Fatalf("a late copy of command %d gets %d", late, again.Status)
				}
			}
			tries := servertest.Tries(now.Pending)
			if len(given) == commands {
				tries = []string{"concede"}
			}
			secret := made.Seats[now.Pending.Unit]
			// Nobody else is playing, so a stale revision means that a copy whose answer was lost was carried out.
			taken := slices.IndexFunc(tries, func(text string) bool {
				return s.ask(path+"/commands", secret, servertest.Order(now.Revision, text)).Status != 422
			})
			given = append(given, tries[taken])
			secrets = append(secrets, secret)
		}
		if s.kills < 3 {
			t.Errorf("only %d servers were killed", s.kills)
		}
		checkAgainstOwnDice(t, s.ask(path+"?events=0", made.Watch, ""), given)
	})
}

// checkAgainstOwnDice plays the duel again from the revealed seed, as a doubting player could.
func checkAgainstOwnDice(t *testing.T, end servertest.Answer, commands []string) {
	seed, _ := hex.DecodeString(end.Seed)
	designs := roster.Open(nil)
	setup := game.OneOnOne(maps.BuiltIn("steiner"), designs.Find("AS7-D"), designs.Find("BNC-3S"))
	d, err := game.NewDuel(setup, game.Seeded(binary.BigEndian.Uint64(seed), binary.BigEndian.Uint64(seed[8:])))
	for _, text := range commands {
		var c game.Command
		if err == nil {
			c, err = script.Parse(d, d.State().Pending.Unit, text)
		}
		if err == nil {
			_, err = d.Do(c)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	state, _ := json.Marshal(d.State())
	log, _ := json.Marshal(d.Log())
	served, _ := json.Marshal(end.Events)
	if string(state) != string(end.State) || string(log) != string(served) {
		t.Errorf("the server ends with %d events and\n%s\nbut the commands give %d and\n%s",
			len(end.Events), end.State, len(d.Log()), state)
	}
}
