package solid

import (
	"image/color"
	"math"
	"slices"
)

// Material is what a face is made of.
type Material struct {
	Color color.RGBA
	// Glows is set for a lamp or a lens, which is as bright in shade as in sun.
	Glows bool
}

// face is a convex polygon.
type face struct {
	corners  []Vec
	normal   Vec
	material Material
}

// Mesh is some solids.
type Mesh struct{ faces []face }

// Section is a rectangle that a loft passes through. Its width is along X, unless the loft runs that way.
type Section struct {
	At            Vec
	Width, Height float64
}

// Loft is a solid that passes through some sections.
type Loft struct {
	Sections []Section
	// Axis is at right angles to every section. If it is zero, it runs from the first to the last.
	Axis Vec
	// Chamfer is the share of the shorter side that each corner cuts off: 0 for a box, and Round for an octagon.
	Chamfer  float64
	Material Material
}

// Round is the chamfer that makes a regular octagon of a square.
const Round = 0.293

// Loft adds a solid. It needs at least two sections.
func (m *Mesh) Loft(l Loft) {
	first, last := l.Sections[0], l.Sections[len(l.Sections)-1]
	axis := l.Axis
	if axis == (Vec{}) {
		axis = last.At.Sub(first.At)
	}
	frame := toward(axis)
	rings := make([][]Vec, len(l.Sections))
	for i, section := range l.Sections {
		rings[i] = section.ring(frame, l.Chamfer)
	}
	for i := 1; i < len(rings); i++ {
		inside := l.Sections[i-1].At.Lerp(l.Sections[i].At, 0.5)
		near, far := rings[i-1], rings[i]
		for corner := range near {
			next := (corner + 1) % len(near)
			m.addFace([]Vec{near[corner], near[next], far[next], far[corner]}, inside, l.Material)
		}
	}
	m.addFace(rings[0], l.Sections[1].At, l.Material)
	m.addFace(rings[len(rings)-1], l.Sections[len(rings)-2].At, l.Material)
}

// Tier is a level polygon that a lathed solid passes through.
type Tier struct{ Height, Radius float64 }

// Lathe adds an upright solid about the Y axis, through some tiers from the lowest up. Each is a regular polygon
// with its first corner to the right. The top is left open unless it comes to a radius of 0.
func (m *Mesh) Lathe(sides int, material Material, tiers ...Tier) {
	corner := func(tier Tier, i int) Vec {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		return Vec{tier.Radius * cos, tier.Height, tier.Radius * sin}
	}
	for t := 1; t < len(tiers); t++ {
		low, high := tiers[t-1], tiers[t]
		inside := Vec{Y: (low.Height + high.Height) / 2}
		if low.Height == high.Height {
			inside.Y -= low.Radius - high.Radius // a step inward faces up
		}
		for i := range sides {
			m.addFace([]Vec{corner(low, i), corner(low, i+1), corner(high, i+1), corner(high, i)}, inside, material)
		}
	}
}

// Box adds a block whose underside is centred on a point.
func (m *Mesh) Box(foot, size Vec, material Material) {
	base := Section{At: foot, Width: size.X, Height: size.Z}
	top := base
	top.At.Y += size.Y
	m.Loft(Loft{Sections: []Section{base, top}, Material: material})
}

// ring is the section's eight corners.
func (s Section) ring(frame basis, chamfer float64) []Vec {
	w, h := s.Width/2, s.Height/2
	cut := chamfer * min(s.Width, s.Height)
	outline := []Vec{
		{X: w - cut, Y: h}, {X: w, Y: h - cut}, {X: w, Y: cut - h}, {X: w - cut, Y: -h},
		{X: cut - w, Y: -h}, {X: -w, Y: cut - h}, {X: -w, Y: h - cut}, {X: cut - w, Y: h},
	}
	for i, corner := range outline {
		outline[i] = s.At.Add(frame.place(corner))
	}
	return outline
}

