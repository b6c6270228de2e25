package server

import (
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/client"
	"mechduel/game/online"
	"mechduel/game/roster"
	"mechduel/game/server/servertest"
	"mechduel/maps"
	"mechduel/rules"
)

func TestEachPlayerBringsADesignWithinTheLimits(t *testing.T) {
	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		setup := oneOnOne()
		setup.Limits = game.Limits{Tons: 55}
		p := start(t, database, DefaultLimits()).invite(setup, online.Terms{})
		red, blue, watcher := p.join(p.Seats[0]), p.join(p.Seats[1]), p.join(p.Watch)
		bring := func(choice online.Choice) online.Sitting {
			return online.Sitting{Ready: true, Mechs: []online.Choice{choice}}
		}
		hunchback, _ := roster.Code(stock.Find("HBK-4G"))
		post(p, 422, "/commands", red, orderAt(0, game.Pass{}))
		post(p, 403, "/seat", watcher, online.Sitting{Ready: true})
		post(p, 422, "/seat", blue, bring(online.Choice{Design: "AS7-D"}))
		post(p, 422, "/seat", blue, bring(online.Choice{Name: strings.Repeat("é", 41)}))
		post(p, 422, "/seat", blue, bring(online.Choice{TICs: []string{"D"}}))
		post(p, 422, "/seat", blue, online.Sitting{Mechs: make([]online.Choice, 2)})
		post(p, 200, "/seat", blue, bring(online.Choice{Name: " <b>\nAnn\u202e ", Design: hunchback, TICs: []string{"BC"}}))

		// Another server takes the lobby from the database.
		p.host = start(t, database, DefaultLimits())
		if lobby := p.join(p.Watch).Latest().Lobby; lobby == nil || lobby.Entrants[1].Name != "<b> Ann" {
			t.Fatalf("the lobby is %+v", lobby)
		}
		post(p, 200, "/seat", red, online.Sitting{Ready: true})
		post(p, 409, "/seat", red, online.Sitting{})
		blueMech := p.join(p.Watch).State().Units[1]
		if blueMech.Design.Model != "HBK-4G" || blueMech.Weapons[0].TICs.Letters() != "BC" {
			t.Errorf("Blue fights in a %s, with its first weapon on %q", blueMech.Design.Model,
				blueMech.Weapons[0].TICs.Letters())
		}
	})
}

func TestASetUpThatCannotBePlayedOnlineIsRefused(t *testing.T) {
	h := startOnSQLite(t, DefaultLimits())
	overweight, unmanned := oneOnOne(), oneOnOne()
	overweight.Limits.Tons = 50
	unmanned.Entrants[0].Computer.Level = game.Rookie
	unmanned.Entrants[1].Computer.Level = game.Rookie
	for _, setup := range []game.Setup{overweight, unmanned} {
		if _, err := client.Invite(t.Context(), h.url, setup, online.Terms{}); online.StatusOf(err) != 422 {
			t.Errorf("got %v", err)
		}
	}
	for _, terms := range []online.Terms{{ClockSeconds: 9}, {Days: 15}, {Days: -1}, {Days: 1, ClockSeconds: 60}} {
		if _, err := client.Invite(t.Context(), h.url, oneOnOne(), terms); online.StatusOf(err) != 422 {
			t.Errorf("%+v gets %v", terms, err)
		}
	}
	fixed := h.invite(oneOnOne(), online.Terms{FixedMechs: true})
	h.ask(422, fixed.path+"/seat", fixed.Seats[0], `{"mechs":[{"design":"HBK-4G"}]}`)
	h.ask(200, fixed.path+"/seat", fixed.Seats[0], `{"mechs":[{"name":"Ann","tics":["A"]}]}`)
}

// everyFormat has a seat for the computer, a player with two 'Mechs, and every optional rule.
func everyFormat(arena string, tagTeam bool) game.Setup {
	setup := game.Setup{Sheet: maps.BuiltIn(arena), TimeLimit: 4, TagTeam: tagTeam, PickStarts: true}
	for i, model := range []string{"BJ-2", "MAD-3R", "GOL-1H", "HBK-4G"} {
		team := game.Team(i % 2)
		mech := rules.NewMech(stock.Find(model), rules.DefaultPilot())
		setup.Entrants = append(setup.Entrants, game.Entrant{Name: model, Player: team.String(), Team: team, Mech: mech})
	}
	setup.Entrants[3].Computer.Level = game.Veteran
	for _, option := range game.Options() {
		setup.Options = append(setup.Options, option.Name)
	}
	return setup
}

// playOut has some seats play as rookies until the duel is over.
func playOut(seats ...*servertest.Seat) {
	over := func() bool {
		for _, seat := range seats {
			seat.Poll()
			if seat.Asked() {
				seat.Gives(bot.Advise(seat.State(), game.Rookie).Commands...)
			}
		}
		return !slices.ContainsFunc(seats, func(seat *servertest.Seat) bool { return seat.State().Result == nil })
	}
	seats[0].Await("the end", over)
}

func TestEveryArenaIsPlayedToAnEndWhoseDiceCheckAndThenAgain(t *testing.T) {
	h := startOnSQLite(t, DefaultLimits())
	for i, arena := range maps.Keys() {
		p := h.invite(everyFormat(arena, i%2 == 0), online.Terms{NoSuggestions: true})
		seats := p.begin()
		if len(seats) != 2 || seats[0].Actor() != game.PlayerOf(0, 2) || seats[1].Actor() != game.PlayerOf(1) {
			t.Fatalf("the seats are %+v", seats[0].Status().Room.Seats)
		}
		promised := seats[0].Status().SeedHash
		post(p, 422, "/rematch", seats[0], struct{}{})
		p.ask(422, p.path+"/ending", p.Watch, "")
		if done, err := h.finished(t.Context(), p.ID); done != nil || err != nil {
			t.Fatal("it is finished before it is fought: ", err)
		}
		playOut(append(seats, p.join(p.Watch))...)

		whole, seed, err := client.FetchSave(t.Context(), p.link(p.Watch))
		if err == nil {
			err = online.Verify(whole, seats[1].Log(), seed, promised)
		}
		if err != nil || seats[0].Status().OlderRules {
			t.Fatalf("in %s: %v", arena, err)
		}
		checkRematch(p, seats)
	}
}

func checkRematch(p party, seats []*servertest.Seat) {
	p.ask(403, p.path+"/rematch", p.Watch, "{}")
	first, err := client.Rematch(p.Context(), seats[1].Link())
	second, _ := client.Rematch(p.Context(), seats[0].Link())
	if err != nil || first.ID == p.ID || first.ID != second.ID {
		p.Fatalf("the rematches are %v and %v: %v", first, second, err)
	}
	again := servertest.Join(p, first)
	was, now := seats[1].State().Setup(), again.Latest().Lobby
	alike := func(a, b game.Entrant) bool {
		return roster.Same(stock.Find(a.Name), b.Mech.Design) && a.Computer.Level == b.Computer.Level
	}
	status := again.Status()
	if status.Seat != 1 || status.SeedHash == seats[1].Status().SeedHash || !status.Room.Terms.NoSuggestions ||
		!slices.EqualFunc(was.Entrants, now.Entrants, alike) || !slices.Equal(was.Options, now.Options) {
		p.Errorf("the rematch is %+v", status)
	}
}
