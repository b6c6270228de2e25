package client

import (
	"runtime"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/rules"
)

const person, opponent game.UnitID = 0, 1

// table is a local client, with a record of all that it has told.
type table struct {
	*Local
	played, undone, saves int
	refusals              []string
}

func (t *table) Played(*game.State, int) { t.played++ }
func (t *table) Undone()                 { t.undone++ }
func (t *table) Refused(why error)       { t.refusals = append(t.refusals, why.Error()) }

// newTable seats a person, who moves first, against a rookie.
func newTable(t *testing.T, change func(*game.Setup)) *table {
	designs := roster.Open(nil)
	setup := game.OneOnOne(maps.Blank("field", 14, 9), designs.Find("BJ-2"), designs.Find("SHD-2H"))
	setup.Entrants[opponent].Computer.Level = game.Rookie
	if change != nil {
		change(&setup)
	}
	dice := game.Seeded(1, 0)
	dice.Give(1, 1, 6, 6)
	d, err := game.NewDuel(setup, dice)
	if err != nil {
		t.Fatal(err)
	}
	seated := &table{Local: NewLocal(d)}
	seated.Listen(seated)
	seated.Save = func(*game.Duel) { seated.saves++ }
	return seated
}

func (t *table) pollUntilAsked() {
	for !t.Asked() && t.State().Result == nil {
		t.Poll()
		runtime.Gosched()
	}
}

func TestAPersonAndTheComputerPlayToTheEnd(t *testing.T) {
	seated := newTable(t, func(s *game.Setup) { s.TimeLimit = 6 })
	for seated.State().Result == nil {
		seated.Submit(game.Pass{})
		seated.pollUntilAsked()
	}
	if len(seated.refusals) > 0 || seated.played < 12 || seated.saves != seated.played {
		t.Errorf("%d updates, %d saves, and the refusals %q", seated.played, seated.saves, seated.refusals)
	}
}

func TestAPersonCannotPlayOrConcedeForTheComputer(t *testing.T) {
	seated := newTable(t, nil)
	seated.Submit(game.Concede{Unit: opponent})
	seated.Submit(game.Pass{})
	seated.Submit(game.Pass{})
	refusals := strings.Join(seated.refusals, "; ")
	if refusals != "only its own player can concede for a 'Mech; it is not your decision" || seated.played != 1 {
		t.Errorf("%d were played, and the refusals are %q", seated.played, refusals)
	}
}

func TestUndoTakesBackTheComputersAnswerToo(t *testing.T) {
	seated := newTable(t, nil)
	before := seated.State()
	seated.Submit(game.Pass{})
	seated.pollUntilAsked()
	if len(seated.Duel().Commands()) < 2 {
		t.Fatal("the computer has not moved")
	}
	seated.Undo()
	if seated.State() != before || seated.undone != 1 {
		t.Errorf("%d commands are left, and the refusals are %q", len(seated.Duel().Commands()), seated.refusals)
	}
}

func TestHiddenMinesShowOnlyWhileTheGamemasterHasPaused(t *testing.T) {
	seated := newTable(t, func(s *game.Setup) { s.Gamemaster = true })
	h := maps.Hex{Col: 7, Row: 1}
	seated.Submit(game.Pause{}, game.Rework{Hex: h, Cell: maps.Cell{Terrain: maps.Clear, Mines: true, Hidden: true}})
	if !seated.State().Board.At(h).Mines {
		t.Error("the gamemaster cannot see them")
	}
	seated.Submit(game.Pause{Over: true})
	if seated.State().Board.At(h).Mines || seated.History().State().Board.At(h).Mines {
		t.Error("the players can see them")
	}
}

func TestADecisionCanBeTakenBackUntilItsDiceAreEntered(t *testing.T) {
	seated := newTable(t, func(s *game.Setup) {
		s.OwnDice = true
		s.Entrants[opponent].Computer = game.Seat{}
	})
	var waiting *DiceRequest
	seated.AskForDice = func(request DiceRequest) {
		if request.Step(nil) == nil {
			request.Done(nil)
			return
		}
		request.Note([][]rules.Die{})
		waiting = &request
	}
	var before *game.State
	for waiting == nil {
		before = seated.State()
		seated.Submit(game.Pass{})
	}
	waiting.Cancel()
	if seated.Duel().Rolling() != nil || seated.State() != before || seated.Poll() {
		t.Error("the dice are still wanted")
	}
}

func TestTheAssistantWaitsAndSuggests(t *testing.T) {
	seated := newTable(t, nil)
	assistant := NewAssistant(seated)
	assistant.AskForSuggestion()
	suggestion, ready := assistant.Suggestion()
	for ; !ready; suggestion, ready = assistant.Suggestion() {
		runtime.Gosched()
	}
	if err := seated.State().Check(suggestion.Commands[0]); err != nil || seated.played > 0 || assistant.Thinking() {
		t.Fatalf("the suggestion %v was played, or is refused: %v", suggestion, err)
	}

	assistant.Wait()
	for assistant.ReviewWait() == "" && seated.State().Result == nil {
		assistant.Poll()
		runtime.Gosched()
	}
	for _, given := range seated.Duel().Commands() {
		if given.By == person && given.Command != (game.Pass{}) {
			t.Errorf("while waiting it gave %#v", given.Command)
		}
	}
	if assistant.AnyWaiting() || !seated.Asked() {
		t.Error("the wait has not handed the decision back")
	}
}
