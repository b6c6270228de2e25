package challenges

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/challenge"
	"mechduel/game/client"
	"mechduel/game/puzzle"
	"mechduel/game/task"
	"mechduel/sprites/sound"
	"mechduel/ui/duel"
	"mechduel/ui/widget"
)

// solving is a puzzle on the screen: its seat at the duel, its stakes and its coach.
// An answer is judged, and never given, so the position stays for another try.
type solving struct {
	*client.Local
	screen *Screen
	view   *duel.Screen
	number int
	puzzle *puzzle.Puzzle
	// posed is the position, and history how many commands led to it.
	posed   *game.State
	history int

	judging *task.Job[puzzle.Verdict]
	// verdict is that on the last answer. Revealed is set once the solution has been shown.
	verdict  *puzzle.Verdict
	revealed bool
}

// pose puts a puzzle on the screen, counting from 0.
func (sc *Screen) pose(number int) {
	p := &puzzle.All()[number]
	d, err := p.Position()
	if err != nil {
		sc.shell.Report("The puzzle could not be set up", err)
		return
	}
	s := &solving{Local: client.NewLocal(d), screen: sc, number: number, puzzle: p}
	s.posed = d.State()
	s.history = len(d.Commands())
	s.view = sc.fights.Attend(s, s)
	s.view.Unaided = true
	s.view.Teach(s)
}

// Submit lets a twist or a switch through, and has anything that finishes the decision judged.
func (s *solving) Submit(commands ...game.Command) {
	if !puzzle.Settles(s.State(), commands) {
		s.Local.Submit(commands...)
		return
	}
	answer := slices.Concat(puzzle.Commands(s.Duel().Commands()[s.history:]), commands)
	s.judging = task.Start(func() puzzle.Verdict { return s.puzzle.Judge(s.posed, answer) })
}

// Poll takes in the verdict, once there is one.
func (s *solving) Poll() (changed bool) {
	if s.judging == nil {
		return false
	}
	verdict, done := s.judging.Result()
	if !done {
		return false
	}
	s.judging = nil
	s.verdict = &verdict
	solved := verdict.Mark == puzzle.Solved
	s.revealed = s.revealed && !solved
	s.screen.update(func(r *challenge.Record) { r.NoteAnswer(s.puzzle.Key(), solved) })
	if solved {
		s.screen.shell.Sound(sound.Cheer)
	}
	return true
}

// Unasked leaves every decision to the player, who has only one.
func (s *solving) Unasked(*game.State) (game.Command, bool) { return nil, false }

func (s *solving) reveal() {
	s.revealed = true
	s.view.Propose(s.verdict.Solution.Commands[len(s.verdict.Solution.Commands)-1])
}

func (s *solving) nextAction(key widget.Key) widget.Action {
	next, found := s.screen.nextUnsolved(s.number + 1)
	if !found || next == s.number {
		return widget.NewAction("Challenges", key, s.screen.Show)
	}
	return widget.NewAction("Next puzzle", key, func() { s.screen.pose(next) })
}

// playOut gives the answer in a duel of its own, with dice.
func (s *solving) playOut() {
	d, err := s.puzzle.Position()
	if err != nil {
		return // it was posed a moment ago
	}
	d.Dice = game.Seeded(s.screen.shell.Platform.Seed(), 0)
	s.screen.fights.Play(d)
	s.screen.fights.Screen().Do(s.verdict.Answer.Commands...)
}

// Note is the task, or the verdict on the last answer.
func (s *solving) Note() duel.Note {
	p := s.puzzle
	title := strings.ToUpper(fmt.Sprintf("Puzzle %d · %s · %s", s.number+1, p.Grade, p.Theme))
	switch {
	case s.judging != nil:
		return duel.Note{Title: title, Text: "Working out its odds…"}
	case s.verdict == nil:
		return duel.Note{Title: title, Text: p.Task(s.posed)}
	case s.verdict.Mark == puzzle.Solved:
		actions := []widget.Action{widget.NewAction("Play it out", "", s.playOut), s.nextAction("F2").AsPrimary()}
		return duel.Note{Title: "SOLVED", Text: s.verdict.Remark, Actions: actions}
	case s.revealed:
		return duel.Note{Title: "THE ANSWER", Text: s.verdict.Explanation, Actions: []widget.Action{s.nextAction("F2")}}
	}
	title = "NOT THAT. TRY AGAIN"
	if s.verdict.Mark == puzzle.Close {
		title = "CLOSE. TRY AGAIN"
	}
	show := widget.NewAction("Show the answer", "F2", s.reveal)
	return duel.Note{Title: title, Text: s.verdict.Remark, Actions: []widget.Action{show}}
}

// Keep stores nothing: a puzzle is begun afresh each time.
func (s *solving) Keep(*game.Duel) {}

func (s *solving) Exits() []widget.Action {
	return []widget.Action{
		widget.NewAction("Start the puzzle again", "A", func() { s.screen.pose(s.number) }),
		widget.NewAction("Skip to the next", "N", func() { s.screen.pose((s.number + 1) % len(puzzle.All())) }),
		s.screen.returnAction(),
		s.screen.fights.TitleAction(),
	}
}

func (s *solving) Sequels(*game.Duel) []widget.Action { return s.Exits() }
