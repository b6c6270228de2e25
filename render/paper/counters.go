package paper

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"mechduel/maps"
	"mechduel/render/terrain"
	"mechduel/rules"
	"mechduel/sprites"
)

const (
	// counterSide is a square that lies within a hex.
	counterSide    = 22
	countersAcross = 8
	counterQuality = 88
	// cardSpan is the hex radii that a cut counter takes in: the card, and a little to miss it by.
	cardSpan = 1.56
	// counterSharpness is how much finer than the map the counters are drawn, since they are held closer.
	counterSharpness = 2
)

// jumpPaints tell the sides' Jump Destinations apart. They are the first four teams' colours.
var jumpPaints = [...]color.RGBA{rgb(0xe8552d), rgb(0x2f8fe8), rgb(0x45b35a), rgb(0xe3bd2e)}

// counterRow is a row of one kind of counter. Its pictures and its figures each repeat in turn.
type counterRow struct {
	name     string
	pictures []*image.RGBA
	figures  []string
	// small counters go on a record sheet, and are four to a square.
	small bool
}

// counterRows lists the book's eleven counters, in its order.
func counterRows(radius float64) []counterRow {
	row := func(k maps.Counter, figures ...string) counterRow {
		return counterRow{name: k.String(), pictures: []*image.RGBA{terrain.CounterArt(k, radius)}, figures: figures}
	}
	level := func(storeys maps.Level) string { return fmt.Sprint("Level ", storeys*maps.Storey) }
	usualPit := fmt.Sprint("Depth ", maps.PitDepth)
	jump := counterRow{name: "Jump Destination"}
	for _, paint := range jumpPaints {
		// The target has no bare foot, so it is drawn smaller and higher to leave its name room.
		const shrink, lift = 0.58, 0.23
		target := sprites.JumpCounter(paint, radius*shrink)
		card := image.NewRGBA(image.Rect(0, 0, sprites.TileSize(radius), sprites.TileSize(radius)))
		corner := card.Rect.Max.Sub(target.Rect.Max).Div(2).Sub(image.Pt(0, int(radius*lift)))
		draw.Draw(card, target.Rect.Add(corner), target, image.Point{}, draw.Src)
		jump.pictures = append(jump.pictures, card)
	}
	// A twelfth row would not fit a Letter page, so the vibrabombs share the mines'.
	mines := row(maps.MinesCounter, fmt.Sprintf("%d or more", rules.MinesNeed), "Vibrabomb ___ t")
	mines.pictures = append(mines.pictures, terrain.CounterArt(maps.VibrabombCounter, radius))
	return []counterRow{
		row(maps.ClearTunnelCounter),
		row(maps.FloorCounter, level(0), level(1), level(2)),
		{name: "Indicator", pictures: []*image.RGBA{sprites.Counter(sprites.IndicatorCounter, radius)}, small: true},
		jump,
		row(maps.MachineryCounter, "CF 30 · Level 1", "CF 60 · Level 2"),
		mines,
		row(maps.ObstructionCounter, fmt.Sprint("CF ", maps.ObstructionCF)),
		row(maps.PitCounter, "Depth 1", usualPit, usualPit, "Depth 3"),
		row(maps.PylonCounter),
		row(maps.WallCounter, "Up"),
		row(maps.WreckageCounter),
	}
}

func (d *document) counterSheet(density float64) {
	page := d.newPage(false)
	d.banner(&page, "Counters")
	d.text(page.cutTop(5), "Glue this page to card, and cut along the lines.", entry.in(faint).aligned(centered))
	radius := counterSide / cardSpan * density * counterSharpness
	rows := counterRows(radius)
	grid := page.middle(counterSide*countersAcross, counterSide*float64(len(rows)))
	strips := grid.rows(len(rows))
	for i, row := range rows {
		d.counterStrip(strips[i], row, radius)
	}
	reach := grid.inset(-markLength, -markLength/2)
	for i := range countersAcross + 1 {
		x := grid.x + counterSide*float64(i)
		d.line(x, reach.y, x, reach.bottom(), faint)
	}
	for i := range len(rows) + 1 {
		y := grid.y + counterSide*float64(i)
		d.line(reach.x, y, reach.right(), y, faint)
	}
}

func (d *document) counterStrip(strip box, row counterRow, radius float64) {
	var lettering color.RGBA
	for i, art := range row.pictures {
		half := int(radius * cardSpan / 2)
		card := blankImage(image.Rect(-half, -half, half, half))
		draw.Draw(card, card.Rect, art, art.Rect.Max.Div(2).Add(card.Rect.Min), draw.Over)
		d.embed(fmt.Sprint(row.name, i), card, counterQuality)
		lettering = legibleOn(card.RGBAAt(0, half*2/3))
	}
	cells := strip.columns(countersAcross, 0)
	if row.small {
		halves := strip.rows(2)
		cells = append(halves[0].columns(2*countersAcross, 0), halves[1].columns(2*countersAcross, 0)...)
	}
	for i, cell := range cells {
		d.place(fmt.Sprint(row.name, i%len(row.pictures)), cell)
		foot := box{cell.x, cell.y + cell.h*0.65, cell.w, cell.h * 0.26}.inset(cell.w*0.09, 0)
		textStyle := heading.sized(cell.h * 0.4).in(lettering).aligned(centered)
		if len(row.figures) > 0 {
			textStyle = textStyle.sized(cell.h * 0.33)
			d.text(foot.cutBottom(foot.h/2), row.figures[i%len(row.figures)], textStyle)
		}
		d.text(foot, row.name, textStyle)
	}
	if row.small {
		for _, cell := range cells {
			d.frame(cell, hairline, faint)
		}
	}
}

func legibleOn(ground color.RGBA) color.RGBA {
	const dark = 120
	if gray, _, _ := color.RGBToYCbCr(ground.R, ground.G, ground.B); gray < dark {
		return white
	}
	return ink
}
