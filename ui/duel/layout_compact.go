package duel

import (
	"cmp"
	"slices"

	"mechduel/game"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

// tab is one of the parts that take turns in a compact layout.
type tab uint8

const (
	mapTab tab = iota
	sheetTab
	logTab
)

// compactLayout shows the map, the record sheet or the log, and beside or under that a dock with the decision's
// preview and buttons. The dock keeps its size, so that the map stays under the finger from one tap to the next.
func (sc *Screen) compactLayout(u *widget.UI) {
	const widestDock, dockShare = 360, 0.3
	r := u.Bounds()
	actions := sc.decider.actions()
	var dock rect
	if u.Sideways() {
		// Sideways, the map has the whole height, and all else is in the dock's column.
		dock = r.CutRight(min(widestDock, r.W/2))
		sc.compactTopBar(u, dock.CutTop(topBarHeight))
		sc.drawStrip(u, &dock)
	} else {
		sc.compactTopBar(u, r.CutTop(topBarHeight))
		sc.drawStrip(u, &r)
		least := u.ToolbarsHeight(r.W-2*widget.Gap, widget.Target, actions...) + widget.Target + 3*widget.Gap
		dock = r.CutBottom(max(least, dockShare*u.Bounds().H))
	}
	dock = dock.Inset(widget.Gap, widget.Gap)
	buttons := dock.CutBottom(u.ToolbarsHeight(dock.W, widget.Target, actions...))
	dock.CutBottom(widget.Gap)
	u.Toolbars(&buttons, widget.Target, actions...)
	// A decision that is being studied needs the room for its card.
	if sc.replay != nil && sc.studied() == nil {
		sc.replay.scrubber(u, dock.CutBottom(widget.Target).Inset(widget.Gap, 0))
	}
	if sc.noteIsDocked() {
		sc.dockNote(u, &r)
	}
	switch sc.tab {
	case mapTab:
		sc.plates(u, &r)
		sc.goalLine(u, &r)
		sc.drawMap(u, r)
	case sheetTab:
		sc.compactSheet(u, r.Inset(widget.Gap/2, widget.Gap/2))
	case logTab:
		sc.logPanel(u, r.Inset(widget.Gap, widget.Gap))
	}
	// It is last, so that it can show whatever the rest is pointed at.
	sc.previewPanel(u, dock)
}

// compactSheet is the record sheets, the review or, while the duel is paused, the gamemaster's tools.
func (sc *Screen) compactSheet(u *widget.UI, r rect) {
	if sc.gmPanel != nil {
		u.Page("tools", r.Inset(widget.Gap, 0), func(r *rect) { sc.gmPanel.tools(u, r) })
		return
	}
	if sc.showsReview() {
		sc.replay.drawReview(u, r.Inset(widget.Gap, widget.Gap))
		return
	}
	const leastTabWidth = 76
	count := len(sc.state().Units)
	view := sc.view()
	sc.sheetKeys(u)
	u.Page("record sheet", r, func(r *rect) {
		if sc.state().Rules().Battle {
			sc.drawLoneTab(u, r.CutTop(widget.Target))
		} else {
			nextTab := widget.Cells(r, widget.Across(*r, leastTabWidth, count), widget.Target, 3)
			for id := range game.UnitID(count) {
				sc.drawUnitTab(u, nextTab(), id)
			}
		}
		sc.sheet.DrawWhole(u, r, view)
	})
}

// previewPanel has the main lines of the decision's card, and opens the whole of it.
// With no card, it has the end of the log.
func (sc *Screen) previewPanel(u *widget.UI, r rect) {
	if r.H < widget.Target {
		return
	}
	card, hasCard := sc.decider.card()
	hasCard = hasCard && !sc.show.Moving()
	control := widget.Control{Name: "preview", Role: widget.ButtonRole, Label: "The whole log"}
	open := func() { sc.tab = logTab }
	edge := widget.Raised
	if hasCard {
		control.Label = "The whole preview"
		open = func() { sc.showCard(card) }
		edge = canvas.Fade(widget.Accent, 0.8)
	}
	if u.HitAs(control, r, nil).Used {
		sc.later(open)
	}
	u.Fill(r, widget.Corner, widget.Panel)
	u.Stroke(r, widget.Corner, 1, edge)
	words := r.Inset(widget.Gap+2, 2)
	u.Unspoken(func() {
		u.Clipped(words, func() {
			if hasCard {
				drawAbridged(u, words, card)
			} else {
				sc.log.drawEnd(u, words)
			}
		})
	})
}

func drawAbridged(u *widget.UI, r rect, card widget.Card) {
	const more = "more ›"
	brief := u.Abridged(card, r.W, r.H)
	if card.Title != "" {
		title := r.CutTop(widget.Label.Leading() + 2)
		if len(brief.Lines) < len(card.Lines) || brief.Text != card.Text {
			title.CutRight(u.Text(title, more, widget.Small.Right().In(widget.Accent)) + widget.Gap)
		}
		u.Text(title, card.Title, widget.Label)
	}
	brief.Title = ""
	u.CardWords(&r, brief)
}

// showCard opens the whole of a card, as a dialog.
func (sc *Screen) showCard(card widget.Card) {
	const width = 460
	title := cmp.Or(card.Title, "Preview")
	card.Title = ""
	sc.popup = func(u *widget.UI) {
		u.Dialog(widget.Dialog{
			Title:   title,
			Width:   width,
			Body:    func(r *rect) { u.CardWords(r, card) },
			Buttons: []widget.Action{widget.NewAction("Back", widget.Escape, sc.closePopup)},
		})
	}
}

// compactControls puts one row of buttons at the foot of the map and, while View is open, a tray of more over that.
// It cuts them off r.
func (sc *Screen) compactControls(u *widget.UI, r *rect) {
	s := sc.state()
	view := widget.NewAction("View", "", func() { sc.trayOpen = !sc.trayOpen })
	view.Selected = sc.trayOpen
	row := append([]widget.Action{view.WithTip("Zoom, orbit, floors and overlays")}, sc.facingActions()...)
	tray := append(sc.arena.Actions(u, sc.decider.board().Sheet, s.Actor().At.Hex), sc.viewAction())
	if sc.offersAids() {
		row = slices.Concat(row, sc.ridingActions(), sc.battleActions(), sc.assistantActions())
		tray = append(tray, sc.overlayActions()...)
	}
	footRows(u, r, row)
	if sc.trayOpen {
		footRows(u, r, tray)
	} else {
		u.Offer(tray...)
	}
}

// footRows lays actions out at the foot of r, little wider than they need, and cuts them off r.
func footRows(u *widget.UI, r *rect, actions []widget.Action) {
	width := 0.0
	for _, a := range actions {
		width += u.ButtonWidth(a.Button) + 2*widget.Gap
	}
	width = min(width, r.W)
	rows := r.CutBottom(u.ToolbarsHeight(width, widget.Target, actions...))
	rows.W = width
	u.Toolbars(&rows, widget.Target, widget.Centered(actions)...)
	r.CutBottom(widget.Gap)
}

// worded is a prompt for a mouse and keys or, in a compact layout, a short one for a finger.
func (sc *Screen) worded(wide, compact string) string {
	if sc.compact {
		return compact
	}
	return wide
}
