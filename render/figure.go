package render

import (
	"cmp"
	"image"
	"math"

	"mechduel/game"
	"mechduel/render/canvas"
	"mechduel/render/looks"
	"mechduel/rules"
	"mechduel/rules/livery"
	"mechduel/sprites"
	"mechduel/sprites/model"
)

func limbsIn(lost rules.LocationSet) model.Limbs {
	return model.Limbs{
		LeftArm:  lost.Has(rules.LA),
		RightArm: lost.Has(rules.RA),
		LeftLeg:  lost.Has(rules.LL),
		RightLeg: lost.Has(rules.RL),
	}
}

// modelKey is all that a picture of a 'Mech depends on.
type modelKey struct {
	design    *rules.Design
	paint     model.Paint
	pose      model.Pose
	heading   float64
	pixels    int
	miniature bool
}

// modelFamily is the pictures that can stand in for one another for a moment.
type modelFamily struct {
	design *rules.Design
	paint  model.Paint
	fallen bool
	// heading is set for a portrait.
	heading float64
}

func (k modelKey) picture(c *canvas.Canvas) *canvas.Picture {
	const sketchPixels = 32
	draw := sprites.Miniature
	family := modelFamily{design: k.design, paint: k.paint, fallen: k.pose.Fallen}
	if !k.miniature {
		draw = sprites.Portrait
		family.heading = k.heading
	}
	at := func(pixels int) func() *image.RGBA {
		return func() *image.RGBA { return draw(looks.Of(k.design), k.paint, k.pose, k.heading, pixels) }
	}
	return canvas.SlowArt(c, k, family, image.Pt(k.pixels, k.pixels), at(k.pixels), at(sketchPixels))
}

// Portrait is a 'Mech shown by itself, off the map.
type Portrait struct {
	Design *rules.Design
	Team   game.Team
	// Paint is zero for the team's own.
	Paint   livery.Livery
	Lost    rules.LocationSet
	Marks   model.Marks
	Wrecked bool
	// FacesLeft has it look to the viewer's left, and not right.
	FacesLeft bool
}

// PortraitOf is a 'Mech as it is now, with its paint and its damage.
func PortraitOf(m *rules.Mech, team game.Team) Portrait {
	return Portrait{
		Design:  m.Design,
		Team:    team,
		Paint:   m.Paint,
		Lost:    m.Lost,
		Marks:   looks.Marks(m),
		Wrecked: m.Wrecked() != "",
	}
}

// Draw draws the portrait as large as it fits in the middle of r.
func (p Portrait) Draw(c *canvas.Canvas, r rect) {
	side := min(r.W, r.H)
	key := modelKey{design: p.Design, paint: looks.Paint(p.Paint.OrSide(int(p.Team))), pixels: max(1, int(side*c.Scale))}
	key.pose.Marks = p.Marks
	key.paint.Burnt = p.Wrecked
	key.pose.Lost = limbsIn(p.Lost)
	key.heading = math.Pi - sprites.PortraitTurn
	if p.FacesLeft {
		key.heading = math.Pi + sprites.PortraitTurn
	}
	// On whole pixels, so that it stays sharp.
	half := float64(key.pixels) / 2
	corner := r.Center().Mul(c.Scale).Sub(pt{X: half, Y: half})
	center := pt{X: math.Round(corner.X) + half, Y: math.Round(corner.Y) + half}
	c.Draw(key.picture(c), canvas.Placement{Center: center.Mul(1 / c.Scale)})
}

// Figure is a 'Mech as it stands on the map.
type Figure struct {
	Design *rules.Design
	Team   game.Team
	// Paint is zero for the team's own.
	Paint livery.Livery
	// At is where its feet are.
	At pt
	// Size is about its height, and the width of its arms.
	Size float64
	// Legs and Torso are angles, in radians clockwise from north.
	Legs, Torso float64
	// Stride runs from -1, with the right foot forward, to 1, with the left.
	Stride         float64
	Stance         model.Stance
	Lost           rules.LocationSet
	Marks          model.Marks
	Prone, Wrecked bool
	// Lift raises it above its shadow: 0 on the ground, 1 at the top of a jump.
	Lift float64
	// Hover raises a VTOL, by a share of its size.
	Hover float64
	Tint  canvas.Color
	// Heat, from 0 to 1, makes it glow.
	Heat float64

	// sunk is how far up from its feet it is hidden by water or the ground, and so drawn faintly.
	sunk float64
	// restingSize, if set, is the Size that it will have when the camera stops.
	restingSize float64
}

// jumpRise is how far up the screen a figure is at the top of a jump, as a share of its size.
const jumpRise = 0.45

