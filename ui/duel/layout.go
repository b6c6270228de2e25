package duel

import (
	"mechduel/game/narrate"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

const topBarHeight = 44

// Frame draws the screen, and handles the player's input.
func (sc *Screen) Frame(u *widget.UI) {
	if sc.popup == nil && sc.gmPanel == nil {
		u.ReserveTab()
	}
	keys := sc.host.Settings()
	u.Rebind = func(k widget.Key) widget.Key { return widget.Key(keys.Key(string(k))) }
	sc.compact = u.Compact()
	u.Inert(sc.popup != nil, func() {
		sc.decider.keys(u)
		sc.speakSituation(u)
		if u.Compact() {
			sc.compactLayout(u)
		} else {
			sc.wideLayout(u)
		}
		sc.speakProgress(u)
	})
	u.Rebind = nil
	if sc.popup != nil {
		sc.popup(u)
	}
	// A change may queue another.
	for len(sc.queued) > 0 {
		change := sc.queued[0]
		sc.queued = sc.queued[1:]
		change()
	}
}

// HasCompactLayout says that the screen can be laid out for a phone.
func (sc *Screen) HasCompactLayout() {}

// wideLayout shows the map, the record sheet and the log together.
func (sc *Screen) wideLayout(u *widget.UI) {
	r := u.Bounds()
	top := r.CutTop(topBarHeight)
	var side rect
	if !sc.sheetIsFolded() {
		side = r.CutRight(sheet.Width + widget.Gap)
	}
	bottom := r.CutBottom(sc.log.height(r.H))
	sc.drawStrip(u, &r)
	bar := r.CutBottom(widget.Tall+2*widget.Gap).Inset(widget.Gap+2, widget.Gap)
	if sc.replay != nil {
		sc.replay.scrubber(u, bar.CutLeft(bar.W*0.28).Inset(widget.Gap, widget.Margin))
	}
	u.Toolbar(bar, sc.decider.actions()...)
	sc.topBar(u, top)
	if side.W > 0 {
		sc.sidePanel(u, side)
	}
	bottom.H -= widget.Gap
	sc.logPanel(u, bottom.Inset(widget.Gap+2, 0))
	sc.plates(u, &r)
	sc.goalLine(u, &r)
	// The map is last, so that its card can show whatever the rest is pointed at.
	sc.drawMap(u, r)
}

// sidePanel is the record sheets, the review or, while the duel is paused, the gamemaster's tools.
func (sc *Screen) sidePanel(u *widget.UI, r rect) {
	switch {
	case sc.gmPanel != nil:
		sc.gmPanel.panel(u, r)
	case sc.showsReview():
		r = r.Inset(0, widget.Gap)
		r.W -= widget.Gap
		sc.replay.drawReview(u, u.Box(r))
		return
	default:
		sc.sheets(u, r)
	}
	if label := u.AskedAbout(r); label != "" {
		sc.host.LookUp(label)
	}
}

func (sc *Screen) logPanel(u *widget.UI, r rect) {
	var line *narrate.Line
	u.Unspoken(func() { line = sc.log.draw(u, r, []widget.Action{sc.viewAction(), sc.foldAction()}) })
	if line != nil {
		sc.host.LookUp(line.Topics...)
	}
}

// MessageArea is the log's panel, so that a passing message hides none of the map.
func (sc *Screen) MessageArea(window rect) rect {
	window.CutRight(sheet.Width + widget.Gap)
	return window
}
