package solid

import (
	"cmp"
	"image"
	"image/color"
	"math"
)

// Camera looks at the origin from the front, with no perspective.
type Camera struct {
	// Pitch is how far it looks down, in radians: 0 from the side, and π/2 from above.
	Pitch float64
	// Size is the width of its picture, in pixels. The picture is square unless it is given a Height.
	Size, Height int
	// Scale is pixels to the unit, and OriginX and OriginY are the pixel at which the origin shows.
	Scale, OriginX, OriginY float64
	// GroundShadow has the mesh cast a shadow on the level ground through the origin.
	GroundShadow bool
	// Seamless draws no outline, so that pictures can be laid edge to edge.
	Seamless bool
}

func (c Camera) frame() basis {
	sin, cos := math.Sincos(c.Pitch)
	return toward(Vec{Y: sin, Z: cos})
}

// Framing is the camera with a mesh in the middle of its picture, filling some share of that.
func (c Camera) Framing(m Mesh, share float64) Camera {
	low, high := m.boundsIn(c.frame())
	middle := low.Lerp(high, 0.5)
	c.Scale = share * float64(c.Size) / max(high.X-low.X, high.Y-low.Y, 1)
	c.OriginX = float64(c.Size)/2 - middle.X*c.Scale
	c.OriginY = float64(c.Size)/2 + middle.Y*c.Scale
	return c
}

// Reach is how far a mesh and any shadow extend from the origin in the picture, in units, with Y running down it.
func (c Camera) Reach(m Mesh) (low, high Vec) {
	frame := c.frame()
	low = Vec{X: math.Inf(1), Y: math.Inf(1)}
	high = low.Mul(-1)
	include := func(point Vec) {
		seen := frame.measure(point)
		low = Vec{X: min(low.X, seen.X), Y: min(low.Y, -seen.Y)}
		high = Vec{X: max(high.X, seen.X), Y: max(high.Y, -seen.Y)}
	}
	for _, f := range m.faces {
		for _, corner := range f.corners {
			include(corner)
			if c.GroundShadow {
				include(corner.Add(ShadowOf(corner.Y)).Times(Vec{X: 1, Z: 1}))
			}
		}
	}
	if len(m.faces) == 0 {
		return Vec{}, Vec{}
	}
	return low, high
}

// ShadowOf is how far along the ground the shadow of something at a height falls from its foot.
func ShadowOf(height float64) Vec { return Vec{X: -sun.X, Z: -sun.Z}.Mul(height / sun.Y) }

// The light: a warm sun over the viewer's left shoulder, and a cool sky. Colours are vectors of red, green and blue.
var (
	sun      = Vec{-0.5, 0.85, 0.55}.unit()
	sunlight = Vec{0.74, 0.68, 0.56}
	skylight = Vec{0.46, 0.51, 0.64}
)

// samples is how many are taken across each pixel, and down it.
const samples = 2

// Render draws a mesh on a clear, premultiplied image.
func (c Camera) Render(m Mesh) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, c.Size, cmp.Or(c.Height, c.Size)))
	// Much of a miniature's picture is clear, so only the part that the mesh reaches is worked on.
	painted := c.pixelsReached(m).Intersect(picture.Rect)
	view := &depthBuffer{frame: c.frame(), width: painted.Dx() * samples, height: painted.Dy() * samples}
	view.scale = c.Scale * samples
	view.originX = (c.OriginX - float64(painted.Min.X)) * samples
	view.originY = (c.OriginY - float64(painted.Min.Y)) * samples
	view.draw(m)
	shadows := shadowMap(m, sun, view.scale, max(picture.Rect.Dx(), picture.Rect.Dy())*samples)
	p := painter{camera: c, mesh: m, view: view, shadows: shadows}
	for y := range painted.Dy() {
		for x := range painted.Dx() {
			picture.SetRGBA(painted.Min.X+x, painted.Min.Y+y, p.pixel(x, y))
		}
	}
	return picture
}

