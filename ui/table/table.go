// Package table is the gamemaster's table, where maps and scenarios are made.
package table

import (
	"cmp"
	"strings"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/render/terrain"
	"mechduel/rules"
	"mechduel/ui/mapview"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

// Host is what the table needs of the program around it.
type Host interface {
	Say(message string)
	// Recruit is a new entrant to join some others.
	Recruit(others []game.Entrant) game.Entrant
	// PickMech and PickRules let the player choose, and call back with the outcome.
	PickMech(e game.Entrant, picked func(game.Entrant))
	PickRules(s game.Setup, picked func(game.Setup))
	// Keep is given the work whenever it has rested for a moment.
	Keep(s game.Setup)
	SaveScenario(s game.Setup)
	ExportPicture(b *maps.Board, v terrain.View)
	PlayScenario(s game.Setup)
	Print(s game.Setup)
	// PickSeat lets the player choose who plays an entrant, and calls back with the outcome.
	PickSeat(e game.Entrant, picked func(game.Entrant))
	Leave()
}

// Table is one scenario being worked on.
type Table struct {
	draft
	name       string
	host       Host
	undo, redo []draft
	// keepIn counts down the ticks until changed work is given to the host.
	keepIn int

	view mapview.View
	tool *tool
	// cursor is the hex selected, anchor the ruler's end, and carrying the hex of what is being moved.
	cursor, anchor, carrying maps.Hex
	// stroke is the hexes that the drag in progress has painted.
	stroke []maps.Hex
	// fromTray is set while a counter is being dragged out of the tray.
	fromTray bool
	popup    func(*widget.UI)
}

// New puts a scenario on the table.
func New(s game.Setup, host Host) *Table {
	s.Sheet = s.Sheet.Usual()
	t := &Table{draft: draft{s, maps.Board{Sheet: s.Sheet}}, name: s.Sheet.Name, host: host, tool: selecting}
	t.view.Starts = true
	t.view.Secrets = true
	t.cursor = maps.Hex{Col: int16(s.Sheet.Width+1) / 2, Row: int16(s.Sheet.Height+1) / 2}
	return t
}

// Scenario is the work as it stands.
func (t *Table) Scenario() game.Setup {
	s := t.Setup
	plan := *t.Sheet
	plan.Name = cmp.Or(strings.TrimSpace(t.name), "Unnamed map")
	s.Sheet = t.board.Flatten(plan)
	return s
}

// HexCenter is where a hex is on the screen.
func (t *Table) HexCenter(h maps.Hex) canvas.Pt { return t.view.Center(h) }

// restTicks is how long the work must lie unchanged before the host is given it to keep.
const restTicks = 40

// edit makes a change that undo can take back.
func (t *Table) edit(change func(*draft)) {
	t.undo = append(t.undo, t.draft)
	t.redo = nil
	t.keepIn = restTicks
	change(&t.draft)
}

// restore brings back the last draft of one list, undo or redo, and puts the present draft on the other.
func (t *Table) restore(from, to *[]draft) {
	last := len(*from) - 1
	*to = append(*to, t.draft)
	t.draft = (*from)[last]
	*from = (*from)[:last]
	t.keepIn = restTicks
}

// Tick keeps the work once it has rested. The table never needs drawing again by itself.
func (t *Table) Tick(bool) bool {
	t.keepIn--
	if t.keepIn == 0 {
		t.host.Keep(t.Scenario())
	}
	return false
}

// Release keeps any work that is not yet kept, and gives back the map's video memory.
func (t *Table) Release() {
	if t.keepIn > 0 {
		t.keepIn = 0
		t.host.Keep(t.Scenario())
	}
	t.view.Release()
}

const toolsWidth, panelWidth = 262, 268

// MessageArea is the foot of the toolbox, so that a passing message hides none of the map.
func (t *Table) MessageArea(window rect) rect { return window.CutLeft(toolsWidth) }

// Frame draws the table, and handles the gamemaster's input.
func (t *Table) Frame(u *widget.UI) {
	popup := t.popup
	u.Inert(popup != nil, func() {
		r := u.Bounds()
		t.topBar(u, r.CutTop(44))
		t.toolbox(u, r.CutLeft(toolsWidth).Inset(widget.Gap, widget.Gap))
		t.panel(u, r.CutRight(panelWidth).Inset(widget.Gap, widget.Gap))
		t.drawMap(u, r)
	})
	if popup != nil {
		popup(u)
	}
}

func (t *Table) topBar(u *widget.UI, r rect) {
	u.Fill(r, 0, widget.Panel)
	r = r.Inset(widget.Gap, widget.Gap)
	u.Text(r.CutLeft(170).Inset(widget.Gap, 0), "GAMEMASTER'S TABLE", widget.Label)
	if u.TextField("map name", r.CutLeft(190), &t.name, "A name for it", 60) {
		t.keepIn = restTicks
	}
	if u.Focused() == "map name" && u.Pressed(widget.Enter) {
		u.Focus("")
	}
	undo, redo := t.undoAndRedo()
	export := widget.NewAction("Export PNG", "Ctrl+E", t.exportPicture)
	printOut := widget.NewAction("Print…", "", func() { t.host.Print(t.Scenario()) })
	save := widget.NewAction("Save", "Ctrl+S", t.save).WithTip("Save it as a scenario file that a friend can open.")
	leave := widget.NewAction("Leave", widget.Escape, t.host.Leave)
	leave.Tip = "Unsaved work is kept, and is offered when you come back."
	play := widget.NewAction("PLAY", "P", func() { t.host.PlayScenario(t.Scenario()) }).AsPrimary()
	u.Trailing(&r, undo, redo, export, printOut, save, leave, play)
}

func (t *Table) undoAndRedo() (undo, redo widget.Action) {
	undo = widget.NewAction("Undo", "Ctrl+Z", func() { t.restore(&t.undo, &t.redo) })
	redo = widget.NewAction("Redo", "Ctrl+Y", func() { t.restore(&t.redo, &t.undo) })
	undo.Look, redo.Look = widget.Flat, widget.Flat
	undo.Repeats, redo.Repeats = true, true
	if len(t.undo) == 0 {
		undo.Refusal = rules.Refusal("nothing has been changed")
	}
	if len(t.redo) == 0 {
		redo.Refusal = rules.Refusal("nothing has been undone")
	}
	return undo, redo
}

func (t *Table) exportPicture() {
	t.host.ExportPicture(&maps.Board{Sheet: t.Scenario().Sheet}, terrain.View{Numbered: t.view.Numbered})
}

func (t *Table) save() {
	t.keepIn = 0
	t.host.SaveScenario(t.Scenario())
}
