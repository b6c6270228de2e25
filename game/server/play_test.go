package server

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mechduel/game"
	"mechduel/game/online"
	"mechduel/game/server/servertest"
	"mechduel/maps"
	"mechduel/rules"
)

var turnLeft = game.Move{Gait: rules.Gait{Mode: rules.Walk}, Path: "L"}

func consentAt(seat *servertest.Seat, agree bool) online.Consent {
	return online.Consent{Revision: &seat.Status().Revision, Agree: agree}
}

func TestATakebackNeedsTheOtherPlayersConsent(t *testing.T) {
	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		p := start(t, database, DefaultLimits()).invite(oneOnOne(), online.Terms{})
		mover, waiter := inOrder(p.begin())
		watcher := p.join(p.Watch)
		opening := asJSON(t, mover.State())
		both := func(seat *servertest.Seat, request func()) {
			seat.Does(request)
			mover.Reach(seat.Status().Revision)
			waiter.Reach(seat.Status().Revision)
		}
		post(p, 422, "/takeback", mover, consentAt(mover, true))
		both(mover, func() { mover.Submit(turnLeft) })
		post(p, 422, "/takeback", waiter, consentAt(waiter, true))
		post(p, 403, "/takeback", waiter, consentAt(waiter, false))
		post(p, 403, "/takeback", watcher, consentAt(waiter, true))
		post(p, 409, "/takeback", mover, online.Consent{Revision: new(online.Revision(1)), Agree: true})

		both(mover, mover.Undo)
		post(p, 422, "/takeback", mover, consentAt(mover, true))
		if !waiter.Status().YourTurn || len(mover.History().Commands()) != 1 {
			t.Fatal("asking has taken it back, or has not asked")
		}
		both(waiter, func() { waiter.Consent(false) })
		if err := mover.CanUndo(); err == nil || !strings.Contains(err.Error(), "declined") {
			t.Fatalf("after a refusal, asking again gets %v", err)
		}

		// The other's move, made since, goes back with it.
		both(waiter, func() { waiter.Submit(turnLeft) })
		both(mover, mover.Undo)
		both(waiter, func() { waiter.Consent(true) })
		watcher.Reach(waiter.Status().Revision)
		reloaded := start(t, database, DefaultLimits()).ask(200, p.path, p.Watch, "")
		for _, state := range []string{asJSON(t, mover.State()), asJSON(t, watcher.State()), string(reloaded.State)} {
			if state != opening {
				t.Errorf("after the takeback the duel is\n%s\nand not\n%s", state, opening)
			}
		}
	})
}

func TestWhatDiceHaveAnsweredCannotBeTakenBack(t *testing.T) {
	p := startOnSQLite(t, DefaultLimits()).invite(oneOnOne(), online.Terms{})
	seats := p.begin()
	for seats[0].State().Turn < 2 {
		mover, waiter := inOrder(seats)
		mover.Gives(game.Pass{})
		waiter.Reach(mover.Status().Revision)
	}
	for _, seat := range seats {
		post(p, 422, "/takeback", seat, consentAt(seat, true))
	}
}

// If a refusal of a later command undid an earlier one's dice, a player could try out the dice to come.
func TestAnOrderIsAllOrNothingButNeverUndoesDice(t *testing.T) {
	setup := oneOnOne()
	for i := range setup.Entrants {
		setup.Entrants[i].Mech.Prone = true
	}
	p := startOnSQLite(t, DefaultLimits()).invite(setup, online.Terms{})
	mover, waiter := inOrder(p.begin())
	revision := mover.Status().Revision
	nonsense := game.Step{}
	post(p, 403, "/commands", mover, orderAt(revision, game.Pass{}, game.Pass{}))
	post(p, 403, "/commands", waiter, orderAt(revision, game.Concede{Unit: mover.State().Pending.Unit}))
	post(p, 403, "/commands", mover, orderAt(revision, game.Pause{}))
	post(p, 413, "/commands", mover, orderAt(revision, slices.Repeat([]game.Command{nonsense}, 9)...))
	p.ask(400, p.path+"/commands", mover.Link().Secret, `{"revision":2,"commands":[{"command":"cheat"}]}`)
	post(p, 200, "/commands", mover, orderAt(revision, game.StandUp{}, nonsense))
	mover.Reach(revision + 1)
	if given := mover.History().Commands(); len(given) != 1 || given[0].Command != (game.StandUp{}) {
		t.Errorf("the duel has had %v", given)
	}
}

