package ui

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"mechduel/game/library"
	"mechduel/game/store"
	"mechduel/ui/files"
	"mechduel/ui/widget"
)

// createLeague goes from the title to a new league's members.
func (p *player) createLeague(format string) {
	p.click("Leagues", "New league")
	p.write("Club")
	p.click("format: "+format, "Create")
}

// addMembers adds some who are played in one way.
func (p *player) addMembers(playedBy string, names ...string) {
	for _, name := range names {
		p.click("Add a member")
		p.write(name)
		p.click("played by: "+playedBy, "Add")
	}
}

func playerWithLeague(t *testing.T, format string, names ...string) *player {
	p := newPlayer(t)
	p.createLeague(format)
	p.addMembers("A person", names...)
	p.click("Draw the fixtures")
	return p
}

func (p *player) typeResult(fixture, winner string) {
	p.Helper()
	p.click(fixture, "Type the result", winner+" won", "Record it", "Close")
}

// waitUntil lets work in the background go on until something is so.
func (p *player) waitUntil(what string, done func() bool) {
	p.Helper()
	const patience = time.Minute
	for start := time.Now(); !done(); p.Tick() {
		if time.Since(start) > patience {
			p.Fatalf("%s never came, among %q", what, p.shell.UI.Texts())
		}
		runtime.Gosched()
		time.Sleep(time.Millisecond)
	}
}

func (p *player) waitToShow(text string) {
	p.Helper()
	p.waitUntil(text, func() bool { return p.shows(text) })
}

func (p *player) exportedFile(name string) []byte {
	p.Helper()
	p.waitUntil(name, func() bool { return store.Exists(p.store, "exports/"+name) })
	data, _ := store.Read(p.store, "exports/"+name)
	return data
}

func TestALeagueOfTypedResultsRunsToItsChampionAndOnToTheNextSeason(t *testing.T) {
	p := playerWithLeague(t, "Round robin", "Ash", "Birch", "Cedar")
	p.mustShow("Round 1 of 3", "Rests this round", "0 of 3 fixtures decided")
	p.click("fixture 2", "Type the result")
	p.press(widget.Enter)
	p.mustShow("Choose who won")
	p.click("Cedar won", "Decisive", "condition of Cedar", "No damage", "Record it")
	p.mustShow("Decisive victory, typed in", "Rating +16 · Reputation +1")
	p.click("Correct", "Birch won", "Record it", "Close")
	p.mustShow("Round 2 of 3", "LEADER Shadow Hawk SHD-2H Birch")

	p = p.restart()
	p.click("Leagues")
	p.mustShow("Round 2 of 3 · Round robin · 3 members")
	p.click("Open")
	p.typeResult("fixture 3", "Ash")
	p.typeResult("fixture 5", "Birch")
	p.mustShow("CHAMPION", "2–0–0", "Ties go to")
	p.click("Next season")
	p.write("Club II")
	p.click("Create")
	p.mustShow("Club II", "SEED 1 Birch", "SEED 2 Ash", "SEED 3 Cedar")
}

func TestAFixturePlayedHereResumesAfterARestartAndKeepsItsReplay(t *testing.T) {
	p := playerWithLeague(t, "Knockout", "Ash", "Birch")
	p.click("fixture 1")
	p.doubleClick("Play here")
	for p.state().Turn < 3 {
		p.playTheSuggestion()
	}
	commands := len(p.fights.Screen().Duel().Commands())

	p = p.restart()
	p.click("Leagues", "Open", "fixture 1", "Resume")
	if got := len(p.fights.Screen().Duel().Commands()); got != commands {
		t.Fatalf("it resumes after %d commands, and not %d", got, commands)
	}
	p.click("Menu", "Ash concedes")
	p.wait()

	// The game is closed on the result, before going back to the league.
	p = p.restart()
	p.click("Leagues", "Open")
	p.mustShow("CHAMPION", "in turn 3: conceded")
	p.click("fixture 1", "Replay")
	if !p.fights.Showing() || !p.fights.Screen().Final {
		t.Fatal("no replay shows, or it could be played on")
	}
	p.click("Menu", "Back to the league")
	p.click("fixture 1", "Clear", "Give the duel up")
	p.mustShow("To be played")
}

func TestGoingBackFromADuelShowsWhatItCameTo(t *testing.T) {
	p := playerWithLeague(t, "Swiss", "Ash", "Birch")
	p.click("fixture 1", "Play here", "Menu", "Back to the league")
	p.mustShow("Under way")
	p.click("fixture 1", "Resume", "Menu", "Birch concedes")
	p.wait()
	p.click("Back to the league")
	p.mustShow("Rating +16", "Giving up barely scratched gains no Reputation")
}