// chestHeight is how far up the screen from its feet a figure's middle is, as a share of its size.
const chestHeight = 0.52

// Draw draws the figure.
func (f Figure) Draw(c *canvas.Canvas) {
	// The picture has room for a shadow, and for lying down.
	const pictureSize = 3
	size := f.Size * (1 + 0.2*f.Lift)
	feet := f.At.Sub(pt{Y: f.Size * (jumpRise*f.Lift + f.Hover)})
	chest := f.chest()
	if f.Hover > 0 {
		f.drawShadow(c)
	}
	if f.Lift > 0 {
		f.drawShadow(c)
		Glow(c, feet, size*0.8, canvas.Fade(jetFlame, f.Lift))
	}
	Glow(c, chest, size*1.5, canvas.Fade(Alarm, f.Heat))
	side := pictureSize * size
	center := feet.Add(pt{X: 0.5 - sprites.MiniatureFeetX, Y: 0.5 - sprites.MiniatureFeetY}.Mul(side))
	picture := f.key(pictureSize * cmp.Or(f.restingSize, f.Size) * c.Scale).picture(c)
	placement := canvas.Placement{Center: center, Size: pt{X: side, Y: side}, Tint: f.Tint}
	if f.sunk > 0 && f.Lift+f.Hover == 0 {
		above := canvas.Around(center, side, side)
		below := above.CutBottom(above.Bottom() - feet.Y + f.sunk)
		c.Clipped(above, func() { c.Draw(picture, placement) })
		placement.Tint = canvas.Fade(cmp.Or(f.Tint, canvas.White), 0.45)
		c.Clipped(below, func() { c.Draw(picture, placement) })
	} else {
		c.Draw(picture, placement)
	}
	Glow(c, chest, size*0.75, canvas.Fade(flame, f.Heat*0.7))
}

// chest is the middle of the figure's body.
func (f Figure) chest() pt {
	if f.Prone || f.Wrecked {
		return f.At
	}
	return f.At.Sub(pt{Y: f.Size * (jumpRise*f.Lift + f.Hover + f.stature()*chestHeight*(1+0.2*f.Lift))})
}

// stature is the figure's height, as a share of a 'Mech's.
func (f Figure) stature() float64 {
	switch {
	case f.Design.IsMech():
		return 1
	case f.Design.IsLoneSuit():
		return 0.65
	}
	return 0.45
}

// bounds is about the room that the figure takes.
func (f Figure) bounds() rect {
	if f.Prone || f.Wrecked {
		return canvas.Around(f.At, 0.7*f.Size, 0.7*f.Size)
	}
	chest := f.At.Sub(pt{Y: f.Size * (0.3*f.stature() + jumpRise*f.Lift + f.Hover)})
	return canvas.Around(chest, 0.7*f.Size, max(0.7, 1.1*f.stature())*f.Size)
}

// key rounds the figure's angles, stride and size, so that a few pictures serve a whole animation.
func (f Figure) key(pixels float64) modelKey {
	const (
		turnSteps  = 12
		pixelStep  = 8
		mostPixels = 520
	)
	rounded := func(angle float64) float64 {
		steps := int(math.Round(angle/(2*math.Pi)*turnSteps)) % turnSteps
		return float64((steps+turnSteps)%turnSteps) * 2 * math.Pi / turnSteps
	}
	key := modelKey{design: f.Design, heading: rounded(f.Legs), miniature: true}
	key.paint = looks.Paint(f.Paint.OrSide(int(f.Team)))
	key.pixels = min(mostPixels, int(math.Ceil(pixels/pixelStep))*pixelStep)
	key.paint.Burnt = f.Wrecked
	key.pose = model.Pose{
		Twist:  rounded(f.Legs - f.Torso),
		Stride: math.Round(f.Stride),
		Lost:   limbsIn(f.Lost),
		Marks:  f.Marks,
		Fallen: f.Prone || f.Wrecked,
	}
	switch {
	case key.pose.Fallen:
	case f.Lift+f.Hover > 0:
		key.pose.Stance = model.Jumping
	case !f.Design.IsMech() && !f.Design.IsLoneSuit():
		key.pose.Stride = 0 // it has no limbs to move
	default:
		key.pose.Stance = f.Stance
	}
	return key
}

// drawShadow marks the ground under a figure that is in the air.
func (f Figure) drawShadow(c *canvas.Canvas) {
	const pixels = 128
	shadow := canvas.Art(c, "shadow", pixels, pixels, func() *image.RGBA { return sprites.Shadow(pixels) })
	c.Draw(shadow, canvas.Placement{Center: f.At, Size: pt{X: f.Size, Y: f.Size * 0.7}, Tint: f.Tint})
}
