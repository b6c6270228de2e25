package ui

import (
	"path/filepath"
	"strings"
	"testing"

	"mechduel/game/league/remote"
	"mechduel/game/library"
	"mechduel/game/server"
	"mechduel/game/store"
)

// leagueServer is one on loopback, which a player can also be given as their own computer's.
func leagueServer(t *testing.T) *server.Local {
	local := &server.Local{Database: filepath.Join(t.TempDir(), "server.db"), Listen: "127.0.0.1:0"}
	t.Cleanup(func() { _ = local.Stop() })
	return local
}

func (p *player) giveServer(local *server.Local) {
	p.Helper()
	address, err := local.Start(p.Context())
	if err != nil {
		p.Fatal(err)
	}
	p.click("server")
	p.write(address)
}

// copiedLink is one of those that a dialog of links has.
func (p *player) copiedLink(number string) (link string) {
	p.Helper()
	p.shell.Platform.Copy = func(text string) error {
		link = text
		return nil
	}
	p.waitUntil("the links", func() bool { return p.live("Copy the link") })
	p.click("link "+number, "Copy the link")
	return link
}

func (p *player) clickWhenLive(names ...string) {
	p.Helper()
	for _, name := range names {
		p.waitUntil(name, func() bool { return p.live(name) })
		p.scrollTo(name)
		p.click(name)
	}
}

// concedeOnline has two players in a lobby begin their duel, and the first give it up.
func concedeOnline(loser, winner *player, name string) {
	loser.Helper()
	loser.clickWhenLive("READY")
	winner.clickWhenLive("READY")
	loser.waitUntil("the duel", loser.fights.Showing)
	loser.clickWhenLive("Menu", name+" concedes")
	loser.waitUntil("the result", func() bool { return loser.live("Leave the seat") })
}

func TestAFixtureOfALeagueKeptHereIsPlayedByLinkAndItsReplayOutlastsTheServer(t *testing.T) {
	local := leagueServer(t)
	organiser := playerWithLeague(t, "Knockout", "Ash", "Birch")
	organiser.click("fixture 1", "Play by link")
	organiser.giveServer(local)
	organiser.doubleClick("Make the links")
	ash, birch := newPlayer(t), newPlayer(t)
	ash.openLink(organiser.copiedLink("1"))

	organiser = organiser.restart()
	organiser.click("Leagues", "Open")
	organiser.mustShow("Under way, by link")
	organiser.click("fixture 1", "Links")
	birch.openLink(organiser.copiedLink("2"))
	concedeOnline(ash, birch, "Ash")

	organiser = organiser.restart()
	organiser.click("Leagues", "Open")
	organiser.waitToShow("CHAMPION Shadow Hawk SHD-2H Birch")
	if kept, _ := store.Read(organiser.store, "leagues/Club.league"); strings.Contains(string(kept), "_seat") {
		t.Error("the seats are still kept")
	}
	organiser.click("Share", "Fixtures as CSV", "Close")
	if table := string(organiser.exportedFile("Club fixtures.csv")); !strings.Contains(table, "/#duel=") {
		t.Errorf("the result has no link: %s", table)
	}
	_ = local.Stop()
	organiser.click("fixture 1", "Replay")
	if !organiser.fights.Showing() {
		t.Error("the replay does not open")
	}
}

// onAServer is an organiser whose league of three has just been put there, and the first two members with it open.
func onAServer(t *testing.T, local *server.Local) (organiser, ash, birch *player) {
	organiser = newPlayer(t)
	organiser.createLeague("Knockout")
	organiser.addMembers("A person", "Cedar", "Ash", "Birch")
	organiser.click("Share", "Put it on a server")
	organiser.giveServer(local)
	organiser.click("Put it there")
	ash, birch = newPlayer(t), newPlayer(t)
	ash.openLink("Here you are: " + organiser.copiedLink("3") + ".")
	birch.openLink(organiser.copiedLink("4"))
	organiser.click("Done")
	ash.waitToShow("You are Ash")
	birch.waitToShow("You are Birch")
	return organiser, ash, birch
}

// reopenLeague sees the league afresh, without waiting for the next time that its server is asked.
func (p *player) reopenLeague(shows string) {
	p.Helper()
	p.showTitle()
	p.Tick()
	p.clickWhenLive("Leagues", "Open")
	p.waitToShow(shows)
}

