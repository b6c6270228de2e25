// Package table is the gamemaster's table, where maps and scenarios are made.
package table

import (
	"cmp"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/render"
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
	// unkept counts down the ticks until changed work is given to the host.
	unkept int

	view mapview.View
	tool *tool
	// cursor is the hex selected, anchor the ruler's end, and carrying the hex of what is being moved.
	cursor, anchor, carrying maps.Hex
	// stroke is the hexes that the drag in progress has painted.
	stroke   []maps.Hex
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
	s, plan := t.Setup, *t.Sheet
	plan.Name = cmp.Or(strings.TrimSpace(t.name), "Unnamed map")
	s.Sheet = t.board.Flatten(plan)
	return s
}

// HexCenter is where a hex is on the screen.
func (t *Table) HexCenter(h maps.Hex) canvas.Pt { return t.view.Center(h) }

const restTicks = 40

// edit makes a change that undo can take back.
func (t *Table) edit(change func(*draft)) {
	t.undo = append(t.undo, t.draft)
	t.redo = nil
	t.unkept = restTicks
	change(&t.draft)
}

func (t *Table) step(from, to *[]draft) {
	*to, t.draft, *from, t.unkept = append(*to, t.draft), (*from)[len(*from)-1], (*from)[:len(*from)-1], restTicks
}

// Tick keeps the work once it has rested. The table never needs drawing again by itself.
func (t *Table) Tick(bool) bool {
	t.unkept--
	if t.unkept == 0 {
		t.host.Keep(t.Scenario())
	}
	return false
}

// Release keeps any work that is not yet kept, and gives back the map's video memory.
func (t *Table) Release() {
	if t.unkept > 0 {
		t.unkept = 0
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
		t.field(u, r)
	})
	if popup != nil {
		popup(u)
	}
}

func (t *Table) topBar(u *widget.UI, r rect) {
	u.Fill(r, 0, widget.Panel)
	r = r.Inset(widget.Gap, widget.Gap)
	none := func(list []draft, why rules.Refusal) error {
		if len(list) == 0 {
			return why
		}
		return nil
	}
	u.Text(r.CutLeft(170).Inset(widget.Gap, 0), "GAMEMASTER'S TABLE", widget.Label)
	if u.TextField("map name", r.CutLeft(190), &t.name, "A name for it", 60) {
		t.unkept = restTicks
	}
	if u.Focused() == "map name" && u.Pressed(widget.Enter) {
		u.Focus("")
	}
	u.Trailing(
		&r,
		widget.Action{
			Button: widget.Button{
				Label:   "Undo",
				Key:     "Ctrl+Z",
				Look:    widget.Flat,
				Repeats: true,
				Refusal: none(t.undo, "nothing has been changed"),
			},
			Do: func() { t.step(&t.undo, &t.redo) },
		},
		widget.Action{
			Button: widget.Button{
				Label:   "Redo",
				Key:     "Ctrl+Y",
				Look:    widget.Flat,
				Repeats: true,
				Refusal: none(t.redo, "nothing has been undone"),
			},
			Do: func() { t.step(&t.redo, &t.undo) },
		},
		widget.Action{Button: widget.Button{Label: "Export PNG", Key: "Ctrl+E"}, Do: func() {
			t.host.ExportPicture(&maps.Board{Sheet: t.Scenario().Sheet}, terrain.View{Numbered: t.view.Numbered})
		}},
		widget.Action{Button: widget.Button{Label: "Print…"}, Do: func() { t.host.Print(t.Scenario()) }},
		widget.Action{
			Button: widget.Button{Label: "Save", Key: "Ctrl+S", Tip: "Save it as a scenario file that a friend can open."},
			Do: func() {
				t.unkept = 0
				t.host.SaveScenario(t.Scenario())
			},
		},
		widget.Action{
			Button: widget.Button{
				Label: "Leave",
				Key:   widget.Escape,
				Tip:   "Unsaved work is kept, and is offered when you come back.",
			},
			Do: t.host.Leave,
		},
		widget.Action{
			Button: widget.Button{Label: "PLAY", Key: "P", Look: widget.Primary},
			Do:     func() { t.host.PlayScenario(t.Scenario()) },
		},
	)
}

