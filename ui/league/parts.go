package league

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/league"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

// drawPortrait draws a member's 'Mech, looking toward the other side. It draws nothing for nobody.
func drawPortrait(u *widget.UI, r rect, m league.Member, side game.Team) {
	if m.Design == nil || u.Visible(r).H == 0 {
		return
	}
	portrait := render.Portrait{Design: m.Design, Paint: m.Livery(), FacesLeft: side == league.Blue}
	portrait.Draw(u.Canvas, r)
}

// drawTwoLines puts a line over a smaller one, in the middle of r.
func drawTwoLines(u *widget.UI, r rect, title string, titleStyle canvas.Style, detail string, style canvas.Style) {
	r = canvas.Around(r.Center(), r.W, titleStyle.Leading()+style.Leading())
	u.Text(r.CutTop(titleStyle.Leading()), title, titleStyle)
	u.Text(r, detail, style)
}

// fitted is a style or, if some text is too wide in it, the same at a label's size.
func fitted(u *widget.UI, text string, width float64, style canvas.Style) canvas.Style {
	if u.Measure(text, style) > width {
		style.Size = min(style.Size, widget.Label.Size)
	}
	return style
}

// card makes r a control that looks like a panel, and reports whether it was used.
func card(u *widget.UI, name string, r rect, outlined bool) (used bool) {
	touch := u.Hit(name, r, "", nil)
	fill, edge := widget.Panel, widget.Raised
	if touch.Hovered {
		fill, edge = widget.Raised, widget.Lit
	}
	if outlined {
		edge = widget.Accent
	}
	u.Fill(r, widget.Corner, fill)
	u.Stroke(r, widget.Corner, 1, edge)
	u.FocusRing(r, touch, widget.Bright)
	return touch.Used
}

// cornerStyle is that of a name in a fixture: lit for the winner, and dim for the loser and for nobody.
func cornerStyle(corner league.Corner, style canvas.Style) canvas.Style {
	switch {
	case corner.Won:
		return style.In(widget.Accent)
	case corner.Lost || corner.Member.ID == league.Nobody:
		return style.In(widget.Dim)
	}
	return style
}

// describeWarrior says how well a member fights and, after a separator, who plays them if a person does not.
func describeWarrior(m league.Member, separator string) string {
	skills := fmt.Sprintf("Gunnery %d · Piloting %d", m.Pilot.Gunnery, m.Pilot.Piloting)
	if m.Level == game.Human {
		return skills
	}
	return skills + separator + "Computer " + m.Level.String()
}

func describeMech(m league.Member) string {
	return fmt.Sprintf("%s · %d t", m.Design.Name(), m.Design.Tons)
}

// field cuts a captioned control's room off r, with a gap under it.
func field(u *widget.UI, r *rect, caption string) rect {
	room := u.Captioned(r.CutTop(u.CaptionedHeight()), caption)
	r.CutTop(widget.Margin)
	return room
}

// drawChoices is a widget.Choice that takes more rows if it needs them.
func drawChoices(u *widget.UI, r *rect, caption string, choices ...widget.Action) {
	u.Text(r.CutTop(widget.Caption.Leading()), caption, widget.Caption)
	u.Toolbars(r, widget.Row, choices...)
}
