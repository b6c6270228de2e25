package title

import (
	"math"

	"mechduel/game"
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
	const right, left = 1, -1
	size := math.Floor(min(r.W, r.H) * 0.44)
	places := [2]pt{r.At(0.3, 0.68), r.At(0.76, 0.3)}
	heading := func(i int) float64 { return places[1].Sub(places[0]).Angle() + math.Pi*float64(i) }
	muzzle := func(i int, hand float64) pt {
		ahead := canvas.Polar(size*0.36, heading(i))
		aside := canvas.Polar(size*0.29*hand, heading(i)+math.Pi/2)
		return places[i].Add(ahead).Add(aside)
	}
	for i, design := range p.designs {
		figure := render.Figure{Design: design, Team: game.Team(i), At: places[i], Size: size}
		figure.Torso = heading(i)
		figure.Legs = heading(i) - 0.5
		figure.Draw(u.Canvas)
	}
	for i, color := range []canvas.Color{canvas.RGB(0x6cc4ff), canvas.RGB(0x5dff7a)} {
		other := 1 - i
		from := muzzle(i, right)
		to := places[other].Lerp(muzzle(other, left), 0.45)
		render.Beam(u.Canvas, from, to, 5, color)
		render.Glow(u.Canvas, from, size*0.25, color)
		render.Glow(u.Canvas, to, size*0.5, render.Amber)
	}
}

// fadeIn blends the picture's left edge into the backdrop.
func fadeIn(u *widget.UI, r rect) {
	const strips = 40
	for i, strip := range r.Split(0, strips) {
		u.Fill(strip, 0, canvas.Fade(widget.Backdrop, math.Pow(1-float64(i)/strips, 1.6)))
	}
}
