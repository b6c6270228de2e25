package paper

import (
	"fmt"
	"math"

	"mechduel/maps"
	"mechduel/render/terrain"
)

const (
	guideGap     = 5
	guideCaption = 5.5
	// largestGuide keeps a map of a few hexes from being blown up to fill the page.
	largestGuide = 0.5
)

// guide is the first page: what to do, and each piece in small with its tiles' page numbers.
func (d *document) guide(sheet *maps.Sheet, pieces []piece, pages int, density float64) {
	page := d.newPage(false)
	d.banner(&page, sheet.Name)
	page.cutTop(3)
	for _, text := range instructions(sheet, pieces, pages, d.size) {
		d.paragraph(&page, text, entry.sized(10))
		page.cutTop(gap)
	}
	d.ruler(page.cutBottom(10))
	page.cutBottom(guideGap)

	scale, places := arrange(page, pieces)
	// Captions would be too small to read, so the painter prints none.
	painter := terrain.NewPainter(math.Ceil(hexRadius*scale*density), 0)
	for i := range pieces {
		p := &pieces[i]
		b := places[i]
		size := fmt.Sprintf("%.0f × %.0f cm", p.area.w/10, p.area.h/10)
		d.text(b.cutTop(guideCaption), joined(p.name, size), heading.sized(9))
		name := fmt.Sprint("guide ", i)
		picture := d.embedMap(name, b, p, p.area, painter)
		for _, t := range p.tiles {
			// A tile shows as far as the next one's edge.
			seen := t.area
			if _, ok := p.beside(t, 1, 0); ok {
				seen.w -= overlap
			}
			if _, ok := p.beside(t, 0, 1); ok {
				seen.h -= overlap
			}
			seen = seen.moved(-p.area.x, -p.area.y).scaled(scale).moved(b.x, b.y)
			d.clipped(seen, func() { d.place(name, picture) })
			d.guideTile(seen, t.page)
		}
	}
}

const (
	howToPrint = "The map is on %s, and the counters are on page %d. " +
		"Print on %s paper, on one side, at actual size (100%%) and not \"fit to page\". " +
		"Each hex is then %d mm across the flats."
	howToGlue = "Cut each tile out along its black crop marks. " +
		"Neighbors share a strip of %d mm, which the red marks show: " +
		"working from the top left, glue each tile over the right and bottom edges of those before it. " +
		"The numbers below are pages."
	howToUseFaces = "Each face is a section of its own. " +
		"Cut it out along the edges of its hexes, so that it fits against any other."
	howToUseFloors = "Lay the upper floors beside the map. " +
		"A hex has the same number on every floor, and what lies below is shaded."
)

func instructions(sheet *maps.Sheet, pieces []piece, pages int, size Size) []string {
	tiles := fmt.Sprintf("pages 2 to %d", pages-1)
	if pages == otherPages+1 {
		tiles = "page 2"
	}
	all := []string{
		fmt.Sprintf(howToPrint, tiles, pages, size, hexFlats),
		fmt.Sprintf(howToGlue, overlap),
	}
	switch {
	case sheet.Modular():
		all = append(all, howToUseFaces)
	case pieces[len(pieces)-1].upper():
		all = append(all, howToUseFloors)
	}
	return all
}

// arrange sets the pieces out in rows, each under room for a caption, at the largest scale that fits.
func arrange(room box, pieces []piece) (scale float64, places []box) {
	const step, smallest = 0.98, 0.002
	for scale = largestGuide; ; scale *= step {
		places = places[:0]
		x := room.x
		y := room.y
		bottom := room.y
		fits := true
		for i := range pieces {
			w := pieces[i].area.w * scale
			h := pieces[i].area.h*scale + guideCaption
			if x > room.x && x+w > room.right() {
				x, y = room.x, bottom+guideGap/2.0
			}
			places = append(places, box{x, y, w, h})
			x = x + w + guideGap
			bottom = max(bottom, y+h)
			fits = fits && w <= room.w
		}
		if fits && bottom <= room.bottom() || scale < smallest {
			return scale, places
		}
	}
}

func (d *document) guideTile(b box, page int) {
	d.frame(b.inset(stroke, stroke), stroke, white)
	d.frame(b, stroke, ink)
	side := min(7, b.w*0.6, b.h*0.5)
	x, y := b.center()
	d.pip(x, y, side/2, false)
	d.text(b.middle(side, side), fmt.Sprint(page), heading.sized(side*1.6).aligned(centered))
}

// ruler shows whether the printer has scaled the page.
func (d *document) ruler(b box) {
	const length, divisions = 100, 10
	d.text(b.cutBottom(5), fmt.Sprintf("Printed at the right size, this bar is %d mm long.", length), entry.in(faint))
	bar := b.cutLeft(length).middle(length, 2.5)
	for i, cell := range bar.columns(divisions, 0) {
		if i%2 == 0 {
			d.fill(cell, ink)
		}
	}
	d.frame(bar, hairline, ink)
}
