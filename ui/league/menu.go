package league

import (
	"mechduel/game/league"
	"mechduel/rules"
	"mechduel/ui/widget"
)

const errNotDrawn = rules.Refusal("the fixtures have not been drawn yet")

// menuActions are beside the tabs or, in a compact layout, behind one button.
func (s *screen) menuActions() []widget.Action {
	var actions []widget.Action
	if s.now.Over() && s.organises() {
		again := widget.NewAction("Next season", "", s.showNextSeason)
		actions = append(actions, again.WithTip("A new league for these members, with the Reputation that they have won."))
	}
	if s.organises() {
		terms := widget.NewAction("Terms", "T", s.showOwnTerms)
		actions = append(actions, terms.WithTip("The name, format, arena, rules and limits."))
	}
	share := widget.NewAction("Share", "S", s.showSharing).WithTip("A page to post, tables for a spreadsheet, and more.")
	return append(actions, share, widget.NewAction("All leagues", widget.Escape, s.leave))
}

func (s *screen) showMenu() {
	s.shell.Dialog(func(u *widget.UI) widget.Dialog {
		actions := s.menuActions()
		for i, action := range actions {
			actions[i].Key = ""
			actions[i].Do = func() {
				s.shell.CloseDialog()
				action.Do()
			}
		}
		return widget.Dialog{
			Title:   s.now.Name,
			Width:   340,
			Body:    func(r *rect) { u.Grid(r, 1, widget.Row, widget.Centered(actions)...) },
			Buttons: []widget.Action{s.shell.Dismiss("Close")},
		}
	})
}

func (s *screen) leave() {
	s.links.Title()
	s.ShowList()
}

func (s *screen) showOwnTerms() {
	s.showTerms(termsDialog{
		title:   "The league's terms",
		confirm: "Save",
		league:  s.now.League,
		terms:   s.now.Terms,
		save:    func(terms league.Terms) { s.change(league.SetTerms{Terms: terms}, s.shell.CloseDialogs) },
	})
}

func (s *screen) showNextSeason() {
	next := s.now.NextSeason()
	create := func(terms league.Terms) {
		if renamed, err := next.Apply(league.SetTerms{Terms: terms}, nil); err == nil {
			s.adopt(renamed)
		}
	}
	s.showTerms(termsDialog{title: "The next season", confirm: "Create", league: next, terms: next.Terms, save: create})
}
