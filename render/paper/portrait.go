package paper

import (
	"fmt"
	"image"
	"image/draw"
	"math"

	"mechduel/render/looks"
	"mechduel/rules"
	"mechduel/sprites"
	"mechduel/sprites/model"
)

// portrait puts a design's picture in a square box, in greys that print well.
func (d *document) portrait(b box, design *rules.Design) {
	const (
		// About 300 to the inch.
		pixels  = 256
		quality = 88
		heading = math.Pi - sprites.PortraitTurn
	)
	mech := sprites.Portrait(looks.Of(design), model.Trimmed(rgb(0xaab2bd)), model.Pose{}, heading, pixels)
	picture := blankImage(mech.Rect)
	draw.Draw(picture, picture.Rect, mech, image.Point{}, draw.Over)
	// Named for its page, since two designs can share a name.
	name := fmt.Sprint("portrait ", d.pdf.PageNo())
	d.embed(name, picture, quality)
	d.place(name, b)
}
