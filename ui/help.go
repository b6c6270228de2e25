package ui

import "mechduel/ui/widget"

var primer = [][2]string{
	{"A turn", "Both sides roll Initiative, and the loser acts first. Each 'Mech has two actions: usually a move and one attack. Attacks land together."},
	{"Hitting", "Roll two dice, and reach Gunnery plus the modifiers. Range, your own movement and heat all add to it, as does the ground that the target covered."},
	{"TICs", "You fire one weapon, or one of three linked groups: TIC A, B or C. Changing a TIC takes a whole turn."},
	{"Delay", "A weapon that has fired waits for its counter to step off the delay track."},
	{"Heat", "Weapons build far more heat than the sinks shed in a turn. From 20 you slow down, from 32 you aim worse, from 56 you may shut down, and from 76 ammunition may explode."},
	{"Winning", "Destroy the head, center torso or engine. A 'Mech may also concede, and at the time limit the judges decide."},
}

var keyHelp = []struct {
	keys []widget.Key
	does string
}{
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
	{[]widget.Key{widget.PageUp, widget.PageDown}, "Scroll the log"},
}

// showPrimer shows the game in brief, and its keys.
func (a *App) showPrimer() {
	const width, height, keyRow, keyColumn = 960, 520, 26, 112
	a.openDialog(viewFunc(func(u *widget.UI) {
		r := u.Modal("How to play", width, height)
		footer := r.CutBottom(widget.Row)
		columns := r.Columns(3*widget.Margin, 3, 2)
		for _, topic := range primer {
			u.Paragraph(&columns[0], topic[0], widget.Label.In(widget.Accent))
			u.Paragraph(&columns[0], topic[1], widget.Body)
			columns[0].CutTop(widget.Margin)
		}
		for _, each := range keyHelp {
			row := columns[1].CutTop(keyRow)
			if each.keys == nil {
				u.Text(row, each.does, widget.Caption.In(widget.Accent))
				continue
			}
			caps := row.CutLeft(keyColumn)
			for _, key := range each.keys {
				u.KeyCap(&caps, widget.Key(a.settings.Key(string(key))), widget.Bright)
				caps.CutLeft(widget.Gap / 2)
			}
			u.Text(row, each.does, widget.Body)
		}
		u.Trailing(&footer, a.dismiss("Close"))
		u.Text(footer, "Point at anything to have it explained. A gray button says why it is gray.", widget.Small)
	}))
}