func (t *Table) field(u *widget.UI, r rect) {
	t.keys(u)
	pointed := t.view.Begin(u, r, &t.board)
	u.Clipped(r, func() {
		units := t.units()
		at := cmp.Or(pointed, t.cursor)
		t.view.Rim(u.Canvas, t.cursor, widget.Accent)
		if pointed != (maps.Hex{}) {
			t.view.Rim(u.Canvas, pointed, canvas.Fade(canvas.White, 0.8))
		}
		t.view.Units(u.Canvas, units, &render.Show{})
		inner := r.Inset(widget.Gap, widget.Gap)
		mapview.Note(u, inner.CutTop(mapview.StripHeight), t.advice(u, at))
		footer := inner.CutBottom(24)
		t.view.Buttons(u, &footer, t.cursor)
		mapview.Note(u, footer, at.String()+" · "+narrate.Hex(t.board.At(at)))
		inner.CutTop(widget.Gap)
		t.view.Floors(u, inner, t.Sheet, units)
	})
	if t.fromTray && t.tool.counter != nil {
		render.Counter(u.Canvas, u.Mouse(), 22, *t.tool.counter)
	}
	t.gestures(u, r)
}

// advice draws the ruler or the move in progress, and says what it shows or else how to use the tool.
func (t *Table) advice(u *widget.UI, at maps.Hex) string {
	switch {
	case t.carrying != maps.Hex{}:
		to := t.cursor
		if u.Dragging() {
			to = t.view.HexAt(u.Mouse())
		}
		t.view.Trail(u.Canvas, []maps.Hex{t.carrying, to}, widget.Accent)
		return "Drop it where it is to go, or move the amber hex and press Enter."
	case t.anchor != maps.Hex{}:
		eye := func(h maps.Hex) rules.Viewpoint {
			feet := t.footing(h).Level
			return rules.Viewpoint{Hex: h, Feet: feet, Top: feet + 1}
		}
		sight := rules.Look(&t.board, eye(t.anchor), eye(at), rules.ByTheBook())
		t.view.SightLine(u.Canvas, t.anchor, at, sight.Blocked == "")
		if sight.Obstacle != (maps.Hex{}) {
			t.view.Rim(u.Canvas, sight.Obstacle, widget.Bad)
		}
		return narrate.Sight(&t.board, sight)
	}
	return t.tool.hint
}

func (t *Table) keys(u *widget.UI) {
	if t.view.Steer(u, t.Sheet, &t.cursor) {
		u.Focus("")
	}
	switch {
	case u.Pressed(widget.Enter), u.Pressed(widget.Space):
		t.stroke = nil
		t.use(t.cursor)
	case u.Pressed("M") && t.movable(t.cursor):
		t.take(selecting)
		t.carrying = t.cursor
	case u.Pressed(widget.Delete) && t.movable(t.cursor):
		t.edit(func(d *draft) { d.remove(t.cursor) })
	}
}

func (t *Table) gestures(u *widget.UI, r rect) {
	h := t.view.HexAt(u.Mouse())
	g := t.view.End(u, r, t.tool.paint == nil && t.carrying == maps.Hex{})
	onMap := t.Sheet.Contains(h) && r.Contains(u.Mouse())
	dropped := t.fromTray && !u.Dragging()
	t.fromTray = t.fromTray && !dropped
	if g.Pressed || dropped {
		t.stroke = nil
	}
	switch {
	case !onMap:
	case dropped && u.Hovered(r):
		t.use(h)
		t.take(selecting)
	case g.RightClicked && t.movable(h):
		t.edit(func(d *draft) { d.remove(h) })
	case g.Pressed && t.tool == selecting && t.movable(h) && t.carrying == maps.Hex{}:
		t.cursor, t.carrying = h, h
	case t.tool.paint != nil && g.Held, t.tool.paint == nil && (g.Clicked || g.Dropped && t.carrying != maps.Hex{}):
		t.use(h)
	}
	if g.Dropped {
		t.carrying = maps.Hex{}
	}
}

// use applies the tool in hand to a hex.
func (t *Table) use(h maps.Hex) {
	t.cursor = h
	switch {
	case t.carrying != maps.Hex{}:
		if from := t.carrying; from != h {
			t.edit(func(d *draft) { d.move(from, t.footing(h)) })
		}
		t.carrying = maps.Hex{}
	case t.tool == measuring:
		t.anchor = h
	case t.tool.use != nil:
		t.tool.use(t, h)
	case t.tool.paint != nil && !slices.Contains(t.stroke, h):
		// A whole stroke is one step of undo, and leaves no gaps however fast it is made.
		at := h
		if len(t.stroke) == 0 {
			t.edit(func(*draft) {})
		} else {
			at = t.stroke[len(t.stroke)-1].Step(t.stroke[len(t.stroke)-1], h)
		}
		for origin := at; ; at = at.Step(origin, h) {
			if t.Sheet.Contains(at) && !slices.Contains(t.stroke, at) {
				t.stroke = append(t.stroke, at)
				t.unkept = restTicks
				t.set(at, t.tool.paint(&t.draft, at))
			}
			if at == h {
				return
			}
		}
	}
}
