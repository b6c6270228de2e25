package campaigns

import (
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

// conditionEditor is the dialog for a record sheet's every box.
type conditionEditor struct {
	screen    *screen
	title     string
	design    *rules.Design
	condition rules.Condition
	done      func(rules.Condition)
}

func (s *screen) editCondition(title string, m *rules.Mech, done func(rules.Condition)) {
	standard := m.Design.OnScales(rules.StandardScales())
	s.shell.Cover(&conditionEditor{screen: s, title: title, design: standard, condition: m.Condition(), done: done})
}

func (e *conditionEditor) Frame(u *widget.UI) {
	footer := inspect.Condition(u, e.title, e.design, &e.condition)
	u.Trailing(&footer, e.screen.shell.Dismiss("Cancel"), widget.NewAction("Done", widget.Enter, func() {
		e.screen.shell.CloseDialog()
		e.done(e.condition)
	}).AsPrimary())
}
