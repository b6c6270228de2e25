package render

import (
	"fmt"
	"image"
	"slices"

	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/render/diorama"
	"mechduel/sprites"
	"mechduel/sprites/prop"
)

// Survey frames the camera on a board, so that hexes can be picked before the ground is drawn.
func (a *Arena) Survey(view rect, b *maps.Board) {
	a.Frame(b.Sheet, view)
	if !a.tilted {
		return
	}
	if a.relief == nil {
		a.relief = &relief{}
	}
	// Panning and zooming move everything together, so they change nothing of what hides what.
	if a.relief.Show(b, a.View, int(a.turn)) || !slices.Equal(a.relief.cutFor, a.watched) {
		a.relief.cutFor = slices.Clone(a.watched)
		a.cutAway(a.watched)
	}
}

// Watch names the positions that nothing may hide in a tilted view: the units', and any that is planned.
func (a *Arena) Watch(positions []maps.Position) { a.watched = positions }

// faint lists the hexes whose trees and structures are ghosts.
func (a *Arena) faint() []maps.Hex {
	if !a.inRelief() {
		return nil
	}
	return slices.Concat(a.relief.cut, a.relief.ghosted)
}

// artRadii are the sizes at which scenery is drawn, in pixels. Between them it is scaled down.
var artRadii = []int{8, 12, 16, 20, 24, 28, 32, 40, 48, 56, 64, 80, 96}

// artRadius is the size to draw scenery at. It holds still while the camera glides.
func (a *Arena) artRadius(c *canvas.Canvas) int {
	i, _ := slices.BinarySearch(artRadii, int(a.restingRadius()*c.Scale+0.5))
	return artRadii[min(i, len(artRadii)-1)]
}

// scenery draws the sprites of one frame of a tilted view.
type scenery struct {
	c         *canvas.Canvas
	radius    float64
	artRadius int
	pictures  map[*diorama.Sprite]*canvas.Picture
}

func (a *Arena) scenery(c *canvas.Canvas) scenery {
	return scenery{c: c, radius: a.radius, artRadius: a.artRadius(c), pictures: map[*diorama.Sprite]*canvas.Picture{}}
}

type sceneryKey struct {
	art    diorama.Art
	radius int
}

// draw puts a part down, given the point that its height counts from.
func (s scenery) draw(part diorama.Part, foot pt) {
	box := part.Box
	picture := s.pictures[part.Sprite]
	if picture == nil {
		art, radius := part.Art, s.artRadius
		picture = canvas.SlowArt(s.c, sceneryKey{art, radius}, art, box.Pixels(radius),
			func() *image.RGBA { return art.Paint(radius) },
			func() *image.RGBA { return art.Paint(prop.Grain) })
		s.pictures[part.Sprite] = picture
	}
	middle := pt{X: box.Left + box.Width/2, Y: box.Top + box.Height/2 - part.Height*heightShare}
	size := pt{X: box.Width, Y: box.Height}
	s.c.Draw(picture, canvas.Placement{Center: foot.Add(middle.Mul(s.radius)), Size: size.Mul(s.radius), Tint: part.Tint})
}

// drawRelief draws the tilted map from the far side to the near.
func (a *Arena) drawRelief(c *canvas.Canvas, faint []maps.Hex) {
	const ghostOpacity = 0.26
	art := a.scenery(c)
	a.columns = a.columnsIn(a.view, a.columns[:0])
	for _, column := range a.columns {
		isGhost := column.Crown > column.Ground && slices.Contains(faint, column.hex)
		scarred := column.Underfoot
		if a.relief.surface(column.hex, column.Column) > column.Ground {
			scarred = len(column.Parts)
		}
		for i, part := range column.Parts {
			switch {
			case part.Role == diorama.Footprint && !isGhost:
				continue
			case part.Role == diorama.Standing && isGhost:
				part.Tint = canvas.Fade(part.Tint, ghostOpacity)
			}
			art.draw(part, column.foot)
			if i+1 == scarred {
				a.drawScars(art, column)
			}
		}
		a.label(c, column)
	}
	const pixels = 128
	vignette := canvas.Art(c, "vignette", pixels, pixels, func() *image.RGBA { return sprites.Vignette(pixels) })
	c.Draw(vignette, canvas.Placement{Center: a.view.Center(), Size: pt{X: a.view.W + 16, Y: a.view.H + 16}})
}

// label writes on a column what cannot be told from its shape: a wall's number, a start's letter, and hex numbers.
func (a *Arena) label(c *canvas.Canvas, column placedColumn) {
	const smallestNumbered = 13
	numbered := a.Numbered && a.radius >= smallestNumbered && a.relief.Cell(column.hex).InArena()
	if a.Unlabelled || column.Label == "" && column.Start == "" && !numbered {
		return
	}
	at := a.Center(column.hex)
	write := func(text string, size, drop float64, color canvas.Color) {
		style := canvas.Style{Size: size, Bold: true, Color: color, Align: canvas.Middle}
		c.Text(canvas.Around(at.Add(pt{Y: drop * a.radius}), 6*size, 2*size), text, style)
	}
	size := float64(int(max(11, 0.5*a.restingRadius())))
	if column.Label != "" {
		write(column.Label, size, 0, canvas.Fade(Ink, 0.8))
	}
	if column.Start != "" {
		Tag(c, at, column.Start, size+1, Amber)
	}
	if numbered {
		small := max(8, size*0.6)
		write(column.hex.String(), small, -0.3+1/a.radius, canvas.Fade(Night, 0.8))
		write(column.hex.String(), small, -0.3, chalk)
		if level := a.Showing(a.relief.Cell(column.hex)); level != 0 && level <= maps.MaxLevel && column.Label == "" {
			Tag(c, at.Add(pt{Y: 0.28 * a.radius}), fmt.Sprint("L", level), small, Amber)
		}
	}
}
