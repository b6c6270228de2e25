package challenges

import (
	"mechduel/game"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// The heights that keep the two panels alike: of their pictures, and of the words over them.
const (
	portraitHeight = 148
	blurbLines     = 2
)

// drawBlurb draws some words, in room for the longest.
func drawBlurb(u *widget.UI, r *rect, words string) {
	style := widget.Body.In(widget.Dim)
	room := r.CutTop(max(blurbLines*style.Leading(), u.ParagraphHeight(words, r.W, style)) + widget.Gap)
	u.Paragraph(&room, words, style)
}

// drawFighter draws a 'Mech over its name and a remark.
func drawFighter(u *widget.UI, r rect, m *rules.Mech, team game.Team, remark string) {
	u.Text(r.CutBottom(widget.Small.Leading()), remark, widget.Small.Centered())
	name := m.Design.Name()
	if u.Measure(name, widget.Label) > r.W {
		name = m.Design.Chassis
	}
	u.Text(r.CutBottom(widget.Label.Leading()), name, widget.Label.Centered())
	portrait := render.PortraitOf(m, team)
	portrait.FacesLeft = team != 0
	portrait.Draw(u.Canvas, r)
}

// drawMatch draws a duel's two 'Mechs, with its arena between them. It cuts them off r.
func drawMatch(u *widget.UI, r *rect, setup *game.Setup, ownRemark string) {
	cells := r.CutTop(portraitHeight).Split(widget.Gap, 3)
	own, enemy := &setup.Entrants[0], &setup.Entrants[1]
	drawFighter(u, cells[0], &own.Mech, own.Team, ownRemark)
	u.Paragraph(new(cells[1].CutBottom(2*widget.Small.Leading())), setup.Sheet.Name, widget.Small.Centered())
	render.Thumbnail(u.Canvas, cells[1].Inset(widget.Gap, widget.Gap), setup.Sheet)
	drawFighter(u, cells[2], &enemy.Mech, enemy.Team, "A "+enemy.Computer.Level.String())
	r.CutTop(widget.Gap)
}