// pixelsReached is those that a mesh, its outline and any shadow can touch.
func (c Camera) pixelsReached(m Mesh) image.Rectangle {
	const margin = 3
	low, high := c.Reach(m)
	pixel := func(p Vec) image.Point { return image.Pt(int(c.OriginX+p.X*c.Scale), int(c.OriginY+p.Y*c.Scale)) }
	return image.Rectangle{Min: pixel(low), Max: pixel(high)}.Inset(-margin)
}

type painter struct {
	camera        Camera
	mesh          Mesh
	view, shadows *depthBuffer
}

// pixel averages its samples.
func (p *painter) pixel(x, y int) color.RGBA {
	const count = samples * samples
	var sum Vec
	opacity := 0.0
	for i := range count {
		shade, alpha := p.sample(x*samples+i%samples, y*samples+i/samples)
		sum = sum.Add(Vec{min(1, shade.X), min(1, shade.Y), min(1, shade.Z)})
		opacity += alpha
	}
	toByte := func(total float64) uint8 { return uint8(255*total/count + 0.5) }
	return color.RGBA{R: toByte(sum.X), G: toByte(sum.Y), B: toByte(sum.Z), A: toByte(opacity)}
}

func (p *painter) sample(x, y int) (shade Vec, alpha float64) {
	i := y*p.view.width + x
	if p.view.faces[i] == noFace {
		return Vec{}, p.backdrop(x, y)
	}
	f := &p.mesh.faces[p.view.faces[i]]
	paint := f.material.Color
	shade = Vec{float64(paint.R), float64(paint.G), float64(paint.B)}.Mul(1.0 / 255)
	if f.material.Glows {
		return shade, 1
	}
	light := skylight.Mul(0.82 + 0.28*f.normal.Y)
	facingSun := f.normal.dot(sun)
	if facingSun > 0 {
		// Looked up a little off the surface, so that a face at a low angle to the sun is not striped.
		point := p.view.unproject(x, y, float64(p.view.nearest[i])).Add(f.normal.Mul(1.5 / p.shadows.scale))
		if !p.shadows.hides(point) {
			light = light.Add(sunlight.Mul(facingSun))
		}
	}
	return shade.Times(light).Mul(p.line(x, y, f)), 1
}

// backdrop is how dark a sample is that shows no face: an outline next to one, or a shadow on the ground.
func (p *painter) backdrop(x, y int) float64 {
	const outline, shadow = 0.7, 0.38
	for _, step := range neighbours {
		if i, inside := p.index(x+step.X, y+step.Y); inside && p.view.faces[i] != noFace && !p.camera.Seamless {
			return outline
		}
	}
	if !p.camera.GroundShadow {
		return 0
	}
	onScreen := p.view.unproject(x, y, 0)
	onGround := onScreen.Sub(p.view.frame.z.Mul(onScreen.Y / p.view.frame.z.Y))
	if p.shadows.hides(onGround) {
		return shadow
	}
	return 0
}

var neighbours = [...]image.Point{{X: -1}, {Y: -1}, {X: 1}, {Y: 1}}

func (p *painter) index(x, y int) (i int, inside bool) {
	return y*p.view.width + x, x >= 0 && y >= 0 && x < p.view.width && y < p.view.height
}

// line darkens a sample that lies just behind an edge, and lightens one on a crease.
func (p *painter) line(x, y int, f *face) float64 {
	const (
		dark, light = 0.45, 1.22
		// A jump in depth of this many samples' width is an edge.
		edge = 5
		// Faces whose normals agree less than this meet in a crease.
		crease = 0.8
	)
	own, _ := p.index(x, y)
	brightness := 1.0
	for _, step := range neighbours {
		i, inside := p.index(x+step.X, y+step.Y)
		if !inside || p.view.faces[i] == noFace || p.view.faces[i] == p.view.faces[own] {
			continue
		}
		jump := float64(p.view.nearest[i]-p.view.nearest[own]) * p.view.scale
		if jump > edge {
			return dark
		}
		if i < own && p.mesh.faces[p.view.faces[i]].normal.dot(f.normal) < crease {
			brightness = light
		}
	}
	return brightness
}
