package title

import (
	"math"

	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// picture is two 'Mechs trading fire over the stadium.
type picture struct {
	arena   render.Arena
	board   maps.Board
	designs [2]*rules.Design
}

func newPicture(designs *roster.Roster) picture {
	board := maps.Board{Sheet: maps.BuiltIn("steiner")}
	for _, kind := range []maps.Terrain{maps.Wall, maps.Pylon} {
		for _, group := range []int16{2, 3, 5} {
			for _, h := range board.Group(kind, group) {
				cell := board.At(h)
				cell.Raised = true
				board.Set(h, cell)
			}
		}
	}
	return picture{board: board, designs: [2]*rules.Design{designs.Find("WHM-6R"), designs.Find("MAD-3R")}}
}

func (p *picture) draw(u *widget.UI, r rect) {
	ground := r
	ground.W *= 1.5
	ground.X -= r.W * 0.06
	u.Clipped(r, func() {
		p.arena.Ground(u.Canvas, ground, &p.board)
		u.Fill(r, 0, canvas.Fade(widget.Backdrop, 0.35))
		p.drawFighters(u, r)
		fadeIn(u, r.CutLeft(r.W/5))
	})
}

func (p *picture) drawFighters(u *widget.UI, r rect) {
	size := math.Floor(min(r.W, r.H) * 0.58)
	left := canvas.Around(r.At(0.29, 0.47), size, size)
	right := canvas.Around(r.At(0.8, 0.58), size, size)
	for _, fighter := range []rect{left, right} {
		render.Glow(u.Canvas, fighter.Center(), 1.4*size, canvas.Fade(widget.Accent, 0.25))
	}
	render.Portrait{Design: p.designs[0], Team: 0, Profile: true}.Draw(u.Canvas, left)
	render.Portrait{Design: p.designs[1], Team: 1, Profile: true, FacesLeft: true}.Draw(u.Canvas, right)

	// The one on the left fires a PPC.
	muzzle := left.At(0.83, 0.39)
	hit := right.At(0.42, 0.33)
	blue := canvas.RGB(0x6cc4ff)
	render.Beam(u.Canvas, muzzle, hit, 5, blue)
	render.Glow(u.Canvas, muzzle, size*0.2, blue)
	render.Glow(u.Canvas, hit, size*0.35, render.Amber)
}

// fadeIn blends the picture's left edge into the backdrop.
func fadeIn(u *widget.UI, r rect) {
	const strips = 40
	for i, strip := range r.Split(0, strips) {
		u.Fill(strip, 0, canvas.Fade(widget.Backdrop, math.Pow(1-float64(i)/strips, 1.6)))
	}
}
