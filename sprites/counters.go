package sprites

import (
	"image"
	"math"
)

// CounterKind is one of the die-cut counters.
type CounterKind uint8

// The counters, apart from the Jump Destination, which is JumpCounter.
const (
	ClearCounter CounterKind = iota
	FloorCounter
	IndicatorCounter
	MachineryCounter
	MinesCounter
	ObstructionCounter
	PitCounter
	PylonCounter
	WallCounter
	WreckageCounter
	VibrabombCounter
	OilCounter
	RampCounter
)

// Each picture is drawn in a frame that spans -1 to 1 from top to bottom.
var counterFaces = [...]struct {
	card    uint32
	picture func(c canvas)
}{
	ClearCounter:       {0x4a9d5c, tickPicture},
	FloorCounter:       {0x2c9c9c, arrowsPicture},
	IndicatorCounter:   {0xefe6cf, hourglassPicture},
	MachineryCounter:   {0xe3c23c, gearPicture},
	MinesCounter:       {0xd8456a, minePicture},
	ObstructionCounter: {0xe08a35, bouldersPicture},
	PitCounter:         {0x9c7fcb, pitPicture},
	PylonCounter:       {0x5a6c94, pylonPicture},
	WallCounter:        {0xb4bdc8, bricksPicture},
	WreckageCounter:    {0x8c5a3a, scrapPicture},
	VibrabombCounter:   {0xe873b4, tremorPicture},
	OilCounter:         {0xc9cfa0, slickPicture},
	RampCounter:        {0xf0a040, wedgePicture},
}

// Counter draws a cardboard counter 1.4 radii square on an image of side
// TileSize(radius). Its bottom third is left bare for a caption.
func Counter(k CounterKind, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	face := counterFaces[min(int(k), len(counterFaces)-1)]
	card := bar(0.7, -0.7, 0.7, 0.15)
	c.haze(card.shift(vec{0.06, 0.12}), 0.1, ink, 0.55)
	c.fill(card.shift(vec{0.02, 0.06}).grow(0.03), ink, 0.85)
	c.fill(card.shift(vec{0.02, 0.06}), hexColor(0x9a8a6c), 1)
	c.fill(card.grow(0.03), ink, 0.7)
	c.deck(card, hexColor(face.card), 0.05)
	face.picture(c.at(0, -0.22).zoomed(0.4))
	return c.img
}

func tickPicture(c canvas) {
	c.fill(rod(vec{-0.8, 0}, vec{-0.25, 0.62}, 0.23), white, 1)
	c.fill(rod(vec{-0.25, 0.62}, vec{0.85, -0.66}, 0.23), white, 1)
}

func arrowsPicture(c canvas) {
	for _, turn := range [...]float64{0, math.Pi} {
		c.turned(turn).at(-0.68, 0).fill(mirrored(0.01, -0.95, 0.65, 0, 0.24, 0, 0.24, 0.85), white, 1)
	}
}

func hourglassPicture(c canvas) {
	c.fill(mirrored(0.75, -0.95, 0.75, -0.65, 0.16, 0, 0.75, 0.65, 0.75, 0.95), ink, 1)
	c.fill(polygon(0, 0.25, 0.45, 0.72, -0.45, 0.72), amber, 1)
}

func gearPicture(c canvas) {
	for i := range 8 {
		c.turned(float64(i)*math.Pi/4).fill(bar(0.19, -1, -0.5, 0.04), ink, 1)
	}
	c.fill(disc(0, 0, 0.52).edge(0.42), ink, 1)
}

func minePicture(c canvas) {
	c = c.at(0, 0.25)
	for i := -2.0; i <= 2; i++ {
		c.fill(rod(vec{}, heading(i*0.68).times(1.1), 0.13), ink, 1)
	}
	c.fill(disc(0, 0, 0.75).within(bar(1, -1, 0.4, 0)), ink, 1)
	c.fill(bar(1.2, 0.25, 0.65, 0.1), ink, 1)
	c.fill(disc(0, -0.1, 0.26), hexColor(0xffe066), 1)
}

// tremorPicture is a bomb with no prongs, under the trace of a seismograph.
func tremorPicture(c canvas) {
	trace := [...]vec{{-1.2, -0.55}, {-0.6, -0.55}, {-0.35, -0.9}, {0, -0.25}, {0.35, -0.9}, {0.6, -0.55}, {1.2, -0.55}}
	for i := range len(trace) - 1 {
		c.fill(rod(trace[i], trace[i+1], 0.1), ink, 1)
	}
	c.fill(disc(0, 0.7, 0.68).within(bar(1, -1, 0.7, 0)), ink, 1)
	c.fill(bar(1.2, 0.6, 0.9, 0.1), ink, 1)
	c.fill(disc(0, 0.42, 0.2), hexColor(0xffe066), 1)
}

