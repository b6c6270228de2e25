package fight

import (
	"cmp"
	"slices"

	"mechduel/game"
	"mechduel/game/record"
	"mechduel/ui/prefs"
	"mechduel/ui/printing"
	"mechduel/ui/widget"
)

// Menu opens the duel's menu.
func (h *Host) Menu() {
	const columnWidth, narrowestColumn, mostInAColumn = 340, 280, 9
	s := h.screen.Duel().State()
	actions := widget.Centered(h.menuActions(s))

	rulesInUse := s.Setup().DescribeOptions()
	h.shell.Dialog(func(u *widget.UI) widget.Dialog {
		columns := 1 + len(actions)/(mostInAColumn+1)
		if u.Sideways() {
			columns = 2
		}
		return widget.Dialog{Title: "Menu", Width: columnWidth * float64(columns), Body: func(r *rect) {
			u.ArrowsMoveFocus()
			u.Grid(r, widget.Across(*r, narrowestColumn, columns), widget.Row+widget.Gap, actions...)
			r.CutTop(widget.Gap)
			u.Paragraph(r, rulesInUse, widget.Small)
		}}
	})
}

func (h *Host) menuActions(s *game.State) []widget.Action {
	back := "Back to the duel"
	if s.Rules().Battle {
		back = "Back to the battle"
	}
	actions := []widget.Action{h.shell.Dismiss(back).AsPrimary()}
	// A lesson has no past worth seeing, and dice that are being entered must be finished first.
	if h.screen.Coach == nil && !h.shell.Covered() {
		actions = append(actions, h.concessions(s)...)
		if len(h.screen.Duel().Turns()) > 0 {
			actions = append(actions, h.replayAction(), h.reviewAction())
		}
		if s.Result != nil && s.Turn > 0 {
			actions = append(actions, h.shareAction())
		}
	}
	actions = append(actions,
		widget.NewAction("Print…", "P", func() { printing.Show(h.shell, record.During(s), s.Board.Public()) }),
		widget.NewAction("Settings", "O", func() { prefs.Show(h.shell, h.files.ShowFolder) }),
	)
	return append(actions, h.stakes.Exits()...)
}

// concessions has a button for each unit that the people at the screen could give up.
func (h *Host) concessions(s *game.State) []widget.Action {
	var actions []widget.Action
	var offered []string
	for i, e := range s.Setup().Entrants {
		concede := game.Concede{Unit: game.UnitID(i), All: s.Rules().Battle}
		key := widget.NumberKey(i)
		if concede.All {
			e.Name = cmp.Or(e.Player, e.Team.String())
			key = widget.NumberKey(len(actions))
		}
		if !h.screen.MayGive(concede) || concede.All && slices.Contains(offered, e.Name) {
			continue
		}
		offered = append(offered, e.Name)
		giveUp := widget.NewAction("Concede: "+e.Name, key, func() {
			h.shell.CloseDialog()
			h.screen.Resume()
			h.screen.Do(concede)
		})
		actions = append(actions, giveUp.Named(e.Name+" concedes"))
	}
	return actions
}

func (h *Host) replayAction() widget.Action {
	return widget.NewAction("Replay", "R", func() {
		h.shell.CloseDialogs()
		h.screen.Replay()
	})
}

func (h *Host) reviewAction() widget.Action {
	open := widget.NewAction("Review", "V", func() {
		h.shell.CloseDialogs()
		h.screen.Review()
	})
	return open.WithTip("What the dice did, what the choices did, and where it went wrong.").Unless(h.screen.MayReview())
}
