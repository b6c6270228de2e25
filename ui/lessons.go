package ui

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

func (a *App) showLessons() {
	const width = 520
	var actions []widget.Action
	all, next := lesson.All(), true
	for i, l := range all {
		each := action(l.Title, widget.Key(fmt.Sprint(i+1)), func() { a.teach(i) })
		if each.Detail = l.Summary; slices.Contains(a.settings.Lessons, l.Key) {
			each.Detail = "Done. " + l.Summary
		} else if next {
			each.Look, next = widget.Primary, false
		}
		actions = append(actions, each)
	}
	a.openDialog(viewFunc(func(u *widget.UI) {
		r := u.Modal("Learn to play", width, float64(len(all))*(widget.Tall+widget.Gap)+widget.Row+widget.Margin)
		u.ArrowsMoveFocus()
		footer := r.CutBottom(widget.Row)
		u.Grid(&r, 1, widget.Tall, actions...)
		u.Trailing(&footer, a.dismiss("Back"))
		u.Text(footer, "Each takes a minute or two, against a target that does not fight back.", widget.Small)
	}))
}

// tutor is a lesson on the screen.
type tutor struct {
	*App
	*lesson.Run
	number int
}

func (a *App) teach(number int) {
	run, err := lesson.All()[number].Begin(a.roster)
	if a.report("The lesson could not be set up", err); err == nil {
		t := &tutor{a, run, number}
		a.resume(run.Duel, t)
		a.fight.Teach(t)
	}
}

func (t *tutor) keep(*game.Duel) {
	before := t.Reached
	if t.Check(); t.Reached == before {
		return
	}
	if t.Sound(sound.Click); t.Run.Finished() && !slices.Contains(t.settings.Lessons, t.Key) {
		t.ChangeSettings(func(s *settings.Settings) { s.Lessons = append(s.Lessons, t.Key) })
	}
}

func (t *tutor) again() { t.teach(t.number) }

func (t *tutor) exits() []widget.Action {
	return []widget.Action{action("Start the lesson again", "A", t.again), action("Other lessons", "L", t.showLessons), action("Title screen", "T", t.showTitle)}
}

func (t *tutor) sequels(*game.Duel) []widget.Action { return t.exits() }

// Note is the step in hand, or what to do next.
func (t *tutor) Note() duel.Note {
	switch {
	case t.Run.Finished():
		next := primary("Next lesson", "F2", func() { t.teach(t.number + 1) })
		if t.number+1 == len(lesson.All()) {
			next = primary("Fight a real duel", "F2", t.soloDuel)
		}
		return duel.Note{Title: "WELL DONE", Text: t.Moral, Actions: []widget.Action{next}}
	case t.Duel.State().Result != nil:
		return duel.Note{Title: "THAT ENDED IT", Text: t.Mishap(), Actions: []widget.Action{primary("Start again", "F2", t.again)}}
	}
	return duel.Note{Title: fmt.Sprintf("%s · %d OF %d", strings.ToUpper(t.Title), t.Reached+1, len(t.Steps)), Text: t.Step().Text, Mark: t.Step().Mark}
}