func (p party) runClockDown(to time.Duration) {
	p.inMemory(func(t *table) { t.room.Deadline = time.Now().Add(to) })
}

func TestAClockPassesForALatePlayerAndTheThirdTimeInARowForfeits(t *testing.T) {
	p := startOnSQLite(t, DefaultLimits()).invite(oneOnOne(), online.Terms{ClockSeconds: 60})
	late, prompt := inOrder(p.begin())
	if left := time.Until(late.Latest().Deadline); left < 50*time.Second || left > 63*time.Second {
		t.Errorf("a clock of 60 seconds has %v left", left)
	}
	lapses := func() int { return late.Status().Room.Seats[late.Status().Seat].Lapses }
	// letLapse has the prompt player play on until the late one has run out of time once.
	letLapse := func() {
		for prompt.Asked() {
			prompt.Gives(game.Pass{})
		}
		late.Reach(prompt.Status().Revision)
		stale := orderAt(late.Status().Revision, game.Pass{})
		p.runClockDown(0)
		post(p, 409, "/commands", late, stale)
		late.Reach(*stale.Revision + 1)
		prompt.Reach(*stale.Revision + 1)
	}
	letLapse()
	letLapse()
	for prompt.Asked() {
		prompt.Gives(game.Pass{})
	}
	late.Reach(prompt.Status().Revision)
	if lapses() != 2 {
		t.Fatalf("two lapses count as %d", lapses())
	}
	late.Gives(game.Pass{})
	prompt.Reach(late.Status().Revision)
	for count := 1; count <= 3; count++ {
		letLapse()
		if lapses() != count || (late.State().Result != nil) != (count == 3) {
			t.Fatalf("after %d more there are %d, and the result is %v", count, lapses(), late.State().Result)
		}
	}
	if winner := *late.State().Result.Winner; winner != game.Team(prompt.Status().Seat) {
		t.Errorf("%v wins", winner)
	}
}

func TestADaysClockForfeitsWhileSomebodyOnlyWatches(t *testing.T) {
	p := startOnSQLite(t, DefaultLimits()).invite(oneOnOne(), online.Terms{Days: 3})
	late, _ := inOrder(p.begin())
	if left := *late.Status().SecondsLeft; left < 3*86400-60 || left > 3*86400+3 {
		t.Errorf("three days are %v seconds", left)
	}
	p.runClockDown(100 * time.Millisecond)
	watcher := p.join(p.Watch)
	watcher.Await("the forfeit", func() bool { return watcher.State().Result != nil })
	if watcher.State().Units[late.Status().Seat].Why != rules.Conceded {
		t.Errorf("the result is %+v", watcher.State().Result)
	}
}