// addFace adds a polygon that faces away from a point inside its solid. One with no area is left out.
func (m *Mesh) addFace(corners []Vec, inside Vec, material Material) {
	var area, center Vec
	for i, corner := range corners {
		area = area.Add(corner.cross(corners[(i+1)%len(corners)]))
		center = center.Add(corner.Mul(1 / float64(len(corners))))
	}
	if area.dot(area) < 1e-12 {
		return
	}
	normal := area.unit()
	if normal.dot(center.Sub(inside)) < 0 {
		normal = normal.Mul(-1)
	}
	m.faces = append(m.faces, face{corners: corners, normal: normal, material: material})
}

// Add adds another mesh's solids.
func (m *Mesh) Add(other Mesh) { m.faces = append(m.faces, other.faces...) }

// mapped is the mesh with its points moved by one function, and its directions turned by another.
func (m Mesh) mapped(point, direction func(Vec) Vec) Mesh {
	faces := make([]face, len(m.faces))
	for i, f := range m.faces {
		corners := make([]Vec, len(f.corners))
		for j, corner := range f.corners {
			corners[j] = point(corner)
		}
		faces[i] = face{corners: corners, normal: direction(f.normal), material: f.material}
	}
	return Mesh{faces: faces}
}

func unturned(direction Vec) Vec { return direction }

// Moved is the mesh in another place.
func (m Mesh) Moved(by Vec) Mesh { return m.mapped(by.Add, unturned) }

// Scaled is the mesh at another size, about the origin.
func (m Mesh) Scaled(k float64) Mesh { return m.mapped(func(p Vec) Vec { return p.Mul(k) }, unturned) }

// Mirrored is the mesh with left and right exchanged.
func (m Mesh) Mirrored() Mesh {
	flip := Vec{-1, 1, 1}.Times
	return m.mapped(flip, flip)
}

// Turned is the mesh turned about the Y axis, from Z toward X, by an angle in radians.
func (m Mesh) Turned(angle float64) Mesh {
	sin, cos := math.Sincos(angle)
	turn := basis{x: Vec{X: cos, Z: -sin}, y: Vec{Y: 1}, z: Vec{X: sin, Z: cos}}.place
	return m.mapped(turn, turn)
}

// Tipped is the mesh turned about the X axis, from Y toward Z, by an angle in radians.
func (m Mesh) Tipped(angle float64) Mesh {
	sin, cos := math.Sincos(angle)
	tip := basis{x: Vec{X: 1}, y: Vec{Y: cos, Z: sin}, z: Vec{Y: -sin, Z: cos}}.place
	return m.mapped(tip, tip)
}

// Repainted is the mesh with each face's material changed, given the face's number and its middle.
func (m Mesh) Repainted(paint func(number int, middle Vec, was Material) Material) Mesh {
	faces := slices.Clone(m.faces)
	for i, f := range faces {
		var middle Vec
		for _, corner := range f.corners {
			middle = middle.Add(corner.Mul(1 / float64(len(f.corners))))
		}
		faces[i].material = paint(i, middle, f.material)
	}
	return Mesh{faces: faces}
}

// Swung is the mesh tipped about a level axis through a point.
func (m Mesh) Swung(about Vec, angle float64) Mesh {
	if angle == 0 {
		return m
	}
	return m.Moved(about.Mul(-1)).Tipped(angle).Moved(about)
}

// Bounds is the corners of the smallest box that holds the mesh.
func (m Mesh) Bounds() (low, high Vec) { return m.boundsIn(toward(Vec{Z: 1})) }

func (m Mesh) boundsIn(frame basis) (low, high Vec) {
	if len(m.faces) == 0 {
		return Vec{}, Vec{}
	}
	low = frame.measure(m.faces[0].corners[0])
	high = low
	for _, f := range m.faces {
		for _, corner := range f.corners {
			p := frame.measure(corner)
			low = Vec{min(low.X, p.X), min(low.Y, p.Y), min(low.Z, p.Z)}
			high = Vec{max(high.X, p.X), max(high.Y, p.Y), max(high.Z, p.Z)}
		}
	}
	return low, high
}
