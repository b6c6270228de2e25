package help

import (
	"mechduel/game/narrate"
	"mechduel/rules"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

type topic struct{ title, text string }

var primer = []topic{
	{"A turn", "Both sides roll Initiative, and the loser acts first. " +
		"Each 'Mech has two actions: usually a move and one attack. Attacks land together."},
	{"Hitting", "Roll two dice, and reach Gunnery plus the modifiers. " +
		"Range, your own movement and heat all add to it, as does the ground that the target covered."},
	{"TICs", "You fire one weapon, or one of three linked groups: TIC A, B or C. Changing a TIC takes a whole turn."},
	{"Delay", "A weapon that has fired waits for its counter to step off the delay track."},
	{"Heat", "Weapons build far more heat than the sinks shed in a turn. " + narrate.HeatSteps(rules.DuelScales())},
	{"Winning", "Destroy the head, center torso or engine. " +
		"A 'Mech may also concede, and at the time limit the judges decide."},
}

// keyLine is some keys and what they do. With no keys, it is a heading.
type keyLine struct {
	keys []widget.Key
	does string
}

var keyLines = []keyLine{
	{nil, "MOVING"},
	{[]widget.Key{widget.Up, widget.Down, widget.Left, widget.Right}, "Step the path, or move the jump counter"},
	{[]widget.Key{"1", "9"}, "So many hexes straight ahead"},
	{[]widget.Key{widget.Backspace}, "Take back a step"},
	{[]widget.Key{"Q", "E"}, "Change the last facing (or right-click)"},
	{[]widget.Key{"Z", "X"}, "Side-step, on four legs"},
	{nil, "FIRING"},
	{[]widget.Key{"A", "B", "C"}, "Pick a TIC"},
	{[]widget.Key{"1", "9", widget.Up, widget.Down}, "Pick one weapon"},
	{[]widget.Key{"Q", "E"}, "Twist left or right"},
	{[]widget.Key{"N"}, "Next target"},
	{nil, "AT ANY TIME"},
	{[]widget.Key{widget.Enter, widget.Space}, "Do it; or do nothing"},
	{[]widget.Key{"K", "P"}, "Suggest; wait until something changes"},
	{[]widget.Key{"I", "Y"}, "Show their threat; who can see you"},
	{[]widget.Key{widget.Tab, "V"}, "The next record sheet; its next page"},
	{[]widget.Key{"+", "−", "Shift+→"}, "Zoom and pan (or wheel and drag)"},
	{[]widget.Key{",", ".", "F3"}, "Look from another side; from above"},
	{[]widget.Key{widget.PageUp, widget.PageDown}, "Scroll the log"},
	{[]widget.Key{widget.TourKey}, "Explain the next thing on the screen"},
}

// showPrimer shows the game in brief and, where there is room for them, its keys.
func showPrimer(sh *shell.Shell) {
	sh.Dialog(func(u *widget.UI) widget.Dialog {
		columns := []widget.Column{{Weight: 3, Draw: func(r *rect) { drawTopics(u, r) }}}
		if !u.Compact() {
			columns = append(columns, widget.Column{Weight: 2, Draw: func(r *rect) { drawKeys(sh, r) }})
		}
		return widget.Dialog{
			Title:   "How to play",
			Width:   960,
			Body:    func(r *rect) { u.Columns(r, 3*widget.Margin, columns...) },
			Buttons: []widget.Action{sh.Dismiss("Close")},
			Note: "Point at anything, or hold a finger on it, to have it explained. " +
				"A gray button says why it is gray.",
		}
	})
}

func drawTopics(u *widget.UI, r *rect) {
	for _, each := range primer {
		u.Paragraph(r, each.title, widget.Label.In(widget.Accent))
		u.Paragraph(r, each.text, widget.Body)
		r.CutTop(widget.Margin)
	}
}

func drawKeys(sh *shell.Shell, r *rect) {
	const rowHeight, capsWidth = 26, 112
	u := sh.UI
	bindings := sh.Settings()
	for _, line := range keyLines {
		row := r.CutTop(rowHeight)
		if line.keys == nil {
			u.Text(row, line.does, widget.Caption.In(widget.Accent))
			continue
		}
		caps := row.CutLeft(capsWidth)
		for _, key := range line.keys {
			u.KeyCap(&caps, widget.Key(bindings.Key(string(key))), widget.Bright)
			caps.CutLeft(widget.Gap / 2)
		}
		u.Text(row, line.does, widget.Body)
	}
}