func TestOnlyTheGamemasterSeesSecretsAndPausesTheDuelAndItsClock(t *testing.T) {
	printed, planted := maps.Hex{Col: 10, Row: 10}, maps.Hex{Col: 12, Row: 10}
	mines := maps.Cell{Terrain: maps.Clear, Mines: true, Hidden: true}
	setup := oneOnOne()
	setup.Gamemaster = true
	plain := setup.Sheet
	setup.Sheet = maps.NewSheet(*plain, func(h maps.Hex) maps.Cell {
		if h == printed {
			return mines
		}
		return plain.At(h)
	})
	p := startOnSQLite(t, DefaultLimits()).invite(setup, online.Terms{ClockSeconds: 60})
	if p.join(p.Seats[1]).Latest().Lobby.Sheet.HasSecrets() {
		t.Error("the lobby shows the mines")
	}
	p.ask(403, p.path+"/seat", p.Gamemaster, `{"ready":true}`)
	mover, _ := inOrder(p.begin())
	gm := p.join(p.Gamemaster)
	post(p, 403, "/commands", gm, orderAt(gm.Status().Revision, game.Pass{}))
	gm.Gives(game.Pause{})
	gm.Gives(game.Rework{Hex: planted, Cell: mines})
	gm.Gives(game.Rework{Hex: printed, Cell: maps.Cell{Terrain: maps.Rough}})
	gm.Does(gm.Undo)
	mover.Reach(gm.Status().Revision)
	post(p, 403, "/commands", mover, orderAt(mover.Status().Revision, game.Pass{}))
	if mover.Asked() || !mover.Latest().Deadline.IsZero() {
		t.Error("the player is asked, or timed, in the pause")
	}
	gm.Gives(game.Pause{Over: true})
	mover.Reach(gm.Status().Revision)
	for seat, sees := range map[*servertest.Seat]bool{gm: true, mover: false, p.join(p.Watch): false} {
		board := &seat.State().Board
		plainView := p.ask(200, p.path+"?events=0", seat.Link().Secret, "").Text
		if board.At(printed).Mines != sees || board.At(planted).Mines != sees ||
			strings.Contains(plainView, "hidden") != sees {
			t.Errorf("seat %d sees %v and %v", seat.Status().Seat, board.At(printed), board.At(planted))
		}
	}
	if !mover.Asked() || mover.Latest().Deadline.IsZero() {
		t.Error("the duel, or its clock, has not gone on")
	}
}

func againstTheComputer() game.Setup {
	setup := oneOnOne()
	setup.Entrants[1].Computer.Level = game.Champion
	return setup
}

func TestTheComputerPlaysItsSeatWithinItsLimits(t *testing.T) {
	limits := DefaultLimits()
	limits.Backlog = 1
	h := startOnSQLite(t, limits)
	// Every thinker is busy, so the computer's first decision waits.
	for range limits.Thinkers {
		h.thinkers.turns <- struct{}{}
	}
	p := h.invite(againstTheComputer(), online.Terms{})
	player := p.begin()[0]
	if player.Asked() {
		player.Gives(game.Pass{})
	}
	h.ask(429, "/api/duels", "", `{"units":["BJ-2","BJ-2"],"computer":["human","rookie"]}`)
	h.ask(200, "/api/duels", "", blackjackAndHawk)
	for range limits.Thinkers {
		<-h.thinkers.turns
	}
	player.Await("the computer's move", player.Asked)

	p.inMemory(func(t *table) { t.room.Thought = limits.Thinking })
	playOut(player)
	if why := player.State().Units[1].Why; why != rules.Conceded || player.State().Turn > 2 {
		t.Errorf("with its time spent, the computer is out on turn %d for %v", player.State().Turn, why)
	}
}

func TestChatReachesEverybodyAsTextAndMakesNoCommandStale(t *testing.T) {
	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		limits := DefaultLimits()
		limits.Chat = Pace{Burst: 2}
		limits.ChatLines = 3
		p := start(t, database, limits).invite(oneOnOne(), online.Terms{})
		mover, waiter := inOrder(p.begin())
		say := func(want int, seat *servertest.Seat, text string) {
			t.Helper()
			post(p, want, "/chat", seat, online.Line{Seat: online.Gamemaster, Text: text})
		}
		say(403, p.join(p.Watch), "psst")
		say(422, waiter, " \n")
		say(413, waiter, strings.Repeat("é", 201))
		say(200, waiter, "'); DROP TABLE chat;\x00\n<script>")
		say(200, waiter, strings.Repeat("é", 200))
		say(429, waiter, "and another thing")
		say(200, mover, "hello")
		say(413, mover, "goodbye")
		mover.Gives(game.Pass{})

		p.host = start(t, database, limits)
		for _, seat := range []*servertest.Seat{mover, p.join(p.Watch)} {
			seat.Await("the chat", func() bool { return len(seat.Latest().Chat) == 3 })
			want := online.Line{Seat: waiter.Status().Seat, Text: "'); DROP TABLE chat; <script>"}
			if got := seat.Latest().Chat[0]; got != want {
				t.Errorf("the first line is %+v", got)
			}
		}
	})
}
