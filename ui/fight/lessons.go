package fight

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/lesson"
	"mechduel/game/settings"
	"mechduel/sprites/sound"
	"mechduel/ui/duel"
	"mechduel/ui/widget"
)

// ShowLessons lists the lessons, with the first that is not yet done standing out.
func (h *Host) ShowLessons() {
	var actions []widget.Action
	// next has Enter begin the first lesson that is not yet done.
	var next []widget.Action
	for i, each := range lesson.All() {
		action := widget.NewAction(each.Title, widget.NumberKey(i), func() { h.Teach(i) }).WithDetail(each.Summary)
		switch {
		case slices.Contains(h.shell.Settings().Lessons, each.Key):
			action.Detail = "Done. " + each.Summary
		case next == nil:
			action = action.AsPrimary()
			next = append(next, widget.NewAction("Next lesson", widget.Enter, action.Do))
		}
		actions = append(actions, action)
	}
	h.shell.Dialog(func(u *widget.UI) widget.Dialog {
		return widget.Dialog{
			Title: "Learn to play",
			Width: 520,
			Body: func(r *rect) {
				u.ArrowsMoveFocus()
				u.Grid(r, 1, widget.Tall, actions...)
				u.Offer(next...)
			},
			Buttons: []widget.Action{h.shell.Dismiss("Back")},
			Note:    "Each takes a minute or two, against a target that does not fight back.",
		}
	})
}

// tutor is a lesson on the screen: its stakes, and its coach.
type tutor struct {
	*lesson.Run
	host   *Host
	number int
}

// Teach begins a lesson, counting from 0.
func (h *Host) Teach(number int) {
	run, err := lesson.All()[number].Begin(h.files.Roster)
	if err != nil {
		h.shell.Report("The lesson could not be set up", err)
		return
	}
	t := &tutor{Run: run, host: h, number: number}
	h.Resume(run.Duel, t)
	h.screen.Teach(t)
}

// Keep stores no duel, but notes each step that the pupil has done.
func (t *tutor) Keep(*game.Duel) {
	sh := t.host.shell
	before := t.Reached
	t.Check()
	if t.Reached == before {
		return
	}
	sh.Sound(sound.Click)
	if t.Finished() && !slices.Contains(sh.Settings().Lessons, t.Key) {
		sh.ChangeSettings(func(s *settings.Settings) { s.Lessons = append(s.Lessons, t.Key) })
	}
}

func (t *tutor) startAgain() { t.host.Teach(t.number) }

func (t *tutor) Exits() []widget.Action {
	return []widget.Action{
		widget.NewAction("Start the lesson again", "A", t.startAgain),
		widget.NewAction("Other lessons", "L", t.host.ShowLessons),
		t.host.TitleAction(),
	}
}

func (t *tutor) Sequels(*game.Duel) []widget.Action { return t.Exits() }

// Note is the step in hand, or what to do next.
func (t *tutor) Note() duel.Note {
	button := func(label string, do func()) []widget.Action {
		return []widget.Action{widget.NewAction(label, "F2", do).AsPrimary()}
	}
	endsTheDuel := t.number+1 == lesson.OfTheDuel
	isLast := t.number+1 == len(lesson.All())
	switch {
	case t.Finished() && isLast:
		return duel.Note{Title: "WELL DONE", Text: t.Moral, Actions: button("Set up a battle", t.host.Links.NewBattle)}
	case t.Finished() && endsTheDuel:
		return duel.Note{Title: "WELL DONE", Text: t.Moral, Actions: button("Fight a real duel", t.host.Links.SoloDuel)}
	case t.Finished():
		next := func() { t.host.Teach(t.number + 1) }
		return duel.Note{Title: "WELL DONE", Text: t.Moral, Actions: button("Next lesson", next)}
	case t.Duel.State().Result != nil:
		return duel.Note{Title: "THAT ENDED IT", Text: t.Mishap(), Actions: button("Start again", t.startAgain)}
	}
	title := fmt.Sprintf("%s · %d OF %d", strings.ToUpper(t.Title), t.Reached+1, len(t.Steps))
	return duel.Note{Title: title, Text: t.Step().Text, Mark: t.Step().Mark}
}