func TestALeagueOnAServerIsPlayedFromItsMembersLinks(t *testing.T) {
	organiser, ash, birch := onAServer(t, leagueServer(t))
	for _, name := range []string{"Terms", "Add a member", "Draw the fixtures"} {
		if ash.live(name) {
			t.Errorf("a member has %q", name)
		}
	}
	ash.click("Your 'Mech", "Choose a 'Mech")
	ash.write("AS7-D")
	ash.click("CHOOSE")
	ash.clickWhenLive("Save")
	ash.waitUntil("the server's answer", func() bool { return !ash.shell.Covered() })

	organiser.reopenLeague("Atlas AS7-D")
	organiser.click("Draw the fixtures")
	organiser.waitToShow("SEMI-FINALS")
	birch.holdPhone(phoneSizes[0])
	sitDown := func(member *player, button string) {
		member.reopenLeague("Your next fixture")
		member.click("Your next fixture")
		if member.live("Type the result") {
			t.Error("a member can type a result")
		}
		member.clickWhenLive(button)
		member.waitUntil("the lobby", func() bool { return member.live("READY") })
	}
	sitDown(ash, "Play it")
	sitDown(birch, "Take your seat")
	concedeOnline(ash, birch, "Ash")
	ash.click("Leave the seat")
	ash.waitToShow("in turn 1: conceded")

	organiser.reopenLeague("in turn 1: conceded")
	organiser.click("fixture 3", "Type the result", "Cedar won", "Record it")
	organiser.waitToShow("Rating +17")
	birch.reopenLeague("Won by Cedar")
	birch.mustSuitFingers("the end")
	birch.walkByFinger("earlier round", "fixture 2", "Close", "Menu", "Share", "Links")
	if leagues, _ := birch.files.Library.List(library.Leagues); len(leagues) != 1 {
		t.Errorf("a member has %d leagues", len(leagues))
	}
}

func TestAChangeToALeagueThatHasMovedOnIsNotMade(t *testing.T) {
	organiser, ash, _ := onAServer(t, leagueServer(t))
	organiser.click("member Birch")
	ash.click("Your 'Mech", "Save")
	ash.waitUntil("the server's answer", func() bool { return !ash.shell.Covered() })
	organiser.click("Remove")
	organiser.waitToShow("The league had changed, so nothing was done")
	organiser.click("Remove")
	organiser.waitToShow("2 members")
}

func TestALeagueOutlastsItsServerAndItsZipHasNoLink(t *testing.T) {
	local := leagueServer(t)
	organiser, ash, _ := onAServer(t, local)
	organiser.click("Share", "Links")
	link, _ := remote.ParseLink(organiser.copiedLink("5"))
	organiser.click("Done", "Everything, as a zip")
	organiser.exportedFile("Club.zip")
	friend := newPlayer(t)
	friend.files.Library.Import(library.OnDisk(organiser.shell.Where("exports/Club.zip")), nil)
	copied, err := store.Read(friend.store, "leagues/Club.league")
	if err != nil || strings.Contains(string(copied), link.Secret) {
		t.Errorf("the zip has no league, or the organiser's secret: %v", err)
	}

	organiser.clickWhenLive("Take it off the server", "Take it off")
	organiser.waitUntil("the server's answer", func() bool { return !organiser.shell.Covered() })
	ash.reopenLeague("No longer on its server")
	_ = local.Stop()
	ash.reopenLeague("As last seen")
	ash.mustShow("Birch")
	organiser.click("Draw the fixtures")
	organiser.mustShow("SEMI-FINALS")
}

func TestALeagueHostedOnThisComputerIsFoundAgainAtAnotherAddress(t *testing.T) {
	local := leagueServer(t)
	organiser := playerWithLeague(t, "Round robin", "Ash", "Birch")
	organiser.shell.Platform.Hosting = local
	organiser.click("Share", "Put it on a server", "Put it there")
	before := organiser.copiedLink("2")

	// Closing the game stops the server, which comes back on any free port.
	organiser = organiser.restart()
	organiser.shell.Platform.Hosting = local
	organiser.click("Leagues", "Open", "Members", "member Ash")
	organiser.clickWhenLive("Their link")
	organiser.shell.Platform.Copy = func(link string) error {
		_, secret, _ := strings.Cut(before, "#")
		if !strings.HasSuffix(link, secret) {
			t.Errorf("the link was %s, and is %s", before, link)
		}
		member := newPlayer(t)
		member.openLink(link)
		member.waitToShow("You are Ash")
		return nil
	}
	organiser.click("Copy the link")
	organiser.mustShow("Copied")
}
