package widget

// The room that wide layouts are made for. With less, a screen uses its compact layout.
const (
	WideWidth  = 1280
	WideHeight = 720
)

// Compact reports whether the window is too small for wide layouts, as a phone's is.
func (u *UI) Compact() bool {
	const rounding = 8
	window := u.Bounds()
	return window.W < WideWidth-rounding || window.H < WideHeight-rounding
}

// Sideways reports whether the layout is compact and wider than it is tall.
func (u *UI) Sideways() bool { return u.Compact() && u.Bounds().W > u.Bounds().H }

// Row is the height of an ordinary control.
func (u *UI) Row() float64 { return u.AtLeastTarget(Row) }

// AtLeastTarget is a control's width or height, made large enough for a finger if the layout is compact.
func (u *UI) AtLeastTarget(length float64) float64 {
	if u.Compact() {
		return max(length, Target)
	}
	return length
}

// Column is one of some parts that stand side by side if there is room.
type Column struct {
	// Weight is its share of the width.
	Weight float64
	// Draw fills it from the top, and cuts off r what it takes.
	Draw func(r *rect)
}

// Columns draws some parts side by side or, in a compact layout, one under another. It cuts them off r.
func (u *UI) Columns(r *rect, gap float64, columns ...Column) {
	if u.Compact() {
		for i, column := range columns {
			if i > 0 {
				r.CutTop(Margin)
			}
			column.Draw(r)
		}
		return
	}
	weights := make([]float64, len(columns))
	for i, column := range columns {
		weights[i] = column.Weight
	}
	tallest := 0.0
	for i, room := range r.Columns(gap, weights...) {
		columns[i].Draw(&room)
		tallest = max(tallest, room.Y-r.Y)
	}
	r.CutTop(tallest)
}

// Across is how many things, each of at least some width, fit side by side in r. It is from 1 to most.
func Across(r rect, width float64, most int) int {
	return max(1, min(most, int((r.W+Gap)/(width+Gap))))
}

// Cells cuts rows off r as they are needed, and gives one cell of them at each call.
func Cells(r *rect, across int, height, gap float64) (next func() rect) {
	var row []rect
	return func() rect {
		if len(row) == 0 {
			row = r.CutTop(height).Split(gap, across)
		}
		cell := row[0]
		row = row[1:]
		return cell
	}
}

// Grid lays actions out so many across, in rows of some height. It cuts them off r.
func (u *UI) Grid(r *rect, across int, height float64, actions ...Action) {
	nextCell := Cells(r, across, u.AtLeastTarget(height)+Gap, Gap)
	for _, a := range actions {
		u.Act(nextCell().Inset(0, Gap/2), a)
	}
}

// Toolbar shares r among actions, in proportion to what each needs.
func (u *UI) Toolbar(r rect, actions ...Action) {
	weights := make([]float64, len(actions))
	for i, a := range actions {
		weights[i] = u.ButtonWidth(a.Button)
	}
	for i, column := range r.Columns(Gap, weights...) {
		u.Act(column, actions[i])
	}
}

// Trailing lays actions out at the right of r, in the order given, and cuts them off r.
func (u *UI) Trailing(r *rect, actions ...Action) {
	u.Toolbar(r.CutRight(u.trailingWidth(actions)), Centered(actions)...)
	r.CutRight(Gap)
}

func (u *UI) trailingWidth(actions []Action) float64 {
	width := float64(-Gap)
	for _, a := range actions {
		width += u.ButtonWidth(a.Button) + 2*Gap
	}
	return width
}

// Toolbars lays actions out in as many rows as they need, and cuts those off the top of r.
func (u *UI) Toolbars(r *rect, height float64, actions ...Action) {
	for i, row := range u.rowsOf(actions, r.W) {
		if i > 0 {
			r.CutTop(Gap)
		}
		u.Toolbar(r.CutTop(u.AtLeastTarget(height)), row...)
	}
}

// ToolbarsHeight is what Toolbars would take.
func (u *UI) ToolbarsHeight(width, height float64, actions ...Action) float64 {
	rows := float64(len(u.rowsOf(actions, width)))
	return max(0, rows*(u.AtLeastTarget(height)+Gap)-Gap)
}

// rowsOf breaks actions into the fewest rows that fit a width, and makes those rows as even as it can.
func (u *UI) rowsOf(actions []Action, width float64) [][]Action {
	const step = 10
	rows := u.fillRows(actions, width)
	for narrower := width - step; len(rows) > 1 && narrower > 0; narrower -= step {
		tighter := u.fillRows(actions, narrower)
		if len(tighter) > len(rows) {
			break
		}
		rows = tighter
	}
	return rows
}

func (u *UI) fillRows(actions []Action, width float64) [][]Action {
	var rows [][]Action
	used := 0.0
	for _, a := range actions {
		needs := u.ButtonWidth(a.Button)
		if len(rows) == 0 || used+needs > width {
			rows = append(rows, nil)
			used = 0
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], a)
		used += needs + Gap
	}
	return rows
}

// Captioned puts a small heading at the top of r, and returns the row under it.
func (u *UI) Captioned(r rect, caption string) rect {
	u.Text(r.CutTop(Caption.Leading()), caption, Caption)
	return r.CutTop(min(r.H, u.Row()))
}

// CaptionedHeight is the room that Captioned needs.
func (u *UI) CaptionedHeight() float64 { return Caption.Leading() + u.Row() }

// Box draws a panel, and returns the room inside it.
func (u *UI) Box(r rect) rect {
	u.Fill(r, Corner, Panel)
	u.Stroke(r, Corner, 1, Raised)
	return r.Inset(Margin, Margin-2)
}

// endless is the height of the room given to contents that find their own height.
const endless = 1 << 20

// HeightOf is how much some contents cut off the top of their room, at a width. It shows nothing, and takes no input.
func (u *UI) HeightOf(width float64, contents func(r *rect)) float64 {
	room := rect{W: width, H: endless}
	shortened := u.Shortened
	wasMeasuring := u.measuring
	u.measuring = true
	u.Inert(true, func() {
		u.Clipped(rect{}, func() { contents(&room) })
	})
	u.measuring = wasMeasuring
	u.Shortened = shortened
	return room.Y
}

// Page shows contents that find their own height in r, and scrolls them if they are taller.
func (u *UI) Page(name string, r rect, contents func(r *rect)) {
	height := u.HeightOf(r.W, contents)
	width := r.W
	if height > r.H {
		width -= barWidth + Gap
		height = u.HeightOf(width, contents)
	}
	u.Scroll(name, r, height, func(room rect) {
		room.W = width
		room.H = endless
		contents(&room)
	})
}