func TestTheComputerFightsItsOwnFixturesAndTheZipCarriesThemToAnotherDevice(t *testing.T) {
	p := newPlayer(t)
	p.createLeague("Round robin")
	p.addMembers("Rookie", "=Ash", "<Birch>")
	p.click("Draw the fixtures", "Fight the computer's fixtures")
	p.waitToShow("CHAMPION")
	p.click("Share", "A page to post")
	if page := string(p.exportedFile("Club.html")); !strings.Contains(page, "&lt;Birch&gt;") {
		t.Error("the page lacks a member")
	}
	p.click("Standings as CSV")
	if table := string(p.exportedFile("Club standings.csv")); !strings.Contains(table, ",'=Ash,") {
		t.Errorf("the table is %s", table)
	}
	p.click("Everything, as a zip")
	data := p.exportedFile("Club.zip")
	packed, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	index, _ := packed.Open("index.html")
	page, _ := io.ReadAll(index)
	isLinked := func(f *zip.File) bool {
		return strings.HasSuffix(f.Name, ".duel") && bytes.Contains(page, []byte(`href="`+f.Name+`"`))
	}
	if !slices.ContainsFunc(packed.File, isLinked) {
		t.Error("the page links to no replay in the zip")
	}

	friend := newPlayer(t)
	friend.files.Open(files.OnDisk(p.shell.Where("exports/Club.zip")))
	friend.waitToShow("“Club” is now under Leagues")
	friend.click("Close", "Leagues", "Open", "Fixtures", "fixture 1", "Replay")
	if !friend.fights.Showing() {
		t.Error("the replay does not open")
	}
}

func TestAMembersMechIsHeldToTheLimits(t *testing.T) {
	p := newPlayer(t)
	p.createLeague("Swiss")
	p.addMembers("A person", "Ash", "Birch")
	p.click("Terms", "Limits", "most tons")
	p.press("5", "0")
	p.click("Done", "Save")
	p.mustShow("This 'Mech is barred by the limits")
	if p.live("Draw the fixtures") {
		t.Fatal("the fixtures can be drawn")
	}
	choose := func(model string) {
		p.click("Choose a 'Mech")
		p.write(model)
		p.click("CHOOSE")
		p.Tick()
	}
	p.click("member Birch")
	choose("AS7-D")
	p.mustShow("weighs 100 tons, and the limit is 50")
	if p.live("Save") {
		t.Fatal("an Atlas can be entered")
	}
	choose("JR7-D")
	p.click("Save", "Draw the fixtures")
	p.mustShow("Jenner JR7-D", "To be played")
}

func TestAWithdrawalAndTheDrawCanBeUndone(t *testing.T) {
	p := playerWithLeague(t, "Knockout", "Ash", "Birch", "Cedar")
	p.click("Members", "member Birch", "Withdraw", "Bracket")
	p.mustShow("Walkover, by withdrawal")
	p.click("Members", "member Birch", "Reinstate", "Bracket", "fixture 2", "Type the result")
	if p.live("Draw") {
		t.Error("a knockout takes a draw")
	}
	p.click("Cancel", "Close", "Undo the draw", "member Cedar", "Seed higher", "Seed higher", "Cancel")
	p.mustShow("SEED 1 Cedar")
}

func TestALeagueThatIsDroppedOpensAndOneThatIsDamagedSaysWhere(t *testing.T) {
	owner := playerWithLeague(t, "Swiss", "Ash", "Birch")
	p := newPlayer(t)
	p.files.Open(files.OnDisk(owner.shell.Where("leagues/Club.league")))
	p.Tick()
	p.mustShow("Club", "Round 1 of 1", "Birch")
	leagues, _ := p.files.Library.List(library.Leagues)
	if err := os.WriteFile(p.shell.Where(leagues[0].File), []byte("name = 'x'\nsystem = 'ladder'"), 0o600); err != nil {
		t.Fatal(err)
	}
	p.click("All leagues", "Open")
	p.mustShow("is left as it is")
	p.mustShowInAPath(".league:2:")
}

func TestEveryPartOfALeagueSuitsFingers(t *testing.T) {
	for _, size := range phoneSizes[:2] {
		p := playerOnAPhone(t, size)
		p.walkByFinger("Leagues", "New league")
		p.write("A league with a rather long name for all")
		p.walkByFinger("format: Swiss", "Create")
		for _, name := range []string{"Ash", "Birch, whose name goes on and on and on", "Cedar"} {
			p.walkByFinger("Add a member")
			p.write(name)
			p.walkByFinger("Add")
		}
		p.walkByFinger("member Ash", "Cancel", "Draw the fixtures", "fixture 1", "Type the result", "Ash won",
			"condition of Ash", "No damage", "Record it", "Close", "earlier round", "Standings", "standing of Ash", "Close",
			"Menu", "Share", "Close", "Menu", "Terms", "Cancel", "Menu", "All leagues")
	}
}
