package render

import (
	"image"

	"mechduel/render/canvas"
	"mechduel/sprites"
)

type faceKey struct {
	sitter sprites.Sitter
	pixels int
}

// Face draws a MechWarrior's, as large as fits r.
func Face(c *canvas.Canvas, r rect, sitter sprites.Sitter) {
	pixels := int(min(r.W, r.H) * c.Scale)
	if pixels <= 0 {
		return
	}
	paint := func() *image.RGBA { return sprites.Face(sitter, pixels) }
	art := canvas.Art(c, faceKey{sitter, pixels}, pixels, pixels, paint)
	c.Draw(art, canvas.Placement{Center: r.Center()})
}

type plumeKey struct {
	fire            bool
	variant, pixels int
}

// PressPhoto draws two 'Mechs facing each other under the floodlights. Whichever is beaten burns.
func PressPhoto(c *canvas.Canvas, r rect, sides [2]Portrait, beaten [2]bool) {
	c.Clipped(r, func() {
		// The skyline is drawn as wide as it is meant to be, and cropped.
		Skyline(c, canvas.Around(r.At(0.5, 0.35), max(r.W, 2*r.H), 0.7*r.H+2))
		sand := rect{X: r.X, Y: r.Y + 0.7*r.H, W: r.W, H: 0.3 * r.H}
		c.Fill(rect{X: r.X, Y: sand.Y - 0.07*r.H, W: r.W, H: 0.07 * r.H}, 0, canvas.RGB(0x20242e))
		c.Fill(sand, 0, canvas.RGB(0x5b5140))
		Glow(c, r.At(0.5, 0.85), 0.9*r.W, canvas.Fade(canvas.RGB(0xffe2b0), 0.5))
		size := min(1.05*r.H, 0.64*r.W)
		for i, side := range sides {
			frame := canvas.Around(pt{X: r.At(0.28+0.44*float64(i), 0).X, Y: r.Bottom() - 0.06*r.H - 0.46*size}, size, size)
			side.FacesLeft = i == 1
			if beaten[i] {
				burn(c, frame)
			}
			side.Draw(c, frame)
		}
	})
}

// burn draws fire and smoke behind a 'Mech's portrait.
func burn(c *canvas.Canvas, frame rect) {
	plume := func(fire bool, variant int, at pt, size float64, tint canvas.Color) {
		pixels := max(1, int(size*c.Scale))
		art := canvas.Art(c, plumeKey{fire, variant, pixels}, pixels, pixels, func() *image.RGBA {
			if fire {
				return sprites.Fireball(variant, pixels)
			}
			return sprites.Puff(variant, pixels)
		})
		c.Draw(art, canvas.Placement{Center: at, Tint: tint})
	}
	smoke := canvas.RGB(0x4a4a50)
	plume(false, 0, frame.At(0.62, 0.12), 0.6*frame.W, smoke)
	plume(false, 1, frame.At(0.52, 0.28), 0.5*frame.W, smoke)
	plume(true, 0, frame.At(0.5, 0.42), 0.6*frame.W, canvas.White)
}