// slickPicture is a puddle with a sheen on it.
func slickPicture(c canvas) {
	for _, blob := range [...][3]float64{{-0.35, 0.1, 0.7}, {0.45, -0.15, 0.62}, {0.3, 0.5, 0.45}, {-1, -0.55, 0.2}} {
		c.fill(disc(blob[0], blob[1], blob[2]), hexColor(0x15131c), 0.95)
	}
	c.fill(rod(vec{-0.6, -0.05}, vec{-0.1, -0.3}, 0.07), hexColor(0x8f7fe0), 0.8)
	c.fill(rod(vec{0.2, 0.3}, vec{0.6, 0}, 0.06), hexColor(0x5fd0c0), 0.7)
}

func wedgePicture(c canvas) {
	c.fill(polygon(-1.2, 0.8, 1.1, -0.6, 1.1, 0.8), ink, 1)
	c.fill(polygon(0.2, 0.25, 0.8, -0.12, 0.8, 0.55, -0.3, 0.55), amber, 1)
}

// launchPad is a ramp from above. It can be jumped from in any direction.
func launchPad(c canvas) {
	c.fill(disc(0, 0, 0.78), ink, 0.9)
	for side := range 6 {
		c.turned(float64(side)*math.Pi/3).fill(polygon(-0.26, -0.36, 0, -0.72, 0.26, -0.36, 0, -0.5), amber, 1)
	}
	c.fill(disc(0, 0, 0.24), raisedSteel, 1)
}

func bouldersPicture(c canvas) {
	boulder := polygon(-0.6, 0.45, -0.62, -0.15, -0.2, -0.52, 0.38, -0.42, 0.64, 0.1, 0.5, 0.45)
	for _, at := range [...]vec{{0, -0.35}, {-0.66, 0.4}, {0.66, 0.4}} {
		c.fill(boulder.shift(at).grow(0.13), ink, 1)
		c.plate(boulder.shift(at), material{color: hexColor(0x77706a), bevel: 0.2})
	}
}

func pitPicture(c canvas) {
	pit := polygon(-1.4, -0.45, 1.4, -0.45, 1.4, -0.2, 0.95, -0.2, 0.65, 0.95, -0.65, 0.95, -0.95, -0.2, -1.4, -0.2)
	c.fill(pit, ink, 1)
	c.fill(mirrored(0.2, -0.95, 0.2, -0.05, 0.55, -0.05, 0.01, 0.68), white, 1)
}

func pylonPicture(c canvas) {
	c.fill(bar(0.55, -1, 0.9, 0.1), ink, 1)
	c.plate(bar(0.42, -0.88, 0.7, 0.05), material{color: raisedSteel, bevel: 0.42, curved: true, gloss: 0.6})
	c.fill(bar(0.42, -0.65, -0.25, 0), amber, 1)
	c.fill(bar(1, 0.6, 0.95, 0.08), raisedSteel, 1)
}

func bricksPicture(c canvas) {
	wall := bar(1.3, -1, 1, 0)
	for row := range 3 {
		y := -0.88 + 0.62*float64(row)
		for x := -1.3 - 0.46*float64(row%2); x < 1.3; x += 0.92 {
			c.fill(box(x, y, x+0.76, y+0.46, 0).within(wall), hexColor(0x272d38), 1)
		}
	}
}

func scrapPicture(c canvas) {
	heap := polygon(-1.3, 0.85, -0.9, 0.1, -0.5, 0.25, -0.3, -0.45, 0.15, -0.05, 0.55, -0.25, 1.3, 0.85)
	for _, piece := range [...]shape{
		polygon(0.1, 0.2, 0.75, -0.95, 1.08, -0.75, 0.45, 0.4),
		polygon(-0.4, 0.3, -0.8, -0.45, -1.2, -0.5, -1.15, -0.78, -0.6, -0.72, -0.1, 0.2),
		heap,
	} {
		c.fill(piece.grow(0.13), ink, 1)
		c.plate(piece, material{color: steel, bevel: 0.12})
	}
	c.fill(disc(0.3, 0.48, 0.22).edge(0.18), ink, 1)
	c.fill(rod(vec{-0.7, 0.65}, vec{-0.25, 0.3}, 0.08), ink, 1)
}
