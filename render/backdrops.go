package render

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"mechduel/game/world"
	"mechduel/render/canvas"
	"mechduel/sprites"
)

// Skyline draws Solaris City by night.
func Skyline(c *canvas.Canvas, r rect) {
	// Rounded up, so that a window being resized does not call for new art on every frame.
	w := int(r.W*c.Scale)/16*16 + 16
	h := int(r.H*c.Scale)/4*4 + 4
	art := canvas.Art(c, image.Pt(w, h), w, h, func() *image.RGBA { return sprites.Skyline(w, h) })
	c.Draw(art, canvas.Placement{Center: r.Center(), Size: pt{X: r.W, Y: r.H}})
}

type crestKey struct {
	stable string
	pixels int
}

// Crest draws the shield of a stable or cooperative, by its key. For any other it draws nothing.
func Crest(c *canvas.Canvas, at pt, size float64, key string) {
	all := slices.Concat(world.Stables(), world.Cooperatives())
	index := slices.IndexFunc(all, func(s world.Stable) bool { return s.Key == key })
	if index < 0 {
		return
	}
	colors := all[index].Colors
	pixels := int(size * c.Scale)
	art := canvas.Art(c, crestKey{key, pixels}, pixels, pixels, func() *image.RGBA {
		return sprites.Crest(parseColor(colors[0]), parseColor(colors[1]), index, pixels)
	})
	c.Draw(art, canvas.Placement{Center: at})
}

// parseColor reads a colour written as #RRGGBB.
func parseColor(text string) color.RGBA {
	hex, _ := strconv.ParseUint(text[1:], 16, 32)
	return color.RGBA(canvas.RGB(uint32(hex)))
}
