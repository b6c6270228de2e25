package life

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game/career"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// banner has who the player is, and the figures that matter every month.
func (s *Screen) banner(u *widget.UI, r rect) {
	c := s.career
	render.Skyline(u.Canvas, r)
	u.Fill(r, 0, canvas.Fade(widget.Backdrop, 0.5))
	r = r.Inset(widget.Margin, widget.Gap+2)
	outlook := (-c.Bills().Total()).Signed() + " a month"
	if c.Debt > 0 {
		outlook = "you owe " + c.Debt.String()
	} else if c.Over() {
		outlook = ""
	}
	money := tile(u, &r, "C-BILLS", c.CBills.String(), outlook)
	u.Explain(money, s.billsCard)
	tile(u, &r, strings.ToUpper(c.Class.String()), s.placeWords(), fmt.Sprintf("won %d of %d", c.Wins, c.Bouts))
	tile(u, &r, "REPUTATION", fmt.Sprint(int(c.Reputation)), c.Standing())
	skills := fmt.Sprintf("%d / %d", c.Warrior.Gunnery, c.Warrior.Piloting)
	tile(u, &r, "GUNNERY / PILOTING", skills, fmt.Sprint(c.Experience, " experience"))
	DrawFace(u, r.CutLeft(r.H), c, career.You)
	r.CutLeft(widget.Margin)
	u.Text(r.CutTop(r.H*0.6), c.Warrior.Name, canvas.Style{Size: 30, Bold: true, Color: widget.Bright})
	u.Text(r, c.Date()+" · "+s.backerName(), widget.Label)
}

// compactBanner is banner in a few lines, which it cuts off r.
func (s *Screen) compactBanner(u *widget.UI, r *rect) {
	c := s.career
	const wording = "Reputation %d · %s · won %d of %d"
	record := fmt.Sprintf(wording, int(c.Reputation), c.Position(career.You), c.Wins, c.Bouts)
	if c.Debt > 0 {
		record += " · owes " + c.Debt.String()
	}
	top := r.CutTop(widget.Heading.Leading())
	money := c.CBills.String() + " C-bills"
	top.CutRight(u.Text(top, money, widget.Label.In(widget.Accent).Right()) + widget.Gap)
	u.Text(top, c.Warrior.Name, widget.Heading)
	u.Paragraph(r, c.Date()+" · "+s.backerName()+"\n"+record, widget.Small)
	r.CutTop(widget.Gap)
}

func (s *Screen) backerName() string {
	c := s.career
	switch {
	case c.Outfit != nil:
		return c.Outfit.Name
	case c.Patron != nil:
		return c.Patron.Name
	}
	return "Freelance"
}

// placeWords is the player's place in their class, in a word or two.
func (s *Screen) placeWords() string {
	c := s.career
	rank, ranked := c.Rank()
	switch {
	case c.IsChampion():
		return "Champion"
	case ranked:
		return fmt.Sprint("Rank ", rank)
	case c.Class == rules.OpenClass:
		return "Unranked"
	case c.HoldsBelt():
		return "The belt"
	}
	standings := c.Standings(c.Class)
	place := slices.IndexFunc(standings, func(r career.Ranked) bool { return r.Name == career.You })
	return fmt.Sprintf("%s of %d", career.Ordinal(place+1), len(standings))
}

// tile draws one of the banner's figures at the right of r. It cuts that off r, and returns it.
func tile(u *widget.UI, r *rect, caption, figure, footnote string) rect {
	whole := r.CutRight(136)
	r.CutRight(widget.Gap)
	u.Fill(whole, widget.Corner, canvas.Fade(widget.Backdrop, 0.82))
	cell := whole.Inset(widget.Gap, 4)
	u.Text(cell.CutTop(widget.Caption.Leading()), caption, widget.Caption.Centered())
	u.Text(cell.CutBottom(widget.Small.Leading()), footnote, widget.Small.Centered())
	u.Text(cell, figure, widget.Heading.In(widget.Accent).Centered())
	return whole
}
